// Runs the benchmarks in the editor build, then in an exported release build.
// Words narrow them by name; --editor or --release picks one build; --draw renders instead of running headless.
// It fails if a mark is missed.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { exportRelease, findReleaseTemplate } from './godot/export.mjs';
import { importIfChanged, problemsIn, runGodot, runProgram } from './godot/run.mjs';
import { main, outFolder, root } from './project.mjs';

const SCENE = 'res://test/bench.tscn';
const args = process.argv.slice(2);
const words = ['--', ...args.filter((arg) => !arg.startsWith('--'))];
const options = { echo: true, timeout: 1800 };

function succeeded({ status, output }) {
  const missed = output.split('\n').filter((line) => line.includes(' MISSED ('));
  if (missed.length > 0) console.error(`\nMissed marks:\n${missed.join('\n')}`);
  return status === 0 && problemsIn(output).length === 0 && missed.length === 0;
}

async function inEditorBuild() {
  console.log('\n== editor build');
  await importIfChanged();
  const renderer = args.includes('--draw') ? 'compatibility' : 'headless';
  return succeeded(await runGodot(['--no-header', SCENE, ...words], { ...options, renderer }));
}

async function inReleaseBuild() {
  console.log('\n== release build');
  if (!findReleaseTemplate()) {
    console.log("SKIPPED: set GODOT_TEMPLATE to Godot's Linux release template.");
    return true;
  }
  const project = outFolder('bench');
  for (const part of ['addons', 'scenes', 'shaders', 'test/compiled', 'test/bench.tscn']) {
    fs.rmSync(path.join(project, part), { recursive: true, force: true });
    if (fs.existsSync(path.join(root, part)))
      fs.cpSync(path.join(root, part), path.join(project, part), { recursive: true });
  }
  const settings = fs.readFileSync(path.join(root, 'project.godot'), 'utf8').replace(/^run\/main_scene=.*\n/m, '');
  const own = `[application]\nrun/main_scene="${SCENE}"\nrun/flush_stdout_on_print=true`;
  fs.writeFileSync(path.join(project, 'project.godot'), settings.replace('[application]', own));
  return succeeded(await runProgram([await exportRelease(project), '--headless', '--no-header', ...words], options));
}

await main(async () => {
  console.log(`${os.cpus()[0].model}, ${os.availableParallelism()} cores`);
  const editor = args.includes('--release') || (await inEditorBuild());
  return (args.includes('--editor') || args.includes('--draw') || (await inReleaseBuild())) && editor;
});
