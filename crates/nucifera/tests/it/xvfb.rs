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
}

impl Display {
    pub fn open() -> Self {
        let flags = "-displayfd 1 -noreset -nolisten tcp -screen 0 1280x800x24";
        let (server, next_line) = start(Command::new("Xvfb").args(flags.split(' ')));
        Self { _server: server, name: format!(":{}", next_line()) }
    }

    /// `nucifera run` on this display, in a project's folder, which also takes the saves.
    pub fn run(&self, project: &Scratch) -> Command {
        let mut command = command();
        command.current_dir(&project.path).env("DISPLAY", &self.name).env("XDG_DATA_HOME", project.path.join("saves"));
        command.arg("run");
        command
    }

    pub fn xdotool(&self, words: &str) {
        assert!(Command::new("xdotool").env("DISPLAY", &self.name).args(words.split(' ')).status().unwrap().success());
    }
}
