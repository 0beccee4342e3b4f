// Writes docs/api.md from the doc comments of the compiled addons.
import fs from 'node:fs';
import path from 'node:path';
import { apiPage } from './docs/markdown.mjs';
import { readClasses } from './docs/read.mjs';
import { root } from './project.mjs';

const classes = readClasses();
fs.writeFileSync(path.join(root, 'docs/api.md'), apiPage(classes));
console.log(`Wrote docs/api.md: ${classes.length} classes.`);
