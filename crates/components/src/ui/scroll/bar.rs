//! Scrollbars.

use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::math::{Size, Vec2};
use nucifera_scene::{ComponentId, Game};

use super::ScrollView;
use super::extent::Extent;
use crate::ui::{Axis, node_of, node_of_mut};

/// Past an end, the handle shrinks as if the content were longer by this many times the distance.
const SQUEEZE: f64 = 20.0;

/// Its node is a track on which a handle shows the part of a [`ScrollView`]'s content that is in view.
#[derive(Clone, Debug)]
pub struct Scrollbar {
    /// A sprite whose node is the handle.
    pub handle: Option<ComponentId>,
    /// The direction of the track.
    pub axis: Axis,
    /// Whether it fades while the content rests.
    pub hides: bool,
    /// The seconds that that takes.
    pub hide_time: f64,
    opacity: f64,
    time_left: f64,
    is_held: bool,
    /// Its content fits the view, or its view is off.
    is_needless: bool,
}

impl Default for Scrollbar {
    fn default() -> Self {
        Self::new(None, Axis::Horizontal)
    }
}

impl Scrollbar {
    /// A bar that fades in a second.
    pub fn new(handle: impl Into<Option<ComponentId>>, axis: Axis) -> Self {
        let (handle, hides, is_held, is_needless) = (handle.into(), true, false, false);
        Self { handle, axis, hides, hide_time: 1.0, opacity: 255.0, time_left: 0.0, is_held, is_needless }
    }
}

fn set_shown(game: &mut Game, id: ComponentId, share: f64) -> Option<()> {
    let bar = game.component::<Scrollbar>(id)?;
    let opacity = bar.opacity * share;
    for part in [id, bar.handle?] {
        node_of_mut(game, part)?.set_opacity(opacity);
    }
    Some(())
}

fn set_visible(game: &mut Game, id: ComponentId, visible: bool) -> Option<()> {
    let bar = game.component_mut::<Scrollbar>(id)?;
    bar.time_left = if visible { bar.hide_time } else { 0.0 };
    set_shown(game, id, f64::from(u8::from(visible)))
}

fn bars(game: &Game, view: ComponentId) -> Option<[Option<ComponentId>; 2]> {
    Some(game.component::<ScrollView>(view)?.bars)
}

pub(super) fn show_needed(game: &mut Game, view: ComponentId, is_needless: [bool; 2]) -> Option<()> {
    for (id, is_needless) in bars(game, view)?.into_iter().zip(is_needless) {
        let Some((id, bar)) = id.and_then(|id| Some((id, game.component_mut::<Scrollbar>(id)?))) else { continue };
        bar.is_needless = is_needless;
        set_visible(game, id, !is_needless);
    }
    Some(())
}

pub(super) fn set_held(game: &mut Game, view: ComponentId, is_held: bool) -> Option<()> {
    for id in bars(game, view)?.into_iter().flatten() {
        game.component_mut::<Scrollbar>(id)?.is_held = is_held;
    }
    Some(())
}

/// Brings a view's bars in line with its content. They measure that against the scroll view's own node.
pub(super) fn follow(game: &mut Game, view: ComponentId) -> Option<()> {
    let bars = bars(game, view).filter(|bars| *bars != [None; 2])?;
    let (extent, own) = (Extent::of(game, view)?, node_of(game, view)?);
    let holder = game.node(game.node(game.component::<ScrollView>(view)?.content?)?.parent()?)?;
    let corner = own.to_local(holder.to_world(extent.content.min()));
    let framed = Extent { view: own.rect(), ..extent.after(corner - extent.content.min()) };
    bars.into_iter().flatten().for_each(|id| _ = place_handle(game, id, framed, extent.way_back()));
    Some(())
}

fn place_handle(game: &mut Game, id: ComponentId, extent: Extent, overshoot: Vec2) -> Option<()> {
    let (bar, track) = (game.component::<Scrollbar>(id)?, node_of(game, id)?);
    let (axis, handle) = (bar.axis as usize, bar.handle?);
    let range = Some(extent.excess()[axis]).filter(|&range| range > 0.0)?;
    let share = Some((extent.offset()[axis] / range).clamp(0.0, 1.0)).filter(|share| share.is_finite())?;
    let length = extent.content.size().to_vec2()[axis] + overshoot[axis].abs() * SQUEEZE;
    let (room, grip) = (track.size().to_vec2(), node_of(game, handle)?);
    let (mut size, mut shares) = (grip.size().to_vec2(), Vec2::splat(0.5));
    size[axis] = room[axis] * extent.view.size().to_vec2()[axis] / length;
    shares[axis] = if bar.axis == Axis::Horizontal { share } else { 1.0 - share };
    let (corner, holder) = (track.rect().min() + (room - size) * shares, game.node(grip.parent()?)?);
    let corner = if holder.id() == track.id() { corner } else { holder.to_local(track.to_world(corner)) };
    let shows = bar.hides && !bar.is_needless;
    node_of_mut(game, handle)?.set_anchor(Vec2::ZERO).set_size(Size::from(size)).set_position(corner);
    shows.then(|| set_visible(game, id, true))?
}

fn fade(game: &mut Game, id: ComponentId, dt: f64) -> Option<()> {
    let bar = game.component_mut::<Scrollbar>(id).filter(|bar| bar.hides && !bar.is_held && bar.time_left > 0.0)?;
    bar.time_left = (bar.time_left - dt).max(0.0);
    let share = bar.time_left / bar.hide_time;
    set_shown(game, id, share)
}

impl ComponentType for Scrollbar {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("cc.Scrollbar")
            .enumeration::<Axis>("Direction")
            .field_saved_as("handle", &["_N$handle"], |bar| &mut bar.handle)
            .field_saved_as("direction", &["_N$direction"], |bar| &mut bar.axis)
            .field("enableAutoHide", |bar| &mut bar.hides)
            .field("autoHideTime", |bar| &mut bar.hide_time)
            .saved(&["_opacity"], |bar| &mut bar.opacity)
            .method("show", |game: &mut Game, id: ComponentId| _ = set_visible(game, id, true))
            .method("hide", |game: &mut Game, id: ComponentId| _ = set_visible(game, id, false))
            // Before its view, so that it does not fade in a frame in which that glides.
            .execution_order(-1)
            .on(Hook::Start, |game, id, _| {
                if game.component::<Self>(id).is_some_and(|bar| bar.hides) {
                    set_shown(game, id, 0.0);
                }
            })
            .on(Hook::Update, |game, id, dt| _ = fade(game, id, dt))
    }
}
