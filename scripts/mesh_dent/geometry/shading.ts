import { _Topology } from './topology';

/**
 * Works out how the surface has turned around the points that moved. Authored normals are turned with it, not
 * replaced, so weighted and hand-edited normals survive and a dent has no visible border.
 */
export class _Shading extends RefCounted {
  /** The vertices of the triangles that the last update changed. */
  vertices: PackedInt32Array = PackedInt32Array();
  /** For each of `vertices`, the rotation from its normal at rest. */
  turns: Quaternion[] = [];
  private topology: _Topology = new _Topology();
  private faces: PackedVector3Array = PackedVector3Array();
  // What equals `visit` has been seen in this update, so nothing needs clearing.
  private face_visits: PackedInt32Array = PackedInt32Array();
  private point_visits: PackedInt32Array = PackedInt32Array();
  private visit: int = 0;

  static create(of: _Topology): _Shading {
    const shading: _Shading = new _Shading();
    shading.topology = of;
    shading.faces = of.faces.slice(0);
    shading.face_visits.resize(of.faces.size());
    shading.point_visits.resize(of.points.size());
    return shading;
  }

  update(moved: PackedInt32Array, offsets: PackedVector3Array): void {
    this.visit += 1;
    this.turn_groups(this.update_faces(moved, offsets));
  }

  // Returns the points of the faces that changed.
  private update_faces(moved: PackedInt32Array, offsets: PackedVector3Array): PackedInt32Array {
    const rest: PackedVector3Array = this.topology.points;
    const corners: PackedInt32Array = this.topology.corners;
    const first_group: PackedInt32Array = this.topology.first_group;
    const next_group: PackedInt32Array = this.topology.next_group;
    const first_corner: PackedInt32Array = this.topology.first_corner;
    const next_corner: PackedInt32Array = this.topology.next_corner;
    const face_of_corner: PackedInt32Array = this.topology.face_of_corner;
    const touched: PackedInt32Array = PackedInt32Array();
    for (const point of moved) {
      if (this.point_visits[point] !== this.visit) touched.append(point);
      this.point_visits[point] = this.visit;
      let group: int = first_group[point];
      while (group >= 0) {
        let corner: int = first_corner[group];
        while (corner >= 0) {
          const face: int = face_of_corner[corner];
          corner = next_corner[corner];
          if (this.face_visits[face] === this.visit) continue;
          this.face_visits[face] = this.visit;
          const a: int = corners[face * 3];
          const b: int = corners[face * 3 + 1];
          const c: int = corners[face * 3 + 2];
          const start: Vector3 = gd.ops.add(rest[a], offsets[a]);
          const side: Vector3 = gd.ops.sub(gd.ops.add(rest[b], offsets[b]), start);
          this.faces[face] = gd.ops.sub(gd.ops.add(rest[c], offsets[c]), start).cross(side);
          if (this.point_visits[a] !== this.visit) {
            this.point_visits[a] = this.visit;
            touched.append(a);
          }
          if (this.point_visits[b] !== this.visit) {
            this.point_visits[b] = this.visit;
            touched.append(b);
          }
          if (this.point_visits[c] !== this.visit) {
            this.point_visits[c] = this.visit;
            touched.append(c);
          }
        }
        group = next_group[group];
      }
    }
    return touched;
  }

  private turn_groups(points: PackedInt32Array): void {
    const rest_faces: PackedVector3Array = this.topology.faces;
    const first_group: PackedInt32Array = this.topology.first_group;
    const next_group: PackedInt32Array = this.topology.next_group;
    const next_vertex: PackedInt32Array = this.topology.next_vertex;
    const first_corner: PackedInt32Array = this.topology.first_corner;
    const next_corner: PackedInt32Array = this.topology.next_corner;
    const face_of_corner: PackedInt32Array = this.topology.face_of_corner;
    this.vertices.clear();
    this.turns.clear();
    for (const point of points) {
      let group: int = first_group[point];
      while (group >= 0) {
        let before: Vector3 = Vector3.ZERO;
        let after: Vector3 = Vector3.ZERO;
        let corner: int = first_corner[group];
        while (corner >= 0) {
          const face: int = face_of_corner[corner];
          before = gd.ops.add(before, rest_faces[face]);
          after = gd.ops.add(after, this.faces[face]);
          corner = next_corner[corner];
        }
        before = before.normalized();
        after = after.normalized();
        // Either is zero where the triangles have no area.
        const has_area: boolean = before.length_squared() + after.length_squared() > 1.5;
        const turn: Quaternion = has_area ? Quaternion(before, after) : Quaternion.IDENTITY;
        let vertex: int = group;
        while (vertex >= 0) {
          this.vertices.append(vertex);
          this.turns.append(turn);
          vertex = next_vertex[vertex];
        }
        group = next_group[group];
      }
    }
  }
}
