/** Switches off the shapes that dented meshes stand in for, and on again. It changes no node's properties. */
export class _AuthoredShapes extends RefCounted {
  private owners: PackedInt64Array = PackedInt64Array();
  private mass_pinned: boolean = false;

  /** Switches off each shape that touches one of `dented` and is no nearer to one of `others`: meshes' boxes in the body's space. */
  disable(body: PhysicsBody3D, dented: AABB[], others: AABB[]): void {
    if (body instanceof RigidBody3D) this.pin_mass(body);
    for (const owner of body.get_shape_owners()) {
      const is_node: boolean =
        body.shape_owner_get_owner(owner) instanceof CollisionShape3D ||
        body.shape_owner_get_owner(owner) instanceof CollisionPolygon3D;
      if (!is_node || body.is_shape_owner_disabled(owner) || body.shape_owner_get_shape_count(owner) === 0) continue;
      const shape: Shape3D = body.shape_owner_get_shape(owner, 0)!;
      // These have no mesh to match: a character's legs, or endless ground.
      if (shape instanceof SeparationRayShape3D || shape instanceof WorldBoundaryShape3D) continue;
      const box: AABB = gd.ops
        .mul(body.shape_owner_get_transform(owner), shape.get_debug_mesh()!.get_aabb())
        .grow(0.01);
      const misfit: float = _AuthoredShapes.mismatch(box, dented);
      if (misfit === INF || misfit > _AuthoredShapes.mismatch(box, others)) continue;
      body.shape_owner_set_disabled(owner, true);
      this.owners.append(owner);
    }
  }

  restore(body: PhysicsBody3D): void {
    for (const owner of this.owners) {
      if (!body.get_shape_owners().has(owner)) continue;
      body.shape_owner_set_disabled(owner, body.shape_owner_get_owner(owner)!.get('disabled') as boolean);
    }
    this.owners.clear();
    if (!this.mass_pinned) return;
    this.mass_pinned = false;
    const rigid: RigidBody3D = body as RigidBody3D;
    PhysicsServer3D.body_reset_mass_properties(rigid.get_rid());
    PhysicsServer3D.body_set_param(rigid.get_rid(), PhysicsServer3D.BODY_PARAM_INERTIA, rigid.inertia);
    if (rigid.center_of_mass_mode === RigidBody3D.CENTER_OF_MASS_MODE_CUSTOM) {
      PhysicsServer3D.body_set_param(rigid.get_rid(), PhysicsServer3D.BODY_PARAM_CENTER_OF_MASS, rigid.center_of_mass);
    }
  }

  // How far the corners of the best match among the boxes that touch `box` are from its own.
  private static mismatch(box: AABB, meshes: AABB[]): float {
    let least: float = INF;
    for (const mesh of meshes) {
      if (mesh.intersects(box))
        least = minf(least, mesh.position.distance_to(box.position) + mesh.end.distance_to(box.end));
    }
    return least;
  }

  // The engine would work these out again from the hulls, and a car would handle differently after its first scratch.
  private pin_mass(body: RigidBody3D): void {
    const state: PhysicsDirectBodyState3D | null = PhysicsServer3D.body_get_direct_state(body.get_rid());
    if (state === null || body.freeze || !(state.inverse_inertia_tensor.determinant() > 0.0)) return;
    const turn: Basis = state.transform.basis;
    const tensor: Basis = gd.ops.mul(gd.ops.mul(turn.transposed(), state.inverse_inertia_tensor.inverse()), turn);
    PhysicsServer3D.body_set_param(
      body.get_rid(),
      PhysicsServer3D.BODY_PARAM_CENTER_OF_MASS,
      state.center_of_mass_local,
    );
    PhysicsServer3D.body_set_param(
      body.get_rid(),
      PhysicsServer3D.BODY_PARAM_INERTIA,
      Vector3(tensor.x.x, tensor.y.y, tensor.z.z),
    );
    this.mass_pinned = true;
  }
}
