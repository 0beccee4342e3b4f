import { WaterBuoyancy } from '../../water_world/nodes/water_buoyancy';
import { WaterWorld } from '../../water_world/nodes/water_world';
import { _Scenes } from '../shared/scenes';
import { _Baseline } from './baseline';
import { _Benchmark } from './benchmark';
import { _NoiseCaves } from './noise_caves';
import { _Simulation } from '../../water_world/sim/simulation';
import { _WorldBench } from './world_bench';

/** What bodies that displace, and trapped air, cost. The baseline takes its steps in turn with them. */
export class _FloatingBench extends _Benchmark {
  async run(): Promise<void> {
    await this._dam_with_bodies();
    this._trapped_air();
  }

  // A whole frame: the bodies' ticks, the step and the drawing. Only the physics engine's own time is left out.
  private async _dam_with_bodies(): Promise<void> {
    const screen: SubViewport = new SubViewport();
    screen.size = Vector2i(1280, 720);
    const world: WaterWorld = new WaterWorld();
    world.cell_size = Vector2i(8, 8);
    world.bounds = Rect2i(1, 1, 126, 62);
    screen.add_child(world);
    this.add_child(screen);
    world._world.add_view();
    world.set_process_internal(false);
    for (const index of range(32 * 48)) world.add_liquid(Vector2i(1 + (index & 31), 62 - (index >> 5)), 1.0);
    _FloatingBench._add_walls(screen);
    const floaters: WaterBuoyancy[] = [];
    for (const index of range(_FloatingBench.BODIES)) floaters.append(_FloatingBench._add_crate(screen, index));

    const frames: PackedFloat64Array = PackedFloat64Array();
    const steps: PackedFloat64Array = PackedFloat64Array();
    let baseline: _Baseline = new _Baseline();
    let wet: float = 0.0;
    for (const tick of range(_FloatingBench.TICKS)) {
      await this.get_tree().physics_frame;
      if (tick % 100 === 0) baseline = _Baseline.create(_Scenes.dam());
      steps.append(baseline.time_steps(1));
      const start: int = Time.get_ticks_usec();
      for (const floater of floaters) floater.notification(Node.NOTIFICATION_INTERNAL_PHYSICS_PROCESS);
      world._loop.frame(1.0 / 60.0);
      _WorldBench.run_view(world._world.presenter!.canvas);
      if (tick % _FloatingBench.SAMPLE === 0) frames.append(0.0);
      frames[frames.size() - 1] += float(Time.get_ticks_usec() - start) / _FloatingBench.SAMPLE;
      for (const floater of floaters) wet += float(floater.get_submersion() > 0.0) / _FloatingBench.TICKS;
    }
    const frame: float = _Benchmark.median(frames);
    const step: float = _Benchmark.median(steps);
    const detail: string = `${frame} us against ${step}; ${roundi(wet)} wet on average`;
    this.report_at_most('a frame of the dam with 50 bodies that displace', frame / step, 4.0, detail);
    screen.free();
  }

  private static _add_walls(parent: Node): void {
    const walls: StaticBody2D = new StaticBody2D();
    const outline: CollisionPolygon2D = new CollisionPolygon2D();
    const inside: Vector2[] = [Vector2(8, -999), Vector2(8, 504), Vector2(1016, 504), Vector2(1016, -999)];
    const outside: Vector2[] = [Vector2(1200, -999), Vector2(1200, 700), Vector2(-200, 700), Vector2(-200, -999)];
    inside.append_array(outside);
    outline.polygon = PackedVector2Array(inside);
    walls.add_child(outline);
    parent.add_child(walls);
  }

  private static _add_crate(parent: Node, index: int): WaterBuoyancy {
    const body: RigidBody2D = new RigidBody2D();
    const collision: CollisionShape2D = new CollisionShape2D();
    const shape: RectangleShape2D = new RectangleShape2D();
    const floater: WaterBuoyancy = new WaterBuoyancy();
    shape.size = Vector2(12.0, 12.0);
    collision.shape = shape;
    floater.displaces = true;
    // Each is afloat, rather than on a heap of others.
    body.collision_layer = 0;
    body.position = Vector2(24.0 + index * 4.5, 120.0);
    body.add_child(collision);
    body.add_child(floater);
    parent.add_child(body);
    floater.set_physics_process_internal(false);
    return floater;
  }

  private _trapped_air(): void {
    const worlds: _Simulation[] = [_NoiseCaves.grid(5).build(), _NoiseCaves.grid(5).build()];
    const times: PackedFloat64Array[] = [PackedFloat64Array(), PackedFloat64Array()];
    worlds[1].set_trapped_air(true);
    for (const turn of range(600)) {
      const start: int = Time.get_ticks_usec();
      worlds[turn & 1].step();
      times[turn & 1].append(Time.get_ticks_usec() - start);
    }
    const on: float = _Benchmark.median(times[1]);
    const off: float = _Benchmark.median(times[0]);
    this.report(
      'a step of five caves with trapped air, to without',
      `${snappedf(on / off, 0.01)}x  ${on} us against ${off}`,
    );
  }
}

export namespace _FloatingBench {
  export const BODIES: int = 50;
  /** Five seconds: the dam falls, and its wave goes to the far wall and back. */
  export const TICKS: int = 300;
  /** Bodies take turns, so a sample is the mean of this many frames. */
  export const SAMPLE: int = 10;
}
