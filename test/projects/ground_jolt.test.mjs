// The ground's and the wobble's physics again, under Jolt, in a project that holds no other addon.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { root } from '../../tools/project.mjs';
import { dentProject, runDentSuite } from '../engine/dent/project.mjs';
import { scratchFolder } from './support/scratch.mjs';

test('tracks and wobble work under Jolt', async (t) => {
  const folder = scratchFolder(t);
  fs.cpSync(path.join(root, 'test/engine/ground'), path.join(folder, 'test/engine/ground'), { recursive: true });
  const project = await dentProject(folder, '[physics]\n3d/physics_engine="Jolt Physics"\n');
  for (const suite of ['tracks_test', 'wobble_test']) {
    const { passed, output } = await runDentSuite(project, `../ground/${suite}`, { env: { EXPECT_JOLT: '1' } });
    assert.ok(passed, output);
  }
});
