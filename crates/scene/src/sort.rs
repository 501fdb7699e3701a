//! The engine's one sort. The standard library's would put several kilobytes in a browser's download for each caller.

use std::cell::Cell;

thread_local! {
    /// Room for keys, kept so that sorting in every frame allocates nothing.
    static SPARE: Cell<Vec<u128>> = const { Cell::new(Vec::new()) };
}

/// A number's place among all numbers, for [`sort_by_rank`].
#[inline]
pub fn rank_of(number: f64) -> u64 {
    let bits = number.to_bits();
    if number.is_sign_negative() { !bits } else { bits | 1 << 63 }
}

/// Sorts by a rank of up to 96 bits, which is worked out once for each item. Equal ranks keep their order.
pub fn sort_by_rank<T, Rank: Into<u128>>(items: &mut [T], rank: impl Fn(&T) -> Rank) {
    let mut keys = spare_keys();
    items.iter().for_each(|item| push(&mut keys, rank(item).into()));
    sort(keys, &mut |a, b| items.swap(a, b));
}

/// Each is a rank above an item's place.
#[inline(never)]
fn spare_keys() -> Vec<u128> {
    SPARE.take()
}

#[inline(never)]
fn push(keys: &mut Vec<u128>, rank: u128) {
    keys.push(rank << 32 | keys.len() as u128);
}

#[inline(never)]
fn sort(mut keys: Vec<u128>, swap: &mut dyn FnMut(usize, usize)) {
    keys.sort_unstable();
    for start in 0..keys.len() {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut keys[place], place as u128) as u32 as usize;
            if source == start {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
    keys.clear();
    SPARE.set(keys);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_a_stable_sort() {
        for length in 0..200 {
            let mut items: Vec<_> = (0..length).map(|place| (f64::from(place * 7919 % 23 - 11) / 4.0, place)).collect();
            let mut expected = items.clone();
            expected.sort_by(|a, b| a.0.total_cmp(&b.0));
            sort_by_rank(&mut items, |item| rank_of(item.0));
            assert_eq!(items, expected);
        }
    }
}
