/** A place where a collider has changed. The bodies there must wake, and be lifted if the surface has passed them. */
export class _Stir extends RefCounted {
  /** All three are in the space of the body whose collider it is. */
  box: AABB = AABB();
  /** The greatest move of the surface, and where it began. */
  rise: Vector3 = Vector3.ZERO;
  from: Vector3 = Vector3.ZERO;

  /** It must be called in a physics tick. */
  rouse_bodies(around: PhysicsBody3D): void {
    const world: AABB = gd.ops.mul(around.global_transform, this.box).grow(_Stir.MARGIN);
    const probe: BoxShape3D = new BoxShape3D();
    probe.size = world.size;
    const query: PhysicsShapeQueryParameters3D = new PhysicsShapeQueryParameters3D();
    query.shape = probe;
    query.transform = Transform3D(Basis.IDENTITY, world.get_center());
    query.exclude = [around.get_rid()];
    // Asking the server also waits for the new shapes, if physics has its own thread.
    const space: RID = PhysicsServer3D.body_get_space(around.get_rid());
    if (!space.is_valid()) return;
    const roused: PhysicsBody3D[] = [];
    for (const found of PhysicsServer3D.space_get_direct_state(space)!.intersect_shape(query, 256)) {
      const other: PhysicsBody3D | null = gd.as(found.get('collider'), PhysicsBody3D);
      if (other === null || other instanceof StaticBody3D || roused.has(other)) continue;
      roused.append(other);
      if (other instanceof RigidBody3D && other.freeze) continue;
      this.lift(other, around);
      if (!(other instanceof CharacterBody3D))
        PhysicsServer3D.body_set_state(other.get_rid(), PhysicsServer3D.BODY_STATE_SLEEPING, false);
    }
    if (around instanceof RigidBody3D && !around.freeze) around.sleeping = false;
  }

  // Triangles have no inside, so they never push a body back out. It is raised clear, and then set down on them.
  private lift(other: PhysicsBody3D, around: PhysicsBody3D): void {
    const up: Vector3 = gd.ops.mul(around.global_basis, this.rise);
    if (up.length() < _Stir.LEAST_RISE || up.dot(gd.ops.sub(other.global_position, around.to_global(this.from))) <= 0.0)
      return;
    const clear: Vector3 = gd.ops.mul(up, 1.2);
    const landing: KinematicCollision3D = new KinematicCollision3D();
    const start: Transform3D = other.global_transform.translated(clear);
    if (!other.test_move(start, gd.ops.minus(clear), landing) || landing.get_collider() !== around) return;
    const lifted: Vector3 = gd.ops.add(clear, landing.get_travel());
    if (lifted.dot(up.normalized()) > _Stir.LEAST_RISE)
      other.global_position = gd.ops.add(other.global_position, lifted);
  }
}

export namespace _Stir {
  /** Both are in metres. The engine sees to a smaller rise by itself. */
  export const MARGIN: float = 0.05;
  export const LEAST_RISE: float = 0.004;
}
