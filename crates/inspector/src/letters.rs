//! The inspector's text. What its one font lacks, such as Chinese, is drawn by the platform.

use std::cell::RefCell;
use std::sync::Arc;

use egui::{Color32, ColorImage, Context, FontData, FontDefinitions, FontFamily, GlyphBitmap, GlyphRasterizer};
use egui::{GlyphRasterizerRequest, RasterizedGlyph};
use nucifera_scene::platform::{FaceId, Fonts};

/// With the face that is used, once that has been opened.
type PlatformFonts = (Box<dyn Fonts>, Option<FaceId>);

thread_local! {
    /// egui asks through a function that it could send to another thread, which fonts cannot be.
    static PLATFORM: RefCell<Option<PlatformFonts>> = const { RefCell::new(None) };
}

fn draw(&GlyphRasterizerRequest { cluster, font_size_px, .. }: &GlyphRasterizerRequest) -> Option<RasterizedGlyph> {
    PLATFORM.with_borrow_mut(|platform| {
        let (fonts, face) = platform.as_mut()?;
        *face = face.or_else(|| fonts.open("sans-serif", None, false, false).ok());
        let raster = fonts.draw((*face)?, cluster, font_size_px.into(), 0.0)?;
        let size = [raster.image.width(), raster.image.height()].map(|side| side as usize);
        let pixels =
            raster.image.bytes().as_chunks().0.iter().map(|&[.., alpha]: &[u8; 4]| Color32::from_white_alpha(alpha));
        let (image, offset_px) =
            (ColorImage::new(size, pixels.collect()), raster.corner.map(|side| side as f32).into());
        let advance_px = fonts.measure((*face)?, cluster) as f32 * font_size_px;
        Some(RasterizedGlyph { bitmap: GlyphBitmap { image, offset_px, is_color: false }, advance_px })
    })
}

pub fn install(context: &Context, fonts: Box<dyn Fonts>) {
    const NAME: &str = "Ubuntu";
    let mut own = FontDefinitions::empty();
    own.font_data.insert(NAME.into(), Arc::new(FontData::from_static(epaint_default_fonts::UBUNTU_LIGHT)));
    own.families.extend([FontFamily::Proportional, FontFamily::Monospace].map(|family| (family, vec![NAME.into()])));
    context.set_fonts(own);
    PLATFORM.set(Some((fonts, None)));
    context.add_glyph_rasterizer(GlyphRasterizer::new("platform", draw));
}
