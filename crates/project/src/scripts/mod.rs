//! Compiles a project's scripts to the CommonJS modules that the editor would make of them.

mod cache;
mod commonjs;
mod compile;
mod guard;
mod mentions;
mod packages;
mod parse;
mod prepare;

use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;
use jsonc_parser::JsonValue;
use nucifera_scene::{Error, Result};
use swc_sourcemap::SourceMap;
use uuid::Uuid;

pub use self::cache::default_cache_dir;
use self::compile::{Compiled, Language, Source, compile};
pub use self::mentions::{Mention, Usage};
use self::packages::Aliases;
use crate::Project;
use crate::classic::{Classic, GlobalScript};
use crate::meta::stable_uuid;
use crate::scan::SourceFile;

/// The size of the largest module that is compiled, in MiB.
const MAX_MODULE_MIB: usize = 8;

/// A project's scripts, each list in path order.
#[derive(Clone, Debug, Default)]
pub struct Scripts {
    /// Global scripts, which run before the modules: those that define npm packages and aliases, and then the
    /// project's own, as their authors wrote them.
    pub plugins: Vec<Script>,
    /// CommonJS modules, compiled.
    pub modules: Vec<Script>,
}

/// A script that is ready to run.
#[derive(Clone, Debug)]
pub struct Script {
    /// Its file, from the project's folder: `assets/actors/Hero.ts`.
    pub file: String,
    /// The name by which it is required, which is also its component's: `Hero`.
    pub name: String,
    /// The id by which scenes name its component class.
    pub class_id: String,
    /// A plug-in's text, or a module's body: strict code that expects `require`, `module` and `exports` in scope.
    pub code: String,
    /// The source map of a module's code, as JSON. A plug-in has none.
    pub source_map: Option<String>,
    parsed_map: OnceLock<Option<SourceMap>>,
}

impl Script {
    fn new(file: &SourceFile, code: String, source_map: Option<String>) -> Self {
        let (name, class_id) = (file.name.clone(), class_id(&file.meta.uuid));
        Self { file: file.path.clone(), name, class_id, code, source_map, parsed_map: OnceLock::new() }
    }

    /// A script that is not one of a project's files, with no name, class or source map.
    pub fn generated(file: String, code: String) -> Self {
        Self { file, name: String::new(), class_id: String::new(), code, source_map: None, parsed_map: OnceLock::new() }
    }

    /// The line and column in the script's file of a line and column in [`code`](Self::code), all counted from 1.
    /// A line that the compiler added has none.
    pub fn original_position(&self, line: u32, column: u32) -> Option<(u32, u32)> {
        let Some(json) = &self.source_map else { return Some((line, column)) };
        let map = self.parsed_map.get_or_init(|| SourceMap::from_slice(json.as_bytes()).ok()).as_ref()?;
        let line = line.checked_sub(1)?;
        let on_line = |token: &swc_sourcemap::Token| token.get_dst_line() == line && token.has_source();
        let at_column = map.lookup_token(line, column.saturating_sub(1)).filter(on_line);
        let token = at_column.or_else(|| map.tokens().find(on_line))?;
        Some((token.get_src_line() + 1, token.get_src_col() + 1))
    }
}

impl Project {
    /// Compiles every script, on all cores. If any has a fault, the error is that of the first.
    ///
    /// Results are kept in `cache_dir`, by content. A cache that is damaged or cannot be written is no error.
    pub fn compile_scripts(&self, cache_dir: Option<&Path>) -> Result<Scripts> {
        self.compile_scripts_despite(cache_dir, &mut Err)
    }

    /// The same, but a module that does not compile is given to `on_fault`, and is left out unless that fails.
    pub fn compile_scripts_despite(
        &self,
        cache_dir: Option<&Path>,
        on_fault: &mut dyn FnMut(Error) -> Result<()>,
    ) -> Result<Scripts> {
        if let Some(Classic { config, scripts, .. }) = &self.classic {
            let settings = Script::generated("project.json".into(), format!("cc.game._configure({config});"));
            let own = scripts.iter().map(|GlobalScript { file, text, is_optional }| match is_optional {
                true => {
                    Script::generated(file.clone(), format!("cc.game._tryScript({});", serde_json::json!([text, file])))
                }
                false => Script { name: file.clone(), ..Script::generated(file.clone(), text.clone()) },
            });
            return Ok(Scripts { plugins: [settings].into_iter().chain(own).collect(), modules: Vec::new() });
        }
        let mut plugins = Vec::new();
        let mut modules = Vec::new();
        for file in &self.files {
            let is_plugin = file.meta.flag("isPlugin", false);
            match file.extension.as_str() {
                "coffee" => return Err(file.error("CoffeeScript is not supported")),
                "js" if is_plugin && !file.meta.flag("loadPluginInWeb", true) => {}
                "js" if is_plugin => plugins.push(Script::new(file, file.text()?, None)),
                "ts" if file.name.ends_with(".d") => {}
                "js" | "ts" => modules.push(file),
                _ => {}
            }
        }

        let has_typescript = modules.iter().any(|file| file.extension == "ts");
        let (typescript, aliases) =
            if has_typescript { self.typescript()? } else { (Language::JavaScript, Aliases::default()) };
        let source = |file: &&SourceFile| {
            let text = file.text()?;
            if text.len() > MAX_MODULE_MIB << 20 {
                let cause =
                    format!("a module may have at most {MAX_MODULE_MIB} MiB; import a larger script as a plug-in");
                return Err(file.error(cause));
            }
            let language = if file.extension == "ts" { typescript } else { Language::JavaScript };
            Ok(Source { file: file.path.clone(), text, language })
        };
        let sources: Vec<Source> = modules.iter().map(source).collect::<Result<_>>()?;

        let compiled = modules.into_iter().zip(compile_all(&sources, cache_dir, Some(self))?);
        let mut modules = Vec::new();
        for (file, compiled) in compiled {
            match compiled {
                Ok(Compiled { code, map }) => modules.push(Script::new(file, code, Some(map))),
                Err(fault) => on_fault(fault)?,
            }
        }
        plugins.splice(..0, packages::link(&self.folder, &aliases, &modules, cache_dir)?);
        Ok(Scripts { plugins, modules })
    }

    /// TypeScript with the switches of `tsconfig.json` that change the emitted code, and its aliases.
    fn typescript(&self) -> Result<(Language, Aliases)> {
        const FILE: &str = "tsconfig.json";
        let text = self.folder.optional_text(FILE)?.unwrap_or_default();
        let config = jsonc_parser::parse_to_value(&text, &Default::default())
            .map_err(|error| Error::line(FILE, error.line_display() as u32, error.kind()))?;
        let part = |name| match &config {
            Some(JsonValue::Object(config)) => config.get_object(name),
            _ => None,
        };
        let options = part("compilerOptions");
        // TypeScript 7 refuses `downlevelIteration` among its own options, and passes over other tools' keys.
        let is_on =
            |name| [part("nucifera"), options].into_iter().find_map(|it| it?.get_boolean(name)).unwrap_or(false);
        let language = Language::TypeScript {
            es_module_interop: is_on("esModuleInterop"),
            downlevel_iteration: is_on("downlevelIteration"),
        };
        let text_of = |value| if let JsonValue::String(text) = value { Some(text.into_owned()) } else { None };
        let paths = options.and_then(|options| options.get_object("paths")).cloned().into_iter().flatten();
        let paths = paths.filter_map(|(pattern, targets)| match targets {
            JsonValue::Array(targets) => Some((pattern.to_string(), targets.into_iter().filter_map(text_of).collect())),
            _ => None,
        });
        let base = options.and_then(|options| options.get_string("baseUrl")).map(ToString::to_string);
        Ok((language, Aliases { base, paths: paths.collect() }))
    }
}

/// The progress is shown as that of `project`.
fn compile_all(
    sources: &[Source],
    cache_dir: Option<&Path>,
    project: Option<&Project>,
) -> Result<Vec<Result<Compiled>>> {
    let cached = |source| cache_dir.and_then(|folder| cache::load(folder, source));
    let results: Vec<OnceLock<Result<Compiled>>> =
        sources.iter().map(|source| cached(source).map_or_else(OnceLock::new, |hit| Ok(hit).into())).collect();

    let mut jobs: Vec<_> = sources.iter().zip(&results).filter(|(_, result)| result.get().is_none()).collect();
    // With the largest first, no core is left to finish a big library alone.
    jobs.sort_by_key(|(source, _)| std::cmp::Reverse(source.text.len()));
    let step = project.map(|project| project.progress("Compiling scripts", jobs.len()));
    let next = AtomicUsize::new(0);
    let work = || {
        while let Some((source, slot)) = jobs.get(next.fetch_add(1, Ordering::Relaxed)) {
            if let (Ok(compiled), Some(folder)) = (slot.get_or_init(|| compile(source)), cache_dir) {
                cache::store(folder, source, compiled);
            }
            step.iter().for_each(|step| step());
        }
    };
    let workers = thread::available_parallelism().map_or(1, usize::from).min(jobs.len());
    thread::scope(|scope| {
        (0..workers).try_for_each(|_| {
            let stack = guard::stack_size(jobs[0].0.text.len());
            thread::Builder::new().stack_size(stack).spawn_scoped(scope, work).map(drop)
        })
    })
    .map_err(|error| Error::Platform(format!("cannot start a thread to compile scripts: {error}")))?;

    Ok(results.into_iter().filter_map(OnceLock::into_inner).collect())
}

/// A script's uuid in 23 characters: five hex digits, then the rest in base64.
fn class_id(uuid: &str) -> String {
    let uuid = Uuid::try_parse(uuid).unwrap_or_else(|_| stable_uuid(uuid));
    let rest = BASE64_STANDARD.encode((uuid.as_u128() << 20).to_be_bytes());
    format!("{}{}", &uuid.simple().to_string()[..5], &rest[..18])
}
