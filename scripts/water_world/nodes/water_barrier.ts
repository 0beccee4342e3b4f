import { WaterRegion } from './water_region';
import { WaterWorld } from './water_world';

/**
 * A rectangle that blocks liquid, for doors and floodgates.
 *
 * Switch it with [member WaterRegion.enabled], or move it or its parent. It pushes aside the liquid in the cells that
 * it comes to cover. It places no tile and stops no body, so put it under the door's own body.
 */
@tool
@icon('res://addons/water_world/icons/water_barrier.svg')
export class WaterBarrier extends WaterRegion {
  private _blocked: Rect2i = Rect2i();
  private _world_id: int = 0;

  _claim(water: WaterWorld, active: boolean): void {
    const cells: Rect2i = active ? this.get_cells() : Rect2i();
    if (cells === this._blocked && water.get_instance_id() === this._world_id) return;
    this._blocked = cells;
    this._world_id = water.get_instance_id();
    water._set_barrier(this.get_instance_id(), cells);
  }

  _needs_open_cells(): boolean {
    return false;
  }

  _tint(): Color {
    return Color(0.85, 0.55, 1.0);
  }
}
