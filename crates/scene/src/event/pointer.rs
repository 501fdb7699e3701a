//! From input to events: touches, the mouse and keys, and the hit test.

use std::ops::{Deref, DerefMut};

use rustc_hash::FxHashSet;

use super::{Emitter, Event, EventData, Mouse, Touch};
use crate::math::Vec2;
use crate::node::{Flags, Node};
use crate::platform::{Input, Key, MouseButton, TouchPhase};
use crate::{Game, NodeId};

/// A finger that is down, with the nodes that it began on.
struct Finger {
    touch: Touch,
    nodes: Vec<NodeId>,
}

#[derive(Default)]
pub(crate) struct Pointers {
    listening: FxHashSet<NodeId>,
    fingers: Vec<Finger>,
    hovered: Option<NodeId>,
    mouse_at: Vec2,
    held_button: Option<MouseButton>,
}

impl Pointers {
    pub fn set_listening(&mut self, node: NodeId, listens: bool) {
        if listens {
            self.listening.insert(node);
        } else {
            self.listening.remove(&node);
        }
    }
}

impl<G: Deref<Target = Game>> Node<G> {
    /// Whether a point on the screen, as touches give it, is inside the node's own rectangle as its camera shows it,
    /// and inside every mask that the node is in.
    pub fn is_hit_by(&self, point: Vec2) -> bool {
        let camera = self.game.camera_of(self.id);
        let world = camera.map_or(point, |camera| self.game.world_to_screen(camera).inverse().transform_point2(point));
        let mut lineage = self.lineage().filter_map(|id| self.game.node(id));
        self.rect().contains(self.to_local(world)) && lineage.all(|node| node.admits(world))
    }

    fn admits(&self, world: Vec2) -> bool {
        let game = &*self.game;
        self.components().all(|id| match game.class_of(id).and_then(|class| game.classes[class].behaviour.admits) {
            Some(admits) if game.is_enabled(id) => admits(game, id, self.to_local(world)),
            _ => true,
        })
    }

    fn takes(&self, kind: Flags) -> bool {
        self.has(kind) && self.is_active_in_hierarchy() && !self.has(Flags::POINTER_PAUSED | Flags::POINTER_DROPPED)
    }
}

impl<G: DerefMut<Target = Game>> Node<G> {
    /// Takes the node, and with `below` its whole subtree, out of the hit test or puts it back. Events from its
    /// children still bubble through it. Activating a node puts it back.
    pub fn set_pointer_paused(&mut self, paused: bool, below: bool) -> &mut Self {
        let nodes: Vec<_> = self.subtree().take(if below { usize::MAX } else { 1 }).collect();
        for node in nodes {
            self.game.nodes.hot[node.index()].flags.set(Flags::POINTER_PAUSED, paused);
        }
        self
    }

    /// Whether a touch that begins on the node is kept from those drawn under it, as it is by default.
    pub fn set_swallows_touches(&mut self, swallows: bool) -> &mut Self {
        let row = self.row();
        self.game.nodes.hot[row].flags.set(Flags::PASSES_TOUCHES, !swallows);
        self
    }
}

impl Game {
    /// Delivers something that happened to the game's window. Listeners run before this returns.
    pub fn input(&mut self, input: Input) {
        let is_deaf = !self.config.register_system_event || self.rules.pause_stops_input && self.is_paused();
        if let Input::Touch(TouchPhase::Start, _, at) = input {
            self.platform.text_field.take_if(|field| !field.area.contains(at));
        }
        match input {
            Input::Resize { size, pixel_ratio } => self.resize(size, pixel_ratio),
            Input::Hide => self.set_hidden(true),
            Input::Show => self.set_hidden(false),
            // A finger that lifts unheard must not count as down for ever.
            Input::Touch(TouchPhase::End | TouchPhase::Cancel, id, _) if is_deaf => {
                self.pointers.fingers.retain(|finger| finger.touch.id != id);
            }
            _ if is_deaf => {}
            Input::Touch(phase, id, at) => self.touch(phase, id, self.view().to_design(at)),
            Input::MouseDown(button, at) => {
                self.pointers.held_button = Some(button);
                self.mouse(super::MOUSE_DOWN, at, Some(button), Vec2::ZERO);
            }
            Input::MouseUp(button, at) => {
                self.pointers.held_button = None;
                self.mouse(super::MOUSE_UP, at, Some(button), Vec2::ZERO);
            }
            Input::MouseMove(at) => self.mouse(super::MOUSE_MOVE, at, self.pointers.held_button, Vec2::ZERO),
            Input::MouseWheel { at, scroll } => self.mouse(super::MOUSE_WHEEL, at, Some(MouseButton::Left), scroll),
            Input::KeyDown(key) => self.key(super::KEY_DOWN, key),
            Input::KeyUp(key) => self.key(super::KEY_UP, key),
        }
    }

    fn key(&mut self, name: &str, key: Key) {
        self.notify(Emitter::Keyboard, false, &mut Event::new(name, EventData::Key(key)));
    }

    /// The listening nodes under a point, the one drawn last first. A sort that is still to come counts already.
    fn nodes_under(&self, point: Vec2, kind: Flags) -> Vec<NodeId> {
        let is_hit = |&id: &NodeId| self.node(id).is_some_and(|node| node.takes(kind) && node.is_hit_by(point));
        let mut hit: Vec<(Vec<_>, NodeId)> = Vec::new();
        for node in self.pointers.listening.iter().copied().filter(is_hit) {
            let links = self.nodes.lineage(node.index).map(|index| &self.nodes.links[index as usize]);
            let mut ranks: Vec<_> = links.map(|links| (links.z_index, links.arrival)).collect();
            ranks.reverse();
            hit.insert(hit.partition_point(|(other, _)| *other > ranks), (ranks, node));
        }
        hit.iter().map(|&(_, node)| node).collect()
    }

    fn touch(&mut self, phase: TouchPhase, id: u32, location: Vec2) {
        let place = self.pointers.fingers.iter().position(|finger| finger.touch.id == id);
        if phase == TouchPhase::Start {
            if place.is_none() {
                self.begin_touch(Touch { id, phase, location, previous: location, start: location });
            }
            return;
        }
        let Some(place) = place else { return };
        let finger = &mut self.pointers.fingers[place];
        finger.touch = Touch { phase, location, previous: finger.touch.location, ..finger.touch };
        let (touch, nodes) = (finger.touch, finger.nodes.clone());
        if phase != TouchPhase::Move {
            self.pointers.fingers.remove(place);
        }
        for id in nodes {
            let Some(node) = self.node(id).filter(|node| node.takes(Flags::HEARS_TOUCH)) else { continue };
            let name = match phase {
                TouchPhase::Move => super::TOUCH_MOVE,
                TouchPhase::End if node.is_hit_by(location) => super::TOUCH_END,
                _ => super::TOUCH_CANCEL,
            };
            self.dispatch(id, &mut Event::new(name, EventData::Touch(touch)), true);
        }
    }

    fn begin_touch(&mut self, touch: Touch) {
        let is_held = |node: &NodeId| self.node(*node).is_some_and(|node| node.is_active_in_hierarchy());
        if !self.config.multi_touch && self.pointers.fingers.iter().flat_map(|finger| &finger.nodes).any(is_held) {
            return;
        }
        let mut nodes = self.nodes_under(touch.location, Flags::HEARS_TOUCH);
        let passing = nodes.iter().take_while(|node| self.nodes.has(node.index, Flags::PASSES_TOUCHES)).count();
        nodes.truncate(passing + 1);
        self.pointers.fingers.push(Finger { touch, nodes: nodes.clone() });
        for node in nodes {
            self.dispatch(node, &mut Event::new(super::TOUCH_START, EventData::Touch(touch)), true);
        }
    }

    fn mouse(&mut self, name: &str, at: Vec2, button: Option<MouseButton>, scroll: Vec2) {
        let location = self.view().to_design(at);
        let previous = std::mem::replace(&mut self.pointers.mouse_at, location);
        let data = EventData::Mouse(Mouse { location, previous, button, scroll });
        let mut nodes = self.nodes_under(location, Flags::HEARS_MOUSE);
        if name != super::MOUSE_DOWN {
            nodes.truncate(1);
        }
        let top = nodes.first().copied();
        if name == super::MOUSE_MOVE && self.pointers.hovered != top {
            let left = std::mem::replace(&mut self.pointers.hovered, top);
            for (node, name) in [(left, super::MOUSE_LEAVE), (top, super::MOUSE_ENTER)] {
                if let Some(node) =
                    node.filter(|&node| self.node(node).is_some_and(|node| node.takes(Flags::HEARS_MOUSE)))
                {
                    self.dispatch(node, &mut Event::new(name, data), true);
                }
            }
        }
        for node in nodes {
            if self.dispatch(node, &mut Event::new(name, data), true) {
                break;
            }
        }
    }
}
