//! Where the nodes and the channel are, for the page to read and write them in place.

use std::cell::UnsafeCell;

use nucifera_scene::Game;

/// Where things are, in a place that does not move. The page reads the addresses after every call.
#[repr(C)]
pub struct Header {
    pub top: u32,
    pub capacity: u32,
    pub words: *mut f64,
    rows: *mut u8,
    moved: *mut u64,
}

thread_local! {
    static HEADER: UnsafeCell<Header> = const {
        let null = std::ptr::null_mut();
        UnsafeCell::new(Header { top: 0, capacity: 0, words: null, rows: null.cast(), moved: null.cast() })
    };
}

#[inline]
pub fn with_header<T>(work: impl FnOnce(&mut Header) -> T) -> T {
    // SAFETY: no caller's `work` calls the page or comes back here, so this is the only reference meanwhile.
    HEADER.with(|header| work(unsafe { &mut *header.get() }))
}

/// Tells the page where the nodes are now.
#[inline]
pub fn publish(game: &mut Game) {
    let view = game.hot_view();
    with_header(|header| (header.rows, header.moved) = (view.rows, view.moved));
}

#[unsafe(no_mangle)]
extern "C" fn header() -> *mut u8 {
    HEADER.with(|header| header.get().cast())
}
