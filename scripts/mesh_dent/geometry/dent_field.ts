import { _PointGrid } from './point_grid';
import { _Press } from './press';
import { _Topology } from './topology';

/** How far each point of one instance has moved. Every change returns the points that it moved. */
export class _DentField extends RefCounted {
  topology: _Topology = new _Topology();
  /** The offsets that last: these are saved, and collision follows them. */
  kept: PackedVector3Array = PackedVector3Array();
  /** The offsets that are drawn: those kept, and what has yet to spring back. */
  shown: PackedVector3Array = PackedVector3Array();
  /** The points that have an offset of either kind. */
  dented: PackedInt32Array = PackedInt32Array();
  /** No point has left this box since the mesh was last whole. */
  low: Vector3 = Vector3.ZERO;
  high: Vector3 = Vector3.ZERO;

  /** How many points the last press had within its radius. */
  points_reached: int = 0;
  private springing: PackedInt32Array = PackedInt32Array();
  private flags: PackedByteArray = PackedByteArray();
  private grid: _PointGrid = new _PointGrid();

  static create(of: _Topology): _DentField {
    const field: _DentField = new _DentField();
    field.topology = of;
    field.kept.resize(of.points.size());
    field.kept.fill(Vector3.ZERO);
    field.shown = field.kept.slice(0);
    field.flags.resize(of.points.size());
    field.grid = of.grid.copy();
    field.low = of.low;
    field.high = of.high;
    return field;
  }

  press(dent: _Press): PackedInt32Array {
    const moved: PackedInt32Array = PackedInt32Array();
    const rest: PackedVector3Array = this.topology.points;
    const basis: Basis = dent.basis;
    const center: Vector3 = dent.center;
    const radius_squared: float = dent.radius * dent.radius;
    const falloff: float = dent.falloff;
    const crumples: boolean = dent.noise !== null;
    const springs: boolean = dent.spring_back > 0.0;
    const deepest: float = dent.max_depth * _DentField.SHORT_OF_LIMIT;
    this.points_reached = 0;
    for (const point of this.grid.gather(center, dent.reach(dent.radius))) {
      const place: Vector3 = gd.ops.add(rest[point], this.kept[point]);
      const away: Vector3 = gd.ops.mul(basis, gd.ops.sub(place, center));
      const squared: float = away.length_squared();
      if (squared >= radius_squared) continue;
      this.points_reached += 1;
      // A bell that is level at the rim, so a dent has no crease around it. The falloff narrows or widens it.
      const inside: float = 1.0 - squared / radius_squared;
      const bell: float = inside * inside;
      let weight: float = bell / (bell + falloff * (1.0 - bell));
      if (crumples) weight *= dent.crumple_at(away);
      const step: Vector3 = gd.ops.mul(dent.push, weight);
      let now: Vector3 = gd.ops.add(this.shown[point], step);
      if (gd.ops.mul(basis, now).length() > deepest) now = _DentField.limited(now, basis, dent.max_depth);
      if (springs || (this.flags[point] & _DentField.SPRINGING) !== 0) {
        const lasting: Vector3 = gd.ops.add(this.kept[point], step.lerp(Vector3.ZERO, dent.spring_back));
        this.set_springing(point, _DentField.limited(lasting, basis, dent.max_depth), now);
      } else if (gd.ops.add(rest[point], now).distance_to(place) > now.length() * _DentField.ROUNDING) {
        this.set_offset(point, now, now);
      } else {
        continue;
      }
      moved.append(point);
    }
    return moved;
  }

  has_lasting_dents(): boolean {
    for (const point of this.dented) {
      if (this.kept[point].length() > 0.0) return true;
    }
    return false;
  }

  is_springing(): boolean {
    return !this.springing.is_empty();
  }

  /** Takes a share of what has yet to spring back; 1 ends the motion. */
  relax(share: float): PackedInt32Array {
    const moved: PackedInt32Array = this.springing;
    for (const point of moved) this.shown[point] = this.shown[point].lerp(this.kept[point], share);
    if (share < 1.0) return moved;
    for (const point of moved) {
      this.shown[point] = this.kept[point];
      this.flags[point] = this.flags[point] & _DentField.DENTED;
    }
    this.springing = PackedInt32Array();
    this.forget_whole_points();
    return moved;
  }

  /** Takes a share off every offset. One too small to see becomes zero, so that repeated repairs come to an end. */
  repair(share: float): PackedInt32Array {
    const moved: PackedInt32Array = this.dented;
    const left: float = 1.0 - share;
    for (const point of moved) {
      const lasting: Vector3 = gd.ops.mul(this.kept[point], left);
      const now: Vector3 = gd.ops.mul(this.shown[point], left);
      const gone: boolean = maxf(lasting.length(), now.length()) < this.topology.tolerance * 0.1;
      this.set_offset(point, gone ? Vector3.ZERO : lasting, gone ? Vector3.ZERO : now);
    }
    this.forget_whole_points();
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
    this.forget_whole_points();
    return moved;
  }

  /** Replaces every offset. The points that it returns may repeat. */
  replace(points: PackedInt32Array, offsets: PackedVector3Array): PackedInt32Array {
    const moved: PackedInt32Array = this.repair(1.0);
    for (const index of range(points.size())) this.set_offset(points[index], offsets[index], offsets[index]);
    moved.append_array(points);
    this.forget_whole_points();
    return moved;
  }

  /** The mean of the lasting depth over the surface, in the world's units. */
  mean_depth(basis: Basis): float {
    const areas: PackedFloat32Array = this.topology.areas;
    let sum: float = 0.0;
    for (const point of this.dented) sum += areas[point] * gd.ops.mul(basis, this.kept[point]).length();
    return sum > 0.0 ? sum / this.topology.total_area : 0.0;
  }

  /** The way in the world from a dent's centre to the nearest point within `distance`; infinite if there is none. */
  way_to_nearest(dent: _Press, distance: float): Vector3 {
    let nearest: Vector3 = Vector3.INF;
    let shortest: float = distance;
    for (const point of this.grid.gather(dent.center, dent.reach(distance))) {
      const place: Vector3 = gd.ops.add(this.topology.points[point], this.kept[point]);
      const way: Vector3 = gd.ops.mul(dent.basis, gd.ops.sub(place, dent.center));
      if (way.length() > shortest) continue;
      shortest = way.length();
      nearest = way;
    }
    return nearest;
  }

  private set_springing(point: int, lasting: Vector3, now: Vector3): void {
    this.set_offset(point, lasting, now);
    this.low = this.low.min(gd.ops.add(this.topology.points[point], now));
    this.high = this.high.max(gd.ops.add(this.topology.points[point], now));
    if ((this.flags[point] & _DentField.SPRINGING) === 0) this.springing.append(point);
    this.flags[point] = this.flags[point] | _DentField.SPRINGING;
  }

  private set_offset(point: int, lasting: Vector3, now: Vector3): void {
    const place: Vector3 = gd.ops.add(this.topology.points[point], lasting);
    this.kept[point] = lasting;
    this.shown[point] = now;
    this.grid.place(point, place);
    this.low = this.low.min(place);
    this.high = this.high.max(place);
    if ((this.flags[point] & _DentField.DENTED) !== 0) return;
    this.flags[point] = this.flags[point] | _DentField.DENTED;
    this.dented.append(point);
  }

  private forget_whole_points(): void {
    const still_dented: PackedInt32Array = PackedInt32Array();
    for (const point of this.dented) {
      if (this.kept[point].length() + this.shown[point].length() > 0.0) still_dented.append(point);
      else this.flags[point] = this.flags[point] & _DentField.SPRINGING;
    }
    this.dented = still_dented;
    if (!still_dented.is_empty()) return;
    this.low = this.topology.low;
    this.high = this.topology.high;
  }

  // Stops a hair short of the limit, so that rounding never carries a vertex past it.
  private static limited(offset: Vector3, basis: Basis, max_depth: float): Vector3 {
    const depth: float = gd.ops.mul(basis, offset).length();
    const deepest: float = max_depth * _DentField.SHORT_OF_LIMIT;
    if (depth <= deepest) return offset;
    const share: float = deepest / depth;
    return gd.ops.mul(offset, share);
  }
}

export namespace _DentField {
  export const DENTED: int = 1;
  export const SPRINGING: int = 2;
  export const SHORT_OF_LIMIT: float = 0.99999;
  /** A move this small a share of the offset is rounding: the point is at its limit. */
  export const ROUNDING: float = 0.000001;
}
