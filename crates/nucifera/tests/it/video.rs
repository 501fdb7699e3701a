//! `--video`.

use std::fs::File;
use std::io::BufReader;

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;
use image::codecs::png::PngDecoder;

use crate::support::Scratch;

/// A red square on blue that moves a pixel of the film in each frame, for half a second.
const MOVER: &str = "cc.director.once(cc.Director.EVENT_AFTER_SCENE_LAUNCH, () => {
    const pen = new cc.Node().addComponent(cc.Graphics);
    cc.Camera.main.backgroundColor = cc.color(0, 0, 255);
    pen.node.parent = cc.director.getScene();
    pen.fillColor = cc.color(255, 0, 0);
    pen.fillRect(0, 300, 100, 100);
    cc.director.on(cc.Director.EVENT_AFTER_UPDATE, () => (pen.node.x = 10 * Math.min(cc.director.getTotalFrames(), 30)));
});";

/// When each frame ends, in milliseconds, and the columns of its middle row that are not blue.
fn watch(project: &Scratch, name: &str) -> Vec<(u32, Vec<u32>)> {
    let file = BufReader::new(File::open(project.path.join(name)).unwrap());
    let frames = match name.ends_with("png") {
        true => PngDecoder::new(file).unwrap().apng().unwrap().into_frames(),
        false => GifDecoder::new(file).unwrap().into_frames(),
    };
    let see = |time: &mut u32, frame: image::Frame| {
        let ((over, under), picture) = (frame.delay().numer_denom_ms(), frame.buffer());
        assert_eq!(picture.dimensions(), (96, 64));
        *time += over / under;
        Some((*time, (0..96).filter(|&x| picture[(x, 30)].0 != [0, 0, 255, 255]).collect()))
    };
    frames.map(Result::unwrap).scan(0, see).collect()
}

#[test]
fn a_film_has_the_games_pictures_at_the_games_speed() {
    let project = Scratch::with(&[("assets/Mover.js", MOVER)]);
    for (name, step, first_end) in [("a.png", 1, 17), ("a.GIF", 2, 30)] {
        project.run(&["run", "--headless", "--size", "96x64", "--frames", "120", "--video", name]).expect(0, &[]);
        let (ends, squares): (Vec<_>, Vec<_>) = watch(&project, name).into_iter().unzip();
        let expected: Vec<Vec<_>> = (0..=30).step_by(step).map(|left| (left..left + 10).collect()).collect();
        assert_eq!(squares, expected);
        assert_eq!((ends[0], &ends[ends.len() - 2..]), (first_end, &[500, 2000][..]));
    }
}

#[test]
fn a_test_can_be_filmed_even_if_it_resizes_and_fails() {
    let test = "module.exports = async t => { await t.frames(6); t.resize(48, 64); await t.frames(6); t.ok(false); };";
    let project = Scratch::with(&[("assets/Mover.js", MOVER), ("tests/a.js", test)]);
    project.run(&["test", "--size", "96x64", "--video", "a.png"]).expect(1, &["t.ok"]);
    let (end, not_blue) = watch(&project, "a.png").pop().unwrap();
    assert_eq!((end, not_blue), (200, (0..24).chain(35..45).chain(72..96).collect()));
    project.write("tests/b.js", test);
    project.run(&["test", "--video", "a.png"]).expect(2, &["one test"]);
}

#[test]
fn a_film_that_cannot_be_made_says_why() {
    let project = Scratch::with(&[]);
    project.run(&["run", "--headless", "--video", "a.mp4"]).expect(2, &[".gif or .png"]);
    project.run(&["run", "--video", "a.gif"]).expect(2, &["--headless"]);
    project.run(&["run", "--headless", "--video", "nowhere/a.gif"]).expect(1, &["nowhere/a.gif"]);
}
