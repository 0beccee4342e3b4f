import { _Hull } from './parts/hull';
import { _Latch } from '../world/machines/latch';
import { _Sample } from './parts/sample';
import { _Worlds } from './parts/worlds';
import { WaterLiquid } from './water_liquid';
import { WaterWorld } from './water_world';

/**
 * Makes a rigid body float, right itself and drift with the current.
 *
 * Add it as a child of a [RigidBody2D]. The lift acts on the part of the body's collision shapes that is under the
 * surface. A body at rest falls asleep, and wakes when the water around it changes.
 */
@tool
@icon('res://addons/water_world/icons/water_buoyancy.svg')
export class WaterBuoyancy extends Node2D {
  /** Emitted when the body meets a liquid. [param speed] is in pixels a second. */
  entered = gd.signal<[liquid: WaterLiquid, speed: float]>();
  /** Emitted when the body has left the liquid. */
  exited = gd.signal();

  /** The world to float in. Leave it empty to use the one that the body is in. */
  @exports world: WaterWorld | null = null;

  /** The body's density relative to water, whatever its mass. At 0.5 it floats half under. Above 1 it sinks. */
  @export_range(0.02, 5, 0.01, 'or_greater')
  density: float = 0.5;

  /** How quickly the liquid brings the body to its own speed and stops it spinning, per second. */
  @export_range(0, 20, 0.1, 'or_greater')
  drag: float = 4.0;

  /** How strongly the body turns back to no rotation, as if it had a keel. At 0, only its shape decides. */
  @export_range(0, 2, 0.01)
  righting: float = 0.7;

  /** Whether entering makes a wave and droplets. */
  @exports splash_waves: boolean = true;

  private _hull: _Hull = new _Hull();
  private _wet: _Latch = new _Latch();
  private _around: _Sample = new _Sample();
  private _ticks: int = 0;
  private _submersion: float = 0.0;
  private _resting_lift: float = 0.0;
  private _restless: float = 0.0;

  /** The share of the body's area that is under the surface, from 0 to 1. */
  get_submersion(): float {
    return this._submersion;
  }

  // Unlike _ready and _physics_process, this still runs when a game's script extends the class.
  _notification(what: int): void {
    if (what === Node.NOTIFICATION_INTERNAL_PHYSICS_PROCESS) this._float(this.get_physics_process_delta_time());
    else if (what === Node.NOTIFICATION_ENTER_TREE) _Hull.keep_warnings_fresh(this);
    else if (what === Node.NOTIFICATION_READY && !Engine.is_editor_hint()) {
      this.set_physics_process_internal(true);
      // Spreads the bodies that sleep over the ticks.
      this._ticks = (this.get_parent() as Node).get_index();
      if (gd.as(this.get_parent(), RigidBody2D) === null) push_error(`${this.get_path()}: ${WaterBuoyancy._NO_BODY}`);
    }
  }

  _get_configuration_warnings(): PackedStringArray {
    const body: RigidBody2D | null = gd.as(this.get_parent(), RigidBody2D);
    return body === null ? PackedStringArray([WaterBuoyancy._NO_BODY]) : _Hull.warnings(body);
  }

  private _float(delta: float): void {
    const body: RigidBody2D | null = gd.as(this.get_parent(), RigidBody2D);
    if (body === null || delta <= 0.0) return;
    this._ticks += 1;
    if (body.sleeping && this._restless <= 0.0 && this._ticks % WaterBuoyancy._SLEEPING_TICKS !== 0) return;
    const water: WaterWorld | null = _Worlds.find(this, is_instance_valid(this.world) ? this.world : null);
    this._hull.measure(body);
    const rect: Rect2 = this._hull.rect;
    const surface: float = water === null ? INF : this._submerge(water);
    this._around.clear();
    if (water !== null && surface < rect.end.y) this._around.read(water, this._hull.cut_center);
    const liquid: WaterLiquid | null = this._around.liquid;
    if (water !== null && liquid !== null) {
      this._submersion = this._hull.cut_share;
      const lift: float = (this._submersion * this._density_around(water, liquid, surface)) / maxf(0.02, this.density);
      if (this._is_awake(body, lift, this._around.flow, delta))
        this._push(body, lift, this._around.flow, liquid, delta);
    } else {
      this._submersion = 0.0;
      if (this._is_awake(body, 0.0, Vector2.ZERO, delta) && body.sleeping) body.sleeping = false;
    }

    const enter_depth: float = rect.size.y * minf(0.1, this.density * 0.5);
    if (liquid === null && !this._wet.on) return;
    if (!this._wet.update_wet(rect.end.y - surface, enter_depth, rect.size.y * 0.5, delta)) return;
    if (this._wet.on) {
      const speed: float = body.linear_velocity.length();
      if (this.splash_waves) _Worlds.splash(water as WaterWorld, rect, surface, speed);
      this.entered.emit(liquid as WaterLiquid, speed);
    } else this.exited.emit();
  }

  // Cuts the hull along the surface, sampled under each half so that the body rides waves. Returns the surface's y.
  private _submerge(water: WaterWorld): float {
    const rect: Rect2 = this._hull.rect;
    if (!rect.has_area()) return INF;
    const center: Vector2 = rect.get_center();
    const reach: Vector2 = Vector2(rect.size.x * 0.25, 0.0);
    const left: float = _Worlds.surface_at(water, gd.ops.sub(center, reach));
    const right: float = _Worlds.surface_at(water, gd.ops.add(center, reach));
    // A steeper step is not a wave: one half is over a ledge or under a roof.
    const is_wave: boolean = absf(right - left) < reach.x * 2.0;
    const surface: float = is_wave ? (left + right) * 0.5 : minf(left, right);
    if (surface >= rect.end.y) return surface;
    this._hull.cut(Vector2(center.x, surface), is_wave ? (right - left) / (reach.x * 2.0) : 0.0);
    return surface;
  }

  // The mean density over the body's height, so that it can rest between two layers.
  private _density_around(water: WaterWorld, liquid: WaterLiquid, surface: float): float {
    if (water.liquids.size() < 2) return liquid.density;
    const column: Rect2 = Rect2(this._hull.cut_center.x - 0.5, this._hull.rect.position.y, 1.0, this._hull.rect.size.y);
    const wet_share: float = minf(1.0, (column.end.y - surface) / column.size.y);
    if (water.get_submersion(column, this._around.index) > wet_share * 0.98) return liquid.density;
    let weight: float = 0.0;
    let total: float = 0.0;
    for (const index of range(water.liquids.size())) {
      const share: float = water.get_submersion(column, index);
      if (share <= 0.0) continue;
      total += share;
      weight += share * (water.get_liquid_resource(index) as WaterLiquid).density;
    }
    return total > 0.0 ? weight / total : liquid.density;
  }

  // Any force wakes a body, so a sleeping one gets none until the water changes, and then for long enough to get going.
  private _is_awake(body: RigidBody2D, lift: float, flow: Vector2, delta: float): boolean {
    if (body.freeze) return false;
    this._restless -= delta;
    if (!body.sleeping) this._resting_lift = lift;
    else if (absf(lift - this._resting_lift) > 0.02 || flow.length() > 2.0) {
      this._resting_lift = lift;
      this._restless = 0.5;
    }
    return !body.sleeping || this._restless > 0.0;
  }

  // `lift` is the mass of the liquid displaced, in masses of the body.
  private _push(body: RigidBody2D, lift: float, flow: Vector2, liquid: WaterLiquid, delta: float): void {
    const state: PhysicsDirectBodyState2D | null = PhysicsServer2D.body_get_direct_state(body.get_rid());
    if (state === null) return;
    const weight: Vector2 = gd.ops.mul(state.total_gravity, body.mass);
    body.apply_force(gd.ops.mul(weight, -lift), gd.ops.sub(this._hull.cut_center, body.global_position));
    // The share of the difference in speed that goes in one tick never passes 1, so no drag is unstable.
    const braking: float = (1.0 - exp(-this.drag * liquid._thickness() * lift * delta)) / delta;
    body.apply_central_force(gd.ops.mul(gd.ops.sub(flow, state.linear_velocity), braking * body.mass));
    if (state.inverse_inertia <= 0.0) return;
    const keel: float = this.righting * this._hull.rect.size.y * 0.5 * minf(1.0, lift);
    body.apply_torque(-sin(body.global_rotation) * keel * weight.length());
    body.apply_torque((-state.angular_velocity * braking) / state.inverse_inertia);
  }
}

export namespace WaterBuoyancy {
  // A sleeping body looks at the water once in this many ticks.
  export const _SLEEPING_TICKS: int = 8;
  export const _NO_BODY: string = 'Make this WaterBuoyancy a child of the RigidBody2D that should float.';
}
