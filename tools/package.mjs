// Writes one zip for each addon, to the folder given or to out/package. Godot's asset installer takes them as they are.
import fs from 'node:fs';
import path from 'node:path';
import { ensureDependencies, filesIn, main, outFolder, root, ToolError } from './project.mjs';

// A fixed time makes the same files give the same zip.
const MODIFIED = new Date(2026, 0, 1);

function entriesOf(addon) {
  const folder = `addons/${addon}`;
  const files = filesIn(folder).filter((file) => !path.basename(file).startsWith('.'));
  const missing = ['README.md', 'LICENSE'].filter((name) => !files.includes(`${folder}/${name}`));
  if (!files.some((file) => /\/examples?\/.*\.tscn$/.test(file))) missing.push('an example scene');
  if (missing.length > 0) throw new ToolError(`${folder} lacks ${missing.join(' and ')}.`);
  return Object.fromEntries(files.map((file) => [file, fs.readFileSync(path.join(root, file))]));
}

await main(async () => {
  ensureDependencies();
  const { zipSync } = await import('fflate');
  const { version } = JSON.parse(fs.readFileSync(path.join(root, 'package.json')));
  const target = process.argv[2] ?? outFolder('package');
  fs.mkdirSync(target, { recursive: true });
  for (const addon of fs.readdirSync(path.join(root, 'addons')).filter((name) => !name.startsWith('.'))) {
    const zip = zipSync(entriesOf(addon), { level: 9, mtime: MODIFIED });
    const file = path.join(target, `${addon}-${version}.zip`);
    fs.writeFileSync(file, zip);
    console.log(`${path.relative('', file)} (${Math.ceil(zip.length / 1024)} KiB)`);
  }
  return true;
});
