// Draws the demos' tiles and writes their TileSet: one kind a row, with its variants side by side.
import { seededRandom, writeFile } from './files.mjs';
import { Picture } from './demo_picture.mjs';

const SIZE = 8;
const VARIANTS = 4;

// Each from its darkest shade to its lightest.
const DIRT = ['5a3a35', '744b3c', '875a44', 'a3724f'];
const STONE = ['434a68', '57617f', '66728f', '8290ab'];
const BASALT = ['352a45', '483852', '56425e', '71566f'];
const OBSIDIAN = ['1b1530', '2b2148', '3b2d63', '7a66b8'];
const SAND = ['a8834a', 'cfa862', 'dfbc76', 'f2d99a'];
const ICE = ['6fa8d0', '9fd0ea', 'b9e2f5', 'ecfbff'];
const RUBBLE = ['3b3340', '6b5f66', '8c7f7d', 'b5a799'];

/** Cobbles lit from above. They wrap at the tile's edges, so that any two variants join. */
function cobbles(shades, count, random) {
  const centres = Array.from({ length: count }, (_, i) => [((i + random()) * SIZE) / count, random() * SIZE]);
  const apart = (a, b) => Math.abs(((a - b + SIZE * 2.5) % SIZE) - SIZE / 2);
  const owner = (x, y) => {
    const distances = centres.map(([cx, cy]) => Math.hypot(apart(x, cx), apart(y, cy) * 1.3));
    return distances.indexOf(Math.min(...distances));
  };
  return (x, y) => {
    if (owner(x, y + 1) !== owner(x, y)) return shades[0];
    if (owner(x + 1, y) !== owner(x, y)) return shades[1];
    return owner(x, y - 1) !== owner(x, y) && random() < 0.6 ? shades[3] : shades[2];
  };
}

/** Plain ground with a few grains, each with a shadow under it. */
function grains(shades, random) {
  const spots = Array.from({ length: 3 }, () => [Math.floor(random() * 7), Math.floor(random() * 7)]);
  const at = (x, y) => spots.some(([sx, sy], i) => y === sy && (x === sx || (i === 0 && x === sx + 1)));
  return (x, y) => (at(x, y) ? shades[3] : at(x, y - 1) ? shades[0] : shades[random() < 0.2 ? 1 : 2]);
}

const NUGGETS = [
  '........ .cb..... .ba..c.. .....a.. ...cb... ..cbba.. ...aa... ........',
  '........ ....cb.. ...cbba. ....aa.. .c...... .ba..cb. .....ba. ........',
  '........ ..c..... .cbb.... .bba..c. ..a...a. ....cb.. ....ba.. ........',
  '........ .c...cb. .a...ba. ...c.... ..cbb... ..bbba.. ...aa... ........',
];
const BEDROCK = 'dddddddb dcbbbbca dbbbbbba dbbccbba dbbcabba dbbbbbba dcbbbbca baaaaaaa';
const BRICK = 'dddddcda ccccccba cbcccbba aaaaaaaa dcdadddd ccbacccc cbbacbcc aaaaaaaa';
const lettered = ([a, b, c, d]) => ({ a, b, c, d });
const asColor = (hex) => `Color(${[...Buffer.from(hex, 'hex')].map((byte) => +(byte / 255).toFixed(2)).join(', ')}, 1)`;

const KINDS = [
  { name: 'dirt', ground: (random) => grains(DIRT, random), flags: ['soluble'] },
  { name: 'stone', ground: (random) => cobbles(STONE, 2, random) },
  { name: 'basalt', ground: (random) => cobbles(BASALT, 2, random) },
  { name: 'bedrock', art: [BEDROCK], shades: ['14161f', '272c3a', '3a4254', '4d586c'], indestructible: true },
  { name: 'obsidian', ground: (random) => cobbles(OBSIDIAN, 3, random) },
  { name: 'rubble', ground: (random) => cobbles(RUBBLE, 4, random) },
  {
    name: 'gold',
    ground: (random) => grains(DIRT, random),
    art: NUGGETS,
    shades: ['b8681f', 'ffc13b', 'fff6b0'],
    worth: 1,
  },
  {
    name: 'crystal',
    ground: (random) => grains(STONE, random),
    art: NUGGETS,
    shades: ['1d7f9e', '4fe8e0', 'e2fffb'],
    worth: 3,
  },
  {
    name: 'ruby',
    ground: (random) => grains(BASALT, random),
    art: NUGGETS,
    shades: ['8f1543', 'ff4064', 'ffd0d6'],
    worth: 10,
  },
  { name: 'brick', art: [BRICK], shades: ['4a3d47', '8a6f66', 'a68a76', 'c4ab8e'] },
  { name: 'sand', ground: (random) => grains(SAND, random), flags: ['soluble', 'loose'] },
  { name: 'ice', ground: (random) => cobbles(ICE, 2, random), flags: ['ice'] },
];
// The custom data layers after the first three.
const FLAGS = ['soluble', 'loose', 'ice'];

const atlas = new Picture(SIZE * VARIANTS, SIZE * KINDS.length);
const tiles = [];
KINDS.forEach(({ ground, art, shades, indestructible, worth, flags = [] }, row) => {
  const random = seededRandom(row + 1);
  for (let column = 0; column < VARIANTS; column++) {
    if (ground) atlas.paint(column * SIZE, row * SIZE, SIZE, SIZE, ground(random));
    if (art) atlas.stamp(column * SIZE, row * SIZE, art[column % art.length], lettered(shades));
    const tile = `${column}:${row}/0`;
    tiles.push(
      `${tile} = 0`,
      `${tile}/physics_layer_0/polygon_0/points = PackedVector2Array(-4, -4, 4, -4, 4, 4, -4, 4)`,
    );
    if (indestructible) tiles.push(`${tile}/custom_data_0 = true`);
    for (const flag of flags) tiles.push(`${tile}/custom_data_${3 + FLAGS.indexOf(flag)} = true`);
    if (worth) tiles.push(`${tile}/custom_data_1 = ${worth}`, `${tile}/custom_data_2 = ${asColor(shades[1])}`);
  }
});
atlas.save('scenes/art/tiles.png');

writeFile(
  'scenes/art/tiles.tres',
  `[gd_resource type="TileSet" format=3]

[ext_resource type="Texture2D" path="res://scenes/art/tiles.png" id="1"]

[sub_resource type="TileSetAtlasSource" id="atlas"]
texture = ExtResource("1")
texture_region_size = Vector2i(${SIZE}, ${SIZE})
${tiles.join('\n')}

[resource]
tile_size = Vector2i(${SIZE}, ${SIZE})
physics_layer_0/collision_layer = 1
custom_data_layer_0/name = "indestructible"
custom_data_layer_0/type = 1
custom_data_layer_1/name = "worth"
custom_data_layer_1/type = 2
custom_data_layer_2/name = "colour"
custom_data_layer_2/type = 20
${FLAGS.map((flag, at) => `custom_data_layer_${3 + at}/name = "${flag}"\ncustom_data_layer_${3 + at}/type = 1`).join('\n')}
sources/0 = SubResource("atlas")
`,
);
