import { _Falls } from '../sim/pressure/state/falls';
import { _Network } from '../sim/pressure/state/network';
import { _Pipes } from '../sim/pressure/state/pipes';
import { _LipReader } from './lip_reader';
import { _Quads } from './quads';

/** Draws the slabs of a fall: the stretches of full cells that should still look like lake, and not like a stream. */
export class _SlabReader extends RefCounted {
  private _net: _Network = null!;
  private _falls: _Falls = null!;
  private _quads: _Quads = null!;
  private _lips: _LipReader = null!;
  // As first, end pairs of cells.
  private _taken: PackedInt32Array = PackedInt32Array();

  static create(network: _Network, into: _Quads, lips: _LipReader): _SlabReader {
    const reader: _SlabReader = new _SlabReader();
    reader._net = network;
    reader._falls = network.falls;
    reader._quads = into;
    reader._lips = lips;
    return reader;
  }

  /** Empties the slabs in a copy of the surveyed fall's `amounts`. Returns whether there were any. */
  take(run: int, amounts: PackedFloat64Array, from: int, end: int): boolean {
    this._taken.clear();
    let first: int = -1;
    for (const cell of range(from, end + 1)) {
      if (cell < end && amounts[cell] > _SlabReader.FULL) {
        if (first < 0) first = cell;
      } else if (first >= 0) {
        if (this._is_still_lake(run, cell - 1)) {
          this._taken.append(first);
          this._taken.append(cell);
          for (const emptied of range(first, cell)) amounts[emptied] = 0.0;
        }
        first = -1;
      }
    }
    return !this._taken.is_empty();
  }

  add_taken(run: int, column: int, floor_y: float, pool_y: float): void {
    for (const at of range(0, this._taken.size(), 2)) {
      const first: int = this._taken[at];
      const end: int = this._taken[at + 1];
      const reaches_pool: boolean = first === this._falls.low[run] && pool_y - (floor_y - first) < 1.0;
      const bottom: float = reaches_pool ? ceilf(pool_y) : floor_y - first;
      if (bottom <= 0.0 || floor_y - end > this._quads.chunk_size) continue;
      this._add(run, first, end, floor_y, this._quads.slot(column, floor_y - end, bottom));
    }
  }

  // Whether a full cell has not begun to move, or has only full cells between it and a lake.
  private _is_still_lake(run: int, cell: int): boolean {
    const starts: PackedInt32Array = this._falls.cells.start;
    if (this._falls.cells.speeds[starts[run] + cell] <= this._net.tuning.first_fall_speed * 1.01) return true;
    if (this._lips.beside.is_empty()) return false;
    const pipes: _Pipes = this._net.pipes;
    const next_end: PackedInt32Array = pipes.next_end;
    const sills: PackedFloat64Array = pipes.sill;
    const base: PackedFloat64Array = this._net.runs.base;
    const row: float = base[run] + cell;
    // A run is at the even end of the pipes on its right. Following pipes is several times quicker than finding cells.
    for (const side of range(2)) {
      const far_runs: PackedInt32Array = side === 0 ? pipes.right : pipes.left;
      let here: int = run;
      for (const _distance of range(_SlabReader.LAKE_SEARCH)) {
        let end: int = pipes.first_end[here];
        while (
          end >= 0 &&
          ((end & 1) !== side || row < sills[end >> 1] || row >= sills[end >> 1] + pipes.height[end >> 1])
        )
          end = next_end[end];
        if (end < 0) break;
        here = far_runs[end >> 1];
        if (this._net.runs.level[here] > row + 0.5) return true;
        const theirs: int = int(row - base[here]);
        if (theirs > this._falls.high[here] || this._falls.cells.amounts[starts[here] + theirs] < 0.5) break;
      }
    }
    return false;
  }

  private _add(run: int, first: int, end: int, floor_y: float, slot: int): void {
    const under_lip: boolean = end === this._lips.first_covered && end <= this._falls.high[run];
    const under_rock: boolean = this._net.runs.base[run] + end >= this._net.runs.ceiling[run];
    const surface: float = under_lip || under_rock ? _Quads.SUNKEN : maxf(floor_y - end, _Quads.SUNKEN);
    let liquid: int = this._lips.liquid_in(run, end - 1);
    this._quads.add_standing(slot, _Quads.SURFACE + liquid, Vector3(surface, surface, surface));
    if (this._falls.kind[run] !== _Falls.MIXED) return;
    // From the top down, each liquid covers the one before it.
    for (const cell of range(end - 2, first - 1, -1)) {
      const lower: int = this._lips.liquid_in(run, cell);
      const y: float = maxf(floor_y - cell - 1.0, _Quads.SUNKEN);
      if (lower !== liquid) this._quads.add_standing(slot, _Quads.LAYER + lower, Vector3(y, y, y));
      liquid = lower;
    }
  }
}

export namespace _SlabReader {
  export const FULL: float = 0.9;
  /** How many columns each way are searched for the lake that a full cell belongs to. */
  export const LAKE_SEARCH: int = 3;
}
