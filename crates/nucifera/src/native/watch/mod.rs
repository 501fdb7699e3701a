//! Following a project's files, and working out the least that each change calls for.

mod window;

use std::collections::BTreeSet;
use std::path::Path;
use std::rc::Rc;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use notify::event::{AccessKind, AccessMode, ModifyKind};
use notify::{EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};
use nucifera_inspector::can_swap;
use nucifera_project::Project;
use nucifera_scene::asset::{AssetSource, AssetType, SceneAsset};
use nucifera_scene::{Dialect, Error, Result};

use crate::CompiledProject;

/// An editor saves in several steps. This long without one, it has finished.
const QUIET: Duration = Duration::from_millis(15);
/// A program that never stops writing is not waited for longer.
const LONGEST_WAIT: Duration = Duration::from_secs(1);
/// The ends of the names of editors' backups and scratch files.
const SCRATCH: [&str; 8] = ["~", "#", ".swp", ".tmp", ".bak", ".crswap", "_jb_tmp___", "_jb_old___"];

/// What a running game must do to follow its files.
pub enum Change {
    /// Some assets are to be swapped in place.
    Assets {
        /// Their ids.
        uuids: Vec<String>,
        /// An error that holds one of these texts may have been put right.
        mends: Vec<String>,
    },
    /// The game is to start anew, with the same assets and these scripts.
    Scripts(CompiledProject),
    /// The game is to start anew, as anything may have changed.
    Project(CompiledProject),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Swap,
    Compile,
    Reopen,
}

/// Watches a project's folder.
pub struct Watch {
    project: Rc<Project>,
    watcher: RecommendedWatcher,
    events: Receiver<notify::Result<notify::Event>>,
    /// What the next change calls for at the least, as the last one failed.
    owed: Need,
    /// As [`CompiledProject::stack`].
    pub stack: Option<usize>,
}

impl Watch {
    /// Starts watching. The project keeps its dialect.
    ///
    /// # Errors
    ///
    /// If the system cannot watch the folder.
    pub fn new(project: Project) -> Result<Self> {
        let (sender, events) = channel();
        // Reading a large project would flood the system's queue. What a link leads to inside it is watched anyway.
        let writes = EventKindMask::CORE | EventKindMask::ACCESS_CLOSE;
        let config = notify::Config::default().with_event_kinds(writes).with_follow_symlinks(false);
        let watcher = RecommendedWatcher::new(sender, config);
        let watcher = watcher.map_err(cannot_watch(project.folder()))?;
        let mut watch = Self { project: Rc::new(project), watcher, events, owed: Need::Swap, stack: None };
        watch.watch_folders()?;
        Ok(watch)
    }

    /// Only the project's own: `node_modules` and `library` could use up what the system allows. One may have been
    /// replaced, so each is watched anew.
    fn watch_folders(&mut self) -> Result<()> {
        let root = self.project.folder();
        self.watcher.watch(root, RecursiveMode::NonRecursive).map_err(cannot_watch(root))?;
        for entry in root.read_dir().map_err(cannot_watch(root))?.flatten() {
            let (folder, is_own) = (entry.path(), self.project.may_hold(&entry.file_name().to_string_lossy()));
            if is_own && folder.is_dir() {
                self.watcher.watch(&folder, RecursiveMode::Recursive).map_err(cannot_watch(&folder))?;
            }
        }
        Ok(())
    }

    /// The project, as it was last opened.
    pub fn project(&self) -> &Project {
        &self.project
    }

    /// Compiles the project's scripts.
    ///
    /// # Errors
    ///
    /// If one has a syntax error. The next change then compiles them again.
    pub fn compile(&mut self) -> Result<CompiledProject> {
        let mut compiled = CompiledProject::new(self.project.clone()).inspect_err(|_| self.start_over_next_time())?;
        compiled.stack = self.stack.unwrap_or(compiled.stack);
        Ok(compiled)
    }

    /// Has the next change, whatever it is, start the game anew. It is for a game that has failed to start.
    pub fn start_over_next_time(&mut self) {
        self.owed = Need::Reopen;
    }

    /// The paths that have changed, from the project's folder. The empty one stands for any.
    fn gather(&self, wait: Duration) -> BTreeSet<String> {
        let (mut paths, mut since) = (BTreeSet::new(), None);
        let mut until = Instant::now() + wait;
        while let Ok(event) = self.events.recv_timeout(until.saturating_duration_since(Instant::now())) {
            let Some(event) = event.ok().filter(|event| !event.need_rescan()) else { return [String::new()].into() };
            let is_write = match event.kind {
                EventKind::Access(kind) => kind == AccessKind::Close(AccessMode::Write),
                EventKind::Modify(ModifyKind::Metadata(_)) => false,
                // Some systems tell of a folder whenever something in it changes.
                EventKind::Modify(ModifyKind::Any | ModifyKind::Data(_)) => {
                    !event.paths.iter().all(|path| path.is_dir())
                }
                _ => true,
            };
            let inside = event.paths.iter().filter_map(|path| path.strip_prefix(self.project.folder()).ok());
            let named = inside.map(|path| path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"));
            let is_own = |path: &String| self.project.may_hold(path) && !SCRATCH.iter().any(|end| path.ends_with(end));
            for path in named.filter(|path| is_write && !path.is_empty() && is_own(path)) {
                paths.insert(path);
                until = (Instant::now() + QUIET).min(*since.get_or_insert_with(Instant::now) + LONGEST_WAIT);
            }
        }
        paths
    }

    /// What a change to a path calls for, given the classes of the assets that were in it.
    fn need_of(&self, path: &str, classes: &[&str]) -> Option<Need> {
        let (project, place) = (&self.project, self.project.folder().join(path));
        let was_folder =
            || project.files().any(|file| file.strip_prefix(path).is_some_and(|rest| rest.starts_with('/')));
        let was_file = project.files().any(|file| file == path);
        let is_module = project.dialect() != Dialect::Classic && was_file && classes.is_empty();
        match (place.is_file(), place.is_dir()) {
            // Many games set up there what may be set up only once.
            _ if project.find_scene(None).is_ok_and(|first| first.file == path) => Some(Need::Reopen),
            (true, _) if is_module => Some(Need::Compile),
            (true, _) if !classes.is_empty() && classes.iter().all(|class| can_swap(class)) => Some(Need::Swap),
            // It has come and gone, as what is saved under another name first does.
            (false, false) if !(was_file || was_folder() || path.ends_with(".meta") || path.ends_with(".json")) => None,
            _ => Some(Need::Reopen),
        }
    }

    /// Waits up to some time for the project's files to change, and says what follows. An error is in those files.
    pub fn next(&mut self, wait: Duration) -> Option<Result<Change>> {
        let paths = Some(self.gather(wait)).filter(|paths| !paths.is_empty())?;
        let mut assets = self.project.catalog();
        assets.retain(|entry| paths.contains(&entry.file));
        let mut need = None;
        for path in &paths {
            let classes: Vec<_> =
                assets.iter().filter(|entry| entry.file == *path).map(|entry| &*entry.class).collect();
            need = need.max(self.need_of(path, &classes));
            if need == Some(Need::Reopen) {
                break;
            }
        }
        Some(match need?.max(std::mem::replace(&mut self.owed, Need::Swap)) {
            Need::Swap => {
                let has_scene = assets.iter().any(|entry| entry.class == SceneAsset::CLASS);
                let mends = if has_scene { vec![String::new()] } else { paths.into_iter().collect() };
                Ok(Change::Assets { uuids: assets.into_iter().map(|entry| entry.uuid).collect(), mends })
            }
            Need::Compile if assets.is_empty() => self.compile().map(Change::Scripts),
            Need::Compile => self.compile().map(Change::Project),
            Need::Reopen => self.reopen().inspect_err(|_| self.start_over_next_time()).map(Change::Project),
        })
    }

    fn reopen(&mut self) -> Result<CompiledProject> {
        let mut project = Project::open(self.project.folder())?;
        project.set_dialect(self.project.dialect());
        self.project = Rc::new(project);
        self.watch_folders()?;
        self.compile()
    }
}

fn cannot_watch<E: std::fmt::Display>(folder: &Path) -> impl Fn(E) -> Error {
    move |cause| Error::file(folder.display().to_string(), format!("it cannot be watched: {cause}"))
}
