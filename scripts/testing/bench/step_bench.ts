import { _Simulation } from '../../water_world/sim/simulation';
import { _Scene } from '../shared/scene';
import { _Scenes } from '../shared/scenes';
import { _Baseline } from './baseline';
import { _Benchmark } from './benchmark';
import { _NoiseCaves } from './noise_caves';

/** The cost of the simulation's step. Each figure is the median of several rounds that alternate the two sides. */
export class _StepBench extends _Benchmark {
  async run(): Promise<void> {
    this._against_baseline('step, dam', _Scenes.dam(), 0.25, 7);
    this._until_asleep('step, dam, from the start until it sleeps', _Scenes.dam());
    this._against_baseline('step, big dam', _Scenes.big_dam(), 0.12, 3);
    this._against_baseline('step, still lake', _Scenes.lake(), 0.01, 3);
    this._against_baseline('step, 5 caves', _NoiseCaves.grid(5), 1.3, 3);
    this._compare('a drip in one of 100 ponds, to one in 1', _Scenes.ponds(100), _Scenes.ponds(1), 2.0, true);
    this._compare(
      'dam with oil and lava declared, to without',
      _Scenes.dam().with_three_liquids(),
      _Scenes.dam(),
      1.1,
      false,
    );
    this._compare('ten dams, to one', _StepBench._dams(10, 10), _StepBench._dams(1, 1), 12.0, false);
    this._compare(
      'one dam in ten times the world, to alone',
      _StepBench._dams(10, 1),
      _StepBench._dams(1, 1),
      12.0,
      false,
    );
    this._compare('5 caves of three liquids, to water', _NoiseCaves.grid(5, true), _NoiseCaves.grid(5), 3.0, false);
    await this.get_tree().process_frame;
  }

  private static _dams(tanks: int, filled: int): _Scene {
    const scene: _Scene = _Scene.box(128 * tanks, 64);
    for (const tank of range(1, tanks)) scene.wall(tank * 128 - 1, 0, 2, 64);
    for (const tank of range(filled)) scene.fill(tank * 128 + 1, 15, 32, 48);
    return scene;
  }

  private static _ready_simulation(scene: _Scene): _Simulation {
    const simulation: _Simulation = scene.build();
    // Joining the pipes belongs to loading.
    simulation.is_settled();
    return simulation;
  }

  private static _time_steps(simulation: _Simulation, count: int, drips: boolean): float {
    const start: int = Time.get_ticks_usec();
    for (const _index of range(count)) {
      if (drips && simulation.steps % 10 === 0) simulation.add(8, 2, 0.2, 0);
      simulation.step();
    }
    return float(Time.get_ticks_usec() - start);
  }

  private _against_baseline(measure: string, scene: _Scene, mark: float, rounds: int): void {
    const ours: PackedFloat64Array = PackedFloat64Array();
    const theirs: PackedFloat64Array = PackedFloat64Array();
    for (const _round of range(rounds)) {
      const simulation: _Simulation = _StepBench._ready_simulation(scene);
      const baseline: _Baseline = _Baseline.create(scene);
      let our_time: float = 0.0;
      let their_time: float = 0.0;
      for (const _slice of range(10)) {
        our_time += _StepBench._time_steps(simulation, 10, false);
        their_time += baseline.time_steps(10);
      }
      ours.append(our_time / 100.0);
      theirs.append(their_time / 100.0);
    }
    this._report_times(measure, ours, theirs, mark);
  }

  // The first steps flatter us: the water is still narrow, and the baseline pays for its volume.
  private _until_asleep(measure: string, scene: _Scene): void {
    const simulation: _Simulation = _StepBench._ready_simulation(scene);
    const baseline: _Baseline = _Baseline.create(scene);
    let our_time: float = 0.0;
    let their_time: float = 0.0;
    while (!simulation.is_settled()) {
      our_time += _StepBench._time_steps(simulation, 10, false);
      their_time += baseline.time_steps(10);
    }
    this.report(measure, `${snappedf(our_time / their_time, 0.01)}x  ${simulation.steps} steps`);
  }

  private _compare(measure: string, scene: _Scene, other: _Scene, mark: float, drips: boolean): void {
    const ours: PackedFloat64Array = PackedFloat64Array();
    const theirs: PackedFloat64Array = PackedFloat64Array();
    for (const _round of range(5)) {
      const first: _Simulation = _StepBench._ready_simulation(scene);
      const second: _Simulation = _StepBench._ready_simulation(other);
      // The first step finds out which of the loaded water is at rest.
      first.step();
      second.step();
      ours.append(_StepBench._time_steps(first, 100, drips) / 100.0);
      theirs.append(_StepBench._time_steps(second, 100, drips) / 100.0);
    }
    this._report_times(measure, ours, theirs, mark);
  }

  private _report_times(measure: string, ours: PackedFloat64Array, theirs: PackedFloat64Array, mark: float): void {
    const our_time: float = _Benchmark.median(ours);
    const their_time: float = _Benchmark.median(theirs);
    const detail: string = `${snappedf(our_time, 0.1)} us against ${snappedf(their_time, 0.1)}`;
    if (mark > 0.0) this.report_at_most(measure, our_time / their_time, mark, detail);
    else this.report(measure, `${snappedf(our_time / their_time, 0.01)}x  ${detail}`);
  }
}
