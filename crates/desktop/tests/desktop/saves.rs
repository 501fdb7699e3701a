//! A game's saves on disk.

use std::fs;
use std::path::PathBuf;

use nucifera_desktop::Saves;
use nucifera_scene::platform::Storage;
use tempfile::TempDir;

fn scratch() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("存档.json");
    (folder, path)
}

fn save(saves: &mut Saves, key: &str, value: Option<&str>) {
    saves.set(key, value);
    saves.flush().unwrap();
}

#[test]
fn what_is_flushed_is_there_the_next_time() {
    let (folder, _) = scratch();
    let path = folder.path().join("new folder/game.json");
    let mut saves = Saves::at(&path).unwrap();
    saves.set("名字", Some("\"a\"\n"));
    save(&mut saves, "gone", Some("1"));
    save(&mut saves, "gone", None);
    save(&mut saves, "best", Some(""));
    let saves = Saves::at(&path).unwrap();
    assert_eq!(saves.keys(), ["best", "名字"]);
    assert_eq!((saves.get("名字").as_deref(), saves.get("gone")), (Some("\"a\"\n"), None));
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
}

#[test]
fn nothing_is_written_unless_something_changed() {
    let (_folder, path) = scratch();
    let edited = "\u{feff}{\"version\": 1,\r\n\"items\": {\"a\": \"1\"}}";
    fs::write(&path, edited).unwrap();
    let mut saves = Saves::at(&path).unwrap();
    save(&mut saves, "a", Some("1"));
    save(&mut saves, "b", None);
    assert_eq!(fs::read_to_string(&path).unwrap(), edited);
}

#[test]
fn the_old_file_is_replaced_and_never_written_into() {
    let (folder, path) = scratch();
    let mut saves = Saves::at(&path).unwrap();
    save(&mut saves, "a", Some("old"));
    let same_file = folder.path().join("link");
    fs::hard_link(&path, &same_file).unwrap();
    save(&mut saves, "a", Some("new"));
    assert_eq!([same_file, path].map(|path| Saves::at(path).unwrap().get("a").unwrap()), ["old", "new"]);
}

#[test]
fn two_runs_keep_each_others_keys() {
    let (_folder, path) = scratch();
    let (mut first, mut second) = (Saves::at(&path).unwrap(), Saves::at(&path).unwrap());
    save(&mut first, "a", Some("1"));
    save(&mut second, "b", Some("2"));
    assert_eq!(Saves::at(&path).unwrap().keys(), ["a", "b"]);
}

#[test]
fn each_damaged_file_is_set_aside_and_reported() {
    let (folder, path) = scratch();
    let damaged = ["", "{\"version\": 1, \"items\": {\"a\": ", "{\"version\": 1, \"items\": {\"a\": 5}}"];
    for (text, number) in damaged.into_iter().zip(1..) {
        fs::write(&path, text).unwrap();
        let (mut saves, aside) = (Saves::at(&path).unwrap(), format!("存档.json.damaged-{number}"));
        assert!(saves.take_warning().unwrap().to_string().contains(&aside));
        save(&mut saves, "a", Some("1"));
        assert_eq!(fs::read_to_string(folder.path().join(aside)).unwrap(), text);
    }
}

#[test]
fn a_newer_file_is_refused_and_left_alone() {
    let (_folder, path) = scratch();
    let (mut opened_before, newer) = (Saves::at(&path).unwrap(), "{\"version\": 2, \"slots\": []}");
    fs::write(&path, newer).unwrap();
    assert!(Saves::at(&path).unwrap_err().to_string().contains("存档.json: a newer nucifera"));
    opened_before.set("a", Some("1"));
    assert!(opened_before.flush().is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), newer);
}

#[test]
fn a_failed_flush_loses_nothing() {
    let (_folder, path) = scratch();
    let mut saves = Saves::at(&path).unwrap();
    fs::create_dir(&path).unwrap();
    saves.set("a", Some("1"));
    assert!(saves.flush().unwrap_err().to_string().contains("存档.json"));
    fs::remove_dir(&path).unwrap();
    saves.flush().unwrap();
    assert_eq!(Saves::at(&path).unwrap().keys(), ["a"]);
}
