// Where the two scenes are in a slide and a move.
module.exports = async function (t) {
    let color = 0;
    for (const name of ['SlideInL', 'SlideInT', 'MoveInR', 'MoveInB']) {
        const scene = new cc.Scene();
        put(new cc.LayerColor(cc.color(255 * (color ^= 1), 0, 255)), 0, 0, scene);
        cc.director.runScene(new cc[`Transition${name}`](0.99, scene));
        await t.frames(17);
        await look(t, name, 20, 320, 940, 320, 480, 620, 480, 20, 400, 340, 560, 290);
        await t.frames(50);
        say(scene.getPosition(), cc.director.getRunningScene() === scene);
    }
};
