import { _Grid } from '../../grid';
import { _Counterflows } from './counterflows';
import { _Runs } from './runs';
import { _Slots } from './slots';

/** Every pipe: the opening between two runs that stand side by side. A pipe is an index into these arrays. */
export class _Pipes extends RefCounted {
  runs: _Runs = null!;

  /** How many entries of the arrays have ever been used. */
  slots: int = 0;
  readonly left: PackedInt32Array = PackedInt32Array();
  readonly right: PackedInt32Array = PackedInt32Array();
  /** Names a pipe by its place. Sorting by it gives an order that no history, chunk size or offset changes. */
  readonly key: PackedInt64Array = PackedInt64Array();
  readonly sill: PackedFloat64Array = PackedFloat64Array();
  /** From the sill to the lintel. */
  readonly height: PackedFloat32Array = PackedFloat32Array();
  /** To the right, in cells a step. It is remembered, which gives the liquid momentum. */
  readonly speed: PackedFloat64Array = PackedFloat64Array();
  /** The volume that it carried to the right in the last step. A gate of a flooded group remembers this instead. */
  readonly flow: PackedFloat64Array = PackedFloat64Array();
  /** The level above which it carries liquid. INF while a flooded group drives it. */
  readonly wet_above: PackedFloat64Array = PackedFloat64Array();
  /** The part of a run's liquid or room that this pipe may use in a step, so that all of them together never overdraw. */
  readonly share: PackedFloat32Array = PackedFloat32Array();
  readonly counterflows: _Counterflows = new _Counterflows();
  /**
   * Each run's pipes, as a linked list of their ends in the order of their keys: an array for each run would double what
   * a run takes in memory. A pipe's left end is 2 x pipe and its right end one more; -1 ends the list.
   */
  readonly first_end: PackedInt32Array = PackedInt32Array();
  readonly next_end: PackedInt32Array = PackedInt32Array();
  /** By run, how many pipes it has. */
  readonly count: PackedInt32Array = PackedInt32Array();

  private readonly _free: int[] = [];

  pipes_of(run: int): PackedInt32Array {
    const found: PackedInt32Array = PackedInt32Array();
    let end: int = this.first_end[run];
    while (end >= 0) {
      found.append(end >> 1);
      end = this.next_end[end];
    }
    return found;
  }

  /** The pipe on the right of a cell, or -1. */
  at(x: int, row: int): int {
    const run: int = this.runs.at(x, row);
    if (run < 0) return -1;
    for (const pipe of this.pipes_of(run)) {
      if (this.left[pipe] === run && row >= this.sill[pipe] && row < this.lintel(pipe)) return pipe;
    }
    return -1;
  }

  run_at(end: int): int {
    return (end & 1) === 0 ? this.left[end >> 1] : this.right[end >> 1];
  }

  other_end(pipe: int, run: int): int {
    return this.left[pipe] + this.right[pipe] - run;
  }

  lintel(pipe: int): float {
    return this.sill[pipe] + this.height[pipe];
  }

  sorted(unsorted: PackedInt32Array): PackedInt32Array {
    if (unsorted.size() < 2) return unsorted;
    const keys: PackedInt64Array = PackedInt64Array();
    const places: PackedInt64Array = this.key;
    for (const pipe of unsorted) keys.append(places[pipe]);
    return _Pipes.by_keys(unsorted, keys);
  }

  sorted_runs(unsorted: PackedInt32Array): PackedInt32Array {
    if (unsorted.size() < 2) return unsorted;
    const keys: PackedInt64Array = PackedInt64Array();
    for (const run of unsorted) keys.append(this.runs.x[run] * _Grid.KEY_STRIDE + int(this.runs.base[run]));
    return _Pipes.by_keys(unsorted, keys);
  }

  /** The items in the order of their keys, which must all differ. */
  static by_keys(items: PackedInt32Array, keys: PackedInt64Array): PackedInt32Array {
    const ranked: PackedInt64Array = keys.duplicate();
    ranked.sort();
    const result: PackedInt32Array = items.duplicate();
    for (const index of range(items.size())) result[ranked.bsearch(keys[index])] = items[index];
    return result;
  }

  create(left_run: int, right_run: int): int {
    const pipe: int = this._free.is_empty() ? this._grow() : this._free.pop_back()!;
    const bottom: float = maxf(this.runs.base[left_run], this.runs.base[right_run]);
    this.left[pipe] = left_run;
    this.right[pipe] = right_run;
    this.key[pipe] = _Grid.key(this.runs.x[left_run], int(bottom));
    this.sill[pipe] = bottom;
    this.height[pipe] = minf(this.runs.ceiling[left_run], this.runs.ceiling[right_run]) - bottom;
    this._attach(pipe * 2, left_run);
    this._attach(pipe * 2 + 1, right_run);
    return pipe;
  }

  /** The first pipes of all, for `_FirstCut` to fill in. */
  reserve(wanted: int): void {
    this.slots = wanted;
    this._fit(_Slots.ample(wanted));
    this.counterflows.start.fill(-1);
  }

  destroy(pipe: int): void {
    this._detach(pipe * 2, this.left[pipe]);
    this._detach(pipe * 2 + 1, this.right[pipe]);
    this.counterflows.forget(pipe);
    this.speed[pipe] = 0.0;
    this.flow[pipe] = 0.0;
    this._free.append(pipe);
  }

  /** Sets the shares of a run's pipes, which follow from how many each end has. */
  tune(run: int): void {
    for (const pipe of this.pipes_of(run)) {
      const rivals: int = maxi(2, maxi(this.count[this.left[pipe]], this.count[this.right[pipe]]));
      this.share[pipe] = _Pipes.ALL_SHARES / rivals;
    }
  }

  private _attach(end: int, run: int): void {
    let before: int = -1;
    let after: int = this.first_end[run];
    while (after >= 0 && this.key[after >> 1] < this.key[end >> 1]) {
      before = after;
      after = this.next_end[after];
    }
    this.next_end[end] = after;
    if (before < 0) this.first_end[run] = end;
    else this.next_end[before] = end;
    this.count[run] += 1;
  }

  private _detach(end: int, run: int): void {
    this.count[run] -= 1;
    if (this.first_end[run] === end) {
      this.first_end[run] = this.next_end[end];
      return;
    }
    let before: int = this.first_end[run];
    while (this.next_end[before] !== end) before = this.next_end[before];
    this.next_end[before] = this.next_end[end];
  }

  private _grow(): int {
    if (this.slots === this.left.size()) this._fit(_Slots.ample(this.slots));
    this.counterflows.start[this.slots] = -1;
    this.slots += 1;
    return this.slots - 1;
  }

  private _fit(size: int): void {
    _Slots.fit([this.left, this.right, this.key, this.sill, this.height, this.flow, this.wet_above], size);
    _Slots.fit([this.share, this.speed, this.counterflows.start], size);
    _Slots.fit([this.next_end], size * 2);
  }
}

export namespace _Pipes {
  /** A run's pipes together get a hair under all of it, which leaves room for rounding. */
  export const ALL_SHARES: float = 0.99;
}
