/**
 * The cells of every fall, in one pool: an object or an array for each fall would take several times what it holds.
 * A run's cells lie side by side from its floor up. Any `release` may move them, and so may the run's own `reserve`.
 */
export class _FallCells extends RefCounted {
  amounts: PackedFloat64Array = PackedFloat64Array();
  /** In cells a step. */
  speeds: PackedFloat64Array = PackedFloat64Array();
  /** By run: where its cells start, and how many it has. */
  start: PackedInt32Array = PackedInt32Array();
  count: PackedInt32Array = PackedInt32Array();

  private _holders: PackedInt32Array = PackedInt32Array();
  private _unused: int = 0;

  add_run(): void {
    this.start.append(0);
    this.count.append(0);
  }

  /** Gives a run at least `needed` cells, of the `most` that it could ever need. New cells are empty. */
  reserve(run: int, needed: int, most: int): void {
    const held: int = this.count[run];
    const first: int = this.start[run];
    let granted: int = needed;
    if (held === 0) {
      this._holders.append(run);
      this.start[run] = this.amounts.size();
    } else if (first + held < this.amounts.size()) {
      // Doubling keeps a fall that grows cell by cell from moving each time.
      granted = clampi(held * 2, needed, most);
      this.start[run] = this.amounts.size();
      this.amounts.append_array(this.amounts.slice(first, first + held));
      this.speeds.append_array(this.speeds.slice(first, first + held));
      this._unused += held;
    }
    this.count[run] = granted;
    this.amounts.resize(this.start[run] + granted);
    this.speeds.resize(this.start[run] + granted);
  }

  release(run: int): void {
    if (this.count[run] === 0) return;
    this._holders.erase(run);
    this._unused += this.count[run];
    this.count[run] = 0;
    if (this._unused * _FallCells.TOLERATED_WASTE <= this.amounts.size()) return;
    this._close_gaps(this.amounts);
    this._close_gaps(this.speeds);
    this._unused = 0;
    let next: int = 0;
    for (const holder of this._holders) {
      this.start[holder] = next;
      next += this.count[holder];
    }
  }

  // In place, because the hot loops hold these arrays.
  private _close_gaps(values: PackedFloat64Array): void {
    const before: PackedFloat64Array = values.duplicate();
    values.clear();
    for (const run of this._holders)
      values.append_array(before.slice(this.start[run], this.start[run] + this.count[run]));
  }
}

export namespace _FallCells {
  /** The pool is packed when more than one cell in this many is unused. */
  export const TOLERATED_WASTE: int = 3;
}
