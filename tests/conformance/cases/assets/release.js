// What releasing takes out of the cache, and what reference counts keep in it.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const show = a => (Array.isArray(a) ? `[${a.map(show).sort()}]` : a ? `${cc.js.getClassName(a)}:${a instanceof cc.Texture2D ? a.width : a.name}` : 'none');
    const call = (on, method, ...args) => new Promise(done => on[method](...args, (error, ...rest) => done(error ? ['error'] : rest)));
    const load = async (...args) => (await call(...args))[0];
    const tell = async (...args) => { const got = await load(...args); log(args[1], typeof args[2] === 'function' ? 'type' : args[2], got === 'error' ? got : show(got)); };
    const { resources } = cc, state = async label => { await t.frames(2); log(label, show(resources.get('art/dot', cc.SpriteFrame)), show(resources.get('art/dot', cc.Texture2D))); };
    const frame = () => load(resources, 'load', 'art/dot', cc.SpriteFrame);
    await state('before');
    await call(resources, 'preload', 'art/dot', cc.SpriteFrame);
    const first = await frame();
    log('counts', first.refCount, first.getTexture().refCount, first.addRef().addRef().refCount, first.decRef().refCount);
    await state('held');
    first.decRef();
    await state('let go');
    const second = await frame();
    log('same', first === second, second === (await frame()));
    second.getTexture().addRef();
    resources.release('art/dot', cc.SpriteFrame);
    await state('texture held');
    cc.assetManager.releaseAsset((await frame()).addRef());
    await state('forced');
    await frame();
    resources.releaseAll();
    await state('all');
    for (const scene of ['Passing', 'Empty']) {
        await t.loadScene(scene);
        await state(scene);
    }
};
