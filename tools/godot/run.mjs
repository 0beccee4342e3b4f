import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import { filesIn, root, ToolError } from '../project.mjs';
import { findGodot } from './find.mjs';

/** Godot's arguments for each way of drawing. */
export const RENDERERS = {
  headless: ['--headless'],
  compatibility: ['--rendering-method', 'gl_compatibility', '--rendering-driver', 'opengl3'],
  mobile: ['--rendering-method', 'mobile', '--rendering-driver', 'vulkan'],
  forward_plus: ['--rendering-method', 'forward_plus', '--rendering-driver', 'vulkan'],
};

export const hasDisplay = () =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
export const hasXvfb = () => process.platform === 'linux' && spawnSync('xvfb-run', ['--help']).status === 0;
export const canDraw = () => hasDisplay() || hasXvfb();

// Two copies of xvfb-run that start together would both pick the first free display.
let nextDisplay = 100 + (process.pid % 400) * 20;

/**
 * Runs Godot to its end on a project, with no sound. A renderer other than `headless` draws under Xvfb where that
 * exists. Resolves to the exit `status` (null after `timeout` seconds) and the `output`; `echo` also prints it, and
 * `onOutput` is called with each piece.
 */
export function runGodot(args, { project = root, renderer = 'headless', timeout = 300, ...rest } = {}) {
  const command = [findGodot(), '--path', project, '--audio-driver', 'Dummy', ...RENDERERS[renderer], ...args];
  if (renderer !== 'headless' && hasXvfb()) {
    command.unshift('xvfb-run', '-n', String(nextDisplay++), '-a', '-s', '-screen 0 1920x1080x24');
  }
  return runProgram(command, { timeout, ...rest });
}

/** Runs a command line, given as an array, as `runGodot` does. */
export function runProgram([program, ...args], { timeout = 300, echo = false, env, onOutput } = {}) {
  // In a group of its own, so that a time-out also ends what xvfb-run started.
  const grouped = process.platform !== 'win32';
  const child = spawn(program, args, {
    detached: grouped,
    env: { ...process.env, GODOT_SILENCE_ROOT_WARNING: '1', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  let stopped = false;
  for (const stream of [child.stdout, child.stderr]) {
    if (echo) echoWithoutHarmless(stream);
    stream.on('data', (data) => {
      output += data;
      onOutput?.(data);
      // A scene whose script does not compile never quits.
      if (!stopped && /Failed to load script/.test(data)) setTimeout(stop, 3000).unref();
    });
  }
  function stop() {
    // A program that has crashed has a signal and no exit code.
    const running = child.exitCode === null && child.signalCode === null;
    if (!stopped && running) process.kill(grouped ? -child.pid : child.pid, 'SIGKILL');
    stopped = true;
  }
  const interrupt = () => {
    stop();
    process.exit(130);
  };
  const timer = setTimeout(() => {
    output += `\nERROR: stopped after ${timeout} s\n`;
    stop();
  }, timeout * 1000);
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('close', (status) => {
      clearTimeout(timer);
      process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
      resolve({ status, output: stripVTControlCharacters(output) });
    });
  });
}

/** Godot's arguments for running a suite of tests, at 60 frames to a game second and as fast as it can. */
export const suiteArguments = (file) => [
  '--fixed-fps',
  '60',
  '--disable-vsync',
  '-s',
  'test/harness/runner.gd',
  '--',
  `res://${file}`,
];

// What software drivers and a bare X server say about themselves, and what Debian's release template prints
// whenever a Container with a child is freed, in any project.
const HARMLESS =
  /V-Sync mode|XKB|XIM|input method|screen saver|Signal: '(size_flags|visibility)_changed', callable: ''/i;

// By lines, since a message may arrive in pieces.
function echoWithoutHarmless(stream) {
  let hiding = false;
  createInterface({ input: stream }).on('line', (line) => {
    hiding = /^ +at: /.test(line) ? hiding : /^(ERROR|WARNING):/.test(line) && HARMLESS.test(line);
    if (!hiding) console.log(line);
  });
}

/** The errors and warnings in Godot's output. A script error does not change its exit code, so callers need these. */
export const problemsIn = (output) =>
  output.split('\n').filter((line) => /^\s*(\w+ )?(ERROR|WARNING):/.test(line) && !HARMLESS.test(line));

/** Whether a suite passed. The runner judges the errors printed during tests; any before or after fail it. */
export const suitePassed = ({ status, output }) =>
  status === 0 &&
  /^SUITE END$/m.test(output) &&
  problemsIn(output.replace(/^SUITE START$[^]*^SUITE END$/m, '')).length === 0;

/** Imports a project's assets and registers its global classes. */
export async function importProject(project = root) {
  const { status, output } = await runGodot(['--import'], { project });
  if (status !== 0) throw new ToolError(`Godot could not import ${project}:\n${output}`);
  return output;
}

// All that an import reads: which files there are, each script's class, and the rest by their time and size.
function importInputs() {
  const describe = (file) => {
    const full = path.join(root, file);
    if (file.endsWith('.gd')) return fs.readFileSync(full, 'utf8').match(/^(class_name|extends|@icon|@tool).*/gm);
    const { mtimeMs, size } = fs.statSync(full);
    return [mtimeMs, size];
  };
  const files = ['addons', 'docs', 'scenes', 'shaders', 'test'].flatMap((folder) => filesIn(folder));
  const imported = ['project.godot', ...files.filter((file) => !/\.(m?js|ts|md|txt)$/.test(file))];
  return JSON.stringify([findGodot(), imported.map((file) => [file, describe(file)])]);
}

/** Imports this project, unless nothing that an import reads has changed since the last. */
export async function importIfChanged() {
  const stamp = path.join(root, '.godot', 'last_import.json');
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === importInputs()) return;
  await importProject();
  fs.writeFileSync(stamp, importInputs());
}
