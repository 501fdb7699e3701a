//! An isometric map with animated water, and a coconut that rolls behind and in front of its palms.

use nucifera::prelude::*;

/// Builds the scene.
pub fn build(scene: &mut NodeMut) {
    let mut map = scene.spawn("island");
    let palms = map.with(TiledMap::new("island.tmx")).child("palms");

    let mut coconut = scene.spawn("coconut");
    coconut.with(Sprite::new("coconut.png")).set_size([28.0, 28.0]).set_anchor([0.5, -0.2]).set_position([-130.0, 0.0]);
    coconut.run(move_by(3.0, [260.0, 0.0]).ease(SineInOut).yoyo().forever());

    let (coconut, game) = (coconut.id(), scene.game_mut());
    if let Some(layer) = palms.and_then(|palms| game.node(palms)?.component_id::<TiledLayer>()) {
        TiledLayer::add_user_node(game, layer, coconut);
    }
}

fn main() -> Result<()> {
    Game::new("Tiles").run(build)
}
