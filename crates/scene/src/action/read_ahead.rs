//! Bringing a crowd's actions into the processor's cache before they are played.
//!
//! An action is a tree of boxes, so playing it waits for memory at each level. Here many trees are read a level at a
//! time, in loops that decide nothing by what they read, so the processor waits for all of a level at once.

use super::{Action, Kind};

/// How many actions are read ahead at a time.
pub(super) const READ_AHEAD: usize = 48;
const MOST_PARTS: usize = READ_AHEAD * 8;

pub(super) fn read_ahead<'a>(mut roots: impl Iterator<Item = &'a Action>) {
    let Some(first) = roots.next() else { return };
    let (mut parts, mut count, mut bits) = ([first; MOST_PARTS], 1, 0);
    let push = |parts: &mut [&'a Action; MOST_PARTS], count: &mut usize, part| {
        parts[*count] = part;
        *count = (*count + 1).min(MOST_PARTS - 1);
    };
    roots.take(READ_AHEAD - 1).for_each(|root| push(&mut parts, &mut count, root));
    let mut level = 0..count;
    while !level.is_empty() {
        for part in &parts[level.clone()] {
            bits ^= part.elapsed.to_bits() ^ u64::from(part.ease.is_linear()) ^ u64::from(part.is_instant());
        }
        for place in level.clone() {
            match &parts[place].kind {
                Kind::Motion(motion) => bits ^= motion.touch(),
                Kind::Tween(tween) => bits ^= tween.touch(),
                Kind::Sequence { parts: steps, current } => {
                    bits ^= steps.last().map_or(0, |last| last.share.to_bits());
                    if let Some(step) = steps.get(current.unwrap_or(0) as usize) {
                        push(&mut parts, &mut count, &step.action);
                    }
                }
                Kind::Spawn(all) => all.iter().for_each(|one| push(&mut parts, &mut count, &one.action)),
                Kind::Repeat { body, .. } | Kind::Loop { body, .. } => push(&mut parts, &mut count, body),
                _ => {}
            }
        }
        level = level.end..count;
    }
    std::hint::black_box(bits);
}
