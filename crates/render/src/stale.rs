//! Tracks the quads that a device's copy of the list lacks.

use std::ops::Range;

use crate::ranges::{CHUNK, chunks_of, overlap, push_joining};

/// Up to this many unchanged quads are sent again, as that costs less than another upload.
const SENT_GAP: u32 = 64;

/// A bit for each quad that has changed since it was last sent.
#[derive(Debug, Default)]
pub(crate) struct Stale {
    chunks: Vec<u128>,
    len: u32,
}

impl Stale {
    /// Follows a list that now has `len` quads, of which `changed` differ.
    pub(crate) fn update(&mut self, len: u32, changed: &[Range<u32>]) {
        self.len = len;
        self.chunks.resize(chunks_of(&(0..len)).end, 0);
        for range in changed {
            for (bits, mask) in self.masks(range) {
                *bits |= mask;
            }
        }
    }

    /// Marks every quad, for a copy that has been emptied.
    pub(crate) fn mark_all(&mut self) {
        self.chunks.fill(u128::MAX);
    }

    /// How many of the quads in `range` are stale.
    pub(crate) fn count(&mut self, range: &Range<u32>) -> u32 {
        self.masks(range).filter(|(bits, _)| **bits != 0).map(|(bits, mask)| (*bits & mask).count_ones()).sum()
    }

    /// Unmarks the stale quads in `range`, and adds them to the ascending `uploads`.
    pub(crate) fn take(&mut self, range: &Range<u32>, uploads: &mut Vec<Range<u32>>) {
        let starts = (range.start / CHUNK * CHUNK..).step_by(CHUNK as usize);
        for ((bits, mask), start) in self.masks(range).zip(starts) {
            let mut taken = *bits & mask;
            *bits &= !mask;
            while taken != 0 {
                let first = taken.trailing_zeros();
                let end = first + (taken >> first).trailing_ones();
                push_joining(uploads, start + first..start + end, SENT_GAP);
                taken &= u128::MAX.unbounded_shl(end);
            }
        }
    }

    /// Each chunk that `range` touches, with the bits of it that `range` covers.
    fn masks(&mut self, range: &Range<u32>) -> impl Iterator<Item = (&mut u128, u128)> {
        let range = overlap(range, &(0..self.len));
        let chunks = chunks_of(&range);
        self.chunks[chunks.clone()].iter_mut().zip(chunks).map(move |(bits, index)| {
            let start = index as u32 * CHUNK;
            (bits, u128::MAX << range.start.saturating_sub(start) & !u128::MAX.unbounded_shl(range.end - start))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn take(stale: &mut Stale, range: Range<u32>) -> Vec<(u32, u32)> {
        let mut uploads = Vec::new();
        stale.take(&range, &mut uploads);
        uploads.iter().map(|range| (range.start, range.end)).collect()
    }

    #[test]
    fn near_ranges_join_and_far_ones_do_not() {
        let mut stale = Stale::default();
        stale.update(1000, &[3..5, 20..21, 127..400, 900..2000]);
        assert_eq!(stale.count(&(0..1000)), 2 + 1 + 273 + 100);
        assert_eq!(take(&mut stale, 0..1000), [(3, 21), (127, 400), (900, 1000)]);
        assert_eq!(stale.count(&(0..1000)), 0);
    }

    #[test]
    fn what_is_not_taken_stays_stale() {
        let mut stale = Stale::default();
        stale.update(500, &[]);
        stale.mark_all();
        assert_eq!(take(&mut stale, 130..256), [(130, 256)]);
        stale.update(500, &[]);
        assert_eq!(take(&mut stale, 0..600), [(0, 130), (256, 500)]);
    }
}
