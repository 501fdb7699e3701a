//! A map as the importer hands it over.

use std::rc::Rc;
use std::sync::Arc;

use nucifera_scene::Game;
use nucifera_scene::asset::{Asset, AssetEntry, AssetFile, AssetType};
use nucifera_scene::class::{ClassBuilder, FromValue, Value};
use nucifera_scene::math::Vec2;

use super::grid::Grid;
use super::sheet::Sheet;

/// A field of a record, or the default if there is none.
pub(super) fn read<T: FromValue + Default>(record: &Value, key: &str) -> T {
    record.get(key).and_then(T::from_value).unwrap_or_default()
}

/// The tiles that an animated tile shows in turn.
#[derive(Debug)]
pub(super) struct TileAnimation {
    pub gid: u32,
    /// Each id, with the second at which its turn ends.
    frames: Vec<(u32, f64)>,
}

impl TileAnimation {
    fn new(record: &Value) -> Option<Self> {
        let [gid, frames] = record.items() else { return None };
        let mut end = 0.0;
        let frames = frames.items().iter().filter_map(|frame| {
            end += frame.items().get(1)?.to_number().max(0.0);
            Some((u32::from_value(&frame.items()[0])?, end))
        });
        Some(Self { gid: u32::from_value(gid)?, frames: frames.collect() }).filter(|_| end > 0.0)
    }

    /// The tile that is shown at a time, and the time at which the next is.
    pub fn at(&self, time: f64) -> (u32, f64) {
        let last = self.frames[self.frames.len() - 1];
        let into_loop = time % last.1;
        let (gid, end) = self.frames.iter().copied().find(|&(_, end)| into_loop < end).unwrap_or(last);
        (gid, time - into_loop + end)
    }
}

/// A map that was made in Tiled: a `.tmx` file, with its tilesets and images.
#[derive(Clone, Debug, Default)]
pub struct TiledMapAsset {
    pub(super) record: Value,
    pub(super) grid: Grid,
    /// In the order of their ids, as the animations are.
    pub(super) sheets: Rc<[Sheet]>,
    pub(super) animations: Rc<[TileAnimation]>,
    /// The ids in each tile layer in turn, four bytes each with the lowest first.
    pub(super) tiles: Arc<[u8]>,
}

impl AssetType for TiledMapAsset {
    const CLASS: &'static str = "cc.TiledMapAsset";
}

impl TiledMapAsset {
    /// Makes the sheets when the map is first shown. While it loads, its textures may have no pixels yet.
    pub(super) fn with_sheets(&mut self) -> Self {
        if self.sheets.is_empty() {
            let sheet = |sheet: &Value| Some(Sheet::new(sheet, read::<Option<_>>(sheet, "texture")?));
            self.sheets = read::<Value>(&self.record, "tilesets").items().iter().filter_map(sheet).collect();
        }
        self.clone()
    }

    /// The map's custom properties, by name.
    pub fn properties(&self) -> Value {
        read(&self.record, "properties")
    }

    /// The custom properties of a tile, by name.
    pub fn tile_properties(&self, gid: u32) -> Value {
        let tiles = self.record.get("tileProperties").map_or(&[][..], Value::items);
        let found = tiles.iter().find_map(|tile| match tile.items() {
            [id, properties] if u32::from_value(id) == Some(gid) => Some(properties.clone()),
            _ => None,
        });
        found.unwrap_or_default()
    }
}

fn finish(_: &mut Game, asset: &Asset<TiledMapAsset>, _: &AssetEntry, file: AssetFile) -> Result<(), String> {
    let map = &mut *asset.get_mut();
    let (record, order) = (&map.record, read::<u32>(&map.record, "order"));
    map.grid = Grid {
        orientation: read(record, "orientation"),
        size: read::<Vec2>(record, "size").as_uvec2(),
        tile: read(record, "tileSize"),
        side: read(record, "side"),
        staggers_columns: read(record, "staggersColumns"),
        staggers_even: read(record, "staggersEven"),
        draws_leftwards: order & 2 != 0,
        draws_upwards: order & 1 != 0,
    };
    map.animations = read::<Value>(record, "animations").items().iter().filter_map(TileAnimation::new).collect();
    map.tiles = file.bytes.unwrap_or_default();
    Ok(())
}

pub(super) fn class() -> ClassBuilder<TiledMapAsset> {
    ClassBuilder::<TiledMapAsset>::asset().saved(&["map"], |map| &mut map.record).on_load(finish)
}
