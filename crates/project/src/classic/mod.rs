//! Projects of cocos2d-html5: a `project.json` that lists scripts, a `main.js`, and loose files for assets.

mod atlas;
mod page;

use nucifera_scene::{Error, Result};
use serde_json::{Value, json};

use self::page::{Page, PageScript, leading_number};
use crate::folder::Folder;
use crate::scan::{SourceFile, scan_top};

/// Folders of the old tools, which hold the engine, native builds and published copies of the game.
pub const NOT_THE_GAMES: [&str; 6] = ["frameworks", "node_modules", "publish", "runtime", "simulator", "tools"];

#[derive(Debug)]
pub struct GlobalScript {
    pub file: String,
    pub text: String,
    /// Whether it is only the page's. It may count on parts of that page, so the game starts even if it throws.
    pub is_optional: bool,
}

/// What a classic project has in place of scenes and modules.
#[derive(Debug)]
pub struct Classic {
    /// `project.json`, with the canvas's `width` and `height`.
    pub config: Value,
    /// In the order in which they run.
    #[cfg_attr(not(feature = "scripts"), expect(dead_code, reason = "only the compiler takes them"))]
    pub scripts: Vec<GlobalScript>,
    /// The page's title.
    pub title: Option<String>,
    pub design_size: Option<[f64; 2]>,
}

/// The first design size that a script spells out.
fn design_size(script: &str) -> Option<[f64; 2]> {
    script.split("setDesignResolutionSize(").skip(1).find_map(|arguments| {
        let (width, rest) = arguments.split_once(',')?;
        Some([leading_number(width)?, leading_number(rest)?])
    })
}

fn read_script(folder: &Folder, file: &str) -> Result<GlobalScript> {
    let missing = || Error::file("project.json", format!("`jsList` names {file}, which is not in the project"));
    let file = file.replace('\\', "/").trim_start_matches("./").to_owned();
    Ok(GlobalScript { text: folder.optional_text(&file)?.ok_or_else(missing)?, file, is_optional: false })
}

/// A script of the page, unless it is the engine, the template's spinner, or on another site.
fn of_page(folder: &Folder, script: PageScript, engine: Option<&str>) -> Option<GlobalScript> {
    let (file, text) = match script {
        PageScript::Inline(text) => ("index.html".into(), text),
        PageScript::File(file) => {
            let is_engines =
                file.split('/').next() == engine || ["CCBoot.js", "cocos2d-js"].iter().any(|name| file.contains(name));
            let is_own = !is_engines && !file.contains("//") && file != "res/loading.js";
            let text = is_own.then(|| folder.optional_text(&file).ok()?)??;
            (file, text)
        }
    };
    Some(GlobalScript { file, text, is_optional: true })
}

/// The project, its files, and what was wrong with any of them. The files are those of `res`, and of every other file or
/// folder at the top whose name starts a string in a script.
pub fn read(folder: &Folder) -> Result<(Classic, Vec<SourceFile>, Vec<Error>)> {
    let mut config = folder.optional_json("project.json")?;
    if !config.is_object() {
        return Err(Error::file("project.json", "it does not hold an object"));
    }
    let listed = config["jsList"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let (remote, own): (Vec<_>, Vec<_>) = listed.partition(|file| file.contains("://") || file.starts_with("//"));
    let engine = config["engineDir"].as_str().unwrap_or_default().trim_start_matches("./").split('/').next();
    let Page { title, canvas_size, scripts } = Page::read(&folder.optional_text("index.html")?.unwrap_or_default());
    let mut scripts: Vec<_> = scripts.into_iter().filter_map(|script| of_page(folder, script, engine)).collect();
    for file in ["main.js"].into_iter().chain(own) {
        let script = read_script(folder, file)?;
        // The old loader runs a script once, however often it is listed.
        match scripts.iter_mut().find(|known| known.file == script.file) {
            Some(known) => known.is_optional = false,
            None => scripts.push(script),
        }
    }

    let is_named = |name: &str| {
        scripts.iter().any(|GlobalScript { text, .. }| {
            text.match_indices(name).any(|(at, _)| {
                text[..at].trim_end_matches(['.', '/']).ends_with(['"', '\'', '`'])
                    && text[at + name.len()..].starts_with(['"', '\'', '`', '/'])
            })
        })
    };
    let is_wanted =
        |name: &str| name == "res" || !NOT_THE_GAMES.contains(&name) && Some(name) != engine && is_named(name);
    let (mut files, mut warnings) = scan_top(folder, is_wanted)?;
    warnings.extend(remote.iter().map(|url| Error::file("project.json", format!("the script at {url} is not loaded"))));
    atlas::describe_plists(&mut files, &mut warnings);

    if let Some([width, height]) = canvas_size {
        (config["width"], config["height"]) = (json!(width), json!(height));
    }
    let design_size = scripts.iter().find_map(|script| design_size(&script.text)).or(canvas_size);
    Ok((Classic { config, scripts, title, design_size }, files, warnings))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_design_size_is_the_first_that_is_spelt_out() {
        assert_eq!(design_size("v.setDesignResolutionSize(w, h);v.setDesignResolutionSize(4, 6, p)"), Some([4.0, 6.0]));
    }
}
