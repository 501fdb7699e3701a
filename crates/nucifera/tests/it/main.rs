//! Tests through the command and the public API. They are one program, as linking each would take a while.

mod command;
mod conformance;
mod gallery;
mod memory;
mod network;
mod older;
mod site;
mod skeletons;
mod support;
mod window;
