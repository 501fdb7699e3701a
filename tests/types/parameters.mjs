// The names of methods' parameters. The class table has only their types, so the names are read from its source.
import { readFileSync, readdirSync } from 'node:fs';

const sources = ['scene', 'components'].flatMap(name => {
    const folder = new URL(`../../crates/${name}/src/`, import.meta.url);
    const files = readdirSync(folder, { recursive: true }).filter(file => file.endsWith('.rs')).sort();
    return files.map(file => readFileSync(new URL(file, folder), 'utf8'));
});

const camelCase = name => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const namesIn = list => list.replace(/<[^<>]*>/g, '').split(',').map(part => camelCase(part.split(':')[0].trim())).filter(Boolean);

/** Each parameter list that a source gives a method, whether in a closure or in a function of that file. */
function listsIn(source, method) {
    const declarations = source.matchAll(new RegExp(String.raw`\.(?:method|function)\(\s*"${method}",\s*(?:[\w !(]*\|([^|]*)\||(?:Self::)?(\w+)\))`, 'g'));
    return [...declarations].map(([, closure, name]) => closure ?? new RegExp(String.raw`fn ${name}\(([^)]*)\)`).exec(source)?.[1] ?? '').map(namesIn);
}

/** The names of a method's last `count` parameters, if the source leaves no doubt of them. The game and `this` come before. */
export function parameterNames(className, method, count) {
    for (const candidates of [sources.filter(source => source.includes(`"${className}"`)), sources]) {
        const lists = candidates.flatMap(source => listsIn(source, method)).filter(list => [1, 2].includes(list.length - count));
        const choices = new Set(lists.map(list => list.slice(list.length - count).join()));
        if (choices.size === 1) return [...choices][0].split(',');
    }
    return [];
}
