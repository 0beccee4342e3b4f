import { _Liquids } from '../sim/liquids';
import { _Checks } from '../world/checks';
import { _Machine } from '../world/machines/machine';
import { _Worlds } from './parts/worlds';
import { WaterLiquid } from './water_liquid';
import { WaterWorld } from './water_world';

/**
 * The base of the nodes that act on a rectangle of cells.
 *
 * Use [WaterSource], [WaterDrain], [WaterPump], [WaterCurrent], [WaterSensor], [WaterBarrier] or [WaterDryZone]. Each
 * can be anywhere in the scene and can move.
 * It shows its cells in the editor, and in the game with [b]Debug > Visible Collision Shapes[/b].
 */
@tool
@icon('res://addons/water_world/icons/water_region.svg')
export abstract class WaterRegion extends Node2D {
  /** The world to act on. Leave it empty to use the one that the node is in. */
  // @gd.eval: @export
  world: WaterWorld | null = gd.getset({
    value: null as WaterWorld | null,
    get: null,
    set: (value: WaterWorld | null): void => {
      this.world = value;
      this._refresh();
    },
  });

  /** The size of the rectangle, which is centred on the node. */
  // @gd.eval: @export_custom(PROPERTY_HINT_NONE, "suffix:px")
  size: Vector2 = gd.getset({
    value: Vector2(16, 16),
    get: null,
    set: (value: Vector2): void => {
      if (!value.is_finite()) {
        _Checks.fail(`A region's size must be finite, but is ${value}.`);
        return;
      }
      this.size = value.max(Vector2.ZERO);
      this._refresh();
    },
  });

  /** Whether the node has any effect. */
  // @gd.eval: @export
  enabled: boolean = gd.getset({
    value: true,
    get: null,
    set: (value: boolean): void => {
      this.enabled = value;
      this._refresh();
    },
  });

  // What it does in each step, if anything.
  _machine: _Machine | null = this._make_machine();

  private _water: WaterWorld | null = null;
  private _drawn: int = 0;
  private _warned: PackedStringArray = PackedStringArray();
  private _next_check: int = 0;
  private _reported: string = '';

  /** The cells whose centres are in the rectangle, or the one under it if there is none. Empty with no world. */
  get_cells(): Rect2i {
    const water: WaterWorld | null = this._joined();
    if (water === null) return Rect2i();
    const rect: Rect2 = this._global_rect();
    const inset: Vector2 = gd.ops.mul(water.get_cell_extent().min(rect.size), 0.5);
    const first: Vector2i = water.point_to_cell(gd.ops.add(rect.position, inset));
    const last: Vector2i = water.point_to_cell(gd.ops.sub(rect.end, inset));
    return Rect2i(first, Vector2i.ZERO).expand(last).grow_individual(0, 0, 1, 1);
  }

  // Unlike _ready and _physics_process, this still runs when a game's script extends the class.
  _notification(what: int): void {
    if (what === Node.NOTIFICATION_ENTER_TREE) {
      this.add_to_group('_water_regions');
      this.set_notify_local_transform(true);
      this.set_physics_process_internal(true);
      this._refresh();
    } else if (what === Node.NOTIFICATION_EXIT_TREE) this._join(null);
    else if (what === CanvasItem.NOTIFICATION_DRAW) this._draw_guide();
    else if (what === Node.NOTIFICATION_READY || what === CanvasItem.NOTIFICATION_LOCAL_TRANSFORM_CHANGED)
      this._refresh();
    else if (what === Node.NOTIFICATION_INTERNAL_PHYSICS_PROCESS) {
      this._refresh();
      if (this._joined() !== null && !Engine.is_editor_hint())
        this._tick(this._water!, this.get_physics_process_delta_time());
    }
  }

  _get_configuration_warnings(): PackedStringArray {
    const found: PackedStringArray = PackedStringArray();
    const water: WaterWorld | null = this._joined();
    if (water === null) {
      // A scene of its own, such as a door, meets its world when it is placed in a level.
      if (this.owner !== null && !this.owner.find_children('*', 'TileMapLayer').is_empty())
        found.append('There is no WaterWorld in this scene. Add one.');
    } else if (!_Worlds.holds(water, this.get_cells().get_center())) {
      found.append('This is outside the WaterWorld. Move it, or enlarge "Bounds" on the WaterWorld.');
    } else if (this._needs_open_cells() && _Worlds.is_buried(water, this.get_cells())) {
      found.append('This covers only solid cells. Move it into the open, or raise "Size".');
    }
    if (this._problem(water) !== '') found.append(this._problem(water));
    if (this._advice() !== '') found.append(this._advice());
    if (!this._can_turn() && !is_zero_approx(sin(this.global_rotation * 2.0)))
      found.append('Cells cannot be turned, so the upright box around this is used. Set "Rotation" to 0.');
    return found;
  }

  _validate_property(property: Dictionary): void {
    if (property.get('name') === 'liquid') this._offer_liquids(property);
  }

  // What each kind of region overrides. A problem stops it working; advice is shown only in the editor.
  _make_machine(): _Machine | null {
    return null;
  }
  _set_up(_in_world: WaterWorld): void {}
  _after_steps(_count: int): void {}
  _claim(_in_world: WaterWorld, _active: boolean): void {}
  _tick(_in_world: WaterWorld, _delta: float): void {}
  _problem(_in_world: WaterWorld | null): string {
    return '';
  }
  _advice(): string {
    return '';
  }
  _takes_any_liquid(): boolean {
    return true;
  }
  _needs_open_cells(): boolean {
    return true;
  }
  _can_turn(): boolean {
    return false;
  }
  _guide_shapes(water: WaterWorld): PackedVector2Array[] {
    return [WaterRegion._corners(this._rect_of(water, this.get_cells()))];
  }
  _guide_arrow(): Vector2 {
    return Vector2.ZERO;
  }
  _tint(): Color {
    return Color.WHITE;
  }

  _joined(): WaterWorld | null {
    return is_instance_valid(this._water) ? this._water : null;
  }

  _rect_of(water: WaterWorld, cells: Rect2i): Rect2 {
    const half: Vector2 = gd.ops.mul(water.get_cell_extent(), 0.5);
    const last: Vector2 = water.cell_to_point(gd.ops.sub(cells.end, Vector2i.ONE));
    const centers: Rect2 = Rect2(water.cell_to_point(cells.position), Vector2.ZERO).expand(last);
    return centers.grow_individual(half.x, half.y, half.x, half.y);
  }

  static _corners(rect: Rect2): PackedVector2Array {
    const end: Vector2 = rect.end;
    return PackedVector2Array([rect.position, Vector2(end.x, rect.position.y), end, Vector2(rect.position.x, end.y)]);
  }

  _is_open(water: WaterWorld, cell: Vector2i): boolean {
    return _Worlds.holds(water, cell) && !water.is_solid(cell);
  }

  // Returns whether it can work. Each problem is an error once; the editor has the warning instead.
  _report(water: WaterWorld): boolean {
    const problem: string = this._problem(water);
    if (problem !== '' && problem !== this._reported && !Engine.is_editor_hint())
      push_error(`${this.get_path()}: ${problem}`);
    this._reported = problem;
    return problem === '';
  }

  _global_rect(): Rect2 {
    return gd.ops.mul(this.global_transform, Rect2(gd.ops.mul(this.size, -0.5), this.size));
  }

  _liquid_problem(water: WaterWorld | null, index: int): string {
    if (water === null || (index === -1 && this._takes_any_liquid())) return '';
    if (
      index > 0 &&
      index < water.liquids.size() &&
      water.flow_rule !== WaterWorld.FlowRule.PRESSURE &&
      !this._takes_any_liquid()
    )
      return `Only the Pressure flow rule holds liquid ${index}. Change "Flow Rule" on the WaterWorld, or "Liquid" here.`;
    if (index >= 0 && index < clampi(water.liquids.size(), 1, _Liquids.MAX_COUNT)) return '';
    return `The WaterWorld has no liquid ${index}. Add it to "Liquids" there, or change "Liquid" here.`;
  }

  _refresh(): void {
    if (!this.is_inside_tree()) return;
    const water: WaterWorld | null = _Worlds.find(this, is_instance_valid(this.world) ? this.world : null);
    this._join(water);
    if (water !== null) this._claim(water, this.enabled);
    if (this._shows_guide()) this._update_guide();
  }

  _set_moved(total: float): void {
    if (_Checks.within('A total', total, -_Checks.HUGE, _Checks.HUGE)) this._idle_machine().moved = total;
  }

  // The machine, once no thread is running it.
  _idle_machine(): _Machine {
    if (this._joined() !== null) this._water!._world.worker.wait();
    return this._machine!;
  }

  private _join(water: WaterWorld | null): void {
    const before: WaterWorld | null = this._joined();
    if (water === before) return;
    if (before !== null) this._claim(before, false);
    if (before !== null && this._machine !== null) {
      before._world.machines.remove(this._idle_machine());
      before._world.machines.preparing.disconnect(this._prepare);
      before.stepped.disconnect(this._after_steps);
    }
    this._water = water;
    if (water === null || this._machine === null) return;
    water._world.machines.add(this._machine);
    water._world.machines.preparing.connect(this._prepare);
    water.stepped.connect(this._after_steps);
  }

  private _prepare(): void {
    const water: WaterWorld = this._water!;
    const machine: _Machine = this._machine!;
    machine.active = false;
    if (!this.enabled || !this.can_process() || !this._report(water)) return;
    machine.active = true;
    machine.cells = this.get_cells();
    machine.seconds = 1.0 / water.steps_per_second;
    machine.unit = water._world.settings.unit();
    this._set_up(water);
  }

  private _shows_guide(): boolean {
    return Engine.is_editor_hint() || this.get_tree().debug_collisions_hint;
  }

  // Tiles and the world's settings change with no signal, so the picture and the warnings are compared.
  private _update_guide(): void {
    const look: int = hash([this._global_rect(), this.get_cells(), this.enabled, this._guide_arrow()]);
    if (look !== this._drawn) this.queue_redraw();
    this._drawn = look;
    if (!Engine.is_editor_hint() || Time.get_ticks_msec() < this._next_check) return;
    // Each notice puts off the scene dock's update, so few are sent.
    this._next_check = Time.get_ticks_msec() + 500;
    const now: PackedStringArray = this._get_configuration_warnings();
    if (now !== this._warned) this.update_configuration_warnings();
    this._warned = now;
  }

  private _draw_guide(): void {
    if (!this._shows_guide()) return;
    const color: Color = this.enabled ? this._tint() : Color.GRAY;
    this.draw_rect(Rect2(gd.ops.mul(this.size, -0.5), this.size), color, false);
    const water: WaterWorld | null = this._joined();
    this.draw_set_transform_matrix(this.global_transform.affine_inverse());
    if (water === null) this.draw_rect(this._global_rect(), Color(color, 0.3));
    else for (const shape of this._guide_shapes(water)) this.draw_colored_polygon(shape, Color(color, 0.3));
    const arrow: Vector2 = this._guide_arrow();
    if (arrow.is_finite() && arrow !== Vector2.ZERO) {
      const tip: Vector2 = gd.ops.add(this.global_position, arrow);
      const barb: Vector2 = arrow.limit_length(6.0);
      const left: Vector2 = gd.ops.sub(tip, barb.rotated(0.5));
      this.draw_polyline(
        PackedVector2Array([this.global_position, tip, left, tip, gd.ops.sub(tip, barb.rotated(-0.5))]),
        color,
      );
    }
    this.draw_set_transform_matrix(Transform2D.IDENTITY);
  }

  // Makes an index a list of the world's liquids by name.
  private _offer_liquids(property: Dictionary): void {
    const water: WaterWorld | null = this._joined();
    if (water === null) return;
    const choices: PackedStringArray = PackedStringArray();
    if (this._takes_any_liquid()) choices.append('Any:-1');
    for (const index of range(maxi(1, water.liquids.size()))) {
      const kind: WaterLiquid | null = water.get_liquid_resource(index);
      const label: string = kind === null ? '' : kind.liquid_name.validate_node_name().replace(',', '');
      choices.append(`${label} (${index}):${index}`);
    }
    property.set('hint', PropertyHint.PROPERTY_HINT_ENUM);
    property.set('hint_string', ','.join(choices));
  }
}
