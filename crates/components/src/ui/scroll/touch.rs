//! How a scroll view takes touches and the wheel. It hears them on their way down to the nodes inside it.

use nucifera_scene::class::TouchSlot;
use nucifera_scene::event::{self, Event, EventData, Phase, Touch};
use nucifera_scene::math::Vec2;
use nucifera_scene::platform::TouchPhase;
use nucifera_scene::{ComponentId, Game};

use super::extent::Extent;
use super::{PageView, ScrollEvent, ScrollView, bar, glide, motion, page, shift, tell};
use crate::ui::node_of;

/// A finger that has gone further than this is dragging, and not pressing.
const LONGEST_PRESS: f64 = 7.0;
/// Moves that took this many seconds between them were no flick.
const LONGEST_FLICK: f64 = 0.5;
/// The content moves this far for each unit that the wheel turns.
const WHEEL_STEP: f64 = -0.1;
/// The wheel has stopped when it has not turned for this many seconds.
const WHEEL_PAUSE: f64 = 0.1;

#[derive(Debug, Default)]
pub(super) struct Drag {
    /// The latest moves, each with its seconds.
    moves: [(Vec2, f64); 5],
    last_move_at: f64,
    has_cancelled_press: bool,
    /// The seconds since the wheel turned, until it counts as stopped.
    wheel_idle: Option<f64>,
}

impl Drag {
    fn note(&mut self, by: Vec2, now: f64) {
        self.moves.rotate_left(1);
        self.moves[self.moves.len() - 1] = (by, now - std::mem::replace(&mut self.last_move_at, now));
    }
}

impl ScrollView {
    /// The speed of the latest moves, less what the brake takes.
    pub(super) fn velocity(&self) -> Vec2 {
        let (by, seconds) = self.motion.drag.moves.iter().fold((Vec2::ZERO, 0.0), |a, b| (a.0 + b.0, a.1 + b.1));
        if seconds > 0.0 && seconds < LONGEST_FLICK { by * (1.0 - self.brake) / seconds } else { Vec2::ZERO }
    }
}

/// In whole milliseconds, as a browser's date is.
fn now(game: &Game) -> f64 {
    (game.now() * 1000.0 + 1e-6).floor() / 1000.0
}

/// Whether an event is this view's: it is on, and no other view is nearer to the target.
fn takes(game: &Game, id: ComponentId, event: &Event) -> bool {
    let is_for_inner_view = || {
        let (class, own) = (game.classes().find("cc.ViewGroup")?, game.node_of(id)?);
        let target = game.node(event.target?)?;
        let mut between = target.lineage().take_while(|&node| node != own).filter_map(|node| game.node(node));
        between.find_map(|node| node.components_of(class).next())
    };
    game.is_enabled_in_hierarchy(id) && (event.phase != Phase::Capturing || is_for_inner_view().is_none())
}

fn handle(
    game: &mut Game,
    id: ComponentId,
    event: &mut Event,
    act: fn(&mut Game, ComponentId, &mut Event) -> Option<()>,
) {
    if takes(game, id, event) {
        act(game, id, event);
        if event.phase == Phase::AtTarget && event.target == game.node_of(id) {
            event.stop_propagation();
        }
    }
}

fn press(game: &mut Game, id: ComponentId) -> Option<()> {
    if motion(game, id)?.glide.take().is_some() {
        tell(game, id, ScrollEvent::Ended);
    }
    let drag = Drag { last_move_at: now(game), ..Drag::default() };
    let motion = motion(game, id)?;
    (motion.drag, motion.is_bouncing) = (drag, false);
    bar::set_held(game, id, true)
}

/// Follows a finger or the wheel: at half speed past an end if it is elastic, and otherwise not past one.
fn pull(game: &mut Game, id: ComponentId, by: Vec2) -> Option<()> {
    let (extent, view, now) = (Extent::of(game, id)?, game.component::<ScrollView>(id)?, now(game));
    let wanted = extent.allowed(by) * view.freedom();
    let made = match view.elastic {
        true => Vec2::select(extent.way_back().cmpeq(Vec2::ZERO), wanted, wanted / 2.0),
        false => wanted + extent.after(wanted).way_back() * view.freedom(),
    };
    let (offset, most) = (extent.after(if view.elastic { made } else { wanted }).offset(), extent.max_offset());
    let ends = [
        (wanted.y > 0.0 && offset.y >= most.y, ScrollEvent::ToBottom),
        (wanted.y < 0.0 && offset.y <= 0.0, ScrollEvent::ToTop),
        (wanted.x < 0.0 && offset.x >= most.x, ScrollEvent::ToRight),
        (wanted.x > 0.0 && offset.x <= 0.0, ScrollEvent::ToLeft),
    ];
    motion(game, id)?.drag.note(extent.allowed(by), now);
    shift(game, id, made);
    if made != Vec2::ZERO {
        if !std::mem::replace(&mut motion(game, id)?.is_scrolling, true) {
            tell(game, id, ScrollEvent::Began);
        }
        tell(game, id, ScrollEvent::Scrolling);
    }
    ends.into_iter().filter(|&(is_reached, _)| is_reached).for_each(|(_, event)| _ = tell(game, id, event));
    Some(())
}

fn last_move(game: &Game, id: ComponentId, touch: Touch) -> Option<Vec2> {
    let node = node_of(game, id)?;
    Some(node.to_local(touch.location) - node.to_local(touch.previous)).filter(|by| by.is_finite())
}

fn moved(game: &mut Game, id: ComponentId, event: &mut Event) -> Option<()> {
    let touch = event.touch()?;
    pull(game, id, last_move(game, id, touch)?);
    let target = event.target.filter(|&target| Some(target) != game.node_of(id))?;
    let view = game.component_mut::<ScrollView>(id).filter(|view| view.cancels_inner_touches)?;
    if touch.location.distance(touch.start) > LONGEST_PRESS
        && !std::mem::replace(&mut view.motion.drag.has_cancelled_press, true)
    {
        game.dispatch(target, &mut Event::new(event::TOUCH_CANCEL, EventData::Touch(touch)), true);
    }
    Some(())
}

fn release(game: &mut Game, id: ComponentId, touch: Touch) -> Option<()> {
    if game.component::<PageView>(id).is_some() {
        page::release(game, id, touch.location - touch.start);
    } else {
        let (by, now) = (Extent::of(game, id)?.allowed(last_move(game, id, touch)?), now(game));
        motion(game, id)?.drag.note(by, now);
        if glide::bounce(game, id).is_none() {
            glide::flick(game, id, game.component::<ScrollView>(id)?.velocity());
        }
    }
    bar::set_held(game, id, false);
    let motion = motion(game, id)?;
    (std::mem::take(&mut motion.is_scrolling) && motion.glide.is_none()).then(|| tell(game, id, ScrollEvent::Ended))?
}

fn ended(game: &mut Game, id: ComponentId, event: &mut Event) -> Option<()> {
    tell(game, id, ScrollEvent::TouchUp);
    release(game, id, event.touch()?);
    motion(game, id)?.drag.has_cancelled_press.then(|| event.stop_propagation())
}

/// A cancel in mid-move is the view's own, for a node inside it.
fn cancelled(game: &mut Game, id: ComponentId, event: &mut Event) -> Option<()> {
    release(game, id, event.touch().filter(|touch| touch.phase != TouchPhase::Move)?)
}

fn wheel(game: &mut Game, id: ComponentId, event: &mut Event) -> Option<()> {
    let (view, turn) = (game.component::<ScrollView>(id)?, event.mouse()?.scroll.y * WHEEL_STEP);
    pull(game, id, if view.vertical { Vec2::new(0.0, turn) } else { Vec2::new(turn, 0.0) });
    if motion(game, id)?.drag.wheel_idle.replace(0.0).is_none() {
        motion(game, id)?.glide = None;
        bar::set_held(game, id, true);
    }
    Some(())
}

/// Ends a run of the wheel once it has paused, or has gone past an end.
pub(super) fn watch_wheel(game: &mut Game, id: ComponentId, dt: f64) -> Option<()> {
    let idle = motion(game, id)?.drag.wheel_idle.take()? + dt;
    if glide::bounce(game, id).is_none() && idle <= WHEEL_PAUSE {
        motion(game, id)?.drag.wheel_idle = Some(idle);
        return None;
    }
    bar::set_held(game, id, false);
    tell(game, id, ScrollEvent::Ended)
}

pub(super) const TOUCHES: [TouchSlot; 4] = [
    TouchSlot("_onTouchBegan", |game, id, event| handle(game, id, event, |game, id, _| press(game, id))),
    TouchSlot("_onTouchMoved", |game, id, event| handle(game, id, event, moved)),
    TouchSlot("_onTouchEnded", |game, id, event| handle(game, id, event, ended)),
    TouchSlot("_onTouchCancelled", |game, id, event| handle(game, id, event, cancelled)),
];

pub(super) fn listen(game: &mut Game, id: ComponentId) -> Option<()> {
    let node = game.node_of(id)?;
    TouchSlot::listen(game, id, node, TOUCHES, true);
    if game.component::<PageView>(id).is_none() {
        game.listen_on_behalf_of(id, node.into(), event::MOUSE_WHEEL.into(), true, move |game, event| {
            handle(game, id, event, wheel);
        });
    }
    Some(())
}
