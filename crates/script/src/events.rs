//! Events between the engine and scripts. A script's listeners hang from its own objects; the engine has only a
//! relay for each run of them.

use std::rc::Rc;

use nucifera_scene::class::{ClassBuilder, IntoValue, Kind, Value};
use nucifera_scene::event::{Emitter, Event, EventData, Listen, ListenerId};
use nucifera_scene::{Game, NodeId};

use crate::{Bridge, Entry};

/// The prelude names an emitter by its node or component, or by its place here.
const SERVICES: [Emitter; 4] = [Emitter::Game, Emitter::Director, Emitter::View, Emitter::Keyboard];

fn emitter_of(value: &Value) -> Emitter {
    match *value {
        Value::Node(node) => Emitter::Node(node),
        Value::Component(component) => Emitter::Component(component),
        _ => SERVICES[value.to_number() as usize % SERVICES.len()],
    }
}

/// Gives an event to a run of listeners, or with none only gets its object.
pub(crate) fn pass(game: &mut Game, emitter: Value, run: Option<ListenerId>, event: &Event) -> Value {
    let (entry, data) = match event.data {
        EventData::Values(values) => ("relayValues", values.into()),
        EventData::Key(key) => ("relayKey", [key.0.into_value()].into()),
        EventData::Touch(touch) => {
            let [[x, y], [last_x, last_y], [start_x, start_y]] =
                [touch.location, touch.previous, touch.start].map(Into::into);
            let numbers = [touch.id.into(), (touch.phase as u8).into(), x, y, last_x, last_y, start_x, start_y];
            ("relayTouch", numbers.map(Value::Number).into())
        }
        EventData::Mouse(mouse) => {
            let [[x, y], [last_x, last_y], [scroll_x, scroll_y]] =
                [mouse.location, mouse.previous, mouse.scroll].map(Into::into);
            let button = mouse.button.map_or(-1.0, |button| (button as u8).into());
            ("relayMouse", [button, x, y, last_x, last_y, scroll_x, scroll_y].map(Value::Number).into())
        }
    };
    let (phase, serial, target) =
        ((event.phase as u32).into_value(), event.serial.into_value(), event.target.into_value());
    let arguments =
        [emitter, event.name.into_value(), run.map(|run| run.0).into_value(), Value::List(data), phase, serial, target];
    Bridge::of(game).engine.call(game, Entry::Named(entry), &arguments, run.map_or(Kind::Any, |_| Kind::Number))
}

fn relay(game: &mut Game, emitter: &Value, run: ListenerId, event: &mut Event) {
    let stops = pass(game, emitter.clone(), Some(run), event).to_number() as u8;
    if stops & 1 != 0 {
        event.stop_propagation();
    }
    if stops & 2 != 0 {
        event.skip_target();
    }
}

pub(crate) fn declare(game: &mut Game) {
    let class = ClassBuilder::service("events")
        .method("relay", |game: &mut Game, emitter: Value, name: String, capture: bool| {
            let how = Listen { capture, is_relay: true, once: false };
            let listener = game.listen(emitter_of(&emitter), name.into(), how, |run| {
                Rc::new(move |game, event| relay(game, &emitter, run, event))
            });
            listener.0
        })
        .method("endRelay", |game: &mut Game, emitter: Value, run: u64| game.off(emitter_of(&emitter), ListenerId(run)))
        .method("isHeardByEngine", |game: &mut Game, emitter: Value, name: Rc<str>| {
            game.has_engine_listener(emitter_of(&emitter), &name)
        })
        .method("emit", |game: &mut Game, emitter: Value, name: Rc<str>, values: Vec<Value>| {
            game.emit(emitter_of(&emitter), &name, &values);
        })
        .method("dispatch", |game: &mut Game, node: NodeId, name: Rc<str>, event: Value, bubbles: bool| {
            game.dispatch(node, &mut Event::new(&name, EventData::Values(&[event])), bubbles);
        });
    game.declare(class);
}
