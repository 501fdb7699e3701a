//! Buttons: their settings, and how they take touches and the mouse.

use nucifera_scene::asset::Asset;
use nucifera_scene::class::{ClassBuilder, TouchSlot};
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::event::{self, Event};
use nucifera_scene::math::Color;
use nucifera_scene::{ComponentId, Game, NodeId, script_enum};

use super::handler::{self, Handlers};
use super::transition::{self, Look};
use super::{Toggle, node_of};
use crate::SpriteFrame;
use crate::fresh::Fresh;

/// How a button shows its state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Transition {
    /// It does not.
    #[default]
    None,
    /// Its target fades to a colour, whose alpha is its opacity.
    Color,
    /// Its target's sprite shows a frame.
    Sprite,
    /// Its target zooms while it is pressed.
    Scale,
}

script_enum!(Transition { None: NONE = 0, Color: COLOR = 1, Sprite: SPRITE = 2, Scale: SCALE = 3 });

/// A value for each state of a button.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PerState<T> {
    /// At rest.
    pub normal: T,
    /// Under the mouse.
    pub hover: T,
    /// Held down.
    pub pressed: T,
    /// Not interactable.
    pub disabled: T,
}

/// Emits [`Button::CLICK`] on its node when a touch begins and ends there.
#[derive(Clone, Debug)]
pub struct Button {
    /// Whether it takes touches.
    pub interactable: bool,
    /// How it shows its state.
    pub transition: Transition,
    /// The node that shows it, if not its own.
    pub target: Option<NodeId>,
    /// The colours of a colour transition.
    pub colors: PerState<Color>,
    /// The frames of a sprite transition. A state with none keeps the frame that it finds.
    pub frames: PerState<Option<Asset<SpriteFrame>>>,
    /// What a press multiplies the scale by.
    pub zoom: f64,
    /// The seconds that a fade or a zoom takes.
    pub duration: f64,
    /// Whether its target's sprite is grey while it is not interactable.
    pub greys_out: bool,
    /// Called with the touch's event, before the click is emitted.
    pub click_events: Handlers,
    pub(super) press: Fresh<Press>,
    pub(super) look: Fresh<Look>,
}

#[derive(Debug, Default)]
pub(super) struct Press {
    pub is_held: bool,
    /// The finger that holds it has slid off.
    pub is_outside: bool,
    pub is_hovered: bool,
}

impl Default for Button {
    fn default() -> Self {
        let [pressed, disabled] = [211, 124].map(|grey| Color::rgb(grey, grey, grey));
        Self {
            interactable: true,
            transition: Transition::None,
            target: None,
            colors: PerState { pressed, disabled, ..PerState::default() },
            frames: PerState::default(),
            zoom: 1.2,
            duration: 0.1,
            greys_out: false,
            click_events: Vec::new(),
            press: Fresh::default(),
            look: Fresh::default(),
        }
    }
}

impl Button {
    /// The event of a click. Its value is the button.
    pub const CLICK: &'static str = "click";

    /// A button that zooms while it is pressed.
    pub fn zooming(zoom: f64) -> Self {
        Self { transition: Transition::Scale, zoom, ..Self::default() }
    }

    /// A button that fades between colours.
    pub fn tinted(colors: PerState<Color>) -> Self {
        Self { transition: Transition::Color, colors, ..Self::default() }
    }

    pub(super) fn is_pressed(&self) -> bool {
        self.press.is_held && !self.press.is_outside
    }

    pub(super) fn current<'a, T>(&self, values: &'a PerState<T>) -> &'a T {
        match (self.interactable, self.is_pressed(), self.press.is_hovered && !self.press.is_held) {
            (false, ..) => &values.disabled,
            (_, true, _) => &values.pressed,
            (.., true) => &values.hover,
            _ => &values.normal,
        }
    }
}

/// The button, if it takes input now.
fn live(game: &mut Game, id: ComponentId) -> Option<&mut Button> {
    let is_enabled = game.is_enabled_in_hierarchy(id);
    game.component_mut::<Button>(id).filter(|button| button.interactable && is_enabled)
}

fn set_held(game: &mut Game, id: ComponentId, is_held: bool) -> Option<()> {
    let button = game.component_mut::<Button>(id)?;
    (button.press.is_held, button.press.is_outside) = (is_held, false);
    transition::show_state(game, id)
}

fn touch_began(game: &mut Game, id: ComponentId, event: &mut Event) -> Option<()> {
    live(game, id)?;
    event.stop_propagation();
    set_held(game, id, true)
}

fn touch_moved(game: &mut Game, id: ComponentId, event: &mut Event) -> Option<()> {
    let is_outside = !node_of(game, id)?.is_hit_by(event.touch()?.location);
    let button = live(game, id).filter(|button| button.press.is_held)?;
    event.stop_propagation();
    if std::mem::replace(&mut button.press.is_outside, is_outside) == is_outside {
        return None;
    }
    if is_outside && button.transition == Transition::Scale {
        transition::snap_to_state(game, id)
    } else {
        transition::show_state(game, id)
    }
}

fn touch_ended(game: &mut Game, id: ComponentId, event: &mut Event) -> Option<()> {
    let button = live(game, id)?;
    event.stop_propagation();
    if button.press.is_held {
        let handlers = button.click_events.clone();
        if !handlers.is_empty() {
            let event = game.event_value(event);
            handler::emit_all(game, &handlers, &[event]);
        }
        handler::announce(game, id, Button::CLICK);
    }
    set_held(game, id, false)
}

fn hover(game: &mut Game, id: ComponentId, is_hovered: bool) -> Option<()> {
    let button = live(game, id)?;
    let has_no_look = button.transition == Transition::Sprite && button.frames.hover.is_none();
    if button.press.is_hovered == is_hovered || is_hovered && (has_no_look || button.press.is_held) {
        return None;
    }
    button.press.is_hovered = is_hovered;
    transition::show_state(game, id)
}

const TOUCHES: [TouchSlot; 4] = [
    TouchSlot("_onTouchBegan", |game, id, event| _ = touch_began(game, id, event)),
    TouchSlot("_onTouchMove", |game, id, event| _ = touch_moved(game, id, event)),
    TouchSlot("_onTouchEnded", |game, id, event| _ = touch_ended(game, id, event)),
    TouchSlot("_onTouchCancel", |game, id, _| _ = live(game, id).is_some().then(|| set_held(game, id, false))),
];

pub(super) fn enable(game: &mut Game, id: ComponentId) -> Option<()> {
    let node = game.node_of(id)?;
    TouchSlot::listen(game, id, node, TOUCHES, false);
    game.on_behalf_of(id, node, event::MOUSE_ENTER, move |game, _| _ = hover(game, id, true));
    game.on_behalf_of(id, node, event::MOUSE_LEAVE, move |game, _| _ = hover(game, id, false));
    transition::show_state(game, id)
}

pub(super) fn disable(game: &mut Game, id: ComponentId) -> Option<()> {
    game.forget_listeners_of(id);
    *game.component_mut::<Button>(id)?.press = Press::default();
    transition::snap_to_state(game, id)
}

/// The sprite that is grey along with the target's.
pub(super) fn mark_of(game: &Game, id: ComponentId) -> Option<ComponentId> {
    game.component::<Toggle>(id)?.check_mark
}

impl ComponentType for Button {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("cc.Button")
            .enumeration::<Transition>("Transition")
            .field_saved_as("interactable", &["_N$interactable"], |b| &mut b.interactable)
            .field_saved_as("enableAutoGrayEffect", &["_N$enableAutoGrayEffect"], |b| &mut b.greys_out)
            .field_saved_as("transition", &["_N$transition", "transition"], |b| &mut b.transition)
            .field_saved_as("target", &["_N$target"], |b| &mut b.target)
            .field_saved_as("normalColor", &["_N$normalColor"], |b| &mut b.colors.normal)
            .field_saved_as("hoverColor", &["_N$hoverColor", "hoverColor"], |b| &mut b.colors.hover)
            .field_saved_as("pressedColor", &["_N$pressedColor", "pressedColor"], |b| &mut b.colors.pressed)
            .field_saved_as("disabledColor", &["_N$disabledColor"], |b| &mut b.colors.disabled)
            .field_saved_as("normalSprite", &["_N$normalSprite"], |b| &mut b.frames.normal)
            .field_saved_as("hoverSprite", &["_N$hoverSprite", "hoverSprite"], |b| &mut b.frames.hover)
            .field_saved_as("pressedSprite", &["_N$pressedSprite", "pressedSprite"], |b| &mut b.frames.pressed)
            .field_saved_as("disabledSprite", &["_N$disabledSprite"], |b| &mut b.frames.disabled)
            .field("duration", |b| &mut b.duration)
            .field("zoomScale", |b| &mut b.zoom)
            .field("clickEvents", |b| &mut b.click_events)
            .live()
            .derived("_pressed", |b| b.press.is_held)
            .touch_slots(&TOUCHES)
            .on_change(|game, id| _ = transition::apply_settings(game, id))
            .on(Hook::Prepare, |game, id, _| _ = transition::snap_to_state(game, id))
            .on(Hook::Enable, |game, id, _| _ = enable(game, id))
            .on(Hook::Disable, |game, id, _| _ = disable(game, id))
    }
}
