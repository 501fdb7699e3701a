//! Aligning the widgets that are due, once a frame.

use nucifera_scene::event::{self, Emitter};
use nucifera_scene::math::{Rect, Size, Vec2};
use nucifera_scene::sort::sort_by_rank;
use nucifera_scene::{ComponentId, Game};
use rustc_hash::FxHashSet;

use super::node_of;
use super::widget::{AXES, AlignMode, Margin, Widget};

#[derive(Default)]
struct Schedule {
    enabled: FxHashSet<ComponentId>,
    /// Each with its depth in the tree, which is filled in when its turn comes. It may hold repeats, and widgets
    /// that have been disabled since.
    due: Vec<(usize, ComponentId)>,
    /// Takes the place of `due` while that is worked through.
    spare: Vec<(usize, ComponentId)>,
}

pub(super) fn set_enabled(game: &mut Game, id: ComponentId, enabled: bool) {
    let schedule = game.service::<Schedule>();
    if enabled {
        schedule.enabled.insert(id);
        schedule.due.push((0, id));
    } else {
        schedule.enabled.remove(&id);
    }
}

fn mode_of(game: &Game, id: ComponentId) -> Option<AlignMode> {
    game.component::<Widget>(id).map(|widget| widget.mode)
}

fn align_due(game: &mut Game) {
    let schedule = game.service::<Schedule>();
    let mut due = std::mem::replace(&mut schedule.due, std::mem::take(&mut schedule.spare));
    for (depth, id) in &mut due {
        *depth = node_of(game, *id).map_or(0, |node| node.lineage().count());
    }
    sort_by_rank(&mut due, |&(depth, id)| (depth as u128) << 64 | u128::from(id.to_bits()));
    due.dedup();
    due.retain(|&(_, id)| {
        game.is_enabled_in_hierarchy(id) && {
            align(game, id);
            if game.rules().aligning_once_disables && mode_of(game, id) == Some(AlignMode::Once) {
                game.set_enabled(id, false);
            }
            mode_of(game, id) == Some(AlignMode::Always)
        }
    });
    let schedule = game.service::<Schedule>();
    due.append(&mut schedule.due);
    schedule.spare = std::mem::replace(&mut schedule.due, due);
}

fn note_resize(game: &mut Game) {
    let mut schedule = std::mem::take(game.service::<Schedule>());
    let moved = schedule.enabled.iter().filter(|&&id| mode_of(game, id) != Some(AlignMode::Once));
    schedule.due.extend(moved.map(|&id| (0, id)));
    *game.service::<Schedule>() = schedule;
}

pub(super) fn align_with_ancestors(game: &mut Game, id: ComponentId) {
    let Some(node) = node_of(game, id) else { return };
    let above: Vec<_> = node.lineage().skip(1).filter_map(|node| game.node(node)?.component_id::<Widget>()).collect();
    for widget in above.into_iter().rev().chain([id]) {
        align(game, widget);
    }
}

fn align(game: &mut Game, id: ComponentId) -> Option<()> {
    let (widget, node) = (game.component::<Widget>(id)?, node_of(game, id)?);
    let parent = game.node(node.parent()?)?;
    let target = widget.target.filter(|&target| parent.is_within(target)).and_then(|target| game.node(target));
    let target = target.unwrap_or(parent);
    let bounds = match target.is_scene() {
        true => Rect::between(Vec2::ZERO, game.view().visible_size().to_vec2()),
        false => target.rect(),
    };
    // From the parent's space to the target's. Cocos leaves out the rotation of the nodes between.
    let (mut stretch, mut shift) = (Vec2::ONE, Vec2::ZERO);
    for between in parent.lineage().take_while(|&above| above != target.id()).filter_map(|above| game.node(above)) {
        (stretch, shift) = (stretch * between.scale(), shift * between.scale() + between.position());
    }
    let (mut position, mut size) = (node.position(), node.size().to_vec2());
    for (axis, sides) in AXES.into_iter().enumerate() {
        let (start, length) = (bounds.min()[axis], bounds.size().to_vec2()[axis]);
        let line = |place: usize, inwards: f64| {
            let margin = match widget.margin(sides[place])? {
                Margin::Units(units) => units,
                Margin::Share(share) => share * length,
            };
            let in_target = start + length * place as f64 / 2.0 + inwards * margin;
            Some((in_target - shift[axis]) / if stretch[axis] == 0.0 { 1.0 } else { stretch[axis] })
        };
        let (scale, anchor) = (node.scale()[axis], node.anchor()[axis]);
        let (scale, anchor) = if scale < 0.0 { (-scale, 1.0 - anchor) } else { (scale, anchor) };
        let extent = size[axis] * scale;
        position[axis] = match [line(0, 1.0), line(1, 1.0), line(2, -1.0)] {
            [Some(low), _, Some(high)] => {
                if scale != 0.0 {
                    size[axis] = (high - low) / scale;
                }
                low + anchor * (high - low)
            }
            [_, Some(centre), _] => centre + (anchor - 0.5) * extent,
            [Some(low), ..] => low + anchor * extent,
            [.., Some(high)] => high + (anchor - 1.0) * extent,
            [None, None, None] => continue,
        };
    }
    game.node_mut(node.id())?.set_size(Size::from(size)).set_position(position);
    Some(())
}

pub(super) fn install(game: &mut Game) {
    game.add_system(game.arranging_stage(), align_due);
    game.on(Emitter::View, event::CANVAS_RESIZE, |game, _| note_resize(game));
}
