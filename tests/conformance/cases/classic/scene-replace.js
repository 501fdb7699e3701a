// A scene is replaced in the next frame, by the last that was asked for, and can be run again.
module.exports = async function (t) {
    const [a, b, c] = [...'abc'].map(name => talking(cc.Scene, name));
    for (const scenes of [[a], [b, c], [a]]) {
        scenes.forEach(scene => cc.director.runScene(scene));
        say('asked');
        await t.frames();
        say(cc.director.getRunningScene() === scenes.at(-1));
    }
};
