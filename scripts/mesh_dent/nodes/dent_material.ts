/**
 * How a [MeshDenter] answers a hit.
 *
 * The defaults are sheet metal. The addon's [code]materials[/code] folder has presets for sheet metal, clay and rubber.
 */
@tool
@icon('res://addons/mesh_dent/icons/dent_material.svg')
export class DentMaterial extends Resource {
  /** Hits that are slower than this along the surface's normal leave no dent. */
  @export_range(0.0, 20.0, 0.1, 'or_greater', 'suffix:m/s') threshold: float = 2.0;
  /** The force it takes to push the surface in by a metre. Four times the stiffness halves a dent's depth. */
  @export_range(100.0, 10000000.0, 1.0, 'exp', 'or_greater', 'suffix:N/m') stiffness: float = 60000.0;

  /** The radius of the shallowest dent. Keep it above the length of the mesh's edges. */
  @export_group('Shape')
  @export_range(0.01, 2.0, 0.01, 'or_greater', 'suffix:m')
  min_radius: float = 0.15;
  /** How much the radius grows for each metre of depth. */
  @export_range(0.0, 10.0, 0.1, 'or_greater') spread: float = 2.5;
  /** The dent's profile: 1 is a smooth bell, more is pointed, less is flat-bottomed. [method MeshDenter.dent] uses it too. */
  @export_range(0.1, 10.0, 0.05, 'exp') falloff: float = 1.5;
  /** How uneven a dent is. At 0 it is perfectly round. */
  @export_range(0.0, 1.0, 0.01) crumple: float = 0.6;

  /** The share of a dent that comes back out by itself. */
  @export_group('Spring', 'spring_')
  @export_range(0.0, 1.0, 0.01)
  spring_back: float = 0.0;
  /** How long springing back takes. */
  @export_range(0.0, 5.0, 0.01, 'or_greater', 'suffix:s') spring_time: float = 0.3;

  // The surface is a spring that takes up the energy above the threshold: k d² / 2 = m (v² - t²) / 2.
  _depth_of(speed: float, reduced_mass: float): float {
    return sqrt(
      (reduced_mass * maxf(speed * speed - this.threshold * this.threshold, 0.0)) / maxf(this.stiffness, 1.0),
    );
  }

  _radius_of(depth: float): float {
    return maxf(this.min_radius, 0.0) + maxf(this.spread, 0.0) * depth;
  }

  _is_finite(): boolean {
    const shape: float = this.min_radius + this.spread + this.falloff + this.crumple;
    return is_finite(this.threshold + this.stiffness + shape + this.spring_back + this.spring_time);
  }
}
