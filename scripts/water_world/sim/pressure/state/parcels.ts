import { _Amount } from '../../amount';
import { _Grid } from '../../grid';
import { _Tuning } from '../tuning';
import { _Runs } from './runs';
import { _Slots } from './slots';

/**
 * The liquid in flight. A parcel is an upright bar of one liquid on a ballistic arc, and an index into these arrays. It
 * is always inside one run, whose brim keeps room for it. Places and speeds are whole quanta, so arcs are exact, and
 * nothing depends on the order of parcels.
 */
export class _Parcels extends RefCounted {
  runs: _Runs = null!;

  /** How many entries of the arrays are in use or free. */
  slots: int = 0;
  count: int = 0;
  /** -1 in a free slot. */
  readonly run: PackedInt32Array = PackedInt32Array();
  /** From the middle of the run's column, so that a mirrored scene has the same numbers. */
  readonly offset: PackedFloat64Array = PackedFloat64Array();
  readonly bottom: PackedFloat64Array = PackedFloat64Array();
  readonly span: PackedFloat64Array = PackedFloat64Array();
  readonly speed_x: PackedFloat64Array = PackedFloat64Array();
  /** Up is positive. */
  readonly speed_y: PackedFloat64Array = PackedFloat64Array();
  readonly volume: PackedFloat64Array = PackedFloat64Array();
  readonly liquid: PackedByteArray = PackedByteArray();
  /** How many steps of a stream it stands for: its liquid trails back along its arc for so long. 0 for a drop or a block. */
  readonly trail: PackedByteArray = PackedByteArray();
  /** The clock when it was made. */
  readonly born: PackedInt64Array = PackedInt64Array();
  /** Names the place that its stream comes from, or is NOWHERE. */
  readonly source: PackedInt64Array = PackedInt64Array();
  /** The region in which it waits for the work budget, or NOWHERE. */
  readonly waits_in: PackedInt64Array = PackedInt64Array();
  /** Those that do not wait. */
  moving: PackedInt32Array = PackedInt32Array();
  /** Counts the steps in which anything moved. */
  clock: int = 0;

  // By liquid, then by source, the last parcel that it made.
  private readonly _latest: Dictionary<int, int>[] = [];
  private readonly _free: PackedInt32Array = PackedInt32Array();
  // By run, the last look for chunks that took in all its air.
  private readonly _seen: PackedInt64Array = PackedInt64Array();
  private _looks: int = 0;

  /** Makes a parcel at rest in a run that has room for it. The bar is moved and shortened to fit the run. */
  create(into: int, of_liquid: int, amount: float, from_height: float, height: float): int {
    const last: int = this._free.size() - 1;
    const parcel: int = last < 0 ? this._grow() : this._free[last];
    if (last >= 0) this._free.remove_at(last);
    const ceiling: float = this.runs.ceiling[into];
    const base: float = this.runs.base[into];
    const length: float = clampf(height + _Amount.ROUNDER - _Amount.ROUNDER, _Amount.QUANTUM, ceiling - base);
    this.run[parcel] = into;
    this.offset[parcel] = 0.0;
    this.bottom[parcel] = clampf(from_height, base, ceiling - length);
    this.span[parcel] = length;
    this.speed_x[parcel] = 0.0;
    this.speed_y[parcel] = 0.0;
    this.volume[parcel] = amount;
    this.liquid[parcel] = of_liquid;
    this.trail[parcel] = 0;
    this.born[parcel] = this.clock;
    this.source[parcel] = _Parcels.NOWHERE;
    this.waits_in[parcel] = _Parcels.NOWHERE;
    this.moving.append(parcel);
    this.count += 1;
    this.runs.brim[into] -= amount;
    return parcel;
  }

  aim(parcel: int, from_middle: float, rightward: float, upward: float): void {
    const top: float = _Tuning.TOP_AIR_SPEED;
    this.offset[parcel] = from_middle + _Amount.ROUNDER - _Amount.ROUNDER;
    this.speed_x[parcel] = clampf(rightward, -top, top) + _Amount.ROUNDER - _Amount.ROUNDER;
    this.speed_y[parcel] = clampf(upward, -top, top) + _Amount.ROUNDER - _Amount.ROUNDER;
  }

  /** Frees a parcel, and gives its run the room back. */
  destroy(parcel: int): void {
    if (this.waits_in[parcel] === _Parcels.NOWHERE) this.moving.erase(parcel);
    this.runs.brim[this.run[parcel]] += this.volume[parcel];
    this.forget(parcel);
  }

  /** `destroy`, for a caller that sees to `moving` and the room itself. */
  forget(parcel: int): void {
    if (this.source[parcel] !== _Parcels.NOWHERE && this.is_fed(parcel))
      this._latest[this.liquid[parcel]].erase(this.source[parcel]);
    this.run[parcel] = -1;
    this.waits_in[parcel] = _Parcels.NOWHERE;
    this._free.append(parcel);
    this.count -= 1;
    if (this.count === 0) this._shrink();
  }

  /** Makes a parcel the head of the stream from a source. */
  start_stream(parcel: int, from_source: int): void {
    while (this._latest.size() <= this.liquid[parcel]) this._latest.append(Dictionary<int, int>());
    this._latest[this.liquid[parcel]].set(from_source, parcel);
    this.source[parcel] = from_source;
    this.trail[parcel] = 1;
  }

  /**
   * Adds a step of flow to a source's last parcel, if that has not gone far. Returns the parcel, or -1.
   * A slow frame makes several steps' calls before any of its steps, and they too become one stretch.
   */
  feed(from_source: int, into: int, of_liquid: int, amount: float): int {
    if (of_liquid >= this._latest.size()) return -1;
    const parcel: int = this._latest[of_liquid].get(from_source, -1);
    if (parcel < 0 || this.run[parcel] !== into) return -1;
    const steps: int = this.trail[parcel];
    if (steps >= _Parcels.MOST_TRAIL || this.born[parcel] + steps < this.clock) return -1;
    this.trail[parcel] = steps + 1;
    this.volume[parcel] += amount;
    this.runs.brim[into] -= amount;
    return parcel;
  }

  /** The last parcel that a source made, or -1. */
  latest_from(from_source: int, of_liquid: int): int {
    return of_liquid < this._latest.size() ? int(this._latest[of_liquid].get(from_source, -1)) : -1;
  }

  /** Whether it is the one that its source would feed. */
  is_fed(parcel: int): boolean {
    const from_source: int = this.source[parcel];
    return from_source !== _Parcels.NOWHERE && this._latest[this.liquid[parcel]].get(from_source, -1) === parcel;
  }

  /** Makes `moving` anew. */
  list_moving(): void {
    this.moving = PackedInt32Array();
    for (const parcel of range(this.slots)) {
      if (this.run[parcel] >= 0 && this.waits_in[parcel] === _Parcels.NOWHERE) this.moving.append(parcel);
    }
  }

  /** Those that wait too. */
  all(): PackedInt32Array {
    if (this.moving.size() === this.count) return this.moving;
    const found: PackedInt32Array = PackedInt32Array();
    for (const parcel of range(this.slots)) {
      if (this.run[parcel] >= 0) found.append(parcel);
    }
    return found;
  }

  in_run(of_run: int): PackedInt32Array {
    const found: PackedInt32Array = PackedInt32Array();
    let left: float = this.runs.ceiling[of_run] - this.runs.brim[of_run];
    let parcel: int = -1;
    // The engine searches an array about as fast as a script could keep an index of it.
    while (left > 0.0) {
      parcel = this.run.find(of_run, parcel + 1);
      if (parcel < 0) break;
      found.append(parcel);
      left -= this.volume[parcel];
    }
    return found;
  }

  /** Ends the wait of a region's parcels. */
  resume(region: int): void {
    let parcel: int = this.moving.size() < this.count ? this.waits_in.find(region) : -1;
    while (parcel >= 0 && parcel < this.slots) {
      this.waits_in[parcel] = _Parcels.NOWHERE;
      this.moving.append(parcel);
      parcel = this.waits_in.find(region, parcel + 1);
    }
  }

  /** Adds to `keys` the chunks in which some parcels may be read. A crowded cell passes liquid on, so there is a margin. */
  collect_chunks(parcels: PackedInt32Array, grid: _Grid, keys: Dictionary<int, boolean>): void {
    const columns: PackedInt32Array = this.runs.x;
    const level: PackedFloat64Array = this.runs.level;
    const brim: PackedFloat64Array = this.runs.brim;
    const ceiling: PackedFloat64Array = this.runs.ceiling;
    const shift: int = grid.shift;
    const run_of: PackedInt32Array = this.run;
    const seen: PackedInt64Array = this._seen;
    seen.resize(columns.size());
    this._looks += 1;
    for (const parcel of parcels) {
      const at: int = run_of[parcel];
      if (seen[at] === this._looks) continue;
      let low: float = level[at];
      let high: float = ceiling[at];
      if (high - low <= _Parcels.SHORT_RUN) {
        seen[at] = this._looks;
      } else {
        const margin: float = high - brim[at] + absf(this.speed_y[parcel]) * this.trail[parcel];
        const height: float = maxf(this.bottom[parcel], low);
        high = minf(height + this.span[parcel] + margin, high);
        low = maxf(height - margin, low);
      }
      const column: int = (columns[at] >> shift) * _Grid.KEY_STRIDE;
      for (const cy of range(floori(-high) >> shift, ((ceili(-low) - 1) >> shift) + 1)) keys.set(column + cy, true);
    }
  }

  private _grow(): int {
    if (this.slots === this.run.size()) this._resize(_Slots.ample(this.slots));
    this.slots += 1;
    return this.slots - 1;
  }

  // A collapse may have needed many times what play does.
  private _shrink(): void {
    this.slots = 0;
    this._free.clear();
    if (this.run.size() > _Parcels.KEPT_SLOTS) this._resize(_Parcels.KEPT_SLOTS);
  }

  private _resize(size: int): void {
    _Slots.fit([this.run, this.offset, this.bottom, this.span, this.speed_x, this.speed_y, this.volume], size);
    _Slots.fit([this.liquid, this.trail, this.born, this.source, this.waits_in], size);
  }
}

export namespace _Parcels {
  /** No place has this key. */
  export const NOWHERE: int = 4503600701112320;
  /** A longer stretch of stream would show as a straight piece of its arc. */
  export const MOST_TRAIL: int = 4;
  /** With more than this many moving, neighbours merge. A screen of collapsing caves has under half as many. */
  export const MOST: int = 4096;
  /** With no more air than this, a run's chunks are taken all at once instead of parcel by parcel. */
  export const SHORT_RUN: float = 24.0;
  /** Enough for a few streams, so that they do not resize the arrays each time they start. */
  export const KEPT_SLOTS: int = 256;
}
