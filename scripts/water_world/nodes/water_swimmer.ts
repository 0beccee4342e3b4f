import { _Checks } from '../world/checks';
import { _Liquids } from '../sim/liquids';
import { _Hull } from './parts/hull';
import { _Latch } from '../world/machines/latch';
import { _Sample } from './parts/sample';
import { _State } from '../world/state';
import { _Worlds } from './parts/worlds';
import { _OpenPlaces } from '../world/open_places';
import { WaterLiquid } from './water_liquid';
import { WaterWorld } from './water_world';

/**
 * Tells a character's own controller about the water that it is in.
 *
 * Add it as a child of a [CharacterBody2D]. It measures the body's collision shapes and never moves the body. Scale
 * gravity and speed in your controller:
 * [codeblock]
 * velocity += get_gravity() * delta * $WaterSwimmer.get_gravity_scale()
 * velocity.x = direction * SPEED * $WaterSwimmer.get_speed_scale()
 * [/codeblock]
 * Ripples, wet floors and falling liquid are not swimming. For lava and acid, use [signal touched].
 */
@tool
@icon('res://addons/water_world/icons/water_swimmer.svg')
export class WaterSwimmer extends Node2D {
  /** Emitted when the body starts to swim, about a third under. [param speed] is in pixels a second. */
  entered = gd.signal<[liquid: WaterLiquid, speed: float]>();
  /** Emitted when the body stops swimming. */
  exited = gd.signal();
  /** Emitted when the top of the body goes under, or into thick gas: it cannot breathe. */
  head_submerged = gd.signal();
  /** Emitted when the top of the body is out again. */
  head_surfaced = gd.signal();
  /** Emitted when the body swims from one liquid into another. */
  liquid_changed = gd.signal<[liquid: WaterLiquid]>();
  /** Emitted when any part of the body meets a liquid, however shallow, or is hit by a fall or a jet of it. */
  touched = gd.signal<[liquid: WaterLiquid]>();

  /** The world to swim in. Leave it empty to use the one that the body is in. */
  @exports world: WaterWorld | null = null;

  /** The share of its speed that the body keeps in water. See [method get_speed_scale]. */
  // @gd.eval: @export_group("Movement")
  // @gd.eval: @export_range(0, 2, 0.01)
  speed_scale: float = gd.getset({
    value: 0.5,
    get: null,
    set: (value: float): void => {
      if (_Checks.within('speed_scale', value, 0.0, _Checks.LARGE)) this.speed_scale = value;
    },
  });

  /** The share of gravity that acts in water. Below 0, the body rises, and with [method apply_drag] it comes to rest with its head out. */
  // @gd.eval: @export_range(-2, 2, 0.01)
  gravity_scale: float = gd.getset({
    value: 0.5,
    get: null,
    set: (value: float): void => {
      if (_Checks.within('gravity_scale', value, -_Checks.LARGE, _Checks.LARGE)) this.gravity_scale = value;
    },
  });

  /** How quickly [method apply_drag] brings the body to the speed of the current, per second. */
  // @gd.eval: @export_range(0, 20, 0.1, "or_greater")
  drag: float = gd.getset({
    value: 3.0,
    get: null,
    set: (value: float): void => {
      if (_Checks.within('drag', value, 0.0, _Checks.LARGE)) this.drag = value;
    },
  });

  /** Played on entry, louder the faster the body moves. Clear it for silence. */
  @export_group('Splash', 'splash_')
  @exports
  splash_sound: AudioStream | null = preload('res://addons/water_world/sounds/splash.wav') as AudioStream;

  /** The volume of the loudest splash. */
  // @gd.eval: @export_range(-60, 12, 0.1, "suffix:dB")
  splash_volume_db: float = gd.getset({
    value: 0.0,
    get: null,
    set: (value: float): void => {
      if (_Checks.within('splash_volume_db', value, -INF, 100.0)) this.splash_volume_db = value;
    },
  });

  /** The speed of entry that gives the loudest splash. */
  // @gd.eval: @export_range(1, 2000, 1, "or_greater", "suffix:px/s")
  splash_full_speed: float = gd.getset({
    value: 600.0,
    get: null,
    set: (value: float): void => {
      if (_Checks.within('splash_full_speed', value, 0.0, _Checks.LARGE)) this.splash_full_speed = value;
    },
  });

  /** The audio bus that plays the splash. */
  @exports splash_bus: string = 'Master';

  /** Whether entering makes a wave and droplets. */
  @exports splash_waves: boolean = true;

  private _hull: _Hull = new _Hull();
  private _swimming: _Latch = new _Latch();
  private _stifled: boolean = false;
  private _head: _Latch = new _Latch();
  private _other_liquid: _Latch = new _Latch();
  private _liquid: WaterLiquid | null = null;
  // The liquids touched, and the seconds for which each still counts.
  private _touching: Dictionary<WaterLiquid, float> = Dictionary<WaterLiquid, float>();
  private _submersion: float = 0.0;
  private _around: _Sample = new _Sample();
  private _last_speed: float = 0.0;
  private _last_center: Vector2 = Vector2.INF;
  private _player: AudioStreamPlayer2D | null = null;

  /** What to multiply horizontal speed by: [member speed_scale] and the liquid's effect while swimming, else 1. */
  get_speed_scale(): float {
    return this._liquid === null ? 1.0 : this.speed_scale * this._liquid.swim_speed_scale;
  }

  /** What to multiply gravity by: [member gravity_scale] and the liquid's effect while swimming, else 1. */
  get_gravity_scale(): float {
    if (this._liquid === null) return 1.0;
    const share: float = this.gravity_scale * this._liquid.swim_gravity_scale;
    // The lift fades towards the surface, or the body would hop in and out of the water for ever.
    return share >= 0.0 ? share : minf(1.0, (share * (this._submersion - 0.6)) / 0.4);
  }

  /**
   * Returns [param velocity] after [param delta] seconds of [member drag], which brakes a dive, limits the speed of
   * sinking and carries the body with the current. Out of the water it changes nothing.
   */
  apply_drag(velocity: Vector2, delta: float): Vector2 {
    if (this._liquid === null || !_Checks.within('delta', delta, 0.0, _Checks.LARGE)) return velocity;
    return this._around.flow.lerp(velocity, exp(-this.drag * this._liquid._thickness() * this._submersion * delta));
  }

  /** Whether the body is between [signal entered] and [signal exited]. */
  is_swimming(): boolean {
    return this._swimming.on;
  }

  /** Whether the body is between [signal head_submerged] and [signal head_surfaced]. */
  is_head_under(): boolean {
    return this._head.on;
  }

  /** The share of the body's height that is under the surface, from 0 to 1. */
  get_submersion(): float {
    return this._submersion;
  }

  /** The velocity of the liquid around the body, in pixels a second. */
  get_current(): Vector2 {
    return this._around.flow;
  }

  /** The liquid that the body swims in, or [code]null[/code]. */
  get_liquid(): WaterLiquid | null {
    return this._liquid;
  }

  /** The liquids that the body touches; see [signal touched]. One counts for a fifth of a second after its last drop. */
  get_touching(): WaterLiquid[] {
    const liquids: WaterLiquid[] = [];
    liquids.assign(this._touching.keys());
    return liquids;
  }

  // Unlike _ready and _physics_process, this still runs when a game's script extends the class.
  _notification(what: int): void {
    if (what === Node.NOTIFICATION_READY) {
      this.set_physics_process_internal(!Engine.is_editor_hint());
      this.add_to_group('_water_swimmers');
      this.add_to_group(_OpenPlaces.BODIES);
    } else if (what === Node.NOTIFICATION_ENTER_TREE) _Hull.keep_warnings_fresh(this);
    else if (what === Node.NOTIFICATION_INTERNAL_PHYSICS_PROCESS) this._sense(this.get_physics_process_delta_time());
  }

  _get_configuration_warnings(): PackedStringArray {
    const body: CollisionObject2D | null = gd.as(this.get_parent(), CollisionObject2D);
    if (body === null) return PackedStringArray(['Make this a child of the CharacterBody2D that should swim.']);
    return gd.ops.add(_Hull.warnings(body), this._order_warnings(null));
  }

  // For `asking`, or for whichever world the body is in. A world repeats them, since those inside a scene instance are hidden.
  _order_warnings(asking: Node | null): PackedStringArray {
    const body: Node2D | null = gd.as(this.get_parent(), Node2D);
    const water: WaterWorld | null = _Worlds.find(this, is_instance_valid(this.world) ? this.world : null);
    if (body === null || water === null || (asking !== null && asking !== water)) return PackedStringArray();
    return _Worlds.order_warnings(body, water);
  }

  // Where a world is to make no solid.
  _room_in(asking: WaterWorld): Rect2 {
    return _Worlds.may_hold(asking, this, is_instance_valid(this.world) ? this.world : null)
      ? this._body_rect()
      : Rect2();
  }

  _validate_property(property: Dictionary): void {
    if (property.get('name') !== 'splash_bus') return;
    const buses: PackedStringArray = PackedStringArray();
    for (const index of range(AudioServer.bus_count)) buses.append(AudioServer.get_bus_name(index));
    property.set('hint', PropertyHint.PROPERTY_HINT_ENUM);
    property.set('hint_string', ','.join(buses));
  }

  private _sense(delta: float): void {
    const water: WaterWorld | null = _Worlds.find(this, is_instance_valid(this.world) ? this.world : null);
    const rect: Rect2 = this._body_rect();
    const speed: float = this._recent_speed();
    const state: _State | null = this._around.begin(water);
    const surface: float = state === null ? INF : this._around.surface_at(state, rect.get_center(), rect);
    const depth: float = rect.end.y - surface;
    this._submersion = clampf(depth / rect.size.y, 0.0, 1.0);
    if (state !== null && depth > 0.0) {
      this._around.read(state, Vector2(rect.get_center().x, rect.end.y - rect.size.y * this._submersion * 0.5), rect);
    }
    const liquid: WaterLiquid | null = this._around.liquid;

    const was_swimming: boolean = this._swimming.on;
    // The pause that outlasts a ripple would go on burning someone who has respawned out of lava.
    const teleported: boolean = this._has_teleported(rect);
    const waited: float = teleported && was_swimming ? _Latch.PAUSE : delta;
    if (was_swimming || liquid !== null)
      this._swimming.update_wet(depth, rect.size.y * 0.3, rect.size.y * 0.25, waited);
    if (this._swimming.on && !was_swimming) {
      this._liquid = liquid;
      if (this.splash_waves) _Worlds.splash(water as WaterWorld, rect, surface, speed);
      this._play_splash(speed);
      this.entered.emit(liquid as WaterLiquid, speed);
    }
    this._follow_head(water, rect, waited);
    if (was_swimming && !this._swimming.on) {
      this._liquid = null;
      this.exited.emit();
    }
    const in_other: boolean = this._swimming.on && liquid !== null && liquid !== this._liquid;
    if (this._other_liquid.update(in_other, _Latch.PAUSE, waited)) {
      this._liquid = liquid;
      this.liquid_changed.emit(liquid as WaterLiquid);
    }
    this._follow_touches(is_instance_valid(water) ? water : null, rect, teleported ? _Latch.PAUSE : delta);
  }

  private _follow_touches(water: WaterWorld | null, rect: Rect2, delta: float): void {
    const found: int = water === null ? 0 : water._probes.touching(rect);
    if (found === 0 && this._touching.is_empty()) return;
    for (const before of this._touching.keys()) this._touching.set(before, this._touching.get(before) - delta);
    const met: WaterLiquid[] = [];
    for (const index of range(_Liquids.MAX_COUNT)) {
      if ((found & (1 << index)) === 0) continue;
      const liquid: WaterLiquid = water!.get_liquid_resource(index)!;
      if (!this._touching.has(liquid)) met.append(liquid);
      this._touching.set(liquid, _Latch.PAUSE);
    }
    for (const held of this._touching.keys()) {
      if (this._touching.get(held) <= 0.0) this._touching.erase(held);
    }
    for (const fresh of met) this.touched.emit(fresh);
  }

  private _follow_head(water: WaterWorld | null, rect: Rect2, delta: float): void {
    const in_gas: boolean = water !== null && water._probes.stifles(rect);
    const under: boolean = this._head.on ? this._submersion >= 0.75 : this._submersion > 0.95 && this._swimming.on;
    const pause: float = this._swimming.on || in_gas || this._stifled ? _Latch.PAUSE * 0.5 : 0.0;
    if (!this._head.update((under || in_gas) !== this._head.on, pause, delta)) return;
    this._stifled = in_gas;
    if (this._head.on) this.head_submerged.emit();
    else this.head_surfaced.emit();
  }

  private _body_rect(): Rect2 {
    const body: CollisionObject2D | null = gd.as(this.get_parent(), CollisionObject2D);
    if (body !== null) {
      this._hull.read(body);
      this._hull.place_at(body.global_transform);
      if (this._hull.rect.has_area()) return this._hull.rect;
    }
    return Rect2(this.global_position, Vector2.ZERO).grow(8.0);
  }

  private _has_teleported(rect: Rect2): boolean {
    const before: Vector2 = this._last_center;
    this._last_center = rect.get_center();
    return before.distance_to(this._last_center) > rect.size.length() * 2.0;
  }

  // In a shallow pool the floor stops the body in the very tick that it enters, so the tick before counts too.
  private _recent_speed(): float {
    const body: Node = this.get_parent() as Node;
    const before: float = this._last_speed;
    if (body instanceof CharacterBody2D) this._last_speed = body.velocity.length();
    else if (body instanceof RigidBody2D) this._last_speed = body.linear_velocity.length();
    return maxf(before, this._last_speed);
  }

  private _play_splash(speed: float): void {
    const loudness: float = minf(1.0, speed / maxf(1.0, this.splash_full_speed));
    if (this.splash_sound === null || loudness < 0.05) return;
    if (this._player === null) {
      this._player = new AudioStreamPlayer2D();
      this.add_child(this._player, false, Node.INTERNAL_MODE_BACK);
    }
    this._player.stream = this.splash_sound;
    this._player.bus = this.splash_bus;
    this._player.volume_db = this.splash_volume_db + linear_to_db(loudness);
    // Harder entries and thicker liquids sound deeper.
    this._player.pitch_scale = lerpf(1.25, 0.9, loudness) * lerpf(1.0, 0.55, (this._liquid as WaterLiquid).viscosity);
    // A server has nobody to hear it, and Godot reports a leak when it quits while a sound plays.
    if (DisplayServer.get_name() !== 'headless') this._player.play();
  }
}
