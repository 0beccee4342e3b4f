import { _RegionGuide } from './parts/region_guide';
import { _Worlds } from './parts/worlds';
import { WaterWorld } from './water_world';

/**
 * The base of the nodes that act on a rectangle of cells.
 *
 * Use [WaterSource], [WaterDrain], [WaterSensor] or [WaterBarrier]. Each can be anywhere in the scene and can move.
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

  private _water: WaterWorld | null = null;
  private _guide: _RegionGuide = new _RegionGuide();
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
    else if (what === CanvasItem.NOTIFICATION_DRAW) _RegionGuide.draw(this);
    else if (
      what === Node.NOTIFICATION_READY ||
      what === Node.NOTIFICATION_INTERNAL_PHYSICS_PROCESS ||
      what === CanvasItem.NOTIFICATION_LOCAL_TRANSFORM_CHANGED
    ) {
      this._refresh();
    }
  }

  _get_configuration_warnings(): PackedStringArray {
    return _RegionGuide.warnings(this);
  }

  _validate_property(property: Dictionary): void {
    if (property.get('name') === 'liquid') _RegionGuide.offer_liquids(this, property);
  }

  // What each kind of region overrides. A problem stops it working; advice is shown only in the editor.
  _act(_in_world: WaterWorld, _cells: Rect2i, _seconds: float): void {}
  _claim(_in_world: WaterWorld, _active: boolean): void {}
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

  _global_rect(): Rect2 {
    return gd.ops.mul(this.global_transform, Rect2(gd.ops.mul(this.size, -0.5), this.size));
  }

  _liquid_problem(water: WaterWorld | null, index: int): string {
    if (water === null || (index === -1 && this._takes_any_liquid())) return '';
    if (index >= 0 && index < maxi(1, water.liquids.size())) return '';
    return `The WaterWorld has no liquid ${index}. Add it to "Liquids" there, or change "Liquid" here.`;
  }

  _refresh(): void {
    if (!this.is_inside_tree()) return;
    const water: WaterWorld | null = _Worlds.find(this, is_instance_valid(this.world) ? this.world : null);
    this._join(water);
    if (water !== null) this._claim(water, this.enabled);
    if (_RegionGuide.is_shown(this)) this._guide.update(this);
  }

  private _join(water: WaterWorld | null): void {
    const before: WaterWorld | null = this._joined();
    if (water === before) return;
    if (before !== null) {
      before.stepped.disconnect(this._on_stepped);
      this._claim(before, false);
    }
    this._water = water;
    if (water !== null) water.stepped.connect(this._on_stepped);
  }

  private _on_stepped(count: int): void {
    if (!this.enabled || Engine.is_editor_hint() || !this.can_process()) return;
    const water: WaterWorld = this._water as WaterWorld;
    const problem: string = this._problem(water);
    if (problem === '') this._act(water, this.get_cells(), float(count) / water.steps_per_second);
    else if (problem !== this._reported) push_error(`${this.get_path()}: ${problem}`);
    this._reported = problem;
  }
}
