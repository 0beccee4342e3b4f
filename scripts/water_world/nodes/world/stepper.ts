import { _Simulation } from '../../sim/simulation';
import { _Rubble } from '../../terrain/rubble';

/** Turns time into whole steps, and runs them here or on a worker thread. */
export class _Stepper extends RefCounted {
  /** The part of a step that has built up. It starts half way, so that jitter at one frame a step doubles none. */
  fraction: float = 0.5;
  /** Whether a worker has been given steps and not yet waited for. Nothing may touch the simulation until then. */
  busy: boolean = false;
  /** The mean time of the last steps. */
  step_usec: int = 0;
  /** The keys of the chunks that the last frame's steps, and the edits before them, changed. Whoever tells of it clears it. */
  changed: PackedInt64Array = PackedInt64Array();
  /** Without them, steps meant for a worker run at once, and are still collected later. */
  has_threads: boolean = !OS.has_feature('nothreads');
  private _task: int = -1;

  /** The steps due after `delta` seconds. What a slow frame cannot do is dropped, not owed. */
  due(delta: float, steps_per_second: float): int {
    this.fraction += delta * steps_per_second;
    const count: int = int(this.fraction);
    this.fraction -= count;
    if (count <= _Stepper.CATCH_UP) return count;
    return mini(count, ceili(_Stepper.CATCH_UP * maxf(1.0, (steps_per_second * Engine.time_scale) / 60.0)));
  }

  run(sim: _Simulation, rubble: _Rubble, count: int): void {
    const start: int = Time.get_ticks_usec();
    for (const _step of range(count)) {
      sim.step();
      if (rubble.moving) rubble.step(sim);
    }
    sim.commit_edits();
    this.step_usec = roundi(float(Time.get_ticks_usec() - start) / count);
  }

  /** Runs a frame's steps, and then `draw`, if it is valid, with the chunks that changed and the count. */
  launch(sim: _Simulation, rubble: _Rubble, count: int, draw: Callable, threaded: boolean): void {
    this.busy = true;
    const work: Callable = this._run_frame.bind(sim, rubble, count, draw);
    if (threaded && this.has_threads) this._task = WorkerThreadPool.add_task(work, true, 'WaterWorld step');
    else work.call();
  }

  /** Returns once no worker is stepping. `busy` stays set until the results are collected. */
  wait(): void {
    if (this._task >= 0) WorkerThreadPool.wait_for_task_completion(this._task);
    this._task = -1;
  }

  private _run_frame(sim: _Simulation, rubble: _Rubble, count: int, draw: Callable): void {
    this.run(sim, rubble, count);
    this.changed = sim.take_changed();
    if (draw.is_valid()) draw.call(this.changed, count);
  }
}

export namespace _Stepper {
  /** The most steps in a frame at the default rate: full speed down to 15 frames a second. */
  export const CATCH_UP: int = 4;
}
