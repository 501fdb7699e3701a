// The game starts from the title, and the crab follows keys and touches but stays on the beach.
module.exports = async function (t) {
    const check = (ok, what) => { if (!ok) throw new Error(`Expected ${what}`); };
    const game = cc.find('Canvas/Stage').getComponent('Game');
    const crab = game.crab.node, { KEY } = cc.macro;
    const hold = async (key, frames) => {
        t.key('down', key);
        await t.frames(frames);
        t.key('up', key);
        await t.frames(12);
    };

    await t.frames(2);
    check(game.state === 'title' && game.screens.title.active && !game.screens.hud.active, 'the title first');
    await hold(KEY.space, 1);
    check(game.state === 'playing' && !game.screens.title.active && game.screens.hud.active, 'space to start the game');

    // Fifteen frames at 680 units a second.
    await hold(KEY.right, 15);
    check(Math.abs(crab.x - 170) < 2, `the right arrow to walk to 170, not ${crab.x}`);
    await hold(KEY.a, 15);
    check(Math.abs(crab.x) < 2, `A to walk back to 0, not ${crab.x}`);

    t.touch('start', 400, 300);
    t.touch('move', 280, 300);
    await t.frames(40);
    t.touch('end', 280, 300);
    check(Math.abs(crab.x + 200) < 2, `a drag to lead to -200, not ${crab.x}`);

    await hold(KEY.left, 30);
    check(crab.x === -405, `the crab to stop at -405, not ${crab.x}`);
};
