/**
 * Halves each triangle's longest edge until none is too long. Whether and where an edge is cut depends on its ends
 * alone, so the triangles on both sides agree, also across seams and surfaces, and no crack can open.
 */
export class _Subdivision extends RefCounted {
  indices: PackedInt32Array = PackedInt32Array();
  /** For each new vertex, the two earlier ones that it lies midway between. */
  parents: PackedInt32Array = PackedInt32Array();
  /** All vertices, scaled. */
  places: PackedVector3Array = PackedVector3Array();
  private midpoints: Dictionary<int, int> = Dictionary<int, int>();
  private limit_squared: float = 0.0;
  /** Each cut adds a triangle. */
  cuts_left: int = 0;

  /** Edges are measured after `scale` is applied. Returns null rather than add more than `most` triangles. */
  static create(
    positions: PackedVector3Array,
    triangles: PackedInt32Array,
    scale: Vector3,
    longest: float,
    most: int,
  ): _Subdivision | null {
    const result: _Subdivision = new _Subdivision();
    // The slack keeps an edge of exactly the limit from being cut on one side of a seam only.
    result.limit_squared = longest * longest * 1.0023;
    result.cuts_left = most;
    for (const position of positions) result.places.append(gd.ops.mul(position, scale));
    for (const first of range(0, triangles.size(), 3))
      result.cut(triangles[first], triangles[first + 1], triangles[first + 2]);
    return result.cuts_left >= 0 ? result : null;
  }

  /** The area of the triangles with an edge longer than `wanted`, and the sum of their longest edges. */
  static measure(positions: PackedVector3Array, triangles: PackedInt32Array, scale: Vector3, wanted: float): Vector2 {
    let area: float = 0.0;
    let edges: float = 0.0;
    for (const first of range(0, triangles.size(), 3)) {
      const u: Vector3 = gd.ops.mul(gd.ops.sub(positions[triangles[first + 1]], positions[triangles[first]]), scale);
      const v: Vector3 = gd.ops.mul(gd.ops.sub(positions[triangles[first + 2]], positions[triangles[first]]), scale);
      const longest: float = maxf(maxf(u.length(), v.length()), u.distance_to(v));
      if (longest <= wanted) continue;
      area += u.cross(v).length() * 0.5;
      edges += longest;
    }
    return Vector2(area, edges);
  }

  /** How many triangles cutting those that were measured down to `edge` should add at most. Slivers can add more. */
  static most_added(size: Vector2, edge: float): float {
    return (8.0 * size.x) / (edge * edge) + (2.0 * size.y) / edge;
  }

  /** Adds one more triangle. */
  cut(a: int, b: int, c: int): void {
    const ab: float = this.places[a].distance_squared_to(this.places[b]);
    const bc: float = this.places[b].distance_squared_to(this.places[c]);
    const ca: float = this.places[c].distance_squared_to(this.places[a]);
    if (maxf(maxf(ab, bc), ca) <= this.limit_squared) {
      this.indices.append(a);
      this.indices.append(b);
      this.indices.append(c);
    } else if (ab >= bc && ab >= ca) {
      this.halve(a, b, c);
    } else if (bc >= ca) {
      this.halve(b, c, a);
    } else {
      this.halve(c, a, b);
    }
  }

  private halve(a: int, b: int, opposite: int): void {
    this.cuts_left -= 1;
    if (this.cuts_left < 0) return;
    const edge: int = mini(a, b) * 16777216 + maxi(a, b);
    let middle: int = this.midpoints.get(edge, -1);
    if (middle < 0) {
      middle = this.places.size();
      this.midpoints.set(edge, middle);
      this.places.append(gd.ops.mul(gd.ops.add(this.places[a], this.places[b]), 0.5));
      this.parents.append(a);
      this.parents.append(b);
    }
    this.cut(a, middle, opposite);
    this.cut(middle, b, opposite);
  }
}
