import { _Hull } from './hull';

/** A piece of a dented shell with its hull, and the place where that bridges the deepest hollow. */
export class _Lump extends RefCounted {
  /** All lumps of a shell share these two: the vertices, and a 1 for each that has moved. */
  places: PackedVector3Array = PackedVector3Array();
  has_moved: PackedByteArray = PackedByteArray();
  points: PackedInt32Array = PackedInt32Array();
  triangles: PackedInt32Array = PackedInt32Array();
  hull: _Hull | null = null;
  hollow: float = 0.0;
  // The sides that are cuts and not surface.
  private cuts: PackedVector3Array = PackedVector3Array();
  private next_cut: Plane = Plane();

  /** Makes the hull, and plans a cut if it bridges a hollow deeper than `allowed`. */
  wrap(slack: float, allowed: float): void {
    this.hull = _Hull.create(this.places, this.points, slack, _Lump.MOST_CORNERS);
    if (this.hull.corners.is_empty()) return;
    const surface: Plane[] = [];
    for (const plane of this.hull.planes) {
      if (!this.is_cut(plane.normal)) surface.append(plane);
    }
    let deepest: Vector3 = Vector3.ZERO;
    let outward: Vector3 = Vector3.ZERO;
    let buried: AABB = AABB();
    for (const point of this.points) {
      if (this.has_moved[point] === 0) continue;
      const place: Vector3 = this.places[point];
      let depth: float = INF;
      let normal: Vector3 = Vector3.ZERO;
      for (const plane of surface) {
        if (-plane.distance_to(place) >= depth) continue;
        depth = -plane.distance_to(place);
        normal = plane.normal;
        if (depth <= allowed) break;
      }
      if (depth <= allowed || depth === INF) continue;
      buried = this.hollow === 0.0 ? AABB(place, Vector3.ZERO) : buried.expand(place);
      if (depth <= this.hollow) continue;
      this.hollow = depth;
      deepest = place;
      outward = normal;
    }
    if (this.hollow > 0.0) this.plan_cut(deepest, outward, buried, allowed);
  }

  halves(): _Lump[] {
    const over: _Lump = this.empty_half(gd.ops.minus(this.next_cut.normal));
    const under: _Lump = this.empty_half(this.next_cut.normal);
    const heights: PackedFloat32Array = PackedFloat32Array();
    heights.resize(this.places.size());
    for (const point of this.points) {
      const height: float = this.next_cut.distance_to(this.places[point]);
      heights[point] = absf(height) < _Hull.FLAT * 0.1 ? 0.0 : height;
      if (heights[point] >= 0.0) over.points.append(point);
      if (heights[point] <= 0.0) under.points.append(point);
    }
    const all: PackedInt32Array = this.triangles;
    for (const first of range(0, all.size(), 3)) {
      const a: float = heights[all[first]];
      const b: float = heights[all[first + 1]];
      const c: float = heights[all[first + 2]];
      if (a >= 0.0 && b >= 0.0 && c >= 0.0) {
        over.triangles.append_array(all.slice(first, first + 3));
      } else if (a <= 0.0 && b <= 0.0 && c <= 0.0) {
        under.triangles.append_array(all.slice(first, first + 3));
      } else {
        over.add_clipped(all.slice(first, first + 3), Plane(gd.ops.minus(this.next_cut.normal), -this.next_cut.d));
        under.add_clipped(all.slice(first, first + 3), this.next_cut);
      }
    }
    return [over, under];
  }

  private is_cut(normal: Vector3): boolean {
    for (const cut of this.cuts) {
      if (cut.dot(normal) > 0.98) return true;
    }
    return false;
  }

  // Through the hollow's floor, and across the way in which it is narrowest, so along a notch.
  private plan_cut(deepest: Vector3, outward: Vector3, buried: AABB, allowed: float): void {
    let box: AABB = AABB(deepest, Vector3.ZERO);
    for (const corner of this.hull!.corners) box = box.expand(corner);
    let best: float = INF;
    for (const axis of PackedVector3Array([Vector3.RIGHT, Vector3.UP, Vector3.BACK])) {
      const room: float = minf(gd.ops.sub(deepest, box.position).dot(axis), gd.ops.sub(box.end, deepest).dot(axis));
      const score: float = buried.size.dot(axis) / box.size.dot(axis) + 2.0 * absf(outward.dot(axis));
      if (room < allowed || absf(outward.dot(axis)) > 0.8 || score >= best) continue;
      best = score;
      this.next_cut = Plane(axis, deepest);
    }
    if (best === INF) this.hollow = 0.0;
  }

  private empty_half(cut: Vector3): _Lump {
    const half: _Lump = new _Lump();
    half.places = this.places;
    half.has_moved = this.has_moved;
    half.cuts = this.cuts.duplicate();
    half.cuts.append(cut);
    return half;
  }

  // Adds what lies under the plane of a triangle.
  private add_clipped(corners: PackedInt32Array, plane: Plane): void {
    const whole: PackedVector3Array = PackedVector3Array([
      this.places[corners[0]],
      this.places[corners[1]],
      this.places[corners[2]],
    ]);
    const first: int = this.places.size();
    this.places.append_array(Geometry3D.clip_polygon(whole, plane));
    for (const point of range(first, this.places.size())) {
      this.points.append(point);
      this.has_moved.append(this.has_moved[corners[0]] & this.has_moved[corners[1]] & this.has_moved[corners[2]]);
      if (point >= first + 2) this.triangles.append_array(PackedInt32Array([first, point - 1, point]));
    }
  }
}

export namespace _Lump {
  /** Enough for a dented barrel to roll. Godot Physics tests every pair of edges. */
  export const MOST_CORNERS: int = 32;
  /** For each point, and for each triangle. */
  export const WRAP_COST: float = 2.5;
  export const HALVE_COST: float = 1.2;
}
