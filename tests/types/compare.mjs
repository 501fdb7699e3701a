// Finds where the declarations and the running engine disagree.
import ts from 'typescript';

const OF_EVERY_OBJECT = ['prototype', 'toString'];

/** A line for each fault in the declaration files, each member that they lack, and each that only they have. */
export function compare(files, entries) {
    const program = ts.createProgram(files, { strict: true, noEmit: true, lib: ['lib.es2015.d.ts'], types: [] });
    const checker = program.getTypeChecker();
    const host = { getCanonicalFileName: String, getCurrentDirectory: () => '.', getNewLine: () => '\n' };
    const faults = ts.getPreEmitDiagnostics(program).map(diagnostic => ts.formatDiagnostic(diagnostic, host).trim());
    const global = name => checker.resolveName(name, undefined, ts.SymbolFlags.All, false);

    function typeAt([root, ...names]) {
        let type = root === 't' ? checker.getDeclaredTypeOfSymbol(global('PlayTest')) : checker.getTypeOfSymbol(global(root));
        for (const name of names) {
            const member = type?.getProperty(name);
            type = member && checker.getTypeOfSymbol(member);
        }
        return type;
    }

    function compareMembers(prefix, type, names) {
        if (!type || type.flags & ts.TypeFlags.Any || type.getStringIndexType()) return;
        const declared = type.getProperties(), isDeclared = name => declared.some(member => member.name === name);
        for (const name of names) if (!isDeclared(name) && !OF_EVERY_OBJECT.includes(name)) faults.push(`${prefix}${name} is not declared`);
        for (const { name, flags } of declared) {
            const isExcused = flags & ts.SymbolFlags.Optional || /^(_|\d+$)/.test(name) || OF_EVERY_OBJECT.includes(name);
            if (!isExcused && !names.includes(name)) faults.push(`${prefix}${name} is declared, but is not there`);
        }
    }

    for (const [path, { names, instanceNames }] of Object.entries(entries).filter(([, entry]) => entry.names)) {
        const type = typeAt(path.split('.'));
        compareMembers(`${path}.`, type, names);
        if (instanceNames) compareMembers(`${path}#`, type?.getConstructSignatures()[0]?.getReturnType(), instanceNames);
    }
    return faults;
}
