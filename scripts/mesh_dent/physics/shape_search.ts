import { _MeshSearch } from '../model/mesh_search';
import { _Model } from '../model/model';
import { _Part } from '../model/part';
import { _ShapeFaces } from './shape_faces';
import { _Slots } from './slots';

/** Finds those of a body's shapes that stand for the meshes that dent. */
export class _ShapeSearch extends RefCounted {
  /** Each shape that touches one of the model's meshes and fits no other of the body's meshes better. */
  static matching(body: PhysicsBody3D, model: _Model, followers: Node3D[]): _Slots[] {
    const found: _Slots[] = [];
    const own: MeshInstance3D[] = [];
    for (const part of model.soft_parts) {
      // Shapes cannot follow a skeleton, so a character keeps its capsule.
      if (part.is_skinned()) return found;
      own.append(part.instance!);
    }
    const dented: AABB[] = [];
    const others: AABB[] = [];
    for (const node of body.find_children('*', 'MeshInstance3D', true, false)) {
      const instance: MeshInstance3D = node as MeshInstance3D;
      if (instance.mesh === null || _MeshSearch.body_of(instance) !== body) continue;
      const to_body: Transform3D = gd.ops.mul(body.global_transform.affine_inverse(), instance.global_transform);
      const part: _Part | null = own.has(instance) ? model.soft_parts[own.find(instance)] : null;
      if (part !== null) dented.append(gd.ops.mul(to_body, part.bounds()));
      else if (instance.visible) others.append(gd.ops.mul(to_body, instance.get_aabb()));
    }
    // A shape may be around all of the parts, or around one.
    if (!dented.is_empty())
      dented.append(model.bounds(gd.ops.mul(body.global_transform.affine_inverse(), model.space)));
    for (const owner of body.get_shape_owners()) {
      const node: Node3D | null = gd.as(body.shape_owner_get_owner(owner), Node3D);
      if (!(node instanceof CollisionShape3D || node instanceof CollisionPolygon3D) || followers.has(node)) continue;
      for (const index of range(body.shape_owner_get_shape_count(owner))) {
        const shape: Shape3D = body.shape_owner_get_shape(owner, index)!;
        // Another denter has this one.
        if (shape.has_meta(_Slots.STAND_IN) || !_ShapeFaces.is_known(shape)) continue;
        const box: AABB = gd.ops.mul(body.shape_owner_get_transform(owner), _ShapeFaces.rough_box(shape)).grow(0.01);
        const misfit: float = _ShapeSearch.best_fit(box, dented);
        if (misfit < INF && misfit <= _ShapeSearch.best_fit(box, others))
          found.append(_Slots.create(body, owner, shape));
      }
    }
    return found;
  }

  // How far the corners of the best match among the boxes that touch `box` are from its own.
  private static best_fit(box: AABB, meshes: AABB[]): float {
    let least: float = INF;
    for (const mesh of meshes) {
      if (mesh.intersects(box))
        least = minf(least, mesh.position.distance_to(box.position) + mesh.end.distance_to(box.end));
    }
    return least;
  }
}
