import { _Anchor } from '../model/anchor';
import { _Hit } from '../model/hit';
import { _Imprint } from '../model/imprint';
import { _MeshSearch } from '../model/mesh_search';
import { _Model } from '../model/model';

/** What is wrong with the way that a denter is set up. */
export class _SetupCheck extends RefCounted {
  /** For the editor to show. */
  static warnings(
    denter: Node,
    instances: MeshInstance3D[],
    followers: Node3D[],
    needs_body: boolean,
    is_fine_enough: boolean,
    radius: float,
  ): PackedStringArray {
    const found: PackedStringArray = PackedStringArray();
    if (needs_body && _MeshSearch.body_of(denter) === null) {
      found.append(
        'Hits need a physics body above this node. Move it under one, or turn off Dent On Impact and call dent().',
      );
    }
    if (instances.is_empty()) {
      const other: string = _SetupCheck.undentable(denter);
      found.append(
        other !== ''
          ? other
          : "There is nothing to dent. Add a MeshInstance3D under this node's parent, or list one in Meshes.",
      );
    }
    for (const instance of instances) {
      if (is_fine_enough || instance.mesh === null || _MeshSearch.rides_along(instance, followers)) continue;
      if (_SetupCheck.typical_edge(instance) <= radius * 2.0) continue;
      found.append(
        `The triangles of ${instance.name} are too large to show a dent. Set Max Edge Length to about ${snappedf(radius / 3.0, 0.01)}.`,
      );
    }
    return found;
  }

  /** What to say of a denter that has no mesh, if it is beside something that looks like one; or nothing. */
  static undentable(denter: Node): string {
    if (denter.get_parent() === null) return '';
    const nodes: Node[] = denter.get_parent()!.find_children('*', 'Node3D', true, false);
    nodes.push_front(denter.get_parent()!);
    for (const node of nodes) {
      if (node.is_class('CSGShape3D'))
        return `${node.name} is CSG, which cannot dent. Bake it to a MeshInstance3D under a physics body.`;
      if (node.is_class('GridMap') || node instanceof MultiMeshInstance3D || node instanceof SoftBody3D)
        return `${node.name} is a ${node.get_class()}, which cannot dent. Give what should dent a MeshInstance3D and a body of its own.`;
    }
    return '';
  }

  /** What to say of a hit that moved nothing, if that was for want of vertices where it landed; or nothing. */
  static too_coarse(model: _Model, hit: _Hit): string {
    const direction: Vector3 = hit.push.normalized();
    const from: Vector3 = gd.ops.sub(hit.point, gd.ops.mul(direction, _Imprint.PROTRUSION));
    const anchor: _Anchor = _Anchor.along(from, direction, model.soft_parts);
    if (anchor.distance > _Imprint.PROTRUSION + _Imprint.RECESS || anchor.longest_edge() < hit.radius) return '';
    if (anchor.offset().length() > model.max_depth * 0.9) return '';
    return `a hit on ${anchor.part!.instance!.get_path()} fell between its vertices. Set max_edge_length to about ${snappedf(hit.radius / 3.0, 0.01)}.`;
  }

  // The longest edge of the triangle under a typical place on the surface.
  private static typical_edge(instance: MeshInstance3D): float {
    const faces: PackedVector3Array = gd.ops.mul(
      Transform3D(instance.global_basis, Vector3.ZERO),
      instance.mesh!.get_faces(),
    );
    let sum: float = 0.0;
    let total_area: float = 0.0;
    for (const first of range(0, faces.size(), 3 * ((faces.size() >> 12) + 1))) {
      const u: Vector3 = gd.ops.sub(faces[first + 1], faces[first]);
      const v: Vector3 = gd.ops.sub(faces[first + 2], faces[first]);
      sum += u.cross(v).length() * maxf(maxf(u.length(), v.length()), u.distance_to(v));
      total_area += u.cross(v).length();
    }
    return sum > 0.0 ? sum / total_area : 0.0;
  }
}
