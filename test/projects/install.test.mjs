// The `water-world install` command. Updates are tried on a copy of it that ships two small made-up releases.
import assert from 'node:assert/strict';
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { listFiles } from '../../bin/install.mjs';
import { root } from '../../tools/project.mjs';
import { emptyProject, installPackage, scratchFolder, writeFiles } from './support/scratch.mjs';

const NO_FOLDERS = { filter: ({ name }) => !name.endsWith('/') };

function command(from, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [path.join(from, 'bin/water-world.mjs'), ...args]);
  return { status, output: `${stdout}${stderr}` };
}

function release(t, files) {
  const folder = scratchFolder(t);
  fs.cpSync(path.join(root, 'bin'), path.join(folder, 'bin'), { recursive: true });
  writeFiles(path.join(folder, 'addons/water_world'), files);
  writeFiles(path.join(folder, 'addons/mesh_dent'), { 'dent.gd': 'dent' });
  return folder;
}

const OLD = { 'same.gd': 'same\n', 'nodes/changed.gd': 'old\n', 'gone.gd': 'gone\n', 'icon.svg.import': 'old\n' };
const NEW = { 'same.gd': 'same\n', 'nodes/changed.gd': 'new\n', 'added.gd': 'added\n', 'icon.svg.import': 'new\n' };

function installed(project) {
  const folder = path.join(project, 'addons/water_world');
  return Object.fromEntries(listFiles(folder).map((file) => [file, fs.readFileSync(path.join(folder, file), 'utf8')]));
}

function editedProject(t, edits) {
  const project = emptyProject(t);
  assert.equal(command(release(t, OLD), 'install', project).status, 0);
  writeFiles(path.join(project, 'addons/water_world'), edits);
  return project;
}

function checkPackage(t, source) {
  const project = emptyProject(t);
  installPackage(source, project);
  execSync('npx --offline water-world install .', { cwd: project });

  const names = (folder) => fs.readdirSync(path.join(project, folder)).filter((name) => !name.startsWith('.'));
  assert.deepEqual(names('node_modules'), ['@noble', 'fastnoise-lite', 'water-world']);
  assert.deepEqual(names('addons'), ['water_world']);
  assert.deepEqual(installed(project), installed(root));
  assert.ok(fs.existsSync(path.join(project, 'node_modules/.gdignore')));
  // `npm ci` deletes that file. Godot also skips a folder that holds another project.
  assert.ok(names('node_modules/water-world').includes('project.godot'));
  const pour = "new (require('water-world').World)({ width: 4, height: 4 }).pour(1, 3, 2.5)";
  assert.equal(execFileSync(process.execPath, ['--print', pour], { cwd: project, encoding: 'utf8' }), '2.5\n');
}

test('the packed package installs water_world and the library, and hides node_modules', (t) => {
  checkPackage(t, root);
});

test('an archive holds the addons and no project, and npm can install from it as from a hosted git URL', (t) => {
  // A repository of its own, so that this also works in a copy with no history.
  const [repository, folder] = [scratchFolder(t), scratchFolder(t)];
  const manifest = JSON.parse(fs.readFileSync(path.join(root, 'package.json')));
  const packed = [...new Set(manifest.files.map((name) => name.split('/')[0]))].filter(
    (name) => name !== 'project.godot',
  );
  for (const name of [...packed, '.gitattributes', '.npmrc', 'package.json', 'project.godot', 'README.md', 'tools']) {
    fs.cpSync(path.join(root, name), path.join(repository, name), { recursive: true });
  }
  const git = (line, cwd = repository) => execSync(`git ${line}`, { cwd, stdio: 'pipe', maxBuffer: 1 << 28 });
  git('init');
  git('add --all');
  writeFiles(folder, unzipSync(git(`archive --format=zip ${git('write-tree').toString().trim()}`), NO_FOLDERS));
  assert.deepEqual(fs.readdirSync(folder).sort(), [...packed, '.npmrc', 'package.json'].sort());
  assert.deepEqual(fs.readdirSync(path.join(folder, 'library')), ['dist', 'example']);
  assert.deepEqual(listFiles(path.join(folder, 'addons')), listFiles(path.join(root, 'addons')));
  for (const line of ['init', 'add --all', '-c user.name=test -c user.email=test@localhost commit -m archive'])
    git(line, folder);
  checkPackage(t, `git+${pathToFileURL(folder)}`);
});

test('a node_modules deeper in the project is hidden too', (t) => {
  const project = emptyProject(t);
  const nested = path.join(project, 'tools/node_modules/water-world');
  fs.cpSync(release(t, OLD), nested, { recursive: true });
  assert.equal(command(nested, 'install', project).status, 0);
  assert.ok(fs.existsSync(path.join(project, 'tools/node_modules/.gdignore')));
  assert.ok(!fs.existsSync(path.join(project, '.gdignore')));
});

test('it installs the addons named', (t) => {
  const [project, from] = [emptyProject(t), release(t, OLD)];
  command(from, 'install', project, 'mesh_dent');
  assert.deepEqual(fs.readdirSync(path.join(project, 'addons')), ['mesh_dent']);
  assert.match(command(from, 'install', project, 'mesh_dent', 'water_world').output, /mesh_dent is up to date/);
  assert.deepEqual(installed(project), OLD);
});

test('bad arguments are refused with the reason, and nothing is written', (t) => {
  const [project, folder, from] = [emptyProject(t), scratchFolder(t), release(t, OLD)];
  for (const [args, reason] of [
    [['install', folder], /has no project\.godot/],
    [['install', path.join(folder, 'missing')], /has no project\.godot/],
    [['install', project, 'water_world', 'lava'], /no addon "lava".*mesh_dent, water_world/],
    [['install', project, '--froce'], /Unknown option '--froce'/],
    [['install'], /Usage/],
    [[], /Usage/],
  ]) {
    const { status, output } = command(from, ...args);
    assert.equal(status, 1);
    assert.match(output, reason);
    assert.doesNotMatch(output, /^\s+at /m);
  }
  assert.deepEqual([fs.readdirSync(project), fs.readdirSync(folder)], [['project.godot'], []]);
});

test('an update replaces and removes untouched files, whatever their line endings', (t) => {
  const project = editedProject(t, { 'nodes/changed.gd': 'old\r\n' });
  assert.equal(command(release(t, NEW), 'install', project).status, 0);
  assert.deepEqual(installed(project), NEW);
});

test("an update keeps the user's files, import settings, and edits of files that it does not change", (t) => {
  const edits = { 'same.gd': 'mine', 'acid.tres': 'mine', 'icon.svg.import': 'mine' };
  const project = editedProject(t, edits);
  assert.match(command(release(t, NEW), 'install', project).output, /Kept your edit of same\.gd/);
  assert.deepEqual(installed(project), { ...NEW, ...edits });
});

test('an update that would overwrite or remove an edit changes nothing until it is forced', (t) => {
  const edits = { 'nodes/changed.gd': 'mine', 'gone.gd': 'mine', 'acid.tres': 'mine' };
  const [project, from] = [editedProject(t, edits), release(t, NEW)];
  const { status, output } = command(from, 'install', project, 'mesh_dent', 'water_world');
  assert.equal(status, 1);
  assert.match(output, /nodes\/changed\.gd\n.*gone\.gd\n.*--force/);
  assert.deepEqual(installed(project), { ...OLD, ...edits });
  assert.deepEqual(fs.readdirSync(path.join(project, 'addons')), ['water_world']);
  assert.equal(command(from, 'install', project, '--force').status, 0);
  assert.deepEqual(installed(project), { ...NEW, 'acid.tres': 'mine' });
});

test('in a copy with no usable record, any difference counts as an edit', (t) => {
  const project = editedProject(t, { '.installed.json': 'null' });
  assert.equal(command(release(t, NEW), 'install', project).status, 1);
  assert.deepEqual(installed(project), OLD);
});

test("over a hand-copied addon, obsolete scripts are named and then removed, and the user's own stay", (t) => {
  const compiled = (name) => `# Generated from scripts/water_world/${name}.ts by \`npm run build\`. Do not edit.\r\n`;
  const own = { 'mine.gd': 'mine', 'mine.gd.uid': 'a', 'my_copy.gd': compiled('old/gone'), 'my_copy.gd.uid': 'b' };
  const obsolete = { 'old/gone.gd': compiled('old/gone'), 'old/gone.gd.uid': 'c' };
  const [project, from] = [emptyProject(t), release(t, NEW)];
  writeFiles(path.join(project, 'addons/water_world'), { ...NEW, ...own, ...obsolete });
  assert.match(command(from, 'install', project).output, /Nothing was installed.*\n.*old\/gone\.gd\n.*--force/);
  assert.deepEqual(installed(project), { ...NEW, ...own, ...obsolete });
  assert.match(command(from, 'install', project, '--force').output, /Removed the obsolete old\/gone\.gd\.\n$/);
  assert.deepEqual(installed(project), { ...NEW, ...own });
  assert.ok(!fs.existsSync(path.join(project, 'addons/water_world/old')));
});

test('a project of Godot 3 or of an older Godot 4 gets a warning', (t) => {
  const from = release(t, OLD);
  const four = (version) =>
    `config_version=5\r\n[application]\r\nconfig/features=PackedStringArray("${version}", "C#")\r\n`;
  for (const [settings, old] of [
    ['config_version=4\n', '3'],
    [four('4.2'), '4.2'],
    [four('4.6'), undefined],
    [four('4.10'), undefined],
    ['', undefined],
  ]) {
    const { status, output } = command(from, 'install', writeFiles(scratchFolder(t), { 'project.godot': settings }));
    assert.deepEqual([status, output.match(/Godot (\S+)\. The addons need Godot 4\.6/)?.[1]], [0, old]);
  }
});
