// Writes a puzzle as an ordinary scene. Places and sizes are in cells of 8 pixels, on a screen of 80 by 45.
import { seededRandom, writeFile } from './files.mjs';
import { tileMapData } from './tile_map.mjs';

const [WIDTH, HEIGHT, CELL] = [80, 45, 8];
/** Rows of the demos' tiles. */
export const [DIRT, STONE, BRICK, SAND, ICE] = [0, 1, 9, 10, 11];
export const [WOOD, IRON, ROCK] = [
  'Color(0.65, 0.44, 0.26, 1)',
  'Color(0.72, 0.5, 0.3, 1)',
  'Color(0.45, 0.48, 0.58, 1)',
];

export const pixels = (x, y) => `Vector2(${x * CELL}, ${y * CELL})`;
export const points = (pairs) =>
  `PackedVector2Array(${pairs
    .flat()
    .map((value) => value * CELL)
    .join(', ')})`;
export const path = (to) => `NodePath("${to}")`;

export class Puzzle {
  #resources = new Map();
  #shapes = [];
  #nodes = [];
  #levers = [];
  #connections = [];
  #tiles = Array.from({ length: HEIGHT }, () => Array(WIDTH));
  #paint = Array.from({ length: HEIGHT }, () => Array(WIDTH));

  /** `words` has the level's title, goal and mishap. */
  constructor(words) {
    this.words = words;
  }

  /** A kind of `undefined` digs. */
  wall(x, y, width, height, kind) {
    for (let row = y; row < y + height; row++) this.#tiles[row].fill(kind, x, x + width);
  }

  /** Paints a liquid, by its index, in the open cells. */
  fill(x, y, width, height, liquid = 0) {
    for (let row = y; row < y + height; row++) this.#paint[row].fill(liquid, x, x + width);
  }

  resource(type, file) {
    if (!this.#resources.has(file)) this.#resources.set(file, { type, id: file.split('/').pop().replace('.', '_') });
    return `ExtResource("${this.#resources.get(file).id}")`;
  }

  script(name) {
    const folder = name.startsWith('water_') ? 'addons/water_world/nodes' : 'scenes/scripts/puzzles';
    return this.resource('Script', `${folder}/${name}.gd`);
  }

  /** The WaterWorld's properties for the addon's liquids up to acid, and for some of its reactions. */
  materials(reactions) {
    const list = (kind, files) => {
      const loaded = files.map((file) => this.resource('Resource', `addons/water_world/liquids/${file}.tres`));
      return `Array[${this.script(kind)}]([${loaded.join(', ')}])`;
    };
    return {
      liquids: list('water_liquid', ['water', 'oil', 'lava', 'steam', 'fire', 'smoke', 'acid']),
      reactions: list('water_reaction', reactions),
    };
  }

  subResource(type, properties) {
    const id = `${type}_${this.#shapes.length}`;
    this.#shapes.push(section(`sub_resource type="${type}" id="${id}"`, properties));
    return `SubResource("${id}")`;
  }

  /** `name` is a path from the root. `links` are the properties that name other nodes. */
  node(name, type, properties = {}, links = {}) {
    this.#nodes.push(node(name, type, properties, links));
  }

  region(name, kind, [x, y, width, height], properties = {}, links = {}) {
    const place = { position: pixels(x + width / 2, y + height / 2) };
    this.node(
      name,
      'Node2D',
      { ...place, script: this.script(kind), size: pixels(width, height), ...properties },
      links,
    );
  }

  valve(name, cells, properties) {
    this.region(name, 'water_barrier', cells, properties);
    this.node(`${name}/Coat`, 'Node2D', {
      z_index: 2,
      script: this.script('coat'),
      color: 'Color(0.85, 0.3, 0.25, 1)',
    });
  }

  /** Each box is a middle, a size and maybe an angle. */
  body(name, type, [x, y], boxes, color, properties = {}) {
    this.node(name, type, { position: pixels(x, y), ...properties });
    boxes.forEach(([dx, dy, width, height, rotation = 0], index) => {
      const shape = this.subResource('RectangleShape2D', { size: pixels(width, height) });
      this.node(`${name}/Shape${index + 1}`, 'CollisionShape2D', { position: pixels(dx, dy), rotation, shape });
    });
    this.node(`${name}/Coat`, 'Node2D', { script: this.script('coat'), color });
  }

  /** Makes a body keep liquid out. */
  seal(name) {
    this.node(`${name}/WaterBarrier`, 'Node2D', { script: this.script('water_barrier'), use_parent_shapes: true });
  }

  float(name, properties) {
    this.node(`${name}/WaterBuoyancy`, 'Node2D', { script: this.script('water_buoyancy'), ...properties });
  }

  /** A figure whose head going under loses the level. */
  swimmer(name, [x, y]) {
    this.node(name, 'CharacterBody2D', { position: pixels(x, y), collision_layer: 0, collision_mask: 0 });
    this.node(`${name}/Shape`, 'CollisionShape2D', {
      shape: this.subResource('RectangleShape2D', { size: 'Vector2(8, 14)' }),
    });
    this.node(`${name}/Sprite`, 'Sprite2D', {
      texture: this.resource('Texture2D', 'scenes/game/art/astronaut.png'),
      hframes: 8,
    });
    this.node(`${name}/WaterSwimmer`, 'Node2D', { script: this.script('water_swimmer') });
    this.connect(`${name}/WaterSwimmer`, 'head_submerged', 'lose');
  }

  goal(place, watched, properties) {
    const own = { z_index: 2, position: pixels(...place), script: this.script('goal'), ...properties };
    this.node('Goal', 'Node2D', own, { watched: path(`../${watched}`) });
    this.connect('Goal', 'reached', 'win');
  }

  /** A line that wins the level when the liquid has stood over it for a while. */
  mark([x, y, width], properties = {}) {
    this.region('Mark', 'water_sensor', [x, y, width, 1], { flooded_at: 0.9, delay: 1.5, ...properties });
    const line = points([
      [-width / 2, -0.4],
      [width / 2, -0.4],
    ]);
    this.node('Mark/Line', 'Line2D', { z_index: 2, points: line, width: 1, default_color: 'Color(1, 0.8, 0.25, 1)' });
    this.connect('Mark', 'flooded', 'win');
  }

  /** An AnimationPlayer with one animation, "run", of one property. Keys are pairs of a time and a value. */
  animation(name, target, keys, { loops = false, smooth = false } = {}) {
    const track = `{
"times": PackedFloat32Array(${keys.map(([time]) => time).join(', ')}),
"transitions": PackedFloat32Array(${keys.map(() => (smooth ? -1.6 : 1)).join(', ')}),
"update": ${smooth ? 0 : 1},
"values": [${keys.map(([, value]) => value).join(', ')}]
}`;
    const run = this.subResource('Animation', {
      length: keys.at(-1)[0] + (loops ? 0 : 0.1),
      loop_mode: Number(loops),
      'tracks/0/type': '"value"',
      'tracks/0/path': path(target),
      'tracks/0/keys': track,
    });
    const library = this.subResource('AnimationLibrary', { _data: `{\n&"run": ${run}\n}` });
    this.node(name, 'AnimationPlayer', { 'libraries/': library, ...(loops && { autoplay: '&"run"' }) });
  }

  /** `targets` are paths from the root, each with its property. The number keys go by the order of the levers. */
  lever(text, [x, y], targets, value, properties = {}) {
    this.#levers.push(
      node(`Lever${this.#levers.length + 1}`, 'Button', {
        z_index: 3,
        offset_left: x * CELL,
        offset_top: y * CELL,
        scale: 'Vector2(0.5, 0.5)',
        focus_mode: 0,
        theme: this.resource('Theme', 'scenes/art/theme.tres'),
        text: `"${this.#levers.length + 1}  ${text}"`,
        script: this.script('lever'),
        targets: `Array[NodePath]([${targets.map((target) => path(`../${target}`)).join(', ')}])`,
        value,
        ...properties,
      }),
    );
  }

  connect(from, signal, method) {
    this.#connections.push(`[connection signal="${signal}" from="${from}" to="." method="${method}"]\n`);
  }

  /** `world` has more properties for the WaterWorld. */
  save(name, world = {}) {
    const random = seededRandom(1);
    const tileAt = (kind) => kind !== undefined && [Math.floor(random() * 4), kind];
    const paintAt = (liquid, x, y) => liquid !== undefined && this.#tiles[y][x] === undefined && [liquid, 0];
    const words = Object.fromEntries(Object.entries(this.words).map(([key, text]) => [key, `"${text}"`]));
    const root = section('node name="Level" type="Node2D"', { script: this.script('level'), ...words });
    this.node('Terrain', 'TileMapLayer', {
      material: this.resource('Material', 'shaders/terrain.tres'),
      tile_map_data: tileMapData(this.#tiles, tileAt),
      tile_set: this.resource('TileSet', 'scenes/art/tiles.tres'),
    });
    this.node('Paint', 'TileMapLayer', {
      visible: false,
      scale: 'Vector2(0.5, 0.5)',
      tile_map_data: tileMapData(this.#paint, paintAt),
      tile_set: this.resource('TileSet', 'addons/water_world/paint/water_paint.tres'),
    });
    this.node(
      'WaterWorld',
      'Node2D',
      { script: this.script('water_world'), bounds: `Rect2i(0, 0, ${WIDTH}, ${HEIGHT})`, ...world },
      { terrain_layers: `[${path('../Terrain')}]`, paint_layer: path('../Paint') },
    );
    const resources = [...this.#resources].map(
      ([file, { type, id }]) => `[ext_resource type="${type}" path="res://${file}" id="${id}"]\n`,
    );
    const parts = [
      resources.join(''),
      ...this.#shapes,
      root,
      ...this.#nodes,
      ...this.#levers,
      this.#connections.join(''),
    ];
    writeFile(`scenes/puzzles/${name}.tscn`, ['[gd_scene format=4]\n', ...parts].join('\n'));
  }
}

function section(header, properties) {
  return [`[${header}]`, ...Object.entries(properties).map(([key, value]) => `${key} = ${value}`), ''].join('\n');
}

function node(name, type, properties, links = {}) {
  const names = name.split('/');
  const linked = Object.keys(links).map((key) => `"${key}"`);
  const header = `node name="${names.pop()}" type="${type}" parent="${names.join('/') || '.'}"`;
  return section(linked.length > 0 ? `${header} node_paths=PackedStringArray(${linked.join(', ')})` : header, {
    ...properties,
    ...links,
  });
}
