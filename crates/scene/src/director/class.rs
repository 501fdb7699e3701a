//! `cc.director` in the class table.

use std::rc::Rc;

use super::{Launch, Transition};
use crate::class::{Callback, ClassBuilder, Data, FromValue, IntoValue, Value};
use crate::event::DIRECTOR_EVENT_TYPES;
use crate::math::{Color, Vec2};
use crate::{Error, Game, NodeId, Result};

fn launch(game: &mut Game, scene: Value, before: Option<Callback>, after: Option<Callback>) -> Result<Launch> {
    let scene = match scene {
        Value::Node(scene) => scene,
        Value::Asset(asset) => game.build_scene(&asset)?,
        _ => return Err(Error::Refused("only a scene or a scene asset can be run".into())),
    };
    Ok(Launch::from(scene)
        .before(move |game| _ = before.map(|before| before.call(game, &[])))
        .after(move |game| Callback::tell(after, game, Ok(scene))))
}

fn load_scene(game: &mut Game, name: Rc<str>, on_launched: Option<Callback>, on_unloaded: Option<Callback>) -> bool {
    let on_unloaded = move |game: &mut Game| _ = on_unloaded.map(|callback| callback.call(game, &[]));
    let on_launched = move |game: &mut Game, scene: Result<NodeId>| {
        let scene = scene.inspect_err(|error| game.report(error));
        Callback::tell(on_launched, game, scene);
    };
    let outcome = game.director().load_scene_with(&name, on_unloaded, on_launched);
    outcome.map_err(|error| game.warn(&error.to_string())).is_ok()
}

fn preload_scene(game: &mut Game, name: Rc<str>, on_progress: Option<Callback>, on_loaded: Option<Callback>) {
    let on_refused = on_loaded.clone();
    let on_loaded = move |game: &mut Game, scene| Callback::tell(on_loaded, game, scene);
    if let Err(error) = game.director().preload_scene(&name, Callback::progress(on_progress), on_loaded) {
        game.warn(&error.to_string());
        Callback::tell::<()>(on_refused, game, Err(error));
    }
}

/// `detail` is a fade's colour, or a direction.
fn launch_through(game: &mut Game, scene: NodeId, pushes: bool, seconds: f64, kind: Rc<str>, detail: Data) {
    let Data(detail) = detail;
    let way = Vec2::from_value(&detail).unwrap_or_default();
    let launch = Launch::from(scene).transition(
        seconds,
        match &*kind {
            "fade" => Transition::Fade(Color::from_value(&detail).unwrap_or(Color::BLACK)),
            "moveIn" => Transition::MoveIn(way),
            "slideIn" => Transition::SlideIn(way),
            "shrinkGrow" => Transition::ShrinkGrow,
            "rotoZoom" => Transition::RotoZoom,
            "jumpZoom" => Transition::JumpZoom,
            "flip" => Transition::Flip(way),
            _ => Transition::CrossFade,
        },
    );
    if pushes { game.director().push_scene(launch) } else { game.director().run_scene(launch) }
}

pub(crate) fn declare(game: &mut Game) {
    type Step = Option<Callback>;
    let events = DIRECTOR_EVENT_TYPES.iter().map(|&(key, name)| (key, name.into_value()));
    let class = ClassBuilder::service("cc.director")
        .constant("_events", Value::map(events))
        .property("_deltaTime", |g, _: Value| g.delta_time(), Some(|g, _, dt: f64| g.director.delta_time = dt.max(0.0)))
        // The frame's time has been measured by the time that a script's replacement is called, and may change it.
        .method("calculateDeltaTime", |_: &mut Game| ())
        .slot(false)
        .property("_lastUpdate", |g, _: Value| (g.now() - g.delta_time()) * 1000.0, Some(|_, _, _| {}))
        .method("getScene", |g: &mut Game| g.scene())
        .method("getRunningScene", |g: &mut Game| g.scene())
        .method("getDeltaTime", |g: &mut Game| g.delta_time())
        .method("getTotalTime", |g: &mut Game| g.total_time() * 1000.0)
        .method("getTotalFrames", |g: &mut Game| g.total_frames())
        .method("getWinSize", |g: &mut Game| g.view().visible_size())
        .method("getWinSizeInPixels", |g: &mut Game| g.view().visible_size())
        .method("getAnimationInterval", |g: &mut Game| 1000.0 / g.frame_rate())
        .method("setAnimationInterval", |g: &mut Game, interval: f64| g.set_frame_rate((1000.0 / interval).round()))
        .method("_setBackdrop", |g: &mut Game, color: Option<Color>| g.drawing.backdrop = color)
        .method("pause", |g: &mut Game| g.director().pause())
        .method("resume", |g: &mut Game| g.director().resume())
        .method("isPaused", |g: &mut Game| g.director().is_paused())
        .method("stopAnimation", |g: &mut Game| g.director().stop_animation())
        .method("startAnimation", |g: &mut Game| g.director().start_animation())
        .method("end", |g: &mut Game| g.director().end())
        .method("mainLoop", |g: &mut Game| _ = g.director().main_loop())
        .method("runScene", |g: &mut Game, scene: Value, before: Step, after: Step| {
            launch(g, scene, before, after).map(|launch| g.director().run_scene(launch))
        })
        .method("runSceneImmediate", |g: &mut Game, scene: Value, before: Step, after: Step| {
            launch(g, scene, before, after).map(|launch| g.director().run_scene_immediate(launch))
        })
        .method("pushScene", |g: &mut Game, scene: Value| {
            launch(g, scene, None, None).map(|launch| g.director().push_scene(launch))
        })
        .method("popScene", |g: &mut Game| g.director().pop_scene())
        .method("popToRootScene", |g: &mut Game| g.director().pop_to_root_scene())
        .method("loadScene", load_scene)
        .method("_preloadScene", preload_scene);
    game.declare(if crate::HAS_OLDER_DIALECTS { class.method("_launchThrough", launch_through) } else { class });
}
