//! Projects of cocos2d-html5, through the command. The recorded cases are in `tests/conformance/cases/classic`.

use crate::support::{Scratch, nucifera, repository};

const MAIN: &str = "cc.game.onStart = function () { begin(); cc.director.runScene(new cc.Scene()); }; cc.game.run();";

fn project(game: &str, others: &[(&str, &str)]) -> Scratch {
    let settings = "\u{feff}{ \"id\": \"c\", \"frameRate\": 30, \"debugMode\": 1, \"jsList\": [\"src/游戏.js\"] }";
    let files = [("project.json", settings), ("main.js", MAIN), ("src/游戏.js", game)];
    Scratch::with(&[&files, others, &[("tests/idle.js", "module.exports = async () => {};")]].concat())
}

#[test]
fn what_the_original_gets_wrong_is_right() {
    nucifera(&[&"test", &repository("tests/conformance/projects/classic")]).expect(0, &["PASS"]);
}

#[test]
fn the_page_gives_the_canvas_and_its_own_scripts() {
    let page = "<canvas id=c width=320 height=480></canvas><script>function share() { return 7; } missing();</script>
        <script src=lib/extra.js></script><script src=frameworks/cocos2d-html5/CCBoot.js></script><script src=main.js></script>";
    let game = "function begin() { console.log(share(), extra, cc.winSize.width, cc.winSize.height, cc.game.config.frameRate); }";
    let engine = ("frameworks/cocos2d-html5/CCBoot.js", "throw 1;");
    let outcome = project(game, &[("index.html", page), ("lib/extra.js", "extra = 010;"), engine]).run(&["test"]);
    assert_eq!(outcome.expect(0, &["classic-html5 (detected)", "index.html stopped early"]).stdout, "7 8 320 480 30\n");
}

#[test]
fn files_are_found_in_any_folder_that_a_script_names() {
    let game = "function begin() { cc.loader.load('./data/' + 'A.JSON', function (failure, all) { console.log(all[0].n); }); }";
    assert_eq!(project(game, &[("data/a.json", "{ \"n\": 4 }")]).run(&["test"]).expect(0, &[]).stdout, "4\n");
}

#[test]
fn a_game_that_counts_on_empty_saves_is_started_again() {
    let game = "function begin() { setTimeout(function () { console.log('once'); }); console.log(cc.sys.localStorage.getItem('k').length); }";
    assert_eq!(project(game, &[]).run(&["test"]).expect(0, &["a save that is not there"]).stdout, "0\nonce\n");
    let game = "function begin() { console.log(cc.sys.localStorage.getItem('k')); }";
    assert_eq!(project(game, &[]).run(&["test"]).expect(0, &[]).stdout, "null\n");
}

#[test]
fn a_check_reads_sloppy_scripts_and_names_what_is_lacking() {
    let game = "function begin() { with (cc) { n = 010; }\nnew cc.TableView();\nnew cc.Sprit(); new cc.Sprite(); }";
    let project = project(game, &[("res/bad.fnt", "x")]);
    let found = project.run(&["check"]).expect(1, &[]).stdout.clone();
    for line in [
        "游戏.js:2: warning: cc.TableView is not supported",
        "游戏.js:3: warning: there is no cc.Sprit\n",
        "res/bad.fnt: error",
    ] {
        assert!(found.contains(line), "{found}");
    }
}

#[test]
fn mistakes_are_named() {
    let project = project("", &[]);
    project.run(&["test", "--scene", "Menu"]).expect(2, &["no scene files"]);
    project.write("project.json", r#"{ "jsList": ["src/gone.js"] }"#);
    project.run(&["test"]).expect(2, &["`jsList` names src/gone.js"]);
}
