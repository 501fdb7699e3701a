//! Finding out whether a project will run, without playing it.

mod assets;
mod scripts;

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use nucifera_project::{Project, default_cache_dir};
use nucifera_scene::platform::Level;
use nucifera_scene::{Error, Game, Result};

use crate::Player;

/// What sort of thing a check has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum FindingKind {
    /// A script does not compile.
    Syntax,
    /// A script throws as it is loaded.
    ScriptFails,
    /// A file cannot be read as what it should be.
    BrokenFile,
    /// A script is required, or is on a node, and is not in the project.
    MissingScript,
    /// An asset or a scene is named, and is not in the project.
    MissingAsset,
    /// The game uses something that the engine lacks.
    Unsupported,
    /// Something is amiss, and is passed over.
    Untidy,
}

impl FindingKind {
    /// Its name in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Syntax => "syntax",
            Self::ScriptFails => "script-fails",
            Self::BrokenFile => "broken-file",
            Self::MissingScript => "missing-script",
            Self::MissingAsset => "missing-asset",
            Self::Unsupported => "unsupported",
            Self::Untidy => "untidy",
        }
    }

    /// Whether it stops the game from starting, or a scene or an asset from loading. With any other, the game goes on
    /// without the thing concerned.
    pub fn is_error(self) -> bool {
        self <= Self::BrokenFile
    }
}

/// One thing that a check has found.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Finding {
    /// Its file, from the project's folder, or `.` for the project as a whole.
    pub file: String,
    /// Its line, counted from 1.
    pub line: Option<u32>,
    /// What sort of thing it is.
    pub kind: FindingKind,
    /// What is wrong.
    pub message: String,
}

impl Finding {
    /// `error` or `warning`.
    pub fn level(&self) -> &'static str {
        if self.kind.is_error() { "error" } else { "warning" }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(f, "{}{line}: {}: {}", self.file, self.level(), self.message)
    }
}

/// A game that is never started, and what has been found in it.
struct Checker {
    project: Rc<Project>,
    game: Game,
    /// What the engine has warned of, since it was last asked.
    said: Rc<RefCell<Vec<(Level, String)>>>,
    findings: Vec<Finding>,
}

impl Checker {
    fn find(&mut self, kind: FindingKind, file: &str, line: Option<u32>, message: String) {
        self.findings.push(Finding { file: file.into(), line, kind, message });
    }

    /// `file` stands in where the error names none.
    fn fail(&mut self, kind: FindingKind, file: &str, error: Error) {
        match error {
            Error::File { file, line, cause } => self.find(kind, &file, line, cause),
            other => self.find(kind, file, None, other.to_string()),
        }
    }

    /// Takes what the engine has warned of, and has it say those things again when they next come up.
    fn take_warnings(&mut self) -> Vec<(Level, String)> {
        self.game.forget_messages();
        self.said.take()
    }
}

/// Compiles and loads all of a project's scripts, with no network, then loads every asset and builds every scene and
/// prefab. No scene is run. The findings are in order of file and line.
///
/// # Errors
///
/// If the machine fails. A fault in the project is a finding.
pub fn check(project: Project) -> Result<Vec<Finding>> {
    let (project, said) = (Rc::new(project), Rc::new(RefCell::new(Vec::new())));
    let (mut game, heard) = (Game::with_config(Player::config_of(&project)), said.clone());
    game.platform.log = Box::new(move |level, text: &str| {
        heard.borrow_mut().extend(matches!(level, Level::Warning | Level::Error).then(|| (level, text.to_owned())));
    });
    let mut player = Player::new(game);
    player.use_assets(project.clone());
    let mut checker = Checker { project: project.clone(), game: player.game, said, findings: Vec::new() };
    project.warnings().iter().for_each(|warning| checker.fail(FindingKind::Untidy, ".", warning.clone()));
    if let Err(error) = project.first_scene(None) {
        checker.fail(FindingKind::BrokenFile, ".", error);
    }

    let mut faults = Vec::new();
    let compiled = project.compile_scripts_despite(default_cache_dir().as_deref(), &mut |fault| {
        faults.push(fault);
        Ok(())
    });
    let compiled = compiled.map_err(|fault| faults.push(fault)).unwrap_or_default();
    let compiles = faults.is_empty();
    faults.into_iter().for_each(|fault| checker.fail(FindingKind::Syntax, ".", fault));
    let engine = checker.check_scripts(compiled, compiles)?;
    checker.check_assets(compiles && !engine.bridge().has_finished());

    checker.findings.sort();
    checker.findings.dedup();
    Ok(checker.findings)
}
