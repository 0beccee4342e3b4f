const { readFileSync } = require('node:fs');
const { World } = require('water-world');

const CELLAR = { x: 14, y: 9, width: 9, height: 4 };

test('opening the gate floods the cellar', () => {
  const world = World.fromSave(readFileSync(`${__dirname}/cellar.water`));
  world.step(600);
  expect(world.getAmountIn(CELLAR)).toBe(0);

  world.setSolid(10, 7, false);
  expect(world.settle()).toBe(true);
  expect(world.getAmountIn(CELLAR)).toBeCloseTo(9 * 4);
});
