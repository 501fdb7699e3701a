//! `cc.game`, `cc.debug` and the storage behind `localStorage`, in the class table.

use std::rc::Rc;

use super::{DebugMode, Game};
use crate::NodeId;
use crate::class::{ClassBuilder, Data, FromValue, IntoValue, Value};
use crate::event::GAME_EVENT_TYPES;
use crate::platform::RenderType;

fn config(game: &mut Game) -> Data {
    let config = game.config.clone();
    let scene = |file: &String| {
        let uuid = game.assets().iter().find(|entry| entry.file == *file).map(|entry| entry.uuid.clone());
        Value::map([("url", format!("db://{file}").into_value()), ("uuid", uuid.into_value())])
    };
    let render_mode = config.render_mode.map_or(0, |mode| if mode == RenderType::Canvas { 1 } else { 2 });
    Data(Value::map([
        ("width", config.width.into_value()),
        ("height", config.height.into_value()),
        ("debugMode", config.debug_mode.into_value()),
        ("exposeClassName", config.expose_class_name.into_value()),
        ("showFPS", config.show_fps.into_value()),
        ("id", config.id.into_value()),
        ("renderMode", render_mode.into_value()),
        ("registerSystemEvent", config.register_system_event.into_value()),
        ("jsList", config.js_list.into_value()),
        ("scenes", Value::List(config.scenes.iter().map(scene).collect())),
        ("groupList", config.groups.into_value()),
        ("collisionMatrix", config.collision_matrix.into_value()),
    ]))
}

/// Scripts run as in a web build, where they take any type but WebGL to mean that there is no GPU.
fn render_type(game: &Game) -> RenderType {
    if game.render_type() == RenderType::Canvas { RenderType::Canvas } else { RenderType::WebGl }
}

pub(super) fn declare(game: &mut Game) {
    let events = GAME_EVENT_TYPES.iter().map(|&(key, name)| (key, name.into_value()));
    let class = ClassBuilder::service("cc.game")
        .constant("_events", Value::map(events))
        .constant("RENDER_TYPE_CANVAS", RenderType::Canvas as i32)
        .constant("RENDER_TYPE_WEBGL", RenderType::WebGl as i32)
        .constant("RENDER_TYPE_OPENGL", RenderType::OpenGl as i32)
        .property("renderType", |g, _: Value| render_type(g) as i32, None)
        .property("groupList", |g, _: Value| g.config.groups.clone(), Some(|g, _, groups| g.config.groups = groups))
        .property(
            "collisionMatrix",
            |g, _: Value| g.config.collision_matrix.clone(),
            Some(|g, _, matrix| g.config.collision_matrix = matrix),
        )
        .property("_multiTouch", |g, _: Value| g.config.multi_touch, Some(|g, _, on| g.config.multi_touch = on))
        .property("_transparent", |g, _: Value| g.config.transparent, Some(|g, _, on| g.config.transparent = on))
        .property("_prepared", |g, _: Value| g.is_prepared(), None)
        .method("_config", config)
        .method("step", |g: &mut Game| _ = g.step())
        .method("pause", Game::pause)
        .method("resume", Game::resume)
        .method("isPaused", |g: &mut Game| g.is_paused())
        .method("getFrameRate", |g: &mut Game| g.frame_rate())
        .method("setFrameRate", Game::set_frame_rate)
        .method("restart", Game::restart)
        .method("end", Game::end)
        .method("addPersistRootNode", |g: &mut Game, node: Value| match NodeId::from_value(&node) {
            Some(node) => _ = g.add_persistent_node(node),
            None => _ = g.refuse_non_node(),
        })
        .method("removePersistRootNode", Game::remove_persistent_node)
        .method("isPersistRootNode", |g: &mut Game, node: NodeId| g.is_persistent_node(node));
    game.declare(class);

    let debug = ClassBuilder::service("cc.debug")
        .enumeration::<DebugMode>("DebugMode")
        .method("_resetDebugSetting", |g: &mut Game, mode: Option<DebugMode>| {
            g.config.debug_mode = mode.unwrap_or_default()
        })
        .method("isDisplayStats", |g: &mut Game| g.config.show_fps)
        .method("setDisplayStats", Game::set_show_fps);
    game.declare(debug);

    let storage = ClassBuilder::service("storage")
        .method("get", |g: &mut Game, key: Rc<str>| g.platform.storage.get(&key))
        .method("set", |g: &mut Game, key: Rc<str>, text: Option<Rc<str>>| {
            g.platform.storage.set(&key, text.as_deref())
        })
        .method("keys", |g: &mut Game| g.platform.storage.keys());
    game.declare(storage);
}
