// A child that is added in `onEnter` enters once.
module.exports = async function (t) {
    const Parent = cc.Node.extend({ onEnter() { this._super(); this.addChild(talking(cc.Node, 'late')); say('parent has entered'); } });
    const parent = put(new Parent());
    say(parent.children.map(child => child.running));
};
