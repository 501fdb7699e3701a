//! `run --watch`, the inspector, `--offline` and Ctrl-C, in a real window. `tests/web/live.test.js` plays the same game
//! in a page.

#![cfg(target_os = "linux")]

use std::io::Read;
use std::net::TcpListener;
use std::process::{Command, Stdio};
use std::time::Duration;

use nucifera::asset::Image;
use nucifera::desktop::write_png;

use crate::support::{Scratch, repository};
use crate::xvfb::{Display, Running, start};

const PICTURE: [usize; 2] = [60, 60];
const TINTED: [usize; 2] = [180, 60];
const PAINTED: [usize; 2] = [300, 60];
const NOTICE: [usize; 2] = [400, 476];
const PANEL: [usize; 2] = [717, 300];
/// Where the inspector has the `x` of the node that is picked.
const X_FIELD: [usize; 2] = [540, 299];
const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];
const BLUE: [u8; 3] = [0, 0, 255];
const ALARM: [u8; 3] = [110, 10, 20];
const BLACK: [u8; 3] = [0; 3];

fn paint(project: &Scratch, name: &str, side: u32, [r, g, b]: [u8; 3]) {
    let image = Image::new(side, side, [r, g, b, 255].repeat((side * side) as usize)).unwrap();
    write_png(project.path.join(format!("assets/resources/{name}.png")), &image).unwrap();
}

fn text_of(project: &Scratch, file: &str) -> String {
    std::fs::read_to_string(project.path.join("assets").join(file)).unwrap()
}

/// Saves as careful editors do: under another name first.
fn edit(project: &Scratch, file: &str, old: &str, new: &str) {
    let (text, path) = (text_of(project, file), project.path.join("assets").join(file));
    assert!(text.contains(old));
    std::fs::write(path.with_added_extension("tmp"), text.replace(old, new)).unwrap();
    std::fs::rename(path.with_added_extension("tmp"), path).unwrap();
}

fn game() -> Scratch {
    let project = Scratch::with(&[]);
    for file in ["Show.js", "resources/tint.anim", "resources/paint.effect"] {
        project.write(format!("assets/{file}"), std::fs::read(repository("tests/live").join(file)).unwrap());
    }
    project.write("assets/Second.fire", text_of(&project, "Empty.fire").replace("\"Canvas\"", "\"Second\""));
    paint(&project, "picture", 80, RED);
    paint(&project, "white", 80, [255; 3]);
    project
}

fn play(display: &Display, project: &Scratch, flags: &[&str]) -> (Running, impl Fn() -> String + use<>) {
    start(display.run(project).args(["--size", "720x480"]).args(flags).stderr(Stdio::piped()))
}

/// A window that is given the focus before it listens never hears of it.
fn focus(display: &Display) {
    display.xdotool("search --onlyvisible --name . windowfocus --sync");
}

/// Presses Ctrl-C, and gives all that the game wrote to standard error.
fn interrupt(mut game: Running) -> String {
    assert!(Command::new("kill").args(["-INT", &game.0.id().to_string()]).status().unwrap().success());
    let mut errors = String::new();
    game.0.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
    errors
}

#[test]
fn pictures_clips_and_effects_are_swapped_while_the_scene_goes_on() {
    let (display, project) = (Display::open(), game());
    let (game, said) = play(&display, &project, &["--watch"]);
    assert_eq!(said(), "one Canvas Canvas");
    [(PICTURE, RED), (TINTED, GREEN), (PAINTED, BLUE)]
        .into_iter()
        .for_each(|(at, color)| display.expect_color(at, color));

    paint(&project, "picture", 120, BLUE);
    display.expect_color([20, 20], BLUE);
    edit(&project, "resources/tint.anim", "\"r\": 0, \"g\": 255", "\"r\": 255, \"g\": 0");
    display.expect_color(TINTED, RED);
    edit(&project, "resources/paint.effect", "0, 0, 1, 1", "0, 1, 0, 1");
    display.expect_color(PAINTED, GREEN);

    project.write("assets/resources/picture.png", "half a file");
    display.expect_color(NOTICE, ALARM);
    display.expect_color(PICTURE, BLUE);
    paint(&project, "picture", 120, GREEN);
    display.expect_color(PICTURE, GREEN);
    display.expect_color(NOTICE, BLACK);

    // A scene that had been loaded again would have spoken first.
    focus(&display);
    display.xdotool("key s");
    assert_eq!(said(), "x 80 width 120");
    assert!(interrupt(game).contains("error: assets/resources/picture.png: "));
}

#[test]
fn scripts_and_scenes_reload_the_scene_that_the_game_is_in_and_errors_clear_when_fixed() {
    let (display, project) = (Display::open(), game());
    edit(&project, "Show.js", "'one';", "'one' +;");
    let (game, said) = play(&display, &project, &["--watch"]);
    display.expect_color(NOTICE, ALARM);
    edit(&project, "Show.js", "'one' +;", "'one';");
    assert_eq!(said(), "one Canvas Canvas");
    display.expect_color(NOTICE, BLACK);
    focus(&display);
    display.xdotool("key n");
    assert_eq!(said(), "one Second Canvas");

    edit(&project, "Second.fire", "\"Second\"", "\"Edited\"");
    assert_eq!(said(), "one Edited Canvas");
    edit(&project, "Show.js", "'one';", "null.word;");
    display.expect_color(NOTICE, ALARM);
    edit(&project, "Show.js", "null.word;", "'two';");
    assert_eq!([said(), said()], ["two Canvas Canvas", "two Edited Canvas"]);
    display.expect_color(NOTICE, BLACK);
    edit(&project, "Empty.fire", "\"Main Camera\"", "\"Camera\"");
    assert_eq!([said(), said()], ["two Canvas Canvas", "two Edited Canvas"]);

    project.write("assets/new 文件夹/Added.js", "console.log('added');");
    assert_eq!([said(), said(), said()], ["added", "two Canvas Canvas", "two Edited Canvas"]);
    edit(&project, "new 文件夹/Added.js", "console.log('added');", "\nsetTimeout(() => missing());");
    assert_eq!([said(), said()], ["two Canvas Canvas", "two Edited Canvas"]);
    display.expect_color(NOTICE, ALARM);
    display.xdotool("key F5");
    assert_eq!(said(), "two Canvas Canvas");

    let errors = interrupt(game);
    for place in ["error: assets/Show.js:3: ", "assets/Show.js:3:", "assets/new 文件夹/Added.js:2:"] {
        assert!(errors.contains(place), "{place} is not in {errors}");
    }
}

#[test]
fn a_folder_that_is_replaced_is_still_followed() {
    let (display, project) = (Display::open(), game());
    let ((_game, said), [assets, aside]) =
        (play(&display, &project, &["--watch"]), ["assets", "aside"].map(|it| project.path.join(it)));
    assert_eq!(said(), "one Canvas Canvas");
    std::fs::rename(&assets, &aside).unwrap();
    display.expect_color(NOTICE, ALARM);
    std::fs::rename(&aside, &assets).unwrap();
    assert_eq!(said(), "one Canvas Canvas");
    edit(&project, "Show.js", "'one';", "'two';");
    assert_eq!(said(), "two Canvas Canvas");
}

#[test]
fn the_inspector_picks_edits_pauses_and_steps() {
    let (display, project) = (Display::open(), game());
    let (_game, said) = play(&display, &project, &[]);
    let click = |[x, y]: [usize; 2]| display.xdotool(&format!("mousemove {x} {y} sleep 0.3 click 1"));
    assert_eq!(said(), "one Canvas Canvas");
    display.expect_color(PICTURE, RED);
    focus(&display);
    display.xdotool("key F2");
    display.expect_color(PANEL, [22, 24, 30]);
    click(PICTURE);
    // The outline of the node that is picked.
    display.expect_color([30, 60], [0, 255, 200]);

    let frames = || {
        display.xdotool("key f");
        said().parse::<u32>().expect("the click has not reached the game")
    };
    display.xdotool("key F8");
    let paused_at = frames();
    std::thread::sleep(Duration::from_millis(300));
    assert_eq!(frames(), paused_at);
    display.xdotool("key F9");
    assert_eq!(std::iter::repeat_with(frames).take(500).find(|&count| count != paused_at), Some(paused_at + 1));

    click(X_FIELD);
    // The field has the keyboard once it is drawn dark.
    display.expect_color([X_FIELD[0] + 14, X_FIELD[1]], [10; 3]);
    display.xdotool("key 5 2 0 Return");
    display.expect_color([380, 50], RED);
    display.xdotool("key F2");
    display.expect_color(PANEL, BLACK);
    display.xdotool("key s");
    assert_eq!(said(), "x 520 width 80");
    click([390, 60]);
    assert_eq!(said(), "touched");
    assert!(frames() > paused_at + 1);
}

#[test]
fn ctrl_c_lets_the_game_save() {
    let (display, project) = (Display::open(), game());
    let (game, said) = play(&display, &project, &[]);
    said();
    interrupt(game);
    project.write("assets/Show.js", "console.log(localStorage.getItem('hidden'));");
    assert_eq!(play(&display, &project, &[]).1(), "saved");
}

#[test]
fn a_game_in_a_window_reaches_the_network_unless_it_is_offline() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let script = format!("fetch('http://{}/').catch(() => console.log('failed'));", server.local_addr().unwrap());
    let (display, project) = (Display::open(), Scratch::with(&[("assets/Online.js", &script)]));
    assert_eq!(play(&display, &project, &["--offline"]).1(), "failed");
    server.set_nonblocking(true).unwrap();
    assert!(server.accept().is_err());
    let _game = play(&display, &project, &[]);
    let is_reached = |_| server.accept().inspect_err(|_| std::thread::sleep(Duration::from_millis(100))).is_ok();
    assert!((0..600).any(is_reached));
}
