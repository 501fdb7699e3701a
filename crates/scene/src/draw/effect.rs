//! Effects: a game's own shaders, with the values that they start from.

use std::rc::Rc;

use serde_json::Value as Json;
use smallvec::SmallVec;

use super::{Blend, BlendFactor};
use crate::Game;
use crate::asset::{Asset, AssetEntry, AssetFile, AssetType, Image, Texture};
use crate::class::{ClassBuilder, IntoValue, Value};
use crate::math::{Color, Vec2};

/// Whether this build draws effects. Without the feature `effects`, a program holds none of their code.
pub const HAS_EFFECTS: bool = cfg!(feature = "effects");

const PLAIN_VERTEX_SHADER: &str = "
uniform mat4 cc_matViewProj;
attribute vec3 a_position;
attribute vec2 a_uv0;
attribute vec4 a_color;
varying vec2 v_uv0;
varying vec4 v_color;
void main() {
    v_uv0 = a_uv0;
    v_color = a_color;
    gl_Position = cc_matViewProj * vec4(a_position, 1.0);
}";

/// A pair of shaders in GLSL ES 1.0. Renderers compile it once for each set of switches that it is drawn with.
#[derive(Debug)]
pub struct Shader {
    /// The file or the name that errors give.
    pub origin: Rc<str>,
    /// The vertex shader. Its attributes may be `a_position`, `a_uv0`, `a_color` and, for a path, `a_dist`.
    pub vertex: Rc<str>,
    /// The fragment shader.
    pub fragment: Rc<str>,
}

impl AssetType for Shader {
    const CLASS: &'static str = "Shader";
}

/// The value of a uniform.
#[derive(Clone, Debug, PartialEq)]
pub enum Uniform {
    /// A number, a vector, a matrix or an array of those. Missing numbers are 0.
    Numbers(SmallVec<[f32; 4]>),
    /// What a sampler reads.
    Texture(Asset<Texture>),
}

impl From<f32> for Uniform {
    fn from(number: f32) -> Self {
        [number].into()
    }
}

impl<const N: usize> From<[f32; N]> for Uniform {
    fn from(numbers: [f32; N]) -> Self {
        Self::Numbers(SmallVec::from_slice(&numbers))
    }
}

impl From<Vec2> for Uniform {
    fn from(point: Vec2) -> Self {
        point.as_vec2().to_array().into()
    }
}

impl From<Color> for Uniform {
    fn from(color: Color) -> Self {
        color.to_channels().map(|channel| (channel / 255.0) as f32).into()
    }
}

impl From<Asset<Texture>> for Uniform {
    fn from(texture: Asset<Texture>) -> Self {
        Self::Texture(texture)
    }
}

impl Uniform {
    pub(super) fn from_value(value: &Value) -> Option<Self> {
        let number = |value: &Value| value.to_number() as f32;
        Some(match value {
            Value::Number(_) | Value::Bool(_) | Value::Text(_) => number(value).into(),
            Value::Vec2(point) => (*point).into(),
            Value::Vec3(point) => point.as_vec3().to_array().into(),
            Value::Color(color) => (*color).into(),
            Value::Asset(asset) => Self::Texture(asset.downcast()?),
            Value::List(items) => Self::Numbers(items.iter().map(number).collect()),
            Value::Map(_) => ["x", "y", "z", "w"].map(|axis| value.get(axis).map_or(0.0, number)).into(),
            _ => return None,
        })
    }

    pub(super) fn to_value(&self) -> Value {
        match self {
            Self::Numbers(numbers) if numbers.len() == 1 => numbers[0].into_value(),
            Self::Numbers(numbers) => numbers.to_vec().into_value(),
            Self::Texture(texture) => texture.clone().into_value(),
        }
    }
}

/// All of how a pass mixes with what is under it, in OpenGL's numbers: the equation, the source's factor and the
/// destination's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mixing {
    /// For red, green and blue.
    pub color: [u32; 3],
    /// For alpha.
    pub alpha: [u32; 3],
}

impl Mixing {
    /// The equation that adds the two.
    pub const SUM: u32 = 0x8006;
    /// What is drawn replaces what is there.
    pub const OFF: Self = Self::of(Blend { src: BlendFactor::One, dst: BlendFactor::Zero });

    /// The same as a blend.
    pub const fn of(blend: Blend) -> Self {
        let both = [Self::SUM, blend.src as u32, blend.dst as u32];
        Self { color: both, alpha: both }
    }

    /// From six numbers, of which any that OpenGL does not have is left as in ordinary transparency.
    pub(super) fn from_numbers(number: impl Fn(usize) -> f64) -> Self {
        let [color, alpha] = [0, 3].map(|first| {
            std::array::from_fn(|at| match (at, number(first + at)) {
                (_, given) if given.is_nan() => Self::of(Blend::NORMAL).color[at],
                (0, given) if matches!(given as u32, 0x8006..=0x8008 | 0x800a | 0x800b) => given as u32,
                (1.., given) if matches!(given as u32, 0 | 1 | 0x300..=0x308) => given as u32,
                _ => Self::of(Blend::NORMAL).color[at],
            })
        });
        Self { color, alpha }
    }
}

/// One drawing of a component.
#[derive(Clone, Debug)]
pub struct EffectPass {
    /// What files may call it.
    pub name: Rc<str>,
    /// What it runs.
    pub shader: Asset<Shader>,
    /// The uniforms' values, until a material gives others.
    pub properties: Vec<(Rc<str>, Uniform)>,
    /// Likewise for the names that `#if` tests. Any other is 0.
    pub switches: Vec<(Rc<str>, i32)>,
    /// It applies unless the component or the material has a blend of its own.
    pub mixing: Mixing,
}

/// Shaders that draw a component, through a [`Material`](super::Material). It is loaded from an `.effect` file, or
/// made in code.
#[derive(Clone, Debug, Default)]
pub struct Effect {
    /// The ways in which it can draw, each a list of passes. The editor's own effects have none.
    pub techniques: Vec<Vec<EffectPass>>,
}

impl AssetType for Effect {
    const CLASS: &'static str = "cc.EffectAsset";
}

impl Effect {
    /// An effect of one pass, with ordinary transparency. Errors give its name.
    pub fn new(name: &str, vertex: &str, fragment: &str) -> Asset<Self> {
        let shader = Asset::new(Shader { origin: name.into(), vertex: vertex.into(), fragment: fragment.into() });
        let (properties, switches, mixing) = (Vec::new(), Vec::new(), Mixing::of(Blend::NORMAL));
        let techniques = vec![vec![EffectPass { name: "".into(), shader, properties, switches, mixing }]];
        Asset::identified(Self { techniques }, Self::CLASS, "", name)
    }

    /// An effect that only colours pixels. Its shader may declare `varying vec2 v_uv0`, `varying vec4 v_color` and
    /// `uniform sampler2D texture`, which is the component's own picture.
    pub fn of_pixels(name: &str, fragment: &str) -> Asset<Self> {
        Self::new(name, PLAIN_VERTEX_SHADER, fragment)
    }
}

fn items(list: &Json) -> impl Iterator<Item = &Json> {
    list.as_array().into_iter().flatten()
}

fn named<T>(map: &Json, read: fn(&Json) -> T) -> Vec<(Rc<str>, T)> {
    map.as_object().into_iter().flatten().map(|(name, value)| (name.as_str().into(), read(value))).collect()
}

fn read_default(value: &Json) -> Uniform {
    match value.get("texel") {
        None => Uniform::Numbers(items(value).map(|number| number.as_f64().unwrap_or_default() as f32).collect()),
        Some(texel) => {
            let bytes = items(texel).map(|byte| byte.as_u64().unwrap_or_default() as u8).collect();
            Uniform::Texture(Asset::new(Image::new(1, 1, bytes).unwrap_or_default().into()))
        }
    }
}

fn finish(game: &mut Game, effect: &Asset<Effect>, entry: &AssetEntry, file: AssetFile) -> Result<(), String> {
    let record = file.records.first().unwrap_or(&Json::Null);
    if let Some(fault) = record["fault"].as_str() {
        game.warn_once(&format!("{}: the effect is not drawn, as {fault}", entry.file));
    }
    let read_pass = |pass: &Json| {
        let [name, vertex, fragment] =
            ["name", "vert", "frag"].map(|key| pass[key].as_str().unwrap_or_default().into());
        EffectPass {
            name,
            shader: Asset::new(Shader { origin: entry.file.as_str().into(), vertex, fragment }),
            properties: named(&pass["properties"], read_default),
            switches: named(&pass["switches"], |value| value.as_i64().unwrap_or_default() as i32),
            mixing: Mixing::from_numbers(|at| pass["blend"][at].as_f64().unwrap_or(f64::NAN)),
        }
    };
    effect.get_mut().techniques = items(&record["techniques"]).map(|it| items(it).map(read_pass).collect()).collect();
    Ok(())
}

pub(super) fn class() -> ClassBuilder<Effect> {
    let class = ClassBuilder::asset();
    if HAS_EFFECTS { class.on_load(finish) } else { class }
}
