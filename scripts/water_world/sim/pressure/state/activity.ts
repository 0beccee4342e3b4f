import { _Grid } from '../../grid';
import { _Pipes } from './pipes';
import { _Runs } from './runs';
import { _Slots } from './slots';

/**
 * Which runs and pipes the step visits. A pipe is left out only when visiting it would move nothing, so sleep is decided
 * by the liquid alone and never changes the result. Both ends of a listed pipe are listed.
 */
export class _Activity extends RefCounted {
  grid: _Grid = null!;
  runs: _Runs = null!;
  pipes: _Pipes = null!;

  awake_runs: PackedInt32Array = PackedInt32Array();
  awake_pipes: PackedInt32Array = PackedInt32Array();
  readonly run_state: PackedByteArray = PackedByteArray();
  /** By run, the level as of the last report of changed chunks. */
  readonly reported: PackedFloat64Array = PackedFloat64Array();
  readonly pipe_listed: PackedByteArray = PackedByteArray();
  /** Pipes of flooded groups that have been listed since the groups last looked. */
  readonly woken_gates: PackedInt32Array = PackedInt32Array();
  private readonly _needed: PackedByteArray = PackedByteArray();

  /** Makes room for the slots that the runs and pipes have gained. */
  fit(): void {
    const size: int = this.runs.x.size();
    if (size > this.run_state.size()) _Slots.fit([this.run_state, this._needed, this.reported], size);
    this.pipe_listed.resize(this.pipes.left.size());
  }

  stir(run: int): void {
    if (this.run_state[run] === _Activity.ASLEEP) this.awake_runs.append(run);
    this.run_state[run] = _Activity.STIRRED;
    for (const pipe of this.pipes.pipes_of(run)) this.list_pipe(pipe);
  }

  /** A cheaper `stir`, for a run whose pipes have not changed. */
  keep_stirred(run: int): void {
    if (this.run_state[run] < _Activity.OPEN) this.stir(run);
    else this.run_state[run] = _Activity.STIRRED;
  }

  list_pipe(pipe: int): void {
    if (this.pipe_listed[pipe] !== 0) return;
    this.list_run(this.pipes.left[pipe]);
    this.list_run(this.pipes.right[pipe]);
    this.pipe_listed[pipe] = 1;
    this.awake_pipes.append(pipe);
    if (this.pipes.wet_above[pipe] === INF) this.woken_gates.append(pipe);
  }

  /** For a pipe that is about to be destroyed. */
  unlist_pipe(pipe: int): void {
    if (this.pipe_listed[pipe] !== 0) this.awake_pipes.erase(pipe);
    this.pipe_listed[pipe] = 0;
  }

  unlist_run(run: int): void {
    if (this.run_state[run] !== _Activity.ASLEEP) this.awake_runs.erase(run);
    this._drop_run(run);
  }

  /** Ends a step: the new levels become the heads. Returns whether any changed. */
  commit_levels(): boolean {
    const level: PackedFloat64Array = this.runs.level;
    const head: PackedFloat64Array = this.runs.head;
    const newly_stirred: PackedInt32Array = PackedInt32Array();
    const arrived: PackedFloat64Array = this.runs.arrived;
    const arrived_momentum: PackedFloat64Array = this.runs.arrived_momentum;
    const arriving: PackedFloat64Array = this.runs.arriving;
    const arriving_momentum: PackedFloat64Array = this.runs.arriving_momentum;
    let changed: boolean = false;
    for (const run of this.awake_runs) {
      const height: float = level[run];
      const volume: float = arriving[run];
      if (volume !== 0.0) {
        arrived[run] = volume * 2.0;
        arrived_momentum[run] = arriving_momentum[run] * 2.0;
        arriving[run] = 0.0;
        arriving_momentum[run] = 0.0;
      } else if (arrived[run] !== 0.0) {
        arrived[run] = 0.0;
        arrived_momentum[run] = 0.0;
      } else if (height === head[run]) {
        continue;
      }
      head[run] = height;
      changed = true;
      if (this.run_state[run] === _Activity.STIRRED) continue;
      if (this.run_state[run] === _Activity.LISTED) newly_stirred.append(run);
      else this.run_state[run] = _Activity.STIRRED;
    }
    for (const run of newly_stirred) this.stir(run);
    return changed;
  }

  /** Puts to sleep what has not changed since the last sweep. */
  sweep(): void {
    const left: PackedInt32Array = this.pipes.left;
    const right: PackedInt32Array = this.pipes.right;
    const speed: PackedFloat64Array = this.pipes.speed;
    const needed: PackedByteArray = this._needed;
    const kept_pipes: PackedInt32Array = PackedInt32Array();
    for (const pipe of this.awake_pipes) {
      const a: int = left[pipe];
      const b: int = right[pipe];
      if (speed[pipe] !== 0.0 || this.run_state[a] === _Activity.STIRRED || this.run_state[b] === _Activity.STIRRED) {
        kept_pipes.append(pipe);
        needed[a] = 1;
        needed[b] = 1;
      } else {
        this.pipe_listed[pipe] = 0;
      }
    }
    const kept_runs: PackedInt32Array = PackedInt32Array();
    for (const run of this.awake_runs) {
      if (needed[run] !== 0 || this.run_state[run] === _Activity.STIRRED) {
        kept_runs.append(run);
        this.run_state[run] = this.run_state[run] === _Activity.STIRRED ? _Activity.OPEN : _Activity.LISTED;
        needed[run] = 0;
      } else {
        this._drop_run(run);
      }
    }
    this.awake_pipes = kept_pipes;
    this.awake_runs = kept_runs;
  }

  /** Takes runs off the lists though they have work to do. Stirring them takes it up again. */
  suspend(suspended: PackedInt32Array): void {
    for (const run of suspended) this._drop_run(run);
    const kept_pipes: PackedInt32Array = PackedInt32Array();
    for (const pipe of this.awake_pipes) {
      const a: int = this.pipes.left[pipe];
      const b: int = this.pipes.right[pipe];
      if (this.run_state[a] === _Activity.ASLEEP || this.run_state[b] === _Activity.ASLEEP) this.pipe_listed[pipe] = 0;
      else kept_pipes.append(pipe);
    }
    const kept_runs: PackedInt32Array = PackedInt32Array();
    for (const run of this.awake_runs) {
      if (this.run_state[run] !== _Activity.ASLEEP) kept_runs.append(run);
    }
    this.awake_pipes = kept_pipes;
    this.awake_runs = kept_runs;
  }

  sleep_all(): void {
    for (const run of this.awake_runs) this._drop_run(run);
    for (const pipe of this.awake_pipes) this.pipe_listed[pipe] = 0;
    this.awake_runs.clear();
    this.awake_pipes.clear();
  }

  /** Marks the chunks in which a surface has moved, and those of `relayered` runs. It is paid once a frame, not a step. */
  report_levels(relayered: PackedInt32Array): void {
    if (this.awake_runs.is_empty() && relayered.is_empty()) return;
    const level: PackedFloat64Array = this.runs.level;
    const columns: PackedInt32Array = this.runs.x;
    const shift: int = this.grid.shift;
    const downward: float = -1.0 / this.grid.chunk_size;
    let last_key: int = _Grid.KEY_STRIDE >> 1;
    for (const run of this.awake_runs) {
      const now: float = level[run];
      const before: float = this.reported[run];
      if (now === before) continue;
      // Nearly every surface stays within one chunk, and often the same one as the run before it.
      const cy: int = floori(now * downward);
      if (cy !== floori(before * downward)) {
        this._report_level(run);
        continue;
      }
      this.reported[run] = now;
      const key: int = (columns[run] >> shift) * _Grid.KEY_STRIDE + cy;
      if (key === last_key) continue;
      this.grid.changed.set(key, true);
      last_key = key;
    }
    for (const run of relayered) {
      this.grid.collect_column(this.grid.changed, columns[run], floori(-level[run]), -1 - int(this.runs.base[run]));
    }
  }

  /** Marks the chunks that hold a column between two heights. */
  report_span(x: int, low: float, high: float): void {
    this.grid.collect_column(this.grid.changed, x, floori(-high), ceili(-low) - 1);
  }

  private _report_level(run: int): void {
    const now: float = this.runs.level[run];
    const before: float = this.reported[run];
    if (now === before) return;
    this.reported[run] = now;
    this.report_span(this.runs.x[run], minf(now, before), maxf(now, before));
  }

  list_run(run: int): void {
    if (this.run_state[run] !== _Activity.ASLEEP) return;
    this.run_state[run] = _Activity.LISTED;
    this.awake_runs.append(run);
  }

  private _drop_run(run: int): void {
    this.run_state[run] = _Activity.ASLEEP;
    this.runs.arrived[run] = 0.0;
    this.runs.arrived_momentum[run] = 0.0;
    this._report_level(run);
  }
}

export namespace _Activity {
  export const ASLEEP: int = 0;
  export const LISTED: int = 1;
  /** Listed, and so are all its pipes, but for those to runs that wait for the budget. */
  export const OPEN: int = 2;
  /** Open, and changed since the last sweep. */
  export const STIRRED: int = 3;
}
