// What each way of writing a property starts as. Arrays and objects start empty, and no default declares nothing.
module.exports = async function () {
    const log = (...parts) => console.log(parts.map(String).join(' '));

    const forms = {
        number: 4, nothing: null, node: cc.Node, point: cc.Vec2, value: cc.size(1, 2), nodes: [cc.Node], numbers: [1, 2],
        integer: cc.Integer, flag: cc.Boolean, text: cc.String, builtin: Number,
        list: { default: [1, 2] }, table: { default: { a: 1 } }, made: { default: () => [7] },
        typedNull: { default: null, type: cc.Vec2 }, typeOnly: { type: cc.Node }, unsaved: { default: 1, serializable: false },
        watched: { default: 2, notify() {} }
    };
    const Forms = cc.Class({ properties: { ...forms }, dropped: 5 });
    const a = new Forms(), b = new Forms();
    for (const name in forms) log(name, name in a, JSON.stringify(a[name]), typeof a[name] === 'object' && a[name] !== b[name] ? 'fresh' : 'same');
    log('beside the methods', a.dropped);
    log('saved', Forms.__values__.join(' '));
    log('attr', cc.Class.attr(Forms, 'node').ctor === cc.Node, cc.Class.attr(a, 'number').default, cc.Class._isCCClass(Forms));
};
