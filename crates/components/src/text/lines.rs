//! Breaking text into lines and placing its letters. All that it knows of a font is its metrics.

use nucifera_scene::math::{Rect, Vec2};

/// One letter of a font, in pixels at the font's own size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Glyph {
    /// Its picture in the font's image, from the top left.
    pub rect: Rect,
    /// From the pen, at the top of the line, to the picture's top left corner, with y downwards.
    pub offset: Vec2,
    /// How far it moves the pen.
    pub advance: f64,
}

/// What layout needs of a font.
pub(super) trait Metrics {
    fn glyph(&self, letter: char) -> Option<Glyph>;

    /// What is added to the gap between two letters.
    fn kerning(&self, first: char, second: char) -> f64;
}

#[derive(Clone, Copy)]
pub(super) struct Style {
    /// The size of the letters over the font's own.
    pub scale: f64,
    /// What is added to every gap. Like kerning, it is not scaled.
    pub spacing: f64,
    /// The width at which lines break; infinite for none.
    pub wrap_width: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Letter {
    pub glyph: Glyph,
    pub line: usize,
    /// The edges of its picture, from the start of its line.
    pub left: f64,
    pub right: f64,
}

/// Text that is laid out. It is used again and again, for its buffers.
#[derive(Default)]
pub(super) struct Lines {
    pub letters: Vec<Letter>,
    /// Where the last picture of each line ends.
    pub widths: Vec<f64>,
    /// The farthest that any word ends.
    pub width: f64,
    /// A letter that the font lacks. It takes no room.
    pub missing: Option<char>,
    text: Vec<char>,
}

fn is_space(letter: char) -> bool {
    letter.is_whitespace()
}

/// Chinese, Japanese and Korean may break between any two letters.
fn is_word_alone(letter: char) -> bool {
    is_space(letter)
        || matches!(letter,
            '\u{1100}'..='\u{11FF}' | '\u{3000}'..='\u{30FF}' | '\u{3130}'..='\u{318F}' | '\u{3400}'..='\u{4DBF}'
            | '\u{4E00}'..='\u{9FFF}' | '\u{A960}'..='\u{A97F}' | '\u{AC00}'..='\u{D7FF}' | '\u{FF00}'..='\u{FFEF}')
}

impl Lines {
    pub fn lay_out(&mut self, text: &str, font: &impl Metrics, style: Style) {
        self.text.clear();
        self.text.extend(text.chars());
        self.letters.clear();
        self.widths.clear();
        (self.width, self.missing) = (0.0, None);
        let (mut start, mut pen, mut right) = (0, 0.0, 0.0);
        while let Some(&first) = self.text.get(start) {
            let (end, kept) = (self.end_of_word(start, font, style), self.letters.len());
            let pen_after = self.place_word(start..end, pen, font, style);
            let word = &self.letters[kept..];
            let overruns = pen > 0.0 && !is_space(first) && word.iter().any(|letter| letter.right > style.wrap_width);
            if overruns || first == '\n' {
                self.letters.truncate(kept);
                self.widths.push(right);
                (pen, right) = (0.0, 0.0);
            } else {
                (pen, right) = (pen_after, word.last().map_or(right, |letter| letter.right));
                self.width = self.width.max(right);
            }
            if !overruns {
                start = end;
            }
        }
        self.widths.push(right);
    }

    /// A word that is longer than a line ends where the line would.
    fn end_of_word(&self, start: usize, font: &impl Metrics, style: Style) -> usize {
        if is_word_alone(self.text[start]) {
            return start + 1;
        }
        let mut pen = 0.0;
        for (index, &letter) in self.text.iter().enumerate().skip(start) {
            let glyph = if style.wrap_width.is_finite() { font.glyph(letter) } else { None };
            let overruns = glyph.is_some_and(|glyph| {
                let right = pen + (glyph.offset.x + glyph.rect.width) * style.scale;
                pen += glyph.advance * style.scale + style.spacing;
                right > style.wrap_width
            });
            if index > start && (overruns || is_word_alone(letter)) {
                return index;
            }
        }
        self.text.len()
    }

    /// It gives where the pen is afterwards.
    fn place_word(&mut self, word: std::ops::Range<usize>, mut pen: f64, font: &impl Metrics, style: Style) -> f64 {
        for index in word {
            let letter = self.text[index];
            let Some(glyph) = font.glyph(letter).filter(|_| letter != '\r') else {
                self.missing = self.missing.or(Some(letter).filter(|letter| !letter.is_control()));
                continue;
            };
            let left = pen + glyph.offset.x * style.scale;
            let right = left + glyph.rect.width * style.scale;
            self.letters.push(Letter { glyph, line: self.widths.len(), left, right });
            // Cocos does not kern the last pair of a text.
            if index + 2 < self.text.len() {
                pen += font.kerning(letter, self.text[index + 1]);
            }
            pen += glyph.advance * style.scale + style.spacing;
        }
        pen
    }
}
