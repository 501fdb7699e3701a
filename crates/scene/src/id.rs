//! Generational handles. A handle to something that is gone never names anything else.

use std::num::NonZeroU32;

macro_rules! handle {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(C)]
        pub struct $name {
            pub(crate) index: u32,
            pub(crate) generation: NonZeroU32,
        }

        impl $name {
            /// A small number that nothing else of this kind has while this lives, for indexing side tables.
            #[inline(always)]
            pub fn index(self) -> usize {
                self.index as usize
            }

            /// The handle as one number, which is never 0.
            #[inline(always)]
            pub fn to_bits(self) -> u64 {
                u64::from(self.generation.get()) << 32 | u64::from(self.index)
            }

            /// The reverse of [`to_bits`](Self::to_bits).
            #[inline(always)]
            pub fn from_bits(bits: u64) -> Option<Self> {
                Some(Self { index: bits as u32, generation: NonZeroU32::new((bits >> 32) as u32)? })
            }
        }
    };
}

handle! {
    /// Names a node.
    NodeId
}
handle! {
    /// Names a component.
    ComponentId
}
handle! {
    /// Names one run of an action.
    ActionId
}

/// Generations stay below this, so that a handle and its kind fit a JavaScript number exactly.
const GENERATION_LIMIT: u32 = 1 << 18;

/// The generation of a slot that has been used as often as it may be. No handle carries it.
const RETIRED: NonZeroU32 = NonZeroU32::MAX;

/// Moves a slot to its next generation, and says whether it may be used again.
pub(crate) fn retire(generation: &mut NonZeroU32) -> bool {
    let reusable = generation.get() + 1 < GENERATION_LIMIT;
    *generation = if reusable { generation.saturating_add(1) } else { RETIRED };
    reusable
}

/// Values reached by index and generation.
pub(crate) struct Arena<T> {
    slots: Vec<(NonZeroU32, Option<T>)>,
    vacant: Vec<u32>,
}

impl<T> Default for Arena<T> {
    fn default() -> Self {
        Self { slots: Vec::new(), vacant: Vec::new() }
    }
}

impl<T> Arena<T> {
    pub fn insert(&mut self, value: T) -> (u32, NonZeroU32) {
        let index = self.vacant.pop().unwrap_or_else(|| {
            self.slots.push((NonZeroU32::MIN, None));
            self.slots.len() as u32 - 1
        });
        let slot = &mut self.slots[index as usize];
        slot.1 = Some(value);
        (index, slot.0)
    }

    #[inline]
    pub fn get(&self, index: u32, generation: NonZeroU32) -> Option<&T> {
        self.slots.get(index as usize).filter(|slot| slot.0 == generation)?.1.as_ref()
    }

    #[inline]
    pub fn get_mut(&mut self, index: u32, generation: NonZeroU32) -> Option<&mut T> {
        self.slots.get_mut(index as usize).filter(|slot| slot.0 == generation)?.1.as_mut()
    }

    pub fn remove(&mut self, index: u32, generation: NonZeroU32) -> Option<T> {
        let slot = self.slots.get_mut(index as usize).filter(|slot| slot.0 == generation)?;
        let value = slot.1.take()?;
        if retire(&mut slot.0) {
            self.vacant.push(index);
        }
        Some(value)
    }
}

/// What an action or a timer belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// A node. Its actions wait while it is inactive, and end with it.
    Node(NodeId),
    /// A component. Its timers wait while it is disabled, and its timers and actions end with it.
    Component(ComponentId),
    /// Anything else, by a number of the caller's choosing.
    Other(u64),
}

impl From<NodeId> for Target {
    fn from(node: NodeId) -> Self {
        Self::Node(node)
    }
}

impl From<ComponentId> for Target {
    fn from(component: ComponentId) -> Self {
        Self::Component(component)
    }
}
