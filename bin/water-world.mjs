#!/usr/bin/env node
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { install, Refusal, versionWarning } from './install.mjs';

const USAGE = `Usage: water-world install <project folder> [addon...] [--force]

Copies addons into a Godot project, or updates them.

  addon        water_world (the default) or mesh_dent
  -f, --force  also overwrite files that you have edited, and remove obsolete scripts`;

const OPTIONS = {
  force: { type: 'boolean', short: 'f' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
};

function run() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const [command, project, ...addons] = positionals;
  if (values.help) return console.log(USAGE);
  if (values.version)
    return console.log(JSON.parse(fs.readFileSync(new URL('../package.json', import.meta.url))).version);
  if (command !== 'install' || !project) throw new Refusal(USAGE);

  const folder = fileURLToPath(new URL('../addons', import.meta.url));
  const done = install(folder, project, addons.length > 0 ? addons : ['water_world'], values.force);
  for (const { addon, copy, remove, kept } of done) {
    const changed = copy.length + remove.length > 0;
    console.log(changed ? `Installed addons/${addon}. Start with its README.md.` : `addons/${addon} is up to date.`);
    for (const file of remove.filter((name) => !name.endsWith('.uid'))) console.log(`  Removed the obsolete ${file}.`);
    for (const file of kept) console.log(`  Kept your edit of ${file}; --force overwrites it.`);
  }
  const warning = versionWarning(project);
  if (warning) console.error(warning);
}

try {
  run();
} catch (error) {
  // Those with a code come from the arguments or the file system, and their message says it all.
  if (!(error instanceof Refusal) && !error.code) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
