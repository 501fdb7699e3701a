//! `nucifera types`.

use std::path::PathBuf;

use nucifera::{Dialect, Error, Project};

use crate::{Failure, say};

pub const FILE: &str = "nucifera.d.ts";

/// By this the command knows a file of its own.
const MARK: &str = "// Written by `nucifera types`, which replaces it.";

const PARTS: [&str; 8] = [
    include_str!("../../templates/types/scene.d.ts"),
    include_str!("../../templates/types/components.d.ts"),
    include_str!("../../templates/types/actions.d.ts"),
    include_str!("../../templates/types/services.d.ts"),
    include_str!("../../templates/types/language.d.ts"),
    include_str!("../../templates/types/math.d.ts"),
    include_str!("../../templates/types/play-test.d.ts"),
    include_str!("../../templates/types/generated.d.ts"),
];

/// Writes `nucifera.d.ts`: type declarations for `cc` and for play tests, which editors complete.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  nucifera types\n  nucifera types my-game")]
pub struct Arguments {
    /// The project's folder
    #[arg(default_value = ".")]
    project: PathBuf,
}

pub fn declarations() -> String {
    format!("{MARK} It describes nucifera {}.\n\n{}", env!("CARGO_PKG_VERSION"), PARTS.join("\n"))
}

pub fn run(Arguments { project: folder }: Arguments) -> Result<(), Failure> {
    let project = Project::open(&folder).map_err(Failure::Mistake)?;
    let path = folder.join(FILE);
    let refusal = |cause| Err(Failure::Mistake(Error::file(path.display().to_string(), cause)));
    if project.dialect() == Dialect::Classic {
        return refusal("the declarations are of Creator's `cc`, and this is a classic project");
    }
    if path.symlink_metadata().is_ok_and(|file| !file.is_file() || !project.text_of(FILE).starts_with(MARK)) {
        return refusal("nucifera did not write this file, and so leaves it as it is");
    }
    std::fs::write(&path, declarations()).map_err(|error| Error::file(path.display().to_string(), error))?;
    say(format_args!("Wrote {}", path.display()));
    if project.dialect() == Dialect::Creator1 {
        say("It describes Creator 2, so it lacks the names that only Creator 1 has.");
    }
    if folder.join("creator.d.ts").exists() {
        say("creator.d.ts declares `cc` too. Add it to `exclude` in tsconfig.json or jsconfig.json.");
    }
    Ok(())
}
