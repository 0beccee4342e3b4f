import { _Press } from '../geometry/press';
import { _SaveFormat } from '../geometry/save_format';
import { _SaveReader } from '../geometry/save_reader';
import { _BodyLink } from './body_link';
import { _Checks } from './checks';
import { DentMaterial } from './dent_material';
import { _Impact } from './impact';
import { _MeshSearch } from './mesh_search';
import { _Model } from './model';
import { _SaveFile } from './save_file';
import { _SetupCheck } from './setup_check';
import { _Touch } from './touch';

/**
 * Dents meshes where they are hit, with shading and collision that follow.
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
   * Emitted after a dent has moved vertices. [param push] is the move at its centre. [param hit_by] is the other
   * body, or [code]null[/code] after [method dent]. A handler may call anything, and may
   * [method Node.queue_free] either body.
   */
  dented = gd.signal<[point: Vector3, push: Vector3, radius: float, hit_by: Node3D]>();

  /** How hits turn into dents. Without one, the meshes behave as sheet metal. */
  @exports material: DentMaterial | null = null;

  /** No vertex ends further than this from where it began. Lowering it pulls deeper dents back. */
  // @gd.eval: @export_range(0.0, 2.0, 0.01, "or_greater", "suffix:m")
  max_depth: float = gd.getset({
    value: 0.25,
    get: null,
    set: (value: float): void => {
      if (!this._accepts('max_depth', value)) return;
      this.max_depth = value;
      if (!this._model.parts.is_empty() && this._prepare()) this._model.limit(value);
    },
  });

  /** The meshes to dent. When empty, those under the parent, except under another body or denter. */
  // @gd.eval: @export
  meshes: MeshInstance3D[] = gd.getset({
    value: [] as MeshInstance3D[],
    get: null,
    set: (value: MeshInstance3D[]): void => {
      if (!this._on_main_thread()) return;
      this.meshes = value;
      this._search_again();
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
      this._model.release();
      this._search_again();
    },
  });

  /**
   * While the meshes are dented, the body collides as they look: a static body by triangles, a moving one by small
   * hulls. Its own shapes come back after a full repair. Shapes change at the end of the frame.
   */
  // @gd.eval: @export
  update_collision: boolean = gd.getset({
    value: true,
    get: null,
    set: (value: boolean): void => {
      if (!this._on_main_thread()) return;
      this.update_collision = value;
      this._search_again();
    },
  });

  /** Whether hits make dents. When off, only [method dent] does, and the node costs nothing between calls. */
  // @gd.eval: @export_group("Impacts")
  // @gd.eval: @export
  dent_on_impact: boolean = gd.getset({
    value: true,
    get: null,
    set: (value: boolean): void => {
      if (!this._on_main_thread()) return;
      this.dent_on_impact = value;
      this._search_again();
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

  private _model: _Model = new _Model();
  private _default_material: DentMaterial = new DentMaterial();
  private _link: _BodyLink = new _BodyLink();
  private _must_search: boolean = true;
  private _settle_queued: boolean = false;
  private _warned_of_miss: boolean = false;

  /**
   * Moves the surface at [param point] by [param push], fading to nothing at [param radius], with no crumple or
   * spring-back. It needs no body. Returns the number of vertices moved. NaN, infinity or a negative radius is an
   * error, and changes nothing.
   */
  dent(point: Vector3, push: Vector3, radius: float): int {
    if (!_Checks.is_vector('MeshDenter: the point', point) || !_Checks.is_vector('MeshDenter: the push', push))
      return 0;
    if (!this._accepts('the radius', radius) || !this._prepare()) return 0;
    const moved: int = this._model.press(_Impact.plain(this._material(), radius, this.max_depth), point, push);
    // Last, since a handler may free this node.
    if (moved > 0) this.dented.emit(point, push, radius, null!);
    return moved;
  }

  /** Takes [param fraction] of the depth out of every dent. At 1 or more, the original meshes and shapes are back. */
  repair(fraction: float = 1.0): void {
    if (this._accepts('the fraction', fraction) && fraction > 0.0 && this._prepare())
      this._model.repair(minf(fraction, 1.0));
  }

  /**
   * The mean depth over the whole surface as a share of [member max_depth]: 0 when whole, about 0.01 after one dent,
   * 1 when crushed everywhere.
   */
  get_damage(): float {
    if (this._on_main_thread() && !this._model.is_current() && this.is_inside_tree()) this._prepare();
    return this.max_depth > 0.0 && this._model.is_current()
      ? minf(this._model.mean_depth() / this.max_depth, 1.0)
      : 0.0;
  }

  /**
   * Looks for meshes again, and keeps the dents of those it knows. Call it after adding or removing one deeper than a
   * child of the parent, or after changing [member meshes] in place.
   */
  refresh(): void {
    if (!this._on_main_thread()) return;
    this._search_again();
    this._link.outdated = true;
    this._prepare();
  }

  /** The lasting dents, for [method load_state]. Empty, with an error, if they would take over 64 MiB. */
  save_state(): PackedByteArray {
    // Reading does no harm to the denter, so another thread gets its warning and its save.
    if (this._on_main_thread() && !this._prepare()) return PackedByteArray();
    const bytes: PackedByteArray = _SaveFormat.write(this._model.fields());
    if (bytes.size() <= _SaveFormat.MAX_SIZE) return bytes;
    push_error(`MeshDenter: cannot save: ${_SaveReader.TOO_LARGE}.`);
    return PackedByteArray();
  }

  /** Replaces the dents with saved ones. A save that is damaged, newer or for other meshes is refused, and nothing changes. */
  load_state(bytes: PackedByteArray): Error {
    if (!this._prepare()) return Error.ERR_UNCONFIGURED;
    const reader: _SaveReader = new _SaveReader();
    const error: Error = reader.read(bytes, this._model.fields());
    if (error === Error.OK) this._model.replace(reader.meshes, this.max_depth);
    else push_error(`MeshDenter: cannot load the save: ${reader.problem}.`);
    return error;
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
      this.set_process_internal(this._model.relax(this.get_process_delta_time()));
    } else if (what === Node.NOTIFICATION_ENTER_TREE) {
      this.get_parent()!.child_order_changed.connect(this._search_again);
      this._search_again();
    } else if (what === Node.NOTIFICATION_EXIT_TREE) {
      this.get_parent()!.child_order_changed.disconnect(this._search_again);
    } else if (what === Node.NOTIFICATION_READY && !Engine.is_editor_hint()) {
      this._settle();
    } else if (what === Node.NOTIFICATION_UNPARENTED) {
      this._model.release();
    }
  }

  _get_configuration_warnings(): PackedStringArray {
    return _SetupCheck.warnings(
      this,
      this._instances(),
      this.dent_on_impact,
      this.max_edge_length > 0.0,
      this._material().min_radius,
    );
  }

  // How the search for meshes knows another denter.
  _is_mesh_denter(): void {}

  private _accepts(what: string, value: float): boolean {
    return this._on_main_thread() && _Checks.in_range(`MeshDenter: ${what}`, value, 0.0);
  }

  private _on_main_thread(): boolean {
    return _Checks.on_main_thread('MeshDenter', this);
  }

  private _material(): DentMaterial {
    return this.material === null ? this._default_material : this.material;
  }

  private _instances(): MeshInstance3D[] {
    if (this.meshes.is_empty()) return _MeshSearch.under_parent(this);
    const listed: MeshInstance3D[] = [];
    for (const index of range(this.meshes.size())) {
      if (is_instance_valid(this.meshes[index]) && !listed.has(this.meshes[index])) listed.append(this.meshes[index]);
    }
    return listed;
  }

  private _search_again(): void {
    this._must_search = true;
    if (Engine.is_editor_hint()) this.update_configuration_warnings();
    else this._queue_settle();
  }

  // Brings the list of parts up to date, and sees to it that collision follows whatever the caller then changes.
  private _prepare(): boolean {
    if (!this._on_main_thread()) return false;
    if (Engine.is_editor_hint()) {
      push_error('MeshDenter: dents are made at run time, not in the editor.');
      return false;
    }
    if (!this.is_inside_tree() && !this._model.is_current()) {
      push_error('MeshDenter: add the node to the scene tree first.');
      return false;
    }
    this._find_parts();
    this._queue_settle();
    return true;
  }

  private _find_parts(): void {
    if (!this.is_inside_tree() || (!this._must_search && this._model.is_current())) return;
    this._must_search = false;
    if (this._model.set_instances(this._instances(), this.max_edge_length)) this._link.outdated = true;
  }

  private _queue_settle(): void {
    if (this._settle_queued) return;
    this._settle_queued = true;
    this.call_deferred('_settle');
  }

  // All changes to physics happen here: once for any number of dents, and never inside a physics callback.
  private _settle(): void {
    this._settle_queued = false;
    if (!this.is_inside_tree()) return;
    this._find_parts();
    this._link.update(this, this._model, this.update_collision, this.dent_on_impact);
    this.set_physics_process_internal(this._link.sensor !== null);
  }

  private _sense_hits(): void {
    if (!is_instance_valid(this._link.body)) return;
    // Each on its own, so that a handler of `dented` may free anything.
    for (const hit of this._link.sensor!.poll(this.get_physics_process_delta_time(), this._material().threshold))
      this.call_deferred('_take_hit', hit);
  }

  private _take_hit(hit: _Touch): void {
    if (!this.is_inside_tree() || !is_instance_valid(this._link.body)) return;
    const other: Node3D | null = gd.as(instance_from_id(hit.other_id), Node3D);
    const own_mass: float = _Impact.mass_of(this._link.body, this.static_mass, this.character_mass);
    const mass: float = _Impact.reduced_mass(own_mass, _Impact.mass_of(other, this.static_mass, this.character_mass));
    const depth: float = minf(this._material()._depth_of(hit.speed, mass), this.max_depth);
    if (!(mass > 0.0 && depth > 0.0) || !this._prepare()) return;
    const press: _Press = _Impact.crumpled(this._material(), depth, this.max_depth, hit.point);
    const moved: int = this._model.take_hit(press, hit, depth, this._material().spring_time);
    this.set_process_internal(true);
    if (this._model.missed && !this._warned_of_miss) {
      this._warned_of_miss = true;
      push_warning(
        `MeshDenter: a hit on ${this._link.body!.get_path()} found no vertex to move. If the mesh is coarse, set max_edge_length.`,
      );
    }
    if (moved > 0) this.dented.emit(hit.point, gd.ops.mul(hit.direction, depth), press.radius, other!);
  }
}
