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

  // Works from the top row down, and evenly along a row.
  _act(water: WaterWorld, cells: Rect2i, seconds: float): void {
    let wanted: float = this.rate * seconds;
    if (water.get_amount_in(cells, this.liquid) <= 0.0) return;
    for (const y of range(cells.position.y, cells.end.y)) {
      if (wanted <= 0.0) return;
      const amounts: PackedFloat32Array = water.get_amounts(Rect2i(cells.position.x, y, cells.size.x, 1), this.liquid);
      let in_row: float = 0.0;
      for (const amount of amounts) in_row += amount;
      for (const index of range(amounts.size())) {
        const cell: Vector2i = Vector2i(cells.position.x + index, y);
        if (amounts[index] <= 0.0 || !water.is_cell_loaded(cell)) continue;
        const share: float = amounts[index] * minf(1.0, wanted / in_row);
        const taken: float = water.take(cell, share, this.liquid);
        this.total_drained += taken;
      }
      wanted -= in_row;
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
