// The library as a user gets it: installed into a new project, and used as docs/library.md says.
import assert from 'node:assert/strict';
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import vm from 'node:vm';
import { buildSync } from 'esbuild';
import { root } from '../../tools/project.mjs';
import { emptyProject, installPackage, runCleanly, writeFiles } from './support/scratch.mjs';

const read = (...file) => fs.readFileSync(path.resolve(root, ...file), 'utf8');
const blocks = (language) =>
  [...read('docs/library.md').matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'))].map(
    ([, code]) => code,
  );
const [[firstWorld, game], [cellarTest, buildScript], [tsconfig]] = ['ts', 'js', 'json'].map(blocks);

const CAVES = `const world = new World({ width: 64, height: 48 });
  world.generate({ seed: 7 });
  world.explode(30, 20, 12);
  world.step(30);
  console.log(World.fromSave(world.saveState()).getTotalAmount(), world.saveState().length);`;

test('the packed library', async (t) => {
  const project = emptyProject(t);
  installPackage(root, project);
  const node = (...args) => execFileSync(process.execPath, args, { cwd: project, encoding: 'utf8', stdio: 'pipe' });
  const tool = (file, ...args) =>
    spawnSync(process.execPath, [path.join(root, 'node_modules', file), ...args], { cwd: project, encoding: 'utf8' });
  const tsc = (...args) => tool('typescript/bin/tsc', ...args).stdout;
  const expected = node('-e', `const { World } = require('water-world'); ${CAVES}`);

  await t.test('works by import as by require', () => {
    assert.match(expected, /^[1-9][\d.]+ \d+\n$/);
    assert.equal(node('--input-type=module', '-e', `import { World } from 'water-world'; ${CAVES}`), expected);
  });

  await t.test('works in a browser bundle, and changes nothing around it', () => {
    const stdin = { contents: `import { World } from 'water-world'; ${CAVES}`, resolveDir: project };
    const [{ text }] = buildSync({ stdin, bundle: true, minify: true, platform: 'browser', write: false }).outputFiles;
    let output = '';
    const log = (...values) => (output += `${values.join(' ')}\n`);
    const page = vm.createContext({ TextEncoder, TextDecoder, console: { log } });
    const names = '[globalThis, Array, Array.prototype, Object.prototype, Error, Math].flatMap(Reflect.ownKeys).length';
    const before = vm.runInContext(names, page);
    vm.runInContext(text, page);
    assert.equal(output, expected);
    assert.equal(vm.runInContext(names, page), before);
  });

  await t.test("has types for both kinds of module, and the manual's first world runs", () => {
    const wrong = "import { World } from 'water-world';\nnew World({ width: 1, height: 1 }).step('1');";
    writeFiles(project, { 'first.mts': firstWorld, 'second.cts': firstWorld, 'wrong.mts': wrong });
    const errors = tsc('--strict', '--module', 'node16', 'first.mts', 'second.cts', 'wrong.mts');
    assert.match(errors, /^wrong\.mts\(2,\d+\): error TS2345: [^\n]*\n$/);
    assert.match(node('first.mjs'), /^Stone at \d+, \d+\n/);
    assert.equal(node('second.cjs'), node('first.mjs'));
  });

  execSync('npx --offline water-world install .', { cwd: project });

  await t.test("builds the manual's game, with types that catch a wrong call", () => {
    for (const name of ['typescript', 'typescript-to-gdscript'])
      fs.symlinkSync(path.join(root, 'node_modules', name), path.join(project, 'node_modules', name), 'junction');
    const wrong = 'new WaterWorld().pour(Vector2i(), WaterLook);\nnew WaterSensor().flooded.emit();';
    writeFiles(project, { 'src/game.ts': game, 'tsconfig.json': tsconfig, 'build.mjs': buildScript });
    node('build.mjs');
    assert.match(read(project, 'src/game.gd'), /^var water: WaterWorld = WaterWorld\.new\(\)$/m);
    writeFiles(project, { 'src/wrong.ts': wrong });
    const errors = tsc('--skipLibCheck', 'false').match(/^(src|node_modules\/water-world)\/.*/gm);
    assert.match(errors.join('\n'), /^src\/wrong\.ts\(1,\d+\): error TS2345: [^\n]*$/);
  });

  await runCleanly(['--import'], { project });

  await t.test('and that game runs', async () => {
    const play = `extends SceneTree
func _initialize():
	var game = Game.new()
	root.add_child(game)
	await create_timer(2.0).timeout
	print("wet ", roundi(game.water.get_total_amount() / 10), " ", game.water.get_amount(Vector2i(36, 39)) > 0)
	quit()`;
    writeFiles(project, { 'play.gd': play });
    assert.match(await runCleanly(['--fixed-fps', '60', '-s', 'play.gd'], { project }), /^wet 4 true$/m);
  });

  await t.test('passes its example in plain Jest, on the level that it ships and on one saved now', async () => {
    const example = path.join(project, 'node_modules/water-world/library/example');
    assert.equal(cellarTest, read(example, 'cellar.test.js'));
    fs.cpSync(example, path.join(project, 'shipped'), { recursive: true });
    writeFiles(project, {
      'cellar.gd': read('test/projects/library/cellar.gd'),
      'cellar.test.js': cellarTest,
      'caves.test.js': `const { World } = require('water-world'); test('caves', () => { ${CAVES} });`,
    });
    await runCleanly(['-s', 'cellar.gd'], { project });
    assert.match(tool('jest/bin/jest.js', '--runInBand').stderr, /^Tests: +3 passed, 3 total$/m);
  });
});
