import { _Mode } from './mode';

/**
 * Swings the meshes of a body after a hit: they squash, sway and bulge, each at its own pace.
 *
 * The three strains add up to one transform that keeps the volume. It is handed to the renderer just before each frame,
 * in place of the instances' own. So it needs no copy of a mesh and no shader, and the nodes themselves never move.
 */
export class _Wobble extends Node3D {
  /** Of the squash. */
  frequency: float = 1.0;
  /** Until it has all but stopped. */
  seconds: float = 1.0;
  private _instances: MeshInstance3D[] = [];
  // Of the meshes, in this node's space.
  private _bounds: AABB = AABB();
  private _squash: _Mode = new _Mode();
  private _sway: _Mode = new _Mode();
  private _bulge: _Mode = new _Mode();
  // At 1 the body's underside stays where it is, and at 0 its middle. It eases from one to the other.
  private _footing: float = 0.0;
  private _stands: boolean = false;
  private _body: RigidBody3D | null = null;

  /** A hit at `point` that would push the surface in by `push`. */
  strike(instances: MeshInstance3D[], body: PhysicsBody3D | null, point: Vector3, push: Vector3): void {
    const to_own: Transform3D = this.global_transform.orthonormalized().inverse();
    this._draw_through(Transform3D.IDENTITY);
    this._instances = instances;
    this._bounds = _Wobble._bounds_of(instances, to_own);
    if (!(this._bounds.size.length() > 0.0) || !this._bounds.is_finite()) return;
    // A guess until the next tick: with physics on its own thread, only then can a floor be looked for.
    this._body = gd.as(body, RigidBody3D);
    const is_free: boolean = this._body !== null && !this._body.freeze && push.normalized().y <= _Wobble.FROM_BELOW;
    this._stands = !is_free || (this._body!.gravity_scale > 0.0 && absf(this._body!.linear_velocity.y) < _Wobble.STILL);
    this.set_physics_process_internal(is_free);
    if (!this.is_processing_internal()) this._footing = this._stands ? 1.0 : 0.0;

    // A body that stands is squashed straight down and sways over its base, which so stays flat on the floor.
    const own_push: Vector3 = gd.ops.mul(to_own.basis, push).limit_length(this._bounds.size.length());
    const axis: Vector3 = this._stands ? gd.ops.mul(to_own.basis, Vector3.UP) : own_push.normalized();
    const sideways: Vector3 = own_push.slide(axis);
    const height: float = 2.0 * this._extent(axis);
    const off_center: Vector3 = gd.ops.sub(gd.ops.mul(to_own, point), this._bounds.get_center()).slide(axis);
    const lean: Vector3 = gd.ops.mul(
      gd.ops.div(off_center, this._bounds.get_longest_axis_size()).limit_length(0.5),
      absf(own_push.dot(axis)),
    );
    this._squash.squeeze(axis, absf(own_push.dot(axis)) / height);
    this._sway.kick(gd.ops.add(sideways, lean), gd.ops.div(axis, height));
    this._bulge.squeeze(sideways.normalized(), sideways.length() / (4.0 * this._extent(sideways.normalized())));
    this._squash.limit(_Wobble.MAX_SQUASH);
    this._sway.limit(_Wobble.MAX_SWAY);
    this._bulge.limit(_Wobble.MAX_BULGE);
    this._set_swinging(true);
  }

  /** How far the swing has moved the place that is at `point` when at rest. */
  displacement_at(point: Vector3): Vector3 {
    if (!this.is_processing_internal()) return Vector3.ZERO;
    return gd.ops.sub(gd.ops.mul(this._deformation(this.global_transform), point), point);
  }

  stop(): void {
    this._squash = new _Mode();
    this._sway = new _Mode();
    this._bulge = new _Mode();
    this._draw_through(Transform3D.IDENTITY);
    this._instances = [];
    this._set_swinging(false);
  }

  _notification(what: int): void {
    if (what === Node.NOTIFICATION_INTERNAL_PROCESS) this._advance(this.get_process_delta_time());
    else if (what === Node.NOTIFICATION_INTERNAL_PHYSICS_PROCESS) this._look_for_floor();
    else if (what === Node.NOTIFICATION_EXIT_TREE) this.stop();
  }

  private _advance(delta: float): void {
    const angle: float = TAU * this.frequency * delta;
    const decay: float = pow(_Wobble.LEFT_AT_THE_END, delta / this.seconds);
    this._squash.advance(angle, decay);
    this._sway.advance(angle * _Wobble.SWAY_PACE, decay);
    this._bulge.advance(angle * _Wobble.BULGE_PACE, decay);
    this._footing = move_toward(this._footing, this._stands ? 1.0 : 0.0, angle);
    if (!(this._squash.amplitude() + this._sway.amplitude() + this._bulge.amplitude() > _Wobble.AT_REST)) this.stop();
  }

  // Takes points of the world from where they rest to where they are shown, when this node is at `place`.
  private _deformation(place: Transform3D): Transform3D {
    const columns: PackedVector3Array = PackedVector3Array([Vector3.RIGHT, Vector3.UP, Vector3.BACK]);
    for (const column of range(3)) {
      const swings: Vector3 = gd.ops.add(this._squash.strain[column], this._sway.strain[column]);
      columns[column] = gd.ops.add(columns[column], gd.ops.add(swings, this._bulge.strain[column]));
    }
    const strained: Basis = Basis(columns[0], columns[1], columns[2]);
    const own: Basis = strained.scaled(gd.ops.mul(Vector3.ONE, pow(strained.determinant(), -1.0 / 3.0)));
    const frame: Transform3D = place.orthonormalized();
    const world: Basis = gd.ops.mul(gd.ops.mul(frame.basis, own), frame.basis.inverse());
    const anchor: Vector3 = gd.ops.mul(frame, this._bounds.get_center());
    anchor.y -= this._extent(gd.ops.mul(Vector3.UP, frame.basis)) * this._footing;
    return Transform3D(world, gd.ops.sub(anchor, gd.ops.mul(world, anchor)));
  }

  private _before_frame(): void {
    this._draw_through(this._deformation(this.get_global_transform_interpolated()));
  }

  private _draw_through(deformation: Transform3D): void {
    for (const index of range(this._instances.size())) {
      if (!is_instance_valid(this._instances[index]) || !this._instances[index].is_inside_tree()) continue;
      const place: Transform3D = this._instances[index].get_global_transform_interpolated();
      RenderingServer.instance_set_transform(this._instances[index].get_instance(), gd.ops.mul(deformation, place));
    }
  }

  private _set_swinging(swinging: boolean): void {
    if (swinging === this.is_processing_internal()) return;
    this.set_process_internal(swinging);
    if (swinging) RenderingServer.frame_pre_draw.connect(this._before_frame);
    else RenderingServer.frame_pre_draw.disconnect(this._before_frame);
  }

  // From the middle to the surface, of the ellipsoid within the bounds: right for a ball, and for a box on its face.
  private _extent(direction: Vector3): float {
    const least: float = this._bounds.get_longest_axis_size() * _Wobble.THINNEST;
    return maxf(gd.ops.mul(direction, this._bounds.size).length(), least) * 0.5;
  }

  private _look_for_floor(): void {
    this.set_physics_process_internal(false);
    if (!is_instance_valid(this._body) || !this._body!.is_inside_tree()) return;
    this._stands = this._body!.test_move(this._body!.global_transform, Vector3(0.0, -_Wobble.FLOOR_GAP, 0.0));
  }

  private static _bounds_of(instances: MeshInstance3D[], to_own: Transform3D): AABB {
    let whole: AABB = AABB();
    for (const instance of instances) {
      if (!instance.is_inside_tree() || instance.mesh === null) continue;
      const box: AABB = gd.ops.mul(gd.ops.mul(to_own, instance.global_transform), instance.get_aabb());
      whole = whole.has_surface() ? whole.merge(box) : box;
    }
    return whole;
  }
}

export namespace _Wobble {
  /** Strains. Their sum is under 1, so no run of hits can flatten the body or turn it inside out. */
  export const MAX_SQUASH: float = 0.4;
  export const MAX_SWAY: float = 0.35;
  export const MAX_BULGE: float = 0.15;
  /** Times the squash's frequency. They are no simple fractions, so that the motion does not repeat. */
  export const SWAY_PACE: float = 0.62;
  export const BULGE_PACE: float = 1.37;
  export const LEFT_AT_THE_END: float = 0.02;
  export const AT_REST: float = 0.001;
  /** The upward part of a push that comes from the floor. */
  export const FROM_BELOW: float = 0.7;
  /** In metres a second, and in metres. */
  export const STILL: float = 1.0;
  export const FLOOR_GAP: float = 0.05;
  /** A flat mesh counts as this thick, as a share of its length. */
  export const THINNEST: float = 0.01;
}
