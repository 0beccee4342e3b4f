import { _Scene } from '../../../scripts/testing/shared/scene';
import {
  amountIn,
  amounts,
  depths,
  expectSound,
  mixedCave,
  reopened,
  restingShape,
  run,
  seeded,
  settle,
} from './helpers';

const TANKS = 40;

/** A row of small dams, 64 cells apart, with the viewer at the first. */
function flood(budget) {
  const scene = _Scene.box(TANKS * 64 + 1, 24);
  for (const tank of range(TANKS)) scene.wall(tank * 64, 0, 1, 24).fill(tank * 64 + 1, 2, 20, 17);
  return Object.assign(scene.build(), { work_budget: budget, viewers: PackedInt32Array([30, 10]) });
}

const crossed = (world, tank) => amountIn(world, tank * 64 + 21, 0, 43, 24);

test('the work of a step stays near the budget', () => {
  const world = flood(300);
  const work = range(300).map(() => run(world, 1).rule.committed().activity.awake_runs.size());
  expect(Math.max(...work)).toBeLessThan(600);
  expect(run(flood(0), 100).rule.committed().activity.awake_runs.size()).toBeGreaterThan(2000);
});

test('water near a viewer keeps its pace, and far water slows first', () => {
  const [limited, free] = [run(flood(400), 100), run(flood(0), 100)];
  expect(depths(limited, 1, 64)).toEqual(depths(free, 1, 64));
  expect(crossed(limited, TANKS - 1)).toBeLessThan(crossed(free, TANKS - 1) / 4);
});

test('far water still arrives, and nothing is lost', () => {
  const world = flood(400);
  expect(settle(world, 20000)).toBeLessThan(20000);
  expect(restingShape(world)).toEqual({ hanging: 0, unevenness: expect.closeTo(0, 1) });
  expect(world.total()).toBe(TANKS * 20 * 17);
  expectSound(world);
});

test('a run with a budget repeats exactly', () => {
  expect(depths(run(flood(300), 150), 0, TANKS * 64)).toEqual(depths(run(flood(300), 150), 0, TANKS * 64));
});

test.each(range(4))('a world saved while water waits goes on bit for bit, through edits (cave %i)', (seed) => {
  const world = Object.assign(mixedCave(seed).build(), { work_budget: 40, viewers: PackedInt32Array([5, 5]) });
  const random = seeded(seed);
  function play(worlds) {
    for (let edit = 0; edit < 12; edit++) {
      const [x, y, steps] = [1 + random(62), 1 + random(38), 1 + random(12)];
      for (const each of worlds) run(each, steps).set_solid(x, y, !each.grid.is_solid(x, y));
    }
  }
  play([world]);
  expect(world.rule.committed().waiting.regions.size()).toBeGreaterThan(0);
  const copy = reopened(world);
  play([world, copy]);
  expect(amounts(copy).join() === amounts(world).join()).toBe(true);
  expectSound(world);
  expect(settle(world, 40000)).toBeLessThan(40000);
  expect(restingShape(world)).toEqual({ hanging: 0, unevenness: expect.closeTo(0, 0.5) });
});
