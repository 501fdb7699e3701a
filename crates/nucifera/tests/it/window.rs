//! A real window, under Xvfb, with keys, clicks and a resize from xdotool.

#![cfg(target_os = "linux")]

use std::time::Duration;

use crate::support::{Scratch, read_png};
use crate::xvfb::{Display, start};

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

#[test]
fn a_game_in_a_window_gets_input_follows_its_size_and_keeps_its_saves() {
    let (display, project) = (Display::open(), Scratch::with(&[("assets/Listener.js", LISTENER)]));
    let play = |more: &[&str]| start(display.run(&project).args(more));
    let xdotool = |words: &str| display.xdotool(words);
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
