// Children move by their own shares.
module.exports = async function (t) {
    const parallax = put(new cc.ParallaxNode()), far = new cc.Node();
    parallax.addChild(far, 0, cc.p(0.25, 2), cc.p(10, 20));
    parallax.setPosition(100, 50);
    await t.frames();
    say(far.getPosition());
};
