// Subclasses, `_super` and shared fields.
module.exports = async function () {
    const A = cc.Class.extend({ list: [], ctor(n) { this.n = n; }, tell() { return `a${this.n}`; } });
    const B = A.extend({ ctor(n) { this._super(n + 1); }, tell() { return `b${this._super()}`; } });
    const C = B.extend({ tell() { return `c${this._super()}${this._super()}`; } });
    const c = new C(1);
    say(c.tell(), c instanceof A, c instanceof cc.Class, c.list === new A().list, c.constructor === C, c._super);
};
