//! Assets from the site's packs, which the page fetches and whose images and sounds it decodes.

use std::collections::HashMap;
use std::task::Poll;

use nucifera_scene::asset::{AssetEntry, AssetFile, AssetSource, Catalog, Image};
use nucifera_scene::platform::ImageDecoder;
use nucifera_scene::{Error, Result};
use serde_json::Value as Json;

use crate::page;

pub struct Packs {
    catalog: Catalog,
    places: HashMap<String, u32>,
}

pub fn text(json: &Json) -> String {
    json.as_str().unwrap_or_default().into()
}

pub fn list<T>(json: &Json, item: impl Fn(&Json) -> T) -> Vec<T> {
    json.as_array().into_iter().flatten().map(item).collect()
}

impl Packs {
    pub fn new(manifest: &Json) -> Self {
        let catalog = list(&manifest["assets"], |asset| AssetEntry {
            uuid: text(&asset["uuid"]),
            class: text(&asset["class"]),
            name: text(&asset["name"]),
            file: text(&asset["file"]),
            bundle: text(&asset["bundle"]),
            load_path: asset["load_path"].as_str().map(String::from),
            is_sub_asset: asset["is_sub_asset"] == true,
        });
        Self { places: catalog.iter().map(|entry| entry.uuid.clone()).zip(0..).collect(), catalog }
    }
}

impl AssetSource for Packs {
    fn catalog(&self) -> Catalog {
        self.catalog.clone()
    }

    fn read(&mut self, uuid: &str) -> Poll<Result<AssetFile>> {
        let &place = self.places.get(uuid).ok_or_else(|| Error::Refused(format!("there is no asset {uuid}")))?;
        let file = &self.catalog[place as usize].file;
        Poll::Ready(match page::asset_state(place) {
            0 => return Poll::Pending,
            1 => match serde_json::from_slice(&page::asset_text(place)) {
                Ok(Json::Array(records)) => Ok(AssetFile { records, bytes: page::asset_bytes(place).map(Into::into) }),
                _ => Err(Error::file(file, "its pack is damaged")),
            },
            _ => Err(Error::file(file, String::from_utf8_lossy(&page::asset_text(place)))),
        })
    }
}

/// The asset that the page has put in place of the bytes of an image, a sound or a font.
pub fn number_in(bytes: &[u8]) -> Result<u32, String> {
    bytes
        .try_into()
        .map(u32::from_le_bytes)
        .map_err(|_| "in a browser, images, sounds and fonts must come from assets".into())
}

pub struct PageImages;

impl ImageDecoder for PageImages {
    fn decode(&self, bytes: &[u8]) -> Result<Image, String> {
        let asset = number_in(bytes)?;
        let size = page::image_size(asset);
        let (width, height) = (size >> 16, size & 0xffff);
        let mut pixels = vec![0; if width.max(height) > Image::MAX_SIDE { 0 } else { (width * height * 4) as usize }];
        if !pixels.is_empty() && !page::read_image(asset, &mut pixels) {
            return Err("the browser cannot read the image's pixels".into());
        }
        Image::new(width, height, pixels).map_err(|error| error.to_string())
    }
}
