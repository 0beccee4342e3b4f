// Each zip, unpacked into an empty project, must work by itself and bring its help pages.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { root } from '../../tools/project.mjs';
import { helpFaults } from './support/help.mjs';
import { emptyProject, runCleanly, scratchFolder, writeFiles } from './support/scratch.mjs';

const read = (file) => fs.readFileSync(path.join(root, file), 'utf8');
const { version } = JSON.parse(read('package.json'));

for (const addon of ['water_world', 'mesh_dent']) {
  test(`the ${addon} zip`, async (t) => {
    const zips = scratchFolder(t);
    execFileSync(process.execPath, [path.join(root, 'tools/package.mjs'), zips]);
    const files = unzipSync(fs.readFileSync(path.join(zips, `${addon}-${version}.zip`)));
    const names = Object.keys(files);
    const text = (name) => Buffer.from(files[name]).toString();
    const project = writeFiles(emptyProject(t), files);

    await t.test('holds one addon folder, with its licence, and refers to nothing outside it', () => {
      const folder = `addons/${addon}/`;
      assert.deepEqual(
        names.filter((name) => !name.startsWith(folder)),
        [],
      );
      assert.equal(text(`${folder}LICENSE`), read('LICENSE'));
      for (const name of names.filter((file) => /\.(gd|gdshader\w*|tres|tscn)$/.test(file))) {
        for (const [, target] of text(name).matchAll(/"res:\/\/([^"]+)"/g)) {
          assert.ok(target.startsWith(folder.slice(0, -1)), `${name} refers to ${target}`);
        }
      }
    });

    await t.test('has no class below a plugin.cfg, which would hide it from Create Node until that is enabled', () => {
      for (const plugin of names.filter((name) => name.endsWith('/plugin.cfg'))) {
        assert.ok(text(plugin).includes(`version="${version}"`), `${plugin} has another version`);
        const below = names.filter((name) => name.startsWith(path.posix.dirname(plugin)) && name.endsWith('.gd'));
        for (const name of below) assert.doesNotMatch(text(name), /^class_name /m);
      }
    });

    await t.test('imports and runs its example with no error or warning', async () => {
      await runCleanly(['--import'], { project });
      for (const scene of names.filter((name) => /\/examples?\/.*\.tscn$/.test(name))) {
        await runCleanly(['--fixed-fps', '60', '--quit-after', '240', scene], { project });
      }
    });

    await t.test('has help for every public member, with no broken link', async () => {
      assert.deepEqual(await helpFaults(project, scratchFolder(t)), []);
    });
  });
}
