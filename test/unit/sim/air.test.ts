import { _Scene } from '../../../scripts/testing/shared/scene';
import {
  amountIn,
  amounts,
  cave,
  LAVA,
  mixedCave,
  reopened,
  run,
  runValidated,
  seeded,
  settle,
  WATER,
} from './helpers';

function sealed(scene, ...place) {
  const world = scene.build(0, ...place);
  world.set_trapped_air(true);
  return world;
}

const lake = (width, height) => _Scene.box(width, height).dig(1, 0, width - 2, 1);

/** A lake from row 4 down, and in it an empty bell, 8 by 6 inside, whose rim is `depth` under the surface. */
function bell(depth) {
  const top = depth - 2;
  const scene = lake(120, depth + 10)
    .wall(55, top - 1, 10, 7)
    .fill(1, 4, 118, depth + 5);
  return scene.dig(56, top, 8, 6);
}
const airIn = (world, depth) => 48 - amountIn(world, 56, depth - 2, 8, 6);

/** An upturned U of a height over a wall between two tanks, full, with its ends under their surfaces. */
function siphon(height) {
  const scene = lake(32, height + 32);
  const rim = height + 4;
  scene.wall(1, rim + 10, 14, 17).wall(14, 4, 4, height + 27);
  scene.wall(11, 2, 10, height + 9).wall(18, 2, 3, height + 26);
  scene
    .dig(12, 3, 8, 1)
    .dig(12, 3, 1, height + 8)
    .dig(19, 3, 1, height + 25);
  return scene
    .fill(1, rim, 13, 10)
    .fill(18, rim + 23, 13, 4)
    .fill(12, 3, 8, 1)
    .fill(12, 3, 1, height + 8)
    .fill(19, 3, 1, height + 25);
}

describe('trapped air', () => {
  test.each([8, 20, 64])("a bell %d cells down keeps the air that Boyle's law leaves it, and sleeps", (depth) => {
    const world = runValidated(sealed(bell(depth)), 300);
    expect(settle(world, 6000)).toBeLessThan(6000);
    const head = world.surface_at(60, depth - 2) - world.surface_at(10, 0);
    expect(airIn(world, depth) / ((48 * 32) / (32 + head))).toBeCloseTo(1, 1);
    expect(world.validate().size()).toBe(0);
  });

  test('a bell in a heavy liquid is squeezed by its weight', () => {
    const scene = bell(20).with_three_liquids();
    scene.cells.plane(WATER).forEach((amount, at, water) => ([scene.cells.plane(LAVA)[at], water[at]] = [amount, 0]));
    const world = sealed(scene);
    expect(settle(world, 20000)).toBeLessThan(20000);
    const head = 2.5 * (world.surface_at(60, 18) - world.surface_at(10, 0));
    expect(airIn(world, 20) / ((48 * 32) / (32 + head))).toBeCloseTo(1, 1);
  });

  test('without it the bell fills, and so it does when it is switched off', () => {
    expect(airIn(run(bell(20).build(), 1500), 20)).toBeLessThan(0.5);
    const world = sealed(bell(20));
    settle(world, 6000);
    world.set_trapped_air(false);
    expect(airIn(run(world, 1500), 20)).toBeLessThan(0.5);
  });

  test('breaking the roof lets the air out as bubbles', () => {
    const world = sealed(bell(20));
    settle(world, 6000);
    world.take_bubbles();
    world.set_solid(59, 17, false);
    const [x, y, amount] = run(world, 1).take_bubbles();
    expect([x, y]).toEqual([59.5, 18]);
    expect(amount).toBeGreaterThan(44);
    runValidated(world, 600);
    expect(settle(world, world.steps + 6000)).toBeLessThan(Infinity);
    expect(airIn(world, 20)).toBeLessThan(1.5);
  });

  test('a bell loses only what no longer fits when the lake falls', () => {
    const world = sealed(bell(30));
    settle(world, 6000);
    for (const y of [28, 29]) for (const x of range(56, 64)) world.set_solid(x, y, true);
    settle(world, world.steps + 6000);
    world.take_bubbles();
    for (let step = 0; step < 2900; step++) {
      for (const x of [5, 30, 90, 110]) world.take(x, 38, 0.25);
      world.step();
    }
    expect(settle(world, world.steps + 6000)).toBeLessThan(Infinity);
    expect(32 - amountIn(world, 56, 30, 8, 4)).toBeGreaterThan(31);
    expect(world.take_bubbles().size()).toBeGreaterThan(0);
  });

  test('a bell that is moved cell by cell takes its air along', () => {
    const world = sealed(bell(12));
    let [left, top] = [55, 9];
    const walls = (solid) =>
      range(70)
        .map((at) => [at % 10, Math.floor(at / 10)])
        .filter(([x, y]) => y === 0 || x === 0 || x === 9)
        .flatMap(([x, y]) => [left + x, top + y, solid]);
    for (const [dx, dy] of [
      [0, 1],
      [0, 1],
      [0, 1],
      [1, 0],
      [1, 0],
      [-1, 0],
      [0, -1],
      [0, -1],
    ]) {
      runValidated(world, 40);
      const before = walls(0);
      [left, top] = [left + dx, top + dy];
      world.set_solids(PackedInt32Array(walls(1)));
      world.set_solids(PackedInt32Array([...before, ...walls(1)]));
    }
    settle(world, 6000);
    const head = world.surface_at(left + 4, top + 1) - world.surface_at(10, 0);
    expect((48 - amountIn(world, left + 1, top + 1, 8, 6)) * (1 + head / 32)).toBeGreaterThan(44);
    expect(world.ledger.crushed[0]).toBe(0);
  });

  test('a primed siphon empties a tank down to its mouth, draws air and stops', () => {
    const world = runValidated(sealed(siphon(6)), 600);
    expect(settle(world, 9000)).toBeLessThan(9000);
    expect(world.surface_at(3, 10)).toBeGreaterThan(16.7);
    expect(world.surface_at(3, 10)).toBeLessThan(18);
    expect(amountIn(world, 12, 3, 8, 1)).toBeLessThan(0.3);
    expect(run(siphon(6).build(), 3000).surface_at(3, 10)).toBeLessThan(10.5);
  });

  test.each([1, 2])('a siphon %d wide runs with its outlet hanging in the air, and not unless it is primed', (bore) => {
    const hanging = (primed) => {
      const scene = lake(70, 50).wall(1, 24, 24, 25).wall(24, 8, 6, 41);
      scene.wall(23 - bore, 7 - bore, 8 + bore * 2, 14 + bore).wall(29, 8, bore + 2, 26);
      scene.fill(1, 12, 23, 12);
      for (const part of [
        [24 - bore, 8 - bore, 6 + bore * 2, bore],
        [24 - bore, 8, bore, 13],
        [30, 8, bore, 26],
      ]) {
        scene.dig(...part);
        if (primed) scene.fill(...part);
      }
      return sealed(scene);
    };
    const world = runValidated(hanging(true), 200);
    const copy = reopened(world, (fresh) => fresh.set_trapped_air(true));
    expect(amounts(run(copy, 40))).toEqual(amounts(run(world, 40)));
    expect(settle(world, 9000)).toBeLessThan(9000);
    expect(world.surface_at(3, 10)).toBeGreaterThan(18);
    expect(amountIn(world, 24, 8 - bore, 6, bore)).toBeLessThan(0.3);
    expect(run(hanging(false), 600).surface_at(3, 10)).toBeLessThan(15);
  });

  test('opening a valve in a primed siphon lets no air in', () => {
    const world = sealed(siphon(6).wall(19, 20, 1, 1).wall(15, 3, 1, 1));
    settle(world, 3000);
    world.set_solids(PackedInt32Array([19, 20, 0, 15, 3, 0]));
    runValidated(world, 20);
    expect(amountIn(world, 12, 3, 8, 1) + amountIn(world, 19, 4, 1, 24)).toBe(32);
  });

  test('no siphon runs over a crest higher than the air can hold', () => {
    const world = sealed(siphon(44));
    expect(settle(world, 9000)).toBeLessThan(9000);
    expect(world.surface_at(3, 10)).toBeLessThan(48.5);
    expect(world.surface_at(3, 10) - world.surface_at(12, 10)).toBeCloseTo(32, 0);
  });

  test('a sealed tank glugs out of a hole in its side', () => {
    const world = sealed(lake(40, 24).wall(1, 2, 12, 14).dig(2, 3, 9, 12).fill(2, 5, 9, 10).dig(11, 14, 2, 1));
    expect(settle(runValidated(world, 300), 9000)).toBeLessThan(9000);
    expect(amountIn(world, 2, 3, 9, 12)).toBeLessThan(1);
  });

  test.each([
    ['reaches the top of the bounds', (scene) => scene.wall(58, 0, 3, 18).dig(59, 0, 1, 18)],
    ['is larger than the stated size', null],
  ])('air that %s is open', (_, change) => {
    const wide = () => _Scene.box(160, 60).wall(40, 1, 1, 55).dig(1, 0, 39, 1).fill(1, 56, 158, 3).fill(1, 10, 39, 46);
    const scene = change ? change(bell(20)) : wide();
    if (change) scene.cells.plane(0).forEach((_amount, at, plane) => at % 120 === 59 && at < 2880 && (plane[at] = 0));
    const world = sealed(scene);
    settle(world, 9000);
    expect(world.surface_at(59, change ? 20 : 30)).toBeCloseTo(world.surface_at(10, 5), 1);
  });

  // The last five have islands, round which layers and air that are weighed wrongly would drive a current for ever.
  test.each([...range(6), 19, 23, 51, 69, 159])('cave %d stays sound under edits, and sleeps', (seed) => {
    const random = seeded(seed);
    const world = sealed(seed % 2 ? mixedCave(seed) : cave(seed));
    for (let turn = 0; turn < 30; turn++) {
      runValidated(world, 12);
      const [x, y] = [1 + random(62), 1 + random(38)];
      if (turn % 3 === 0) world.take(x, y, 2);
      else if (turn % 3 === 1) world.pour(x, y, 3, 0);
      else for (const dx of range(4)) world.set_solid(Math.min(x + dx, 62), y, random(3) === 0);
    }
    expect(settle(world, 12000)).toBeLessThan(12000);
    expect(world.validate().size()).toBe(0);
  });

  test.each([
    ['a bell', () => bell(20)],
    ['a siphon', () => siphon(6)],
    ['a cave', () => cave(3)],
    ['a cave of three liquids', () => mixedCave(4)],
  ])('%s goes on bit for bit after a save, and is the same at any place and chunk size', (_, make) => {
    const world = sealed(make());
    const far = sealed(make(), 8, -1003, 517);
    for (const steps of [0, 3, 40, 150]) {
      run(world, steps).set_solid(9, 9, steps === 40);
      run(far, steps).set_solid(9 - 1003, 9 + 517, steps === 40);
      const copy = reopened(world, (fresh) => fresh.set_trapped_air(true));
      expect(amounts(run(copy, 60))).toEqual(amounts(run(world, 60)));
      expect(amounts(run(far, 60))).toEqual(amounts(world));
    }
  });
});
