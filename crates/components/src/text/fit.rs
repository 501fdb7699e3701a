//! Fitting a label's lines to its node, and painting them.

use nucifera_scene::draw::Painting;
use nucifera_scene::math::{Rect, Size, Vec2};

use super::lines::{Letter, Lines, Style};
use super::{BitmapFont, Label, Overflow};

/// How a label's text came out.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    /// The box that the text is aligned in.
    pub size: Size,
    pub font_size: f64,
    scale: f64,
    line_height: f64,
    text_height: f64,
}

fn lay_out(lines: &mut Lines, label: &Label, font: &BitmapFont, room: Size, font_size: f64) -> Fit {
    let scale = font_size / font.size;
    let wraps = room.width > 0.0 && (label.wraps || label.overflow == Overflow::ResizeHeight);
    let wrap_width = if wraps { room.width } else { f64::INFINITY };
    lines.lay_out(&label.text, font, Style { scale, spacing: label.spacing, wrap_width });
    // Only in this mode does Cocos scale the line height, and by the font's own size rather than the label's.
    let line_height = label.line_height * if label.overflow == Overflow::Shrink { scale } else { 1.0 };
    let text_height = lines.widths.len() as f64 * line_height;
    let side = |given: f64, needed: f64| if given > 0.0 { given } else { (needed * 100.0).round() / 100.0 };
    let size = Size::new(side(room.width, lines.width), side(room.height, text_height));
    Fit { size, font_size, scale, line_height, text_height }
}

/// Lays a label out in a node of a size. A side that the node lacks is taken from the text.
pub(super) fn fit(lines: &mut Lines, label: &Label, font: &BitmapFont, node: Size) -> Fit {
    let room = match label.overflow {
        Overflow::None => Size::default(),
        Overflow::ResizeHeight => Size::new(node.width, 0.0),
        Overflow::Clamp | Overflow::Shrink => node,
    };
    let mut fit = lay_out(lines, label, font, room, label.font_size);
    if label.overflow != Overflow::Shrink {
        return fit;
    }
    // The largest whole size, up to `most`, at which the text does not overrun.
    let shrink = |lines: &mut Lines, most: f64, overruns: fn(&Lines, Fit) -> bool| {
        let (mut fits, mut most) = (0, most as u32);
        while fits < most {
            let tried = fits + (most - fits).div_ceil(2);
            let fit = lay_out(lines, label, font, room, tried.into());
            if overruns(lines, fit) { most = tried - 1 } else { fits = tried }
        }
        lay_out(lines, label, font, room, fits.max(1).into())
    };
    if room.height > 0.0 && fit.text_height > room.height {
        fit = shrink(lines, fit.font_size, |_, fit| fit.text_height > fit.size.height);
    }
    let is_lost = |letter: &Letter| letter.glyph.rect.width < room.width && place(lines, letter, label, fit).is_none();
    if lines.letters.iter().any(is_lost) {
        fit = shrink(lines, fit.font_size, |lines, fit| lines.width > fit.size.width);
    }
    fit
}

/// A letter's left edge once its line is aligned, unless the label crops and most of the letter is outside it.
fn place(lines: &Lines, letter: &Letter, label: &Label, fit: Fit) -> Option<f64> {
    let spare = fit.size.width - lines.widths[letter.line];
    let shift = spare * f64::from(label.horizontal_align as u8) / 2.0;
    let is_inside = (0.0..=fit.size.width).contains(&(shift + letter.left.midpoint(letter.right)));
    let crops = matches!(label.overflow, Overflow::Clamp | Overflow::Shrink);
    (is_inside || spare >= 0.0 || !crops).then_some(shift + letter.left)
}

pub(super) fn paint(painting: &mut Painting, lines: &Lines, label: &Label, font: &BitmapFont, fit: Fit, anchor: Vec2) {
    let Some(frame) = font.frame.as_ref().map(|frame| frame.get()) else { return };
    painting.blend = label.blend;
    let Some(mut brush) = frame.brush(painting) else { return };
    let Fit { size, scale, line_height, .. } = fit;
    let down = f64::from(label.vertical_align as u8) / 2.0;
    let text_top = down * (size.height - fit.text_height + line_height - fit.font_size);
    let crops_top = label.overflow == Overflow::Clamp || label.overflow == Overflow::Shrink && down > 0.0;
    let top_left = (Vec2::Y - anchor) * size.to_vec2();
    // Glyphs are given in the untrimmed image, from its top left.
    let image_top_left = Vec2::new(0.0, frame.original_size().height) - frame.trimmed_corner();
    for letter in &lines.letters {
        let Some(left) = place(lines, letter, label, fit) else { continue };
        let (mut part, width) = (letter.glyph.rect, letter.right - letter.left);
        let mut top = text_top + letter.line as f64 * line_height + letter.glyph.offset.y * scale;
        if crops_top && top < 0.0 {
            // Cocos crops a pixel of the image for each unit that sticks out, whatever the scale.
            (part.y, part.height, top) = (part.y - top, part.height + top, 0.0);
        }
        if label.overflow == Overflow::Clamp {
            part.height = part.height.min((size.height - top) / scale);
        }
        if part.width > 0.0 && part.height > 0.0 {
            let height = part.height * scale;
            let area = Rect::new(top_left.x + left, top_left.y - top - height, width, height);
            brush.paint(area, Rect { x: image_top_left.x + part.x, y: image_top_left.y - part.max().y, ..part });
        }
    }
}
