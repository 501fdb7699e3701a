//! Reading and writing image files.

use std::io::Cursor;

use ::image::codecs::jpeg::JpegEncoder;
use ::image::{ExtendedColorType, GrayImage, ImageEncoder, ImageFormat, Rgb, RgbImage};
use nucifera_desktop::{Images, write_png};
use nucifera_scene::math::Color;
use nucifera_scene::platform::ImageDecoder;

use crate::canvas::*;

fn encoded(format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    RgbImage::from_pixel(3, 2, Rgb([200, 100, 50])).write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn every_format_is_known_by_its_contents() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Bmp, ImageFormat::Gif] {
        let image = Images.decode(&encoded(format)).unwrap();
        assert_eq!((image.width(), image.height()), (3, 2), "{format:?}");
        assert_near(&colors(&image), &[Color::rgb(200, 100, 50); 6]);
    }
}

#[test]
fn a_photo_is_turned_as_its_exif_says() {
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    // A TIFF header and one entry: orientation (0x112) is 6, a quarter turn.
    encoder.set_exif_metadata(b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".into()).unwrap();
    encoder.write_image(&[0; 6], 3, 2, ExtendedColorType::L8).unwrap();
    let image = Images.decode(&file).unwrap();
    assert_eq!((image.width(), image.height()), (2, 3));
}

#[test]
fn a_bad_file_is_refused_with_the_cause() {
    assert_eq!(Images.decode(b"").unwrap_err(), "it is not a PNG, JPEG, WebP, BMP or GIF image");
    assert!(Images.decode(&encoded(ImageFormat::Png)[..45]).unwrap_err().starts_with("the image cannot be read"));
    let mut wide = Cursor::new(Vec::new());
    GrayImage::new(16385, 1).write_to(&mut wide, ImageFormat::Png).unwrap();
    assert_eq!(Images.decode(wide.get_ref()).unwrap_err(), "an image of 16385x1 is past the limit of 16384 a side");
}

#[test]
fn a_written_png_reads_back_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let (path, picture) = (folder.path().join("截图 1"), image(1, &[RED, Color::rgba(1, 2, 3, 4)]));
    write_png(&path, &picture).unwrap();
    assert_eq!(Images.decode(&std::fs::read(&path).unwrap()).unwrap(), picture);
    assert!(write_png(folder.path().join("missing/a.png"), &picture).unwrap_err().to_string().contains("a.png"));
}

#[test]
fn images_that_are_decoded_in_the_background_come_out_the_same() {
    let decoder = nucifera_desktop::BackgroundImages::default();
    let files = [&include_bytes!("../../../nucifera/assets/coconut.png")[..], b"no picture"].map(std::sync::Arc::from);
    for file in &files {
        while !decoder.prepare(file) {
            std::thread::yield_now();
        }
        assert_eq!(decoder.decode(file), Images.decode(file));
        // One that is needed at once is decoded at once.
        decoder.prepare(file);
        assert_eq!(decoder.decode(file), Images.decode(file));
    }
}
