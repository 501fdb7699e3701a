//! Putting a site's files together.

use std::collections::BTreeMap;

use nucifera_project::{Project, Scripts};
use nucifera_scene::asset::AssetSource;
use nucifera_scene::{Config, Result};
use nucifera_script::prelude_entries;
use serde_json::{Value as Json, json};

use crate::bundle::{Bundle, compact};
use crate::packs::{FORMAT, Packer};
use crate::{Contents, Program, hash};

/// A static site. It works from any folder of any file server.
#[derive(Default)]
pub struct Site {
    /// The contents of each file, by name. All but `index.html` have a hash of their contents in their names.
    pub files: BTreeMap<String, Vec<u8>>,
}

fn escape(text: &str) -> String {
    [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('{', "&#123;")]
        .iter()
        .fold(text.into(), |text, (plain, escaped)| text.replace(*plain, escaped))
}

/// The module of the prelude that only a site under test has.
const PLAY_TESTS: &str = "play-test.js";

/// The page's script: the module's glue, the page's modules and, for a Cocos project, the layers of the prelude.
fn script(glue: &str, layers: &[&str], has_skeletons: bool) -> String {
    let mut page = Bundle::default();
    let boot = page.add("crates/web/page/boot.js");
    let mut imports = format!("...{boot}.imports");
    if glue.contains("orderElement") {
        imports += &format!(",...{}.elementImports", page.add("crates/web/page/elements.js"));
    }
    let is_live = glue.contains("changedAssets");
    if !layers.is_empty() {
        if !layers.contains(&"remote.js") {
            page.leave_out("crates/web/page/remote.js");
        }
        let (host, mut prelude) = (page.add("crates/web/page/host.js"), Bundle::default());
        // A browser is a page already.
        prelude.leave_out("crates/script/prelude/page/window.js");
        if !is_live {
            prelude.leave_out("crates/script/prelude/probe.js");
        }
        if !layers.contains(&PLAY_TESTS) {
            prelude.leave_out(&format!("crates/script/prelude/{PLAY_TESTS}"));
        }
        if !has_skeletons {
            prelude.leave_out("crates/script/prelude/scene/skeletons.js");
        }
        layers.iter().for_each(|entry| _ = prelude.add(&format!("crates/script/prelude/{entry}")));
        imports += &format!(",...{host}.scriptImports(()=>{{{}}})", prelude.code);
    }
    if is_live {
        imports += &format!(",...{}.liveImports", page.add("crates/web/page/live.js"));
    }
    let code = page.code;
    compact(&format!("(()=>{{\"use strict\";{code}const page={{{imports}}};\n{glue}\n{boot}.boot(wasm_bindgen)}})();"))
}

impl Site {
    fn add(&mut self, stem: &str, extension: &str, contents: Vec<u8>) -> String {
        let name = format!("{stem}.{}.{extension}", hash([&contents[..]]));
        self.files.insert(name.clone(), contents);
        name
    }

    /// It gives the names of the script and of the module.
    pub(crate) fn add_engine(&mut self, program: Program, layers: &[&str]) -> [String; 2] {
        let script = script(&program.glue, layers, program.has_skeletons());
        [self.add("nucifera", "js", script.into()), self.add("nucifera", "wasm", program.wasm)]
    }

    /// The first `start_packs` are downloaded before the game starts, and the others when they are needed.
    pub(crate) fn add_packs(&mut self, manifest: &mut Json, packs: Vec<Vec<u8>>, start_packs: usize) {
        let mut names = manifest["packs"].as_array().cloned().unwrap_or_default();
        names.extend(packs.into_iter().map(|pack| json!(self.add("assets", "pack", pack))));
        manifest["format"] = json!(FORMAT);
        manifest["packs"] = names.into();
        manifest["startPacks"] = json!(start_packs);
    }

    /// Adds the manifest and the page, which tells its script what is in `start` and where the first files are.
    pub(crate) fn add_page(&mut self, [script, wasm]: &[String; 2], manifest: &Json, mut start: Json) {
        let game = self.add("game", "json", manifest.to_string().into());
        let packs = manifest["packs"].as_array().into_iter().flatten().filter_map(Json::as_str);
        let packs: Vec<_> = packs.take(manifest["startPacks"].as_u64().unwrap_or_default() as usize).collect();
        let first_files = [&[wasm.as_str(), &game], &packs[..]].concat();
        let bytes: usize = first_files.iter().map(|&file| self.files[file].len()).sum();
        // The browser can fetch these while it is still fetching the script that asks for them.
        let preloads: String = first_files
            .iter()
            .map(|file| format!("<link rel=\"preload\" as=\"fetch\" crossorigin href=\"{file}\">\n"))
            .collect();
        for (name, value) in
            [("wasm", json!(wasm)), ("manifest", json!(game)), ("packs", json!(packs)), ("bytes", json!(bytes))]
        {
            start[name] = value;
        }
        let canvas = manifest["id"].as_str().map(|id| format!("<canvas id=\"{}\"></canvas>", escape(id)));
        let page = include_str!("index.html")
            .replace("{title}", &escape(manifest["title"].as_str().unwrap_or_default()))
            .replace("{canvas}", &canvas.unwrap_or_default())
            .replace("{preloads}", &preloads)
            .replace("{script}", script)
            .replace("{start}", &escape(&start.to_string()));
        self.files.insert("index.html".into(), page.into());
    }

    fn assemble(
        program: Program,
        layers: &[&str],
        mut manifest: Json,
        packs: Vec<Vec<u8>>,
        start_packs: usize,
    ) -> Self {
        let mut site = Self::default();
        let engine = site.add_engine(program, layers);
        site.add_packs(&mut manifest, packs, start_packs);
        site.add_page(&engine, &manifest, Json::Null);
        site
    }

    /// The site of a Cocos project that starts with a scene, or with its own first. It holds what the scenes and
    /// bundles can reach. Its runtime is the smallest that covers those, the scripts and the sources of any
    /// play tests, and is built first if that has not been done.
    ///
    /// # Errors
    ///
    /// If there is no such scene, an asset is broken, or the runtime cannot be built.
    pub fn of_project(
        project: &Project,
        scripts: &Scripts,
        config: &Config,
        scene: Option<&str>,
        tests: &[String],
    ) -> Result<Self> {
        let Contents { manifest, packs, start_packs, mut needs } =
            Contents::of_project(project, scripts, config, scene)?;
        let texts = [tests, &[manifest.to_string()]].concat();
        texts.iter().for_each(|text| needs.read(text));
        let mut layers = prelude_entries(config.dialect, |word| texts.iter().any(|text| text.contains(word)));
        layers.extend((!tests.is_empty()).then_some(PLAY_TESTS));
        Ok(Self::assemble(Program::runtime(needs.features())?, &layers, manifest, packs, start_packs))
    }

    /// The site of a game in Rust. It holds all the assets, and they are all there before the game starts, as it
    /// loads them without waiting.
    ///
    /// # Errors
    ///
    /// If an asset is broken.
    pub fn of_program(program: Program, assets: Option<&Project>) -> Result<Self> {
        let (mut listed, mut packs) = (Vec::new(), Vec::new());
        if let Some(project) = assets {
            let mut packer = Packer::new(project, flate2::Compression::default());
            project
                .catalog()
                .iter()
                .filter(|entry| entry.bundle != "internal")
                .try_for_each(|entry| packer.add(&entry.uuid))?;
            packer.close()?;
            (listed, packs) = (packer.listed(), packer.packs);
        }
        let start_packs = packs.len();
        Ok(Self::assemble(program, &[], json!({ "assets": listed }), packs, start_packs))
    }
}
