import { cave, expectSound, mixedCave, restingShape, run, seeded, settle } from './helpers';

function digWhileItFlows(world, seed) {
  const random = seeded(seed);
  for (let dig = 0; dig < 20; dig++) {
    const [x, y] = [2 + random(59), 2 + random(35)];
    run(world, 10);
    for (const corner of range(4)) world.set_solid(x + (corner & 1), y + (corner >> 1), false);
  }
}

function expectRestsLevel(scene, seed) {
  const world = scene.build();
  digWhileItFlows(world, seed);
  expect(settle(world, 4000)).toBeLessThanOrEqual(4000);
  const { hanging, unevenness } = restingShape(world);
  expect(hanging).toBe(0);
  expect(unevenness).toBeLessThan(1 / 4);
  for (const liquid of range(world.liquids.count))
    expect(world.read(0, 0, 64, 40).total(liquid)).toBe(scene.cells.total(liquid));
  expectSound(world);
}

test('100 caves, dug into while the water moves, sleep level and whole', () => {
  for (const seed of range(100)) expectRestsLevel(cave(seed), seed);
});

test('so do 30 caves of three liquids', () => {
  for (const seed of range(30)) expectRestsLevel(mixedCave(seed), seed);
});
