import { _Amount } from '../../amount';
import { _Parcels } from './parcels';
import { _Runs } from './runs';

/**
 * A run's parcels, seen as cells. Each parcel is spread over the rows that it and its trail cover. What a cell has no
 * room for goes to the cells below, and then above, so no cell reads above 1 and the cells add up to the parcels.
 */
export class _AirColumn extends RefCounted {
  /** The row of the first cell. All the liquid is in these cells. */
  first: int = 0;
  readonly held: PackedFloat64Array = PackedFloat64Array();
  /** Cell by cell, the amount of each liquid. */
  readonly parts: PackedFloat64Array = PackedFloat64Array();
  readonly speed_x: PackedFloat64Array = PackedFloat64Array();
  readonly speed_y: PackedFloat64Array = PackedFloat64Array();
  /** Whether any cell had to pass liquid on. */
  crowded: boolean = false;

  private _liquids: int = 1;

  /** The parcels are of one run, and are read above `floor_height`. */
  static create(parcels: _Parcels, chosen: PackedInt32Array, liquid_count: int, floor_height: float): _AirColumn {
    const column: _AirColumn = new _AirColumn();
    column._liquids = liquid_count;
    if (chosen.is_empty()) return column;
    const runs: _Runs = parcels.runs;
    const run: int = parcels.run[chosen[0]];

    const extents: PackedFloat64Array = _AirColumn.extents_of(parcels, chosen, floor_height);
    let low: float = INF;
    let high: float = -INF;
    for (const at of range(0, extents.size(), 2)) {
      low = minf(low, extents[at]);
      high = maxf(high, extents[at + 1]);
    }
    const air: float = runs.ceiling[run] - runs.brim[run];
    column.first = floori(maxf(floor_height, low - air - 1.0));
    const rows: int = ceili(minf(runs.ceiling[run], high + air + 1.0)) - column.first;
    column.held.resize(rows);
    column.speed_x.resize(rows);
    column.speed_y.resize(rows);
    column.parts.resize(rows * liquid_count);
    column._spread(parcels, chosen, extents);
    column._make_room(minf(1.0, column.first + 1.0 - floor_height));
    return column;
  }

  /** For each parcel, the two heights between which it is read. */
  static extents_of(parcels: _Parcels, chosen: PackedInt32Array, floor_height: float): PackedFloat64Array {
    const found: PackedFloat64Array = PackedFloat64Array();
    for (const parcel of chosen) {
      const ceiling: float = parcels.runs.ceiling[parcels.run[parcel]];
      const swept: float = parcels.speed_y[parcel] * parcels.trail[parcel];
      const length: float = minf(parcels.span[parcel] + absf(swept), ceiling - floor_height);
      const low: float = clampf(parcels.bottom[parcel] - maxf(swept, 0.0), floor_height, ceiling - length);
      found.append(low);
      found.append(low + length);
    }
    return found;
  }

  has_row(row: int): boolean {
    return row >= this.first && row < this.first + this.held.size();
  }

  parts_at(row: int): PackedFloat64Array {
    if (!this.has_row(row)) return _Amount.zeros(this._liquids);
    return this.parts.slice((row - this.first) * this._liquids, (row - this.first + 1) * this._liquids);
  }

  /** Adds `amounts`, by liquid, times `factor` to one of its rows. */
  change(row: int, amounts: PackedFloat64Array, factor: float): void {
    for (const liquid of range(this._liquids)) {
      this.parts[(row - this.first) * this._liquids + liquid] += amounts[liquid] * factor;
      this.held[row - this.first] += amounts[liquid] * factor;
    }
  }

  // Rounding the running total makes a parcel's pieces add up exactly.
  private _spread(parcels: _Parcels, chosen: PackedInt32Array, extents: PackedFloat64Array): void {
    for (const index of range(chosen.size())) {
      const parcel: int = chosen[index];
      const low: float = extents[index * 2] - this.first;
      const high: float = extents[index * 2 + 1] - this.first;
      const volume: float = parcels.volume[parcel];
      const liquid: int = parcels.liquid[parcel];
      const rightward: float = parcels.speed_x[parcel];
      const upward: float = parcels.speed_y[parcel];
      let given: float = 0.0;
      for (const cell of range(floori(low), ceili(high))) {
        const reached: float = (minf(cell + 1.0, high) - low) / (high - low);
        const piece: float = volume * reached + _Amount.ROUNDER - _Amount.ROUNDER - given;
        given += piece;
        this.held[cell] += piece;
        this.parts[cell * this._liquids + liquid] += piece;
        this.speed_x[cell] += piece * rightward + _Amount.ROUNDER - _Amount.ROUNDER;
        this.speed_y[cell] += piece * upward + _Amount.ROUNDER - _Amount.ROUNDER;
      }
    }
  }

  // Also turns the cells' momentum into speeds.
  private _make_room(first_room: float): void {
    for (const cell of range(this.held.size())) {
      if (this.held[cell] === 0.0) continue;
      this.speed_x[cell] /= this.held[cell];
      this.speed_y[cell] /= this.held[cell];
      if (this.held[cell] > (cell === 0 ? first_room : 1.0)) this.crowded = true;
    }
    if (!this.crowded) return;
    for (const cell of range(this.held.size() - 1, 0, -1)) this._pass_on(cell, cell - 1, 1.0);
    for (const cell of range(this.held.size() - 1)) this._pass_on(cell, cell + 1, cell === 0 ? first_room : 1.0);
  }

  private _pass_on(cell: int, next: int, room: float): void {
    if (this.held[cell] <= room) return;
    if (this.held[next] === 0.0) {
      this.speed_x[next] = this.speed_x[cell];
      this.speed_y[next] = this.speed_y[cell];
    }
    const excess: PackedFloat64Array = _Amount.share_out(this.parts_at(this.first + cell), this.held[cell] - room);
    this.change(this.first + cell, excess, -1.0);
    this.change(this.first + next, excess, 1.0);
  }
}
