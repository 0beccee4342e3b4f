import { WaterLiquid } from '../water_liquid';
import { WaterWorld } from '../water_world';

/** The liquid around the submerged part of a body. */
export class _Sample extends RefCounted {
  /** Null when there is none. */
  liquid: WaterLiquid | null = null;
  index: int = -1;
  flow: Vector2 = Vector2.ZERO;

  clear(): void {
    this.liquid = null;
    this.index = -1;
    this.flow = Vector2.ZERO;
  }

  /** At a point of a body that fills `rect`. */
  read(world: WaterWorld, point: Vector2, rect: Rect2): void {
    let at: Vector2 = point;
    this.index = world._probes.liquid_at(at);
    if (this.index < 0) {
      at = world._probes.free_point(point, rect);
      this.index = world._probes.liquid_at(at);
    }
    this.liquid = world.get_liquid_resource(this.index);
    this.flow = world.get_flow(at);
  }
}
