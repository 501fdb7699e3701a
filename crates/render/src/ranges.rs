//! Ranges of quads, and the chunks that they fall in.

use std::ops::Range;

/// How many quads make a chunk: one for each bit of a `u128`.
pub(crate) const CHUNK: u32 = u128::BITS;

/// The indices of the chunks that hold any of `quads`.
pub(crate) fn chunks_of(quads: &Range<u32>) -> Range<usize> {
    if quads.is_empty() { 0..0 } else { (quads.start / CHUNK) as usize..quads.end.div_ceil(CHUNK) as usize }
}

/// The part that two ranges share, which may be empty.
pub(crate) fn overlap(a: &Range<u32>, b: &Range<u32>) -> Range<u32> {
    a.start.max(b.start)..a.end.min(b.end)
}

/// Adds a range to ascending ones. It joins the last if no more than `gap` lies between them.
pub(crate) fn push_joining(ranges: &mut Vec<Range<u32>>, range: Range<u32>, gap: u32) {
    match ranges.last_mut() {
        Some(last) if range.start <= last.end + gap => last.end = range.end,
        _ => ranges.push(range),
    }
}
