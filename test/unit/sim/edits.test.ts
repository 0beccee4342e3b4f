import { _Scene } from '../../../scripts/testing/shared/scene';
import { _Scenes } from '../../../scripts/testing/shared/scenes';
import { _Cells } from '../../../scripts/water_world/sim/cells';
import { amountIn, amounts, depths, expectSound, restingShape, run, settle, spread } from './helpers';

const poolOverCellar = () => run(_Scene.box(22, 30).wall(1, 12, 20, 1).fill(1, 6, 20, 6).build(), 1);

test('digging under a sleeping pool wakes it', () => {
  const world = poolOverCellar();
  expect(world.is_settled()).toBe(true);
  world.set_solid(10, 12, false);
  expect(world.is_settled()).toBe(false);
  settle(world, 4000);
  expect(amountIn(world, 0, 13, 22, 17)).toBeGreaterThan(119.5);
});

test('a lake that is drained and then plugged ends flat', () => {
  const world = poolOverCellar();
  world.set_solid(3, 12, false);
  run(world, 80).set_solid(3, 12, true);
  expect(settle(world, 2000)).toBeLessThan(2000);
  expect(amountIn(world, 0, 13, 22, 17)).toBeGreaterThan(10);
  expect(restingShape(world)).toEqual({ hanging: 0, unevenness: expect.closeTo(0, 1) });
  expect(amountIn(world, 0, 0, 22, 30)).toBe(120);
});

test('a solid placed in water pushes it aside, and the level rises', () => {
  const world = poolOverCellar();
  for (const x of range(5, 15)) world.set_solid(x, 10, true);
  settle(world, 2000);
  expect(world.surface_at(2, 2)).toBeCloseTo(5.5, 1);
  expect([amountIn(world, 0, 0, 22, 30), world.ledger.crushed[0]]).toEqual([120, 0]);
});

test('displaced water finds room at the far end of a flooded tunnel', () => {
  const world = _Scene.box(40, 6).wall(1, 1, 37, 3).fill(1, 4, 38, 1).build();
  world.set_solid(1, 4, true);
  expect([world.amount_at(38, 3), world.ledger.crushed[0]]).toEqual([1, 0]);
});

test('only water with nowhere to go is removed, and it is counted', () => {
  const world = _Scene.box(5, 4).fill(1, 1, 3, 2).build();
  world.remove(1, 1, 0.25);
  world.set_solid(3, 2, true);
  expect([world.ledger.crushed[0], amountIn(world, 0, 0, 5, 4)]).toEqual([0.75, 5]);
});

test('add and remove act on one cell and say what they did', () => {
  const world = poolOverCellar();
  expect([world.add(5, 2, 3, 0), world.add(5, 2, 1, 0), world.add(5, 8, 1, 0), world.add(0, 2, 1, 0)]).toEqual([
    1, 0, 0, 0,
  ]);
  expect([world.remove(5, 2, 0.25), world.remove(7, 9, 5), world.remove(9, 2, 1)]).toEqual([0.25, 1, 0]);
  expect([world.amount_at(5, 2), world.amount_at(7, 9), world.amount_at(7, 6)]).toEqual([0.75, 0, 1]);
  expectSound(world);
});

test('a bucket takes and pours an exact amount', () => {
  const world = poolOverCellar();
  expect([world.take(5, 6, 20), world.take(5, 2, 1), world.pour(5, 20, 20, 0)]).toEqual([20, 0, 20]);
  settle(world, 2000);
  expect(spread(depths(world, 1, 21))).toBeLessThan(1 / 16);
  expect(amountIn(world, 0, 13, 22, 17)).toBe(20);
  expect(world.pour(5, 20, 1e30, 0)).toBe(20 * 16 - 20);
  expect(world.take(5, 20, 1e30)).toBe(20 * 16);
});

test('what is written is what is read', () => {
  const world = poolOverCellar();
  const cells = _Cells.create(4, 3, 3, 7);
  cells.plane(0).forEach((_, index, plane) => (plane[index] = (index % 5) / 4));
  world.write(cells);
  expect(world.read(4, 3, 3, 7).amounts[0]).toEqual(cells.amounts[0]);
  expectSound(world);
});

test('digging a dry cell does not disturb a wave in its column', () => {
  const [dug, plain] = [0, 1].map(() => run(_Scenes.basin().wall(1, 1, 64, 1).build(), 30));
  dug.set_solid(40, 1, false);
  expect(amounts(run(dug, 50))).toEqual(amounts(run(plain, 50)));
});

describe('a chunk that is not loaded', () => {
  const solidOf = (world, cx, cy) => world.grid.solid_plane_at(cx * 16, cy * 16);

  test('is a wall until it loads', () => {
    const world = _Scene.box(48, 16).fill(1, 5, 10, 10).build();
    const solid = solidOf(world, 1, 0);
    world.unload_chunk(1, 0);
    settle(world, 2000);
    expect(amountIn(world, 0, 0, 16, 16)).toBe(100);
    world.load_chunk(1, 0, solid, null);
    settle(world, 4000);
    expect(spread(depths(world, 1, 47))).toBeLessThan(1 / 16);
  });

  test('comes back exactly as it left, and a resting lake stays as it was', () => {
    const world = run(_Scenes.lake().wall(30, 40, 20, 2).build(), 5);
    const before = amounts(world);
    const solid = solidOf(world, 2, 2);
    const cells = world.unload_chunk(2, 2);
    expect(world.total()).toBe(126 * 32 - 40 - cells.total());
    run(world, 50).load_chunk(2, 2, solid, cells);
    expect(amounts(run(world, 50))).toEqual(before);
    expect(world.is_settled()).toBe(true);
  });
});

describe('a batch of solids', () => {
  const batch = (world, triples) => world.set_solids(PackedInt32Array(triples.flat()));

  test.each([8, 16, 32])('lets a tile sink through a well and destroys no water (chunks of %i)', (chunkSize) => {
    const world = _Scene.box(3, 40).wall(1, 4, 1, 1).fill(1, 5, 1, 34).build(0, chunkSize);
    for (const y of range(4, 38)) batch(run(world, 2), y % 2 ? [1, y, 0, 1, y + 1, 1] : [1, y + 1, 1, 1, y, 0]);
    expect(world.total()).toBe(34);
    expectSound(world);
  });

  test('pushes out the water of a whole block, in whatever order its cells come', () => {
    const block = range(25).map((cell) => [5 + (cell % 5), 7 + Math.floor(cell / 5), 1]);
    const [first, second] = [block, block.toReversed()].map((cells) => {
      const world = poolOverCellar();
      batch(world, [...cells, [15, 12, 0]]);
      return run(world, 20);
    });
    expect(first.total()).toBe(120);
    expect(amounts(first)).toEqual(amounts(second));
    expectSound(first);
  });
});
