//! From input to events: touches, the mouse and keys, and the hit test.

use std::ops::{Deref, DerefMut};

use rustc_hash::FxHashSet;

use super::manager::{Taker, Turns};
use super::{Emitter, Event, EventData, Mouse, Priority, Touch, Watched};
use crate::math::Vec2;
use crate::node::{Flags, Node};
use crate::platform::{Input, Key, MouseButton, TouchPhase};
use crate::{Game, NodeId};

/// A finger that is down, with the nodes that it began on and the listeners that have claimed it.
struct Finger {
    touch: Touch,
    takers: Vec<Taker>,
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
        let most = if self.game.rules.only_nearest_mask_hits { 1 } else { usize::MAX };
        let mut masks = self.lineage().filter_map(|id| self.game.node(id)?.admits(world)).take(most);
        self.rect().contains(self.to_local(world)) && self.is_in_sight() && masks.all(|admits| admits)
    }

    /// Whether a point is inside the node's mask, if it has one.
    fn admits(&self, world: Vec2) -> Option<bool> {
        let game = &*self.game;
        let answer = |id| Some(game.classes[game.class_of(id)?].behaviour.admits?(game, id, self.to_local(world)));
        self.components().filter(|&id| game.is_enabled(id)).filter_map(answer).reduce(|one, other| one && other)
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
        let is_deaf = !self.config.register_system_event
            || self.watchers.is_off
            || self.rules.pause_stops_input && self.is_paused();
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
        self.tell_watchers(&Watched::Keys, &mut Event::new(name, EventData::Key(key)));
        self.notify(Emitter::Keyboard, false, &mut Event::new(name, EventData::Key(key)));
    }

    /// The listening nodes under a point, the one drawn last first.
    fn nodes_under(&self, point: Vec2, kind: Flags) -> Turns {
        let is_hit = |&id: &NodeId| self.node(id).is_some_and(|node| node.takes(kind) && node.is_hit_by(point));
        let mut turns = Turns::default();
        for node in self.pointers.listening.iter().copied().filter(is_hit) {
            turns.add(self, Priority::Node(node), Taker::Node(node));
        }
        turns
    }

    fn touch(&mut self, phase: TouchPhase, id: u32, location: Vec2) {
        let place = self.pointers.fingers.iter().position(|finger| finger.touch.id == id);
        let (touch, takers) = match (phase, place) {
            (TouchPhase::Start, None) if self.config.multi_touch || !self.is_touched() => {
                let touch = Touch { id, phase, location, previous: location, start: location };
                self.pointers.fingers.push(Finger { touch, takers: Vec::new() });
                let nodes = self.nodes_under(location, Flags::HEARS_TOUCH);
                (touch, self.turns_of(&Watched::EachTouch, nodes).takers().collect())
            }
            (TouchPhase::Start, _) | (_, None) => return,
            (_, Some(place)) => {
                let finger = &mut self.pointers.fingers[place];
                finger.touch = Touch { phase, location, previous: finger.touch.location, ..finger.touch };
                let state = (finger.touch, finger.takers.clone());
                if phase != TouchPhase::Move {
                    self.pointers.fingers.remove(place);
                }
                state
            }
        };
        let names = [super::TOUCH_START, super::TOUCH_MOVE, super::TOUCH_END, super::TOUCH_CANCEL];
        let mut event = Event::new(names[phase as usize], EventData::Touch(touch));
        self.number_event(&mut event);
        if !takers.into_iter().any(|taker| self.offer_touch(taker, touch, &mut event)) {
            self.tell_watchers(&Watched::AllTouches, &mut event);
        }
    }

    /// Whether a finger is down on a node that is still active.
    fn is_touched(&self) -> bool {
        self.pointers.fingers.iter().flat_map(|finger| &finger.takers).any(|taker| match *taker {
            Taker::Node(node) => self.node(node).is_some_and(|node| node.is_active_in_hierarchy()),
            Taker::Watcher(_) => false,
        })
    }

    /// Gives one taker its turn with a touch, and says whether the touch goes no further.
    fn offer_touch(&mut self, taker: Taker, touch: Touch, event: &mut Event) -> bool {
        let begins = touch.phase == TouchPhase::Start;
        let claim = |game: &mut Game| {
            if let Some(finger) = game.pointers.fingers.iter_mut().find(|f| begins && f.touch.id == touch.id) {
                finger.takers.push(taker);
            }
        };
        match taker {
            Taker::Watcher(id) => {
                // A listener that removes itself still swallows the touch that it was given.
                let swallows = self.watchers.swallows(id);
                let has_it = self.call_watcher(id, event).is_some_and(|claims| claims || !begins);
                if has_it {
                    claim(self);
                }
                event.is_stopped() || has_it && (swallows || self.watchers.swallows(id))
            }
            Taker::Node(id) => {
                let Some(node) = self.node(id).filter(|node| node.takes(Flags::HEARS_TOUCH)) else { return false };
                let has_left = touch.phase == TouchPhase::End && !node.is_hit_by(touch.location);
                let swallows = !node.has(Flags::PASSES_TOUCHES);
                claim(self);
                self.dispatch(
                    id,
                    &mut Event::new(if has_left { super::TOUCH_CANCEL } else { event.name }, event.data),
                    true,
                );
                swallows
            }
        }
    }

    fn mouse(&mut self, name: &str, at: Vec2, button: Option<MouseButton>, scroll: Vec2) {
        let location = self.view().to_design(at);
        let previous = std::mem::replace(&mut self.pointers.mouse_at, location);
        let data = EventData::Mouse(Mouse { location, previous, button, scroll });
        let under = self.nodes_under(location, Flags::HEARS_MOUSE).takers();
        let mut nodes: Vec<_> =
            under.filter_map(|taker| if let Taker::Node(node) = taker { Some(node) } else { None }).collect();
        self.tell_watchers(&Watched::Mouse, &mut Event::new(name, data));
        if name != super::MOUSE_DOWN || self.rules.mouse_down_stops_at_top {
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
