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

/** Compiles every source in memory. Returns the GDScript by output path, and the errors. */
export function compileProject() {
  const { config } = ts.readConfigFile(path.join(root, 'tsconfig.json'), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const program = ts.createProgram(fileNames, options, undefined, previousProgram);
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
