import { _NormalBuffer } from '../../../scripts/mesh_dent/geometry/normal_buffer';
import { _PositionBuffer } from '../../../scripts/mesh_dent/geometry/position_buffer';
import { _Shading } from '../../../scripts/mesh_dent/geometry/shading';
import { ball, cube, fieldOf, FRONT, press, sub } from './meshes';

function shade(mesh, dents) {
  const field = fieldOf(mesh);
  const shading = _Shading.create(field.topology);
  const normals = mesh.normals.slice();
  // Any words will do at rest: they must come back unread.
  const rest = PackedInt32Array(range(mesh.positions.length).map((index) => index * 7));
  const buffer = _NormalBuffer.create(rest, 0, mesh.normals, PackedFloat32Array());
  const places = _PositionBuffer.create(mesh.positions);
  const show = (moved) => {
    places.write(moved, field.shown, field.topology);
    shading.move(moved, field.shown);
    shading.update(moved);
    buffer.write(shading);
    shading.vertices.forEach((vertex, index) => (normals[vertex] = shading.turns[index].times(mesh.normals[vertex])));
  };
  for (const settings of dents) show(field.press(press(settings)));
  return { field, normals, buffer, places, rest, show };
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

test('the changed ranges are few and small, and hold every change', () => {
  const mesh = cube(30);
  const { buffer, places, rest } = shade(mesh, [{ radius: 0.12 }]);
  for (const [{ changed }, before, after] of [
    [buffer, rest, buffer.words],
    [places, mesh.positions, places.positions],
  ]) {
    const [start, end, ...others] = changed.take();
    const different = range(before.length).filter((vertex) => before[vertex] !== after[vertex]);
    expect(different.length).toBeGreaterThan(20);
    expect(different.every((vertex) => vertex >= start && vertex < end)).toBe(true);
    expect(end - start).toBeLessThan(before.length / 12);
    expect([others.length, changed.take().length]).toEqual([0, 0]);
  }
});

test('normals outside the dent never change, and a repair restores the others', () => {
  const mesh = ball(10);
  const { buffer, rest, field, show } = shade(mesh, [{}, {}]);
  const changed = range(mesh.positions.length).filter((vertex) => buffer.words[vertex] !== rest[vertex]);
  expect(changed.length).toBeGreaterThan(20);
  expect(Math.max(...changed.map((vertex) => sub(mesh.positions[vertex], FRONT).length()))).toBeLessThan(0.42);
  show(field.repair(1));
  expect(buffer.words.join()).toBe(rest.join());
});
