//! The properties of a node and its components, by the class table, to read and to edit.

use egui::{CollapsingHeader, ComboBox, DragValue, Grid, TextEdit, Ui};
use nucifera_scene::class::{ClassId, Kind, Value};
use nucifera_scene::math::Color;
use nucifera_scene::{Game, NodeId};

/// The rest of a node's properties are other names for these.
const OF_NODES: [&str; 15] = [
    "name", "active", "x", "y", "angle", "scaleX", "scaleY", "width", "height", "anchorX", "anchorY", "opacity",
    "color", "zIndex", "group",
];
/// What every component has, and that says nothing of it.
const UNSHOWN: [&str; 5] = ["node", "uuid", "isValid", "enabledInHierarchy", "name"];
/// A longer text is shown cut short, and cannot be edited.
const MOST_TEXT_BYTES: usize = 2000;

struct Row {
    name: String,
    value: Value,
    is_writable: bool,
    /// The names of its values, if it is an enum.
    choices: Value,
}

fn lineage(game: &Game, class: Option<ClassId>) -> Vec<ClassId> {
    std::iter::successors(class, |&class| game.classes()[class].base).collect()
}

/// The enum that is named as a property is, such as `SizeMode` for `sizeMode`.
fn choices(game: &Game, classes: &[ClassId], property: &str) -> Value {
    let mut constants = classes.iter().flat_map(|&class| &game.classes()[class].constants);
    constants.find(|(name, _)| name.eq_ignore_ascii_case(property)).map(|(_, names)| names.clone()).unwrap_or_default()
}

fn rows_of(game: &mut Game, object: &Value) -> Vec<Row> {
    let classes = lineage(game, game.class_of_value(object));
    let properties: Vec<_> = match (object, classes.first()) {
        (Value::Node(_), Some(&class)) => {
            OF_NODES.iter().filter_map(|name| game.classes().property(class, name).cloned()).collect()
        }
        _ => {
            let all = classes.iter().rev().flat_map(|&class| &game.classes()[class].properties);
            // Some getters of lists and objects make what they give.
            let plain =
                all.filter(|property| !matches!(property.kind, Kind::List(_) | Kind::Any | Kind::Data | Kind::Bytes));
            plain
                .filter(|property| !property.name.starts_with('_') && !UNSHOWN.contains(&property.name))
                .cloned()
                .collect()
        }
    };
    let mut rows: Vec<Row> = Vec::new();
    for property in properties {
        let (value, choices) = (property.get(game, object), choices(game, &classes, property.name));
        rows.retain(|row| row.name != property.name);
        rows.push(Row { name: property.name.into(), value, is_writable: property.is_writable(), choices });
    }
    for (name, value) in game.own_fields(object).entries() {
        rows.push(Row { name: name.to_string(), value: value.clone(), is_writable: true, choices: Value::Undefined });
    }
    rows
}

fn describe(game: &Game, value: &Value) -> String {
    let path = |node: Option<NodeId>| node.and_then(|node| game.node(node)).map(|node| node.path()).unwrap_or_default();
    match value {
        Value::Text(text) => text.chars().take(200).collect(),
        Value::List(items) => items.iter().map(|item| describe(game, item)).collect(),
        Value::Node(node) => path(Some(*node)),
        Value::Component(id) => path(game.node_of(*id)),
        Value::Asset(asset) if asset.name().is_empty() => asset.class().into(),
        Value::Asset(asset) => asset.name().to_string(),
        _ => "none".into(),
    }
}

/// It says whether the user has changed any.
fn drag<const N: usize>(ui: &mut Ui, numbers: [&mut f64; N]) -> bool {
    let field = |changed: bool, number: &mut f64| {
        let speed = if number.abs() <= 2.0 { 0.01 } else { 1.0 };
        // A number that the game moves on must not be written back as it was.
        let field = DragValue::new(number).speed(speed).min_decimals(0).max_decimals(3).update_while_editing(false);
        ui.add(field).changed() | changed
    };
    numbers.into_iter().fold(false, field)
}

fn choose(ui: &mut Ui, name: &str, number: &mut f64, choices: &Value) -> bool {
    let (before, choices) = (*number, choices.entries());
    let chosen = choices
        .iter()
        .find(|choice| choice.1.to_number() == before)
        .map_or(before.to_string(), |choice| choice.0.to_string());
    ComboBox::from_id_salt(name).selected_text(chosen).show_ui(ui, |ui| {
        choices.iter().for_each(|(name, value)| _ = ui.selectable_value(number, value.to_number(), &**name));
    });
    number.to_bits() != before.to_bits()
}

/// Shows a value, and says whether the user has changed it.
fn edit(ui: &mut Ui, game: &Game, row: &mut Row) -> bool {
    match &mut row.value {
        Value::Bool(truth) => ui.checkbox(truth, "").changed(),
        Value::Number(number) if !row.choices.entries().is_empty() => choose(ui, &row.name, number, &row.choices),
        Value::Number(number) => drag(ui, [number]),
        Value::Vec2(point) => drag(ui, [&mut point.x, &mut point.y]),
        Value::Vec3(point) => drag(ui, [&mut point.x, &mut point.y, &mut point.z]),
        Value::Size(size) => drag(ui, [&mut size.width, &mut size.height]),
        Value::Rect(rect) => drag(ui, [&mut rect.x, &mut rect.y, &mut rect.width, &mut rect.height]),
        Value::Color(Color { r, g, b, a }) => {
            let mut channels = [*r, *g, *b, *a];
            let changed = ui.color_edit_button_srgba_unmultiplied(&mut channels).changed();
            [*r, *g, *b, *a] = channels;
            changed
        }
        Value::Text(text) if text.len() <= MOST_TEXT_BYTES => {
            let mut edited = text.to_string();
            let field =
                if text.contains('\n') { TextEdit::multiline(&mut edited) } else { TextEdit::singleline(&mut edited) };
            let changed = ui.add(field.desired_width(130.0).min_size([130.0, 0.0].into())).changed();
            *text = edited.into();
            changed
        }
        other => {
            ui.weak(describe(game, other));
            false
        }
    }
}

fn show_object(ui: &mut Ui, game: &mut Game, object: &Value) {
    Grid::new("properties").spacing([8.0, 2.0]).show(ui, |ui| {
        for mut row in rows_of(game, object) {
            ui.label(&row.name);
            let cell = ui.push_id(row.name.clone(), |ui| {
                ui.add_enabled_ui(row.is_writable, |ui| ui.horizontal(|ui| edit(ui, game, &mut row)).inner).inner
            });
            if cell.inner {
                game.set_property(object, &row.name, &row.value);
            }
            ui.end_row();
        }
    });
}

pub fn show(ui: &mut Ui, game: &mut Game, node: NodeId) {
    let components: Vec<_> = game.node(node).iter().flat_map(|node| node.components()).map(Value::Component).collect();
    for (index, object) in [Value::Node(node)].iter().chain(&components).enumerate() {
        // An edit may have destroyed it.
        let Some(class) = game.class_of_value(object).map(|class| &game.classes()[class]) else { continue };
        let (title, has_properties) = (class.name.to_string(), !class.is_unsupported);
        CollapsingHeader::new(title).id_salt(index).default_open(true).show_unindented(ui, |ui| {
            if has_properties {
                ui.push_id((node, index), |ui| show_object(ui, game, object)).inner
            } else {
                _ = ui.weak("not supported")
            }
        });
    }
}
