// Checks the help pages as Godot itself extracts them from the scripts.
import fs from 'node:fs';
import path from 'node:path';
import { readClasses } from '../../../tools/docs/read.mjs';
import { runGodot } from '../../../tools/godot/run.mjs';

const MEMBER = /<(method|member|signal|constant) name="(\w+)"([^>]*?)(?:\/>|>([^]*?)<\/\1>)/g;
const REFERENCE = /\[(method|member|signal|constant|enum) (?:(\w+)\.)?(?:\w+\.)?(\w+)\]/g;
const OURS = /^(Water|MeshDent|Dent)/;
const isBlank = (xml = '') => xml.replace(/<[^>]*>/g, '').trim() === '';

function readPage(xml) {
  const [, name, base] = xml.match(/<class name="([^"]*)" inherits="([^"]*)"/);
  const members = [...xml.matchAll(MEMBER)].map(([, kind, member, attributes, body]) => ({
    kind,
    name: member,
    enumName: attributes.match(/enum="(\w+)"/)?.[1],
    blank: isBlank(body),
  }));
  return { name, base, xml, members };
}

/** What is missing from the help pages of a project's public classes, as sentences. */
export async function helpFaults(project, folder) {
  await runGodot(['--doctool', folder, '--gdscript-docs', 'res://addons'], { project });
  const pages = fs
    .readdirSync(folder)
    .filter((file) => OURS.test(file))
    .map((file) => readPage(fs.readFileSync(path.join(folder, file), 'utf8')));
  const has = (className, member) => {
    const page = pages.find(({ name }) => name === className);
    return page?.members.some((one) => one.name === member || one.enumName === member);
  };

  const faults = pages.length === 0 ? ['there are no help pages'] : [];
  const classes = readClasses();
  for (const { name, base, xml, members } of pages) {
    const listed = JSON.stringify(classes.find((one) => one.name === name) ?? '');
    if (isBlank(xml.match(/<brief_description>([^]*?)<\/brief_description>/)[1])) faults.push(`${name} has no summary`);
    for (const member of members.filter((one) => !one.name.startsWith('_'))) {
      if (member.blank) faults.push(`${name}.${member.name} has no doc comment`);
      else if (!listed.includes(`"name":"${member.name}"`))
        faults.push(`docs/api.md leaves out ${name}.${member.name}`);
    }
    if (!/^\w+$/.test(base)) faults.push(`${name} inherits from a class with no page`);
    for (const [reference, , owner, member] of xml.matchAll(REFERENCE)) {
      const target = owner ?? name;
      // Godot's own constants and classes are not in these pages.
      const foreign = !OURS.test(target) || /^(OK$|ERR_|INF$|Error$)/.test(member);
      if (!foreign && !has(target, member)) faults.push(`${name} links to ${reference}, which does not exist`);
    }
  }
  return faults;
}
