//! Scenes, prefabs and materials, old and new.

use super::*;

fn read_scene(text: &str, version: &str) -> Result<Vec<Value>> {
    let meta = json!({ "uuid": "scene", "ver": version, "autoReleaseAssets": true });
    Ok(Game::new().asset("Menu.fire", text, meta).read("scene")?.records)
}

fn upgraded(mut node: Value) -> Value {
    node["__type__"] = json!("cc.Node");
    read_scene(&scene(&[node]), "1.2.9").unwrap().remove(2)
}

#[test]
fn a_scene_takes_its_name_and_id_from_the_file() {
    let records = read_scene(&scene(&[]), "1.2.9").unwrap();
    assert_eq!([&records[0]["_name"], &records[1]["_name"], &records[1]["_id"]], ["Menu", "Menu", "scene"]);
    assert_eq!(records[1]["autoReleaseAssets"], true);
}

#[test]
fn every_transform_layout_becomes_the_newest() {
    let half = std::f64::consts::FRAC_1_SQRT_2;
    let (position, scale) = (json!({ "x": 1, "y": 2 }), json!({ "x": 3, "y": 4, "z": 1 }));
    let layouts = [
        json!({ "_position": position, "_scaleX": 3, "_scaleY": 4, "_rotationX": -90, "_rotationY": -90 }),
        json!({ "_position": position, "_scale": scale, "_quat": { "z": half, "w": half } }),
        json!({ "_position": position, "_scale": scale, "_eulerAngles": { "z": 90 } }),
        json!({ "_trs": { "array": [9, 1, 2, 0, 0, 0, 0, 1, 3, 4, 1] }, "_eulerAngles": { "z": 90 } }),
        json!({ "_trs": { "array": [1, 2, 0, 0, 0, 0, 1, 3, 4, 1] }, "_eulerAngles": { "z": 90 } }),
    ];
    for layout in layouts {
        let node = upgraded(layout);
        assert_eq!(node["_trs"]["array"], json!([1.0, 2.0, 0.0, 0.0, 0.0, 0.0, 1.0, 3.0, 4.0, 1.0]));
        assert_eq!(node["_eulerAngles"], json!({ "__type__": "cc.Vec3", "x": 0.0, "y": 0.0, "z": 90.0 }));
    }
    let node = upgraded(json!({ "groupIndex": 2 }));
    assert_eq!((&node["_groupIndex"], node.get("groupIndex")), (&json!(2), None));
}

#[test]
fn an_old_canvas_gains_a_widget_and_a_camera() {
    let text = scene(&[
        json!({ "__type__": "cc.Node", "_components": [{ "__id__": 3 }] }),
        json!({ "__type__": "cc.Canvas", "node": { "__id__": 2 } }),
    ]);
    assert_eq!(read_scene(&text, "1.2.10").unwrap().len(), 4);
    let records = read_scene(&text, "1.0.0").unwrap();
    assert_eq!(records[2]["_components"], json!([{ "__id__": 3 }, { "__id__": 4 }]));
    assert_eq!(records[4], json!({ "__type__": "cc.Widget", "node": { "__id__": 2 }, "_alignFlags": 45 }));
    assert_eq!(records[2]["_children"], json!([{ "__id__": 5 }]));
    assert_eq!([&records[5]["_name"], &records[5]["_trs"]["__type__"]], ["Main Camera", "TypedArray"]);
    assert_eq!(records[5]["_components"], json!([{ "__id__": 6 }]));
    assert_eq!(records[6], json!({ "__type__": "cc.Camera", "node": { "__id__": 5 }, "_clearFlags": 7, "_depth": -1 }));
}

#[test]
fn only_references_that_the_engine_follows_are_kept() {
    let info =
        |uuid: &str, sync: bool| json!({ "__type__": "cc.PrefabInfo", "asset": { "__uuid__": uuid }, "sync": sync });
    let text = json!([
        { "__type__": "cc.Prefab", "data": { "__id__": 1 } },
        { "__type__": "cc.Node" },
        { "__type__": "cc.Sprite", "_atlas": { "__uuid__": "atlas" }, "_spriteFrame": { "__uuid__": "missing" } },
        info("other", true),
        info("other", false),
        info("own", true),
    ]);
    let meta = json!({ "uuid": "own", "optimizationPolicy": "MULTI_INSTANCE" });
    let records = Game::new().asset("a.prefab", text.to_string(), meta).read("own").unwrap().records;
    assert_eq!(records[0]["optimizationPolicy"], 2);
    assert_eq!(records[2], json!({ "__type__": "cc.Sprite", "_spriteFrame": { "__uuid__": "missing" } }));
    let bare = json!({ "__type__": "cc.PrefabInfo", "sync": false });
    assert_eq!(records[3..], [info("other", true), bare.clone(), bare]);
}

#[test]
fn an_old_material_gains_technique_data() {
    let text = r#"{ "__type__": "cc.Material", "_defines": { "USE_TEXTURE": true } }"#;
    let record = Game::new().asset("glow.mtl", text, json!({ "uuid": "glow" })).record("glow");
    let data = json!({ "0": { "defines": { "USE_TEXTURE": true }, "props": {} } });
    assert_eq!(record, json!({ "__type__": "cc.Material", "_name": "glow", "_techniqueData": data }));
}

#[test]
fn a_broken_scene_is_an_error_when_it_is_read() {
    let faults = [
        ("[\n{\n\"__type__\"".into(), Some(3), "cut off"),
        ("[\r\n<<<<<<< HEAD\r\n]".into(), Some(2), "merge conflict"),
        ("[".repeat(100_000), Some(1), "recursion limit"),
        ("[]".into(), None, "does not start with a cc.SceneAsset"),
        (r#"[{ "__type__": "cc.SceneAsset", "scene": { "__id__": 0 } }]"#.into(), None, "does not point at a cc.Scene"),
        (scene(&[json!(7)]), None, "record 2 is not an object"),
        (scene(&[json!({ "list": [{ "__id__": 3 }] })]), None, "record 2 points at record 3, but the last is 2"),
    ];
    for (text, line, cause) in faults {
        assert_fault(&read_scene(&text, "1.0.0").unwrap_err(), "assets/Menu.fire", line, cause);
    }
}

#[test]
fn old_sprites_and_layouts_take_the_newest_fields() {
    let old = [
        json!({ "__type__": "cc.Sprite", "_useOriginalSize": false }),
        json!({ "__type__": "cc.Sprite", "_useOriginalSize": false, "_sizeMode": 2 }),
        json!({ "__type__": "cc.Sprite", "_sizeMode": -1 }),
        json!({ "__type__": "cc.Layout", "_N$padding": 8, "_N$paddingTop": 0 }),
    ];
    let records = read_scene(&scene(&old), "1.0.0").unwrap();
    assert_eq!([2, 3, 4].map(|at| records[at]["_sizeMode"].as_i64()), [0, 2, 0].map(Some));
    assert_eq!(records[5], json!({ "__type__": "cc.Layout", "_N$padding": 8 }));
}
