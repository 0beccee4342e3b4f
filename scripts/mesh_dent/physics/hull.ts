/**
 * A convex hull with few corners, by quickhull: it keeps adding the point that lies furthest outside. The engine's own
 * hulls keep every corner, and a collision costs time for each.
 */
export class _Hull extends RefCounted {
  /** Empty if the points are flat. */
  corners: PackedVector3Array = PackedVector3Array();
  planes: Plane[] = [];
  /** How far outside the furthest point was left. */
  error: float = 0.0;
  private places: PackedVector3Array = PackedVector3Array();
  private tolerance: float = 0.0;
  private middle: Vector3 = Vector3.ZERO;
  // For each face: its corners, the points outside it, the furthest of them, and its height.
  private faces: Vector3i[] = [];
  private outside: PackedInt32Array[] = [];
  private furthest: PackedInt32Array = PackedInt32Array();
  private heights: PackedFloat32Array = PackedFloat32Array();

  /** The hull of some of `all`. It stops when no point is further out than `slack`, or at `most` corners. */
  static create(all: PackedVector3Array, members: PackedInt32Array, slack: float, most: int): _Hull {
    const hull: _Hull = new _Hull();
    hull.places = all;
    hull.tolerance = slack;
    if (members.size() < 4 || !hull.start(members)) return hull;
    let face: int = hull.worst_face();
    for (const _corner of range(4, most)) {
      if (face < 0) break;
      hull.add_corner(hull.furthest[face]);
      face = hull.worst_face();
    }
    hull.error = face < 0 ? 0.0 : hull.heights[face];
    for (const triangle of hull.faces) {
      for (const corner of PackedInt32Array([triangle.x, triangle.y, triangle.z])) {
        if (!hull.corners.has(all[corner])) hull.corners.append(all[corner]);
      }
    }
    return hull;
  }

  /** Three points to a face, wound as a mesh's are. */
  triangles(): PackedVector3Array {
    const found: PackedVector3Array = PackedVector3Array();
    for (const face of this.faces) {
      const triangle: PackedVector3Array = PackedVector3Array([
        this.places[face.x],
        this.places[face.y],
        this.places[face.z],
      ]);
      if (Plane(triangle[0], triangle[1], triangle[2]).is_point_over(this.middle)) triangle.reverse();
      found.append_array(triangle);
    }
    return found;
  }

  private start(members: PackedInt32Array): boolean {
    const a: int = this.furthest_from(members, this.places[members[0]], Basis.IDENTITY);
    const b: int = this.furthest_from(members, this.places[a], Basis.IDENTITY);
    const line: Vector3 = this.places[a].direction_to(this.places[b]);
    const off_line: Basis = Basis(Vector3.RIGHT.cross(line), Vector3.UP.cross(line), Vector3.BACK.cross(line));
    const c: int = this.furthest_from(members, this.places[a], off_line);
    const base: Plane = Plane(this.places[a], this.places[b], this.places[c]);
    const d: int = this.furthest_from(
      members,
      this.places[a],
      Basis(base.normal, Vector3.ZERO, Vector3.ZERO).transposed(),
    );
    if (absf(base.distance_to(this.places[d])) < _Hull.FLAT) return false;
    this.middle = this.places[a].lerp(this.places[b], 0.5).lerp(this.places[c].lerp(this.places[d], 0.5), 0.5);
    let left: PackedInt32Array = members;
    for (const face of [Vector3i(a, b, c), Vector3i(a, b, d), Vector3i(a, c, d), Vector3i(b, c, d)])
      left = this.add_face(face, left);
    return true;
  }

  // As `measure` sees the way there. Among equals it takes the outermost, which is a corner.
  private furthest_from(members: PackedInt32Array, from: Vector3, measure: Basis): int {
    const all: PackedVector3Array = this.places;
    let best: int = members[0];
    let most: float = -1.0;
    for (const point of members) {
      const way: Vector3 = gd.ops.sub(all[point], from);
      const distance: float = gd.ops.mul(measure, way).length() + way.length() * _Hull.TIE;
      if (distance <= most) continue;
      most = distance;
      best = point;
    }
    return best;
  }

  private worst_face(): int {
    let worst: int = -1;
    for (const face of range(this.heights.size())) {
      if (this.heights[face] > (worst < 0 ? 0.0 : this.heights[worst])) worst = face;
    }
    return worst;
  }

  // Replaces the faces that the point sees by a cone from it to their rim.
  private add_corner(point: int): void {
    const rim: Vector2i[] = [];
    let orphans: PackedInt32Array = PackedInt32Array();
    for (const face of range(this.faces.size() - 1, -1, -1)) {
      if (this.planes[face].distance_to(this.places[point]) <= this.tolerance * 0.001) continue;
      const seen: Vector3i = this.faces[face];
      for (const edge of [Vector2i(seen.x, seen.y), Vector2i(seen.y, seen.z), Vector2i(seen.x, seen.z)]) {
        const sorted: Vector2i = Vector2i(mini(edge.x, edge.y), maxi(edge.x, edge.y));
        if (rim.has(sorted)) rim.erase(sorted);
        else rim.append(sorted);
      }
      orphans.append_array(this.outside[face]);
      this.faces.remove_at(face);
      this.planes.remove_at(face);
      this.outside.remove_at(face);
      this.furthest.remove_at(face);
      this.heights.remove_at(face);
    }
    for (const edge of rim) orphans = this.add_face(Vector3i(edge.x, edge.y, point), orphans);
  }

  // Returns the candidates that are not outside the face.
  private add_face(face: Vector3i, candidates: PackedInt32Array): PackedInt32Array {
    const all: PackedVector3Array = this.places;
    const inside: Vector3 = this.middle;
    const slack: float = this.tolerance;
    let plane: Plane = Plane(all[face.x], all[face.y], all[face.z]);
    if (plane.is_point_over(inside)) plane = Plane(gd.ops.minus(plane.normal), -plane.d);
    const over: PackedInt32Array = PackedInt32Array();
    const left: PackedInt32Array = PackedInt32Array();
    let best: int = -1;
    let most: float = 0.0;
    for (const point of candidates) {
      let height: float = plane.distance_to(all[point]);
      if (height <= slack) {
        left.append(point);
        continue;
      }
      over.append(point);
      height += all[point].distance_to(inside) * _Hull.TIE;
      if (height <= most) continue;
      most = height;
      best = point;
    }
    this.faces.append(face);
    this.planes.append(plane);
    this.outside.append(over);
    this.furthest.append(best);
    this.heights.append(most);
    return left;
  }
}

export namespace _Hull {
  /** In metres. Physics engines refuse a hull that is much thinner. */
  export const FLAT: float = 0.001;
  /** Small enough only to choose between points that are equally far out. */
  export const TIE: float = 0.001;
}
