//! Palms from a Spine file, each with a coconut on a bone. A gust bends them in turn, and they ease back to a breeze.

use nucifera::prelude::*;

/// Builds the scene.
pub fn build(scene: &mut NodeMut) {
    for (place, x) in [-300.0, 0.0, 300.0].into_iter().enumerate() {
        let mut palm = scene.spawn("palm");
        palm.with(Skeleton::spine("palm.json").playing("breeze")).set_position([x, -160.0]);
        let (Some(id), Some(puppet)) = (palm.component_id::<Skeleton>(), palm.get().and_then(Skeleton::puppet)) else {
            continue;
        };

        let mut puppet = puppet.get_mut();
        puppet.set_mix("breeze", "gust", 0.4);
        puppet.set_mix("gust", "breeze", 0.8);
        puppet.add_animation(0, "gust", false, 0.6 + 0.4 * place as f64);
        puppet.add_animation(0, "breeze", true, 1.0);
        drop(puppet);

        let game = scene.game_mut();
        if let Some(mut crown) = Skeleton::bone_node(game, id, "crown").and_then(|node| game.node_mut(node)) {
            crown.spawn("coconut").with(Sprite::new("coconut.png")).set_size([40.0, 40.0]).set_position([-14.0, 0.0]);
        }
    }
}

fn main() -> Result<()> {
    Game::new("Skeletons").run(build)
}
