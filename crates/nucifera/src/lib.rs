//! A 2D game engine that runs Cocos Creator projects, and a Rust library.
