//! Sprites, and the frames and atlases that they show.

mod atlas;
mod frame;
mod paint;
mod polygon;

use std::rc::Rc;

pub use atlas::SpriteAtlas;
pub(crate) use frame::Brush;
pub use frame::{Insets, SpriteFrame};
use nucifera_scene::asset::{Asset, Texture};
use nucifera_scene::class::{ClassBuilder, Value};
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::draw::Blend;
use nucifera_scene::math::Vec2;
use nucifera_scene::{ComponentId, Game, script_enum};
pub use polygon::Polygon;

/// How a sprite's frame covers its node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SpriteType {
    /// It is stretched.
    #[default]
    Simple,
    /// Its middle is stretched, and its [borders](Insets) keep their size.
    Sliced,
    /// Its middle is repeated from the bottom left, and its borders keep their size.
    Tiled,
    /// Only a part is shown, as in a progress bar.
    Filled,
    /// It is cut to its [polygon](SpriteFrame::polygon), if it has one.
    Mesh,
}

/// What gives a sprite's node its size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SizeMode {
    /// Nothing: the node keeps its own.
    Custom,
    /// The frame, less its clear edges.
    #[default]
    Trimmed,
    /// The frame with its clear edges.
    Raw,
}

/// The direction in which a filled sprite fills.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FillType {
    /// From the left.
    #[default]
    Horizontal,
    /// From the bottom.
    Vertical,
    /// Anticlockwise round a [centre](Sprite::fill_center), from the right.
    Radial,
}

script_enum!(SpriteType {
    Simple: SIMPLE = 0,
    Sliced: SLICED = 1,
    Tiled: TILED = 2,
    Filled: FILLED = 3,
    Mesh: MESH = 4
});
script_enum!(SizeMode { Custom: CUSTOM = 0, Trimmed: TRIMMED = 1, Raw: RAW = 2 });
script_enum!(FillType { Horizontal: HORIZONTAL = 0, Vertical: VERTICAL = 1, Radial: RADIAL = 2 });

/// Shows a picture on its node's rectangle.
#[derive(Clone, Debug)]
pub struct Sprite {
    /// The picture.
    pub frame: Option<Asset<SpriteFrame>>,
    /// How it covers the node.
    pub kind: SpriteType,
    /// What size the node takes when this or the frame changes.
    pub size_mode: SizeMode,
    /// Whether a simple sprite leaves out the clear edges that were trimmed from its frame.
    pub trims: bool,
    /// How it mixes with what is under it.
    pub blend: Blend,
    /// The direction in which a filled sprite fills.
    pub fill_type: FillType,
    /// Where the shown part of a filled sprite starts, from 0 to 1.
    pub fill_start: f64,
    /// How far it reaches from there, from -1 to 1.
    pub fill_range: f64,
    /// What a radial fill turns round, as fractions of the node from its bottom left.
    pub fill_center: Vec2,
    /// Whether it is drawn in shades of grey.
    pub is_grey: bool,
    /// Whether a simple sprite is mirrored left to right, and top to bottom.
    pub flips: [bool; 2],
    /// An image that is yet to be loaded.
    path: Option<Rc<str>>,
    /// What the node was last sized for.
    sized_for: Option<(Asset<SpriteFrame>, SizeMode)>,
    /// Cocos sizes the node again when it is first active. One built in Rust keeps a size that it was given since.
    keeps_size_on_load: bool,
}

impl Default for Sprite {
    fn default() -> Self {
        Self {
            frame: None,
            kind: SpriteType::Simple,
            size_mode: SizeMode::Trimmed,
            trims: true,
            blend: Blend::NORMAL,
            fill_type: FillType::Horizontal,
            fill_start: 0.0,
            fill_range: 0.0,
            fill_center: Vec2::ZERO,
            is_grey: false,
            flips: [false; 2],
            path: None,
            sized_for: None,
            keeps_size_on_load: false,
        }
    }
}

impl From<&str> for Sprite {
    fn from(path: &str) -> Self {
        Self { path: Some(path.into()), keeps_size_on_load: true, ..Self::default() }
    }
}

impl From<Asset<SpriteFrame>> for Sprite {
    fn from(frame: Asset<SpriteFrame>) -> Self {
        Self { frame: Some(frame), keeps_size_on_load: true, ..Self::default() }
    }
}

impl From<Asset<Texture>> for Sprite {
    fn from(texture: Asset<Texture>) -> Self {
        Asset::new(SpriteFrame::from(texture)).into()
    }
}

impl Sprite {
    /// A sprite of a frame, a texture, or an image's path under `assets/`. An image is loaded when the sprite is
    /// added, and a failure is reported then.
    pub fn new(picture: impl Into<Self>) -> Self {
        picture.into()
    }

    /// Sets how the frame covers the node.
    #[must_use]
    pub fn kind(self, kind: SpriteType) -> Self {
        Self { kind, ..self }
    }

    /// Sets what gives the node its size.
    #[must_use]
    pub fn size_mode(self, size_mode: SizeMode) -> Self {
        Self { size_mode, ..self }
    }

    /// Sets how it mixes with what is under it.
    #[must_use]
    pub fn blend(self, blend: Blend) -> Self {
        Self { blend, ..self }
    }

    /// Makes it show a share of the frame, from 0 to 1: as a bar, or round its middle.
    #[must_use]
    pub fn filled(self, fill_type: FillType, fill_range: f64) -> Self {
        Self { kind: SpriteType::Filled, fill_type, fill_range, fill_center: Vec2::splat(0.5), ..self }
    }

    /// Draws it in shades of grey.
    #[must_use]
    pub fn grey(self) -> Self {
        Self { is_grey: true, ..self }
    }
}

fn apply(game: &mut Game, id: ComponentId) -> Option<()> {
    if let Some(path) = game.component_mut::<Sprite>(id)?.path.take() {
        game.component_mut::<Sprite>(id)?.frame = game.load(&path).map_err(|error| game.report(&error)).ok();
    }
    let sprite = game.component_mut::<Sprite>(id)?;
    let wanted = sprite.frame.clone().map(|frame| (frame, sprite.size_mode));
    if sprite.sized_for == wanted {
        return None;
    }
    sprite.sized_for = wanted;
    let size = match sprite.sized_for.as_ref()? {
        (_, SizeMode::Custom) => return None,
        (frame, SizeMode::Trimmed) => frame.get().rect().size(),
        (frame, SizeMode::Raw) => frame.get().original_size(),
    };
    game.node_mut(game.node_of(id)?)?.set_size(size);
    Some(())
}

fn prepare(game: &mut Game, id: ComponentId, _: f64) {
    let resizes = !game.rules().sprites_keep_their_size;
    if let Some(sprite) = game.component_mut::<Sprite>(id).filter(|sprite| resizes && !sprite.keeps_size_on_load) {
        sprite.sized_for = None;
    }
    apply(game, id);
}

impl ComponentType for Sprite {
    fn declare() -> ClassBuilder<Self> {
        let mut class = ClassBuilder::<Self>::component("cc.Sprite");
        if nucifera_scene::HAS_OLDER_DIALECTS {
            class =
                class.field("_flipsX", |sprite| &mut sprite.flips[0]).field("_flipsY", |sprite| &mut sprite.flips[1]);
        }
        class
            .enumeration::<SpriteType>("Type")
            .enumeration::<SizeMode>("SizeMode")
            .enumeration::<FillType>("FillType")
            .constant("State", Value::map([("NORMAL", Value::Number(0.0)), ("GRAY", Value::Number(1.0))]))
            .field_saved_as("spriteFrame", &["_spriteFrame"], |sprite| &mut sprite.frame)
            .field_saved_as("type", &["_type"], |sprite| &mut sprite.kind)
            .field_saved_as("trim", &["_isTrimmedMode"], |sprite| &mut sprite.trims)
            .field_saved_as("srcBlendFactor", &["_srcBlendFactor"], |sprite| &mut sprite.blend.src)
            .field_saved_as("dstBlendFactor", &["_dstBlendFactor"], |sprite| &mut sprite.blend.dst)
            .field_saved_as("fillType", &["_fillType"], |sprite| &mut sprite.fill_type)
            .field_saved_as("fillCenter", &["_fillCenter"], |sprite| &mut sprite.fill_center)
            .saved(&["_sizeMode"], |sprite| &mut sprite.size_mode)
            .saved(&["_fillStart"], |sprite| &mut sprite.fill_start)
            .saved(&["_fillRange"], |sprite| &mut sprite.fill_range)
            // Setting the mode sizes the node even if the mode is the same.
            .accessor("sizeMode", |s| s.size_mode, |s, mode| (s.size_mode, s.sized_for) = (mode, None))
            .accessor("fillStart", |s| s.fill_start, |s, share: f64| s.fill_start = share.clamp(-1.0, 1.0))
            .accessor("fillRange", |s| s.fill_range, |s, share: f64| s.fill_range = share.clamp(-1.0, 1.0))
            .method("getState", |game: &mut Game, id: ComponentId| {
                game.component::<Self>(id).map(|s| u32::from(s.is_grey))
            })
            .method("setState", |game: &mut Game, id: ComponentId, state: u32| {
                game.edit(id, |sprite: &mut Self| sprite.is_grey = state == 1);
            })
            .method("setVisible", Game::set_enabled)
            .on(Hook::Prepare, prepare)
            .on_change(|game, id| _ = apply(game, id))
            .paints(paint::paint)
    }
}

pub(crate) fn install(game: &mut Game) {
    game.declare(frame::class());
    game.declare(atlas::class());
    game.class_for::<Sprite>();
}
