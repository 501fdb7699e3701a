//! Finding the tests, and telling them apart.

use std::path::{Path, PathBuf};

use nucifera::Error;

pub fn is_script(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("js"))
}

/// A file itself, or the scripts in and below a folder, in order.
pub fn tests_at(path: &Path) -> Result<Vec<PathBuf>, Error> {
    let fault = |cause: &dyn ToString| Error::file(path.display().to_string(), cause.to_string());
    if !path.metadata().map_err(|cause| fault(&cause))?.is_dir() {
        return Ok(vec![path.into()]);
    }
    let is_shown =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut tests = Vec::new();
    for entry in walkdir::WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown) {
        tests.extend(
            Some(entry.map_err(|cause| fault(&cause))?.into_path()).filter(|file| is_script(file) && file.is_file()),
        );
    }
    if tests.is_empty() { Err(fault(&"there is no .js test in this folder")) } else { Ok(tests) }
}

/// The name under which each test's output goes in `--out`. It is its file's, and where files have the same name in any
/// case, their paths from the folder that they share.
pub fn output_names(tests: &[PathBuf]) -> Vec<PathBuf> {
    let stem = |test: &Path| test.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let folder_of = |test: &Path| test.with_file_name(".").canonicalize().unwrap_or_default();
    let name = |test: &PathBuf| {
        let (folder, namesakes) = (folder_of(test), tests.iter().filter(|other| stem(other) == stem(test)));
        let shared = |other: &PathBuf| folder.iter().zip(&folder_of(other)).take_while(|(a, b)| a == b).count();
        let own = folder.components().skip(namesakes.map(shared).min().unwrap_or_default());
        let own: PathBuf = own.filter(|part| matches!(part, std::path::Component::Normal(_))).collect();
        own.join(test.file_name().unwrap_or_default())
    };
    tests.iter().map(name).collect()
}
