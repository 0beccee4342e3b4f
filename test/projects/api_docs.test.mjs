import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { apiPage } from '../../tools/docs/markdown.mjs';
import { promisedLines, promisesOf } from '../../tools/docs/promises.mjs';
import { readClasses } from '../../tools/docs/read.mjs';
import { filesIn, root } from '../../tools/project.mjs';

const read = (file) => fs.readFileSync(path.join(root, file), 'utf8');

test('docs/api.md matches the doc comments', () => {
  assert.ok(read('docs/api.md') === apiPage(readClasses()), 'docs/api.md is stale. Run `npm run docs`.');
});

test('the public API has everything that was promised, and nothing more', () => {
  const [now, promised] = [promisesOf(readClasses()), promisedLines()];
  const missingFrom = (list, lines) => lines.filter((line) => !list.includes(line));
  assert.deepEqual(missingFrom(now, promised), [], 'Games written against a release need these.');
  assert.deepEqual(missingFrom(promised, now), [], 'These become promises. If that is meant, run `npm run docs`.');
});

test("none of Godot's markup is left in the API page", () => {
  const prose = apiPage(readClasses()).replace(/```[^]*?```|\[`.*?`\]\(#\w+\)|`.*?`|\[[^\]]*\]\(http.*?\)/g, '');
  assert.deepEqual(prose.match(/\[.*?\]/g), null);
});

test('every link and picture in the manual leads to a file', () => {
  const pages = [...filesIn('docs', '.md'), ...filesIn('addons', '.md'), 'README.md'];
  const broken = [];
  for (const page of pages.filter((file) => fs.existsSync(path.join(root, file)))) {
    const prose = read(page).replace(/```[^]*?```|`.*?`/g, '');
    for (const [, target] of prose.matchAll(/\]\((?!https?:)([^)#]+)/g)) {
      if (!fs.existsSync(path.join(root, path.dirname(page), target))) broken.push(`${page}: ${target}`);
    }
  }
  assert.deepEqual(broken, []);
});
