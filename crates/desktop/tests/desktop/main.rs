//! The desktop's devices, as a game uses them. The picture tests need EGL; Mesa's software device is enough.

mod canvas;
mod culling;
mod fonts;
mod images;
mod paintings;
mod pictures;
mod saves;
mod textures;
