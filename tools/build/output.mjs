// Compares compiled scripts with those on disk, and writes them.
import fs from 'node:fs';
import path from 'node:path';
import { filesIn, root } from '../project.mjs';
import { GENERATED_MARK, OUTPUT_FOLDERS } from './layout.mjs';

const read = (file) => (fs.existsSync(path.join(root, file)) ? fs.readFileSync(path.join(root, file), 'utf8') : '');

/** Output that is missing, differs from `files`, or has lost its source. */
export function staleFiles(files) {
  const orphans = Object.values(OUTPUT_FOLDERS)
    .flatMap((folder) => filesIn(folder, '.gd'))
    .filter((file) => !files.has(file) && read(file).startsWith(GENERATED_MARK));
  return [...[...files.keys()].filter((file) => read(file) !== files.get(file)), ...orphans];
}

/** Brings the disk up to date, and returns how many scripts changed. A script keeps its .uid file while it exists. */
export function writeOutput(files) {
  const stale = staleFiles(files);
  for (const file of stale) {
    const target = path.join(root, file);
    if (files.has(file)) {
      fs.mkdirSync(path.dirname(target), { recursive: true });
      fs.writeFileSync(target, files.get(file));
    } else {
      fs.rmSync(target);
      fs.rmSync(`${target}.uid`, { force: true });
    }
  }
  return stale.length;
}
