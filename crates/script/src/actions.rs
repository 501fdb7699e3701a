//! Running actions, for scripts. A script's action is only a plan until it is run.

use nucifera_scene::action::Ease;
use nucifera_scene::class::{ClassBuilder, Data, Value};
use nucifera_scene::{ActionId, Game, Result, Target};

use crate::handles::{hold_for, target_of, target_value};
use crate::plans::Planner;

/// `previous` is the last run of the same action object.
fn run(game: &mut Game, target: Value, plan: Data, previous: u64, speed: f64) -> Result<Option<u64>> {
    let target = target_of(&target);
    let action = Planner { game, target }.action(&plan.0, true)?;
    let id = match ActionId::from_bits(previous).filter(|&id| game.is_action_running(id)) {
        Some(id) => Some(id).inspect(|&id| game.rerun_action(id, target, action)),
        None => game.run_action(target, action),
    };
    Ok(id.inspect(|&id| game.set_action_speed(id, speed)).map(ActionId::to_bits))
}

fn set_tag(game: &mut Game, target: Value, run: u64, tag: i32, object: Value) {
    let Some(id) = ActionId::from_bits(run) else { return };
    if let Value::Foreign(foreign) = &object {
        hold_for(game, foreign, target_of(&target));
    }
    game.set_action_tag(id, tag);
    if let Some(attachment) = game.action_attachment(id) {
        *attachment = object;
    }
}

fn tagged(game: &mut Game, target: Value, tag: i32) -> Vec<Value> {
    let mut ids = game.actions_of(target_of(&target));
    ids.retain(|&id| game.action_tag(id) == Some(tag));
    ids.into_iter().filter_map(|id| game.action_attachment(id).cloned()).filter(|object| !object.is_nothing()).collect()
}

pub(crate) fn declare(game: &mut Game) {
    const NOBODY: Target = Target::Other(0);
    let class = ClassBuilder::service("actions")
        .constant("easeNames", Ease::names().collect::<Vec<_>>())
        .method("run", run)
        .method("setTag", set_tag)
        .method("tagged", tagged)
        .method("stop", |g: &mut Game, run: u64| ActionId::from_bits(run).into_iter().for_each(|id| g.stop_action(id)))
        .method("setSpeed", |g: &mut Game, run: u64, speed: f64| {
            ActionId::from_bits(run).into_iter().for_each(|id| g.set_action_speed(id, speed));
        })
        .method("elapsed", |g: &mut Game, run: u64| g.action_elapsed(ActionId::from_bits(run)?))
        .method("stopAll", |g: &mut Game, target: Value| g.stop_actions_of(target_of(&target)))
        .method("count", |g: &mut Game, target: Value| g.actions_of(target_of(&target)).len())
        .method("setPaused", |g: &mut Game, target: Value, paused: bool| {
            g.set_actions_paused(target_of(&target), paused)
        })
        .method("isPaused", |g: &mut Game, target: Value| g.are_actions_paused(target_of(&target)))
        .method("targets", |g: &mut Game| g.action_targets().into_iter().map(target_value).collect::<Vec<_>>())
        .method("duration", |game: &mut Game, plan: Data| {
            Planner { game, target: NOBODY }.action(&plan.0, true).ok().map(|action| action.duration())
        })
        .method("ease", |game: &mut Game, curve: Data, t: f64| {
            Planner { game, target: NOBODY }.ease(&curve.0).apply(game, t)
        });
    game.declare(class);
}
