// Loading by path, type, list and folder, with progress.
module.exports = async function (t) {
    const log = (...parts) => console.log(parts.map(String).join(' '));
    const show = a => (Array.isArray(a) ? `[${a.map(show).sort()}]` : a ? `${cc.js.getClassName(a)}:${a instanceof cc.Texture2D ? a.width : a.name}` : 'none');
    const call = (on, method, ...args) => new Promise(done => on[method](...args, (error, ...rest) => done(error ? ['error'] : rest)));
    const load = async (...args) => (await call(...args))[0];
    const tell = async (...args) => { const got = await load(...args); log(args[1], typeof args[2] === 'function' ? 'type' : args[2], got === 'error' ? got : show(got)); };
    const { resources } = cc;
    log('before', resources.get('note'), resources.name, resources instanceof cc.AssetManager.Bundle);
    for (const args of [['note'], ['art/dot'], ['art/dot', cc.SpriteFrame], ['art/dot', cc.Asset], ['note', cc.Prefab], ['nothing'], ['note.txt'],
        [['note', 'level']], [['note']], [['note', 'nothing']], [[]], ['./note'], ['/note'], ['level', null]]) await tell(resources, 'load', ...args);
    for (const args of [['art'], ['art/'], ['art', cc.SpriteFrame], ['art/more', cc.Texture2D], ['ar'], ['', cc.TextAsset], ['note']]) await tell(resources, 'loadDir', ...args);
    log('get', resources.get('note').text, resources.get('level').json.size, show(resources.get('art/dot', cc.SpriteFrame)));
    const info = resources.getInfoWithPath('art/dot', cc.SpriteFrame);
    log('info', info.path, info.ctor === cc.SpriteFrame, resources.getInfoWithPath('nothing'), resources.getDirWithPath('art', cc.Texture2D).map(i => i.path).sort());
    log('any', show(await load(cc.assetManager, 'loadAny', info.uuid)), show(await load(cc.assetManager, 'loadAny', { uuid: info.uuid })));
    log('any path', show(await load(cc.assetManager, 'loadAny', { path: 'note', bundle: 'resources' })));
    let last;
    await call(resources, 'load', ['note', 'artist'], (done, total) => (last = [done, total]));
    log('progress', last);
};
