//! The content's moves with no finger on it: after a flick, back from past an end, and to where it is told.

use nucifera_scene::math::Vec2;
use nucifera_scene::{ComponentId, Game};

use super::extent::{Extent, NEGLIGIBLE};
use super::{PageView, ScrollEvent, ScrollView, motion, shift, tell};

/// Past an end, a glide covers this share of its distance in this share of its time.
const DRAG_PAST_END: f64 = 0.05;

#[derive(Clone, Copy, Debug)]
pub(super) struct Glide {
    from: Vec2,
    by: Vec2,
    seconds: f64,
    elapsed: f64,
    slows: bool,
    was_past_an_end: bool,
    /// Where it was when it ran past an end.
    braked_at: Option<Vec2>,
    has_nearly_ended: bool,
}

fn position(game: &Game, id: ComponentId) -> Option<Vec2> {
    Some(game.node(game.component::<ScrollView>(id)?.content?)?.position())
}

pub(super) fn start(game: &mut Game, id: ComponentId, by: Vec2, seconds: f64, slows: bool) -> Option<()> {
    let (from, was_past_an_end) = (position(game, id)?, Extent::of(game, id)?.is_past_an_end());
    let view = game.component_mut::<ScrollView>(id)?;
    let (by, braked_at) = (by * view.freedom(), None);
    view.motion.glide =
        Some(Glide { from, by, seconds, elapsed: 0.0, slows, was_past_an_end, braked_at, has_nearly_ended: false });
    Some(())
}

/// Starts the content back if it is past an end, and gives the move that it will make.
pub(super) fn bounce(game: &mut Game, id: ComponentId) -> Option<Vec2> {
    let view = game.component::<ScrollView>(id).filter(|view| view.elastic)?;
    let back = Some(Extent::of(game, id)?.way_back() * view.freedom());
    let back = back.filter(|back| back.abs().max_element() > NEGLIGIBLE)?;
    start(game, id, back, view.bounce_duration.max(0.0), true);
    if !std::mem::replace(&mut motion(game, id)?.is_bouncing, true) {
        let ends = [
            (back.y, ScrollEvent::BounceTop),
            (-back.y, ScrollEvent::BounceBottom),
            (back.x, ScrollEvent::BounceRight),
            (-back.x, ScrollEvent::BounceLeft),
        ];
        ends.into_iter().filter(|&(way, _)| way > NEGLIGIBLE).for_each(|(_, event)| _ = tell(game, id, event));
    }
    Some(back)
}

/// Glides on at a speed. A longer content glides further, up to a point. `ui/scroll-flicks` pins the numbers.
pub(super) fn flick(game: &mut Game, id: ComponentId, velocity: Vec2) -> Option<()> {
    let brake = game.component::<ScrollView>(id).filter(|view| view.inertia && view.brake < 1.0)?.brake.max(0.0);
    let (heading, slip) = (velocity.try_normalize()?, 1.0 - brake);
    let carry = Extent::of(game, id)?.max_offset().map(|range| match brake {
        0.0 => range,
        _ => range * slip * slip / (1.0 + range * (1.4e-5 + range * 8e-9)),
    });
    let (own, carried) = (velocity * 0.7, heading * carry);
    let ratio = carried.length() / own.length();
    let (carried, stretch) = match ratio {
        _ if brake == 0.0 => (carried, ratio.max(1.0)),
        7.0.. => (own * ratio.sqrt(), if ratio > 9.0 { 3.0 } else { 1.0 }),
        3.0.. => (carried, 3.0),
        _ => (carried, 1.0),
    };
    start(game, id, own + carried, (velocity.length() / 5.0).powf(0.25) * stretch, true)
}

pub(super) fn advance(game: &mut Game, id: ComponentId, dt: f64) -> Option<()> {
    let view = game.component::<ScrollView>(id)?;
    let (mut glide, elastic) = (view.motion.glide?, view.elastic);
    let (at, extent) = (position(game, id)?, Extent::of(game, id)?);
    let is_past_an_end = extent.is_past_an_end();
    if !std::mem::replace(&mut glide.was_past_an_end, is_past_an_end) && is_past_an_end {
        glide.braked_at.get_or_insert(at);
    }
    glide.elapsed += if glide.braked_at.is_some() { dt / DRAG_PAST_END } else { dt };
    let left = (1.0 - glide.elapsed / glide.seconds).max(0.0).powi(if glide.slows { 5 } else { 1 });
    let (mut to, mut has_ended) = (glide.from + glide.by * (1.0 - left), left <= NEGLIGIBLE);
    if let Some(braked_at) = glide.braked_at.filter(|_| elastic) {
        to = braked_at.lerp(to, DRAG_PAST_END);
    } else if !elastic && extent.after(to - at).is_past_an_end() {
        (to, has_ended) = (to + extent.after(to - at).way_back(), true);
    }
    let nearly = game.component::<PageView>(id).map_or(NEGLIGIBLE, |pages| pages.turning_event_timing);
    let has_nearly_ended = left <= nearly && !std::mem::replace(&mut glide.has_nearly_ended, true);
    motion(game, id)?.glide = (!has_ended).then_some(glide);
    shift(game, id, extent.allowed(to - at));
    if has_nearly_ended {
        tell(game, id, ScrollEvent::NearlyEnded);
    }
    // A listener may have started another glide.
    if has_ended && motion(game, id)?.glide.is_none() {
        bounce(game, id);
    }
    tell(game, id, ScrollEvent::Scrolling);
    let motion = motion(game, id).filter(|motion| has_ended && motion.glide.is_none())?;
    (motion.is_bouncing, motion.is_scrolling) = (false, false);
    tell(game, id, ScrollEvent::Ended)
}
