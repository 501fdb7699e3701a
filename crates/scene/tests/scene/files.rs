use std::cell::Cell;
use std::rc::Rc;
use std::task::Poll;

use nucifera_scene::asset::{Asset, AssetEntry, AssetFile, AssetSource, Catalog, Prefab};
use nucifera_scene::component::Component;
use nucifera_scene::{Game, NodeId, Result};
use serde_json::{Value as Json, json};

use crate::support::*;

/// Each file is its name and its records, and has its name as its id.
struct Files {
    files: Vec<(&'static str, Json)>,
    has_arrived: Rc<Cell<bool>>,
}

impl AssetSource for Files {
    fn catalog(&self) -> Catalog {
        let entry = |(name, records): &(&str, Json)| AssetEntry {
            uuid: name.to_string(),
            class: records[0]["__type__"].as_str().unwrap().into(),
            file: format!("assets/{name}"),
            ..AssetEntry::default()
        };
        self.files.iter().map(entry).collect()
    }

    fn read(&mut self, uuid: &str) -> Poll<Result<AssetFile>> {
        let records = self.files.iter().find(|file| file.0 == uuid).unwrap().1.as_array().unwrap().clone();
        if self.has_arrived.get() { Poll::Ready(Ok(AssetFile { records, bytes: None })) } else { Poll::Pending }
    }
}

#[derive(Clone, Default)]
struct Turret {
    range: f64,
    barrel: Option<NodeId>,
    shot: Option<Asset<Prefab>>,
}

impl Component for Turret {}

fn game_with(files: Vec<(&'static str, Json)>) -> (Game, Rc<Cell<bool>>) {
    let (mut game, has_arrived) = (Game::new("test"), Rc::new(Cell::new(true)));
    game.register::<Turret>("Turret", |class| {
        class.field("range", |it| &mut it.range).field("barrel", |it| &mut it.barrel).field("shot", |it| &mut it.shot)
    });
    game.set_asset_source(Files { files, has_arrived: has_arrived.clone() });
    (game, has_arrived)
}

fn scene_of(nodes: Json) -> Json {
    let head = [
        json!({ "__type__": "cc.SceneAsset", "scene": { "__id__": 1 } }),
        json!({ "__type__": "cc.Scene", "_children": [{ "__id__": 2 }] }),
    ];
    head.into_iter().chain(nodes.as_array().unwrap().clone()).collect()
}

fn turret_prefab() -> Json {
    json!([
        { "__type__": "cc.Prefab", "data": { "__id__": 1 } },
        { "__type__": "cc.Node", "_name": "turret", "_opacity": 99, "_children": [{ "__id__": 2 }], "_components": [{ "__id__": 3 }] },
        { "__type__": "cc.Node", "_name": "barrel" },
        { "__type__": "Turret", "node": { "__id__": 1 }, "range": 7.5, "barrel": { "__id__": 2 }, "shot": { "__uuid__": "turret.prefab" } },
    ])
}

#[test]
fn a_registered_component_is_read_from_a_file_and_copied_with_its_references() {
    let (mut game, _) = game_with(vec![("turret.prefab", turret_prefab())]);
    let prefab = game.load::<Prefab>("turret.prefab").unwrap();
    let copies = [(); 2].map(|()| game.instantiate_prefab(&prefab).unwrap().id());
    for copy in copies.map(|id| game.node(id).unwrap()) {
        let turret = copy.get::<Turret>().unwrap();
        assert_eq!((turret.range, turret.barrel, turret.shot.as_ref()), (7.5, copy.child("barrel"), Some(&prefab)));
    }
}

#[test]
fn a_stub_takes_all_but_its_name_and_place_from_its_prefab() {
    let stub = json!([
        { "__type__": "cc.Node", "_name": "left", "_opacity": 1, "_trs": { "array": [3, 4] }, "_prefab": { "__id__": 3 } },
        { "__type__": "cc.PrefabInfo", "root": { "__id__": 2 }, "sync": true, "asset": { "__uuid__": "turret.prefab" } },
    ]);
    let (mut game, _) = game_with(vec![("turret.prefab", turret_prefab()), ("levels/One.fire", scene_of(stub))]);
    game.director().load_scene("One", |_, scene| _ = scene.unwrap()).unwrap();
    frames(&mut game, 1);
    let left = game.node(game.find("left").unwrap()).unwrap();
    assert_eq!((left.position().to_array(), left.opacity(), left.child_count()), ([3.0, 4.0], 99.0, 1));
}

#[test]
fn a_scene_whose_preload_is_under_way_is_launched_when_that_ends() {
    let (mut game, has_arrived) =
        game_with(vec![("One.fire", scene_of(json!([{ "__type__": "cc.Node", "_name": "hero" }])))]);
    let trail = Trail::default();
    let [progress, preloaded, launched] = [(); 3].map(|()| trail.clone());
    has_arrived.set(false);
    let on_progress = move |_: &mut Game, done, total| progress.add(format!("{done} of {total}"));
    game.director().preload_scene("One", on_progress, move |_, scene| preloaded.add(scene.unwrap().class())).unwrap();
    game.director().load_scene("One.fire", move |game, _| launched.add(game.find("hero").is_some())).unwrap();
    assert!(game.director().load_scene("One", |_, _| unreachable!()).is_err());
    frames(&mut game, 5);
    assert_eq!((trail.take(), game.scene()), (String::new(), None));
    has_arrived.set(true);
    frames(&mut game, 1);
    assert_eq!(trail.take(), "1 of 1, cc.SceneAsset, true");
    assert_eq!(game.director().load_scene("ne", |_, _| {}).unwrap_err().to_string(), "there is no scene called ne");
}

#[test]
fn a_malformed_scene_is_an_error_that_names_its_file_and_leaves_nothing_behind() {
    let faults = [
        (
            json!([{ "__type__": "cc.Node", "_name": "a", "_children": [{ "__id__": 2 }] }]),
            "the node \"a\" is its own ancestor, or has two parents",
        ),
        (json!([{ "__type__": "cc.Node", "_components": [{ "__id__": 9 }] }]), "__id__ 9 is past its 3 records"),
        (json!([{ "__type__": "cc.Sprite" }]), "record 2 stands where a node should"),
    ];
    for (nodes, cause) in faults {
        let ((mut game, _), trail) = (game_with(vec![("Bad.fire", scene_of(nodes))]), Trail::default());
        let failure = trail.clone();
        game.director().load_scene("Bad", move |_, scene| failure.add(scene.unwrap_err())).unwrap();
        frames(&mut game, 1);
        assert_eq!((trail.take(), game.node_count()), (format!("assets/Bad.fire: {cause}"), 0));
    }
}
