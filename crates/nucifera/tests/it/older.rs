//! Projects from older editors, and how scripts find each other.

use crate::support::{Scratch, nucifera, repository};

#[test]
fn creator_1_plays_on_the_desktop() {
    nucifera(&[&"test", &repository("tests/creator-1")]).expect(0, &["Dialect: creator-1 (detected)", " 0 failed"]);
}

#[test]
fn creator_1_plays_in_a_browser() {
    nucifera(&[&"test", &repository("tests/creator-1"), &"--web"]).expect(0, &[" 0 failed"]);
}

#[test]
fn a_flag_overrides_the_dialect() {
    let project = Scratch::with(&[("tests/names.js", "module.exports = async () => console.log(typeof cc.pAdd);")]);
    assert_eq!(project.run(&["test"]).expect(0, &["creator-2 (detected)"]).stdout, "undefined\n");
    assert_eq!(
        project.run(&["test", "--dialect", "creator-1"]).expect(0, &["creator-1 (chosen)"]).stdout,
        "function\n"
    );
    project.run(&["test", "--dialect", "rust"]).expect(2, &["creator-1, creator-2"]);
}

#[test]
fn skeletons_have_their_creator_1_forms() {
    let (project, test) =
        (repository("tests/conformance/projects/skeletons"), repository("tests/creator-1-skeletons.js"));
    nucifera(&[&"test", &project, &test, &"--dialect", &"creator-1"]).expect(0, &[]);
}

#[test]
fn creator_2_keeps_its_early_names() {
    let main = "console.log(cc.p(1, 2).y, cc.KEY.a, cc.vmath.vec2.add(cc.v2(), cc.v2(1, 1), cc.v2(2, 3)).y, cc.clampf(9, 0, 5));";
    assert_eq!(printed(&[("assets/Main.js", main)]), "2 65 4 5\n");
}

/// What a project's scripts print as they load.
fn printed(files: &[(&str, &str)]) -> String {
    let project = Scratch::with(&[files, &[("tests/idle.js", "module.exports = async () => {};")]].concat());
    project.run(&["test"]).expect(0, &[]).stdout.clone()
}

#[test]
fn packages_are_found_as_node_finds_them() {
    let main = "import old from 'old';
        console.log(old, require('@new/lib').twice(2), require('@new/lib/part'), require('old/data').size, require('mine'));";
    let files = [
        ("assets/Main.js", main),
        ("assets/mine.js", "module.exports = 'script';"),
        ("node_modules/mine/index.js", "module.exports = 'package';"),
        (
            "node_modules/old/package.json",
            r#"{ "main": "lib/main", "browser": { "fs": false, "./lib/io.js": "./lib/web.js" } }"#,
        ),
        (
            "node_modules/old/lib/main.js",
            "sloppy = [require('inner'), require('./io'), typeof require('fs'), process.env.NODE_ENV]; module.exports = sloppy.join();",
        ),
        ("node_modules/old/lib/io.js", "module.exports = 'disk';"),
        ("node_modules/old/lib/web.js", "module.exports = 'web';"),
        ("node_modules/old/data.json", r#"{ "size": 3 }"#),
        ("node_modules/old/node_modules/inner/index.js", "module.exports = 'nested';"),
        ("node_modules/inner/index.js", "module.exports = 'top';"),
        (
            "node_modules/@new/lib/package.json",
            r#"{ "type": "module", "exports": { ".": { "import": "./esm.js" }, "./part": "./dist/part.cjs" } }"#,
        ),
        ("node_modules/@new/lib/esm.js", "export const twice = n => n * 2;"),
        ("node_modules/@new/lib/dist/part.cjs", "module.exports = 'part';"),
    ];
    assert_eq!(printed(&files), "nested,web,object,production 4 part 3 script\n");
}

#[test]
fn a_missing_package_is_named() {
    let project = Scratch::with(&[("assets/Main.js", "\nrequire('left-out');")]);
    project.run(&["run", "--headless"]).expect(1, &["'left-out'", "npm install", "assets/Main.js:2"]);
}

#[test]
fn tsconfig_paths_choose_among_files_of_one_name() {
    let files = [
        (
            "tsconfig.json",
            r#"{ "compilerOptions": { "baseUrl": "assets", "paths": { "@ui": ["ui"], "@/*": ["*"] } } }"#,
        ),
        (
            "assets/Main.ts",
            "import { a } from '@ui'; import { b } from '@/net'; import * as c from 'ui/index'; console.log(a, b, c.a);",
        ),
        ("assets/ui/index.ts", "export const a = 'ui';"),
        ("assets/net/index.ts", "export const b = 'net';"),
    ];
    assert_eq!(printed(&files), "ui net ui\n");
}

#[test]
fn a_cycle_of_imports_sees_exports_once_they_are_made() {
    let files = [
        (
            "assets/A.ts",
            "import B from './B'; export default class A { static n = 1; } console.log(B.early, B.late());",
        ),
        (
            "assets/B.ts",
            "import A from './A'; export default class B { static early = typeof A; static late() { return A.n; } }",
        ),
    ];
    assert_eq!(printed(&files), "undefined 1\n");
}

#[test]
fn a_direct_eval_sees_local_names() {
    let main = "const top = 1;
        function sum(first) { let own = 3; for (let i = 0; i < 1; i++) own += eval('i + 1'); return eval('top + first + own'); }
        console.log(sum(2), { n: 5, read() { return eval('this.n'); } }.read());";
    assert_eq!(printed(&[("assets/Main.js", main)]), "7 5\n");
}
