import { _Partition } from '../../../scripts/mesh_dent/geometry/partition';
import { _Subdivision } from '../../../scripts/mesh_dent/geometry/subdivision';
import { ball, cube, fieldOf, press, topologyOf, triples } from './meshes';

function subdivided(mesh, scale, longest) {
  const { indices, parents } = _Subdivision.create(mesh.positions, mesh.indices, scale, longest, 1e5);
  const positions = mesh.positions.slice();
  for (const pair of range(0, parents.length, 2))
    positions.append(positions[parents[pair]].lerp(positions[parents[pair + 1]], 0.5));
  return topologyOf({ positions, normals: positions.map(() => Vector3.ZERO), indices });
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

test('an absurd edge length is raised to one that fits the budget, and the budget is never passed', () => {
  const { positions, indices } = cube(1);
  const edge = _Subdivision.affordable_edge(positions, indices, Vector3.ONE, 1e-12, 5000);
  expect(_Subdivision.create(positions, indices, Vector3.ONE, edge, 5000).indices.length / 3).toBeGreaterThan(1000);
  expect(_Subdivision.create(positions, indices, Vector3.ONE, 1e-5, 5000)).toBeNull();
});

test('triangle pieces hold every triangle once, and a dent marks just those that it moved', () => {
  const field = fieldOf(ball(24));
  const partition = _Partition.for_triangles(field.topology);
  const { pieces } = partition;
  expect(pieces.flatMap(({ points }) => triples(points).map(String)).sort()).toEqual(
    triples(field.topology.corners).map(String).sort(),
  );
  expect(Math.max(...pieces.map(({ points }) => points.length))).toBeLessThanOrEqual(3 * 256);
  const moved = field.press(press({ radius: 0.1 }));
  const marks = PackedByteArray(pieces.map(() => 0));
  partition.mark(moved, marks);
  expect([...marks]).toEqual(pieces.map(({ points }) => Number(points.some((point) => moved.has(point)))));
  expect(marks.count(1)).toBeLessThanOrEqual(pieces.length / 4);
});

test('hulls are small and keep the corners of the mesh', () => {
  const topology = topologyOf(cube(32));
  const { pieces } = _Partition.for_hulls(topology, Vector3(4, 4, 4));
  expect(pieces.length).toBe(4 * 4 * 4 - 2 * 2 * 2);
  expect(Math.max(...pieces.map(({ points }) => points.length))).toBeLessThanOrEqual(47);
  const kept = new Set(pieces.flatMap(({ points }) => [...points]));
  expect([...kept].filter((point) => topology.points[point].length_squared() === 0.75).length).toBe(8);
});
