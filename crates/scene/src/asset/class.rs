//! The core's kinds of asset in the class table.

use std::rc::Rc;

use super::{AnyAsset, Asset, AssetEntry, AssetFile, Document, Filter, Image, JsonAsset, Prefab, RawAsset};
use super::{SceneAsset, TextAsset, Texture, Wrap};
use crate::class::{ClassBuilder, Value};
use crate::{Error, Game, NodeId, Result};

/// The numbers by which scripts name the layouts of raw pixels, each with its bytes a pixel.
const PIXEL_FORMATS: [(&str, i32, usize); 5] =
    [("A8", 8, 1), ("I8", 9, 1), ("AI8", 10, 2), ("RGB888", 15, 3), ("RGBA8888", 16, 4)];

fn init_with_data(
    game: &mut Game,
    texture: Asset<Texture>,
    bytes: Rc<[u8]>,
    format: i32,
    width: u32,
    height: u32,
) -> Result<bool> {
    let Some(&(name, _, step)) = PIXEL_FORMATS.iter().find(|known| known.1 == format) else {
        return Err(Error::Refused(format!("the pixel format {format} is not supported")));
    };
    let pixels = bytes.chunks_exact(step).take((width as usize).saturating_mul(height as usize));
    let rgba = pixels.flat_map(|pixel| match *pixel {
        [alpha] if name == "A8" => [0, 0, 0, alpha],
        [grey] => [grey, grey, grey, 255],
        [grey, alpha] => [grey, grey, grey, alpha],
        _ => [pixel[0], pixel[1], pixel[2], pixel.get(3).copied().unwrap_or(255)],
    });
    let image = Rc::new(Image::new(width, height, rgba.collect())?);
    let old = std::mem::replace(&mut texture.get_mut().image, image);
    if (old.width(), old.height()) != (width, height) {
        game.repaint_all();
    }
    Ok(true)
}

fn decode(game: &mut Game, texture: &Asset<Texture>, _: &AssetEntry, file: AssetFile) -> Result<(), String> {
    read_file(game, texture, &file.bytes.unwrap_or_default())
}

fn read_file(game: &Game, texture: &Asset<Texture>, file: &[u8]) -> Result<(), String> {
    let decoder = game.platform.images.as_ref().ok_or("the game has no image decoder")?;
    texture.get_mut().image = Rc::new(decoder.decode(file)?);
    Ok(())
}

fn texture() -> ClassBuilder<Texture> {
    let formats = PIXEL_FORMATS.map(|(name, number, _)| (name, Value::Number(number.into())));
    ClassBuilder::<Texture>::asset()
        .enumeration::<Filter>("Filter")
        .enumeration::<Wrap>("WrapMode")
        .constant("PixelFormat", Value::map(formats))
        .derived("width", |texture| texture.image.width())
        .derived("height", |texture| texture.image.height())
        .field("genMipmaps", |texture| &mut texture.sampler.mipmaps)
        .saved(&["minFilter"], |texture| &mut texture.sampler.min_filter)
        .saved(&["magFilter"], |texture| &mut texture.sampler.mag_filter)
        .saved(&["wrapS"], |texture| &mut texture.sampler.wrap_s)
        .saved(&["wrapT"], |texture| &mut texture.sampler.wrap_t)
        .saved(&["premultiplyAlpha"], |texture| &mut texture.sampler.premultiply_alpha)
        .method("initWithData", init_with_data)
        .method("_initWithFile", |game: &mut Game, texture: Asset<Texture>, file: Rc<[u8]>| {
            read_file(game, &texture, &file).map_err(Error::Refused)
        })
        .method("setFilters", |_: &mut Game, texture: Asset<Texture>, min: Filter, mag: Filter| {
            let sampler = &mut texture.get_mut().sampler;
            (sampler.min_filter, sampler.mag_filter) = (min, mag);
        })
        .method("setWrapMode", |_: &mut Game, texture: Asset<Texture>, s: Wrap, t: Wrap| {
            let sampler = &mut texture.get_mut().sampler;
            (sampler.wrap_s, sampler.wrap_t) = (s, t);
        })
        .method("setPremultiplyAlpha", |_: &mut Game, texture: Asset<Texture>, on: bool| {
            texture.get_mut().sampler.premultiply_alpha = on;
        })
        .method("hasPremultipliedAlpha", |_: &mut Game, texture: Asset<Texture>| {
            texture.get().sampler.premultiply_alpha
        })
        .on_load(decode)
}

fn prefab() -> ClassBuilder<Prefab> {
    ClassBuilder::<Prefab>::asset()
        .property(
            "data",
            |game, prefab: Asset<Prefab>| game.template_of(&prefab).map_err(|error| game.report(&error)).ok(),
            Some(|game, prefab: Asset<Prefab>, root: Option<NodeId>| {
                root.inspect(|&root| game.pin(root));
                prefab.get_mut().template = root;
            }),
        )
        .method("_instantiate", |game: &mut Game, prefab: Asset<Prefab>| {
            game.instantiate_prefab(&prefab).map(|n| n.id())
        })
        .on_load(|_, prefab, entry, file| {
            prefab.get_mut().document = Document::new(entry, file);
            Ok(())
        })
}

pub(crate) fn declare(game: &mut Game) {
    let asset = ClassBuilder::<RawAsset>::asset()
        .property("name", |_, asset: AnyAsset| asset.name(), Some(|_, asset: AnyAsset, name| asset.set_name(name)))
        .property("_uuid", |_, asset: AnyAsset| asset.uuid().to_owned(), None)
        .on_load(|_, asset, _, file| {
            asset.get_mut().bytes = file.bytes.unwrap_or_default();
            Ok(())
        });
    game.declare(asset);
    game.declare(super::library::class());
    game.declare(texture());
    game.declare(super::render_texture::class());
    game.declare(prefab());
    game.declare(ClassBuilder::<SceneAsset>::asset().on_load(|_, scene, entry, file| {
        scene.get_mut().document = Document::new(entry, file);
        Ok(())
    }));
    game.declare(ClassBuilder::<TextAsset>::asset().field("text", |asset| &mut asset.text));
    game.declare(ClassBuilder::<JsonAsset>::asset().field_saved_as("_text", &["text"], |asset| &mut asset.text));
}
