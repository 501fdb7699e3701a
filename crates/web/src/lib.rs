//! The nucifera engine's platform in a browser. This half is WebAssembly; the half that only JavaScript can be, from
//! the canvas to sound, is in `page/`. `nucifera build --target web` puts the two together.
//!
//! On any other target there is nothing here.

#![cfg(target_arch = "wasm32")]
#![expect(unsafe_code, reason = "the page calls in, and reads and writes this memory")]

mod assets;
#[cfg(feature = "scripts")]
mod channel;
mod devices;
mod elements;
mod exports;
mod header;
#[cfg(feature = "inspector")]
mod inspected;
mod page;
#[cfg(feature = "scripts")]
mod scripts;
mod text;

/// Stands between the page and the game, where there is no inspector to do so.
#[cfg(not(feature = "inspector"))]
mod inspected {
    use nucifera_scene::Game;
    use nucifera_scene::platform::{Input, Renderer, TextField, Typing};

    pub fn attach(_: &mut Game) {}

    pub fn wrap(renderer: Box<dyn Renderer>) -> Box<dyn Renderer> {
        renderer
    }

    pub fn tick(game: &mut Game) {
        game.tick();
    }

    pub fn passes_input(_: &Game, _: Input) -> bool {
        true
    }

    pub fn passes_typing(_: Option<Typing>) -> bool {
        true
    }

    pub fn text_field() -> Option<TextField> {
        None
    }
}

pub use exports::play;
#[cfg(feature = "scripts")]
pub use scripts::play_project;
