import { _Anchor } from './anchor';
import { _Model } from './model';

/** A node that rides along with the nearest place of the model, and turns as the model bends there. */
export class _Follower extends RefCounted {
  node: Node3D | null = null;
  // Its transform without the ride, and the ride, both in its parent's space.
  private home: Transform3D = Transform3D.IDENTITY;
  private ride: Transform3D = Transform3D.IDENTITY;
  private anchor: _Anchor | null = null;

  static create(of: Node3D): _Follower {
    const follower: _Follower = new _Follower();
    follower.node = of;
    follower.home = of instanceof VehicleWheel3D ? _Follower.mount_of(of) : of.transform;
    return follower;
  }

  /** The model's parts have changed. */
  forget_anchor(): void {
    this.anchor = null;
  }

  follow(model: _Model): void {
    if (!is_instance_valid(this.node) || !this.node!.is_inside_tree() || this.node!.get_parent_node_3d() === null)
      return;
    if (!model.is_dented()) {
      this.go_home();
      return;
    }
    this.notice_moves();
    const to_model: Transform3D = gd.ops.mul(
      model.space.affine_inverse(),
      this.node!.get_parent_node_3d()!.global_transform,
    );
    const place: Vector3 = gd.ops.mul(to_model, this.rest_center());
    if (this.anchor === null) this.anchor = _Anchor.nearest(place, model.soft_parts, INF);
    const dent: Vector3 = this.anchor.offset();
    const motion: Transform3D = model.lattice.motion_at(gd.ops.add(place, dent)).translated_local(dent);
    this.move(gd.ops.mul(gd.ops.mul(to_model.affine_inverse(), motion), to_model));
  }

  go_home(): void {
    if (!is_instance_valid(this.node) || this.ride === Transform3D.IDENTITY) return;
    this.notice_moves();
    this.move(Transform3D.IDENTITY);
  }

  // The parts of an imported model often all have their origin at the model's.
  private rest_center(): Vector3 {
    const instance: MeshInstance3D | null = gd.as(this.node, MeshInstance3D);
    return instance === null ? this.home.origin : gd.ops.mul(this.home, instance.get_aabb().get_center());
  }

  // The game may have moved the node itself. A wheel's transform is the vehicle's to set.
  private notice_moves(): void {
    if (this.node instanceof VehicleWheel3D || this.node!.transform.is_equal_approx(gd.ops.mul(this.ride, this.home)))
      return;
    this.home = gd.ops.mul(this.ride.affine_inverse(), this.node!.transform);
    this.anchor = null;
  }

  private move(to: Transform3D): void {
    const wanted: Transform3D = gd.ops.mul(to, this.home);
    if (!(this.node instanceof VehicleWheel3D)) {
      this.node!.transform = wanted;
    } else if (
      to === Transform3D.IDENTITY ||
      wanted.origin.distance_to(gd.ops.mul(this.ride, this.home.origin)) > _Follower.WHEEL_STEP
    ) {
      this.remount(this.node, wanted);
    } else {
      return;
    }
    this.ride = to;
  }

  // A vehicle reads where a wheel is mounted only as the wheel enters the tree.
  private remount(wheel: VehicleWheel3D, at: Transform3D): void {
    const vehicle: Node | null = wheel.get_parent();
    const index: int = wheel.get_index();
    const scene: Node | null = wheel.owner;
    const shown: Transform3D = wheel.transform;
    if (vehicle === null || !wheel.is_inside_tree()) {
      wheel.transform = at;
      return;
    }
    const owned: Node[] = [];
    for (const below of wheel.find_children('*')) {
      if (below.owner === scene) owned.append(below);
    }
    vehicle.remove_child(wheel);
    wheel.transform = at;
    vehicle.add_child(wheel);
    vehicle.move_child(wheel, index);
    wheel.transform = shown;
    wheel.owner = scene!;
    for (const below of owned) below.owner = scene!;
  }

  // From its first tick on, a wheel's transform is where it hangs, and the mount can only be estimated.
  private static mount_of(wheel: VehicleWheel3D): Transform3D {
    if (wheel.basis.determinant() > 0.0) return wheel.transform;
    // Each of four springs bears a quarter of gravity.
    const sag: float = wheel.is_in_contact() ? 2.45 / maxf(wheel.suspension_stiffness, 1.0) : 0.0;
    const length: float = wheel.wheel_rest_length - minf(sag, wheel.suspension_travel);
    return Transform3D(Basis.IDENTITY, gd.ops.add(wheel.position, Vector3(0.0, length, 0.0)));
  }
}

export namespace _Follower {
  /** In metres. A wheel is mounted again only when it has this far to go. */
  export const WHEEL_STEP: float = 0.004;
}
