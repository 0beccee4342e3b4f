import { _Subdivision } from '../../../scripts/mesh_dent/geometry/subdivision';
import { cube, topologyOf, triples } from './meshes';

function subdivided(mesh, scale, longest) {
  const { indices, parents } = _Subdivision.create(mesh.positions, mesh.indices, scale, longest, 1e5);
  const positions = mesh.positions.slice();
  for (const pair of range(0, parents.length, 2))
    positions.append(positions[parents[pair]].lerp(positions[parents[pair + 1]], 0.5));
  const topology = topologyOf({ positions, normals: positions.map(() => Vector3.ZERO), indices });
  return { ...topology, corners: indices.map((vertex) => topology.point_of_vertex[vertex]) };
}

test.each([
  [Vector3.ONE, 0.125],
  [Vector3(4, 0.1, 1.3), 0.21],
])('a subdivided box is closed, with no edge too long (%#)', (scale, longest) => {
  const { corners, points, total_area } = subdivided(cube(1), scale, longest);
  const edges = triples(corners).flatMap(([a, b, c]) => [
    [a, b],
    [b, c],
    [c, a],
  ]);
  const names = new Set(edges.map(String));
  expect(edges.every(([a, b]) => names.has(`${b},${a}`))).toBe(true);
  expect(Math.max(...edges.map(([a, b]) => points[a].times(scale).distance_to(points[b].times(scale))))).toBeLessThan(
    longest * 1.002,
  );
  expect(total_area).toBeCloseTo(6, 4);
});

test('the triangles that a cut adds are foreseen, and its budget is never passed', () => {
  const { positions, indices } = cube(1);
  const most = _Subdivision.most_added(_Subdivision.measure(positions, indices, Vector3.ONE, 0.1), 0.1);
  expect(_Subdivision.create(positions, indices, Vector3.ONE, 0.1, most).indices.length / 3).toBeGreaterThan(most / 4);
  expect(_Subdivision.create(positions, indices, Vector3.ONE, 1e-5, 5000)).toBeNull();
});
