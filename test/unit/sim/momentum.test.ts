import fs from 'node:fs';
import { _Scene } from '../../../scripts/testing/shared/scene';
import { _Scenes } from '../../../scripts/testing/shared/scenes';
import { _Tuning } from '../../../scripts/water_world/sim/pressure/tuning';
import { damBreak, plot } from './dam_break';
import { amountIn, amounts, cave, depths, expectSound, LAVA, OIL, run, settle, WATER } from './helpers';

const G = _Tuning.GRAVITY;
const netOf = (world) => world.rule.committed();
const flying = (world) => netOf(world).parcels.moving.map((parcel) => netOf(world).parcels.volume[parcel]);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const firstRow = (world) => Math.floor(amounts(world).findIndex((amount) => amount > 0) / world.grid.right);

test.each([5, 6, 7, 8])('a dam %i wide breaks as Martin and Moyce measured, with no hump', (width) => {
  const points = damBreak(width);
  expect(sum(points.map(({ measured, front }) => Math.abs(front / measured - 1))) / points.length).toBeLessThan(0.15);
  expect(Math.max(...points.map(({ hump }) => hump))).toBeLessThan(0.12);
});

// Rewrite it with: UPDATE_PLOT=1 npm run test:unit -- momentum
test('the manual plots today’s dam break', () => {
  const file = `${__dirname}/../../../docs/images/dam-break.svg`;
  if (process.env.UPDATE_PLOT) fs.writeFileSync(file, plot([5, 6, 7, 8]));
  expect(fs.readFileSync(file, 'utf8')).toBe(plot([5, 6, 7, 8]));
});

test('a surge runs up the far wall and comes back as a bore', () => {
  const world = _Scene.box(64, 44).fill(1, 19, 12, 24).build();
  const atWall = range(110).map(() => depths(run(world, 1), 62, 63)[0]);
  expect(Math.max(...atWall)).toBeGreaterThan((2 * 12 * 24) / 62);
  const [early, late] = [30, 30].map((steps) => {
    const columns = depths(run(world, steps), 1, 63);
    const rises = columns.slice(3).map((depth, x) => depth - columns[x]);
    expect(Math.max(...rises)).toBeGreaterThan(2);
    return rises.indexOf(Math.max(...rises));
  });
  expect(early - late).toBeGreaterThan(6);
});

test('a hump on a pond travels as a crest, at the speed of a shallow wave', () => {
  const world = run(_Scene.box(202, 14).fill(1, 8, 200, 5).build(), 1);
  for (const x of range(8)) world.pour(97 + x, 10, 2 * Math.sin(((x + 0.5) / 8) * Math.PI), WATER);
  const columns = depths(run(world, 60), 101, 201);
  const crest = columns.indexOf(Math.max(...columns));
  expect(crest / (60 * Math.sqrt(G * 5))).toBeGreaterThan(0.9);
  expect(crest / (60 * Math.sqrt(G * 5))).toBeLessThan(1.4);
  expect(columns[crest] - 5).toBeGreaterThan(0.35);
  expect(columns[0] - 5).toBeLessThan((columns[crest] - 5) / 4);
});

describe.each([1, 2])('a hole %i wide passes liquid by the root of its head', (size) => {
  function expectTorricelli(world, tank, headOf) {
    const [held, head] = [amountIn(run(world, 60), ...tank), headOf()];
    const passed = held - amountIn(run(world, 40), ...tank);
    const expected = 40 * 0.62 * size * Math.sqrt(G * (head + headOf()));
    expect(Math.abs(passed / expected - 1)).toBeLessThan(0.2);
  }
  const wall = () =>
    _Scene
      .box(203, 80)
      .wall(1, 50, 100, 29)
      .wall(101, 1, 1, 78)
      .dig(101, 50 - size, 1, size);

  test.each([4, 16, 36])('in a wall, into air (%i deep)', (depth) => {
    const world = wall()
      .fill(1, 50 - depth, 100, depth)
      .build();
    expectTorricelli(world, [0, 0, 101, 50], () => 50 - size / 2 - world.surface_at(90, 2));
  });

  test.each([4, 16, 36])('in a wall, into liquid (%i higher)', (depth) => {
    const world = wall()
      .fill(101, 44, 101, 35)
      .fill(1, 44 - depth, 100, depth + 6)
      .build();
    expectTorricelli(world, [0, 0, 101, 50], () => world.surface_at(115, 2) - world.surface_at(90, 2));
  });

  test.each([4, 16, 36].flatMap((depth) => ['air', 'liquid'].map((below) => [below, depth])))(
    'in a floor, into %s (%i deep)',
    (below, depth) => {
      const scene = _Scene
        .box(203, 80)
        .wall(1, 50, 150, 1)
        .wall(150, 1, 1, 50)
        .fill(1, 50 - depth, 149, depth);
      const world = run((below === 'air' ? scene : scene.fill(1, 51, 201, 28)).build(), 2);
      for (const x of range(size)) world.set_solid(75 + x, 50, false);
      expectTorricelli(world, [0, 0, 150, 50], () => 50 - world.surface_at(65, 2));
    },
  );
});

test.each([1, 8].flatMap((thick) => [1, 2].flatMap((gap) => [1, 4].map((step) => [thick, gap, step]))))(
  'a hole in a sloping floor %i thick, %i wide with lips %i apart, follows Torricelli and leaves the lake level',
  (thick, gap, step) => {
    const scene = _Scene
      .box(60, 70)
      .wall(1, 20, 28, thick)
      .wall(29 + gap, 20 + step, 30 - gap, thick);
    const world = run(
      scene
        .fill(1, 4, 58, 16)
        .fill(29 + gap, 20, 30 - gap, step)
        .build(),
      30,
    );
    const lake = () => amountIn(world, 1, 1, 58, 19 + step);
    const before = lake();
    const head = 20 + step / 2 - run(world, 30).surface_at(5, 2);
    run(world, 30);
    expect(Math.abs((before - lake()) / 60 / (0.62 * gap * Math.sqrt(2 * G * head)) - 1)).toBeLessThan(0.2);
    expect(Math.abs(world.surface_at(15, 2) - world.surface_at(45, 2))).toBeLessThan(0.75);
    expect(settle(world, 6000)).toBeLessThan(6000);
  },
);

test('a current under a narrow shaft is not held to the shaft’s width', () => {
  const scene = _Scene.box(120, 40).wall(50, 1, 20, 30).dig(60, 1, 1, 30).fill(1, 20, 118, 19).fill(1, 8, 49, 12);
  const vented = amountIn(run(scene.build(), 60), 70, 0, 50, 40) - 49 * 19;
  expect(vented).toBeGreaterThan(60 * 1.5 * 0.62 * Math.sqrt(2 * G * 12));
});

/** A tank in the middle, with a hole on each side 10 cells above the drop's end. */
function jets(head, scale = 1, liquid = WATER) {
  const scene = _Scene.box(181, 70).with_three_liquids().wall(50, 1, 81, 68).dig(51, 1, 79, 49).dig(50, 49, 81, 1);
  const world = scene.fill(51, 50 - head, 79, head, liquid).build();
  world.set_throw_scale(scale);
  const row = range(181).map((x) => (x === 0 ? run(world, 45) : world).amount_at(x, 59));
  expect(row.toReversed()).toEqual(row);
  return { world, reach: row.findLastIndex((amount) => amount > 0.02) - 130 };
}

test.each([5, 20, 40])('a jet under a head of %i is an arc, to the left as to the right', (head) => {
  const { reach } = jets(head);
  expect(reach).toBeGreaterThan(0.6 * 2 * Math.sqrt(head * 10));
  expect(reach).toBeLessThan(1.15 * 2 * Math.sqrt(head * 10));
});

test('with a throw scale of 0, jets, weirs, blocks and blasts throw nothing sideways or up', () => {
  expect(jets(20, 0).reach).toBe(1);
  const world = _Scene.box(40, 40).wall(1, 12, 10, 27).fill(1, 10, 10, 2).fill(11, 35, 28, 4).fill(25, 4, 3, 3).build();
  world.set_throw_scale(0);
  world.blast(32, 36, 4, 1);
  for (const _ of range(100)) {
    const { parcels } = netOf(run(world, 1));
    expect(
      parcels.moving.filter((parcel) => parcels.speed_x[parcel] !== 0 || parcels.speed_y[parcel] > 0),
    ).toHaveLength(0);
  }
});

function feed(world, steps, amount) {
  for (const _ of range(steps)) run(world, 1).pour(2, 9, amount, WATER);
  return world;
}

test('a weir throws a sheet clear of its wall, unbroken from the lip to the pool', () => {
  const world = feed(_Scene.box(80, 50).wall(1, 10, 20, 39).fill(1, 8, 20, 2).build(), 150, 0.5);
  expect(amountIn(world, 21, 16, 2, 14)).toBe(0);
  for (const y of range(10, 44)) expect(amountIn(world, 21, y, 25, 1)).toBeGreaterThan(0.25);
});

test.each([1, 3])('water cascades down stairs of %i, with no spikes', (rise) => {
  const scene = _Scene.box(70, 60);
  for (const stair of range(10)) scene.wall(1 + stair * 5, 10 + stair * rise, 5, 49 - stair * rise);
  const world = feed(scene.build(), 200, 0.3);
  for (const _ of range(20)) {
    feed(world, 5, 0.3);
    const standing = range(8, 51).map((x) => world.standing_between(x, 0, 60));
    expect(Math.max(...standing)).toBeLessThan(rise + 1.5);
    for (const x of range(1, 42)) expect(standing[x] - Math.max(standing[x - 1], standing[x + 1])).toBeLessThan(0.75);
    expect(sum(flying(world))).toBeGreaterThan(1);
  }
  expect(amountIn(world, 51, 0, 19, 60)).toBeGreaterThan(20);
});

test('a drop of 3 cells keeps its length, and falls as gravity says', () => {
  const world = run(_Scene.box(5, 60).fill(2, 2, 1, 3).build(), 45);
  expect(amounts(world).filter((amount) => amount > 0).length).toBeLessThanOrEqual(4);
  expect(Math.abs(firstRow(world) - 2 - 0.5 * G * 45 * 45)).toBeLessThan(1.5);
});

function crown(liquid) {
  const world = _Scene.box(64, 44).with_three_liquids().fill(1, 38, 62, 5, liquid).fill(29, 8, 6, 6, liquid).build();
  run(world, 55);
  expectSound(world);
  return [amountIn(world, 0, 0, 29, 33), amountIn(world, 35, 0, 29, 33)];
}

test('a block dropped into a pool throws a crown, and a viscous one hardly any', () => {
  const [left, right] = crown(WATER);
  expect(left).toBeGreaterThan(2);
  expect(right).toBe(left);
  expect(crown(OIL)[0]).toBeLessThan(left / 2);
  expect(crown(LAVA)[0]).toBeLessThan(left / 10);
});

test('a solid that plunges throws liquid too', () => {
  const world = run(_Scenes.lake().build(), 1);
  world.plunge(64, 31, 0.6);
  expect(amountIn(run(world, 12), 0, 0, 128, 29)).toBeGreaterThan(0.3);
  expectSound(world);
});

test('a blast throws a pond over its banks, as much each way', () => {
  const world = _Scene.box(65, 44).wall(1, 30, 18, 13).wall(46, 30, 18, 13).fill(19, 33, 27, 10).build();
  run(world, 1).blast(32.5, 36, 6, 1);
  expect(amountIn(run(world, 90), 0, 0, 19, 30)).toBeGreaterThan(10);
  expect(amountIn(world, 46, 0, 19, 30)).toBe(amountIn(world, 0, 0, 19, 30));
  expectSound(world);
});

test('thrown liquid lands where its arc says, and a fountain breaks through its basin', () => {
  const world = _Scene.box(80, 40).build();
  expect(world.throw_liquid(5.5, 38.5, 0.5, -0.75, 0.25, WATER)).toBe(0.25);
  expect(Math.abs(depths(run(world, 49), 0, 80).findIndex((depth) => depth > 0) - (5 + 0.5 * 49))).toBeLessThan(1);
  const basin = _Scene.box(20, 40).fill(1, 37, 18, 2).build();
  basin.throw_liquid(10, 38.5, 0, -1, 0.25, WATER);
  expect(firstRow(run(basin, 28))).toBeLessThan(26);
});

test('nothing that flies passes through rock, however fast', () => {
  const scene = _Scene.box(42, 42);
  for (const at of range(1, 41)) scene.wall(at, at, 1, 1);
  const world = scene.build();
  for (const turn of range(200))
    run(world, 1).throw_liquid(24, 18, 50 * Math.cos(turn), 50 * Math.sin(turn), 0.5, WATER);
  world.blast(36, 33, 8, 8);
  const held = amounts(run(world, 100));
  expect(held.filter((amount, index) => amount > 0 && index % 42 < Math.floor(index / 42))).toEqual([]);
  expectSound(world);
});

test('in a U-tube, oil stands higher than water by what it weighs less', () => {
  const world = _Scene
    .box(18, 44)
    .with_three_liquids()
    .wall(5, 1, 8, 39)
    .fill(1, 25, 16, 18)
    .fill(1, 15, 4, 10, OIL)
    .build();
  expect(settle(world, 2000)).toBeLessThan(2000);
  expect(world.surface_at(15, 2) - world.surface_at(2, 2)).toBeCloseTo(10 * (1 - 0.8), 1);
});

test('liquid that falls into a chunk that is not loaded waits for it', () => {
  const world = _Scene.box(18, 32).wall(11, 15, 6, 1).wall(11, 14, 1, 1).build();
  const solid = world.grid.solid_plane_at(0, 16);
  world.unload_chunk(0, 1);
  for (const _ of range(200)) run(world, 1).add(3, 1, 0.2, WATER);
  expect(settle(world, 1000)).toBeLessThan(1000);
  expect(amountIn(world, 3, 0, 1, 16)).toBe(world.total());
  world.load_chunk(0, 1, solid, null);
  settle(world, 3000);
  expect(amountIn(world, 0, 16, 18, 16)).toBeGreaterThan(world.total() - 0.5);
});

test('past their limit parcels merge, and none is lost', () => {
  const world = _Scene.box(66, 66).build();
  for (const drop of range(12000)) world.throw_liquid(1.5 + (drop % 63), 2 + (drop % 41), 0, -0.1, 1 / 64, WATER);
  expect(flying(run(world, 4)).length).toBeLessThan(4096);
  expect(sum(flying(world))).toBe(12000 / 64);
  expectSound(world);
});

function energy(world) {
  const { runs, pipes, parcels } = netOf(world);
  const floor = -world.grid.bottom;
  const standing = range(runs.slots).map(
    (at) => (G * ((runs.level[at] - floor) ** 2 - (runs.base[at] - floor) ** 2)) / 2,
  );
  const moving = range(pipes.slots).map((pipe) => Math.abs(pipes.flow[pipe] * pipes.speed[pipe]) / 2);
  const inFlight = parcels.moving.map((at) => {
    const height = parcels.bottom[at] + parcels.span[at] / 2 - floor;
    return parcels.volume[at] * (G * height + (parcels.speed_x[at] ** 2 + parcels.speed_y[at] ** 2) / 2);
  });
  return sum(standing) + sum(moving) + sum(inFlight);
}

test.each([
  ['a dam', _Scenes.dam],
  ['a pour', _Scenes.pour],
  ['a U-tube', _Scenes.u_tube],
  ['a breach', () => _Scenes.hole(8)],
  ...range(6).map((seed) => [`cave ${seed}`, () => cave(seed)]),
])('%s never gains energy', (_, scene) => {
  const world = scene().build();
  const history = [energy(world), ...range(80).map(() => energy(run(world, 5)))];
  settle(world, 4000);
  // The grid's own measure of motion is rough, by about this much of what the scene has to lose.
  const rough = 0.02 * (history[0] - energy(world));
  history.forEach((now, look) => expect(now).toBeLessThan(Math.min(...history.slice(0, look + 1)) + rough));
});

test.each([1, 2, 4])('a hose stays unbroken with %i steps in a frame', (steps) => {
  const world = _Scene.box(60, 40).build();
  for (const _ of range(40 / steps)) {
    for (const _ of range(steps)) world.throw_liquid(3.5, 38.5, 0.05, -1.3, 0.25, WATER);
    run(world, steps);
  }
  for (const y of range(15, 37)) expect(amountIn(world, 0, y, 60, 1)).toBeGreaterThan(0.1);
});
