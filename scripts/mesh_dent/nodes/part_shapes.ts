import { _Partition } from '../geometry/partition';
import { _Part } from './part';

/** The collision shapes of one part, one for each of its pieces, in the body's space. */
export class _PartShapes extends RefCounted {
  part: _Part = new _Part();
  private body: PhysicsBody3D | null = null;
  private partition: _Partition = new _Partition();
  private convex: boolean = false;
  private owners: PackedInt64Array = PackedInt64Array();
  private shapes: Shape3D[] = [];
  private outdated: PackedByteArray = PackedByteArray();
  private to_body: Transform3D = Transform3D.IDENTITY;

  /** Hulls about `hull_size` across, or triangles if that is zero. The shapes start disabled. */
  static create(of: _Part, on: PhysicsBody3D, owner: Node, hull_size: float): _PartShapes {
    const made: _PartShapes = new _PartShapes();
    made.part = of;
    made.body = on;
    made.convex = hull_size > 0.0;
    made.to_body = _PartShapes.placement(of, on);
    const size: Vector3 = gd.ops.mul(of.bounds().size, made.to_body.basis.get_scale().abs());
    made.partition = of.source.partition(made.convex ? gd.ops.div(size, hull_size).round().maxf(1.0) : Vector3.ZERO);
    made.outdated.resize(made.partition.pieces.size());
    for (const piece of range(made.partition.pieces.size())) {
      if (made.convex) made.shapes.append(new ConvexPolygonShape3D());
      else made.shapes.append(new ConcavePolygonShape3D());
      made.owners.append(on.create_shape_owner(owner));
      made.rebuild(piece);
      on.shape_owner_set_disabled(made.owners[piece], true);
      on.shape_owner_add_shape(made.owners[piece], made.shapes[piece]);
    }
    made.warm_up();
    return made;
  }

  static placement(of: _Part, on: PhysicsBody3D): Transform3D {
    return gd.ops.mul(on.global_transform.affine_inverse(), of.world_transform());
  }

  mark(moved: PackedInt32Array): void {
    this.partition.mark(moved, this.outdated);
  }

  update(): void {
    const now: Transform3D = _PartShapes.placement(this.part, this.body!);
    if (this.has_moved(now)) {
      this.to_body = now;
      this.outdated.fill(1);
    }
    let piece: int = this.outdated.find(1);
    while (piece >= 0) {
      this.rebuild(piece);
      piece = this.outdated.find(1, piece + 1);
    }
    this.outdated.fill(0);
  }

  set_enabled(enabled: boolean): void {
    for (const owner of this.owners) this.body!.shape_owner_set_disabled(owner, !enabled);
  }

  remove(): void {
    this.owners.reverse();
    for (const owner of this.owners) this.body!.remove_shape_owner(owner);
  }

  // Jolt builds a shape only once it is enabled in a space, which would otherwise be on the first hit.
  private warm_up(): void {
    const carrier: RID = PhysicsServer3D.body_create();
    PhysicsServer3D.body_set_mode(carrier, PhysicsServer3D.BODY_MODE_STATIC);
    PhysicsServer3D.body_set_collision_layer(carrier, 0);
    PhysicsServer3D.body_set_collision_mask(carrier, 0);
    for (const shape of this.shapes) PhysicsServer3D.body_add_shape(carrier, shape.get_rid());
    PhysicsServer3D.body_set_space(carrier, this.body!.get_world_3d()!.space);
    PhysicsServer3D.free_rid(carrier);
  }

  private has_moved(now: Transform3D): boolean {
    const box: AABB = this.part.bounds();
    for (const corner of range(8)) {
      const place: Vector3 = box.get_endpoint(corner);
      if (gd.ops.mul(now, place).distance_to(gd.ops.mul(this.to_body, place)) > _PartShapes.THICKNESS) return true;
    }
    return false;
  }

  private rebuild(piece: int): void {
    const local: PackedVector3Array = this.partition.pieces[piece].places(
      this.part.field.topology,
      this.part.field.kept,
    );
    const places: PackedVector3Array = gd.ops.mul(this.to_body, local);
    if (this.convex) {
      this.rebuild_hull(piece, places);
      return;
    }
    // A mirror turns triangles inside out.
    if (this.to_body.basis.determinant() < 0.0) places.reverse();
    (this.shapes[piece] as ConcavePolygonShape3D).set_faces(places);
  }

  // A wedge from the patch to the middle of the part, so that together the hulls are solid.
  private rebuild_hull(piece: int, places: PackedVector3Array): void {
    let center: Vector3 = Vector3.ZERO;
    for (const place of places) center = gd.ops.add(center, place);
    center = gd.ops.div(center, places.size());
    const middle: Vector3 = gd.ops.mul(this.to_body, this.part.bounds().get_center());
    // Its tip is a small tetrahedron, which gives even a flat part's hulls a volume.
    for (const tip of PackedVector3Array([
      Vector3(1.0, 1.0, 1.0),
      Vector3(1.0, -1.0, -1.0),
      Vector3(-1.0, 1.0, -1.0),
      Vector3(-1.0, -1.0, 1.0),
    ])) {
      places.append(gd.ops.add(middle, gd.ops.mul(tip, _PartShapes.THICKNESS)));
    }
    // Godot Physics takes a shape's origin for its centre of mass.
    const origin: Vector3 = center.lerp(middle, 0.25);
    const hull: ConvexPolygonShape3D = this.shapes[piece] as ConvexPolygonShape3D;
    hull.margin = _PartShapes.THICKNESS;
    hull.points = gd.ops.mul(Transform3D(Basis.IDENTITY, gd.ops.minus(origin)), places);
    this.body!.shape_owner_set_transform(this.owners[piece], Transform3D(Basis.IDENTITY, origin));
  }
}

export namespace _PartShapes {
  export const THICKNESS: float = 0.002;
}
