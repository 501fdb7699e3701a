//! Compiling scripts.

use nucifera_project::Script;

use super::*;

fn compile_in(game: &Game, file: &str, source: impl AsRef<[u8]>) -> Result<Script> {
    game.write(&format!("assets/{file}"), source);
    Ok(game.open().compile_scripts(None)?.modules.remove(0))
}

fn compile(file: &str, source: impl AsRef<[u8]>) -> Result<Script> {
    compile_in(&Game::new(), file, source)
}

/// Checks that the code has each of `parts` in turn, and none of `absent`.
#[track_caller]
fn assert_code(script: Result<Script>, parts: &[&str], absent: &[&str]) {
    let code = script.unwrap().code;
    let mut rest = code.as_str();
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no `{part}` in its place in:\n{code}")).1;
    }
    for part in absent {
        assert!(!code.contains(part), "`{part}` is in:\n{code}");
    }
}

#[test]
fn scripts_are_sorted_into_plugins_and_modules() {
    let game = Game::new();
    game.asset("b/Hero.ts", "", json!({ "uuid": "282b2b50-1726-4dc8-848e-14f8eb710a0c" }));
    game.asset("lib.js", "\u{feff}let a = 010;", json!({ "isPlugin": true }));
    game.asset("native.js", "", json!({ "isPlugin": true, "loadPluginInWeb": false }));
    game.write("assets/a.JS", "").write("assets/types.d.ts", "declare const a: 1;");
    let scripts = game.open().compile_scripts(None).unwrap();
    assert_eq!(scripts.plugins.iter().map(|script| &script.code).collect::<Vec<_>>(), ["let a = 010;"]);
    assert_eq!(scripts.plugins[0].original_position(1, 5), Some((1, 5)));
    let [first, hero] = &scripts.modules[..] else { panic!("{scripts:?}") };
    assert_eq!(first.file, "assets/a.JS");
    assert_eq!([&hero.file, &hero.name, &hero.class_id], ["assets/b/Hero.ts", "Hero", "282b2tQFyZNyISOFPjrcQoM"]);
}

#[test]
fn a_typescript_component_has_the_shape_that_tsc_gives() {
    let source = "import Shape from './Shape';
        @ccclass export default class Hero extends cc.Component {
            @property(cc.Node) target: Shape;
            @property speed = 3;
            update(dt: number) { let step = dt; }
        }";
    let parts = [
        "function Hero() {",
        ".apply(this, arguments) || this",
        "_this.speed = 3",
        ".update = function",
        "var step",
        "Hero.prototype, \"target\", void 0)",
        "exports.default = Hero = _ts_decorate([",
    ];
    assert_code(compile("Hero.ts", source), &parts, &["require", "this.target", "Reflect.construct", "module.exports"]);
}

#[test]
fn javascript_keeps_what_cc_class_looks_for() {
    let source = b"// \xd6\xd0\xce\xc4\r\nconst root = this; cc.Class({ start() { this._super(); } }); return;";
    assert_code(compile("A.js", source), &["var root = void 0", "start: function", "this._super()", "return;"], &[]);
    assert_code(compile("A.ts", "const root = this; return;"), &["var root = this", "return;"], &["__esModule"]);
}

#[test]
fn only_a_lone_default_export_of_javascript_is_unwrapped() {
    let unwrap = "module.exports = exports.default";
    assert_code(compile("A.js", "export default 1;"), &["exports.default = 1", unwrap], &[]);
    assert_code(compile("A.js", "export default 1; export var b;"), &["exports.__esModule = true"], &[unwrap]);
    assert_code(compile("A.js", "import 'B'; cc.Class({});"), &["require("], &["exports"]);
}

#[test]
fn exports_are_plain_properties_that_follow_their_variables() {
    let source = "first(); import { f } from 'B'; export let n = 1; export function g() { n += f(); }";
    let parts =
        ["exports.g = g", "require(", "first()", "var n = exports.n = 1", "exports.n = n += (0, _imported.f)()"];
    assert_code(compile("A.js", source), &parts, &["get:"]);
    assert_code(compile("A.ts", source), &["exports.g = g", "first()", "require(", "exports.n += (0, "], &["get:"]);
}

#[test]
fn typescript_module_forms_are_lowered() {
    let source = "import b = require('B'); const enum E { X = 4 } namespace N { export var v = E.X + b; } export = N;";
    assert_code(compile("A.ts", source), &["var b = require(", "N.v = 4 + b", "module.exports = N"], &["__esModule"]);
    assert_code(compile("A.ts", "class A { readonly static n = 1; set v(x): void {} }"), &["A.n = 1"], &[]);
}

#[test]
fn tsconfig_turns_on_interop_and_iterators() {
    let game = Game::new();
    let source = "import list from 'B'; for (const item of list) log(item);";
    assert_code(compile_in(&game, "A.ts", source), &["_imported.default", ".length"], &["__defaultOf", "iterator"]);
    let config = "{ \"compilerOptions\": { // switches\n\"esModuleInterop\": true, \"downlevelIteration\": true, } }";
    game.write("tsconfig.json", config);
    assert_code(compile_in(&game, "A.ts", source), &["__defaultOf(_imported)", "_iterator"], &[]);
}

#[test]
fn positions_lead_back_to_the_source() {
    let script =
        compile("A.ts", "interface I {}\n\nclass A extends B {\n  run(): void {\n    explode();\n  }\n}").unwrap();
    let (text, line) = script.code.lines().zip(1..).find(|(text, _)| text.contains("explode")).unwrap();
    assert_eq!(script.original_position(line, text.find("explode").unwrap() as u32 + 1), Some((5, 5)));
    assert_eq!(script.original_position(1, 1), None);
    assert_eq!(script.original_position(0, 0), None);
}

#[test]
fn faults_name_the_file_and_line() {
    for (file, source, line, cause) in [
        ("A.js", "var a;\r\nvar = 1;", Some(2), "syntax error"),
        ("A.ts", "let a = 1;\nlet b = 1 2;", Some(2), "syntax error"),
        ("A.ts", "class A {\nrun() {", Some(2), "syntax error"),
        ("A.js", "class A {\nrun() { this.#gone; } }", Some(2), "gone"),
        ("A.js", "a();\n<<<<<<< HEAD\nb();\n=======\n>>>>>>> other", Some(2), "merge conflict"),
        ("A.coffee", "", None, "CoffeeScript is not supported"),
    ] {
        assert_fault(&compile(file, source).unwrap_err(), &format!("assets/{file}"), line, cause);
    }
    assert_fault(&compile("A.js", " ".repeat(9 << 20)).unwrap_err(), "assets/A.js", None, "at most 8 MiB");
}

#[test]
fn deep_nesting_is_refused() {
    for piece in ["(", "[", "{", "!", "a=", "a+", "a.", "a=>", "if(a)", "a?a:", "`${", "new ", "a<"] {
        for file in ["A.js", "A.ts"] {
            let error = compile(file, piece.repeat(200_000) + "a").unwrap_err();
            assert_fault(&error, &format!("assets/{file}"), Some(1), "nested too deeply");
        }
    }
    for source in [format!("`{}`", "${a}".repeat(3000)), format!("a = {{ {} }}", "...a, b, ".repeat(3000))] {
        assert_fault(&compile("A.js", source).unwrap_err(), "assets/A.js", Some(1), "nested too deeply");
    }
    let nested = format!("a = {}1{};", "[".repeat(1900), "]".repeat(1900));
    assert_eq!(compile("A.ts", nested).unwrap().code.matches('[').count(), 1900);
}

#[test]
fn the_cache_follows_content_and_may_be_broken() {
    let game = Game::new();
    let cache = game.0.path().join("cache");
    let code = |cache: &PathBuf| game.open().compile_scripts(Some(cache)).unwrap().modules.remove(0).code;
    let entries = || fs::read_dir(&cache).unwrap().map(|entry| entry.unwrap().path()).collect::<Vec<_>>();

    game.write("assets/A.js", "let a = 1;");
    assert_eq!(code(&cache), "var a = 1;\n");
    let first = entries().remove(0);
    let saved = fs::read(&first).unwrap();
    let mut damaged = saved.clone();
    damaged[20] ^= 2;
    fs::write(&first, damaged).unwrap();
    assert_eq!(code(&cache), "var a = 1;\n");
    assert_eq!(fs::read(&first).unwrap(), saved);

    game.write("assets/A.js", "let a = 2;");
    assert_eq!(code(&cache), "var a = 2;\n");
    // Swapping in the first entry shows that a sound entry is used as it is.
    fs::write(entries().into_iter().find(|entry| *entry != first).unwrap(), saved).unwrap();
    assert_eq!(code(&cache), "var a = 1;\n");

    assert_eq!(code(&first.join("not a folder")), "var a = 2;\n");
}
