import { _Imprint } from './imprint';
import { _Land } from './land';
import { _Solid } from './solid';

/**
 * One shape or wheel of a body, and the track that it leaves.
 *
 * How deep it presses follows from its load and its shape, never from how far it has sunk: so it cannot dig itself in.
 * The track is cut a few ticks ahead, so that the foot rolls on its floor and not on the fresh surface above.
 */
export class _Foot extends RefCounted {
  solid: _Solid = new _Solid();
  /** The shape owner that places it, or -1 for a wheel. */
  owner_id: int = -1;
  wheel: VehicleWheel3D | null = null;
  /** It is on the ground, or will be in a tick. */
  stands: boolean = false;
  /** It covers too much of the ground to leave a track. */
  is_too_large: boolean = false;
  private pose: Transform3D = Transform3D.IDENTITY;
  private velocity: Vector3 = Vector3.ZERO;
  private slope: Vector2 = Vector2.ZERO;
  private lowest: Vector3 = Vector3.ZERO;
  // From the untouched surface up to the lowest point.
  private gap: float = NAN;
  private came_from_above: boolean = false;
  private landing_speed: float = 0.0;
  // What was last pressed: from where to where, turned how, with which load and how deep. NaN before the first.
  private cut_from: Vector2 = Vector2.ZERO;
  private cut_to: Vector2 = Vector2.ZERO;
  private cut_box: AABB = AABB();
  private cut_basis: Basis = Basis.IDENTITY;
  private cut_weight: float = 0.0;
  private cut_depth: float = NAN;

  /** Takes its new place and velocity, in the ground's space. */
  move(land: _Land, to: Transform3D, speed: Vector3, delta: float): void {
    const point: Vector2 = land.grid.point_at(to.origin);
    this.slope = land.hills.slope_at(point, land.grid.cell);
    const down: Vector3 = Vector3(this.slope.x, -1.0, this.slope.y);
    this.lowest = this.solid.furthest(to, down);
    const height: float = to.origin.y - land.hills.height_at(point);
    let new_gap: float = height - gd.ops.sub(this.lowest, to.origin).dot(down);
    if (land.hills.image !== null && this.wheel === null) new_gap = minf(new_gap, this.gap_at_edges(land, to, down));

    // A body in a tunnel, or one that the game has put below the ground, is left alone.
    const bedrock: float = -land.max_depth - _Foot.BURIED;
    const fall: float = maxf(speed.length(), this.velocity.length()) * delta * 1.5 + _Foot.BURIED;
    this.came_from_above = new_gap > bedrock || (this.gap > bedrock && this.gap - new_gap < fall);
    const sinking: float = maxf(speed.dot(down), 0.0);
    const stood: boolean = this.stands;
    this.stands = new_gap - sinking * delta < _Foot.TOUCH && (this.came_from_above || height > bedrock);
    this.landing_speed = this.stands && !stood && this.wheel === null ? sinking : 0.0;
    if (this.stands !== stood) this.cut_depth = NAN;
    this.pose = to;
    this.velocity = speed;
    this.gap = land.grid.contains(to.origin, this.solid.reach) ? new_gap : NAN;
  }

  /** Presses with `weight` newtons, unless the last press still holds and `again` is false. */
  press(land: _Land, weight: float, delta: float, again: boolean): void {
    if (!this.stands && !(this.gap > 0.0 && this.gap < land.tracks.highest + _Foot.TOUCH)) return;
    const here: Vector2 = Vector2(this.pose.origin.x, this.pose.origin.z);
    const stride: Vector2 = gd.ops.mul(Vector2(this.velocity.x, this.velocity.z), delta).limit_length(_Foot.MAX_STRIDE);
    if (!again && this.still_holds(land, gd.ops.add(here, stride), weight)) return;
    // A body that is moved with no velocity has only the way that it came.
    const is_carried: boolean = stride.is_zero_approx() && !is_nan(this.cut_depth);
    this.cut_from = is_carried && this.cut_to.distance_to(here) < _Foot.MAX_STRIDE ? this.cut_to : here;
    const most: float = this.wheel === null ? _Foot.AHEAD : _Foot.WHEEL_AHEAD;
    const ahead: float = clampf(most, stride.length() * 1.2, stride.length() * _Foot.STEPS_AHEAD);
    this.cut_to = gd.ops.add(here, gd.ops.mul(stride.normalized(), ahead));
    this.cut_basis = this.pose.basis;
    if (this.wheel !== null && !again && weight === this.cut_weight && this.is_in_a_rut(land)) return;
    // A landing is stopped over about BRAKING metres.
    const impact: float = (this.landing_speed * this.landing_speed) / (2.0 * _Foot.GRAVITY * _Foot.BRAKING);
    this.cut(land, weight * (1.0 + impact));
  }

  /** How far its lowest point is below the surface, if it came there from above. */
  buried_by(land: _Land): float {
    if (!this.stands || !this.came_from_above || this.wheel !== null || !land.grid.contains(this.lowest, 0.0))
      return 0.0;
    const point: Vector2 = land.grid.point_at(this.lowest);
    return land.hills.height_at(point) + land.tracks.offset_at(point) - this.lowest.y;
  }

  /** Whether it is on a floor that it has cut itself, and is no ball at rest, which the walls of its hollow must hold. */
  takes_sole(land: _Land): boolean {
    return (
      (this.solid.rounding === 0.0 || Vector2(this.velocity.x, this.velocity.z).length() > _Foot.AT_REST) &&
      !this.is_too_large &&
      land.grid.contains(this.pose.origin, 0.0) &&
      land.grid.contains(this.lowest, 0.0) &&
      this.floor_offset(land) > -this.cut_depth - _Foot.TOUCH
    );
  }

  sole_size(land: _Land): Vector3 {
    const stretch: float = sqrt(1.0 + this.slope.length_squared());
    return Vector3(this.cut_box.size.x * stretch, land.max_depth, this.cut_box.size.z * stretch);
  }

  /** Where a box of `sole_size` has the floor under the foot as its top. */
  sole_place(land: _Land): Transform3D {
    const top: Vector3 = this.cut_box.get_center();
    const along: Vector2 = Vector2(top.x - this.pose.origin.x, top.z - this.pose.origin.z);
    top.y =
      land.hills.height_at(land.grid.point_at(this.pose.origin)) + this.slope.dot(along) + this.floor_offset(land);
    const up: Vector3 = Vector3(-this.slope.x, 1.0, -this.slope.y).normalized();
    return Transform3D(Basis(Quaternion(Vector3.UP, up)), gd.ops.sub(top, gd.ops.mul(up, land.max_depth * 0.5)));
  }

  // The ground may curve up to meet a large shape anywhere along its edge.
  private gap_at_edges(land: _Land, to: Transform3D, down: Vector3): float {
    let least: float = INF;
    for (const side of PackedVector3Array([to.basis.x, to.basis.y, to.basis.z])) {
      if (absf(side.y) > 0.9) continue;
      for (const way of PackedVector3Array([gd.ops.add(down, side), gd.ops.sub(down, side)])) {
        const edge: Vector3 = this.solid.furthest(to, way);
        least = minf(least, edge.y - land.hills.height_at(land.grid.point_at(edge)));
      }
    }
    return least;
  }

  private still_holds(land: _Land, next: Vector2, weight: float): boolean {
    const slack: float = land.grid.grain * 0.25;
    return (
      !is_nan(this.cut_depth) &&
      (this.stands ? weight < this.cut_weight * 1.1 : this.gap > _Foot.TOUCH * 0.5 - this.cut_depth) &&
      Geometry2D.get_closest_point_to_segment(next, this.cut_from, this.cut_to).distance_to(next) < slack &&
      this.solid.turn_between(this.cut_basis, this.pose.basis) < slack
    );
  }

  // Whether the way ahead is already as deep as this wheel would cut it, as it mostly is for a rear wheel.
  private is_in_a_rut(land: _Land): boolean {
    const side: Vector2 = gd.ops.mul(Vector2(this.pose.basis.y.x, this.pose.basis.y.z), this.solid.half.y * 0.5);
    for (const share of PackedFloat64Array([1.0, 0.65, 0.3])) {
      const middle: Vector2 = this.cut_from.lerp(this.cut_to, share);
      for (const at of PackedVector2Array([gd.ops.add(middle, side), gd.ops.sub(middle, side)])) {
        const offset: float = land.tracks.offset_at(land.grid.point_at(Vector3(at.x, 0.0, at.y)));
        if (!(offset < -0.8 * this.cut_depth)) return false;
      }
    }
    return true;
  }

  private cut(land: _Land, weight: float): void {
    const imprint: _Imprint = land.imprint;
    const before: float = weight === this.cut_weight ? this.cut_depth : NAN;
    // A foot that rests on a rim flattens it a little at a time. One that goes on as it did needs no large imprint.
    imprint.depth = this.stands ? land.max_depth : _Foot.TOUCH - this.gap;
    if (this.stands && before > 0.0) imprint.depth = minf(imprint.depth, before * 1.3 + _Foot.TOUCH);
    const back: Vector3 = Vector3(this.cut_from.x - this.pose.origin.x, 0.0, this.cut_from.y - this.pose.origin.z);
    const sweep: Vector3 = Vector3(this.cut_to.x - this.cut_from.x, 0.0, this.cut_to.y - this.cut_from.y);
    const start: Transform3D = this.pose.translated(back);
    const wall: float = maxf(imprint.depth, 0.0) * _Solid.STEEPEST;
    this.cut_box = this.box_of(start, sweep).grow(this.solid.padding * land.grid.grain);
    const with_rim: AABB = this.cut_box.grow(wall + imprint.rim_width);
    const area: Rect2i = land.grid.points_between(with_rim.position, with_rim.end);
    this.cut_weight = weight;
    this.cut_depth = imprint.depth;
    this.is_too_large = area.get_area() > _Foot.MAX_POINTS;
    if (!area.has_area() || this.is_too_large) return;
    imprint.cover(area);
    this.solid.sample(imprint, land.grid, start, gd.ops.add(this.lowest, back), this.slope, sweep);
    if (this.stands) {
      // At the ground's edge, what is under the foot may be only the wall of its track.
      if (imprint.bearing.is_empty()) return;
      const sum: float = weight / (land.resistance * land.grid.cell.x * land.grid.cell.y);
      this.cut_depth = imprint.depth_for(sum, imprint.depth);
      // The count of points under a small foot changes as it moves, which would make the floor bumpy.
      if (absf(this.cut_depth - before) < before * 0.3) this.cut_depth = lerpf(before, this.cut_depth, 0.2);
    }
    land.press(this.cut_depth);
  }

  private box_of(start: Transform3D, sweep: Vector3): AABB {
    const low: Vector3 = Vector3(
      this.solid.furthest(start, Vector3.LEFT).x,
      0.0,
      this.solid.furthest(start, Vector3.FORWARD).z,
    );
    const high: Vector3 = Vector3(
      this.solid.furthest(start, Vector3.RIGHT).x,
      0.0,
      this.solid.furthest(start, Vector3.BACK).z,
    );
    const size: Vector3 = gd.ops.sub(high, low);
    return AABB(low, size).merge(AABB(gd.ops.add(low, sweep), size));
  }

  private floor_offset(land: _Land): float {
    return minf(land.tracks.offset_at(land.grid.point_at(this.pose.origin)), -this.cut_depth);
  }
}

export namespace _Foot {
  /** In metres. The engines leave a gap of up to this between bodies that touch. */
  export const TOUCH: float = 0.02;
  /** In metres. The engines let bodies overlap by less than this. */
  export const BURIED: float = 0.05;
  /** A track is cut this many steps ahead, but no more than AHEAD metres unless one step needs that. */
  export const STEPS_AHEAD: float = 3.0;
  export const AHEAD: float = 0.55;
  /** Fewer and longer cuts cost less, and a car's nose hides them. */
  export const WHEEL_AHEAD: float = 1.2;
  /** In metres a step. A longer move is a jump to another place. */
  export const MAX_STRIDE: float = 4.0;
  /** In metres a second. */
  export const AT_REST: float = 0.3;
  export const GRAVITY: float = 9.8;
  export const BRAKING: float = 0.3;
  /** 160 by 160, which takes about a frame. */
  export const MAX_POINTS: int = 25600;
}
