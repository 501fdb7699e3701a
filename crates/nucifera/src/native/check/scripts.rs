//! Checking scripts: that they load, and that what they name exists.

use nucifera_project::{Mention, Scripts, Usage};
use nucifera_quickjs::{Limits, QuickJs};
use nucifera_scene::asset::{AssetType, RawAsset};
use nucifera_scene::{Error, Result};

use super::{Checker, FindingKind};
use crate::native::scripts::{load_scripts, point_at_sources};

/// The functions that take the path of an asset under `resources`, and whether that is a folder's.
const LOADERS: [(&str, bool); 6] = [
    ("cc.resources.load", false),
    ("cc.resources.preload", false),
    ("cc.resources.loadDir", true),
    ("cc.resources.preloadDir", true),
    ("cc.loader.loadRes", false),
    ("cc.loader.loadResDir", true),
];
const SCENE_LOADERS: [&str; 2] = ["cc.director.loadScene", "cc.director.preloadScene"];

/// Whether a dotted name is another, or is below it.
fn is_within(name: &str, other: &str) -> bool {
    name.strip_prefix(other).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

impl Checker {
    /// `compiles` says whether all of them did, without which none is loaded.
    pub(super) fn check_scripts(&mut self, scripts: Scripts, compiles: bool) -> Result<QuickJs> {
        let (engine, mentions) = (QuickJs::install(&mut self.game, Limits::default())?, scripts.mentions()?);
        let assigned: Vec<_> = mentions.iter().filter(|it| it.usage == Usage::Assigned).map(|it| &*it.name).collect();
        let is_engines =
            |it: &&Mention| it.usage == Usage::Read && !assigned.iter().any(|own| is_within(&it.name, own));
        // A script that fails ends all questions, so they are first asked before any has run.
        let mut lacks: Vec<_> =
            mentions.iter().filter(is_engines).filter_map(|it| Some((it, self.lack_in(&engine, &it.name)?))).collect();

        if compiles {
            match load_scripts(self.project.folder(), &scripts, &mut self.game, &engine) {
                Ok(()) => lacks.retain(|(mention, _)| self.lack_in(&engine, &mention.name).is_some()),
                Err(error) => self.script_fails(&scripts, error),
            }
        }
        lacks.into_iter().for_each(|(it, lack)| self.find(FindingKind::Unsupported, &it.file, it.line, lack));
        let has_loaded = compiles && !engine.bridge().has_finished();
        for Mention { file, line, name, usage } in &mentions {
            let Usage::CalledWith(text) = usage else { continue };
            if name == "require" && has_loaded && !engine.bridge().can_require(&mut self.game, text, file) {
                self.find(FindingKind::MissingScript, file, *line, format!("there is no module {text}"));
            } else if let Some(lack) = self.asset_lacking(name, text) {
                self.find(FindingKind::MissingAsset, file, *line, lack);
            }
        }
        Ok(engine)
    }

    /// What the engine lacks of a dotted name.
    fn lack_in(&mut self, engine: &QuickJs, name: &str) -> Option<String> {
        let (classes, parts) = (self.game.classes(), name.split('.').collect::<Vec<_>>());
        let class = parts[..2].join(".");
        if classes.find(&class).is_some_and(|id| classes[id].is_unsupported) {
            return Some(format!("{class} is not supported"));
        }
        self.take_warnings();
        let found = engine.bridge().parts_found(&mut self.game, name);
        let missing = parts.get(..=found).map(|parts| format!("there is no {}", parts.join(".")));
        self.take_warnings().pop().map(|(_, warning)| warning).or(missing)
    }

    fn asset_lacking(&self, function: &str, path: &str) -> Option<String> {
        if SCENE_LOADERS.contains(&function) {
            return self.project.find_scene(Some(path)).err().map(|_| format!("there is no scene {path}"));
        }
        let (_, is_folder) = LOADERS.into_iter().find(|(name, _)| *name == function)?;
        // The loaders also take a path with an extension.
        let stem = path.rsplit_once('.').map_or(path, |(stem, _)| stem);
        let is_absent = |path| self.game.find_assets("resources", path, RawAsset::CLASS, is_folder).is_empty();
        (is_absent(path) && is_absent(stem)).then(|| format!("there is nothing at resources/{path}"))
    }

    /// Puts an error at the first place in the project's own files that it came through.
    fn script_fails(&mut self, scripts: &Scripts, error: Error) {
        let Error::Script(text) = &error else { return self.fail(FindingKind::ScriptFails, ".", error) };
        let text = point_at_sources(scripts, text);
        let place = text.lines().skip(1).find_map(|frame| {
            scripts.plugins.iter().chain(&scripts.modules).find_map(|script| {
                let (_, after) = frame.split_once(&script.file)?;
                Some((&*script.file, after.split(':').nth(1).and_then(|line| line.trim_end_matches(')').parse().ok())))
            })
        });
        let (file, line) = place.unwrap_or((".", None));
        self.find(FindingKind::ScriptFails, file, line, text.lines().next().unwrap_or_default().into());
    }
}
