//! How a button shows its state. Only those in mid-fade cost anything in a frame.

use nucifera_scene::asset::Asset;
use nucifera_scene::class::{IntoValue, Value};
use nucifera_scene::math::{Color, Vec2};
use nucifera_scene::{ComponentId, Game, NodeId, Stage};

use super::button::{self, Button, PerState, Press, Transition};
use crate::{Sprite, SpriteFrame};

/// The settings that a button's look follows from.
type Settings = (bool, bool, Transition, Option<NodeId>, PerState<Color>, PerState<Option<Asset<SpriteFrame>>>);

#[derive(Debug, Default)]
pub(super) struct Look {
    applied: Option<Settings>,
    /// The target's scale at rest, and the one that was last given to it. If it has another, the game has set that.
    scales: Option<(Vec2, Vec2)>,
    fade: Option<Fade>,
    is_listed: bool,
    is_grey: bool,
}

/// Between colours' channels, or between scales in the first two places.
#[derive(Clone, Copy, Debug)]
struct Fade {
    from: [f64; 4],
    to: [f64; 4],
    time: f64,
}

#[derive(Default)]
struct Fading(Vec<ComponentId>);

fn settings(button: &Button) -> Settings {
    let Button { interactable, greys_out, transition, target, .. } = *button;
    (interactable, greys_out, transition, target, button.colors.clone(), button.frames.clone())
}

fn target_of(game: &Game, id: ComponentId) -> Option<NodeId> {
    game.component::<Button>(id)?.target.or(game.node_of(id))
}

/// Shows the state anew if a setting that it follows from has changed.
pub(super) fn apply_settings(game: &mut Game, id: ComponentId) -> Option<()> {
    let button = game.component_mut::<Button>(id)?;
    let new = settings(button);
    if button.look.applied.as_ref() == Some(&new) {
        return None;
    }
    let old = button.look.applied.replace(new);
    if old.as_ref().is_some_and(|old| old.3 != button.target) {
        button.look.scales = None;
    }
    let was_interactable = old.as_ref().is_none_or(|old| old.0);
    let is_new_kind = old.is_none_or(|old| old.2 != button.transition);
    if was_interactable && !button.interactable {
        *button.press = Press::default();
        snap_to_state(game, id);
    }
    show(game, id, is_new_kind)
}

/// Starts to show the state that the button is in.
pub(super) fn show_state(game: &mut Game, id: ComponentId) -> Option<()> {
    show(game, id, false)
}

/// A zoom that is where it should be starts only if it is `forced`, or replaces another.
fn show(game: &mut Game, id: ComponentId, forced: bool) -> Option<()> {
    let target = game.node(target_of(game, id)?)?;
    let sprite = target.component_id::<Sprite>();
    show_grey(game, id, sprite);
    let fade = plan(game, id);
    let button = game.component_mut::<Button>(id)?;
    button.look.applied = Some(settings(button));
    let forced = forced || button.look.fade.is_some();
    button.look.fade = fade.filter(|fade| forced || fade.from != fade.to || button.transition == Transition::Color);
    if button.transition == Transition::Sprite {
        let frame = button.current(&button.frames).clone()?;
        game.edit(sprite?, |sprite: &mut Sprite| sprite.frame = Some(frame));
    } else if button.look.fade.is_some() && !std::mem::replace(&mut button.look.is_listed, true) {
        game.service::<Fading>().0.push(id);
    }
    Some(())
}

/// Gives the target the colour or the scale of the button's state at once.
pub(super) fn snap_to_state(game: &mut Game, id: ComponentId) -> Option<()> {
    let fade = plan(game, id)?;
    if let Some(old) = &mut game.component_mut::<Button>(id)?.look.fade {
        *old = Fade { from: fade.to, ..fade };
    }
    write(game, id, fade.to)
}

fn plan(game: &mut Game, id: ComponentId) -> Option<Fade> {
    let target = game.node(target_of(game, id)?)?;
    let (color, scale) = (target.color(), target.scale());
    let button = game.component_mut::<Button>(id)?;
    let [from, to] = match button.transition {
        Transition::Color => [Color { a: 255, ..color }, *button.current(&button.colors)].map(Color::to_channels),
        Transition::Scale => {
            let rest = button.look.scales.filter(|&(_, given)| given == scale).map_or(scale, |(rest, _)| rest);
            button.look.scales = Some((rest, scale));
            let wanted = if button.is_pressed() { rest * button.zoom } else { rest };
            [scale, wanted].map(|scale| [scale.x, scale.y, 0.0, 0.0])
        }
        Transition::None | Transition::Sprite => return None,
    };
    Some(Fade { from, to, time: 0.0 })
}

fn write(game: &mut Game, id: ComponentId, values: [f64; 4]) -> Option<()> {
    let target = target_of(game, id)?;
    let button = game.component_mut::<Button>(id)?;
    if button.transition == Transition::Color {
        let color = Color::from_channels(values);
        game.node_mut(target)?.set_color(Color { a: 255, ..color }).set_opacity(color.a.into());
    } else {
        let scale = Vec2::new(values[0], values[1]);
        button.look.scales.as_mut()?.1 = scale;
        game.node_mut(target)?.set_scale(scale);
    }
    Some(())
}

fn show_grey(game: &mut Game, id: ComponentId, sprite: Option<ComponentId>) -> Option<()> {
    let button = game.component_mut::<Button>(id)?;
    let has_own_look = button.transition == Transition::Sprite && button.frames.disabled.is_some();
    let is_grey = button.greys_out && !button.interactable;
    if std::mem::replace(&mut button.look.is_grey, is_grey) != is_grey {
        for sprite in [sprite.filter(|_| !has_own_look), button::mark_of(game, id)].into_iter().flatten() {
            game.call_method(&Value::Component(sprite), "setState", &[u32::from(is_grey).into_value()]);
        }
    }
    Some(())
}

/// Moves a fade on, and says whether it has further to go. That of a button that is off ends where it is.
fn advance(game: &mut Game, id: ComponentId) -> Option<bool> {
    let (dt, is_enabled) = (game.delta_time(), game.is_enabled_in_hierarchy(id));
    let button = game.component_mut::<Button>(id)?;
    let fade = button.look.fade.take().filter(|_| is_enabled).map(|fade| Fade { time: fade.time + dt, ..fade });
    button.look.fade = fade.filter(|fade| fade.time < button.duration);
    let goes_on = button.look.fade.is_some();
    button.look.is_listed = goes_on;
    let Fade { from, to, time } = fade?;
    let share = time / button.duration;
    write(game, id, if goes_on { std::array::from_fn(|at| from[at] + (to[at] - from[at]) * share) } else { to });
    Some(goes_on)
}

pub(super) fn install(game: &mut Game) {
    game.add_system(Stage::AfterUpdate, |game| {
        let mut fading = std::mem::take(&mut game.service::<Fading>().0);
        fading.retain(|&id| advance(game, id) == Some(true));
        let started = &mut game.service::<Fading>().0;
        fading.append(started);
        *started = fading;
    });
}
