import { _Budget } from '../model/budget';
import { _Model } from '../model/model';
import { _Shell } from './shell';
import { _Slots } from './slots';
import { _Stir } from './stir';

/** Makes one of a body's shapes follow the model. The user's shape serves for as long as it is right. */
export class _Collider extends RefCounted {
  slots: _Slots = new _Slots();
  /** From the shape's space to the model's, and to the body's. */
  to_model: Transform3D = Transform3D.IDENTITY;
  to_body: Transform3D = Transform3D.IDENTITY;
  /** Where it has changed, for its owner to take. */
  stirs: _Stir[] = [];
  private is_stale: boolean = false;

  attach(to: _Slots, model: _Model): void {
    this.slots = to;
    this.to_body = to.body!.shape_owner_get_transform(to.owner);
    this.to_model = gd.ops.mul(gd.ops.mul(model.space.affine_inverse(), to.body!.global_transform), this.to_body);
    to.authored!.changed.connect(this.mark_stale);
  }

  /** False once the user has edited, replaced or removed the shape. */
  is_current(): boolean {
    return !this.is_stale && this.slots.is_intact();
  }

  /** False once the shape has moved on its body. What stands in for it moves along, but is tied to other places. */
  is_in_place(): boolean {
    return this.slots.body!.shape_owner_get_transform(this.slots.owner).is_equal_approx(this.to_body);
  }

  /** Notes that the model has changed within a box. */
  mark(_box: AABB): void {}

  is_busy(): boolean {
    return this.slots.is_changing();
  }

  advance(_model: _Model, _budget: _Budget): void {}

  /** How far from the meshes a shape with this box may be, as far as the boxes tell. */
  protected gap_to(model: _Model, shape_box: AABB): float {
    const own: AABB = gd.ops.mul(this.to_model, shape_box);
    const meshes: AABB = model.bounds(Transform3D.IDENTITY);
    const beyond: Vector3 = gd.ops.sub(meshes.position, own.position).max(gd.ops.sub(own.end, meshes.end)).maxf(0.0);
    const within: Vector3 = gd.ops.sub(own.position, meshes.position).max(gd.ops.sub(meshes.end, own.end));
    const reach: float = _Shell.reach_in(model);
    return minf(reach, beyond.length() + maxf(minf(minf(within.x, within.y), within.z), 0.0) + reach * 0.1);
  }

  private mark_stale(): void {
    this.is_stale = true;
  }
}
