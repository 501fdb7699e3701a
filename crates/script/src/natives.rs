//! What the prelude itself asks of the engine. Games do not see these.

use std::rc::Rc;

use nucifera_scene::class::{ClassBuilder, ClassId, Family, Value};
use nucifera_scene::platform::Level;
use nucifera_scene::{Error, Game, Result};

use crate::{Bridge, Handle};

fn class_at(game: &Game, index: usize, family: Family) -> Result<ClassId> {
    let class = game.classes().at(index).filter(|&class| game.classes()[class].family == family);
    class.ok_or_else(|| Error::Refused("that is not the right kind of class".into()))
}

/// Readies an object to be shown to scripts, and gives its class.
fn show(game: &mut Game, handle: u64) -> Option<usize> {
    let value = Bridge::of(game).value_of(game, Handle(handle));
    game.show_to_scripts(&value);
    game.class_of_value(&value).map(ClassId::index)
}

fn create(game: &mut Game, class: usize, name: Option<Rc<str>>) -> Option<f64> {
    let class = game.classes().at(class)?;
    let name = name.as_deref().unwrap_or("New Node");
    let value = match game.classes()[class].family {
        Family::Node if &*game.classes()[class].name == "cc.Scene" => Value::Node(game.create_scene(name).id()),
        Family::Node => Value::Node(game.create_node(name).id()),
        _ => Value::Asset(game.create_asset(class)?),
    };
    game.show_to_scripts(&value);
    Bridge::of(game).handle_of(game, &value).map(Handle::to_number)
}

fn declare_class(game: &mut Game, name: Rc<str>, base: usize, order: i32, requires: Option<usize>) -> Result<usize> {
    let base = class_at(game, base, Family::Component)?;
    let requires = requires.map(|class| class_at(game, class, Family::Component)).transpose()?;
    Ok(game.declare_script_class(&name, base, order, requires).index())
}

/// `console` is always heard, and `cc.log` and its kin only as the debug mode allows.
fn print(game: &mut Game, level: usize, text: Rc<str>, is_console: bool) {
    let level = [Level::Output, Level::Info, Level::Warning, Level::Error][level % 4];
    match is_console {
        _ if Bridge::of(game).has_finished() => {}
        true => game.platform.log.write(level, &text),
        false => game.log(level, &text),
    }
}

pub(crate) fn declare(game: &mut Game) {
    let class = ClassBuilder::service("natives")
        .constant("system", std::env::consts::OS)
        .method("show", show)
        .method("create", create)
        .method("declareClass", declare_class)
        .method("copyOf", |game: &mut Game, original: Value| game.copy_of(&original))
        .method("asset", |game: &mut Game, uuid: Rc<str>| game.loaded_asset(&uuid))
        .method("now", |game: &mut Game| game.now() * 1000.0)
        .method("override", |game: &mut Game, class: usize, name: Rc<str>| {
            game.classes().at(class).into_iter().for_each(|class| game.note_override(class, name.clone()));
        })
        .method("print", print)
        .method("report", |game: &mut Game, fault: String, context: Rc<str>| {
            game.report_with(&Error::Script(fault), &context)
        })
        .method("unsupported", |game: &mut Game, what: Rc<str>| game.unsupported(&what))
        .method("warnOnce", |game: &mut Game, text: Rc<str>| game.warn_once(&text))
        .method("fail", |game: &mut Game, text: String| Bridge::of(game).fail(text));
    game.declare(class);
}
