import { WaterLiquid } from '../../water_world/nodes/water_liquid';
import { WaterReaction } from '../../water_world/nodes/water_reaction';
import { WaterWorld } from '../../water_world/nodes/water_world';
import { _Scene } from '../shared/scene';
import { _Benchmark } from './benchmark';
import { _NoiseCaves } from './noise_caves';
import { _WorldBench } from './world_bench';

/** What materials cost, in whole drawn frames. Gas moves in one step of four, so a figure is a mean, not a median. */
export class _MaterialsBench extends _Benchmark {
  async run(): Promise<void> {
    const caves: _Scene = _NoiseCaves.screenful();
    const fire: PackedFloat64Array = PackedFloat64Array();
    const worst: PackedFloat64Array = PackedFloat64Array();
    const declared: PackedFloat64Array = PackedFloat64Array();
    let detail: string = '';
    for (const _round of range(3)) {
      const worlds: WaterWorld[] = [this._world_of(caves), this._burning_oil(), this._world_of(caves)];
      _MaterialsBench._declare(worlds[2]);
      const sums: PackedFloat64Array = PackedFloat64Array([0.0, 0.0, 0.0]);
      const ticks: PackedFloat64Array = PackedFloat64Array([0.0, 0.0, 0.0, 0.0]);
      for (const world of worlds) _MaterialsBench._time_frame(world);
      for (const frame of range(100)) {
        for (const index of range(worlds.size())) {
          const time: float = _MaterialsBench._time_frame(worlds[index]);
          sums[index] += time;
          if (index === 1) ticks[frame % 4] += time * 4.0;
        }
      }
      ticks.sort();
      fire.append(sums[1] / sums[0]);
      worst.append(ticks[3] / sums[0]);
      declared.append(sums[2] / sums[0]);
      const gas: int = worlds[1]._world.open()!.sim.gases!.cells.awake.size();
      detail = `${roundi(sums[1] / 100.0)} us against ${roundi(sums[0] / 100.0)}; ${gas} cells of gas`;
      for (const world of worlds) world.free();
      await this.get_tree().process_frame;
    }
    this.report_at_most('a screen of burning oil, to collapsing caves', _Benchmark.median(fire), 2.0, detail);
    this.report('the same, in the frames that move the gas', `${snappedf(_Benchmark.median(worst), 0.01)}x`);
    this.report_at_most('caves with every material declared, to without', _Benchmark.median(declared), 1.05, '');
  }

  private _world_of(scene: _Scene): WaterWorld {
    const world: WaterWorld = _WorldBench.world_of(this, scene, true);
    (world.get_viewport() as SubViewport).size = Vector2i(scene.width * 8, scene.height * 8);
    world.work_budget = 0;
    return world;
  }

  // As large as the caves: a lake of oil that burns from shore to shore, long enough for its smoke to be at its fullest.
  private _burning_oil(): WaterWorld {
    const world: WaterWorld = this._world_of(_Scene.box(192, 100));
    _MaterialsBench._declare(world);
    for (const x of range(1, 191)) {
      world.pour(Vector2i(x, 98), 12.0, 1);
      world.add_liquid(Vector2i(x, 86), 0.1, _MaterialsBench.LIQUIDS.find('fire'));
    }
    world.step(360);
    return world;
  }

  private static _declare(world: WaterWorld): void {
    const folder: string = 'res://addons/water_world/liquids';
    for (const each of _MaterialsBench.LIQUIDS) world.liquids.append(load(`${folder}/${each}.tres`) as WaterLiquid);
    for (const each of _MaterialsBench.REACTIONS)
      world.reactions.append(load(`${folder}/${each}.tres`) as WaterReaction);
  }

  private static _time_frame(world: WaterWorld): float {
    const start: int = Time.get_ticks_usec();
    world._loop.frame(1.0 / 60.0);
    _WorldBench.run_view(world._world.presenter!.canvas);
    return float(Time.get_ticks_usec() - start);
  }
}

export namespace _MaterialsBench {
  export const LIQUIDS: string[] = ['water', 'oil', 'lava', 'steam', 'fire', 'smoke', 'acid', 'frost', 'mist'];
  export const REACTIONS: string[] = [
    'lava_boils_water',
    'oil_burns',
    'lava_lights_oil',
    'water_douses_fire',
    'frost_freezes_water',
  ];
}
