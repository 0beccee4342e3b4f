import { _Allowance } from './parts/allowance';
import { WaterRegion } from './water_region';
import { WaterWorld } from './water_world';

/**
 * Pours liquid into its rectangle, as a tap, a spring or a sea does.
 *
 * The liquid appears in the lowest open cell of each column. A source also works under water. In an endless world it waits
 * while its cells are not loaded.
 */
@tool
@icon('res://addons/water_world/icons/water_source.svg')
export class WaterSource extends WaterRegion {
  /** Whether it pours steadily or holds a level. */
  @exports mode: WaterSource.Mode = WaterSource.Mode.RATE;

  /** The liquid to pour, as an index into [member WaterWorld.liquids]. */
  @export_range(0, 15)
  liquid: int = 0;

  /** Cells of liquid a second. When holding a level, this is the most that it adds or removes. */
  @export_range(0, 100, 0.1, 'or_greater', 'suffix:cells/s')
  rate: float = 8.0;

  /** All that it has poured, less what it has taken back, in cells. You may reset it. */
  total_poured: float = 0.0;

  private _allowance: _Allowance = new _Allowance();
  private _first: int = 0;

  // What one column cannot take passes to the next, and the columns take turns at being first.
  _act(water: WaterWorld, cells: Rect2i, seconds: float): void {
    this._allowance.renew(water, this.rate * seconds);
    for (const index of range(cells.size.x)) {
      const x: int = cells.position.x + ((this._first + index) % cells.size.x);
      const done: float = this._serve(water, cells, x, maxf(0.0, this._allowance.left) / (cells.size.x - index));
      this._allowance.left -= absf(done);
      this.total_poured += done;
    }
    this._first = (this._first + 1) % cells.size.x;
  }

  _problem(water: WaterWorld | null): string {
    if (!is_finite(this.rate) || this.rate < 0.0)
      return 'Set "Rate" to a number from 0 up. A WaterDrain removes liquid.';
    return this._liquid_problem(water, this.liquid);
  }

  _takes_any_liquid(): boolean {
    return false;
  }

  _tint(): Color {
    return Color(0.1, 0.8, 0.35);
  }

  // Moves at most `share` in a column. Returns what was poured, or less than 0 for what was taken.
  private _serve(water: WaterWorld, cells: Rect2i, x: int, share: float): float {
    for (const y of range(cells.end.y - 1, cells.position.y - 1, -1)) {
      const cell: Vector2i = Vector2i(x, y);
      // Pouring into a chunk that is not loaded would load it.
      if (!water.is_cell_loaded(cell) || water.is_solid(cell)) continue;
      const amount: float =
        this.mode === WaterSource.Mode.RATE ? share : clampf(this._lack(water, cell), -share, share);
      if (amount === 0.0) return 0.0;
      return amount > 0.0 ? water.pour(cell, amount, this.liquid) : -water.take(cell, -amount, this.liquid);
    }
    return 0.0;
  }

  // How many cells the surface in this column is below the level. Close enough counts as 0, so that the lake can sleep.
  private _lack(water: WaterWorld, cell: Vector2i): float {
    const surface: float = water.get_surface_y(water.cell_to_point(cell));
    const lack: float = (surface - this._global_rect().position.y) / water.get_cell_extent().y;
    return absf(lack) < 0.02 ? 0.0 : clampf(lack, -1.0, 1.0);
  }
}

export namespace WaterSource {
  /** How a source decides what to pour. */
  export enum Mode {
    /** Pours [member rate] for as long as there is room. */
    RATE,
    /** Adds and removes liquid to hold the surface at the top edge of the rectangle. */
    LEVEL,
  }
}
