// Writes docs/api.md from the doc comments of the compiled addons, and lists new public members as promises.
import fs from 'node:fs';
import path from 'node:path';
import { apiPage } from './docs/markdown.mjs';
import { addPromises } from './docs/promises.mjs';
import { readClasses } from './docs/read.mjs';
import { root } from './project.mjs';

const classes = readClasses();
fs.writeFileSync(path.join(root, 'docs/api.md'), apiPage(classes));
addPromises(classes);
console.log(`Wrote docs/api.md: ${classes.length} classes.`);
