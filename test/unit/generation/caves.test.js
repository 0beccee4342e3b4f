import { makeNoise2D } from 'open-simplex-noise';
import { _CaveRule } from '../../../scripts/water_world/sim/generation/cave_rule';
import { _Caves } from '../../../scripts/water_world/sim/generation/caves';
import { _CellSource } from '../../../scripts/water_world/sim/generation/cell_source';
import { _TileNumber } from '../../../scripts/water_world/sim/generation/tile_number';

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

test('a cell is solid above one threshold and liquid below the other', () => {
  const caves = makeCaves(1, { solid_above: 0.2 });
  const cells = square(-40, -40, 80);
  const expected = cells.map(([x, y]) => {
    const sample = caves.shape.get_noise_2d(x, y);
    if (sample > 0.2) return _TileNumber.ANY_SOLID;
    return sample < -0.4 ? -1 : _CellSource.AIR;
  });
  expect(cells.map(([x, y]) => caves.cell_at(x, y))).toEqual(expected);
  expect(new Set(expected).size).toBe(3);
});

test('liquid starts on its floor, with the terrain and every drop kept', () => {
  const caves = makeCaves(2);
  const at = generated(caves, 16);
  const cells = square(-64, -64, 128);
  const wet = cells.filter(([x, y]) => at(x, y) < 0);
  expect(wet.length).toBe(cells.filter(([x, y]) => caves.cell_at(x, y) < 0).length);
  expect(cells.filter(([x, y]) => at(x, y) > 0)).toEqual(cells.filter(([x, y]) => caves.cell_at(x, y) > 0));
  expect(wet.filter(([x, y]) => at(x, y + 1) === _CellSource.AIR && (y + 1) % _CellSource.BAND !== 0)).toEqual([]);
});

test.each([0, -1000000, 16000000])('the chunk size changes nothing, at %d', (start) => {
  const cells = square(start, start, 64);
  const [small, large] = [8, 32].map((size) => generated(makeCaves(3), size));
  expect(cells.map(([x, y]) => small(x, y))).toEqual(cells.map(([x, y]) => large(x, y)));
});

test('an open sky is searched no farther than one band', () => {
  let asked = 0;
  const sky = Object.assign(new _CellSource(), { cell_at: () => ((asked += 1), _CellSource.AIR) });
  sky.chunk(0, 1, 16);
  expect(asked).toBe(16 * _CellSource.BAND);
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

test('lava is found only at depth, and no two liquids start side by side', () => {
  const caves = makeCaves(5, { liquid_below: 2, solid_above: 2 });
  caves.lake_rules = [_CaveRule.create(2, 60, 9999, 1, 40), _CaveRule.create(1, -9999, 9999, 0.4, 40)];
  const cells = square(0, -80, 200);
  const rowsOf = (liquid) => cells.filter(([x, y]) => caves.cell_at(x, y) === -1 - liquid).map(([, y]) => y);
  expect(rowsOf(2)[0]).toBe(60);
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
