import { _Shading } from '../../../scripts/mesh_dent/geometry/shading';
import { _VertexBuffer } from '../../../scripts/mesh_dent/geometry/vertex_buffer';
import { ball, cube, fieldOf, FRONT, press, sub } from './meshes';

function shade(mesh, dents) {
  const field = fieldOf(mesh);
  const shading = _Shading.create(field.topology);
  const normals = mesh.normals.slice();
  // Any bytes will do at rest: they must come back unread.
  const rest = PackedByteArray(range(mesh.positions.length * 16).map((index) => index * 7));
  mesh.positions.forEach(({ x, y, z }, vertex) =>
    [x, y, z].forEach((value, axis) => rest.encode_float(vertex * 12 + axis * 4, value + 0)),
  );
  const buffer = _VertexBuffer.create(rest, 0, mesh.positions, mesh.normals, PackedFloat32Array());
  const show = (moved) => {
    shading.update(moved, field.shown);
    buffer.write(field, shading);
    shading.vertices.forEach((vertex, index) => (normals[vertex] = shading.turns[index].times(mesh.normals[vertex])));
  };
  for (const settings of dents) show(field.press(press(settings)));
  return { field, normals, buffer, rest, show };
}

const copiesAt = (mesh, place) =>
  range(mesh.positions.length).filter((vertex) => mesh.positions[vertex].distance_to(place) < 1e-6);

test('normals in a dent are those of its curve', () => {
  const mesh = cube(40);
  const { normals } = shade(mesh, [{}]);
  const [vertex] = copiesAt(mesh, Vector3(0.15, 0, 0.5));
  const slope = (0.1 * 4 * 0.5 * (1 - 0.25)) / 0.3;
  expect(normals[vertex].distance_to(Vector3(-slope, 0, 1).normalized())).toBeLessThan(0.015);
});

test('a seam stays smooth and a hard edge stays hard', () => {
  const smooth = ball(10);
  const onSeam = Vector3(1, 0.2, 1).normalized().times(0.5);
  const seam = copiesAt(smooth, onSeam).map((vertex) => shade(smooth, [{ radius: 0.6 }]).normals[vertex]);
  expect(seam[0].distance_to(seam[1])).toBeLessThan(1e-6);
  expect(seam[0].distance_to(onSeam.normalized())).toBeGreaterThan(0.1);

  const hard = cube(10);
  const { normals } = shade(hard, [{ center: Vector3(0.5, 0, 0.5) }]);
  const [side, front] = copiesAt(hard, Vector3(0.5, 0.1, 0.5)).map((vertex) => normals[vertex]);
  expect(side.distance_to(Vector3(1, 0, 0))).toBeLessThan(1e-6);
  expect(Math.abs(front.dot(side))).toBeLessThan(0.2);
});

test('the changed ranges are few and small, and hold every changed byte', () => {
  const mesh = cube(30);
  const { buffer, rest } = shade(mesh, [{ radius: 0.12 }]);
  const ranges = buffer.take_changes();
  const uploaded = rest.slice();
  for (const pair of range(0, ranges.length, 2)) {
    for (const at of range(ranges[pair], ranges[pair + 1])) uploaded[at] = buffer.bytes[at];
  }
  expect(uploaded.join()).toBe(buffer.bytes.join());
  expect(uploaded.join()).not.toBe(rest.join());
  expect(ranges.length).toBe(4);
  expect(ranges[1] - ranges[0] + ranges[3] - ranges[2]).toBeLessThan(rest.length / 12);
  expect(buffer.take_changes().length).toBe(0);
});

test('bytes outside the dent never change, and a repair restores the others', () => {
  const mesh = ball(10);
  const { buffer, rest, field, show } = shade(mesh, [{}, {}]);
  const normalAt = (bytes, vertex) => bytes.decode_u32(mesh.positions.length * 12 + vertex * 4);
  const changed = range(mesh.positions.length).filter(
    (vertex) => normalAt(buffer.bytes, vertex) !== normalAt(rest, vertex),
  );
  expect(changed.length).toBeGreaterThan(20);
  expect(Math.max(...changed.map((vertex) => sub(mesh.positions[vertex], FRONT).length()))).toBeLessThan(0.42);
  show(field.repair(1));
  expect(buffer.bytes.join()).toBe(rest.join());
});
