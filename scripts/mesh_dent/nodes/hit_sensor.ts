import { _Neighbours } from './neighbours';
import { _Touch } from './touch';

/** Turns the contacts of a body, and of those near it, into hits. Impulses differ between engines, so it reads velocities. */
export class _HitSensor extends RefCounted {
  neighbours: _Neighbours | null = null;
  private body: PhysicsBody3D | null = null;
  private touches: _Touch[] = [];
  private begun: _Touch[] = [];
  private recent_hits: _Touch[] = [];
  // The velocities of two ticks ago, by instance id.
  private older: Dictionary<int, Vector3> = Dictionary<int, Vector3>();
  private time: float = 0.0;

  static create(of: PhysicsBody3D): _HitSensor {
    const sensor: _HitSensor = new _HitSensor();
    sensor.body = of;
    sensor.neighbours = _Neighbours.create(of);
    return sensor;
  }

  /** The touches that began in the last physics step, faster than `threshold`. */
  poll(delta: float, threshold: float): _Touch[] {
    this.time += delta;
    this.begun = [];
    this.neighbours!.follow_body();
    const velocities: Dictionary<int, Vector3> = this.neighbours!.velocities;
    if (velocities.is_empty() && this.touches.is_empty()) return this.begun;
    const moving: PhysicsBody3D[] = [];
    for (const id of velocities.keys()) {
      const mover: PhysicsBody3D | null = instance_from_id(id) as PhysicsBody3D;
      if (mover === null || !mover.is_inside_tree()) continue;
      if (mover instanceof RigidBody3D) this.read_contacts(mover, delta);
      else this.read_slides(mover as CharacterBody3D, delta);
      moving.append(mover);
    }
    this.older = velocities.duplicate();
    for (const mover of moving) {
      velocities.set(
        mover.get_instance_id(),
        mover.get(mover instanceof RigidBody3D ? 'linear_velocity' : 'velocity') as Vector3,
      );
    }
    for (const index of range(this.touches.size() - 1, -1, -1)) {
      if (this.time - this.touches[index].last_seen > _HitSensor.MEMORY) this.touches.remove_at(index);
    }
    return this.hits_above(threshold);
  }

  private hits_above(threshold: float): _Touch[] {
    while (!this.recent_hits.is_empty() && this.time - this.recent_hits[0].began > _HitSensor.AFTERMATH)
      this.recent_hits.remove_at(0);
    const hits: _Touch[] = [];
    for (const touch of this.begun) {
      if (!(touch.speed > threshold) || this.is_aftermath(touch)) continue;
      hits.append(touch);
      if (instance_from_id(touch.other_id) instanceof RigidBody3D) this.recent_hits.append(touch);
    }
    return hits;
  }

  // A ball goes on to strike the far wall of the dent that it has just made. That is still the same hit.
  private is_aftermath(touch: _Touch): boolean {
    for (const hit of this.recent_hits) {
      if (hit.other_id === touch.other_id && hit.speed >= touch.speed * 0.5) return true;
    }
    return false;
  }

  private read_contacts(mover: RigidBody3D, delta: float): void {
    const own: boolean = mover === this.body;
    const state: PhysicsDirectBodyState3D | null = PhysicsServer3D.body_get_direct_state(mover.get_rid());
    if (state === null) return;
    for (const contact of range(state.get_contact_count())) {
      const collider_id: int = state.get_contact_collider_id(contact);
      if (!own && collider_id !== this.body!.get_instance_id()) continue;
      // Despite their names, these are in world space. The normal points at the body that reports.
      const normal: Vector3 = state.get_contact_local_normal(contact);
      const relative: Vector3 = gd.ops.sub(
        state.get_contact_collider_velocity_at_position(contact),
        state.get_contact_local_velocity_at_position(contact),
      );
      let closing: float = relative.dot(normal);
      // Godot Physics slows a body with continuous collision to just reach the surface, a tick before the contact.
      if (closing > 0.0 && (mover.continuous_cd || _HitSensor.is_continuous(collider_id)))
        closing = maxf(closing, _HitSensor.closing_in(this.older, mover, collider_id, normal));
      if (own) this.add_contact(collider_id, state.get_contact_local_position(contact), normal, closing, delta);
      else
        this.add_contact(
          mover.get_instance_id(),
          state.get_contact_collider_position(contact),
          gd.ops.minus(normal),
          closing,
          delta,
        );
    }
  }

  private read_slides(mover: CharacterBody3D, delta: float): void {
    const own: boolean = mover === this.body;
    for (const index of range(mover.get_slide_collision_count())) {
      const slide: KinematicCollision3D = mover.get_slide_collision(index)!;
      const velocity: Vector3 = gd.ops.div(gd.ops.add(slide.get_travel(), slide.get_remainder()), delta);
      for (const contact of range(slide.get_collision_count())) {
        const collider_id: int = slide.get_collider_id(contact);
        if (!own && collider_id !== this.body!.get_instance_id()) continue;
        const normal: Vector3 = slide.get_normal(contact);
        // A later slide has only what was left of the motion, so the velocity of a tick ago counts too.
        const closing: float = maxf(
          gd.ops.sub(slide.get_collider_velocity(contact), velocity).dot(normal),
          _HitSensor.closing_in(this.neighbours!.velocities, mover, collider_id, normal),
        );
        this.add_contact(
          own ? collider_id : mover.get_instance_id(),
          slide.get_position(contact),
          own ? normal : gd.ops.minus(normal),
          closing,
          0.0,
        );
      }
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

  private add_contact(other_id: int, point: Vector3, direction: Vector3, closing: float, age: float): void {
    let touch: _Touch | null = null;
    for (const known of this.touches) {
      if (known.other_id === other_id && known.direction.dot(direction) > _HitSensor.SAME_SIDE) touch = known;
    }
    if (touch === null) {
      if (this.is_snag(other_id, point, direction)) return;
      touch = new _Touch();
      touch.other_id = other_id;
      touch.direction = direction;
      touch.began = this.time;
      this.touches.append(touch);
      this.begun.append(touch);
    }
    touch.last_seen = this.time;
    touch.last_point = point;
    if (touch.began < this.time) {
      // It follows the normal, so that rolling round a curve stays one touch.
      touch.direction = touch.direction.lerp(direction, 0.2).normalized();
      return;
    }
    const since: Transform3D = this.motion_in(age);
    touch.add_contact(gd.ops.mul(since, point), gd.ops.mul(since.basis, direction), closing);
  }

  // A sliding body catches on the seams of a flat floor. Such a contact faces another way, but lies in the floor's plane.
  private is_snag(other_id: int, point: Vector3, direction: Vector3): boolean {
    const on_scenery: boolean =
      this.body instanceof RigidBody3D && !(instance_from_id(other_id) instanceof RigidBody3D);
    for (const known of this.touches) {
      if (known.began === this.time || (known.other_id !== other_id && !on_scenery)) continue;
      const off_plane: float = absf(gd.ops.sub(point, known.last_point).dot(known.direction));
      if (off_plane < _HitSensor.SNAG_HEIGHT && known.direction.dot(direction) < 0.95) return true;
    }
    return false;
  }

  // Contacts are found at the start of a step, and a rigid body has moved on by its end.
  private motion_in(seconds: float): Transform3D {
    const state: PhysicsDirectBodyState3D | null =
      this.body instanceof RigidBody3D ? PhysicsServer3D.body_get_direct_state(this.body.get_rid()) : null;
    if (state === null) return Transform3D.IDENTITY;
    const spin: Vector3 = gd.ops.mul(state.angular_velocity, seconds);
    const turn: Basis = spin.is_zero_approx() ? Basis.IDENTITY : Basis(spin.normalized(), spin.length());
    const center: Vector3 = gd.ops.add(state.transform.origin, state.center_of_mass);
    const earlier: Vector3 = gd.ops.sub(center, gd.ops.mul(state.linear_velocity, seconds));
    return Transform3D(turn, gd.ops.sub(center, gd.ops.mul(turn, earlier)));
  }
}

export namespace _HitSensor {
  /** Bodies that part for fewer seconds than this are still touching. */
  export const MEMORY: float = 0.1;
  export const AFTERMATH: float = 0.25;
  /** The cosine of the angle within which two normals are the same side. */
  export const SAME_SIDE: float = 0.3;
  export const SNAG_HEIGHT: float = 0.03;
}
