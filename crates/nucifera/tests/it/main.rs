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
mod memory;
mod network;
mod older;
mod play_tests;
mod record;
mod shipping;
mod site;
mod skeletons;
mod support;
mod untidy;
mod video;
mod window;
mod xvfb;
