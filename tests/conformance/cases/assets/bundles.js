// Loading and removing a bundle, and running a scene from it.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const show = a => (Array.isArray(a) ? `[${a.map(show).sort()}]` : a ? `${cc.js.getClassName(a)}:${a instanceof cc.Texture2D ? a.width : a.name}` : 'none');
    const call = (on, method, ...args) => new Promise(done => on[method](...args, (error, ...rest) => done(error ? ['error'] : rest)));
    const load = async (...args) => (await call(...args))[0];
    const tell = async (...args) => { const got = await load(...args); log(args[1], typeof args[2] === 'function' ? 'type' : args[2], got === 'error' ? got : show(got)); };
    const manager = cc.assetManager;
    log('before', manager.getBundle('extra'), manager.main.name, manager.resources === cc.resources, manager.bundles.has('main'));
    const extra = await load(manager, 'loadBundle', 'extra');
    log('loaded', extra.name, extra === manager.getBundle('extra'), extra === manager.bundles.get('extra'), await load(manager, 'loadBundle', 'nothing'));
    await tell(extra, 'load', 'word');
    await tell(extra, 'load', 'note');
    await tell(extra, 'loadScene', 'Nothing');
    log('preload', (await load(extra, 'preloadScene', 'Side')) === 'error');
    const scene = await load(extra, 'loadScene', 'Side');
    cc.director.runSceneImmediate(scene);
    log('scene', scene instanceof cc.SceneAsset, cc.find('thing').getComponent(cc.Sprite).spriteFrame.name);
    manager.removeBundle(extra);
    log('removed', manager.getBundle('extra'));
};
