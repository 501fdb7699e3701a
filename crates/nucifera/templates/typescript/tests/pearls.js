/** The fish scores with the keys, and then with a tap. @param {PlayTest} t */
module.exports = async function (t) {
    const score = cc.find('Canvas/Score').getComponent(cc.Label);
    t.equal(score.string, '0');

    t.key('down', cc.macro.KEY.right);
    await t.frames(40);
    t.key('up', cc.macro.KEY.right);
    t.near(cc.find('Canvas/Fish').x, 240, 1);
    t.equal(score.string, '1');

    await t.tap(cc.find('Canvas/Pearl'));
    await t.until(() => score.string === '2');
};
