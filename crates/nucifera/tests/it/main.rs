//! Tests through the command and the public API. They are one program, as linking each would take a while.

mod api;
mod check;
mod classic;
mod command;
mod conformance;
mod effects;
mod fuzz;
mod gallery;
mod habits;
mod live;
mod manual;
mod memory;
mod network;
mod new;
mod older;
mod play_tests;
mod record;
mod shipping;
mod site;
mod skeletons;
mod support;
mod types;
mod untidy;
mod video;
mod window;
mod xvfb;

// What `nucifera new --rust` writes is linted here, and built and run by `manual`.
#[cfg(clippy)]
#[path = "../../templates/rust/src/main.rs"]
#[expect(dead_code, reason = "its main opens a window")]
mod starter;
