//! What scripts require that is not found by a file's name: npm packages, and the aliases of `tsconfig.json`.
//!
//! Both reach the game as global scripts, ahead of its plug-ins, that call the prelude's `__nuciferaModule`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use nucifera_scene::{Error, Result};
use serde_json::{Value, json};

use super::compile::{Language, Source};
use super::{Script, compile_all};
use crate::folder::Folder;

/// The conditions of a package's `exports` that hold, best first.
const CONDITIONS: [&str; 4] = ["browser", "require", "default", "import"];

/// The `baseUrl` and `paths` of `tsconfig.json`.
#[derive(Default)]
pub struct Aliases {
    pub base: Option<String>,
    /// Each pattern with the paths that it stands for.
    pub paths: Vec<(String, Vec<String>)>,
}

impl Aliases {
    /// The paths that a request may stand for, best first: an exact pattern wins, and then the longest prefix.
    fn expand(&self, request: &str) -> Vec<String> {
        let fits = self.paths.iter().filter_map(|(pattern, targets)| match pattern.split_once('*') {
            None => (pattern == request).then_some((usize::MAX, "", targets)),
            Some((head, tail)) => Some((head.len(), request.strip_prefix(head)?.strip_suffix(tail)?, targets)),
        });
        let best = fits.max_by_key(|fit| fit.0).into_iter();
        let targets = best.flat_map(|(_, middle, targets)| targets.iter().map(|target| target.replace('*', middle)));
        let base = self.base.as_deref();
        targets.chain(base.map(|_| request.into())).filter_map(|path| join(base.unwrap_or("."), &path)).collect()
    }
}

/// A path from the project's folder, unless it leads out of that.
fn join(folder: &str, relative: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(relative.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

fn parent(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// What follows each `require(` in quotes. One in a comment or a string does no harm, as it is never asked for.
fn requests(code: &str) -> impl Iterator<Item = &str> {
    code.split("require(").skip(1).filter_map(|rest| {
        let rest = rest.trim_start();
        let quote = rest.chars().next().filter(|quote| "'\"".contains(*quote))?;
        rest[1..].split_once(quote).map(|(request, _)| request).filter(|request| !request.is_empty())
    })
}

fn exported(entry: &Value) -> Option<&str> {
    match entry {
        Value::Array(choices) => choices.iter().find_map(exported),
        Value::Object(conditions) => CONDITIONS.iter().find_map(|&name| exported(conditions.get(name)?)),
        _ => entry.as_str(),
    }
}

struct Finder<'a>(&'a Folder);

impl Finder<'_> {
    fn manifest(&self, folder: &str) -> Result<Value> {
        let path = format!("{folder}/package.json");
        if self.0.root().join(&path).is_file() { self.0.optional_json(&path) } else { Ok(Value::Null) }
    }

    fn file(&self, path: &str) -> Option<String> {
        let files = ["", ".js", ".json", "/index.js", "/index.json"].map(|end| format!("{path}{end}"));
        files.into_iter().find(|file| self.0.root().join(file).is_file())
    }

    /// The file at a path, or the main one of the package that is there.
    fn entry(&self, path: &str) -> Result<Option<String>> {
        let manifest = self.manifest(path)?;
        let main = manifest["browser"].as_str().or(manifest["main"].as_str());
        Ok(main.and_then(|main| self.file(&join(path, main)?)).or_else(|| self.file(path)))
    }

    /// Looks in each `node_modules` from a file's folder upwards, as Node does.
    fn package(&self, from: &str, request: &str) -> Result<Option<String>> {
        let name_end = request.match_indices('/').nth(request.starts_with('@').into()).map(|(at, _)| at);
        let (name, inner) = request.split_at(name_end.unwrap_or(request.len()));
        for above in from.rmatch_indices('/').map(|(at, _)| &from[..at]).chain([""]) {
            let Some(package) = join(above, &format!("node_modules/{name}")) else { continue };
            let exports = &self.manifest(&package)?["exports"];
            let listed = exported(&exports[format!(".{inner}")]).or(exported(exports).filter(|_| inner.is_empty()));
            if let Some(path) = join(&package, listed.unwrap_or(inner))
                && let Some(file) = self.entry(&path)?
            {
                return self.real(file).map(Some);
            }
        }
        Ok(None)
    }

    /// pnpm links each package to where it is kept beside those that it needs.
    fn real(&self, file: String) -> Result<String> {
        let real = self.0.resolve(file.as_ref(), &file)?;
        Ok(real.strip_prefix(self.0.root()).map_or(file, |path| path.to_string_lossy().replace('\\', "/")))
    }

    /// The manifest of the package that a file is in, with its folder.
    fn owner<'a>(&self, file: &'a str) -> Result<(&'a str, Value)> {
        for folder in file.rmatch_indices('/').map(|(at, _)| &file[..at]) {
            if let manifest @ Value::Object(_) = self.manifest(folder)? {
                return Ok((folder, manifest));
            }
        }
        Ok(("", Value::Null))
    }

    /// What a package's file gets for a request: a file, or `false` for a module that is empty in a browser.
    fn link(&self, from: &str, request: &str) -> Result<Option<Value>> {
        let found = match request.starts_with('.') {
            true => join(parent(from), request).map(|path| self.entry(&path)).transpose()?.flatten(),
            false => self.package(from, request)?,
        };
        let (folder, manifest) = self.owner(from)?;
        let names =
            |key: &str| key == request || found.is_some() && join(folder, key).and_then(|p| self.file(&p)) == found;
        Ok(match manifest["browser"].as_object().into_iter().flatten().find(|(key, _)| names(key)) {
            Some((_, Value::String(other))) if other.starts_with('.') => {
                join(folder, other).and_then(|path| self.file(&path)).map(Value::from)
            }
            Some((_, Value::String(other))) => self.package(from, other)?.map(Value::from),
            Some((_, Value::Bool(false))) => Some(false.into()),
            _ => found.map(Value::from),
        })
    }

    /// A package's file as the body of a CommonJS module.
    fn body(&self, file: &str, cache_dir: Option<&Path>) -> Result<String> {
        let text = self.0.optional_text(file)?.ok_or_else(|| Error::file(file, "it is gone"))?;
        if file.ends_with(".json") {
            return Ok(format!("module.exports = {};", crate::text::parse_json::<Value>(file, &text)?));
        }
        if file.ends_with(".mjs") || !file.ends_with(".cjs") && self.owner(file)?.1["type"] == "module" {
            let source = Source { file: file.into(), text, language: Language::JavaScript };
            return Ok(format!("'use strict';{}", compile_all(&[source], cache_dir, None)?.remove(0)?.code));
        }
        Ok(text.strip_prefix("#!").map_or(text.clone(), |rest| format!("//{rest}")))
    }
}

/// The global scripts that give modules their packages and aliases. There are none if they use none.
pub fn link(folder: &Folder, aliases: &Aliases, modules: &[Script], cache_dir: Option<&Path>) -> Result<Vec<Script>> {
    let (finder, mut scripts, mut waiting) = (Finder(folder), Vec::new(), Vec::new());
    let files: BTreeSet<_> = modules.iter().map(|module| module.file.as_str()).collect();
    let names: BTreeSet<_> = modules.iter().map(|module| module.name.as_str()).collect();
    let own = |path: &String| {
        let tried = ["", ".ts", ".js", "/index.ts", "/index.js"].map(|end| format!("{path}{end}"));
        tried.into_iter().find(|file| files.contains(file.as_str()))
    };
    for module in modules {
        let mut links = BTreeMap::new();
        for request in requests(&module.code) {
            let file = if request.starts_with('.') {
                let path = join(parent(&module.file), request).filter(|path| path.starts_with("node_modules/"));
                path.map(|path| finder.entry(&path)).transpose()?.flatten()
            } else if let Some(file) = aliases.expand(request).iter().find_map(own) {
                Some(file)
            } else if names.contains(request) {
                None
            } else {
                finder.package(&module.file, request)?
            };
            links.extend(file.map(|file| (request, file)));
        }
        if !links.is_empty() {
            let code = format!("__nuciferaModule({}, {});", json!(module.file), json!(links));
            scripts.push(Script::generated(format!("{}.links", module.file), code));
            waiting.extend(links.into_values());
        }
    }

    let mut seen = BTreeSet::new();
    while let Some(file) = waiting.pop() {
        if files.contains(file.as_str()) || !seen.insert(file.clone()) {
            continue;
        }
        let (body, mut links) = (finder.body(&file, cache_dir)?, BTreeMap::new());
        for request in requests(&body) {
            links.extend(finder.link(&file, request)?.map(|link| (request, link)));
        }
        waiting.extend(links.values().filter_map(|link| Some(link.as_str()?.to_owned())));
        let head = format!("{}, {}, function (require, module, exports, process, global)", json!(file), json!(links));
        scripts.push(Script::generated(file, format!("__nuciferaModule({head} {{{body}\n}});")));
    }
    Ok(scripts)
}
