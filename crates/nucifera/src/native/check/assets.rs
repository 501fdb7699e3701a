//! Checking assets: that each loads, and that all that it refers to is there.

use std::cell::LazyCell;
use std::sync::mpsc::channel;

use nucifera_scene::Result;
use nucifera_scene::asset::{AssetEntry, AssetFile};
use nucifera_scene::platform::Level;

use super::{Checker, FindingKind};

/// The first line of a file that holds a key with a text for its value.
fn line_with(text: &str, key: &str, value: &str) -> Option<u32> {
    let value = format!("\"{value}\"");
    text.lines().zip(1..).find(|(line, _)| line.contains(&value) && line.contains(key)).map(|(_, at)| at)
}

impl Checker {
    /// `has_scripts` says whether they have been loaded. If not, none can be told to be missing.
    pub(super) fn check_assets(&mut self, has_scripts: bool) {
        let entries: Vec<_> = self.game.assets().iter().filter(|entry| entry.bundle != "internal").cloned().collect();
        let uuids: std::collections::HashSet<_> = self.game.assets().iter().map(|entry| entry.uuid.clone()).collect();
        let (mut holders, step) = (Vec::new(), self.project.progress("Checking assets", entries.len()));
        // What refers to nothing is loaded first, so that what is said of it is not laid at another's door.
        for entry in &entries {
            let file = self.project.read_asset(&entry.uuid).unwrap_or_else(|error| {
                self.fail(FindingKind::BrokenFile, &entry.file, error);
                AssetFile::default()
            });
            let references = file.references();
            let text = LazyCell::new(|| self.project.text_of(&entry.file));
            let dangling = references.iter().filter(|&&uuid| !uuids.contains(uuid));
            let dangling: Vec<_> = dangling.map(|uuid| (line_with(&text, "", uuid), uuid)).collect();
            for (line, uuid) in dangling {
                self.find(FindingKind::MissingAsset, &entry.file, line, format!("no asset has the uuid {uuid}"));
            }
            if references.is_empty() {
                self.check_asset(entry, has_scripts);
                step();
            } else {
                holders.push(entry);
            }
        }
        holders.sort_by_key(|entry| ["cc.Prefab", "cc.SceneAsset"].iter().position(|class| *class == entry.class));
        for entry in holders {
            self.check_asset(entry, has_scripts);
            step();
        }
    }

    fn load(&mut self, entry: &AssetEntry) -> Result<()> {
        let ((sender, receiver), game) = (channel(), &mut self.game);
        game.load_assets(&[&entry.uuid], |_, _, _| {}, move |_, loaded| _ = sender.send(loaded));
        game.finish_loads();
        for asset in receiver.try_iter().collect::<Result<Vec<_>>>()?.concat() {
            match asset.downcast() {
                Some(prefab) => _ = game.instantiate_prefab(&prefab)?,
                None if entry.class == "cc.SceneAsset" => _ = game.build_scene(&asset)?,
                None => {}
            }
        }
        Ok(())
    }

    fn check_asset(&mut self, entry: &AssetEntry, has_scripts: bool) {
        self.take_warnings();
        if let Err(error) = self.load(entry) {
            return self.fail(FindingKind::BrokenFile, &entry.file, error);
        }
        let project = self.project.clone();
        let text = LazyCell::new(|| project.text_of(&entry.file));
        for (level, warning) in self.take_warnings() {
            let message = warning.strip_prefix(&format!("{}: ", entry.file)).unwrap_or(&warning);
            let kind = match message {
                _ if level == Level::Error => FindingKind::ScriptFails,
                _ if message.ends_with("is not supported") => FindingKind::Unsupported,
                _ if !message.ends_with("is missing") => FindingKind::Untidy,
                _ if has_scripts => FindingKind::MissingScript,
                _ => continue,
            };
            let line = message.split(' ').find_map(|word| line_with(&text, "__type__", word));
            self.find(kind, &entry.file, line, message.into());
        }
    }
}
