//! The runtime of a Cocos project's site. What it plays is all in the site's other files.

fn main() {
    #[cfg(target_arch = "wasm32")]
    nucifera_web::play_project();
}
