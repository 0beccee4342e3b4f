import { _Activity } from './activity';
import { _Network } from './network';
import { _Pipes } from './pipes';
import { _Runs } from './runs';

/** Keeps the pipes in step with the runs. New runs are joined only when needed, so a burst of edits joins them once. */
export class _Links extends RefCounted {
  net: _Network = null!;

  private _unjoined: Dictionary<int, boolean> = Dictionary<int, boolean>();
  // Runs that gained or lost a pipe.
  private _retune: Dictionary<int, boolean> = Dictionary<int, boolean>();
  // By key, the flows of removed pipes: one that comes back in the same place carries on.
  private _flows: Dictionary<int, float> = Dictionary<int, float>();

  create_run(x: int, base: int, ceiling: int): int {
    const run: int = this.net.create_run(x, base, ceiling);
    this._unjoined.set(run, true);
    return run;
  }

  destroy_run(run: int): void {
    const pipes: _Pipes = this.net.pipes;
    this.net.groups.release(run);
    this.net.falls.forget(run);
    this.net.waiting.forget(run);
    for (const pipe of pipes.pipes_of(run)) {
      const neighbour: int = pipes.other_end(pipe, run);
      this.net.groups.dissolve(neighbour);
      this._retune.set(neighbour, true);
      if (pipes.flow[pipe] !== 0.0) this._flows.set(pipes.key[pipe], pipes.flow[pipe]);
      this.net.activity.unlist_pipe(pipe);
      pipes.destroy(pipe);
    }
    this._unjoined.erase(run);
    this._retune.erase(run);
    this.net.activity.unlist_run(run);
    this.net.strata.set_kind(run, 0);
    this.net.runs.destroy(run);
  }

  /** Makes the missing pipes, and wakes the liquid beside them. */
  join(): void {
    if (this._unjoined.is_empty() && this._retune.is_empty()) return;
    const runs: _Runs = this.net.runs;
    for (const run of this._unjoined.keys()) {
      this._unjoined.erase(run);
      this._retune.set(run, true);
      for (const left of runs.between(runs.x[run] - 1, runs.base[run], runs.ceiling[run])) {
        if (!this._unjoined.has(left)) this._create_pipe(left, run);
      }
      for (const right of runs.between(runs.x[run] + 1, runs.base[run], runs.ceiling[run])) {
        if (!this._unjoined.has(right)) this._create_pipe(run, right);
      }
    }
    this.net.activity.fit();
    for (const run of this._retune.keys()) {
      this.net.pipes.tune(run);
      // A listed run is stirred even when dry, because it may be counting on all its pipes being listed.
      if (runs.level[run] > runs.base[run] || this.net.activity.run_state[run] !== _Activity.ASLEEP)
        this.net.activity.stir(run);
    }
    // A cleared dictionary keeps its capacity, which after loading a world is large.
    this._unjoined = Dictionary<int, boolean>();
    this._retune = Dictionary<int, boolean>();
    this._flows.clear();
  }

  private _create_pipe(left: int, right: int): void {
    this.net.groups.dissolve(left);
    this.net.groups.dissolve(right);
    const pipe: int = this.net.pipes.create(left, right);
    this.net.groups.claim(pipe);
    if (!this._flows.is_empty()) this.net.pipes.flow[pipe] = this._flows.get(this.net.pipes.key[pipe], 0.0);
    this._retune.set(left, true);
    this._retune.set(right, true);
  }
}
