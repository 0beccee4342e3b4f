// Dents every model in a folder and checks the result: node tools/check-models.mjs <folder> [--draw]
// --draw also checks the pictures in both renderers, and leaves them in out/pictures.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { dentProject, runDentSuite } from '../test/engine/dent/project.mjs';
import { main, outFolder, ToolError } from './project.mjs';

const MODEL = /\.(glb|gltf|obj|fbx|dae)$/i;
const args = process.argv.slice(2);
const renderers = args.includes('--draw') ? ['headless', 'compatibility', 'forward_plus'] : ['headless'];

function modelsIn(folder) {
  if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new ToolError(`${folder} is not a folder.`);
  const models = fs.readdirSync(folder, { recursive: true }).filter((file) => MODEL.test(file));
  if (models.length === 0) throw new ToolError(`${folder} has no .glb, .gltf, .obj, .fbx or .dae file.`);
  return models.sort().map((file) => `res://models/${file.split(path.sep).join('/')}`);
}

// File by file, so that the copies can be written to and removed even if the originals cannot.
function copyFiles(from, to) {
  for (const file of fs.readdirSync(from, { recursive: true })) {
    if (!fs.statSync(path.join(from, file)).isFile() || path.basename(file) === '.gdignore') continue;
    fs.mkdirSync(path.dirname(path.join(to, file)), { recursive: true });
    fs.writeFileSync(path.join(to, file), fs.readFileSync(path.join(from, file)));
  }
}

await main(async () => {
  const given = args.find((arg) => !arg.startsWith('--'));
  if (!given) throw new ToolError('Usage: npm run check:models -- <folder> [--draw]');
  const folder = path.resolve(process.env.INIT_CWD ?? '.', given);
  const env = { DENT_MODELS: modelsIn(folder).join('\n') };
  // They go through Godot's importer, as in a game, which compresses them and adds LODs and shadow meshes.
  const project = fs.mkdtempSync(path.join(os.tmpdir(), 'dent-models-'));
  try {
    copyFiles(folder, path.join(project, 'models'));
    await dentProject(project);
    const pictures = path.join(project, 'out', 'pictures');
    fs.mkdirSync(pictures, { recursive: true });
    let allPassed = true;
    for (const renderer of renderers) {
      const { passed, output } = await runDentSuite(project, 'models', { renderer, env });
      console.log(`${renderer}\n${passed ? output.match(/(?<=^MODEL ).*/gm).join('\n') : output}`);
      allPassed &&= passed;
    }
    fs.cpSync(pictures, outFolder('pictures'), { recursive: true });
    return allPassed;
  } finally {
    fs.rmSync(project, { recursive: true, force: true });
  }
});
