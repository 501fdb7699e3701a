//! A real window, under Xvfb, with keys, clicks and a resize from xdotool.

#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use crate::support::{Scratch, command, read_png};

const LISTENER: &str = "
cc.director.once(cc.Director.EVENT_AFTER_DRAW, () => {
    const canvas = cc.find('Canvas');
    cc.Camera.main.backgroundColor = cc.color(10, 200, 30);
    canvas.on('touchend', event => console.log('touch', event.getLocationX(), event.getLocationY()));
    cc.view.on('canvas-resize', () => console.log('size', cc.view.getFrameSize().width));
    cc.systemEvent.on('keydown', event => (event.keyCode === cc.macro.KEY.q ? cc.game.end() : console.log('key', event.keyCode)));
    localStorage.setItem('plays', Number(localStorage.getItem('plays')) + 1);
    console.log('play', localStorage.getItem('plays'));
});";

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// Starts a program, and gives what reads its next line.
fn start(command: &mut Command) -> (Running, impl Fn() -> String + use<>) {
    let mut child = command.stdout(Stdio::piped()).spawn().expect("Xvfb and xdotool are installed");
    let (output, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
    std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    (Running(child), move || lines.recv_timeout(Duration::from_secs(60)).expect("another line comes"))
}

#[test]
fn a_game_in_a_window_gets_input_follows_its_size_and_keeps_its_saves() {
    let (_server, next_line) = start(Command::new("Xvfb").args([
        "-displayfd",
        "1",
        "-noreset",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1280x800x24",
    ]));
    let (display, project) = (format!(":{}", next_line()), Scratch::with(&[("assets/Listener.js", LISTENER)]));
    let play = |more: &[&str]| {
        let mut command = command();
        start(
            command
                .current_dir(&project.path)
                .env("DISPLAY", &display)
                .env("XDG_DATA_HOME", project.path.join("saves"))
                .arg("run")
                .args(more),
        )
    };
    let xdotool = |words: &str| {
        assert!(Command::new("xdotool").env("DISPLAY", &display).args(words.split(' ')).status().unwrap().success())
    };
    let (mut game, said) = play(&["--size", "480x320", "--screenshot", "last.png"]);
    assert_eq!(said(), "play 1");
    xdotool("search --onlyvisible --name . windowfocus --sync mousemove --window %1 100 20 click 1");
    assert_eq!(said(), "touch 200 600");
    xdotool("key Left");
    assert_eq!(said(), "key 37");
    xdotool("getwindowfocus windowsize 640 400");
    assert_eq!(said(), "size 640");
    std::thread::sleep(Duration::from_millis(500));
    xdotool("key q");
    assert!(game.0.wait().unwrap().success());
    let picture = read_png(project.path.join("last.png"));
    assert_eq!((picture.width(), picture.pixel(600, 380).map(|color| color.g)), (640, Some(200)));
    assert_eq!(play(&["--frames", "2"]).1(), "play 2");
}
