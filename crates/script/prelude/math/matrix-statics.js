// The static functions that Mat3 and Mat4 share. Those that make a matrix write into their first argument.
import { equals } from './scalar.js';

/** @import { Matrix } from './value-type.js' */

/** @param {Float64Array} m @param {number} order @param {number[]} columns @param {number[]} rows @returns {number} The determinant of those columns and rows. */
function minor(m, order, [column, ...columns], rows) {
    if (rows.length === 1) return m[column * order + rows[0]];
    return rows.reduce((sum, row, i) => {
        const factor = m[column * order + row];
        return factor === 0 ? sum : sum + (i % 2 ? -factor : factor) * minor(m, order, columns, rows.filter(other => other !== row));
    }, 0);
}

/** The numbers of a new matrix: the identity, but for those given. A typed array is used as it is. @param {number} order @param {unknown[]} given */
export function initialCells(order, given) {
    if (given[0] instanceof Float64Array) return given[0];
    const m = new Float64Array(order * order);
    for (let i = 0; i < m.length; i++) m[i] = Number(given[i] ?? i % (order + 1) === 0);
    return m;
}

/** @param {new (...args: any[]) => Matrix} type @param {number} order */
export function matrixStatics(type, order) {
    const indices = Array.from({ length: order }, (_, i) => i);
    const scratch = new Float64Array(order * order);
    /** @param {Matrix} out @param {ArrayLike<number>} cells */
    const fill = (out, cells) => {
        out.m.set(cells);
        return out;
    };
    /** `out` may be an operand, so the cells are worked out apart. @param {Matrix} out @param {(index: number, column: number, row: number) => number} cell */
    const build = (out, cell) => {
        for (let i = 0; i < scratch.length; i++) scratch[i] = cell(i, Math.floor(i / order), i % order);
        return fill(out, scratch);
    };
    /** @param {number} skipped */
    const without = skipped => indices.filter(i => i !== skipped);
    /** @param {Matrix} a */
    const determinant = a => minor(a.m, order, indices, indices);
    /** @param {Matrix} out @param {Matrix} a */
    const adjoint = (out, a) => build(out, (_, column, row) => ((column + row) % 2 ? -1 : 1) * minor(a.m, order, without(row), without(column)));
    /** @param {Matrix} out @param {Matrix} a @param {number} n */
    const multiplyScalar = (out, a, n) => build(out, i => a.m[i] * n);
    /** @param {Matrix} out @param {Matrix} a @param {Matrix} b */
    const subtract = (out, a, b) => build(out, i => a.m[i] - b.m[i]);
    /** @param {Matrix} out @param {Matrix} a @param {Matrix} b */
    const multiply = (out, { m: a }, { m: b }) => build(out, (_, column, row) => {
        let sum = 0;
        for (let k = 0; k < order; k++) sum += a[k * order + row] * b[column * order + k];
        return sum;
    });

    return {
        adjoint, determinant, multiply, multiplyScalar, subtract,
        mul: multiply,
        sub: subtract,
        IDENTITY: Object.freeze(new type()),
        /** @param {Matrix} a */
        clone: a => new type(a.m.slice()),
        /** @param {Matrix} out @param {Matrix} a */
        copy: (out, a) => fill(out, a.m),
        /** @param {Matrix} out @param {number[]} cells */
        set: (out, ...cells) => fill(out, cells),
        /** @param {Matrix} out */
        identity: out => build(out, (_, column, row) => Number(column === row)),
        /** @param {Matrix} out @param {Matrix} a */
        transpose: (out, a) => build(out, (_, column, row) => a.m[row * order + column]),
        /** Gives `null` if there is no inverse. @param {Matrix} out @param {Matrix} a */
        invert(out, a) {
            const divisor = determinant(a);
            return divisor === 0 ? null : multiplyScalar(out, adjoint(out, a), 1 / divisor);
        },
        /** @param {Matrix} out @param {Matrix} a @param {Matrix} b */
        add: (out, a, b) => build(out, i => a.m[i] + b.m[i]),
        /** @param {Matrix} out @param {Matrix} a @param {Matrix} b @param {number} n */
        multiplyScalarAndAdd: (out, a, b, n) => build(out, i => a.m[i] + b.m[i] * n),
        /** @param {Matrix} a @param {Matrix} b */
        strictEquals: (a, b) => a.m.every((cell, i) => cell === b.m[i]),
        /** @param {Matrix} a @param {Matrix} b @param {number} [epsilon] */
        equals: (a, b, epsilon) => a.m.every((cell, i) => equals(cell, b.m[i], epsilon)),
        /** @param {Matrix} out @param {ArrayLike<number>} list */
        fromArray: (out, list, offset = 0) => build(out, i => list[offset + i]),
        /** @param {number[]} out @param {Matrix} a */
        toArray(out, a, offset = 0) {
            a.m.forEach((cell, i) => (out[offset + i] = cell));
            return out;
        },
    };
}
