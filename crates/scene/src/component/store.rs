//! Where components live: a slot each, and a dense table for each Rust type.

use std::any::Any;

use rustc_hash::FxHashMap;

use crate::asset::Asset;
use crate::class::ClassId;
use crate::draw::Material;
use crate::id::Arena;
use crate::{ComponentId, NodeId};

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(super) struct State: u16 {
        const ENABLED = 1;
        const PREPARED = 1 << 1;
        const LOADED = 1 << 2;
        /// It has had `onEnable`, and no `onDisable` since.
        const RUNNING = 1 << 3;
        const STARTED = 1 << 4;
        const AWAITS_START = 1 << 5;
        /// It was enabled in mid-frame, and waits to join the queues.
        const DEFERRED = 1 << 6;
        const DOOMED = 1 << 7;
        const DESTROYED = 1 << 8;
        const SHOWN_TO_SCRIPTS = 1 << 9;
        const HAS_WORK = 1 << 10;
        const HAS_MATERIALS = 1 << 15;
    }
}

pub(super) const UNQUEUED: u32 = u32::MAX;

pub(super) struct Slot {
    pub node: NodeId,
    pub class: ClassId,
    /// Past the end of the tables for a component that has no Rust data.
    pub table: u32,
    pub row: u32,
    /// Its places in the update and late update queues.
    pub places: [u32; 2],
    pub state: State,
    pub script_hooks: u8,
}

impl Slot {
    pub fn new(node: NodeId, class: ClassId, table: Option<u32>, row: u32) -> Self {
        let table = table.unwrap_or(u32::MAX);
        Self { node, class, table, row, places: [UNQUEUED; 2], state: State::ENABLED, script_hooks: 0 }
    }
}

pub(crate) trait AnyRows: Any {
    fn remove(&mut self, row: u32);
    fn get(&self, row: u32) -> Option<&dyn Any>;
    fn get_mut(&mut self, row: u32) -> Option<&mut dyn Any>;
}

/// From a class's data to the data of its base, which it contains.
#[derive(Clone, Copy)]
pub(crate) struct Upcast {
    shared: fn(&dyn Any) -> Option<&dyn Any>,
    exclusive: fn(&mut dyn Any) -> Option<&mut dyn Any>,
}

impl Upcast {
    pub fn new<T: AsRef<Base> + AsMut<Base> + 'static, Base: 'static>() -> Self {
        Self {
            shared: |data| Some(data.downcast_ref::<T>()?.as_ref()),
            exclusive: |data| Some(data.downcast_mut::<T>()?.as_mut()),
        }
    }
}

/// A row is `None` while it is vacant, and while a user's component is lifted out to run.
pub(crate) struct Rows<T> {
    pub(super) rows: Vec<Option<T>>,
    vacant: Vec<u32>,
}

impl<T> Default for Rows<T> {
    fn default() -> Self {
        Self { rows: Vec::new(), vacant: Vec::new() }
    }
}

impl<T: 'static> Rows<T> {
    pub fn add(&mut self, value: T) -> u32 {
        let row = self.vacant.pop().unwrap_or_else(|| {
            self.rows.push(None);
            self.rows.len() as u32 - 1
        });
        self.rows[row as usize] = Some(value);
        row
    }

    /// A component that copies its own node is lifted out at the time, so its copy starts from the default.
    pub fn add_default_or_copy(table: &mut dyn AnyRows, source: Option<u32>) -> u32
    where
        T: Default + Clone,
    {
        let table: &mut Self = (table as &mut dyn Any).downcast_mut().expect("a class's table is of its own type");
        table.add(source.and_then(|row| table.rows[row as usize].clone()).unwrap_or_default())
    }
}

impl<T: 'static> AnyRows for Rows<T> {
    fn remove(&mut self, row: u32) {
        self.rows[row as usize] = None;
        self.vacant.push(row);
    }

    fn get(&self, row: u32) -> Option<&dyn Any> {
        Some(self.rows[row as usize].as_ref()?)
    }

    fn get_mut(&mut self, row: u32) -> Option<&mut dyn Any> {
        Some(self.rows[row as usize].as_mut()?)
    }
}

#[derive(Default)]
pub(crate) struct Components {
    /// Few components have any but the default.
    materials: FxHashMap<ComponentId, Vec<Option<Asset<Material>>>>,
    slots: Arena<Slot>,
    /// While this stays the same, so does every component's row.
    pub(super) removals: u32,
    tables: Vec<Box<dyn AnyRows>>,
    /// For each table, the steps to the data of each base in turn.
    upcasts: Vec<Vec<Upcast>>,
}

impl Components {
    pub fn add_table(&mut self, table: Box<dyn AnyRows>, base: Option<(Upcast, u32)>) -> u32 {
        let upcasts = base.map(|(first, base)| [&[first], &self.upcasts[base as usize][..]].concat());
        self.upcasts.push(upcasts.unwrap_or_default());
        self.tables.push(table);
        self.tables.len() as u32 - 1
    }

    pub(super) fn any_table_mut(&mut self, table: u32) -> &mut dyn AnyRows {
        &mut *self.tables[table as usize]
    }

    #[inline]
    fn table<T: 'static>(&self, table: u32) -> Option<&Rows<T>> {
        (&**self.tables.get(table as usize)? as &dyn Any).downcast_ref()
    }

    #[inline]
    pub(super) fn table_mut<T: 'static>(&mut self, table: u32) -> Option<&mut Rows<T>> {
        (&mut **self.tables.get_mut(table as usize)? as &mut dyn Any).downcast_mut()
    }

    pub(super) fn insert(&mut self, slot: Slot) -> ComponentId {
        let (index, generation) = self.slots.insert(slot);
        ComponentId { index, generation }
    }

    pub fn materials(&self, id: ComponentId) -> &[Option<Asset<Material>>] {
        self.materials.get(&id).map_or(&[], Vec::as_slice)
    }

    pub fn set_materials(&mut self, id: ComponentId, materials: Vec<Option<Asset<Material>>>) {
        if let Some(slot) = self.slot_mut(id) {
            slot.state |= State::HAS_MATERIALS;
            self.materials.insert(id, materials);
        }
    }

    pub(super) fn remove(&mut self, id: ComponentId) {
        self.removals = self.removals.wrapping_add(1);
        if self.is(id, State::HAS_MATERIALS) {
            self.materials.remove(&id);
        }
        if let Some(slot) = self.slots.remove(id.index, id.generation)
            && let Some(table) = self.tables.get_mut(slot.table as usize)
        {
            table.remove(slot.row);
        }
    }

    #[inline]
    pub(super) fn slot(&self, id: ComponentId) -> Option<&Slot> {
        self.slots.get(id.index, id.generation)
    }

    #[inline]
    pub(super) fn slot_mut(&mut self, id: ComponentId) -> Option<&mut Slot> {
        self.slots.get_mut(id.index, id.generation)
    }

    pub(super) fn is(&self, id: ComponentId, state: State) -> bool {
        self.slot(id).is_some_and(|slot| slot.state.intersects(state))
    }

    /// Sets or clears a state, and says whether that changed it.
    pub(super) fn set(&mut self, id: ComponentId, state: State, on: bool) -> bool {
        self.slot_mut(id).is_some_and(|slot| {
            let changed = slot.state.contains(state) != on;
            slot.state.set(state, on);
            changed
        })
    }

    pub fn holds<T: 'static>(&self, id: ComponentId) -> bool {
        self.slot(id).is_some_and(|slot| self.table::<T>(slot.table).is_some() || self.inherited::<T>(slot).is_some())
    }

    #[inline]
    pub(super) fn data<T: 'static>(&self, id: ComponentId) -> Option<&T> {
        let slot = self.slot(id)?;
        match self.table(slot.table) {
            Some(table) => table.rows[slot.row as usize].as_ref(),
            None => self.inherited(slot),
        }
    }

    fn inherited<T: 'static>(&self, slot: &Slot) -> Option<&T> {
        let upcasts = self.upcasts.get(slot.table as usize).filter(|upcasts| !upcasts.is_empty())?;
        let mut data = self.tables[slot.table as usize].get(slot.row)?;
        upcasts.iter().find_map(|upcast| {
            data = (upcast.shared)(data)?;
            data.downcast_ref()
        })
    }

    #[inline]
    pub(super) fn data_mut<T: 'static>(&mut self, id: ComponentId) -> Option<&mut T> {
        let &Slot { table, row, .. } = self.slot(id)?;
        let mut data = self.tables.get_mut(table as usize)?.get_mut(row)?;
        let mut upcasts = self.upcasts[table as usize].iter();
        while !data.is::<T>() {
            data = (upcasts.next()?.exclusive)(data)?;
        }
        data.downcast_mut()
    }

    #[inline]
    pub(super) fn cell<T: 'static>(&mut self, id: ComponentId) -> Option<&mut Option<T>> {
        let &Slot { table, row, .. } = self.slot(id)?;
        self.table_mut(table)?.rows.get_mut(row as usize)
    }
}
