import { _PointTree } from '../geometry/point_tree';
import { _Part } from './part';

/** A place on a triangle of a model, whose dent something else shares: a follower, or a corner of a collider. */
export class _Anchor extends RefCounted {
  part: _Part | null = null;
  /** From the place that was asked for, in the denter's space. */
  distance: float = INF;
  /** Of finding it. */
  cost: float = 0.0;
  private corners: Vector3i = Vector3i.ZERO;
  private weights: Vector3 = Vector3.ZERO;

  /** The place of the undented meshes that is nearest to one in the denter's space, if it is within `limit`. */
  static nearest(target: Vector3, parts: _Part[], limit: float): _Anchor {
    const anchor: _Anchor = new _Anchor();
    anchor.distance = limit;
    for (const one of parts) {
      const local: Vector3 = gd.ops.mul(one.to_model.affine_inverse(), target);
      const on_box: Vector3 = local.clamp(one.field.topology.low, one.field.topology.high);
      if (gd.ops.mul(one.to_model, on_box).distance_to(target) < anchor.distance) anchor.try_part(one, local, target);
    }
    return anchor;
  }

  /** Where a ray in the denter's space first meets the meshes as they are drawn. `direction` is a unit vector. */
  static along(from: Vector3, direction: Vector3, parts: _Part[]): _Anchor {
    const anchor: _Anchor = new _Anchor();
    for (const one of parts) anchor.cast_at(one, from, direction);
    return anchor;
  }

  /** The lasting dent there, in the denter's space. */
  offset(): Vector3 {
    return this.part === null ? Vector3.ZERO : gd.ops.mul(this.part.to_model.basis, this.blend(this.part.field.kept));
  }

  /** Where it is at rest, in the denter's space. */
  place(): Vector3 {
    return gd.ops.mul(this.part!.to_model, this.blend(this.part!.field.topology.points));
  }

  longest_edge(): float {
    const rest: PackedVector3Array = this.part!.field.topology.points;
    const a: Vector3 = gd.ops.mul(this.part!.to_model, rest[this.corners.x]);
    const b: Vector3 = gd.ops.mul(this.part!.to_model, rest[this.corners.y]);
    const c: Vector3 = gd.ops.mul(this.part!.to_model, rest[this.corners.z]);
    return maxf(maxf(a.distance_to(b), b.distance_to(c)), c.distance_to(a));
  }

  private blend(values: PackedVector3Array): Vector3 {
    return gd.ops.mul(Basis(values[this.corners.x], values[this.corners.y], values[this.corners.z]), this.weights);
  }

  private try_part(one: _Part, local: Vector3, target: Vector3): void {
    const tree: _PointTree = one.field.topology.tree;
    const nearest_point: int = tree.nearest(local, INF);
    this.cost += _Anchor.SEARCH_COST;
    this.try_fan(one, nearest_point, false, local, target);
    // Among triangles of one size, the nearest is at the nearest point. A large one may have no corner nearby.
    if (this.distance <= one.field.topology.tolerance * 10.0 || one.field.topology.is_even) return;
    this.cost += _Anchor.SEARCH_COST;
    for (const point of tree.gather_reaching(local)) this.try_fan(one, point, true, local, target);
  }

  // With `once`, only the triangles whose lowest corner the point is.
  private try_fan(one: _Part, point: int, once: boolean, local: Vector3, target: Vector3): void {
    const rest: PackedVector3Array = one.field.topology.points;
    const fan: PackedInt32Array = one.field.topology.fan_of(point);
    for (const at of range(0, fan.size(), 2)) {
      if (once && (fan[at] < point || fan[at + 1] < point)) continue;
      this.cost += _Anchor.READ_COST;
      const triangle: Basis = Basis(rest[point], rest[fan[at]], rest[fan[at + 1]]);
      let shares: Vector3 = Geometry3D.get_triangle_barycentric_coords(local, triangle.x, triangle.y, triangle.z).maxf(
        0.0,
      );
      const sum: float = shares.x + shares.y + shares.z;
      shares = sum > 0.5 ? gd.ops.div(shares, sum) : Vector3.RIGHT;
      const away: float = gd.ops.mul(one.to_model, gd.ops.mul(triangle, shares)).distance_to(target);
      if (away < this.distance) this.take(one, Vector3i(point, fan[at], fan[at + 1]), shares, away);
      if (away <= one.field.topology.tolerance) return;
    }
  }

  private cast_at(one: _Part, from: Vector3, direction: Vector3): void {
    const inverse: Transform3D = one.to_model.affine_inverse();
    const start: Vector3 = gd.ops.mul(inverse, from);
    const way: Vector3 = gd.ops.mul(inverse.basis, direction).normalized();
    const now: PackedVector3Array = one.places();
    for (const point of one.field.topology.tree.gather_along(start, way, one.field.slack, one.bend_reach())) {
      const fan: PackedInt32Array = one.field.topology.fan_of(point);
      const here: Vector3 = now[point];
      for (const at of range(0, fan.size(), 2)) {
        if (fan[at] < point || fan[at + 1] < point) continue;
        // The volumes that the ray spans with the three edges are the weights of the corners. Unlike the engine's own
        // test, this lets no ray slip between two triangles.
        const a: Vector3 = gd.ops.sub(here, start).slide(way);
        const b: Vector3 = gd.ops.sub(now[fan[at]], start).slide(way);
        const c: Vector3 = gd.ops.sub(now[fan[at + 1]], start).slide(way);
        const volumes: Vector3 = Vector3(b.cross(c).dot(way), c.cross(a).dot(way), a.cross(b).dot(way));
        const shares: Vector3 = gd.ops.div(volumes, volumes.x + volumes.y + volumes.z);
        if (!(shares.x >= -0.0001 && shares.y >= -0.0001 && shares.z >= -0.0001)) continue;
        const local: Vector3 = gd.ops.mul(Basis(here, now[fan[at]], now[fan[at + 1]]), shares);
        const away: float = gd.ops.sub(gd.ops.mul(one.to_model, local), from).dot(direction);
        if (away > -0.001 && away < this.distance) this.take(one, Vector3i(point, fan[at], fan[at + 1]), shares, away);
      }
    }
  }

  private take(one: _Part, triangle: Vector3i, shares: Vector3, away: float): void {
    this.part = one;
    this.corners = triangle;
    this.weights = shares;
    this.distance = away;
  }
}

export namespace _Anchor {
  /** For each part that is searched, and for each triangle that is read. */
  export const SEARCH_COST: float = 35.0;
  export const READ_COST: float = 2.5;
}
