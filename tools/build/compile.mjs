import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { filesIn, outFolder, root } from '../project.mjs';
import { conversionKeys, recall, remember } from './cache.mjs';
import { convert } from './convert.mjs';
import { dropInheritedPreloads } from './finish.mjs';
import { outputPath } from './layout.mjs';

const read = (file) => fs.readFileSync(path.resolve(root, file), 'utf8');

/** The project as `convert` takes it. */
export function readProject() {
  const { config } = ts.readConfigFile(path.join(root, 'tsconfig.json'), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const typings = fileNames.filter((name) => name.endsWith('.d.ts'));
  const files = fileNames.filter((name) => !typings.includes(name));
  const sources = new Map(files.map((file) => [path.resolve(file), read(file)]));
  return { sources, folder: path.join(root, 'scripts'), typings, options };
}

/** Compiles every source in memory, anew if `fresh`. Returns the GDScript by output path, and the errors. */
export function compileProject({ fresh = false } = {}) {
  const project = readProject();
  const cache = outFolder('build-cache');
  const setup = ['package-lock.json', 'tsconfig.json', ...filesIn('tools/build'), ...project.typings].map(read);
  const keys = conversionKeys(project.sources, project.folder, setup);
  const codes = new Map([...keys].map(([file, key]) => [file, fresh ? undefined : recall(cache, key)]));

  const errors = [];
  const changed = [...codes.keys()].filter((file) => codes.get(file) === undefined);
  for (const [file, result] of changed.length > 0 ? convert(changed, project) : []) {
    codes.set(file, result.code);
    errors.push(...result.errors);
    if (result.errors.length === 0) remember(cache, keys.get(file), result.code);
  }
  const target = (file) => outputPath(path.relative(project.folder, file).split(path.sep).join('/'));
  const files = new Map([...codes].map(([file, code]) => [target(file), code]));
  dropInheritedPreloads(files);
  return { files, errors };
}
