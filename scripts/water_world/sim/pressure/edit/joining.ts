import { _Activity } from '../state/activity';
import { _Network } from '../state/network';
import { _Pipes } from '../state/pipes';
import { _Runs } from '../state/runs';

/** Keeps the pipes in step with the runs. New runs are joined only when needed, so a burst of edits joins them once. */
export class _Joining extends RefCounted {
  net: _Network = null!;

  // By run: JOINED, or what it waits for. The lists may also hold runs that have since been dealt with.
  private readonly _waits: PackedByteArray = PackedByteArray();
  readonly unjoined: PackedInt32Array = PackedInt32Array();
  readonly untuned: PackedInt32Array = PackedInt32Array();
  // By key, the speeds and flows of removed pipes: one that comes back in the same place carries on.
  private readonly _speeds: Dictionary<int, float> = Dictionary<int, float>();
  private readonly _flows: Dictionary<int, float> = Dictionary<int, float>();

  create_run(x: int, base: int, ceiling: int): int {
    const run: int = this.net.create_run(x, base, ceiling);
    this.fit();
    this._waits[run] = _Joining.UNJOINED;
    this.unjoined.append(run);
    return run;
  }

  /** Runs that this has not made count as joined. */
  fit(): void {
    this._waits.resize(this.net.runs.x.size());
  }

  destroy_run(run: int): void {
    const pipes: _Pipes = this.net.pipes;
    this.net.groups.release(run);
    if (this.net.pockets.on) this.net.pockets.note_destroyed(run);
    this.net.air_changed(run);
    this.net.waiting.forget(run);
    for (const pipe of pipes.pipes_of(run)) {
      const neighbour: int = pipes.other_end(pipe, run);
      this.net.groups.dissolve(neighbour);
      this._retune(neighbour);
      if (pipes.speed[pipe] !== 0.0) {
        this._speeds.set(pipes.key[pipe], pipes.speed[pipe]);
        this._flows.set(pipes.key[pipe], pipes.flow[pipe]);
      }
      this.net.activity.unlist_pipe(pipe);
      pipes.destroy(pipe);
    }
    this._waits[run] = _Joining.JOINED;
    this.net.activity.unlist_run(run);
    this.net.layers.set_kind(run, 0);
    this.net.runs.destroy(run);
  }

  /** Makes the missing pipes, and wakes the liquid beside them. */
  join(): void {
    if (this.unjoined.is_empty() && this.untuned.is_empty()) return;
    const runs: _Runs = this.net.runs;
    for (const run of this.unjoined) {
      if (this._waits[run] !== _Joining.UNJOINED) continue;
      this._waits[run] = _Joining.JOINED;
      this._retune(run);
      for (const left of runs.between(runs.x[run] - 1, runs.base[run], runs.ceiling[run])) {
        if (this._waits[left] !== _Joining.UNJOINED) this._create_pipe(left, run);
      }
      for (const right of runs.between(runs.x[run] + 1, runs.base[run], runs.ceiling[run])) {
        if (this._waits[right] !== _Joining.UNJOINED) this._create_pipe(run, right);
      }
    }
    this.net.activity.fit();
    const woken: PackedInt32Array = PackedInt32Array();
    for (const run of this.untuned) {
      if (this._waits[run] !== _Joining.UNTUNED) continue;
      this._waits[run] = _Joining.JOINED;
      this.net.pipes.tune(run);
      // A listed run is stirred even when dry, because it may be counting on all its pipes being listed.
      if (runs.level[run] > runs.base[run] || this.net.activity.run_state[run] !== _Activity.ASLEEP) woken.append(run);
    }
    // Stirring lists the neighbours, so it comes last: what wakes must not depend on the order of the list.
    for (const run of woken) this.net.activity.stir(run);
    this.unjoined.clear();
    this.untuned.clear();
    this._speeds.clear();
    this._flows.clear();
    if (this.net.pockets.on) this.net.pockets.note_joined();
    if (!this.net.hulls.bodies.is_empty()) this.net.hulls.update();
  }

  private _create_pipe(left: int, right: int): void {
    this.net.groups.dissolve(left);
    this.net.groups.dissolve(right);
    const pipe: int = this.net.pipes.create(left, right);
    this.net.groups.claim(pipe);
    if (this.net.pockets.on) this.net.pockets.note_pipe(pipe);
    if (!this._flows.is_empty()) {
      this.net.pipes.speed[pipe] = this._speeds.get(this.net.pipes.key[pipe], 0.0);
      this.net.pipes.flow[pipe] = this._flows.get(this.net.pipes.key[pipe], 0.0);
    }
    this._retune(left);
    this._retune(right);
  }

  private _retune(run: int): void {
    if (this._waits[run] !== _Joining.JOINED) return;
    this._waits[run] = _Joining.UNTUNED;
    this.untuned.append(run);
  }
}

export namespace _Joining {
  export const JOINED: int = 0;
  /** It has no pipes yet. */
  export const UNJOINED: int = 1;
  /** It has gained or lost a pipe. */
  export const UNTUNED: int = 2;
}
