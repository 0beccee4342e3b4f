import { _Tuning } from '../tuning';
import { _Pipes } from './pipes';
import { _Runs } from './runs';

/**
 * The holes in floors. Liquid moves up and down a run for free, so such a hole is felt at the pipes beside it: by those
 * that spill into it from above, and by those that it feeds below. They are measured when asked for, and kept until an edit.
 */
export class _Throats extends RefCounted {
  runs: _Runs = null!;
  pipes: _Pipes = null!;

  /** What `find_below` found: the run on the far side of the hole, or -1 for a wall. */
  far_run: int = -1;

  // By pipe: the width of the gap under its sill, the run beyond it, the width over its lintel, the pipe beyond that, and
  // its x. Then the distance and the run of each lip that faces it at another height.
  private readonly _known: Dictionary<int, PackedInt32Array> = Dictionary<int, PackedInt32Array>();
  private _edits: int = -1;

  /** Call before a step, with the number of pipes that are awake. About a tenth of those ask for their holes. */
  forget_stale(awake: int): void {
    if (this._known.size() > maxi(_Throats.ALWAYS_KEPT, awake >> 2)) this._known.clear();
    if (this._edits === this.runs.edits) return;
    for (const pipe of this._known.keys()) {
      const x: int = this._known.get(pipe)[4];
      if (this.runs.edited_since(this._edits, x - _Throats.OPEN, x + _Throats.OPEN + 2)) this._known.erase(pipe);
    }
    this._edits = this.runs.edits;
  }

  /** The width of the hole that a pipe spills into, or OPEN. */
  find_below(pipe: int): int {
    const known: PackedInt32Array = this._known.has(pipe) ? this._known.get(pipe) : this._measure(pipe);
    for (const at of range(_Throats.FIELDS, known.size(), 2)) {
      const far: int = known[at + 1];
      if (this.runs.head[far] - maxf(this.runs.base[far], this.pipes.sill[pipe]) <= _Throats.COVERED) continue;
      this.far_run = far;
      return known[at];
    }
    this.far_run = known[1];
    return known[0];
  }

  /** What the hole over a pipe's lintel leaves to it, in cells, or INF. A flow that only passes under it is not held back. */
  area_above(pipe: int): float {
    const known: PackedInt32Array = this._known.has(pipe) ? this._known.get(pipe) : this._measure(pipe);
    if (known[2] === _Throats.OPEN) return INF;
    if (known[3] < 0) return float(known[2]);
    const own: float = this.pipes.flow[pipe];
    const far: float = this.pipes.flow[known[3]];
    if (absf(own) < _Tuning.STALL) return known[2] * 0.5;
    if (absf(far) < _Tuning.STALL) return float(known[2]);
    return own === far ? INF : known[2] * maxf(_Throats.LEAST_SHARE, absf(own / (own - far)));
  }

  private _measure(pipe: int): PackedInt32Array {
    const left: int = this.pipes.left[pipe];
    const right: int = this.pipes.right[pipe];
    const known: PackedInt32Array = PackedInt32Array([_Throats.OPEN, -1, _Throats.OPEN, -1, this.runs.x[left]]);
    const deeper: float = this.runs.base[left] - this.runs.base[right];
    const higher: float = this.runs.ceiling[right] - this.runs.ceiling[left];
    const sill: float = this.pipes.sill[pipe];
    if (deeper !== 0.0) this._measure_below(known, deeper > 0.0 ? right : left, deeper > 0.0 ? 0 : 1, sill);
    if (higher !== 0.0)
      this._measure_above(known, higher > 0.0 ? right : left, higher > 0.0 ? 0 : 1, sill + this.pipes.height[pipe]);
    this._known.set(pipe, known);
    return known;
  }

  // Walks along the row under a sill, from a run through the pipes' ends on one side, until it meets rock.
  private _measure_below(known: PackedInt32Array, start: int, side: int, sill: float): void {
    let run: int = start;
    for (const width of range(1, _Throats.OPEN)) {
      let onward: int = -1;
      let end: int = this.pipes.first_end[run];
      while (end >= 0) {
        const pipe: int = end >> 1;
        const faces: boolean = (end & 1) === side;
        end = this.pipes.next_end[end];
        if (!faces) continue;
        const rise: float = this.pipes.sill[pipe] - sill;
        if (rise + this.pipes.height[pipe] < 0.0) continue;
        const far: int = side === 0 ? this.pipes.right[pipe] : this.pipes.left[pipe];
        if (rise === 0.0) {
          known[1] = far;
          break;
        }
        if (rise < 0.0) onward = far;
        // A hole in a sloping floor has its two lips at different heights. They make a hole while one lake covers both.
        if (absf(rise) < _Throats.OPEN && this.pipes.sill[pipe] > this.runs.base[run] + _Tuning.SPILL_HEIGHT) {
          known.append(width);
          known.append(far);
        }
      }
      if (onward < 0) {
        known[0] = width;
        return;
      }
      run = onward;
    }
  }

  // The same along the row over a lintel.
  private _measure_above(known: PackedInt32Array, start: int, side: int, lintel: float): void {
    let run: int = start;
    for (const width of range(1, _Throats.OPEN)) {
      let end: int = this.pipes.first_end[run];
      while (end >= 0 && ((end & 1) !== side || this.pipes.sill[end >> 1] + this.pipes.height[end >> 1] < lintel))
        end = this.pipes.next_end[end];
      const pipe: int = end < 0 || this.pipes.sill[end >> 1] > lintel ? -1 : end >> 1;
      if (pipe < 0 || this.pipes.sill[pipe] + this.pipes.height[pipe] === lintel) {
        known[2] = width;
        known[3] = pipe;
        return;
      }
      run = side === 0 ? this.pipes.right[pipe] : this.pipes.left[pipe];
    }
  }
}

export namespace _Throats {
  /** A gap this wide is no hole: under all but the deepest lakes, its two edges pass less than it could. */
  export const OPEN: int = 12;
  /** The numbers that are known of every pipe, before its lips. */
  export const FIELDS: int = 5;
  /** Keeps a pipe that has been crowded out from staying shut. */
  export const LEAST_SHARE: float = 0.25;
  /** A lake this far over two lips covers both. A sheet that only runs down a slope is thinner. */
  export const COVERED: float = 0.8;
  /** Each costs memory, and time in an edit. */
  export const ALWAYS_KEPT: int = 512;
}
