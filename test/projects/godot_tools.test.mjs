// Finding and running Godot, tried on stand-ins for it.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { runProgram } from '../../tools/godot/run.mjs';
import { root } from '../../tools/project.mjs';
import { scratchFolder } from './support/scratch.mjs';

const skip = process.platform === 'win32' && 'the stand-ins need a shell and signals';

test('a Godot older than 4.6 is refused, with what to get', { skip }, async (t) => {
  const godot = path.join(scratchFolder(t), 'godot');
  const runWith = (version) => {
    fs.writeFileSync(godot, `#!/bin/sh\necho ${version}.stable.official\n`, { mode: 0o755 });
    return runProgram([process.execPath, path.join(root, 'tools/godot.mjs')], { env: { GODOT: godot } });
  };
  for (const version of ['3.6', '4.5.1']) assert.match((await runWith(version)).output, /Download Godot 4\.6/, version);
  for (const version of ['4.6', '4.10.2']) assert.equal((await runWith(version)).status, 0, version);
});

test('a program that crashes after a script fails to load is not killed again', { skip }, async (t) => {
  const kill = t.mock.method(process, 'kill', () => true);
  const { status } = await runProgram(['sh', '-c', 'echo Failed to load script; kill -KILL $$']);
  await setTimeout(3200);
  assert.deepEqual([status, kill.mock.callCount()], [null, 0]);
});

test('the benchmarks fail when a mark is missed, and name it', { skip }, async (t) => {
  const godot = path.join(scratchFolder(t), 'godot');
  const runWith = (verdict) => {
    fs.writeFileSync(godot, `#!/bin/sh\necho 4.6\necho '  a step  0.4x  ${verdict} (at most 0.35x)'\n`, {
      mode: 0o755,
    });
    return runProgram([process.execPath, path.join(root, 'tools/bench.mjs'), '--editor'], { env: { GODOT: godot } });
  };
  assert.equal((await runWith('met')).status, 0);
  const { status, output } = await runWith('MISSED');
  assert.equal(status, 1);
  assert.match(output, /Missed marks:\n {2}a step/);
});
