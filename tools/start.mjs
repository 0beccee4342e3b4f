// Sets up whatever is missing and runs the game. With no display, or with --tour, it plays a scripted tour instead.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { findGodot } from './godot/find.mjs';
import { canDraw, hasDisplay, importProject, problemsIn, runGodot } from './godot/run.mjs';
import { ensureDependencies, main, outFolder, root, ToolError } from './project.mjs';

const play = () => spawnSync(findGodot(), ['--path', root], { stdio: 'inherit' }).status === 0;

async function tour() {
  console.log(`${hasDisplay() ? 'A' : 'There is no display, so here is a'} scripted tour of the game:`);
  const pictures = canDraw() ? [outFolder('tour')] : [];
  const args = ['--no-header', '--fixed-fps', '60', '--disable-vsync', 'scenes/game/tour.tscn', '--', ...pictures];
  const { status, output } = await runGodot(args, { renderer: canDraw() ? 'compatibility' : 'headless' });
  if (status !== 0 || problemsIn(output).length > 0) throw new ToolError(`${output}\nThe tour went wrong.`);
  console.log(output.match(/^ {2}\S.*$/gm).join('\n'));
  console.log(canDraw() ? `Pictures are in ${path.relative('.', pictures[0])}.` : 'Install xvfb-run for pictures.');
  return true;
}

await main(async () => {
  const [option, ...extra] = process.argv.slice(2);
  if (extra.length > 0 || (option && option !== '--tour')) throw new ToolError('Usage: npm start [-- --tour]');
  ensureDependencies();
  await importProject();
  return hasDisplay() && !option ? play() : tour();
});
