import { _MeshSearch } from './mesh_search';

/** The warnings that the editor shows on a denter. */
export class _SetupCheck extends RefCounted {
  static warnings(
    denter: Node,
    instances: MeshInstance3D[],
    needs_body: boolean,
    subdivides: boolean,
    radius: float,
  ): PackedStringArray {
    const found: PackedStringArray = PackedStringArray();
    if (needs_body && _MeshSearch.body_of(denter) === null) {
      found.append(
        'Hits need a physics body above this node. Move it under one, or turn off Dent On Impact and call dent().',
      );
    }
    if (instances.is_empty())
      found.append("There is nothing to dent. Add a MeshInstance3D under this node's parent, or list one in Meshes.");
    for (const instance of instances) {
      if (subdivides || instance.mesh === null || _SetupCheck.typical_edge(instance) <= radius * 2.0) continue;
      found.append(
        `The triangles of ${instance.name} are too large to show a dent. Set Max Edge Length to about ${snappedf(radius / 3.0, 0.01)}.`,
      );
    }
    return found;
  }

  // As if the triangles were spread evenly over the mesh's box.
  private static typical_edge(instance: MeshInstance3D): float {
    const size: Vector3 = gd.ops.mul(instance.get_aabb().size, instance.global_basis.get_scale().abs());
    const area: float = 2.0 * (size.x * size.y + size.y * size.z + size.z * size.x);
    return sqrt((6.0 * area) / maxi(instance.mesh!.get_faces().size(), 3));
  }
}
