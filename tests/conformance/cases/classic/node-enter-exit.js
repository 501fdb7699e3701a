// The order of the callbacks as a tree is added and removed.
module.exports = async function () {
    const [a, b, c, d] = [...'abcd'].map(name => talking(cc.Node, name));
    a.addChild(b);
    a.addChild(c);
    b.addChild(d);
    put(a);
    say('running', d.running);
    a.removeFromParent(false);
    say('again');
    put(a).removeFromParent();
    say('running', d.running);
};
