import { _Checks } from '../world/checks';
import { _OpenPlaces } from '../world/open_places';
import { _Displacement } from './parts/displacement';
import { _Hull } from './parts/hull';
import { _Latch } from '../world/machines/latch';
import { _Machines } from '../world/machines/machines';
import { _Sample } from './parts/sample';
import { _State } from '../world/state';
import { _Strike } from './parts/strike';
import { _Worlds } from './parts/worlds';
import { WaterLiquid } from './water_liquid';
import { WaterWorld } from './water_world';

/**
 * Makes a rigid body float, right itself, and be carried and turned by the liquid.
 *
 * Add it as a child of a [RigidBody2D]. Lift and drag act on the part of the body's collision shapes that is under the
 * surface, and falls and jets push where they hit. A body at rest falls asleep, and wakes when the water around it changes.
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

  /** How strongly the body turns back to no rotation, as if it had a keel. At 0, only its shape decides, as a wheel needs. */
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

  /**
   * Whether the body takes up room, under the PRESSURE rule: it raises the level by its wet area, and leaves a bow wave
   * and a wake. The amount of liquid does not change.
   */
  @exports displaces: boolean = false;

  private _hull: _Hull = new _Hull();
  private _wet: _Latch = new _Latch();
  private _around: _Sample = new _Sample();
  private _strike: _Strike = new _Strike();
  private _displacement: _Displacement = new _Displacement();
  private _ticks: int = 0;
  private _submersion: float = 0.0;
  private _last_speed: float = 0.0;
  // The surface as a point, and how far it drops for each pixel to the right.
  private _waterline: Vector2 = Vector2.ZERO;
  private _slope: float = 0.0;
  // The most that can be under, in areas of the body. Its dry zones add to it.
  private _most_share: float = 1.0;
  // The body's velocity and spin at the end of this tick, as far as they have been worked out.
  private _velocity: Vector2 = Vector2.INF;
  private _spin: float = 0.0;
  // What a load, a joint or the game has lately added to its velocity in a tick.
  private _outside: Vector2 = Vector2.ZERO;
  // The last push, and all that the velocity gained with it. In a crowd, a gentle one serves for the next tick too.
  private _force: Vector2 = Vector2.ZERO;
  private _torque: float = 0.0;
  private _gained: Vector2 = Vector2.ZERO;
  private _push_lasts: boolean = false;
  // The liquid that all of the body would displace, in its own masses.
  private _full_lift: float = 0.0;
  // Of the last look at the liquid: how long ago, from where, the surface, and how fast that sinks.
  private _unsensed: float = 0.0;
  private _seen_at: Vector2 = Vector2.ZERO;
  private _last_surface: float = INF;
  private _receding: float = 0.0;
  private _may_guess: boolean = false;
  // While it may, it looks once in this many ticks.
  private _period: int = 2;
  private _resting_lift: float = 0.0;
  private _restless: float = 0.0;

  /** The share of the body's area, with its dry zones, that is under the surface, from 0 to 1. */
  get_submersion(): float {
    return minf(1.0, this._submersion / this._most_share);
  }

  // Unlike _ready and _physics_process, this still runs when a game's script extends the class.
  _notification(what: int): void {
    if (what === Node.NOTIFICATION_INTERNAL_PHYSICS_PROCESS) this._float(this.get_physics_process_delta_time());
    else if (what === Node.NOTIFICATION_ENTER_TREE) _Hull.keep_warnings_fresh(this);
    else if (what === Node.NOTIFICATION_EXIT_TREE) this._displacement.withdraw();
    else if (what === Node.NOTIFICATION_READY && !Engine.is_editor_hint()) {
      this.set_physics_process_internal(true);
      this.add_to_group(_OpenPlaces.BODIES);
      // Spreads the bodies that sleep over the ticks.
      this._ticks = (this.get_parent() as Node).get_index();
      if (gd.as(this.get_parent(), RigidBody2D) === null) push_error(`${this.get_path()}: ${WaterBuoyancy._NO_BODY}`);
    }
  }

  // Where a world is to make no solid.
  _room_in(asking: WaterWorld): Rect2 {
    const body: RigidBody2D | null = gd.as(this.get_parent(), RigidBody2D);
    if (body === null || !_Worlds.may_hold(asking, this, is_instance_valid(this.world) ? this.world : null))
      return Rect2();
    // Each physics tick measures it, but the world may step before the first.
    if (this._hull.area === 0.0) this._measure(body, null);
    return this._hull.rect;
  }

  _get_configuration_warnings(): PackedStringArray {
    const body: RigidBody2D | null = gd.as(this.get_parent(), RigidBody2D);
    if (body === null) return PackedStringArray([WaterBuoyancy._NO_BODY]);
    const found: PackedStringArray = _Hull.warnings(body);
    if (this.righting > 0.0 && this._is_pinned(body))
      found.append('A PinJoint2D holds this body. If it is a wheel, set "Righting" to 0, or it will not turn.');
    const water: WaterWorld | null = _Worlds.find(this, is_instance_valid(this.world) ? this.world : null);
    if (this.displaces && water !== null && water.flow_rule !== WaterWorld.FlowRule.PRESSURE)
      found.append('"Displaces" needs the Pressure flow rule. Change "Flow Rule" on the WaterWorld.');
    return found;
  }

  private _is_pinned(body: RigidBody2D): boolean {
    const scene: Node = this.owner === null ? body : this.owner;
    for (const node of scene.find_children('*', 'PinJoint2D', true, false)) {
      const joint: PinJoint2D = node as PinJoint2D;
      const ends: Node[] = [joint.get_node_or_null(joint.node_a)!, joint.get_node_or_null(joint.node_b)!];
      const other: Node = ends[0] === body ? ends[1] : ends[0];
      if (ends.has(body) && !(other instanceof RigidBody2D)) return true;
    }
    return false;
  }

  // Here and below, the engine's getters are called: reading a property by its name takes several times as long.
  private _float(delta: float): void {
    const body: RigidBody2D | null = gd.as(this.get_parent(), RigidBody2D);
    if (body === null || delta <= 0.0) return;
    this._ticks += 1;
    this._unsensed += delta;
    if (body.is_sleeping() && this._restless <= 0.0 && this._ticks % WaterBuoyancy._SLEEPING_TICKS !== 0) return;
    const place: Transform2D = body.get_global_transform();
    const stayed: boolean = place.origin.distance_to(this._seen_at) < this._hull.thickness && !body.is_freeze_enabled();
    const guesses: boolean = this._may_guess && stayed && this._ticks % this._period !== 0;
    if (guesses && this._full_lift === 0.0) return;
    if (guesses && this._push_lasts) {
      this._push_lasts = false;
      this._velocity = gd.ops.add(this._velocity, this._gained);
      this._apply(body);
      return;
    }
    const state: PhysicsDirectBodyState2D | null = PhysicsServer2D.body_get_direct_state(body.get_rid());
    if (state === null) return;
    if (guesses) {
      this._hull.place_at(place);
      this._waterline = Vector2(this._hull.rect.get_center().x, this._last_surface + this._receding * this._unsensed);
      this._push(body, state, delta);
    } else {
      this._sense(body, state, delta);
    }
  }

  private _sense(body: RigidBody2D, state: PhysicsDirectBodyState2D, delta: float): void {
    const seconds: float = minf(this._unsensed, delta * WaterBuoyancy._SLEEPING_TICKS);
    const water: WaterWorld | null = _Worlds.find(this, is_instance_valid(this.world) ? this.world : null);
    const lake: _State | null = this._around.begin(water);
    this._unsensed = 0.0;
    this._push_lasts = false;
    this._measure(body, lake === null ? null : water);
    const rect: Rect2 = this._hull.rect;
    const surface: float = lake === null || this._hull.area === 0.0 ? INF : this._submerge(lake, state, delta);
    const liquid: WaterLiquid | null = this._around.liquid;
    if (liquid === null) this._submersion = 0.0;
    this._strike.mass = 0.0;
    if (lake !== null && surface > rect.position.y && water!.running)
      this._strike.find(lake.sim, this._hull, this._around, water!.steps_per_second);
    if (lake !== null && this.displaces) this._displace(water!, state, surface, seconds);
    else this._displacement.withdraw();

    this._full_lift = liquid === null ? 0.0 : this._density_around(water!, liquid, surface) / this.density;
    const awake: boolean = this._is_awake(body, this._submersion * this._full_lift, seconds);
    if (awake && (liquid !== null || this._strike.mass > 0.0)) {
      this._push(body, state, delta);
    } else {
      this._velocity = Vector2.INF;
      if (liquid === null) this._outside = Vector2.ZERO;
      if (awake && body.is_sleeping()) body.sleeping = false;
    }

    // Looking at the liquid is most of the cost, so a body whose next tick holds no surprise goes on from what it saw.
    const speed: float = state.get_linear_velocity().length();
    const drop: float = surface - this._last_surface;
    const receding: float = is_finite(drop) ? drop / seconds : 0.0;
    const surprise: float = minf(absf(drop), absf(drop - this._receding * seconds));
    const steady: boolean = is_finite(drop) && surprise < rect.size.y * 0.25 && this._submersion > 0.0;
    const blind: float = delta * this._period;
    const closing: float =
      maxf(0.0, state.get_linear_velocity().y - receding) + state.get_total_gravity().y * blind * 0.5;
    const clear: boolean = surface - rect.end.y > closing * blind;
    this._may_guess = awake && delta < WaterBuoyancy._SHORT_TICK && this._strike.mass === 0.0;
    this._may_guess = this._may_guess && (clear || (steady && this._around.least_hollow === 0.0));
    this._receding = receding;
    this._last_surface = surface;
    this._seen_at = state.get_transform().origin;
    this._signal(water, surface, maxf(this._last_speed, speed), seconds);
    this._last_speed = speed;
  }

  private _displace(water: WaterWorld, state: PhysicsDirectBodyState2D, surface: float, seconds: float): void {
    // A sleeping body cannot rise, so the ripples of its own displacement must not count as wetting it further.
    const held: boolean =
      state.is_sleeping() && this._full_lift > 0.0 && this._submersion > 0.0 && this._resting_lift > 0.0;
    const wet_area: float = (held ? this._resting_lift / this._full_lift : this._submersion) * this._hull.area;
    const through: float = state.get_linear_velocity().x - this._around.flow.x;
    const wave: float = _Displacement.wave_of(this._hull.rect, surface, through, state.get_total_gravity().length());
    this._displacement.follow(
      water._world.machines,
      this._hull,
      this._around,
      this._waterline,
      wet_area,
      wave,
      seconds,
    );
  }

  private _signal(water: WaterWorld | null, surface: float, speed: float, seconds: float): void {
    if (this._submersion === 0.0 && !this._wet.on) return;
    const rect: Rect2 = this._hull.rect;
    const enter_depth: float = rect.size.y * minf(0.1, this.density * 0.5);
    if (!this._wet.update_wet(rect.end.y - surface, enter_depth, rect.size.y * 0.5, seconds)) return;
    if (this._wet.on) {
      // A light body has little to give the water, and its own wave must not throw it higher than it fell from.
      if (this.splash_waves) _Worlds.splash(water as WaterWorld, rect, surface, speed * minf(1.0, this.density * 2.0));
      this.entered.emit(this._around.liquid as WaterLiquid, speed);
    } else this.exited.emit();
  }

  private _measure(body: RigidBody2D, water: WaterWorld | null): void {
    // Reading the shapes costs as much as the rest of measuring.
    if (this._hull.area === 0.0 || this._ticks % (this._period * 2) === 0) {
      this._hull.read(body);
      this._period = _Machines.turn_among(this.get_tree().get_node_count_in_group(_OpenPlaces.BODIES));
    }
    this._hull.place_at(body.get_global_transform());
    this._most_share = 1.0;
    if (water === null || this._hull.area === 0.0) return;
    for (const hollow of water._world.machines.hollows) {
      if (hollow.carrier !== body.get_instance_id()) continue;
      hollow.follow();
      this._around.least_hollow = maxf(this._around.least_hollow, hollow.area);
      const air: float = this._hull.add_air(hollow.dry_part(hollow.node.global_transform));
      this._most_share += air / this._hull.area;
    }
  }

  // Cuts the hull along the surface, sampled under each half so that the body rides waves. Returns the surface's y.
  private _submerge(lake: _State, state: PhysicsDirectBodyState2D, delta: float): float {
    const rect: Rect2 = this._hull.rect;
    const center: Vector2 = rect.get_center();
    const reach: Vector2 = Vector2(rect.size.x * 0.25, 0.0);
    const left: float = this._around.surface_at(lake, gd.ops.sub(center, reach), rect);
    const right: float = this._around.surface_at(lake, gd.ops.add(center, reach), rect);
    // A steeper step is not a wave: one half is over a ledge or under a roof.
    const is_wave: boolean = absf(right - left) < reach.x * 2.0;
    const surface: float = is_wave ? (left + right) * 0.5 : minf(left, right);
    this._waterline = Vector2(center.x, surface);
    this._slope = is_wave ? (right - left) / (reach.x * 2.0) : 0.0;
    this._submersion = 0.0;
    // A body that will reach the liquid in this tick meets it now, or it would be deep inside before it was lifted.
    const fall: float = maxf(0.0, state.get_linear_velocity().y + state.get_total_gravity().y * delta) * delta;
    if (surface >= rect.end.y + fall) return surface;
    if (surface < rect.end.y) {
      this._hull.cut(this._waterline, this._slope);
      this._submersion = this._hull.cut_share;
    }
    const under: Vector2 = Vector2(center.x, surface + this._around.grid.y.length() * 0.02);
    this._around.read(lake, this._submersion > 0.0 ? this._hull.cut_center : under, rect);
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
  private _is_awake(body: RigidBody2D, lift: float, delta: float): boolean {
    if (body.is_freeze_enabled()) {
      this._resting_lift = lift;
      return false;
    }
    this._restless -= delta;
    if (!body.is_sleeping()) this._resting_lift = lift;
    else if (absf(lift - this._resting_lift) > 0.02 || this._around.flow.length() > 2.0 || this._strike.mass > 0.0) {
      this._resting_lift = lift;
      this._restless = 0.5;
    }
    return !body.is_sleeping() || this._restless > 0.0;
  }

  // The forces are those at the end of the tick (backward Euler), which can take energy away but never add any, however
  // light the body or long the tick.
  private _push(body: RigidBody2D, state: PhysicsDirectBodyState2D, delta: float): void {
    const full_lift: float = this._full_lift;
    const fall: Vector2 = gd.ops.mul(state.get_total_gravity(), delta);
    if (this._velocity !== Vector2.INF) {
      // A blow is not a load, and must not be expected again.
      const most: float = 2.0 * fall.length() * (1.0 + full_lift * this._submersion);
      const surprise: Vector2 = gd.ops.sub(state.get_linear_velocity(), this._velocity).limit_length(most);
      this._outside = gd.ops.add(this._outside, gd.ops.mul(surprise, WaterBuoyancy._LEARNING));
    }
    const unaided: Vector2 = gd.ops.add(gd.ops.add(state.get_linear_velocity(), fall), this._outside);
    const pivot: Vector2 = gd.ops.add(body.get_global_position(), state.get_center_of_mass());
    const turning: float = state.get_inverse_inertia() * body.get_mass();
    this._velocity = unaided;
    this._spin = state.get_angular_velocity();
    if (this._strike.mass > 0.0) {
      // Crossing a part of the body, it hands over about all of its momentum.
      const crossed: float = (this._strike.velocity.distance_to(unaided) * delta) / this._hull.thickness;
      const masses: float = this._strike.mass / (this._hull.area * this.density);
      this._drag(gd.ops.sub(this._strike.center, pivot), this._strike.velocity, masses * crossed, turning, 0.0);
    }
    if (full_lift > 0.0) this._lift(body, fall, pivot, turning, full_lift, delta);
    this._gained = gd.ops.sub(this._velocity, state.get_linear_velocity());
    this._force = gd.ops.mul(gd.ops.sub(this._velocity, unaided), body.get_mass() / delta);
    this._torque =
      turning > 0.0 ? (this._spin - state.get_angular_velocity()) / (state.get_inverse_inertia() * delta) : 0.0;
    this._apply(body);
  }

  private _apply(body: RigidBody2D): void {
    body.apply_central_force(this._force);
    body.apply_torque(this._torque);
  }

  // `fall` is what gravity adds in a tick, and `turning` the body's mass over its inertia.
  private _lift(
    body: RigidBody2D,
    fall: Vector2,
    pivot: Vector2,
    turning: float,
    full_lift: float,
    delta: float,
  ): void {
    const flow: Vector2 = this._around.flow;
    // The drag of one displaced mass over the tick. A current also presses on a part, and the more the thinner it is.
    const pressing: float = 1.0 + (WaterBuoyancy._PRESSING * flow.length()) / this._hull.thickness;
    const braking: float = this.drag * this._around.liquid!._thickness() * pressing * delta;
    const lift: float = full_lift * this._share_after_tick(fall, full_lift, braking, delta);
    if (lift === 0.0) return;
    const size: Vector2 = this._hull.rect.size;
    const arm: Vector2 = gd.ops.sub(this._hull.cut_center, pivot);
    const keel: float = this.righting * size.y * 0.5 * minf(1.0, lift) * fall.length();
    // At most how much more torque a radian of tilt would bring: from the waterline, from the arm and from the keel.
    const waterline: float = (full_lift * size.x * size.x * size.x) / (12.0 * this._hull.area);
    const stiffness: float = (waterline + arm.length() * lift) * fall.length() + keel;
    this._velocity = gd.ops.sub(this._velocity, gd.ops.mul(fall, lift));
    this._spin -= (arm.cross(fall) * lift + sin(body.get_global_rotation()) * keel) * turning;
    this._drag(arm, flow, braking * lift, turning, braking * lift * this._hull.cut_spread + stiffness * delta);
  }

  // Pulls the point at `arm` towards a velocity, with a `grip` in masses of the body. `stiffness` only slows its spin.
  private _drag(arm: Vector2, flow: Vector2, grip: float, turning: float, stiffness: float): void {
    const share: float = grip / (1.0 + grip);
    const slip: Vector2 = gd.ops.sub(this._velocity, flow);
    this._spin =
      (this._spin - share * arm.cross(slip) * turning) / (1.0 + (share * arm.dot(arm) + stiffness) * turning);
    const circling: Vector2 = Vector2(-arm.y * this._spin, arm.x * this._spin);
    this._velocity = gd.ops.sub(this._velocity, gd.ops.mul(gd.ops.add(slip, circling), share));
  }

  // The share that is under the surface where the lift of that share takes the body. It leaves the hull cut there.
  private _share_after_tick(fall: Vector2, full_lift: float, braking: float, delta: float): float {
    let low: float = 0.0;
    let high: float = this._most_share;
    let share: float = minf(this._submersion, high);
    let last_share: float = 0.0;
    let last_miss: float = 0.0;
    // At most how much a change of the share changes the share that it leads to.
    const slip: float = absf(this._velocity.y - this._around.flow.y);
    const feedback: float =
      ((absf(fall.y) + slip * braking) * full_lift * delta * this._hull.rect.size.x) / this._hull.area;
    this._push_lasts = this._period > 2 && feedback < WaterBuoyancy._GENTLE && braking * full_lift < 1.0;
    for (const turn of range(WaterBuoyancy._MAX_TURNS)) {
      const lift: float = share * full_lift;
      const sinking: float = lerpf(this._around.flow.y, this._velocity.y - fall.y * lift, 1.0 / (1.0 + braking * lift));
      this._hull.cut(Vector2(this._waterline.x, this._waterline.y - sinking * delta), this._slope);
      const miss: float = minf(this._hull.cut_share, this._most_share) - share;
      if (absf(miss) * full_lift * minf(1.0, feedback) < WaterBuoyancy._CLOSE_ENOUGH)
        return feedback < 1.0 ? share + miss : share;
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
}

export namespace WaterBuoyancy {
  // A sleeping body looks at the water once in this many ticks.
  export const _SLEEPING_TICKS: int = 8;
  // In seconds. With longer ticks than this, every one looks at the liquid.
  export const _SHORT_TICK: float = 0.02;
  // The share of an unforeseen change of velocity that is expected in the next tick too.
  export const _LEARNING: float = 0.1;
  // In seconds. A current that passes a part's thickness in this time doubles the drag on it.
  export const _PRESSING: float = 0.25;
  // A push that undoes less than this share of its cause in a tick cannot overshoot in two.
  export const _GENTLE: float = 0.25;
  // A usual body needs one turn, and the lightest about ten.
  export const _MAX_TURNS: int = 24;
  // In weights of the body: well under what would keep it from sleeping.
  export const _CLOSE_ENOUGH: float = 0.002;
  export const _NO_BODY: string = 'Make this WaterBuoyancy a child of the RigidBody2D that should float.';
}
