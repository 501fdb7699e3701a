//! The images that tiles are cut from.

use glam::UVec2;
use nucifera_scene::asset::{Asset, Image, Texture};
use nucifera_scene::class::Value;
use nucifera_scene::math::{Rect, Size, Vec2};

use super::asset::read;

/// A tileset's image, or one image of a collection.
#[derive(Clone, Debug)]
pub(super) struct Sheet {
    pub first_gid: u32,
    pub source: Asset<Texture>,
    /// What is drawn: a copy in which each tile's edge pixels are repeated round it. A filter then reads nothing of
    /// the tile's neighbours, and the tile need not be cropped to keep them out.
    pub texture: Asset<Texture>,
    pub tile: Vec2,
    /// How far its tiles are drawn from their cells, with y upwards.
    pub offset: Vec2,
    /// The importer's record.
    pub record: Value,
    layout: Layout,
    texture_size: Vec2,
}

/// Where tiles are in an image.
#[derive(Clone, Copy, Debug)]
struct Layout {
    /// The numbers of columns and rows.
    counts: UVec2,
    margin: u32,
    pitch: UVec2,
}

impl Layout {
    fn corner(&self, column: u32, row: u32) -> UVec2 {
        UVec2::new(column, row) * self.pitch + self.margin
    }
}

fn size_of(texture: &Asset<Texture>) -> UVec2 {
    let image = &texture.get().image;
    UVec2::new(image.width(), image.height())
}

/// `None` if the copy would be larger than an image may be.
fn with_borders(image: &Image, layout: Layout, tile: UVec2) -> Option<Image> {
    let size = Some(layout.counts * (tile + 2)).filter(|size| size.max_element() <= Image::MAX_SIDE)?;
    let mut bytes = Vec::with_capacity(size.element_product() as usize * 4);
    for y in 0..size.y {
        let (row, line) = (y / (tile.y + 2), (y % (tile.y + 2)).clamp(1, tile.y) - 1);
        for corner in (0..layout.counts.x).map(|column| layout.corner(column, row)) {
            let start = ((corner.y + line) * image.width() + corner.x) as usize * 4;
            let pixels = image.bytes().get(start..start + tile.x as usize * 4)?;
            for part in [&pixels[..4], pixels, &pixels[pixels.len() - 4..]] {
                bytes.extend_from_slice(part);
            }
        }
    }
    Image::new(size.x, size.y, bytes).ok()
}

impl Sheet {
    pub fn new(record: &Value, source: Asset<Texture>) -> Self {
        let (size, most) = (size_of(&source), Image::MAX_SIDE);
        let tile = read::<Option<Vec2>>(record, "tileSize").map_or(size, |tile| tile.as_uvec2());
        let tile = tile.clamp(UVec2::ONE, UVec2::splat(most));
        let [margin, spacing] = ["margin", "spacing"].map(|key| read::<u32>(record, key).min(most));
        // Tiled does not ask for a margin after the last tile.
        let counts = (size + spacing).saturating_sub(UVec2::splat(margin)) / (tile + spacing);
        let layout = Layout { counts: counts.max(UVec2::ONE), margin, pitch: tile + spacing };
        let copy = (tile != size).then(|| with_borders(&source.get().image, layout, tile)).flatten();
        let (texture, layout) = match copy {
            Some(image) => (Asset::new(image.into()), Layout { margin: 1, pitch: tile + 2, ..layout }),
            None => (source.clone(), layout),
        };
        let sheet = Self {
            first_gid: read(record, "firstGid"),
            tile: tile.as_dvec2(),
            offset: read::<Vec2>(record, "offset") * Vec2::new(1.0, -1.0),
            record: record.clone(),
            texture_size: size_of(&texture).as_dvec2(),
            source,
            texture,
            layout,
        };
        sheet.follow_sampler();
        sheet
    }

    /// The sheet that has a tile, among sheets in the order of their ids.
    pub fn of(sheets: &[Self], gid: u32) -> Option<&Self> {
        let sheet = sheets[..sheets.partition_point(|sheet| sheet.first_gid <= gid)].last()?;
        (gid - sheet.first_gid < sheet.layout.counts.element_product()).then_some(sheet)
    }

    /// Games set their filters on the source.
    pub fn follow_sampler(&self) {
        let sampler = self.source.get().sampler;
        self.texture.get_mut().sampler = sampler;
    }

    /// A tile's pixels in the texture.
    pub fn rect(&self, gid: u32) -> Rect {
        let (place, columns) = (gid - self.first_gid, self.layout.counts.x);
        let corner = self.layout.corner(place % columns, place / columns).as_dvec2();
        Rect::between(corner, corner + self.tile)
    }

    pub fn uv(&self, gid: u32) -> [f32; 4] {
        let rect = self.rect(gid);
        let [min, max] = [rect.min(), rect.max()].map(|corner| (corner / self.texture_size).as_vec2());
        [min.x, min.y, max.x, max.y]
    }

    /// What scripts are told of it.
    pub fn describe(&self) -> Value {
        let saved = ["name", "firstGid", "spacing", "margin"].map(|key| (key, read(&self.record, key)));
        Value::map(saved.into_iter().chain([
            ("sourceImage", Value::Asset(self.source.clone().erase())),
            ("imageSize", Value::Size(size_of(&self.source).as_dvec2().into())),
            ("tileOffset", Value::Vec2(read(&self.record, "offset"))),
            ("_tileSize", Value::Size(Size::from(self.tile))),
        ]))
    }
}
