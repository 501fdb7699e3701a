//! Object groups: shapes for a game to read, and the images and texts that are shown.

use std::rc::Rc;

use nucifera_scene::class::Value;
use nucifera_scene::math::{Color, Vec2};
use nucifera_scene::{Game, NodeId};

use super::asset::read;
use super::sheet::Sheet;
use super::{Orientation, TiledLayer, TiledMapAsset, child_named, component_on, discard, show};
use crate::{Label, Overflow, SpriteFrame};

/// An object layer. Each image object has a child named `img` and its id, and each text one named `text` and its id.
#[derive(Clone, Debug, Default)]
pub struct TiledObjectGroup {
    pub(super) record: Value,
    pub(super) objects: Vec<Value>,
    /// How many maps it has been built for.
    pub(super) revision: u32,
}

impl TiledObjectGroup {
    /// The group's custom properties, by name.
    pub fn properties(&self) -> Value {
        read(&self.record, "properties")
    }

    /// The objects, from the back. Each has its custom properties, a `name`, a `width` and a `height`, and an `x` and
    /// a `y` from the map's bottom left.
    pub fn objects(&self) -> &[Value] {
        &self.objects
    }

    /// The first object of a name.
    pub fn object(&self, name: &str) -> Option<&Value> {
        self.objects.iter().find(|object| *read::<Rc<str>>(object, "name") == *name)
    }
}

fn show_image(game: &mut Game, node: NodeId, map: &TiledMapAsset, object: &Value, size: Vec2) -> Option<()> {
    let id: u32 = read(object, "gid");
    let gid = id & !TiledLayer::FLAGS;
    let sheet = Sheet::of(&map.sheets, gid)?;
    let mut frame = SpriteFrame::new(sheet.texture.clone(), sheet.rect(gid));
    (frame.flips_x, frame.flips_y) = (id & TiledLayer::FLIP_X != 0, id & TiledLayer::FLIP_Y != 0);
    show(game, node, frame, if size.min_element() > 0.0 { size } else { sheet.tile });
    let foot = Vec2::new(if map.grid.orientation == Orientation::Isometric { 0.5 } else { 0.0 }, 0.0);
    game.node_mut(node)?.set_anchor(foot + read::<Vec2>(&sheet.record, "offset") / sheet.tile);
    Some(())
}

fn show_text(game: &mut Game, node: NodeId, object: &Value, size: Vec2) -> Option<()> {
    let label = component_on::<Label>(game, node)?;
    game.edit(label, |label: &mut Label| label.overflow = Overflow::Shrink);
    let fields = [
        ("string", "text"),
        ("fontSize", "pixelsize"),
        ("lineHeight", "height"),
        ("horizontalAlign", "halign"),
        ("verticalAlign", "valign"),
    ];
    for (name, key) in fields {
        game.set_property(&Value::Component(label), name, object.get(key)?);
    }
    game.node_mut(node)?.set_anchor(Vec2::Y).set_size(size).set_color(read::<Color>(object, "color"));
    Some(())
}

fn is_named_for_an_object(name: &str) -> bool {
    name.strip_prefix("img").or(name.strip_prefix("text")).is_some_and(|id| id.parse::<u32>().is_ok())
}

pub(super) fn build(game: &mut Game, group: NodeId, map: &TiledMapAsset, record: &Value) -> Option<()> {
    let (mut objects, mut shown) = (Vec::new(), Vec::new());
    let origin = game.node_mut(group)?.set_anchor(Vec2::splat(0.5)).rect().min();
    for object in read::<Value>(record, "content").items() {
        let at = map.grid.object_point(read(object, "offset"));
        let fields = object.entries().iter().map(|(name, value)| (&**name, value.clone()));
        objects.push(Value::map(fields.chain([("x", Value::Number(at.x)), ("y", Value::Number(at.y))])));

        let prefix = match read::<u32>(object, "type") {
            4 => "img",
            5 => "text",
            _ => continue,
        };
        let node = child_named(game, group, &format!("{prefix}{}", read::<u32>(object, "id")), &shown)?;
        let size = Vec2::new(read(object, "width"), read(object, "height"));
        _ = if prefix == "img" {
            show_image(game, node, map, object, size)
        } else {
            show_text(game, node, object, size)
        };
        let mut made = game.node_mut(node)?;
        made.set_position(origin + at).set_angle(0.0 - read::<f64>(object, "rotation")).set_scale(Vec2::ONE);
        made.set_opacity(read(record, "opacity")).set_active(read(object, "visible")).set_sibling_index(shown.len());
        shown.push(node);
    }
    let is_stale = |&child: &NodeId| game.node(child).is_some_and(|child| is_named_for_an_object(child.name()));
    let stale: Vec<_> = game.node(group)?.children().skip(shown.len()).filter(is_stale).collect();
    stale.into_iter().for_each(|child| discard(game, child));

    let id = component_on::<TiledObjectGroup>(game, group)?;
    let group = game.component_mut::<TiledObjectGroup>(id)?;
    *group = TiledObjectGroup { record: record.clone(), objects, revision: group.revision + 1 };
    Some(())
}
