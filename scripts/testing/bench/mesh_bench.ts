import { WaterLiquid } from '../../water_world/nodes/water_liquid';
import { _WaterView } from '../../water_world/render/water_view';
import { _Simulation } from '../../water_world/sim/simulation';
import { _Scene } from '../shared/scene';
import { _Scenes } from '../shared/scenes';
import { _Baseline } from './baseline';
import { _Benchmark } from './benchmark';
import { _NoiseCaves } from './noise_caves';

/** The script time of stepping and drawing together, with the whole scene in view. `--draw` adds the real uploads. */
export class _MeshBench extends _Benchmark {
  async run(): Promise<void> {
    await this._measure('step and meshes, dam', _Scenes.dam(), 16, 1.0);
    await this._measure('step and meshes, dam, chunks of 8', _Scenes.dam(), 8, 0.0);
    await this._measure('step and meshes, dam, chunks of 32', _Scenes.dam(), 32, 0.0);
    await this._measure('step and meshes, 5 caves', _NoiseCaves.grid(5), 16, 0.0);
    await this._measure('step and meshes, still lake', _Scenes.lake(), 16, 0.01);
  }

  private async _measure(measure: string, scene: _Scene, chunk_size: int, mark: float): Promise<void> {
    const ours: PackedFloat64Array = PackedFloat64Array();
    const theirs: PackedFloat64Array = PackedFloat64Array();
    let rebuilt: int = 0;
    for (const _round of range(_MeshBench.ROUNDS)) {
      const simulation: _Simulation = scene.build(_Simulation.PRESSURE, chunk_size);
      const baseline: _Baseline = _Baseline.create(scene);
      const view: _WaterView = this._show(simulation, scene);
      rebuilt = -view.meshes_rebuilt;
      let our_time: float = 0.0;
      let their_time: float = 0.0;
      for (const _slice of range(10)) {
        our_time += _MeshBench._time_frames(simulation, view, 10);
        their_time += baseline.time_steps(10);
      }
      ours.append(our_time / 100.0);
      theirs.append(their_time / 100.0);
      rebuilt += view.meshes_rebuilt;
      view.get_parent()!.queue_free();
      await this.get_tree().process_frame;
    }
    const time: float = _Benchmark.median(ours);
    const baseline_time: float = _Benchmark.median(theirs);
    const detail: string = `${snappedf(time, 0.1)} us against ${snappedf(baseline_time, 0.1)}; ${rebuilt / 100.0} meshes a step`;
    if (mark > 0.0) this.report_at_most(measure, time / baseline_time, mark, detail);
    else this.report(measure, `${snappedf(time / baseline_time, 0.01)}x  ${detail}`);
  }

  private _show(simulation: _Simulation, scene: _Scene): _WaterView {
    const screen: SubViewport = new SubViewport();
    screen.size = Vector2i(scene.width, scene.height);
    this.add_child(screen);
    const view: _WaterView = new _WaterView();
    screen.add_child(view);
    view.attach(simulation, Callable());
    view.style.set_liquids([new WaterLiquid()]);
    view.follow_camera();
    // The first step finds out which of the loaded water is at rest, and belongs to loading.
    simulation.step();
    view.sync(simulation.take_changed(), 1);
    return view;
  }

  private static _time_frames(simulation: _Simulation, view: _WaterView, count: int): float {
    const start: int = Time.get_ticks_usec();
    for (const _index of range(count)) {
      simulation.step();
      view.sync(simulation.take_changed(), 1);
      view.follow_camera();
    }
    return float(Time.get_ticks_usec() - start);
  }
}

export namespace _MeshBench {
  export const ROUNDS: int = 7;
}
