//! Events: their names and contents, listeners, and the way from input to nodes.

mod listeners;
mod manager;
mod pointer;

use std::borrow::Cow;

pub(crate) use listeners::Listeners;
pub use listeners::{Listen, ListenerId};
pub(crate) use manager::Watchers;
pub use manager::{Priority, Watched, Watcher};
pub(crate) use pointer::Pointers;

use crate::class::Value;
use crate::math::Vec2;
use crate::platform::{Key, MouseButton, TouchPhase};
use crate::{ComponentId, NodeId};

/// The name of an event: one of this module's constants, or a game's own.
pub type EventName = Cow<'static, str>;

macro_rules! names {
    ($list:ident $about:literal: $($(#[$doc:meta])* $constant:ident = $name:literal;)*) => {
        $($(#[$doc])* pub const $constant: &str = $name;)*

        #[doc = $about]
        pub const $list: &[(&str, &str)] = &[$((stringify!($constant), $name)),*];
    };
}

names! { NODE_EVENT_TYPES "The events of a node, each with the name of its constant.":
    /// A touch began on the node.
    TOUCH_START = "touchstart";
    /// A touch that began on the node moved.
    TOUCH_MOVE = "touchmove";
    /// A touch that began on the node ended on it.
    TOUCH_END = "touchend";
    /// A touch that began on the node ended elsewhere, or was taken away.
    TOUCH_CANCEL = "touchcancel";
    /// A mouse button went down over the node. Every listening node under the pointer gets it.
    MOUSE_DOWN = "mousedown";
    /// The pointer moved over the node.
    MOUSE_MOVE = "mousemove";
    /// The pointer came over the node.
    MOUSE_ENTER = "mouseenter";
    /// The pointer left the node.
    MOUSE_LEAVE = "mouseleave";
    /// A mouse button came up over the node.
    MOUSE_UP = "mouseup";
    /// The wheel turned over the node.
    MOUSE_WHEEL = "mousewheel";
    /// The node moved.
    POSITION_CHANGED = "position-changed";
    /// The node's angle was set.
    ROTATION_CHANGED = "rotation-changed";
    /// The node's scale changed.
    SCALE_CHANGED = "scale-changed";
    /// The node's size changed.
    SIZE_CHANGED = "size-changed";
    /// The node's anchor changed.
    ANCHOR_CHANGED = "anchor-changed";
    /// The node's colour changed.
    COLOR_CHANGED = "color-changed";
    /// The node has a new child, which is the event's value.
    CHILD_ADDED = "child-added";
    /// The node lost a child, which is the event's value.
    CHILD_REMOVED = "child-removed";
    /// The node's children were sorted.
    CHILD_REORDER = "child-reorder";
    /// The node's group was set.
    GROUP_CHANGED = "group-changed";
    /// One of the node's children was given another index or z index.
    SIBLING_ORDER_CHANGED = "sibling-order-changed";
    /// The node was switched on or off. Those below it are not told.
    ACTIVE_IN_HIERARCHY_CHANGED = "active-in-hierarchy-changed";
}

names! { GAME_EVENT_TYPES "The events of [`Emitter::Game`], each with the name of its constant.":
    /// The game went out of sight.
    HIDE = "game_on_hide";
    /// The game came back into sight.
    SHOW = "game_on_show";
    /// The game is about to start over.
    RESTART = "game_on_restart";
    /// The renderer is ready.
    RENDERER_INITED = "renderer_inited";
    /// The engine is ready.
    ENGINE_INITED = "engine_inited";
    /// The game is ready to start.
    GAME_INITED = "game_inited";
}

names! { DIRECTOR_EVENT_TYPES "The events of [`Emitter::Director`], each with the name of its constant.":
    /// A scene was asked for by name, which is the event's value.
    BEFORE_SCENE_LOADING = "director_before_scene_loading";
    /// The old scene is gone, and the event's value is about to run.
    BEFORE_SCENE_LAUNCH = "director_before_scene_launch";
    /// The event's value is now the running scene.
    AFTER_SCENE_LAUNCH = "director_after_scene_launch";
    /// A transition is over, and the event's value is the only scene that runs.
    AFTER_TRANSITION = "director_after_transition";
    /// A frame's logic is about to run.
    BEFORE_UPDATE = "director_before_update";
    /// A frame's logic has run. What was destroyed has not been freed yet.
    AFTER_UPDATE = "director_after_update";
    /// The draw list is about to be brought up to date. Creator 2 calls this the event before drawing.
    BEFORE_VISIT = "director_before_draw";
    /// The draw list is up to date, and about to be drawn.
    AFTER_VISIT = "director_after_visit";
    /// The frame has been drawn.
    AFTER_DRAW = "director_after_draw";
}

/// On [`Emitter::Keyboard`]: a key went down, or is repeating.
pub const KEY_DOWN: &str = "keydown";
/// On [`Emitter::Keyboard`]: a key came up.
pub const KEY_UP: &str = "keyup";
/// On [`Emitter::View`]: the frame has a new size.
pub const CANVAS_RESIZE: &str = "canvas-resize";
/// On [`Emitter::View`]: every listener of [`CANVAS_RESIZE`] has been told.
pub const AFTER_RESIZE: &str = "after-resize";
/// On [`Emitter::View`]: the design size or its policy was applied.
pub const DESIGN_RESOLUTION_CHANGED: &str = "design-resolution-changed";

/// What can be listened to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Emitter {
    /// A node.
    Node(NodeId),
    /// A component that has events of its own, as an animation does.
    Component(ComponentId),
    /// The game.
    Game,
    /// The director.
    Director,
    /// The view.
    View,
    /// The keyboard.
    Keyboard,
}

impl From<NodeId> for Emitter {
    fn from(node: NodeId) -> Self {
        Self::Node(node)
    }
}

impl From<ComponentId> for Emitter {
    fn from(component: ComponentId) -> Self {
        Self::Component(component)
    }
}

/// A finger. Its points are on the screen, in design units from the bottom left, whatever the cameras do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// The id that it keeps while it is down.
    pub id: u32,
    /// What it has just done.
    pub phase: TouchPhase,
    /// Where it is.
    pub location: Vec2,
    /// Where it was at the event before.
    pub previous: Vec2,
    /// Where it came down.
    pub start: Vec2,
}

/// The mouse. Its points are like those of a [`Touch`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mouse {
    /// Where it is.
    pub location: Vec2,
    /// Where it was at the event before.
    pub previous: Vec2,
    /// The button that changed, or during a move the one that is held.
    pub button: Option<MouseButton>,
    /// How far the wheel turned.
    pub scroll: Vec2,
}

/// What an event carries.
#[derive(Clone, Copy, Debug)]
pub enum EventData<'a> {
    /// The values that it was emitted with.
    Values(&'a [Value]),
    /// A touch.
    Touch(Touch),
    /// The mouse.
    Mouse(Mouse),
    /// A key.
    Key(Key),
}

/// Where an event is on its way through the tree. The numbers are those that scripts see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It was emitted, and does not travel.
    None = 0,
    /// It is on its way down from the root.
    Capturing = 1,
    /// It is at its target.
    AtTarget = 2,
    /// It is on its way back up.
    Bubbling = 3,
}

/// An event, as a listener is given it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Event<'a> {
    /// Its name.
    pub name: &'a str,
    /// What it carries.
    pub data: EventData<'a>,
    /// The node that it was sent to.
    pub target: Option<NodeId>,
    /// The node whose listener is being called.
    pub current: Option<NodeId>,
    /// Where it is on its way.
    pub phase: Phase,
    /// Tells one journey through the tree from another.
    pub serial: u32,
    is_stopped: bool,
    skips_target: bool,
}

impl<'a> Event<'a> {
    /// An event that has not been sent.
    pub fn new(name: &'a str, data: EventData<'a>) -> Self {
        let (target, current, serial, is_stopped, skips_target) = Default::default();
        Self { name, data, target, current, phase: Phase::None, serial, is_stopped, skips_target }
    }

    /// Lets the event go no further than this node, whose other listeners still get it.
    pub fn stop_propagation(&mut self) {
        self.is_stopped = true;
    }

    /// Whether it goes no further than this node.
    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// Keeps a captured event from its target's ordinary listeners, and from no others. That is all that Cocos's
    /// `stopPropagationImmediate` does.
    pub fn skip_target(&mut self) {
        self.skips_target = true;
    }

    /// The touch, in a touch event.
    pub fn touch(&self) -> Option<Touch> {
        if let EventData::Touch(touch) = self.data { Some(touch) } else { None }
    }

    /// The mouse, in a mouse event.
    pub fn mouse(&self) -> Option<Mouse> {
        if let EventData::Mouse(mouse) = self.data { Some(mouse) } else { None }
    }

    /// The key, in a keyboard event.
    pub fn key(&self) -> Option<Key> {
        if let EventData::Key(key) = self.data { Some(key) } else { None }
    }

    /// The values that it was emitted with.
    pub fn values(&self) -> &'a [Value] {
        if let EventData::Values(values) = self.data { values } else { &[] }
    }
}
