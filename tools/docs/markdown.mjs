// Turns classes and their doc comments, which use Godot's markup, into the API page.
const FIRST = ['WaterWorld', 'MeshDenter'];
const code = (text) => `\`${text}\``;
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
const table = (head, rows) => (rows.length > 0 ? [[head, head.map(() => '---'), ...rows].map(row).join('\n')] : []);

function converter(names) {
  const link = (name, text = name) => (names.includes(name) ? `[${code(text)}](#${name.toLowerCase()})` : code(text));
  const TAG = /\[code\](.*?)\[\/code\]|\[url=(.*?)\](.*?)\[\/url\]|\[(?:(\w+) )?([A-Za-z_@][\w.]*)\]|\[\/(\w+)\]/g;
  const STYLES = { b: '**', i: '*', br: ' ' };
  const inline = (text) =>
    text.replace(/\s*\n\s*/g, ' ').replace(TAG, (_, literal, url, label, kind, target, closed) => {
      if (literal !== undefined) return code(literal);
      if (url) return `[${label}](${url})`;
      if (closed || (!kind && target in STYLES)) return STYLES[closed ?? target] ?? '';
      return link(target.split('.')[0], target);
    });
  // Fragments are fenced as `gd`: a `gdscript` block in the manual is a whole script, which a test compiles.
  const blocks = (text) =>
    text
      .split(/\[codeblock\]\n?|\n?\[\/codeblock\]/)
      .flatMap((part, index) => (index % 2 ? `\`\`\`gd\n${part}\n\`\`\`` : part.trim().split('\n\n').map(inline)))
      .filter(Boolean);
  const cell = (text) => inline(text.replace(/\[(\/?)codeblock\]/g, '[$1code]'));
  return { link, blocks, cell };
}

function classSection({ name, base, doc, properties, methods, signals, enums, constants }, { link, blocks, cell }) {
  const short = (text) => text.replaceAll(`${name}.`, '').replace(/^preload\(".*\/(.*)"\).*/, '$1');
  const valueOf = ({ value }) => (value && !value.startsWith('_') ? code(short(value)) : '');
  const calls = (list) => list.map((one) => [code(`${one.prefix ?? ''}${one.name}${short(one.rest)}`), cell(one.doc)]);
  return [
    `## ${name}`,
    `Extends ${link(base)}.`,
    ...blocks(doc),
    ...table(
      ['Property', 'Type', 'Default', 'Description'],
      properties.map((one) => [code(one.name), link(one.type), valueOf(one), cell(one.doc)]),
    ),
    ...table(['Method', 'Description'], calls(methods)),
    ...table(['Signal', 'Description'], calls(signals)),
    ...enums.flatMap((one) =>
      table(
        [`Enum ${code(one.name)}`, cell(one.doc)],
        one.values.map((value) => [code(value.name), cell(value.doc)]),
      ),
    ),
    ...table(
      ['Constant', 'Value', 'Description'],
      constants.map((one) => [code(one.name), valueOf(one), cell(one.doc)]),
    ),
  ];
}

/** The text of docs/api.md. */
export function apiPage(classes) {
  const rank = ({ addon, name }) => `${Number(addon !== 'water_world')}${Number(!FIRST.includes(name))}${name}`;
  const sorted = classes.toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1));
  const markup = converter(sorted.map(({ name }) => name));
  const parts = [
    '# API reference',
    "Generated from the doc comments by `npm run docs`. Godot's help (F1) shows the same text.",
    ...table(
      ['Class', 'Addon', 'Purpose'],
      sorted.map(({ name, addon, doc }) => [markup.link(name), addon, markup.blocks(doc)[0] ?? '']),
    ),
    ...sorted.flatMap((described) => classSection(described, markup)),
  ];
  return `${parts.join('\n\n')}\n`;
}
