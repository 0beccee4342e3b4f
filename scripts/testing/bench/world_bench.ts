import { WaterWorld } from '../../water_world/nodes/water_world';
import { _Driver } from '../../water_world/nodes/world/driver';
import { _Host } from '../../water_world/nodes/world/host';
import { _WaterView } from '../../water_world/render/water_view';
import { _PlainLayer } from '../plain_layer';
import { _Scene } from '../shared/scene';
import { _Scenes } from '../shared/scenes';
import { _Baseline } from './baseline';
import { _Benchmark } from './benchmark';
import { _NoiseCaves } from './noise_caves';

/** What the WaterWorld node costs a game: its frames at 60 Hz, and its memory. */
export class _WorldBench extends _Benchmark {
  async run(): Promise<void> {
    Engine.max_fps = 60;
    await this._at_rest();
    await this._threads();
    Engine.max_fps = 0;
    // A release build does not count its allocations.
    if (OS.get_static_memory_usage() > 0) this._memory();
  }

  private async _at_rest(): Promise<void> {
    const world: WaterWorld = this._world_of(_Scene.box(2002, 512).fill(1, 11, 2000, 500), true);
    world.step(2);
    await this._frame_times(world, 30);
    const rebuilt: int = world.get_stats().get('meshes_rebuilt') as number;
    const frame: float = _Benchmark.median(await this._frame_times(world, 120));
    const baseline: float = _Baseline.step_time(_Scenes.dam());
    const meshes: int = (world.get_stats().get('meshes_rebuilt') as number) - rebuilt;
    const detail: string = `${frame} us against ${baseline}; ${meshes} meshes rebuilt`;
    this.report_at_most('a frame of a million wet cells at rest', frame / baseline, 0.01, detail);

    const layer: _PlainLayer = new _PlainLayer();
    layer.tile_set = _PlainLayer.make_tile_set(8);
    world.add_child(layer);
    world.terrain_layers = [layer];
    world.step(2);
    await this._frame_times(world, 30);
    const polled: float = _Benchmark.median(await this._frame_times(world, 120));
    this.report('the same, polling a layer that has a script', `${snappedf(polled / baseline, 0.01)}x  ${polled} us`);
    world.free();
  }

  private async _threads(): Promise<void> {
    const scene: _Scene = _NoiseCaves.grid(20);
    const times: PackedFloat64Array = PackedFloat64Array([0.0, 0.0]);
    for (const turn of range(4)) {
      const world: WaterWorld = this._world_of(scene, true);
      world.threaded = turn % 2 === 1;
      await this._frame_times(world, 5);
      const frames: PackedFloat64Array = await this._frame_times(world, 200);
      for (const time of frames) times[turn % 2] += time / 400.0;
      world.free();
    }
    const detail: string = `${roundi(times[1])} us against ${roundi(times[0])}`;
    this.report_at_most('main thread with threaded, to without, 20 caves', times[1] / times[0], 0.5, detail);
  }

  private _memory(): void {
    const small: float = this._bytes_for(_NoiseCaves.grid(5), 30);
    const caves: _Scene = _NoiseCaves.grid(50);
    const large: float = this._bytes_for(caves, 30);
    this.report_at_most(
      'memory, 50 caves, to 5',
      large / small,
      12.0,
      `${int(large) >> 10} KiB against ${int(small) >> 10}`,
    );
    this._report_bytes('big dam, flowing', this._bytes_for(_Scenes.big_dam(), 30) / 80000.0);
    this._report_bytes('50 caves at rest', this._bytes_for(caves, 4000) / caves.solid.size());
    this._report_bytes('50 caves, all collapsing at once', large / caves.solid.size());
  }

  private _report_bytes(measure: string, bytes: float): void {
    this.report(
      `bytes a loaded cell, ${measure}`,
      `${str(snappedf(bytes, 0.1)).rpad(9)} ${bytes < 32.0 ? 'met' : 'MISSED'} (under 32)`,
    );
  }

  private _bytes_for(scene: _Scene, steps: int): float {
    const before: int = OS.get_static_memory_usage();
    const world: WaterWorld = this._world_of(scene, false);
    world.step(steps);
    const used: int = OS.get_static_memory_usage() - before;
    world.free();
    return float(used);
  }

  // The water's own time in each frame. Asking through get_stats() would itself wait for the worker thread.
  private async _frame_times(world: WaterWorld, count: int): Promise<PackedFloat64Array> {
    const times: PackedFloat64Array = PackedFloat64Array();
    const driver: _Driver = world.get('_driver') as _Driver;
    const view: _WaterView = (world.get('_host') as _Host).presenter!.view;
    for (const _frame of range(count)) {
      await this.get_tree().process_frame;
      // The view's share of a frame is not in the driver's count, so it is run once more here to time it.
      const start: int = Time.get_ticks_usec();
      view._process(0.0);
      view.follow_camera();
      const view_time: int = Time.get_ticks_usec() - start;
      times.append(driver.frame_usec + view_time);
    }
    return times;
  }

  private _world_of(scene: _Scene, drawn: boolean): WaterWorld {
    const screen: SubViewport = new SubViewport();
    screen.size = Vector2i(1280, 720);
    const world: WaterWorld = new WaterWorld();
    world.cell_size = Vector2i(8, 8);
    world.bounds = Rect2i(0, 0, scene.width, scene.height);
    world.tree_exited.connect(screen.queue_free);
    screen.add_child(world);
    this.add_child(screen);
    if (drawn) (world.get('_host') as _Host).add_view();
    for (const y of range(scene.height)) {
      for (const x of range(scene.width)) {
        if (scene.solid[y * scene.width + x] !== 0) world.set_solid(Vector2i(x, y), true);
      }
    }
    world.set_amounts(world.bounds, PackedFloat32Array(Array(scene.cells.plane(0))));
    return world;
  }
}
