// Declares the addons' public classes, for games that are written in TypeScript. They are global, as in GDScript.
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { filesIn, root } from '../project.mjs';

const read = (file) => fs.readFileSync(path.join(root, file), 'utf8');
const docOf = (node) => (node.jsDoc ? `${node.jsDoc.at(-1).getText()}\n` : '');
const has = (node, flag) => (ts.getCombinedModifierFlags(node) & flag) !== 0;

function memberText(member) {
  const name = `${has(member, ts.ModifierFlags.Static) ? 'static ' : ''}${member.name.text}`;
  if (ts.isPropertyDeclaration(member)) {
    const signal = () => `Signal<${member.initializer.typeArguments?.[0].getText() ?? '[]'}>`;
    return `${name}: ${member.type?.getText() ?? signal()};`;
  }
  const parameters = member.parameters.map(
    (each) => `${each.name.text}${each.initializer ? '?' : ''}: ${each.type.getText()}`,
  );
  const kind = ts.isGetAccessor(member) ? 'get ' : ts.isSetAccessor(member) ? 'set ' : '';
  return `${kind}${name}(${parameters.join(', ')})${member.type ? `: ${member.type.getText()}` : ''};`;
}

// A virtual method starts with an underscore, and is public when it has a doc comment.
const isPublic = (member) =>
  member.name && !has(member, ts.ModifierFlags.Private) && (!member.name.text.startsWith('_') || member.jsDoc);

function constantText(statement) {
  if (ts.isEnumDeclaration(statement)) return statement.getText().replace(/^export /, '');
  const [{ name, type }] = statement.declarationList.declarations;
  return `const ${name.text}: ${type.getText()};`;
}

function classText(file) {
  const text = read(file);
  if (!/^export (abstract )?class [A-Z]/m.test(text)) return [];
  const { statements } = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const declared = statements.find(ts.isClassDeclaration);
  const name = declared.name.text;
  const body = (nodes, toText) =>
    `{\n${nodes.map((node) => `  ${docOf(node).replace(/\n$/, '\n  ')}${toText(node)}\n`).join('')}}\n`;
  const members = body(declared.members.filter(isPublic), memberText);
  const constants = statements.find(ts.isModuleDeclaration)?.body.statements.filter((each) => each.jsDoc) ?? [];
  const namespace = constants.length > 0 ? `declare namespace ${name} ${body(constants, constantText)}` : '';
  return [
    `${docOf(declared)}declare ${has(declared, ts.ModifierFlags.Abstract) ? 'abstract ' : ''}class ${name} ${declared.heritageClauses[0].getText()} ${members}${namespace}`,
  ];
}

export function godotTypings() {
  const sources = ['water_world', 'mesh_dent'].flatMap((addon) => filesIn(`scripts/${addon}/nodes`, '.ts'));
  // As interfaces, these add to the converter's typings and cannot clash with a game's own.
  const needed = read('scripts/typings/packed_arrays.d.ts').replace(/\n\/\*\*[^]*/, '');
  return [needed, 'interface Noise extends Resource {}\n', ...sources.flatMap(classText)].join('\n');
}
