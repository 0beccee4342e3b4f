import { _Grid } from '../ground/grid';
import { _GroundSave } from '../ground/ground_save';
import { _Hills } from '../ground/hills';
import { _Land } from '../ground/land';
import { _Tiles } from '../ground/tiles';
import { _Traffic } from '../ground/traffic';
import { _Checks } from './checks';
import { DentSoil } from './dent_soil';
import { _SaveFile } from './save_file';

/**
 * Snow, mud or sand in which wheels, feet and all other bodies leave tracks.
 *
 * It draws itself and has its own collision, so it needs no children, and the bodies need no script. Its surface is at
 * the node's height, or above that by [member height_map]. Move and turn it as you like, but do not scale it.
 *
 * All points and lengths are in world space. Collision follows a change by the end of the frame.
 */
@tool
@icon('res://addons/mesh_dent/icons/dent_ground.svg')
export class DentGround extends StaticBody3D {
  /** Its length along x and z, centred on the node: from 0.5 to 10,000 m. Changing it removes all tracks. */
  // @gd.eval: @export_custom(PROPERTY_HINT_NONE, "suffix:m")
  size: Vector2 = gd.getset({
    value: Vector2(20.0, 20.0),
    get: null,
    set: (value: Vector2): void => {
      if (!this._accepts('size.x', value.x, 0.5, 10000.0) || !this._accepts('size.y', value.y, 0.5, 10000.0)) return;
      if (value !== this.size) this._land = null;
      this.size = value;
      this._rebuild();
    },
  });
  /**
   * The most distance between the points of the surface. Keep it under half the width of a tyre or a foot.
   * Changing it removes all tracks.
   */
  // @gd.eval: @export_range(0.01, 2.0, 0.01, "suffix:m")
  cell_size: float = gd.getset({
    value: 0.1,
    get: null,
    set: (value: float): void => {
      if (!this._accepts('cell_size', value, 0.01, 2.0)) return;
      if (value !== this.cell_size) this._land = null;
      this.cell_size = value;
      this._rebuild();
    },
  });
  /** How it gives way and how it looks. Without one, it is snow. */
  // @gd.eval: @export
  soil: DentSoil | null = gd.getset({
    value: null as DentSoil | null,
    get: null,
    set: (value: DentSoil | null): void => {
      if (!this._on_main_thread()) return;
      this._listen(this.soil, value, this._take_soil);
      this.soil = value;
      this._take_soil();
    },
  });
  /** The thickness of the soft layer. No track is deeper, and lowering it pulls deeper tracks back. */
  // @gd.eval: @export_range(0.01, 5.0, 0.01, "suffix:m")
  max_depth: float = gd.getset({
    value: 0.3,
    get: null,
    set: (value: float): void => {
      if (!this._accepts('max_depth', value, 0.01, 5.0)) return;
      this.max_depth = value;
      if (this._land !== null) this._land.tracks.shrink(1.0, value);
      this._rebuild();
    },
  });
  /** How fast tracks fill in, and rims wear down. At 0 they stay. */
  // @gd.eval: @export_range(0.0, 0.1, 0.0001, "or_greater", "suffix:m/s")
  fill_speed: float = gd.getset({
    value: 0.0,
    get: null,
    set: (value: float): void => {
      if (this._accepts('fill_speed', value, 0.0, 100.0)) this.fill_speed = value;
    },
  });

  /** Shapes the untouched surface by its red channel. It is stretched over [member size], with its top towards -z. */
  // @gd.eval: @export_group("Height")
  // @gd.eval: @export
  height_map: Texture2D | null = gd.getset({
    value: null as Texture2D | null,
    get: null,
    set: (value: Texture2D | null): void => {
      if (!this._on_main_thread()) return;
      this._listen(this.height_map, value, this._rebuild);
      this.height_map = value;
      this._rebuild();
    },
  });
  /** The height of white in [member height_map]. */
  // @gd.eval: @export_range(0.0, 1000.0, 0.01, "or_greater", "suffix:m")
  height_scale: float = gd.getset({
    value: 1.0,
    get: null,
    set: (value: float): void => {
      if (!this._accepts('height_scale', value, 0.0, _Hills.MAX_HEIGHT)) return;
      this.height_scale = value;
      this._rebuild();
    },
  });

  /** The mass of a [CharacterBody3D] or an [AnimatableBody3D], unless its script has a [code]mass[/code]. */
  // @gd.eval: @export_group("Bodies")
  // @gd.eval: @export_range(0.1, 100000.0, 0.1, "exp", "or_greater", "suffix:kg")
  character_mass: float = gd.getset({
    value: 80.0,
    get: null,
    set: (value: float): void => {
      if (this._accepts('character_mass', value, 0.0, INF)) this.character_mass = value;
    },
  });
  /** Bodies on any of these layers leave no tracks. */
  // @gd.eval: @export_flags_3d_physics
  ignored_layers: int = gd.getset({
    value: 0,
    get: null,
    set: (value: int): void => {
      if (this._accepts('ignored_layers', value, 0.0, 4294967295.0)) this.ignored_layers = value;
    },
  });

  // Made when first needed, so that a scene's properties can come in any order. Null `_land` means no tracks.
  private _land: _Land | null = null;
  private _tiles: _Tiles | null = null;
  private _traffic: _Traffic | null = null;
  private _snow: DentSoil = new DentSoil();
  private _outdated: boolean = true;
  private _settle_queued: boolean = false;

  /**
   * Presses a round hollow of [param radius] that is [param depth] deep, at most [member max_depth], above or below
   * [param point]. Ground that is already deeper stays as it is, so a wheel may call this every tick. NaN, infinity, a
   * negative length or a hollow of over 512 by 512 points is an error, and changes nothing.
   */
  press(point: Vector3, radius: float, depth: float): void {
    if (!_Checks.is_vector('DentGround: the point', point) || !this._accepts('the depth', depth, 0.0, INF)) return;
    if (!this._accepts('the radius', radius, 0.0, _Checks.MAX_LENGTH) || radius === 0.0) return;
    const center: Vector3 = this._to_ground(point);
    if (this._current().press_bowl(center, radius, depth)) this._disturb(center, radius);
    else push_error(`DentGround: the radius, ${radius}, covers over ${_Land.MAX_BOWL_POINTS} points.`);
  }

  /**
   * How deep the track above or below [param point] is. It is 0 on untouched ground and beyond the edge, and negative on
   * a rim. Under a wheel, it tells how far that has sunk in.
   */
  get_depth(point: Vector3): float {
    if (!_Checks.is_vector('DentGround: the point', point) || !this._on_main_thread() || this._land === null)
      return 0.0;
    const place: Vector3 = this._to_ground(point);
    return this._land.grid.contains(place, 0.0)
      ? 0.0 - this._land.tracks.offset_at(this._land.grid.point_at(place))
      : 0.0;
  }

  /** Takes [param fraction] of the depth out of every track. At 1 or more, the ground is untouched again. */
  repair(fraction: float = 1.0): void {
    if (!this._accepts('the fraction', fraction, 0.0, INF)) return;
    this._current().tracks.shrink(maxf(1.0 - fraction, 0.0), this.max_depth);
    this._disturb(Vector3.ZERO, this.size.length());
  }

  /** The tracks, for [method load_state]. */
  save_state(): PackedByteArray {
    return this._on_main_thread() ? _GroundSave.write(this._current().tracks) : PackedByteArray();
  }

  /**
   * Replaces the tracks with saved ones. A save that is damaged, newer, or for another [member size] or
   * [member cell_size] is refused, and nothing changes.
   */
  load_state(bytes: PackedByteArray): Error {
    if (!this._on_main_thread()) return Error.ERR_UNCONFIGURED;
    const save: _GroundSave = new _GroundSave();
    const error: Error = save.read(bytes, this._current().grid);
    if (error !== Error.OK) {
      push_error(`DentGround: cannot load the save: ${save.problem}.`);
      return error;
    }
    this._land!.tracks.replace(save.chunks, this.max_depth);
    this._disturb(Vector3.ZERO, this.size.length());
    return Error.OK;
  }

  /** Writes [method save_state] to a file. Whatever fails, [method load_from_file] still finds one whole save. */
  save_to_file(path: string): Error {
    const file: _SaveFile = new _SaveFile();
    file.bytes = this.save_state();
    if (file.bytes.is_empty()) return Error.FAILED;
    const error: Error = file.write(path);
    if (error !== Error.OK) push_error(`DentGround: cannot write ${path}: ${file.problem}.`);
    return error;
  }

  /** Loads a file as [method load_state] does. */
  load_from_file(path: string): Error {
    if (!this._on_main_thread()) return Error.ERR_UNCONFIGURED;
    const file: _SaveFile = new _SaveFile();
    const error: Error = file.read(path);
    if (error === Error.OK) return this.load_state(file.bytes);
    push_error(`DentGround: cannot read ${path}: ${file.problem}.`);
    return error;
  }

  // Notifications, not _ready() and its kin, so that a script which extends this one can have those for itself.
  _notification(what: int): void {
    if (what === Node.NOTIFICATION_INTERNAL_PHYSICS_PROCESS) {
      this._tick(this.get_physics_process_delta_time());
    } else if (what === Node.NOTIFICATION_ENTER_TREE) {
      // The editor would otherwise ask for a collision shape.
      if (Engine.is_editor_hint() && this.get_shape_owners().is_empty()) this.create_shape_owner(this);
      if (!Engine.is_editor_hint()) this._traffic = _Traffic.create(this.get_tree());
      this.set_physics_process_internal(this._traffic !== null);
      this._outdated = true;
      this._settle();
    } else if (what === Node.NOTIFICATION_EXIT_TREE) {
      this._remove_tiles();
      this._traffic = null;
    } else if (
      what === Node3D.NOTIFICATION_TRANSFORM_CHANGED ||
      what === Node.NOTIFICATION_DISABLED ||
      what === Node.NOTIFICATION_ENABLED
    ) {
      this._queue_settle();
    }
  }

  _get_configuration_warnings(): PackedStringArray {
    const warnings: PackedStringArray = PackedStringArray();
    if (this.is_inside_tree() && !this.global_basis.get_scale().is_equal_approx(Vector3.ONE))
      warnings.append('It is scaled, so its tracks and collision will not match its picture. Set its size instead.');
    if (this._is_too_fine()) warnings.append(DentGround._TOO_FINE);
    return warnings;
  }

  private _tick(delta: float): void {
    const land: _Land = this._current();
    land.tracks.add_filling(this.fill_speed * delta);
    // Bodies first, so that the filling never rises under one.
    this._traffic!.tread(this, land, this.ignored_layers, this.character_mass, delta);
    land.tracks.fill_some();
    this._show(false);
    this._traffic!.place_soles(land, this._tiles!);
  }

  private _settle(): void {
    this._settle_queued = false;
    if (this.is_inside_tree()) this._show(true);
  }

  // `at_once` is for what the game has changed, and not for a tick's tracks.
  private _show(at_once: boolean): void {
    const land: _Land = this._current();
    if (this._outdated) {
      this._outdated = false;
      this._remove_tiles();
      land.hills = this._read_hills(land.grid);
      this._tiles = _Tiles.create(this, land);
      this._take_soil();
      if (this._traffic !== null) this._traffic.disturb(Vector3.ZERO, this.size.length());
    }
    if (this._tiles!.follow(at_once) && this._traffic !== null) this._traffic.remove_soles();
    this._tiles!.update();
    this._tiles!.paint(at_once ? _Tiles.PICTURE_DELAY : 1);
  }

  private _current(): _Land {
    if (this._land === null) {
      this._land = _Land.create(_Grid.create(this.size, this.cell_size));
      if (this._is_too_fine() && !Engine.is_editor_hint()) push_warning(`DentGround: ${DentGround._TOO_FINE}`);
    }
    const material: DentSoil = this.soil === null ? this._snow : this.soil;
    this._land.max_depth = this.max_depth;
    // From kilopascals at 0.1 m.
    this._land.resistance = material.firmness * 100000.0;
    this._land.rim = material.rim;
    return this._land;
  }

  private _read_hills(grid: _Grid): _Hills {
    // A NoiseTexture2D has no image until it has been generated, and then says that it has changed.
    const image: Image | null = this.height_map === null ? null : this.height_map.get_image();
    if (image === null || image.is_empty()) {
      if (this.height_map !== null && !this.height_map.is_class('NoiseTexture2D'))
        push_error('DentGround: height_map has no image, so the ground is flat. A server export must keep it.');
      return new _Hills();
    }
    const hills: _Hills | null = _Hills.create(image, this.height_scale, grid);
    if (hills !== null) return hills;
    push_error(
      `DentGround: height_map has a height that is NaN or beyond ${_Hills.MAX_HEIGHT} m, so the ground is flat.`,
    );
    return new _Hills();
  }

  private _take_soil(): void {
    const material: DentSoil = this.soil === null ? this._snow : this.soil;
    if (this._tiles !== null) this._tiles.set_look(material._shader(), material._uniforms());
  }

  private _rebuild(): void {
    this._outdated = true;
    this._queue_settle();
    if (Engine.is_editor_hint()) this.update_configuration_warnings();
  }

  private _remove_tiles(): void {
    if (this._traffic !== null) this._traffic.remove_soles();
    if (this._tiles !== null) this._tiles.remove();
    this._tiles = null;
  }

  private _disturb(center: Vector3, radius: float): void {
    if (this._traffic !== null) this._traffic.disturb(center, radius);
    this._queue_settle();
  }

  // Physics changes there or in the tick: once for any number of calls, and never inside a physics callback.
  private _queue_settle(): void {
    if (this._settle_queued || !this.is_inside_tree()) return;
    this._settle_queued = true;
    this.call_deferred('_settle');
  }

  private _listen(old: Resource | null, next: Resource | null, handler: () => void): void {
    if (old !== null) old.changed.disconnect(handler);
    if (next !== null) next.changed.connect(handler);
  }

  private _to_ground(point: Vector3): Vector3 {
    const place: Transform3D = this.is_inside_tree() ? this.global_transform : this.transform;
    return gd.ops.mul(place.orthonormalized().inverse(), point);
  }

  private _is_too_fine(): boolean {
    const chunks: Vector2i = _Grid.chunks_for(this.size, this.cell_size);
    return maxi(chunks.x, chunks.y) > _Grid.MAX_CHUNKS;
  }

  private _accepts(what: string, value: float, low: float, high: float): boolean {
    return this._on_main_thread() && _Checks.in_range(`DentGround: ${what}`, value, low, high);
  }

  private _on_main_thread(): boolean {
    return _Checks.on_main_thread('DentGround', this);
  }
}

export namespace DentGround {
  export const _TOO_FINE: string =
    'A side has at most 32,768 cells, so they are larger than cell_size. Raise cell_size.';
}
