//! `.effect` files: a YAML list of techniques, and the shaders that their passes name.

mod source;

use nucifera_scene::Result;
use nucifera_scene::asset::AssetFile;
use nucifera_scene::draw::Mixing;
use serde_json::{Map, Value, json};

use self::source::{Sections, Stage};
use super::{Input, record};

const EQUATIONS: [(&str, u32); 5] =
    [("add", 0x8006), ("min", 0x8007), ("max", 0x8008), ("sub", 0x800a), ("rev_sub", 0x800b)];
/// In the order of OpenGL's numbers, from `0x300`.
const FACTORS: &str = "src_color one_minus_src_color src_alpha one_minus_src_alpha dst_alpha one_minus_dst_alpha \
                       dst_color one_minus_dst_color src_alpha_saturate";

/// An effect that cannot be read is no reason to refuse the scenes that use it, so its record says what is wrong.
pub fn effect(input: &Input) -> Result<AssetFile> {
    let text = source::without_comments(&String::from_utf8_lossy(&input.file.bytes()?));
    Ok(record(match techniques(input, &text) {
        Ok(techniques) => json!({ "techniques": techniques }),
        Err(fault) => json!({ "techniques": [], "fault": fault }),
    }))
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn techniques(input: &Input, text: &str) -> Result<Vec<Vec<Value>>, String> {
    let sections = Sections::of(text);
    let header = sections.header.ok_or(match text.contains("%%") {
        true => "the syntax of Creator 2.1 is not supported",
        false => "it has no CCEffect block",
    })?;
    // Blank lines keep the file's own line numbers.
    let lines_before = text[..header.as_ptr().addr() - text.as_ptr().addr()].matches('\n').count();
    let header: Value = serde_saphyr::from_str(&("\n".repeat(lines_before) + &header.replace('\t', "  ")))
        .map_err(|cause| format!("its CCEffect block is not YAML: {}", cause.without_snippet()))?;

    // The editor keeps what it compiled in the meta: an entry for each distinct pair of shaders, in order.
    let mut pairs = Vec::new();
    let mut read_pass = |pass: &Value| {
        let names = [pass["vert"].clone(), pass["frag"].clone()];
        let place = pairs.iter().position(|known| *known == names).unwrap_or(pairs.len());
        pairs.extend((place == pairs.len()).then_some(names));
        let mut switches = Map::new();
        let mut compile =
            |key, stage| sections.compile(input, pass[key].as_str().unwrap_or_default(), stage, &mut switches);
        let [vert, frag] = match (compile("vert", Stage::Vertex), compile("frag", Stage::Fragment)) {
            (Ok(vert), Ok(frag)) => [vert, frag],
            (Err(fault), _) | (_, Err(fault)) => compiled(input, place).ok_or(fault)?,
        };
        let (name, blend) = (&pass["name"], blend(&pass["blendState"]["targets"][0]));
        let properties: Map<_, _> = pass["properties"].as_object().into_iter().flatten().filter_map(default).collect();
        Ok(
            json!({ "name": name, "vert": vert, "frag": frag, "blend": blend, "properties": properties, "switches": switches }),
        )
    };
    let techniques = items(&header["techniques"]).map(|it| items(&it["passes"]).map(&mut read_pass).collect());
    let techniques: Vec<Vec<Value>> = techniques.collect::<Result<_, String>>()?;
    if techniques.iter().all(Vec::is_empty) { Err("it has no technique with a pass".into()) } else { Ok(techniques) }
}

fn compiled(input: &Input, place: usize) -> Option<[String; 2]> {
    let shaders = input.file.meta.get("compiledShaders")?.get(place)?;
    let shaders = shaders.get("glsl1").unwrap_or(shaders);
    Some([shaders["vert"].as_str()?.into(), shaders["frag"].as_str()?.into()])
}

/// A property's first value: a list of numbers, or the one texel of a texture.
fn default((name, property): (&String, &Value)) -> Option<(String, Value)> {
    let value = match &property["value"] {
        Value::String(texture) => json!({ "texel": match texture.as_str() {
            "black" => [0, 0, 0, 255],
            "grey" | "gray" => [127, 127, 127, 255],
            "normal" => [127, 127, 255, 255],
            _ => [255; 4],
        }}),
        Value::Bool(truth) => json!([u8::from(*truth)]),
        number @ Value::Number(_) => json!([number]),
        list @ Value::Array(_) => list.clone(),
        _ => return None,
    };
    Some((name.clone(), value))
}

/// The six numbers of a [`Mixing`]. What the pass leaves out is null.
fn blend(target: &Value) -> Value {
    if target["blend"] != true {
        return json!([Mixing::OFF.color, Mixing::OFF.alpha].as_flattened());
    }
    let number = |key: &str| {
        let Some(word) = target[key].as_str().map(str::to_lowercase) else { return target[key].clone() };
        let words = EQUATIONS.into_iter().chain([("zero", 0), ("one", 1)]).chain(FACTORS.split(' ').zip(0x300..));
        json!(words.into_iter().find(|(known, _)| *known == word).map(|(_, number)| number))
    };
    json!(["blendEq", "blendSrc", "blendDst", "blendAlphaEq", "blendSrcAlpha", "blendDstAlpha"].map(number))
}
