//! The site that `nucifera run` serves. It has the inspector, and its pages are told when the project changes.
//! `crates/web/page/live.js` is their half.

use std::collections::{BTreeMap, VecDeque};
use std::io::Read;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use flate2::Compression;
use nucifera_project::{Project, Scripts};
use nucifera_scene::{Config, Dialect, Result};
use nucifera_script::prelude_entries;
use serde_json::{Value as Json, json};
use tiny_http::{Request, Response};

use crate::contents::list_scripts;
use crate::packs::Packer;
use crate::runtime::WITH_INSPECTOR;
use crate::server::file_of;
use crate::{Contents, Program, Server, Site};

/// Pages that have been closed leave their questions behind.
const MOST_WAITING: usize = 64;
const MOST_ERROR_BYTES: u64 = 1 << 16;

type Pointer = Box<dyn Fn(&str) -> String + Send>;

struct State {
    site: Site,
    manifest: Json,
    /// It goes up with each change. It starts from the time, so that a page of an earlier server is out of date.
    version: u64,
    /// A page from before this version must be loaded again.
    oldest: u64,
    /// By place in the catalog, the version that has last changed an asset.
    swapped: BTreeMap<usize, u64>,
    /// The texts of the errors that the last change may have put right.
    mends: Vec<String>,
    /// Why the last change could not be followed.
    error: Option<String>,
    point_at_sources: Pointer,
    /// The pages that wait for news, each with its version.
    waiting: VecDeque<(u64, Request)>,
}

impl State {
    fn tell_news(&mut self) {
        for (since, request) in std::mem::take(&mut self.waiting) {
            if since == self.version {
                self.waiting.push_back((since, request));
                continue;
            }
            let swapped = self.swapped.iter().filter(|&(_, &version)| version > since);
            let news = json!({
                "version": self.version,
                "mustReload": !(self.oldest..=self.version).contains(&since),
                "assets": swapped.map(|(&place, _)| json!([place, self.manifest["assets"][place]["at"]])).collect::<Json>(),
                "packs": self.manifest["packs"],
                "mends": self.mends,
                "error": self.error,
            });
            _ = request.respond(Response::from_string(news.to_string()));
        }
    }

    fn answer(&mut self, name: &str, query: &str, request: Request) {
        if name == "live/news" {
            self.waiting.drain(..self.waiting.len().saturating_sub(MOST_WAITING));
            self.waiting.push_back((query.parse().unwrap_or_default(), request));
            return self.tell_news();
        }
        let response = file_of(&self.site, name, &request);
        _ = request.respond(response);
    }
}

/// A project's site, served to this machine only, that can follow changes to the project.
pub struct LiveSite {
    state: Arc<Mutex<State>>,
    server: Server,
    engine: [String; 2],
    is_watched: bool,
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

impl LiveSite {
    /// Starts serving a game that is empty until it is [replaced](Self::replace). If it `is_watched`, its pages wait for
    /// changes, and show errors over the game.
    ///
    /// # Errors
    ///
    /// If the runtime cannot be built, or the port is taken.
    pub fn start(dialect: Dialect, port: u16, is_watched: bool) -> Result<Self> {
        let (mut site, mut manifest) = (Site::default(), json!({ "assets": [], "dialect": dialect.name() }));
        let engine = site.add_engine(Program::runtime(WITH_INSPECTOR)?, &prelude_entries(dialect, |_| true));
        list_scripts(&mut manifest, &Scripts::default());
        site.add_packs(&mut manifest, Vec::new(), 0);
        let version = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
        let (swapped, mends, error, waiting) = Default::default();
        let point_at_sources: Pointer = Box::new(|text| text.into());
        let state =
            State { site, manifest, version, oldest: version, swapped, mends, error, point_at_sources, waiting };
        let state = Arc::new(Mutex::new(state));
        let served = state.clone();
        let server = Server::answering(port, move |name, query, mut request| {
            if name != "live/explain" {
                return lock(&served).answer(name, query, request);
            }
            let mut text = Vec::new();
            _ = request.as_reader().take(MOST_ERROR_BYTES).read_to_end(&mut text);
            let text = (lock(&served).point_at_sources)(&String::from_utf8_lossy(&text));
            _ = request.respond(Response::from_string(text));
        })?;
        let live = Self { state, server, engine, is_watched };
        live.publish(|_| {});
        Ok(live)
    }

    /// The site's address, with no slash at its end.
    pub fn url(&self) -> String {
        self.server.url()
    }

    /// Makes a change, writes the page anew, and tells the pages that are open.
    fn publish(&self, change: impl FnOnce(&mut State)) {
        let state = &mut *lock(&self.state);
        (state.version, state.error, state.mends) = (state.version + 1, None, Vec::new());
        change(state);
        let State { site, manifest, version, .. } = state;
        let packs = manifest["packs"].as_array().map_or(&[][..], Vec::as_slice);
        site.files.retain(|name, _| self.engine.contains(name) || packs.iter().any(|pack| pack == name));
        site.add_page(&self.engine, manifest, json!({ "version": self.is_watched.then_some(*version) }));
        state.tell_news();
    }

    /// Packs a project anew. `point_at_sources` turns the places in a stack trace into the user's own.
    ///
    /// # Errors
    ///
    /// As for [`Contents::of_project`].
    pub fn replace(
        &self,
        (project, scripts): (&Project, &Scripts),
        config: &Config,
        scene: Option<&str>,
        point_at_sources: impl Fn(&str) -> String + Send + 'static,
    ) -> Result<()> {
        // Nothing is downloaded from afar.
        let Contents { mut manifest, packs, start_packs, .. } =
            Contents::packed(project, scripts, config, scene, Compression::none())?;
        self.publish(|state| {
            state.site.add_packs(&mut manifest, packs, start_packs);
            (state.manifest, state.oldest, state.point_at_sources) =
                (manifest, state.version, Box::new(point_at_sources));
            state.swapped.clear();
        });
        Ok(())
    }

    /// Replaces the scripts alone.
    pub fn replace_scripts(&self, scripts: &Scripts, point_at_sources: impl Fn(&str) -> String + Send + 'static) {
        self.publish(|state| {
            list_scripts(&mut state.manifest, scripts);
            (state.oldest, state.point_at_sources) = (state.version, Box::new(point_at_sources));
        });
    }

    /// Has the pages swap some assets in place, and drop the errors that hold one of the texts in `mends`. It says
    /// false, and does nothing, if those assets now need others that the site lacks.
    ///
    /// # Errors
    ///
    /// If an asset is broken.
    pub fn swap(&self, project: &Project, uuids: &[String], mends: Vec<String>) -> Result<bool> {
        let uuid_of = |asset: &Json| asset["uuid"].as_str().unwrap_or_default().to_owned();
        let listed: Vec<_> =
            lock(&self.state).manifest["assets"].as_array().into_iter().flatten().map(uuid_of).collect();
        let mut packer = Packer::new(project, Compression::none());
        packer.packed.extend(listed.iter().filter(|uuid| !uuids.contains(uuid)).cloned());
        uuids.iter().filter(|uuid| listed.contains(uuid)).try_for_each(|uuid| packer.add(uuid))?;
        packer.close()?;
        let placed = |asset: Json| Some((listed.iter().position(|uuid| asset["uuid"] == *uuid)?, asset));
        let Some(assets) = packer.listed().into_iter().map(placed).collect::<Option<Vec<_>>>() else {
            return Ok(false);
        };
        self.publish(|State { site, manifest, version, swapped, mends: told, .. }| {
            let (known, start_packs) =
                (manifest["packs"].as_array().map_or(0, Vec::len), manifest["startPacks"].as_u64());
            for (place, mut asset) in assets {
                asset["at"][0] = json!(known as u64 + asset["at"][0].as_u64().unwrap_or_default());
                manifest["assets"][place] = asset;
                swapped.insert(place, *version);
            }
            // A classic game takes its files without waiting.
            let is_classic = manifest["scene"].is_null();
            let start_packs =
                if is_classic { known + packer.packs.len() } else { start_packs.unwrap_or_default() as usize };
            site.add_packs(manifest, packer.packs, start_packs);
            *told = mends;
        });
        Ok(true)
    }

    /// Shows an error over the game until the next change. A page that is opened meanwhile shows it too.
    pub fn show_error(&self, text: String) {
        let mut state = lock(&self.state);
        (state.version, state.error, state.mends) = (state.version + 1, Some(text), vec![String::new()]);
        state.tell_news();
    }
}
