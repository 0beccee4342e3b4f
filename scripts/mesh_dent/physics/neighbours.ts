import { _Movers } from './movers';

/**
 * Knows which moving bodies are about to reach a body. One that is not rigid reports no contacts, so this has the
 * others report theirs while they are in its area. A rigid body leaves the area off.
 */
export class _Neighbours extends Area3D {
  // How many denters rely on each body's contact reports, by instance id.
  private static listeners: Dictionary<int, int> = Dictionary<int, int>();

  /** The velocity that each body of interest had a tick ago, by instance id. */
  velocities: Dictionary<int, Vector3> = Dictionary<int, Vector3>();
  private body: PhysicsBody3D | null = null;
  private movers: _Movers | null = null;
  private box: BoxShape3D = new BoxShape3D();
  private bounds: AABB = AABB();
  private placed_at: Transform3D = Transform3D.IDENTITY;
  // Who is in the area, and which elusive bodies are near.
  private inside: PackedInt64Array = PackedInt64Array();
  private nearby: PackedInt64Array = PackedInt64Array();

  /** `meshes` is their box in the body's space. */
  static create(around: PhysicsBody3D, meshes: AABB): _Neighbours {
    const area: _Neighbours = new _Neighbours();
    area.body = around;
    area.bounds = meshes;
    area.movers = _Movers.of(around.get_tree());
    area.top_level = true;
    area.collision_layer = 0;
    area.collision_mask = 0xffffffff;
    area.monitorable = false;
    area.input_ray_pickable = false;
    area.shape_owner_add_shape(area.create_shape_owner(area), area.box);
    area.shape_owner_set_disabled(0, _Neighbours.is_dynamic(around));
    area.body_entered.connect(area.enter);
    area.body_exited.connect(area.leave);
    return area;
  }

  /** Whether the engine moves a body, which can then report its contacts. */
  static is_dynamic(node: Node | null): boolean {
    return (node instanceof RigidBody3D && !node.freeze) || node instanceof PhysicalBone3D;
  }

  static velocity_of(mover: PhysicsBody3D): Vector3 {
    if (mover instanceof CharacterBody3D) return mover.velocity;
    return mover instanceof RigidBody3D ? mover.linear_velocity : Vector3.ZERO;
  }

  _enter_tree(): void {
    // A denter that moves to another body brings this along until the end of the frame.
    if (!is_instance_valid(this.body)) return;
    if (!(this.body instanceof StaticBody3D)) this.watch(this.body!);
    this.place();
  }

  _exit_tree(): void {
    for (const id of this.velocities.keys()) this.forget(id);
  }

  update(): void {
    const is_off: boolean = _Neighbours.is_dynamic(this.body);
    if (is_off !== this.is_shape_owner_disabled(0)) this.shape_owner_set_disabled(0, is_off);
    if (!is_off && !this.body!.global_transform.is_equal_approx(this.placed_at)) this.place();
    this.movers!.update();
    if (!this.movers!.elusive.is_empty() || !this.nearby.is_empty()) this.find_elusive();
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

  private find_elusive(): void {
    const around: AABB = gd.ops.mul(this.body!.global_transform, this.bounds).grow(_Neighbours.MARGIN);
    const before: PackedInt64Array = this.nearby;
    this.nearby = PackedInt64Array();
    for (const id of this.movers!.elusive) {
      const other: PhysicsBody3D | null = instance_from_id(id) as PhysicsBody3D;
      if (other === null || !other.is_inside_tree() || !around.has_point(other.global_position)) continue;
      this.nearby.append(id);
      this.watch(other);
    }
    for (const id of before) this.forget_if_gone(id);
  }

  private enter(other: Node3D): void {
    if (!_Movers.can_move(other)) return;
    this.inside.append(other.get_instance_id());
    if (!(other instanceof StaticBody3D && other === this.body)) this.watch(other as PhysicsBody3D);
  }

  private leave(other: Node3D): void {
    const index: int = this.inside.find(other.get_instance_id());
    if (index >= 0) this.inside.remove_at(index);
    this.forget_if_gone(other.get_instance_id());
  }

  private watch(other: PhysicsBody3D): void {
    const id: int = other.get_instance_id();
    if (this.velocities.has(id)) return;
    this.velocities.set(id, _Neighbours.velocity_of(other));
    if (!(other instanceof RigidBody3D || other instanceof PhysicalBone3D)) return;
    _Neighbours.listeners.set(id, _Neighbours.listeners.get(id, 0) + 1);
    if (PhysicsServer3D.body_get_max_contacts_reported(other.get_rid()) < _Neighbours.CONTACTS) {
      PhysicsServer3D.body_set_max_contacts_reported(other.get_rid(), _Neighbours.CONTACTS);
    }
  }

  private forget_if_gone(id: int): void {
    if (instance_from_id(id) !== this.body && !this.inside.has(id) && !this.nearby.has(id)) this.forget(id);
  }

  private forget(id: int): void {
    if (!this.velocities.erase(id) || !_Neighbours.listeners.has(id)) return;
    _Neighbours.listeners.set(id, _Neighbours.listeners.get(id) - 1);
    if (_Neighbours.listeners.get(id) > 0) return;
    _Neighbours.listeners.erase(id);
    const other: PhysicsBody3D | null = instance_from_id(id) as PhysicsBody3D;
    if (other === null) return;
    PhysicsServer3D.body_set_max_contacts_reported(
      other.get_rid(),
      other instanceof RigidBody3D ? other.max_contacts_reported : 0,
    );
  }
}

export namespace _Neighbours {
  /** In metres. A body must spend a tick this near before it hits. */
  export const MARGIN: float = 3.0;
  /** Hulls on triangles touch in many places, and Jolt drops the contacts that do not fit. */
  export const CONTACTS: int = 64;
}
