// Runs the dent suites in a project of their own, for settings and assets that the repository's project lacks.
import fs from 'node:fs';
import path from 'node:path';
import { importProject, runGodot, suiteArguments, suitePassed } from '../../../tools/godot/run.mjs';
import { root } from '../../../tools/project.mjs';

/** Adds the addon and its suites to `folder`, imports it and returns it. */
export async function dentProject(folder, settings = '') {
  for (const part of ['addons/mesh_dent', 'test/harness', 'test/engine/dent', 'test/fixtures/dent']) {
    fs.cpSync(path.join(root, part), path.join(folder, part), { recursive: true });
  }
  fs.writeFileSync(path.join(folder, 'project.godot'), `config_version=5\n${settings}`);
  await importProject(folder);
  return folder;
}

export async function runDentSuite(project, suite, options = {}) {
  const run = await runGodot(suiteArguments(`test/engine/dent/${suite}.gd`), { project, ...options });
  return { passed: suitePassed(run), output: run.output };
}
