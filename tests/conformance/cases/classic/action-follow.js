// A layer follows a node within bounds.
module.exports = async function (t) {
    const layer = put(new cc.Layer()), hero = put(new cc.Node(), 1000, 100, layer);
    layer.runAction(cc.follow(hero, cc.rect(0, 0, 2000, 1000)));
    for (const y of [100, 500]) { hero.y = y; await t.frames(2); say(layer.getPosition()); }
};
