// A classic scene of 10,000 sprites that each move, turn and fade for ever. It runs on tests/conformance/projects/classic.
const SPRITES = 10000, WARM_UP = 30, TIMED = 60;

module.exports = async function (t) {
    const scene = cc.director.getRunningScene(), sprites = [];
    // This dialect has no event before the update, and the oldest action is the first thing in a frame.
    let frameStart = 0;
    scene.runAction(new (cc.ActionInterval.extend({ update() { frameStart = t.now(); } }))(3600));

    const buildStart = t.now();
    for (let i = 0; i < SPRITES * Number(t.env.SCALE || 1); i++) {
        const sprite = new cc.Sprite('res/white.png', cc.rect(0, 0, 4, 4)), seconds = 0.503 + Math.random();
        const way = cc.moveBy(seconds, Math.random() * 80 - 40, Math.random() * 80 - 40).easing(cc.easeSineInOut());
        sprite.setPosition(40 + Math.random() * 880, 40 + Math.random() * 560);
        scene.addChild(sprite);
        sprite.runAction(cc.sequence(way, way.reverse()).repeatForever());
        sprite.runAction(cc.spawn(cc.rotateBy(seconds, 90), cc.sequence(cc.fadeTo(seconds / 2, 100), cc.fadeTo(seconds / 2, 255))).repeatForever());
        sprites.push(sprite);
    }
    const buildMs = t.now() - buildStart, costs = [];

    cc.eventManager.addCustomListener(cc.Director.EVENT_AFTER_DRAW, () => costs.push(t.now() - frameStart));
    for (let i = 0; i < WARM_UP + TIMED; i++) {
        await t.frames(1);
        await t.pixel(1, 1); // lets the graphics device finish, outside the timed span
    }

    const timed = costs.slice(WARM_UP).sort((a, b) => a - b), round = value => Number(value.toFixed(4));
    console.log(JSON.stringify({
        workload: 'classic',
        median_ms: round(timed[TIMED / 2]),
        p95_ms: round(timed[Math.floor(TIMED * 0.95)]),
        build_ms: round(buildMs),
        checksum: Math.round(sprites.reduce((sum, sprite) => sum + sprite.x + sprite.y + sprite.rotation, 0)),
    }));
};
