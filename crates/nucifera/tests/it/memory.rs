//! Nodes that scripts drop without destroying them give their memory back, and those that they keep stay whole.

use nucifera::{CompiledProject, Game, Player, Project};

use crate::support::Scratch;

const DROPPER: &str = "
const Ticker = cc.Class({ extends: cc.Component, properties: { label: '' } });
function make(label) {
    const node = new cc.Node(label), child = new cc.Node('child');
    node.parent = cc.director.getScene();
    child.parent = node;
    const ticker = child.addComponent(Ticker);
    ticker.label = label;
    ticker.schedule(() => node.y++, 0);
    child.addComponent(cc.Sprite).spriteFrame = new cc.SpriteFrame();
    node.on('ping', () => console.log('pong', ticker.label));
    node.runAction(cc.sequence(cc.delayTime(0.01), cc.callFunc(() => console.log('acted', node.name))));
    node.parent = null;
    return child;
}
let frame = 0, kept;
cc.director.on(cc.Director.EVENT_BEFORE_UPDATE, () => {
    if (++frame === 1) kept = make('kept');
    if (frame < 300) for (let i = 0; i < 50; i++) make('dropped');
    if (frame === 300) {
        kept.parent.emit('ping');
        kept.parent.parent = cc.director.getScene();
        kept = null;
    }
    if (frame === 303) console.log('moved', cc.find('kept').y > 0, cc.find('kept/child').getComponent(Ticker).label);
});";

#[test]
fn dropped_trees_are_freed_and_a_kept_one_goes_on_where_it_was() {
    let project = Scratch::with(&[("assets/Dropper.js", DROPPER)]);
    let compiled = CompiledProject::new(Project::open(&project.path).unwrap()).unwrap();
    let (mut game, (sender, said)) =
        (Game::with_config(Player::config_of(compiled.project())), std::sync::mpsc::channel());
    game.platform.log = Box::new(move |_, text: &str| sender.send(text.to_owned()).unwrap());
    let mut player = compiled.player(game, None).unwrap();
    player.start().unwrap();
    let most = (0..303).map(|_| player.tick().map(|_| player.game().node_count()).unwrap()).max().unwrap();
    assert_eq!(said.try_iter().collect::<Vec<_>>(), ["pong kept", "acted kept", "moved true kept"]);
    assert!(most < 12_000, "{most} of the 30,000 nodes were there at once");
}
