//! The scheduler, for scripts.

use nucifera_scene::class::{Callback, ClassBuilder, Value};
use nucifera_scene::{Game, TimerId, Timing};

use crate::handles::{hold_for, target_of, target_value};

fn on_time(game: &Game, callback: Callback, target: &Value) -> impl Fn(&mut Game, f64) + use<> {
    hold_for(game, &callback.0, target_of(target));
    move |game, dt| _ = callback.call(game, &[Value::Number(dt)])
}

/// `key` stands for the script's function.
#[expect(clippy::too_many_arguments, reason = "a script's call is quicker with numbers than with an array")]
fn schedule(
    game: &mut Game,
    target: Value,
    key: u64,
    callback: Callback,
    interval: f64,
    repeats: f64,
    delay: f64,
    paused: bool,
) {
    let calls = (repeats < f64::from(u32::MAX)).then(|| repeats.max(0.0) as u32 + 1);
    let callback = on_time(game, callback, &target);
    game.scheduler().schedule_as(TimerId(key), target_of(&target), Timing { interval, delay, calls }, paused, callback);
}

pub(crate) fn declare(game: &mut Game) {
    let class = ClassBuilder::service("timers")
        .method("schedule", schedule)
        .method("unschedule", |g: &mut Game, target: Value, key: u64| {
            g.scheduler().unschedule(target_of(&target), TimerId(key))
        })
        .method("isScheduled", |g: &mut Game, target: Value, key: u64| {
            g.scheduler().is_scheduled(target_of(&target), TimerId(key))
        })
        .method("scheduleUpdate", |g: &mut Game, target: Value, priority: i32, callback: Callback| {
            let callback = on_time(g, callback, &target);
            g.scheduler().schedule_update(target_of(&target), priority, callback);
        })
        .method("unscheduleUpdate", |g: &mut Game, target: Value| g.scheduler().unschedule_update(target_of(&target)))
        .method("unscheduleAll", |g: &mut Game, target: Value| g.scheduler().unschedule_all(target_of(&target)))
        .method("targets", |g: &mut Game| g.scheduler().targets().into_iter().map(target_value).collect::<Vec<_>>())
        .method("setPaused", |g: &mut Game, target: Value, paused: bool| {
            g.scheduler().set_paused(target_of(&target), paused)
        })
        .method("isPaused", |g: &mut Game, target: Value| g.scheduler().is_paused(target_of(&target)))
        .method("timeScale", |g: &mut Game| g.scheduler().time_scale())
        .method("setTimeScale", |g: &mut Game, scale: f64| g.scheduler().set_time_scale(scale))
        .method("advance", |g: &mut Game, dt: f64| g.scheduler().advance(dt));
    game.declare(class);
}
