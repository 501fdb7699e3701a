// Raw assets are URLs, and the loader gives the contents of data files.
module.exports = async function () {
    const loaded = (method, request) => new Promise((resolve, reject) => cc.loader[method](request, (failure, result) => (failure ? reject(failure) : resolve(result))));
    const { sound, pictures, frame } = cc.find('Canvas').getComponent('Holder'), picture = cc.url.raw('resources/white.png');
    same([sound, pictures, frame instanceof cc.SpriteFrame], [cc.url.raw('resources/hush.wav'), [picture], true]);
    same(cc.audioEngine.getState(cc.audioEngine.play(sound, true, 1)), cc.audioEngine.AudioState.PLAYING);
    same(Object.assign(box(0, 0).addComponent(cc.AudioSource), { clip: sound }).clip, sound);
    same([new cc.SpriteFrame(picture).getRect().width, cc.textureCache.addImage(picture) === frame.getTexture(), frame.getTexture().url], [4, true, picture]);

    same([await loaded('loadRes', 'levels'), await loaded('loadRes', 'notes'), cc.loader.getRes('levels').count], [{ count: 3 }, 'hello', 3]);
    const levels = cc.url.raw('resources/levels.json'), items = await loaded('load', [levels, picture]);
    same([await loaded('load', levels), items.getContent(levels), items.getContent(picture).width], [{ count: 3 }, { count: 3 }, 4]);
};
