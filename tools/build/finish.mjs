// Repairs to the converter's output. Each takes and returns a script's text; none changes what the source means.
import { SourceMap } from 'node:module';
import ts from 'typescript';
import { GENERATED_MARK, OUTPUT_FOLDERS, outputPath } from './layout.mjs';
import { addShortcuts } from './shortcuts.mjs';
import { codeOnly, inCode, localsOf, splitMembers } from './text.mjs';

const PRELOAD = /^const (\w+) = preload\(.*\)\n/gm;

function descendants(node, test, found = []) {
  if (test(node)) found.push(node);
  ts.forEachChild(node, (child) => void descendants(child, test, found));
  return found;
}

function docComment(node, indent = '') {
  const doc = node.jsDoc?.at(-1)?.getText();
  if (!doc) return '';
  const lines = doc.slice(3, -2).trim().split('\n');
  return lines.map((line) => `${`${indent}## ${line.replace(/^\s*\* ?/, '')}`.trimEnd()}\n`).join('');
}

// The converter assumes that the output mirrors scripts/.
function relocatePreloads(text) {
  const mirrored = new RegExp(`res://((?:${Object.keys(OUTPUT_FOLDERS).join('|')})/[\\w/]+\\.gd)`, 'g');
  return text.replace(mirrored, (_, source) => `res://${outputPath(source)}`);
}

// Writing through `self.array[i]` costs six times as much as through `array[i]`.
function dropSelf(text) {
  return splitMembers(text)
    .map((member) => {
      const locals = localsOf(member);
      return inCode(member, (code) =>
        code.replace(/\bself\.(\w+)\b(?!\()/g, (whole, name) => (locals.includes(name) ? whole : name)),
      );
    })
    .join('');
}

// To the checker an int and a float are both numbers, so a dictionary's are read from its declaration.
function typeOfLoopVariable(loop, checker) {
  const type = checker.typeToString(checker.getTypeAtLocation(loop.initializer.declarations[0].name));
  if (type !== 'number') return type.replace(/^string$/, 'String');
  const method = loop.expression.expression;
  const declared = method?.expression && checker.getSymbolAtLocation(method.expression)?.valueDeclaration?.type;
  return declared?.typeArguments?.[method.name.text === 'keys' ? 0 : 1].getText() ?? '';
}

// A loop over an untyped array would have an untyped variable, which is slow and a warning.
// The source map pairs the loops, since one that `gd.eval` wrote has no `for` in the source.
function typeLoopVariables(text, sourceMap, sourceFile, checker) {
  const map = new SourceMap(JSON.parse(sourceMap));
  const loops = descendants(sourceFile, ts.isForOfStatement);
  const typeLine = (line, index) => {
    const [, head, tail] = line.match(/^(\t+for \w+)( in (?:.*\.(?:keys|values)\(\)|\[.*):)$/) ?? [];
    if (!head) return line;
    const { generatedLine, originalLine, originalColumn } = map.findEntry(index, 0);
    const start = generatedLine === index && sourceFile.getPositionOfLineAndCharacter(originalLine, originalColumn);
    const loop = loops.find((each) => each.getStart() === start);
    const type = loop ? typeOfLoopVariable(loop, checker) : '';
    return `${head}: ${/^(_?[A-Z]\w+|int|float)$/.test(type) ? type : 'Variant'}${tail}`;
  };
  return text.split('\n').map(typeLine).join('\n');
}

// A parameter of a value type loses its type when it has a default.
const typeDefaults = (text) =>
  text.replace(/^(?:static )?func .*$/gm, (line) =>
    line.replace(/([(,] ?\w+) = ([A-Z]\w+)(?=\(|\.[A-Z_]+[,)])/g, '$1: $2 = $2'),
  );

// A function that returns `Promise<void>` comes out with no return type.
const typeCoroutines = (text) => text.replace(/^((?:static )?func \w+\((?:(?!\) -> ).)*\)):$/gm, '$1 -> void:');

// Doc comments are dropped on constants, enums and accessors, and Godot ignores one above a group.
function restoreDocs(text, sourceFile) {
  let result = text.replace(/^((?:##.*\n)+)((?:@export_(?:sub)?group\(.*\n)+)/gm, '$2$1');
  const document = (pattern, node) => {
    result = result.replace(new RegExp(`^(?=${pattern}\\b)`, 'm'), () => docComment(node));
  };
  for (const node of descendants(sourceFile, (n) => ts.isVariableStatement(n) && ts.isModuleBlock(n.parent))) {
    document(`const ${node.declarationList.declarations[0].name.text}`, node);
  }
  for (const node of descendants(sourceFile, ts.isGetAccessor)) document(`var ${node.name.text}`, node);
  for (const node of descendants(sourceFile, ts.isEnumDeclaration)) {
    const members = node.members.map((member) => `${docComment(member, '\t')}\t${member.getText()},\n`).join('');
    const written = new RegExp(`^enum ${node.name.text} \\{.*\\}`, 'm');
    result = result.replace(written, () => `enum ${node.name.text} {\n${members}}`);
  }
  return result;
}

// Puts the top of the file in Godot's order: annotations, class, doc, preloads, constants.
function arrangeHead(text, source, className) {
  let body = `${text.trimEnd()}\n`;
  const take = (pattern) => {
    const parts = body.match(pattern) ?? [];
    body = body.replace(pattern, '');
    return parts.join('');
  };
  const [before] = body.match(/^[^]*?(?=^extends )/m);
  body = body.slice(before.length);
  const linesOf = (pattern) => (before.match(pattern) ?? []).join('');
  let annotations = linesOf(/^@.*\n/gm);
  const declaration = take(/^class_name .*\n/gm) + take(/^extends .*\n/gm);
  let preloads = take(PRELOAD);
  const constants = take(/^(?:#.*\n)*(?:enum \w+ \{\n[^]*?^\}\n|const .*\n(?:(?:\t.*|[\])}])\n)*)/gm);

  if (className.startsWith('_')) {
    // An internal class has no global name, so it can only name itself through a preload.
    if (new RegExp(`\\b${className}\\b`).test(codeOnly(body))) {
      preloads += `const ${className} = preload("res://${outputPath(source)}")\n`;
    }
    // The addons' tool scripts use these classes in the editor.
    if (outputPath(source).startsWith('addons/') && !annotations.includes('@tool')) annotations += '@tool\n';
  }
  const mark = `${GENERATED_MARK}scripts/${source} by \`npm run build\`. Do not edit.\n`;
  const head = mark + annotations + declaration + linesOf(/^#.*\n/gm);
  return `${[head, preloads, constants, body.trim()]
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trimEnd()}\n`;
}

/** Turns the converter's result for `source`, a path below scripts/, into the file that is committed. */
export function finishScript({ code, sourceMap }, source, sourceFile, checker) {
  const classNode = sourceFile.statements.find(ts.isClassDeclaration);
  if (!classNode) return code;
  const looped = typeLoopVariables(code, sourceMap, sourceFile, checker);
  const typed = typeDefaults(typeCoroutines(dropSelf(relocatePreloads(looped))));
  const shortened = addShortcuts(typed, classNode, sourceFile.fileName.slice(0, -source.length), checker);
  return arrangeHead(restoreDocs(shortened, sourceFile), source, classNode.name.text);
}

/** GDScript refuses a constant that a base class already has. Changes `files`, a map of text by output path. */
export function dropInheritedPreloads(files) {
  const inherited = (text) => {
    const base = files.get(text.match(/^extends "res:\/\/(.*)"/m)?.[1]);
    return base ? [...[...base.matchAll(PRELOAD)].map((match) => match[1]), ...inherited(base)] : [];
  };
  for (const [file, text] of files) {
    const names = inherited(text);
    const kept = text.replace(PRELOAD, (line, name) => (names.includes(name) ? '' : line));
    files.set(file, kept.replace(/\n{3,}/g, '\n\n'));
  }
}
