//! Assertions, snapshots, a test's own options, tests that run at once, and JUnit XML.

use std::fs;

use quick_xml::Reader;
use quick_xml::events::Event;

use crate::command::test_on_both;
use crate::support::{Scratch, nucifera, read_png, repository};

fn test(body: &str) -> String {
    format!("module.exports = async t => {{\n{body}\n}};")
}

fn with_tests(tests: &[(&str, &str)]) -> Scratch {
    let project = Scratch::with(&[]);
    tests.iter().for_each(|(name, body)| project.write(format!("tests/{name}.js"), test(body)));
    project
}

#[test]
fn assertions_that_hold_let_a_test_pass() {
    let body = "const node = new cc.Node('a'), ring = () => { const it = { n: 1 }; it.self = it; return it; };
        node.setPosition(1, 2);
        t.ok(1);
        t.equal({ a: [1, NaN, cc.color(1, 2, 3)], b: null }, { b: null, a: [1, NaN, cc.color(1, 2, 3, 255)] });
        for (const point of [cc.v2(1, 2), cc.v3(1, 2, 0), { x: 1, y: 2 }]) t.equal(node.position, point);
        t.equal([node, -0, ring(), new Map([[1, new Set([2])]]), new Date(5)], [node, 0, ring(), new Map([[1, new Set([2])]]), new Date(5)]);
        const unequal = [[1, '1'], [null, undefined], [node, new cc.Node('a')], [[], {}], [[1], [1, undefined]], [{}, { a: undefined }],
            [cc.v3(1, 2, 3), cc.v2(1, 2)], [cc.size(1, 2), cc.v2(1, 2)], [cc.color(1, 2, 3), cc.color(1, 2, 4)], [new Date(1), new Date(2)],
            [new Set([1]), new Set([2])], [new Uint8Array([1]), new Uint8Array([2])], [/a/, /b/], [cc.mat4(), cc.mat4().multiplyScalar(2)]];
        for (const [a, b] of unequal) t.notEqual(a, b), t.notEqual(b, a);
        t.near(0.1 + 0.2, 0.3);
        t.near([cc.v2(1, 2), 3], [cc.v2(1.4, 2), 2.5], 0.5);
        await t.throws(() => null.a, TypeError);
        await t.throws(() => t.until(() => false, 2), /after 2 frames$/);
        console.log((await t.throws(() => { throw new Error('boom'); }, 'oo')).message);";
    test_on_both(&with_tests(&[("a", body)]), &[], |outcome| assert_eq!(outcome.expect(0, &[]).stdout, "boom\n"));
}

#[test]
fn an_assertion_that_fails_shows_both_values_and_its_line_and_cannot_be_hidden() {
    let cases = [
        ("t.ok(0, 'lives are left');", "t.ok: lives are left\n  actual: 0\n"),
        (
            "t.equal({ at: [cc.v2(1, 2)] }, { at: [cc.v2(1, 3)] });",
            "  actual:   { at: [cc.Vec2 { x: 1, y: 2 }] }\n  expected: { at: [cc.Vec2 { x: 1, y: 3 }] }\n  at .at[0].y: 2, not 3\n",
        ),
        ("try { t.equal('1', 1); } catch {}", "  actual:   \"1\"\n  expected: 1\n"),
        ("t.notEqual(cc.find('Canvas'), cc.find('Canvas'));", "  both: cc.Node \"Canvas\"\n"),
        ("t.near(1, 1.00001);", "by more than 0.000001\n  actual:   1\n  expected: 1.00001\n"),
        ("t.near(NaN, NaN, 1);", "  actual:   NaN\n  expected: NaN\n"),
        ("await t.throws(() => {}).catch(() => {});", "t.throws: nothing was thrown\n"),
        ("await t.throws(async () => { throw 'a'; }, /b/);", "  actual:   a\n  expected: /b/\n"),
        ("t.throws(() => new Promise(() => {}));", "had not finished when the test did: put await before it\n"),
        ("t.ok(t.pixel(1, 1));", "t.ok was given a promise: put await before it\n"),
        ("t.snapshot('../out');", "cannot be empty, start with a dot, or hold /\\:*?\"<>|\n"),
    ];
    let project = Scratch::with(&[]);
    (10..).zip(cases).for_each(|(number, (body, _))| project.write(format!("tests/{number}.js"), test(body)));
    test_on_both(&project, &["--update"], |outcome| {
        let told = outcome.expect(1, &["0 passed, 11 failed"]).stderr.split("\nFAIL");
        for ((number, (_, cause)), told) in (10..).zip(cases).zip(told) {
            let place = told.split_once(cause).and_then(|(_, rest)| rest.lines().next());
            assert!(place.is_some_and(|place| place.contains(&format!("tests/{number}.js:2:"))), "{told}");
        }
    });
    assert!(!project.path.join("tests/snapshots").exists());
}

/// A test that draws a white square of 20 pixels on black.
fn square(shift: u32, options: &str) -> String {
    test(&format!(
        "const pen = new cc.Node().addComponent(cc.Graphics);
        pen.node.parent = cc.director.getScene();
        await t.frames();
        await t.snapshot('empty');
        pen.fillColor = cc.Color.WHITE;
        pen.fillRect(100 + {shift}, 100, 20, 20);
        await t.frames();
        await t.snapshot('方 块', {options});"
    ))
}

#[test]
fn a_snapshot_is_written_only_on_request_and_a_change_is_drawn() {
    let project = Scratch::with(&[("tests/a.js", &square(0, "{}"))]);
    let kept = project.path.join("tests/snapshots/a/方 块.png");
    project.run(&["test", "--out", "first"]).expect(1, &["snapshots/a/empty.png yet", "方 块.png yet", "--update"]);
    assert!(!project.path.join("tests/snapshots").exists());
    project.run(&["test", "--update"]).expect(0, &["Wrote", "方 块.png"]);
    let first = fs::read(&kept).unwrap();
    assert_eq!(first, fs::read(project.path.join("first/a/方 块.actual.png")).unwrap());
    test_on_both(&project, &[], |outcome| _ = outcome.expect(0, &[]));
    project.run(&["test", "--renderer", "cpu"]).expect(0, &[]);
    project.run(&["test", "--size", "90x60", "--out", "small"]).expect(1, &["the frame is 90x60, and", "is 960x640"]);

    project.write("tests/a.js", square(1, "{}"));
    test_on_both(&project, &["--out", "out"], |outcome| {
        outcome.expect(1, &["40 pixels differ", "out/a/方 块.actual.png", "out/a/方 块.diff.png", "tests/a.js:9:"]);
        let diff = read_png(project.path.join("out/a/方 块.diff.png"));
        let is_red = |x: &u32| diff.pixel(*x, 530).is_some_and(|color| color.g == 0);
        assert_eq!((0..960).filter(is_red).collect::<Vec<_>>(), [100, 120]);
        fs::remove_dir_all(project.path.join("out")).unwrap();
    });
    // A browser's own picture leaves the desktop's alone.
    project.run(&["test", "--web", "--update"]).expect(0, &["方 块.web.png"]);
    project.run(&["test", "--web"]).expect(0, &[]);
    assert_eq!(fs::read(&kept).unwrap(), first);
    for options in ["{ pixels: 40 }", "{ tolerance: 255 }"] {
        project.write("tests/a.js", square(1, options));
        project.run(&["test"]).expect(0, &[]);
    }
}

#[test]
fn a_snapshot_of_our_game_suits_both_renderers_but_not_another_digit() {
    let (folder, game) = (tempfile::tempdir().unwrap(), repository("games/coconut-catch"));
    let file = folder.path().join("look.js");
    let write = |score: u32| {
        let score = format!("cc.find('Canvas/Stage').getComponent('Game').screens.score.string = '{score}';");
        fs::write(&file, test(&format!("await t.tap(480, 300); {score} await t.frames(90); await t.snapshot('a');")))
    };
    write(3).unwrap();
    nucifera(&[&"test", &game, &file, &"--update", &"--renderer", &"gl"]).expect(0, &[]);
    nucifera(&[&"test", &game, &file, &"--renderer", &"cpu"]).expect(0, &[]);
    write(8).unwrap();
    nucifera(&[&"test", &game, &file, &"--out", &folder.path()]).expect(1, &["pixels differ"]);
}

#[test]
fn a_tests_first_lines_give_its_options_and_flags_override_them() {
    let body = test(
        "console.log(cc.director.getScene().name, cc.view.getFrameSize().width, Math.random().toFixed(6), cc.game.renderType);",
    );
    let header =
        "\u{feff}// @ts-check\r\n\r\n// @scene My 场景\r\n//@size 300x200\r\n// @seed 42\r\n// @renderer cpu\r\n";
    let late = format!("{body}\n// @seed 42");
    let project = Scratch::with(&[("tests/a.js", &format!("{header}{body}")), ("tests/b.js", &late)]);
    project.write("assets/My 场景.fire", fs::read(project.path.join("assets/Empty.fire")).unwrap());
    test_on_both(&project, &[], |outcome| {
        assert_eq!(outcome.expect(0, &[]).stdout, "My 场景 300 0.601104 0\nEmpty 960 0.627074 1\n");
    });
    let outcome = project.run(&["test", "tests/a.js", "--scene", "Empty", "--seed", "1"]);
    assert_eq!(outcome.expect(0, &[]).stdout, "Empty 300 0.627074 0\n");
    project.write("tests/a.js", format!("// @dialect creator-1\n{body}"));
    project.run(&["test", "tests/a.js"]).expect(0, &["Dialect: creator-1"]);
    project.run(&["test"]).expect(1, &["for the dialect creator-1", "1 passed, 1 failed"]);
    project.write("tests/a.js", format!("// @size big\n{body}"));
    project.run(&["test"]).expect(1, &["a.js: invalid value 'big' for '@size", "960x640", "1 passed, 1 failed"]);
}

#[test]
fn tests_that_run_at_once_say_what_they_would_one_after_another() {
    let project = with_tests(&[
        ("a", "console.log('a1'); await t.frames(3000); console.warn('a2'); console.log('a3');"),
        ("b", "console.log('b'); t.ok(false);"),
        ("c", "const deep = () => deep() + 1; await t.throws(deep, /stack/); console.log('c');"),
        ("d", "console.log('d');"),
    ]);
    for host in [&["test"][..], &["test", "--web"]] {
        let [serial, parallel] = ["1", "3"].map(|jobs| project.run(&[host, &["--jobs", jobs]].concat()));
        assert_eq!(parallel.expect(1, &["3 passed, 1 failed"]).stdout, "a1\na3\nb\nc\nd\n");
        // Before the first test, one of them may have built the web runtime.
        assert_eq!(
            parallel.stderr.split_once("warning: a2").unwrap().1,
            serial.stderr.split_once("warning: a2").unwrap().1
        );
    }
    project.run(&["test", "--jobs", "0"]).expect(2, &["--jobs"]);
}

#[test]
fn tests_of_one_name_keep_their_output_and_snapshots_apart() {
    let body =
        |number| format!("t.resize({number}, 9); await t.frames(); await t.snapshot('s'); console.log({number});");
    let project = with_tests(&[("a", &body(1)), ("x/a", &body(2)), ("y/z/A", &body(3)), ("y/b", &body(4))]);
    project.run(&["test", "--update", "--out", "out"]).expect(0, &[]);
    let printed = ["a", "x/a", "y/z/A", "b"]
        .map(|name| fs::read_to_string(project.path.join(format!("out/{name}.txt"))).unwrap());
    assert_eq!(printed, ["1\n", "2\n", "3\n", "4\n"]);
    let kept =
        ["snapshots/a", "x/snapshots/a"].map(|name| read_png(project.path.join("tests").join(name).join("s.png")));
    assert_eq!(kept.map(|picture| picture.width()), [1, 2]);
}

#[test]
fn junit_xml_holds_any_text_as_text() {
    let project =
        with_tests(&[("a&b", r"console.log('</testcase>]]>&\x1b[0m\0椰');"), ("c", r#"t.ok(false, '<"&\x07>');"#)]);
    project.run(&["test", "--junit", "reports/all.xml"]).expect(1, &[]);
    let xml = fs::read_to_string(project.path.join("reports/all.xml")).unwrap();
    let (mut reader, mut elements) = (Reader::from_str(&xml), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(element) => elements.push(String::from_utf8_lossy(element.name().as_ref()).into_owned()),
            Event::Eof => break,
            _ => {}
        }
    }
    assert_eq!(elements, ["testsuites", "testsuite", "testcase", "system-out", "testcase", "failure"]);
    let parts = [
        r#"tests="2" failures="1""#,
        r#"<testcase name="./tests/a&amp;b.js""#,
        "<system-out>&lt;/testcase&gt;]]&gt;&amp;␛[0m␀椰\n</system-out>",
        r#"<failure message="t.ok: &lt;&quot;&amp;␇&gt;">"#,
    ];
    assert!(parts.iter().all(|part| xml.contains(part)), "{xml}");
}

#[test]
fn a_digest_follows_the_tree_its_texts_and_chance_but_not_fonts() {
    let body = "const label = new cc.Node().addComponent(cc.Label), seen = new Set([t.digest()]);
        const changes = [() => (label.node.parent = cc.find('Canvas')), () => (label.string = '7'), () => (label.node.x += 0.02),
            () => label.node.y++, () => label.node.angle++, () => label.node.scaleY++, () => label.node.opacity--, () => Math.random(),
            () => (label.node.active = false)];
        for (const change of changes) change(), seen.add(t.digest());
        t.equal(seen.size, changes.length + 1);
        const before = t.digest();
        label.node.width += 5;
        t.equal(t.digest(), before);
        console.log(before);";
    let project = with_tests(&[("a", body)]);
    let [desktop, web] =
        [&["test"][..], &["test", "--web"]].map(|host| project.run(host).expect(0, &[]).stdout.clone());
    assert!(desktop.starts_with("4 nodes ") && desktop == web, "{desktop} {web}");
}
