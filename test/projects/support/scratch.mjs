// Scratch Godot projects that hold nothing of this repository until a test installs it.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { problemsIn, runGodot } from '../../../tools/godot/run.mjs';

/** An empty folder that is removed when the test ends. */
export function scratchFolder(t) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'water world '));
  t.after(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Writes files, given as contents by path, below a folder, and returns the folder. */
export function writeFiles(folder, files) {
  for (const [file, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    fs.writeFileSync(path.join(folder, file), content);
  }
  return folder;
}

export const emptyProject = (t) => writeFiles(scratchFolder(t), { 'project.godot': 'config_version=5\n' });

/** Installs the package into a project with npm: packed from a folder, or from a git URL. */
export function installPackage(source, project) {
  // `npm test` hands this repository's .npmrc down, which a user's project does not have.
  const env = { ...process.env, npm_config_ignore_scripts: undefined };
  const npm = (line, cwd) =>
    execSync(`npm ${line} --prefer-offline --loglevel=error`, { cwd, env, encoding: 'utf8' }).trim();
  const packed = () => `./${npm(`pack --pack-destination "${project}"`, source).split('\n').at(-1)}`;
  writeFiles(project, { 'package.json': '{}' });
  npm(`install --no-audit --no-fund "${source.startsWith('git+') ? source : packed()}"`, project);
}

/** Checks that a finished run of Godot printed no error or warning, and returns its output. */
export function assertClean({ status, output }) {
  assert.deepEqual(problemsIn(output), [], output);
  assert.equal(status, 0, output);
  return output;
}

export const runCleanly = async (args, options) => assertClean(await runGodot(args, { timeout: 180, ...options }));
