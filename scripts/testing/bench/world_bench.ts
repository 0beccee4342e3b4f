import { WaterLiquid } from '../../water_world/nodes/water_liquid';
import { WaterWorld } from '../../water_world/nodes/water_world';
import { _WaterCanvas } from '../../water_world/render/water_canvas';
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
    this._still_lake();
    await this._at_rest();
    await this._threads(false);
    await this._threads(true);
    Engine.max_fps = 0;
    // A release build does not count its allocations.
    if (OS.get_static_memory_usage() > 0) this._memory();
  }

  private _still_lake(): void {
    const world: WaterWorld = _WorldBench.world_of(this, _Scenes.lake(), false);
    world.step(10);
    const baseline: float = _Baseline.step_time(_Scenes.lake());
    const start: int = Time.get_ticks_usec();
    for (const _step of range(2000)) {
      world.step();
      world.is_settled();
    }
    const usec: float = (Time.get_ticks_usec() - start) / 2000.0;
    this.report_at_most(
      'step() and is_settled() on a still lake',
      usec / baseline,
      0.01,
      `${usec} us against ${baseline}`,
    );
    world.free();
  }

  private async _at_rest(): Promise<void> {
    const world: WaterWorld = _WorldBench.world_of(this, _Scene.box(2002, 512).fill(1, 11, 2000, 500), true);
    world.step(2);
    await this._frame_times(world, 30);
    const rebuilt: int = world.get_stats().get('meshes_rebuilt') as number;
    const paced: float = _Benchmark.median(await this._frame_times(world, 120));
    const frame: float = _WorldBench._warm_frame_time(world);
    const baseline: float = _Baseline.step_time(_Scenes.dam());
    const meshes: int = (world.get_stats().get('meshes_rebuilt') as number) - rebuilt;
    const detail: string = `${frame} us against ${baseline}; ${meshes} meshes rebuilt`;
    this.report_at_most('a frame of a million wet cells at rest', frame / baseline, 0.01, detail);
    this.report('the same, paced at 60 Hz', `${snappedf(paced / baseline, 0.001)}x  ${paced} us`);

    const layer: _PlainLayer = new _PlainLayer();
    layer.tile_set = _PlainLayer.make_tile_set(8);
    world.add_child(layer);
    world.terrain_layers = [layer];
    world.step(2);
    await this._frame_times(world, 30);
    const polled: float = _WorldBench._warm_frame_time(world);
    this.report('the same, polling a layer that has a script', `${snappedf(polled / baseline, 0.01)}x  ${polled} us`);
    world.free();
  }

  private async _threads(drawn: boolean): Promise<void> {
    const scene: _Scene = _NoiseCaves.grid(20);
    const times: PackedFloat64Array = PackedFloat64Array([0.0, 0.0]);
    for (const turn of range(4)) {
      const world: WaterWorld = _WorldBench.world_of(this, scene, drawn);
      world.threaded = turn % 2 === 1;
      await this._frame_times(world, 5);
      const frames: PackedFloat64Array = await this._frame_times(world, 200);
      for (const time of frames) times[turn % 2] += time / 400.0;
      world.free();
    }
    const detail: string = `${roundi(times[1])} us against ${roundi(times[0])}`;
    const measure: string = `threaded main thread, 20 caves, ${drawn ? 'six on screen' : 'none drawn'}`;
    this.report_at_most(measure, times[1] / times[0], 0.5, detail);
  }

  private _memory(): void {
    const small: float = this._bytes_for(_NoiseCaves.grid(5), '');
    const large: float = this._bytes_for(_NoiseCaves.grid(50), '50 caves collapsing');
    this._bytes_for(_NoiseCaves.grid(50, true), 'the same, of three liquids');
    this._bytes_for(_Scenes.big_dam(), 'big dam');
    const detail: string = `${int(large) >> 10} KiB against ${int(small) >> 10}`;
    this.report_at_most('memory, 50 caves, to 5', large / small, 12.0, detail);
  }

  // The most after any of a scene's first steps.
  private _bytes_for(scene: _Scene, measure: string): float {
    const before: int = OS.get_static_memory_usage();
    const world: WaterWorld = _WorldBench.world_of(this, scene, false);
    let used: float = 0.0;
    for (const _step of range(200)) {
      world.step();
      used = maxf(used, OS.get_static_memory_usage() - before);
    }
    const each: float = used / (world.get_loaded_chunks().size() * world.chunk_size * world.chunk_size);
    world.free();
    const figure: string = `${str(snappedf(each, 0.1)).rpad(9)} ${each < 32.0 ? 'met' : 'MISSED'} (under 32)`;
    if (measure !== '') this.report(`most bytes a loaded cell, ${measure}`, figure);
    return used;
  }

  // Back to back, as the baseline's steps are. A frame that follows a sleep also pays for cold caches.
  private static _warm_frame_time(world: WaterWorld): float {
    const view: _WaterCanvas = world._world.presenter!.canvas;
    const start: int = Time.get_ticks_usec();
    for (const _frame of range(1000)) {
      world._loop.frame(1.0 / 60.0);
      _WorldBench.run_view(view);
    }
    return (Time.get_ticks_usec() - start) / 1000.0;
  }

  /** What the engine calls on the view in each frame that it draws. */
  static run_view(view: _WaterCanvas): void {
    if (view.is_processing()) view._process(0.0);
    view.call('_before_drawing');
  }

  // The water's own time in each frame. Asking through get_stats() would itself wait for the worker thread.
  private async _frame_times(world: WaterWorld, count: int): Promise<PackedFloat64Array> {
    const times: PackedFloat64Array = PackedFloat64Array();
    for (const _frame of range(count)) {
      await this.get_tree().process_frame;
      // A headless engine never asks the view to draw.
      if (world._world.presenter !== null) _WorldBench.run_view(world._world.presenter.canvas);
      times.append(world._loop.frame_usec);
    }
    return times;
  }

  /** A world of the scene, on a screen of its own under `parent`. */
  static world_of(parent: Node, scene: _Scene, drawn: boolean): WaterWorld {
    const screen: SubViewport = new SubViewport();
    screen.size = Vector2i(1280, 720);
    const world: WaterWorld = new WaterWorld();
    world.cell_size = Vector2i(8, 8);
    world.bounds = Rect2i(0, 0, scene.width, scene.height);
    if (scene.liquids.count > 1) {
      for (const kind of ['water', 'oil', 'lava'])
        world.liquids.append(load(`res://addons/water_world/liquids/${kind}.tres`) as WaterLiquid);
    }
    world.tree_exited.connect(screen.queue_free);
    screen.add_child(world);
    parent.add_child(screen);
    if (drawn) world._world.add_view();
    for (const y of range(scene.height)) {
      for (const x of range(scene.width)) {
        if (scene.solid[y * scene.width + x] !== 0) world.set_solid(Vector2i(x, y), true);
      }
    }
    for (const liquid of scene.cells.present()) {
      world.set_amounts(world.bounds, PackedFloat32Array(Array(scene.cells.plane(liquid))), liquid);
    }
    return world;
  }
}
