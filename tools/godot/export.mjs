import fs from 'node:fs';
import path from 'node:path';
import { ToolError } from '../project.mjs';
import { debianFolder, findGodot } from './find.mjs';
import { importProject, problemsIn, runGodot } from './run.mjs';

/** The Linux release template: $GODOT_TEMPLATE, else Debian's when that is the Godot in use, else null. */
export function findReleaseTemplate() {
  if (process.env.GODOT_TEMPLATE) return process.env.GODOT_TEMPLATE;
  const debian = path.join(debianFolder, 'root/usr/bin/godot-template-release');
  return findGodot().startsWith(debianFolder) && fs.existsSync(debian) ? debian : null;
}

/** Exports a scratch project for Linux, replacing its export presets, and returns the game's executable. */
export async function exportRelease(project) {
  const preset = `[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""

[preset.0.options]
custom_template/release=${JSON.stringify(findReleaseTemplate())}
binary_format/architecture="${process.arch === 'arm64' ? 'arm64' : 'x86_64'}"
`;
  fs.writeFileSync(path.join(project, 'export_presets.cfg'), preset);
  const game = path.join(project, 'exported', 'game');
  fs.mkdirSync(path.dirname(game), { recursive: true });
  await importProject(project);
  const { status, output } = await runGodot(['--export-release', 'Linux', game], { project });
  if (status !== 0 || problemsIn(output).length > 0) throw new ToolError(`The export failed:\n${output}`);
  return game;
}
