//! Tiled maps in the class table.

use std::rc::Rc;

use nucifera_scene::asset::{Asset, Texture};
use nucifera_scene::class::{ClassBuilder, Value};
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::draw::Painting;
use nucifera_scene::math::{Size, Vec2};
use nucifera_scene::{ComponentId as Id, Error, Game, NodeId, Result};

use super::asset::read;
use super::grid::Grid;
use super::sheet::Sheet;
use super::users::{Strip, UserNode};
use super::{Orientation, TiledLayer, TiledMap, TiledMapAsset, TiledObjectGroup, TiledTile, apply, layer, tile};

/// An enum whose names, parted by spaces, count from 0.
fn counted(names: &str) -> Value {
    Value::map(names.split(' ').zip(0..).map(|(name, number)| (name, Value::Number(f64::from(number)))))
}

/// Reads a component, or gives the default if it is gone.
fn with<T: 'static, R: Default>(game: &Game, id: Id, read: impl FnOnce(&T) -> R) -> R {
    game.component(id).map(read).unwrap_or_default()
}

fn asset(game: &Game, map: Id) -> TiledMapAsset {
    with(game, map, |map: &TiledMap| map.asset.as_ref().map(|asset| asset.get().clone()).unwrap_or_default())
}

fn parts<T: 'static>(game: &mut Game, map: Id) -> Vec<Id> {
    with(game, map, |map: &TiledMap| map.layers().filter_map(|node| game.node(node)?.component_id::<T>()).collect())
}

fn grid(game: &Game, layer: Id) -> Grid {
    with(game, layer, |layer: &TiledLayer| layer.grid)
}

fn layer_name(game: &mut Game, id: Id) -> Rc<str> {
    with(game, id, |layer: &TiledLayer| layer.name.clone())
}

fn group_name(game: &mut Game, id: Id) -> Rc<str> {
    with(game, id, |group: &TiledObjectGroup| read(&group.record, "name"))
}

fn enable_culling(game: &mut Game, layer: Id, culls: bool) {
    game.edit(layer, |layer: &mut TiledLayer| layer.paints_all = !culls);
}

impl ComponentType for TiledMap {
    fn declare() -> ClassBuilder<Self> {
        let flags = [
            ("HORIZONTAL", TiledLayer::FLIP_X),
            ("VERTICAL", TiledLayer::FLIP_Y),
            ("DIAGONAL", TiledLayer::FLIP_DIAGONAL),
            ("FLIPPED_ALL", TiledLayer::FLAGS),
            ("FLIPPED_MASK", !TiledLayer::FLAGS),
        ];
        ClassBuilder::<Self>::component("cc.TiledMap")
            .enumeration::<Orientation>("Orientation")
            .constant("TileFlag", Value::map(flags.map(|(name, bits)| (name, Value::Number(bits.into())))))
            .constant("Property", counted("NONE MAP LAYER OBJECTGROUP OBJECT TILE"))
            .constant("StaggerAxis", counted("STAGGERAXIS_X STAGGERAXIS_Y"))
            .constant("StaggerIndex", counted("STAGGERINDEX_ODD STAGGERINDEX_EVEN"))
            .constant("TMXObjectType", counted("RECT ELLIPSE POLYGON POLYLINE IMAGE TEXT"))
            .constant("RenderOrder", counted("RightDown RightUp LeftDown LeftUp"))
            .field_saved_as("tmxAsset", &["_tmxFile"], |map| &mut map.asset)
            .method("getMapSize", |game: &mut Game, id: Id| Size::from(asset(game, id).grid.size.as_dvec2()))
            .method("getTileSize", |game: &mut Game, id: Id| Size::from(asset(game, id).grid.tile))
            .method("getMapOrientation", |game: &mut Game, id: Id| asset(game, id).grid.orientation)
            .method("getProperties", |game: &mut Game, id: Id| asset(game, id).properties())
            .method("getProperty", |g: &mut Game, id: Id, name: Rc<str>| {
                read::<Value>(&asset(g, id).properties(), &name)
            })
            .method("getPropertiesForGID", |game: &mut Game, id: Id, gid: u32| asset(game, id).tile_properties(gid))
            .method("getLayers", parts::<TiledLayer>)
            .method("getObjectGroups", parts::<TiledObjectGroup>)
            .method("getLayer", |game: &mut Game, id: Id, name: Rc<str>| {
                parts::<TiledLayer>(game, id).into_iter().find(|&layer| layer_name(game, layer) == name)
            })
            .method("getObjectGroup", |game: &mut Game, id: Id, name: Rc<str>| {
                parts::<TiledObjectGroup>(game, id).into_iter().find(|&group| group_name(game, group) == name)
            })
            .method("enableCulling", |game: &mut Game, id: Id, culls: bool| {
                parts::<TiledLayer>(game, id).into_iter().for_each(|layer| enable_culling(game, layer, culls));
            })
            .on_change(|game, id| _ = apply(game, id))
            .on(Hook::Prepare, |game, id, _| _ = apply(game, id))
    }
}

/// The cell that a script names, with its tile.
fn cell(game: &Game, layer: Id, x: f64, y: f64) -> Result<([u32; 2], u32)> {
    let cell = [x as u32, y as u32];
    let tile = with(game, layer, |layer: &TiledLayer| layer.tile(cell)).filter(|_| x >= 0.0 && y >= 0.0);
    tile.map(|tile| (cell, tile)).ok_or_else(|| Error::Refused(format!("the tile layer has no cell at {x}, {y}")))
}

fn set_gid(game: &mut Game, id: Id, gid: u32, x: f64, y: f64, flags: u32) -> Result<()> {
    let (cell, _) = cell(game, id, x, y)?;
    game.edit(id, |layer: &mut TiledLayer| layer.set_tile(cell, gid | flags));
    Ok(())
}

fn set_gids(game: &mut Game, id: Id, gids: Vec<u32>, x: u32, y: u32, columns: u32) {
    game.edit(id, |layer: &mut TiledLayer| {
        for (gid, place) in gids.into_iter().zip(0..).filter(|_| columns > 0) {
            layer.set_tile([x.saturating_add(place % columns), y.saturating_add(place / columns)], gid);
        }
    });
}

fn tiled_tile_at(game: &mut Game, id: Id, x: f64, y: f64, creates: bool) -> Result<Option<Id>> {
    let (cell, _) = cell(game, id, x, y)?;
    let find =
        |layer: &TiledLayer| layer.state.poses.iter().find(|pose| pose.cell == cell.into()).map(|pose| pose.tile);
    Ok(with(game, id, find).or_else(|| {
        let node = game.node_mut(game.node_of(id).filter(|_| creates)?)?.spawn("New Node").id();
        game.add_component(node, TiledTile::new(cell))
    }))
}

fn set_textures(game: &mut Game, id: Id, textures: Vec<Asset<Texture>>) {
    game.edit(id, |layer: &mut TiledLayer| {
        let mut textures = textures.into_iter();
        let replace = |old: &Sheet| textures.next().map_or_else(|| old.clone(), |new| Sheet::new(&old.record, new));
        layer.sheets = layer.sheets.iter().map(replace).collect();
    });
}

fn layer_properties(game: &mut Game, id: Id) -> Value {
    with(game, id, |layer: &TiledLayer| layer.properties.clone())
}

fn refuse_tilesets(game: &mut Game, _: Id) {
    game.unsupported("replacing the tilesets of a cc.TiledLayer");
}

fn update_layer(game: &mut Game, id: Id, dt: f64) {
    if layer::refresh(game, id, dt) == Some(true) {
        layer::repaint(game, id);
    }
}

fn paint_layer(game: &mut Game, id: Id, painting: &mut Painting) {
    // The layer may have been built or changed since its last update.
    update_layer(game, id, 0.0);
    with(game, id, |layer: &TiledLayer| layer.paint(layer.state.users.turns(0), painting));
}

impl ComponentType for TiledLayer {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("cc.TiledLayer")
            .method("_positionAt", |game: &mut Game, id: Id, x: f64, y: f64| {
                with(game, id, |layer: &Self| layer.position_at([x as u32, y as u32]))
            })
            .method("_gidAt", |g: &mut Game, id: Id, x: f64, y: f64| cell(g, id, x, y).map(|at| at.1 & !Self::FLAGS))
            .method("_flagsAt", |g: &mut Game, id: Id, x: f64, y: f64| cell(g, id, x, y).map(|at| at.1 & Self::FLAGS))
            .method("_setGidAt", set_gid)
            .method("_setGids", set_gids)
            .method("_tileBytes", |game: &mut Game, id: Id| -> Rc<[u8]> {
                with(game, id, |layer: &Self| layer.tiles.iter().flat_map(|tile| tile.to_le_bytes()).collect())
            })
            .method("getTiledTileAt", tiled_tile_at)
            .method("setTiledTileAt", |game: &mut Game, id: Id, x: u32, y: u32, tile: Option<Id>| {
                tile::assign(game, id, [x, y].into(), tile).and(tile)
            })
            .method("getLayerName", layer_name)
            .method("setLayerName", |g: &mut Game, id: Id, name: Rc<str>| _ = g.edit(id, |l: &mut Self| l.name = name))
            .method("getProperties", layer_properties)
            .method("getProperty", |g: &mut Game, id: Id, name: Rc<str>| read::<Value>(&layer_properties(g, id), &name))
            .method("getLayerOrientation", |game: &mut Game, id: Id| grid(game, id).orientation)
            .method("getLayerSize", |game: &mut Game, id: Id| Size::from(grid(game, id).size.as_dvec2()))
            .method("getMapTileSize", |game: &mut Game, id: Id| Size::from(grid(game, id).tile))
            .method("getTextures", |game: &mut Game, id: Id| -> Vec<_> {
                with(game, id, |layer: &Self| layer.sheets.iter().map(|sheet| sheet.source.clone()).collect())
            })
            .method("setTextures", set_textures)
            .method("getTileSets", |game: &mut Game, id: Id| -> Vec<_> {
                with(game, id, |layer: &Self| layer.sheets.iter().map(Sheet::describe).collect())
            })
            .method("setTileSet", refuse_tilesets)
            .method("setTileSets", refuse_tilesets)
            .method("enableCulling", enable_culling)
            .method("addUserNode", Self::add_user_node)
            .method("removeUserNode", Self::remove_user_node)
            .method("destroyUserNode", |game: &mut Game, id: Id, node: NodeId| {
                Self::remove_user_node(game, id, node);
                super::discard(game, node);
            })
            .on_change(layer::repaint)
            .on(Hook::Enable, |game, id, _| layer::repaint(game, id))
            .on(Hook::Disable, |game, id, _| layer::repaint(game, id))
            .on(Hook::LateUpdate, update_layer)
            // It comes after whatever moves the cameras.
            .execution_order(i32::MAX)
            .paints(paint_layer)
    }
}

impl ComponentType for TiledObjectGroup {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("cc.TiledObjectGroup")
            .derived("_revision", |group| group.revision)
            .method("_readObjects", |game: &mut Game, id: Id| with(game, id, |group: &Self| group.objects.clone()))
            .method("getGroupName", group_name)
            .method("getProperties", |game: &mut Game, id: Id| with(game, id, Self::properties))
            .method("getProperty", |g: &mut Game, id: Id, name: Rc<str>| {
                read::<Value>(&with(g, id, Self::properties), &name)
            })
            .method("getPositionOffset", |game: &mut Game, id: Id| {
                with(game, id, |group: &Self| read::<Vec2>(&group.record, "offset"))
            })
    }
}

fn gid(game: &mut Game, id: Id) -> u32 {
    let tile = with(game, id, |tile: &TiledTile| game.component::<TiledLayer>(tile.layer()?)?.tile(tile.cell));
    tile.unwrap_or(0) & !TiledLayer::FLAGS
}

fn set_own_gid(game: &mut Game, id: Id, gid: u32) {
    if let Some((layer, cell)) = with(game, id, |tile: &TiledTile| Some((tile.layer()?, tile.cell))) {
        game.edit(layer, |layer: &mut TiledLayer| layer.set_tile(cell, gid));
    }
}

impl ComponentType for TiledTile {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("cc.TiledTile")
            .field_saved_as("x", &["_x"], |tile| &mut tile.cell[0])
            .field_saved_as("y", &["_y"], |tile| &mut tile.cell[1])
            .property("gid", gid, Some(set_own_gid))
            .on_change(|game, id| _ = tile::bind(game, id))
            .on(Hook::Enable, |game, id, _| _ = tile::bind(game, id))
            .on(Hook::Disable, |game, id, _| _ = tile::release(game, id))
    }
}

pub(crate) fn install(game: &mut Game) {
    game.declare(super::asset::class());
    game.class_for::<TiledMap>();
    game.class_for::<TiledLayer>();
    game.class_for::<TiledObjectGroup>();
    game.class_for::<TiledTile>();
    game.class_for::<UserNode>();
    game.class_for::<Strip>();
}
