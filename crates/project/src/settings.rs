//! `project.json` and the files in `settings`.

use std::path::Path;

use nucifera_scene::Result;
use serde_json::Value;

use crate::classic::Classic;
use crate::folder::Folder;
use crate::meta::stable_uuid;

/// What holds for a project as a whole.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// The name in `project.json`, or else the folder's.
    pub name: String,
    /// The version of the editor that last opened the project. Editors before about 2.1 did not record it.
    pub editor_version: Option<String>,
    /// A uuid under which to keep the game's saves.
    ///
    /// It is made from the `id` and `name` in `project.json` and the folder's name, so it survives a move, and games
    /// copied from one template differ. A project with no `id` gets one from its folder's whole path.
    pub save_id: String,
    /// The names of the node groups. There is at least one.
    pub group_list: Vec<String>,
    /// Whether two groups collide. It has a row and a column for each group.
    pub collision_matrix: Vec<Vec<bool>>,
    /// The design resolution of the start scene's canvas, or else the one in the settings.
    pub design_size: Option<[f64; 2]>,
}

/// The settings, and the uuids that they offer for the start scene, best first.
pub fn read(folder: &Folder) -> Result<(Settings, Vec<String>)> {
    let manifest = folder.optional_json("project.json")?;
    let project = folder.optional_json("settings/project.json")?;
    let builder = folder.optional_json("settings/builder.json")?;

    let folder_name = folder.root().file_name().unwrap_or_default().to_string_lossy();
    let name = text(&manifest["name"]).unwrap_or_else(|| folder_name.to_string());
    let groups = project["group-list"].as_array().filter(|groups| !groups.is_empty());
    let group_list: Vec<String> = match groups {
        Some(groups) => groups.iter().map(|group| text(group).unwrap_or_default()).collect(),
        None => vec!["default".into()],
    };
    let settings = Settings {
        save_id: save_id(text(&manifest["id"]), &name, &folder_name, folder.root()),
        name,
        editor_version: text(&manifest["version"]),
        collision_matrix: collision_matrix(&project["collision-matrix"], group_list.len()),
        group_list,
        design_size: size(&project["design-resolution-width"], &project["design-resolution-height"]),
    };
    Ok((settings, [&builder["startScene"], &project["start-scene"]].into_iter().filter_map(text).collect()))
}

/// The settings of a project of cocos2d-html5. Its `id` is its canvas's, so it says nothing of whose saves are whose.
pub fn of_classic(folder: &Folder, classic: &Classic) -> Settings {
    let folder_name = folder.root().file_name().unwrap_or_default().to_string_lossy();
    let name = classic.title.clone().unwrap_or_else(|| folder_name.to_string());
    Settings {
        save_id: save_id(None, &name, &folder_name, folder.root()),
        name,
        editor_version: None,
        group_list: vec!["default".into()],
        collision_matrix: vec![vec![true]],
        design_size: classic.design_size,
    }
}

/// The design resolution of the canvas among a scene's records.
pub fn canvas_size(records: &[Value]) -> Option<[f64; 2]> {
    let resolution = &records.iter().find(|record| record["__type__"] == "cc.Canvas")?["_designResolution"];
    size(&resolution["width"], &resolution["height"])
}

fn save_id(id: Option<String>, name: &str, folder_name: &str, root: &Path) -> String {
    match id {
        Some(id) => stable_uuid([&id, name, folder_name].join("\0")),
        None => stable_uuid(root.as_os_str().as_encoded_bytes()),
    }
    .to_string()
}

/// The saved matrix may be ragged. Without one, only the default group collides, with itself.
fn collision_matrix(saved: &Value, groups: usize) -> Vec<Vec<bool>> {
    let cell = |row, column| if saved.is_array() { saved[row][column] == true } else { (row, column) == (0, 0) };
    (0..groups).map(|row| (0..groups).map(|column| cell(row, column)).collect()).collect()
}

fn text(value: &Value) -> Option<String> {
    value.as_str().filter(|text| !text.is_empty()).map(str::to_owned)
}

fn size(width: &Value, height: &Value) -> Option<[f64; 2]> {
    Some([width.as_f64()?, height.as_f64()?]).filter(|size| size.iter().all(|side| *side > 0.0))
}
