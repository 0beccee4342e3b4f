/**
 * Holds a rigid body's centre of mass and inertia to what its own shapes gave it. The engine would work them out again
 * from the hulls, and a car would handle differently after its first crash.
 */
export class _Balance extends RefCounted {
  is_known: boolean = false;
  private center: Vector3 = Vector3.ZERO;
  private inertia_per_mass: Vector3 = Vector3.ZERO;
  private tries: int = 0;
  // The body's mass, inertia and mode for its centre, when it was last held; nothing while it is not.
  private held_for: unknown[] = [];

  /** It must be called in a physics tick, while the body has its own shapes. `box` is around its meshes. */
  measure(body: RigidBody3D, box: AABB): void {
    const state: PhysicsDirectBodyState3D | null = PhysicsServer3D.body_get_direct_state(body.get_rid());
    if (
      state !== null &&
      state.inverse_mass > 0.0 &&
      state.inverse_inertia_tensor.determinant() > 0.0 &&
      body.inertia === Vector3.ZERO
    ) {
      const turn: Basis = state.transform.basis;
      const tensor: Basis = gd.ops.mul(gd.ops.mul(turn.transposed(), state.inverse_inertia_tensor.inverse()), turn);
      this.center = state.center_of_mass_local;
      this.inertia_per_mass = gd.ops.mul(Vector3(tensor.x.x, tensor.y.y, tensor.z.z), state.inverse_mass);
      this.is_known = true;
      return;
    }
    // A new body has them after its first step. One that is frozen or cannot turn never tells, and counts as a box.
    this.tries += 1;
    this.is_known = this.tries > 1 || body.freeze;
    const squares: Vector3 = gd.ops.div(gd.ops.mul(box.size, box.size), 12.0);
    this.center = state === null || body.freeze || this.tries === 1 ? box.get_center() : state.center_of_mass_local;
    this.inertia_per_mass = Vector3(squares.y + squares.z, squares.x + squares.z, squares.x + squares.y).maxf(0.000001);
  }

  /** Call it every tick, so that the inertia follows the mass. */
  hold(body: RigidBody3D): void {
    const settings: unknown[] = [body.mass, body.inertia, body.center_of_mass_mode];
    if (settings === this.held_for) return;
    this.held_for = settings;
    const own: Vector3 = body.inertia;
    const inertia: Vector3 = gd.ops.add(
      own,
      gd.ops.mul(gd.ops.mul(this.inertia_per_mass, body.mass), gd.ops.sub(Vector3.ONE, own.sign())),
    );
    PhysicsServer3D.body_set_param(body.get_rid(), PhysicsServer3D.BODY_PARAM_INERTIA, inertia);
    if (body.center_of_mass_mode === RigidBody3D.CENTER_OF_MASS_MODE_AUTO)
      PhysicsServer3D.body_set_param(body.get_rid(), PhysicsServer3D.BODY_PARAM_CENTER_OF_MASS, this.center);
  }

  release(body: RigidBody3D): void {
    if (this.held_for.is_empty()) return;
    this.held_for = [];
    PhysicsServer3D.body_reset_mass_properties(body.get_rid());
    PhysicsServer3D.body_set_param(body.get_rid(), PhysicsServer3D.BODY_PARAM_INERTIA, body.inertia);
    if (body.center_of_mass_mode === RigidBody3D.CENTER_OF_MASS_MODE_CUSTOM)
      PhysicsServer3D.body_set_param(body.get_rid(), PhysicsServer3D.BODY_PARAM_CENTER_OF_MASS, body.center_of_mass);
  }
}
