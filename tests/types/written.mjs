// What the declarations that are written by hand have, so that the generator can leave it out.
import { readFileSync } from 'node:fs';
import ts from 'typescript';

/**
 * `values` has the paths of what namespaces declare, `members` has `cc.Node#x` for each member of a class or an
 * interface, and `constants` has each constant, with the interface that is its type, if one is.
 */
export function readWritten(files) {
    const [values, members, constants] = [new Set(), new Set(), new Map()];
    function visit(node, prefix) {
        const path = prefix + node.name?.text;
        if (ts.isModuleDeclaration(node)) {
            for (const statement of node.body.statements ?? [node.body]) visit(statement, `${path}.`);
        } else if (ts.isVariableStatement(node)) {
            for (const { name, type } of node.declarationList.declarations) {
                values.add(prefix + name.text);
                constants.set(prefix + name.text, type.typeName?.text && !type.typeArguments && prefix + type.typeName.text);
            }
        } else if (!ts.isInterfaceDeclaration(node) && !ts.isTypeAliasDeclaration(node)) {
            values.add(path);
        }
        for (const member of (node.members ?? []).filter(({ name }) => name)) {
            if (ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static) values.add(`${path}.${member.name.text}`);
            else members.add(`${path}#${member.name.text}`);
        }
    }
    for (const file of files) {
        ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest).statements.forEach(node => visit(node, ''));
    }
    return { values, members, constants };
}
