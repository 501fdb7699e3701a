//! Reading and writing image files.

use std::io::Cursor;
use std::path::Path;

use image::metadata::Orientation;
use image::{ColorType, DynamicImage, ImageDecoder as _, ImageError, ImageFormat, ImageReader};
use nucifera_scene::asset::Image;
use nucifera_scene::platform::ImageDecoder;
use nucifera_scene::{Error, Result};

/// Decodes PNG, JPEG, WebP, BMP and GIF. As in a browser, a photo is turned as its Exif data says. An animation
/// gives its first frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Images;

impl ImageDecoder for Images {
    fn decode(&self, bytes: &[u8]) -> Result<Image, String> {
        let format = image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled);
        let format = format.ok_or("it is not a PNG, JPEG, WebP, BMP or GIF image")?;
        let unreadable = |cause: ImageError| format!("the image cannot be read: {cause}");

        let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(unreadable)?;
        let (width, height) = decoder.dimensions();
        if width.max(height) > Image::MAX_SIDE {
            return Err(format!("an image of {width}x{height} is past the limit of {} a side", Image::MAX_SIDE));
        }
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let mut decoded = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
        decoded.apply_orientation(orientation);
        Image::new(decoded.width(), decoded.height(), decoded.into_rgba8().into_raw())
            .map_err(|error| error.to_string())
    }
}

/// Saves an image as a PNG file, whatever the path's extension.
///
/// # Errors
///
/// If the image is empty or the file cannot be written.
pub fn write_png(path: impl AsRef<Path>, image: &Image) -> Result<()> {
    let path = path.as_ref();
    let failed = |cause: &dyn std::fmt::Display| Error::file(path.display().to_string(), cause);
    let mut png = Cursor::new(Vec::new());
    image::write_buffer_with_format(
        &mut png,
        image.bytes(),
        image.width(),
        image.height(),
        ColorType::Rgba8,
        ImageFormat::Png,
    )
    .map_err(|cause| failed(&cause))?;
    std::fs::write(path, png.get_ref()).map_err(|cause| failed(&cause))
}
