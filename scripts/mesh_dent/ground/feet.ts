import { _Foot } from './foot';
import { _Solid } from './solid';

/** Finds the feet of a body: one for each of its shapes and wheels. */
export class _Feet extends RefCounted {
  all: _Foot[] = [];
  wheels: int = 0;
  /** No foot is further from the body's origin. */
  reach: float = 0.0;
  // What they were made from.
  private sources: unknown[] = [];

  /** Makes them anew if the body's shapes or wheels have changed. */
  update(body: PhysicsBody3D): void {
    const scale: Vector3 = body.global_basis.get_scale().abs();
    const found: unknown[] = [scale.snappedf(0.01)];
    const owners: PackedInt32Array = PackedInt32Array();
    const shapes: Shape3D[] = [];
    const tyres: VehicleWheel3D[] = [];
    for (const owner_id of body.get_shape_owners()) {
      for (const index of range(
        body.is_shape_owner_disabled(owner_id) ? 0 : body.shape_owner_get_shape_count(owner_id),
      )) {
        owners.append(owner_id);
        shapes.append(body.shape_owner_get_shape(owner_id, index)!);
      }
    }
    for (const child of body.get_children()) {
      if (!(child instanceof VehicleWheel3D)) continue;
      tyres.append(child);
      found.append_array([child.get_instance_id(), child.wheel_radius]);
    }
    found.append_array([owners, shapes]);
    if (found !== this.sources) {
      this.sources = found;
      this.all.clear();
      this.wheels = tyres.size();
      for (const index of range(shapes.size())) this.add_shape(body, owners[index], shapes[index], scale);
      for (const tyre of tyres) this.add_wheel(tyre);
    }
    this.reach = 0.0;
    for (const foot of this.all)
      this.reach = maxf(this.reach, gd.ops.mul(_Feet.pose_in(body, foot).origin, scale).length() + foot.solid.reach);
  }

  /** Whether every foot's shape or wheel is still there. */
  are_current(body: PhysicsBody3D): boolean {
    const owners: PackedInt32Array = body.get_shape_owners();
    for (const foot of this.all) {
      if (foot.owner_id < 0 ? !is_instance_valid(foot.wheel) : !owners.has(foot.owner_id)) return false;
    }
    return true;
  }

  static pose_in(body: PhysicsBody3D, foot: _Foot): Transform3D {
    if (foot.wheel === null) return body.shape_owner_get_transform(foot.owner_id);
    return gd.ops.mul(foot.wheel.transform, _Feet.WHEEL_AXLE);
  }

  private add_shape(body: PhysicsBody3D, owner_id: int, shape: Shape3D, scale: Vector3): void {
    if (!shape.changed.is_connected(this.forget)) shape.changed.connect(this.forget);
    const own: Vector3 = body.shape_owner_get_transform(owner_id).basis.get_scale().abs();
    const solid: _Solid | null = _Solid.of(shape, gd.ops.mul(own, scale));
    if (solid === null) return;
    if (body instanceof AnimatableBody3D) solid.padding = _Feet.CLOSE_PADDING;
    const foot: _Foot = new _Foot();
    foot.solid = solid;
    foot.owner_id = owner_id;
    this.all.append(foot);
  }

  // A VehicleWheel3D is only a ray, so its width is taken from the meshes below it.
  private add_wheel(wheel: VehicleWheel3D): void {
    let width: float = 0.0;
    for (const child of wheel.find_children('*', 'MeshInstance3D', true, false)) {
      const mesh: MeshInstance3D = child as MeshInstance3D;
      const own: Transform3D = gd.ops.mul(wheel.global_transform.affine_inverse(), mesh.global_transform);
      width = maxf(width, gd.ops.mul(own, mesh.get_aabb()).size.x);
    }
    const foot: _Foot = new _Foot();
    foot.solid = _Solid.cylinder(wheel.wheel_radius, width > 0.0 ? width : wheel.wheel_radius * _Feet.USUAL_WIDTH);
    foot.solid.padding = _Feet.CLOSE_PADDING;
    foot.wheel = wheel;
    this.all.append(foot);
  }

  private forget(): void {
    this.sources = [];
  }
}

export namespace _Feet {
  /** In cells. A ray, or a body that the game moves, needs no room to lie in its track. */
  export const CLOSE_PADDING: float = 0.3;
  /** Of a tyre, as a share of its radius. */
  export const USUAL_WIDTH: float = 0.6;
  /** Turns a cylinder's axis onto a wheel's axle, which is its x. */
  export const WHEEL_AXLE: Transform3D = Transform3D(Vector3.FORWARD, Vector3.RIGHT, Vector3.DOWN, Vector3.ZERO);
}
