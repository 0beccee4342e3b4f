// Draws the editor icons of the water addon, in Godot's colours for 2D nodes and for resources.
import { writeFile } from './files.mjs';

const NODE = '#8da5f3';
const RESOURCE = '#e0e0e0';
const WATER = '#5fd0ff';
const LAVA = '#ff8f4f';

const fill = (color, d) => `<path fill="${color}" fill-rule="evenodd" d="${d}"/>`;
const line = (color, d) =>
  `<path fill="none" stroke="${color}" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round" d="${d}"/>`;
const placed = (x, y, scale, shape) => `<g transform="translate(${x} ${y}) scale(${scale})">${shape}</g>`;
const pool = (top) => fill(WATER, `M1 ${top}q1.75-2 3.5 0t3.5 0 3.5 0 3.5 0V15H1z`);
const DROP = 'M8 1C6.5 4 3 7 3 10a5 5 0 0 0 10 0c0-3-3.5-6-5-9z';

const ICONS = {
  world: fill(WATER, 'M4 6q2-2.4 4 0t4 0v6H4z') + fill(NODE, 'M1 2h3v10h8V5h3v10H1z'),
  region: line(NODE, 'M2 2h12v12H2z') + fill(WATER, 'M4 8q2-2 4 0t4 0v4H4z'),
  source: fill(NODE, 'M1 1h8a4 4 0 0 1 4 4v1H8V5H1z') + placed(6.1, 6.8, 0.55, fill(WATER, DROP)),
  drain:
    line(WATER, 'M8 2v7M5 6l3 3 3-3') + fill(NODE, 'M1 11h3v4H1zm4.5 0h1.75v4H5.5zm3.25 0h1.75v4H8.75zM12 11h3v4h-3z'),
  sensor: line(NODE, 'M2 5V2h3m6 0h3v3m0 6v3h-3m-6 0H2v-3') + placed(3.2, 3, 0.6, fill(WATER, DROP)),
  barrier: fill(WATER, 'M1 6q1.5-2 3 0t3 0v9H1z') + fill(NODE, 'M8 1h5v14H8zm1.5 2v2h2V3zm0 4v2h2V7zm0 4v2h2v-2z'),
  pump:
    fill(
      NODE,
      'M1 11a4 4 0 1 0 8 0 4 4 0 0 0-2.5-3.7V4H13V1H3.5v6.3A4 4 0 0 0 1 11zm2.5 0a1.5 1.5 0 1 1 3 0 1.5 1.5 0 0 1-3 0z',
    ) + placed(8.2, 5, 0.55, fill(WATER, DROP)),
  current: line(NODE, 'M2 4h11M10.5 1.5L13 4l-2.5 2.5') + pool(10),
  dry_zone: fill(WATER, 'M1 9h2l2 4h6l2-4h2v6H1z') + line(NODE, 'M1.8 5l3 7h6.4l3-7'),
  swimmer:
    fill(NODE, 'M10 6a2.2 2.2 0 1 0 4.4 0A2.2 2.2 0 0 0 10 6z') + line(NODE, 'M2.5 8.5l6-1L6 4l4-2') + pool(11.5),
  buoyancy: pool(11) + fill(NODE, 'M3 3.5L11 2l1.5 8-8 1.5zm2.3 1.6l.8 4.1 4.1-.8-.8-4.1z'),
  sync:
    placed(3.6, 3.4, 0.55, fill(WATER, DROP)) +
    line(NODE, 'M2 7a6.2 6.2 0 0 1 11-2.8m.4-2.7v3.2h-3.2M14 9a6.2 6.2 0 0 1-11 2.8m-.4 2.7v-3.2h3.2'),
  liquid: fill(RESOURCE, `${DROP}M4.5 10A3.5 3.5 0 0 0 8 13.5V12a2 2 0 0 1-2-2z`),
  reaction: placed(-1, 0.4, 0.66, fill(WATER, DROP)) + placed(6.4, 5, 0.66, fill(LAVA, DROP)),
  generator:
    fill(RESOURCE, 'M1 15V6l3-4 3 4 3-3 5 4v8zm3-5v1q1 2 4 2t4-2v-1q-1-2-4-2t-4 2z') +
    fill(WATER, 'M4 10.5h8v.5q-1 2-4 2t-4-2z'),
  look: line(RESOURCE, 'M1.5 8q6.5-8.5 13 0-6.5 8.5-13 0z') + placed(4.4, 4.3, 0.45, fill(WATER, DROP)),
};

for (const [name, shapes] of Object.entries(ICONS)) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16" viewBox="0 0 16 16">${shapes}</svg>\n`;
  writeFile(`addons/water_world/icons/water_${name}.svg`, svg);
}
