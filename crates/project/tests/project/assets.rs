//! Images, fonts, sounds, data and the built-in assets.

use std::io::Cursor;

use super::*;

fn with_font_image(game: &Game) {
    game.asset("art/font.png", png(20, 13), json!({ "uuid": "image", "subMetas": { "font": { "uuid": "frame" } } }));
}

#[test]
fn an_image_is_a_texture_and_a_frame() {
    let game = Game::new();
    let frame = json!({
        "uuid": "frame", "trimX": 1, "trimY": 2, "width": 3, "height": 4, "rawWidth": 8, "rawHeight": 9,
        "offsetX": -1.5, "offsetY": 0.5, "borderLeft": 1, "borderTop": 2, "borderRight": 3, "borderBottom": 4,
    });
    let meta = json!({ "uuid": "image", "filterMode": "point", "wrapMode": "repeat", "subMetas": { "a": frame } });
    game.asset("a.png", "pixels", meta);
    game.asset("raw.png", "", json!({ "uuid": "raw", "type": "raw", "subMetas": { "raw": { "uuid": "stale" } } }));
    assert_eq!(game.entries().iter().map(|entry| &entry.uuid).collect::<Vec<_>>(), ["image", "frame", "raw"]);

    let texture = game.read("image").unwrap();
    assert_eq!(texture.bytes.as_deref(), Some(&b"pixels"[..]));
    let expected = json!({
        "__type__": "cc.Texture2D", "minFilter": 9728, "magFilter": 9728, "wrapS": 10497, "wrapT": 10497,
        "premultiplyAlpha": false, "genMipmaps": false, "packable": true,
    });
    assert_eq!(texture.records, [expected]);
    let expected = json!({
        "__type__": "cc.SpriteFrame",
        "texture": { "__uuid__": "image" },
        "rect": { "__type__": "cc.Rect", "x": 1.0, "y": 2.0, "width": 3.0, "height": 4.0 },
        "offset": { "__type__": "cc.Vec2", "x": -1.5, "y": 0.5 },
        "originalSize": { "__type__": "cc.Size", "width": 8.0, "height": 9.0 },
        "rotated": false, "insetLeft": 1.0, "insetTop": 2.0, "insetRight": 3.0, "insetBottom": 4.0,
    });
    assert_eq!(game.record("frame"), expected);
}

#[test]
fn an_image_keeps_its_trim_until_it_is_resized_or_its_meta_says_none() {
    let shown = |image, trim_type| {
        let frame = json!({
            "uuid": "frame", "trimType": trim_type, "trimX": 1, "trimY": 2, "width": 3, "height": 4,
            "rawWidth": 8, "rawHeight": 9, "borderLeft": 1,
        });
        let frame =
            Game::new().asset("a.png", image, json!({ "uuid": "image", "subMetas": { "a": frame } })).record("frame");
        json!([frame["rect"]["x"], frame["rect"]["width"], frame["originalSize"]["width"], frame["insetLeft"]])
    };
    assert_eq!(shown(png(8, 9), "auto"), json!([1.0, 3.0, 8.0, 1.0]));
    assert_eq!(shown(png(20, 9), "auto"), json!([0.0, 20.0, 20.0, 1.0]));
    assert_eq!(shown(png(8, 9), "none"), json!([0.0, 8.0, 8.0, 1.0]));
}

#[test]
fn an_atlas_holds_frames_that_have_no_path() {
    let game = Game::new();
    let frames = json!({ "run.1.png": { "uuid": "frame", "rawTextureUuid": "sheet", "rotated": true } });
    game.asset("resources/hero.plist", "", json!({ "uuid": "atlas", "subMetas": frames }));
    let entries = game.entries();
    let names: Vec<_> = entries.iter().map(|entry| (entry.name.as_str(), entry.load_path.as_deref())).collect();
    assert_eq!(names, [("hero.plist", Some("hero")), ("run.1", None)]);
    assert_eq!(game.record("atlas")["frames"], json!({ "run.1": { "__uuid__": "frame" } }));
    let frame = game.record("frame");
    assert_eq!([&frame["texture"]["__uuid__"], &frame["rotated"]], [&json!("sheet"), &json!(true)]);
}

#[test]
fn text_and_xml_fonts_read_alike() {
    let text = "\u{feff}info face=\"A B\" size=32\r\ncommon lineHeight=40\r\npage id=0 file=\"art\\Font.png\"\r\n\
        chars count=2\r\nchar id=34 letter=\"\"\" x=1 y=2 width=3 height=4 xoffset=-0 yoffset=-6 xadvance=7\r\n\
        char id=60 x=8 y=9 width=1 height=2 xoffset=3 yoffset=4 xadvance=5.5 letter=\"<\"\r\n\
        kerning first=34 second=60 amount=-2";
    let xml = r#"<?xml version="1.0"?><font><info size="32"/><common lineHeight="40"/><page file="./art/font.png"/>
        <char id="34" letter=""" x="1" y="2" width="3" height="4" xoffset="-0" yoffset="-6" xadvance="7"/><char
        id="60" x="8" y="9" width="1" height="2" xoffset="3" yoffset="4" xadvance="5" letter="<"/>
        <kerning first="34" second="60" amount="-2"/></font>"#;
    let expected = json!({
        "__type__": "cc.BitmapFont", "spriteFrame": { "__uuid__": "frame" }, "fontSize": 32.0, "lineHeight": 40,
        "glyphs": [[34, 1, 2, 3, 4, 0, -6, 7], [60, 8, 9, 1, 2, 3, 4, 5]], "kerning": [[34, 60, -2]],
    });
    let game = Game::new();
    with_font_image(&game);
    for source in [text, xml] {
        assert_eq!(game.asset("a.fnt", source, json!({ "uuid": "font" })).record("font"), expected);
    }
}

#[test]
fn a_faulty_font_names_its_line() {
    let game = Game::new();
    with_font_image(&game);
    game.write("../font.png", png(1, 1));
    let fault = |rest: &str| {
        let text = format!("info size=8\ncommon lineHeight=9\n{rest}");
        game.asset("a.fnt", text, json!({ "uuid": "font" })).read("font").unwrap_err()
    };
    assert_fault(&fault("page file=\"../../font.png\""), "assets/a.fnt", Some(3), "is not in the project");
    assert_fault(&fault("page file=art/font.png\nchar id=65 x=1"), "assets/a.fnt", Some(4), "no number for `y`");
}

#[test]
fn a_label_atlas_takes_whole_cells() {
    let game = Game::new();
    with_font_image(&game);
    let meta =
        json!({ "uuid": "digits", "rawTextureUuid": "image", "itemWidth": 8, "itemHeight": 5, "startChar": "0" });
    let record = game.asset("digits.labelatlas", "", meta).record("digits");
    assert_eq!(record["glyphs"].as_array().unwrap().len(), 4);
    assert_eq!(record["glyphs"][3], json!([51, 8.0, 5.0, 8.0, 5.0, 0, 0, 8.0]));
    assert_eq!([&record["fontSize"], &record["lineHeight"]], [4.0, 5.0]);
}

#[test]
fn a_sound_is_measured_if_its_meta_has_no_duration() {
    // Half a second of 8-bit mono at 8 kHz.
    let mut wav =
        b"RIFF\xc4\x0f\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\xa0\x0f\0\0".to_vec();
    wav.resize(wav.len() + 4000, 128);
    let game = Game::new();
    game.asset("misnamed.mp3", &wav, json!({ "uuid": "old" }));
    game.asset("new.wav", &wav, json!({ "uuid": "new", "duration": 2.5 }));
    game.asset("noise.ogg", "not a sound", json!({ "uuid": "noise" }));
    assert_eq!(game.record("old")["duration"], 0.5);
    assert_eq!(game.record("new")["duration"], 2.5);
    assert_fault(&game.read("noise").unwrap_err(), "assets/noise.ogg", None, "is not an MP3");
}

#[test]
fn a_git_lfs_pointer_is_named() {
    let game = Game::new();
    for file in ["a.png", "a.mp3"] {
        game.asset(file, "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n", json!({ "uuid": file }));
        assert_fault(&game.read(file).unwrap_err(), &format!("assets/{file}"), None, "Git LFS pointer");
    }
}

#[test]
fn json_is_checked_and_kept_as_text() {
    let game = Game::new();
    let read = |text: &str| game.asset("a.json", text, json!({ "uuid": "data" })).read("data");
    assert_eq!(read("\u{feff}[1.0]").unwrap().records, [json!({ "__type__": "cc.JsonAsset", "text": "[1.0]" })]);
    assert_fault(&read("[\n1,\n]").unwrap_err(), "assets/a.json", Some(3), "bad JSON");
    assert_fault(&read("").unwrap_err(), "assets/a.json", Some(1), "empty");
}

#[test]
fn other_kinds_get_their_class_and_bytes() {
    let kinds = [
        ("a.atlas", "", "cc.Asset"),
        ("b.bin", "1", "cc.BufferAsset"),
        ("g.TTF", "2", "cc.TTFFont"),
        ("i.mp4", "3", "cc.VideoClip"),
    ];
    let game = Game::new();
    for (file, contents, class) in kinds {
        let asset = game.asset(file, contents, json!({ "uuid": file })).read(file).unwrap();
        assert_eq!(asset.records, [json!({ "__type__": class })]);
        assert_eq!(asset.bytes.as_deref(), Some(contents.as_bytes()));
    }
    for (file, contents, class) in [
        ("c.json", r#"{ "skeleton": {}, "bones": [] }"#, "sp.SkeletonData"),
        ("d.json", r#"{ "armature": [] }"#, "dragonBones.DragonBonesAsset"),
        ("e.json", r#"{ "imagePath": "e.png", "SubTexture": [] }"#, "dragonBones.DragonBonesAtlasAsset"),
    ] {
        assert!(game.write(&format!("assets/{file}"), contents).entries().iter().any(|entry| entry.class == class));
    }
    game.write("assets/z.json", r#"{ "dog": { "bones": [] } }"#);
    assert_eq!(game.entries().last().unwrap().class, "cc.JsonAsset");
}

#[test]
fn built_in_assets_are_complete() {
    let project = Game::new().open();
    for entry in project.catalog() {
        let record = &project.read_asset(&entry.uuid).unwrap().records[0];
        assert_eq!(record["__type__"], entry.class);
        if let Some(other) = record.get("texture").or(record.get("_effectAsset")) {
            project.read_asset(other["__uuid__"].as_str().unwrap()).unwrap();
        }
    }
    let splash = project.read_asset("0275e94c-56a7-410f-bd1a-fc7483f7d14a").unwrap().bytes.unwrap();
    let mut pixels = [0; 16];
    let frame = png::Decoder::new(Cursor::new(splash)).read_info().unwrap().next_frame(&mut pixels).unwrap();
    assert_eq!((frame.width, frame.height, pixels), (2, 2, [255; 16]));
}
