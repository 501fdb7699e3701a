// `cc.loader`, the API from before 2.4.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const show = a => (Array.isArray(a) ? `[${a.map(show).sort()}]` : a ? `${cc.js.getClassName(a)}:${a instanceof cc.Texture2D ? a.width : a.name}` : 'none');
    const call = (on, method, ...args) => new Promise(done => on[method](...args, (error, ...rest) => done(error ? ['error'] : rest)));
    const load = async (...args) => (await call(...args))[0];
    const tell = async (...args) => { const got = await load(...args); log(args[1], typeof args[2] === 'function' ? 'type' : args[2], got === 'error' ? got : show(got)); };
    const { loader } = cc;
    await tell(loader, 'loadRes', 'note');
    await tell(loader, 'loadRes', 'level.json');
    await tell(loader, 'loadRes', 'art/dot.png', cc.SpriteFrame);
    await tell(loader, 'loadRes', 'nothing');
    await tell(loader, 'loadResArray', ['art/dot', 'art/more/spot'], cc.SpriteFrame);
    const [assets, urls] = await call(loader, 'loadResDir', 'art', cc.Texture2D);
    log('dir', show(assets), urls.sort());
    log('get', show(loader.getRes('note')), show(loader.getRes('art/dot', cc.SpriteFrame)), show(loader.getRes('artist')));
    loader.releaseRes('note');
    loader.release(loader.getRes('level'));
    await t.frames(2);
    log('released', show(loader.getRes('note')), show(loader.getRes('level')));
    const text = await load(loader, 'loadRes', 'artist');
    loader.setAutoRelease(text, true);
    log('auto', loader.isAutoRelease(text), loader.isAutoRelease(assets[0]));
    await t.loadScene('Empty');
    await t.frames(2);
    log('after the scene', show(loader.getRes('artist')));
};
