import { _PointTree } from './point_tree';
import { _Press } from './press';
import { _Topology } from './topology';

/** How far each point of one instance has moved. Every change returns the points that it moved. */
export class _DentField extends RefCounted {
  topology: _Topology = new _Topology();
  /** The offsets that last: these are saved, and collision follows them. */
  kept: PackedVector3Array = PackedVector3Array();
  /** The offsets that are drawn: those kept, and what has yet to spring back. */
  shown: PackedVector3Array = PackedVector3Array();
  /** The points that may have an offset of either kind. */
  dented: PackedInt32Array = PackedInt32Array();
  /** No offset is longer than this. */
  deepest: float = 0.0;
  /** For the topology's tree. */
  slack: PackedFloat32Array = PackedFloat32Array();
  is_springing: boolean = false;
  private is_dented: PackedByteArray = PackedByteArray();

  static create(of: _Topology): _DentField {
    const field: _DentField = new _DentField();
    field.topology = of;
    field.kept.resize(of.points.size());
    field.shown.resize(of.points.size());
    field.is_dented.resize(of.points.size());
    field.clear();
    return field;
  }

  press(dent: _Press): PackedInt32Array {
    const points: PackedInt32Array = PackedInt32Array();
    const steps: PackedVector3Array = PackedVector3Array();
    const rest: PackedVector3Array = this.topology.points;
    const offsets: PackedVector3Array = this.kept;
    const basis: Basis = dent.basis;
    const center: Vector3 = dent.center;
    const radius_squared: float = dent.radius * dent.radius;
    const falloff: float = dent.falloff;
    for (const point of this.near(center, dent.reach())) {
      const place: Vector3 = gd.ops.add(rest[point], offsets[point]);
      const squared: float = gd.ops.mul(basis, gd.ops.sub(place, center)).length_squared();
      if (squared >= radius_squared) continue;
      // A bell that is level at the rim, so a dent has no crease around it. The falloff narrows or widens it.
      const inside: float = 1.0 - squared / radius_squared;
      const bell: float = inside * inside;
      const weight: float = bell / (bell + falloff * (1.0 - bell));
      points.append(point);
      steps.append(gd.ops.mul(dent.push, weight));
    }
    return this.push(points, steps, basis, dent.max_depth, 0.0);
  }

  /** The points within `reach` of `center` along each axis, and some further off. */
  near(center: Vector3, reach: Vector3): PackedInt32Array {
    return this.topology.tree.gather(gd.ops.sub(center, reach), gd.ops.add(center, reach), this.slack);
  }

  /** Moves each point by its step, of which the share `spring_back` does not last. `basis` leads to the world. */
  push(
    points: PackedInt32Array,
    steps: PackedVector3Array,
    basis: Basis,
    max_depth: float,
    spring_back: float,
  ): PackedInt32Array {
    const moved: PackedInt32Array = PackedInt32Array();
    const rest: PackedVector3Array = this.topology.points;
    const tree: _PointTree = this.topology.tree;
    const leaf_of: PackedInt32Array = tree.leaf_of;
    const lasting: PackedVector3Array = this.kept;
    const drawn: PackedVector3Array = this.shown;
    const room: PackedFloat32Array = this.slack;
    const listed: PackedByteArray = this.is_dented;
    const most: float = max_depth * _DentField.SHORT_OF_LIMIT;
    const springs: boolean = this.is_springing || spring_back > 0.0;
    let longest: float = this.deepest;
    for (const index of range(points.size())) {
      const point: int = points[index];
      let now: Vector3 = gd.ops.add(drawn[point], steps[index]);
      if (gd.ops.mul(basis, now).length() > most) now = _DentField.limited(now, basis, max_depth);
      let depth: float = now.length();
      const place: Vector3 = gd.ops.add(rest[point], lasting[point]);
      if (gd.ops.add(rest[point], now).distance_to(place) <= depth * _DentField.ROUNDING) continue;
      drawn[point] = now;
      if (springs) {
        now = gd.ops.add(lasting[point], steps[index].lerp(Vector3.ZERO, spring_back));
        now = _DentField.limited(now, basis, max_depth);
        depth = maxf(depth, now.length());
      }
      lasting[point] = now;
      if (depth > longest) longest = depth;
      if (depth > room[leaf_of[point]]) tree.loosen(room, point, depth);
      if (listed[point] === 0) this.dented.append(point);
      listed[point] = 1;
      moved.append(point);
    }
    this.deepest = longest;
    if (!moved.is_empty()) this.is_springing = springs;
    return moved;
  }

  /** Takes a share of what has yet to spring back; 1 ends the motion. */
  relax(share: float): PackedInt32Array {
    const moved: PackedInt32Array = this.dented;
    const lasting: PackedVector3Array = this.kept;
    const drawn: PackedVector3Array = this.shown;
    if (share < 1.0) {
      for (const point of moved) drawn[point] = drawn[point].lerp(lasting[point], share);
      return moved;
    }
    for (const point of moved) drawn[point] = lasting[point];
    this.is_springing = false;
    this.take_stock();
    return moved;
  }

  /** Takes a share off every offset. Once none can be seen they become zero, so that repeated repairs come to an end. */
  repair(share: float): PackedInt32Array {
    const moved: PackedInt32Array = this.dented;
    const lasting: PackedVector3Array = this.kept;
    const drawn: PackedVector3Array = this.shown;
    const left: float = 1.0 - share;
    this.deepest *= left;
    if (this.deepest < this.topology.tolerance * 0.1) {
      this.clear();
      return moved;
    }
    for (const point of moved) {
      lasting[point] = gd.ops.mul(lasting[point], left);
      drawn[point] = gd.ops.mul(drawn[point], left);
    }
    return moved;
  }

  /**
   * Smooths the offsets within a press's radius, by up to `share` at its centre. Each moves towards the mean of its
   * neighbours', which takes out creases first, and loses some depth, so that hammering on makes the place whole.
   */
  hammer(area: _Press, share: float): PackedInt32Array {
    const moved: PackedInt32Array = PackedInt32Array();
    const weights: PackedFloat32Array = PackedFloat32Array();
    const lasting: PackedVector3Array = this.kept;
    for (const point of this.near(area.center, area.reach())) {
      if (this.is_dented[point] === 0) continue;
      const place: Vector3 = gd.ops.add(this.topology.points[point], lasting[point]);
      const away: float = gd.ops.mul(area.basis, gd.ops.sub(place, area.center)).length();
      if (away >= area.radius) continue;
      const inside: float = 1.0 - (away * away) / (area.radius * area.radius);
      moved.append(point);
      weights.append(share * inside * inside);
    }
    for (const index of range(moved.size())) {
      const point: int = moved[index];
      const fan: PackedInt32Array = this.topology.fan_of(point);
      let mean: Vector3 = Vector3.ZERO;
      for (const neighbour of fan) mean = gd.ops.add(mean, gd.ops.div(lasting[neighbour], fan.size()));
      let now: Vector3 = lasting[point].lerp(mean, minf(weights[index] * _DentField.SMOOTHING, 1.0));
      now = now.lerp(Vector3.ZERO, weights[index] * 0.5);
      if (now.length() < this.topology.tolerance) now = Vector3.ZERO;
      this.set_offset(point, now, now);
    }
    this.take_stock();
    return moved;
  }

  /** Pulls back what lies beyond `max_depth`. */
  limit(basis: Basis, max_depth: float): PackedInt32Array {
    const moved: PackedInt32Array = PackedInt32Array();
    for (const point of this.dented) {
      const depth: float = maxf(
        gd.ops.mul(basis, this.kept[point]).length(),
        gd.ops.mul(basis, this.shown[point]).length(),
      );
      if (depth <= max_depth) continue;
      const lasting: Vector3 = _DentField.limited(this.kept[point], basis, max_depth);
      this.set_offset(point, lasting, _DentField.limited(this.shown[point], basis, max_depth));
      moved.append(point);
    }
    this.take_stock();
    return moved;
  }

  /** Replaces every offset. The points that it returns may repeat. */
  replace(points: PackedInt32Array, offsets: PackedVector3Array): PackedInt32Array {
    const moved: PackedInt32Array = this.repair(1.0);
    for (const index of range(points.size())) this.set_offset(points[index], offsets[index], offsets[index]);
    moved.append_array(points);
    this.take_stock();
    return moved;
  }

  /** The sum of the lasting depths, in the world's units, of some points, each times its area. */
  weighted_depth(points: PackedInt32Array, basis: Basis): float {
    const areas: PackedFloat32Array = this.topology.areas;
    const lasting: PackedVector3Array = this.kept;
    let sum: float = 0.0;
    for (const point of points) sum += areas[point] * gd.ops.mul(basis, lasting[point]).length();
    return sum;
  }

  private set_offset(point: int, lasting: Vector3, now: Vector3): void {
    this.kept[point] = lasting;
    this.shown[point] = now;
    this.topology.tree.loosen(this.slack, point, lasting.length());
    if (this.is_dented[point] === 0) this.dented.append(point);
    this.is_dented[point] = 1;
  }

  // Forgets the points that are whole, and finds the deepest of the others.
  private take_stock(): void {
    const still_dented: PackedInt32Array = PackedInt32Array();
    let longest: float = 0.0;
    for (const point of this.dented) {
      const depth: float = maxf(this.kept[point].length(), this.shown[point].length());
      if (depth > longest) longest = depth;
      if (depth > 0.0) still_dented.append(point);
      else this.is_dented[point] = 0;
    }
    this.dented = still_dented;
    this.deepest = longest;
    if (still_dented.is_empty()) this.clear();
  }

  private clear(): void {
    this.kept.fill(Vector3.ZERO);
    this.shown.fill(Vector3.ZERO);
    this.is_dented.fill(0);
    this.dented = PackedInt32Array();
    this.slack = this.topology.tree.no_slack();
    this.deepest = 0.0;
    this.is_springing = false;
  }

  // Stops a hair short of the limit, so that rounding never carries a vertex past it.
  private static limited(offset: Vector3, basis: Basis, max_depth: float): Vector3 {
    const depth: float = gd.ops.mul(basis, offset).length();
    const most: float = max_depth * _DentField.SHORT_OF_LIMIT;
    if (depth <= most) return offset;
    const share: float = most / depth;
    return gd.ops.mul(offset, share);
  }
}

export namespace _DentField {
  export const SHORT_OF_LIMIT: float = 0.99999;
  /** A move this small a share of the offset is rounding: the point is at its limit. */
  export const ROUNDING: float = 0.000001;
  /** A light blow already smooths fully, long before it has taken the depth out. */
  export const SMOOTHING: float = 8.0;
}
