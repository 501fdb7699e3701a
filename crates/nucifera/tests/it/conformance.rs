//! The conformance cases: play tests whose output was recorded on the original engine.
//!
//! `CASES=text` runs only those with `text` in their `area/name`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{command, finish, repository};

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

/// Why a case that has run has failed, if it has.
fn fault(case: &Path, printed: &Path, stderr: &str) -> Option<String> {
    let expected = fs::read_to_string(case.with_extension("txt")).expect("each case has a recording");
    let actual = fs::read_to_string(printed.join(case.file_name()?).with_extension("txt")).unwrap_or_default();
    let ended = |text| str::lines(text).chain(["(end of output)"]);
    let difference = ended(&expected).zip(ended(&actual)).enumerate().find(|(_, (a, b))| !lines_match(a, b));
    let Some((before, _)) = stderr.split_once(&format!("PASS {}\n", case.display())) else {
        let before = stderr.split(&format!("FAIL {}\n", case.display())).next()?;
        return Some(before.rsplit(".js\n").next()?.into());
    };
    let warnings = before.rsplit(".js\n").next()?;
    difference.map(|(line, (a, b))| format!("line {}\n    expected: {a}\n    actual:   {b}\n{warnings}", line + 1))
}

/// Every case as its `area/name` and its file.
fn cases() -> Vec<(String, PathBuf)> {
    let (root, wanted) = (repository("tests/conformance/cases"), std::env::var("CASES").unwrap_or_default());
    let files = walkdir::WalkDir::new(&root).sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
    let scripts = files.filter(|file| file.extension() == Some("js".as_ref()));
    let name = |file: &Path| file.strip_prefix(&root).unwrap().with_extension("").to_string_lossy().replace('\\', "/");
    scripts.map(|file| (name(&file), file)).filter(|(name, _)| name.contains(&wanted)).collect()
}

fn area_of(name: &str) -> &str {
    name.split('/').next().unwrap_or_default()
}

/// One command runs a whole area, as a browser takes a while to start.
fn check(flags: &[&str], is_wanted: fn(&str) -> bool) {
    let pending = fs::read_to_string(repository("tests/conformance/pending.txt")).unwrap();
    let cases: Vec<_> = cases().into_iter().filter(|(name, _)| is_wanted(name)).collect();
    let mut complaints = Vec::new();
    for area in cases.chunk_by(|a, b| area_of(&a.0) == area_of(&b.0)) {
        let (mut command, printed) = (command(), tempfile::tempdir().unwrap());
        command.arg("test").arg(project_of(area_of(&area[0].0))).args(area.iter().map(|(_, file)| file));
        let outcome = finish(command.args(flags).arg("--out").arg(printed.path()));
        for (name, file) in area {
            match (fault(file, printed.path(), &outcome.stderr), pending.lines().any(|line| line == name)) {
                (Some(fault), false) => complaints.push(format!("{name}: {fault}")),
                (None, true) => complaints.push(format!("{name} passes now: take it out of pending.txt")),
                _ => {}
            }
        }
    }
    assert!(complaints.is_empty(), "{} of {} cases:\n{}", complaints.len(), cases.len(), complaints.join("\n"));
}

#[test]
fn cases_pass_on_the_desktop() {
    check(&[], |_| true);
}

#[test]
fn cases_pass_in_a_browser() {
    check(&["--web"], |_| true);
}

#[test]
fn the_cpu_renderer_draws_the_same() {
    check(&["--renderer", "cpu"], |name| ["render", "transparent"].contains(&area_of(name)));
}

#[test]
fn numbers_match_within_the_tolerance_and_words_exactly() {
    assert!(lines_match("x 1.5 y", "x 1.51 y"));
    assert!(!lines_match("x 1.5 y", "x 1.52 y"));
    assert!(!lines_match("x 1.5", "x 1.5 y"));
    assert!(!lines_match("true", "false"));
}
