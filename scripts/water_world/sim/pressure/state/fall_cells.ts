import { _Slots } from './slots';

/**
 * The cells of every fall, in one pool: an object or an array for each fall would take several times what it holds.
 * A run's cells lie side by side from its floor up. Any `reserve` or `release` may move them.
 */
export class _FallCells extends RefCounted {
  amounts: PackedFloat64Array = PackedFloat64Array();
  /** In cells a step. */
  speeds: PackedFloat64Array = PackedFloat64Array();
  /** By run: where its cells start, and how many it has. */
  start: PackedInt32Array = PackedInt32Array();
  count: PackedInt32Array = PackedInt32Array();

  private _holders: PackedInt32Array = PackedInt32Array();
  // How many cells the holders have, and the first cell past them all.
  private _held: int = 0;
  private _end: int = 0;

  /** Gives a run at least `needed` cells, of the `most` that it could ever need. New cells are empty. */
  reserve(run: int, needed: int, most: int): void {
    const had: int = this.count[run];
    // Growing by half keeps a fall that is filled cell by cell from moving each time.
    const granted: int = clampi(had + (had >> 1), needed, most);
    if (this._end + granted > this.amounts.size()) this._pack(granted);
    if (had === 0) this._holders.append(run);
    const first: int = this.start[run];
    if (had === 0 || first + had < this._end) {
      this.start[run] = this._end;
      for (const cell of range(had)) {
        this.amounts[this._end + cell] = this.amounts[first + cell];
        this.speeds[this._end + cell] = this.speeds[first + cell];
      }
    }
    this.count[run] = granted;
    this._held += granted - had;
    this._end = this.start[run] + granted;
  }

  release(run: int): void {
    if (this.count[run] === 0) return;
    this._holders.erase(run);
    this._held -= this.count[run];
    this.count[run] = 0;
    if (this.amounts.size() > _Slots.ample(this._held) * 1.4) this._pack(0);
  }

  // Closes the gaps, and leaves ample room for `more` cells.
  private _pack(more: int): void {
    if (this._end > this._held) {
      this._close_gaps(this.amounts);
      this._close_gaps(this.speeds);
      this._end = 0;
      for (const run of this._holders) {
        this.start[run] = this._end;
        this._end += this.count[run];
      }
    }
    _Slots.fit([this.amounts, this.speeds], _Slots.ample(this._held + more));
  }

  private _close_gaps(values: PackedFloat64Array): void {
    const before: PackedFloat64Array = values.duplicate();
    values.clear();
    for (const run of this._holders)
      values.append_array(before.slice(this.start[run], this.start[run] + this.count[run]));
  }
}
