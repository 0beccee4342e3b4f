// Small meshes, and what the geometry tests do to them.
import { _DentField } from '../../../scripts/mesh_dent/geometry/dent_field';
import { _Press } from '../../../scripts/mesh_dent/geometry/press';
import { _Topology } from '../../../scripts/mesh_dent/geometry/topology';

export const { add, sub } = gd.ops;
export const FRONT = Vector3(0, 0, 0.5);
export const INWARD = Vector3(0, 0, -0.1);

/** A unit cube of `cells` by `cells` squares a side. Each side has its own vertices, so its edges are hard. */
export function cube(cells) {
  const mesh = { positions: PackedVector3Array(), normals: PackedVector3Array(), indices: PackedInt32Array() };
  const axes = [Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1)];
  for (const side of range(6)) {
    const sign = side < 3 ? 1 : -1;
    const [normal, u, v] = [axes[side % 3].times(sign), axes[(side + 1) % 3].times(sign), axes[(side + 2) % 3]];
    for (const row of range(cells + 1)) {
      for (const column of range(cells + 1)) {
        const here = mesh.positions.length;
        const above = here + cells + 1;
        mesh.positions.append(add(normal.times(0.5), add(u.times(column / cells - 0.5), v.times(row / cells - 0.5))));
        mesh.normals.append(normal);
        if (row < cells && column < cells)
          mesh.indices.append_array([here, above, here + 1, here + 1, above, above + 1]);
      }
    }
  }
  return mesh;
}

/** The cube blown up to a ball: smooth, with a seam wherever the cube has an edge. */
export function ball(cells) {
  const { positions, indices } = cube(cells);
  const normals = positions.map((position) => position.normalized());
  return { positions: normals.map((normal) => normal.times(0.5)), normals, indices };
}

export const topologyOf = ({ positions, normals, indices }, surfaces = 1) =>
  _Topology.create(positions, normals, indices, surfaces);
export const fieldOf = (mesh) => _DentField.create(topologyOf(mesh));
export const press = (settings) =>
  Object.assign(new _Press(), { center: FRONT, push: INWARD, radius: 0.3, max_depth: 0.25, ...settings });
export const meanDepth = (field) => field.weighted_depth(field.dented, Basis.IDENTITY) / field.topology.total_area;
export const deepest = (offsets) => Math.max(...offsets.map((offset) => offset.length()));
export const triples = (values) => range(0, values.length, 3).map((first) => [...values.slice(first, first + 3)]);
