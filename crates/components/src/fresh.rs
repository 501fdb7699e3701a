//! The part of a component that its copies do not share.

use std::fmt;
use std::ops::{Deref, DerefMut};

/// What a component keeps while it runs. A copy of the component starts anew.
#[derive(Default)]
pub(crate) struct Fresh<T>(T);

impl<T> fmt::Debug for Fresh<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

impl<T: Default> Clone for Fresh<T> {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl<T> Deref for Fresh<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Fresh<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}
