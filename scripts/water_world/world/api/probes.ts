import { _Cells } from '../../sim/cells';
import { _Liquids } from '../../sim/liquids';
import { _AreaChecks } from '../area_checks';
import { _Checks } from '../checks';
import { _Extent } from '../../terrain/extent';
import { _Machines } from '../machines/machines';
import { _State } from '../state';
import { _Calls } from './calls';

/** The questions asked in global space, by swimmers and floating bodies. They see only loaded chunks. */
export class _Probes extends _Calls {
  /** Maps cell space to global space. It needs no state, so a node may ask while the scene is still being set up. */
  grid(): Transform2D {
    if (this.world.state !== null && this.world.is_current()) return this.world.state.layers.update_grid();
    const layers: TileMapLayer[] = this.world.settings.terrain_layers;
    for (const index of range(layers.size())) {
      if (!is_instance_valid(layers[index]) || layers[index].tile_set === null) continue;
      return layers[index].global_transform.scaled_local(
        gd.ops.div(Vector2(layers[index].tile_set!.tile_size), this.world.settings.cells_per_tile),
      );
    }
    return this.world.node.global_transform.scaled_local(Vector2(this.world.settings.cell_size));
  }

  /** Whether the top of a body is in gas that is too thick to breathe. */
  stifles(rect: Rect2): boolean {
    if (this.world.state === null || this.world.state.sim.gases === null) return false;
    const state: _State | null = this.world.open();
    if (state === null || state.sim.gases === null || state.layers.grid.determinant() === 0.0) return false;
    const head: Vector2 = Vector2(rect.get_center().x, rect.position.y + rect.size.y * 0.15);
    const at: Vector2 = gd.ops.mul(state.layers.grid.affine_inverse(), head);
    if (!Rect2(state.terrain.area).has_point(at)) return false;
    return state.sim.gases.amount_at(floori(at.x), floori(at.y)) >= _Liquids.STIFLING;
  }

  /** A global point in cell space. */
  to_cells(point: Vector2): Vector2 {
    const mapping: Transform2D = this.grid();
    if (mapping.determinant() === 0.0) return Vector2.ZERO;
    if (mapping.x.y !== 0.0 || mapping.y.x !== 0.0) return gd.ops.mul(mapping.affine_inverse(), point);
    // Dividing is exact on a cell's border, where multiplying by an inverse may fall short of it.
    return gd.ops.div(gd.ops.sub(point, mapping.origin), Vector2(mapping.x.x, mapping.y.y));
  }

  /** A global velocity in cells a step. */
  to_cell_speed(velocity: Vector2): Vector2 {
    const mapping: Transform2D = this.grid();
    if (mapping.determinant() === 0.0) return Vector2.ZERO;
    return gd.ops.div(mapping.affine_inverse().basis_xform(velocity), this.world.settings.steps_per_second);
  }

  cell_at(point: Vector2): Vector2i {
    const at: Vector2 = _Checks.point(point) ? this.to_cells(point) : Vector2.ZERO;
    return Vector2i(_Extent.coordinate(at.x), _Extent.coordinate(at.y));
  }

  surface_y(point: Vector2): float {
    const state: _State | null = this._open_at(point);
    if (state === null) return INF;
    const at: Vector2 = this.to_cells(point);
    const surface: float = state.gaps.surface_at(at);
    return surface === INF ? INF : gd.ops.mul(state.layers.grid, Vector2(floorf(at.x) + 0.5, surface)).y;
  }

  flow(point: Vector2): Vector2 {
    const state: _State | null = this._open_at(point);
    if (state === null) return Vector2.ZERO;
    const cell: Vector2i = state.gaps.cell_for(this.to_cells(point));
    return this.flow_in(state, cell, Vector2(state.sim.flow_x(cell.x, cell.y), state.sim.flow_y(cell.x, cell.y)));
  }

  /** The flow in a cell whose liquid moves so far in a step, unless currents set it. Where they overlap, they add up. */
  flow_in(state: _State, cell: Vector2i, each_step: Vector2): Vector2 {
    const machines: _Machines = this.world.machines;
    let driven: Vector2 = Vector2.ZERO;
    if (!machines.current_cells.is_empty()) {
      for (const id of machines.current_cells.keys()) {
        if (machines.current_cells.get(id).has_point(cell))
          driven = gd.ops.add(driven, machines.current_velocities.get(id));
      }
    }
    if (driven !== Vector2.ZERO && state.sim.surface_at(cell.x, cell.y) < cell.y + 1.0) return driven;
    return gd.ops.mul(state.layers.grid.basis_xform(each_step), this.world.settings.steps_per_second);
  }

  /** As `_Hollow.dry_to`, for all the dry zones of more than an area. */
  dry_to(point: Vector2, feet: float, least_area: float): float {
    let lowest: float = -INF;
    for (const hollow of this.world.machines.hollows) {
      hollow.follow();
      // Turning changes the last bits of an area, and twin boats must not sink each other.
      if (hollow.area > least_area * 1.01) lowest = maxf(lowest, hollow.dry_to(point, feet));
    }
    return lowest;
  }

  /** `point`, or if that is in rock, the middle of a side of `rect` that is not: a body may overlap a wall. */
  free_point(point: Vector2, rect: Rect2): Vector2 {
    const state: _State | null = this._open_at(point);
    if (state === null || !state.gaps.is_in_rock(this.to_cells(point))) return point;
    const inner: Rect2 = rect.grow(-0.05 * minf(rect.size.x, rect.size.y));
    const sides: Vector2[] = [
      Vector2(point.x, inner.position.y),
      Vector2(inner.position.x, point.y),
      Vector2(inner.end.x, point.y),
      Vector2(point.x, inner.end.y),
    ];
    for (const side of sides) {
      if (!state.gaps.is_in_rock(this.to_cells(side))) return side;
    }
    return point;
  }

  /** The liquids that a rectangle touches, standing or in flight, as a bit for each. Films do not count. */
  touching(rect: Rect2): int {
    const state: _State | null = this.world.open();
    const box: Rect2 = state === null ? Rect2() : this._box_of(state, rect).grow(-_Probes.GRAZE);
    if (state === null || !box.has_area() || box.get_area() > _Probes.LARGEST_BODY) return 0;
    // One cell more all round, for the liquids that may fill a gap.
    const near: Rect2i = _Extent.cells_under(box.position.x, box.position.y, box.end.x, box.end.y).grow(1);
    const cells: _Cells = state.sim.read(near.position.x, near.position.y, near.size.x, near.size.y);
    const dry: float = clampf(this.dry_to(rect.get_center(), rect.end.y, 0.0) - rect.position.y, 0.0, rect.size.y);
    const exposed: Rect2 = box.grow_side(Side.SIDE_TOP, (-box.size.y * dry) / rect.size.y);
    let found: int = 0;
    for (const liquid of cells.present()) {
      const stands: boolean = dry < rect.size.y && _Probes._wet_area(state, exposed, liquid) > 0.0;
      if (stands || _Probes._is_struck(state, cells, box, liquid)) found += 1 << liquid;
    }
    return found;
  }

  submersion(state: _State | null, rect: Rect2, liquid: int): float {
    if (state === null || !_Checks.point(rect.position) || !_Checks.point(rect.end) || liquid >= state.liquid_set.held)
      return 0.0;
    const whole: Rect2 = this._box_of(state, rect, false);
    const box: Rect2 = this._box_of(state, rect);
    if (!box.has_area() || !_AreaChecks.area(Rect2i(0, 0, ceili(box.size.x), ceili(box.size.y)))) return 0.0;
    let wet: float = _Probes._wet_area(state, box, liquid);
    for (const hollow of this.world.machines.hollows) {
      hollow.follow();
      if (hollow.fill === 1.0 || !hollow.rect.intersects(rect.abs(), true)) continue;
      const dry: Rect2 = hollow.rect.grow_side(Side.SIDE_BOTTOM, -hollow.rect.size.y * hollow.fill);
      wet -= _Probes._wet_area(state, box.intersection(this._box_of(state, dry)), liquid);
    }
    return clampf(wet / whole.get_area(), 0.0, 1.0);
  }

  private _open_at(point: Vector2): _State | null {
    const state: _State | null = _Checks.point(point) ? this.world.open() : null;
    return state !== null && state.terrain.area.has_point(this.cell_at(point)) ? state : null;
  }

  // A global rectangle in cells: as much of it as is in the bounds, if `clipped`.
  private _box_of(state: _State, rect: Rect2, clipped: boolean = true): Rect2 {
    if (state.layers.update_grid().determinant() === 0.0) return Rect2();
    const seen: Rect2 = gd.ops.mul(state.layers.grid.affine_inverse(), rect.abs());
    // Far from the origin a float cannot hold a smaller size.
    const least: float = maxf(_Probes.THINNEST, maxf(absf(seen.position.x), absf(seen.position.y)) * 2e-7);
    const box: Rect2 = Rect2(seen.position, seen.size.maxf(least));
    const area: Rect2 = Rect2(state.terrain.area);
    return clipped && !area.encloses(box) ? box.intersection(area) : box;
  }

  private static _wet_area(state: _State, box: Rect2, liquid: int): float {
    const right: float = box.position.x + box.size.x;
    const bottom: float = box.position.y + box.size.y;
    let wet: float = state.gaps.wet_area(box, liquid);
    for (const x of range(floori(box.position.x), ceili(right))) {
      const width: float = minf(right, x + 1.0) - maxf(box.position.x, x);
      wet += width * state.sim.standing_between(x, box.position.y, bottom, liquid);
    }
    return wet;
  }

  // Whether liquid that is not standing is in the middle half of a cell that the box reaches.
  private static _is_struck(state: _State, cells: _Cells, box: Rect2, liquid: int): boolean {
    const amounts: PackedFloat64Array = cells.amounts[liquid];
    for (const x of range(floori(box.position.x + 0.25), ceili(box.end.x - 0.25))) {
      for (const y of range(floori(box.position.y), ceili(box.end.y))) {
        if (amounts[cells.index(x, y)] === 0.0) continue;
        const loose: float = amounts[cells.index(x, y)] - state.sim.standing_between(x, y, y + 1.0, liquid);
        const rests: boolean = state.sim.grid.is_solid(x, y + 1) || state.sim.surface_at(x, y) <= y + 1.0;
        if (loose > (rests ? _Liquids.FILM : 0.0)) return true;
      }
    }
    return false;
  }
}

export namespace _Probes {
  /** A rectangle with no width or height is measured as one this thin, in cells. */
  export const THINNEST: float = 1.0 / 1024.0;
  /** A body that overlaps a cell by less does not touch it: physics lets it sink into a wall by about as much. */
  export const GRAZE: float = 0.01;
  /** In cells. Touching reads every cell of a body in every tick. */
  export const LARGEST_BODY: float = 16384.0;
}
