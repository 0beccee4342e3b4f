import { WaterWorld } from '../../water_world/nodes/water_world';

/**
 * Every change that a player makes to the world goes through here to the server, which alone may make it. A WaterSync
 * brings the result back. Playing alone is being the server of nobody.
 */
export class _Coop extends Node {
  /** A bomb has gone off, whoever threw it. */
  blasted = gd.signal<[point: Vector2]>();

  @exports world!: WaterWorld;

  /** Returns false if the rock is known not to have given way. */
  dig(point: Vector2): boolean {
    if (this._is_server()) return this.world.destroy_terrain(point, _Coop.BITE_RADIUS) > 0;
    this.rpc_id(1, '_dig', point);
    return true;
  }

  /** Pours for one physics tick. */
  pour(point: Vector2, liquid: int, velocity: Vector2 = Vector2.ZERO): void {
    this.rpc_id(1, '_pour', point, liquid, velocity);
  }

  blast(point: Vector2): void {
    this.rpc('_blast', point);
  }

  @rpc('any_peer', 'call_remote', 'reliable')
  _dig(point: Vector2): void {
    if (this._may_change(point)) this.dig(point);
  }

  @rpc('any_peer', 'call_local', 'reliable')
  _pour(point: Vector2, liquid: int, velocity: Vector2): void {
    if (!this._may_change(point) || liquid < 0 || liquid >= this.world.liquids.size()) return;
    if (!velocity.is_finite()) return;
    this.world.throw_liquid(point, velocity, _Coop.CELLS_A_SECOND / Engine.physics_ticks_per_second, liquid);
  }

  @rpc('any_peer', 'call_local', 'reliable')
  _blast(point: Vector2): void {
    // One call digs the crater, throws the water and drops the rubble.
    if (this._may_change(point)) this.world.explode(point, _Coop.CRATER_RADIUS);
    if (point.is_finite()) this.blasted.emit(point);
  }

  private _is_server(): boolean {
    return this.multiplayer!.is_server();
  }

  // Nobody can reach a place that is not near some player.
  private _may_change(point: Vector2): boolean {
    return this._is_server() && point.is_finite() && this.world.is_cell_loaded(this.world.point_to_cell(point));
  }
}

export namespace _Coop {
  /** Makes a tunnel two tiles wide, which the astronaut fits. */
  export const BITE_RADIUS: float = 8.0;
  export const CRATER_RADIUS: float = 32.0;
  export const CELLS_A_SECOND: float = 12.0;
}
