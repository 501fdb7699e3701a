//! Folders, metas, bundles and settings.

use super::*;

#[test]
fn a_folder_without_assets_is_no_project() {
    let folder = TempDir::new().unwrap();
    let error = Project::open(folder.path()).unwrap_err();
    assert_fault(&error, &folder.path().display().to_string(), None, "no `assets` folder");
}

#[test]
fn a_creator_3_project_is_refused_by_name() {
    let game = Game::new();
    game.write("package.json", r#"{ "creator": { "version": "3.8.2" } }"#);
    assert_fault(&Project::open(game.path("")).unwrap_err(), "package.json", None, "3.8.2 are not supported");
}

#[test]
fn bare_files_get_stable_uuids_and_whole_frames() {
    let [game, copy] = [Game::new(), Game::new()];
    for game in [&game, &copy] {
        game.write("assets/美术 art/Hero.PNG", png(6, 4));
        game.write("assets/.DS_Store", "").write("assets/Thumbs.db", "").write("assets/gone.png.meta", "{}");
    }
    let entries = game.entries();
    assert_eq!(entries, copy.entries());
    let [texture, frame] = &entries[..] else { panic!("{entries:?}") };
    assert_eq!([&texture.class, &texture.name, &texture.file], ["cc.Texture2D", "Hero", "assets/美术 art/Hero.PNG"]);
    let record = game.record(&frame.uuid);
    assert_eq!(record["rect"], json!({ "__type__": "cc.Rect", "x": 0.0, "y": 0.0, "width": 6.0, "height": 4.0 }));
    assert_eq!(record["texture"]["__uuid__"], texture.uuid);

    let project = game.open();
    assert_eq!(project.warnings(), []);
    let settings = project.settings();
    assert_eq!((settings.name.as_str(), settings.design_size), ("game", None));
    assert_eq!(settings.group_list, ["default"]);
    assert_eq!(settings.collision_matrix, [[true]]);
    assert_fault(&project.find_scene(None).unwrap_err(), "assets", None, "no scene");
}

#[test]
fn bundles_give_load_paths() {
    let game = Game::new();
    game.write("assets/a.txt", "").write("assets/resources/ui/b.v2.txt", "").write("assets/x/resources/c.txt", "");
    game.write("assets/y/z/d.txt", "").write("assets/y.meta", r#"{ "isBundle": true, "bundleName": "levels" }"#);
    game.write("assets/z/e.txt", "").write("assets/z.meta", r#"{ "isBundle": true, "bundleName": "" }"#);
    let entries = game.entries();
    let places: Vec<_> = entries.iter().map(|entry| (entry.bundle.as_str(), entry.load_path.as_deref())).collect();
    let expected =
        [("main", None), ("resources", Some("ui/b.v2")), ("main", None), ("levels", Some("z/d")), ("z", Some("e"))];
    assert_eq!(places, expected);
}

#[test]
fn faulty_metas_are_warnings() {
    let game = Game::new();
    game.asset("a.txt", "first", json!({ "uuid": "twin" })).asset("b.txt", "second", json!({ "uuid": "twin" }));
    game.write("assets/c.txt", "third").write("assets/c.txt.meta", "{\n<<<<<<< HEAD\n}");
    let project = game.open();
    let [twin, conflict] = project.warnings() else { panic!("{:?}", project.warnings()) };
    assert_fault(twin, "assets/b.txt.meta", None, "duplicate uuid twin: references to it lead to assets/a.txt");
    assert_fault(conflict, "assets/c.txt.meta", Some(2), "merge conflict");
    let texts: Vec<_> = game.entries().iter().map(|entry| game.record(&entry.uuid)["text"].clone()).collect();
    assert_eq!(texts, ["first", "second", "third"]);
}

#[cfg(unix)]
#[test]
fn links_neither_loop_nor_leave_the_project() {
    let game = Game::new();
    game.write("../outside/secret.txt", "").write("common/kept.txt", "").write("assets/z/real.txt", "");
    for (link, target) in [
        ("assets/ahead", "z"),
        ("assets/file.txt", "../../outside/secret.txt"),
        ("assets/out", "../../outside"),
        ("assets/self", "self"),
        ("assets/shared", "../common"),
        ("assets/up", ".."),
        ("common/again", "."),
    ] {
        std::os::unix::fs::symlink(target, game.path(link)).unwrap();
    }
    let files: Vec<_> = game.entries().into_iter().map(|entry| entry.file).collect();
    assert_eq!(files, ["assets/shared/kept.txt", "assets/z/real.txt"]);
    let project = game.open();
    assert_eq!(project.warnings().len(), 6);
    assert_fault(&project.warnings()[1], "assets/file.txt", None, "outside the project");
}

#[test]
fn settings_are_read() {
    let game = Game::new();
    game.write("project.json", "\u{feff}{ \"name\": \"Stars\",\r\n\"version\": \"2.4.3\" }");
    let saved = json!({
        "group-list": ["default", "hero"],
        "collision-matrix": [[false, true], [true]],
        "design-resolution-width": 960,
        "design-resolution-height": 640,
    });
    game.write("settings/project.json", saved.to_string());
    let settings = game.open().settings().clone();
    assert_eq!((settings.name.as_str(), settings.editor_version.as_deref()), ("Stars", Some("2.4.3")));
    assert_eq!(settings.collision_matrix, [[false, true], [true, false]]);
    assert_eq!(settings.design_size, Some([960.0, 640.0]));

    let canvas = json!({ "__type__": "cc.Canvas", "_designResolution": { "width": 720, "height": 1280 } });
    game.write("assets/main.fire", scene(&[canvas]));
    assert_eq!(game.open().settings().design_size, Some([720.0, 1280.0]));

    game.write("settings/project.json", "{\n\"group-list\": [");
    assert_fault(&Project::open(game.path("")).unwrap_err(), "settings/project.json", Some(2), "cut off");
}

#[test]
fn the_save_id_survives_a_move_and_parts_copies_of_a_template() {
    let save_id = |folder: PathBuf| Project::open(folder).unwrap().settings().save_id.clone();
    let [game, moved] = [Game::new(), Game::new()];
    assert_ne!(save_id(game.path("")), save_id(moved.path("")));
    for game in [&game, &moved] {
        game.write("project.json", r#"{ "id": "template", "name": "Hello" }"#);
    }
    assert_eq!(save_id(game.path("")), save_id(moved.path("")));
    let copy = moved.0.path().join("other");
    fs::rename(moved.path(""), &copy).unwrap();
    assert_ne!(save_id(game.path("")), save_id(copy));
}

#[test]
fn scenes_are_found_by_setting_name_or_path() {
    let game = Game::new();
    for (file, uuid) in [("a/menu.fire", "a"), ("b/menu.FIRE", "b"), ("b/submenu.fire", "c")] {
        game.asset(file, scene(&[]), json!({ "uuid": uuid }));
    }
    let find = |wanted| game.open().find_scene(wanted).map(|scene| scene.uuid.clone());
    assert_eq!(find(None).unwrap(), "a");
    game.write("settings/project.json", r#"{ "start-scene": "b" }"#);
    game.write("settings/builder.json", r#"{ "startScene": "stale" }"#);
    assert_eq!(find(None).unwrap(), "b");
    game.write("settings/builder.json", r#"{ "startScene": "c" }"#);
    assert_eq!(find(None).unwrap(), "c");

    for (wanted, uuid) in [("menu", "a"), ("b/menu", "b"), ("db://assets/b/submenu.fire", "c")] {
        assert_eq!(find(Some(wanted)).unwrap(), uuid);
    }
    let error = find(Some("enu")).unwrap_err().to_string();
    assert!(error.contains("no scene `enu`") && error.contains("assets/b/submenu.fire"), "{error}");
}

#[test]
fn the_dialect_is_told_by_the_version_then_by_images_then_by_scenes() {
    use nucifera_scene::Dialect::{Creator1, Creator2};
    let old_scene = scene(&[json!({ "__type__": "cc.Node", "_scaleX": 1 })]);
    let dialect = |version: Option<&str>, image: Option<&str>, text: &str| {
        let game = Game::new();
        game.write("project.json", json!({ "version": version }).to_string()).write("assets/Main.fire", text);
        image.map(|version| game.asset("a.png", png(1, 1), json!({ "ver": version, "uuid": "a" })));
        game.open().dialect()
    };
    assert_eq!(dialect(Some("2.1.2"), Some("1.0.0"), &old_scene), Creator2);
    assert_eq!(dialect(None, Some("2.2.0"), &old_scene), Creator2);
    assert_eq!(dialect(None, Some("2.0.0"), &scene(&[])), Creator1);
    assert_eq!(dialect(None, None, &old_scene), Creator1);
    assert_eq!(dialect(None, None, &scene(&[])), Creator2);
}
