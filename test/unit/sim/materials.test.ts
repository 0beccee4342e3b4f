import { _MaterialScenes } from '../../../scripts/testing/shared/material_scenes';
import { _Scene } from '../../../scripts/testing/shared/scene';
import { _Conduction } from '../../../scripts/water_world/sim/conduction';
import { _Grid } from '../../../scripts/water_world/sim/grid';
import { _Liquids } from '../../../scripts/water_world/sim/liquids';
import { _Simulation } from '../../../scripts/water_world/sim/simulation';
import { _Rubble } from '../../../scripts/water_world/terrain/destruction/rubble';
import { amountIn, amounts, depths, expectSound, reopened, run, runValidated, seeded, spread } from './helpers';

const { WATER, OIL, LAVA, STEAM, FIRE, SMOKE, ACID, FROST, DIRT, ICE, SAND, box, place } = _MaterialScenes;
const GAS = 1;

function withLiquids(scene, count, change) {
  scene.liquids = _Liquids.create(PackedFloat64Array([1, 0.8, 0.9].slice(0, count)), PackedFloat64Array([0, 0, 0]));
  change(scene.liquids);
  return scene;
}
const withGas = (scene) => withLiquids(scene, 2, (liquids) => liquids.set_gas(GAS));

const solids = ({ grid }) =>
  range(grid.right * grid.bottom).filter((at) => grid.is_solid(at % grid.right, Math.floor(at / grid.right))).length;

function rest(sim, limit = 12000, rubble = new _Rubble()) {
  const end = sim.steps + limit;
  while (_MaterialScenes.step(sim, rubble) && sim.steps < end);
  expect(sim.steps).toBeLessThan(end);
  expectSound(sim);
  return sim;
}

describe('a gas', () => {
  test('bubbles up through water, gathers level under the roof, and sleeps', () => {
    const sim = withGas(_Scene.box(62, 20).fill(1, 11, 60, 8)).build();
    expect(sim.pour(5, 18, 90, GAS)).toBe(90);
    runValidated(sim, 60);
    rest(sim, 900);
    expect(amountIn(sim, 1, 1, 60, 2, GAS)).toBe(90);
    expect(spread(depths(sim, 1, 61, GAS))).toBeLessThan(0.05);
    expect(sim.total(WATER)).toBe(480);
  });

  test('fills a bell, and spills upward round its rim to the sky', () => {
    const scene = withGas(_Scene.box(30, 24)).dig(1, 0, 28, 1).wall(8, 8, 12, 1).wall(8, 9, 1, 3).wall(19, 9, 1, 3);
    const sim = scene.build();
    sim.pour(14, 19, 50, GAS);
    rest(sim, 2000);
    expect(sim.total(GAS)).toBe(amountIn(sim, 9, 9, 10, 3, GAS));
    expect(sim.total(GAS)).toBeGreaterThan(25);
    expect(sim.ledger.drained[GAS]).toBe(50 - sim.total(GAS));
  });

  test('leaves to the last drop when its roof is opened', () => {
    const sim = withGas(_Scene.box(40, 10)).build();
    sim.pour(5, 5, 60, GAS);
    rest(sim).set_solid(30, 0, false);
    expect(rest(sim).total(GAS)).toBe(0);
    expect(sim.gases.cells.slots.size()).toBeLessThan(400);
  });

  test('is pushed aside by a solid, and is sensed only when asked for', () => {
    const sim = withGas(_Scene.box(6, 6)).fill(1, 1, 4, 1, GAS).build();
    rest(sim).set_solid(2, 1, true);
    expect(rest(sim).total(GAS)).toBe(4);
    expect([sim.standing_between(1, 1, 2, GAS), sim.standing_between(1, 1, 2), sim.amount_at(1, 1)]).toEqual([1, 0, 0]);
    expect(sim.take(1, 1, 3)).toBe(3);
  });

  test('waits under a chunk that is not loaded', () => {
    const sim = withGas(_Scene.box(32, 32)).build();
    const solid = sim.grid.solid_plane_at(0, 0);
    sim.unload_chunk(0, 0);
    sim.pour(7, 17, 1, GAS);
    expect(amountIn(rest(sim), 5, 16, 5, 1, GAS)).toBe(1);
    sim.load_chunk(0, 0, solid, null);
    expect(amountIn(rest(sim), 0, 1, 32, 1, GAS)).toBe(1);
  });

  test('can be shown from its picture', () => {
    const [sim, mirror] = [0, 1].map(() => withGas(_Scene.box(16, 16)).build());
    sim.pour(7, 12, 9, GAS);
    const picture = run(sim, 20).gases.picture(0, 0, 16, 16);
    mirror.gases.show(0, 0, 16, 16, picture);
    expect(mirror.gases.picture(0, 0, 16, 16).filter((byte, at) => Math.abs(byte - picture[at]) > 0)).toHaveLength(0);
  });
});

describe('decay', () => {
  test.each([false, true])('takes the lifetime on average, and keeps the volume (gas: %s)', (isGas) => {
    const scene = withLiquids(_Scene.box(22, 8), 2, (liquids) => {
      if (isGas) liquids.set_gas(1);
      liquids.set_decay(1, 2, WATER);
    });
    const sim = scene.fill(1, isGas ? 1 : 6, 20, 1, 1).build();
    let lived = 0;
    while (sim.total(1) > 0 && sim.steps < 900) lived += run(sim, 1).total(1) / 20 / 60;
    expect(lived).toBeGreaterThan(1.6);
    expect(lived).toBeLessThan(2.4);
    expect([rest(sim).total(WATER), sim.total(1)]).toEqual([20, 0]);
  });

  test('in a sealed, full pocket ends, and loses nothing', () => {
    const sim = box(3, 8).wall(1, 4, 1, 1).fill(1, 5, 1, 2).fill(1, 5, 1, 1, STEAM).build();
    expect([rest(sim).total(WATER), amountIn(sim, 1, 3, 1, 1, WATER)]).toEqual([3, 1]);
  });

  test('dries a puddle, and counts it', () => {
    const sim = withLiquids(_Scene.box(22, 8), 1, (liquids) => liquids.set_decay(0, 1, _Liquids.NOTHING)).build();
    sim.pour(4, 3, 5, 0);
    expect([rest(sim, 300).total(), sim.ledger.evaporated[0]]).toEqual([0, 5]);
  });
});

describe('a reaction', () => {
  const layered = (change) => withLiquids(_Scene.box(3, 12), 3, change).fill(1, 8, 1, 3, 0).fill(1, 5, 1, 3, 1).build();

  test('keeps to its rate, and leaves a second product', () => {
    const sim = layered((liquids) => Object.assign(liquids.add_reaction(0, 1, -1), { rate: 0.5, second_product: 2 }));
    run(sim, 4);
    expect(sim.total(2)).toBeCloseTo(0.5 / 15, 5);
    expect(sim.total(0)).toBe(3 - sim.total(2));
    const slow = layered((liquids) => (liquids.add_reaction(0, 1, -1).rate = 0.5));
    expect(run(slow, 120).total(0)).toBeCloseTo(2, 3);
    expect(rest(slow).total()).toBeLessThan(0.07);
  });

  test('waits for its least amount, and then the next of the pair has its turn', () => {
    const none = layered((liquids) => (liquids.add_reaction(0, 1, 2).min_amount = 3.5));
    expect(rest(none).total(2)).toBe(0);
    const both = layered((liquids) => {
      liquids.add_reaction(0, 1, _Liquids.NOTHING).min_amount = 1.5;
      liquids.add_reaction(1, 0, 2);
    });
    expect([rest(both).total(), both.total(2)]).toEqual([2, 2]);
  });

  test('makes no more stone than there is lava, and the steam rains back exactly', () => {
    const sim = box(42, 16).fill(1, 14, 40, 1, LAVA, 0.0375).fill(1, 8, 40, 2).build();
    const before = solids(sim);
    expect(solids(rest(sim)) - before).toBeLessThanOrEqual(1);

    const deep = box(22, 16).fill(1, 13, 20, 2, LAVA).fill(6, 5, 6, 5).build();
    const open = solids(deep);
    expect(run(deep, 200).total(STEAM)).toBeGreaterThan(2);
    expect([rest(deep).total(WATER), deep.total(STEAM)]).toEqual([30, 0]);
    expect(solids(deep) - open).toBe(40 - deep.total(LAVA));
  });

  test('makes no solid where that is forbidden, sleeps, and makes it afterwards', () => {
    const sim = box(3, 8).fill(1, 6, 1, 1, LAVA).fill(1, 5, 1, 1).build();
    sim.keep_open(PackedInt32Array([1, 4, 1, 3]));
    const copy = reopened(rest(sim, 100));
    for (const each of [sim, copy]) {
      expect(each.grid.is_solid(1, 6)).toBe(false);
      each.keep_open(PackedInt32Array());
      expect(run(each, 8).grid.is_solid(1, 6)).toBe(true);
    }
  });
});

describe('fire', () => {
  const slick = (width) =>
    box(width + 2, 30)
      .dig(1, 0, width, 1)
      .fill(1, 28, width, 1, OIL);

  test('creeps over oil at a pace that can be watched, smokes, and burns out', () => {
    const sim = slick(60).build();
    sim.add(1, 27, 0.5, FIRE);
    while (amountIn(sim, 41, 0, 1, 30, FIRE) === 0 && sim.steps < 2000) run(sim, 4);
    const pace = 40 / (sim.steps / 60);
    expect(pace).toBeGreaterThan(2);
    expect(pace).toBeLessThan(9);
    expect(sim.total(SMOKE)).toBeGreaterThan(2);
    expect([rest(sim).total(FIRE), sim.total(SMOKE)]).toEqual([0, 0]);
    expect(sim.total(OIL)).toBeLessThan(60 * 0.003);
  });

  test('is put out by water', () => {
    const sim = slick(10).fill(1, 24, 10, 4, OIL).build();
    sim.add(5, 23, 0.5, FIRE);
    expect(run(sim, 120).total(FIRE)).toBeGreaterThan(0.5);
    for (const x of range(1, 11)) sim.pour(x, 14, 1, WATER);
    expect([rest(sim).total(FIRE), sim.total(WATER)]).toEqual([0, 10]);
    expect(sim.total(OIL)).toBeGreaterThan(35);
  });
});

describe.each([1, 2])('tiles of %i cells a side', (side) => {
  const build = (scene) => {
    const { width, height } = scene;
    const sim = scene
      .wall(0, 0, side, height)
      .wall(width - side, 0, side, height)
      .wall(0, height - side, width, side)
      .build();
    sim.tiles.side = side;
    place(sim, 0, 0, 0, 0, DIRT);
    return sim;
  };

  test('are eaten by acid where they are marked, which uses it up', () => {
    const sim = build(box(6 * side, 20 * side));
    place(sim, 1, 10, 4, 9, DIRT);
    const before = solids(sim);
    sim.pour(2 * side, 9 * side, 4, ACID);
    expect(before - solids(run(sim, 8))).toBeLessThan(4 * side * side);
    const eaten = (before - solids(rest(sim))) / side / side;
    expect(eaten).toBeGreaterThanOrEqual(6);
    expect(sim.total(ACID)).toBe(4 - eaten * 0.5);
  });

  test('freeze from water and melt into exactly as much', () => {
    const sim = build(box(12 * side, 12 * side).fill(side, 7 * side, 10 * side, 4 * side));
    const [open, water] = [solids(sim), sim.total(WATER)];
    sim.pour(5 * side, 5 * side, 4 * side, FROST);
    const ice = solids(rest(sim)) - open;
    expect(ice).toBeGreaterThanOrEqual(8 * side * side);
    expect(sim.total(WATER)).toBe(water - ice);
    for (let step = 0; step < 3000 && solids(sim) > open; step += 4) {
      for (const at of range(144 * side * side)) sim.add(at % (12 * side), Math.floor(at / 12 / side), 0.01, FIRE);
      run(sim, 4);
    }
    expect([solids(rest(sim)), sim.total(WATER)]).toEqual([open, water]);
  });

  test('that are loose sink into a heap, and push the water aside exactly', () => {
    const sim = build(box(24 * side, 30 * side).fill(side, 23 * side, 22 * side, 6 * side));
    const [open, water] = [solids(sim), sim.total(WATER)];
    place(sim, 11, 3, 2, 15, SAND);
    rest(sim);
    const heights = range(1, 23).map((x) => range(1, 29).filter((y) => sim.grid.is_solid(x * side, y * side)).length);
    expect([solids(sim) - open, sim.total(WATER)]).toEqual([30 * side * side, water]);
    expect(Math.max(...heights)).toBeGreaterThanOrEqual(4);
    expect(heights.filter((height, x) => x > 0 && Math.abs(height - heights[x - 1]) > 1)).toHaveLength(0);
    heights.forEach((height, x) => expect(sim.grid.is_solid((x + 1) * side, (29 - height) * side)).toBe(true));
  });
});

test('sand loses nothing in a sealed, flooded shaft, nor on a place that is kept open', () => {
  const sim = box(3, 16).fill(1, 7, 1, 8).build();
  const [open, rubble] = [solids(sim), new _Rubble()];
  place(sim, 1, 1, 1, 6, SAND);
  sim.keep_open(PackedInt32Array([1, 13, 1, 2]));
  for (const _ of range(300)) _MaterialScenes.step(sim, rubble);
  expect(sim.grid.is_solid(1, 14)).toBe(false);
  sim.keep_open(PackedInt32Array());
  expect([solids(rest(sim, 900, rubble)) - open, sim.total(WATER)]).toEqual([6, 8]);
  expect(sim.grid.is_solid(1, 9)).toBe(true);
});

describe.each([_Simulation.PRESSURE, _Simulation.STEPPED])('conduction under rule %i', (rule) => {
  test('follows standing liquid under a wall, and not over one', () => {
    const sim = _Scene.box(20, 10).wall(6, 1, 1, 7).wall(13, 4, 1, 5).fill(1, 5, 18, 4).build(rule);
    const joined = (...cells) => _Conduction.are_connected(sim.rule, ...cells);
    expect([joined(1, 5, 12, 5), joined(1, 5, 1, 5), joined(1, 5, 14, 5), joined(1, 4, 1, 4)]).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect(_Conduction.body_at(sim.rule, 8, 6)).toHaveLength(12 * 3);
  });
});

describe('source blocks', () => {
  const build = (scene) => scene.build(_Simulation.SOURCE_BLOCKS);
  const row = (sim, y) => range(1, 20).map((x) => Math.round(sim.amount_at(x, y) * 8));

  test('fall at full height, spread seven cells, and dry', () => {
    const sim = build(_Scene.box(21, 10));
    expect(sim.add(10, 2, 1, 0)).toBe(1);
    rest(sim, 30);
    expect(row(sim, 5)).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    expect(row(sim, 8)).toEqual([0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 7, 6, 5, 4, 3, 2, 1, 0, 0]);
    expect([sim.remove(10, 8, 1), sim.remove(10, 2, 1)]).toEqual([0, 1]);
    expect(rest(sim, 30).total()).toBe(0);
  });

  test('make a source between two, and follow a change of the floor', () => {
    const sim = build(_Scene.box(21, 10).wall(1, 5, 19, 1));
    for (const x of [3, 5]) sim.add(x, 4, 1, 0);
    rest(sim, 30);
    for (const x of [3, 5]) sim.remove(x, 4, 1);
    expect(row(rest(sim, 30), 4).slice(0, 12)).toEqual([5, 6, 7, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
    sim.set_solid(6, 5, false);
    expect(row(rest(sim, 60), 4).slice(3, 8)).toEqual([8, 7, 6, 0, 0]);
    expect(row(sim, 8)[5]).toBe(8);
  });
});

describe('everything together', () => {
  // As a save would bring it back, with the marks that the terrain gives.
  function copyOf(sim) {
    const copy = reopened(sim);
    place(copy, 0, 0, 0, 0, DIRT);
    for (const y of range(sim.grid.bottom)) {
      for (const x of range(sim.grid.right)) {
        const marks = sim.tiles.marks_at(x, y);
        if (marks !== 0) place(copy, x, y, 1, 1, { 1: SAND, 2: DIRT, 4: ICE }[marks]);
      }
    }
    expect(copy.restore_solver_state(sim.solver_state())).toBe(true);
    return copy;
  }

  test('ends asleep', () => {
    const sim = rest(_MaterialScenes.everything());
    expect([STEAM, FIRE, SMOKE, FROST].map((liquid) => sim.total(liquid))).toEqual([0, 0, 0, 0]);
  });

  test.each(range(Number(process.env.SEEDS ?? 7)))(
    'stays sound, reports changes and resumes under edits %i',
    (seed) => {
      const random = seeded(seed + 1);
      const scene = box(24, 20)
        .wall(4, 8, 9, 1)
        .fill(1, 15, 12, 4, random(3))
        .dig(18, 0, 2 * random(2), 1);
      scene.drains = random(2) === 1;
      const [sim, rubble] = [scene.build(0, 8), new _Rubble()];
      const keys = sim.grid.chunks.keys();
      const held = (key) => {
        const cells = sim.read(_Grid.key_x(key) * 8, _Grid.key_y(key) * 8, 8, 8);
        return cells
          .present()
          .map((liquid) => `${liquid} ${cells.amounts[liquid]}`)
          .join();
      };
      place(sim, 0, 0, 0, 0, DIRT);
      for (const _ of range(80)) {
        const before = keys.map(held);
        sim.take_changed();
        const [x, y, size, choice] = [random(24), random(20), (1 + random(3000)) / 1000, random(14)];
        if (choice < 5) sim.pour(x, y, size * size, random(8));
        else if (choice < 6) sim.take(x, y, size, random(9) - 1);
        else if (choice < 7) sim.remove(x, y, size);
        else if (choice < 8) sim.tiles.put(x, y, -1);
        else if (choice < 10) place(sim, x, y, 1, 1, [DIRT, ICE, SAND][random(3)]);
        else for (const _ of range(Math.ceil(size * 8))) _MaterialScenes.step(sim, rubble);
        expectSound(sim);
        const reported = sim.take_changed();
        expect(keys.filter((key, at) => held(key) !== before[at] && !reported.has(key))).toHaveLength(0);
      }
      const [copy, copied] = [copyOf(sim), new _Rubble()];
      copied.pieces = rubble.pieces.duplicate();
      copied.wake();
      for (const _ of range(120)) {
        _MaterialScenes.step(sim, rubble);
        _MaterialScenes.step(copy, copied);
      }
      expect(amounts(copy)).toEqual(amounts(sim));
      rest(sim, 12000, rubble);
    },
  );
});
