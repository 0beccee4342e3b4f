import { _Tile } from './tile';

/** The settings that the tiles' bodies take over from the ground's own. */
export class _BodySettings extends RefCounted {
  space: RID = RID();
  private place: Transform3D = Transform3D.IDENTITY;
  private layers: PackedInt64Array = PackedInt64Array([0, 0]);
  // Friction and bounce, as the server takes them: negative when rough or absorbent.
  private surface: Vector2 = Vector2.ZERO;

  /** Returns whether any has changed. Nothing tells of a change to these, so they are read every tick. */
  read(ground: StaticBody3D): boolean {
    const material: PhysicsMaterial | null = ground.physics_material_override;
    const before: unknown[] = [this.place, this.layers, this.surface];
    this.place = ground.global_transform.orthonormalized();
    this.layers = PackedInt64Array([ground.collision_layer, ground.collision_mask]);
    this.surface = Vector2(1.0, 0.0);
    if (material !== null) {
      this.surface.x = material.rough ? -material.friction : material.friction;
      this.surface.y = material.absorbent ? -material.bounce : material.bounce;
    }
    const after: unknown[] = [this.place, this.layers, this.surface];
    return before !== after;
  }

  /** `within` places the tile's body in the ground's space. */
  apply(tile: _Tile, within: Transform3D = Transform3D.IDENTITY): void {
    PhysicsServer3D.body_set_collision_layer(tile.body, this.layers[0]);
    PhysicsServer3D.body_set_collision_mask(tile.body, this.layers[1]);
    PhysicsServer3D.body_set_param(tile.body, PhysicsServer3D.BODY_PARAM_FRICTION, this.surface.x);
    PhysicsServer3D.body_set_param(tile.body, PhysicsServer3D.BODY_PARAM_BOUNCE, this.surface.y);
    PhysicsServer3D.body_set_state(tile.body, PhysicsServer3D.BODY_STATE_TRANSFORM, gd.ops.mul(this.place, within));
    PhysicsServer3D.body_set_space(tile.body, this.space);
  }
}
