import { _Spot } from '../../sim/spot';
import { _State } from '../../world/state';
import { WaterLiquid } from '../water_liquid';
import { WaterWorld } from '../water_world';

/** What one body finds of the liquid in one physics tick. It opens the world once, since a game may have many bodies. */
export class _Sample extends RefCounted {
  /** Null when there is none. */
  liquid: WaterLiquid | null = null;
  index: int = -1;
  flow: Vector2 = Vector2.ZERO;
  /** From cells to global space, and back. */
  grid: Transform2D = Transform2D.IDENTITY;
  to_cells: Transform2D = Transform2D.IDENTITY;
  /** Dry zones of no more than this area do not keep the body dry: its own, and those of boats that it meets. */
  least_hollow: float = 0.0;

  private _world: WaterWorld | null = null;
  private _spot: _Spot = new _Spot();
  private _area: Rect2 = Rect2();

  /** Forgets the last tick. Returns the state to pass to the other calls, or null if there is no liquid to find. */
  begin(world: WaterWorld | null): _State | null {
    this.liquid = null;
    this.index = -1;
    this.flow = Vector2.ZERO;
    this.least_hollow = 0.0;
    this._world = world;
    const state: _State | null = world === null ? null : world._world.open_to_read();
    if (state === null) return null;
    const mapping: Transform2D = state.layers.update_grid();
    if (mapping.determinant() === 0.0) return null;
    if (mapping !== this.grid) {
      this.grid = mapping;
      this.to_cells = mapping.affine_inverse();
    }
    this._area = Rect2(state.terrain.area);
    return state;
  }

  /** The y of the surface at a point of a body that fills `rect`. INF when there is none. */
  surface_at(state: _State, point: Vector2, rect: Rect2): float {
    let at: Vector2 = gd.ops.mul(this.to_cells, point);
    if (!this._area.has_point(at)) return INF;
    let row: float = state.layers.has_gaps
      ? state.gaps.surface_at(at)
      : state.sim.rule.surface_at(floori(at.x), floori(at.y));
    if (row === INF && state.gaps.is_in_rock(at)) {
      at = gd.ops.mul(this.to_cells, this._world!._probes.free_point(point, rect));
      if (this._area.has_point(at)) row = state.gaps.surface_at(at);
    }
    if (row === INF) return INF;
    const surface: float = gd.ops.mul(this.grid, Vector2(floorf(at.x) + 0.5, row)).y;
    if (this._world!._world.machines.hollows.is_empty()) return surface;
    return maxf(surface, this._world!._probes.dry_to(point, rect.end.y, this.least_hollow));
  }

  /** Finds the liquid and its flow at a point of a body that fills `rect`. */
  read(state: _State, point: Vector2, rect: Rect2): void {
    if (!this._read_at(state, point)) this._read_at(state, this._world!._probes.free_point(point, rect));
  }

  private _read_at(state: _State, point: Vector2): boolean {
    const at: Vector2 = gd.ops.mul(this.to_cells, point);
    if (!this._area.has_point(at)) return false;
    const cell: Vector2i = state.layers.has_gaps ? state.gaps.cell_for(at) : Vector2i(at.floor());
    state.sim.read_spot(cell.x, cell.y, this._spot);
    this.index = this._spot.liquid;
    if (this.index < 0) return false;
    this.liquid = state.liquid_set.liquids[this.index] as WaterLiquid;
    this.flow = this._world!._probes.flow_in(state, cell, Vector2(this._spot.flow_x, this._spot.flow_y));
    return true;
  }
}
