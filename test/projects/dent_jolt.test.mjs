// The physics suites again, under Jolt and with physics on its own thread, in a project that holds no other addon.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dentProject, runDentSuite } from '../engine/dent/project.mjs';
import { scratchFolder } from './support/scratch.mjs';

test('hits and collision work under Jolt', async (t) => {
  const project = await dentProject(scratchFolder(t), '[physics]\n3d/physics_engine="Jolt Physics"\n');
  for (const suite of ['physics_test', 'denter_test', 'crash_test', 'collision_test', 'bend_test']) {
    const { passed, output } = await runDentSuite(project, suite, { env: { EXPECT_JOLT: '1' } });
    assert.ok(passed, output);
  }
});

test('collision works with physics on its own thread', async (t) => {
  const project = await dentProject(scratchFolder(t), '[physics]\n3d/run_on_separate_thread=true\n');
  const { passed, output } = await runDentSuite(project, 'collision_test');
  assert.ok(passed, output);
});
