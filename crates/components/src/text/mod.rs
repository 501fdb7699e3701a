//! Labels, rich text and edit boxes, and their fonts.

mod atlas;
mod edit;
mod effects;
mod fit;
mod font;
mod lines;
mod markup;
mod rich;
mod setter;
mod typeset;
mod wrap;

use std::rc::Rc;

pub use edit::{EditBox, InputFlag, InputMode};
pub use effects::{LabelOutline, LabelShadow};
pub use font::{BitmapFont, Font, TtfFont};
pub use lines::Glyph;
use lines::Lines;
use nucifera_scene::asset::{AnyAsset, Asset};
use nucifera_scene::class::{ClassBuilder, Value};
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::draw::{Blend, Painting};
use nucifera_scene::math::Affine;
use nucifera_scene::{ComponentId, Game, NodeId, script_enum};
pub use rich::RichText;
use setter::Typesetter;

const BOLD: u32 = 1;
const ITALIC: u32 = 2;
const UNDERLINE: u32 = 4;
const CHAR_CACHE: u32 = 2;
/// A label whose number of quads has changed more often than this is given room to spare in the draw list.
const STEADY_RECOUNTS: u8 = 2;

/// Where each line sits across its label.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HorizontalAlign {
    /// At the left.
    #[default]
    Left = 0,
    /// In the middle.
    Center = 1,
    /// At the right.
    Right = 2,
}

/// Where the text sits up and down its label.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum VerticalAlign {
    /// At the top.
    #[default]
    Top = 0,
    /// In the middle.
    Center = 1,
    /// At the bottom.
    Bottom = 2,
}

/// What gives way when a label's text and its node differ in size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overflow {
    /// The node takes the text's size.
    #[default]
    None,
    /// The text is cropped.
    Clamp,
    /// The text is made smaller until it fits.
    Shrink,
    /// The text wraps, and the node takes its height.
    ResizeHeight,
}

script_enum!(HorizontalAlign { Left: LEFT = 0, Center: CENTER = 1, Right: RIGHT = 2 });
script_enum!(VerticalAlign { Top: TOP = 0, Center: CENTER = 1, Bottom: BOTTOM = 2 });
script_enum!(Overflow { None: NONE = 0, Clamp: CLAMP = 1, Shrink: SHRINK = 2, ResizeHeight: RESIZE_HEIGHT = 3 });

/// Shows text. Its node is resized when it is enabled or given another font, and otherwise at the next draw.
#[derive(Clone, Debug)]
pub struct Label {
    /// The text.
    pub text: String,
    /// A [`BitmapFont`] or a [`TtfFont`], or none for the system's.
    pub font: Option<AnyAsset>,
    /// The size of the letters.
    pub font_size: f64,
    /// The distance between lines.
    pub line_height: f64,
    /// What is added to the gap between letters.
    pub spacing: f64,
    /// Where each line sits across the node.
    pub horizontal_align: HorizontalAlign,
    /// Where the text sits up and down the node.
    pub vertical_align: VerticalAlign,
    /// What gives way when the text and the node differ in size.
    pub overflow: Overflow,
    /// Whether a cropped or shrunk text breaks its lines at the node's width.
    pub wraps: bool,
    /// How it mixes with what is under it.
    pub blend: Blend,
    /// The system font, as a CSS list of families.
    pub font_family: Rc<str>,
    // These change nothing in a bitmap font.
    cache_mode: u32,
    style_flags: u32,
    underline_height: f64,
    /// A font that is yet to be loaded.
    font_path: Option<Rc<str>>,
    applied_font: Option<AnyAsset>,
    drawn_font_size: Option<f64>,
    /// Whether it has changed since it last sized its node.
    is_stale: bool,
    has_warned: bool,
    /// Where an edit box is being typed in, in bytes.
    caret: Option<usize>,
    quads: usize,
    recounts: u8,
}

impl Default for Label {
    fn default() -> Self {
        Self {
            text: String::new(),
            font: None,
            font_size: 40.0,
            line_height: 40.0,
            spacing: 0.0,
            horizontal_align: HorizontalAlign::Left,
            vertical_align: VerticalAlign::Top,
            overflow: Overflow::None,
            wraps: true,
            blend: Blend::NORMAL,
            font_family: "Arial".into(),
            cache_mode: 0,
            style_flags: 0,
            underline_height: 0.0,
            font_path: None,
            applied_font: None,
            drawn_font_size: None,
            is_stale: true,
            has_warned: false,
            caret: None,
            quads: 0,
            recounts: 0,
        }
    }
}

impl Label {
    /// A label with a text, in the system font.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// Names a bitmap font or a `.ttf` file by its path under `assets/`. It is loaded when the label is added, and a failure is
    /// reported then.
    #[must_use]
    pub fn font(self, path: &str) -> Self {
        Self { font_path: Some(path.into()), ..self }
    }

    /// Sets a font that is loaded already.
    #[must_use]
    pub fn bitmap_font(self, font: Asset<BitmapFont>) -> Self {
        Self { font: Some(font.erase()), font_path: None, ..self }
    }

    /// Sets both the size of the letters and the distance between lines.
    #[must_use]
    pub fn size(self, size: f64) -> Self {
        Self { font_size: size, line_height: size, ..self }
    }

    /// Makes the letters bold.
    #[must_use]
    pub fn bold(self) -> Self {
        Self { style_flags: self.style_flags | BOLD, ..self }
    }

    /// Makes the letters italic.
    #[must_use]
    pub fn italic(self) -> Self {
        Self { style_flags: self.style_flags | ITALIC, ..self }
    }

    /// Underlines the text.
    #[must_use]
    pub fn underlined(self) -> Self {
        Self { style_flags: self.style_flags | UNDERLINE, ..self }
    }

    /// Sets where the text sits in the node.
    #[must_use]
    pub fn align(self, horizontal_align: HorizontalAlign, vertical_align: VerticalAlign) -> Self {
        Self { horizontal_align, vertical_align, ..self }
    }

    /// Sets what gives way when the text and the node differ in size.
    #[must_use]
    pub fn overflow(self, overflow: Overflow) -> Self {
        Self { overflow, ..self }
    }

    /// The size of the letters as last laid out, which is less than [`font_size`](Self::font_size) once shrunk.
    pub fn actual_font_size(&self) -> f64 {
        self.drawn_font_size.unwrap_or(self.font_size)
    }

    /// Sizes a label's node now, rather than at the next draw.
    pub fn refresh(game: &mut Game, label: ComponentId) {
        update(game, label, None);
    }

    fn set_style(&mut self, bit: u32, on: bool) {
        self.style_flags = if on { self.style_flags | bit } else { self.style_flags & !bit };
    }
}

/// Lays a label out, sizes its node and, if there is a painting, paints it.
fn update(game: &mut Game, id: ComponentId, mut painting: Option<&mut Painting>) -> Option<()> {
    let (is_drawing, node) = (painting.is_some(), game.node_of(id)?);
    let font = game.component::<Label>(id)?.font.as_ref().and_then(AnyAsset::downcast::<BitmapFont>);
    let mut missing = None;
    let (size, font_size) = match &font {
        Some(font) => {
            let mut lines = std::mem::take(game.service::<Lines>());
            let (label, node) = (game.component::<Label>(id)?, game.node(node)?);
            let fit = fit::fit(&mut lines, label, &font.get(), node.size());
            if let Some(painting) = painting.as_deref_mut() {
                fit::paint(painting, &lines, label, &font.get(), fit, node.anchor());
            }
            missing = lines.missing;
            *game.service::<Lines>() = lines;
            (fit.size, fit.font_size)
        }
        None => Typesetter::lend(game, |game, setter| {
            Some(typeset::set(setter, game.component::<Label>(id)?, &game.node(node)?, painting.as_deref_mut()))
        })?,
    };

    if let Some(painting) = painting.as_deref_mut().filter(|_| font.is_none() && game.has_effect(id)) {
        let corner = -game.node(node)?.anchor() * size.to_vec2();
        painting.flatten(nucifera_scene::math::Rect::between(corner, corner + size.to_vec2()));
    }

    let keeps_size = is_drawing && game.rules().emptied_labels_keep_size;
    let label = game.component_mut::<Label>(id)?;
    let keeps_size = keeps_size && label.text.is_empty();
    label.drawn_font_size = Some(font_size);
    if let Some(painting) = painting {
        let count = painting.quads.len();
        label.recounts = label.recounts.saturating_add(u8::from(std::mem::replace(&mut label.quads, count) != count));
        painting.varies = label.recounts > STEADY_RECOUNTS;
    }
    // With no overflow mode, a size that the node was given by hand lasts until the label changes.
    let resizes = std::mem::take(&mut label.is_stale) || !is_drawing || label.overflow != Overflow::None;
    if let Some((letter, font)) =
        missing.zip(font).filter(|_| is_drawing && !std::mem::replace(&mut label.has_warned, true))
    {
        game.warn_once(&format!("the font \"{}\" has no letter '{letter}'", font.erase().name()));
    }
    if resizes && !keeps_size {
        game.node_mut(node)?.set_size(size);
    }
    Some(())
}

fn apply(game: &mut Game, id: ComponentId) -> Option<()> {
    if let Some(path) = game.component_mut::<Label>(id)?.font_path.take() {
        let font = match path.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case("ttf")) {
            true => game.load::<TtfFont>(&path).map(Asset::erase),
            false => game.load::<BitmapFont>(&path).map(Asset::erase),
        };
        let font = font.map_err(|error| game.report(&error)).ok();
        let label = game.component_mut::<Label>(id)?;
        (label.has_warned, label.font) = (font.is_none(), font);
    }
    let label = game.component_mut::<Label>(id)?;
    label.is_stale = true;
    let has_new_font = label.applied_font != label.font;
    if has_new_font {
        (label.applied_font, label.has_warned) = (label.font.clone(), false);
    }
    if game.rules().labels_resize_at_once || has_new_font && game.is_enabled_in_hierarchy(id) {
        Label::refresh(game, id);
    }
    Some(())
}

fn enable(game: &mut Game, id: ComponentId, _: f64) {
    if let Some(label) = game.component_mut::<Label>(id) {
        label.applied_font.clone_from(&label.font);
    }
    Label::refresh(game, id);
}

impl ComponentType for Label {
    fn declare() -> ClassBuilder<Self> {
        let cache_modes = [("NONE", 0.0), ("BITMAP", 1.0), ("CHAR", 2.0)];
        let mut class = ClassBuilder::<Self>::component("cc.Label");
        for (name, bit) in [("enableBold", BOLD), ("enableItalic", ITALIC), ("enableUnderline", UNDERLINE)] {
            class = class.accessor(name, move |l| l.style_flags & bit != 0, move |l, on| l.set_style(bit, on));
        }
        class
            .enumeration::<HorizontalAlign>("HorizontalAlign")
            .enumeration::<VerticalAlign>("VerticalAlign")
            .enumeration::<Overflow>("Overflow")
            .constant("CacheMode", Value::map(cache_modes.map(|(name, number)| (name, Value::Number(number)))))
            .field_saved_as("string", &["_string", "_N$string"], |label| &mut label.text)
            .field_saved_as("font", &["_N$file"], |label| &mut label.font)
            .field_saved_as("fontSize", &["_fontSize"], |label| &mut label.font_size)
            .field_saved_as("lineHeight", &["_lineHeight"], |label| &mut label.line_height)
            .field_saved_as("spacingX", &["_spacingX"], |label| &mut label.spacing)
            .field_saved_as("horizontalAlign", &["_N$horizontalAlign"], |label| &mut label.horizontal_align)
            .field_saved_as("verticalAlign", &["_N$verticalAlign"], |label| &mut label.vertical_align)
            .field_saved_as("overflow", &["_N$overflow"], |label| &mut label.overflow)
            .field_saved_as("enableWrapText", &["_enableWrapText"], |label| &mut label.wraps)
            .field_saved_as("srcBlendFactor", &["_srcBlendFactor"], |label| &mut label.blend.src)
            .field_saved_as("dstBlendFactor", &["_dstBlendFactor"], |label| &mut label.blend.dst)
            .field_saved_as("fontFamily", &["_N$fontFamily"], |label| &mut label.font_family)
            .field_saved_as("cacheMode", &["_N$cacheMode"], |label| &mut label.cache_mode)
            .field_saved_as("underlineHeight", &["_underlineHeight"], |label| &mut label.underline_height)
            .saved(&["_styleFlags"], |label| &mut label.style_flags)
            .accessor("useSystemFont", |l| l.font.is_none(), |l, on: bool| _ = l.font.take_if(|_| on))
            .derived("actualFontSize", Self::actual_font_size)
            .method("_forceUpdateRenderData", Self::refresh)
            .on(Hook::Enable, enable)
            .on_change(|game, id| _ = apply(game, id))
            .paints(|game, id, painting| _ = update(game, id, Some(painting)))
    }
}

/// From the world to the screen, for the camera that shows a node.
pub(crate) fn to_screen(game: &Game, node: NodeId) -> Affine {
    game.camera_of(node).map_or(Affine::IDENTITY, |camera| game.world_to_screen(camera))
}

pub(crate) fn install(game: &mut Game) {
    font::install(game);
    game.class_for::<Label>();
    game.class_for::<LabelOutline>();
    game.class_for::<LabelShadow>();
}

pub(crate) fn install_extras(game: &mut Game) {
    game.class_for::<RichText>();
    edit::install(game);
}
