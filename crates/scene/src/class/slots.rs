//! Slots: the few methods that the engine calls on itself and that a script may replace, by subclassing or by patching
//! a prototype. Until one does, no script is entered for them.

use std::rc::Rc;

use super::{ClassBuilder, ClassId, IntoValue, Value};
use crate::event::{self, Event, EventData, Phase, Touch};
use crate::math::Vec2;
use crate::platform::TouchPhase;
use crate::{ComponentId, Game, NodeId};

/// A component's handler of touches, by the name that scripts may replace it under.
#[derive(Clone, Copy)]
pub struct TouchSlot(pub &'static str, pub fn(&mut Game, ComponentId, &mut Event));

impl TouchSlot {
    /// Has a component handle the start, the moves, the end and the cancelling of a node's touches, in that order.
    pub fn listen(game: &mut Game, id: ComponentId, node: NodeId, slots: [Self; 4], capture: bool) {
        let names = [event::TOUCH_START, event::TOUCH_MOVE, event::TOUCH_END, event::TOUCH_CANCEL];
        for (name, slot) in names.into_iter().zip(slots) {
            game.listen_on_behalf_of(id, node.into(), name.into(), capture, move |game, event| {
                slot.call(game, id, event)
            });
        }
    }

    /// Handles an event: by a script's method if one has replaced this, and otherwise as the engine does.
    fn call(self, game: &mut Game, id: ComponentId, event: &mut Event) {
        let is_replaced = game.class_of(id).is_some_and(|class| game.is_overridden(class, self.0));
        let Some(scripts) = game.scripts.clone().filter(|_| is_replaced) else { return (self.1)(game, id, event) };
        let object = game.event_value(event);
        scripts.call_method(game, &Value::Component(id), self.0, std::slice::from_ref(&object));
        if scripts.get_property(game, &object, "_propagationStopped").is_truthy() {
            event.stop_propagation();
        }
    }
}

/// A script's touch event, from its numbers: those of the touch, and then its phase and serial.
fn touch_event<'a>(name: &'a str, numbers: &[f64], target: Option<NodeId>) -> Option<Event<'a>> {
    let &[id, touch_phase, x, y, last_x, last_y, start_x, start_y, phase, serial] = numbers else { return None };
    let touch = Touch {
        id: id as u32,
        phase: *[TouchPhase::Start, TouchPhase::Move, TouchPhase::End, TouchPhase::Cancel].get(touch_phase as usize)?,
        location: Vec2::new(x, y),
        previous: Vec2::new(last_x, last_y),
        start: Vec2::new(start_x, start_y),
    };
    let mut event = Event::new(name, EventData::Touch(touch));
    event.phase = *[Phase::None, Phase::Capturing, Phase::AtTarget, Phase::Bubbling].get(phase as usize)?;
    (event.target, event.serial) = (target, serial as u32);
    Some(event)
}

impl<T: 'static> ClassBuilder<T> {
    /// Declares handlers of touches as slots. Scripts call them with an event, as `_super` does.
    pub fn touch_slots(self, slots: &[TouchSlot]) -> Self {
        slots.iter().fold(self, |class, &TouchSlot(name, handle)| {
            let body =
                move |game: &mut Game, id: ComponentId, kind: Rc<str>, numbers: Vec<f64>, target: Option<NodeId>| {
                    touch_event(&kind, &numbers, target).is_some_and(|mut event| {
                        event.current = game.node_of(id);
                        handle(game, id, &mut event);
                        event.is_stopped()
                    })
                };
            class.method(name, body).slot(true)
        })
    }
}

impl Game {
    /// Notes that a script has replaced a slot or a callback of a class, for some or all of its instances.
    pub fn note_override(&mut self, class: ClassId, name: Rc<str>) {
        if !self.is_overridden(class, &name) {
            self.classes.overrides.push((class, name));
        }
    }

    pub(crate) fn is_overridden(&self, class: ClassId, name: &str) -> bool {
        self.classes.overrides.iter().any(|(base, known)| **known == *name && self.classes.is_a(class, *base))
    }

    /// Gives scripts an object for each component of a class that they have patched, as only that can tell which of
    /// its callbacks are theirs.
    pub(crate) fn show_patched(&mut self, components: &[ComponentId]) {
        let Some(scripts) = self.scripts.as_ref().filter(|_| !self.classes.overrides.is_empty()).cloned() else {
            return;
        };
        for &id in components {
            let Some(class) = self.class_of(id).filter(|_| !self.is_shown_to_scripts(id)) else { continue };
            if self.classes.overrides.iter().any(|&(base, _)| self.classes.is_a(class, base)) {
                scripts.create_component(self, id);
            }
        }
    }

    /// Calls a service's slot, if a script has replaced it.
    pub(crate) fn call_service_slot(&mut self, service: &str, name: &str, arguments: impl FnOnce(&Self) -> Value) {
        if !self.classes.overrides.is_empty()
            && self.classes.find(service).is_some_and(|class| self.is_overridden(class, name))
            && let Some(scripts) = self.scripts.clone()
        {
            let argument = arguments(self);
            scripts.call_service(self, service, name, &[argument]);
        }
    }

    /// A pointer's event as a method is given it: the object that scripts' listeners get, or in a game with no scripts
    /// a map of its `type` and `target`.
    pub fn event_value(&mut self, event: &Event) -> Value {
        match self.scripts.clone() {
            Some(scripts) => scripts.event_object(self, event),
            None => Value::map([("type", event.name.into_value()), ("target", event.target.into_value())]),
        }
    }
}
