/** One round dent. Its vectors are in a mesh's own space and its lengths are in the world's, which `basis` leads to. */
export class _Press extends RefCounted {
  center: Vector3 = Vector3.ZERO;
  push: Vector3 = Vector3.ZERO;
  basis: Basis = Basis.IDENTITY;
  radius: float = 0.0;
  max_depth: float = 0.0;
  falloff: float = 1.0;

  /** Half the size of the box, in the mesh's space, that holds the dent. */
  reach(): Vector3 {
    const rows: Basis = this.basis.inverse().transposed();
    return gd.ops.mul(Vector3(rows.x.length(), rows.y.length(), rows.z.length()), this.radius);
  }
}
