//! A display of a test's own, under Xvfb, with keys and clicks from xdotool.

#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use crate::support::{Scratch, command};

/// A program that is killed when this is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// Starts a program, and gives what reads its next line.
pub fn start(command: &mut Command) -> (Running, impl Fn() -> String + use<>) {
    let mut child = command.stdout(Stdio::piped()).spawn().expect("Xvfb and xdotool are installed");
    let (output, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
    std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    (Running(child), move || lines.recv_timeout(Duration::from_secs(60)).expect("another line comes"))
}

pub struct Display {
    _server: Running,
    name: String,
    /// Xvfb keeps its screen in a file here.
    folder: tempfile::TempDir,
}

impl Display {
    pub fn open() -> Self {
        let (flags, folder) =
            ("-displayfd 1 -noreset -nolisten tcp -screen 0 1280x800x24 -fbdir", tempfile::tempdir().unwrap());
        let (server, next_line) = start(Command::new("Xvfb").args(flags.split(' ')).arg(folder.path()));
        Self { _server: server, name: format!(":{}", next_line()), folder }
    }

    /// The file is in the XWD format: a header, a table of colours, and rows of blue, green, red and a spare byte.
    fn color_at(&self, [x, y]: [usize; 2]) -> [u8; 3] {
        let file = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(file.as_chunks().0[index]) as usize;
        let at = field(0) + field(19) * 12 + y * field(12) + x * 4;
        [file[at + 2], file[at + 1], file[at]]
    }

    /// Waits until the screen shows about a colour at a point, from its top left.
    #[track_caller]
    pub fn expect_color(&self, point: [usize; 2], expected: [u8; 3]) {
        for _ in 0..600 {
            if self.color_at(point).iter().zip(expected).all(|(seen, wanted)| seen.abs_diff(wanted) <= 24) {
                return;
            }
            std::thread::sleep(Duration::from_millis(100));
        }
        panic!("the colour at {point:?} is {:?}, not near {expected:?}", self.color_at(point));
    }

    /// `nucifera run` on this display, in a project's folder, which also takes the saves.
    pub fn run(&self, project: &Scratch) -> Command {
        let (plain, mut command) = (command(), Command::new("env"));
        // Tests that are run in the background would hand on their deafness to Ctrl-C.
        command.arg("--default-signal=INT").arg(plain.get_program()).env_remove("WAYLAND_DISPLAY").stdin(Stdio::null());
        command.current_dir(&project.path).env("DISPLAY", &self.name).env("XDG_DATA_HOME", project.path.join("saves"));
        command.arg("run");
        command
    }

    pub fn xdotool(&self, words: &str) {
        assert!(Command::new("xdotool").env("DISPLAY", &self.name).args(words.split(' ')).status().unwrap().success());
    }
}
