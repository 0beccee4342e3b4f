import { _Scene } from '../../../scripts/testing/shared/scene';
import { _Scenes } from '../../../scripts/testing/shared/scenes';
import { _Simulation } from '../../../scripts/water_world/sim/simulation';
import { amountIn, depths, expectSound, run, settle, spread } from './helpers';

const { CLASSIC, STEPPED, BINARY } = _Simulation;
const row = (world, y, first, end) => range(first, end).map((x) => world.amount_at(x, y));
const close = (values) => values.map((value) => expect.closeTo(value, 6));
// The drop sits on the last column of a chunk.
const drop = (rule, y, amount = 1) => _Scene.box(33, 40).fill(15, y, 1, 1, 0, amount).build(rule);

describe('CLASSIC', () => {
  test('99% of what fits goes down, then half the difference right, then left', () => {
    const world = run(drop(CLASSIC, 15), 1);
    expect(world.amount_at(15, 16)).toBeCloseTo(0.99, 6);
    expect(row(world, 15, 13, 18)).toEqual(close([0, 0.0025, 0.0025, 0.005, 0]));
    expect(row(run(drop(CLASSIC, 38), 1), 38, 13, 18)).toEqual([0, 0.25, 0.25, 0.5, 0]);
  });

  test('under 0.01 is deleted, and counted', () => {
    const world = run(drop(CLASSIC, 38, 1 / 128), 1);
    expect([world.total(), world.ledger.evaporated[0], amountIn(world, 0, 0, 33, 40)]).toEqual([0, 1 / 128, 0]);
  });

  test('has no pressure: a U-tube never levels', () => {
    const tube = run(_Scenes.u_tube().build(CLASSIC), 900);
    expect(tube.surface_at(15, 2) - tube.surface_at(2, 2)).toBeGreaterThan(20);
    expectSound(tube);
  });

  test('a solid placed in it deletes it', () => {
    const lake = _Scenes.lake().build(CLASSIC);
    lake.set_solid(10, 31, true);
    expect([lake.ledger.crushed[0], lake.amount_at(10, 30)]).toEqual([1, 0]);
  });

  test('a still lake sleeps, and digging under it wakes it', () => {
    const lake = run(_Scene.box(40, 40).wall(1, 31, 38, 1).fill(1, 5, 38, 26).build(CLASSIC), 1);
    expect(lake.is_settled()).toBe(true);
    lake.set_solid(20, 31, false);
    // The whole column above the hole moves in that one step, through a chunk that was asleep.
    expect(run(lake, 1).amount_at(20, 5)).toBeLessThan(1);
  });
});

describe('STEPPED', () => {
  test('all that fits goes down, one cell a step', () => {
    expect(run(drop(STEPPED, 15), 2).amount_at(15, 17)).toBe(1);
  });

  test('8 levels give 2 to each side and keep 4', () => {
    expect(row(run(drop(STEPPED, 38), 1), 38, 13, 18)).toEqual([0, 2 / 8, 4 / 8, 2 / 8, 0]);
  });

  test('it holds whole levels, and leaves terraces', () => {
    const world = drop(STEPPED, 38, 0);
    expect(world.add(15, 38, 0.3, 0)).toBe(2 / 8);
    expect(settle(world, 10)).toBeLessThan(10);
    expect(spread(depths(world, 1, 32))).toBe(2 / 8);
  });
});

describe('BINARY', () => {
  const place = (world) => depths(world, 0, 33).indexOf(1);

  test('moves down, one cell a step', () => {
    expect(run(drop(BINARY, 15), 2).amount_at(15, 17)).toBe(1);
  });

  test('else right, else left, so it rocks to and fro for ever', () => {
    const world = drop(BINARY, 38);
    expect(range(3).map(() => place(run(world, 1)))).toEqual([16, 17, 18]);
    run(world, 12);
    expect(range(4).map(() => place(run(world, 1)))).toEqual([31, 30, 31, 30]);
  });

  test('a cell is full or empty', () => {
    const world = drop(BINARY, 38, 0);
    expect([world.add(3, 3, 0.9, 0), world.add(3, 3, 1, 0), world.remove(3, 3, 0.5)]).toEqual([0, 1, 0]);
  });
});

test.each([STEPPED, BINARY])('rule %i loses nothing', (rule) => {
  expect(amountIn(run(_Scenes.basin().build(rule), 200), 0, 0, 66, 18)).toBe(32 * 16);
});
