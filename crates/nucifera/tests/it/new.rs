//! `nucifera new`. The tutorials, which `manual` follows, take its games further.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::support::{Scratch, finish, nucifera, repository, tsc};

const NAME: &str = "My 游戏 'n' more";

fn manifest(game: &Path) -> Value {
    serde_json::from_slice(&fs::read(game.join("project.json")).unwrap()).unwrap()
}

#[test]
fn a_new_game_is_sound_wherever_it_is_moved() {
    let folder = tempfile::tempdir().unwrap();
    let [made, moved] = [NAME, "moved"].map(|name| folder.path().join(name));
    nucifera(&[&"new", &made]).expect(0, &[r"My 游戏 '\''n'\'' more'", "nucifera run --watch"]);
    fs::rename(&made, &moved).unwrap();
    nucifera(&[&"check", &"--strict", &moved]).expect(0, &[]);
    nucifera(&[&"test", &moved]).expect(0, &["PASS"]);
    nucifera(&[&"run", &moved, &"--headless", &"--frames", &"60"]).expect(0, &[]);
    tsc(&moved, &[]).expect(0, &[]);

    nucifera(&[&"new", &made]).expect(0, &[]);
    assert_eq!(manifest(&made)["name"], NAME);
    assert_ne!(manifest(&made)["id"], manifest(&moved)["id"]);
}

#[test]
fn a_new_game_can_loop_over_a_set() {
    let scratch = Scratch::with(&[]);
    scratch.run(&["new", "game"]).expect(0, &[]);
    scratch.write("game/assets/Loop.ts", "for (const it of new Set([7, 8])) console.log(it);");
    assert_eq!(scratch.run(&["run", "game", "--headless", "--frames", "1"]).expect(0, &[]).stdout, "7\n8\n");
}

#[test]
fn only_an_empty_folder_is_filled() {
    let scratch = Scratch::with(&[("full/README.md", "Mine."), ("empty/.git/HEAD", "")]);
    scratch.run(&["new", "full"]).expect(2, &["full: the folder is not empty: it has README.md"]);
    scratch.run(&["new", "full/README.md"]).expect(2, &["full/README.md"]);
    assert_eq!(fs::read_dir(scratch.path.join("full")).unwrap().count(), 1);
    scratch.run(&["new", "empty/."]).expect(0, &["Made the game empty"]);
}

#[test]
fn a_rust_game_is_a_package_that_depends_on_a_clone() {
    let scratch = Scratch::with(&[]);
    scratch.run(&["new", "--rust", "--engine", "assets", "game"]).expect(2, &["it is not a clone of nucifera"]);
    assert!(!scratch.path.join("game").exists());

    for (name, package) in [(NAME, "my-n-more"), ("游戏", "game"), ("2048", "game-2048"), ("test", "game-test")] {
        let game = scratch.path.join(name);
        nucifera(&[&"new", &"--rust", &"--engine", &repository(""), &game]).expect(0, &["cargo run"]);
        let listing =
            finish(Command::new(env!("CARGO")).current_dir(&game).args(["metadata", "--no-deps", "--offline"]));
        let found = &serde_json::from_str::<Value>(&listing.expect(0, &[]).stdout).unwrap()["packages"][0];
        assert_eq!(found["name"], package);
        assert_eq!(found["dependencies"][0]["path"], env!("CARGO_MANIFEST_DIR"));
        assert!(fs::read_to_string(game.join("src/main.rs")).unwrap().contains(&format!("Game::new(\"{name}\")")));
    }
}
