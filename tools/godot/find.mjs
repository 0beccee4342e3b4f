import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { root, ToolError } from '../project.mjs';

const HOW_TO_GET =
  'Download Godot 4.6 or newer (the standard build) from https://godotengine.org/download ' +
  'and set the GODOT environment variable to its executable.';

/** Where Debian's packages are unpacked. */
export const debianFolder = path.join(
  process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'),
  'water-world-godot',
);

function isRecentGodot(command) {
  const minor = spawnSync(command, ['--version'], { encoding: 'utf8' }).stdout?.match(/^4\.(\d+)/m)?.[1];
  return Number(minor) >= 6;
}

function search() {
  if (process.env.GODOT) {
    if (isRecentGodot(process.env.GODOT)) return process.env.GODOT;
    throw new ToolError(
      `GODOT is set to "${process.env.GODOT}", which does not run as Godot 4.6 or newer. ${HOW_TO_GET}`,
    );
  }
  const onPath = ['godot', 'godot4'].find(isRecentGodot);
  if (onPath) return onPath;

  const launcher = path.join(debianFolder, 'godot');
  if (!fs.existsSync(launcher) && fs.existsSync('/etc/debian_version')) {
    console.log(`Unpacking Godot from Debian's packages into ${debianFolder}...`);
    spawnSync('bash', [path.join(root, 'tools/godot/unpack-debian.sh'), debianFolder], { stdio: 'inherit' });
  }
  if (isRecentGodot(launcher)) return launcher;
  throw new ToolError(`Godot 4.6 was not found. ${HOW_TO_GET}`);
}

let found;

/** The command that starts Godot: $GODOT, else 4.6 or newer on PATH, else Debian's, unpacked on first use. */
export const findGodot = () => (found ??= search());
