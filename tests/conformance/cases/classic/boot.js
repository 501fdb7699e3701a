// The order of the scripts, and their one sloppy scope.
module.exports = async function (t) {
    say(order);
    say(undeclared, cc.game.config.frameRate, cc.game.config.jsList, cc.winSize, cc.director.getVisibleSize(), cc.director.getVisibleOrigin());
    say(cc.sys.isNative, cc.director.getRunningScene() instanceof cc.Scene, cc.director.getRunningScene().parent, cc.visibleRect.center);
};
