import { _Press } from '../geometry/press';
import { _SaveFormat } from '../geometry/save_format';
import { _SaveReader } from '../geometry/save_reader';
import { _Anchor } from '../model/anchor';
import { _Budget } from '../model/budget';
import { _Hit } from '../model/hit';
import { _MeshSearch } from '../model/mesh_search';
import { _Model } from '../model/model';
import { _Pose } from '../model/pose';
import { _Wobble } from '../wobble/wobble';
import { _BodyLink } from '../physics/body_link';
import { _Touch } from '../physics/touch';
import { _Checks } from './checks';
import { DentMaterial } from './dent_material';
import { _Impact } from './impact';
import { _SaveFile } from './save_file';
import { _SetupCheck } from './setup_check';
import { _Upkeep } from './upkeep';
import { _Workflow } from './workflow';

/**
 * Dents meshes in the shape of what hits them, with shading and collision that follow.
 *
 * Add it under a [RigidBody3D], [StaticBody3D], [AnimatableBody3D] or [CharacterBody3D]. It dents the
 * [MeshInstance3D]s under its parent, and leaves other users of the same meshes alone. A dent can only move vertices
 * that exist, so set [member max_edge_length] for a coarse mesh such as a plain box.
 *
 * All points and lengths are in world space. Removing the node from its parent undoes its dents.
 */
@tool
@icon('res://addons/mesh_dent/icons/mesh_denter.svg')
export class MeshDenter extends Node3D {
  /**
   * Emitted after a dent has moved vertices, or a hit that leaves none has started a wobble.
   * [param push] is the move at its centre. [param hit_by] is the other
   * body, or [code]null[/code] after a call such as [method dent]. A handler may call anything, and may
   * [method Node.queue_free] either body.
   */
  dented = gd.signal<[point: Vector3, push: Vector3, radius: float, hit_by: Node3D]>();

  /** Emitted just before [signal dented], with at most 1,000 bytes for [method replay_hit]. A replay does not emit it. */
  hit_taken = gd.signal<[hit: PackedByteArray]>();

  /** How hits turn into dents. Without one, the meshes behave as sheet metal. */
  @exports material: DentMaterial | null = null;

  /** No dent takes a vertex further than this from where it began. Lowering it pulls deeper dents back. */
  // @gd.eval: @export_range(0.0, 2.0, 0.01, "or_greater", "suffix:m")
  max_depth: float = gd.getset({
    value: 0.25,
    get: null,
    set: (value: float): void => {
      if (!this._accepts('max_depth', value)) return;
      this.max_depth = value;
      this._model.max_depth = value;
      if (!this._model.is_dented() || !this._begin_call()) return;
      this._model.limit();
      this._upkeep.shapes_are_urgent = true;
      this._end_call(true);
    },
  });

  /** The meshes to dent. When empty, those under the parent, except under another body, denter, wheel or follower. */
  // @gd.eval: @export
  meshes: MeshInstance3D[] = gd.getset({
    value: [] as MeshInstance3D[],
    get: null,
    set: (value: MeshInstance3D[]): void => {
      if (!this._on_main_thread()) return;
      this.meshes = value;
      this._upkeep.meshes = value;
      this._upkeep.search_again();
    },
  });

  /**
   * Nodes that ride along with the nearest place on the meshes, such as lamps, mirrors and [VehicleWheel3D]s. Their
   * own meshes stay rigid.
   */
  // @gd.eval: @export
  followers: Node3D[] = gd.getset({
    value: [] as Node3D[],
    get: null,
    set: (value: Node3D[]): void => {
      if (!this._on_main_thread()) return;
      this.followers = value;
      this._upkeep.followers = value;
      this._upkeep.search_again();
    },
  });

  /** Subdivides the meshes until no edge is longer than this; 0 leaves them as they are. Changing it removes all dents. */
  // @gd.eval: @export_range(0.0, 1.0, 0.005, "or_greater", "suffix:m")
  max_edge_length: float = gd.getset({
    value: 0.0,
    get: null,
    set: (value: float): void => {
      if (value === this.max_edge_length || !this._accepts('max_edge_length', value)) return;
      this.max_edge_length = value;
      this._upkeep.roster.max_edge = value;
      this._upkeep.release();
      this._upkeep.search_again();
    },
  });

  /**
   * Gives shaders each vertex's depth, as a share of [member max_depth], in [code]CUSTOM3.r[/code]. Changing it removes
   * all dents.
   */
  // @gd.eval: @export
  damage_in_shaders: boolean = gd.getset({
    value: false,
    get: null,
    set: (value: boolean): void => {
      if (value === this.damage_in_shaders || !this._on_main_thread()) return;
      this.damage_in_shaders = value;
      this._upkeep.roster.with_damage = value;
      this._upkeep.release();
      this._upkeep.search_again();
    },
  });

  /**
   * The body's collision shapes move where, and as far as, its meshes do: a static body's as triangles, a moving
   * one's as a few hulls. They follow a call after the next physics step, and a crash within a few more frames.
   */
  // @gd.eval: @export
  update_collision: boolean = gd.getset({
    value: true,
    get: null,
    set: (value: boolean): void => {
      if (!this._on_main_thread()) return;
      this.update_collision = value;
      this._upkeep.update_collision = value;
      this._upkeep.search_again();
    },
  });

  /** Whether other bodies make dents. When off, only calls do, and the node costs nothing between calls. */
  // @gd.eval: @export_group("Impacts")
  // @gd.eval: @export
  dent_on_impact: boolean = gd.getset({
    value: true,
    get: null,
    set: (value: boolean): void => {
      if (!this._on_main_thread()) return;
      this.dent_on_impact = value;
      this._upkeep.dent_on_impact = value;
      this._upkeep.search_again();
    },
  });
  /** The mass of a static, animatable or frozen body, whether it hits or is hit. */
  // @gd.eval: @export_range(0.1, 100000.0, 0.1, "exp", "or_greater", "suffix:kg")
  static_mass: float = gd.getset({
    value: 10000.0,
    get: null,
    set: (value: float): void => {
      if (this._accepts('static_mass', value)) this.static_mass = value;
    },
  });
  /** The mass of a [CharacterBody3D], whether it hits or is hit. */
  // @gd.eval: @export_range(0.1, 100000.0, 0.1, "exp", "or_greater", "suffix:kg")
  character_mass: float = gd.getset({
    value: 80.0,
    get: null,
    set: (value: float): void => {
      if (this._accepts('character_mass', value)) this.character_mass = value;
    },
  });

  /** If set, it is called with each body that is about to make a dent, and returns whether it may. */
  hit_filter: Callable = Callable();

  private _upkeep: _Upkeep = _Upkeep.create(this, this._announce);
  private _flow: _Workflow = this._upkeep.flow;
  private _model: _Model = this._upkeep.model;
  private _link: _BodyLink = this._upkeep.link;
  private _default_material: DentMaterial = new DentMaterial();
  // Made by the first hit that swings.
  private _wobble: _Wobble | null = null;

  /**
   * Moves the surface at [param point] by [param push], fading to nothing at [param radius], with no crumple or
   * spring-back. It needs no body. Returns the number of vertices moved. NaN, infinity or a negative radius is an
   * error, and changes nothing.
   */
  dent(point: Vector3, push: Vector3, radius: float): int {
    if (!_Checks.is_vector('MeshDenter: the point', point) || !_Checks.is_vector('MeshDenter: the push', push))
      return 0;
    if (!this._accepts('the radius', radius) || !this._begin_call()) return 0;
    this._upkeep.shapes_are_urgent = true;
    return this._dent_round(point, push, radius, this._material().falloff, false);
  }

  /**
   * Makes a dent as [method dent] does, where a ray first meets the meshes themselves, which may be some way from
   * their collision shape. Returns whether it met them.
   */
  shoot(from: Vector3, direction: Vector3, depth: float, radius: float): boolean {
    if (!_Checks.is_vector('MeshDenter: from', from) || !_Checks.is_vector('MeshDenter: the direction', direction))
      return false;
    if (!this._accepts_length('the depth', depth) || !this._accepts('the radius', radius)) return false;
    if (!this._begin_call() || direction === Vector3.ZERO) return false;
    this._model.place_vertices(_Budget.of(INF));
    const way: Vector3 = direction.normalized();
    const passing: Vector3 = gd.ops.add(from, gd.ops.sub(this.global_position, from).project(way));
    const unpose: Transform3D = _Pose.at(passing, this._model.soft_parts).to_bind_pose;
    const start: Vector3 = gd.ops.mul(unpose, from);
    const along: Vector3 = gd.ops.mul(unpose.basis, way).normalized();
    const inverse: Transform3D = this._model.space.affine_inverse();
    const met: _Anchor = _Anchor.along(
      gd.ops.mul(inverse, start),
      gd.ops.mul(inverse.basis, along),
      this._model.soft_parts,
    );
    if (met.part === null) return false;
    const point: Vector3 = gd.ops.add(start, gd.ops.mul(along, met.distance));
    this._add_swing(gd.ops.mul(unpose.affine_inverse(), point), way, depth, 0);
    const dent_depth: float = depth * (1.0 - this._material().wobble);
    if (dent_depth > 0.0)
      this._dent_round(point, gd.ops.mul(along, dent_depth), radius, this._material().falloff, false);
    else this._announce();
    return true;
  }

  /**
   * Dents the side that faces [param center]. The dent is [param depth] deep at no distance, and fades with the
   * square of the way that is left to [param radius].
   */
  blast(center: Vector3, depth: float, radius: float): void {
    if (!_Checks.is_vector('MeshDenter: the center', center) || !this._accepts_length('the depth', depth)) return;
    if (!this._accepts_length('the radius', radius) || !this._begin_call()) return;
    const wobble: float = this._material().wobble;
    const whole: _Hit | null = wobble > 0.0 ? this._impact().of_blast(center, depth, radius) : null;
    if (whole !== null) {
      const where: unknown[] = whole.described_in(this._model.space);
      this._add_swing(where[0] as Vector3, (where[1] as Vector3).normalized(), whole.push.length(), 0);
    }
    const hit: _Hit | null = this._impact().of_blast(center, depth * (1.0 - wobble), radius);
    if (hit !== null) this._stamp_now(hit);
    else this._announce();
  }

  /**
   * Repeats a hit from [signal hit_taken] on a copy of the same model, wherever that stands. Replay them in their
   * order. Bytes that are damaged or newer are refused, and nothing changes.
   */
  replay_hit(hit: PackedByteArray): Error {
    if (!this._begin_call()) return Error.ERR_UNCONFIGURED;
    const replay: _Hit = new _Hit();
    const problem: string = replay.read(hit);
    if (problem !== '') {
      push_error(`MeshDenter: cannot replay the hit: ${problem}.`);
      return Error.ERR_INVALID_DATA;
    }
    const space: Transform3D = this._model.space;
    replay.pose = this._model.lattice.motion_at(replay.point);
    if (replay.kind === _Hit.Kind.SWING) {
      this._model.finished.append(replay);
      this._announce();
    } else if (replay.kind !== _Hit.Kind.ROUND) this._stamp_now(replay);
    else
      this._dent_round(
        gd.ops.mul(space, replay.point),
        gd.ops.mul(space.basis, replay.push),
        replay.radius,
        replay.falloff,
        true,
      );
    return Error.OK;
  }

  /** Takes [param fraction] out of every dent and of the bend. At 1 or more, the original meshes and shapes are back. */
  repair(fraction: float = 1.0): void {
    if (!this._accepts('the fraction', fraction) || fraction === 0.0 || !this._is_damaged() || !this._begin_call())
      return;
    this._model.repair(minf(fraction, 1.0));
    // A large step is shown at once, unless it is the end of a gradual repair.
    const is_single: boolean = fraction >= 0.1 && !this._flow.is_repairing();
    this._upkeep.shapes_are_urgent = this._upkeep.shapes_are_urgent || is_single || fraction >= 1.0;
    if (is_single && this._model.is_dented()) this._flow.show_now(true);
    else this._flow.show_gradually();
    this._announce();
  }

  /**
   * Works on the dents within [param radius] of [param point] as a hammer would: creases go first, and then the
   * depth. [param fraction] is the strength of the blow, up to 1. It leaves a bend alone.
   */
  repair_at(point: Vector3, radius: float, fraction: float): void {
    if (!_Checks.is_vector('MeshDenter: the point', point) || !this._accepts_length('the radius', radius)) return;
    if (!this._accepts('the fraction', fraction) || !this._is_damaged() || !this._begin_call()) return;
    const area: _Press = new _Press();
    area.radius = radius;
    this._model.hammer(area, point, minf(fraction, 1.0));
    this._flow.show_gradually();
    this._announce();
  }

  /**
   * The mean depth over the whole surface as a share of [member max_depth]: 0 when whole, about 0.01 after one dent,
   * 1 when crushed everywhere. A bend does not count.
   */
  get_damage(): float {
    if (!this._on_main_thread() || !this._can_measure()) return 0.0;
    return this.max_depth > 0.0 ? minf(this._model.mean_depth(Vector3.ZERO, INF) / this.max_depth, 1.0) : 0.0;
  }

  /** As [method get_damage], for the surface that began within [param radius] of [param point]. */
  get_damage_at(point: Vector3, radius: float): float {
    if (!_Checks.is_vector('MeshDenter: the point', point) || !this._accepts_length('the radius', radius)) return 0.0;
    if (!this._can_measure() || this.max_depth === 0.0) return 0.0;
    return minf(
      this._model.mean_depth(gd.ops.mul(this._model.space.affine_inverse(), point), radius) / this.max_depth,
      1.0,
    );
  }

  /** How far lasting dents, the bend and a wobble have moved the place that began at [param point], or the nearest on the meshes. */
  get_displacement(point: Vector3): Vector3 {
    if (!this._on_main_thread() || !_Checks.is_vector('MeshDenter: the point', point)) return Vector3.ZERO;
    const swing: Vector3 = this._wobble === null ? Vector3.ZERO : this._wobble.displacement_at(point);
    if (!this._can_measure()) return swing;
    const place: Vector3 = gd.ops.mul(this._model.space.affine_inverse(), point);
    const now: Vector3 = this._model.moved(place, _Anchor.nearest(place, this._model.soft_parts, INF));
    return gd.ops.add(gd.ops.mul(this._model.space.basis, gd.ops.sub(now, place)), swing);
  }

  /**
   * Looks for meshes and shapes again, and keeps the dents of those it knows. Call it after adding or removing a mesh
   * deeper than a child of the parent, or after changing [member meshes] in place.
   */
  refresh(): void {
    if (!this._on_main_thread()) return;
    this._upkeep.search_again();
    this._link.outdated = true;
    this._upkeep.shapes_are_urgent = true;
    this._begin_call();
  }

  /** The lasting dents and the bend, for [method load_state]. Empty, with an error, if they would take over 64 MiB. */
  save_state(): PackedByteArray {
    // Reading does no harm to the denter, so another thread gets its warning and its save.
    if (this._on_main_thread() && !this._begin_call()) return PackedByteArray();
    const bytes: PackedByteArray = this._model.save();
    if (bytes.size() <= _SaveFormat.MAX_SIZE) return bytes;
    push_error(`MeshDenter: cannot save: ${_SaveReader.TOO_LARGE}.`);
    return PackedByteArray();
  }

  /** Replaces the dents with saved ones. A save that is damaged, newer or for other meshes is refused, and nothing changes. */
  load_state(bytes: PackedByteArray): Error {
    if (!this._begin_call()) return Error.ERR_UNCONFIGURED;
    const reader: _SaveReader = new _SaveReader();
    const error: Error = reader.read(bytes, this._model.fields());
    if (error !== Error.OK) {
      push_error(`MeshDenter: cannot load the save: ${reader.problem}.`);
      return error;
    }
    this._model.replace(reader);
    this._upkeep.shapes_are_urgent = true;
    this._end_call(true);
    return Error.OK;
  }

  /** Writes [method save_state] to a file. Whatever fails, [method load_from_file] still finds one whole save. */
  save_to_file(path: string): Error {
    const file: _SaveFile = new _SaveFile();
    file.bytes = this.save_state();
    if (file.bytes.is_empty()) return Error.FAILED;
    const error: Error = file.write(path);
    if (error !== Error.OK) push_error(`MeshDenter: cannot write ${path}: ${file.problem}.`);
    return error;
  }

  /** Loads a file as [method load_state] does. */
  load_from_file(path: string): Error {
    if (!this._on_main_thread()) return Error.ERR_UNCONFIGURED;
    const file: _SaveFile = new _SaveFile();
    const error: Error = file.read(path);
    if (error === Error.OK) return this.load_state(file.bytes);
    push_error(`MeshDenter: cannot read ${path}: ${file.problem}.`);
    return error;
  }

  // Notifications, not _ready() and its kin, so that a script which extends this one can have those for itself.
  _notification(what: int): void {
    if (what === Node.NOTIFICATION_INTERNAL_PHYSICS_PROCESS) {
      this._sense_hits();
    } else if (what === Node.NOTIFICATION_INTERNAL_PROCESS) {
      this._upkeep.spring_back();
    } else if (what === Node.NOTIFICATION_ENTER_TREE) {
      // Also the lists that were never set, which a script may fill in place.
      this._upkeep.meshes = this.meshes;
      this._upkeep.followers = this.followers;
      this.get_parent()!.child_order_changed.connect(this._upkeep.search_again);
      this._upkeep.search_again();
    } else if (what === Node.NOTIFICATION_EXIT_TREE) {
      this.get_parent()!.child_order_changed.disconnect(this._upkeep.search_again);
      this._upkeep.stop_working();
    } else if (what === Node.NOTIFICATION_READY && !Engine.is_editor_hint()) {
      this._upkeep.settle();
    } else if (what === Node.NOTIFICATION_UNPARENTED) {
      this._upkeep.release();
    }
  }

  _get_configuration_warnings(): PackedStringArray {
    return _SetupCheck.warnings(
      this,
      this._upkeep.instances(),
      this._upkeep.valid_followers(),
      this.dent_on_impact,
      // Jelly moves no single vertex.
      this.max_edge_length > 0.0 || this._material().wobble === 1.0,
      this._material().min_radius,
    );
  }

  // For the denter of a body that this one's has hit.
  _stiffness(): float {
    return this.max_depth > 0.0 && !this._model.soft_parts.is_empty() ? this._material().stiffness : INF;
  }

  // How the search for meshes knows another denter.
  _is_mesh_denter(): void {}

  private _accepts(what: string, value: float): boolean {
    return this._on_main_thread() && _Checks.in_range(`MeshDenter: ${what}`, value, 0.0);
  }

  private _accepts_length(what: string, value: float): boolean {
    return this._on_main_thread() && _Checks.in_range(`MeshDenter: ${what}`, value, 0.0, _Checks.MAX_LENGTH);
  }

  private _on_main_thread(): boolean {
    return _Checks.on_main_thread('MeshDenter', this);
  }

  private _material(): DentMaterial {
    return this.material === null ? this._default_material : this.material;
  }

  // A mesh that is still being prepared has no dents, so there is no need to wait for it.
  private _is_damaged(): boolean {
    return this._model.is_dented() || this._model.has_hits();
  }

  private _can_measure(): boolean {
    if (this._model.is_dented()) this._upkeep.find_parts(false);
    return this._model.is_dented() && this._model.is_current();
  }

  // Readies the model for a call, and sees to it that all else follows whatever the call then changes.
  private _begin_call(): boolean {
    if (!this._on_main_thread()) return false;
    if (Engine.is_editor_hint()) {
      push_error('MeshDenter: dents are made at run time, not in the editor.');
      return false;
    }
    if (!this.is_inside_tree() && !this._model.is_current()) {
      push_error('MeshDenter: add the node to the scene tree first.');
      return false;
    }
    this._upkeep.find_parts(true);
    this._flow.catch_up();
    this._upkeep.queue_settle();
    if (this._model.finished.is_empty()) return true;
    // Those hits came first, so a copy must hear of them before it gets a save or a repair. A handler may do anything.
    this._end_call(false);
    return this._begin_call();
  }

  private _end_call(shades_all: boolean): void {
    this._flow.show_now(shades_all);
    // Last, since a handler may do anything.
    this._announce();
  }

  private _dent_round(point: Vector3, push: Vector3, radius: float, falloff: float, is_replay: boolean): int {
    const press: _Press = new _Press();
    press.radius = minf(radius, _Checks.MAX_LENGTH);
    press.falloff = falloff;
    const hit: _Hit = new _Hit();
    const inverse: Transform3D = this._model.space.affine_inverse();
    hit.point = gd.ops.mul(inverse, point);
    hit.push = gd.ops.mul(inverse.basis, push);
    hit.radius = press.radius;
    hit.falloff = falloff;
    hit.is_replay = is_replay;
    hit.as_called = [point, push, radius];
    const was_shown: boolean = this._model.is_shown();
    hit.moved = this._model.press(press, point, push);
    this._model.finished.append(hit);
    this._end_call(was_shown || !this._model.lattice.is_bent);
    return hit.moved;
  }

  private _stamp_now(hit: _Hit): void {
    this._model.add_hit(hit);
    this._flow.catch_up();
    this._end_call(false);
  }

  private _impact(): _Impact {
    const impact: _Impact = new _Impact();
    impact.model = this._model;
    impact.material = this._material();
    impact.body = _MeshSearch.body_of(this);
    impact.static_mass = this.static_mass;
    impact.character_mass = this.character_mass;
    return impact;
  }

  // Every hit ends here, once it is in the model.
  private _announce(): void {
    if (this._model.is_springing()) this.set_process_internal(true);
    while (!this._model.finished.is_empty()) {
      const hit: _Hit = this._model.finished.pop_front()!;
      const is_swing: boolean = hit.kind === _Hit.Kind.SWING;
      if (hit.moved === 0 && !is_swing) {
        if (hit.is_strike && !this._upkeep.has_warned && this._model.is_current())
          this._upkeep.warn(_SetupCheck.too_coarse(this._model, hit));
        continue;
      }
      const where: unknown[] = hit.described_in(this._model.space);
      if (is_swing) this._swing(where[0] as Vector3, where[1] as Vector3);
      if (!hit.is_replay && this.has_connections('hit_taken')) this.hit_taken.emit(hit.to_bytes());
      // Once for a hit that both swings and dents.
      if (is_swing && this._material().wobble < 1.0) continue;
      const other: Node3D | null = gd.as(instance_from_id(hit.other_id), Node3D);
      this.dented.emit(where[0] as Vector3, where[1] as Vector3, where[2] as number, other === null ? null! : other);
    }
  }

  private _add_swing(point: Vector3, direction: Vector3, depth: float, other_id: int): void {
    const hit: _Hit | null = this._impact().of_swing(point, direction, depth);
    if (hit === null) return;
    hit.other_id = other_id;
    this._model.finished.append(hit);
  }

  private _swing(point: Vector3, push: Vector3): void {
    if (!this.is_inside_tree()) return;
    if (this._wobble === null) {
      this._wobble = new _Wobble();
      this.add_child(this._wobble, false, Node.INTERNAL_MODE_BACK);
    }
    this._wobble.frequency = this._material().wobble_frequency;
    this._wobble.seconds = this._material().wobble_time;
    this._wobble.strike(this._upkeep.instances(), _MeshSearch.body_of(this), point, push);
  }

  private _sense_hits(): void {
    if (!is_instance_valid(this._link.body)) return;
    if (this._link.collision !== null && this._link.collision.watch()) this._upkeep.schedule();
    if (this._link.sensor === null) return;
    for (const touch of this._link.sensor.poll(this.get_physics_process_delta_time(), this._material().threshold))
      this._take_touch(touch);
  }

  private _take_touch(touch: _Touch): void {
    const other: Node3D | null = gd.as(instance_from_id(touch.other_id), Node3D);
    // A body that only the server knows has no id, and one that has just been freed has no shapes.
    if (!this.is_inside_tree() || (other === null && touch.other_id !== 0)) return;
    // Steady force waits until its last step has reached the shapes, and then takes a larger one.
    if (touch.is_idle(other) || (touch.speed === 0.0 && this._flow.is_deforming())) return;
    this._upkeep.find_parts(touch.speed > 0.0);
    const denter: Node | null = _BodyLink.denter_of(other);
    const impact: _Impact = this._impact();
    const depth: float = impact.depth_of(touch, other, denter === null ? INF : (denter.call('_stiffness') as number));
    if (!(minf(depth, this.max_depth) >= _Hit.SHORTEST) || this._model.soft_parts.is_empty()) return;
    if (this.hit_filter.is_valid() && !this.hit_filter.call(other)) return;
    if (touch.is_pressing()) this._flow.is_hurried = true;
    if (touch.speed > 0.0) this._add_swing(touch.point, touch.direction, depth, touch.other_id);
    const dent_depth: float = depth * (1.0 - this._material().wobble);
    if (dent_depth >= _Hit.SHORTEST)
      this._model.add_hit(
        impact.of_touch(touch, this._link.sensor!.pose_of(touch), dent_depth, this._flow.frame_budget(true)),
      );
    this._upkeep.schedule();
  }
}
