//! The files that the editor saves as records: scenes, prefabs, clips and materials.

use nucifera_scene::asset::AssetFile;
use nucifera_scene::{Result, Rules};
use serde_json::{Value, json};

use super::{Input, SCENE, by_path, upgrade};
use crate::scan::SourceFile;
use crate::text;

/// The version of the scene importer from which a canvas relies on a widget.
const CANVAS_WITH_WIDGET: [u32; 3] = [1, 2, 6];

pub fn scene(input @ &Input { file, rules, .. }: &Input) -> Result<AssetFile> {
    let mut records = records_of(input, SCENE)?;
    let root = root_of(&records, "scene", "cc.Scene", file)?;
    let scene = &mut records[root];
    scene["_name"] = json!(file.name);
    scene["_id"] = json!(file.meta.uuid);
    scene["autoReleaseAssets"] = json!(file.meta.flag("autoReleaseAssets", false));
    if file.meta.is_older_than(CANVAS_WITH_WIDGET) && !rules.canvas_places_itself {
        upgrade::canvas(&mut records);
    }
    Ok(node_tree(records, file, rules))
}

pub fn prefab(input @ &Input { file, rules, .. }: &Input) -> Result<AssetFile> {
    let mut records = records_of(input, "cc.Prefab")?;
    root_of(&records, "data", "cc.Node", file)?;
    records[0]["optimizationPolicy"] = json!(match file.meta.text("optimizationPolicy") {
        Some("SINGLE_INSTANCE") => 1,
        Some("MULTI_INSTANCE") => 2,
        _ => 0,
    });
    Ok(node_tree(records, file, rules))
}

pub fn clip(input: &Input) -> Result<AssetFile> {
    Ok(AssetFile { records: records_of(input, "cc.AnimationClip")?, bytes: None })
}

pub fn material(input: &Input) -> Result<AssetFile> {
    let mut records = records_of(input, "cc.Material")?;
    upgrade::material(&mut records[0]);
    Ok(AssetFile { records, bytes: None })
}

/// The index in `{"__id__": index}`.
pub fn target(pointer: &Value) -> Option<usize> {
    pointer["__id__"].as_u64()?.try_into().ok()
}

/// A file's records. Each is an object, the first is of `class`, and every `__id__` is that of a record.
fn records_of(input: &Input, class: &str) -> Result<Vec<Value>> {
    let (file, text) = (input.file, input.file.text()?);
    let mut records = match text::parse_json(&file.path, &text)? {
        Value::Array(records) => records,
        record => vec![record],
    };
    if records.first().is_none_or(|first| first["__type__"] != class) {
        return Err(file.error(format!("it does not start with a {class} record")));
    }
    for (index, record) in records.iter().enumerate() {
        if !record.is_object() {
            return Err(file.error(format!("record {index} is not an object")));
        }
        if let Some(id) = dangling_id(record, records.len()) {
            let last = records.len() - 1;
            return Err(file.error(format!("record {index} points at record {id}, but the last is {last}")));
        }
    }
    by_path::resolve(&mut records, &text, input)?;
    records[0]["_name"] = json!(file.name);
    Ok(records)
}

fn dangling_id(value: &Value, count: usize) -> Option<&Value> {
    match value {
        Value::Array(items) => items.iter().find_map(|item| dangling_id(item, count)),
        Value::Object(fields) => match fields.get("__id__") {
            Some(id) => target(value).is_none_or(|index| index >= count).then_some(id),
            None => fields.values().find_map(|field| dangling_id(field, count)),
        },
        _ => None,
    }
}

fn root_of(records: &[Value], key: &str, class: &str, file: &SourceFile) -> Result<usize> {
    let root = target(&records[0][key]).filter(|&root| records[root]["__type__"] == class);
    root.ok_or_else(|| file.error(format!("the first record's `{key}` does not point at a {class}")))
}

/// Brings nodes up to date, and drops the references that only the editor follows.
fn node_tree(mut records: Vec<Value>, file: &SourceFile, rules: Rules) -> AssetFile {
    for record in &mut records {
        if rules.z_index_is_exact && record["__type__"] == "cc.Node" {
            upgrade::keep_creator_1(record);
        }
        match record["__type__"].as_str() {
            Some("cc.Node" | "cc.PrivateNode" | "cc.Scene") => upgrade::node(record),
            Some("cc.Sprite") => upgrade::sprite(record),
            Some("cc.Layout") => upgrade::layout(record),
            Some("cc.EditBox") => upgrade::edit_box(record),
            Some("cc.PrefabInfo") => {
                // In the prefab's own file the node is whole, and no stub to be filled from itself.
                let asset = &record["asset"];
                let is_own = asset["__uuid__"] == file.meta.uuid.as_str() || target(asset).is_some();
                if is_own || record["sync"] != true {
                    upgrade::remove(record, "asset");
                    record["sync"] = json!(false);
                }
            }
            _ => {}
        }
    }
    AssetFile { records, bytes: None }
}
