import path from 'node:path';
import ts from 'typescript';
import { root } from '../project.mjs';
import { dropInheritedPreloads, finishScript } from './finish.mjs';
import { outputPath } from './layout.mjs';

// The package's index and CLI need Node 22; the converter itself runs on Node 20.
const { convertTsToGd } = await import(
  new URL('./converter/ts-to-gd/index.js', import.meta.resolve('typescript-to-gdscript'))
);

const scripts = path.join(root, 'scripts');
let previousProgram;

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

/** Compiles every source in memory. Returns the GDScript by output path, and the errors. */
export function compileProject() {
  const { config } = ts.readConfigFile(path.join(root, 'tsconfig.json'), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => (file.endsWith('.d.ts') ? ts.sys.readFile(file) : bracketOperands(ts.sys.readFile(file)));
  const program = ts.createProgram(fileNames, options, host, previousProgram);
  previousProgram = program;

  const files = new Map();
  const errors = [];
  for (const filePath of fileNames.filter((name) => !name.endsWith('.d.ts'))) {
    const source = path.relative(scripts, filePath).split(path.sep).join('/');
    const sourceFile = program.getSourceFile(filePath);
    for (const { start, messageText } of program.getSyntacticDiagnostics(sourceFile)) {
      const { line } = sourceFile.getLineAndCharacterOfPosition(start);
      errors.push(`scripts/${source}:${line + 1}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`);
    }
    const { code, diagnostics } = convertTsToGd({ filePath, rootDir: scripts, program });
    for (const { line, message, severity } of diagnostics) {
      if (severity !== 'info') errors.push(`scripts/${source}:${line}: ${message}`);
    }
    files.set(outputPath(source), finishScript(code, source, sourceFile, program.getTypeChecker()));
  }
  dropInheritedPreloads(files);
  return { files, errors };
}
