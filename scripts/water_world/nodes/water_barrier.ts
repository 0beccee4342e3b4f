import { _Hull } from './parts/hull';
import { _Stencil } from './parts/stencil';
import { WaterRegion } from './water_region';
import { WaterWorld } from './water_world';

/**
 * Blocks liquid, for doors, floodgates and islands that are not tiles.
 *
 * Switch it with [member WaterRegion.enabled], slide it with [member opening], or move it or its parent. It pushes aside
 * the liquid in the cells that it comes to cover. It places no tile and stops no body, so put it under the door's own body.
 */
@tool
@icon('res://addons/water_world/icons/water_barrier.svg')
export class WaterBarrier extends WaterRegion {
  /**
   * How far it is open, from 0 to 1, in whole cells. A tall one is drawn up and a wide one to the left; a scale of -1
   * gives the other way.
   */
  // @gd.eval: @export_range(0, 1, 0.01)
  opening: float = gd.getset({
    value: 0.0,
    get: null,
    set: (value: float): void => {
      this.opening = value;
      this._refresh();
    },
  });

  /**
   * Blocks the cells under its parent's collision shapes, however they move and turn, instead of its own rectangle. A
   * shape thinner than a cell still holds liquid.
   */
  // @gd.eval: @export
  use_parent_shapes: boolean = gd.getset({
    value: false,
    get: null,
    set: (value: boolean): void => {
      this.use_parent_shapes = value;
      this._refresh();
    },
  });

  // What the world was last told, and the world.
  private _blocked: _Stencil = new _Stencil();
  private _world_id: int = 0;
  // The parent's shapes in cells, and their stencil; null if they are too large.
  private _outlines: PackedVector2Array[] = [];
  private _shaped: _Stencil | null = new _Stencil();

  _claim(water: WaterWorld, active: boolean): void {
    const wanted: _Stencil = active ? this._stencil(water) : new _Stencil();
    if (active) this._report(water);
    const same: boolean = wanted.cells === this._blocked.cells && wanted.mask === this._blocked.mask;
    if (same && water.get_instance_id() === this._world_id) return;
    this._blocked = wanted;
    this._world_id = water.get_instance_id();
    water._set_barrier(this.get_instance_id(), wanted.cells, wanted.mask);
    this.queue_redraw();
  }

  _problem(_water_world: WaterWorld | null): string {
    // A tween may overshoot.
    if (!is_finite(this.opening)) return 'Set "Opening" to a number from 0 to 1.';
    if (!this.use_parent_shapes) return '';
    if (gd.as(this.get_parent(), CollisionObject2D) === null)
      return 'Make this a child of the body whose shapes should block, or turn "Use Parent Shapes" off.';
    return this._shaped === null ? 'The shapes span more than 512 by 512 cells. Split the body, or use tiles.' : '';
  }

  _advice(): string {
    const body: CollisionObject2D | null = gd.as(this.get_parent(), CollisionObject2D);
    if (!this.use_parent_shapes || body === null) return '';
    if (!body.find_children('*', 'WaterBuoyancy', false, false).is_empty())
      return 'A body cannot float in liquid that it keeps out. Use "Displaces" on the WaterBuoyancy and a WaterDryZone instead.';
    return ''.join(_Hull.warnings(body));
  }

  _needs_open_cells(): boolean {
    return false;
  }

  _can_turn(): boolean {
    return this.use_parent_shapes;
  }

  _guide_shapes(water: WaterWorld): PackedVector2Array[] {
    const stencil: _Stencil = this._stencil(water);
    const parts: Rect2i[] = [];
    if (!stencil.mask.is_empty()) parts.append_array(stencil.stretches());
    else if (stencil.cells.has_area()) parts.append(stencil.cells);
    const shapes: PackedVector2Array[] = [];
    for (const part of parts) shapes.append(WaterRegion._corners(this._rect_of(water, part)));
    return shapes;
  }

  _tint(): Color {
    return Color(0.85, 0.55, 1.0);
  }

  private _stencil(water: WaterWorld): _Stencil {
    const body: CollisionObject2D | null = this.use_parent_shapes ? gd.as(this.get_parent(), CollisionObject2D) : null;
    if (body !== null) this._follow_shapes(water, body);
    let whole: _Stencil = new _Stencil();
    if (!this.use_parent_shapes) whole.cells = this.get_cells();
    else if (body !== null && this._shaped !== null) whole = this._shaped;
    return this.opening > 0.0 && whole.cells.has_area() ? this._drawn_back(whole) : whole;
  }

  private _follow_shapes(water: WaterWorld, body: CollisionObject2D): void {
    const grid: Transform2D = water._probes.grid();
    if (grid.determinant() === 0.0) return;
    const to_cells: Transform2D = gd.ops.mul(grid.affine_inverse(), body.global_transform);
    const outlines: PackedVector2Array[] = [];
    for (const outline of _Hull.outlines_of(body, true)) outlines.append(gd.ops.mul(to_cells, outline));
    if (outlines === this._outlines) return;
    this._outlines = outlines;
    this._shaped = _Stencil.create(outlines);
  }

  private _drawn_back(whole: _Stencil): _Stencil {
    const full: Rect2i = whole.cells;
    const tall: boolean = full.size.y >= full.size.x;
    const gone: int = roundi(minf(this.opening, 1.0) * (tall ? full.size.y : full.size.x));
    const turned: Transform2D = this.global_transform;
    const reversed: boolean = tall ? turned.x.y + turned.y.y < 0.0 : turned.x.x + turned.y.x < 0.0;
    let side: Side = tall ? Side.SIDE_BOTTOM : Side.SIDE_RIGHT;
    if (reversed) side = tall ? Side.SIDE_TOP : Side.SIDE_LEFT;
    const rest: _Stencil = new _Stencil();
    rest.cells = full.grow_side(side, -gone);
    if (whole.mask.is_empty()) return rest;
    for (const y of range(rest.cells.position.y, rest.cells.end.y)) {
      const first: int = (y - full.position.y) * full.size.x + rest.cells.position.x - full.position.x;
      rest.mask.append_array(whole.mask.slice(first, first + rest.cells.size.x));
    }
    return rest;
  }
}
