//! Follows pages of the manual as a reader would, in an empty folder.
//!
//! - A code block whose first line is a comment that holds only a path, such as `// tests/score.js`, is that file.
//! - A `diff` block that starts with such a line changes that file. `@@` parts its hunks.
//! - Each command of an `sh` block is run, and must succeed. [`Reader::run`] has the exceptions.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::{command, finish, repository, tsc};

/// A test for each page. After its path come the commands that make what the page takes for granted.
macro_rules! pages {
    ($($name:ident $page:literal $(after $given:literal)?;)*) => {$(
        #[test]
        fn $name() {
            follow($page, concat!($($given)?));
        }
    )*};
}

pages! {
    readme "README.md";
    first_hour "docs/first-hour.md" after "nucifera new my-game";
    shipping "docs/shipping.md" after "nucifera new my-game && cd my-game";
    web "docs/web.md" after "nucifera new my-game && cd my-game";
    first_game "docs/first-game.md";
    first_rust_game "docs/first-rust-game.md";
    live "docs/live.md" after "nucifera new my-game";
    play_tests "docs/play-tests.md" after "nucifera new my-game && cd my-game";
    ci "docs/ci.md" after "nucifera new my-game && cd my-game";
    without_the_editor "docs/no-editor.md" after "nucifera new my-game && cd my-game";
}

fn follow(page: &str, given: &str) {
    let (scratch, text) = (tempfile::tempdir().unwrap(), fs::read_to_string(repository(page)).unwrap());
    let mut reader = Reader { folder: scratch.path().into(), commands_run: 0 };
    reader.run_lines(given);
    reader.commands_run = 0;
    for block in text.split("\n```").skip(1).step_by(2) {
        let (language, code) = block.split_once('\n').unwrap();
        match (language, file_in(code)) {
            ("sh", _) => reader.run_lines(code),
            ("diff", Some((file, hunks))) => reader.patch(file, hunks),
            (_, Some((file, contents))) => reader.write(file, contents),
            _ => assert_ne!(language, "diff", "it names no file: {code}"),
        }
    }
    assert!(reader.commands_run > 0, "{page} has no commands");
}

/// The file that a block names, and the rest of the block.
fn file_in(code: &str) -> Option<(&str, &str)> {
    let (first, rest) = code.split_once('\n')?;
    let file = first.strip_prefix("// ").or(first.strip_prefix("# "))?;
    (!file.contains(' ') && Path::new(file).extension().is_some()).then_some((file, rest))
}

struct Reader {
    folder: PathBuf,
    commands_run: usize,
}

impl Reader {
    fn write(&self, file: &str, contents: &str) {
        let path = self.folder.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, format!("{contents}\n")).unwrap();
    }

    fn patch(&self, file: &str, hunks: &str) {
        let mut text = fs::read_to_string(self.folder.join(file)).unwrap();
        for hunk in hunks.split("@@\n") {
            let [old, new] = ['+', '-'].map(|left_out| {
                let lines = hunk.lines().filter(|line| !line.starts_with(left_out));
                lines.map(|line| format!("{}\n", line.get(1..).unwrap_or_default())).collect::<String>()
            });
            assert_eq!(text.matches(&old).count(), 1, "{file} must have this once:\n{old}");
            text = text.replace(&old, &new);
        }
        fs::write(self.folder.join(file), text).unwrap();
    }

    fn run_lines(&mut self, lines: &str) {
        for line in lines.lines().flat_map(|line| line.split(" #").next().unwrap().split("&&")) {
            self.run(&line.split_whitespace().collect::<Vec<_>>());
        }
    }

    fn run(&mut self, words: &[&str]) {
        let is_rust = self.folder.join("Cargo.toml").exists();
        let outcome = match words {
            ["cd", folder] => return self.folder.push(folder),
            // A Rust game's release build takes minutes.
            ["nucifera", "build", ..] if is_rust => return,
            // A game would play, or be served, until it was stopped.
            ["nucifera", "run", rest @ ..] => {
                let mut run = command();
                run.current_dir(&self.folder).arg("run");
                run.args(rest.iter().filter(|word| !["--watch", "--web", "--headless"].contains(word)));
                finish(run.arg("--headless").args(["--frames", "5"].iter().filter(|_| !rest.contains(&"--frames"))))
            }
            ["nucifera", rest @ ..] => finish(command().current_dir(&self.folder).args(rest)),
            ["npx", "--yes", "--package", "typescript", "tsc", rest @ ..] => tsc(&self.folder, rest),
            ["cargo", "run"] if is_rust => finish(&mut self.rust_program(&[])),
            ["cargo", "test"] if is_rust => finish(&mut self.rust_program(&["--test"])),
            // These work in the clone.
            ["cargo", "install" | "run", ..] | ["scripts/test"] => return,
            [program, rest @ ..] => {
                finish(Command::new(self.folder.join(program)).current_dir(&self.folder).args(rest))
            }
            [] => return,
        };
        assert_eq!(outcome.status, Some(0), "{}\n{}{}", words.join(" "), outcome.stdout, outcome.stderr);
        self.commands_run += 1;
    }

    /// Builds the folder's package as Cargo would, but on the engine that has just been built for these tests.
    fn rust_program(&self, flags: &[&str]) -> Command {
        let libraries = std::env::current_exe().unwrap().parent().unwrap().to_owned();
        let files = fs::read_dir(&libraries).unwrap().map(|file| file.unwrap());
        let engines = files.filter(|file| {
            file.file_name().to_str().is_some_and(|name| name.starts_with("libnucifera-") && name.ends_with(".rlib"))
        });
        let engine = engines.max_by_key(|file| file.metadata().unwrap().modified().unwrap()).unwrap().path();

        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.current_dir(&self.folder).env("CARGO_MANIFEST_DIR", &self.folder);
        rustc.args(["src/main.rs", "--edition=2024", "-Dwarnings", "-Cstrip=debuginfo", "-o", "program"]).args(flags);
        rustc.arg("-L").arg(libraries).arg(format!("--extern=nucifera={}", engine.display()));
        let built = finish(&mut rustc);
        assert_eq!(built.status, Some(0), "{}", built.stderr);

        // With no display, a game plays a few seconds and leaves a picture in the temporary folder.
        let mut program = Command::new(self.folder.join("program"));
        program.current_dir(&self.folder).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        program.env("CARGO_MANIFEST_DIR", &self.folder).env("TMPDIR", &self.folder).env("XDG_DATA_HOME", &self.folder);
        program
    }
}
