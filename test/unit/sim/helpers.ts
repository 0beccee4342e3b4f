import { makeNoise2D } from 'open-simplex-noise';
import { _Audit } from '../../../scripts/testing/shared/audit';
import { _Scene } from '../../../scripts/testing/shared/scene';
import { _Scenes } from '../../../scripts/testing/shared/scenes';
import { _Liquids } from '../../../scripts/water_world/sim/liquids';

export const [WATER, OIL, LAVA] = [0, 1, 2];
export const { FILM } = _Liquids;

/** Whole numbers below a limit, the same for the same seed. */
export function seeded(seed) {
  let state = seed * 7919 + 1;
  return (limit) => (state = (state * 48271) % 2147483647) % limit;
}

export function caveNoise(seed) {
  const noise = makeNoise2D(seed);
  const frequency = 0.05 + (0.15 * (seed % 10)) / 9;
  return range(64 * 40).map((index) => {
    const [x, y] = [(index % 64) * frequency, Math.floor(index / 64) * frequency];
    return noise(x, y) + 0.5 * noise(2 * x + 100, 2 * y);
  });
}

export const cave = (seed) => _Scenes.cave(caveNoise(seed));

/** A cave whose liquid is water, oil and lava in patches. */
export function mixedCave(seed) {
  const scene = cave(seed).with_three_liquids();
  const water = scene.cells.plane(WATER);
  water.forEach((amount, index) => {
    const liquid = (Math.floor((index % 64) / 9) + Math.floor(index / 64 / 7) + seed) % 3;
    water[index] = 0;
    scene.cells.plane(liquid)[index] = amount;
  });
  return scene;
}

export function run(simulation, steps) {
  for (let step = 0; step < steps; step++) simulation.step();
  return simulation;
}

/** Steps until the liquid sleeps, and returns the step at which it did; Infinity if not by `limit`. */
export function settle(simulation, limit) {
  while (!simulation.is_settled() && simulation.steps < limit) simulation.step();
  return simulation.is_settled() ? simulation.steps : Infinity;
}

export const expectSound = (simulation) => expect(_Audit.problem(simulation)).toBe('');

/** Like `run`, but checks the solver's invariants after every step. */
export function runValidated(simulation, steps) {
  for (let step = 0; step < steps; step++) {
    const problems = run(simulation, 1).validate();
    if (problems.size() > 0) throw new Error(`step ${simulation.steps}: ${problems[0]}`);
  }
  return simulation;
}

/** The amounts of all liquids together inside the bounds, row by row. */
export function amounts(simulation) {
  const { left, top, right, bottom } = simulation.grid;
  const cells = simulation.read(left, top, right - left, bottom - top);
  const sums = new Array(cells.width * cells.height).fill(0);
  for (const plane of cells.amounts) plane.forEach((amount, index) => (sums[index] += amount));
  return sums;
}

export const amountIn = (simulation, x, y, width, height, liquid = -1) =>
  simulation.read(x, y, width, height).total(liquid);

export const spread = (values) => Math.max(...values) - Math.min(...values);

/** The depth of each column from `first` up to `end`. */
export const depths = (simulation, first, end, liquid = -1) =>
  range(first, end).map((x) => amountIn(simulation, x, 0, 1, simulation.grid.bottom, liquid));

/** Judges resting liquid from its cells alone: how many cells hang, and the most uneven surface of any one body.
 * Where there are several liquids, a flooded passage parts two bodies, since the lighter side stands higher. */
export function restingShape(simulation) {
  const { grid } = simulation;
  const width = grid.right;
  const held = amounts(simulation);
  const open = (index) => !grid.is_solid(index % width, Math.floor(index / width));
  const hanging = held.filter((amount, index) => amount > 0 && open(index + width) && held[index + width] < 1).length;

  let unevenness = 0;
  const seen = new Set();
  if (simulation.liquids.count > 1) {
    const flooded = (index) => held[index] > 0.999 && (!open(index - width) || seen.has(index - width));
    held.forEach((_, index) => flooded(index) && seen.add(index));
  }
  held.forEach((first, start) => {
    if (first <= FILM || seen.has(start)) return;
    const body = [start];
    seen.add(start);
    let [highest, lowestFree] = [Infinity, -Infinity];
    for (const index of body) {
      const top = Math.floor(index / width) + 1 - held[index];
      highest = Math.min(highest, top);
      if (held[index] < 1 || (open(index - width) && held[index - width] <= FILM))
        lowestFree = Math.max(lowestFree, top);
      for (const next of [index - 1, index + 1, index - width, index + width]) {
        if (!open(next) || seen.has(next)) continue;
        if (held[next] > FILM) {
          seen.add(next);
          body.push(next);
        } else if (Math.abs(next - index) === 1) {
          lowestFree = Math.max(lowestFree, Math.floor(index / width) + 1);
        }
      }
    }
    unevenness = Math.max(unevenness, lowestFree - highest);
  });
  return { hanging, unevenness };
}

/** The world as a save would bring it back, here with another chunk size. */
export function reopened(world, setUp = () => {}) {
  const { grid } = world;
  const [width, height] = [grid.right, grid.bottom];
  const scene = Object.assign(_Scene.box(width, height), { liquids: world.liquids, drains: grid.drains });
  scene.solid.forEach(
    (_, index) => (scene.solid[index] = Number(grid.is_solid(index % width, Math.floor(index / width)))),
  );
  const copy = scene.build(0, 32);
  copy.write(world.read(-1, 0, width + 2, height + 1));
  setUp(copy);
  for (const setting of ['steps', 'work_budget', 'viewers']) copy[setting] = world[setting];
  expect(copy.restore_solver_state(world.solver_state())).toBe(true);
  return copy;
}
