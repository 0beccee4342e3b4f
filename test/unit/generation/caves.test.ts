import { makeNoise2D } from 'open-simplex-noise';
import { _CaveRule } from '../../../scripts/water_world/generation/cave_rule';
import { _Caves } from '../../../scripts/water_world/generation/caves';
import { _CellSource } from '../../../scripts/water_world/generation/cell_source';
import { _TileNumber } from '../../../scripts/water_world/generation/tile_number';

// open-simplex-noise behind the call that Godot's Noise has.
function noise(seed, frequency) {
  const sample = makeNoise2D(seed);
  return { get_noise_2d: (x, y) => sample(x * frequency, y * frequency) };
}

const makeCaves = (seed, settings = {}) =>
  Object.assign(new _Caves(), { shape: noise(seed, 0.07), detail: noise(seed + 1, 1) }, settings);

const square = (left, top, side) => range(top, top + side).flatMap((y) => range(left, left + side).map((x) => [x, y]));

function generated(source, size) {
  const chunks = new Map();
  return (x, y) => {
    const [cx, cy] = [Math.floor(x / size), Math.floor(y / size)];
    if (!chunks.has(`${cx},${cy}`)) chunks.set(`${cx},${cy}`, source.chunk(cx, cy, size));
    return chunks.get(`${cx},${cy}`)[(y - cy * size) * size + x - cx * size];
  };
}

test('a cell is solid above one threshold, and the liquid comes from the cells below the other', () => {
  const caves = makeCaves(1);
  const cells = square(-128, -128, 256);
  const samples = cells.map(([x, y]) => caves.shape.get_noise_2d(x, y));
  const values = cells.map(([x, y]) => caves.cell_at(x, y));
  expect(values.filter((value, at) => value > 0 !== samples[at] > 0)).toEqual([]);
  const ratio = values.filter((value) => value < 0).length / samples.filter((sample) => sample < -0.4).length;
  expect(ratio).toBeGreaterThan(0.3);
  expect(ratio).toBeLessThan(1.1);
});

test.each([2, 3, 4])('lakes start at rest, with no air beside or below any liquid: seed %d', (seed) => {
  const caves = makeCaves(seed);
  const wet = square(-128, -128, 256).filter(([x, y]) => caves.cell_at(x, y) < 0);
  const open = (x, y) => caves.cell_at(x, y) === _CellSource.AIR;
  const loose = wet.filter(([x, y]) => open(x - 1, y) || open(x + 1, y) || open(x, y + 1));
  expect(loose).toEqual([]);
  expect(wet.length).toBeGreaterThan(1000);
});

test('liquid spills into the next basin before it rises over both', () => {
  const picture = ['#~~~~~..#', '#~~~#...#', '#~~~#...#', '#...#...#', '#########'];
  const values = { '#': 1, '.': -0.1, '~': -1 };
  const shape = { get_noise_2d: (x, y) => values[picture[y]?.[x] ?? '#'] };
  const caves = makeCaves(0, { shape });
  const marks = (y) => range(9).map((x) => '~.#'[Math.sign(caves.cell_at(x, y)) + 1]);
  expect(range(4).map((y) => marks(y).join(''))).toEqual(['#.......#', '#~~~#...#', '#~~~#...#', '#~~~#~~~#']);
});

test.each([0, -1000000, 16000000])('the chunk size changes nothing, at %d', (start) => {
  const cells = square(start, start, 64);
  const [small, large] = [8, 32].map((size) => generated(makeCaves(3), size));
  expect(cells.map(([x, y]) => small(x, y))).toEqual(cells.map(([x, y]) => large(x, y)));
});

test('preparing in slices gives the same cells', () => {
  const [sliced, whole] = [makeCaves(3), makeCaves(3)];
  sliced.cell_at(0, 0);
  let slices = 0;
  while (sliced.prepare(200, 200)) slices += 1;
  expect(slices).toBeGreaterThan(20);
  expect([...sliced.chunk(6, 6, 32)]).toEqual([...whole.chunk(6, 6, 32)]);
});

test('tile rules go by depth, with veins and variants', () => {
  const [dirt, stone, gold] = [0, 1, 2].map((row) => _TileNumber.of(0, 0, row, 0));
  const caves = makeCaves(4, { solid_above: -2 });
  caves.tile_rules = [
    _CaveRule.create(gold, 50, 999, 0.3, 5),
    Object.assign(_CaveRule.create(stone, 50, 999, 1, 5), { variants: 4 }),
    _CaveRule.create(dirt, -999, 999, 1, 5),
  ];
  const tiles = (top) => square(0, top, 40).map(([x, y]) => caves.cell_at(x, y));
  expect(new Set(tiles(0))).toEqual(new Set([dirt]));
  const deep = tiles(60);
  expect(new Set(deep)).toEqual(new Set([gold, stone, stone + 1, stone + 2, stone + 3]));
  expect(deep.filter((tile) => tile === gold).length).toBeLessThan(0.35 * deep.length);
});

test('lava is found only at depth, and a lake is of one liquid', () => {
  const caves = makeCaves(5, { solid_above: -0.1 });
  caves.lake_rules = [_CaveRule.create(2, 60, 9999, 1, 40), _CaveRule.create(1, -9999, 9999, 0.4, 40)];
  const cells = square(0, -80, 200);
  const rowsOf = (liquid) => cells.filter(([x, y]) => caves.cell_at(x, y) === -1 - liquid).map(([, y]) => y);
  expect(rowsOf(2)[0]).toBeGreaterThan(0);
  for (const liquid of [0, 1]) expect(rowsOf(liquid).at(-1)).toBeLessThan(60);
  const differ = (a, b) => a < 0 && b < 0 && a !== b;
  const touching = cells.filter(([x, y]) =>
    [caves.cell_at(x + 1, y), caves.cell_at(x, y + 1)].some((next) => differ(caves.cell_at(x, y), next)),
  );
  expect(touching).toEqual([]);
});

test('a tile number gives back its parts', () => {
  const tile = _TileNumber.of(513, 2047, 7, 0x7005);
  const parts = [_TileNumber.source_id, _TileNumber.atlas_x, _TileNumber.atlas_y, _TileNumber.alternative_id];
  expect(parts.map((part) => part(tile))).toEqual([513, 2047, 7, 0x7005]);
  expect(_TileNumber.of(-1, 0, 0, 0)).toBe(_TileNumber.ANY_SOLID);
});

test('a long journey keeps a bounded cache, and a forgotten place comes back the same', () => {
  const caves = makeCaves(1);
  const home = [...caves.chunk(0, 0, 16)];
  for (const leg of range(1, _Caves.KEPT_BLOCKS)) caves.cell_at(leg * 1024, 0);
  expect(caves._blocks.size()).toBe(_Caves.KEPT_BLOCKS);
  expect([...caves.chunk(0, 0, 16)]).toEqual(home);
});
