//! Plays the game with no window. Each frame takes exactly a sixtieth of a second.

use nucifera::platform::{Input, TouchPhase};
use nucifera::prelude::*;
use nucifera::{Player, Project, start_on_canvas};

fn start() -> Result<Player> {
    let mut player = Player::new(Game::new("Test"));
    player.use_assets(Project::open(env!("CARGO_MANIFEST_DIR"))?);
    player.on_start(|game| start_on_canvas(game, super::build));
    player.start()?;
    Ok(player)
}

fn play(game: &mut Game, frames: u32) {
    for _ in 0..frames {
        game.tick();
    }
    assert_eq!(game.error_count(), 0);
}

fn node<'a>(game: &'a Game, path: &str) -> NodeRef<'a> {
    game.find(path).and_then(|id| game.node(id)).unwrap_or_else(|| panic!("there is no node {path}"))
}

fn tap(game: &mut Game, path: &str) {
    let at = game.view().to_pixels(node(game, path).world_position());
    game.input(Input::Touch(TouchPhase::Start, 0, at));
    game.input(Input::Touch(TouchPhase::End, 0, at));
}

fn score(game: &Game) -> String {
    node(game, "Canvas/Score").get::<Label>().expect("the score is a label").text.clone()
}

#[test]
fn the_fish_scores_with_the_keys_and_with_a_tap() -> Result<()> {
    let mut player = start()?;
    let game = player.game();
    game.input(Input::KeyDown(Key::RIGHT));
    play(game, 40);
    game.input(Input::KeyUp(Key::RIGHT));
    assert_eq!(score(game), "1");

    tap(game, "Canvas/Pearl");
    play(game, 120);
    assert_eq!(score(game), "2");
    Ok(())
}
