// Where the project is, and its npm dependencies. Imports only Node's own modules, so it runs on a fresh clone.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = path.resolve(path.dirname(fileURLToPath(import.meta.url)), '..');

/** A failure that the user can act on: `main` prints it without a stack. */
export class ToolError extends Error {}

/** Runs a command's body, which returns whether it succeeded, and sets the exit code. */
export async function main(body) {
  try {
    process.exitCode = (await body()) ? 0 : 1;
  } catch (error) {
    console.error(error instanceof ToolError ? error.message : error);
    process.exitCode = 1;
  }
}

/** The files below `folder` whose names end in `suffix`, as sorted, forward-slashed paths from the project's root. */
export function filesIn(folder, suffix = '') {
  if (!fs.existsSync(path.join(root, folder))) return [];
  return fs
    .readdirSync(path.join(root, folder), { recursive: true })
    .map((name) => `${folder}/${name.split(path.sep).join('/')}`)
    .filter((file) => file.endsWith(suffix) && fs.statSync(path.join(root, file)).isFile())
    .sort();
}

/** Creates a git-ignored folder under out/, which Godot does not scan, and returns its absolute path. */
export function outFolder(name) {
  const folder = path.join(root, 'out', name);
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(root, 'out', '.gdignore'), '');
  return folder;
}

/** Installs the dependencies unless those of the current lock file are in place. */
export function ensureDependencies() {
  // The file that keeps Godot out of node_modules doubles as the record of what was installed.
  const stamp = path.join(root, 'node_modules', '.gdignore');
  const lock = createHash('sha256')
    .update(fs.readFileSync(path.join(root, 'package-lock.json')))
    .digest('hex');
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === lock) return;
  console.log('Installing dependencies...');
  const install = spawnSync('npm ci --include=dev --loglevel=error', { cwd: root, stdio: 'inherit', shell: true });
  if (install.status !== 0) throw new ToolError('`npm ci` failed; its output is above.');
  fs.writeFileSync(stamp, lock);
}
