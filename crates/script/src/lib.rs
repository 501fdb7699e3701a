//! The cc namespace of the nucifera 2D engine, for any JavaScript engine.
