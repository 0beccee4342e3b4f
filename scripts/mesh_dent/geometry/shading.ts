import { _Topology } from './topology';

/**
 * Works out how the surface has turned around the points that moved. Authored normals are turned with it, not
 * replaced, so weighted and hand-edited normals survive and a dent has no visible border.
 */
export class _Shading extends RefCounted {
  /** Where each point is drawn. */
  places: PackedVector3Array = PackedVector3Array();
  /** The vertices of the triangles that the last update changed. */
  vertices: PackedInt32Array = PackedInt32Array();
  /** For each of `vertices`, the rotation from its normal at rest. */
  turns: Quaternion[] = [];
  private topology: _Topology = new _Topology();
  // What equals `visit` has been seen in this update, so nothing needs clearing.
  private visits: PackedInt32Array = PackedInt32Array();
  private visit: int = 0;

  static create(of: _Topology): _Shading {
    const shading: _Shading = new _Shading();
    shading.topology = of;
    shading.places = of.points.slice(0);
    shading.visits.resize(of.points.size());
    return shading;
  }

  move(points: PackedInt32Array, offsets: PackedVector3Array): void {
    const rest: PackedVector3Array = this.topology.points;
    const now: PackedVector3Array = this.places;
    for (const point of points) now[point] = gd.ops.add(rest[point], offsets[point]);
  }

  update(moved: PackedInt32Array): void {
    const now: PackedVector3Array = this.places;
    const first_group: PackedInt32Array = this.topology.first_group;
    const next_group: PackedInt32Array = this.topology.next_group;
    const next_vertex: PackedInt32Array = this.topology.next_vertex;
    const fans: PackedInt32Array = this.topology.fans;
    const fan_starts: PackedInt32Array = this.topology.fan_starts;
    const normals: PackedVector3Array = this.topology.group_normals;
    const turned: PackedInt32Array = PackedInt32Array();
    const rotations: Quaternion[] = [];
    for (const point of this.with_neighbours(moved)) {
      const here: Vector3 = now[point];
      let group: int = first_group[point];
      while (group >= 0) {
        let after: Vector3 = Vector3.ZERO;
        for (const at of range(fan_starts[group], fan_starts[group + 1], 2))
          after = gd.ops.add(after, gd.ops.sub(now[fans[at + 1]], here).cross(gd.ops.sub(now[fans[at]], here)));
        after = after.normalized();
        // Either is zero where the triangles have no area.
        const has_area: boolean = normals[group].length_squared() + after.length_squared() > 1.5;
        const turn: Quaternion = has_area ? Quaternion(normals[group], after) : Quaternion.IDENTITY;
        let vertex: int = group;
        while (vertex >= 0) {
          turned.append(vertex);
          rotations.append(turn);
          vertex = next_vertex[vertex];
        }
        group = next_group[group];
      }
    }
    this.vertices = turned;
    this.turns = rotations;
  }

  private with_neighbours(moved: PackedInt32Array): PackedInt32Array {
    this.visit += 1;
    const mark: int = this.visit;
    const seen: PackedInt32Array = this.visits;
    const first_group: PackedInt32Array = this.topology.first_group;
    const next_group: PackedInt32Array = this.topology.next_group;
    const fans: PackedInt32Array = this.topology.fans;
    const fan_starts: PackedInt32Array = this.topology.fan_starts;
    const around: PackedInt32Array = moved.slice(0);
    for (const point of moved) {
      let group: int = first_group[point];
      while (group >= 0) {
        around.append_array(fans.slice(fan_starts[group], fan_starts[group + 1]));
        group = next_group[group];
      }
    }
    const found: PackedInt32Array = PackedInt32Array();
    for (const point of around) {
      if (seen[point] === mark) continue;
      seen[point] = mark;
      found.append(point);
    }
    return found;
  }
}
