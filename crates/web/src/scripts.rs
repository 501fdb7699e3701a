//! A project's scripts, on the browser's own JavaScript engine. `page/host.js` is the other half.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use nucifera_components::EditBox;
use nucifera_render::Target;
use nucifera_scene::asset::Image;
use nucifera_scene::class::{IntoValue, Kind, Value};
use nucifera_scene::component::Hook;
use nucifera_scene::node::NodeView;
use nucifera_scene::platform::RenderType;
use nucifera_scene::{ComponentId, Config, Dialect, Game, Result};
use nucifera_script::{Bridge, Engine, Entry, Handle, Member, PlayTest};
use serde_json::Value as Json;

use crate::assets::{list, text};
use crate::devices::open_renderer;
use crate::exports::{go_live, install, lend, manifest, with_game, with_unmoved_game};
use crate::{channel, page};

thread_local! {
    static BRIDGE: OnceCell<Rc<Bridge>> = const { OnceCell::new() };
    static UPDATING: Cell<Option<ComponentId>> = const { Cell::new(None) };
    static HAS_TOLD_VERDICT: Cell<bool> = const { Cell::new(false) };
}

#[inline(always)]
fn with_bridge<T>(work: impl FnOnce(&Bridge) -> T) -> T {
    BRIDGE.with(|bridge| work(bridge.get().expect("scripts run only once there is a bridge")))
}

#[inline(always)]
fn tell_verdict(bridge: &Bridge) {
    if bridge.has_finished() && !HAS_TOLD_VERDICT.replace(true) {
        page::finish(bridge.verdict().and_then(Result::err).map(|error| error.to_string()).as_deref());
    }
}

struct Browser;

impl Engine for Browser {
    fn call(&self, game: &mut Game, entry: Entry, arguments: &[Value], returns: Kind) -> Value {
        let (name, length_or_index) = match entry {
            Entry::Named(name) => (name.as_ptr(), name.len() as u32),
            Entry::Held(index) => (std::ptr::null(), index),
        };
        with_bridge(|bridge| {
            if bridge.has_finished() {
                return Value::Undefined;
            }
            let start = channel::top();
            arguments.iter().for_each(|argument| channel::write(game, bridge, argument));
            lend(game, || page::call_script(name, length_or_index, start, channel::code_of(returns)));
            channel::read_all(game, bridge, start, |_, values| values.first().cloned().unwrap_or_default())
        })
    }

    fn run_updates(&self, game: &mut Game, hook: Hook, dt: f64) {
        lend(game, || page::run_updates(hook == Hook::LateUpdate, dt));
    }
}

/// The place of the next component in `run_updates`, or -1. A whole handle would be a number that the page must allocate.
#[unsafe(no_mangle)]
extern "C" fn next_to_update() -> i32 {
    UPDATING.set(with_unmoved_game(Game::next_script_to_run));
    UPDATING.get().map_or(-1, |component| component.index() as i32)
}

/// The handle of that component, for one that has no object yet.
#[unsafe(no_mangle)]
extern "C" fn updating() -> f64 {
    UPDATING.get().map_or(0.0, |component| Handle::from(component).to_number())
}

/// Calls a member with the arguments in the channel from `start` on, and leaves its result there. If it says false,
/// that is an error to throw.
#[unsafe(no_mangle)]
extern "C" fn call_member(number: usize, start: u32) -> bool {
    with_game(|game| {
        with_bridge(|bridge| {
            let result =
                channel::read_all(game, bridge, start, |game, given| bridge.members()[number].call(game, given));
            match &result {
                Ok(value) => channel::write(game, bridge, value),
                Err(error) => channel::write(game, bridge, &error.to_string().into_value()),
            }
            tell_verdict(bridge);
            result.is_ok()
        })
    })
}

/// For each member: whether it takes `this`, and the kinds of its parameters.
fn signature(member: &Member) -> Value {
    let kinds: Vec<_> = (0..).map_while(|index| member.parameter(index)).map(channel::code_of).collect();
    vec![member.takes_this().into_value(), kinds.into_value()].into_value()
}

fn load_scripts(game: &mut Game) {
    let bridge = Bridge::install(game, Rc::new(Browser));
    BRIDGE.with(|slot| _ = slot.set(bridge.clone()));
    let (start, classes) = (channel::top(), bridge.describe(game));
    let signatures = Value::List(bridge.members().iter().map(signature).collect());
    let layout = Value::map(NodeView::LAYOUT.iter().map(|&(name, number)| (name, number.into_value())));
    [classes, signatures, layout].iter().for_each(|value| channel::write(game, &bridge, value));
    lend(game, || page::load_prelude(start));
    lend(game, page::run_scripts);
}

fn start(game: &mut Game, scene: String) {
    game.start(move |game| {
        let fail = |error| with_bridge(|bridge| bridge.finish(Err(error)));
        let on_launched = move |_: &mut Game, launched: Result<_>| {
            launched.err().map(fail);
            with_bridge(tell_verdict);
        };
        // A classic game's scripts run its first scene.
        if !scene.is_empty() {
            game.director().load_scene(&scene, on_launched).unwrap_or_else(fail);
        }
    });
}

/// Plays the project that the site holds, or runs the play test that the page has been given.
pub fn play_project() {
    let manifest = manifest();
    let test: Option<Json> = page::play_test().and_then(|test| serde_json::from_slice(test.as_bytes()).ok());
    let start_with = test.as_ref().unwrap_or(&manifest);
    let side = |name: &str| start_with[name].as_u64().unwrap_or(1) as u32;
    let config = Config {
        title: text(&manifest["title"]),
        id: text(&manifest["id"]),
        width: side("width"),
        height: side("height"),
        show_fps: manifest["showFPS"] == true,
        groups: list(&manifest["groups"], text),
        render_mode: start_with["renderType"]
            .as_u64()
            .map(|mode| if mode == 0 { RenderType::Canvas } else { RenderType::WebGl }),
        collision_matrix: list(&manifest["collisionMatrix"], |row| list(row, |cell| *cell == true)),
        dialect: manifest["dialect"].as_str().and_then(Dialect::named).unwrap_or(Dialect::Creator2),
        ..Config::default()
    };
    let scene = text(&start_with["scene"]);
    install(Game::with_config(config), &manifest, move |game| {
        match &test {
            Some(test) => {
                game.platform.open_renderer = Some(match game.config().render_mode {
                    Some(RenderType::Canvas) => || open_renderer(Some(RenderType::Canvas), Target::Offscreen),
                    Some(_) => || open_renderer(Some(RenderType::WebGl), Target::Offscreen),
                    None => || open_renderer(None, Target::Offscreen),
                });
                let save = |purpose: &str, picture: &Image| {
                    page::save_picture(purpose, picture.width(), picture.height(), picture.bytes());
                    Ok(())
                };
                let seed = test["seed"].as_u64().unwrap_or(1) as u32;
                PlayTest::prepare(game, seed, || page::now() * 1000.0, save, EditBox::receive);
            }
            None => go_live(game),
        }
        load_scripts(game);
        if !with_bridge(Bridge::has_finished) {
            start(game, scene);
        }
        if let Some(test) = test {
            let environment = list(&test["environment"], |pair| (text(&pair[0]), text(&pair[1])));
            let test = PlayTest { file: text(&test["file"]), source: text(&test["source"]), environment };
            with_bridge(|bridge| test.start(game, bridge));
        }
    });
}
