//! A stall's order form: layouts, toggles, a slider that drives a progress bar, and a button.

use nucifera::asset::Image;
use nucifera::prelude::*;

const SEA: Color = Color::rgb(18, 84, 104);
const SAND: Color = Color::rgb(250, 238, 212);
const SHADE: Color = Color::rgb(226, 206, 168);
const LEAF: Color = Color::rgb(58, 168, 118);
const CORAL: Color = Color::rgb(240, 110, 84);

/// A white disc, whose middle stretches into a box with round corners.
fn rounded() -> Asset<SpriteFrame> {
    let cover = |at: u32| 16.0 - (Vec2::new((at % 34).into(), (at / 34).into()) - 16.5).length();
    let pixels = (0..34 * 34).flat_map(|at| [255, 255, 255, (cover(at).clamp(0.0, 1.0) * 255.0) as u8]);
    let image = Image::new(34, 34, pixels.collect()).expect("the size matches the pixels");
    let mut frame = SpriteFrame::from(Asset::new(Texture::from(image)));
    frame.insets = Insets { left: 16.0, right: 16.0, top: 16.0, bottom: 16.0 };
    Asset::new(frame)
}

fn plate<'a>(parent: &'a mut NodeMut, frame: &Asset<SpriteFrame>, size: [f64; 2], color: Color) -> NodeMut<'a> {
    let mut node = parent.spawn("plate");
    node.with(Sprite::new(frame.clone()).kind(SpriteType::Sliced)).set_size(size).set_color(color);
    node
}

/// Fills the scene.
pub fn build(scene: &mut NodeMut) {
    let frame = &rounded();
    plate(scene, frame, [2000.0, 2000.0], SEA);
    let mut form = plate(scene, frame, [620.0, 0.0], SAND);
    form.with(Layout::new(LayoutType::Vertical).resize(ResizeMode::Container).padding(44.0).spacing(36.0));

    let mut sizes = form.spawn("sizes");
    sizes.set_size([0.0, 160.0]).with(ToggleContainer::default());
    sizes.with(Layout::new(LayoutType::Horizontal).resize(ResizeMode::Container).spacing(24.0));
    for (scale, is_checked) in [(0.55, false), (0.75, true), (0.95, false)] {
        let mut choice = plate(&mut sizes, frame, [160.0, 160.0], SHADE);
        let mark = plate(&mut choice, frame, [160.0, 160.0], LEAF).component_id::<Sprite>();
        choice.spawn("coconut").with(Sprite::new("coconut.png")).set_size([130.0 * scale; 2]);
        choice.with(Toggle::new(is_checked).mark(mark));
    }

    let mut gauge = plate(&mut form, frame, [528.0, 36.0], SHADE);
    let fill = plate(&mut gauge, frame, [528.0, 36.0], LEAF).component_id::<Sprite>();
    let gauge = gauge.with(ProgressBar::new(fill, 0.65)).id();

    let mut track = plate(&mut form, frame, [528.0, 34.0], SHADE);
    let handle = plate(&mut track, frame, [40.0, 60.0], CORAL).with(Button::zooming(1.15)).component_id::<Button>();
    let slider = track.with(Slider::new(handle, 0.65)).id();
    track.on(Slider::SLIDE, move |game, _| {
        let progress = game.node(slider).and_then(|node| Some(node.get::<Slider>()?.progress));
        if let Some((mut gauge, progress)) = game.node_mut(gauge).zip(progress) {
            gauge.edit(|bar: &mut ProgressBar| bar.progress = progress);
        }
    });

    let mut order = plate(&mut form, frame, [240.0, 84.0], CORAL);
    let coconut = order.spawn("coconut").with(Sprite::new("coconut.png")).set_size([60.0, 60.0]).id();
    order.with(Button::zooming(0.92)).on(Button::CLICK, move |game, _| {
        game.run_action(coconut, rotate_by(0.6, 360.0).ease(BackOut));
    });
}

fn main() -> Result<()> {
    Game::new("UI").run(build)
}
