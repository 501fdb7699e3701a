//! Where the nodes and the channel are, for the page to read and write them in place.

use std::cell::UnsafeCell;

use nucifera_scene::Game;
use nucifera_scene::node::NodeView;

/// Where things are, in a place that does not move. The page reads the addresses after every call.
#[repr(C)]
pub struct Header {
    pub top: u32,
    pub capacity: u32,
    pub words: *mut f64,
    nodes: NodeView,
}

thread_local! {
    static HEADER: UnsafeCell<Header> = const {
        let null = std::ptr::null_mut::<f64>();
        let nodes = NodeView { hot: null.cast(), extents: null.cast(), links: null.cast(), moved: null.cast() };
        UnsafeCell::new(Header { top: 0, capacity: 0, words: null, nodes })
    };
}

#[inline(always)]
pub fn with_header<T>(work: impl FnOnce(&mut Header) -> T) -> T {
    // SAFETY: no caller's `work` calls the page or comes back here, so this is the only reference meanwhile.
    HEADER.with(|header| work(unsafe { &mut *header.get() }))
}

/// Tells the page where the nodes are now.
#[inline(always)]
pub fn publish(game: &mut Game) {
    with_header(|header| header.nodes = game.node_view());
}

#[unsafe(no_mangle)]
extern "C" fn header() -> *mut u8 {
    HEADER.with(|header| header.get().cast())
}
