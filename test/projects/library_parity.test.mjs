// The library and a WaterWorld, given the same calls, must return the same bits and write the same saves.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { LAVA, OIL, WATER, World } from 'water-world';
import { root } from '../../tools/project.mjs';
import { emptyProject, runCleanly, writeFiles } from './support/scratch.mjs';

const SIZE = { x: -5, y: 3, width: 36, height: 24 };
const MIXED = {
  liquids: [WATER, OIL, LAVA],
  reactions: [
    { first: 0, second: 2, result: 'solid' },
    { first: 1, second: 2, result: 0 },
  ],
};
const SETTINGS = [
  {},
  MIXED,
  { ...MIXED, edges: 'drain', chunkSize: 8, flowSpeed: 0.5, throwScale: 0.5, rubbleShare: 0.5 },
  {
    trappedAir: true,
    liquids: [WATER, { name: 'steam', isGas: true, lifetime: 0.5, decaysTo: 0 }, LAVA],
    reactions: [{ first: 2, second: 0, result: 'solid', secondProduct: 1, rate: 4, minAmount: 0.125 }],
  },
  ...['classic', 'stepped', 'binary', 'source_blocks'].map((flowRule) => ({ flowRule })),
];

function randomCalls(seed, liquidCount) {
  let state = seed * 7919 + 1;
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
  const cell = () => [SIZE.x + below(SIZE.width), SIZE.y + below(SIZE.height)];
  const point = () => cell().map((whole) => whole + below(4) / 4);
  const kinds = [
    ...Array(8).fill(() => ['setSolid', ...cell(), below(5) > 0]),
    ...Array(3).fill(() => ['step', 1 + below(6)]),
    () => ['addLiquid', ...cell(), below(9) / 8, below(liquidCount)],
    () => ['pour', ...cell(), below(12), below(liquidCount)],
    () => ['pour', ...cell(), below(12), 0],
    () => ['throwLiquid', ...point(), below(5) / 4 - 0.5, -0.25, 0.5],
    () => ['removeLiquid', ...cell(), 1],
    () => ['take', ...cell(), below(3)],
    () => [['explode', 'splash'][below(2)], ...point(), 1.125 + below(3), below(3) / 2],
    () => ['destroyTerrain', ...point(), 1.125],
    () => ['getAmount', ...cell()],
    () => ['areConnected', ...cell(), ...cell()],
    () => [['getTotalAmount', 'isSettled'][below(2)]],
  ];
  return Array.from({ length: 400 }, () => kinds[below(kinds.length)]());
}

const hex = (array) => Buffer.from(array.buffer).toString('hex');
const bytes = (text) => Buffer.from(text, 'hex');

function inLibrary({ options, calls }) {
  const world = new World(options);
  const call = ([name, ...values]) => world[name](...(name === 'loadState' ? values.map(bytes) : values)) ?? 0;
  return { returned: hex(Float64Array.from(calls.map(call))), save: hex(world.saveState()) };
}

test('the library and Godot agree', async (t) => {
  const project = emptyProject(t);
  fs.cpSync(path.join(root, 'addons/water_world'), path.join(project, 'addons/water_world'), { recursive: true });
  fs.copyFileSync(path.join(root, 'test/projects/library/replay.gd'), path.join(project, 'replay.gd'));
  const plays = SETTINGS.map((settings, seed) => ({
    options: { ...SIZE, ...settings },
    calls: randomCalls(seed, settings.liquids?.length ?? 1),
  }));
  const saves = plays.map((play) => inLibrary(play).save);
  const resumed = plays.map(({ options }, at) => ({
    options,
    calls: [
      ['loadState', saves[at]],
      ['step', 40],
    ],
  }));
  const caves = { options: { x: -100, y: -40, width: 200, height: 120 }, calls: [['generate', { seed: 7 }]] };
  writeFiles(project, { 'plays.json': JSON.stringify([...plays, ...resumed, caves]) });
  await runCleanly(['--import'], { project });
  await runCleanly(['-s', 'replay.gd'], { project });
  const results = JSON.parse(fs.readFileSync(path.join(project, 'results.json')));

  for (const [at, play] of plays.entries()) {
    await t.test(`on random play with ${JSON.stringify(SETTINGS[at])}`, () => {
      const own = inLibrary(play);
      assert.equal(own.returned, results[at].returned);
      assert.ok(own.save === results[at].save, 'the saves differ');
    });
    await t.test('and after loading that in mid-flow, as if it had never stopped', () => {
      const saved = [inLibrary({ ...play, calls: [...play.calls, ['step', 40]] }), results[plays.length + at]];
      const [unbroken, loaded] = saved.map(({ save }) => World.fromSave(bytes(save), SETTINGS[at]));
      assert.deepEqual(loaded.getAmounts(SIZE), unbroken.getAmounts(SIZE));
      assert.ok(saved[1].save === inLibrary(resumed[at]).save, 'the saves differ');
    });
  }

  await t.test("on a seed's caves and lakes", () => {
    const [own, godot] = [inLibrary(caves), results.at(-1)].map(({ save }) => World.fromSave(bytes(save)));
    const { x, y, width, height } = caves.options;
    const solids = (world) =>
      Array.from({ length: width * height }, (_, at) => world.isSolid(x + (at % width), y + Math.floor(at / width)));
    assert.ok(own.getTotalAmount() > 500);
    assert.deepEqual(solids(own), solids(godot));
    assert.deepEqual(own.getAmounts(own.bounds), godot.getAmounts(own.bounds));
  });
});
