//! The components that ship with the nucifera 2D engine.
