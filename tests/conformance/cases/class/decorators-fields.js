// A decorated class sets its own fields: one with no initialiser stays undefined, yet is copied.
module.exports = async function () {
    const log = (...parts) => console.log(parts.map(String).join(' '));

    const { ccclass, property } = cc._decorator;
    function Bag() {
        cc.Component.call(this);
        Object.assign(this, { numbers: [1, 2], size: 2, scratch: 0 });
    }
    cc.js.extend(Bag, cc.Component);
    property([cc.Integer])(Bag.prototype, 'numbers');
    property({ default: 9 })(Bag.prototype, 'size');
    property({ serializable: false })(Bag.prototype, 'scratch');
    property([cc.Node])(Bag.prototype, 'nodes');
    property(cc.Vec2)(Bag.prototype, 'point');
    log('Babel keeps its descriptor', property(Bag.prototype, 'late', { configurable: true, initializer: null }));
    log('same class', ccclass('Bag')(Bag) === Bag);
    const bag = new cc.Node().addComponent(Bag);
    const show = (label, it) => log(label, it.numbers, it.size, it.scratch, it.nodes, it.point, it.late);
    show('new', bag);
    Object.assign(bag, { numbers: [3], size: 4, scratch: 5, point: cc.v2(6, 7), late: 8 });
    show('copy', cc.instantiate(bag.node).getComponent(Bag));
    const bigger = new (cc.Class({ extends: Bag, properties: { extra: 1 } }))();
    log('under cc.Class', bigger.numbers, bigger.size, bigger.extra);
};
