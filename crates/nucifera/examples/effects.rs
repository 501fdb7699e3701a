//! Shaders of a game's own: coconuts that dissolve to different degrees, over a sea that is all shader.

use nucifera::prelude::*;

const SEA: &str = "
    uniform vec4 cc_time, deep, shallow;
    varying vec2 v_uv0;
    void main() {
        float wave = sin(v_uv0.y * 40.0 + 2.0 * sin(v_uv0.x * 14.0 + cc_time.x));
        gl_FragColor = mix(deep, shallow, v_uv0.y * 0.7 + wave * 0.08);
    }";

const DISSOLVE: &str = "
    uniform sampler2D texture;
    uniform float amount;
    varying vec2 v_uv0;
    varying vec4 v_color;
    void main() {
        vec2 cell = sin(v_uv0 * 19.0 + 2.0 * sin(v_uv0.yx * 11.0));
        float left = 0.6 + 0.2 * (cell.x + cell.y) - amount;
        vec4 color = v_color * texture2D(texture, v_uv0);
        gl_FragColor = vec4(mix(vec3(1.0, 0.7, 0.2), color.rgb, smoothstep(0.0, 0.12, left)), color.a * step(0.0, left));
    }";

/// Builds the scene.
pub fn build(scene: &mut NodeMut) {
    let (deep, shallow) = (Color::rgba(10, 50, 100, 255), Color::rgba(40, 190, 200, 255));
    let sea = Material::new(Effect::of_pixels("sea", SEA)).with("deep", deep).with("shallow", shallow);
    scene.spawn("sea").with(Sprite::new("glow.png")).set_size([960.0, 640.0]).set_material(&Asset::new(sea));

    let dissolve = Effect::of_pixels("dissolve", DISSOLVE);
    for (x, amount) in [(-330.0, 0.0), (-110.0, 0.35), (110.0, 0.5), (330.0, 0.65)] {
        let material = Asset::new(Material::new(dissolve.clone()).with("amount", amount));
        let mut coconut = scene.spawn("coconut");
        coconut
            .with(Sprite::new("coconut.png"))
            .set_size([180.0, 180.0])
            .set_position([x, 0.0])
            .set_material(&material);
    }
}

fn main() -> Result<()> {
    Game::new("Effects").run(build)
}
