import { _Hollow } from '../terrain/hollow';
import { WaterRegion } from './water_region';
import { WaterWorld } from './water_world';

/**
 * Keeps the inside of a hull dry, and lends it the lift of the air there.
 *
 * Add it to a [RigidBody2D] that has a [WaterBuoyancy], and fit it to the hollow between the collision shapes. No liquid
 * is drawn inside, and swimmers and cargo stay dry there. Its top edge is the rim: while that is under, it fills.
 */
@tool
@icon('res://addons/water_world/icons/water_dry_zone.svg')
export class WaterDryZone extends WaterRegion {
  /** Emitted when the liquid inside has risen to the level outside, so that the zone lifts no more. */
  swamped = gd.signal();

  /** A convex outline to use instead of the rectangle, for a hull with sloping sides. */
  // @gd.eval: @export
  polygon: PackedVector2Array = gd.getset({
    value: PackedVector2Array(),
    get: null,
    set: (value: PackedVector2Array): void => {
      this.polygon = value;
      this._refresh();
    },
  });

  /** Whether it has a lid, as a submarine does. Then it stays dry at any depth. */
  @exports sealed: boolean = false;

  /** How high the liquid stands inside, from 0 to 1. Lower it to bail, or raise it for a leak or a ballast tank. */
  // @gd.eval: @export_range(0, 1, 0.01)
  fill: float = gd.getset({
    value: 0.0,
    get: null,
    set: (value: float): void => {
      // Bailing and leaking overshoot as a matter of course.
      this.fill = is_finite(value) ? clampf(value, 0.0, 1.0) : value;
      this._hollow.fill = is_finite(value) ? this.fill : 0.0;
    },
  });

  private _hollow: _Hollow = new _Hollow();
  // What the outline was made from.
  private _made_from: PackedVector2Array = PackedVector2Array();
  private _rim: PackedVector2Array = PackedVector2Array();
  private _last_place: Transform2D = Transform2D.IDENTITY;
  private _swamped: boolean = false;

  /** Whether it has emitted [signal swamped], and has not been bailed or lifted out since. */
  is_swamped(): boolean {
    return this._swamped;
  }

  _claim(water: WaterWorld, active: boolean): void {
    const hollows: _Hollow[] = water._world.machines.hollows;
    this._reshape();
    if (active) this._report(water);
    const works: boolean = active && this._rim.size() === 2 && this._problem(water) === '';
    if (works === hollows.has(this._hollow)) return;
    if (!works) {
      hollows.erase(this._hollow);
      return;
    }
    let holder: Node | null = this.get_parent();
    while (holder !== null && !(holder instanceof RigidBody2D)) holder = holder.get_parent();
    this._hollow.carrier = holder === null ? 0 : holder.get_instance_id();
    this._hollow.node = this;
    this._last_place = this.global_transform;
    this._hollow.earlier = this._last_place;
    hollows.append(this._hollow);
  }

  _tick(water: WaterWorld, delta: float): void {
    const hollow: _Hollow = this._hollow;
    hollow.earlier = this._last_place;
    this._last_place = this.global_transform;
    if (this.sealed || !water._world.machines.hollows.has(hollow)) return;
    hollow.follow();
    if (hollow.area === 0.0) return;
    const height: float = hollow.rect.size.y;
    let outside: float = water.get_surface_y(hollow.rect.get_center());
    let inflow: float = 0.0;
    for (const end of gd.ops.mul(this._last_place, this._rim)) {
      const surface: float = water.get_surface_y(end);
      const over: float = clampf(minf(end.y, hollow.inner_level()) - surface, 0.0, height);
      if (over === 0.0) continue;
      outside = minf(outside, surface);
      inflow += WaterDryZone._WEIR * maxf(over, minf(end.y - surface, height)) * sqrt(over);
    }
    const level: float = clampf((hollow.rect.end.y - outside) / height, 0.0, 1.0);
    if (this.fill > level) this.fill = maxf(level, this.fill - WaterDryZone._DRAINING * delta);
    else if (inflow > 0.0) this.fill = minf(level, this.fill + (inflow * delta) / hollow.area);

    if (this._swamped) {
      this._swamped = this.fill > level * 0.5;
    } else if (inflow > 0.0 && this.fill >= level * WaterDryZone._AWASH) {
      this._swamped = true;
      this.swamped.emit();
    }
  }

  _problem(_water_world: WaterWorld | null): string {
    if (!is_finite(this.fill)) return 'Set "Fill" to a number from 0 to 1.';
    if (this.polygon.is_empty() || this._rim.size() === 2) return '';
    return 'Give "Polygon" three or more finite points that are not in a line, or clear it to use "Size".';
  }

  _advice(): string {
    const body: RigidBody2D | null = gd.as(this.get_parent(), RigidBody2D);
    if (body === null || !body.find_children('*', 'WaterBuoyancy', false, false).is_empty()) return '';
    return `Add a WaterBuoyancy to "${body.name}", so that this can lift it.`;
  }

  _needs_open_cells(): boolean {
    return false;
  }

  _can_turn(): boolean {
    return true;
  }

  _guide_shapes(_water_world: WaterWorld): PackedVector2Array[] {
    const shapes: PackedVector2Array[] = [];
    if (this._rim.size() === 2) shapes.append(gd.ops.mul(this.global_transform, this._hollow.outline));
    return shapes;
  }

  _tint(): Color {
    return Color(0.95, 0.85, 0.6);
  }

  // The rim is the widest edge that faces up. There is none if the outline has no area.
  private _reshape(): void {
    const box: Rect2 = Rect2(gd.ops.mul(this.size, -0.5), this.size);
    const points: PackedVector2Array = this.polygon.is_empty() ? WaterRegion._corners(box) : this.polygon;
    if (points === this._made_from) return;
    this._made_from = points.duplicate();
    this._rim = PackedVector2Array();
    this.queue_redraw();
    if (points.size() < 3 || !is_finite(_Hollow.signed_area(points))) return;
    const outline: PackedVector2Array = Geometry2D.convex_hull(points).slice(1);
    const turn: float = signf(_Hollow.signed_area(outline));
    let widest: float = 0.0;
    for (const index of range(outline.size())) {
      const next: Vector2 = outline[(index + 1) % outline.size()];
      if ((next.x - outline[index].x) * turn <= widest) continue;
      widest = (next.x - outline[index].x) * turn;
      this._rim = PackedVector2Array([outline[index], next]);
    }
    if (widest > 0.0) this._hollow.reshape(outline);
  }
}

export namespace WaterDryZone {
  // Times the depth over the rim to the power 1.5, the area that comes in a second: a weir, at Godot's usual gravity.
  export const _WEIR: float = 25.0;
  // The share of its height that it loses in a second, when it is lifted above the surface.
  export const _DRAINING: float = 0.5;
  // It counts as swamped when it is filled to this share of the level outside.
  export const _AWASH: float = 0.95;
}
