//! The event manager, for scripts. A listener hangs from its node's object, and the engine knows it by a number.

use std::rc::Rc;

use nucifera_scene::class::{ClassBuilder, IntoValue, Kind, Value};
use nucifera_scene::event::{Event, EventData, ListenerId, Priority, Watched, Watcher};
use nucifera_scene::{Game, NodeId};

use crate::{Bridge, Entry};

/// A kind comes as one of `cc.EventListener`'s numbers, and a custom event as its name.
fn watched(kind: &Value) -> Watched {
    match (kind, kind.to_number() as u8) {
        (Value::Text(name), _) => Watched::Custom(name.clone()),
        (_, 1) => Watched::EachTouch,
        (_, 2) => Watched::AllTouches,
        (_, 3) => Watched::Keys,
        _ => Watched::Mouse,
    }
}

fn call(game: &mut Game, id: ListenerId, event: &mut Event) -> bool {
    let data = match event.data {
        EventData::Values(values) => values.first().cloned().unwrap_or_default(),
        EventData::Key(key) => key.0.into_value(),
        _ => crate::events::pass(game, event.current.into_value(), None, event),
    };
    let arguments = [event.current.into_value(), id.0.into_value(), event.name.into_value(), data];
    let answer = Bridge::of(game).engine.call(game, Entry::Named("callWatcher"), &arguments, Kind::Number);
    if answer.to_number() as u8 & 2 != 0 {
        event.stop_propagation();
    }
    answer.to_number() as u8 & 1 != 0
}

pub(crate) fn declare(game: &mut Game) {
    if !nucifera_scene::HAS_OLDER_DIALECTS {
        return;
    }
    let class = ClassBuilder::service("watchers")
        .method("add", |game: &mut Game, kind: Value, node: Option<NodeId>| {
            let priority = node.map_or(Priority::Fixed(1), Priority::Node);
            game.watch(Watcher { watched: watched(&kind), priority, swallows: false, is_enabled: true }, call).0
        })
        .method("set", |game: &mut Game, id: u64, is_enabled: bool, swallows: bool, fixed: i32| {
            let Some(watcher) = game.watcher_mut(ListenerId(id)) else { return };
            (watcher.is_enabled, watcher.swallows) = (is_enabled, swallows);
            if let Priority::Fixed(number) = &mut watcher.priority {
                *number = fixed;
            }
        })
        .method("list", |game: &mut Game, kind: Value| {
            let wanted = game.watchers().filter(|(_, watcher)| kind.is_nothing() || watcher.watched == watched(&kind));
            let node_of =
                |watcher: &Watcher| if let Priority::Node(node) = watcher.priority { Some(node) } else { None };
            wanted.map(|(id, watcher)| vec![node_of(watcher).into_value(), id.0.into_value()]).collect::<Vec<_>>()
        })
        .method("remove", |game: &mut Game, id: u64| game.unwatch(|other, _| other.0 == id))
        .method("setEnabled", Game::set_events_enabled)
        .method("tell", |game: &mut Game, name: Rc<str>, event: Value| {
            game.tell_watchers(&Watched::Custom(name.clone()), &mut Event::new(&name, EventData::Values(&[event])));
        });
    game.declare(class);
}
