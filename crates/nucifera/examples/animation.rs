//! One clip on a row of coconuts: each is a little further through the same bounce.

use nucifera::asset::Image;
use nucifera::prelude::*;

fn bounce() -> AnimationClip {
    let height = Keyframes::new("y").at("nut").eased_key(0.0, 300.0, QuadIn).key(0.7, 0.0);
    let squash = Keyframes::new("scale").at("nut").key(0.62, Vec2::ONE).key(0.7, Vec2::new(1.25, 0.75));
    let turn = Keyframes::new("angle").at("nut").key(0.0, 140.0).key(0.62, 0.0);
    let shadow = Keyframes::new("opacity").at("shadow").eased_key(0.0, 20.0, QuadIn).key(0.7, 110.0);
    AnimationClip::new(0.7).wrap(WrapMode::PingPong).track(height).track(squash).track(turn).track(shadow)
}

/// Fills the scene.
pub fn build(scene: &mut NodeMut) {
    let white = Asset::new(Texture::from(Image::new(1, 1, vec![255; 4]).expect("one pixel is four bytes")));
    let bands = [(0.0, 2000.0, (255, 214, 165)), (-120.0, 120.0, (46, 160, 176)), (-360.0, 440.0, (250, 238, 212))];
    for (y, height, (r, g, b)) in bands {
        let mut band = scene.spawn("band");
        band.with(Sprite::new(white.clone())).set_size([2000.0, height]);
        band.set_position([0.0, y]).set_color(Color::rgb(r, g, b));
    }
    for place in 0..9 {
        let mut bouncer = scene.spawn("bouncer");
        bouncer.set_position([f64::from(place - 4) * 100.0, -170.0]);
        let mut shadow = bouncer.spawn("shadow");
        shadow.with(Sprite::new("coconut.png")).set_size([84.0, 20.0]);
        shadow.set_position([0.0, -32.0]).set_color(Color::BLACK);
        bouncer.spawn("nut").with(Sprite::new("coconut.png")).set_size([76.0, 76.0]);
        let animation = bouncer.with(Animation::default().clip("bounce", bounce())).component_id::<Animation>();
        if let Some(state) = animation.and_then(|id| Animation::play(bouncer.game_mut(), id, "bounce")) {
            state.get_mut().seek(f64::from(place) * 0.175);
        }
    }
}

fn main() -> Result<()> {
    Game::new("Animation").run(build)
}
