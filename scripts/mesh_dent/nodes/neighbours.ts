/**
 * An area around a body that knows which moving bodies are about to reach it. A static body reports no contacts, so
 * this has the others report theirs while they are near.
 */
export class _Neighbours extends Area3D {
  // How many denters rely on each body's contact reports, by instance id.
  private static listeners: Dictionary<int, int> = Dictionary<int, int>();

  /** The velocity that each body of interest had a tick ago, by instance id. */
  velocities: Dictionary<int, Vector3> = Dictionary<int, Vector3>();
  private body: PhysicsBody3D | null = null;
  private box: BoxShape3D = new BoxShape3D();
  private bounds: AABB = AABB();
  private placed_at: Transform3D = Transform3D.IDENTITY;

  static create(around: PhysicsBody3D): _Neighbours {
    const area: _Neighbours = new _Neighbours();
    area.body = around;
    area.top_level = true;
    area.collision_layer = 0;
    area.collision_mask = 0xffffffff;
    area.monitorable = false;
    area.input_ray_pickable = false;
    area.shape_owner_add_shape(area.create_shape_owner(area), area.box);
    area.body_entered.connect(area.watch);
    area.body_exited.connect(area.forget);
    return area;
  }

  _enter_tree(): void {
    // A denter that moves to another body brings this along until the end of the frame.
    if (is_instance_valid(this.body)) this.watch(this.body!);
  }

  _exit_tree(): void {
    for (const id of this.velocities.keys()) this.forget_id(id);
  }

  /** Takes the meshes' box in the body's space. */
  surround(meshes: AABB): void {
    this.bounds = meshes;
    this.place();
  }

  follow_body(): void {
    if (!this.body!.global_transform.is_equal_approx(this.placed_at)) this.place();
  }

  private place(): void {
    this.placed_at = this.body!.global_transform;
    if (is_zero_approx(this.placed_at.basis.determinant())) return;
    const scaled: Vector3 = gd.ops.mul(this.bounds.size, this.placed_at.basis.get_scale().abs());
    const size: Vector3 = gd.ops.add(scaled, gd.ops.mul(Vector3(2.0, 2.0, 2.0), _Neighbours.MARGIN));
    if (size.distance_to(this.box.size) > 0.01) this.box.size = size;
    this.global_transform = Transform3D(
      Basis(this.placed_at.basis.get_rotation_quaternion()),
      gd.ops.mul(this.placed_at, this.bounds.get_center()),
    );
  }

  private watch(other: Node3D): void {
    const id: int = other.get_instance_id();
    if (this.velocities.has(id)) return;
    if (other instanceof CharacterBody3D) this.velocities.set(id, other.velocity);
    if (!(other instanceof RigidBody3D)) return;
    // A rigid body's own contacts tell it all, unless continuous collision has slowed the other beforehand.
    if (this.body instanceof RigidBody3D && !this.body.freeze && other !== this.body && !other.continuous_cd) return;
    this.velocities.set(id, other.linear_velocity);
    _Neighbours.listeners.set(id, _Neighbours.listeners.get(id, 0) + 1);
    if (PhysicsServer3D.body_get_max_contacts_reported(other.get_rid()) < _Neighbours.CONTACTS) {
      PhysicsServer3D.body_set_max_contacts_reported(other.get_rid(), _Neighbours.CONTACTS);
    }
  }

  private forget(other: Node3D): void {
    if (other !== this.body) this.forget_id(other.get_instance_id());
  }

  private forget_id(id: int): void {
    if (!this.velocities.erase(id) || !_Neighbours.listeners.has(id)) return;
    _Neighbours.listeners.set(id, _Neighbours.listeners.get(id) - 1);
    if (_Neighbours.listeners.get(id) > 0) return;
    _Neighbours.listeners.erase(id);
    const other: RigidBody3D | null = instance_from_id(id) as RigidBody3D;
    if (other !== null) PhysicsServer3D.body_set_max_contacts_reported(other.get_rid(), other.max_contacts_reported);
  }
}

export namespace _Neighbours {
  /** In metres. A body must spend a tick in the area before it hits. */
  export const MARGIN: float = 3.0;
  export const CONTACTS: int = 32;
}
