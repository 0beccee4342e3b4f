import { WaterWorld } from '../../water_world/nodes/water_world';
import { _Scene } from '../shared/scene';
import { _Scenes } from '../shared/scenes';
import { _Baseline } from './baseline';
import { _Benchmark } from './benchmark';
import { _NoiseCaves } from './noise_caves';
import { _WorldBench } from './world_bench';

/**
 * A whole drawn frame on one thread, with all the scene on the screen: the step, the node, the meshes and the uploads.
 * Headless, an upload stops short of the driver; `--draw` includes that.
 */
export class _MeshBench extends _Benchmark {
  async run(): Promise<void> {
    await this._measure('a drawn frame, dam', _Scenes.dam(), 0.5);
    await this._measure('a drawn frame, collapsing caves', _NoiseCaves.screenful(), 2.0);
    await this._measure('a drawn frame, five small caves', _NoiseCaves.grid(5), 2.0);
    await this._measure('the same, of three liquids', _NoiseCaves.grid(5, true), 0.0);
  }

  private async _measure(measure: string, scene: _Scene, mark: float): Promise<void> {
    const frames: PackedFloat64Array = PackedFloat64Array();
    const drawing: PackedFloat64Array = PackedFloat64Array();
    for (const _round of range(_MeshBench.ROUNDS)) {
      const world: WaterWorld = _WorldBench.world_of(this, scene, true);
      (world.get_viewport() as SubViewport).size = Vector2i(scene.width * 8, scene.height * 8);
      world.work_budget = 0;
      const baseline: _Baseline = _Baseline.create(scene);
      _MeshBench._time_frame(world);
      for (const _frame of range(_MeshBench.FRAMES)) {
        const ours: float = _MeshBench._time_frame(world);
        const theirs: float = baseline.time_steps(1);
        frames.append(ours / theirs);
        drawing.append((ours - world._world.worker.step_usec) / theirs);
      }
      world.free();
      await this.get_tree().process_frame;
    }
    const ratio: float = _Benchmark.median(frames);
    const detail: string = `all but the step: ${snappedf(_Benchmark.median(drawing), 0.01)}x`;
    if (mark > 0.0) this.report_at_most(measure, ratio, mark, detail);
    else this.report(measure, `${snappedf(ratio, 0.01)}x  ${detail}`);
  }

  private static _time_frame(world: WaterWorld): float {
    const start: int = Time.get_ticks_usec();
    world._loop.frame(1.0 / 60.0);
    _WorldBench.run_view(world._world.presenter!.canvas);
    return float(Time.get_ticks_usec() - start);
  }
}

export namespace _MeshBench {
  export const ROUNDS: int = 3;
  export const FRAMES: int = 100;
}
