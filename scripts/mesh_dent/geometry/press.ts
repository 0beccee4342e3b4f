/** One dent. Its vectors are in a mesh's own space and its lengths are in the world's, which `basis` leads to. */
export class _Press extends RefCounted {
  center: Vector3 = Vector3.ZERO;
  push: Vector3 = Vector3.ZERO;
  basis: Basis = Basis.IDENTITY;
  radius: float = 0.0;
  max_depth: float = 0.0;
  falloff: float = 1.0;
  spring_back: float = 0.0;
  crumple: float = 0.0;
  /** Sampled in radii from the centre, so that all parts of a model crumple alike. */
  noise: Noise | null = null;

  /** The share of the push that is left at `away` from the centre, in the world. Needs `noise`. */
  crumple_at(away: Vector3): float {
    const place: Vector3 = gd.ops.div(away, this.radius);
    // The absolute value folds the noise into creases. They fade towards the middle, where the hit presses the surface smooth.
    return 1.0 - this.crumple * minf(place.length() * 3.0, 1.0) * absf(this.noise!.get_noise_3dv(place));
  }

  /** Half the size of the box, in the mesh's space, that holds a ball of radius `distance` in the world. */
  reach(distance: float): Vector3 {
    const rows: Basis = this.basis.inverse().transposed();
    return gd.ops.mul(Vector3(rows.x.length(), rows.y.length(), rows.z.length()), distance);
  }
}
