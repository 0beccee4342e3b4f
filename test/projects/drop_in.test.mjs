// The getting-started page, tried as a new user would on a platformer that holds nothing else of ours.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { exportRelease, findReleaseTemplate } from '../../tools/godot/export.mjs';
import { runProgram } from '../../tools/godot/run.mjs';
import { root } from '../../tools/project.mjs';
import { assertClean, runCleanly, scratchFolder, writeFiles } from './support/scratch.mjs';

const here = (file) => path.join(root, 'test/projects', file);

function assertPlayed(output, release) {
  const { surface, in_platform, ...exact } = JSON.parse(output.match(/^SEEN (.*)/m)[1]);
  // 44 painted cells in a pit 11 wide whose floor is at 15.
  assert.ok(Math.abs(surface - 11) < 0.05, `the surface is at ${surface}`);
  assert.ok(in_platform > 0.9, 'a jump-through platform does not block water');
  assert.deepEqual(exact, {
    release,
    paint_shown: false,
    in_plant: 1,
    land_speed: 300,
    water_speed: 150,
    cave_flooded_early: false,
    cave_flooded: true,
    total: 44,
  });
}

test('water drops into an existing platformer', async (t) => {
  const project = scratchFolder(t);
  const inProject = (file) => path.join(project, file);
  const read = (file) => fs.readFileSync(inProject(file), 'utf8');
  fs.cpSync(here('platformer'), project, { recursive: true });
  const install = () => execFileSync(process.execPath, [path.join(root, 'bin/water-world.mjs'), 'install', project]);
  install();

  await t.test('in the editor, which saves only what the user made', async () => {
    await runCleanly(['--import'], { project });
    writeFiles(inProject('addons/user'), {
      'plugin.cfg': '[plugin]\nname="User"\ndescription=""\nauthor=""\nversion=""\nscript="edit_level.gd"\n',
      'edit_level.gd': fs.readFileSync(here('support/edit_level.gd')),
    });
    fs.appendFileSync(inProject('project.godot'), '[editor_plugins]\nenabled=["res://addons/user/plugin.cfg"]\n');
    const output = await runCleanly(['--editor', '--fixed-fps', '60'], { project });
    fs.rmSync(inProject('addons/user'), { recursive: true });
    assert.match(output, /^EDITED$/m);
    const scene = read('level.tscn');
    assert.deepEqual(
      [...scene.matchAll(/^\[node name="(\w+)"/gm)].map((match) => match[1]).sort(),
      'CollisionShape2D Ground Level Player Sprite2D WaterPaint WaterSensor WaterSwimmer WaterWorld'.split(' '),
    );
    assert.equal(scene.match(/^\[sub_resource/gm).length, 3, scene);
    assert.doesNotMatch(read('project.godot'), /water/i);
    assert.equal(String(install()), 'addons/water_world is up to date.\n', 'the editor changed no file of the addon');
  });

  const twoLines = read('player.gd')
    .replace('* delta', '$& * $$WaterSwimmer.get_gravity_scale()')
    .replace('* SPEED', '$& * $$WaterSwimmer.get_speed_scale()');
  writeFiles(project, { 'player.gd': twoLines, 'project.godot': read('project.godot').replace(/^enabled=.*/m, '') });
  fs.copyFileSync(here('support/play_level.gd'), inProject('play_level.gd'));
  fs.appendFileSync(inProject('project.godot'), '\n[autoload]\nPlayLevel="*res://play_level.gd"\n');

  await t.test('it plays', async () => {
    assertPlayed(await runCleanly(['--fixed-fps', '60'], { project }), false);
  });

  const skip = !findReleaseTemplate() && 'set GODOT_TEMPLATE to a Linux release template';
  await t.test('it exports with the release template, and plays the same', { skip }, async () => {
    const game = await exportRelease(project);
    assertPlayed(assertClean(await runProgram([game, '--headless', '--fixed-fps', '60'], { timeout: 120 })), true);
  });
});
