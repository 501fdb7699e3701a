// A whole round: score, take an urchin, miss the rest, keep the best score, and start again.
module.exports = async function (t) {
    const same = (what, actual, expected) => {
        if (actual !== expected) throw new Error(`${what} is ${actual}, not ${expected}`);
    };
    const game = cc.find('Canvas/Stage').getComponent('Game');
    const { screens, crab } = game;
    const [COCONUT, GOLDEN, URCHIN] = [0, 1, 2];

    /** Turns the next drop into `kind`, and steers under it or well clear until it is gone. */
    const meet = async (kind, under) => {
        await t.until(() => game.drops.length > 0);
        const [drop] = game.drops, { x } = drop.node;
        drop.kind = kind;
        t.touch('start', 480 + (under ? x : x - 200 * (Math.sign(x) || 1)), 300);
        t.touch('end', 480, 300);
        await t.until(() => game.drops[0] !== drop);
    };

    await t.tap(480, 300);
    await meet(COCONUT, true);
    same('the score after a catch', screens.score.string, '1');
    await meet(URCHIN, false);
    same('lives after a dodge', game.lives, 3);
    await meet(URCHIN, true);
    same('lives after an urchin', game.lives, 2);
    await meet(GOLDEN, true);
    same('the score after gold', screens.score.string, '6');
    same('lives after gold', game.lives, 3);

    for (const left of [2, 1, 0]) {
        await meet(COCONUT, false);
        same('lives after a miss', game.lives, left);
    }
    same('the result', screens.gameOver.active && screens.result.string, 'NEW BEST 6!');
    same('the stored best', cc.sys.localStorage.getItem('coconut-catch.best'), '6');
    same('drops left', game.dropLayer.childrenCount, 0);

    await t.tap(crab.node);
    same('the state after a hasty tap', game.state, 'ending');
    await t.until(() => game.state === 'over', 60);
    await t.tap(crab.node);
    same('the state after a restart', game.state, 'playing');
    same('the new score', screens.score.string, '0');
    same('the new lives', game.lives, 3);
    same('the best on screen', screens.best.string, 'BEST 6');
};
