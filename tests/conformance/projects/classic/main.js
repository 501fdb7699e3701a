var order = ['main.js'];

cc.game.onStart = function () {
    order.push('onStart');
    cc.view.setDesignResolutionSize(960, 640, cc.ResolutionPolicy.SHOW_ALL);
    cc.LoaderScene.preload(resources, function () {
        order.push('loaded');
        cc.director.runScene(new cc.Scene());
    }, this);
};
cc.game.run();
order.push('after run');
