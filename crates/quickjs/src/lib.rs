//! Runs the scripts of a nucifera game on QuickJS.
