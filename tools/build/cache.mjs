// Remembers each script's conversion under a key that covers all that it depends on. Deleting out/ empties it.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

const hash = (parts) => createHash('sha256').update(JSON.stringify(parts)).digest('hex');

// What an importer can see of a file: all but the bodies of functions that state their return type.
function outline(file, text) {
  const sourceFile = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  let visible = '';
  let from = 0;
  (function visit(node) {
    if (!(ts.isFunctionLike(node) && node.type && node.body)) return void ts.forEachChild(node, visit);
    visible += text.slice(from, node.body.pos);
    from = node.body.end;
  })(sourceFile);
  const imports = sourceFile.statements
    .filter((statement) => statement.moduleSpecifier)
    .map(({ moduleSpecifier }) => path.resolve(path.dirname(file), moduleSpecifier.text.replace(/(\.[jt]s)?$/, '.ts')));
  return { signature: hash(visible + text.slice(from)), imports };
}

/**
 * A key for each source, from its path and text, the outlines of all that it imports at any depth, and `setup`: the
 * texts that every conversion depends on. `sources` holds text by absolute path, below `folder`.
 */
export function conversionKeys(sources, folder, setup) {
  const outlines = new Map([...sources].map(([file, text]) => [file, outline(file, text)]));
  const common = hash(setup);
  const keyOf = (file) => {
    const reached = new Set([file]);
    for (const next of reached) outlines.get(next)?.imports.forEach((imported) => reached.add(imported));
    const seen = [...reached].map((next) => [path.relative(folder, next), outlines.get(next)?.signature]);
    return hash([common, sources.get(file), seen]);
  };
  return new Map([...sources.keys()].map((file) => [file, keyOf(file)]));
}

export function recall(folder, key) {
  const file = path.join(folder, key);
  return fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined;
}

export function remember(folder, key, text) {
  // Moved into place, so that an interrupted build leaves no half of a script.
  const draft = path.join(folder, `${key}.${process.pid}`);
  fs.writeFileSync(draft, text);
  fs.renameSync(draft, path.join(folder, key));
}
