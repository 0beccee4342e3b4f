// Joins modules into one scope. That is enough because their top-level names are unique and no imports go in a circle,
// and it keeps the stand-ins for Godot's globals in that scope too.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { recall, remember } from '../build/cache.mjs';
import { outFolder, root } from '../project.mjs';
import { asInGodot } from './as-in-godot.cjs';

const IMPORT = /^(?:import|export) (?:type )?\{[^}]*\}(?: from ['"](.*)['"])?;\n/gm;
const read = (file) => fs.readFileSync(path.join(root, file), 'utf8');
const recipe = ts.version + read('tools/library/as-in-godot.cjs') + read('tools/library/bundle.mjs');

// What `entry` and all that it imports compile to, each after its own imports.
function joined(entry, compile) {
  const parts = new Map();
  (function add(file) {
    if (parts.has(file)) return;
    const text = compile(file);
    for (const [, target] of text.matchAll(IMPORT)) if (target) add(path.posix.join(file, '..', `${target}.ts`));
    parts.set(file, text.replace(IMPORT, ''));
  })(entry);
  return [...parts].filter(([, text]) => text.trim()).map(([file, text]) => `// ${file}\n${text}`);
}

function javascript(fileName) {
  const compilerOptions = { target: 'es2022', module: 'esnext', removeComments: true, newLine: 'lf' };
  const transformers = { before: fileName.startsWith('scripts/') ? [asInGodot] : [] };
  return ts.transpileModule(read(fileName), { fileName, compilerOptions, transformers }).outputText;
}

function cachedJavascript(file) {
  const cache = outFolder('build-cache');
  const key = createHash('sha256').update(recipe).update(file).update(read(file)).digest('hex');
  if (recall(cache, key) === undefined) remember(cache, key, javascript(file));
  return recall(cache, key);
}

/** A module and its imports as statements, with no import or export. */
export const bundleCode = (entry, fresh) =>
  joined(entry, fresh ? javascript : cachedJavascript)
    .join('\n')
    .replace(/^export /gm, '');

/** The declarations of a module and its imports, but for those marked as internal. */
export function bundleTypes(entry) {
  const compilerOptions = { stripInternal: true, newLine: 'lf' };
  const declare = (fileName) =>
    ts
      .transpileDeclaration(read(fileName), { fileName, compilerOptions })
      .outputText.replace(/^import .*\/scripts\/.*\n/gm, '');
  return joined(entry, declare).join('\n');
}
