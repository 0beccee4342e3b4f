// Copies addons into a Godot project. A record of what was installed tells the user's edits from an older release.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

const RECORD = '.installed.json';
const LEAST_MINOR_VERSION = 6;

/** A refusal that the user can act on. */
export class Refusal extends Error {}

/** The files below a folder, hidden ones apart, as sorted, forward-slashed paths from it. */
export function listFiles(folder) {
  if (!fs.existsSync(folder)) return [];
  return fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => !path.basename(name).startsWith('.') && fs.statSync(path.join(folder, name)).isFile())
    .map((name) => name.split(path.sep).join('/'))
    .sort();
}

// Git may change line endings on checkout, which is not an edit.
function hashFiles(folder) {
  const hash = (file) => {
    const content = fs.readFileSync(path.join(folder, file), 'latin1').replaceAll('\r\n', '\n');
    return createHash('sha256').update(content, 'latin1').digest('hex').slice(0, 24);
  };
  return new Map(listFiles(folder).map((file) => [file, hash(file)]));
}

// Without a readable record, every file that differs counts as an edit.
function readRecord(folder) {
  try {
    return new Map(Object.entries(JSON.parse(fs.readFileSync(path.join(folder, RECORD), 'utf8'))));
  } catch {
    return new Map();
  }
}

// A compiled script's first line names its source. A user's copy of one lies at another path, and so does not count.
function isOurScript(addon, folder, file) {
  const script = path.join(folder, file.replace(/\.uid$/, ''));
  const mark = `# Generated from scripts/${addon}/${file.replace(/\.gd(\.uid)?$/, '.ts')} `;
  return script.endsWith('.gd') && fs.existsSync(script) && fs.readFileSync(script, 'utf8').startsWith(mark);
}

function planAddon(addon, source, target, force) {
  const [shipped, present, recorded] = [hashFiles(source), hashFiles(target), readRecord(target)];
  const plan = { addon, source, target, shipped, copy: [], remove: [], kept: [], conflicts: [] };
  for (const file of new Set([...shipped.keys(), ...present.keys()])) {
    const [ours, theirs, before] = [shipped.get(file), present.get(file), recorded.get(file)];
    if (ours === theirs || (!ours && !before && !isOurScript(addon, target, file))) continue;
    if (force || !theirs || theirs === before) (ours ? plan.copy : plan.remove).push(file);
    // Godot rewrites these itself, and the game's scenes may refer to the IDs in them.
    else if (/\.(import|uid)$/.test(file)) continue;
    else (ours && ours === before ? plan.kept : plan.conflicts).push(file);
  }
  return plan;
}

function carryOut({ source, target, shipped, copy, remove }) {
  for (const file of remove) {
    fs.rmSync(path.join(target, file));
    let folder = path.dirname(path.join(target, file));
    for (; folder !== target && fs.readdirSync(folder).length === 0; folder = path.dirname(folder))
      fs.rmdirSync(folder);
  }
  for (const file of copy) {
    fs.mkdirSync(path.dirname(path.join(target, file)), { recursive: true });
    fs.copyFileSync(path.join(source, file), path.join(target, file));
  }
  fs.writeFileSync(path.join(target, RECORD), `${JSON.stringify(Object.fromEntries(shipped), null, 2)}\n`);
}

// Godot would find a second copy of every class in node_modules.
function hideNodeModules(project, addonsFolder) {
  const toPackage = path.relative(fs.realpathSync(project), fs.realpathSync(addonsFolder)).split(path.sep);
  const holder = toPackage[0] === '..' ? [] : toPackage.slice(0, toPackage.indexOf('node_modules') + 1);
  for (const folder of ['node_modules', holder.join(path.sep)]) {
    if (folder && fs.existsSync(path.join(project, folder))) {
      fs.appendFileSync(path.join(project, folder, '.gdignore'), '');
    }
  }
}

/** Why the addons will not work with the Godot that last saved a project, if so. */
export function versionWarning(project) {
  const settings = fs.readFileSync(path.join(project, 'project.godot'), 'utf8');
  const format = Number(settings.match(/^\s*config_version\s*=\s*(\d+)/m)?.[1]);
  const minor = Number(settings.match(/^\s*config\/features\s*=[^)]*"4\.(\d+)"/m)?.[1]);
  const old = (format < 5 && '3') || (minor < LEAST_MINOR_VERSION && `4.${minor}`);
  if (!old) return undefined;
  return `Warning: this project was last saved by Godot ${old}. The addons need Godot 4.${LEAST_MINOR_VERSION} or newer.`;
}

/** Installs all of `addons` from `addonsFolder`, or throws a Refusal and installs none. Returns what was done to each. */
export function install(addonsFolder, project, addons, force) {
  if (!fs.existsSync(path.join(project, 'project.godot'))) {
    throw new Refusal(`${path.resolve(project)} has no project.godot. Give the folder of a Godot project.`);
  }
  const known = fs.readdirSync(addonsFolder).filter((name) => !name.startsWith('.'));
  const unknown = addons.find((addon) => !known.includes(addon));
  if (unknown !== undefined) throw new Refusal(`There is no addon "${unknown}". Choose from: ${known.join(', ')}.`);

  hideNodeModules(project, addonsFolder);
  const plans = [...new Set(addons)].map((addon) =>
    planAddon(addon, path.join(addonsFolder, addon), path.join(project, 'addons', addon), force),
  );
  const conflicts = plans.flatMap(({ addon, conflicts }) => conflicts.map((file) => `  addons/${addon}/${file}\n`));
  if (conflicts.length > 0) {
    throw new Refusal(
      `Nothing was installed, because it would overwrite or remove what may be your changes to:\n${conflicts.join('')}` +
        'Copy what you want to keep, then run the command again with --force.',
    );
  }
  plans.forEach(carryOut);
  return plans;
}
