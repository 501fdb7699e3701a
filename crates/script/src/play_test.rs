//! The engine's side of a play test. The test itself is driven from the prelude, as it is asynchronous.

use std::rc::Rc;

use nucifera_scene::asset::Image;
use nucifera_scene::class::{ClassBuilder, IntoValue, Value};
use nucifera_scene::math::{Size, Vec2};
use nucifera_scene::platform::{Input, Key, MouseButton, TouchPhase, Typing};
use nucifera_scene::{Error, Game, Result};

use crate::Bridge;

/// A play test: a script that drives a game on a virtual clock.
#[derive(Clone, Debug, Default)]
pub struct PlayTest {
    /// The test's file, for error messages.
    pub file: String,
    /// Its text.
    pub source: String,
    /// What it sees as `t.env`.
    pub environment: Vec<(String, String)>,
}

fn unknown(phase: &str) -> Error {
    Error::Refused(format!("there is no phase called {phase}"))
}

fn touch(game: &mut Game, phase: Rc<str>, x: f64, y: f64, id: u32) -> Result<()> {
    let phase = match &*phase {
        "start" => TouchPhase::Start,
        "move" => TouchPhase::Move,
        "end" => TouchPhase::End,
        "cancel" => TouchPhase::Cancel,
        other => return Err(unknown(other)),
    };
    game.input(Input::Touch(phase, id, game.view().to_pixels(Vec2::new(x, y))));
    Ok(())
}

fn mouse(game: &mut Game, phase: Rc<str>, x: f64, y: f64, extra: Option<f64>, sideways: Option<f64>) -> Result<()> {
    use MouseButton::*;
    let (at, extra) = (game.view().to_pixels(Vec2::new(x, y)), extra.unwrap_or(0.0));
    let button = [Left, Middle, Right, Back, Forward].get(extra as usize).copied().unwrap_or(Left);
    game.input(match &*phase {
        "down" => Input::MouseDown(button, at),
        "up" => Input::MouseUp(button, at),
        "move" => Input::MouseMove(at),
        "wheel" => Input::MouseWheel { at, scroll: Vec2::new(sideways.unwrap_or(0.0), extra) },
        other => return Err(unknown(other)),
    });
    Ok(())
}

fn key(game: &mut Game, phase: Rc<str>, code: u32) -> Result<()> {
    game.input(match &*phase {
        "down" => Input::KeyDown(Key(code)),
        "up" => Input::KeyUp(Key(code)),
        other => return Err(unknown(other)),
    });
    Ok(())
}

fn pixel(game: &mut Game, x: f64, y: f64) -> Result<Vec<f64>> {
    let at = game.view().to_pixels(Vec2::new(x, y)).floor();
    Ok(game.read_pixels([at.x as i32, at.y as i32], [1, 1])?.bytes().iter().map(|&byte| byte.into()).collect())
}

impl PlayTest {
    /// Gives a game what play tests need, before its prelude is evaluated. The prelude then keeps a virtual clock,
    /// seeds `Math.random`, and fails the test at the first error that nothing catches. `now` is real milliseconds,
    /// `save` takes a picture with the JSON that says what it is for, and `receive` takes what is typed.
    pub fn prepare(
        game: &mut Game,
        seed: u32,
        now: impl Fn() -> f64 + 'static,
        save: impl Fn(&str, &Image) -> Result<()> + 'static,
        receive: fn(&mut Game, Typing),
    ) {
        let class = ClassBuilder::service("playTest")
            .constant("seed", seed)
            .method("now", move |_: &mut Game| now())
            .method("touch", touch)
            .method("mouse", mouse)
            .method("key", key)
            .method("pixel", pixel)
            .method("picture", move |game: &mut Game, purpose: Rc<str>, is_glance: bool| {
                let (was_drawing, picture) = (game.has_renderer(), game.screenshot()?);
                // With no GPU, drawing each frame between two snapshots would be most of a test's time.
                if is_glance && !was_drawing {
                    game.set_renderer(None);
                }
                save(&purpose, &picture)
            })
            .method("type", move |game: &mut Game, how: Rc<str>, text: Rc<str>, code: u32| {
                let typing = match &*how {
                    "text" => Typing::Text(&text),
                    "composing" => Typing::Composing(&text),
                    _ => Typing::Key(Key(code)),
                };
                receive(game, typing);
            })
            .method("setHidden", |game: &mut Game, hidden: bool| {
                game.input(if hidden { Input::Hide } else { Input::Show })
            })
            .method("resize", |game: &mut Game, width: f64, height: f64, ratio: Option<f64>| {
                game.input(Input::Resize { size: Size::new(width, height), pixel_ratio: ratio.unwrap_or(1.0) });
            })
            .method("finishLoads", |game: &mut Game| game.is_loading().then(|| game.finish_loads()).is_some())
            .method("pass", |game: &mut Game| Bridge::of(game).finish(Ok(())));
        game.declare(class);
    }

    /// Starts the test, in a game that has been asked to load its first scene. The host then runs the engine's tasks
    /// until the bridge has a [verdict](Bridge::verdict).
    pub fn start(&self, game: &mut Game, bridge: &Bridge) {
        let function = format!("(function (module, exports) {{{}\n}})", self.source);
        let environment = Value::map(self.environment.iter().map(|(name, text)| (&**name, text.as_str().into_value())));
        bridge.tell(game, "startPlayTest", &[self.file.as_str().into_value(), function.into_value(), environment]);
    }
}
