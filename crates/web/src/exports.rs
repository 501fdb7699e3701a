//! The one game of a page, and what the page calls to keep it going.

use std::cell::{Cell, RefCell};

use nucifera_render::Target;
use nucifera_scene::Game;
use nucifera_scene::math::{Size, Vec2};
use nucifera_scene::platform::{Input, Key, Level, MouseButton, Pacer, TouchPhase};
use serde_json::Value as Json;

use crate::assets::{Packs, PageImages};
use crate::devices::{LocalStorage, WebAudio, open_renderer};
use crate::text::{PageFonts, show_field};
use crate::{header, inspected, page};

type Begin = Box<dyn FnOnce(&mut Game)>;

thread_local! {
    /// The game, as the innermost call out to the page has lent it.
    static GAME: Cell<*mut Game> = const { Cell::new(std::ptr::null_mut()) };
    static BEGIN: Cell<Option<Begin>> = const { Cell::new(None) };
    static PACER: RefCell<Pacer> = RefCell::new(Pacer::new(60.0));
}

/// Runs an export's work. The page calls none before [`play`] has given it a game.
#[inline(always)]
pub fn with_game<T>(work: impl FnOnce(&mut Game) -> T) -> T {
    with_unmoved_game(|game| {
        let result = work(game);
        header::publish(game);
        result
    })
}

/// The same, for work that makes no node.
#[inline(always)]
pub fn with_unmoved_game<T>(work: impl FnOnce(&mut Game) -> T) -> T {
    // SAFETY: the game is never freed, and there is one thread. Either no Rust is running, or what is running has
    // lent the game through `lend` and does not use it until the page returns.
    work(unsafe { &mut *GAME.get() })
}

/// Calls out to the page, which may call back in.
#[cfg(feature = "scripts")]
pub fn lend(game: &mut Game, call: impl FnOnce()) {
    header::publish(game);
    let outer = GAME.replace(game);
    call();
    GAME.set(outer);
}

pub fn manifest() -> Json {
    serde_json::from_slice(page::manifest().as_bytes()).unwrap_or_default()
}

/// Gives a game what it has under test too. `begin` runs once the page can call in.
pub fn install(mut game: Game, manifest: &Json, begin: impl FnOnce(&mut Game) + 'static) {
    std::panic::set_hook(Box::new(|panic| page::finish(Some(&panic.to_string()))));
    nucifera_components::install(&mut game);
    game.platform.log = Box::new(|level: Level, message: &str| page::log(level as u32, message));
    game.platform.images = Some(Box::new(PageImages));
    game.platform.fonts = Some(Box::new(PageFonts));
    game.set_asset_source(Packs::new(manifest));
    GAME.set(Box::leak(Box::new(game)));
    BEGIN.set(Some(Box::new(begin)));
}

/// Gives a game the page's canvas, clock, sound and saves.
pub fn go_live(game: &mut Game) {
    game.platform.clock = Some(Box::new(page::now));
    inspected::attach(game);
    game.platform.audio = Some(Box::new(WebAudio));
    if nucifera_components::HAS_EXTRAS {
        game.platform.elements = Some(Box::new(crate::elements::Elements));
    }
    game.platform.storage = Box::new(LocalStorage::default());
    let (id, title) = (game.config().id.clone(), game.config().title.clone());
    // The page answers with the canvas's size and its context.
    let outer = GAME.replace(game);
    page::open(&id, &title);
    GAME.set(outer);
}

/// Plays a game in the page. It returns at once, and the game starts once `main` has returned.
pub fn play(game: Game, on_start: impl Fn(&mut Game) + 'static) {
    install(game, &manifest(), |game| {
        go_live(game);
        game.start(on_start);
    });
}

#[unsafe(no_mangle)]
extern "C" fn begin() {
    match BEGIN.take() {
        Some(begin) => with_game(begin),
        None => page::finish(Some("the program ended without running a game")),
    }
}

/// Called on each refresh of the display. It gives 0 once the game has ended, 2 if it has a scene, and otherwise 1.
#[unsafe(no_mangle)]
extern "C" fn refresh(seconds: f64) -> u32 {
    with_game(|game| {
        let is_due = PACER.with_borrow_mut(|pacer| {
            pacer.set_game_rate(game.frame_rate());
            pacer.on_refresh(seconds)
        });
        if is_due {
            inspected::tick(game);
            show_field(game);
        }
        if game.has_ended() { 0 } else { 1 + u32::from(game.scene().is_some()) }
    })
}

/// Called when assets have arrived, so that a load need not wait for a refresh, which a hidden page never has.
#[unsafe(no_mangle)]
extern "C" fn finish_loads() {
    with_game(Game::finish_loads);
}

#[unsafe(no_mangle)]
extern "C" fn set_context(is_there: bool) {
    with_game(|game| match is_there.then(|| open_renderer(game.config().render_mode, Target::Screen)).transpose() {
        Ok(renderer) => game.set_renderer(renderer.map(inspected::wrap)),
        Err(error) => page::finish(Some(&error.to_string())),
    });
}

/// `kind` is one of `page/input.js`'s. `number` is a touch's id, a button or a key.
#[unsafe(no_mangle)]
extern "C" fn input(kind: u32, number: u32, x: f64, y: f64, z: f64, w: f64) {
    use MouseButton::*;
    let (at, button) = (Vec2::new(x, y), [Left, Middle, Right, Back, Forward][number as usize % 5]);
    let input = match kind {
        0..4 => Input::Touch(
            [TouchPhase::Start, TouchPhase::Move, TouchPhase::End, TouchPhase::Cancel][kind as usize],
            number,
            at,
        ),
        4 => Input::MouseDown(button, at),
        5 => Input::MouseMove(at),
        6 => Input::MouseUp(button, at),
        7 => Input::MouseWheel { at, scroll: Vec2::new(z, w) },
        8 => Input::KeyDown(Key(number)),
        9 => Input::KeyUp(Key(number)),
        10 => Input::Resize { size: Size::new(x, y), pixel_ratio: z },
        11 => Input::Hide,
        _ => Input::Show,
    };
    with_game(|game| {
        if inspected::passes_input(game, input) {
            game.input(input);
        }
        // A phone shows its keyboard only from within a gesture.
        show_field(game);
    });
}
