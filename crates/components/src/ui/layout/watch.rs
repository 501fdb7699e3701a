//! When layouts run: each listens to all that it depends on, and waits its turn once any of that changes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use nucifera_scene::class::Value;
use nucifera_scene::event::{self, Event, Listen, ListenerId};
use nucifera_scene::math::Size;
use nucifera_scene::{ComponentId, Game, NodeId};
use rustc_hash::FxHashMap;

use super::{Layout, LayoutType, ResizeMode, arrange};
use crate::ui::{node_of, node_of_mut};

const OWN_EVENTS: [&str; 4] = [event::SIZE_CHANGED, event::ANCHOR_CHANGED, event::CHILD_ADDED, event::CHILD_REORDER];
const CHILD_EVENTS: [&str; 5] = [
    event::SIZE_CHANGED,
    event::ANCHOR_CHANGED,
    event::POSITION_CHANGED,
    event::SCALE_CHANGED,
    event::ACTIVE_IN_HIERARCHY_CHANGED,
];

#[derive(Debug, Default)]
pub(super) struct Watch {
    pub is_settled: bool,
    /// Layouts run in the order in which they were enabled.
    turn: Option<u64>,
    children: FxHashMap<NodeId, [ListenerId; CHILD_EVENTS.len()]>,
}

#[derive(Default)]
struct Schedule {
    turns: u64,
    /// Each turn with its layout's bits. It may hold layouts that have run, or been disabled, since.
    due: BinaryHeap<Reverse<(u64, u64)>>,
    /// Those whose turn in this frame had passed when they fell due.
    late: Vec<Reverse<(u64, u64)>>,
    spare_cells: Vec<arrange::Cell>,
}

pub(super) fn unsettle(game: &mut Game, id: ComponentId) {
    if let Some(watch) = game.component_mut::<Layout>(id).map(|layout| &mut *layout.watch)
        && std::mem::take(&mut watch.is_settled)
        && let Some(turn) = watch.turn
    {
        game.service::<Schedule>().due.push(Reverse((turn, id.to_bits())));
    }
}

pub(super) fn enable(game: &mut Game, id: ComponentId) -> Option<()> {
    let schedule = game.service::<Schedule>();
    schedule.turns += 1;
    let turn = schedule.turns;
    let layout = game.component_mut::<Layout>(id)?;
    (layout.watch.turn, layout.watch.is_settled) = (Some(turn), true);
    let first_size = layout.first_size;
    unsettle(game, id);
    let mut node = node_of_mut(game, id)?;
    if node.size() == Size::default() {
        node.set_size(first_size);
    }
    let node = node.id();
    for name in OWN_EVENTS {
        game.on_behalf_of(id, node, name, move |game, _| unsettle(game, id));
    }
    game.on_behalf_of(id, node, event::CHILD_REMOVED, move |game, event| {
        if let [Value::Node(child), ..] = *event.values()
            && let Some(listeners) = game.component_mut::<Layout>(id).and_then(|l| l.watch.children.remove(&child))
        {
            listeners.into_iter().for_each(|listener| game.off(child, listener));
        }
        unsettle(game, id);
    });
    Some(())
}

pub(super) fn disable(game: &mut Game, id: ComponentId) -> Option<()> {
    game.forget_listeners_of(id);
    for (child, listeners) in std::mem::take(&mut *game.component_mut::<Layout>(id)?.watch).children {
        listeners.into_iter().for_each(|listener| game.off(child, listener));
    }
    Some(())
}

fn watch_new_children(game: &mut Game, id: ComponentId) -> Option<()> {
    let (watch, node) = (&game.component::<Layout>(id)?.watch, node_of(game, id)?);
    if watch.turn.is_none() || watch.children.len() == node.child_count() {
        return None;
    }
    let new: Vec<_> = node.children().filter(|child| !watch.children.contains_key(child)).collect();
    let listener = Rc::new(move |game: &mut Game, event: &mut Event| {
        if event.name != event::SCALE_CHANGED || game.component::<Layout>(id).is_some_and(|l| l.counts_scale) {
            unsettle(game, id);
        }
    });
    for child in new {
        let listen =
            |name: &'static str| game.listen(child.into(), name.into(), Listen::default(), |_| listener.clone());
        let listeners = CHILD_EVENTS.map(listen);
        game.component_mut::<Layout>(id)?.watch.children.insert(child, listeners);
    }
    Some(())
}

pub(super) fn update(game: &mut Game, id: ComponentId) -> Option<()> {
    let layout = game.component::<Layout>(id).filter(|layout| !layout.watch.is_settled)?.clone();
    if layout.kind != LayoutType::None || layout.resize == ResizeMode::Container {
        let mut cells = std::mem::take(&mut game.service::<Schedule>().spare_cells);
        arrange::arrange(game, game.node_of(id)?, &layout, &mut cells);
        game.service::<Schedule>().spare_cells = cells;
        watch_new_children(game, id);
    }
    // Only now, so that its own changes do not call for another pass. One that is off hears nothing, so never is.
    let watch = &mut game.component_mut::<Layout>(id)?.watch;
    watch.is_settled = watch.turn.is_some();
    Some(())
}

pub(super) fn update_due(game: &mut Game) {
    let mut last_turn = 0;
    while let Some(Reverse((turn, bits))) = game.service::<Schedule>().due.pop() {
        let is_due = |&id: &ComponentId| {
            game.component::<Layout>(id).is_some_and(|l| l.watch.turn == Some(turn) && !l.watch.is_settled)
        };
        match ComponentId::from_bits(bits).filter(is_due) {
            Some(_) if turn <= last_turn => game.service::<Schedule>().late.push(Reverse((turn, bits))),
            Some(id) => {
                last_turn = turn;
                update(game, id);
            }
            None => {}
        }
    }
    let Schedule { due, late, .. } = game.service::<Schedule>();
    due.extend(late.drain(..));
}
