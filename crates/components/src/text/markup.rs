//! Reading the tags of a rich text.

use nucifera_scene::math::{Color, Vec2};

use super::{LabelOutline, VerticalAlign};

#[derive(Clone, Copy, Default)]
pub(super) struct Style<'a> {
    pub color: Option<Color>,
    pub size: Option<f64>,
    pub outline: Option<LabelOutline>,
    pub is_bold: bool,
    pub is_italic: bool,
    pub is_underlined: bool,
    /// The method that a tap calls, and its parameter.
    pub click: Option<(&'a str, &'a str)>,
}

pub(super) enum Content<'a> {
    Text(String),
    Image { name: &'a str, width: Option<f64>, height: Option<f64>, align: VerticalAlign, offset: Vec2 },
}

const COLORS: [(&str, Color); 11] = [
    ("white", Color::WHITE),
    ("black", Color::BLACK),
    ("transparent", Color::rgba(0, 0, 0, 0)),
    ("gray", Color::rgb(127, 127, 127)),
    ("red", Color::rgb(255, 0, 0)),
    ("green", Color::rgb(0, 255, 0)),
    ("blue", Color::rgb(0, 0, 255)),
    ("yellow", Color::rgb(255, 235, 4)),
    ("orange", Color::rgb(255, 127, 0)),
    ("cyan", Color::rgb(0, 255, 255)),
    ("magenta", Color::rgb(255, 0, 255)),
];
const ENTITIES: [(&str, &str); 5] = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&apos;", "'"), ("&amp;", "&")];

fn color(text: &str) -> Color {
    if let Some(&(_, color)) = COLORS.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)) {
        return color;
    }
    let hex = text.trim_start_matches('#');
    let channel = |at: usize| u8::from_str_radix(hex.get(at..hex.len().min(at + 2))?, 16).ok();
    let [r, g, b] = [0, 2, 4].map(|at| channel(at).unwrap_or(0));
    Color::rgba(r, g, b, channel(6).unwrap_or(u8::MAX))
}

fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

/// The words of a tag, its name first, each with the value that follows its `=`.
fn attributes(mut rest: &str) -> Vec<(&str, &str)> {
    let mut found = Vec::new();
    while let Some(first) = rest.trim_ascii_start().chars().next() {
        rest = rest.trim_ascii_start();
        let (name, after) = rest.split_at(rest.find([' ', '=']).unwrap_or(rest.len()).max(first.len_utf8()));
        let value;
        (value, rest) = match after.trim_ascii_start().strip_prefix('=').map(str::trim_ascii_start) {
            Some(text) => {
                let quote = text.chars().next().filter(|quote| matches!(quote, '"' | '\''));
                let text = &text[usize::from(quote.is_some())..];
                text.split_once(quote.unwrap_or(' ')).unwrap_or((text, ""))
            }
            None => ("", after),
        };
        found.push((name, value));
    }
    found
}

/// Any closing tag ends the last open one, and a tag that is unknown changes nothing.
pub(super) fn parse(mut rest: &str) -> Vec<(Content<'_>, Style<'_>)> {
    let (mut parts, mut open) = (Vec::new(), Vec::<Style>::new());
    while !rest.is_empty() {
        let mut style = open.last().copied().unwrap_or_default();
        let tag = rest.find('>').and_then(|end| Some((rest[..end].rfind('<')?, end)));
        let text_end = tag.map_or_else(|| rest.find('>').map_or(rest.len(), |end| end + 1), |(start, _)| start);
        if text_end > 0 {
            let text = ENTITIES.iter().fold(rest[..text_end].to_owned(), |text, (from, to)| text.replace(from, to));
            parts.push((Content::Text(text), style));
        }
        let Some((start, end)) = tag else {
            rest = &rest[text_end..];
            continue;
        };
        let tag = rest[start + 1..end].trim_ascii();
        rest = &rest[end + 1..];
        if tag.starts_with('/') {
            open.pop();
            continue;
        }
        let words = attributes(tag.trim_end_matches('/'));
        let get = |name: &str| words.iter().find(|word| word.0 == name).map(|word| word.1);
        style.click = get("click").map(|method| (method, get("param").unwrap_or_default())).or(style.click);
        match words.first().copied().unwrap_or_default() {
            ("br", _) if tag.ends_with('/') => parts.push((Content::Text("\n".into()), style)),
            ("img", _) if tag.ends_with('/') => {
                let offset = get("offset").unwrap_or_default();
                let (x, y) = offset.split_once(',').unwrap_or(("", offset));
                let align = match get("align") {
                    Some("top") => VerticalAlign::Top,
                    Some("center") => VerticalAlign::Center,
                    _ => VerticalAlign::Bottom,
                };
                let [width, height] =
                    ["width", "height"].map(|side| get(side).and_then(number).filter(|&side| side > 0.0));
                let offset = Vec2::from([x, y].map(|part| number(part).unwrap_or(0.0)));
                parts.push((
                    Content::Image { name: get("src").unwrap_or_default(), width, height, align, offset },
                    style,
                ));
            }
            (name, value) => {
                match name {
                    "color" => style.color = Some(color(value)),
                    "size" => style.size = number(value).filter(|&size| size > 0.0).or(style.size),
                    "b" => style.is_bold = true,
                    "i" => style.is_italic = true,
                    "u" => style.is_underlined = true,
                    "outline" => {
                        let width = get("width").and_then(number).unwrap_or(1.0).max(0.0);
                        style.outline = Some(LabelOutline { color: get("color").map_or(Color::WHITE, color), width });
                    }
                    _ => {}
                }
                open.push(style);
            }
        }
    }
    parts
}
