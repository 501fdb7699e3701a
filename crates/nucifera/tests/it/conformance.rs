//! The conformance cases: play tests whose output was recorded on the original engine.
//!
//! `CASES=text` runs only those with `text` in their `area/name`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{nucifera, repository};

/// Numbers may differ by this much, as the cases print them rounded to hundredths.
const TOLERANCE: f64 = 0.011;

fn lines_match(expected: &str, actual: &str) -> bool {
    let tokens_match = |(wanted, got): (&str, &str)| {
        wanted == got
            || wanted.parse::<f64>().is_ok_and(|a| got.parse::<f64>().is_ok_and(|b| (a - b).abs() <= TOLERANCE))
    };
    expected.split(' ').count() == actual.split(' ').count()
        && expected.split(' ').zip(actual.split(' ')).all(tokens_match)
}

/// An area that needs assets has a project of its own name.
fn project_of(area: &str) -> PathBuf {
    let own = repository("tests/conformance/projects").join(area);
    if own.is_dir() { own } else { repository("tests/conformance/empty-project") }
}

/// Why a case fails, if it does.
fn fault(name: &str, case: &Path, flags: &[&str]) -> Option<String> {
    let project = project_of(name.split('/').next()?);
    let mut arguments: Vec<&dyn AsRef<std::ffi::OsStr>> = vec![&"test", &project, &case];
    arguments.extend(flags.iter().map(|flag| flag as &dyn AsRef<_>));
    let outcome = nucifera(&arguments);
    let expected = fs::read_to_string(case.with_extension("txt")).expect("each case has a recording");
    let ended = |text| str::lines(text).chain(["(end of output)"]);
    let difference = ended(&expected).zip(ended(&outcome.stdout)).enumerate().find(|(_, (a, b))| !lines_match(a, b));
    match difference {
        Some((line, (a, b))) => {
            Some(format!("line {}\n    expected: {a}\n    actual:   {b}\n{}", line + 1, outcome.stderr))
        }
        None => (outcome.status != Some(0)).then_some(outcome.stderr),
    }
}

/// Every case as its `area/name` and its file.
fn cases() -> Vec<(String, PathBuf)> {
    let (root, wanted) = (repository("tests/conformance/cases"), std::env::var("CASES").unwrap_or_default());
    let files = walkdir::WalkDir::new(&root).sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
    let scripts = files.filter(|file| file.extension() == Some("js".as_ref()));
    let name = |file: &Path| file.strip_prefix(&root).unwrap().with_extension("").to_string_lossy().replace('\\', "/");
    scripts.map(|file| (name(&file), file)).filter(|(name, _)| name.contains(&wanted)).collect()
}

fn check(flags: &[&str], is_wanted: fn(&str) -> bool) {
    let pending = fs::read_to_string(repository("tests/conformance/pending.txt")).unwrap();
    let complaint =
        |(name, file): &(String, PathBuf)| match (fault(name, file, flags), pending.lines().any(|line| line == name)) {
            (Some(fault), false) => Some(format!("{name}: {fault}")),
            (None, true) => Some(format!("{name} passes now: take it out of pending.txt")),
            _ => None,
        };
    let cases: Vec<_> = cases().into_iter().filter(|(name, _)| is_wanted(name)).collect();
    let complaints: Vec<_> = cases.iter().filter_map(complaint).collect();
    assert!(complaints.is_empty(), "{} of {} cases:\n{}", complaints.len(), cases.len(), complaints.join("\n"));
}

#[test]
fn cases_pass_on_the_desktop() {
    check(&[], |_| true);
}

#[test]
fn numbers_match_within_the_tolerance_and_words_exactly() {
    assert!(lines_match("x 1.5 y", "x 1.51 y"));
    assert!(!lines_match("x 1.5 y", "x 1.52 y"));
    assert!(!lines_match("x 1.5", "x 1.5 y"));
    assert!(!lines_match("true", "false"));
}
