// Runs Godot on this project with the arguments given: `npm run godot -- --editor`.
import { spawnSync } from 'node:child_process';
import { findGodot } from './godot/find.mjs';
import { main, root } from './project.mjs';

await main(() => spawnSync(findGodot(), ['--path', root, ...process.argv.slice(2)], { stdio: 'inherit' }).status === 0);
