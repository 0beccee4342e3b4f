import { _Allowance } from './parts/allowance';
import { WaterRegion } from './water_region';
import { WaterWorld } from './water_world';

/**
 * Removes the liquid that reaches its rectangle.
 *
 * On a floor it empties the basin. Higher up it is an overflow, and leaves what is below it.
 */
@tool
@icon('res://addons/water_world/icons/water_drain.svg')
export class WaterDrain extends WaterRegion {
  /** The liquid to remove, as an index into [member WaterWorld.liquids], or -1 for any. */
  @export_range(-1, 15)
  liquid: int = -1;

  /** The most that it removes, in cells a second. */
  @export_range(0, 100, 0.1, 'or_greater', 'suffix:cells/s')
  rate: float = 8.0;

  /** All that it has removed, in cells. You may reset it. */
  total_drained: float = 0.0;

  private _allowance: _Allowance = new _Allowance();

  // Works from the top row down, and evenly along a row.
  _act(water: WaterWorld, cells: Rect2i, seconds: float): void {
    this._allowance.renew(water, this.rate * seconds);
    if (water.get_amount_in(cells, this.liquid) <= 0.0) return;
    for (const y of range(cells.position.y, cells.end.y)) {
      // Amounts are rounded, so a trace is always left over.
      if (this._allowance.left < 0.000001) return;
      const amounts: PackedFloat32Array = water.get_amounts(Rect2i(cells.position.x, y, cells.size.x, 1), this.liquid);
      let in_row: float = 0.0;
      for (const amount of amounts) in_row += amount;
      for (const index of range(amounts.size())) {
        const cell: Vector2i = Vector2i(cells.position.x + index, y);
        if (amounts[index] <= 0.0 || !water.is_cell_loaded(cell)) continue;
        const share: float = amounts[index] * clampf(this._allowance.left / in_row, 0.0, 1.0);
        const taken: float = water.take(cell, share, this.liquid);
        in_row -= amounts[index];
        this._allowance.left -= taken;
        this.total_drained += taken;
      }
    }
  }

  _problem(water: WaterWorld | null): string {
    if (is_nan(this.rate) || this.rate < 0.0) return 'Set "Rate" to a number from 0 up. A WaterSource adds liquid.';
    return this._liquid_problem(water, this.liquid);
  }

  _tint(): Color {
    return Color(1.0, 0.45, 0.4);
  }
}
