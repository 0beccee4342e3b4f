import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { hasXvfb, runProgram } from '../../tools/godot/run.mjs';
import { outFolder, root } from '../../tools/project.mjs';

const start = (...args) =>
  runProgram([process.execPath, path.join(root, 'tools/start.mjs'), ...args], {
    env: { DISPLAY: '', WAYLAND_DISPLAY: '' },
  });

test('with no display, npm start plays the tour and says what happened', async () => {
  fs.rmSync(outFolder('tour'), { recursive: true });
  // Only Linux can be without a display.
  const { status, output } = await start(...(process.platform === 'linux' ? [] : ['--tour']));
  assert.equal(status, 0, output);
  assert.match(output, /Dug a pit of [1-9][^]*fell at [1-9][^]*level[^]*asleep[^]*bomb blew [1-9][^]*swam at [45]\d%/);
  if (!hasXvfb()) return;
  const expected = ['blast.png', 'dig.png', 'land.png', 'pour.png', 'sleep.png', 'swim.png'];
  assert.deepEqual(fs.readdirSync(outFolder('tour')).sort(), expected);
});

test('npm start refuses an unknown option', async () => {
  const { status, output } = await start('--tuor');
  assert.equal(status, 1);
  assert.match(output, /Usage/);
});
