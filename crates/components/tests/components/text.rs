use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use nucifera_components::{EditBox, InputFlag, InputMode, Label, Overflow, RichText};
use nucifera_scene::asset::Image;
use nucifera_scene::math::Vec2;
use nucifera_scene::platform::{FaceId, Fonts, Input, Key, Raster, TouchPhase, Typing};
use nucifera_scene::{ComponentId, Game};

use crate::{game, spawn};

/// Every letter is half the font size wide, and a grapheme is a letter with its acute accents. It counts its drawings.
struct Blocks(Rc<Cell<u32>>);

impl Fonts for Blocks {
    fn open(&mut self, _: &str, _: Option<&Arc<[u8]>>, _: bool, _: bool) -> Result<FaceId, String> {
        Ok(FaceId(0))
    }

    fn grapheme_length(&self, text: &str) -> usize {
        text.char_indices().skip(1).find(|&(_, letter)| letter != '\u{301}').map_or(text.len(), |(at, _)| at)
    }

    fn measure(&mut self, _: FaceId, text: &str) -> f64 {
        text.chars().count() as f64 / 2.0
    }

    fn draw(&mut self, _: FaceId, _: &str, _: f64, _: f64) -> Option<Raster> {
        self.0.set(self.0.get() + 1);
        Some(Raster { image: Image::new(2, 2, vec![255; 16]).ok()?, corner: [2, -4] })
    }
}

fn game_with_fonts() -> (Game, Rc<Cell<u32>>) {
    let (mut game, drawings) = (game().0, Rc::<Cell<u32>>::default());
    game.platform.fonts = Some(Box::new(Blocks(drawings.clone())));
    (game, drawings)
}

fn edit_box(game: &mut Game, edit: EditBox) -> ComponentId {
    spawn(game, None).set_size([200.0, 40.0]).with(edit).component_id::<EditBox>().unwrap()
}

fn shown(game: &Game, id: ComponentId) -> &str {
    &game.component::<Label>(game.component::<EditBox>(id).unwrap().text_label.unwrap()).unwrap().text
}

#[test]
fn a_letter_is_drawn_once_and_all_text_shares_a_batch() {
    let (mut game, drawings) = game_with_fonts();
    let node = spawn(&mut game, None).with(Label::new("a b")).id();
    spawn(&mut game, None).with(RichText::new("<color=red>b</c><u>a</u>"));
    game.step();
    game.node_mut(node).unwrap().edit(|label: &mut Label| label.text = "baba".into());
    game.step();
    assert_eq!((drawings.get(), game.draw_list().batches.len(), game.draw_list().quads.len()), (2, 1, 7));
    assert_eq!(game.node(node).unwrap().size().width, 80.0);
}

#[test]
fn lines_break_between_whole_graphemes() {
    let (mut game, _) = game_with_fonts();
    let label = Label::new("e\u{301}e\u{301}e\u{301}").overflow(Overflow::ResizeHeight);
    let node = spawn(&mut game, None).set_size([65.0, 0.0]).with(label).id();
    assert_eq!(game.node(node).unwrap().size().height, 3.26 * 40.0);
}

#[test]
fn broken_markup_is_shown_as_text() {
    for (markup, letters) in [("a > b <", 7.0), ("<<b>é", 2.0), ("</b><color=#é size='>&lt;", 1.0), ("<=>é<img/>", 1.0)]
    {
        let (mut game, _) = game_with_fonts();
        assert_eq!(spawn(&mut game, None).with(RichText::new(markup)).size().width, letters * 20.0, "{markup}");
    }
}

#[test]
fn typing_edits_at_the_caret_and_tells_the_node() {
    let (mut game, _) = game_with_fonts();
    let (id, events) = (edit_box(&mut game, EditBox::new("name", 20.0)), Rc::new(RefCell::new(Vec::new())));
    for name in [EditBox::BEGAN, EditBox::CHANGED, EditBox::RETURN, EditBox::ENDED] {
        let events = events.clone();
        game.on(game.node_of(id).unwrap(), name, move |_, _| events.borrow_mut().push(name));
    }
    EditBox::focus(&mut game, id);
    for typing in
        [Typing::Text("ae\u{301}c"), Typing::Key(Key::LEFT), Typing::Key(Key::BACKSPACE), Typing::Composing("ye")]
    {
        EditBox::receive(&mut game, typing);
    }
    assert_eq!((shown(&game, id), &*game.component::<EditBox>(id).unwrap().text), ("ayec", "ac"));
    EditBox::receive(&mut game, Typing::Text("椰"));
    EditBox::receive(&mut game, Typing::Key(Key::ENTER));
    assert_eq!((shown(&game, id), game.platform.text_field), ("a椰c", None));
    let changed = EditBox::CHANGED;
    assert_eq!(*events.borrow(), [EditBox::BEGAN, changed, changed, changed, EditBox::RETURN, EditBox::ENDED]);
}

#[test]
fn a_box_keeps_to_its_mode_and_length_and_gives_up_the_focus() {
    let (mut game, _) = game_with_fonts();
    let mut pin = EditBox::new("", 20.0);
    (pin.mode, pin.flag, pin.max_length) = (InputMode::Numeric, InputFlag::Password, 3);
    let [pin, other] = [pin, EditBox::new("", 20.0)].map(|edit| edit_box(&mut game, edit));
    EditBox::focus(&mut game, pin);
    EditBox::receive(&mut game, Typing::Text("1a234"));
    assert_eq!((shown(&game, pin), &*game.component::<EditBox>(pin).unwrap().text), ("●●●", "123"));
    EditBox::receive(&mut game, Typing::Key(Key::TAB));
    assert_eq!(EditBox::focused(&mut game), Some(other));
    game.input(Input::Touch(TouchPhase::Start, 0, Vec2::splat(300.0)));
    game.tick();
    assert_eq!(EditBox::focused(&mut game), None);
}
