import { _Checks } from '../checks';
import { _Extent } from '../../terrain/extent';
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
      return layers[index].global_transform.scaled_local(Vector2(layers[index].tile_set!.tile_size));
    }
    return this.world.node.global_transform.scaled_local(Vector2(this.world.settings.cell_size));
  }

  /** A global point in cell space. */
  to_cells(point: Vector2): Vector2 {
    const mapping: Transform2D = this.grid();
    if (mapping.determinant() === 0.0) return Vector2.ZERO;
    if (mapping.x.y !== 0.0 || mapping.y.x !== 0.0) return gd.ops.mul(mapping.affine_inverse(), point);
    // Dividing is exact on a cell's border, where multiplying by an inverse may fall short of it.
    return gd.ops.div(gd.ops.sub(point, mapping.origin), Vector2(mapping.x.x, mapping.y.y));
  }

  cell_at(point: Vector2): Vector2i {
    const at: Vector2 = _Checks.point(point) ? this.to_cells(point) : Vector2.ZERO;
    return Vector2i(_Extent.coordinate(at.x), _Extent.coordinate(at.y));
  }

  surface_y(point: Vector2): float {
    const state: _State | null = _Checks.point(point) ? this.world.open() : null;
    if (state === null) return INF;
    const cell: Vector2i = this.cell_at(point);
    const surface: float = state.terrain.area.has_point(cell) ? state.sim.surface_at(cell.x, cell.y) : INF;
    return surface === INF ? INF : gd.ops.mul(state.layers.grid, Vector2(cell.x + 0.5, surface)).y;
  }

  flow(point: Vector2): Vector2 {
    const state: _State | null = _Checks.point(point) ? this.world.open() : null;
    if (state === null) return Vector2.ZERO;
    const cell: Vector2i = this.cell_at(point);
    if (!state.terrain.area.has_point(cell)) return Vector2.ZERO;
    const each_step: Vector2 = Vector2(state.sim.flow_x(cell.x, cell.y), state.sim.flow_y(cell.x, cell.y));
    return gd.ops.mul(state.layers.grid.basis_xform(each_step), this.world.settings.steps_per_second);
  }

  submersion(state: _State | null, rect: Rect2, liquid: int): float {
    if (state === null || !_Checks.point(rect.position) || !_Checks.point(rect.end) || liquid >= state.liquid_set.held)
      return 0.0;
    if (state.layers.update_grid().determinant() === 0.0) return 0.0;
    const box: Rect2 = gd.ops.mul(state.layers.grid.affine_inverse(), rect.abs());
    const width: float = maxf(box.size.x, _Probes.THINNEST);
    const height: float = maxf(box.size.y, _Probes.THINNEST);
    const area: Rect2i = state.terrain.area;
    const left: float = maxf(box.position.x, area.position.x);
    const right: float = minf(box.position.x + width, area.end.x);
    const top: float = maxf(box.position.y, area.position.y);
    const bottom: float = minf(box.position.y + height, area.end.y);
    if (left >= right || top >= bottom) return 0.0;
    if (!_Checks.area(Rect2i(0, 0, ceili(right - left), ceili(bottom - top)))) return 0.0;
    let wet: float = 0.0;
    for (const x of range(floori(left), ceili(right))) {
      wet += (minf(right, x + 1.0) - maxf(left, x)) * state.sim.standing_between(x, top, bottom, liquid);
    }
    return clampf(wet / (width * height), 0.0, 1.0);
  }
}

export namespace _Probes {
  /** A rectangle with no width or height is measured as one this thin, in cells. */
  export const THINNEST: float = 1.0 / 1024.0;
}
