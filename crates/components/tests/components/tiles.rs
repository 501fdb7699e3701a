use std::task::Poll;

use nucifera_components::{Sprite, TiledLayer, TiledMap};
use nucifera_scene::asset::{AssetEntry, AssetFile, AssetSource, Catalog, Image};
use nucifera_scene::math::Color;
use nucifera_scene::platform::ImageDecoder;
use nucifera_scene::{Game, NodeId, Result};
use serde_json::json;

use crate::{game, spawn, texture};

/// A square map of this many cells a side, all of the first of two tiles of 10 pixels.
struct Map(usize);

impl AssetSource for Map {
    fn catalog(&self) -> Catalog {
        let entry = |(file, class): (&str, &str)| AssetEntry {
            uuid: file.into(),
            class: class.into(),
            name: file.into(),
            file: format!("assets/{file}"),
            bundle: "main".into(),
            load_path: None,
            is_sub_asset: false,
        };
        [("a.tmx", "cc.TiledMapAsset"), ("a.png", "cc.Texture2D")].map(entry).into()
    }

    fn read(&mut self, uuid: &str) -> Poll<Result<AssetFile>> {
        let tile = json!({ "x": 10, "y": 10 });
        let map = json!({ "map": {
            "size": { "x": self.0, "y": self.0 },
            "tileSize": tile,
            "tilesets": [{ "firstGid": 1, "tileSize": tile, "texture": { "__uuid__": "a.png" } }],
            "layers": [{ "kind": "layer", "name": "ground", "visible": true }],
        }});
        let records = vec![if uuid == "a.tmx" { map } else { json!({}) }];
        Poll::Ready(Ok(AssetFile { records, bytes: Some([1, 0, 0, 0].repeat(self.0 * self.0).into()) }))
    }
}

/// Gives 20 by 10 pixels, whose red is their column.
struct Columns;

impl ImageDecoder for Columns {
    fn decode(&self, _: &[u8]) -> Result<Image, String> {
        Ok(Image::new(20, 10, (0..200).flat_map(|at| [at % 20, 0, 0, 255]).collect()).unwrap())
    }
}

/// A game, its map and the map's layer.
fn map(side: usize) -> (Game, NodeId, NodeId) {
    let (mut game, _) = game();
    game.platform.images = Some(Box::new(Columns));
    game.set_asset_source(Map(side));
    let mut map = spawn(&mut game, None);
    let (map, layer) = (map.set_anchor([0.0, 0.0]).with(TiledMap::new("a.tmx")).id(), map.child("ground").unwrap());
    game.step();
    (game, map, layer)
}

#[test]
fn a_tile_is_whole_and_is_bordered_by_its_own_edge() {
    let (mut game, _, layer) = map(1);
    let old = game.node_mut(layer).unwrap().edit(|layer: &mut TiledLayer| layer.set_tile([0, 0], 2));
    game.step();
    let list = game.draw_list();
    assert_eq!((old, list.quads[0].uv), (Some(Some(1)), [13.0 / 24.0, 1.0 / 12.0, 23.0 / 24.0, 11.0 / 12.0]));
    let reds = [12, 13, 22, 23].map(|x| list.batches[0].textures[0].get().image.pixel(x, 0));
    assert_eq!(reds, [10, 10, 19, 19].map(|red| Some(Color::rgb(red, 0, 0))));
}

#[test]
fn a_large_map_paints_what_is_near_the_view() {
    let (mut game, map, _) = map(1000);
    let corner = game.view().visible_size().to_vec2().as_vec2();
    for shift in [0.0, -30.0, -5000.0] {
        game.node_mut(map).unwrap().set_position([shift, shift]);
        game.step();
        let quads = &game.draw_list().quads;
        assert!(quads.len() < 20_000, "{} quads", quads.len());
        for origin in [[0.0, 10.0], [corner.x - 10.0, corner.y]] {
            assert!(quads.iter().any(|quad| quad.origin == origin), "no tile at {origin:?} after {shift}");
        }
    }
}

#[test]
fn user_nodes_are_drawn_after_their_cells() {
    let (mut game, _, layer) = map(2);
    let id = game.node(layer).unwrap().component_id::<TiledLayer>().unwrap();
    let [low, high] = [[5.0, 5.0], [5.0, 15.0]].map(|at| {
        let node = spawn(&mut game, None).set_position(at).with(Sprite::new(texture())).id();
        assert!(TiledLayer::add_user_node(&mut game, id, node));
        node
    });
    let drawn = |game: &mut Game| -> String {
        game.step();
        game.draw_list().quads.iter().map(|quad| if quad.across[0] == 10.0 { '.' } else { 'N' }).collect()
    };
    assert_eq!(drawn(&mut game), ".N..N.");
    assert_eq!([low, high].map(|node| game.node(node).unwrap().sibling_index()), [0, 1]);
    game.node_mut(high).unwrap().set_position([15.0, 5.0]);
    assert_eq!(drawn(&mut game), "...N.N");
    game.node_mut(low).unwrap().set_active(false);
    assert_eq!(drawn(&mut game), "....N");
    game.node_mut(low).unwrap().set_active(true);
    game.node_mut(high).unwrap().destroy();
    assert_eq!(drawn(&mut game), "...N.");
}
