import { _PointTree } from './point_tree';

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
  tree: _PointTree = new _PointTree();
  /** The share of the surface that each point stands for. */
  areas: PackedFloat32Array = PackedFloat32Array();
  total_area: float = 0.0;
  vertex_counts: PackedInt32Array = PackedInt32Array();
  point_of_vertex: PackedInt32Array = PackedInt32Array();
  triangle_count: int = 0;
  /** The longest edge of a typical triangle. */
  typical_edge: float = 0.0;
  /** Whether the triangles are much of a size, and no slivers. */
  is_even: boolean = true;
  /** This also heads the list of all of a point's vertices, which `next_copy` links. */
  first_group: PackedInt32Array = PackedInt32Array();
  next_copy: PackedInt32Array = PackedInt32Array();
  next_group: PackedInt32Array = PackedInt32Array();
  next_vertex: PackedInt32Array = PackedInt32Array();
  /** For each triangle at a group, its other two points. A group's stretch ends where the next vertex's starts. */
  fans: PackedInt32Array = PackedInt32Array();
  fan_starts: PackedInt32Array = PackedInt32Array();
  /** The normal that each group's triangles have at rest; zero where they have no area. */
  group_normals: PackedVector3Array = PackedVector3Array();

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
    topology.link_fans(indices, topology.link_groups(normals));
    topology.tree = _PointTree.create(topology.points, topology.measure_triangles(indices));
    return topology;
  }

  /** The point that rests at `place`, or -1. It tries the point of `likely_vertex` first. */
  find_point(place: Vector3, likely_vertex: int): int {
    if (likely_vertex < this.point_of_vertex.size()) {
      const likely: int = this.point_of_vertex[likely_vertex];
      if (this.points[likely].distance_to(place) === 0.0) return likely;
    }
    return this.tree.nearest(place, this.tolerance * 2.0);
  }

  /** For each triangle at a point, its other two points. */
  fan_of(point: int): PackedInt32Array {
    const fan: PackedInt32Array = PackedInt32Array();
    let group: int = this.first_group[point];
    while (group >= 0) {
      fan.append_array(this.fans.slice(this.fan_starts[group], this.fan_starts[group + 1]));
      group = this.next_group[group];
    }
    return fan;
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
    this.next_copy = _Topology.empty_lists(normals.size());
    this.vertex_counts.resize(this.points.size());
    for (const vertex of range(normals.size())) {
      const point: int = this.point_of_vertex[vertex];
      this.vertex_counts[point] += 1;
      let last: int = -1;
      let group: int = this.first_group[point];
      if (group >= 0) {
        this.next_copy[vertex] = this.next_copy[group];
        this.next_copy[group] = vertex;
      }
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

  private link_fans(indices: PackedInt32Array, group_of_vertex: PackedInt32Array): void {
    const starts: PackedInt32Array = this.fan_starts;
    const point_of: PackedInt32Array = this.point_of_vertex;
    const rest: PackedVector3Array = this.points;
    const normals: PackedVector3Array = this.group_normals;
    starts.resize(group_of_vertex.size() + 1);
    normals.resize(group_of_vertex.size());
    normals.fill(Vector3.ZERO);
    this.fans.resize(indices.size() * 2);
    // Each start first marks the end of its stretch, which is then filled backwards.
    for (const vertex of indices) starts[group_of_vertex[vertex]] += 2;
    for (const group of range(1, starts.size())) starts[group] += starts[group - 1];
    for (const corner of range(indices.size())) {
      const first: int = corner - (corner % 3);
      const group: int = group_of_vertex[indices[corner]];
      const next: int = point_of[indices[first + ((corner + 1) % 3)]];
      const last: int = point_of[indices[first + ((corner + 2) % 3)]];
      const here: Vector3 = rest[point_of[group]];
      starts[group] -= 2;
      this.fans[starts[group]] = next;
      this.fans[starts[group] + 1] = last;
      normals[group] = gd.ops.add(normals[group], gd.ops.sub(rest[last], here).cross(gd.ops.sub(rest[next], here)));
    }
    for (const group of range(normals.size())) normals[group] = normals[group].normalized();
  }

  // Returns the longest edge at each point.
  private measure_triangles(indices: PackedInt32Array): PackedFloat32Array {
    const point_of: PackedInt32Array = this.point_of_vertex;
    const edges: PackedFloat32Array = PackedFloat32Array();
    edges.resize(this.points.size());
    this.areas.resize(this.points.size());
    for (const first of range(0, indices.size(), 3)) {
      const a: Vector3 = this.points[point_of[indices[first]]];
      const b: Vector3 = this.points[point_of[indices[first + 1]]];
      const c: Vector3 = this.points[point_of[indices[first + 2]]];
      const area: float = gd.ops.sub(c, a).cross(gd.ops.sub(b, a)).length() * 0.5;
      const longest: float = maxf(maxf(a.distance_to(b), b.distance_to(c)), c.distance_to(a));
      for (const corner of range(first, first + 3)) {
        const point: int = point_of[indices[corner]];
        this.areas[point] += area / 3.0;
        if (longest > edges[point]) edges[point] = longest;
      }
      this.triangle_count += 1;
      this.total_area += area;
      this.typical_edge += longest * area;
    }
    if (this.total_area > 0.0) this.typical_edge /= this.total_area;
    this.is_even = this.typical_edge * this.typical_edge * this.triangle_count < this.total_area * 10.0;
    return edges;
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
