//! `cc.RenderTexture` in the class table. In Rust, any texture can be drawn into.

use std::rc::Rc;

use super::{Asset, Image, Texture};
use crate::class::{ClassBuilder, Value};
use crate::{Game, Result};

/// A side that is left out or 0 is that of the view. Every target has a stencil buffer, whatever format is asked for.
fn set_size(game: &mut Game, texture: Asset<Texture>, width: u32, height: u32) -> Result<()> {
    let view = game.view().visible_size();
    let [width, height] =
        [(width, view.width), (height, view.height)].map(|(side, whole)| if side == 0 { whole as u32 } else { side });
    texture.get_mut().image = Rc::new(Image::blank(width, height)?);
    game.repaint_all();
    Ok(())
}

fn read(game: &mut Game, texture: Asset<Texture>, x: i32, y: i32, width: u32, height: u32) -> Result<Rc<[u8]>> {
    let mut part = Image::blank(width, height)?;
    part.paste([x, y].map(i32::saturating_neg), &game.read_texture(&texture)?);
    Ok(part.bytes().into())
}

pub(super) fn class() -> ClassBuilder<Texture> {
    let formats = [("RB_FMT_D24S8", 34041.0), ("RB_FMT_S8", 36168.0), ("RB_FMT_D16", 33189.0)];
    ClassBuilder::<Texture>::asset()
        .subclass("cc.RenderTexture")
        .constant("DepthStencilFormat", Value::map(formats.map(|(name, number)| (name, Value::Number(number)))))
        .method("initWithSize", set_size)
        .method("updateSize", set_size)
        .method("_readPixels", read)
        .method("drawTextureAt", |game: &mut Game, _: Asset<Texture>| {
            game.unsupported("cc.RenderTexture.drawTextureAt")
        })
}
