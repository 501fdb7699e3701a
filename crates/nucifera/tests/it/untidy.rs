//! Projects as people really keep them play as tidy ones do, and runaway scripts are errors.

use std::fs;

use crate::support::{Scratch, repository};

const LOOK: &str = "module.exports = async t => {
    await t.frames(90);
    cc.director.getScene().walk(node => console.log(node.name, node.x, node.y, node.width, node._components.length));
    for (const x of [100, 480, 800]) console.log(await t.pixel(x, 100), await t.pixel(x, 400));
};";

/// Our game, with each file given to `change` as its path and its bytes.
fn played(change: impl Fn(&mut String, &mut Vec<u8>)) -> String {
    let (project, game) = (Scratch::with(&[("look.js", LOOK)]), repository("games/coconut-catch"));
    fs::remove_dir_all(project.path.join("assets")).unwrap();
    for file in
        walkdir::WalkDir::new(&game).into_iter().map(|entry| entry.unwrap().into_path()).filter(|it| it.is_file())
    {
        let (mut name, mut bytes) =
            (file.strip_prefix(&game).unwrap().to_string_lossy().into(), fs::read(&file).unwrap());
        change(&mut name, &mut bytes);
        project.write(name, bytes);
    }
    for (name, text) in [
        ("assets/.DS_Store", "\0\0"),
        ("assets/Thumbs.db", "\0"),
        ("assets/__MACOSX/._Game.ts", "\0"),
        ("assets/gone.png.meta", r#"{"uuid": "0b7e6f0e-0000-4000-8000-000000000001"}"#),
        ("assets/no meta.txt", "text"),
    ] {
        project.write(name, text);
    }
    project.run(&["test", "look.js"]).expect(0, &[]).stdout.clone()
}

#[test]
fn a_game_plays_the_same_however_its_files_were_saved() {
    let tidy = played(|_, _| {});
    assert!(tidy.lines().count() > 10, "{tidy}");
    let untidy = played(|name, bytes| {
        if let Ok(text) = str::from_utf8(bytes) {
            *bytes = format!("\u{feff}{}", text.replace('\n', "\r\n")).into();
        }
        if name.ends_with(".ts") {
            // A comment in GBK.
            bytes.extend(b"\r\n// \xd2\xac\xd7\xd3\r\n");
        }
        *name = name.replace(".png", ".JPG").replacen(
            "assets/",
            "assets/我的 资源/",
            usize::from(!name.contains("resources")),
        );
    });
    assert_eq!(untidy, tidy);
}

#[test]
fn runaway_recursion_is_an_error_on_both_hosts() {
    let project = Scratch::with(&[
        ("tests/plain.js", "module.exports = async () => (function deeper() { deeper(); })();"),
        (
            "tests/through the engine.js",
            "module.exports = async () => {
                const Spawner = cc.Class({ extends: cc.Component, onLoad() {
                    Object.assign(new cc.Node(), { parent: this.node }).addComponent(Spawner);
                } });
                Object.assign(new cc.Node(), { parent: cc.director.getScene() }).addComponent(Spawner);
            };",
        ),
        (
            "tests/through events.js",
            "module.exports = async () => {
                const node = new cc.Node();
                node.on('position-changed', () => node.x++);
                node.x++;
            };",
        ),
    ]);
    for flags in [&["test"][..], &["test", "--web"]] {
        let outcome = project.run(flags);
        assert_eq!(
            outcome.expect(1, &["0 passed, 3 failed"]).stderr.matches("Maximum call stack size").count(),
            3,
            "{outcome:?}"
        );
    }
}
