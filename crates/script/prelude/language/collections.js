// cc.js.array and cc.js.Pool.

/** @param {unknown[]} list @param {number} index */
function removeAt(list, index) {
    list.splice(index, 1);
}

/** Fills the gap with the last item, so the order changes. @param {unknown[]} list @param {number} index */
function fastRemoveAt(list, index) {
    if (index < 0 || index >= list.length) return;
    list[index] = list[list.length - 1];
    list.length--;
}

/** @param {unknown[]} list @param {unknown} item */
function remove(list, item) {
    const index = list.indexOf(item);
    if (index >= 0) removeAt(list, index);
    return index >= 0;
}

/** Keeps the cursor `i` on the same item while items are removed. @constructor @param {unknown[]} list */
function MutableForwardIterator(list) {
    this.i = 0;
    this.array = list;
}

/** @param {number} index */
MutableForwardIterator.prototype.removeAt = function (index) {
    removeAt(this.array, index);
    if (index <= this.i) this.i--;
};

/** @param {number} index */
MutableForwardIterator.prototype.fastRemoveAt = function (index) {
    fastRemoveAt(this.array, index);
    if (index <= this.i) this.i--;
};

/** @param {unknown} item */
MutableForwardIterator.prototype.remove = function (item) {
    const index = this.array.indexOf(item);
    if (index >= 0) this.removeAt(index);
};

/** @param {unknown} item */
MutableForwardIterator.prototype.fastRemove = function (item) {
    const index = this.array.indexOf(item);
    if (index >= 0) this.fastRemoveAt(index);
};

/** @param {unknown} item */
MutableForwardIterator.prototype.push = function (item) {
    this.array.push(item);
};

export const array = {
    remove,
    removeAt,
    fastRemoveAt,
    MutableForwardIterator,
    /** @param {unknown[]} list @param {unknown} item */
    fastRemove: (list, item) => fastRemoveAt(list, list.indexOf(item)),
    /** @param {unknown[]} list @param {unknown[]} items */
    removeArray: (list, items) => items.forEach(item => remove(list, item)),
    /** @param {unknown[]} list @param {unknown} item */
    contains: (list, item) => list.indexOf(item) >= 0,
    /** @param {unknown[] | null} list @param {Function} type */
    verifyType: (list, type) => !list || list.every(item => item instanceof type),
    /** @param {ArrayLike<unknown>} list */
    copy: list => Array.from(list),
    /** @param {unknown[]} list @param {unknown[]} items @param {number} index */
    appendObjectsAt(list, items, index) {
        list.splice(index, 0, ...items);
        return list;
    },
};

/**
 * A bounded stack of spare objects. Its user supplies `get`.
 * @constructor
 * @param {((item: unknown) => unknown) | number} cleanup Run on each item put back; `false` refuses it. May be left out.
 * @param {number} [size]
 */
export function Pool(cleanup, size) {
    this.get = null;
    this.count = 0;
    /** @type {unknown[]} */
    this._pool = new Array(typeof cleanup === 'number' ? cleanup : size);
    this._cleanup = typeof cleanup === 'number' ? null : cleanup;
}

Pool.prototype._get = function () {
    if (this.count === 0) return null;
    const item = this._pool[--this.count];
    this._pool[this.count] = null;
    return item;
};

/** @param {unknown} item */
Pool.prototype.put = function (item) {
    if (this.count < this._pool.length && this._cleanup?.(item) !== false) this._pool[this.count++] = item;
};

/** @param {number} size */
Pool.prototype.resize = function (size) {
    if (size < 0) return;
    this._pool.length = size;
    this.count = Math.min(this.count, size);
};
