// Runs the converter, and the repairs around it.
import path from 'node:path';
import ts from 'typescript';
import { finishScript } from './finish.mjs';

// The package's index and CLI need Node 22; the converter itself runs on Node 20.
const inConverter = (file) => import(new URL(file, import.meta.resolve('typescript-to-gdscript')));
const { convertTsToGd } = await inConverter('./converter/ts-to-gd/index.js');
const { GodotClassRegistry } = await inConverter('./typings/godot-registry.js');

// The converter would read its list of Godot's classes again for every script: a third of a build's time.
const readRegistry = GodotClassRegistry.fromJsonFile.bind(GodotClassRegistry);
let registry;
GodotClassRegistry.fromJsonFile = (file) => (registry ??= readRegistry(file));

// The converter joins the operands of `gd.ops.mul(v, a - b)` as they stand, into `v * a - b`.
function bracketOperands(text) {
  if (!text?.includes('gd.ops.')) return text;
  const brackets = [];
  const sourceFile = ts.createSourceFile('source.ts', text, ts.ScriptTarget.Latest, true);
  (function visit(node) {
    const isOperand = node.parent?.arguments?.includes(node) && node.parent.expression.getText().startsWith('gd.ops.');
    if (isOperand && (ts.isBinaryExpression(node) || ts.isConditionalExpression(node))) {
      brackets.push([node.getStart(), '('], [node.getEnd(), ')']);
    }
    ts.forEachChild(node, visit);
  })(sourceFile);
  brackets.sort(([a], [b]) => b - a);
  return brackets.reduce((result, [at, bracket]) => result.slice(0, at) + bracket + result.slice(at), text);
}

const parsedTypings = new Map();

function createProgram(rootNames, options, sources) {
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  host.readFile = (file) => bracketOperands(sources.get(path.resolve(file))) ?? ts.sys.readFile(file);
  host.getSourceFile = (file, settings) => {
    if (!file.includes('/node_modules/')) return getSourceFile(file, settings);
    // Godot's typings are mostly doc comments, which the converter never reads.
    const plain = { ...settings, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
    if (!parsedTypings.has(file)) parsedTypings.set(file, getSourceFile(file, plain));
    return parsedTypings.get(file);
  };
  return ts.createProgram(rootNames, options, host);
}

/**
 * Converts `files`, which are among `sources`: TypeScript by absolute path below `folder`.
 * Returns the `code` and the `errors` of each, by path.
 */
export function convert(files, { sources, folder, typings, options }) {
  const program = createProgram([...typings, ...files], options, sources);
  const convertFile = (filePath) => {
    const source = path.relative(folder, filePath).split(path.sep).join('/');
    const sourceFile = program.getSourceFile(filePath);
    const errors = program.getSyntacticDiagnostics(sourceFile).map(({ start, messageText }) => {
      const { line } = sourceFile.getLineAndCharacterOfPosition(start);
      return `scripts/${source}:${line + 1}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`;
    });
    const result = convertTsToGd({ filePath, rootDir: folder, program, sourceMap: true });
    for (const { line, message, severity } of result.diagnostics) {
      if (severity !== 'info') errors.push(`scripts/${source}:${line}: ${message}`);
    }
    return { code: finishScript(result, source, sourceFile, program.getTypeChecker()), errors };
  };
  return new Map(files.map((file) => [file, convertFile(file)]));
}
