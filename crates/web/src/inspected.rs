//! The inspector in a page, and the changes that `page/live.js` brings from `nucifera run`.

use std::cell::{Cell, RefCell};

use nucifera_inspector::{Bookmark, Inspector, swap_assets};
use nucifera_scene::Game;
use nucifera_scene::platform::{Input, Renderer, TextField, Typing};

use crate::exports::with_game;
use crate::page;
use crate::text::PageFonts;

thread_local! {
    /// It is taken out while it runs, as a script may then cause input, which goes straight to the game.
    static INSPECTOR: Cell<Option<Box<Inspector>>> = const { Cell::new(None) };
    static BOOKMARK: RefCell<Bookmark> = RefCell::new(Bookmark::at(page::scene_to_resume()));
}

fn with_inspector<T>(work: impl FnOnce(&mut Inspector) -> T) -> Option<T> {
    let mut inspector = INSPECTOR.take()?;
    let result = work(&mut inspector);
    INSPECTOR.set(Some(inspector));
    Some(result)
}

pub fn attach(game: &mut Game) {
    let mut inspector = Inspector::new(page::now, Box::new(PageFonts));
    inspector.attach(game);
    INSPECTOR.set(Some(Box::new(inspector)));
}

pub fn wrap(renderer: Box<dyn Renderer>) -> Box<dyn Renderer> {
    let inspector = INSPECTOR.take().expect("a context comes between frames");
    let renderer = inspector.wrap(renderer);
    INSPECTOR.set(Some(inspector));
    Box::new(renderer)
}

pub fn tick(game: &mut Game) {
    with_inspector(|inspector| inspector.run(game, |game| game, |game| Ok(game.tick())));
    BOOKMARK.with_borrow_mut(|bookmark| {
        let before = bookmark.scene.clone();
        bookmark.follow(game);
        bookmark.scene.iter().filter(|_| bookmark.scene != before).for_each(|file| page::note_scene(file));
    });
}

pub fn passes_input(game: &Game, input: Input) -> bool {
    with_inspector(|inspector| inspector.input(game, input)).unwrap_or(true)
}

/// `None` is the field losing the focus.
pub fn passes_typing(typing: Option<Typing>) -> bool {
    let typing = typing.unwrap_or(Typing::Key(nucifera_scene::platform::Key::ENTER));
    with_inspector(|inspector| inspector.text_field().inspect(|_| inspector.typing(typing))).flatten().is_none()
}

pub fn text_field() -> Option<TextField> {
    with_inspector(|inspector| inspector.text_field()).flatten()
}

#[unsafe(no_mangle)]
extern "C" fn swap_changed_assets() {
    let uuids: Vec<_> = page::changed_assets().lines().map(String::from).collect();
    with_game(|game| swap_assets(game, &uuids));
}
