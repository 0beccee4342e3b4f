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

  add_run(): void {
    this.start.append(0);
    this.count.append(0);
  }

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
    if (this.amounts.size() > (this._held + _FallCells.LEAST_SPARE) * 2) this._pack(0);
  }

  // Closes the gaps, and leaves room for `more` cells and an eighth besides.
  private _pack(more: int): void {
    const size: int = this._held + more + (this._held >> 3) + _FallCells.LEAST_SPARE;
    this._pack_values(this.amounts, size);
    this._pack_values(this.speeds, size);
    if (this._end === this._held) return;
    this._end = 0;
    for (const run of this._holders) {
      this.start[run] = this._end;
      this._end += this.count[run];
    }
  }

  private _pack_values(values: PackedFloat64Array, size: int): void {
    let packed: PackedFloat64Array = values.slice(0, this._end);
    if (this._end > this._held) {
      packed = PackedFloat64Array();
      for (const run of this._holders)
        packed.append_array(values.slice(this.start[run], this.start[run] + this.count[run]));
    }
    packed.resize(size);
    // In place, because readers hold these arrays; and from empty, because Godot then allocates no more than is asked.
    values.clear();
    values.append_array(packed);
  }
}

export namespace _FallCells {
  export const LEAST_SPARE: int = 256;
}
