// Contents by path, progress, and the loading scene.
module.exports = async function (t) {
    say(cc.loader.getRes('res/data.json').levels, cc.loader.getRes('res/note.txt'), cc.loader.getRes('res/none.json'));
    await new Promise(done => cc.loader.load(['res/white.png', 'res/data.json'], (_, all, loaded) => say('progress', all, loaded), (failure, results) => done(say(failure, results.length))));
    const scene = talking(cc.Scene, 'old');
    cc.director.runScene(scene);
    await t.frames();
    let isLoaded = false;
    cc.LoaderScene.preload(['res/white.png'], () => (isLoaded = true));
    await t.frames(10);
    say(isLoaded, cc.director.getRunningScene() instanceof cc.LoaderScene);
    await t.frames(20);
    say(isLoaded);
};
