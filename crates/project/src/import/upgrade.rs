//! Brings records saved by older editors to the layout of 2.4. One project can mix layouts, so fields decide.

use serde_json::{Value, json};

use super::saved::target;

/// Position, quaternion and scale.
const IDENTITY_TRS: [f64; 10] = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0];
/// A widget's flags for top, bottom, left and right.
const ALIGN_ALL_SIDES: u32 = 45;
/// A camera's flags for colour, depth and stencil.
const CLEAR_ALL: u32 = 7;

/// Takes a field out of a record. It is null if there was none.
pub fn remove(record: &mut Value, key: &str) -> Value {
    record.as_object_mut().and_then(|fields| fields.shift_remove(key)).unwrap_or_default()
}

pub fn node(node: &mut Value) {
    let [position, scale, scale_x, scale_y, rotation_x, rotation_y, quat, group] =
        ["_position", "_scale", "_scaleX", "_scaleY", "_rotationX", "_rotationY", "_quat", "groupIndex"]
            .map(|key| remove(node, key));

    let mut trs = IDENTITY_TRS;
    let saved = node["_trs"]["array"].as_array();
    if let Some(saved) = saved {
        // A short-lived form has one more number in front.
        for (slot, value) in trs.iter_mut().zip(&saved[usize::from(saved.len() == 11)..]) {
            *slot = value.as_f64().unwrap_or(*slot);
        }
    } else {
        trs[..3].copy_from_slice(&vector(&position, 0.0));
        let [x, y, z] = vector(&scale, 1.0);
        trs[7..].copy_from_slice(&[scale_x.as_f64().unwrap_or(x), scale_y.as_f64().unwrap_or(y), z]);
    }
    let [x, y, z] = if saved.is_some() || node["_eulerAngles"].is_object() {
        vector(&node["_eulerAngles"], 0.0)
    } else {
        old_angles(rotation_x.as_f64().unwrap_or(0.0), rotation_y.as_f64().unwrap_or(0.0), &quat)
    };
    node["_trs"] = json!({ "__type__": "TypedArray", "ctor": "Float64Array", "array": trs });
    node["_eulerAngles"] = json!({ "__type__": "cc.Vec3", "x": x, "y": y, "z": z });
    if !group.is_null() && node["_groupIndex"].is_null() {
        node["_groupIndex"] = group;
    }
}

/// Gathers what only Creator 1 makes use of, for a node that has any of it. It comes before [`node`].
pub fn keep_creator_1(node: &mut Value) {
    let number = |key: &str, default: f64| node[key].as_f64().unwrap_or(default);
    let (tag, z_index, x) = (number("_tag", -1.0), number("_localZOrder", 0.0), number("_rotationX", 0.0));
    let (turn, cascades) = (number("_rotationY", 0.0) - x, node["_cascadeOpacityEnabled"] != false);
    if (tag, z_index, turn, cascades) != (-1.0, 0.0, 0.0, true) {
        node["_creator1"] = json!({ "tag": tag, "zIndex": z_index, "axisTurn": turn, "cascadesOpacity": cascades });
        node["_rotationY"] = json!(x);
    }
}

/// Before there were size modes, a sprite had a switch. Some files have -1 for a mode, which sizes nothing.
pub fn sprite(sprite: &mut Value) {
    remove(sprite, "_atlas");
    if sprite["_sizeMode"] == -1 || sprite["_sizeMode"].is_null() && sprite["_useOriginalSize"] == false {
        sprite["_sizeMode"] = json!(0);
    }
}

/// A layout once had one padding for all sides. Files that have both kinds have 0 for the one that is not in use.
pub fn layout(layout: &mut Value) {
    if layout["_N$padding"].as_f64().is_some_and(|padding| padding != 0.0) {
        for side in ["Left", "Right", "Top", "Bottom"] {
            remove(layout, &format!("_N$padding{side}"));
        }
    }
}

/// Before 2.1 an edit box had no labels and no sprite, and held their looks itself.
pub fn edit_box(edit: &mut Value) {
    const LOOK: &str =
        "backgroundImage fontSize lineHeight fontColor placeholder placeholderFontSize placeholderFontColor";
    if edit["_N$textLabel"].is_null() {
        let look = LOOK.split(' ').map(|name| (name.to_owned(), remove(edit, &format!("_N${name}"))));
        edit["_oldLook"] = Value::Object(look.filter(|(_, value)| !value.is_null()).collect());
    }
}

fn vector(value: &Value, default: f64) -> [f64; 3] {
    ["x", "y", "z"].map(|axis| value[axis].as_f64().unwrap_or(default))
}

/// Equal old rotations are a clockwise turn in the plane.
fn old_angles(x: f64, y: f64, quat: &Value) -> [f64; 3] {
    if x != y {
        [x, y, 0.0]
    } else if x != 0.0 {
        [0.0, 0.0, -x]
    } else {
        let half_turn = quat["z"].as_f64().unwrap_or(0.0).atan2(quat["w"].as_f64().unwrap_or(1.0));
        [0.0, 0.0, (2.0 * half_turn).to_degrees()]
    }
}

/// Before 2.3 a canvas filled the screen without a widget, and before 2.0 a scene needed no camera.
pub fn canvas(records: &mut Vec<Value>) {
    let canvas = records.iter().find(|record| record["__type__"] == "cc.Canvas");
    let Some(node) = canvas.and_then(|canvas| target(&canvas["node"])) else { return };
    let pointer = json!({ "__id__": node });

    let mut components = records[node]["_components"].as_array().into_iter().flatten().filter_map(target);
    if !components.any(|component| records[component]["__type__"] == "cc.Widget") {
        let widget = json!({ "__type__": "cc.Widget", "node": pointer, "_alignFlags": ALIGN_ALL_SIDES });
        let widget = append(records, widget);
        edit_list(&mut records[node]["_components"], |components| components.push(widget));
    }

    // A 1.x camera has no clear flags: it only moves its targets. The canvas would make a main camera in `start`,
    // which is too late for scripts that want it in `onLoad`.
    if !records.iter().any(|record| record["__type__"] == "cc.Camera" && record.get("_clearFlags").is_some()) {
        let holder = json!({
            "__type__": "cc.Node",
            "_name": "Main Camera",
            "_parent": pointer,
            "_components": [{ "__id__": records.len() + 1 }],
        });
        let holder = append(records, holder);
        append(records, json!({ "__type__": "cc.Camera", "node": holder, "_clearFlags": CLEAR_ALL, "_depth": -1 }));
        edit_list(&mut records[node]["_children"], |children| children.insert(0, holder));
    }
}

fn append(records: &mut Vec<Value>, record: Value) -> Value {
    records.push(record);
    json!({ "__id__": records.len() - 1 })
}

fn edit_list(field: &mut Value, edit: impl FnOnce(&mut Vec<Value>)) {
    let mut items = field.as_array().cloned().unwrap_or_default();
    edit(&mut items);
    *field = items.into();
}

/// Before 2.3 a material had one set of switches and values, not one for each pass.
pub fn material(material: &mut Value) {
    let [defines, props] = ["_defines", "_props"].map(|key| match remove(material, key) {
        Value::Null => json!({}),
        value => value,
    });
    if material["_techniqueData"].is_null() {
        material["_techniqueData"] = json!({ "0": { "defines": defines, "props": props } });
    }
}
