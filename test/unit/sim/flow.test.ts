import { _Scene } from '../../../scripts/testing/shared/scene';
import { _Scenes } from '../../../scripts/testing/shared/scenes';
import { amountIn, amounts, depths, expectSound, FILM, restingShape, run, settle, spread } from './helpers';

describe('the dam', () => {
  test('is at rest by step 1,200, flat within 1/8 cell, with every drop', () => {
    const dam = _Scenes.dam().build();
    expect(settle(dam, 1200)).toBeLessThanOrEqual(1200);
    expect(spread(depths(dam, 1, 127))).toBeLessThan(1 / 8);
    expect(amountIn(dam, 0, 0, 128, 64)).toBe(32 * 48);
  });

  test('sends a wave to the far wall, which piles up there and comes back', () => {
    const dam = _Scenes.dam().build();
    const fronts = [];
    const farWall = [];
    for (let look = 0; look < 30; look++) {
      const columns = depths(run(dam, 20), 1, 127);
      fronts.push(columns.findLastIndex((depth) => depth > 1));
      farWall.push(columns.at(-1));
    }
    for (const look of [1, 2, 3, 4, 5]) expect(fronts[look] - fronts[look - 1]).toBeGreaterThan(4);
    const level = (32 * 48) / 126;
    const crest = farWall.indexOf(Math.max(...farWall));
    expect(farWall[crest]).toBeGreaterThan(level + 2);
    expect(Math.min(...farWall.slice(crest))).toBeLessThan(level);
  });

  test('runs slower at a lower flow speed, and still levels at either end of the range', () => {
    const reach = (speed) => {
      const dam = _Scenes.dam().build();
      dam.set_flow_speed(speed);
      const front = depths(run(dam, 60), 1, 127).findLastIndex((depth) => depth > 1) - 32;
      expect(settle(dam, 20000)).toBeLessThan(20000);
      expect(spread(depths(dam, 1, 127))).toBeLessThan(1 / 8);
      return front;
    };
    const [slowest, half, normal, fastest] = [0.1, 0.5, 1, 1.25].map(reach);
    expect(slowest).toBeLessThan(half);
    expect(half).toBeLessThan(normal * 0.7);
    expect(normal).toBeLessThan(fastest);
  });
});

test.each([
  ['a U-tube', _Scenes.u_tube, [2, 15]],
  ['three joined vessels', _Scenes.three_vessels, [2, 13, 25]],
])('%s: level by step 900', (_, scene, columns) => {
  const vessels = scene().build();
  expect(settle(vessels, 900)).toBeLessThanOrEqual(900);
  expect(spread(columns.map((x) => vessels.surface_at(x, 2)))).toBeLessThan(1 / 32);
  expectSound(vessels);
});

test('hole 8 passes at least 3 times what hole 1 does in 30 steps', () => {
  const passed = (size) => amountIn(run(_Scenes.hole(size).build(), 30), 22, 0, 21, 34);
  expect(passed(1)).toBeGreaterThan(1);
  expect(passed(8)).toBeGreaterThanOrEqual(3 * passed(1));
});

test('a centred pour goes exactly half each way at every step', () => {
  const pour = _Scenes.pour().build();
  for (let step = 0; step < 300; step++)
    expect(amountIn(run(pour, 1), 0, 0, 33, 18)).toBe(amountIn(pour, 34, 0, 33, 18));
  expect(amountIn(pour, 0, 0, 33, 18)).toBeGreaterThan(24);
});

test.each([
  ['deep', _Scene.box(502, 20).fill(1, 3, 250, 16).fill(251, 13, 250, 6)],
  ['shallow', _Scene.box(502, 20).fill(1, 9, 100, 10)],
])('a %s lake 500 wide ends flat within 1/4 cell', (_, scene) => {
  const lake = scene.build();
  expect(settle(lake, 10000)).toBeLessThan(10000);
  expect(spread(depths(lake, 1, 501))).toBeLessThan(1 / 4);
});

test('nothing leaks through a diagonal wall', () => {
  const scene = _Scene.box(22, 22);
  for (let at = 1; at < 21; at++) scene.wall(at, at, 1, 1).fill(at + 1, at, 20 - at, 1);
  const held = amounts(run(scene.build(), 300));
  expect(held.filter((amount, index) => amount > 0 && index % 22 < Math.floor(index / 22))).toEqual([]);
});

test('a fall speeds up and stays an unbroken stream', () => {
  const shaft = _Scene.box(12, 60).wall(1, 6, 5, 1).build();
  for (let step = 0; step < 200; step++) {
    shaft.add(3, 5, 0.1, 0);
    shaft.step();
  }
  for (const y of range(6, 50)) expect(amountIn(shaft, 6, y, 5, 1)).toBeGreaterThan(0.05);
  const speed = (y) => Math.max(...range(6, 11).map((x) => shaft.flow_y(x, y)));
  expect(speed(20)).toBeGreaterThan(2 * speed(6));
});

test('there are no siphons', () => {
  const scene = _Scene.box(12, 20).wall(1, 1, 10, 2).wall(5, 4, 2, 15).wall(3, 3, 1, 8).wall(8, 3, 1, 12);
  const tanks = scene.fill(1, 6, 4, 13).fill(4, 3, 4, 12).build();
  settle(tanks, 3000);
  expect(tanks.surface_at(1, 4)).toBeLessThan(6.1);
  expect(restingShape(tanks).hanging).toBe(0);
});

test('a film stops spreading, is kept, and has no surface', () => {
  const floor = _Scene.box(200, 5).fill(100, 3, 1, 1).build();
  expect(settle(floor, 4000)).toBeLessThan(4000);
  expect(amountIn(floor, 0, 0, 200, 5)).toBe(1);
  expect(Math.max(...depths(floor, 1, 199))).toBeLessThanOrEqual(FILM);
  expect([floor.amount_at(1, 3), floor.surface_at(100, 2), floor.standing_between(100, 0, 5)]).toEqual([
    0,
    Infinity,
    0,
  ]);
});

test('the current runs through a flooded tunnel', () => {
  const tube = run(_Scenes.u_tube().build(), 15);
  expect(tube.flow_x(8, 31)).toBeGreaterThan(0.05);
  settle(tube, 900);
  expect(tube.flow_x(8, 31)).toBe(0);
});

test('a push makes a trough with a wave on each side, and changes no total', () => {
  const lake = run(_Scenes.lake().build(), 1);
  lake.push(64, 31, 4, 1);
  const columns = depths(run(lake, 6), 0, 128);
  expect(columns[64]).toBeLessThan(31.5);
  expect(Math.max(...columns.slice(65))).toBeGreaterThan(32.2);
  expect(Math.max(...columns.slice(0, 63))).toBe(Math.max(...columns.slice(65)));
  expectSound(lake);
});

describe('sleep', () => {
  test('a still lake sleeps after one step, and reports no change', () => {
    const lake = run(_Scenes.lake().build(), 1);
    lake.take_changed();
    expect(lake.is_settled()).toBe(true);
    expect(run(lake, 10).take_changed()).toHaveLength(0);
  });

  test('falling water is reported after a step or an edit of its own, and not again', () => {
    const world = run(_Scene.box(64, 40).fill(4, 2, 2, 2).fill(56, 2, 2, 2).build(), 3);
    expect(world.take_changed()).toHaveLength(2);
    expect(world.take_changed()).toHaveLength(0);
    world.remove(4, 3, 0.1);
    expect([...world.take_changed()]).toEqual([0]);
  });

  test('a drip wakes its own pond and no other', () => {
    const ponds = run(_Scenes.ponds(100).build(), 1);
    ponds.take_changed();
    ponds.add(808, 2, 0.5, 0);
    run(ponds, 40);
    expect(ponds.awake_chunks()).toHaveLength(1);
    expect([...ponds.take_changed()]).toEqual([...ponds.awake_chunks()]);
  });

  test('a drip in a wide lake fades before it has woken the far shore', () => {
    const lake = run(_Scene.box(2002, 12).fill(1, 5, 2000, 6).build(), 1);
    lake.add(10, 4, 0.05, 0);
    expect(settle(lake, 3000)).toBeLessThan(3000);
    expect(lake.surface_at(1000, 2)).toBe(5);
  });
});

describe('the edge of the bounds', () => {
  const ledge = (drains) =>
    Object.assign(_Scene.box(20, 10).dig(0, 0, 20, 9).dig(12, 9, 1, 1).fill(4, 3, 5, 6), { drains });

  test('is a wall', () => {
    const world = ledge(false).build();
    settle(world, 2000);
    expect(amountIn(world, 0, 0, 20, 10)).toBe(30);
  });

  test.each([0, 1])('or drains, and what leaves is counted (rule %i)', (rule) => {
    const world = ledge(true).build(rule);
    for (let step = 0; step < 600; step++) expect(amountIn(run(world, 1), 0, 0, 20, 10)).toBe(world.total());
    expect(world.total()).toBeLessThan(0.5);
    expect(world.ledger.drained[0] + world.ledger.evaporated[0] + world.total()).toBe(30);
    expect(world.ledger.drained[0]).toBeGreaterThan(28);
  });
});

test('a deep lake leaves over a ledge as a jet several cells wide, the same to the left as to the right', () => {
  const world = run(_Scene.box(61, 60).wall(15, 20, 31, 1).fill(15, 5, 31, 15).build(), 40);
  const across = range(1, 60).map((x) => world.amount_at(x, 24));
  expect(across.slice(0, 14).filter((amount) => amount > 0.2).length).toBeGreaterThanOrEqual(3);
  expect(across.toReversed()).toEqual(across);
  expectSound(world);
});
