import { WaterGenerator } from '../../water_world/nodes/water_generator';
import { WaterWorld } from '../../water_world/nodes/water_world';
import { _PlainLayer } from '../plain_layer';
import { _Scene } from '../shared/scene';
import { _Baseline } from './baseline';
import { _Benchmark } from './benchmark';

/** A world of noise caves under a sea: a tenth of Terraria's size, and all of it. */
export class _BigWorldBench extends _Benchmark {
  // By measure, the microseconds that the smaller world took.
  private _small: Dictionary<string, float> = Dictionary<string, float>();
  // By measure, those of each round at the present size, and its mark.
  private _times: Dictionary<string, PackedFloat64Array> = Dictionary<string, PackedFloat64Array>();
  private _marks: Dictionary<string, float> = Dictionary<string, float>();
  private _units: PackedFloat64Array = PackedFloat64Array();

  async run(): Promise<void> {
    // The frames are timed from one to the next, so the engine must not sleep between them.
    const sleep: int = OS.low_processor_usage_mode_sleep_usec;
    OS.low_processor_usage_mode_sleep_usec = 1;
    for (const size of [_BigWorldBench.SMALL, _BigWorldBench.LARGE]) {
      for (const turn of range(_BigWorldBench.ROUNDS)) {
        await this._painted(size, turn === 0);
        this._generated(size);
      }
      this._report_size();
    }
    OS.low_processor_usage_mode_sleep_usec = sleep;
  }

  private async _painted(size: Vector2i, in_full: boolean): Promise<void> {
    const shore: int = roundi(size.y * 0.316);
    const sea: Rect2i = Rect2i(1, shore - roundi(size.y * 0.263), size.x - 2, roundi(size.y * 0.263));
    const layer: TileMapLayer = this._caves(size, sea);
    await this._worst_frame(2);
    const memory: int = OS.get_static_memory_usage();
    const world: WaterWorld = new WaterWorld();
    world.terrain_layers = [layer];
    const adding: float = _BigWorldBench._time(this.add_child.bind(world));
    this._judge('set-up and the worst early frame', adding + (await this._worst_frame(20)), 4.0);

    const full: PackedFloat32Array = PackedFloat32Array();
    full.resize(sea.get_area());
    full.fill(1.0);
    this._judge('filling its sea', _BigWorldBench._time(world.set_amounts.bind(sea, full)), 0.4);
    full.clear();
    world.step(100);
    this._judge('its first save', _BigWorldBench._time(world.save_state), 4.0);
    world.destroy_terrain(world.cell_to_point(Vector2i(300, size.y - 100)), 40.0);
    this._judge('a save after one dig', _BigWorldBench._time(world.save_state), 0.5);
    const saved: PackedByteArray = world.save_state();
    this._judge('loading it', _BigWorldBench._time(world.load_state.bind(saved)), 6.0);
    await this._worst_frame(20);
    if (in_full) await this._autosave(world, size);
    const each: float = float(OS.get_static_memory_usage() - memory) / (size.x * size.y);
    // A release build does not count its allocations.
    if (memory > 0 && in_full)
      this.report_at_most(
        `${size.x} x ${size.y}: bytes a cell, to 32`,
        each / 32.0,
        1.0,
        `${snappedf(each, 0.1)} bytes`,
      );
    layer.set_cell(Vector2i(size.x, size.y >> 1), 0, Vector2i.ZERO);
    this._judge('the worst frame after building past the bounds', await this._worst_frame(60), 0.3);
    world.free();
    layer.free();
  }

  // Just after a load, so that no chunk has a record.
  private async _autosave(world: WaterWorld, size: Vector2i): Promise<void> {
    const folder: DirAccess = DirAccess.create_temp('water')!;
    const path: string = folder.get_current_dir().path_join('auto.water');
    let worst: float = _BigWorldBench._time(world.save_in_background.bind(path));
    let frames: int = 0;
    while (!FileAccess.file_exists(path)) {
      worst = maxf(worst, await this._worst_frame(1));
      frames += 1;
    }
    await this._worst_frame(2);
    const bytes: int = FileAccess.get_size(path);
    this.report(
      `${size.x} x ${size.y}: saving in the background`,
      `${frames} frames, the worst ${roundi(worst)} us; ${bytes >> 10} KiB`,
    );
  }

  private _generated(size: Vector2i): void {
    const world: WaterWorld = new WaterWorld();
    world.generator = new WaterGenerator();
    world.manual_loading = true;
    world.bounds = Rect2i(Vector2i.ZERO, size);
    this.add_child(world);
    const start: int = Time.get_ticks_usec();
    for (const x of range(ceili(float(size.x) / world.chunk_size))) {
      for (const y of range(ceili(float(size.y) / world.chunk_size))) world.load_chunk(Vector2i(x, y));
    }
    this._judge('with a generator, loading every chunk', Time.get_ticks_usec() - start, 0.0);
    this._judge('with a generator, its first save', _BigWorldBench._time(world.save_state), 0.0);
    const saved: PackedByteArray = world.save_state();
    this._judge('with a generator, loading it', _BigWorldBench._time(world.load_state.bind(saved)), 0.0);
    world.free();
  }

  // `mark` is in steps of the baseline, or 0 for none.
  private _judge(measure: string, usec: float, mark: float): void {
    const times: PackedFloat64Array = this._times.get_or_add(measure, PackedFloat64Array());
    times.append(usec);
    this._marks.set(measure, mark);
  }

  // The smaller world is held to its marks, and the larger to the smaller.
  private _report_size(): void {
    const unit: float = _Benchmark.median(this._units);
    for (const measure of this._times.keys()) {
      const usec: float = _Benchmark.median(this._times.get(measure));
      const time: string = `${snappedf(usec / 1000.0, 0.1)} ms`;
      const mark: float = this._marks.get(measure);
      if (this._small.has(measure))
        this.report_at_most(`ten times the world: ${measure}`, usec / this._small.get(measure), 12.0, time);
      else if (mark > 0.0) this.report_at_most(`big world: ${measure}`, usec / unit, mark, time);
      else this.report(`big world: ${measure}`, `${snappedf(usec / unit, 0.1)}x  ${time}`);
      this._small.get_or_add(measure, usec);
    }
    this._times.clear();
  }

  // It also times the baseline on the smaller world.
  private _caves(size: Vector2i, sea: Rect2i): TileMapLayer {
    const layer: TileMapLayer = new TileMapLayer();
    layer.tile_set = _PlainLayer.make_tile_set(16);
    layer.collision_enabled = false;
    const noise: FastNoiseLite = new FastNoiseLite();
    noise.frequency = 0.04;
    const scene: _Scene = _Scene.box(size.x, size.y).wall(0, sea.end.y, size.x, 1);
    for (const y of range(size.y)) {
      for (const x of range(size.x)) {
        if (y > sea.end.y && noise.get_noise_2d(x, y) < 0.2) scene.solid[y * size.x + x] = 1;
        if (scene.solid[y * size.x + x] !== 0) layer.set_cell(Vector2i(x, y), 0, Vector2i.ZERO);
      }
    }
    this.add_child(layer);
    if (size === _BigWorldBench.SMALL)
      this._units.append(
        _Baseline.create(scene.fill(sea.position.x, sea.position.y, sea.size.x, sea.size.y)).time_steps(5) / 5.0,
      );
    return layer;
  }

  private async _worst_frame(count: int): Promise<float> {
    let worst: float = 0.0;
    for (const _frame of range(count)) {
      const start: int = Time.get_ticks_usec();
      await this.get_tree().process_frame;
      worst = maxf(worst, Time.get_ticks_usec() - start);
    }
    return worst;
  }

  private static _time(work: Callable): float {
    const start: int = Time.get_ticks_usec();
    work.call();
    return float(Time.get_ticks_usec() - start);
  }
}

export namespace _BigWorldBench {
  /** A figure is the median of so many worlds. */
  export const ROUNDS: int = 3;
  export const SMALL: Vector2i = Vector2i(1328, 380);
  export const LARGE: Vector2i = Vector2i(4200, 1200);
}
