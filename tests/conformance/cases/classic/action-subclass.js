// A game's own interval action.
module.exports = async function (t) {
    const Count = cc.ActionInterval.extend({ ctor(seconds, most) { this._super(); this.initWithDuration(seconds); this.most = most; }, update(share) { this.target.tag = Math.round(share * this.most); } });
    const node = put(new cc.Node());
    node.runAction(cc.sequence(new Count(0.21, 100), cc.callFunc(() => say('done', node.tag))));
    await t.frames(6);
    say(node.tag);
    await t.frames(10);
};
