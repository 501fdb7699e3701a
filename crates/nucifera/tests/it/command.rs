//! `nucifera run` and `nucifera test`, on good projects and bad.

use crate::support::{Scratch, nucifera, read_png, repository};

/// The arguments that choose each host.
const HOSTS: [&[&str]; 2] = [&["test"], &["--web", "test"]];

pub fn test_on_both(project: &Scratch, more: &[&str], check: impl Fn(crate::support::Outcome)) {
    HOSTS.iter().for_each(|host| check(project.run(&[host, more].concat())));
}

#[test]
fn our_game_passes_its_own_tests_on_both_hosts() {
    let game = repository("games/coconut-catch");
    nucifera(&[&"test", &game]).expect(0, &["3 passed, 0 failed"]);
    nucifera(&[&"test", &game, &"--web"]).expect(0, &["3 passed, 0 failed"]);
}

#[test]
fn with_no_display_it_plays_headless_and_says_where_the_picture_is() {
    let outcome = nucifera(&[&"run", &repository("games/coconut-catch"), &"--size", &"480x320"]);
    let path = outcome.expect(0, &["no display"]).stdout.trim().strip_prefix("The last frame is in ").unwrap();
    let picture = read_png(path);
    std::fs::remove_file(path).unwrap();
    let sand = picture.pixel(240, 310).unwrap();
    assert_eq!((picture.width(), picture.height()), (480, 320));
    assert!(sand.r > 150 && sand.r > sand.b, "{sand:?}");
}

#[test]
fn a_mistake_in_the_command_has_status_2() {
    let project = Scratch::with(&[]);
    project.run(&["run", "nowhere"]).expect(2, &["nowhere"]);
    project.run(&["run", "--scene", "Missing"]).expect(2, &["Missing", "Empty"]);
    project.run(&["run", "--size", "9x"]).expect(2, &["960x640"]);
    project.run(&["test", ".", "absent.js"]).expect(2, &["absent.js"]);
    project.run(&["test"]).expect(2, &["tests"]);
}

#[test]
fn a_broken_scene_or_script_is_named_with_its_line() {
    let cut_off = Scratch::with(&[("assets/Empty.fire", "[\n{\"__type__\":\n")]);
    cut_off.run(&["run", "--headless"]).expect(1, &["assets/Empty.fire:3"]);
    let misspelt = Scratch::with(&[("assets/Bad.ts", "let a = 1;\n\nlet b = ;\n")]);
    misspelt.run(&["run", "--headless"]).expect(1, &["assets/Bad.ts:3", "syntax error"]);
    let throwing = Scratch::with(&[
        ("assets/my 脚本.ts", "\u{feff}class A {}\r\n\r\ninterface B {}\r\nthrow new Error('early');"),
        ("tests/any.js", "module.exports = () => {};"),
    ]);
    test_on_both(&throwing, &[], |outcome| _ = outcome.expect(1, &["Error: early", "assets/my 脚本.ts:4:", "FAIL"]));
}

const FAULTY: &str = "const { ccclass } = cc._decorator;
@ccclass
export default class Faulty extends cc.Component {
    update(): void {
        console.log('update');
        (null as any).boom();
    }
}
cc.director.once(cc.Director.EVENT_AFTER_SCENE_LAUNCH, () => {
    cc.find('Canvas').addComponent(Faulty);
    cc.find('Canvas/Main Camera').addComponent(Faulty);
});";

#[test]
fn an_error_in_a_callback_is_reported_once_and_the_game_goes_on() {
    let outcome = Scratch::with(&[("assets/Faulty.ts", FAULTY)]).run(&["run", "--headless", "--frames", "3"]);
    outcome.expect(1, &["TypeError", "assets/Faulty.ts:6:", "on the node Canvas"]);
    assert_eq!((outcome.stdout.lines().count(), outcome.stderr.matches("TypeError").count()), (6, 1));
}

#[test]
fn such_an_error_ends_a_test_at_once_even_inside_a_try() {
    let test = "module.exports = async t => { try { await t.frames(3); } catch {} console.log('after'); };";
    test_on_both(&Scratch::with(&[("assets/Faulty.ts", FAULTY), ("tests/a.js", test)]), &[], |outcome| {
        assert_eq!(outcome.expect(1, &["assets/Faulty.ts:6:", "on the node Canvas"]).stdout, "update\n");
    });
}

#[test]
fn every_way_of_failing_is_told_and_the_other_tests_still_run() {
    let project = Scratch::with(&[
        ("tests/a-rejects.js", "module.exports = async () => { Promise.reject(new Error('stray')); };"),
        ("tests/b-waits.js", "module.exports = () => new Promise(resolve => setTimeout(resolve, 1));"),
        (
            "tests/c-recurses.js",
            "module.exports = () => { const n = new cc.Node(); n.on('size-changed', () => n.width++); n.width++; };",
        ),
        ("tests/d-no-function.js", "\n\nconst a = 1;"),
        ("tests/e-until.js", "module.exports = t => t.until(() => false, 2);"),
        ("tests/more/f-passes.js", "\u{feff}module.exports = async t => console.log(await t.pixel(1, 1));\r\n"),
    ]);
    test_on_both(&project, &[], |outcome| {
        let causes =
            ["stray", "cannot happen", "stack", "does not set module.exports", "after 2 frames", "1 passed, 5 failed"];
        assert_eq!(outcome.expect(1, &causes).stdout, "0,0,0,255\n");
    });
}

#[test]
fn a_script_that_never_returns_is_stopped_and_named() {
    let spin = "cc.director.on(cc.Director.EVENT_BEFORE_UPDATE, function spin() {\n\n    try { for (;;) Math.abs(1); } catch (e) {}\n});";
    let project = Scratch::with(&[("assets/Spin.js", spin), ("tests/a.js", "module.exports = t => t.frames();")]);
    project.run(&["test", "--patience", "1"]).expect(1, &["had not returned", "spin (assets/Spin.js:"]);
    project.run(&["test", "--web", "--patience", "6"]).expect(1, &["had not returned", "spin (assets/Spin.js:"]);
}

#[test]
fn a_test_has_its_own_clock_chance_saves_and_size_and_no_network() {
    let test = "module.exports = async t => {
        console.log(new Date().toISOString(), new Date().getHours(), performance.now(), Math.random().toFixed(6), t.env.PATH !== undefined);
        console.log(localStorage.length, cc.view.getFrameSize());
        localStorage.setItem('coins', 5);
        const request = new XMLHttpRequest();
        request.onerror = () => console.log('offline', request.status);
        request.open('GET', 'index.html');
        request.send();
        setTimeout(() => Promise.resolve().then(() => console.log('reaction')), 10);
        setTimeout(() => console.log('timer', Date.now() % 1000), 16);
        await t.frames();
    };";
    let project = Scratch::with(&[("tests/a.js", test), ("tests/b.js", test)]);
    let once = "2020-01-01T00:00:00.000Z 0 0 0.601104 true\n0 (300.00, 200.00)\noffline 0\nreaction\ntimer 16\n";
    test_on_both(&project, &["--seed", "42", "--size", "300x200"], |outcome| {
        assert_eq!(outcome.expect(0, &[]).stdout, once.repeat(2))
    });
}

#[test]
fn scripts_have_no_way_to_files_or_processes() {
    let test = "module.exports = async () => {
        console.log(['std', 'os', 'process', 'require', 'scriptArgs', '__nuciferaHost'].filter(name => name in globalThis).length);
        for (const name of ['qjs:std', 'os', 'nucifera:prelude/host.js']) await import(name).catch(failure => console.log(failure.message));
    };";
    let outcome = Scratch::with(&[("tests/a.js", test)]).run(&["test"]);
    assert_eq!(outcome.expect(0, &[]).stdout, format!("0\n{}", "import() is not supported\n".repeat(3)));
}

#[test]
fn a_script_that_patches_or_extends_the_originals_renderer_loads_and_that_is_reported_once() {
    let script = "cc.RenderFlow.prototype._children = cc.RenderFlow.FLAG_CHILDREN;
        class Own extends cc.Assembler { init() { return 'own'; } }
        cc.Assembler.register(cc.Sprite, Own);
        console.log(new Own().init());";
    let outcome = Scratch::with(&[("assets/Patch.js", script)]).run(&["run", "--headless", "--frames", "2"]);
    assert_eq!(outcome.expect(0, &["cc.RenderFlow is not supported"]).stdout, "own\n");
    assert_eq!(outcome.stderr.matches("cc.Assembler is not supported").count(), 1);
}

#[test]
fn a_class_that_we_lack_exists_by_name_and_is_reported_once_when_used() {
    let script = "cc.Class({ extends: cc.Component, properties: { hero: sp.Skeleton, sun: cc.Light } });";
    let test = "module.exports = () => [1, 2].forEach(() => console.log(new cc.Node().addComponent(cc.Light) instanceof cc.Light));";
    let outcome = Scratch::with(&[("assets/Uses.js", script), ("tests/a.js", test)]).run(&["test"]);
    assert_eq!(outcome.expect(0, &[]).stdout, "true\ntrue\n");
    assert_eq!(
        outcome.stderr.lines().filter(|line| line.contains("supported")).collect::<Vec<_>>(),
        ["warning: cc.Light is not supported"]
    );
}
