import fs from 'node:fs';
import fc from 'fast-check';
import { _Grid } from '../../../scripts/water_world/sim/grid';
import { _ByteReader } from '../../../scripts/water_world/save/byte_reader';
import { _ByteWriter } from '../../../scripts/water_world/save/byte_writer';
import { _ChunkStore } from '../../../scripts/water_world/save/chunk_store';
import { _Envelope } from '../../../scripts/water_world/save/envelope';
import { _Patch } from '../../../scripts/water_world/save/patch';
import { _PatchCodec } from '../../../scripts/water_world/save/patch_codec';
import { _SaveCodec } from '../../../scripts/water_world/save/save_codec';

const SEEDED = { seed: 7, numRuns: 100 };
const fixture = (name) => PackedByteArray(fs.readFileSync(`test/fixtures/water/${name}`));
const decode = (kind, bytes) => _SaveCodec.decode(kind, _Envelope.open(kind, bytes));

// Every cell that a store knows, as text, whatever its chunk size.
function cellsOf(store) {
  const cells = [];
  for (const key of store.records.keys()) {
    const patch = store.peek(key);
    for (const at of range(patch.size * patch.size)) {
      if (patch.overrides[at] === _Patch.UNKNOWN) continue;
      const amounts = range(3).map((liquid) => patch.cells.amounts[liquid]?.[at] ?? 0);
      const place = [patch.cells.x + (at % patch.size), patch.cells.y + Math.floor(at / patch.size)];
      cells.push(`${place} ${patch.overrides[at] ?? 0} ${patch.tiles[0]?.[at] ?? 0} ${amounts}`);
    }
  }
  return cells.sort();
}

test('numbers and planes come back as they were written', () => {
  const values = fc.array(fc.oneof(fc.constantFrom(0, 1, 128), fc.maxSafeNat()), { minLength: 1, maxLength: 70 });
  const property = fc.property(values, fc.integer({ min: -(2 ** 24), max: 2 ** 24 }), (plane, signed) => {
    const writer = new _ByteWriter();
    writer.signed(signed);
    writer.plane(PackedInt64Array(plane));
    const reader = _ByteReader.create(writer.bytes);
    expect(reader.signed(2 ** 24)).toBe(signed);
    expect([...reader.plane(plane.length, _ByteReader.MOST)]).toEqual(plane.some(Boolean) ? plane : []);
    expect([reader.failed, reader.remaining()]).toEqual([false, 0]);
  });
  fc.assert(property, SEEDED);
});

test('the example in the manual is what the writer writes', () => {
  const patch = _Patch.create(-1, 2, 8);
  patch.tile_plane(0).fill(1);
  for (const at of range(56, 64)) patch.tiles[0][at] = 2;
  for (const at of range(48, 56)) patch.cells.plane(0)[at] = 0.5;
  const example = fs.readFileSync('docs/save-format.md', 'utf8').match(/```text\n([^]*?)```/)[1];
  const bytes = example.split('\n').flatMap((line) => line.split('  ')[0].split(' ').filter(Boolean));
  expect([..._PatchCodec.encode(patch)]).toEqual(bytes.map((byte) => parseInt(byte, 16)));
});

test.each([
  ['world_v1.water', _Envelope.WORLD],
  ['chunk_v1.water', _Envelope.CHUNK],
])('%s, written by Godot, is read and written again byte for byte', (name, kind) => {
  const snapshot = decode(kind, fixture(name));
  const store = _ChunkStore.create(snapshot.store.size);
  for (const key of snapshot.store.records.keys()) store.put(snapshot.store.peek(key));
  expect(snapshot.names.map((bytes) => String.fromCharCode(...bytes))).toEqual(['water', 'oil', 'lava']);
  const { body } = _Envelope.open(kind, _SaveCodec.encode(kind, Object.assign(snapshot, { store })));
  // Version 2 starts with the cells a tile.
  expect([...body]).toEqual([1, ..._Envelope.open(kind, fixture(name)).body]);
});

test.each([8, 32])('cutting a store into chunks of %d and back keeps every cell', (size) => {
  const { store } = decode(_Envelope.WORLD, fixture('world_v1.water'));
  const cut = store.converted(size, PackedInt32Array([2, 0, 1]));
  expect([0, 1, 2].map((liquid) => cut.total(liquid))).toEqual([18, 15, 152]);
  expect(cellsOf(cut.converted(16, PackedInt32Array([1, 2, 0])))).toEqual(cellsOf(store));
});

test('a cell that holds more than it can is refused', () => {
  const patch = _Patch.create(0, 0, 8);
  patch.cells.plane(0)[5] = 0.75;
  patch.cells.plane(1)[5] = 0.25;
  expect(_PatchCodec.decode(_PatchCodec.encode(patch), 8, 2)).not.toBeNull();
  expect(_PatchCodec.decode(_PatchCodec.encode(patch), 8, 1)).toBeNull();
  // A cell of liquid may share its place with a cell of gas.
  for (const liquid of [1, 2]) patch.cells.plane(liquid)[5] = 0.75;
  expect(_PatchCodec.decode(_PatchCodec.encode(patch), 8, 3)).toBeNull();
});

test('every truncation and every changed byte is refused', () => {
  const good = fixture('chunk_v1.water');
  for (const at of range(good.size())) {
    const altered = good.duplicate();
    altered[at] ^= 16;
    expect(decode(_Envelope.CHUNK, altered)).toBeNull();
    expect(_Envelope.open(_Envelope.CHUNK, good.slice(0, at)).message).toMatch('truncated');
  }
});

// The stand-ins throw on an index out of range and on a number that Godot would hold differently.
test('a mutated body with a right checksum is refused, or is a sound world', () => {
  const snapshot = decode(_Envelope.WORLD, fixture('world_v1.water'));
  snapshot.solver = PackedByteArray();
  const { body } = _Envelope.open(_Envelope.WORLD, _SaveCodec.encode(_Envelope.WORLD, snapshot));
  const edit = fc.tuple(fc.nat(body.size() - 1), fc.nat(2), fc.array(fc.nat(255), { maxLength: 9 }));
  let accepted = 0;
  const property = fc.property(edit, ([at, removed, inserted]) => {
    const bytes = [...body];
    bytes.splice(at, removed, ...inserted.slice(0, at % 2 ? removed : 9));
    const result = decode(_Envelope.WORLD, _Envelope.seal(_Envelope.WORLD, PackedByteArray(bytes)));
    if (result === null) return;
    accepted += 1;
    const sums = result.store.records.keys().map((key) => result.store.peek(key).cells.total());
    expect(sums.reduce((a, b) => a + b, 0)).toBe(result.store.total());
    expect(result.loaded.every((key) => Math.abs(_Grid.key_x(key)) <= _Grid.MAX_COORDINATE)).toBe(true);
  });
  fc.assert(property, { ...SEEDED, numRuns: 1500 });
  expect(accepted).toBeGreaterThan(50);
});
