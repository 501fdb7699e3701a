//! Listeners, and sending events to them.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Emitter, Event, EventData, EventName, Phase};
use crate::class::Value;
use crate::node::Flags;
use crate::{ComponentId, Game, NodeId};

/// Names a listener among those of its emitter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ListenerId(pub u64);

/// How a listener listens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Listen {
    /// It is removed when it is first called.
    pub once: bool,
    /// It hears events on their way down to a node below, rather than on their way back up.
    pub capture: bool,
    /// It stands for a run of a script's listeners, which the script's own objects hold.
    pub is_relay: bool,
}

type Callback = Rc<dyn Fn(&mut Game, &mut Event)>;

struct Listener {
    id: ListenerId,
    name: EventName,
    how: Listen,
    callback: Callback,
}

#[derive(Default)]
pub(crate) struct Listeners {
    /// Each list is by ascending id, which lets a walk find its place again after any change.
    lists: FxHashMap<Emitter, Vec<Listener>>,
    owned: FxHashMap<ComponentId, Vec<(Emitter, ListenerId)>>,
    last_id: u64,
    last_serial: u32,
}

fn flag_of(name: &str) -> Flags {
    match name {
        super::POSITION_CHANGED => Flags::HEARS_POSITION,
        super::ROTATION_CHANGED => Flags::HEARS_ROTATION,
        super::SCALE_CHANGED => Flags::HEARS_SCALE,
        super::TOUCH_START | super::TOUCH_MOVE | super::TOUCH_END | super::TOUCH_CANCEL => Flags::HEARS_TOUCH,
        super::MOUSE_DOWN | super::MOUSE_MOVE | super::MOUSE_UP | super::MOUSE_WHEEL => Flags::HEARS_MOUSE,
        super::MOUSE_ENTER | super::MOUSE_LEAVE => Flags::HEARS_MOUSE,
        _ => Flags::empty(),
    }
}

impl Game {
    /// Listens to an event. A listener that is added while the event is being sent waits for the next one.
    pub fn on(
        &mut self,
        emitter: impl Into<Emitter>,
        name: impl Into<EventName>,
        listener: impl Fn(&mut Game, &mut Event) + 'static,
    ) -> ListenerId {
        self.listen(emitter.into(), name.into(), Listen::default(), |_| Rc::new(listener))
    }

    /// Listens to an event for as long as a component lasts.
    pub fn on_behalf_of(
        &mut self,
        owner: ComponentId,
        emitter: impl Into<Emitter>,
        name: impl Into<EventName>,
        listener: impl Fn(&mut Game, &mut Event) + 'static,
    ) -> ListenerId {
        self.listen_on_behalf_of(owner, emitter.into(), name.into(), false, listener)
    }

    /// Like [`on_behalf_of`](Self::on_behalf_of), for a listener that may [capture](Listen::capture).
    pub fn listen_on_behalf_of(
        &mut self,
        owner: ComponentId,
        emitter: Emitter,
        name: EventName,
        capture: bool,
        listener: impl Fn(&mut Game, &mut Event) + 'static,
    ) -> ListenerId {
        let id = self.listen(emitter, name, Listen { capture, ..Listen::default() }, |_| Rc::new(listener));
        self.own_listener(owner, emitter, id);
        id
    }

    fn own_listener(&mut self, owner: ComponentId, emitter: Emitter, id: ListenerId) {
        self.note_work_of(owner.into());
        let Listeners { lists, owned, .. } = &mut self.listeners;
        let owned = owned.entry(owner).or_default();
        if owned.len() == owned.capacity() {
            owned.retain(|(emitter, id)| lists.get(emitter).is_some_and(|list| list.iter().any(|kept| kept.id == *id)));
        }
        owned.push((emitter, id));
    }

    /// Listens with options. `listener` is given the new id. A relay that would follow another is not added, and the
    /// other's id is returned.
    pub fn listen(
        &mut self,
        emitter: Emitter,
        name: EventName,
        how: Listen,
        listener: impl FnOnce(ListenerId) -> Callback,
    ) -> ListenerId {
        self.listeners.last_id += 1;
        let mut id = ListenerId(self.listeners.last_id);
        if let Emitter::Node(node) = emitter {
            let Some(row) = self.nodes.row(node) else { return id };
            if flag_of(&name).intersects(Flags::HEARS_TOUCH | Flags::HEARS_MOUSE) {
                self.nodes.hot[row].flags.remove(Flags::POINTER_DROPPED);
            }
        }
        if let Emitter::Component(component) = emitter {
            if !self.exists(component.into()) {
                return id;
            }
            self.note_work_of(component.into());
        }
        let list = self.listeners.lists.entry(emitter).or_default();
        match list.iter().rfind(|other| other.name == name && other.how.capture == how.capture) {
            Some(last) if how.is_relay && last.how.is_relay => id = last.id,
            _ => list.push(Listener { id, name, how, callback: listener(id) }),
        }
        self.refresh_hearing(emitter);
        id
    }

    /// Removes a listener. If its event is being sent, it is not called any more.
    pub fn off(&mut self, emitter: impl Into<Emitter>, id: ListenerId) {
        let emitter = emitter.into();
        let Some(list) = self.listeners.lists.get_mut(&emitter) else { return };
        if let Ok(place) = list.binary_search_by_key(&id, |listener| listener.id) {
            list.remove(place);
            self.refresh_hearing(emitter);
        }
    }

    /// Whether an emitter has had a listener, which is worth knowing before an event's values are made.
    pub fn is_heard(&self, emitter: Emitter) -> bool {
        self.listeners.lists.contains_key(&emitter)
    }

    /// Whether anything but a script listens to an event.
    pub fn has_engine_listener(&self, emitter: Emitter, name: &str) -> bool {
        let mut list = self.listeners.lists.get(&emitter).into_iter().flatten();
        list.any(|listener| !listener.how.is_relay && listener.name == name)
    }

    fn refresh_hearing(&mut self, emitter: Emitter) {
        let Emitter::Node(node) = emitter else { return };
        let list = self.listeners.lists.get(&emitter).into_iter().flatten();
        let heard = list.fold(Flags::empty(), |heard, listener| {
            let source = if listener.how.is_relay { Flags::empty() } else { Flags::HAS_ENGINE_LISTENERS };
            heard | flag_of(&listener.name) | Flags::HAS_LISTENERS | source
        });
        if heard.is_empty() {
            self.listeners.lists.remove(&emitter);
        }
        let flags = &mut self.nodes.hot[node.index()].flags;
        *flags = flags.difference(Flags::HEARING) | heard;
        self.pointers.set_listening(node, heard.intersects(Flags::HEARS_TOUCH | Flags::HEARS_MOUSE));
    }

    pub(crate) fn forget_listeners_on(&mut self, node: NodeId) {
        self.listeners.lists.remove(&node.into());
        self.pointers.set_listening(node, false);
    }

    pub(crate) fn forget_listeners_on_component(&mut self, component: ComponentId) {
        self.listeners.lists.remove(&component.into());
    }

    /// Removes all the listeners that were added [on behalf of](Self::on_behalf_of) a component.
    pub fn forget_listeners_of(&mut self, owner: ComponentId) {
        for (emitter, id) in self.listeners.owned.remove(&owner).unwrap_or_default() {
            self.off(emitter, id);
        }
    }

    /// Calls one emitter's listeners. The event does not travel.
    pub fn emit(&mut self, emitter: impl Into<Emitter>, name: &str, values: &[Value]) {
        let (emitter, mut event) = (emitter.into(), Event::new(name, EventData::Values(values)));
        if let Emitter::Node(node) = emitter {
            (event.target, event.current) = (Some(node), Some(node));
        }
        self.notify(emitter, false, &mut event);
    }

    #[inline]
    pub(crate) fn emit_on_node(&mut self, node: NodeId, name: &str, values: &[Value]) {
        if self.nodes.has(node.index, Flags::HAS_LISTENERS) {
            self.emit(node, name, values);
        }
    }

    pub(crate) fn notify(&mut self, emitter: Emitter, capture: bool, event: &mut Event) {
        let (mut called, newest) = (ListenerId(0), ListenerId(self.listeners.last_id));
        while let Some(list) = self.listeners.lists.get(&emitter) {
            let waiting = list[list.partition_point(|listener| listener.id <= called)..].iter();
            let mut waiting = waiting.take_while(|listener| listener.id <= newest);
            let Some(next) = waiting.find(|next| next.how.capture == capture && next.name == event.name) else {
                return;
            };
            let callback = next.callback.clone();
            called = next.id;
            if next.how.once {
                self.off(emitter, called);
            }
            callback(self, event);
        }
    }

    /// Sends an event down from the root to a node and, if it `bubbles`, back up. It says whether it was stopped.
    pub fn dispatch(&mut self, target: NodeId, event: &mut Event, bubbles: bool) -> bool {
        self.number_event(event);
        event.target = Some(target);
        for node in self.listening_above(target).into_iter().rev() {
            self.visit(node, Phase::Capturing, true, event);
        }
        let reached_target = !event.is_stopped;
        self.visit(target, Phase::AtTarget, true, event);
        if reached_target && !event.skips_target {
            self.notify(target.into(), false, event);
        }
        if bubbles {
            for node in self.listening_above(target) {
                self.visit(node, Phase::Bubbling, false, event);
            }
        }
        event.is_stopped
    }

    pub(super) fn number_event(&mut self, event: &mut Event) {
        self.listeners.last_serial = self.listeners.last_serial.wrapping_add(1);
        event.serial = self.listeners.last_serial;
    }

    fn visit(&mut self, node: NodeId, phase: Phase, capture: bool, event: &mut Event) {
        if !event.is_stopped {
            (event.current, event.phase) = (Some(node), phase);
            self.notify(node.into(), capture, event);
        }
    }

    fn listening_above(&self, node: NodeId) -> SmallVec<[NodeId; 8]> {
        let Some(node) = self.node(node) else { return SmallVec::new() };
        node.lineage().skip(1).filter(|above| self.nodes.has(above.index, Flags::HAS_LISTENERS)).collect()
    }
}
