//! Labels with styles and effects, rich text with a link, and a box to type in.

use nucifera::prelude::*;

const GOLD: Color = Color::rgb(255, 204, 77);
const SEA: Color = Color::rgb(94, 214, 200);

const STORY: &str = "A <color=#ffcc4d><b>coconut</b></color> can drift for <size=40>110</size> days and still \
    <i>take root</i> on a <outline color=#1c7c74 width=3>far shore</outline>. \
    <on click='plant'><color=#5ed6c8><u>Plant one</u></color></on>";

/// Builds the scene.
pub fn build(scene: &mut NodeMut) {
    scene
        .spawn("title")
        .set_position([0.0, 200.0])
        .set_color(GOLD)
        .with(Label::new("Cocos nucifera").size(88.0).bold())
        .with(LabelOutline { color: Color::rgb(122, 62, 20), width: 5.0 })
        .with(LabelShadow { color: Color::rgba(255, 140, 40, 150), offset: Vec2::new(0.0, -4.0), blur: 16.0 });
    let names = Label::new("coconut · 椰子 · кокос · καρύδα").size(32.0);
    scene.spawn("names").set_position([0.0, 110.0]).set_color(SEA).with(names);

    let status = Label::new("Tap the link, or name your island").size(24.0).italic();
    let status = scene.spawn("status").set_position([0.0, -230.0]).set_opacity(170.0).with(status).id();
    let say = move |game: &mut Game, text: String| {
        game.node_mut(status).and_then(|mut node| node.edit(|label: &mut Label| label.text = text));
    };

    let mut story = RichText::new(STORY).size(30.0, 46.0).wrap_at(640.0);
    story.horizontal_align = HorizontalAlign::Center;
    scene.spawn("story").with(story).on(RichText::CLICK, move |game, _| say(game, "Planted".into()));

    let mut frame = Graphics::default();
    frame.fill_color = Color::rgb(24, 58, 66);
    frame.round_rect(Rect::new(-220.0, -30.0, 440.0, 60.0), 14.0).fill();
    let mut field = scene.spawn("field");
    field.set_position([0.0, -150.0]).set_size([400.0, 60.0]).with(frame).with(EditBox::new("Island name", 28.0));
    field.on(EditBox::RETURN, move |game, event| {
        let name = event.current.and_then(|node| Some(game.node(node)?.get::<EditBox>()?.text.clone()));
        say(game, format!("Welcome to {}", name.unwrap_or_default()));
    });
}

fn main() -> Result<()> {
    Game::new("Text").run(build)
}
