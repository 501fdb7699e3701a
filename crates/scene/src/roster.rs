//! Work grouped by target, in order of arrival. It is safe to change while it is walked, and both the timers and
//! the running actions are kept in one.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::Target;

struct Group<T> {
    target: Target,
    paused: bool,
    /// A group that has emptied is vacant until the next walk closes the gap.
    vacant: bool,
    items: SmallVec<[T; 1]>,
}

pub(crate) struct Roster<T> {
    groups: Vec<Group<T>>,
    places: FxHashMap<Target, usize>,
    vacancies: usize,
    /// During a walk, the group being visited and its next item.
    cursor: Option<(usize, usize)>,
}

impl<T> Default for Roster<T> {
    fn default() -> Self {
        Self { groups: Vec::new(), places: FxHashMap::default(), vacancies: 0, cursor: None }
    }
}

impl<T> Roster<T> {
    /// Adds an item. `paused` counts only for a target that had none: later items join its state.
    pub fn add(&mut self, target: Target, item: T, paused: bool) {
        self.close_gaps();
        let place = *self.places.entry(target).or_insert_with(|| {
            self.groups.push(Group { target, paused, vacant: false, items: SmallVec::new() });
            self.groups.len() - 1
        });
        self.groups[place].items.push(item);
    }

    pub fn items(&self, target: Target) -> &[T] {
        self.places.get(&target).map_or(&[], |&place| &self.groups[place].items)
    }

    pub fn items_mut(&mut self, target: Target) -> &mut [T] {
        self.places.get(&target).map_or(&mut [], |&place| &mut self.groups[place].items)
    }

    /// Removes a target's first item that matches. A walk skips none of the others.
    pub fn remove(&mut self, target: Target, matches: impl FnMut(&T) -> bool) -> Option<T> {
        let place = *self.places.get(&target)?;
        let index = self.groups[place].items.iter().position(matches)?;
        let item = self.groups[place].items.remove(index);
        if let Some((group, next)) = &mut self.cursor
            && *group == place
            && index < *next
        {
            *next -= 1;
        }
        self.vacate_if_idle(place);
        Some(item)
    }

    /// Removes all of a target's items. As in Cocos, a walk keeps its count within the group, so it passes over
    /// as many of the items added next as it had visited.
    pub fn clear(&mut self, target: Target) -> SmallVec<[T; 1]> {
        let Some(&place) = self.places.get(&target) else { return SmallVec::new() };
        let items = std::mem::take(&mut self.groups[place].items);
        self.vacate_if_idle(place);
        items
    }

    pub fn is_paused(&self, target: Target) -> bool {
        self.places.get(&target).is_some_and(|&place| self.groups[place].paused)
    }

    pub fn is_running(&self, target: Target) -> bool {
        self.places.get(&target).is_some_and(|&place| !self.groups[place].paused)
    }

    pub fn set_paused(&mut self, target: Target, paused: bool) {
        if let Some(&place) = self.places.get(&target) {
            self.groups[place].paused = paused;
        }
    }

    pub fn targets(&self) -> Vec<Target> {
        self.groups.iter().filter(|group| !group.vacant).map(|group| group.target).collect()
    }

    /// Starts a walk, unless one is under way. Call [`next`](Self::next) until it gives `None`.
    pub fn begin_walk(&mut self) -> bool {
        if self.cursor.is_some() {
            return false;
        }
        self.close_gaps();
        self.enter(0);
        true
    }

    /// The next item. A target's pause counts from its next turn, and what is added is visited in the same walk.
    #[inline]
    pub fn next(&mut self) -> Option<(Target, &mut T)> {
        loop {
            let (place, index) = self.cursor?;
            let Some(group) = self.groups.get(place) else {
                self.cursor = None;
                return None;
            };
            if index < group.items.len() {
                self.cursor = Some((place, index + 1));
                let group = &mut self.groups[place];
                return Some((group.target, &mut group.items[index]));
            }
            self.enter(place + 1);
            self.vacate_if_idle(place);
        }
    }

    /// During a walk, the items of the targets that come after the current one.
    pub fn ahead(&self) -> impl Iterator<Item = &T> {
        let groups = self.groups.iter().skip(self.cursor.map_or(0, |(place, _)| place + 1));
        groups.filter(|group| !group.paused).flat_map(|group| &group.items)
    }

    #[inline(always)]
    fn enter(&mut self, from: usize) {
        let skipped = self.groups[from..].iter().take_while(|group| group.paused || group.vacant).count();
        self.cursor = Some((from + skipped, 0));
    }

    #[inline]
    fn vacate_if_idle(&mut self, place: usize) {
        let group = &mut self.groups[place];
        if group.items.is_empty() && !group.vacant && self.cursor.is_none_or(|(visited, _)| visited != place) {
            group.vacant = true;
            self.vacancies += 1;
            self.places.remove(&group.target);
        }
    }

    fn close_gaps(&mut self) {
        if self.cursor.is_none() && self.vacancies * 2 > self.groups.len() {
            self.groups.retain(|group| !group.vacant);
            self.places.extend(self.groups.iter().enumerate().map(|(place, group)| (group.target, place)));
            self.vacancies = 0;
        }
    }
}
