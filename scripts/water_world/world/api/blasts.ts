import { _Caves } from '../../generation/caves';
import { _TileNumber } from '../../generation/tile_number';
import { _Crater } from '../../terrain/destruction/crater';
import { _Checks } from '../checks';
import { _Extent } from '../../terrain/extent';
import { _Settings } from '../settings';
import { _State } from '../state';
import { _Calls } from './calls';

/** Destruction and splashes, with their checks. Points and radii are global. */
export class _Blasts extends _Calls {
  /** An explosion also throws the liquid and leaves rubble. Returns the number of cells destroyed. */
  destroy(center: Vector2, radius: float, explodes: boolean, strength: float): int {
    if (!_Blasts._is_sound(center, radius, strength) || !this.world.is_own()) return 0;
    let state: _State | null = this.world.open_fully();
    if (state === null) return 0;
    if (!state.terrain.area.has_area()) state = this.world.grow_bounds();
    if (state.layers.grid.determinant() === 0.0) return 0;
    const at: Vector2 = gd.ops.mul(state.layers.grid.affine_inverse(), center);
    const scaled: Vector2 = state.layers.grid.get_scale().abs();
    const across: float = radius / scaled.x;
    const down: float = radius / scaled.y;
    const area: Rect2i = _Extent
      .cells_under(at.x - across, at.y - down, at.x + across, at.y + down)
      .intersection(state.terrain.area);
    if (maxi(area.size.x, area.size.y) > 2 * _Blasts.MAX_RADIUS + 2) {
      _Blasts._refuse(radius);
      return 0;
    }
    if (!area.has_area()) return 0;
    if (state.streamer !== null) state.streamer.demand(area.grow(1));
    const crater: _Crater = new _Crater();
    crater.dig(state.terrain, area, center, radius);
    if (state.streamer !== null && !crater.cells.is_empty()) state.streamer.give_way();
    if (explodes) {
      this._leave_rubble(state, crater);
      this._push(state, at, _Blasts.PUSH_REACH * maxf(across, down), strength);
      state.sim.blast(at.x, at.y, maxf(across, down), strength);
    }
    const count: int = crater.cells.size();
    for (const index of range(crater.tiles.size())) {
      if (is_instance_valid(crater.tiles[index]))
        this.world.events.tile_destroyed.emit(crater.tile_cells[index], crater.tiles[index]);
    }
    if (count > 0) this.world.events.terrain_destroyed.emit(crater.cells);
    return count;
  }

  splash(point: Vector2, radius: float, strength: float): void {
    const state: _State | null = _Blasts._is_sound(point, radius, strength) ? this.world.open() : null;
    if (state === null || state.layers.update_grid().determinant() === 0.0) return;
    const cells: float = radius / absf(state.layers.grid.get_scale().x);
    if (cells > _Blasts.MAX_RADIUS) _Blasts._refuse(radius);
    else this._push(state, gd.ops.mul(state.layers.grid.affine_inverse(), point), cells, strength);
  }

  private _push(state: _State, at: Vector2, radius: float, strength: float): void {
    const reach: float = minf(radius, _Blasts.PUSH_REACH * _Blasts.MAX_RADIUS);
    if (reach <= 0.0 || strength <= 0.0 || !Rect2(state.terrain.area).grow(reach).has_point(at)) return;
    state.sim.push(at.x, at.y, reach, strength);
    // Droplets fly from the surface, when that is within reach.
    const x: int = floori(at.x);
    const surface: float = state.sim.surface_at(x, floori(at.y));
    if (absf(surface - at.y) > reach + 1.0) return;
    const liquid: int = maxi(state.sim.liquid_at(x, floori(surface)), 0);
    this.world.show_splash(Vector2(at.x, surface), reach, minf(strength, 1.0), liquid);
  }

  private _leave_rubble(state: _State, crater: _Crater): void {
    const settings: _Settings = this.world.settings;
    const coords: Vector2i = settings.rubble_tile_atlas_coords;
    const chosen: int = _TileNumber.of(settings.rubble_tile_source, coords.x, coords.y, 0);
    const side: int = state.layers.per_tile;
    // By the place of each tile that has gone, what it was. Only one of its cells knows.
    const gone: Dictionary<Vector2i, int> = Dictionary<Vector2i, int>();
    for (const index of range(crater.cells.size())) {
      const place: Vector2i = Vector2i(gd.ops.div(Vector2(crater.cells[index]), float(side)).floor());
      if (!gone.has(place) || crater.remains[index] !== _TileNumber.ANY_SOLID) gone.set(place, crater.remains[index]);
    }
    for (const place of gone.keys()) {
      // Chance that repeats: a replay, or a loaded save, leaves the same rubble.
      if (_Caves.scatter(place.x + state.sim.steps, place.y) >= settings.rubble_share * 65521.0) continue;
      state.rubble.add(place, settings.rubble_tile_source < 0 ? gone.get(place) : chosen);
    }
  }

  private static _refuse(radius: float): void {
    _Checks.fail(`A radius of ${radius} is too large: the limit is ${_Blasts.MAX_RADIUS} cells.`);
  }

  private static _is_sound(point: Vector2, radius: float, strength: float): boolean {
    if (!_Checks.point(point)) return false;
    if (!is_finite(radius) || radius < 0.0)
      return _Checks.fail(`A radius must be finite and not negative, but is ${radius}.`);
    return (
      (is_finite(strength) && strength >= 0.0) ||
      _Checks.fail(`A strength must be finite and not negative, but is ${strength}.`)
    );
  }
}

export namespace _Blasts {
  /** In cells. The largest blast takes a few frames' time. */
  export const MAX_RADIUS: int = 128;
  /** An explosion pushes liquid this many times as far as it destroys. */
  export const PUSH_REACH: float = 2.0;
}
