//! The assets, and the attachments that are cut from a rig and an atlas once for all who show them.

use std::cell::OnceCell;
use std::rc::Rc;

use glam::Vec2;
use nucifera_rig::{Armature, Attachment, Form, Region, Rig, Shape, Tool};
use nucifera_scene::Game;
use nucifera_scene::asset::{Asset, AssetFile, AssetType, Image, Texture};
use nucifera_scene::class::ClassBuilder;

/// What any of the three assets holds.
#[derive(Default)]
pub(super) struct Contents {
    pub rig: Rc<Rig>,
    pub textures: Vec<Option<Asset<Texture>>>,
    /// One for each atlas that the rig has been shown with.
    kits: Vec<(Rc<Rig>, Rc<Kit>)>,
}

impl Contents {
    fn read(&mut self, game: &mut Game, file: &AssetFile) -> Result<(), String> {
        self.rig = Rig::unpack(file.bytes.as_deref().unwrap_or_default())?.into();
        self.rig.unsupported.iter().for_each(|what| game.unsupported(what));
        Ok(())
    }

    /// The rig's attachments in an atlas, or in its own. While it loads, the textures may have no pixels yet.
    pub fn kit(&mut self, atlas: Option<&Self>) -> Rc<Kit> {
        let Self { rig: regions, textures, .. } = atlas.unwrap_or(self);
        if let Some((_, kit)) = self.kits.iter().find(|(known, _)| Rc::ptr_eq(known, regions)) {
            return kit.clone();
        }
        let page = |texture: &Option<_>| Some(Rc::new(Page { texture: texture.clone()?, negatives: <_>::default() }));
        let pages: Vec<_> = textures.iter().map(page).collect();
        let by_name: rustc_hash::FxHashMap<_, _> = regions.regions.iter().rev().map(|it| (&it.name, it)).collect();
        let cut = |(armature, all): (usize, &Armature)| {
            let piece = |(index, attachment): (usize, &Attachment)| {
                let mut piece = Piece { rig: self.rig.clone(), armature, index, ..Piece::default() };
                let region = by_name.get(&attachment.path).and_then(|&it| Some((it, pages.get(it.page)?.clone()?)));
                region.into_iter().for_each(|(region, page)| piece.cut(attachment, region, page));
                Asset::new(piece)
            };
            all.attachments.iter().enumerate().map(piece).collect()
        };
        let kit =
            Rc::new(Kit { rig: self.rig.clone(), pieces: self.rig.armatures.iter().enumerate().map(cut).collect() });
        self.kits.push((regions.clone(), kit.clone()));
        kit
    }
}

macro_rules! asset {
    ($(#[$doc:meta])* $type:ident, $class:literal) => {
        $(#[$doc])*
        #[derive(Default)]
        pub struct $type(pub(super) Contents);

        impl AssetType for $type {
            const CLASS: &'static str = $class;
        }

        impl $type {
            pub(super) fn class() -> ClassBuilder<Self> {
                ClassBuilder::<Self>::asset()
                    .field("textures", |asset| &mut asset.0.textures)
                    .on_load(|game, asset, _, file| asset.get_mut().0.read(game, &file))
            }
        }
    };
}

asset!(
    #[doc = "A skeleton that was exported from Spine, with its atlas and images."]
    SpineAsset,
    "sp.SkeletonData"
);
asset!(
    #[doc = "Armatures that were exported from DragonBones."]
    DragonBonesAsset,
    "dragonBones.DragonBonesAsset"
);
asset!(
    #[doc = "The pictures for DragonBones' armatures."]
    DragonBonesAtlas,
    "dragonBones.DragonBonesAtlasAsset"
);

/// A rig with its pictures.
pub(super) struct Kit {
    pub rig: Rc<Rig>,
    /// By armature and attachment.
    pub pieces: Vec<Vec<Asset<Piece>>>,
}

impl Kit {
    pub fn find(&self, armature: &str) -> Option<usize> {
        self.rig.armatures.iter().position(|it| it.name == armature)
    }
}

/// A texture of an atlas.
pub(super) struct Page {
    pub texture: Asset<Texture>,
    /// Straight, and premultiplied.
    negatives: [OnceCell<Asset<Texture>>; 2],
}

impl Page {
    /// The texture with light and dark exchanged. Added in a slot's dark colour, it gives two-colour tint.
    pub fn negative(&self, is_premultiplied: bool) -> &Asset<Texture> {
        self.negatives[usize::from(is_premultiplied)].get_or_init(|| {
            let Texture { image, sampler, .. } = &*self.texture.get();
            let negate = |&[r, g, b, a]: &[u8; 4]| {
                let white = if is_premultiplied { a } else { u8::MAX };
                [white.saturating_sub(r), white.saturating_sub(g), white.saturating_sub(b), a]
            };
            let bytes = image.bytes().as_chunks().0.iter().flat_map(negate).collect();
            let image = Image::new(image.width(), image.height(), bytes).unwrap_or_default();
            Asset::new(Texture { sampler: *sampler, ..image.into() })
        })
    }
}

/// An attachment that is ready to draw.
#[derive(Default)]
pub(super) struct Piece {
    pub rig: Rc<Rig>,
    pub armature: usize,
    pub index: usize,
    pub page: Option<Rc<Page>>,
    /// An image's corners on its bone, clockwise from the one that is top left in the texture.
    pub corners: Shape,
    pub uvs: Vec<[f32; 2]>,
}

impl AssetType for Piece {
    const CLASS: &'static str = "SkeletonAttachment";
}

impl Piece {
    pub fn attachment(&self) -> Option<&Attachment> {
        self.rig.armatures.get(self.armature)?.attachments.get(self.index)
    }

    fn cut(&mut self, attachment: &Attachment, region: &Region, page: Rc<Page>) {
        let [corner, size, trim, full] = [region.corner, region.size, region.trim, region.full].map(Vec2::from);
        let image = page.texture.get().image.clone();
        let to_uv = |at: Vec2| {
            let stored = match region.turns {
                1 => Vec2::new(at.y, size.x - at.x),
                2 => size - at,
                3 => Vec2::new(size.y - at.y, at.x),
                _ => at,
            };
            ((corner + stored) / Vec2::new(image.width() as f32, image.height() as f32)).to_array()
        };
        match &attachment.form {
            Form::Image { size: shown, pivot } => {
                let mut corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|at| at * size);
                corners.rotate_left(usize::from(region.turns % 4));
                let (shown, place) = (shown.map_or(full * region.scale, Vec2::from), attachment.place.affine());
                let on_bone = |at| ((at + trim) / full - Vec2::from(*pivot)) * shown * Vec2::new(1.0, -1.0);
                self.corners.points = corners.map(|at| place.transform_point2(on_bone(at)).into()).into();
                self.uvs = corners.map(to_uv).into();
            }
            Form::Mesh { uvs, .. } => {
                let (whole, trim) = if self.rig.tool == Tool::Spine { (full, trim) } else { (size, Vec2::ZERO) };
                self.uvs = uvs.iter().map(|&at| to_uv(Vec2::from(at) * whole - trim)).collect();
            }
            _ => return,
        }
        self.page = Some(page);
    }
}
