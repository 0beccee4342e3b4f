import { _Scenes } from '../shared/scenes';
import { _Baseline } from './baseline';
import { _Benchmark } from './benchmark';
import { _GameFlight } from './game_flight';

/** The demo game, paced in real time. A frame's time is its work on the main thread, without drawing or waiting. */
export class _GameBench extends _Benchmark {
  private _baseline_usec: PackedFloat64Array = PackedFloat64Array();
  private _targets: PackedVector2Array = PackedVector2Array();

  async run(): Promise<void> {
    // A headless engine sleeps this long in each frame, which would hold it under 144 frames a second.
    const sleep: int = OS.low_processor_usage_mode_sleep_usec;
    OS.low_processor_usage_mode_sleep_usec = 1;
    this.get_window()!.size = Vector2i(1280, 720);

    const flight: _GameFlight = await this._fly(true, 60, _GameBench.LONG_SECONDS);
    this._report_water(flight);
    this._report_frames('60 a second, with water', flight.game_usec.slice(0, _GameBench.SHORT_SECONDS * 60));
    flight.free();
    await this._compare(false, 60);
    await this._compare(true, 144);
    await this._compare(false, 144);

    Engine.max_fps = 0;
    OS.low_processor_usage_mode_sleep_usec = sleep;
  }

  private async _compare(with_water: boolean, rate: int): Promise<void> {
    const flight: _GameFlight = await this._fly(with_water, rate, _GameBench.SHORT_SECONDS);
    this._report_frames(`${rate} a second, ${with_water ? 'with' : 'without'} water`, flight.game_usec);
    flight.free();
  }

  private async _fly(with_water: boolean, rate: int, seconds: int): Promise<_GameFlight> {
    Engine.max_fps = rate;
    const flight: _GameFlight = new _GameFlight();
    flight.targets = this._targets;
    this.add_child(flight);
    flight.take_off(with_water);
    // The first frames hold the loading of the scene.
    for (const _frame of range(5)) await flight.measured;
    flight.clear();
    while (flight.seconds < seconds) {
      // One step of the baseline after each frame, so that both meet the same machine and the same cold caches.
      const baseline: _Baseline = _Baseline.create(_Scenes.dam());
      let usec: float = 0.0;
      for (const _frame of range(100)) {
        await flight.measured;
        usec += baseline.time_steps(1);
      }
      this._baseline_usec.append(usec / 100.0);
    }
    await this.get_tree().process_frame;
    return flight;
  }

  private _report_water(flight: _GameFlight): void {
    const baseline: float = _Benchmark.median(this._baseline_usec);
    const worst: float = _Benchmark.percentile(flight.water_usec, 0.99);
    const detail: string = `${roundi(worst)} us against ${roundi(baseline)} us; ${flight.lakes_bombed} bombs in lakes`;
    this.report_at_most("the game for 60 s: the water's 99th-percentile frame", worst / baseline, 3.0, detail);
    this._report_part('on the main thread', flight.water_usec);
    this._report_part('  WaterWorld: streaming, meshes, waiting for the step', flight.world_usec);
    this._report_part("  the TileMapLayer's update", flight.tiles_usec);
    this._report_part('  explode()', flight.blast_usec);
    this._report_part('on the worker thread: a step', flight.step_usec);
  }

  private _report_part(part: string, usec: PackedFloat64Array): void {
    const usual: int = roundi(_Benchmark.median(usec));
    const rare: int = roundi(_Benchmark.percentile(usec, 0.99));
    this.report(`  ${part}`, `median ${usual}, 99th ${rare}, worst ${roundi(_Benchmark.percentile(usec, 1.0))} us`);
  }

  private _report_frames(setting: string, usec: PackedFloat64Array): void {
    let sum: float = 0.0;
    let squares: float = 0.0;
    for (const sample of usec) {
      sum += sample;
      squares += sample * sample;
    }
    const mean: float = sum / usec.size();
    const spread: int = roundi(sqrt(squares / usec.size() - mean * mean));
    const figure: string = `mean ${roundi(mean)}, median ${roundi(_Benchmark.median(usec))}, deviation ${spread} us`;
    this.report(`the game's frame, ${setting}`, figure);
  }
}

export namespace _GameBench {
  export const LONG_SECONDS: int = 60;
  /** The frame times are all taken over this first part of the route. */
  export const SHORT_SECONDS: int = 10;
}
