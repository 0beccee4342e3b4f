/** @jest-environment node */
// Without the stand-ins, as a user's Jest runs it. test/projects/library_parity.test.mjs compares it with Godot.
import fs from 'node:fs';
import { LAVA, OIL, WATER, World } from 'water-world';

const SIZE = { width: 12, height: 8 };
const tank = (settings = {}) => new World({ ...SIZE, ...settings });
const FLOOR = { x: 0, y: 7, width: 12, height: 1 };

test('the edges are walls, and liquid levels out between them exactly', () => {
  const world = tank();
  expect([world.addLiquid(0, 0, 3), world.pour(0, 7, 17)]).toEqual([1, 17]);
  expect([world.isSettled(), world.settle(), world.getTotalAmount()]).toEqual([false, true, 18]);
  expect([world.getAmountIn(FLOOR), world.getLiquid(11, 7), world.getLiquid(11, 0)]).toEqual([12, 0, -1]);
  expect(world.getSurfaceY(11, 7)).toBeCloseTo(6.5, 1);
  expect([world.isSolid(-1, 7), world.getAmount(-1, 7), world.getSurfaceY(99, 0)]).toEqual([true, 0, Infinity]);
});

test('a flood flows away from its source, and over edges that drain', () => {
  const world = tank({ edges: 'DRAIN' });
  for (let x = 0; x < 12; x++) world.setSolid(x, 7, true);
  world.pour(3, 6, 10);
  world.step(5);
  expect(world.getFlow(5, 6).x).toBeGreaterThan(0);
  world.step(2000);
  expect([world.steps, world.getTotalAmount() < 1]).toEqual([2005, true]);
});

test('oil floats, and lava makes stone where it meets water', () => {
  const stones = [];
  const reactions = [{ first: 0, second: 2, result: 'solid' }];
  const world = tank({ liquids: [WATER, OIL, LAVA], reactions, onReacted: (...cell) => stones.push(cell) });
  world.pour(5, 7, 12, 1);
  world.pour(5, 2, 12, 0);
  world.settle();
  expect([world.getLiquid(0, 7), world.getLiquid(0, 6)]).toEqual([0, 1]);
  world.pour(5, 7, 1, 2);
  world.step(200);
  const loaded = World.fromSave(world.saveState(), { liquids: [WATER, OIL, LAVA] });
  expect(stones.length).toBeGreaterThan(0);
  for (const [x, y, reaction] of stones) expect([loaded.isSolid(x, y), reaction]).toEqual([true, 0]);
});

test("a noise of the user's own shapes the caves", () => {
  const world = tank({ liquids: [WATER, LAVA] });
  const bowl = (x, y) => (x < 2 || x > 9 || y > 5 ? 1 : y > 3 ? -1 : -0.2);
  world.generate({ noise: bowl, lakeRules: [{ liquid: 1 }] });
  expect([world.isSolid(1, 0), world.isSolid(2, 0), world.getLiquid(5, 5)]).toEqual([true, false, 1]);
});

test('a save loads into other liquids by name, another chunk size and another size of world', () => {
  const world = tank({ liquids: [WATER, OIL], x: -20 });
  world.pour(-15, 7, 3, 1);
  const other = new World({ width: 2, height: 2, liquids: [{ name: 'OIL' }], chunkSize: 8 });
  other.loadState(world.saveState().buffer);
  expect([other.bounds, other.getAmounts(other.bounds, 0)]).toEqual([world.bounds, world.getAmounts(world.bounds)]);
});

test("the first release's save opens whole", () => {
  const save = fs.readFileSync(`${__dirname}/../../fixtures/water/world_v1.water`);
  const world = World.fromSave(save, { liquids: [WATER, OIL, LAVA] });
  const total = world.getTotalAmount();
  world.step(50);
  expect(total).toBeGreaterThan(0);
  expect(World.fromSave(world.saveState(), { liquids: [WATER, OIL, LAVA] }).getTotalAmount()).toBe(total);
});

test.each([
  [undefined, /options of a World must be an object/],
  [{ width: 5 }, /height must be a whole number, but is undefined/],
  [{ width: '5', height: 5 }, /width must be a whole number, but is "5"/],
  [{ width: 0, height: 5 }, /width must be from 1 to 65536/],
  [{ width: 60000, height: 60000 }, /too large: the limit is 8388608 cells/],
  [{ ...SIZE, flow_rule: 'classic' }, /has no "flow_rule".*flowRule/],
  [{ ...SIZE, flowRule: 'fast' }, /flowRule must be one of "pressure"/],
  [{ ...SIZE, flowRule: 'binary', liquids: [WATER, OIL] }, /Only the pressure rule/],
  [{ ...SIZE, liquids: [{ name: 'tar', viscosity: 2 }] }, /liquids\[0\].viscosity must be from 0 to 1/],
  [{ ...SIZE, liquids: [null] }, /liquids\[0\] must be an object/],
  [{ ...SIZE, reactions: [{ first: 0, second: 1, result: 'solid' }] }, /reactions\[0\].second must be from 0 to 0/],
  [{ ...SIZE, liquids: [WATER, OIL], reactions: [{ first: 0, second: 1, result: 2 }] }, /result must be one of/],
])('the options %j are refused', (options, message) => {
  expect(() => new World(options)).toThrow(message);
});

function oilSave() {
  const world = tank({ liquids: [OIL] });
  world.pour(0, 7, 1);
  return world.saveState();
}

test.each([
  ['setSolid', [12, 0, true], /\(12, 0\) is out of bounds: the cells are \(0, 0\) to \(11, 7\)/],
  ['setSolid', [0, 0], /solid must be a boolean/],
  ['addLiquid', [0.5, 0, 1], /x must be a whole number/],
  ['addLiquid', [0, 0, -1], /amount must be at least 0/],
  ['pour', [0, 0, NaN], /amount must be a finite number/],
  ['pour', [0, 0, 1, 1], /liquid must be from 0 to 0/],
  ['getAmount', [0], /y must be a whole number/],
  ['getAmountIn', [0, 0, 4, 4], /width must be a whole number/],
  ['step', [-1], /count of steps must be from 0/],
  ['explode', [5, 5, 500], /radius must be from 0 to 128/],
  ['explode', [5, 5, 5, Infinity], /strength must be a finite number/],
  ['generate', [{ noise: () => NaN }], /noise must be a finite number/],
  ['loadState', ['level.water'], /must be a Uint8Array or an ArrayBuffer, but is "level.water"/],
  ['loadState', [new Uint8Array(100)], /not a WaterWorld save/],
  ['loadState', [oilSave().subarray(0, 50)], /truncated/],
  ['loadState', [oilSave()], /the liquid "oil", which is not in/],
])('%s refuses bad input, and changes nothing: %#', (method, values, message) => {
  const world = tank();
  world.setSolid(5, 5, true);
  world.pour(0, 7, 5);
  const before = world.saveState();
  expect(() => world[method](...values)).toThrow(message);
  expect(world.saveState()).toEqual(before);
});
