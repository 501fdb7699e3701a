//! `nucifera check`.

use std::path::PathBuf;

use nucifera::{Finding, check};
use serde_json::json;

use crate::{DialectFlag, Failure, open_project, say, terminal};

/// Tells whether a project will run, without playing it.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  nucifera check my-game
  nucifera check my-game --strict --json > findings.json")]
pub struct Arguments {
    /// The project's folder
    #[arg(default_value = ".")]
    project: PathBuf,
    #[command(flatten)]
    dialect: DialectFlag,
    /// Print the findings as JSON
    #[arg(long)]
    json: bool,
    /// Fail on warnings as well as on errors
    #[arg(long)]
    strict: bool,
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn run(Arguments { project, dialect, json, strict }: Arguments) -> Result<(), Failure> {
    let project = open_project(&project, &dialect)?;
    let (dialect, findings) = (project.dialect().name(), check(project)?);
    let errors = findings.iter().filter(|finding| finding.kind.is_error()).count();
    let warnings = findings.len() - errors;
    let report = if json {
        let record = |it: &Finding| json!({ "level": it.level(), "kind": it.kind.name(), "file": it.file, "line": it.line, "message": it.message });
        let findings: Vec<_> = findings.iter().map(record).collect();
        format!("{:#}\n", json!({ "dialect": dialect, "errors": errors, "warnings": warnings, "findings": findings }))
    } else {
        findings.iter().map(|finding| format!("{finding}\n")).collect()
    };
    terminal::print(&report);
    let verdict = match (errors, warnings) {
        (0, 0) => "Nothing stands in the game's way.",
        (0, _) => "The game will start, without what the warnings name.",
        _ => "The game, or a part of it, will not load.",
    };
    say(format_args!("{}, {}. {verdict}", counted(errors, "error"), counted(warnings, "warning")));
    if errors > 0 || strict && warnings > 0 { Err(Failure::Told) } else { Ok(()) }
}
