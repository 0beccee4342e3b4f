import { _Neighbours } from './neighbours';
import { _Touch } from './touch';

/**
 * Turns the contacts of a body, and of those near it, into touches. Impulses differ between engines, so it
 * reads velocities.
 */
export class _HitSensor extends RefCounted {
  neighbours: _Neighbours | null = null;
  private body: PhysicsBody3D | null = null;
  private touches: _Touch[] = [];
  // When each rigid body last struck, as x, and how fast, by instance id.
  private strikes: Dictionary<int, Vector2> = Dictionary<int, Vector2>();
  // The touch with which each load has last pressed in, by instance id.
  private loads: Dictionary<int, _Touch> = Dictionary<int, _Touch>();
  // The velocities of two ticks ago, and where the animatable bodies were a tick ago, by instance id.
  private older: Dictionary<int, Vector3> = Dictionary<int, Vector3>();
  private poses: Dictionary<int, Transform3D> = Dictionary<int, Transform3D>();
  private time: float = 0.0;
  private delta: float = 0.0;

  /** `meshes` is their box in the body's space. */
  static create(of: PhysicsBody3D, meshes: AABB): _HitSensor {
    const sensor: _HitSensor = new _HitSensor();
    sensor.body = of;
    sensor.neighbours = _Neighbours.create(of, meshes);
    return sensor;
  }

  /** The touches that have just begun faster than `threshold`, and those that have come to the end of a spell. */
  poll(seconds: float, threshold: float): _Touch[] {
    this.time += seconds;
    this.delta = seconds;
    this.neighbours!.update();
    const due: _Touch[] = [];
    if (this.neighbours!.velocities.is_empty() && this.touches.is_empty()) return due;
    this.read_movers();
    for (const index of range(this.touches.size() - 1, -1, -1)) {
      if (this.time - this.touches[index].last_seen > _HitSensor.MEMORY) this.touches.remove_at(index);
    }
    for (const touch of this.touches) {
      if (touch.pressed > 0.0) this.loads.set(touch.other_id, touch);
      this.track_other(touch);
    }
    for (const touch of this.touches) {
      if (touch.began === this.time ? this.strikes_anew(touch, threshold) : this.ends_spell(touch)) due.append(touch);
    }
    return due;
  }

  /** Where the other body was when its contacts were found, carried along with the denter's body since. */
  pose_of(touch: _Touch): Transform3D {
    const pose: Transform3D = PhysicsServer3D.body_get_state(
      touch.other_rid,
      PhysicsServer3D.BODY_STATE_TRANSFORM,
    ) as Transform3D;
    const other: PhysicsBody3D | null = gd.as(instance_from_id(touch.other_id), PhysicsBody3D);
    if (other instanceof CharacterBody3D) return other.global_transform;
    return gd.ops.mul(gd.ops.mul(this.last_motion(this.body), this.last_motion(other).affine_inverse()), pose);
  }

  private read_movers(): void {
    const velocities: Dictionary<int, Vector3> = this.neighbours!.velocities;
    const now: Dictionary<int, Vector3> = Dictionary<int, Vector3>();
    const poses_before: Dictionary<int, Transform3D> = this.poses;
    this.poses = Dictionary<int, Transform3D>();
    const reports_itself: boolean = _Neighbours.is_dynamic(this.body);
    for (const id of velocities.keys()) {
      const mover: PhysicsBody3D | null = instance_from_id(id) as PhysicsBody3D;
      if (mover === null || !mover.is_inside_tree()) continue;
      now.set(id, _Neighbours.velocity_of(mover));
      if (mover instanceof CharacterBody3D) {
        this.read_slides(mover);
      } else if (mover instanceof AnimatableBody3D) {
        this.poses.set(id, mover.global_transform);
        if (!reports_itself) this.read_sweep(mover, poses_before.get(id, mover.global_transform));
      } else if (mover === this.body || !reports_itself) {
        this.read_contacts(mover);
      }
    }
    this.older = velocities.duplicate();
    velocities.merge(now, true);
  }

  private strikes_anew(touch: _Touch, threshold: float): boolean {
    if (!(touch.speed > threshold) || this.is_aftermath(touch)) return false;
    for (const id of this.strikes.keys()) {
      if (this.time - this.strikes.get(id).x > _HitSensor.AFTERMATH) this.strikes.erase(id);
    }
    const other: Node | null = gd.as(instance_from_id(touch.other_id), Node);
    if (_Neighbours.is_dynamic(other)) this.strikes.set(touch.other_id, Vector2(this.time, touch.speed));
    return true;
  }

  private ends_spell(touch: _Touch): boolean {
    touch.advance += this.squeeze(touch);
    if (touch.spell >= _HitSensor.SPELL) touch.begin_spell();
    // The strike itself is no steady force.
    if (this.time - touch.began > _HitSensor.STRIKE) touch.weigh(this.time, this.delta);
    return touch.spell >= _HitSensor.SPELL;
  }

  // Follows a body that nothing can stop: one that is static, animatable or frozen.
  private track_other(touch: _Touch): void {
    const other: Node3D | null = gd.as(instance_from_id(touch.other_id), Node3D);
    if (other === null || !other.is_inside_tree() || other instanceof CharacterBody3D || _Neighbours.is_dynamic(other))
      return;
    const pose: Transform3D = other.global_transform;
    touch.travel = Vector3.ZERO;
    if (touch.began < this.time && pose !== touch.other_pose)
      touch.travel = gd.ops.sub(
        gd.ops.mul(pose, gd.ops.mul(touch.other_pose.affine_inverse(), touch.point)),
        touch.point,
      );
    touch.other_pose = pose;
    touch.is_unstoppable = true;
  }

  // How far such a body has just driven in. A body that is free to move gives way, unless another holds it from behind.
  private squeeze(touch: _Touch): float {
    const driven: float = touch.travel.dot(touch.direction);
    if (!touch.is_unstoppable || this.body instanceof CharacterBody3D) return 0.0;
    if (!_Neighbours.is_dynamic(this.body)) return maxf(driven, 0.0);
    for (const behind of this.touches) {
      if (!behind.is_unstoppable || behind.direction.dot(touch.direction) > -0.7) continue;
      touch.is_squeezed = true;
      return maxf(minf(driven, driven - behind.travel.dot(touch.direction)), 0.0);
    }
    return 0.0;
  }

  // A ball goes on to strike the far wall of the dent that it has just made. That is still the same hit.
  private is_aftermath(touch: _Touch): boolean {
    const last: Vector2 = this.strikes.get(touch.other_id, Vector2.ZERO);
    return this.time - last.x <= _HitSensor.AFTERMATH && last.y >= touch.speed * 0.5;
  }

  private read_contacts(mover: PhysicsBody3D): void {
    const own: boolean = mover === this.body;
    const state: PhysicsDirectBodyState3D | null = PhysicsServer3D.body_get_direct_state(mover.get_rid());
    if (state === null || state.get_contact_count() === 0) return;
    const is_still: boolean =
      own && state.linear_velocity.length() + state.angular_velocity.length() < _HitSensor.STILL;
    const since: Transform3D = is_still ? Transform3D.IDENTITY : this.last_motion(this.body);
    const is_slowed: boolean = _HitSensor.is_continuous(mover.get_instance_id());
    let resting_on: int = 0;
    for (const contact of range(state.get_contact_count())) {
      const collider_id: int = state.get_contact_collider_id(contact);
      if (collider_id === resting_on || (!own && collider_id !== this.body!.get_instance_id())) continue;
      // Despite their names, these are in world space. The normal points at the body that reports.
      const normal: Vector3 = state.get_contact_local_normal(contact);
      const point: Vector3 = own
        ? state.get_contact_local_position(contact)
        : state.get_contact_collider_position(contact);
      const direction: Vector3 = own ? gd.ops.mul(since.basis, normal) : gd.ops.minus(normal);
      const rid: RID = own ? state.get_contact_collider(contact) : mover.get_rid();
      const touch: _Touch | null = this.touch_at(
        own ? collider_id : mover.get_instance_id(),
        rid,
        gd.ops.mul(since, point),
        direction,
      );
      if (touch === null) continue;
      const relative: Vector3 = gd.ops.sub(
        state.get_contact_collider_velocity_at_position(contact),
        state.get_contact_local_velocity_at_position(contact),
      );
      let closing: float = relative.dot(normal);
      // Godot Physics slows a body with continuous collision to just reach the surface, a tick before the contact.
      if (closing > 0.0 && touch.began === this.time && (is_slowed || _HitSensor.is_continuous(collider_id)))
        closing = maxf(closing, _HitSensor.closing_in(this.older, mover, collider_id, normal));
      touch.add_contact(gd.ops.mul(since, point), direction, closing);
      touch.add_shape(own ? state.get_contact_collider_shape(contact) : state.get_contact_local_shape(contact));
      touch.slip = maxf(touch.slip, relative.slide(normal).length());
      // One contact is enough to know that a body still lies on the same ground.
      if (is_still && touch.is_unstoppable && touch.travel === Vector3.ZERO && normal.y > 0.7) resting_on = collider_id;
    }
  }

  private read_slides(mover: CharacterBody3D): void {
    for (const index of range(mover.get_slide_collision_count())) {
      const slide: KinematicCollision3D = mover.get_slide_collision(index)!;
      this.read_collision(mover, slide, gd.ops.div(gd.ops.add(slide.get_travel(), slide.get_remainder()), this.delta));
    }
  }

  // Neither of two bodies that the engine does not move has contacts, so the last move is tried again.
  private read_sweep(mover: AnimatableBody3D, from: Transform3D): void {
    const motion: Vector3 = gd.ops.sub(mover.global_position, from.origin);
    if (motion.is_zero_approx() || mover.is_ancestor_of(this.body!) || this.body!.is_ancestor_of(mover)) return;
    const sweep: KinematicCollision3D = new KinematicCollision3D();
    if (mover.test_move(from, motion, sweep, 0.001, true, 6))
      this.read_collision(mover, sweep, gd.ops.div(motion, this.delta));
  }

  private read_collision(mover: PhysicsBody3D, collision: KinematicCollision3D, velocity: Vector3): void {
    const own: boolean = mover === this.body;
    for (const contact of range(collision.get_collision_count())) {
      const collider_id: int = collision.get_collider_id(contact);
      if (!own && collider_id !== this.body!.get_instance_id()) continue;
      const normal: Vector3 = collision.get_normal(contact);
      const direction: Vector3 = own ? normal : gd.ops.minus(normal);
      const rid: RID = own ? collision.get_collider_rid(contact) : mover.get_rid();
      const touch: _Touch | null = this.touch_at(
        own ? collider_id : mover.get_instance_id(),
        rid,
        collision.get_position(contact),
        direction,
      );
      if (touch === null) continue;
      // A later slide has only what was left of the motion, so the velocity of a tick ago counts too.
      const closing: float = maxf(
        gd.ops.sub(collision.get_collider_velocity(contact), velocity).dot(normal),
        _HitSensor.closing_in(this.neighbours!.velocities, mover, collider_id, normal),
      );
      // Its script sets its velocity again in every tick, so that tells of no force.
      touch.add_contact(collision.get_position(contact), direction, touch.began === this.time ? closing : 0.0);
      if (own) touch.add_shape(collision.get_collider_shape_index(contact));
      else touch.add_shapes_of(mover);
    }
  }

  private static is_continuous(id: int): boolean {
    const rigid: RigidBody3D | null = gd.as(instance_from_id(id), RigidBody3D);
    return rigid !== null && rigid.continuous_cd;
  }

  private static closing_in(
    velocities: Dictionary<int, Vector3>,
    mover: PhysicsBody3D,
    collider_id: int,
    normal: Vector3,
  ): float {
    if (!velocities.has(mover.get_instance_id())) return 0.0;
    const collider: RigidBody3D | null = gd.as(instance_from_id(collider_id), RigidBody3D);
    const other: Vector3 = velocities.get(collider_id, collider === null ? Vector3.ZERO : collider.linear_velocity);
    return gd.ops.sub(other, velocities.get(mover.get_instance_id())).dot(normal);
  }

  // The touch that a contact belongs to, which may be a new one; null if the contact is a snag.
  private touch_at(other_id: int, rid: RID, point: Vector3, direction: Vector3): _Touch | null {
    let touch: _Touch | null = null;
    for (const known of this.touches) {
      if (known.other_id === other_id && known.direction.dot(direction) > _HitSensor.SAME_SIDE) touch = known;
    }
    if (touch === null) {
      if (this.is_snag(other_id, point, direction)) return null;
      touch = new _Touch();
      touch.other_id = other_id;
      touch.other_rid = rid;
      touch.direction = direction;
      touch.began = this.time;
      touch.pressed = this.pressed_by(other_id);
      this.touches.append(touch);
    }
    if (touch.last_seen < this.time) touch.begin_tick(this.time);
    return touch;
  }

  // A load drops into the dent that it has made, and must not start on it afresh.
  private pressed_by(other_id: int): float {
    for (const id of this.loads.keys()) {
      if (this.time - this.loads.get(id).last_seen > _HitSensor.DROP) this.loads.erase(id);
    }
    return this.loads.has(other_id) ? this.loads.get(other_id).pressed : 0.0;
  }

  // A sliding body catches on the seams of a flat floor. Such a contact faces another way, but lies in the floor's plane.
  private is_snag(other_id: int, point: Vector3, direction: Vector3): boolean {
    const on_scenery: boolean =
      this.body instanceof RigidBody3D && !(instance_from_id(other_id) instanceof RigidBody3D);
    for (const known of this.touches) {
      if (known.began === this.time || (known.other_id !== other_id && !on_scenery)) continue;
      const off_plane: float = absf(gd.ops.sub(point, known.point).dot(known.direction));
      if (off_plane < _HitSensor.SNAG_HEIGHT && known.direction.dot(direction) < 0.95) return true;
    }
    return false;
  }

  // Contacts are found at the start of a step, and a rigid body has moved on by its end.
  private last_motion(of: PhysicsBody3D | null): Transform3D {
    const state: PhysicsDirectBodyState3D | null = _Neighbours.is_dynamic(of)
      ? PhysicsServer3D.body_get_direct_state(of!.get_rid())
      : null;
    if (state === null) return Transform3D.IDENTITY;
    const spin: Vector3 = gd.ops.mul(state.angular_velocity, this.delta);
    const turn: Basis = spin.is_zero_approx() ? Basis.IDENTITY : Basis(spin.normalized(), spin.length());
    const center: Vector3 = gd.ops.add(state.transform.origin, state.center_of_mass);
    const earlier: Vector3 = gd.ops.sub(center, gd.ops.mul(state.linear_velocity, this.delta));
    return Transform3D(turn, gd.ops.sub(center, gd.ops.mul(turn, earlier)));
  }
}

export namespace _HitSensor {
  /** Bodies that part for fewer seconds than this are still touching. */
  export const MEMORY: float = 0.1;
  /** In seconds: how long a ball takes to leave its dent, and a load to settle into its own. */
  export const AFTERMATH: float = 0.25;
  export const DROP: float = 1.0;
  /** The cosine of the angle within which two normals are the same side. */
  export const SAME_SIDE: float = 0.3;
  /** In metres. A resting body sinks into a floor by less. */
  export const SNAG_HEIGHT: float = 0.03;
  /** In seconds: how long a strike lasts, and how long steady force is weighed at a time. */
  export const STRIKE: float = 0.04;
  export const SPELL: float = 0.095;
  /** In metres and radians a second. */
  export const STILL: float = 0.3;
}
