// Gives a test the means to put a video or a web view in the scene.
window.types = { video: cc.VideoPlayer, page: cc.WebView };
window.heard = [];

window.addBox = function (type, x, events) {
    const node = Object.assign(new cc.Node(), { x, y: 440, width: 200, height: 100, parent: cc.director.getScene() });
    for (const name of events) node.on(name, () => window.heard.push(name));
    return node.addComponent(window.types[type]);
};

window.remote = url => new Promise(resolve => cc.assetManager.loadRemote(url, (failure, asset) => resolve(failure ? failure.message : asset)));
