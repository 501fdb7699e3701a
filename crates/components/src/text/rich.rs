//! Text of mixed styles, with pictures and links.

use std::rc::Rc;

use nucifera_scene::asset::{AnyAsset, Asset};
use nucifera_scene::class::{ClassBuilder, IntoValue, Value};
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::draw::{Painting, Quad};
use nucifera_scene::event::{self, Event, ListenerId};
use nucifera_scene::math::{Rect, Size, Vec2};
use nucifera_scene::{ComponentId, Game};

use super::markup::{self, Content, Style};
use super::setter::{Ink, Run, Typesetter};
use super::typeset::{DESCENT, MIDDLE_TO_BASELINE};
use super::wrap::Pen;
use super::{BitmapFont, HorizontalAlign};
use crate::{SpriteAtlas, SpriteFrame};

/// Shows text with the tags `color`, `size`, `b`, `i`, `u`, `outline`, `br`, `img` and `on`, and sizes its node to it.
#[derive(Clone, Debug)]
pub struct RichText {
    /// The text, with its tags.
    pub text: String,
    /// A [`TtfFont`](super::TtfFont), or none for the system's.
    pub font: Option<AnyAsset>,
    /// The system font, as a CSS list of families.
    pub font_family: Rc<str>,
    /// The size of the letters outside any `size` tag.
    pub font_size: f64,
    /// The distance between lines.
    pub line_height: f64,
    /// The width at which lines break, or 0 for none.
    pub max_width: f64,
    /// Where each line sits across the node.
    pub horizontal_align: HorizontalAlign,
    /// The pictures that `img` tags name.
    pub images: Option<Asset<SpriteAtlas>>,
    /// Whether it takes the touches on its node, as its links need.
    pub handles_touches: bool,
    cache_mode: u32,
    links: Vec<(Rect, [Value; 2])>,
    listener: Option<ListenerId>,
}

impl Default for RichText {
    fn default() -> Self {
        Self::new("<color=#00ff00>Rich</c><color=#0fffff>Text</color>")
    }
}

impl RichText {
    /// On the node: a part with a `click` attribute was tapped. The values are that attribute and `param`.
    pub const CLICK: &str = "richtext-click";

    /// A text in the system font.
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            font: None,
            font_family: "Arial".into(),
            font_size: 40.0,
            line_height: 40.0,
            max_width: 0.0,
            horizontal_align: HorizontalAlign::Left,
            images: None,
            handles_touches: true,
            cache_mode: 0,
            links: Vec::new(),
            listener: None,
        }
    }

    /// Sets the size of the letters and the distance between lines.
    #[must_use]
    pub fn size(self, font_size: f64, line_height: f64) -> Self {
        Self { font_size, line_height, ..self }
    }

    /// Sets the width at which lines break.
    #[must_use]
    pub fn wrap_at(self, max_width: f64) -> Self {
        Self { max_width, ..self }
    }
}

enum Shown {
    Letters(Run),
    Picture(Asset<SpriteFrame>),
}

struct Piece<'a> {
    shown: Shown,
    style: Style<'a>,
    line: usize,
    /// From the left end of the middle of its line.
    area: Rect,
}

#[derive(Default)]
struct Page<'a> {
    pieces: Vec<Piece<'a>>,
    widths: Vec<f64>,
    missing_image: Option<&'a str>,
}

fn lay_out<'a>(setter: &mut Typesetter, text: &'a RichText) -> Page<'a> {
    let (mut page, mut x) = (Page::default(), 0.0);
    let (room, line_height) = (if text.max_width > 0.0 { text.max_width } else { f64::INFINITY }, text.line_height);
    for (content, style) in markup::parse(&text.text) {
        match content {
            Content::Text(letters) => {
                let face = setter.face(&text.font_family, text.font.as_ref(), [style.is_bold, style.is_italic]);
                let Some(face) = face else { continue };
                let (all, pen) = (
                    setter.measure(face, &letters, true),
                    Pen { size: style.size.unwrap_or(text.font_size), spacing: 0.0 },
                );
                let edge = style.outline.map_or(0.0, |outline| outline.width);
                setter.lines.clear();
                pen.wrap(&setter.clusters[all.clone()], room - x - 2.0 * edge, room - 2.0 * edge, &mut setter.lines);
                for (index, line) in setter.lines.iter().enumerate() {
                    if index > 0 {
                        page.widths.push(std::mem::take(&mut x));
                    }
                    if line.is_empty() {
                        continue;
                    }
                    let clusters = all.start + line.start..all.start + line.end;
                    let width = pen.width(&setter.clusters[clusters.clone()]) + 2.0 * edge;
                    let start = Vec2::new(x + edge, -pen.size * MIDDLE_TO_BASELINE);
                    let underline = if style.is_underlined { pen.size / 8.0 } else { 0.0 };
                    let (shown, height) =
                        (Shown::Letters(Run { face, pen, clusters, start, underline }), line_height * (1.0 + DESCENT));
                    page.pieces.push(Piece {
                        shown,
                        style,
                        line: page.widths.len(),
                        area: Rect::new(x, -height / 2.0, width, height),
                    });
                    x += width;
                }
            }
            Content::Image { name, width, height, align, offset } => {
                let Some(frame) = text.images.as_ref().and_then(|atlas| atlas.get().frame(name)) else {
                    page.missing_image = Some(name);
                    continue;
                };
                let (own, height) = (frame.get().rect(), height.unwrap_or(line_height));
                let width = width.unwrap_or(own.width * height / own.height.max(1.0));
                if x > 0.0 && x + width > room {
                    page.widths.push(std::mem::take(&mut x));
                }
                let bottom = (line_height - height) * (1.0 - f64::from(align as u8) / 2.0) - line_height / 2.0;
                let area = Rect::new(x + offset.x, bottom + offset.y, width, height);
                page.pieces.push(Piece { shown: Shown::Picture(frame), style, line: page.widths.len(), area });
                x += width;
            }
        }
    }
    page.widths.push(x);
    page
}

fn paint(setter: &mut Typesetter, painting: &mut Painting, piece: &Piece, offset: Vec2, area: Rect) -> Option<()> {
    match &piece.shown {
        Shown::Letters(run) => {
            let ink = Ink { color: piece.style.color, offset, ..Ink::default() };
            if let Some(outline) = piece.style.outline {
                setter.paint(
                    painting,
                    run,
                    Ink { color: Some(outline.color), outline: outline.width, is_silhouette: true, ..ink },
                );
            }
            setter.paint(painting, run, ink);
        }
        Shown::Picture(frame) => {
            let frame = frame.get();
            painting.switch_to(frame.texture.as_ref()?, painting.blend);
            frame.brush(painting)?.paint(area, Rect { x: 0.0, y: 0.0, ..frame.rect() });
            painting.quads.last_mut()?.slot = Quad::OWN_COLOR;
        }
    }
    Some(())
}

/// Lays a text out, and then paints it or, with no painting, sizes its node.
fn update(game: &mut Game, id: ComponentId, mut painting: Option<&mut Painting>) -> Option<()> {
    let (node, is_drawing) = (game.node_of(id)?, painting.is_some());
    let (size, links, missing_image) = Typesetter::lend(game, |game, setter| {
        let text = game.component::<RichText>(id)?;
        let Page { pieces, widths, missing_image } = lay_out(setter, text);
        let width = if text.max_width > 0.0 { text.max_width } else { widths.iter().copied().fold(0.0, f64::max) };
        let size = Size::new(width, (widths.len() as f64 + DESCENT) * text.line_height);
        let (top_left, mut links) = ((Vec2::Y - game.node(node)?.anchor()) * size.to_vec2(), Vec::new());
        for piece in &pieces {
            let across = (width - widths[piece.line]) * f64::from(text.horizontal_align as u8) / 2.0;
            let offset = top_left + Vec2::new(across, -(piece.line as f64 + 0.5 + DESCENT / 2.0) * text.line_height);
            let area = Rect::between(piece.area.min() + offset, piece.area.max() + offset);
            links.extend(piece.style.click.map(|(method, param)| (area, [method.into_value(), param.into_value()])));
            painting.as_mut().map(|painting| paint(setter, painting, piece, offset, area));
        }
        Some((size, links, missing_image.map(String::from)))
    })?;
    let text = game.component_mut::<RichText>(id)?;
    text.links = links;
    if !is_drawing {
        game.node_mut(node)?.set_size(size);
    } else if text.font.as_ref().and_then(AnyAsset::downcast::<BitmapFont>).is_some() {
        game.unsupported("a bitmap font in a RichText");
    }
    if let Some(name) = missing_image.filter(|_| is_drawing) {
        game.warn_once(&format!("a RichText's image atlas has no frame \"{name}\""));
    }
    Some(())
}

fn tap(game: &mut Game, id: ComponentId, event: &mut Event) -> Option<()> {
    let node = game.node(game.node_of(id)?)?;
    let point = node.to_local(super::to_screen(game, node.id()).inverse().transform_point2(event.touch()?.location));
    let (_, link) = game.component::<RichText>(id)?.links.iter().find(|(area, _)| area.contains(point))?.clone();
    let (components, node): (Vec<_>, _) = (node.components().collect(), node.id());
    event.stop_propagation();
    if let [Value::Text(method), param] = &link {
        let arguments = [game.event_value(event), param.clone()];
        for component in components {
            if game.is_enabled_in_hierarchy(component) {
                game.call_method(&Value::Component(component), method, &arguments);
            }
        }
    }
    game.emit(node, RichText::CLICK, &link);
    Some(())
}

fn apply(game: &mut Game, id: ComponentId, is_on: bool) -> Option<()> {
    let (node, text) = (game.node_of(id)?, game.component_mut::<RichText>(id)?);
    let listens = is_on && text.handles_touches;
    if let Some(listener) = text.listener.take_if(|_| !listens) {
        game.off(node, listener);
    } else if listens && text.listener.is_none() {
        let listener = game.on_behalf_of(id, node, event::TOUCH_END, move |game, event| _ = tap(game, id, event));
        game.component_mut::<RichText>(id)?.listener = Some(listener);
    }
    is_on.then(|| update(game, id, None))?
}

/// The editor saves the nodes that it has made for the pieces, and a copy has its original's listener.
fn prepare(game: &mut Game, id: ComponentId) -> Option<()> {
    game.component_mut::<RichText>(id)?.listener = None;
    for child in game.node(game.node_of(id)?)?.children().collect::<Vec<_>>() {
        let mut child = game.node_mut(child)?;
        if matches!(child.name(), "RICHTEXT_CHILD" | "RICHTEXT_Image_CHILD") {
            child.set_active(false).destroy();
        }
    }
    Some(())
}

impl ComponentType for RichText {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("cc.RichText")
            .enumeration::<HorizontalAlign>("HorizontalAlign")
            .enumeration::<super::VerticalAlign>("VerticalAlign")
            .field_saved_as("string", &["_N$string"], |text| &mut text.text)
            .field_saved_as("font", &["_N$font"], |text| &mut text.font)
            .field_saved_as("fontFamily", &["_fontFamily"], |text| &mut text.font_family)
            .field_saved_as("fontSize", &["_N$fontSize"], |text| &mut text.font_size)
            .field_saved_as("lineHeight", &["_N$lineHeight"], |text| &mut text.line_height)
            .field_saved_as("maxWidth", &["_N$maxWidth"], |text| &mut text.max_width)
            .field_saved_as("horizontalAlign", &["_N$horizontalAlign"], |text| &mut text.horizontal_align)
            .field_saved_as("imageAtlas", &["_N$imageAtlas"], |text| &mut text.images)
            .field_saved_as("handleTouchEvent", &["_N$handleTouchEvent"], |text| &mut text.handles_touches)
            .field_saved_as("cacheMode", &["_N$cacheMode"], |text| &mut text.cache_mode)
            .accessor("useSystemFont", |text| text.font.is_none(), |text, on: bool| _ = text.font.take_if(|_| on))
            .on(Hook::Prepare, |game, id, _| _ = prepare(game, id))
            .on(Hook::Enable, |game, id, _| _ = apply(game, id, true))
            .on(Hook::Disable, |game, id, _| _ = apply(game, id, false))
            .on_change(|game, id| _ = apply(game, id, game.is_enabled_in_hierarchy(id)))
            .paints(|game, id, painting| _ = update(game, id, Some(painting)))
    }
}
