import { _Scene } from '../../../scripts/testing/shared/scene';
import { _Scenes } from '../../../scripts/testing/shared/scenes';
import { _Liquids } from '../../../scripts/water_world/sim/liquids';
import { amountIn, depths, expectSound, LAVA, OIL, run, settle, spread, WATER } from './helpers';

test.each([
  ['oil beside water', _Scenes.oil_beside_water()],
  ['the same, 128 wide', _Scene.box(130, 20).with_three_liquids().fill(1, 9, 64, 10).fill(65, 9, 64, 10, OIL)],
  [
    'oil, lava and water',
    _Scene.box(47, 20).with_three_liquids().fill(1, 9, 15, 10, OIL).fill(16, 9, 15, 10, LAVA).fill(31, 9, 15, 10),
  ],
])('%s end as flat layers within 4,000 steps', (_, scene) => {
  const world = scene.build();
  expect(settle(world, 4000)).toBeLessThanOrEqual(4000);
  for (const liquid of [WATER, OIL, LAVA]) {
    expect(spread(depths(world, 1, scene.width - 1, liquid))).toBeLessThan(1 / 8);
    expect(amountIn(world, 0, 0, scene.width, scene.height, liquid)).toBe(scene.cells.total(liquid));
  }
});

test('layers meet inside a cell, with no gap, the lighter on top', () => {
  const world = _Scene.box(3, 14).with_three_liquids().build();
  world.pour(1, 12, 2, OIL);
  world.pour(1, 8, 6.375, WATER);
  settle(world, 500);
  expect(range(4, 13).map((y) => world.amount_at(1, y))).toEqual([0.375, 1, 1, 1, 1, 1, 1, 1, 1]);
  expect([world.amount_at(1, 6, WATER), world.amount_at(1, 6, OIL)]).toEqual([0.375, 0.625]);
  expect([3, 4, 6, 7].map((y) => world.liquid_at(1, y))).toEqual([-1, OIL, OIL, WATER]);
  expect(world.standing_between(1, 5, 8, WATER)).toBe(1.375);
});

test('oil rises out of a flooded tunnel', () => {
  const world = _Scenes.u_tube().with_three_liquids().build();
  for (const x of range(5, 13)) world.add(x, 32, world.remove(x, 32, 1), OIL);
  settle(world, 4000);
  expect(amountIn(world, 5, 30, 8, 3, OIL)).toBeLessThan(0.25);
});

test('the more viscous a liquid, the slower it spreads, and each ends level', () => {
  const [water, oil, lava] = [WATER, OIL, LAVA].map((liquid) => {
    const world = _Scene.box(66, 14).with_three_liquids().fill(1, 3, 10, 10, liquid).build();
    const reach = depths(run(world, 90), 1, 65).findLastIndex((depth) => depth > 0.25) - 9;
    expect(settle(world, 4000)).toBeLessThanOrEqual(4000);
    expect(spread(depths(world, 1, 65))).toBeLessThan(1 / 8);
    return reach;
  });
  expect(oil).toBeLessThan(water * 0.8);
  expect(lava).toBeLessThan(oil * 0.7);
});

describe('a reaction', () => {
  function meet(product) {
    const scene = _Scene.box(30, 12).with_three_liquids().fill(1, 5, 8, 6).fill(21, 7, 8, 4, LAVA);
    scene.liquids.add_reaction(WATER, LAVA, product);
    const world = scene.build();
    expect(settle(world, 4000)).toBeLessThan(4000);
    expectSound(world);
    const { reacted } = world.ledger;
    expect([world.total(WATER) + reacted[WATER], world.total(LAVA) + reacted[LAVA]]).toEqual([48, 32]);
    return world;
  }

  test('makes a solid, with one event for each cell', () => {
    const world = meet(_Liquids.SOLID);
    const events = world.take_reactions();
    const reported = range(0, events.length, 3).map((at) => events[at + 1] * 30 + events[at]);
    const stone = range(30, 330).filter(
      (at) => at % 30 > 0 && at % 30 < 29 && world.grid.is_solid(at % 30, Math.floor(at / 30)),
    );
    expect(stone.length).toBeGreaterThan(1);
    expect(reported.sort((a, b) => a - b)).toEqual(stone);
  });

  test('makes about as much solid as there was lava, not a lake of it', () => {
    const scene = _Scene.box(40, 30).with_three_liquids().fill(1, 17, 38, 12);
    scene.liquids.add_reaction(WATER, LAVA, _Liquids.SOLID);
    const world = scene.build();
    for (let step = 0; step < 80; step++) run(world, 1).pour(20, 5, 1 / 8, LAVA);
    settle(world, 4000);
    const stones = world.take_reactions().length / 3;
    expect(stones).toBeGreaterThanOrEqual(9);
    expect(stones).toBeLessThanOrEqual(20);
    expectSound(world);
  });

  test('makes another liquid of the same volume', () => {
    const world = meet(OIL);
    expect(world.total(OIL)).toBeGreaterThan(10);
    expect(world.total()).toBe(80);
  });

  test('makes nothing', () => {
    const world = meet(_Liquids.NOTHING);
    expect(world.total(LAVA)).toBeLessThan(1);
    expect(world.ledger.reacted[WATER]).toBe(world.ledger.reacted[LAVA]);
  });
});
