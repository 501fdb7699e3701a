//! `nucifera build --target desktop`, and the games that it writes.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::{Outcome, Scratch, finish, nucifera, read_png, repository};

const BUILD: [&str; 5] = ["build", "--target", "desktop", "--out", "dist"];
const NAMED: (&str, &str) = ("project.json", r#"{ "name": "../My Game: 2", "id": "one" }"#);

fn files(folder: &Path) -> Vec<String> {
    let all = walkdir::WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter().map(Result::unwrap);
    all.map(|entry| entry.path().strip_prefix(folder).unwrap().to_string_lossy().into()).collect()
}

fn program_in(folder: &Path) -> PathBuf {
    folder.join(files(folder).into_iter().find(|name| !name.contains('.')).unwrap())
}

/// A shipped game, with no tools, display or settings, in a working folder that is not its own.
fn shipped(folder: &Path) -> Command {
    let mut command = Command::new(program_in(folder));
    command.env_clear().current_dir(std::env::temp_dir());
    command
}

fn play(folder: &Path) -> Outcome {
    finish(shipped(folder).args(["--headless", "--frames", "5"]))
}

#[test]
fn a_game_of_each_dialect_draws_what_its_project_does() {
    for project in ["games/coconut-catch", "tests/creator-1", "tests/conformance/projects/classic"].map(repository) {
        let scratch = tempfile::tempdir().unwrap();
        let [out, wanted, got] = ["out", "wanted.png", "got.png"].map(|name| scratch.path().join(name));
        nucifera(&[&"build", &project, &"--target=desktop", &"--out", &out]).expect(0, &["The game is"]);
        let first =
            nucifera(&[&"run", &project, &"--headless", &"--frames=2", &"--renderer=cpu", &"--screenshot", &wanted]);
        let second =
            finish(shipped(&out).args(["--headless", "--frames=2", "--renderer=cpu", "--screenshot"]).arg(&got));
        assert_eq!(first.expect(0, &[]).stdout, second.expect(0, &[]).stdout);
        assert!(read_png(wanted).bytes() == read_png(got).bytes(), "{project:?}");
    }
}

#[test]
fn a_game_has_no_sources_and_runs_when_it_is_moved_and_its_project_is_gone() {
    let script = "// a secret remark
        interface SecretShape { json: { n: number } }
        cc.director.once(cc.Director.EVENT_AFTER_DRAW, () =>
            cc.resources.load('level', (_: Error, level: SecretShape) => console.log(level.json.n)));";
    let level = ("assets/resources/level.json", r#"{ "n": 7 }"#);
    let project = Scratch::with(&[NAMED, level, ("assets/Main.ts", script), ("assets/secret.txt", "")]);
    project.run(&BUILD).expect(0, &["My-Game-2"]);
    let moved = project.path.with_file_name("别处 2");
    fs::rename(project.path.join("dist"), &moved).unwrap();
    fs::remove_dir_all(&project.path).unwrap();
    assert_eq!(play(&moved).expect(0, &[]).stdout, "7\n");

    let mut names = files(&moved);
    names.retain(|name| !name.ends_with(".pack"));
    assert_eq!(names, [".nucifera-files.json", "My-Game-2", "NOTICES.txt", "game.json"]);
    let text = |name| fs::read_to_string(moved.join(name)).unwrap();
    assert!(!text("game.json").to_lowercase().contains("secret"));
    assert!(
        ["UBUNTU FONT LICENCE", "SIL OPEN FONT", "Fabrice Bellard"].iter().all(|it| text("NOTICES.txt").contains(it))
    );
    finish(shipped(&moved).arg("--frames=0")).expect(2, &["--help"]);
}

#[test]
fn a_damaged_missing_or_newer_file_is_named() {
    let project = Scratch::with(&[("assets/resources/level.json", "{}")]);
    project.run(&BUILD).expect(0, &[]);
    let dist = project.path.join("dist");
    let refuses = |name: &str, change: &dyn Fn(&mut Vec<u8>), cause: &str| {
        let (path, whole) = (dist.join(name), fs::read(dist.join(name)).unwrap());
        let mut changed = whole.clone();
        change(&mut changed);
        fs::write(&path, changed).unwrap();
        play(&dist).expect(1, &[name, cause]);
        fs::remove_file(&path).unwrap();
        play(&dist).expect(1, &[name, "No such file"]);
        fs::write(&path, whole).unwrap();
    };
    let packs: Vec<_> = files(&dist).into_iter().filter(|name| name.ends_with(".pack")).collect();
    assert_eq!(packs.len(), 2);
    for pack in &packs {
        refuses(pack, &|bytes| bytes[30] ^= 1, "damaged");
        refuses(pack, &|bytes| bytes.truncate(5), "damaged");
        refuses(pack, &|bytes| bytes[8] = 2, "format 2, and this player reads 1");
    }
    refuses("game.json", &|bytes| bytes.truncate(40), "damaged");
    refuses("game.json", &|bytes| *bytes = br#"{ "format": 2 }"#.into(), "format 2");
    play(&dist).expect(0, &[]);
}

#[test]
fn another_platforms_player_is_shipped_and_nothing_of_the_users_is_lost() {
    let windows = concat!("MZ nucifera-player ", env!("CARGO_PKG_VERSION"), "\n");
    let players = [("windows/nucifera-player.exe", windows), ("old", "nucifera-player 0.0.1\n")];
    let project =
        Scratch::with(&[NAMED, players[0], players[1], ("dist/notes.txt", "mine"), ("dist/game.json", "mine")]);
    let (dist, with) = (project.path.join("dist"), |player| project.run(&[&BUILD[..], &["--player", player]].concat()));
    with("old").expect(2, &["old: this is not nucifera-player"]);
    with("nowhere").expect(2, &["nowhere"]);
    with("windows").expect(1, &["game.json", "move it"]);
    assert_eq!(files(&dist), ["game.json", "notes.txt"]);

    fs::remove_file(dist.join("game.json")).unwrap();
    with("windows").expect(0, &[]);
    assert_eq!(fs::read_to_string(dist.join("My-Game-2.exe")).unwrap(), windows);
    project.write("project.json", r#"{ "name": "Other" }"#);
    with("windows/nucifera-player.exe").expect(0, &[]);
    assert_eq!(["My-Game-2.exe", "Other.exe", "notes.txt"].map(|name| dist.join(name).exists()), [false, true, true]);
}

#[test]
fn a_rust_game_is_its_release_build_with_its_assets() {
    let main = r#"fn main() {
        let file = std::env::current_exe().unwrap().with_file_name("assets/deep/word.txt");
        println!("{} {}", std::fs::read_to_string(file).unwrap(), cfg!(debug_assertions));
    }"#;
    let manifest = "[package]\nname = \"tiny\"\nedition = \"2024\"\n[workspace]";
    let project = Scratch::with(&[("Cargo.toml", manifest), ("src/main.rs", main)]);
    fs::remove_dir_all(project.path.join("assets")).unwrap();
    ["deep/word.txt", "old/gone.txt", ".hidden"]
        .iter()
        .for_each(|name| project.write(format!("assets/{name}"), "hello"));
    project.run(&BUILD).expect(0, &[]);
    fs::remove_dir_all(project.path.join("assets/old")).unwrap();
    project.run(&BUILD).expect(0, &[]);
    let dist = project.path.join("dist");
    assert_eq!(files(&dist.join("assets")), ["deep", "deep/word.txt"]);
    assert_eq!(finish(&mut Command::new(dist.join("tiny"))).stdout, "hello false\n");
    for out in [".", "assets/new"] {
        project.run(&["build", "--target", "desktop", "--out", out]).expect(2, &["own folder"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn in_a_window_a_game_has_its_projects_saves_across_builds() {
    let script =
        "localStorage.setItem('n', Number(localStorage.getItem('n')) + 1); console.log(localStorage.getItem('n'));";
    let (project, display) = (Scratch::with(&[NAMED, ("assets/A.js", script)]), crate::xvfb::Display::open());
    let run = display.run(&project);
    let count = |command: &mut Command| {
        command.envs(run.get_envs().filter_map(|(name, value)| Some((name, value?))));
        finish(command.arg("--frames=2")).expect(0, &[]).stdout.clone()
    };
    assert_eq!(count(&mut display.run(&project)), "1\n");
    for wanted in ["2\n", "3\n"] {
        project.write("assets/resources/changed.txt", wanted);
        project.run(&BUILD).expect(0, &[]);
        assert_eq!(count(&mut shipped(&project.path.join("dist"))), wanted);
    }
}
