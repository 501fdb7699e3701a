//! Moves the running states on once a frame, and then tells of all that has happened to any.

use nucifera_scene::class::{IntoValue, Value};
use nucifera_scene::{ComponentId, Game, Stage};

use super::clip::Cue;
use super::state::{self, State};

pub(super) enum Notice {
    Event(State, &'static str),
    Cue(ComponentId, Cue),
}

#[derive(Default)]
struct Player {
    /// In the order in which they started. It may hold some that have stopped since the last frame.
    running: Vec<State>,
    notices: Vec<Notice>,
    /// Takes the place of `notices` while those are delivered.
    spare: Vec<Notice>,
}

pub(super) fn post(game: &mut Game, notice: Notice) {
    game.service::<Player>().notices.push(notice);
}

/// Has an event of a state told in the next pass. A state that has begun to run is in that pass too.
pub(super) fn announce(game: &mut Game, state: &State, name: &'static str) {
    if state.get().is_running() && !std::mem::replace(&mut state.get_mut().is_listed, true) {
        game.service::<Player>().running.push(state.clone());
    }
    post(game, Notice::Event(state.clone(), name));
}

fn deliver(game: &mut Game, notice: Notice) -> Option<()> {
    match notice {
        Notice::Event(state, name) => {
            let (owner, is_heard) = (state.get().owner(), state.get().is_heard);
            if is_heard || owner.is_some_and(|owner| game.is_heard(owner.into())) {
                let values = [name.into_value(), name.into_value(), state.into_value()];
                if is_heard {
                    game.call_method(&values[2], "emit", &values);
                }
                game.emit(owner?, name, &values[1..]);
            }
        }
        Notice::Cue(owner, cue) => {
            for component in game.node(game.node_of(owner)?)?.components().collect::<Vec<_>>() {
                game.call_method(&Value::Component(component), &cue.method, &cue.arguments);
            }
        }
    }
    Some(())
}

fn run(game: &mut Game) {
    let dt = game.scheduler().step();
    let mut running = std::mem::take(&mut game.service::<Player>().running);
    running.retain(|state| {
        let runs = state.get().is_running() && state.get().owner().is_some_and(|owner| game.is_component_valid(owner));
        state.get_mut().is_listed = runs;
        if runs {
            state::advance(game, state, dt);
        }
        runs
    });
    let player = game.service::<Player>();
    running.append(&mut player.running);
    player.running = running;
    let mut notices = std::mem::replace(&mut player.notices, std::mem::take(&mut player.spare));
    notices.drain(..).for_each(|notice| _ = deliver(game, notice));
    game.service::<Player>().spare = notices;
}

pub(super) fn install(game: &mut Game) {
    game.add_system(Stage::AfterActions, run);
}
