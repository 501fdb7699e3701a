//! A fish collects pearls.

mod fish;
#[cfg(test)]
mod tests;

use fish::Fish;
use nucifera::prelude::*;

/// Keeps the score.
struct Rules {
    fish: NodeId,
    pearl: NodeId,
    label: NodeId,
    score: u32,
}

impl Component for Rules {
    fn update(&mut self, cx: &mut Context, _dt: f64) {
        if self.touches(cx, self.pearl) {
            self.collect(cx);
        }
    }
}

impl Rules {
    fn touches(&self, game: &Game, other: NodeId) -> bool {
        let both = game.node(self.fish).zip(game.node(other));
        both.is_some_and(|(fish, other)| fish.position().distance(other.position()) < 55.0)
    }

    fn collect(&mut self, game: &mut Game) {
        self.set_score(game, self.score + 1);
        match game.load("chime.wav") {
            Ok(chime) => _ = game.audio().play_effect(&chime),
            Err(error) => game.report(&error),
        }
        // Each pearl is most of the way across the sea from the last.
        if let Some(mut pearl) = game.node_mut(self.pearl) {
            pearl.set_position(Vec2::from_angle(f64::from(self.score) * 2.4) * Vec2::new(380.0, 200.0));
        }
    }

    fn set_score(&mut self, game: &mut Game, score: u32) {
        self.score = score;
        if let Some(mut node) = game.node_mut(self.label) {
            node.edit(|label: &mut Label| label.text = score.to_string());
            node.set_scale([1.5, 1.5]).run(scale_to(0.3, [1.0, 1.0]).ease(BackOut));
        }
    }
}

fn add_label(canvas: &mut NodeMut, name: &str, text: &str, size: f64, y: f64) -> NodeId {
    let outline = LabelOutline { color: Color::rgb(22, 74, 126), width: size / 14.0 };
    canvas.spawn(name).set_position([0.0, y]).with(Label::new(text).size(size).bold()).with(outline).id()
}

/// Fills the canvas, whose origin is the window's centre.
fn build(canvas: &mut NodeMut) {
    canvas.edit(|canvas: &mut Canvas| canvas.fits_width = true);
    canvas.spawn("Sea").with(Sprite::new("sea.png"));
    let pulse = scale_by(0.5, [1.2, 1.2]).yoyo().forever();
    let pearl = canvas.spawn("Pearl").set_position([240.0, 0.0]).with(Sprite::new("pearl.png")).run(pulse).id();
    let fish = canvas.spawn("Fish").with(Sprite::new("fish.png")).with(Fish::default()).id();
    let label = add_label(canvas, "Score", "0", 64.0, 260.0);
    add_label(canvas, "Hint", "Collect the pearls. Use the arrow keys, or tap.", 24.0, -290.0);
    canvas.with(Rules { fish, pearl, label, score: 0 });
}

fn main() -> Result<()> {
    Game::new("Pearls").run(build)
}
