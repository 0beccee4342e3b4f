import { WaterLiquid } from '../water_liquid';
import { WaterWorld } from '../water_world';
import { _Worlds } from './worlds';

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

  read(world: WaterWorld, point: Vector2): void {
    let at: Vector2 = point;
    this.index = world.get_liquid(world.point_to_cell(at));
    if (this.index < 0) {
      at = _Worlds.wet_neighbour(world, point);
      this.index = world.get_liquid(world.point_to_cell(at));
    }
    this.liquid = world.get_liquid_resource(this.index);
    this.flow = world.get_flow(at);
  }
}
