// Writes the scene and the tiles of the water addon's example.
import { writeFile } from './files.mjs';
import { tileMapData } from './tile_map.mjs';

const ADDON = 'res://addons/water_world';
// # is ground, ~ water and o oil.
const MAP = [
  '#                                  #',
  '#                                  #',
  '#                                  #',
  '#                                  #',
  '#        #                         #',
  '#~~~~~~~~#                         #',
  '#~~~~~~~~#                         #',
  '#~~~~~~~~#                         #',
  '#~~~~~~~~                          #',
  '#~~~~~~~~                          #',
  '############                #oooo###',
  '##########              #####~~~~###',
  '#########               #####~~~~###',
  '#########~~~~~~~~~~~~~~#############',
  '#########~~~~~~~~~~~~~~#############',
  '##########~~~~~~~~~~~~##############',
  '##########~~~~~~~~~~~~######~~~~~###',
  '############~~~~~~~~~~~~~~~~~~~~~###',
  '#############~~~~~~~~~~~~~~~~~~#####',
  '####################################',
  '####################################',
];

const box = (color, x, y, width, height) => `<path fill="${color}" d="M${x} ${y}h${width}v${height}h${-width}z"/>`;
const earth = (x) => box('#5d4a42', x, 0, 16, 16) + box('#6e594d', x + 2, 6, 4, 2) + box('#4d3c37', x + 9, 11, 5, 2);
const PICTURES = [
  earth(0),
  earth(16) + box('#4f9a4a', 16, 0, 16, 4) + box('#7cc65e', 16, 0, 16, 2) + box('#4f9a4a', 26, 4, 3, 1),
  box('#7a4f26', 32, 0, 16, 16) + [2, 6, 10].map((y) => box('#c58f4c', 34, y + 0.5, 12, 3)).join(''),
  box('#f2f0e6', 51, 1, 10, 15) + box('#e2574c', 51, 10, 10, 3) + box('#222', 54, 4, 2, 3) + box('#222', 58, 4, 2, 3),
];
writeFile(
  'addons/water_world/example/tiles.svg',
  `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="16">\n${PICTURES.join('\n')}\n</svg>\n`,
);

const RESOURCES = {
  example: ['Script', 'example/example.gd'],
  player: ['Script', 'example/player.gd'],
  tiles: ['Texture2D', 'example/tiles.svg'],
  paint: ['TileSet', 'paint/water_paint.tres'],
  water: ['Resource', 'liquids/water.tres'],
  oil: ['Resource', 'liquids/oil.tres'],
  ...Object.fromEntries(
    ['world', 'liquid', 'source', 'drain', 'sensor', 'barrier', 'swimmer', 'buoyancy'].map((name) => [
      name,
      ['Script', `nodes/water_${name}.gd`],
    ]),
  ),
};
const section = (head, ...lines) => [`[${head}]`, ...lines].join('\n');
const node = (name, type, parent, ...lines) =>
  section(`node name="${name}" type="${type}" parent="${parent}"`, ...lines);
const script = (id) => `script = ExtResource("${id}")`;
const at = (x, y) => `position = Vector2(${x * 16}, ${y * 16})`;
const region = (name, id, x, y, width, height, ...lines) =>
  node(name, 'Node2D', '.', at(x, y), script(id), `size = Vector2(${width * 16}, ${height * 16})`, ...lines);
const body = (name, shape, picture, part) => [
  node('Sprite', 'Sprite2D', name, 'texture = ExtResource("tiles")', 'hframes = 4', `frame = ${picture}`),
  node('Shape', 'CollisionShape2D', name, `shape = SubResource("${shape}")`),
  node(`Water${part}`, 'Node2D', name, script(part.toLowerCase())),
];
const solidTile = (x) =>
  `${x}:0/0 = 0\n${x}:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)`;
const ground = tileMapData(MAP, (cell, x, y) => cell === '#' && [Number(MAP[y - 1]?.[x] === ' '), 0]);
const liquid = tileMapData(MAP, (cell) => ({ '~': [0, 0], o: [1, 0] })[cell]);

const sections = [
  section('gd_scene format=4'),
  Object.entries(RESOURCES)
    .map(([id, [type, file]]) => section(`ext_resource type="${type}" path="${ADDON}/${file}" id="${id}"`))
    .join('\n'),
  section(
    'sub_resource type="TileSetAtlasSource" id="atlas"',
    'texture = ExtResource("tiles")',
    solidTile(0),
    solidTile(1),
  ),
  section(
    'sub_resource type="TileSet" id="ground"',
    'physics_layer_0/collision_layer = 1',
    'sources/0 = SubResource("atlas")',
  ),
  section('sub_resource type="RectangleShape2D" id="crate"', 'size = Vector2(16, 16)'),
  section('sub_resource type="RectangleShape2D" id="figure"', 'size = Vector2(10, 16)'),
  section('node name="Example" type="Node2D"', 'texture_filter = 1', script('example')),
  node(
    'Sky',
    'ColorRect',
    '.',
    'offset_right = 576.0',
    'offset_bottom = 336.0',
    'mouse_filter = 2',
    'color = Color(0.13, 0.17, 0.26, 1)',
  ),
  node('Ground', 'TileMapLayer', '.', `tile_map_data = ${ground}`, 'tile_set = SubResource("ground")'),
  node('Player', 'CharacterBody2D', '.', at(26, 10.5), script('player')),
  ...body('Player', 'figure', 3, 'Swimmer'),
  node('Crate', 'RigidBody2D', '.', at(18, 6), 'rotation = 0.6'),
  ...body('Crate', 'crate', 2, 'Buoyancy'),
  section(
    'node name="WaterWorld" type="Node2D" parent="." node_paths=PackedStringArray("terrain_layers", "paint_layer")',
    script('world'),
    'terrain_layers = [NodePath("../Ground")]',
    'paint_layer = NodePath("WaterPaint")',
    'liquids = Array[ExtResource("liquid")]([ExtResource("water"), ExtResource("oil")])',
  ),
  node('WaterPaint', 'TileMapLayer', 'WaterWorld', `tile_map_data = ${liquid}`, 'tile_set = ExtResource("paint")'),
  region('Spring', 'source', 3.5, 2.5, 1, 1, 'rate = 2.5'),
  region('Overflow', 'drain', 9.5, 12, 1, 2, 'rate = 12.0'),
  region('TankSensor', 'sensor', 6, 7, 4, 6, 'flooded_at = 0.9', 'dry_at = 0.25'),
  region('Gate', 'barrier', 9.5, 9, 1, 2),
  node(
    'Door',
    'Polygon2D',
    'Gate',
    'color = Color(0.62, 0.66, 0.72, 1)',
    'polygon = PackedVector2Array(-8, -16, 8, -16, 8, 16, -8, 16)',
  ),
  node('Camera', 'Camera2D', '.', at(18, 10.25), 'zoom = Vector2(2, 2)'),
  node('Screen', 'CanvasLayer', '.'),
  node(
    'Help',
    'Label',
    'Screen',
    'offset_left = 48.0',
    'offset_top = 8.0',
    'text = "Arrows: move    Space: jump and swim    Left click: dig    Right click: build"',
  ),
];
writeFile('addons/water_world/example/example.tscn', `${sections.join('\n\n')}\n`);
