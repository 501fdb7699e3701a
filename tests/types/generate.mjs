// Makes the declarations that need no hand: each class, the class table's members, enums, constants and second names.
import { memberWriter } from './members.mjs';

const UNSUPPORTED = '/** @deprecated nucifera does not support it. */';

const lastOf = path => path.slice(path.lastIndexOf('.') + 1);
const ownerOf = path => path.slice(0, path.lastIndexOf('.'));
const block = (head, lines) => (lines.length ? [`${head} {`, ...lines.map(line => `    ${line}`), '}'] : []);
const isMacro = path => Number(ownerOf(path) === 'cc.macro');
const keyOf = members => members.map(String).sort().join();

/** `table` is the class table, `entries` is what `probe.js` saw, and `written` is what is declared by hand. */
export function generate(table, entries, written) {
    const all = Object.entries(entries), tableOf = Object.fromEntries(table.map(type => [type.name, type]));
    // Of equal enums the first is declared, and the others are second names for it.
    const enums = all.filter(([, entry]) => entry.kind === 'enum').sort(([a], [b]) => isMacro(b) - isMacro(a));
    const classes = all.filter(([path, entry]) => entry.kind === 'class' && entry.first === path);
    const unnamed = new Set();
    const writer = memberWriter({
        ofClass(name) {
            const found = classes.find(([, entry]) => entry.className === name);
            if (!found) unnamed.add(name);
            return found?.[0] ?? `cc.${lastOf(name)}`;
        },
        ofEnum(members, owner) {
            const same = enums.filter(([, entry]) => keyOf(entry.members) === keyOf(members)).map(([path]) => path);
            return same.find(path => ownerOf(path) === owner) ?? same[0];
        },
    });

    const taken = new Set([...written.values, ...written.members]);
    /** Whether a member is yet to be declared. From now on it is not. */
    const claim = key => !/[#.]_/.test(key) && !taken.has(key) && !!taken.add(key);

    /** The members of a class of the table, for an interface (`#`) or a namespace (`.`). */
    function tableLines(type, owner, mark, wantsStatics = false) {
        const isWanted = ({ name, isStatic = false }) => isStatic === wantsStatics && claim(owner + mark + name);
        return [
            ...(type?.properties ?? []).filter(isWanted).map(property => writer.property(property, owner, mark === '.')),
            ...(type?.methods ?? []).filter(isWanted).map(method => writer.method(type.name, method, owner, mark === '.')),
        ];
    }

    const isDeclared = path => written.values.has(path) || tableOf[ownerOf(path)]?.methods.some(({ name }) => name === lastOf(path));

    /** The type of a plain value, or of a function that is declared under another name. */
    function typeOf({ kind, type, first }) {
        if (kind !== 'function') return type === 'undefined' ? undefined : type;
        const twin = all.find(([path, entry]) => entry.first === first && isDeclared(path));
        return twin && `typeof ${twin[0]}`;
    }

    function valueLines(path, entry) {
        const name = lastOf(path), type = typeOf(entry), isConstant = /^[A-Z]/.test(name) && !entry.isWritable;
        if (isConstant && type === 'string') return [`const ${name} = '${entry.value}';`];
        const isSetting = entry.kind === 'value' && (!isConstant || ownerOf(path) === 'cc.macro');
        return type ? [`${isSetting ? 'let' : 'const'} ${name}: ${type};`] : [];
    }

    /** Adds to the interface that a constant is declared to have. */
    function interfaceLines(path, entry, owner) {
        const lines = tableLines(tableOf[path], owner, '#');
        for (const name of entry.children) {
            const child = entries[`${path}.${name}`], type = typeOf(child);
            if (type && claim(`${owner}#${name}`)) lines.push(`readonly ${name}: ${type === 'string' ? `'${child.value}'` : type};`);
        }
        return block(`interface ${lastOf(owner)}`, lines);
    }

    function enumLines(path, { members }) {
        const [first] = enums.find(([, other]) => keyOf(other.members) === keyOf(members));
        if (first !== path) return [`export import ${lastOf(path)} = ${first};`];
        const ordered = members.toSorted((a, b) => a[1] - b[1]);
        return block(`enum ${lastOf(path)}`, ordered.map(([name, number]) => `${/^\w+$/.test(name) ? name : `'${name}'`} = ${number},`));
    }

    function classLines(path, entry, isWritten) {
        const name = lastOf(path), type = tableOf[entry.className] ?? tableOf[path];
        // A base that scripts have no name for gives its members to the class itself.
        const place = entry.bases.findIndex(base => entries[base]), base = entry.bases[place];
        const hidden = entry.bases.slice(0, Math.max(place, 0)).map(hiddenName => tableOf[hiddenName]);
        const head = `class ${name}${base ? ` extends ${base}` : ''}`;
        if (entry.isUnsupported) return [UNSUPPORTED, `${head} {}`];
        const replacesStatic = entry.children.some(child => entries[base]?.names.includes(child));
        return [
            ...(isWritten ? [] : [...(replacesStatic ? ['// @ts-ignore: it has statics of the same names as its base.'] : []), `${head} {}`]),
            ...block(`interface ${name}`, [type, ...hidden].flatMap(each => tableLines(each, path, '#'))),
            ...block(`namespace ${name}`, [...tableLines(type, path, '.', true), ...childLines(path, entry)]),
        ];
    }

    function linesOf(path) {
        const entry = entries[path], name = lastOf(path), isWritten = !claim(path);
        const itsInterface = entry.children && entry.first === path && written.constants.get(path);
        if (written.constants.has(path)) return itsInterface ? interfaceLines(path, entry, itsInterface) : [];
        if (entry.kind === 'class' && entry.first === path) return classLines(path, entry, isWritten);
        if (isWritten) return [];
        if (entry.kind === 'enum') return enumLines(path, entry);
        if (entry.kind === 'absent') return [UNSUPPORTED, `const ${name}: any;`];
        if (!entry.children) return valueLines(path, entry);
        if (entry.first !== path) return [`export import ${name} = ${entry.first};`];
        if (!entry.children.length) return [`const ${name}: Record<string, any>;`];
        return block(`namespace ${name}`, [...tableLines(tableOf[path], path, '.'), ...childLines(path, entry)]);
    }

    const childLines = (path, entry) => entry.children.flatMap(name => linesOf(`${path}.${name}`));

    const namespaces = ['cc', 'sp', 'dragonBones'].map(name => [name, childLines(name, entries[name])]);
    // These are given to scripts, which have no name for their classes. The set may grow as it is walked.
    for (const name of unnamed) namespaces[0][1].push(...block(`interface ${lastOf(name)}`, tableLines(tableOf[name], `cc.${lastOf(name)}`, '#')));
    const blocks = namespaces.map(([name, lines]) => block(`declare namespace ${name}`, lines).join('\n'));
    return `// Generated from the class table and from the running engine.\n${blocks.join('\n\n')}\n`;
}
