import { _Checks } from '../world/checks';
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
  // @gd.eval: @export_range(0.02, 5, 0.01, "or_greater")
  density: float = gd.getset({
    value: 0.5,
    get: null,
    set: (value: float): void => {
      if (_Checks.within('density', value, 0.0001, _Checks.LARGE)) this.density = value;
    },
  });

  /** How quickly the liquid brings the body to its own speed and stops it spinning, per second. */
  // @gd.eval: @export_range(0, 20, 0.1, "or_greater")
  drag: float = gd.getset({
    value: 4.0,
    get: null,
    set: (value: float): void => {
      if (_Checks.within('drag', value, 0.0, _Checks.LARGE)) this.drag = value;
    },
  });

  /** How strongly the body turns back to no rotation, as if it had a keel. At 0, only its shape decides. */
  // @gd.eval: @export_range(0, 2, 0.01)
  righting: float = gd.getset({
    value: 0.7,
    get: null,
    set: (value: float): void => {
      if (_Checks.within('righting', value, 0.0, _Checks.LARGE)) this.righting = value;
    },
  });

  /** Whether entering makes a wave and droplets. */
  @exports splash_waves: boolean = true;

  private _hull: _Hull = new _Hull();
  private _wet: _Latch = new _Latch();
  private _around: _Sample = new _Sample();
  private _ticks: int = 0;
  private _submersion: float = 0.0;
  private _last_speed: float = 0.0;
  // The surface as a point, and how far it drops for each pixel to the right.
  private _waterline: Vector2 = Vector2.ZERO;
  private _slope: float = 0.0;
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
    const state: PhysicsDirectBodyState2D | null = PhysicsServer2D.body_get_direct_state(body.get_rid());
    // A body that will reach the liquid in this tick meets it now, or it would be deep inside before it was lifted.
    const fall: float =
      state === null ? 0.0 : maxf(0.0, state.linear_velocity.y + state.total_gravity.y * delta) * delta;
    this._submersion = surface < rect.end.y ? this._hull.cut_share : 0.0;
    this._around.clear();
    if (water !== null && surface < rect.end.y + fall) {
      const under: Vector2 = Vector2(rect.get_center().x, surface + water.get_cell_extent().y * 0.02);
      this._around.read(water, this._submersion > 0.0 ? this._hull.cut_center : under, rect);
    }
    const liquid: WaterLiquid | null = this._around.liquid;
    if (water !== null && liquid !== null && state !== null) {
      const full_lift: float = this._density_around(water, liquid, surface) / this.density;
      if (this._is_awake(body, this._submersion * full_lift, this._around.flow, delta))
        this._push(body, state, full_lift, this.drag * liquid._thickness() * delta, delta);
    } else {
      this._submersion = 0.0;
      if (this._is_awake(body, 0.0, Vector2.ZERO, delta) && body.sleeping) body.sleeping = false;
    }

    const enter_depth: float = rect.size.y * minf(0.1, this.density * 0.5);
    const speed: float = maxf(this._last_speed, body.linear_velocity.length());
    this._last_speed = body.linear_velocity.length();
    if (this._submersion === 0.0 && !this._wet.on) return;
    if (!this._wet.update_wet(rect.end.y - surface, enter_depth, rect.size.y * 0.5, delta)) return;
    if (this._wet.on) {
      // A light body has little to give the water, and its own wave must not throw it higher than it fell from.
      if (this.splash_waves) _Worlds.splash(water as WaterWorld, rect, surface, speed * minf(1.0, this.density * 2.0));
      this.entered.emit(liquid as WaterLiquid, speed);
    } else this.exited.emit();
  }

  // Cuts the hull along the surface, sampled under each half so that the body rides waves. Returns the surface's y.
  private _submerge(water: WaterWorld): float {
    const rect: Rect2 = this._hull.rect;
    if (!rect.has_area()) return INF;
    const center: Vector2 = rect.get_center();
    const reach: Vector2 = Vector2(rect.size.x * 0.25, 0.0);
    const left: float = _Worlds.surface_at(water, gd.ops.sub(center, reach), rect);
    const right: float = _Worlds.surface_at(water, gd.ops.add(center, reach), rect);
    // A steeper step is not a wave: one half is over a ledge or under a roof.
    const is_wave: boolean = absf(right - left) < reach.x * 2.0;
    const surface: float = is_wave ? (left + right) * 0.5 : minf(left, right);
    this._waterline = Vector2(center.x, surface);
    this._slope = is_wave ? (right - left) / (reach.x * 2.0) : 0.0;
    if (surface < rect.end.y) this._hull.cut(this._waterline, this._slope);
    return surface;
  }

  // The mean density over the body's height, so that it can rest between two layers.
  private _density_around(water: WaterWorld, liquid: WaterLiquid, surface: float): float {
    if (water.liquids.size() < 2 || this._submersion === 0.0) return liquid.density;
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

  // The forces are those at the end of the tick (backward Euler), which can take energy away but never add any, however
  // light the body or long the tick. `full_lift` is the liquid that all of the body would displace, in its own masses,
  // and `braking` the drag of one such mass over the tick.
  private _push(
    body: RigidBody2D,
    state: PhysicsDirectBodyState2D,
    full_lift: float,
    braking: float,
    delta: float,
  ): void {
    const lift: float = full_lift * this._share_after_tick(state, full_lift, braking, delta);
    const falling: Vector2 = gd.ops.add(state.linear_velocity, gd.ops.mul(state.total_gravity, delta));
    const change: Vector2 = gd.ops.sub(this._velocity_with(state, lift, braking, delta), falling);
    body.apply_central_force(gd.ops.mul(change, body.mass / delta));
    if (state.inverse_inertia <= 0.0 || lift === 0.0) return;

    const size: Vector2 = this._hull.rect.size;
    const weight: Vector2 = gd.ops.mul(state.total_gravity, body.mass);
    const arm: Vector2 = gd.ops.sub(this._hull.cut_center, gd.ops.add(body.global_position, state.center_of_mass));
    const keel: float = this.righting * size.y * 0.5 * minf(1.0, lift) * weight.length();
    const torque: float = -arm.cross(weight) * lift - sin(body.global_rotation) * keel;
    // At most how much more torque a radian of tilt would bring: from the waterline, from the arm and from the keel.
    const waterline: float = (full_lift * size.x * size.x * size.x) / (12.0 * this._hull.area);
    const stiffness: float = (waterline + arm.length() * lift) * weight.length() + keel;
    const damping: float = braking * lift + stiffness * state.inverse_inertia * delta * delta;
    const spin: float = (state.angular_velocity + torque * state.inverse_inertia * delta) / (1.0 + damping);
    body.apply_torque((spin - state.angular_velocity) / (state.inverse_inertia * delta));
  }

  // The share that is under the surface where the lift of that share takes the body. It leaves the hull cut there.
  private _share_after_tick(state: PhysicsDirectBodyState2D, full_lift: float, braking: float, delta: float): float {
    let low: float = 0.0;
    let high: float = 1.0;
    let share: float = this._submersion;
    let last_share: float = 0.0;
    let last_miss: float = 0.0;
    for (const turn of range(WaterBuoyancy._MAX_TURNS)) {
      const drop: float = this._velocity_with(state, share * full_lift, braking, delta).y * delta;
      this._hull.cut(Vector2(this._waterline.x, this._waterline.y - drop), this._slope);
      const miss: float = this._hull.cut_share - share;
      if (absf(miss) * full_lift < WaterBuoyancy._CLOSE_ENOUGH) break;
      if (miss > 0.0) low = share;
      else high = share;
      // The secant method, falling back on halving.
      let next: float = share + miss;
      if (turn > 0 && miss !== last_miss) next = share + (miss * (share - last_share)) / (last_miss - miss);
      last_share = share;
      last_miss = miss;
      share = next > low && next <= high ? next : (low + high) * 0.5;
    }
    return share;
  }

  private _velocity_with(state: PhysicsDirectBodyState2D, lift: float, braking: float, delta: float): Vector2 {
    const pulled: Vector2 = gd.ops.add(state.linear_velocity, gd.ops.mul(state.total_gravity, (1.0 - lift) * delta));
    return pulled.lerp(this._around.flow, 1.0 - 1.0 / (1.0 + braking * lift));
  }
}

export namespace WaterBuoyancy {
  // A sleeping body looks at the water once in this many ticks.
  export const _SLEEPING_TICKS: int = 8;
  // A usual body needs two turns, and the lightest about ten.
  export const _MAX_TURNS: int = 24;
  // In weights of the body: well under what would keep it from sleeping.
  export const _CLOSE_ENOUGH: float = 0.002;
  export const _NO_BODY: string = 'Make this WaterBuoyancy a child of the RigidBody2D that should float.';
}
