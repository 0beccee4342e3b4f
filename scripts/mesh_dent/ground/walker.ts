import { _Feet } from './feet';
import { _Foot } from './foot';
import { _Land } from './land';

/** A body that may leave tracks. Its weight is shared by those of its feet that stand on the ground. */
export class _Walker extends RefCounted {
  body: PhysicsBody3D | null = null;
  /** The share that it carries of heavier bodies that are joined to it, in kilograms. */
  carried: float = 0.0;
  feet: _Feet = new _Feet();
  /** The points whose height field it does not need, since only its wheels and its `soled` feet are on the ground. */
  passes: Rect2i = Rect2i();
  soled: _Foot[] = [];
  /** The ticks since its last step. */
  age: int = 1;
  private standing: int = 0;
  private ticks_to_check: int = 0;
  private last_place: Transform3D = Transform3D.IDENTITY;
  private warned: boolean = false;

  static mass_of(node: PhysicsBody3D, otherwise: float): float {
    const mass: float = type_convert(node.get('mass'), Variant.Type.TYPE_FLOAT) as number;
    return is_finite(mass) && mass > 0.0 ? mass : otherwise;
  }

  /** The ticks in each of its steps. A vehicle's rays do not mind a late cut, as a solid body would. */
  pace(): int {
    return this.feet.wheels > 0 ? 2 : 1;
  }

  /** One step. `again` says that the ground has changed, so that a foot which has not moved must press anew. */
  tread(land: _Land, to_ground: Transform3D, default_mass: float, delta: float, again: boolean): void {
    this.age = 0;
    // Nothing tells of a change to a body's shapes.
    this.ticks_to_check -= 1;
    const checks: boolean = this.ticks_to_check <= 0 || !this.feet.are_current(this.body!);
    if (checks) {
      this.ticks_to_check = _Walker.TICKS_BETWEEN_CHECKS;
      this.feet.update(this.body!);
    }
    const place: Transform3D = gd.ops.mul(to_ground, this.body!.global_transform);
    const velocity: Vector3 = gd.ops.mul(to_ground.basis, this.body_velocity());
    const is_still: boolean = place === this.last_place && velocity.is_zero_approx() && this.feet.wheels === 0;
    if ((is_still && !checks && !again) || !place.is_finite() || !velocity.is_finite()) return;
    this.last_place = place;
    this.lose_soles();
    const near: float = this.feet.reach + velocity.length() * delta * 2.0 + land.tracks.highest + 1.0;
    const is_far: boolean = !land.grid.contains(place.origin, near) || place.origin.y > land.hills.highest + near;
    if (is_far && this.standing === 0) return;

    this.standing = 0;
    for (const foot of this.feet.all) {
      const own: Transform3D = _Feet.pose_in(this.body!, foot);
      foot.move(land, gd.ops.mul(place, own).orthonormalized(), velocity, delta);
      if (foot.stands) this.standing += 1;
    }
    const weight: float = (_Walker.mass_of(this.body!, default_mass) + this.carried) * _Foot.GRAVITY;
    let buried: float = 0.0;
    for (const foot of this.feet.all) {
      // Wheels share alike even while some are in the air, or the first to land would dig a pit and stick in it.
      foot.press(land, weight / maxi(foot.wheel === null ? this.standing : this.feet.wheels, 1), delta, again);
      buried = maxf(buried, foot.buried_by(land));
      if (foot.is_too_large) this.warn_of_size();
    }
    if (this.standing > 0 && !(this.body instanceof AnimatableBody3D)) this.find_soles(land);
    if (buried > _Foot.BURIED) this.lift(buried - _Foot.TOUCH * 0.5, gd.ops.mul(Vector3.UP, to_ground.basis));
    else if (again && buried > _Foot.TOUCH) this.wake();
  }

  lose_soles(): void {
    this.passes = Rect2i();
    this.soled.clear();
  }

  wake(): void {
    if (this.body instanceof RigidBody3D) this.body.sleeping = false;
  }

  private find_soles(land: _Land): void {
    for (const foot of this.feet.all) {
      if (!foot.stands || foot.wheel !== null) continue;
      // A sole under a vehicle's chassis would cover the ruts, where the rays of its wheels must find the floor.
      if (this.feet.wheels > 0 || !foot.takes_sole(land)) return;
      this.soled.append(foot);
    }
    const around: AABB = AABB(this.last_place.origin, Vector3.ZERO).grow(this.feet.reach + land.imprint.rim_width);
    this.passes = land.grid.points_between(around.position, around.end);
  }

  private body_velocity(): Vector3 {
    if (this.body instanceof CharacterBody3D) return this.body.velocity;
    if (this.body instanceof PhysicalBone3D) return this.body.linear_velocity;
    return this.body instanceof RigidBody3D && !this.body.freeze ? this.body.linear_velocity : Vector3.ZERO;
  }

  // A height field has no thickness: a fast body can pass it in one tick, and a load or a repair can raise it past one.
  // The body is left falling and in touch, so that the engine still sees a hit, and it can bounce or dent.
  private lift(height: float, up: Vector3): void {
    const rigid: RigidBody3D | null = gd.as(this.body, RigidBody3D);
    if (rigid === null ? !(this.body instanceof CharacterBody3D) : rigid.freeze) return;
    this.body!.global_position = gd.ops.add(this.body!.global_position, gd.ops.mul(up, height));
    const excess: float = rigid === null ? 0.0 : -rigid.linear_velocity.dot(up) - _Walker.FASTEST_LANDING;
    if (excess > 0.0) rigid!.linear_velocity = gd.ops.add(rigid!.linear_velocity, gd.ops.mul(up, excess));
    this.wake();
  }

  private warn_of_size(): void {
    if (!this.warned)
      push_warning(
        `DentGround: ${this.body!.get_path()} leaves no track, since it covers over ${_Foot.MAX_POINTS} points. Raise cell_size.`,
      );
    this.warned = true;
  }
}

export namespace _Walker {
  /** In metres a second. The soil takes up the rest: at more, the walls of its own hollow would fling a body away. */
  export const FASTEST_LANDING: float = 10.0;
  export const TICKS_BETWEEN_CHECKS: int = 20;
}
