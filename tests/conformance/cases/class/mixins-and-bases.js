// The order of defaults and ctors with mixins, a plain base and __ctor__; which mixin wins.
module.exports = async function () {
    const log = (...parts) => console.log(parts.map(String).join(' '));

    const part = name => cc.Class({
        properties: { [name]: 1, owner: name }, statics: { kind: name },
        ctor() { log(name, 'ctor sees', this.owner); }, who() { return name; }
    });
    const [A, B, C] = ['a', 'b', 'c'].map(part);
    const Mixed = cc.Class({ extends: A, mixins: [B, C], ctor() { log('own ctor'); } });
    const mixed = new Mixed();
    log('mixed', mixed.who(), Mixed.kind, Mixed.__props__.join(' '), mixed instanceof A, mixed instanceof B);
    function Plain(given) { log('plain sees', this.size, given); this.size = 7; }
    Plain.prototype.twice = function () { return this.size * 2; };
    const Over = cc.Class({ extends: Plain, properties: { size: 1 }, twice() { return this._super() + 1; } });
    log('over a plain base', new Over('x').twice());
    const Alone = cc.Class({ extends: A, __ctor__(given) { log('__ctor__ sees', this.a, given); } });
    new (cc.Class({ extends: Alone, ctor() { log('ctor below it'); } }))('y');
};
