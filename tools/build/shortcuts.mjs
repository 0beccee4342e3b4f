// In GDScript each dot in `net.runs.level[run]` is a look-up by name, which costs four times a sum. A path of `readonly`
// fields leads to the same array or object for as long as its first field holds, so it is followed once, when that
// field is set, and kept in a member: `net__runs__level`.
import path from 'node:path';
import ts from 'typescript';
import { outputPath } from './layout.mjs';
import { codeOnly, inCode, localsOf, splitMembers } from './text.mjs';

const PATH = /(?<![\w.])(\w+)((?:\.\w+)*)/g;
const LOCAL = /^\t+(?:var|for) (\w+)/;
// Any other type is a value, and a shortcut would be a copy of it.
const SHARED_TYPE = /^(?:Packed\w+Array|_\w+|\w+\[\]|Dictionary<.*>(?:\[\])?)$/;

const isReadonly = (field) => (ts.getCombinedModifierFlags(field) & ts.ModifierFlags.Readonly) !== 0;
const isLink = (field) => field.initializer?.getText() === 'null!';
const isStatic = (field) => (ts.getCombinedModifierFlags(field) & ts.ModifierFlags.Static) !== 0;
const nameOf = (fields) => fields.map((field) => field.name.text).join('__');

function typeInGodot(field) {
  return field.type
    .getText()
    .replace(/<.*>/, '')
    .replace(/^(.*)\[\]$/, 'Array[$1]')
    .replace(/\bboolean\b/, 'bool')
    .replace(/\bstring\b/, 'String');
}

// `fields`, and as many of the `names` after them as are readonly.
function extended(fields, names, checker) {
  const found = [...fields];
  for (const name of names) {
    const field = checker.getTypeAtLocation(found.at(-1)).getProperty(name)?.valueDeclaration;
    const fixed = field && ts.isPropertyDeclaration(field) && isReadonly(field) && field.initializer;
    if (!fixed || !SHARED_TYPE.test(field.type.getText())) break;
    found.push(field);
  }
  return found;
}

// Rewrites one function, and adds the paths that it now needs to `shortcuts`.
function shortenFunction(member, roots, shortcuts, checker) {
  const hidden = localsOf(member);
  const known = new Map([...roots].filter(([name]) => !hidden.includes(name)).map(([name, root]) => [name, [root]]));
  const aliases = new Set();
  const follow = (first, dotted) => {
    const start = known.get(first);
    const names = dotted.split('.').slice(1);
    const fields = start ? extended(start, names, checker) : [];
    return fields.length > (start?.length ?? 0) ? { fields, rest: names.slice(fields.length - start.length) } : null;
  };
  const lines = member.split('\n').map((line) => {
    const shortened = inCode(line, (code) =>
      code.replace(PATH, (whole, first, dotted) => {
        const found = follow(first, dotted);
        return found ? [nameOf(found.fields), ...found.rest].join('.') : whole;
      }),
    );
    for (const [, first, dotted] of codeOnly(line).matchAll(PATH)) {
      const fields = follow(first, dotted)?.fields;
      if (fields) shortcuts.set(nameOf(fields), fields);
    }
    // A local that only names such a path is seen through.
    const local = line.match(LOCAL)?.[1];
    const named = shortcuts.get(shortened.match(/^\t+var \w+: _\w+ = (\w+)$/)?.[1]);
    known.delete(local);
    if (named && !new RegExp(`^\\t+${local} = `, 'm').test(member)) {
      known.set(local, named);
      aliases.add(local);
    }
    return shortened;
  });
  const uses = codeOnly(lines.map((line) => line.replace(LOCAL, '')).join('\n'));
  const isIdle = (local) => aliases.has(local) && !new RegExp(`(?<![\\w.])${local}\\b`).test(uses);
  return lines.filter((line) => !isIdle(line.match(LOCAL)?.[1])).join('\n');
}

// Follows the declaration of `root` with its shortcuts. A link gets a setter that renews them.
function declare(text, root, paths) {
  const name = root.name.text;
  const from = (first, fields) => [first, ...fields.slice(1).map((field) => field.name.text)].join('.');
  const typed = (fields) => `var ${nameOf(fields)}: ${typeInGodot(fields.at(-1))}`;
  const lines = isLink(root)
    ? [
        `:\n\tset(value):\n\t\t${name} = value`,
        ...paths.map((fields) => `\t\t${nameOf(fields)} = ${from('value', fields)}`),
        ...paths.map(typed),
      ]
    : ['', ...paths.map((fields) => `${typed(fields)} = ${from(name, fields)}`)];
  return text.replace(new RegExp(`^var ${name}: .*`, 'm'), (declaration) => declaration + lines.join('\n'));
}

// A shortcut's class may be one that the source never names.
function preloadClass(text, field, folder, checker) {
  const [name] = typeInGodot(field).match(/\b_\w+/) ?? [];
  if (!name || text.includes(`const ${name} = preload(`)) return text;
  const symbol = checker.resolveName(name, field, ts.SymbolFlags.Type, false);
  const declared = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const source = path.relative(folder, declared.declarations[0].getSourceFile().fileName).split(path.sep).join('/');
  return `${text}\nconst ${name} = preload("res://${outputPath(source)}")\n`;
}

/**
 * Gives the script of `classNode` its shortcuts. A path starts at a field that is `readonly`, or at a link: one that is
 * `null!` until it is given an object, and is never null again. `folder` holds the sources.
 */
export function addShortcuts(text, classNode, folder, checker) {
  const fields = classNode.members.filter((member) => ts.isPropertyDeclaration(member) && !isStatic(member));
  const roots = new Map(fields.filter((f) => isLink(f) || isReadonly(f)).map((field) => [field.name.text, field]));
  const shortcuts = new Map();
  let result = splitMembers(text)
    .map((member) => (member.startsWith('func ') ? shortenFunction(member, roots, shortcuts, checker) : member))
    .join('');
  const used = [...shortcuts].filter(([name]) => new RegExp(`\\b${name}\\b`).test(result)).sort();
  for (const root of roots.values()) {
    const paths = used.map(([, found]) => found).filter((found) => found[0] === root);
    if (paths.length > 0) result = declare(result, root, paths);
  }
  return used.reduce((preloaded, [, found]) => preloadClass(preloaded, found.at(-1), folder, checker), result);
}
