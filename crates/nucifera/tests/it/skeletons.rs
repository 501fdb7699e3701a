//! The binary skeleton formats, and what becomes of damaged files of every format.

use std::fs;

use nucifera::asset::AssetSource;
use nucifera::prelude::*;
use nucifera::{Player, Project, start_on_canvas};

use crate::support::repository;

fn sample(name: &str) -> Vec<u8> {
    fs::read(repository(&format!("tests/conformance/projects/skeletons/assets/resources/{name}"))).unwrap()
}

/// A bone that shows a mesh, and in `wave` goes from 10 to 70 along x in a second and has the event `step`.
fn spine_binary() -> Vec<u8> {
    let text = |text: &str| [&[text.len() as u8 + 1], text.as_bytes()].concat();
    let floats = |all: &[f32]| all.iter().flat_map(|number| number.to_be_bytes()).collect::<Vec<_>>();
    let head = [text("hash"), text("3.8.99"), floats(&[0.0; 4]), vec![0, 2], text("plain"), text("step")];
    let bones = [vec![1], text("root"), floats(&[0.0, 10.0, 20.0, 1.0, 1.0, 0.0, 0.0, 5.0]), vec![0, 0]];
    let slots = [vec![1], text("front"), vec![0], vec![0xff; 8], vec![1, 0], vec![0; 3]];
    let corners = floats(&[0.0, 0.0, 1.0, 0.0, 0.0, 1.0]);
    let mesh = [
        vec![1, 0, 1, 1, 0, 2, 0],
        vec![0xff; 4],
        vec![3],
        corners.clone(),
        vec![3, 0, 0, 0, 1, 0, 2, 0],
        corners,
        vec![3, 0],
    ];
    let events = [vec![1, 2, 0], floats(&[0.0]), vec![0, 0]];
    let moves = [vec![1], text("wave"), vec![0, 1, 0, 1, 1, 2], floats(&[0.0; 3]), vec![0], floats(&[1.0, 60.0, 0.0])];
    let rest = [vec![0, 0, 0, 0, 0, 1], floats(&[0.1]), vec![0, 5], floats(&[0.5]), vec![0]];
    [&head[..], &bones, &slots, &mesh, &events, &moves, &rest].concat().concat()
}

/// The same movement.
fn dragon_binary() -> Vec<u8> {
    let header = r#"{"frameRate":60,"version":"5.5","offset":[0,0,0,0,0,0,0,16,16,8,24,14],"armature":[{"name":"crane",
        "bone":[{"name":"root","transform":{"x":10,"y":-20}}],
        "animation":[{"name":"wave","duration":60,"offset":[0,0,0],"bone":{"root":[11,0]}}]}]}"#;
    let values = [0f32, 0.0, 60.0, 0.0].map(f32::to_le_bytes);
    let frames = [0u16, 1, 60, 0, 100, 0, 2, 2, 0, 0, 2].map(u16::to_le_bytes);
    let length = (header.len() as u32).to_le_bytes();
    [&b"DBDT\0\0\0\x02"[..], &length, header.as_bytes(), values.as_flattened(), frames.as_flattened()].concat()
}

/// A project with some files, and the pictures that they need.
fn project(files: &[(String, Vec<u8>)]) -> (tempfile::TempDir, Project) {
    let folder = tempfile::tempdir().unwrap();
    let assets = folder.path().join("assets");
    fs::create_dir(&assets).unwrap();
    ["parts.png", "crane_tex.json"].iter().for_each(|name| fs::write(assets.join(name), sample(name)).unwrap());
    files.iter().for_each(|(name, bytes)| fs::write(assets.join(name), bytes).unwrap());
    let project = Project::open(folder.path()).unwrap();
    (folder, project)
}

/// A game that has started, with a component for each skeleton.
fn start(project: Project, skeletons: Vec<Skeleton>) -> (Player, Vec<ComponentId>) {
    let mut player = Player::new(Game::new("Skeletons"));
    player.use_assets(project);
    player.on_start(|game| start_on_canvas(game, |_: &mut NodeMut| {}));
    player.start().unwrap();
    let game = player.game();
    game.platform.log = Box::new(|_, _: &str| {});
    let add = |skeleton| {
        let node = game.node_mut(game.scene().unwrap()).unwrap().spawn("skeleton").id();
        game.add_component(node, skeleton).unwrap()
    };
    let ids = skeletons.into_iter().map(add).collect();
    (player, ids)
}

#[test]
fn binary_files_play_and_tell_rust_of_their_events() {
    let files = [("a.skel", spine_binary()), ("a.atlas", sample("arm.atlas")), ("b.dbbin", dragon_binary())];
    let (_folder, project) = project(&files.map(|(name, bytes)| (name.to_owned(), bytes)));
    let both = [Skeleton::spine("a.skel"), Skeleton::dragon_bones("b.dbbin", "crane_tex.json", "crane")];
    let (mut player, ids) = start(project, both.map(|it| it.playing("wave")).into());
    let (sender, heard) = std::sync::mpsc::channel();
    player.game().on(ids[0], Skeleton::EVENT, move |_, event| {
        let event = SkeletonEvent::of(event).unwrap();
        sender.send((event.moment, event.name().to_owned(), event.values().0.to_vec())).unwrap();
    });
    (0..30).for_each(|_| _ = player.tick().unwrap());
    for id in ids {
        let puppet = player.game().component::<Skeleton>(id).unwrap().puppet().unwrap();
        let (at, time) = (puppet.get().bone("root").unwrap().translation, puppet.get().current(0).unwrap().get().time);
        assert!(time > 0.4 && at.abs_diff_eq(Vec2::new(10.0 + 60.0 * time, 20.0), 1e-3), "{at} at {time}");
    }
    let cues: Vec<_> = heard.try_iter().filter(|it| it.0 == Moment::Cue).collect();
    assert_eq!(cues, [(Moment::Cue, "step".into(), vec![-3])]);
}

/// Reads every asset, and gives how many were refused. Each refusal names the file, or its atlas.
fn refusals(project: &Project) -> usize {
    let is_refused = |entry: &nucifera::asset::AssetEntry| {
        let error = project.read_asset(&entry.uuid).err().map(|error| error.to_string());
        error.inspect(|error| assert!(error.contains(&format!("assets/{}.", entry.name)), "{error}")).is_some()
    };
    project.catalog().into_iter().filter(is_refused).count()
}

#[test]
fn a_binary_file_that_is_cut_off_anywhere_is_refused_by_name() {
    for (extension, whole) in [("skel", spine_binary()), ("dbbin", dragon_binary())] {
        let cut = |end| {
            [(format!("{end}.{extension}"), whole[..end].to_vec()), (format!("{end}.atlas"), sample("arm.atlas"))]
        };
        assert_eq!(refusals(&project(&(0..whole.len()).flat_map(cut).collect::<Vec<_>>()).1), whole.len());
    }
}

#[test]
fn an_armature_within_itself_is_refused() {
    let text = String::from_utf8(sample("crane_ske.json")).unwrap();
    let text = text.replace(r#""type": "armature", "name": "lamp""#, r#""type": "armature", "name": "crane""#);
    assert_eq!(refusals(&project(&[("a.json".into(), text.into())]).1), 1);
}

#[test]
fn damaged_files_are_refused_by_name_or_play() {
    const NUMBERS: [&str; 8] = ["0", "-1", "2", "99", "1e38", "4294967295", "null", "[]"];
    let mut seed = 1u64;
    let mut random = |below: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 33) as usize % below
    };
    let mut damage = |mut bytes: Vec<u8>, is_text: bool| {
        for _ in 0..=random(3) {
            let at = random(bytes.len());
            let is_digit = |&at: &usize| bytes[at].is_ascii_digit() || b".-".contains(&bytes[at]);
            let start = (at.max(1)..bytes.len()).find(|at| is_digit(at) && b" [".contains(&bytes[at - 1]));
            match start.and_then(|start| Some(start..(start..bytes.len()).find(|at| !is_digit(at))?)) {
                Some(number) if is_text => _ = bytes.splice(number, NUMBERS[random(NUMBERS.len())].bytes()),
                _ => bytes[at] = random(256) as u8,
            }
        }
        bytes
    };
    let (mut files, mut skeletons) = (Vec::new(), Vec::new());
    for round in 0..120 {
        let names = ["a#.json", "b#.skel", "c#.json", "d#.dbbin"].map(|name| name.replace('#', &round.to_string()));
        let wholes = [sample("arm.json"), spine_binary(), sample("crane_ske.json"), sample("flag.dbbin")];
        files.extend(
            names.iter().zip(wholes).map(|(name, whole)| (name.clone(), damage(whole, name.ends_with("json")))),
        );
        files.push((format!("a{round}.atlas"), sample("arm.atlas")));
        files.push((format!("b{round}.atlas"), damage(sample("arm.atlas"), true)));
        let dragon = |name| Skeleton::dragon_bones(name, "crane_tex.json", "crane");
        skeletons.push(Skeleton::spine(&names[0]).playing(["wave", "change"][round % 2]));
        skeletons.push(dragon(&names[2]).playing(["swing", "lift"][round % 2]));
        skeletons.push(Skeleton::spine(&names[1]).playing("wave"));
        skeletons.push(Skeleton::dragon_bones(&names[3], "crane_tex.json", "flag").playing("unfurl"));
    }
    let (_folder, project) = project(&files);
    let (refused, count) = (refusals(&project), skeletons.len());
    skeletons.iter_mut().for_each(|skeleton| skeleton.speed = 7.0);
    let (mut player, ids) = start(project, skeletons);
    (0..5).for_each(|_| _ = player.tick().unwrap());
    let playing = ids.iter().filter(|&&id| player.game().component::<Skeleton>(id).unwrap().puppet().is_some()).count();
    assert!(refused > count / 10 && playing > count / 3, "{refused} were refused and {playing} played");
}
