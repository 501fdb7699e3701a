// The factories of values and actions may be called with `new`.
module.exports = async function () {
    console.log(new cc.v2(1, 2).y, new cc.size(3, 4).height, new cc.color(5, 6, 7).g, new cc.rect(1, 2, 3, 4).xMax);
    console.log(new cc.moveBy(0.5, 1, 1).getDuration(), new cc.delayTime(1) instanceof cc.DelayTime);
};
