//! What a classic project's `index.html` says: the title, the canvas's size and the page's own scripts.

/// One of the page's scripts.
#[derive(Debug, PartialEq)]
pub enum PageScript {
    Inline(String),
    File(String),
}

#[derive(Debug, Default, PartialEq)]
pub struct Page {
    pub title: Option<String>,
    pub canvas_size: Option<[f64; 2]>,
    pub scripts: Vec<PageScript>,
}

/// The attributes and the text of each element of a name, in order.
fn elements<'a>(html: &'a str, name: &str) -> Vec<(&'a str, &'a str)> {
    let (lower, opening, closing) = (html.to_ascii_lowercase(), format!("<{name}"), format!("</{name}"));
    let after = |from: usize, text: &str| lower[from..].find(text).map_or(html.len(), |at| from + at);
    let (mut found, mut at) = (Vec::new(), after(0, "<"));
    while at < html.len() {
        let mut next = at + 1;
        if lower[at..].starts_with("<!--") {
            next = after(at, "-->");
        } else if lower[at..].starts_with(&opening) {
            let tag_end = after(at, ">");
            next = after(tag_end, &closing);
            found.push((&html[at + opening.len()..tag_end], html.get(tag_end + 1..next).unwrap_or_default()));
        }
        at = after(next, "<");
    }
    found
}

fn attribute<'a>(attributes: &'a str, name: &str) -> Option<&'a str> {
    let (lower, key) = (attributes.to_ascii_lowercase(), format!("{name}="));
    let (at, _) = lower.match_indices(&key).find(|&(at, _)| lower[..at].ends_with(char::is_whitespace))?;
    let value = &attributes[at + key.len()..];
    match value.chars().next()? {
        quote @ ('"' | '\'') => value[1..].split(quote).next(),
        _ => value.split_whitespace().next(),
    }
}

/// The number that a text starts with, after any spaces.
pub fn leading_number(text: &str) -> Option<f64> {
    let digits = text.trim_start().split(|letter: char| !letter.is_ascii_digit()).next()?;
    digits.parse().ok().filter(|&number| number > 0.0)
}

impl Page {
    pub fn read(html: &str) -> Self {
        let title = elements(html, "title").first().map(|(_, text)| text.trim().to_owned());
        let side = |name| leading_number(attribute(elements(html, "canvas").first()?.0, name)?);
        let is_code = |(tag, _): &(&str, &str)| attribute(tag, "type").is_none_or(|kind| kind.contains("javascript"));
        let scripts =
            elements(html, "script").into_iter().filter(is_code).map(|(tag, text)| match attribute(tag, "src") {
                Some(url) => {
                    PageScript::File(url.split('?').next().unwrap_or_default().trim_start_matches("./").into())
                }
                None => PageScript::Inline(text.into()),
            });
        Self {
            title: title.filter(|title| !title.is_empty()),
            canvas_size: side("width").zip(side("height")).map(Into::into),
            scripts: scripts.collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_is_read_in_any_case_and_without_its_comments() {
        let page = Page::read(
            "<title> 游戏 </title><p width=9><CANVAS height='450px' WIDTH=800></CANVAS><!-- <script src=a.js></script> -->
            <script>if (1 < 2) go()</script><script type='text/html'>x</script><script cocos src=\"./main.js?v=2\"></script><script",
        );
        assert_eq!((page.title.as_deref(), page.canvas_size), (Some("游戏"), Some([800.0, 450.0])));
        assert_eq!(
            page.scripts[..2],
            [PageScript::Inline("if (1 < 2) go()".into()), PageScript::File("main.js".into())]
        );
        assert_eq!(Page::read("<canvas id=a></canvas><img width=1 height=2>"), Page::default());
    }
}
