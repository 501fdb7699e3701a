//! Tests through the command and the public API. They are one program, as linking each would take a while.

mod conformance;
mod support;
