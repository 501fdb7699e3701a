//! The types of members, in more detail than a host needs. Type declarations for scripts are made from them.

use super::Kind;

/// The type of a property, a parameter or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    /// Its kind says all.
    Plain(Kind),
    /// A value or nothing.
    Optional(&'static Type),
    /// A list of one type.
    List(&'static Type),
    /// One of some named numbers.
    Enum(&'static [(&'static str, i32)]),
    /// A script's function.
    Function,
}

/// A member's types: those of any parameters, and then that of its value. A browser has no use for them, so there it
/// is empty and costs nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Types(#[cfg(not(target_arch = "wasm32"))] pub &'static [Type]);

impl Types {
    pub(super) const fn new(_types: &'static [Type]) -> Self {
        #[cfg(not(target_arch = "wasm32"))]
        return Self(_types);
        #[cfg(target_arch = "wasm32")]
        Self()
    }
}
