//! `run --record`, through a real window, and the replay of what it writes.

#![cfg(target_os = "linux")]

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};

use crate::command::test_on_both;
use crate::support::{Scratch, finish, nucifera, read_png, repository};
use crate::xvfb::{Display, start};

/// It prints all that it hears, with the frame, the time and a draw of chance. Q ends it and X throws.
const LISTENER: &str = "
const say = (...words) => console.log(...words, '@', cc.director.getTotalFrames(), new Date().toString().slice(0, 24), performance.now(), Math.random());
cc.director.once(cc.Director.EVENT_AFTER_DRAW, () => {
    const canvas = cc.find('Canvas'), box = new cc.Node();
    box.setContentSize(200, 100);
    box.parent = canvas;
    const edit = Object.assign(box.addComponent(cc.EditBox), { inputMode: cc.EditBox.InputMode.SINGLE_LINE });
    box.on('editing-did-began', () => say('began'));
    box.on('editing-return', () => say('typed', edit.string));
    for (const name of ['touchstart', 'touchmove', 'touchend']) canvas.on(name, event => say(name, event.getLocationX(), event.getLocationY()));
    canvas.on('mouseup', event => say('mouseup', event.getButton()));
    canvas.on('mousewheel', event => say('wheel', event.getScrollX(), event.getScrollY()));
    cc.view.on('canvas-resize', () => say('size', cc.view.getFrameSize().width, cc.view.getDevicePixelRatio()));
    cc.game.on(cc.game.EVENT_HIDE, () => say('hide'));
    cc.game.on(cc.game.EVENT_SHOW, () => say('show'));
    cc.systemEvent.on('keydown', ({ keyCode }) => {
        say('key', keyCode);
        if (keyCode === cc.macro.KEY.x) throw new Error('the X bug');
        if (keyCode === cc.macro.KEY.q) cc.game.end();
        else Promise.resolve().then(() => setTimeout(() => say('later', canvas.x++), 20));
    });
    localStorage.setItem('plays', Number(localStorage.getItem('plays')) + 1);
    say('play', localStorage.getItem('plays'), cc.view.getDevicePixelRatio());
});";

const FOCUS: &str = "search --onlyvisible --name . windowfocus --sync";

#[test]
fn a_play_on_a_fine_screen_is_replayed_exactly_on_both_hosts() {
    let (display, project) = (Display::open(), Scratch::with(&[("assets/Listener.js", LISTENER)]));
    let flags = ["--record", "tests/play.js", "--size", "470x310", "--seed", "7"];
    let mut command = display.run(&project);
    let (mut game, said) = start(command.args(flags).env("WINIT_X11_SCALE_FACTOR", "1.5").env("TZ", "Asia/Tokyo"));
    let mut heard = String::new();
    let mut act = |words: &str, awaited: &str| {
        display.xdotool(words);
        while !heard.lines().last().is_some_and(|line| line.starts_with(awaited)) {
            heard += &(said() + "\n");
        }
    };
    act("sleep 0", "play 1 1.5");
    act(&format!("{FOCUS} mousemove --window %1 101 23 mousedown 1"), "touchstart");
    act("mousemove_relative 7 3", "touchmove");
    act("mouseup 1", "mouseup 0");
    act("click 3", "mouseup 2");
    act("click 4", "wheel 0 ");
    act("click 6", "wheel 120 0");
    act("key Left", "later");
    act("getwindowfocus mousemove --window %1 352 232 click 1", "began");
    act("key h i exclam apostrophe x BackSpace Return", "typed hi!'");
    act("getwindowfocus windowsize 900 600", "size 600 1.5");
    let other = Scratch::with(&[]);
    let (cover, _) = start(display.run(&other).args(["--size", "1200x700"]));
    act("sleep 0", "hide");
    drop(cover);
    act("sleep 0", "show");
    display.xdotool(FOCUS);
    act("key q", "key 81");
    assert!(game.0.wait().unwrap().success());
    assert!(!project.path.join("saves").exists());
    test_on_both(&project, &[], |outcome| assert_eq!(outcome.expect(0, &[]).stdout, heard));

    let recording = fs::read_to_string(project.path.join("tests/play.js")).unwrap();
    let parts = ["// @scene assets/Empty.fire", "// @size 470x310", "// @seed 7", "t.key('down', 37); // Left"];
    assert!(parts.iter().all(|part| recording.contains(part)), "{recording}");
    project.write("tests/play.js", recording.replace("t.key('down', 37);", ""));
    project.run(&["test"]).expect(1, &["the replay must end as the play did"]);
}

#[test]
fn a_game_that_throws_leaves_a_test_that_throws() {
    let (display, project) = (Display::open(), Scratch::with(&[("assets/Listener.js", LISTENER)]));
    let (mut game, said) = start(display.run(&project).args(["--record", "bug.js"]).stderr(Stdio::piped()));
    assert!(said().starts_with("play"));
    display.xdotool(FOCUS);
    display.xdotool("key x");
    let mut told = String::new();
    game.0.stderr.take().unwrap().read_to_string(&mut told).unwrap();
    assert!(told.contains("the X bug") && told.contains("frames in bug.js"), "{told}");
    assert_eq!(game.0.wait().unwrap().code(), Some(1));
    project.run(&["test", "bug.js"]).expect(1, &["Error: the X bug", "assets/Listener.js:18:"]);
}

#[test]
fn ctrl_c_ends_a_recording_and_keeps_it() {
    let (display, project) = (Display::open(), Scratch::with(&[("assets/Listener.js", LISTENER)]));
    let (mut game, said) = start(display.run(&project).args(["--record", "play.js"]));
    let first = said();
    finish(Command::new("kill").args(["-INT", &game.0.id().to_string()])).expect(0, &[]);
    assert!(game.0.wait().unwrap().success());
    assert_eq!(project.run(&["test", "play.js"]).expect(0, &[]).stdout, first + "\n");
}

#[test]
fn only_a_recording_is_replaced() {
    let (display, project) = (Display::open(), Scratch::with(&[("mine.js", "// mine")]));
    let record = |file: &str| finish(display.run(&project).args(["--record", file, "--frames", "3"]));
    let read = |file: &str| fs::read_to_string(project.path.join(file)).unwrap();
    record("mine.js").expect(2, &["mine.js", "not a recording"]);
    record("assets").expect(2, &["assets"]);
    assert_eq!(read("mine.js"), "// mine");
    (0..2).for_each(|_| _ = record("new.js").expect(0, &["no network", "Recorded 3 frames in new.js"]));
    let recording = read("new.js");
    project.run(&["run", "--record", "new.js"]).expect(1, &["no display"]);
    assert!(recording.contains("await t.frames(3);") && read("new.js") == recording, "{recording}");
    project.run(&["run", "--record", "new.js", "--headless"]).expect(2, &["--headless"]);
}

#[test]
fn a_replay_of_our_game_ends_in_the_very_picture() {
    let (display, folder, game) = (Display::open(), Scratch::with(&[]), repository("games/coconut-catch"));
    let flags = "--record play.js --size 240x160 --frames 240 --renderer cpu --screenshot played.png";
    let (mut running, _) = start(display.run(&folder).arg(&game).args(flags.split(' ')));
    display.xdotool(
        "search --sync --onlyvisible --name . windowfocus --sync key space keydown Right sleep 0.3 keyup Right",
    );
    assert!(running.0.wait().unwrap().success());
    let [file, replayed] = ["play.js", "replayed.png"].map(|name| folder.path.join(name));
    let recording = fs::read_to_string(&file).unwrap();
    assert!(recording.contains("// Space"), "{recording}");
    nucifera(&[&"test", &game, &file, &"--web"]).expect(0, &[]);
    folder.write("play.js", recording.replace("\n};", &format!("\nawait t.screenshot({replayed:?}); }};")));
    nucifera(&[&"test", &game, &file]).expect(0, &[]);
    assert!(read_png(replayed).bytes() == read_png(folder.path.join("played.png")).bytes());
}
