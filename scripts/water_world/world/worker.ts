import { _Machine } from './machines/machine';
import { _State } from './state';

/** Runs a frame's steps, here or on a worker thread. They touch only the simulation, the rubble and the machines. */
export class _Worker extends RefCounted {
  /** Whether steps have been launched and not yet finished. Nothing may touch the simulation until then. */
  busy: boolean = false;
  /** The mean time of the last steps. */
  step_usec: int = 0;
  /** The time that the main thread has spent in `wait`. Whoever reports it clears it. */
  waited_usec: int = 0;
  /** Without them, steps meant for a worker run at once, and are still collected later. */
  has_threads: boolean = !OS.has_feature('nothreads');
  /** See `_World.needs_flight`. */
  reports_flight: boolean = true;
  private _task: int = -1;
  private _changed: PackedInt64Array = PackedInt64Array();

  /** With `takes_changes`, it also finds the chunks that have changed, for `finish`. */
  launch(state: _State, machines: _Machine[], count: int, takes_changes: boolean, threaded: boolean): void {
    this.busy = true;
    if (!threaded || !this.has_threads) this._run(state, machines, count, takes_changes);
    else
      this._task = WorkerThreadPool.add_task(
        this._run.bind(state, machines, count, takes_changes),
        true,
        'WaterWorld step',
      );
  }

  /** Returns once no thread is stepping. */
  wait(): void {
    if (this._task < 0) return;
    const start: int = Time.get_ticks_usec();
    WorkerThreadPool.wait_for_task_completion(this._task);
    this._task = -1;
    this.waited_usec += Time.get_ticks_usec() - start;
  }

  /** Waits, and returns the chunks that were found to have changed. */
  finish(): PackedInt64Array {
    this.wait();
    this.busy = false;
    const changed: PackedInt64Array = this._changed;
    this._changed = PackedInt64Array();
    return changed;
  }

  private _run(state: _State, machines: _Machine[], count: int, takes_changes: boolean): void {
    const start: int = Time.get_ticks_usec();
    for (const _step of range(count)) {
      for (const machine of machines) machine.act(state.sim);
      state.sim.step();
      for (const machine of machines) machine.follow_up(state.sim);
      if (state.rubble.has_work(state.sim)) state.rubble.step(state.sim);
    }
    state.sim.commit_edits();
    this.step_usec = roundi(float(Time.get_ticks_usec() - start) / count);
    if (takes_changes) this._changed = state.sim.take_changed(this.reports_flight);
  }
}
