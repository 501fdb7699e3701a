//! Shared handles to assets. An asset lives as long as a handle to it does.

use std::any::Any;
use std::cell::{Cell, Ref, RefCell, RefMut};
use std::fmt;
use std::rc::{Rc, Weak};

/// Data that can be an asset.
pub trait AssetType: 'static {
    /// The name of its class in the class table, such as `cc.Texture2D`.
    const CLASS: &'static str;
}

struct Identity {
    class: Rc<str>,
    uuid: Rc<str>,
    name: RefCell<Rc<str>>,
    /// How many cached assets and calls of `addRef` keep it in the cache.
    refs: Cell<u32>,
}

struct Shared<T> {
    identity: Identity,
    data: RefCell<T>,
}

trait Erased: Any {
    fn identity(&self) -> &Identity;
}

impl<T: 'static> Erased for Shared<T> {
    fn identity(&self) -> &Identity {
        &self.identity
    }
}

/// A handle to an asset of a known type. Clones share the asset, and are equal.
pub struct Asset<T>(Rc<Shared<T>>);

impl<T: AssetType> Asset<T> {
    /// Makes an asset that comes from no file.
    pub fn new(data: T) -> Self {
        Self::identified(data, T::CLASS, "", "")
    }

    pub(crate) fn identified(data: T, class: &str, uuid: &str, name: &str) -> Self {
        let identity =
            Identity { class: class.into(), uuid: uuid.into(), name: RefCell::new(name.into()), refs: Cell::new(0) };
        Self(Rc::new(Shared { identity, data: RefCell::new(data) }))
    }

    /// Reads the asset.
    pub fn get(&self) -> Ref<'_, T> {
        self.0.data.borrow()
    }

    /// Changes the asset, for all who share it.
    ///
    /// # Panics
    ///
    /// If a guard from [`get`](Self::get) or from this method is still alive.
    pub fn get_mut(&self) -> RefMut<'_, T> {
        self.0.data.borrow_mut()
    }

    /// The same asset, with its type forgotten.
    pub fn erase(self) -> AnyAsset {
        AnyAsset(self.0)
    }

    /// A handle that does not keep the asset alive.
    pub fn downgrade(&self) -> WeakAsset<T> {
        WeakAsset(Rc::downgrade(&self.0))
    }

    /// A number that no other asset has while this one, or a weak handle to it, exists.
    pub fn key(&self) -> usize {
        Rc::as_ptr(&self.0).addr()
    }
}

impl<T> Clone for Asset<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Asset<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T: AssetType> fmt::Debug for Asset<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.clone().erase().fmt(f)
    }
}

/// A handle that tells whether an asset still exists.
pub struct WeakAsset<T>(Weak<Shared<T>>);

impl<T> WeakAsset<T> {
    /// Whether anything still holds the asset.
    pub fn is_alive(&self) -> bool {
        self.0.strong_count() > 0
    }

    /// The asset, if anything still holds it.
    pub fn upgrade(&self) -> Option<Asset<T>> {
        self.0.upgrade().map(Asset)
    }
}

/// A handle to an asset of any type.
#[derive(Clone)]
pub struct AnyAsset(Rc<dyn Erased>);

impl AnyAsset {
    /// The typed handle, if the asset is a `T`.
    pub fn downcast<T: AssetType>(&self) -> Option<Asset<T>> {
        (self.0.clone() as Rc<dyn Any>).downcast().ok().map(Asset)
    }

    /// The name of the asset's class.
    pub fn class(&self) -> &str {
        &self.0.identity().class
    }

    /// The id that the project gives the asset. It is empty for one made in code.
    pub fn uuid(&self) -> &str {
        &self.0.identity().uuid
    }

    /// The asset's name, which at first is its file's.
    pub fn name(&self) -> Rc<str> {
        self.0.identity().name.borrow().clone()
    }

    /// Renames the asset.
    pub fn set_name(&self, name: Rc<str>) {
        self.0.identity().name.replace(name);
    }

    /// The same number as [`Asset::key`].
    pub fn key(&self) -> usize {
        Rc::as_ptr(&self.0).addr()
    }

    /// Changes the count of what keeps the asset in the cache, and gives the new count.
    pub(super) fn add_refs(&self, change: i32) -> u32 {
        let refs = &self.0.identity().refs;
        refs.set(refs.get().saturating_add_signed(change));
        refs.get()
    }

    /// How many handles share the asset.
    pub fn holders(&self) -> usize {
        Rc::strong_count(&self.0)
    }
}

impl PartialEq for AnyAsset {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl fmt::Debug for AnyAsset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({:?})", self.class(), self.name())
    }
}
