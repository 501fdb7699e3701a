//! Reading the records of a file into nodes, components and assets, by the class table.

use std::cell::Cell;

use rustc_hash::FxHashSet;
use serde_json::Value as Json;

use super::{AnyAsset, Asset, Document, Prefab};
use crate::class::{ClassId, FromValue, Value};
use crate::math::{Color, Rect, Size, Vec2, Vec3};
use crate::node::{Flags, Node};
use crate::{ComponentId, Error, Game, NodeId, Result, SavedScripts};

/// How many plain records one of the engine's own fields may be read through. Real files need two.
const MOST_LINKS: usize = 4;
/// How many values of a file may be read through links. Records that link to each other would multiply without it.
const MOST_LINKED_VALUES: usize = 1 << 20;

fn link(value: &Json) -> Option<usize> {
    value.get("__id__")?.as_u64().map(|index| index as usize)
}

fn links(list: &Json) -> impl DoubleEndedIterator<Item = usize> {
    list.as_array().into_iter().flatten().filter_map(link)
}

fn find_links(value: &Json, found: &mut Vec<usize>) {
    match value {
        Json::Object(fields) if link(value).is_none() => fields.values().for_each(|field| find_links(field, found)),
        Json::Array(items) => items.iter().for_each(|item| find_links(item, found)),
        _ => found.extend(link(value)),
    }
}

fn is_node(record: &Json) -> bool {
    matches!(record["__type__"].as_str(), Some("cc.Node" | "cc.PrivateNode" | "cc.Scene"))
}

struct Reader<'a> {
    file: &'a str,
    records: &'a [Json],
    /// What has been made of each record that is a node or a component.
    objects: Vec<Value>,
    components: Vec<(usize, ComponentId)>,
    linked_values: Cell<usize>,
}

impl<'a> Reader<'a> {
    fn new(file: &'a str, records: &'a [Json]) -> Self {
        Self {
            file,
            records,
            objects: vec![Value::Undefined; records.len()],
            components: Vec::new(),
            linked_values: Cell::new(0),
        }
    }

    fn record(&self, index: usize) -> Result<&'a Json> {
        let count = self.records.len();
        self.records
            .get(index)
            .ok_or_else(|| Error::file(self.file, format!("__id__ {index} is past its {count} records")))
    }

    /// A node or a component that is not in the tree reads as null.
    fn object(&self, index: usize) -> Option<Value> {
        let record = self.records.get(index).unwrap_or(&Json::Null);
        match self.objects.get(index) {
            Some(Value::Undefined) if !is_node(record) && !record["node"].is_object() => None,
            Some(Value::Undefined) | None => Some(Value::Null),
            Some(object) => Some(object.clone()),
        }
    }

    fn value(&self, game: &mut Game, json: &Json, links_left: usize) -> Value {
        if links_left < MOST_LINKS && self.linked_values.replace(self.linked_values.get() + 1) >= MOST_LINKED_VALUES {
            return Value::Null;
        }
        let fields = match json {
            Json::Null => return Value::Null,
            Json::Bool(truth) => return Value::Bool(*truth),
            Json::Number(number) => return Value::Number(number.as_f64().unwrap_or_default()),
            Json::String(text) => return Value::Text(text.as_str().into()),
            Json::Array(items) => {
                return Value::List(items.iter().map(|item| self.value(game, item, links_left)).collect());
            }
            Json::Object(fields) => fields,
        };
        if let Some(uuid) = json["__uuid__"].as_str() {
            return game.loaded_asset(uuid).map_or(Value::Null, Value::Asset);
        }
        if let Some(index) = link(json) {
            let plain =
                || links_left.checked_sub(1).map_or(Value::Null, |left| self.value(game, &self.records[index], left));
            return self.object(index).unwrap_or_else(plain);
        }
        if let Some(class) = json["__type__"].as_str().and_then(|name| game.classes.saved_object(name)) {
            let object = game.create_asset(class).map_or(Value::Null, Value::Asset);
            self.read_fields(game, class, &object, json, links_left);
            return object;
        }
        let number = |name: &str| json[name].as_f64().unwrap_or_default();
        match json["__type__"].as_str() {
            Some("cc.Vec2") => Value::Vec2(Vec2::new(number("x"), number("y"))),
            Some("cc.Vec3") => Value::Vec3(Vec3::new(number("x"), number("y"), number("z"))),
            Some("cc.Size") => Value::Size(Size::new(number("width"), number("height"))),
            Some("cc.Rect") => Value::Rect(Rect::new(number("x"), number("y"), number("width"), number("height"))),
            Some("cc.Color") => {
                let alpha = json["a"].as_f64().unwrap_or(255.0);
                Value::Color(Color::from_channels([number("r"), number("g"), number("b"), alpha]))
            }
            _ => Value::map(fields.iter().map(|(name, field)| (name.as_str(), self.value(game, field, links_left)))),
        }
    }

    fn field<T: FromValue>(&self, game: &mut Game, record: &Json, key: &str) -> Option<T> {
        T::from_value(&self.value(game, record.get(key).filter(|field| !field.is_null())?, MOST_LINKS))
    }

    /// A field of the wrong type keeps its default, with a warning.
    fn read_fields(&self, game: &mut Game, class: ClassId, this: &Value, record: &Json, links_left: usize) {
        for field in game.classes[class].saved.clone().iter() {
            let Some(json) = field.keys.iter().find_map(|&key| record.get(key)) else { continue };
            let value = self.value(game, json, links_left);
            if let Some(error) = field.access.set(game, this, &value).err().filter(|_| !value.is_nothing()) {
                game.warn_once(&format!("{}: in a {}, {error}", self.file, game.classes[class].name));
            }
        }
    }

    /// The prefab that a record is only a stub for, if it is one.
    fn synced_prefab(&self, game: &mut Game, index: usize, record: &Json) -> Option<Asset<Prefab>> {
        let info = self.records.get(link(&record["_prefab"])?)?;
        (info["sync"] == true && link(&info["root"]) == Some(index)).then(|| self.field(game, info, "asset"))?
    }

    fn make_node(&mut self, game: &mut Game, index: usize, is_root: bool) -> Result<(NodeId, bool)> {
        let record = self.record(index)?;
        if !is_node(record) || !is_root && record["__type__"] == "cc.Scene" {
            return Err(Error::file(self.file, format!("record {index} stands where a node should")));
        }
        if !matches!(self.objects[index], Value::Undefined) {
            let cause = format!("the node {} is its own ancestor, or has two parents", record["_name"]);
            return Err(Error::file(self.file, cause));
        }
        let prefab = self.synced_prefab(game, index, record).filter(|_| !is_root);
        let id = match &prefab {
            Some(prefab) => game.instantiate_prefab(prefab)?.id(),
            None if record["__type__"] == "cc.Scene" => game.create_scene("").id(),
            None => game.nodes.create(game.nodes.default_name.clone()),
        };
        self.objects[index] = Value::Node(id);
        self.read_node(game, id, record, prefab.is_some());
        Ok((id, prefab.is_some()))
    }

    /// A stub for a prefab keeps only its name, switch, position, angle and id.
    fn read_node(&self, game: &mut Game, id: NodeId, record: &Json, is_stub: bool) {
        let trs = |at: usize, default: f64| record["_trs"]["array"][at].as_f64().unwrap_or(default);
        let number = |key: &str, default: f64| record[key].as_f64().unwrap_or(default);
        let (color, size) = (self.field(game, record, "_color"), self.field::<Size>(game, record, "_contentSize"));
        let anchor = self.field::<Vec2>(game, record, "_anchorPoint");
        let is_tilted =
            ["x", "y"].iter().any(|axis| record["_eulerAngles"][axis].as_f64().is_some_and(|angle| angle != 0.0));
        if record["_is3DNode"] == true && is_tilted {
            game.unsupported("a 3D node");
        }
        let mut node = Node { game, id };
        record["_name"].as_str().map(|name| node.set_name(name));
        node.set_active(record["_active"] != false).set_position([trs(0, 0.0), trs(1, 0.0)]);
        node.set_angle(record["_eulerAngles"]["z"].as_f64().unwrap_or_default());
        if let Some(uuid) = record["_id"].as_str().filter(|uuid| !uuid.is_empty()) {
            node.game.nodes.details[id.index()].rare_mut().uuid = Some(uuid.into());
        }
        if is_stub || node.has(Flags::SCENE) {
            return;
        }
        node.set_scale([trs(7, 1.0), trs(8, 1.0)]).set_skew([number("_skewX", 0.0), number("_skewY", 0.0)]);
        node.set_opacity(number("_opacity", 255.0)).set_group(number("_groupIndex", 0.0) as i32);
        node.set_color(color.unwrap_or_default()).set_size(size.unwrap_or_default());
        node.set_anchor(anchor.unwrap_or(Vec2::splat(0.5)));
        if let Some(older) = record.get("_creator1").filter(|_| crate::HAS_OLDER_DIALECTS) {
            let number = |key: &str| older[key].as_f64().unwrap_or_default();
            node.set_tag(number("tag"));
            node.set_exact_z_index(number("zIndex"));
            node.set_axis_turn(number("axisTurn"));
            node.set_cascades_opacity(older["cascadesOpacity"] != false);
        }
    }

    fn make_component(&mut self, game: &mut Game, index: usize, node: NodeId) -> Result<()> {
        let record = self.record(index)?;
        let name = record["__type__"].as_str().unwrap_or_default();
        let class = game.find_component_class(name).or_else(|| {
            let path = game.node(node).map(|node| node.path()).unwrap_or_default();
            game.warn(&format!("{}: the script {name} of the node {path} is missing", self.file));
            game.classes.find("cc.MissingScript")
        });
        if let Some(id) = class.and_then(|class| game.create_component(node, class)) {
            game.set_enabled(id, record["_enabled"] != false);
            self.objects[index] = Value::Component(id);
            self.components.push((index, id));
        }
        Ok(())
    }

    fn make_tree(&mut self, game: &mut Game, root: usize) -> Result<NodeId> {
        let (root_node, _) = self.make_node(game, root, true)?;
        let mut pending = vec![(root, None)];
        while let Some((index, parent)) = pending.pop() {
            let (node, is_stub) =
                if parent.is_none() { (root_node, false) } else { self.make_node(game, index, false)? };
            game.reparent(node, parent);
            if !is_stub {
                let record = self.record(index)?;
                links(&record["_components"]).try_for_each(|component| self.make_component(game, component, node))?;
                pending.extend(links(&record["_children"]).rev().map(|child| (child, Some(node))));
            }
        }
        Ok(root_node)
    }

    /// The records that script components need, found by following their links.
    fn saved_scripts(&self, game: &Game) -> SavedScripts {
        let is_scripted =
            |&(_, id): &(usize, ComponentId)| game.class_of(id).is_some_and(|c| game.classes[c].is_scripted);
        let mut saved = SavedScripts::default();
        saved.components.extend(self.components.iter().copied().filter(is_scripted));
        let (mut pending, mut seen) = (Vec::new(), FxHashSet::default());
        let mut keep = |index: usize, pending: &mut Vec<usize>| {
            find_links(&self.records[index], pending);
            saved.records.insert(index.to_string(), self.records[index].clone());
        };
        saved.components.iter().for_each(|&(index, _)| keep(index, &mut pending));
        while let Some(index) = pending.pop() {
            match seen.insert(index).then(|| self.object(index)) {
                Some(Some(object)) => saved.objects.push((index, object)),
                Some(None) => keep(index, &mut pending),
                None => {}
            }
        }
        saved
    }
}

impl Game {
    /// Makes the tree that the first record of a document points at with `key`.
    pub(crate) fn read_tree(&mut self, document: &Document, key: &str) -> Result<NodeId> {
        let mut reader = Reader::new(&document.file, &document.records);
        let root = link(&reader.record(0)?[key]).ok_or_else(|| Error::file(reader.file, format!("it has no {key}")))?;
        let tree = reader.make_tree(self, root).inspect_err(|_| {
            if let Some(&Value::Node(partial)) = reader.objects.get(root) {
                self.destroy_tree(partial);
            }
        })?;
        for &(index, id) in &reader.components {
            if let Some(class) = self.class_of(id) {
                reader.read_fields(self, class, &Value::Component(id), &document.records[index], MOST_LINKS);
            }
        }
        if reader.linked_values.get() > MOST_LINKED_VALUES {
            self.destroy_tree(tree);
            return Err(Error::file(
                reader.file,
                format!("its records link to more than the limit of {MOST_LINKED_VALUES} values"),
            ));
        }
        let saved = reader.saved_scripts(self);
        if let Some(scripts) = self.scripts.clone().filter(|_| !saved.components.is_empty()) {
            scripts.read_components(self, saved);
        }
        Ok(tree)
    }

    pub(super) fn read_asset_fields(&mut self, class: ClassId, asset: &AnyAsset, file: &str, records: &[Json]) {
        if let Some(record) = records.first().filter(|_| !self.classes[class].saved.is_empty()) {
            Reader::new(file, records).read_fields(self, class, &Value::Asset(asset.clone()), record, MOST_LINKS);
        }
    }
}
