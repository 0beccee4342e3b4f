// Reads the public classes and their doc comments from the compiled scripts, so that types are those a user sees.
import fs from 'node:fs';
import path from 'node:path';
import { filesIn, root } from '../project.mjs';

const DOC = '((?:^##.*\\n)*)';
const docText = (lines) => lines.replace(/^\t?## ?/gm, '').trim();
const matches = (text, pattern) => [...text.matchAll(new RegExp(pattern, 'gm'))];

function membersOf(text, pattern, describe) {
  return matches(text, `${DOC}((?:^@.*\\n)*)^${pattern}`)
    .map(([, doc, annotations, name, ...rest]) => ({ name, doc: docText(doc), ...describe(rest, annotations) }))
    .filter(({ name }) => !name.startsWith('_'));
}

function readClass(file) {
  const text = fs.readFileSync(path.join(root, file), 'utf8');
  const [, name, base, doc] = matches(text, `^class_name (\\w+)\\nextends (.*)\\n${DOC}`)[0] ?? [];
  if (!name) return [];
  const signature = ([rest]) => ({ rest: rest.replace(/:$/, '') });
  const described = {
    name,
    base,
    addon: file.split('/')[1],
    doc: docText(doc),
    properties: membersOf(text, 'var (\\w+): ([\\w.[\\]]+)(?: = (.*?))?:?$', ([type, value]) => ({ type, value })),
    signals: membersOf(text, 'signal (\\w+)(.*)', signature),
    // A virtual method starts with an underscore, and is public when it has a doc comment.
    methods: matches(text, `${DOC}(?:^@.*\\n)*^(static )?func (\\w+)(.*):$`)
      .map(([, lines, prefix = '', method, rest]) => ({ name: method, prefix, rest, doc: docText(lines) }))
      .filter((method) => !method.name.startsWith('_') || method.doc),
    constants: membersOf(text, 'const (\\w+)(?:: \\w+)? = (.*)', ([value]) => ({ value })).filter((one) => one.doc),
    enums: membersOf(text, 'enum (\\w+) \\{\\n([^]*?)^\\}', ([body]) => ({
      values: matches(body, '((?:^\\t##.*\\n)*)^\\t(\\w+)').map(([, lines, key]) => ({
        name: key,
        doc: docText(lines),
      })),
    })),
  };
  return [described];
}

/** Every class with a global name in the addons. */
export const readClasses = () => filesIn('addons', '.gd').flatMap(readClass);
