import { _Scene } from '../../../scripts/testing/shared/scene';
import { _Scenes } from '../../../scripts/testing/shared/scenes';
import { _Spot } from '../../../scripts/water_world/sim/spot';
import {
  amountIn,
  amounts,
  cave,
  mixedCave,
  OIL,
  reopened,
  run,
  runValidated,
  seeded,
  settle,
  spread,
} from './helpers';

const tank = () => _Scene.box(22, 20).fill(1, 11, 20, 8);
const surfaces = (world, first, end, y = 5) => range(first, end).map((x) => world.surface_at(x, y));

describe('hulls', () => {
  test('a body raises the level by its wet area, and the lake is as before when it has gone', () => {
    const world = tank().build();
    world.set_hulls(PackedFloat64Array([6.3, 10.3, 12, 10.5, 10, 0]));
    expect(settle(runValidated(world, 200), 4000)).toBeLessThan(4000);
    for (const surface of surfaces(world, 1, 21)) expect(surface).toBeCloseTo(10.5, 2);
    expect(amountIn(world, 0, 0, 22, 20)).toBe(160);
    expect(world.standing_between(8, 0, 19)).toBeCloseTo(8.5, 2);
    expect(world.liquid_at(8, 10)).toBe(0);
    world.set_hulls(PackedFloat64Array());
    settle(world, 8000);
    for (const surface of surfaces(world, 1, 21)) expect(surface).toBeCloseTo(11, 2);
  });

  test('it raises a vessel that is joined under the ground, and the liquid on top is what shows', () => {
    const scene = _Scene.box(22, 20).with_three_liquids().wall(11, 1, 4, 15).fill(1, 11, 20, 8);
    const world = scene.fill(1, 8, 10, 3, OIL).build();
    settle(world, 4000);
    const before = world.surface_at(18, 5);
    world.set_hulls(PackedFloat64Array([8, 11, 9, 8, 3, 0]));
    expect(settle(runValidated(world, 200), 9000)).toBeLessThan(9000);
    expect(before - world.surface_at(18, 5)).toBeGreaterThan(0.1);
    expect(world.liquid_at(9, Math.floor(world.surface_at(9, 5)))).toBe(OIL);
  });

  test('a moving body heaps the liquid up before it, and leaves a trough behind', () => {
    const world = _Scenes.lake().build();
    const at = (x, wave = 0) => PackedFloat64Array([x, x + 6, 32, 31, 12, wave]);
    world.set_hulls(at(30));
    settle(world, 9000);
    const calm = world.surface_at(100, 5);
    for (let step = 0; step < 40; step++) run(world, 1).set_hulls(at(30 + step * 0.2, 0.6));
    expect(calm - world.surface_at(44, 5)).toBeGreaterThan(0.3);
    expect(calm - world.surface_at(37, 5)).toBeLessThan(-0.3);
    expect(calm - world.surface_at(33, 5)).toBeGreaterThan(0.1);
    expect(amountIn(world, 0, 0, 128, 64)).toBe(126 * 32);
  });

  test('a spot reads as the three calls that it stands for', () => {
    const world = mixedCave(2).build();
    const spot = new _Spot();
    world.set_hulls(PackedFloat64Array([10, 50, 30, 26, 40, 0.5]));
    for (const steps of [30, 200]) {
      run(world, steps);
      for (const at of range(64 * 40)) {
        const cell = [at % 64, at >> 6];
        world.read_spot(...cell, spot);
        const apart = [world.liquid_at(...cell), world.flow_x(...cell), world.flow_y(...cell)];
        if (String(Object.values(spot)) !== String(apart)) expect([cell, Object.values(spot)]).toEqual([cell, apart]);
      }
    }
    expect(spot.liquid).toBe(-1);
  });

  test.each(range(4))('any bodies in cave %d overdraw nothing, and a save goes on bit for bit', (seed) => {
    const random = seeded(seed);
    const world = cave(seed).build();
    let bodies;
    for (let turn = 0; turn < 25; turn++) {
      bodies = range(12).flatMap(() => {
        const [x, y] = [random(640) / 10, random(40)];
        return [x, x + random(60) / 10, y, y - random(6), 0.1 + random(200) / 10, random(3) - 1];
      });
      world.set_hulls(PackedFloat64Array(bodies));
      world.set_solid(1 + random(62), 1 + random(38), random(2) === 0);
      runValidated(world, 10);
    }
    const copy = reopened(world);
    copy.set_hulls(PackedFloat64Array(bodies));
    expect(amounts(run(copy, 80))).toEqual(amounts(run(world, 80)));
    expect(settle(world, 12000)).toBeLessThan(12000);
  });
});

describe('driving', () => {
  test.each([0.05, 0.2, -0.2])('a river reaches most of a speed of %d', (speed) => {
    const world = _Scene.box(82, 12).fill(1, 7, 80, 4).build();
    const [source, mouth] = speed > 0 ? [1, 80] : [80, 1];
    for (let step = 0; step < 900; step++) {
      world.pour(source, 10, world.take(mouth, 10, Math.max(0, 7 - world.surface_at(mouth, 5))), 0);
      world.drive(1, 1, 80, 10, speed);
      world.step();
    }
    expect(world.flow_x(40, 9) / speed).toBeGreaterThan(0.8);
    expect(spread(surfaces(world, 20, 60))).toBeLessThan(1.5);
    expect(world.validate().size()).toBe(0);
  });

  test('it moves liquid through a flooded tunnel', () => {
    const world = _Scene.box(42, 20).wall(11, 1, 20, 16).fill(1, 10, 40, 9).build();
    world.pour(5, 18, 1, 0);
    settle(world, 4000);
    for (let step = 0; step < 60; step++) run(world, 1).drive(15, 17, 10, 2, 0.1);
    expect(world.flow_x(20, 18)).toBeGreaterThan(0.05);
  });
});
