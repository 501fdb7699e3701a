//! Effects as an owner with no editor writes them, good and bad, and what stands in for page elements.

use nucifera::prelude::*;
use nucifera::{Player, Project, start_on_canvas};

use crate::support::{Outcome, Scratch, repository};

const HEADER: &str = "CCEffect %{\r\n  techniques:\r\n  - passes:\r\n    - vert: vs:place\r\n      frag: fs\r\n      \
    properties: { level: { value: 0.5 } } # 注释\r\n}%\r\nCCProgram vs %{\n#include <cc-global>\n#include <cc-local>\n\
    in vec3 a_position;\nvec4 place() { return cc_matViewProj * cc_matWorld * vec4(a_position, 1); }\n}%\n";

/// Draws a red component with the effect at (100, 100), beside a plain blue sprite, and prints both pixels.
const TEST: &str = "module.exports = async t => {
    const effect = await new Promise(resolve => cc.resources.load('it', cc.EffectAsset, (_, asset) => resolve(asset)));
    const add = (type, x, color) => Object.assign(new cc.Node(), { x, y: 100, color, parent: cc.director.getScene() }).addComponent(type);
    const texture = new cc.Texture2D();
    texture.initWithData(new Uint8Array(40 * 40 * 4).fill(255), cc.Texture2D.PixelFormat.RGBA8888, 40, 40);
    const [shaded, plain, path] = [add(cc.Sprite, 100, cc.Color.RED), add(cc.Sprite, 200, cc.Color.BLUE), add(cc.Graphics, 300, cc.Color.WHITE)];
    shaded.spriteFrame = plain.spriteFrame = new cc.SpriteFrame(texture);
    path.fillColor = cc.Color.RED;
    path.fillRect(-20, -20, 40, 40);
    for (const it of [shaded, path]) it.setMaterial(0, cc.Material.create(effect));
    for (let turn = 0; turn < 2; turn++) await t.frames(1).then(() => t.pixel(0, 0)).catch(() => {});
    for (const x of [100, 200, 300]) console.log((await t.pixel(x, 100)).slice(0, 3).map(v => Math.round(v / 64)).join(''));
};";

fn draw(fragment: &str, files: &[(&str, &str)], flags: &[&str]) -> Outcome {
    let effect = format!("{HEADER}CCProgram fs %{{\nprecision highp float;\n{fragment}\n}}%");
    let files = [&[("assets/resources/it.effect", effect.as_str()), ("test.js", TEST)], files].concat();
    Scratch::with(&files).run(&[&["test", ".", "test.js"], flags].concat())
}

#[track_caller]
fn is_drawn_plain(outcome: &Outcome, message: &str) {
    assert_eq!(
        (outcome.stdout.as_str(), outcome.stderr.matches(message).count()),
        ("400\n004\n400\n", 1),
        "{outcome:?}"
    );
}

#[test]
fn the_source_is_compiled_with_its_includes_and_the_meta_is_passed_over() {
    let stale = r#"{ "uuid": "1", "compiledShaders": [{ "glsl1": { "vert": "stale", "frag": "stale" } }] }"#;
    let include = "float round(in float x) { return x * 0.5; } /* texture( */\n\
        float faulty() { if (true) { return; } }\nfloat unused() { return faulty(); }";
    let fragment = "#include \"shared/half\"\n#include <alpha-test>\n#pragma define COUNT range([2, 4])\n\
        uniform Block {\n#if COUNT > 1\n  float level;\n#endif\n};\nout vec4 paint;\nfloat global = level;\n\
        void main() { float sample = round(global); paint = vec4(sample, level, 1, 1); ALPHA_TEST(paint); }";
    let files = [("assets/resources/shared/half.inc", include), ("assets/resources/it.effect.meta", stale)];
    assert_eq!(draw(fragment, &files, &[]).expect(0, &[]).stdout, "124\n004\n124\n");
}

#[test]
fn the_meta_stands_in_when_an_include_is_unknown() {
    let meta = r#"{ "uuid": "1", "compiledShaders": [{ "glsl1": {
        "vert": "uniform mat4 cc_matViewProj; attribute vec4 a_position; void main() { gl_Position = cc_matViewProj * a_position; }",
        "frag": "void main() { gl_FragColor = vec4(0, 1, 0, 1); }" } }] }"#;
    let outcome = draw("#include <unknown>", &[("assets/resources/it.effect.meta", meta)], &[]);
    assert_eq!(outcome.expect(0, &[]).stdout, "040\n004\n040\n");
    is_drawn_plain(
        &draw("#include <unknown>", &[], &[]),
        "it.effect: the effect is not drawn, as there is no program or include \"unknown\"",
    );
}

#[test]
fn a_broken_effect_is_named_once_and_the_frame_is_drawn() {
    is_drawn_plain(
        &draw("void main() { nonsense; }", &[], &[]),
        "assets/resources/it.effect: a shader did not compile",
    );
    for (text, cause) in [
        ("", "it has no CCEffect block"),
        ("CCEffect %{ techniques: [ }%", "its CCEffect block is not YAML"),
        ("CCEffect %{ techniques: 3 }%", "it has no technique with a pass"),
        ("%{ techniques: [] %}\n%% vs {}", "the syntax of Creator 2.1 is not supported"),
    ] {
        let outcome = draw("", &[("assets/resources/it.effect", text)], &[]);
        is_drawn_plain(&outcome, &format!("it.effect: the effect is not drawn, as {cause}"));
    }
}

#[test]
fn alike_neighbours_share_a_draw_call_and_a_changed_value_sends_and_allocates_nothing() {
    let effect = Effect::of_pixels("flat", "uniform vec4 ink; void main() { gl_FragColor = ink; }");
    let materials = [(); 3].map(|()| Asset::new(Material::new(effect.clone()).with("ink", [0.0, 1.0, 0.0, 1.0])));
    let (mut player, given) = (Player::new(Game::new("")), materials.clone());
    player.use_assets(Project::open(repository("crates/nucifera")).unwrap());
    player.on_start(move |game| {
        start_on_canvas(game, |scene| {
            given.iter().for_each(|material| _ = scene.spawn("").with(Sprite::new("glow.png")).set_material(material));
        });
    });
    player.start().unwrap();
    let mut draw = |ink: [f32; 4]| {
        let allocations = allocation_counter::measure(|| {
            materials[2].get_mut().set("ink", ink);
            player.tick().unwrap();
        });
        let (middle, stats) = (player.game().screenshot().unwrap().pixel(480, 320), player.game().draw_stats());
        (middle, stats.draw_calls, stats.uploaded_bytes, allocations.count_total)
    };
    (0..3).for_each(|_| _ = draw([0.0, 0.0, 1.0, 1.0]));
    assert_eq!(draw([0.0, 1.0, 0.0, 1.0]), (Some(Color::rgba(0, 255, 0, 255)), 1, 0, 0));
    assert_eq!(draw([1.0, 0.0, 0.0, 1.0]), (Some(Color::rgba(255, 0, 0, 255)), 2, 0, 0));
}

#[test]
fn the_cpu_renderer_says_that_it_has_no_effects() {
    let outcome = draw("void main() { gl_FragColor = vec4(1); }", &[], &["--renderer=cpu"]);
    is_drawn_plain(&outcome, "the CPU renderer draws without effects");
}

#[test]
fn what_the_desktop_lacks_is_named_once() {
    let test = "module.exports = async t => {
        for (let turn = 0; turn < 2; turn++) {
            const node = new cc.Node();
            node.parent = cc.director.getScene();
            node.addComponent(cc.VideoPlayer).play();
            node.addComponent(cc.WebView).url = 'page.html';
            Object.assign(new sp.SkeletonData(), { skeletonJson: {}, atlasText: '' }).getRuntimeData();
            new dragonBones.DragonBonesAsset().dragonBonesJson = '{}';
            dragonBones.WorldClock.clock.advanceTime(1);
            document.createElement('canvas').getContext('2d').fillText('');
            await t.frames(2);
        }
    };";
    let outcome = Scratch::with(&[("test.js", test)]).run(&["test", ".", "test.js"]);
    for name in
        "VideoPlayer WebView skeletonJson atlasText getRuntimeData dragonBonesJson WorldClock fillText".split(' ')
    {
        assert_eq!(outcome.expect(0, &[]).stderr.matches(name).count(), 1, "{name}: {outcome:?}");
    }
}
