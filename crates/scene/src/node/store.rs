//! The columns that hold every node, and the links between them. Nothing here calls back.

use std::num::NonZeroU32;
use std::rc::Rc;

use smallvec::SmallVec;

use crate::id::retire;
use crate::math::{Color, Size, Vec2};
use crate::{ComponentId, NodeId};

/// The row that stands for no node. Writes through a stale handle land in it, and harm nothing.
pub(crate) const NONE: u32 = 0;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    #[repr(transparent)]
    pub(crate) struct Flags: u32 {
        const HEARS_POSITION = 1;
        const HEARS_ROTATION = 1 << 1;
        const HEARS_SCALE = 1 << 2;
        const HEARS_TOUCH = 1 << 3;
        const HEARS_MOUSE = 1 << 4;
        const HAS_LISTENERS = 1 << 5;
        const ACTIVE = 1 << 6;
        const ACTIVE_IN_HIERARCHY = 1 << 7;
        const SCENE = 1 << 8;
        const SKEWED = 1 << 9;
        const SORT_PENDING = 1 << 10;
        /// It waits for the end of the frame to be destroyed.
        const DOOMED = 1 << 11;
        /// Its subtree's `onDestroy` callbacks are running.
        const DYING = 1 << 12;
        const DESTROYED = 1 << 13;
        /// It has had actions or timers, and may still.
        const HAS_WORK = 1 << 14;
        const POINTER_PAUSED = 1 << 15;
        /// `cleanup` has taken it out of the hit test.
        const POINTER_DROPPED = 1 << 16;
        const PASSES_TOUCHES = 1 << 17;
        const REPAINT_PENDING = 1 << 18;
        /// Its colour is multiplied by its opacity, as its blend does not do that.
        const PREMULTIPLIED = 1 << 19;
        const SHOWN_TO_SCRIPTS = 1 << 20;
        const CHILDREN_WATCHED = 1 << 21;
        /// Rust keeps it, so it is not collected when scripts drop it.
        const PINNED = 1 << 22;
        /// A component made it for its own use.
        const PRIVATE = 1 << 29;
        /// Its children are drawn in an order other than their own.
        const HAS_DRAW_ORDER = 1 << 28;
        /// Its position has a z, which scripts can see.
        const HAS_DEPTH = 1 << 31;
        const HAS_PAINTER = 1 << 23;
        const HAS_ENGINE_LISTENERS = 1 << 24;
        const PERSISTENT = 1 << 25;
        /// Its painting is more than plain quads.
        const PAINTS_RUNS = 1 << 30;
        /// All that follows from its list of listeners.
        const HEARING = 0b11_1111 | 1 << 24;
    }
}

/// What games change most, in one cache line. A host may view these in place, through `NodeView`.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(crate) struct Hot {
    pub(crate) position: Vec2,
    pub(crate) scale: Vec2,
    pub(crate) angle: f64,
    pub(crate) opacity: f64,
    pub(crate) generation: NonZeroU32,
    pub(crate) flags: Flags,
    /// Its place in drawing order, or 0.
    pub(crate) place: u32,
    pub(crate) color: Color,
}

#[derive(Clone, Copy)]
pub(crate) struct Extent {
    pub size: Size,
    pub anchor: Vec2,
}

/// Siblings form a list, so that adding and removing cost the same under any parent.
#[derive(Clone, Copy, Default)]
pub(crate) struct Links {
    pub parent: u32,
    pub first: u32,
    pub last: u32,
    pub previous: u32,
    pub next: u32,
    pub count: u32,
    /// Grows along a list of siblings, so that two can be compared without walking it.
    pub arrival: u32,
    pub z_index: i16,
    pub group: i16,
}

/// What few nodes have.
#[derive(Clone)]
pub(crate) struct Rare {
    /// The children that are drawn first.
    pub draw_order: Vec<NodeId>,
    pub skew: Vec2,
    pub mount: Option<crate::math::Affine>,
    pub z: f64,
    pub scale_z: f64,
    /// The id that a file gave it.
    pub uuid: Option<Rc<str>>,
    pub tag: f64,
    /// What its exact z index has over the one in its links.
    pub z_rest: f64,
    /// How far its x axis is turned clockwise, in degrees.
    pub axis_turn: f64,
    pub cascades_opacity: bool,
    pub switches: super::Switches,
}

const USUAL: Rare = Rare {
    draw_order: Vec::new(),
    skew: Vec2::ZERO,
    mount: None,
    z: 0.0,
    scale_z: 1.0,
    uuid: None,
    tag: -1.0,
    z_rest: 0.0,
    axis_turn: 0.0,
    cascades_opacity: true,
    switches: super::Switches::empty(),
};

#[derive(Clone)]
pub(crate) struct Details {
    pub name: Rc<str>,
    pub components: SmallVec<[ComponentId; 2]>,
    pub rare: Option<Box<Rare>>,
}

impl Details {
    pub fn rare<T>(&self, read: impl FnOnce(&Rare) -> T) -> T {
        read(self.rare.as_deref().unwrap_or(&USUAL))
    }

    pub fn rare_mut(&mut self) -> &mut Rare {
        self.rare.get_or_insert_with(|| Box::new(USUAL))
    }
}

pub(crate) struct Nodes {
    pub hot: Vec<Hot>,
    pub extent: Vec<Extent>,
    pub links: Vec<Links>,
    pub details: Vec<Details>,
    vacant: Vec<u32>,
    count: usize,
    pub default_name: Rc<str>,
    /// The [rule](crate::Rules::children_start_at_corner), where transforms can read it.
    pub places_from_corner: bool,
}

const FRESH: Hot = Hot {
    position: Vec2::ZERO,
    scale: Vec2::ONE,
    angle: 0.0,
    opacity: 255.0,
    generation: NonZeroU32::MIN,
    flags: Flags::ACTIVE,
    place: 0,
    color: Color::WHITE,
};
const EMPTY: Extent = Extent { size: Size::new(0.0, 0.0), anchor: Vec2::splat(0.5) };

impl Default for Nodes {
    fn default() -> Self {
        Self {
            hot: vec![Hot { generation: NonZeroU32::MAX, flags: Flags::DESTROYED, ..FRESH }],
            extent: vec![EMPTY],
            links: vec![Links::default()],
            details: vec![Details { name: "".into(), components: SmallVec::new(), rare: None }],
            vacant: Vec::new(),
            count: 0,
            default_name: "New Node".into(),
            places_from_corner: false,
        }
    }
}

impl Nodes {
    pub fn create(&mut self, name: Rc<str>) -> NodeId {
        self.count += 1;
        let Some(index) = self.vacant.pop() else {
            self.hot.push(FRESH);
            self.extent.push(EMPTY);
            self.links.push(Links::default());
            self.details.push(Details { name, components: SmallVec::new(), rare: None });
            return self.id(self.hot.len() as u32 - 1);
        };
        let row = index as usize;
        self.hot[row] = Hot { generation: self.hot[row].generation, ..FRESH };
        self.extent[row] = EMPTY;
        self.details[row].name = name;
        self.id(index)
    }

    pub fn free(&mut self, row: usize) {
        self.count -= 1;
        self.links[row] = Links::default();
        let details = &mut self.details[row];
        details.components.clear();
        details.rare = None;
        let hot = &mut self.hot[row];
        (hot.flags, hot.place) = (Flags::DESTROYED, 0);
        if retire(&mut hot.generation) {
            self.vacant.push(row as u32);
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    #[inline]
    pub fn row(&self, id: NodeId) -> Option<usize> {
        self.hot.get(id.index()).filter(|hot| hot.generation == id.generation).map(|_| id.index())
    }

    #[inline]
    pub fn id(&self, index: u32) -> NodeId {
        NodeId { index, generation: self.hot[index as usize].generation }
    }

    #[inline]
    pub fn id_if_any(&self, index: u32) -> Option<NodeId> {
        (index != NONE).then(|| self.id(index))
    }

    #[inline]
    pub fn has(&self, index: u32, flags: Flags) -> bool {
        self.hot[index as usize].flags.intersects(flags)
    }

    pub fn children(&self, parent: u32) -> impl Iterator<Item = u32> {
        self.chain(self.links[parent as usize].first, |links| links.next)
    }

    pub fn children_backwards(&self, parent: u32) -> impl Iterator<Item = u32> {
        self.chain(self.links[parent as usize].last, |links| links.previous)
    }

    /// A node, then its parent, and so on to the root.
    pub fn lineage(&self, index: u32) -> impl Iterator<Item = u32> {
        self.chain(index, |links| links.parent)
    }

    pub fn chain(&self, start: u32, step: impl Fn(&Links) -> u32) -> impl Iterator<Item = u32> {
        let some = |index| (index != NONE).then_some(index);
        std::iter::successors(some(start), move |&index| some(step(&self.links[index as usize])))
    }

    /// The node after `index` in a parents-first walk of `root`'s subtree, or [`NONE`].
    #[inline]
    pub fn following(&self, mut index: u32, root: u32, descend: bool) -> u32 {
        if descend && self.links[index as usize].first != NONE {
            return self.links[index as usize].first;
        }
        while index != root {
            let links = &self.links[index as usize];
            if links.next != NONE {
                return links.next;
            }
            index = links.parent;
        }
        NONE
    }

    /// A node and all below it, parents first.
    pub fn subtree(&self, root: u32) -> impl Iterator<Item = u32> {
        let some = |index| (index != NONE).then_some(index);
        std::iter::successors(some(root), move |&index| some(self.following(index, root, true)))
    }

    /// Puts a node that has no parent at the end of a parent's children.
    pub fn append(&mut self, parent: u32, child: u32) {
        let last = self.links[parent as usize].last;
        if self.links[last as usize].arrival == u32::MAX {
            self.renumber(parent);
        }
        self.insert_before(parent, child, NONE);
        self.links[child as usize].arrival = self.links[last as usize].arrival + 1;
    }

    /// Puts a node that has no parent before a sibling, or last. The caller sees to its `arrival`.
    fn insert_before(&mut self, parent: u32, child: u32, next: u32) {
        let above = &mut self.links[parent as usize];
        above.count += 1;
        let previous = match next {
            NONE => std::mem::replace(&mut above.last, child),
            _ => std::mem::replace(&mut self.links[next as usize].previous, child),
        };
        match previous {
            NONE => self.links[parent as usize].first = child,
            _ => self.links[previous as usize].next = child,
        }
        let links = &mut self.links[child as usize];
        (links.parent, links.previous, links.next) = (parent, previous, next);
    }

    pub fn unlink(&mut self, child: u32) {
        let Links { parent, previous, next, .. } = self.links[child as usize];
        if parent == NONE {
            return;
        }
        self.links[parent as usize].count -= 1;
        match previous {
            NONE => self.links[parent as usize].first = next,
            _ => self.links[previous as usize].next = next,
        }
        match next {
            NONE => self.links[parent as usize].last = previous,
            _ => self.links[next as usize].previous = previous,
        }
        let links = &mut self.links[child as usize];
        (links.parent, links.previous, links.next) = (NONE, NONE, NONE);
    }

    /// A child's place among its siblings, if their arrivals have no gaps.
    pub fn known_sibling_index(&self, child: u32) -> Option<u32> {
        let links = &self.links[child as usize];
        let Links { first, last, count, .. } = self.links[links.parent as usize];
        let [first, last] = [first, last].map(|end| self.links[end as usize].arrival);
        (links.parent != NONE && last - first + 1 == count).then(|| links.arrival - first)
    }

    /// A child's place among its siblings. It closes the gaps in their arrivals, so that the next answers are quick.
    pub fn sibling_index(&mut self, child: u32) -> u32 {
        self.known_sibling_index(child).unwrap_or_else(|| {
            self.renumber(self.links[child as usize].parent);
            self.known_sibling_index(child).unwrap_or(0)
        })
    }

    /// Moves a child from one place among its siblings to another. It costs only the distance between them.
    pub fn shift(&mut self, child: u32, from: u32, to: u32) {
        let (Links { parent, mut arrival, .. }, mut passed) = (self.links[child as usize], child);
        for _ in 0..from.abs_diff(to) {
            let links = &self.links[passed as usize];
            passed = if to > from { links.next } else { links.previous };
            std::mem::swap(&mut self.links[passed as usize].arrival, &mut arrival);
        }
        let next = if to > from { self.links[passed as usize].next } else { passed };
        self.unlink(child);
        self.insert_before(parent, child, next);
        self.links[child as usize].arrival = arrival;
    }

    fn renumber(&mut self, parent: u32) {
        let (mut child, mut arrival) = (self.links[parent as usize].first, 1);
        while child != NONE {
            self.links[child as usize].arrival = arrival;
            (child, arrival) = (self.links[child as usize].next, arrival + 1);
        }
    }
}
