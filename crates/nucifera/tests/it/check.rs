//! `nucifera check`.

use serde_json::{Value, json};

use crate::support::{Scratch, nucifera, repository};

/// Each finding as `file:line kind: message`, with the command's status.
fn findings(project: &Scratch, flags: &[&str]) -> (Option<i32>, Vec<String>) {
    let outcome = project.run(&[&["check", "--json"], flags].concat());
    let report: Value = serde_json::from_str(&outcome.stdout).unwrap_or_else(|_| panic!("{outcome:#?}"));
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let line =
        |it: &Value| format!("{}:{} {}: {}", text(&it["file"]), it["line"], text(&it["kind"]), text(&it["message"]));
    (outcome.status, report["findings"].as_array().unwrap().iter().map(line).collect())
}

/// A prefab of one node with a component, a record on each line from the second.
fn prefab(mut component: Value) -> String {
    component["node"] = json!({ "__id__": 1 });
    let node = json!({ "__type__": "cc.Node", "_name": "root", "_components": [{ "__id__": 2 }] });
    format!("[\n{},\n{node},\n{component}\n]", json!({ "__type__": "cc.Prefab", "data": { "__id__": 1 } }))
}

#[test]
fn our_own_games_have_nothing_to_find() {
    for game in ["games/coconut-catch", "tests/creator-1"] {
        let outcome = nucifera(&[&"check", &repository(game), &"--strict"]);
        assert_eq!(outcome.expect(0, &["0 errors, 0 warnings"]).stdout, "");
    }
}

#[test]
fn what_is_missing_is_a_warning_with_its_file_and_line() {
    const SCRIPT: &str = "type Unused = cc.NoSuchType;
export function later(sp: { frame: number }) {
    cc.noSuchThing.call(sp.frame, cc.director.getScene().name, cc.Canvas.instance.node, (cc as any).ownField.x);
    cc.view.noSuchMethod();
    new cc.MeshRenderer();
    require('Absent');
    cc.resources.load('there', () => cc.resources.load('not/there'));
    cc.director.loadScene('Nowhere');
}
(cc as any).ownField = {};";
    let project = Scratch::with(&[
        ("assets/脚本 one.ts", SCRIPT),
        ("assets/resources/there.txt", "here"),
        ("assets/a.prefab", &prefab(json!({ "__type__": "cc.Light" }))),
        ("assets/b.prefab", &prefab(json!({ "__type__": "cc.Light" }))),
        ("assets/c.prefab", &prefab(json!({ "__type__": "0a1b2gone" }))),
        ("assets/d.prefab", &prefab(json!({ "__type__": "cc.Sprite", "_spriteFrame": { "__uuid__": "1234" } }))),
    ]);
    let expected = [
        "assets/a.prefab:4 unsupported: cc.Light is not supported",
        "assets/b.prefab:4 unsupported: cc.Light is not supported",
        "assets/c.prefab:4 missing-script: the script 0a1b2gone of the node root is missing",
        "assets/d.prefab:4 missing-asset: no asset has the uuid 1234",
        "assets/脚本 one.ts:3 unsupported: there is no cc.noSuchThing",
        "assets/脚本 one.ts:4 unsupported: there is no cc.view.noSuchMethod",
        "assets/脚本 one.ts:5 unsupported: cc.MeshRenderer is not supported",
        "assets/脚本 one.ts:6 missing-script: there is no module Absent",
        "assets/脚本 one.ts:7 missing-asset: there is nothing at resources/not/there",
        "assets/脚本 one.ts:8 missing-asset: there is no scene Nowhere",
    ];
    assert_eq!(findings(&project, &[]), (Some(0), expected.map(String::from).into()));
    assert_eq!(findings(&project, &["--strict"]).0, Some(1));
}

#[test]
fn every_broken_file_is_an_error() {
    let looped = r#"[{"__type__":"cc.Prefab","data":{"__id__":1}},{"__type__":"cc.Node","_name":"n","_children":[{"__id__":1}]}]"#;
    let project = Scratch::with(&[
        ("assets/One.js", "let a;\nlet b = ;"),
        ("assets/Two.js", "let a;\n\n<<<<<<< HEAD\n"),
        ("assets/cut.prefab", "[\n{\"__type__\": \"cc.Pre"),
        ("assets/far.prefab", r#"[{"__type__":"cc.Prefab","data":{"__id__":7}}]"#),
        ("assets/lfs.png", "version https://git-lfs.github.com/spec/v1\n"),
        ("assets/loop.prefab", looped),
    ]);
    let (status, found) = findings(&project, &[]);
    let expected = [
        "assets/One.js:2 syntax: syntax error",
        "assets/Two.js:3 syntax: the file has an unresolved merge conflict",
        "assets/cut.prefab:2 broken-file: the JSON is cut off",
        "assets/far.prefab:null broken-file: record 0 points at record 7",
        "assets/lfs.png:null broken-file: this is a Git LFS pointer",
        "assets/loop.prefab:null broken-file: the node \"n\" is its own ancestor",
    ];
    assert!(found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| a.starts_with(b)), "{found:#?}");
    assert_eq!(status, Some(1));
}

#[test]
fn input_past_a_limit_is_refused_and_nothing_outside_the_project_is_read() {
    let links = |to: u32| vec![json!({ "__id__": to }); 300];
    let button = prefab(json!({ "__type__": "cc.Button", "clickEvents": links(3) }));
    let map = |inside: &str| format!(r#"<map width="9999" height="9999" tilewidth="8" tileheight="8">{inside}</map>"#);
    let project = Scratch::with(&[
        ("../outside.js", "throw new Error('read')"),
        ("../outside.tsx", "<tileset/>"),
        ("assets/Script.js", "require('package')"),
        ("assets/a.prefab", &"[".repeat(100_000)),
        ("assets/b.prefab", &button.replace("\n]", &format!(",{}]", json!({ "again": links(3) })))),
        ("assets/c.tmx", &map(r#"<layer width="9999" height="9999"><data encoding="csv">1</data></layer>"#)),
        ("assets/d.tmx", &map(r#"<tileset firstgid="1" source="../../outside.tsx"/>"#).replace("9999", "1")),
        ("node_modules/package/package.json", r#"{"main": "../../../outside.js"}"#),
    ]);
    let (status, found) = findings(&project, &[]);
    let causes =
        ["package", "recursion limit", "limit of 1048576 values", "limit of 16777216", "is not in the project"];
    assert!(
        found.len() == causes.len() && found.iter().zip(causes).all(|(it, cause)| it.contains(cause)),
        "{found:#?}"
    );
    assert_eq!(status, Some(1));
}

#[test]
fn a_script_that_throws_as_it_loads_is_an_error_and_nothing_is_played() {
    let player = "cc.director.on(cc.Director.EVENT_BEFORE_SCENE_LAUNCH, () => { throw new Error('played'); });";
    let project = Scratch::with(&[("assets/A.js", player)]);
    assert_eq!(findings(&project, &[]), (Some(0), Vec::new()));
    project.write("assets/B.js", "\nthrow new RangeError('too soon');");
    let outcome = project.run(&["check"]);
    assert_eq!(outcome.expect(1, &["1 error, 0 warnings"]).stdout, "assets/B.js:2: error: RangeError: too soon\n");
}
