use std::task::Poll;

use nucifera_components::{AlignMode, AudioClip, BitmapFont, Label, Sprite, SpriteAtlas, Widget};
use nucifera_scene::asset::{AssetEntry, AssetFile, AssetSource, Catalog, Image, Prefab};
use nucifera_scene::math::Size;
use nucifera_scene::platform::ImageDecoder;
use nucifera_scene::{Game, Result};

use crate::{Messages, corners, spawn};

/// Each asset's id, class, file and records.
const FILES: [[&str; 4]; 6] = [
    ["image", "cc.Texture2D", "art.png", "[{}]"],
    [
        "frame",
        "cc.SpriteFrame",
        "art.png",
        r#"[{"texture": {"__uuid__": "image"}, "rotated": true, "insetLeft": 3,
            "rect": {"__type__": "cc.Rect", "x": 10, "y": 40, "width": 20, "height": 10},
            "offset": {"__type__": "cc.Vec2", "x": 1, "y": 2},
            "originalSize": {"__type__": "cc.Size", "width": 30, "height": 16}}]"#,
    ],
    ["atlas", "cc.SpriteAtlas", "art.plist", r#"[{"frames": {"hero": {"__uuid__": "frame"}}}]"#],
    [
        "font",
        "cc.LabelAtlas",
        "digits.labelatlas",
        r#"[{"spriteFrame": {"__uuid__": "frame"}, "fontSize": 10, "lineHeight": 12, "kerning": [[49, 49, -1]],
            "glyphs": [[49, 0, 0, 1, 1, 0, 0, 1], [49, 6, 1, 4, 8, 0, 0, 5]]}]"#,
    ],
    ["clip", "cc.AudioClip", "thud.mp3", r#"[{"duration": 1.5}]"#],
    [
        "prefab",
        "cc.Prefab",
        "old.prefab",
        r#"[{"data": {"__id__": 1}},
            {"__type__": "cc.Node", "_components": [{"__id__": 2}, {"__id__": 3}, {"__id__": 4}]},
            {"__type__": "cc.Label", "_N$string": "111", "_N$file": {"__uuid__": "font"}, "_fontSize": 10},
            {"__type__": "cc.Widget", "_alignFlags": 8, "_left": 0.5, "_isAbsLeft": false, "isAlignOnce": false},
            {"__type__": "cc.BoxCollider3D"}]"#,
    ],
];

struct Files;

impl AssetSource for Files {
    fn catalog(&self) -> Catalog {
        let entry = |[uuid, class, file, _]: [&str; 4]| AssetEntry {
            uuid: uuid.into(),
            class: class.into(),
            file: format!("assets/{file}"),
            ..AssetEntry::default()
        };
        FILES.map(entry).into()
    }

    fn read(&mut self, uuid: &str) -> Poll<Result<AssetFile>> {
        let records = FILES.iter().find(|file| file[0] == uuid).unwrap()[3];
        Poll::Ready(Ok(AssetFile { records: serde_json::from_str(records).unwrap(), bytes: Some([7].into()) }))
    }
}

impl ImageDecoder for Files {
    fn decode(&self, _: &[u8]) -> Result<Image, String> {
        Ok(Image::new(100, 100, vec![0; 40_000]).unwrap())
    }
}

fn game() -> (Game, Messages) {
    let (mut game, messages) = crate::game();
    game.set_asset_source(Files);
    game.platform.images = Some(Box::new(Files));
    (game, messages)
}

#[test]
fn a_sprite_loads_its_image_or_says_why_not() {
    let (mut game, messages) = game();
    let frame = spawn(&mut game, None).with(Sprite::new("art.png")).get::<Sprite>().unwrap().frame.clone();
    spawn(&mut game, None).with(Sprite::new("lost.png"));
    assert_eq!(corners(&mut game), [[-10.0, -5.0, 10.0, 40.0, 10.0, 5.0, 20.0, 60.0]]);
    assert_eq!(*messages.borrow(), ["assets/lost.png: there is no such file that holds a cc.SpriteFrame"]);
    assert_eq!(game.load::<SpriteAtlas>("art.plist").unwrap().get().frame("hero"), frame);
    assert_eq!(frame.unwrap().get().insets.left, 3.0);
}

#[test]
fn a_font_may_lie_trimmed_and_turned_in_an_atlas() {
    let (mut game, _) = game();
    spawn(&mut game, None).set_anchor([0.0, 1.0]).with(Label::new("1").font("digits.labelatlas").size(10.0));
    assert_eq!(corners(&mut game), [[0.0, -8.0, 12.0, 40.0, 4.0, 0.0, 20.0, 44.0]]);
    assert_eq!(game.load::<BitmapFont>("digits.labelatlas").unwrap().get().line_height, 12.0);
}

#[test]
fn a_clip_has_its_bytes_and_duration() {
    let clip = game().0.load::<AudioClip>("thud.mp3").unwrap();
    assert_eq!((&*clip.get().bytes, clip.get().duration), (&[7][..], 1.5));
}

#[test]
fn old_keys_and_unsupported_classes_load() {
    let (mut game, messages) = game();
    let (prefab, scene) = (game.load::<Prefab>("old.prefab").unwrap(), game.scene());
    let node = game.instantiate_prefab(&prefab).unwrap().set_parent(scene).unwrap().id();
    game.step();
    let node = game.node(node).unwrap();
    assert_eq!((node.size(), node.position().x), (Size::new(13.0, 40.0), 486.5));
    assert_eq!(node.get::<Widget>().unwrap().mode, AlignMode::Always);
    assert_eq!(node.components_of(game.classes().find("cc.Collider3D").unwrap()).count(), 1);
    assert_eq!(*messages.borrow(), ["cc.BoxCollider3D is not supported"]);
}

/// Empty texts, each with its path as its id.
struct Texts(&'static [&'static str]);

impl AssetSource for Texts {
    fn catalog(&self) -> Catalog {
        let entry = |&path: &&str| AssetEntry {
            uuid: path.into(),
            class: "cc.TextAsset".into(),
            bundle: "resources".into(),
            load_path: Some(path.into()),
            ..AssetEntry::default()
        };
        self.0.iter().map(entry).collect()
    }

    fn read(&mut self, _: &str) -> Poll<Result<AssetFile>> {
        Poll::Ready(Ok(AssetFile::default()))
    }
}

#[test]
fn a_path_in_the_wrong_case_is_found_unless_it_could_mean_several() {
    let (mut game, _) = game();
    game.set_asset_source(Texts(&["Art/one", "Art/关卡", "two", "Two"]));
    let find = |path, is_folder| -> Vec<&str> {
        game.find_assets("resources", path, "cc.Asset", is_folder).iter().map(|entry| &*entry.uuid).collect()
    };
    assert_eq!(find("art/ONE", false), ["Art/one"]);
    assert_eq!(find("art", true), ["Art/one", "Art/关卡"]);
    assert_eq!(find("Two", false), ["Two"]);
    assert_eq!(find("TWO", false), [""; 0]);
    assert_eq!(find("Art/o", true), [""; 0]);
}

#[test]
fn an_asset_that_is_released_while_a_load_needs_it_still_arrives() {
    let (mut game, messages) = game();
    let clip = game.load::<AudioClip>("thud.mp3").unwrap().erase();
    game.load_assets(
        &["clip", "image"],
        move |game, _, _| game.release_asset(&clip),
        |game, assets| game.warn(&format!("{} assets", assets.unwrap().len())),
    );
    game.finish_loads();
    assert_eq!(*messages.borrow(), ["2 assets"]);
}
