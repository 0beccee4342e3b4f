import { MeshDenter } from '../../mesh_dent/nodes/mesh_denter';

/** A car that can be driven, and whose damage has effects: lamps break, the steering pulls, and the bumper drops. */
export class _Car extends VehicleBody3D {
  @exports denter: MeshDenter | null = null;
  @exports lamps: MeshInstance3D[] = [];
  @exports broken_lamp: Material | null = null;
  @exports bumper: MeshInstance3D | null = null;
  @exports is_driven: boolean = false;
  /** What a bent front axle adds to the steering, in radians. */
  pull: float = 0.0;
  private lamp_homes: PackedVector3Array = PackedVector3Array();
  private loose_bumper: RigidBody3D | null = null;

  _ready(): void {
    for (const lamp of this.lamps) this.lamp_homes.append(lamp.position);
    this.denter!.dented.connect(this.on_dented);
  }

  _physics_process(delta: float): void {
    const throttle: float = this.is_driven ? Input.get_axis('ui_down', 'ui_up') : 0.0;
    const turn: float = this.is_driven ? Input.get_axis('ui_right', 'ui_left') : 0.0;
    const speed: float = this.linear_velocity.dot(this.global_basis.z);
    const is_braking: boolean = throttle * speed < -1.0 || (throttle === 0.0 && absf(speed) < 3.0);
    this.engine_force = is_braking ? 0.0 : throttle * _Car.ENGINE_FORCE;
    this.brake = is_braking ? _Car.BRAKE : 0.0;
    this.steering = move_toward(this.steering, (turn * 0.6) / (1.0 + absf(speed) * 0.08) + this.pull, 2.0 * delta);
  }

  place_at(where: Transform3D, speed: float): void {
    this.global_transform = where;
    // Otherwise the next tick's state would overwrite it.
    this.force_update_transform();
    this.linear_velocity = gd.ops.mul(where.basis.z, speed);
    this.angular_velocity = Vector3.ZERO;
  }

  /** Reads the damage, and breaks or mends the parts to match. */
  inspect(): void {
    for (const index of range(this.lamps.size())) {
      const is_broken: boolean = this.denter!.get_damage_at(this.to_global(this.lamp_homes[index]), 0.25) > 0.1;
      this.lamps[index].material_override = is_broken ? this.broken_lamp! : null!;
    }
    const left: Vector3 = this.denter!.get_displacement(this.to_global(Vector3(0.6, 0.6, 1.8)));
    const right: Vector3 = this.denter!.get_displacement(this.to_global(Vector3(-0.6, 0.6, 1.8)));
    this.pull = gd.ops.sub(right, left).dot(this.global_basis.z) * 0.3;
    const is_loose: boolean = this.denter!.get_damage_at(this.to_global(Vector3(0.0, 0.4, 2.1)), 0.5) > 0.33;
    if (is_loose && this.bumper!.visible) this.drop_bumper();
    if (!is_loose && is_instance_valid(this.loose_bumper)) this.loose_bumper!.queue_free();
    this.bumper!.visible = !is_loose;
  }

  private on_dented(_point: Vector3, _push: Vector3, _radius: float, _hit_by: Node3D): void {
    this.inspect();
  }

  // A copy falls. The bumper itself is only hidden, so that saves and replays still find the same meshes.
  private drop_bumper(): void {
    const look: MeshInstance3D = new MeshInstance3D();
    look.mesh = this.bumper!.mesh!.duplicate() as Mesh;
    const collider: CollisionShape3D = new CollisionShape3D();
    const box: BoxShape3D = new BoxShape3D();
    box.size = Vector3(1.6, 0.14, 0.14);
    collider.shape = box;
    const loose: RigidBody3D = new RigidBody3D();
    loose.mass = 6.0;
    loose.collision_layer = 0;
    loose.transform = this.bumper!.global_transform.translated_local(Vector3(0.0, 0.0, -0.25));
    look.position = Vector3(0.0, 0.0, 0.25);
    loose.linear_velocity = gd.ops.add(this.linear_velocity, this.global_basis.x);
    loose.add_child(look);
    loose.add_child(collider);
    loose.add_collision_exception_with(this);
    this.add_sibling(loose);
    this.loose_bumper = loose;
  }
}

export namespace _Car {
  export const ENGINE_FORCE: float = 2600.0;
  export const BRAKE: float = 25.0;
}
