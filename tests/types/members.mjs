// The class table's properties and methods, as TypeScript.
import { parameterNames } from './parameters.mjs';

/** For each kind: its type as it is read, its type as it is given, and a name for a parameter that has no other. */
const KINDS = {
    Void: ['void'],
    Bool: ['boolean', 'boolean', 'flag'],
    Number: ['number', 'number', 'value'],
    Text: ['string', 'string', 'name'],
    Vec2: ['cc.Vec2', 'cc.Vec2Like', 'point'],
    Vec3: ['cc.Vec3', 'cc.Vec3Like', 'point'],
    Size: ['cc.Size', 'cc.SizeLike', 'size'],
    Rect: ['cc.Rect', 'cc.RectLike', 'rect'],
    Color: ['cc.Color', 'cc.Color', 'color'],
    Node: ['cc.Node', 'cc.Node', 'node'],
    Component: ['cc.Component', 'cc.Component', 'component'],
    Bytes: ['Uint8Array', 'ArrayBufferView', 'bytes'],
    Function: ['cc.Callback', 'cc.Callback', 'callback'],
    Any: ['any', 'any', 'value'],
    Data: ['any', 'any', 'value'],
};
const [READ, GIVEN, NAME] = [0, 1, 2];

/** `paths` names the table's classes and enums as scripts know them. */
export function memberWriter(paths) {
    function typeText(type, use, owner) {
        if (type.optional) return typeText(type.optional, use, owner);
        if (type.list) return `${typeText(type.list, use, owner)}[]`;
        if (type.enum) return paths.ofEnum(type.enum, owner) ?? 'number';
        return type.class ? paths.ofClass(type.class) : KINDS[type][use];
    }

    function givenText(type, owner) {
        const text = typeText(type, GIVEN, owner);
        return type.optional && !['any', 'number', 'boolean'].includes(text) && !type.optional.enum ? `${text} | null` : text;
    }

    function parameters(className, name, types, owner) {
        const known = parameterNames(className, name, types.length), used = new Set();
        // What is left out reads as nothing, or as false.
        const firstOptional = types.findLastIndex(type => !type.optional && !['Bool', 'Any', 'Data'].includes(type)) + 1;
        return types.map((type, index) => {
            const wanted = /^[a-z]/.test(known[index] ?? '') ? known[index] : KINDS[type.optional ?? type]?.[NAME] ?? 'value';
            const unique = used.has(wanted) ? wanted + (index + 1) : wanted;
            used.add(unique);
            return `${unique}${index >= firstOptional ? '?' : ''}: ${givenText(type, owner)}`;
        }).join(', ');
    }

    return {
        property({ name, type, isWritable }, owner, inNamespace) {
            const [read, given] = [typeText(type, READ, owner), givenText(type, owner)];
            if (inNamespace) return `${isWritable ? 'let' : 'const'} ${name}: ${read};`;
            if (isWritable && read !== given) return `get ${name}(): ${read}; set ${name}(value: ${given});`;
            return `${isWritable ? '' : 'readonly '}${name}: ${read};`;
        },
        method(className, { name, types }, owner, inNamespace) {
            const result = typeText(types.at(-1), READ, owner);
            return `${inNamespace ? 'function ' : ''}${name}(${parameters(className, name, types.slice(0, -1), owner)}): ${result};`;
        },
    };
}
