// The overloads of a material's settings, and the numbers of its blends.
import { addMembers, engineTypes } from './binding/classes.js';
import { macro } from './macro.js';
import { gfx } from './scene/built-ins.js';

const Material = engineTypes['cc.Material'].prototype;
if (Material._setProperty) addMembers(Material, {
    /** @param {string} name @param {any} value @param {number} [pass] */
    setProperty(name, value, pass) {
        const numbers = value?.m ?? value;
        this._setProperty(name, ArrayBuffer.isView(numbers) ? Array.from(/** @type {any} */ (numbers)) : value, pass);
    },
    /** After the two equations with their factors come a colour and a pass. @param {boolean} [isOn] @param {number[]} numbers */
    setBlend(isOn, ...numbers) { this._setBlend(isOn, numbers.slice(0, 6), numbers[7]); },
});

const blending = { ...macro.BlendFactor, FUNC_ADD: 0x8006, FUNC_SUBTRACT: 0x800a, FUNC_REVERSE_SUBTRACT: 0x800b };
for (const [name, number] of Object.entries(blending)) gfx[`BLEND_${name}`] = number;
