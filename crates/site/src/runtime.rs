//! The WebAssembly of a site: a Rust game's own, or the runtime that plays Cocos projects.

use std::fs::{self, File};
use std::path::Path;

use nucifera_scene::{Error, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::toolchain::{Toolchain, cache_folder};
use crate::{SOURCES, at, hash};

/// Which program of a Rust package is the game.
#[derive(Clone, Debug, Default)]
pub enum RustTarget {
    /// Its only one.
    #[default]
    Only,
    /// A binary, by name.
    Bin(String),
    /// An example, by name.
    Example(String),
}

impl RustTarget {
    /// What tells cargo of it.
    pub(crate) fn arguments(&self) -> Vec<&str> {
        match self {
            Self::Only => Vec::new(),
            Self::Bin(name) => vec!["--bin", name],
            Self::Example(name) => vec!["--example", name],
        }
    }
}

/// A WebAssembly module with the script that instantiates it.
pub struct Program {
    pub(crate) wasm: Vec<u8>,
    /// It defines `wasm_bindgen`, and expects `page`.
    pub(crate) glue: String,
}

/// The crates in which a frame spends little time.
const SMALLEST: [&str; 3] = [
    "profile.release.package.nucifera-script.opt-level='z'",
    "profile.release.package.nucifera-web.opt-level='z'",
    "profile.release.package.serde_json.opt-level='z'",
];

/// The JavaScript is not compiled into the module.
fn rust_sources() -> impl Iterator<Item = &'static (&'static str, &'static [u8])> {
    SOURCES.iter().filter(|(path, _)| !path.ends_with(".js"))
}

/// A name that only a runtime of these very sources and features has.
fn runtime_name(features: &str) -> String {
    let recipe = [features.as_bytes(), include_bytes!("toolchain.rs"), include_bytes!("runtime.rs")];
    format!("runtime-{}", hash(rust_sources().map(|(_, contents)| *contents).chain(recipe)))
}

/// Leaves alone the files that are the same, so that cargo builds only what has changed.
fn write_sources(folder: &Path) -> Result<()> {
    for (path, contents) in rust_sources() {
        let (path, contents) = (folder.join(path), *contents);
        if fs::read(&path).ok().as_deref() != Some(contents) {
            path.parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| fs::write(&path, contents))
                .map_err(at(&path))?;
        }
    }
    fs::create_dir_all(folder.join("crates/script/prelude")).map_err(at(folder))
}

impl Program {
    /// Whether it has the classes that the prelude's part for skeletons adds to.
    pub(crate) fn has_skeletons(&self) -> bool {
        const CLASS: &[u8] = b"SkeletonPlayback";
        self.wasm.windows(CLASS.len()).any(|text| text == CLASS)
    }

    fn bind(module: &Path) -> Result<Self> {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(module).typescript(false).remove_name_section(true).remove_producers_section(true);
        let mut output = bindgen.no_modules(true).and_then(Bindgen::generate_output).map_err(at(module))?;
        // The hash in each import's name would be downloaded twice, and does not compress.
        let mut glue = output.js().to_owned();
        let hashed = output.wasm_mut().imports.iter_mut().filter(|import| import.name.starts_with("__wbg_"));
        for (number, import) in hashed.enumerate() {
            let long = std::mem::replace(&mut import.name, format!("_{number}"));
            glue = glue.replace(&long, &import.name);
        }
        Ok(Self { glue, wasm: output.wasm_mut().emit_wasm() })
    }

    /// Builds a game that is written in Rust.
    ///
    /// # Errors
    ///
    /// If there is no toolchain, or the package does not build.
    pub fn of_package(folder: &Path, target: &RustTarget) -> Result<Self> {
        Self::bind(&Toolchain::find()?.build(folder, &target.arguments())?)
    }

    fn read(folder: &Path, name: &str) -> Option<Self> {
        let file = folder.join(name);
        Some(Self {
            wasm: fs::read(file.with_extension("wasm")).ok()?,
            glue: fs::read_to_string(file.with_extension("js")).ok()?,
        })
    }

    fn write(&self, folder: &Path, name: &str) -> Result<()> {
        crate::output::write_whole(&folder.join(name).with_extension("wasm"), &self.wasm)?;
        crate::output::write_whole(&folder.join(name).with_extension("js"), self.glue.as_bytes())
    }

    /// The runtime with some of `nucifera-web`'s features. It is taken from the folder `runtime` beside the command,
    /// which a release archive has, or from the cache, or else it is built into the cache.
    pub(crate) fn runtime(features: &str) -> Result<Self> {
        let name = runtime_name(features);
        if let Some(program) = crate::beside_program("runtime").ok().and_then(|folder| Self::read(&folder, &name)) {
            return Ok(program);
        }
        let cache = cache_folder()?;
        // Another command may be building the same one.
        let lock = fs::create_dir_all(&cache).and_then(|()| File::create(cache.join("lock"))).map_err(at(&cache))?;
        lock.lock().map_err(at(&cache))?;
        if let Some(program) = Self::read(&cache, &name) {
            return Ok(program);
        }
        eprintln!("Building the web runtime. This takes a few minutes, once.");
        let (toolchain, workspace) = (Toolchain::find()?, cache.join("workspace"));
        write_sources(&workspace)?;
        let mut arguments = vec!["--package", "nucifera-web", "--features", features, "--target-dir", "target"];
        arguments.extend(SMALLEST.iter().flat_map(|setting| ["--config", setting]));
        let program = Self::bind(&toolchain.build(&workspace, &arguments)?)?;
        program.write(&cache, &name)?;
        Ok(program)
    }
}

/// The runtime's variants, the smallest first: the features of `nucifera-web` that each has.
const VARIANTS: [&str; 5] = [
    "scripts",
    "scripts,extras",
    "scripts,extras,skeletons",
    "scripts,extras,physics",
    "scripts,extras,physics,skeletons",
];

/// The variant that `nucifera run` serves. No built site has it.
pub(crate) const WITH_INSPECTOR: &str = "scripts,extras,physics,skeletons,inspector";

/// Each feature, with the words in a project's files that call for it.
const WORDS: [(&str, &[&str]); 3] = [
    ("extras", nucifera_components::WORDS_OF_EXTRAS),
    ("physics", nucifera_components::WORDS_OF_PHYSICS),
    ("skeletons", nucifera_components::WORDS_OF_SKELETONS),
];

/// The features of the smallest variant that covers the texts that it has been shown.
#[derive(Default)]
pub(crate) struct Needs([bool; WORDS.len()]);

impl Needs {
    pub fn read(&mut self, text: &str) {
        for (is_needed, (_, words)) in self.0.iter_mut().zip(WORDS) {
            *is_needed = *is_needed || words.iter().any(|word| text.contains(word));
        }
    }

    pub fn features(&self) -> &'static str {
        let covers =
            |variant: &&str| WORDS.iter().zip(self.0).all(|(it, is_needed)| !is_needed || variant.contains(it.0));
        VARIANTS.into_iter().find(covers).unwrap_or(VARIANTS[VARIANTS.len() - 1])
    }
}

/// Writes every variant of the runtime into a folder. As `runtime`, beside the command, it spares users a build.
///
/// # Errors
///
/// If a variant cannot be built or written.
pub fn write_runtimes(folder: &Path) -> Result<(), Error> {
    fs::create_dir_all(folder).map_err(at(folder))?;
    VARIANTS
        .iter()
        .chain([&WITH_INSPECTOR])
        .try_for_each(|features| Program::runtime(features)?.write(folder, &runtime_name(features)))
}
