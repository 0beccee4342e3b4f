// Records the README's animation from the dam, and the manual's pictures of the looks from the sandbox, in the real engine.
// Needs ffmpeg, and a display or xvfb-run.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { canDraw, importProject, problemsIn, runGodot } from './godot/run.mjs';
import { main, outFolder, root, ToolError } from './project.mjs';

// A GIF counts in hundredths of a second, and 20 frames a second is also a whole number of steps.
const FPS = 20;
// The events are timed in scripts/demo/dam/dam_recording.ts.
const SECONDS = { start: 0.2, end: 8.1 };
const LOOKS = ['pixel_art', 'smooth'];
const frameAt = (seconds) => Math.round(seconds * FPS);

function ffmpeg(...args) {
  const { status, stderr } = spawnSync('ffmpeg', ['-y', '-loglevel', 'error', ...args], { encoding: 'utf8' });
  if (status !== 0) throw new ToolError(`ffmpeg failed:\n${stderr}`);
}

/** Records the scene's first seconds, and returns a function that gives ffmpeg's input from any time on. */
async function record(scene, seconds, ...sceneArgs) {
  fs.rmSync(outFolder('record'), { recursive: true });
  const folder = outFolder('record');
  const movie = [
    '--write-movie',
    path.join(folder, 'frame.png'),
    '--fixed-fps',
    FPS,
    '--quit-after',
    frameAt(seconds) + 1,
  ];
  const args = [...movie.map(String), `res://scenes/${scene}/recording.tscn`, '--', ...sceneArgs];
  const { status, output } = await runGodot(args, { renderer: 'compatibility', timeout: 600 });
  if (status !== 0 || problemsIn(output).length > 0) throw new ToolError(`Godot could not record:\n${output}`);
  return (from) => [
    '-framerate',
    `${FPS}`,
    '-start_number',
    `${frameAt(from)}`,
    '-i',
    path.join(folder, 'frame%08d.png'),
  ];
}

function write(name, args) {
  const file = path.join(root, 'docs', 'images', name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  ffmpeg(...args, file);
  console.log(`${path.relative(root, file)}: ${Math.round(fs.statSync(file).size / 1024)} KiB`);
}

await main(async () => {
  if (!canDraw()) throw new ToolError('Recording needs a display or xvfb-run.');
  if (spawnSync('ffmpeg', ['-version']).status !== 0) throw new ToolError('Recording needs ffmpeg on the PATH.');
  await importProject();
  const still = ['-frames:v', '1', '-pix_fmt', 'rgb24', '-compression_level', '9'];
  for (const look of LOOKS) {
    const from = await record('sandbox', SECONDS.start, look);
    write(`look_${look}.png`, [...from(SECONDS.start), '-vf', 'crop=600:480', ...still]);
  }
  const from = await record('dam', SECONDS.end);
  // One pixel for each of the art's, with no dither, so that what stands still costs nothing.
  const palette = 'split[a][b];[a]palettegen=max_colors=160[p];[b][p]paletteuse=dither=none:diff_mode=rectangle';
  write('water.gif', [...from(SECONDS.start), '-vf', `scale=iw/2:-1:flags=neighbor,${palette}`]);
  return true;
});
