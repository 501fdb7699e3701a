//! Running the command.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A path in the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// The command, with no display, and with saves that are not the user's.
pub fn command() -> Command {
    let (mut command, scratch) = (Command::new(env!("CARGO_BIN_EXE_nucifera")), Path::new(env!("CARGO_TARGET_TMPDIR")));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").stdin(Stdio::null());
    command.env("XDG_DATA_HOME", scratch.join("data"));
    command
}

pub fn finish(command: &mut Command) -> Outcome {
    let output = command.output().expect("the command starts");
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Outcome { status: output.status.code(), stdout, stderr }
}

pub fn nucifera(arguments: &[&dyn AsRef<OsStr>]) -> Outcome {
    finish(command().args(arguments))
}

/// Runs the repository's own TypeScript compiler in a folder.
pub fn tsc(folder: &Path, arguments: &[&str]) -> Outcome {
    finish(Command::new("node").arg(repository("node_modules/typescript/bin/tsc")).current_dir(folder).args(arguments))
}

/// A copy of the empty project, in a folder with a space and Chinese in its name, with more files in it.
pub struct Scratch {
    _folder: tempfile::TempDir,
    pub path: PathBuf,
}

impl Scratch {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let (folder, empty) = (tempfile::tempdir().unwrap(), repository("tests/conformance/empty-project"));
        let scratch = Self { path: folder.path().join("my 游戏"), _folder: folder };
        for file in walkdir::WalkDir::new(&empty)
            .into_iter()
            .map(|entry| entry.unwrap().into_path())
            .filter(|path| path.is_file())
        {
            scratch.write(file.strip_prefix(&empty).unwrap(), std::fs::read(&file).unwrap());
        }
        files.iter().for_each(|(name, text)| scratch.write(name, text));
        scratch
    }

    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        let file = self.path.join(name);
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(file, contents).unwrap();
    }

    /// Runs the command in the project's folder.
    pub fn run(&self, arguments: &[&str]) -> Outcome {
        finish(command().current_dir(&self.path).args(arguments))
    }
}

impl Outcome {
    /// Checks the status, and that standard error has each of some texts.
    #[track_caller]
    pub fn expect(&self, status: i32, texts: &[&str]) -> &Self {
        assert!(
            self.status == Some(status) && texts.iter().all(|text| self.stderr.contains(text)),
            "{texts:?}: {self:#?}"
        );
        self
    }
}

pub fn read_png(path: impl AsRef<Path>) -> nucifera::asset::Image {
    nucifera::platform::ImageDecoder::decode(&nucifera::desktop::Images, &std::fs::read(path).unwrap()).unwrap()
}
