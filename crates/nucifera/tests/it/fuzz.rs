//! Damaged files give an error or a picture, and never a panic or a hang. `FUZZ_ROUNDS` and `FUZZ_SEED` search further.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use nucifera::prelude::*;
use nucifera::{Player, Project};

use crate::support::repository;

const NUMBERS: [&str; 10] =
    ["0", "-1", "0.5", "1e308", "-1e308", "4294967295", "2147483648", "65537", "1e-320", "null"];

struct Dice(fastrand::Rng);

impl Dice {
    fn new() -> (Self, usize) {
        let setting = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
        (Self(fastrand::Rng::with_seed(setting("FUZZ_SEED", 1) as u64)), setting("FUZZ_ROUNDS", 120))
    }

    /// Most changes keep a text well formed, so that they reach past its parser.
    fn damage(&mut self, bytes: &mut Vec<u8>) {
        let at = self.0.usize(..=bytes.len());
        let until = |bytes: &[u8], from: usize, ends: fn(&u8) -> bool| {
            from + bytes[from..].iter().take_while(|b| !ends(b)).count()
        };
        match self.0.u8(..10) {
            0 => bytes.truncate(at),
            1 => bytes.iter_mut().skip(at).take(4).for_each(|byte| *byte = self.0.u8(..)),
            2 | 3 => {
                let start = until(bytes, at, |&byte| byte == b'\n');
                bytes.drain(start..until(bytes, (start + 1).min(bytes.len()), |&byte| byte == b'\n'));
            }
            _ => {
                let start = until(bytes, at, u8::is_ascii_digit);
                let end = until(bytes, start, |byte| !byte.is_ascii_digit() && *byte != b'.');
                bytes.splice(start..end, NUMBERS[self.0.usize(..NUMBERS.len())].bytes());
            }
        }
    }
}

/// Loads every asset, shows those that a component can show, and plays each scene for a moment.
fn use_all_of(folder: &Path) -> Result<()> {
    let mut player = Player::new(Game::new("Fuzz"));
    player.game().platform.log = Box::new(|_, _: &str| {});
    player.use_assets(Project::open(folder)?);
    let game = player.game();
    nucifera::start_on_canvas(game, |_| {});
    for entry in game.assets().to_vec().into_iter().filter(|entry| entry.bundle != "internal") {
        game.load_assets(&[&entry.uuid], |_, _, _| {}, |_, _| {});
        game.finish_loads();
        let Some((asset, scene)) = game.loaded_asset(&entry.uuid).zip(game.scene()) else { continue };
        let (class, property) = match &*entry.class {
            "cc.SpriteFrame" => ("cc.Sprite", "spriteFrame"),
            "cc.BitmapFont" | "cc.LabelAtlas" | "cc.TTFFont" => ("cc.Label", "font"),
            "cc.ParticleAsset" => ("cc.ParticleSystem", "file"),
            "cc.TiledMapAsset" => ("cc.TiledMap", "tmxAsset"),
            "cc.SceneAsset" => {
                game.build_scene(&asset).into_iter().for_each(|scene| game.director().run_scene_immediate(scene));
                (0..2).for_each(|_| _ = game.tick());
                continue;
            }
            _ => {
                asset.downcast().map(|prefab| game.instantiate_prefab(&prefab)?.set_parent(scene).map(drop));
                continue;
            }
        };
        let (node, class) = (game.node_mut(scene).unwrap().spawn("shown").id(), game.classes().find(class).unwrap());
        let component = nucifera::class::Value::Component(game.add_component_of(node, class).unwrap());
        game.set_property(&component, property, &nucifera::class::Value::Asset(asset));
        game.node_mut(node).unwrap().edit(|label: &mut Label| label.text = "AV 01".into());
        game.tick();
    }
    (0..3).for_each(|_| _ = game.tick());
    Ok(())
}

fn fuzz(project: &str) {
    let (source, copy, (mut dice, rounds)) = (repository(project), tempfile::tempdir().unwrap(), Dice::new());
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(&source).sort_by_file_name().into_iter().map(|entry| entry.unwrap()) {
        let path = copy.path().join(entry.path().strip_prefix(&source).unwrap());
        if entry.file_type().is_dir() {
            std::fs::create_dir_all(path).unwrap();
        } else {
            std::fs::copy(entry.path(), &path).unwrap();
            let is_ours =
                !["png", "mp3", "ts", "js", "mjs", "md"].iter().any(|it| path.extension() == Some(it.as_ref()));
            // A folder's meta has little to break.
            files.extend((is_ours && !path.with_extension("").is_dir()).then_some(path));
        }
    }
    use_all_of(copy.path()).unwrap();
    for round in 0..rounds {
        let file = &files[dice.0.usize(..files.len())];
        let whole = std::fs::read(file).unwrap();
        let mut damaged = whole.clone();
        (0..dice.0.usize(1..4)).for_each(|_| dice.damage(&mut damaged));
        std::fs::write(file, &damaged).unwrap();
        let outcome = catch_unwind(AssertUnwindSafe(|| use_all_of(copy.path())));
        assert!(outcome.is_ok(), "round {round}, {}:\n{}", file.display(), String::from_utf8_lossy(&damaged));
        std::fs::write(file, whole).unwrap();
    }
}

#[test]
fn scenes_prefabs_clips_and_settings() {
    fuzz("games/coconut-catch");
    fuzz("tests/creator-1");
}

#[test]
fn maps() {
    fuzz("tests/conformance/projects/tiles");
}

#[test]
fn particles() {
    fuzz("tests/conformance/projects/particles");
}

#[test]
fn fonts() {
    fuzz("tests/conformance/projects/text");
}

#[test]
fn atlases_and_bundles() {
    fuzz("tests/conformance/projects/assets");
}

#[test]
fn rich_text_markup() {
    const PIECES: [&str; 22] = [
        "<",
        ">",
        "</",
        "/>",
        "=",
        "'",
        "\"",
        " ",
        "\n",
        "b",
        "size=",
        "color=#",
        "outline width=",
        "img src=",
        "on click=",
        "br",
        "&lt;",
        "&",
        "1e9",
        "-3",
        "椰",
        "word",
    ];
    let ((mut dice, rounds), mut player) = (Dice::new(), Player::new(Game::new("Fuzz")));
    nucifera::start_on_canvas(player.game(), |_| {});
    for _ in 0..rounds * 4 {
        let markup: String = (0..dice.0.usize(..16)).map(|_| PIECES[dice.0.usize(..PIECES.len())]).collect();
        let mut scene = player.game().scene().and_then(|scene| player.game().node_mut(scene)).unwrap();
        let id = scene.destroy_children().spawn("text").with(RichText::new(&*markup).wrap_at(60.0)).id();
        player.game().tick();
        let size = player.game().node(id).unwrap().size();
        assert!(size.width.is_finite() && size.height.is_finite(), "{markup}");
    }
}
