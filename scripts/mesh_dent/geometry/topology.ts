import { _PointGrid } from './point_grid';

/**
 * How the vertices of all of a mesh's surfaces hang together. It never changes, so instances share it.
 *
 * Vertices at one place form a point, which moves as one, so nothing tears. Those of a point that also share a normal
 * form a group, which is shaded as one: a UV seam stays smooth and a hard edge stays hard. A group is named by its
 * first vertex. Lists are linked through the `next_` arrays and end in -1.
 */
export class _Topology extends RefCounted {
  low: Vector3 = Vector3.ZERO;
  high: Vector3 = Vector3.ZERO;
  /** Vertices this close are one point. It is two steps of a compressed mesh's positions. */
  tolerance: float = 0.0;
  points: PackedVector3Array = PackedVector3Array();
  grid: _PointGrid = new _PointGrid();
  /** The share of the surface that each point stands for. */
  areas: PackedFloat32Array = PackedFloat32Array();
  total_area: float = 0.0;
  vertex_counts: PackedInt32Array = PackedInt32Array();
  point_of_vertex: PackedInt32Array = PackedInt32Array();
  /** The point at each corner, three to a triangle. */
  corners: PackedInt32Array = PackedInt32Array();
  /** Each triangle's normal at rest, as long as twice its area. */
  faces: PackedVector3Array = PackedVector3Array();
  first_group: PackedInt32Array = PackedInt32Array();
  next_group: PackedInt32Array = PackedInt32Array();
  next_vertex: PackedInt32Array = PackedInt32Array();
  first_corner: PackedInt32Array = PackedInt32Array();
  next_corner: PackedInt32Array = PackedInt32Array();
  face_of_corner: PackedInt32Array = PackedInt32Array();

  /** `normals` has one for each vertex, zero where a surface has none. There must be at least one vertex. */
  static create(
    positions: PackedVector3Array,
    normals: PackedVector3Array,
    indices: PackedInt32Array,
    surfaces: int,
  ): _Topology {
    const topology: _Topology = new _Topology();
    topology.measure(positions);
    // Each surface is compressed on a lattice of its own, so copies of a vertex differ more between surfaces.
    topology.weld(positions, surfaces > 1 ? 0.5 : 0.02);
    topology.link_triangles(indices, topology.link_groups(normals));
    topology.grid = _PointGrid.create(topology.points, topology.low, topology.high);
    return topology;
  }

  /** The point that rests at `place`, or -1. It tries the point of `likely_vertex` first. */
  find_point(place: Vector3, likely_vertex: int): int {
    if (likely_vertex < this.point_of_vertex.size()) {
      const likely: int = this.point_of_vertex[likely_vertex];
      if (this.points[likely].distance_to(place) === 0.0) return likely;
    }
    let nearest: int = -1;
    let distance: float = this.tolerance * 2.0;
    for (const point of this.grid.gather(place, Vector3(distance, distance, distance))) {
      if (this.points[point].distance_to(place) > distance) continue;
      distance = this.points[point].distance_to(place);
      nearest = point;
    }
    return nearest;
  }

  private measure(positions: PackedVector3Array): void {
    this.low = positions[0];
    this.high = positions[0];
    for (const position of positions) {
      this.low = this.low.min(position);
      this.high = this.high.max(position);
    }
    const size: Vector3 = gd.ops.sub(this.high, this.low);
    this.tolerance = maxf(maxf(maxf(size.x, size.y), size.z) / _Topology.WELD_CELLS, 0.000000001);
  }

  // Looks each vertex up on a fine lattice, and in the next cells too when it is within `margin` cells of them.
  private weld(positions: PackedVector3Array, margin: float): void {
    const point_in_cell: Dictionary<int, int> = Dictionary<int, int>();
    const row: int = _Topology.WELD_CELLS + 4;
    const start: Vector3 = Vector3(1.5, 1.5, 1.5);
    this.point_of_vertex.resize(positions.size());
    for (const vertex of range(positions.size())) {
      const at: Vector3 = gd.ops.add(gd.ops.div(gd.ops.sub(positions[vertex], this.low), this.tolerance), start);
      let point: int = -1;
      for (const z of range(int(at.z - margin), int(at.z + margin) + 1)) {
        for (const y of range(int(at.y - margin), int(at.y + margin) + 1)) {
          for (const x of range(int(at.x - margin), int(at.x + margin) + 1)) {
            if (point < 0) point = point_in_cell.get((z * row + y) * row + x, -1);
          }
        }
      }
      if (point < 0) {
        point = this.points.size();
        point_in_cell.set((int(at.z) * row + int(at.y)) * row + int(at.x), point);
        this.points.append(positions[vertex]);
      }
      this.point_of_vertex[vertex] = point;
    }
  }

  // Returns each vertex's group. A point's first group is that of its first vertex.
  private link_groups(normals: PackedVector3Array): PackedInt32Array {
    const group_of_vertex: PackedInt32Array = _Topology.empty_lists(normals.size());
    this.first_group = _Topology.empty_lists(this.points.size());
    this.next_group = _Topology.empty_lists(normals.size());
    this.next_vertex = _Topology.empty_lists(normals.size());
    this.vertex_counts.resize(this.points.size());
    for (const vertex of range(normals.size())) {
      const point: int = this.point_of_vertex[vertex];
      this.vertex_counts[point] += 1;
      let last: int = -1;
      let group: int = this.first_group[point];
      while (group >= 0 && normals[group].distance_to(normals[vertex]) > _Topology.SAME_NORMAL) {
        last = group;
        group = this.next_group[group];
      }
      if (group >= 0) {
        this.next_vertex[vertex] = this.next_vertex[group];
        this.next_vertex[group] = vertex;
      } else {
        group = vertex;
        if (last >= 0) this.next_group[last] = group;
        else this.first_group[point] = group;
      }
      group_of_vertex[vertex] = group;
    }
    return group_of_vertex;
  }

  private link_triangles(indices: PackedInt32Array, group_of_vertex: PackedInt32Array): void {
    this.first_corner = _Topology.empty_lists(group_of_vertex.size());
    this.next_corner.resize(indices.size());
    this.face_of_corner.resize(indices.size());
    this.corners.resize(indices.size());
    this.areas.resize(this.points.size());
    for (const first of range(0, indices.size(), 3)) {
      const a: Vector3 = this.points[this.point_of_vertex[indices[first]]];
      const b: Vector3 = this.points[this.point_of_vertex[indices[first + 1]]];
      const c: Vector3 = this.points[this.point_of_vertex[indices[first + 2]]];
      const face: Vector3 = gd.ops.sub(c, a).cross(gd.ops.sub(b, a));
      const third: float = face.length() / 6.0;
      for (const corner of range(first, first + 3)) {
        const point: int = this.point_of_vertex[indices[corner]];
        const group: int = group_of_vertex[indices[corner]];
        this.corners[corner] = point;
        this.areas[point] += third;
        this.face_of_corner[corner] = this.faces.size();
        this.next_corner[corner] = this.first_corner[group];
        this.first_corner[group] = corner;
      }
      this.faces.append(face);
      this.total_area += third * 3.0;
    }
  }

  private static empty_lists(count: int): PackedInt32Array {
    const lists: PackedInt32Array = PackedInt32Array();
    lists.resize(count);
    lists.fill(-1);
    return lists;
  }
}

export namespace _Topology {
  export const WELD_CELLS: int = 32768;
  /** About two degrees. */
  export const SAME_NORMAL: float = 0.03;
}
