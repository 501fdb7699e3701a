//! Projects that no editor has seen: files with no metas, and references by path.

use super::*;

fn game_with(reference: Value) -> Game {
    let game = Game::new();
    game.write("assets/art/小 fish.png", png(4, 2))
        .write("assets/chime.wav", "")
        .write("assets/Hero.ts", "export default 1;")
        .write("assets/Pearl.prefab", "[]")
        .write("assets/Main.fire", scene(&[json!({ "__type__": "Hero", "things": [{ "held": reference }] })]));
    game
}

/// The class and the file of what a reference leads to.
fn target_of(reference: Value) -> Result<[String; 2]> {
    let game = game_with(reference);
    let records = game.read(&game.open().find_scene(None)?.uuid)?.records;
    let found = game.entries().into_iter().find(|entry| records[2]["things"][0]["held"]["__uuid__"] == entry.uuid);
    Ok(found.map(|entry| [entry.class, entry.file]).expect("the reference has an asset's uuid"))
}

#[test]
fn files_with_no_meta_keep_their_ids_when_the_project_moves_or_grows() {
    let ids = |game: &Game| game.entries().into_iter().map(|entry| entry.uuid).collect::<Vec<_>>();
    let (here, there) = (game_with(json!(null)), game_with(json!(null)));
    there.write("assets/a.txt", "It comes before the others.");
    let all = ids(&here);
    assert_eq!(all.iter().collect::<std::collections::HashSet<_>>().len(), 5);
    assert!(all.iter().all(|id| ids(&there).contains(id)));
    // Files that name these by uuid must go on working in later versions.
    assert_eq!(here.open().find_scene(None).unwrap().uuid, "8e51449e-65c8-5268-84a6-76c1c00b22cc");

    #[cfg(feature = "scripts")]
    {
        let class_id = |game: &Game| game.open().compile_scripts(None).unwrap().modules.remove(0).class_id;
        assert_eq!(class_id(&here), class_id(&there));
    }
}

#[test]
fn a_scene_names_assets_by_their_paths() {
    let image = "assets/art/小 fish.png";
    assert_eq!(target_of(json!({ "__file__": image })).unwrap(), ["cc.SpriteFrame", image]);
    assert_eq!(target_of(json!({ "__file__": image, "class": "cc.Texture2D" })).unwrap(), ["cc.Texture2D", image]);
    for (class, file) in [("cc.AudioClip", "assets/chime.wav"), ("cc.Prefab", "assets/Pearl.prefab")] {
        assert_eq!(target_of(json!({ "__file__": file })).unwrap(), [class, file]);
    }
}

#[test]
fn a_path_that_leads_nowhere_is_named_with_its_line() {
    let fault =
        |reference, cause| assert_fault(&target_of(reference).unwrap_err(), "assets/Main.fire", Some(16), cause);
    fault(json!({ "__file__": "chime.wav" }), "the project has no file \"chime.wav\"");
    fault(json!({ "__file__": "assets/Hero.ts" }), "it has none");
    fault(json!({ "__file__": "assets/chime.wav", "name": "bell" }), "it has the cc.AudioClip `chime`");
}
