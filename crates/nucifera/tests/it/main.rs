//! Tests through the command and the public API. They are one program, as linking each would take a while.

mod api;
mod check;
mod command;
mod conformance;
mod fuzz;
mod effects;
mod gallery;
mod memory;
mod network;
mod older;
mod site;
mod skeletons;
mod support;
mod untidy;
mod window;
