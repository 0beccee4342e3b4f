import fc from 'fast-check';
import { _SaveFormat } from '../../../scripts/mesh_dent/geometry/save_format';
import { _SaveReader } from '../../../scripts/mesh_dent/geometry/save_reader';
import { ball, cube, fieldOf, press } from './meshes';

const fields = [fieldOf(cube(4)), fieldOf(ball(3))];
for (const field of fields) field.press(press({ radius: 0.4 }));
const good = _SaveFormat.write(fields, PackedFloat32Array());

function read(bytes, into = fields) {
  const reader = new _SaveReader();
  return { error: reader.read(bytes, into), problem: reader.problem, meshes: reader.meshes };
}

/** Makes the length and the checksum right, so that the parser is reached. */
function sealed(body) {
  const bytes = PackedByteArray(body);
  bytes.encode_u32(8, bytes.length + 32);
  bytes.append_array(_SaveFormat.checksum(bytes));
  return bytes;
}

test('the bytes are as documented', () => {
  expect(String.fromCharCode(...good.slice(0, 4))).toBe('MDNT');
  expect([4, 8, 12, 16, 20].map((at) => good.decode_u32(at))).toEqual([1, good.length, 2, 192, 9]);
  expect(good.length).toBe(16 + 8 + 9 * 28 + 8 + fields[1].dented.length * 28 + 32);
});

test('a save loads into a mesh whose vertices have been reordered', () => {
  const { positions, normals, indices } = cube(4);
  const reordered = {
    positions: positions.reverse(),
    normals: normals.reverse(),
    indices: indices.map((index) => positions.length - 1 - index),
  };
  const field = fieldOf(reordered);
  const { error, meshes } = read(good, [field, fields[1]]);
  expect(error).toBe(Error.OK);
  field.replace(meshes[0].points, meshes[0].offsets);
  const dents = ({ dented, kept, topology }) =>
    [...dented].map((point) => JSON.stringify([topology.points[point], kept[point]])).sort();
  expect(dents(field)).toEqual(dents(fields[0]));
});

test('a save for other meshes is refused with the cause', () => {
  expect(read(good, [fields[0]]).problem).toMatch('for 2 meshes');
  expect(read(good, [fields[1], fields[0]]).problem).toMatch('had 192 triangles');
  expect(read(good, [fieldOf(ball(4)), fields[1]]).problem).toMatch('another shape');
});

test('every truncation and every altered byte is refused', () => {
  for (const at of range(good.length)) {
    const altered = good.slice();
    altered[at] ^= 1 << (at % 8);
    expect([read(good.slice(0, at)).error, read(altered).error]).not.toContain(Error.OK);
  }
});

test('a mutated save with a right checksum is refused with a cause, or is safe to apply', () => {
  const word = fc.oneof(
    fc.constantFrom(0, 1, 0x7fc00000, 0xff800000, 0x7f7fffff, 0xffffffff),
    fc.nat(20),
    fc.nat(0xffffffff),
  );
  const mutation = fc.record({
    kind: fc.constantFrom('write', 'write', 'cut', 'insert'),
    at: fc.nat(good.length),
    value: word,
  });
  const outcomes = new Set();
  const holds = (mutations) => {
    const body = good.slice(0, -32);
    for (const { kind, at, value } of mutations) {
      const place = 12 + ((at * 4) % (body.length - 15));
      if (kind === 'write') body.encode_u32(place, value);
      else if (kind === 'cut') body.splice(place + 4, value % 600);
      else body.splice(place, 0, ...range(value % 57).map(() => 0));
    }
    const { error, problem, meshes } = read(sealed(body));
    outcomes.add(problem.replace(/\d+/g, ''));
    expect(problem === '').toBe(error === Error.OK);
    if (error !== Error.OK) return;
    meshes.forEach(({ points, offsets }, index) => {
      expect(points.every((point) => point >= 0 && point < fields[index].kept.length)).toBe(true);
      expect(offsets.every((offset) => Number.isFinite(offset.length()))).toBe(true);
    });
  };
  fc.assert(fc.property(fc.array(mutation, { minLength: 1, maxLength: 3 }), holds), { seed: 7, numRuns: 3000 });
  expect(outcomes.size).toBeGreaterThanOrEqual(8);
});
