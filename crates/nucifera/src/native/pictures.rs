//! The pictures that a play test takes: screenshots, and snapshots that are compared with those kept beside it.

use std::fs;
use std::path::{Path, PathBuf};

use nucifera_desktop::{Images, write_png};
use nucifera_scene::asset::Image;
use nucifera_scene::platform::{ImageDecoder, Level, Log};
use nucifera_scene::{Error, Result};
use serde_json::Value as Json;

use crate::TestOptions;

/// How far a channel may be off, of 255, before its pixel counts as different.
const TOLERANCE: f64 = 16.0;
/// How many pixels may differ.
const PIXELS: f64 = 8.0;

/// Takes the pictures of one run of a play test, on any host.
pub struct TestPictures {
    /// Where the test's snapshots are kept.
    folder: PathBuf,
    failures: Option<PathBuf>,
    updates: bool,
    is_in_browser: bool,
    /// The snapshots that this run has asked for.
    seen: Vec<String>,
    written: Vec<PathBuf>,
    faults: Vec<String>,
}

fn save(path: &Path, picture: &Image) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(|cause| Error::file(folder.display().to_string(), cause))?;
    write_png(path, picture)
}

fn read(path: &Path) -> Result<Image, String> {
    let bytes = fs::read(path).map_err(|cause| match cause.kind() {
        std::io::ErrorKind::NotFound => format!("there is no {} yet", path.display()),
        _ => format!("{}: {cause}", path.display()),
    })?;
    Images.decode(&bytes).map_err(|cause| format!("{}: {cause}", path.display()))
}

/// Whether a name is that of a file in a folder, on every system.
fn is_plain(name: &str) -> bool {
    !name.is_empty() && !name.starts_with('.') && !name.contains(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c))
}

/// How many pixels differ, and a picture that has those in red over a faded copy of the rest.
fn compare(actual: &Image, expected: &Image, tolerance: f64) -> Result<(usize, Image)> {
    let (mut count, mut marked) = (0, Vec::with_capacity(actual.bytes().len()));
    for (is, was) in actual.bytes().as_chunks::<4>().0.iter().zip(expected.bytes().as_chunks::<4>().0) {
        let differs = is.iter().zip(was).any(|(is, was)| f64::from(is.abs_diff(*was)) > tolerance);
        let faded = 191 + was[0] / 16 + was[1] / 8 + was[2] / 16;
        marked.extend(if differs { [255, 0, 0, 255] } else { [faded, faded, faded, 255] });
        count += usize::from(differs);
    }
    Ok((count, Image::new(actual.width(), actual.height(), marked)?))
}

/// Why a picture is not the one in a file, if it is not, with the picture of the difference if there can be one.
fn mismatch(actual: &Image, file: &Path, request: &Json) -> Result<Option<(String, Option<Image>)>> {
    let size = |picture: &Image| format!("{}x{}", picture.width(), picture.height());
    let expected = match read(file) {
        Err(cause) => return Ok(Some((cause, None))),
        Ok(expected) if size(&expected) != size(actual) => {
            let cause = format!("the frame is {}, and {} is {}", size(actual), file.display(), size(&expected));
            return Ok(Some((cause, None)));
        }
        Ok(expected) => expected,
    };
    let (tolerance, allowed) =
        (request["tolerance"].as_f64().unwrap_or(TOLERANCE), request["pixels"].as_f64().unwrap_or(PIXELS));
    let (count, marked) = compare(actual, &expected, tolerance)?;
    let cause = format!("{count} pixels differ from {} by more than {tolerance}, and {allowed} may", file.display());
    Ok((count as f64 > allowed).then_some((cause, Some(marked))))
}

impl TestPictures {
    /// Readies for the test in a file.
    pub fn new(test: &Path, options: &TestOptions, is_in_browser: bool) -> Self {
        Self {
            folder: test.with_file_name("snapshots").join(test.file_stem().unwrap_or_default()),
            failures: options.failures.clone(),
            updates: options.updates_snapshots,
            is_in_browser,
            seen: Vec::new(),
            written: Vec::new(),
            faults: Vec::new(),
        }
    }

    /// Takes a picture, with the JSON in which the test says what it is for. A snapshot that differs is no error yet,
    /// so that one run shows them all.
    ///
    /// # Errors
    ///
    /// If a screenshot cannot be written.
    pub fn take(&mut self, purpose: &str, picture: &Image) -> Result<()> {
        let request: Json = serde_json::from_str(purpose).map_err(|cause| Error::Script(cause.to_string()))?;
        let Some(name) = request["snapshot"].as_str() else {
            return write_png(request["file"].as_str().unwrap_or_default(), picture);
        };
        if let Err(fault) = self.check(name, &request, picture) {
            self.faults.push(format!("t.snapshot {name:?}: {fault}{}", request["place"].as_str().unwrap_or_default()));
        }
        Ok(())
    }

    fn check(&mut self, name: &str, request: &Json, picture: &Image) -> Result<()> {
        if !is_plain(name) {
            return Err(Error::Refused(r#"a name cannot be empty, start with a dot, or hold /\:*?"<>|"#.into()));
        }
        // A browser draws letters its own way, so it may have a picture of its own.
        let [shared, own] = ["png", "web.png"].map(|extension| self.folder.join(format!("{name}.{extension}")));
        let file = if self.is_in_browser && own.exists() { &own } else { &shared };
        let repeats = self.seen.iter().filter(|seen| *seen == name).count();
        self.seen.push(name.into());
        let Some((cause, marked)) = mismatch(picture, file, request)? else { return Ok(()) };
        if self.updates && repeats == 0 {
            let file = if self.is_in_browser && shared.exists() { own } else { shared };
            save(&file, picture)?;
            self.written.push(file);
            return Ok(());
        }
        let (folder, mut fault) = (self.folder_for_failures()?, cause);
        let turn = if repeats == 0 { String::new() } else { format!(".{}", repeats + 1) };
        for (kind, picture) in [("actual", picture)].into_iter().chain(marked.iter().map(|marked| ("diff", marked))) {
            let path = folder.join(format!("{name}{turn}.{kind}.png"));
            save(&path, picture)?;
            fault += &format!("\n  {kind}: {}", path.display());
        }
        fault += match repeats {
            0 => "\n  If the actual picture is right, run the test with --update.",
            _ => "\n  The test has used this name before.",
        };
        Err(Error::Refused(fault))
    }

    fn folder_for_failures(&mut self) -> Result<PathBuf> {
        let scratch = || tempfile::Builder::new().prefix("nucifera-").tempdir().map(tempfile::TempDir::keep);
        let folder = self.failures.take().map_or_else(scratch, Ok);
        let folder = folder.map_err(|cause| Error::file(std::env::temp_dir().display().to_string(), cause))?;
        Ok(self.failures.insert(folder).clone())
    }

    /// Tells of the snapshots that were written, and gives the test's verdict with those that failed added.
    ///
    /// # Errors
    ///
    /// If the test has failed, or a snapshot has.
    pub fn judge(&self, verdict: Result<()>, log: &mut dyn Log) -> Result<()> {
        self.written.iter().for_each(|file| log.write(Level::Info, &format!("Wrote {}", file.display())));
        if self.faults.is_empty() {
            return verdict;
        }
        let faults: Vec<_> = self.faults.iter().cloned().chain(verdict.err().map(|error| error.to_string())).collect();
        Err(Error::Script(faults.join("\n")))
    }
}
