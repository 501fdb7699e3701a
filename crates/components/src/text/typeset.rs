//! Fitting a label in a system or TrueType font to its node, and painting it.

use nucifera_scene::draw::{BlendFactor, Painting};
use nucifera_scene::math::{Rect, Size, Vec2};
use nucifera_scene::node::NodeRef;
use nucifera_scene::platform::FaceId;

use super::effects::enabled;
use super::setter::{Ink, Run, Typesetter};
use super::wrap::Pen;
use super::{BOLD, CHAR_CACHE, ITALIC, Label, LabelOutline, LabelShadow, Overflow, UNDERLINE, VerticalAlign};

/// The room that Creator leaves under the last line, as a share of the line height.
pub(super) const DESCENT: f64 = 0.26;
/// From the middle of a line down to its baseline, as a share of the font size.
pub(super) const MIDDLE_TO_BASELINE: f64 = 0.5 - DESCENT / 2.0;
/// The room that an italic label has on its right, as a share of the font size: the tangent of 12 degrees.
const LEAN: f64 = 0.212_556_561_670_022_1;
const CARET_WIDTH: f64 = 2.0;
const MOST_FONT_SIZE: f64 = 4096.0;

/// The font size at which a text fits a box.
fn shrink(setter: &mut Typesetter, label: &Label, pen: Pen, line_height: f64, room: Size, most: f64) -> f64 {
    if !label.wraps {
        let widest = break_lines(setter, pen, f64::INFINITY);
        let scale = (room.width / widest).min(room.height / (setter.lines.len() as f64 * line_height));
        return if scale < 1.0 { (pen.size * scale).floor().max(1.0) } else { pen.size };
    }
    let (mut fits, mut most) = (1, most as u32);
    while fits < most {
        let tried = fits + (most - fits).div_ceil(2);
        break_lines(setter, Pen { size: tried.into(), ..pen }, room.width);
        let height = setter.lines.len() as f64 * line_height * f64::from(tried) / pen.size;
        if height > room.height { most = tried - 1 } else { fits = tried }
    }
    fits.into()
}

/// Gives the width of the widest line.
fn break_lines(setter: &mut Typesetter, pen: Pen, room: f64) -> f64 {
    setter.lines.clear();
    pen.wrap(&setter.clusters, room, room, &mut setter.lines);
    setter.lines.iter().map(|line| pen.width(&setter.clusters[line.clone()])).fold(0.0, f64::max)
}

/// Lays a label out and, if there is a painting, paints it. It gives the node's size and the font's.
pub(super) fn set(
    setter: &mut Typesetter,
    label: &Label,
    node: &NodeRef,
    painting: Option<&mut Painting>,
) -> (Size, f64) {
    let mut size = node.size();
    if label.font_size.is_nan() || label.font_size <= 0.0 {
        return (if label.overflow == Overflow::None { Size::default() } else { size }, 0.0);
    }
    // With this cache mode Creator lays letters out one by one, with spacing and with no styles.
    let is_by_letter = label.cache_mode == CHAR_CACHE;
    let has = |style: u32| label.style_flags & style != 0 && !is_by_letter;
    let outline = enabled::<LabelOutline>(node).filter(|outline| outline.width > 0.0 && !label.text.is_empty());
    let shadow = enabled::<LabelShadow>(node).filter(|_| !is_by_letter);
    let open = || setter.face(&label.font_family, label.font.as_ref(), [has(BOLD), has(ITALIC)]);
    let face = Some(open).filter(|_| !label.text.is_empty()).and_then(|mut open| open());
    face.map(|face| setter.measure(face, &label.text, !is_by_letter));

    let spacing = if is_by_letter { label.spacing } else { 0.0 };
    let mut pen = Pen { size: label.font_size.min(MOST_FONT_SIZE), spacing };
    let mut line_height = if label.line_height == 0.0 { pen.size } else { label.line_height };
    // The margins at the bottom left and the top right: those that the node grows by, and those with the shadow's too.
    let edge = outline.map_or(0.0, |outline| outline.width);
    let lean = Vec2::X * if has(ITALIC) && !label.text.is_empty() { pen.size * LEAN } else { 0.0 };
    let grown = [Vec2::splat(edge), edge + lean];
    let reach =
        |side: f64| shadow.map_or(Vec2::ZERO, |shadow| shadow.offset * side + shadow.blur).max(Vec2::ZERO) + edge;
    let full = [reach(-1.0), reach(1.0) + lean];
    let room = size.to_vec2() - full[0] - full[1];
    if label.overflow == Overflow::Shrink {
        // Creator tries one size more than the label's own.
        let most = pen.size + if is_by_letter { 0.0 } else { 1.0 };
        let room = if label.wraps && !is_by_letter { size.to_vec2() } else { room };
        let shrunk = shrink(setter, label, pen, line_height, Size::new(room.x, room.y), most);
        (line_height, pen.size) = (line_height * shrunk / pen.size, shrunk);
    }
    let wraps = label.overflow == Overflow::ResizeHeight || label.overflow != Overflow::None && label.wraps;
    let widest = break_lines(setter, pen, if wraps { size.width } else { f64::INFINITY });
    let count = setter.lines.len() as f64;
    let (mut margins, is_whole) = (full, node.game().rules().labels_are_whole_lines);
    let widest = if is_whole { widest.ceil() } else { widest };
    if matches!(label.overflow, Overflow::None | Overflow::ResizeHeight) {
        let lines = if is_whole { count.max(1.0) } else { count + if is_by_letter { 0.0 } else { DESCENT } };
        size.height = lines * line_height + 2.0 * edge;
        [margins[0].y, margins[1].y] = [edge; 2];
    }
    if label.overflow == Overflow::None {
        (size.width, margins) = (widest + 2.0 * edge + lean.x, grown);
    }
    let Some(painting) = painting else { return (size, pen.size) };

    let corner = -node.anchor() * size.to_vec2();
    let inner = Rect::between(corner + margins[0], corner + size.to_vec2() - margins[1]);
    let is_cropped = !is_by_letter || label.overflow == Overflow::Clamp;
    setter.crop = is_cropped.then(|| Rect::between(inner.min() - full[0], inner.max() + full[1]));
    let above_last = (count - 1.0) * line_height;
    let first_baseline = match label.vertical_align {
        VerticalAlign::Top => inner.max().y - pen.size * (0.5 + MIDDLE_TO_BASELINE),
        VerticalAlign::Center => inner.y + (inner.height + above_last) / 2.0 - pen.size * MIDDLE_TO_BASELINE,
        VerticalAlign::Bottom => inner.y + above_last + pen.size * if is_by_letter { DESCENT / 2.0 } else { DESCENT },
    };
    let thickness = if label.underline_height > 0.0 { label.underline_height } else { pen.size / 8.0 };
    let run = |setter: &Typesetter, line: usize| {
        let (clusters, across) = (setter.lines[line].clone(), f64::from(label.horizontal_align as u8) / 2.0);
        let spare = if across > 0.0 { inner.width - pen.width(&setter.clusters[clusters.clone()]) } else { 0.0 };
        let start = Vec2::new(inner.x + spare * across, first_baseline - line as f64 * line_height);
        let underline = if has(UNDERLINE) { thickness } else { 0.0 };
        Run { face: face.unwrap_or(FaceId(0)), pen, clusters, start, underline }
    };

    painting.blend = label.blend;
    if painting.blend.src == BlendFactor::One {
        // The atlas is not premultiplied.
        painting.blend.src = BlendFactor::SrcAlpha;
    }
    let caret = label.caret.map(|at| {
        let index = setter.clusters.partition_point(|cluster| cluster.at < at);
        let Run { clusters, start, .. } =
            run(setter, setter.lines.iter().rposition(|line| line.start <= index).unwrap_or(0));
        let x = start.x + pen.width(&setter.clusters[clusters.start..index.min(clusters.end)]);
        Rect::new(x, start.y - pen.size * DESCENT / 2.0, CARET_WIDTH, pen.size)
    });
    // The text scrolls to keep its caret in sight.
    let scroll =
        caret.map_or(Vec2::ZERO, |caret| (inner.max() - caret.max()).min(Vec2::ZERO).max(inner.min() - caret.min()));
    let letters = Ink { offset: scroll, ..Ink::default() };
    let around = Ink { outline: edge, is_silhouette: true, ..letters };
    let outline = outline.map(|outline| Ink { color: Some(outline.color), ..around });
    let shadow_of = |ink: Ink| {
        let LabelShadow { color, offset, blur } = shadow?;
        Some(Ink { color: Some(color), offset: offset + scroll, blur, is_silhouette: true, ..ink })
    };
    let inks = [outline.and_then(shadow_of), outline, shadow_of(letters), Some(letters)];
    for ink in inks.into_iter().flatten() {
        (0..setter.lines.len()).for_each(|line| setter.paint(painting, &run(setter, line), ink));
    }
    caret.map(|caret| setter.fill(painting, Rect::between(caret.min() + scroll, caret.max() + scroll), None));
    (size, pen.size)
}
