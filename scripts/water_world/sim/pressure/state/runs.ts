import { _Amount } from '../../amount';
import { _Liquids } from '../../liquids';
import { _Slots } from './slots';

/**
 * Every run: a vertical stretch of open cells, with the liquid that stands on its floor. A run is an index into these
 * arrays. Heights point up (height = -y), and the cell of `row` spans the heights row to row + 1 (row = -1 - y).
 */
export class _Runs extends RefCounted {
  liquids: _Liquids = null!;

  /** How many entries of the arrays have ever been used. */
  slots: int = 0;
  readonly x: PackedInt32Array = PackedInt32Array();
  readonly base: PackedFloat64Array = PackedFloat64Array();
  /** Equal to `base` in a free slot. */
  readonly ceiling: PackedFloat64Array = PackedFloat64Array();
  /** The top of the standing liquid. */
  readonly level: PackedFloat64Array = PackedFloat64Array();
  /** The level when the step began. Flows are computed from it, so their order does not matter. */
  readonly head: PackedFloat64Array = PackedFloat64Array();
  /** The ceiling, less the room that the parcels in this run will need. */
  readonly brim: PackedFloat64Array = PackedFloat64Array();
  /** The one liquid in the run, or a negative number of its own when it has layers; so equal kinds mean one liquid. */
  readonly kind: PackedInt32Array = PackedInt32Array();
  readonly drag: PackedFloat32Array = PackedFloat32Array();
  /** What it stands on: FIRM, UNLOADED or HOLDING. */
  readonly footing: PackedByteArray = PackedByteArray();
  /**
   * The volume that has come in since the last step's pipes were sped up, and its momentum to the right. What came by a pipe
   * counts twice: it passes its speed to one pipe, where what lands shares it between two.
   */
  readonly arrived: PackedFloat64Array = PackedFloat64Array();
  readonly arrived_momentum: PackedFloat64Array = PackedFloat64Array();
  /** The same, while a step gathers it. */
  readonly arriving: PackedFloat64Array = PackedFloat64Array();
  readonly arriving_momentum: PackedFloat64Array = PackedFloat64Array();
  /** Rises whenever a run is made or destroyed, so that others can cache which runs there are. */
  edits: int = 0;

  // By strip of columns, `edits` as of the last edit there. Strips far apart share an entry.
  private readonly _strip_edits: PackedFloat64Array = _Amount.zeros(_Runs.STRIPS);
  /** By x, the runs from the bottom up. */
  private readonly _columns: Dictionary<int, PackedInt32Array> = Dictionary<int, PackedInt32Array>();
  private readonly _free: int[] = [];

  create(column_x: int, from_height: int, to_height: int): int {
    const run: int = this._free.is_empty() ? this._grow() : this._free.pop_back()!;
    this._count_edit(column_x);
    this.x[run] = column_x;
    this.base[run] = from_height;
    this.level[run] = from_height;
    this.head[run] = from_height;
    this.ceiling[run] = to_height;
    this.brim[run] = to_height;
    this.kind[run] = 0;
    this.arrived[run] = 0.0;
    this.arrived_momentum[run] = 0.0;
    this.drag[run] = this.liquids.drag[0];
    if (!this._columns.has(column_x)) this._columns.set(column_x, PackedInt32Array());
    const column: PackedInt32Array = this._columns.get(column_x);
    column.insert(this._first_above(column, from_height), run);
    return run;
  }

  /** The first runs of all, for `_FirstCut` to fill in. Those of column `left + i` are from `starts[i]` to `starts[i + 1]`. */
  create_columns(left: int, starts: PackedInt32Array): void {
    this.slots = starts[starts.size() - 1];
    this._fit(_Slots.ample(this.slots));
    const columns: PackedInt32Array = this.x;
    for (const index of range(starts.size() - 1)) {
      const column: PackedInt32Array = PackedInt32Array(range(starts[index], starts[index + 1]));
      for (const run of column) columns[run] = left + index;
      if (!column.is_empty()) this._columns.set(left + index, column);
    }
    this.edits += 1;
    this._strip_edits.fill(this.edits);
  }

  destroy(run: int): void {
    const column: PackedInt32Array = this._columns.get(this.x[run]);
    column.remove_at(column.find(run));
    if (column.is_empty()) this._columns.erase(this.x[run]);
    this._count_edit(this.x[run]);
    this.ceiling[run] = this.base[run];
    this.level[run] = this.base[run];
    this.head[run] = this.base[run];
    this._free.append(run);
  }

  /** False only if the columns from `first_x` to before `end_x` have the runs that they had at that count of `edits`. */
  edited_since(count: int, first_x: int, end_x: int): boolean {
    for (const strip of range(first_x >> _Runs.STRIP_SHIFT, ((end_x - 1) >> _Runs.STRIP_SHIFT) + 1)) {
      if (this._strip_edits[strip & (_Runs.STRIPS - 1)] > count) return true;
    }
    return false;
  }

  /** Whether any liquid stands or flies in it. */
  is_wet(run: int): boolean {
    return this.level[run] > this.base[run] || this.brim[run] < this.ceiling[run];
  }

  /** The run that holds a cell, or -1. */
  at(column_x: int, row: int): int {
    if (!this._columns.has(column_x)) return -1;
    const column: PackedInt32Array = this._columns.get(column_x);
    const index: int = column.size() === 1 ? 0 : mini(this._first_above(column, row), column.size() - 1);
    const run: int = column[index];
    return this.base[run] <= row && row < this.ceiling[run] ? run : -1;
  }

  /** The runs of a column that reach in between two heights, from the bottom up. */
  between(column_x: int, low: float, high: float): PackedInt32Array {
    if (!this._columns.has(column_x)) return PackedInt32Array();
    const column: PackedInt32Array = this._columns.get(column_x);
    const first: int = this._first_above(column, low);
    let end: int = first;
    while (end < column.size() && this.base[column[end]] < high) end += 1;
    return column.slice(first, end);
  }

  private _count_edit(column_x: int): void {
    this.edits += 1;
    this._strip_edits[(column_x >> _Runs.STRIP_SHIFT) & (_Runs.STRIPS - 1)] = this.edits;
  }

  // The place in a column of the lowest run whose ceiling is above `height`.
  private _first_above(column: PackedInt32Array, height: float): int {
    let low: int = 0;
    let high: int = column.size();
    while (low < high) {
      const middle: int = (low + high) >> 1;
      if (this.ceiling[column[middle]] > height) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  private _grow(): int {
    if (this.slots === this.x.size()) this._fit(_Slots.ample(this.slots));
    this.slots += 1;
    return this.slots - 1;
  }

  private _fit(size: int): void {
    _Slots.fit([this.x, this.base, this.ceiling, this.level, this.head, this.brim, this.kind, this.drag], size);
    _Slots.fit([this.footing, this.arrived, this.arrived_momentum, this.arriving, this.arriving_momentum], size);
  }
}

export namespace _Runs {
  /** Rock, or the edge of the bounds. */
  export const FIRM: int = 0;
  /** Its floor is a chunk that is not loaded. */
  export const UNLOADED: int = 1;
  /** And liquid has fallen on it, which waits there for the chunk instead of spreading. */
  export const HOLDING: int = 2;
  /** A strip is 8 columns, the width of the smallest chunk. */
  export const STRIP_SHIFT: int = 3;
  /** Strips that share an entry are 2,048 columns apart, further than any view is wide. */
  export const STRIPS: int = 256;
}
