import { WaterBuoyancy } from '../../water_world/nodes/water_buoyancy';
import { WaterLiquid } from '../../water_world/nodes/water_liquid';
import { WaterSwimmer } from '../../water_world/nodes/water_swimmer';
import { WaterWorld } from '../../water_world/nodes/water_world';
import { _Benchmark } from './benchmark';

/** What a swimmer and a floating body cost in a physics tick, in a world with three liquids. */
export class _BodiesBench extends _Benchmark {
  async run(): Promise<void> {
    const world: WaterWorld = new WaterWorld();
    world.bounds = Rect2i(0, 0, 32, 16);
    world.running = false;
    const files: string[] = ['water', 'oil', 'lava'];
    for (const file of files) {
      world.liquids.append(load<WaterLiquid>(`res://addons/water_world/liquids/${file}.tres`));
    }
    this.add_child(world);
    for (const index of range(32 * 8)) world.add_liquid(Vector2i(index & 31, 8 + (index >> 5)), 1.0);
    await this._measure('a swimmer in water', new CharacterBody2D(), new WaterSwimmer(), 128.0, false);
    await this._measure('a body afloat', new RigidBody2D(), new WaterBuoyancy(), 128.0, false);
    await this._measure('a body afloat and asleep', new RigidBody2D(), new WaterBuoyancy(), 128.0, true);
    await this._measure('a body in the air', new RigidBody2D(), new WaterBuoyancy(), 20.0, false);
  }

  private async _measure(label: string, body: PhysicsBody2D, part: Node, depth: float, asleep: boolean): Promise<void> {
    const collision: CollisionShape2D = new CollisionShape2D();
    collision.shape = new RectangleShape2D();
    body.position = Vector2(256.0, depth);
    body.add_child(collision);
    body.add_child(part);
    this.add_child(body);
    for (const _tick of range(3)) await this.get_tree().physics_frame;
    if (asleep) body.set('sleeping', true);
    const samples: PackedFloat64Array = PackedFloat64Array();
    for (const _sample of range(101)) {
      const start: int = Time.get_ticks_usec();
      for (const _tick of range(8)) part.notification(Node.NOTIFICATION_INTERNAL_PHYSICS_PROCESS);
      samples.append((Time.get_ticks_usec() - start) / 8.0);
    }
    this.report(label, `${snappedf(_Benchmark.median(samples), 0.1)} us a tick`);
    body.free();
  }
}
