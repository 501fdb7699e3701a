// A module's component takes its class id and file name, and is exported if nothing else is.
module.exports = async function () {
    const log = (...parts) => console.log(parts.map(String).join(' '));

    const evaluate = (id, file, body) => {
        const script = { exports: {} };
        cc._RF.push(script, id, file);
        const type = body(script);
        cc._RF.pop();
        log(file, 'name', cc.js.getClassName(type), 'has the id', cc.js._getClassById(id) === type, 'exported', script.exports === type);
    };
    evaluate('id1', 'Player', () => cc.Class({ extends: cc.Component }));
    evaluate('id2', 'Enemy', () => cc.Class({ name: 'Foe', extends: cc.Component }));
    evaluate('id3', 'Shop', script => (script.exports.Shop = cc.Class({ extends: cc.Component })));
    evaluate('id4', 'Between', () => [cc.Class({}), cc.Class({ extends: cc.Component }), cc.Class({})][1]);
    evaluate('id5', 'Data', () => [cc.Class({}), cc.Class({ name: 'Last' })][1]);
    const Foe = cc.js.getClassByName('Foe');
    cc.js.unregisterClass(Foe);
    log('unregistered', cc.js.getClassByName('Foe'), cc.js._getClassById('id2'));
};
