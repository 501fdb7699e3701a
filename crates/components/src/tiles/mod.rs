//! Maps that were made in Tiled. A map gives each of its layers a child node.

mod asset;
mod class;
mod grid;
mod layer;
mod objects;
mod paint;
mod sheet;
mod tile;
mod users;

use std::rc::Rc;

use nucifera_scene::asset::{Asset, Texture};
use nucifera_scene::class::Value;
use nucifera_scene::component::ComponentType;
use nucifera_scene::math::Vec2;
use nucifera_scene::{ComponentId, Game, NodeId, event};

pub use self::asset::TiledMapAsset;
use self::asset::read;
pub(crate) use self::class::install;
pub use self::grid::Orientation;
pub use self::layer::TiledLayer;
pub use self::objects::TiledObjectGroup;
pub use self::tile::TiledTile;
use crate::fresh::Fresh;
use crate::{SizeMode, Sprite, SpriteFrame};

/// Shows a map. Its node takes the map's size, and gets a child named after each layer: one with a [`TiledLayer`],
/// a [`TiledObjectGroup`] or, for an image layer, a [`Sprite`]. A child that already has the name is used.
#[derive(Clone, Debug, Default)]
pub struct TiledMap {
    /// The map.
    pub asset: Option<Asset<TiledMapAsset>>,
    /// A map that is yet to be loaded.
    path: Option<Rc<str>>,
    built: Fresh<Built>,
}

#[derive(Debug, Default)]
struct Built {
    asset: Option<Asset<TiledMapAsset>>,
    /// Each layer's node. Unless it has the map's anchor, it comes with its offset from the map's top left corner.
    layers: Vec<(NodeId, Option<Vec2>)>,
    follows_anchor: bool,
}

impl TiledMap {
    /// A map of a `.tmx` file's path under `assets/`. It is loaded when it is added, and a failure is reported then.
    pub fn new(path: &str) -> Self {
        Self { path: Some(path.into()), ..Self::default() }
    }

    /// The nodes of its layers of every kind, from the back.
    pub fn layers(&self) -> impl Iterator<Item = NodeId> {
        self.built.layers.iter().map(|&(node, _)| node)
    }
}

/// A node's child of a name, which is made unless there is one that is not `taken`.
fn child_named(game: &mut Game, parent: NodeId, name: &str, taken: &[NodeId]) -> Option<NodeId> {
    let is_free =
        |&id: &NodeId| game.node(id).is_some_and(|n| n.name() == name && !n.is_doomed()) && !taken.contains(&id);
    let found = game.node(parent)?.children().find(is_free);
    found.or_else(|| Some(game.node_mut(parent)?.spawn(name).id()))
}

/// A node's component of a type, which is added if there is none.
fn component_on<T: ComponentType + Default>(game: &mut Game, node: NodeId) -> Option<ComponentId> {
    game.node(node)?.component_id::<T>().or_else(|| game.add_component(node, T::default()))
}

fn discard(game: &mut Game, node: NodeId) {
    if let Some(mut node) = game.node_mut(node) {
        node.detach().destroy();
    }
}

fn show(game: &mut Game, node: NodeId, frame: SpriteFrame, size: Vec2) -> Option<()> {
    let sprite = component_on::<Sprite>(game, node)?;
    game.edit(sprite, |sprite: &mut Sprite| {
        (sprite.size_mode, sprite.frame) = (SizeMode::Custom, Some(Asset::new(frame)))
    });
    game.node_mut(node)?.set_size(size);
    Some(())
}

/// Keeps the layers on the map's rectangle, wherever its anchor is.
fn align_layers(game: &mut Game, id: ComponentId) -> Option<()> {
    let (anchor, extent) = game.node(game.node_of(id)?).map(|map| (map.anchor(), map.size().to_vec2()))?;
    for (node, offset) in game.component::<TiledMap>(id)?.built.layers.clone() {
        let Some(mut node) = game.node_mut(node) else { continue };
        let from_top_left = |anchor: Vec2, size: Vec2| (anchor - Vec2::Y) * size;
        let own = from_top_left(node.anchor(), node.size().to_vec2());
        match offset {
            Some(offset) => node.set_position(offset + own - from_top_left(anchor, extent)),
            None => node.set_anchor(anchor),
        };
    }
    Some(())
}

fn build_layers(game: &mut Game, parent: NodeId, map: &TiledMapAsset) -> Option<Vec<(NodeId, Option<Vec2>)>> {
    game.node_mut(parent)?.set_size(map.grid.extent());
    let (mut nodes, mut offsets, mut tiles) = (Vec::new(), Vec::new(), map.tiles.as_chunks().0.iter());
    for record in read::<Value>(&map.record, "layers").items() {
        let kind: Rc<str> = read(record, "kind");
        if &*kind == "group" {
            game.unsupported("a group layer in a tiled map");
            continue;
        }
        let node = child_named(game, parent, &read::<Rc<str>>(record, "name"), &nodes)?;
        game.node_mut(node)?.set_sibling_index(nodes.len()).set_size(map.grid.extent());
        let offset = read::<Vec2>(record, "offset") * Vec2::new(1.0, -1.0);
        if &*kind == "layer" {
            let ids = tiles.by_ref().take(map.grid.size.element_product() as usize).copied().map(u32::from_le_bytes);
            layer::build(game, node, map, record, offset, ids.collect());
        } else if &*kind == "objectgroup" {
            objects::build(game, node, map, record);
        } else if let Some(texture) = read::<Option<Asset<Texture>>>(record, "content") {
            let frame = SpriteFrame::from(texture);
            let size = frame.rect().size().to_vec2();
            show(game, node, frame, size);
            game.node_mut(node)?.set_opacity(read(record, "opacity"));
        }
        game.node_mut(node)?.set_active(read(record, "visible"));
        nodes.push(node);
        offsets.push((&*kind != "layer").then_some(offset));
    }
    Some(nodes.into_iter().zip(offsets).collect())
}

/// Builds the layers of a new map, and removes those of the last that it does not have.
fn apply(game: &mut Game, id: ComponentId) -> Option<()> {
    if let Some(path) = game.component_mut::<TiledMap>(id)?.path.take() {
        game.component_mut::<TiledMap>(id)?.asset = game.load(&path).map_err(|error| game.report(&error)).ok();
    }
    let (node, map) = (game.node_of(id)?, game.component_mut::<TiledMap>(id)?);
    if map.built.asset == map.asset {
        return None;
    }
    map.built.asset = map.asset.clone();
    let asset = map.asset.as_ref().map(|asset| asset.get_mut().with_sheets());
    if !std::mem::replace(&mut map.built.follows_anchor, true) {
        game.on_behalf_of(id, node, event::ANCHOR_CHANGED, move |game, _| _ = align_layers(game, id));
    }
    let layers = asset.and_then(|asset| build_layers(game, node, &asset)).unwrap_or_default();
    let old = std::mem::replace(&mut game.component_mut::<TiledMap>(id)?.built.layers, layers.clone());
    for (old, _) in old.into_iter().filter(|(old, _)| layers.iter().all(|(kept, _)| kept != old)) {
        discard(game, old);
    }
    align_layers(game, id)
}
