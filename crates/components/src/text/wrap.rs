//! Where the lines of text in a system or TrueType font end.

use std::ops::Range;

/// A grapheme, measured at a font size of 1.
#[derive(Clone, Copy)]
pub(super) struct Cluster {
    /// Its letter, or past the last letter's code a number that stands for several.
    pub code: u32,
    pub first: char,
    /// Where it starts in the text, in bytes.
    pub at: usize,
    pub advance: f64,
    /// What is added to the gap before it, unless it starts a line.
    pub kerning: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub size: f64,
    pub spacing: f64,
}

/// Creator keeps widths to two decimals.
pub(super) fn rounded(width: f64) -> f64 {
    (width * 100.0).round() / 100.0
}

impl Cluster {
    /// Letters of alphabets that part their words with spaces.
    fn is_in_word(&self) -> bool {
        self.first.is_ascii_alphanumeric()
            || matches!(self.first, 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='\u{52F}' | '\u{1E00}'..='\u{1FFF}')
    }

    fn cannot_start_line(&self) -> bool {
        "!,.:;'}]%?>、‘“》？。，！".contains(self.first)
    }
}

impl Pen {
    /// Where each cluster of a line starts and ends.
    pub fn spans(self, line: &[Cluster]) -> impl Iterator<Item = (f64, f64)> {
        line.iter().scan(None, move |end: &mut Option<f64>, cluster| {
            let start = end.map_or(0.0, |end| end + cluster.kerning * self.size + self.spacing);
            Some((start, *end.insert(start + cluster.advance * self.size)))
        })
    }

    pub fn width(self, line: &[Cluster]) -> f64 {
        rounded(self.spans(line).last().map_or(0.0, |(_, end)| end))
    }

    /// How much of a text goes in the room that a line has left. Only a line that `is_begun` may take none.
    pub fn line_length(self, text: &[Cluster], room: f64, is_begun: bool) -> usize {
        let mut fitting = self.spans(text).take_while(|&(_, end)| end < room + 0.005).count();
        let Some(next) = text.get(fitting) else { return fitting };
        fitting -= usize::from(fitting > 0 && (next.cannot_start_line() || text[fitting - 1].first == ' '));
        let whole_words = match text[fitting].is_in_word() {
            true => text[..fitting].iter().rposition(|cluster| !cluster.is_in_word()).map_or(0, |at| at + 1),
            false => fitting,
        };
        if whole_words > 0 || is_begun { whole_words } else { fitting.max(1) }
    }

    /// Breaks a text into lines. The first has `first_room`, and is begun if that is less than `room`.
    pub fn wrap(self, text: &[Cluster], first_room: f64, room: f64, lines: &mut Vec<Range<usize>>) {
        let (mut start, mut left) = (0, first_room);
        for paragraph in text.split(|cluster| cluster.first == '\n') {
            let (end, mut is_first) = (start + paragraph.len(), true);
            while is_first || start < end {
                let rest = &text[start..end];
                let length = if room.is_finite() { self.line_length(rest, left, left < room) } else { rest.len() };
                // As in Creator, the spaces at a break take room on the next line and are then dropped.
                let spaces = rest[..length].iter().take_while(|cluster| !is_first && cluster.first == ' ').count();
                if is_first || spaces < length {
                    lines.push(start + spaces..start + length);
                }
                (start, left, is_first) = (start + length, room, false);
            }
            start += 1;
        }
    }
}
