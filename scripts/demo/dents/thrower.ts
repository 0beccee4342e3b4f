/** Throws plain rigid bodies. They know nothing of dents. */
export class _Thrower extends Node3D {
  /** An index into the lists of masses and colours. */
  kind: int = 1;

  mass(): float {
    return _Thrower.MASSES[this.kind];
  }

  /** Throws a ball that passes through `target`, allowing for its fall. */
  throw_at(from: Vector3, target: Vector3): void {
    if (this.get_child_count() >= _Thrower.MOST_BALLS) this.get_child(0)!.queue_free();
    const ball: RigidBody3D = this.make_ball(0.07 * pow(this.mass(), 0.25));
    const seconds: float = from.distance_to(target) / _Thrower.SPEED;
    const gravity: float = ProjectSettings.get_setting('physics/3d/default_gravity') as number;
    ball.position = from;
    ball.linear_velocity = gd.ops.add(
      gd.ops.mul(from.direction_to(target), _Thrower.SPEED),
      Vector3(0.0, 0.5 * gravity * seconds, 0.0),
    );
    this.add_child(ball);
  }

  private make_ball(radius: float): RigidBody3D {
    const paint: StandardMaterial3D = new StandardMaterial3D();
    paint.albedo_color = _Thrower.COLORS[this.kind];
    paint.roughness = 0.3;
    const sphere: SphereMesh = new SphereMesh();
    sphere.radius = radius;
    sphere.height = 2.0 * radius;
    sphere.radial_segments = 24;
    sphere.rings = 12;
    sphere.material = paint;
    const look: MeshInstance3D = new MeshInstance3D();
    look.mesh = sphere;
    const shape: SphereShape3D = new SphereShape3D();
    shape.radius = radius;
    const collider: CollisionShape3D = new CollisionShape3D();
    collider.shape = shape;
    const ball: RigidBody3D = new RigidBody3D();
    ball.mass = this.mass();
    ball.angular_damp = 2.0;
    // A small, fast ball could otherwise pass through a dented surface between two ticks.
    ball.continuous_cd = true;
    ball.add_child(look);
    ball.add_child(collider);
    return ball;
  }
}

export namespace _Thrower {
  export const MASSES: float[] = [1.0, 5.0, 25.0];
  export const COLORS: Color[] = [Color(0.95, 0.9, 0.75), Color(0.95, 0.45, 0.1), Color(0.12, 0.12, 0.14)];
  export const SPEED: float = 14.0;
  export const MOST_BALLS: int = 12;
}
