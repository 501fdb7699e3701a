// cc.Enum numbering and reverse look-up, cc.path, and a sample of cc.macro.
module.exports = async function () {
    const log = (...parts) => console.log(parts.map(String).join(' '));

    const Kind = cc.Enum({ A: -1, B: -1, C: 5, D: -1, FIRST: -3 });
    log('enum', JSON.stringify(Kind), Kind[6], cc.Enum.isEnum(Kind), cc.Enum.isEnum({}));
    log('list', ...cc.Enum.getList(Kind).map(member => member.name));
    log('from TypeScript', JSON.stringify(cc.Enum({ 0: 'A', 1: 'B', A: 0, B: 1 })));
    const { path, macro } = cc;
    for (const url of ['a/b.png', '/a/b/c.tar.gz?x=1.2', 'a', 'a/b/']) {
        log(url, path.extname(url), path.basename(url, '.PNG'), path.dirname(url), path.changeExtname(url, '.x'), path.changeBasename(url, 'n', true));
    }
    log('join', path.join('', 'a', '', 'b/'), path.mainFileName('a/b.c.d'));
    log('keys', ...['a', 'z', '7', 'num7', 'f12', 'left', 'down', 'grave', 'quote'].map(name => macro.KEY[name]));
    log('macro', macro.MAX_ZINDEX, macro.BlendFactor[771], macro.TextAlignment.RIGHT, macro.ENABLE_MULTI_TOUCH);
};
