//! The runtime of a Cocos project's site. What it plays is all in the site's other files.

/// It is quicker and smaller than the standard library's.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    #[cfg(target_arch = "wasm32")]
    nucifera_web::play_project();
}
