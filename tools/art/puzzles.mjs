// Lays out the puzzles about boats, wheels, pumps, air and materials. Each is a scene that the editor can open and change.
import { BRICK, DIRT, ICE, IRON, path, pixels, points, Puzzle, ROCK, SAND, STONE, WOOD } from './puzzle_scene.mjs';

const LEVEL = 1;
const [WATER, OIL, LAVA, FIRE, ACID] = [0, 1, 2, 4, 6];

function boat(level, place, buoyancy = {}) {
  level.body('Boat', 'RigidBody2D', place, [], WOOD, {
    physics_material_override: level.subResource('PhysicsMaterial', { friction: 0 }),
  });
  const hollow = [
    [-4, -1.25],
    [4, -1.25],
    [2.8, 0.9],
    [-2.8, 0.9],
  ];
  const planks = [[-4.5, -1.25], hollow[0], hollow[3], hollow[2], hollow[1], [4.5, -1.25], [3.1, 1.35], [-3.1, 1.35]];
  level.node('Boat/Planks', 'CollisionPolygon2D', { polygon: points(planks) });
  level.node('Boat/FarSide', 'Polygon2D', {
    show_behind_parent: true,
    color: 'Color(0.33, 0.21, 0.14, 1)',
    polygon: points(hollow),
  });
  level.float('Boat', { density: 1.3, displaces: true, ...buoyancy });
  level.node('Boat/WaterDryZone', 'Node2D', { script: level.script('water_dry_zone'), polygon: points(hollow) });
  level.swimmer('Boat/Sailor', [0, 0]);
  level.connect('Boat/WaterDryZone', 'swamped', 'lose');
}

function wheel(level, place, radius, spin) {
  const spokes = [0, 1, 2, 3].map((spoke) => [0, 0, radius * 2, 0.6, (spoke * Math.PI) / 4]);
  level.body('Wheel', 'RigidBody2D', place, spokes, WOOD, { collision_layer: 0, collision_mask: 0, angular_damp: 1 });
  const rim = Array.from({ length: 16 }, (_, at) =>
    [Math.cos, Math.sin].map((f) => +(f((at * Math.PI) / 8) * radius * 0.7).toFixed(2)),
  );
  level.node('Wheel/Rim', 'Line2D', {
    show_behind_parent: true,
    points: points(rim),
    closed: true,
    width: 2,
    default_color: WOOD,
  });
  level.float('Wheel', { density: 0.7, righting: 0, splash_waves: false });
  level.node('Post', 'StaticBody2D');
  level.node('Axle', 'PinJoint2D', { position: pixels(...place), node_a: path('../Wheel'), node_b: path('../Post') });
  level.goal(place, 'Wheel', { spin, seconds: 1.5 });
}

function pump(level, intake, route, rate) {
  const pipe = {
    points: points([[intake[0] + intake[2] / 2, intake[1] + 0.5], ...route]),
    width: 4,
    default_color: IRON,
  };
  level.node('Pipe', 'Line2D', pipe);
  level.node('Outlet', 'Marker2D', { position: pixels(...route.at(-1)) });
  level.region('Pump', 'water_pump', intake, { enabled: false, rate }, { outlet: path('../Outlet') });
}

function lock() {
  const level = new Puzzle({ title: 'The lock', goal: 'Bring the boat up to the ring.', mishap: 'The boat has sunk.' });
  level.wall(0, 40, 80, 5, STONE);
  level.wall(46, 27, 34, 13, STONE);
  level.wall(46, 27, 2, 12, BRICK);
  level.wall(46, 39, 8, 1);
  level.wall(52, 27, 2, 12);
  level.fill(0, 33, 28, 7);
  level.fill(30, 33, 19, 7);
  level.fill(51, 27, 3, 13);
  level.fill(48, 22, 32, 5);
  boat(level, [9, 32.6]);
  level.body('LowerGate', 'AnimatableBody2D', [29, 29], [[0, 0, 2, 22]], WOOD);
  level.seal('LowerGate');
  level.body('UpperGate', 'AnimatableBody2D', [47, 22.5], [[0, 0, 2, 9]], WOOD);
  level.seal('UpperGate');
  level.valve('Sluice', [49, 39, 2, 1]);
  level.region('LowerRiver', 'water_source', [0, 33, 4, 6], { mode: LEVEL, rate: 120 });
  level.region('UpperRiver', 'water_source', [55, 22, 25, 4], { mode: LEVEL, rate: 200 });
  level.region('LowerCurrent', 'water_current', [0, 31, 46, 4], { velocity: 'Vector2(45, 0)' });
  level.region('UpperCurrent', 'water_current', [30, 21, 42, 4], { velocity: 'Vector2(45, 0)' });
  level.goal([63, 21], 'Boat', { reach: 32, seconds: 1 });
  level.lever('Lower gate', [22, 14], ['LowerGate:position:y'], '408.0', { seconds: 2 });
  level.lever('Sluice', [46, 41.5], ['Sluice:opening'], '1.0', { seconds: 1 });
  level.lever('Upper gate', [41, 14], ['UpperGate:position:y'], '252.0', { seconds: 2 });
  level.save('lock');
}

function mill() {
  const level = new Puzzle({ title: 'The mill', goal: 'Keep the wheel turning until its ring is full.' });
  level.wall(0, 33, 80, 12, DIRT);
  level.wall(4, 33, 72, 8);
  level.fill(4, 37, 72, 4);
  pump(
    level,
    [7, 40, 2, 1],
    [
      [8, 8.5],
      [36.5, 8.5],
      [36.5, 10.5],
    ],
    12,
  );
  level.body('Chute', 'AnimatableBody2D', [36.5, 16], [[0, 0, 14, 1.5]], WOOD, { z_index: 1, rotation: -0.3 });
  level.seal('Chute');
  level.body('Island', 'StaticBody2D', [25, 27], [], ROCK, { z_index: 1 });
  const outline = [
    [-6, 0],
    [-3, -2.4],
    [1, -3],
    [4.5, -1.6],
    [6, 0.5],
    [3, 2.6],
    [0, 4.5],
    [-3.5, 2.4],
  ];
  level.node('Island/Outline', 'CollisionPolygon2D', { polygon: points(outline) });
  level.seal('Island');
  wheel(level, [45.5, 28], 7, 1.5);
  level.lever('Pump', [4, 42], ['Pump:enabled'], true);
  level.lever('Chute', [42, 11], ['Chute:rotation'], '0.3', { seconds: 1 });
  level.save('mill');
}

function eureka() {
  const level = new Puzzle({
    title: 'Eureka',
    goal: 'Raise the water to the line, and keep the sailor dry.',
    mishap: 'The boat has sunk.',
  });
  level.wall(0, 20, 80, 25, BRICK);
  level.wall(12, 20, 56, 22);
  level.fill(12, 30, 56, 12);
  boat(level, [43, 29.6], { drag: 1 });
  [18, 29, 43].forEach((x, index) => {
    const name = `Stone${index + 1}`;
    level.body(name, 'RigidBody2D', [x, 22], [[0, 0, 9, 7]], ROCK, { mass: 20, gravity_scale: 0.3, freeze: true });
    level.float(name, { density: 2.5, displaces: true, splash_waves: false });
    level.lever(`Stone ${index + 1}`, [x - 4, 15.5], [`${name}:freeze`], false, { once: true });
  });
  level.node('Pipe', 'Line2D', {
    points: points([
      [35, 14],
      [35, 28.5],
      [36.5, 28.5],
    ]),
    width: 4,
    default_color: IRON,
  });
  level.region('Nozzle', 'water_source', [36, 28, 1, 1], { enabled: false, rate: 4, velocity: 'Vector2(380, -60)' });
  level.animation('Squirt', 'Nozzle:enabled', [
    [0, true],
    [2.5, false],
  ]);
  level.lever('Hose', [32, 12], ['Squirt:current_animation'], '"run"', { once: true });
  level.mark([12, 27, 56]);
  level.save('eureka');
}

function bell() {
  const level = new Puzzle({
    title: 'The bell',
    goal: 'Take the diver down to the ring.',
    mishap: 'The diver is out of air.',
  });
  level.wall(0, 14, 80, 31, STONE);
  for (const [inset, y, height] of [
    [10, 14, 10],
    [14, 24, 8],
    [20, 32, 6],
    [26, 38, 4],
  ])
    level.wall(inset, y, 80 - inset * 2, height);
  level.fill(10, 17, 60, 25);
  const walls = [
    [-3, -3.5, 4, 1],
    [3, -3.5, 4, 1],
    [-4.5, 0.5, 1, 7],
    [4.5, 0.5, 1, 7],
  ];
  level.body('Bell', 'AnimatableBody2D', [40, 11], walls, IRON);
  level.seal('Bell');
  level.node('Bell/Cable', 'Line2D', {
    show_behind_parent: true,
    points: points([
      [-3, -4],
      [0, -7],
      [0, -60],
      [0, -7],
      [3, -4],
    ]),
    width: 1,
    default_color: ROCK,
  });
  level.node('Bell/Seat', 'Line2D', {
    points: points([
      [-4, -0.5],
      [-1, -0.5],
    ]),
    width: 2,
    default_color: WOOD,
  });
  level.valve('Bell/Vent', [-1, -4, 2, 1], { opening: 1 });
  level.swimmer('Bell/Diver', [-2.5, -1.5]);
  level.goal([40, 39.5], 'Bell', { reach: 40, seconds: 1.5 });
  level.lever('Winch', [48, 8], ['Bell:position:y'], '288.0', { seconds: 6 });
  level.lever('Shut the vent', [48, 11], ['Bell/Vent:opening'], '0.0', { seconds: 0.3 });
  level.save('bell', { trapped_air: true });
}

function siphon() {
  const level = new Puzzle({ title: 'The siphon', goal: 'Fill the lower tank to the line. The pump cannot do it.' });
  level.wall(0, 15, 37, 30, STONE);
  level.wall(37, 28, 43, 17, STONE);
  level.wall(3, 15, 25, 12);
  level.wall(37, 28, 30, 15);
  level.wall(25, 10, 16, 4, BRICK);
  level.wall(25, 14, 4, 11, BRICK);
  level.wall(28, 14, 9, 1, STONE);
  level.wall(37, 14, 4, 27, BRICK);
  level.wall(31, 8, 3, 2, BRICK);
  for (const hollow of [
    [26, 11, 14, 2],
    [26, 13, 2, 12],
    [38, 13, 2, 28],
    [32, 8, 1, 3],
  ])
    level.wall(...hollow);
  level.fill(3, 17, 22, 10);
  level.fill(25, 25, 3, 2);
  level.fill(41, 33, 26, 10);
  level.fill(37, 41, 4, 2);
  pump(
    level,
    [50, 42, 2, 1],
    [
      [51, 12.5],
      [35.5, 12.5],
    ],
    30,
  );
  level.valve('UpperValve', [26, 24, 2, 1]);
  level.valve('LowerValve', [38, 40, 2, 1]);
  level.valve('Vent', [32, 10, 1, 1], { opening: 1 });
  level.mark([41, 31, 26]);
  level.lever('Pump', [53, 18], ['Pump:enabled'], true);
  level.lever('Shut the vent', [35, 7], ['Vent:opening'], '0.0', { seconds: 0.3 });
  level.lever('Valves', [26, 32], ['UpperValve:opening', 'LowerValve:opening'], '1.0', { seconds: 0.3 });
  level.save('siphon', { trapped_air: true });
}

function tide() {
  const level = new Puzzle({ title: 'The tide mill', goal: 'The tide alone is too slow. Make the wheel race.' });
  level.wall(0, 42, 80, 3, DIRT);
  level.wall(24, 35, 56, 7, DIRT);
  level.wall(74, 18, 6, 17, DIRT);
  level.wall(45, 20, 2, 12, BRICK);
  level.fill(0, 31, 74, 11);
  level.region('Sea', 'water_source', [0, 31, 20, 3], { mode: LEVEL, rate: 400 });
  const [low, high] = ['304.0', '196.0'];
  level.animation(
    'Tide',
    'Sea:position:y',
    [
      [0, '260.0'],
      [6, high],
      [9, high],
      [19, low],
      [24, low],
      [28, '260.0'],
    ],
    { loops: true, smooth: true },
  );
  level.valve('Sluice', [45, 32, 1, 3], { opening: 1 });
  wheel(level, [36, 28.6], 6.4, 1.5);
  level.lever('Shut the sluice', [40, 37], ['Sluice:opening'], '0.0', { seconds: 0.5 });
  level.save('tide');
}

function still() {
  const level = new Puzzle({ title: 'The still', goal: 'Get water into the high cup, with no pump.' });
  level.wall(0, 8, 80, 37, STONE);
  for (const hollow of [
    [8, 8, 7, 27],
    [15, 33, 3, 2],
    [18, 27, 32, 12],
    [46, 19, 4, 8],
    [46, 16, 20, 3],
    [53, 8, 2, 8],
    [60, 11, 6, 13],
  ])
    level.wall(...hollow);
  level.fill(8, 22, 7, 13);
  level.fill(15, 33, 1, 2);
  level.fill(18, 36, 32, 3, LAVA);
  level.valve('Sluice', [16, 33, 1, 2]);
  level.valve('Vent', [53, 15, 2, 1], { opening: 1 });
  level.mark([60, 23, 6]);
  level.lever('Sluice', [8, 37], ['Sluice:opening'], '1.0', { seconds: 0.3 });
  level.lever('Shut the vent', [36, 12], ['Vent:opening'], '0.0', { seconds: 0.3 });
  // Stone waits for deep water, so that each tile boils most of a cell and not just the front of the flood.
  const liquid = (name) => level.resource('Resource', `addons/water_world/liquids/${name}.tres`);
  const boiling = level.subResource('Resource', {
    script: level.script('water_reaction'),
    first: liquid('lava'),
    second: liquid('water'),
    second_product: liquid('steam'),
    min_amount: 0.9,
    steam: false,
    tile_atlas_coords: 'Vector2i(0, 4)',
  });
  level.save('still', { ...level.materials([]), reactions: `Array[${level.script('water_reaction')}]([${boiling}])` });
}

function thaw() {
  const level = new Puzzle({ title: 'The thaw', goal: 'Raise the water to the line. The sand would do it.' });
  level.wall(0, 14, 80, 31, STONE);
  for (const hollow of [
    [30, 30, 22, 8],
    [22, 29, 8, 3],
    [22, 22, 6, 6],
    [24, 17, 2, 5],
    [50, 14, 2, 16],
    [36, 14, 8, 15],
    [29, 14, 2, 16],
  ])
    level.wall(...hollow);
  level.wall(22, 28, 6, 1, DIRT);
  level.wall(36, 29, 8, 1, ICE);
  level.wall(36, 20, 8, 9, SAND);
  level.fill(30, 32, 22, 6);
  level.fill(22, 24, 6, 4, OIL);
  level.fill(24, 18, 2, 2, ACID);
  level.valve('Stopper', [24, 20, 2, 1]);
  level.region('Burner', 'water_source', [46, 30, 1, 1], { enabled: false, liquid: FIRE, rate: 0.2 });
  level.mark([50, 31, 2], { liquid: WATER });
  level.lever('Acid', [13, 18], ['Stopper:opening'], '1.0', { seconds: 0.3 });
  level.lever('Spark', [54, 27], ['Burner:enabled'], true);
  const reactions = ['acid_eats_tiles', 'oil_burns', 'fire_melts_ice', 'water_douses_fire'];
  level.save('thaw', { ...level.materials(reactions), loose_data: '"loose"' });
}

for (const lay of [lock, mill, eureka, bell, siphon, tide, still, thaw]) lay();
