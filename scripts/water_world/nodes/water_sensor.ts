import { _Latch } from './parts/latch';
import { WaterRegion } from './water_region';
import { WaterWorld } from './water_world';

/**
 * Signals when its rectangle floods and dries.
 *
 * It measures standing liquid in its open cells. A leftover film and a falling stream do not count.
 */
@tool
@icon('res://addons/water_world/icons/water_sensor.svg')
export class WaterSensor extends WaterRegion {
  /** Emitted when the fill has reached [member flooded_at], also when the game starts that way. */
  flooded = gd.signal();
  /** Emitted when the fill of a flooded sensor has fallen to [member dry_at]. */
  dried = gd.signal();

  /** The liquid to sense, as an index into [member WaterWorld.liquids], or -1 for any. */
  @export_range(-1, 15)
  liquid: int = -1;

  /** The fill, from 0 to 1, at which it floods. */
  @export_range(0, 1, 0.01)
  flooded_at: float = 0.5;

  /** The fill at which it dries again. Keep it well below [member flooded_at], so that waves do not cross both. */
  @export_range(0, 1, 0.01)
  dry_at: float = 0.1;

  /** How long the fill must stay past a threshold before the signal. */
  @export_range(0, 5, 0.01, 'or_greater', 'suffix:s')
  delay: float = 0.1;

  private _flood: _Latch = new _Latch();
  private _counted: Rect2i = Rect2i();
  private _open: PackedByteArray = PackedByteArray();
  private _next: int = 0;

  /** Whether it is between [signal flooded] and [signal dried]. */
  is_flooded(): boolean {
    return this._flood.on;
  }

  /** The share of its open cells that is filled now, from 0 to 1. */
  get_fill(): float {
    const water: WaterWorld | null = this._joined();
    if (water === null || this._problem(water) !== '') return 0.0;
    return this._measure(water, this.get_cells());
  }

  _act(water: WaterWorld, cells: Rect2i, seconds: float): void {
    // Liquid that is not loaded cannot be measured, and has not gone.
    if (!water.is_cell_loaded(cells.get_center()) && (water.generator !== null || water.manual_loading)) return;
    const fill: float = this._measure(water, cells);
    // A level lake can end a hair short of a full cell.
    const is_high: boolean = fill > 0.0 && fill >= this.flooded_at * 0.995;
    const change: boolean = this._flood.on ? fill <= this.dry_at && !is_high : is_high;
    if (!this._flood.update(change, this.delay, seconds)) return;
    if (this._flood.on) this.flooded.emit();
    else this.dried.emit();
  }

  _problem(water: WaterWorld | null): string {
    return this._liquid_problem(water, this.liquid);
  }

  _advice(): string {
    return this.dry_at < this.flooded_at ? '' : 'Waves will switch this on and off. Set "Dry At" below "Flooded At".';
  }

  _tint(): Color {
    return Color(1.0, 0.9, 0.3);
  }

  private _measure(water: WaterWorld, cells: Rect2i): float {
    const submersion: float = water.get_submersion(this._rect_of(water, cells), this.liquid);
    if (submersion > 0.0) return minf(1.0, (submersion * cells.get_area()) / maxi(1, this._count_open(water, cells)));
    this._counted = Rect2i();
    return 0.0;
  }

  // After the first count, a few cells are read again each time, so that a large sensor costs little.
  private _count_open(water: WaterWorld, cells: Rect2i): int {
    const area: int = cells.get_area();
    const reads: int = cells === this._counted ? mini(area, 8) : area;
    this._counted = cells;
    this._open.resize(area);
    for (const _read of range(reads)) {
      this._next = (this._next + 1) % area;
      const offset: Vector2i = Vector2i(this._next % cells.size.x, floori(float(this._next) / cells.size.x));
      this._open[this._next] = water.is_solid(gd.ops.add(cells.position, offset)) ? 0 : 1;
    }
    return this._open.count(1);
  }
}
