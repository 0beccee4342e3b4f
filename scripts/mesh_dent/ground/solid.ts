import { _Grid } from './grid';
import { _Imprint } from './imprint';

/**
 * A convex shape that can be pressed into the ground: a cylinder, the hull of some points, or a box with rounded edges,
 * of which a sphere and a capsule are special cases.
 */
export class _Solid extends RefCounted {
  /** Half the box's size, without the rounding. A cylinder has its radius in x and z. */
  half: Vector3 = Vector3.ZERO;
  rounding: float = 0.0;
  is_cylinder: boolean = false;
  points: PackedVector3Array = PackedVector3Array();
  /** How much wider than the shape its track is, in cells. A box needs level floor in every cell that it overlaps. */
  padding: float = 1.0;
  /** No part is further from its origin. */
  reach: float = 0.0;

  /** Null for a shape with no bounds, or no volume. */
  static of(shape: Shape3D, scale: Vector3): _Solid | null {
    const solid: _Solid = new _Solid();
    if (shape instanceof BoxShape3D) {
      solid.half = gd.ops.mul(gd.ops.mul(shape.size, scale), 0.5);
    } else if (shape instanceof CylinderShape3D) {
      return _Solid.cylinder(shape.radius * scale.x, shape.height * scale.y);
    } else if (shape instanceof SphereShape3D || shape instanceof CapsuleShape3D) {
      solid.rounding = shape.radius * scale.x;
      if (shape instanceof CapsuleShape3D) solid.half.y = maxf(shape.height * 0.5 * scale.y - solid.rounding, 0.0);
      solid.padding = 0.5;
    } else if (shape instanceof SeparationRayShape3D) {
      solid.points = PackedVector3Array([Vector3.ZERO, Vector3(0.0, 0.0, shape.length * scale.z)]);
    } else if (shape instanceof ConvexPolygonShape3D) {
      solid.points = _Solid.outermost(shape.points, scale);
    } else if (shape instanceof ConcavePolygonShape3D) {
      solid.points = _Solid.outermost(shape.get_faces(), scale);
    }
    solid.reach = solid.half.length() + solid.rounding;
    for (const point of solid.points) solid.reach = maxf(solid.reach, point.length());
    return solid.reach > 0.0 ? solid : null;
  }

  /** Along y. */
  static cylinder(radius: float, height: float): _Solid {
    const solid: _Solid = new _Solid();
    solid.is_cylinder = true;
    solid.half = Vector3(radius, height * 0.5, radius);
    solid.reach = Vector2(radius, height * 0.5).length();
    return solid;
  }

  /** The point that lies furthest in a direction. `pose` has no scale. */
  furthest(pose: Transform3D, direction: Vector3): Vector3 {
    const way: Vector3 = gd.ops.mul(direction, pose.basis).normalized();
    if (!this.points.is_empty()) return gd.ops.mul(pose, _Solid.furthest_of(this.points, way));
    const corner: Vector3 = gd.ops.mul(way.sign(), this.half);
    if (!this.is_cylinder) return gd.ops.mul(pose, gd.ops.add(corner, gd.ops.mul(way, this.rounding)));
    const outward: Vector2 = gd.ops.mul(Vector2(way.x, way.z).normalized(), this.half.x);
    return gd.ops.mul(pose, Vector3(outward.x, corner.y, outward.y));
  }

  /** How far any part of the outline has moved by turning. A ball that rolls keeps its outline, and so does a wheel. */
  turn_between(from: Basis, to: Basis): float {
    const axis: float = from.y.distance_to(to.y);
    if (this.rounding > 0.0) return axis * this.half.y;
    return (this.is_cylinder ? axis : maxf(axis, from.x.distance_to(to.x))) * this.reach;
  }

  /**
   * Fills an imprint with the underside of the shape as it slides by `sweep` over the plane through `lowest` that has
   * `slope`. The imprint may be pressed in as far as its `depth`.
   *
   * At each point the underside is taken as the tangent plane at the shape's nearest point, but no steeper than a wall
   * of snow can stand. So the shape always fits into its track, and the track's edges are smooth on any grid.
   */
  sample(imprint: _Imprint, grid: _Grid, pose: Transform3D, lowest: Vector3, slope: Vector2, sweep: Vector3): void {
    const up: Vector3 = Vector3(-slope.x, 1.0, -slope.y).normalized();
    const area: Rect2i = imprint.area;
    const corner: Vector3 = grid.place_of(Vector2(area.position));
    corner.y = lowest.y + (corner.x - lowest.x) * slope.x + (corner.z - lowest.z) * slope.y;
    const across: Vector3 = Vector3(grid.cell.x, grid.cell.x * slope.x, 0.0);
    const along: Vector3 = Vector3(0.0, grid.cell.y * slope.y, grid.cell.y);
    const slide: Vector3 = Vector3(sweep.x, sweep.x * slope.x + sweep.z * slope.y, sweep.z);
    const progress: Plane = this.progress_of(pose, slide, up);
    const progress_step: float = progress.normal.dot(across);

    // From here on, all is in the shape's own space.
    const own_across: Vector3 = gd.ops.mul(across, pose.basis);
    const own_slide: Vector3 = gd.ops.mul(slide, pose.basis);
    const down: Vector3 = gd.ops.mul(gd.ops.minus(up), pose.basis);
    const pad: float = this.padding * grid.grain;
    const sides: Plane[] = this.sides_of(down, pad, imprint.depth);
    const is_hull: boolean = !sides.is_empty();
    const high: Vector3 = this.half;
    const low: Vector3 = gd.ops.minus(high);
    const depth: float = imprint.depth;
    // No point that is further from the shape lies in the track or on its rim.
    const far: float =
      pad + maxf(Vector2(depth, imprint.rim_width).length(), depth * _Solid.STEEPEST + imprint.rim_width);
    const radius: float = this.rounding;
    const is_round: boolean = this.is_cylinder;
    const per_cell: float = 1.0 / across.length();
    const rises: PackedFloat32Array = imprint.rises;
    const runs: PackedFloat32Array = imprint.runs;
    const bearing: PackedFloat32Array = imprint.bearing;
    // The loop makes no calls, since a car needs some hundred points a tick.
    for (const z of range(area.size.y)) {
      const row: Vector3 = gd.ops.add(corner, gd.ops.mul(along, z));
      const own_row: Vector3 = gd.ops.mul(gd.ops.sub(row, pose.origin), pose.basis);
      const row_progress: float = progress.distance_to(row);
      let next: int = 0;
      let was_near: boolean = false;
      for (const x of range(area.size.x)) {
        if (x < next) continue;
        const share: float = clampf(row_progress + progress_step * x, 0.0, 1.0);
        const point: Vector3 = gd.ops.sub(gd.ops.add(own_row, gd.ops.mul(own_across, x)), gd.ops.mul(own_slide, share));
        let rise: float = 0.0;
        if (is_hull) {
          let steepest: Vector3 = Vector3.ZERO;
          for (const side of sides) {
            if (side.distance_to(point) <= rise) continue;
            rise = side.distance_to(point);
            steepest = side.normal;
          }
          runs[z * area.size.x + x] = 1.0 / maxf(steepest.slide(down).length(), 0.1);
        } else {
          let nearest: Vector3 = point.clamp(low, high);
          if (is_round) {
            const height: float = nearest.y;
            nearest = Vector3(point.x, 0.0, point.z).limit_length(high.x);
            nearest.y = height;
          }
          const away: Vector3 = gd.ops.sub(point, nearest);
          const distance: float = away.length() + 0.000001;
          const spare: float = distance - radius - far;
          if (spare > 0.0) {
            // The shape is convex, so a row meets it only once.
            if (was_near) break;
            next = x + ceili(spare * per_cell);
            continue;
          }
          was_near = true;
          const level: float = away.dot(down) / distance;
          const sideways: float = sqrt(1.01 - level * level);
          const steepness: float = maxf(level, _Solid.STEEPEST);
          rise = maxf(distance - radius - pad * (sideways - 0.1), 0.0) / steepness;
          runs[z * area.size.x + x] = steepness / sideways;
        }
        rises[z * area.size.x + x] = rise;
        // What the sweep adds between its two ends carries nothing.
        if (rise < depth && (share === 0.0 || share === 1.0)) bearing.append(rise);
      }
    }
  }

  // Its distance to a point is the share of the slide after which the shape is lowest over that point. It passes
  // through the two points that draw the track's edges, so a box that slides corner first leaves no notches.
  private progress_of(pose: Transform3D, slide: Vector3, up: Vector3): Plane {
    if (slide.length() < 0.001) return Plane(Vector3.ZERO, 0.0);
    const side: Vector3 = slide.cross(up).normalized();
    const down: Vector3 = gd.ops.mul(up, -2.0);
    const left: Vector3 = this.furthest(pose, gd.ops.sub(down, side));
    const chord: Vector3 = gd.ops.sub(this.furthest(pose, gd.ops.add(down, side)), left);
    const forward: Vector3 = chord.dot(side) > 0.01 ? up.cross(chord) : slide;
    const normal: Vector3 = gd.ops.div(forward, forward.dot(slide));
    return Plane(normal, normal.dot(left));
  }

  // Planes that touch the hull from below on all sides, scaled so that their distance to a point is the rise there.
  private sides_of(down: Vector3, pad: float, depth: float): Plane[] {
    const sides: Plane[] = [];
    if (this.points.is_empty()) return sides;
    const bottom: float = _Solid.furthest_of(this.points, down).dot(down);
    // A point higher up matters only on a hull of few points, whose edges reach down from it.
    const low: PackedVector3Array = PackedVector3Array();
    for (const point of this.points) {
      if (this.points.size() <= _Solid.FEW_POINTS || point.dot(down) >= bottom - maxf(depth, 0.0) * 1.5)
        low.append(point);
    }
    // Starting from one of the hull's own axes keeps the straight edges of most hulls.
    const axis: Vector3 = absf(down.x) < 0.7 ? Vector3.RIGHT : Vector3.BACK;
    for (const turn of range(_Solid.HULL_SIDES)) {
      const outward: Vector3 = axis
        .slide(down)
        .normalized()
        .rotated(down, (TAU * turn) / _Solid.HULL_SIDES);
      for (const run of PackedFloat64Array([_Solid.STEEPEST, 2.0])) {
        const normal: Vector3 = gd.ops.add(gd.ops.div(outward, run), down);
        const touch: Vector3 = _Solid.furthest_of(low, normal);
        sides.append(Plane(normal, normal.dot(touch) + pad / run));
        // Beside a flat bottom, a gentler plane would add nothing.
        if (touch.dot(down) > bottom - 0.001) break;
      }
    }
    return sides;
  }

  private static furthest_of(among: PackedVector3Array, direction: Vector3): Vector3 {
    let best: Vector3 = among[0];
    let most: float = -INF;
    for (const point of among) {
      if (point.dot(direction) <= most) continue;
      most = point.dot(direction);
      best = point;
    }
    return best;
  }

  // All of a few points. Of many, those that lie furthest in directions spread over a sphere.
  private static outermost(all: PackedVector3Array, scale: Vector3): PackedVector3Array {
    const scaled: PackedVector3Array = PackedVector3Array();
    for (const index of range(0, all.size(), 1 + (all.size() >> 12))) scaled.append(gd.ops.mul(all[index], scale));
    if (scaled.size() <= _Solid.HULL_POINTS) return scaled;
    const kept: PackedVector3Array = PackedVector3Array();
    for (const index of range(_Solid.HULL_POINTS)) {
      const y: float = 1.0 - (2.0 * index) / (_Solid.HULL_POINTS - 1);
      const direction: Vector3 = Vector3(sqrt(1.0 - y * y), y, 0.0).rotated(Vector3.UP, index * 2.39996);
      const point: Vector3 = _Solid.furthest_of(scaled, direction);
      if (!kept.has(point)) kept.append(point);
    }
    return kept;
  }
}

export namespace _Solid {
  /** The run for each metre of rise of a track's wall, which stands at about 65 degrees. */
  export const STEEPEST: float = 0.45;
  export const HULL_SIDES: int = 12;
  export const HULL_POINTS: int = 128;
  export const FEW_POINTS: int = 32;
}
