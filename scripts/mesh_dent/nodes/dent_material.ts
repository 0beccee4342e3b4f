import { _Checks } from './checks';

/**
 * How a [MeshDenter] answers a hit.
 *
 * The defaults are sheet metal. The addon's [code]materials[/code] folder has presets for sheet metal, clay, rubber,
 * a car's body and jelly.
 */
@tool
@icon('res://addons/mesh_dent/icons/dent_material.svg')
export class DentMaterial extends Resource {
  /** Hits that are slower than this along the surface's normal leave no dent. */
  // @gd.eval: @export_range(0.0, 20.0, 0.1, "or_greater", "suffix:m/s")
  threshold: float = gd.getset({
    value: 2.0,
    get: null,
    set: (value: float): void => {
      if (_Checks.in_range('DentMaterial: threshold', value, 0.0)) this.threshold = value;
    },
  });
  /** The force it takes to push the surface in by a metre. Four times the stiffness halves a dent's depth. */
  // @gd.eval: @export_range(100.0, 10000000.0, 1.0, "exp", "or_greater", "suffix:N/m")
  stiffness: float = gd.getset({
    value: 60000.0,
    get: null,
    set: (value: float): void => {
      if (_Checks.in_range('DentMaterial: stiffness', value, 1.0)) this.stiffness = value;
    },
  });

  /** The radius of the shallowest dent. Keep it above the length of the mesh's edges. */
  // @gd.eval: @export_group("Shape")
  // @gd.eval: @export_range(0.01, 2.0, 0.01, "or_greater", "suffix:m")
  min_radius: float = gd.getset({
    value: 0.15,
    get: null,
    set: (value: float): void => {
      if (_Checks.in_range('DentMaterial: min_radius', value, 0.0)) this.min_radius = value;
    },
  });
  /** How much the radius grows for each metre of depth. */
  // @gd.eval: @export_range(0.0, 10.0, 0.1, "or_greater")
  spread: float = gd.getset({
    value: 2.5,
    get: null,
    set: (value: float): void => {
      if (_Checks.in_range('DentMaterial: spread', value, 0.0)) this.spread = value;
    },
  });
  /** The dent's profile: 1 is a smooth bell, more is pointed, less is flat-bottomed. [method MeshDenter.dent] uses it too. */
  // @gd.eval: @export_range(0.1, 10.0, 0.05, "exp")
  falloff: float = gd.getset({
    value: 1.5,
    get: null,
    set: (value: float): void => {
      if (_Checks.in_range('DentMaterial: falloff', value, 0.01, 100.0)) this.falloff = value;
    },
  });
  /** How much the metal around and behind a dent creases and folds. At 0 it stays smooth. */
  // @gd.eval: @export_range(0.0, 1.0, 0.01)
  crumple: float = gd.getset({
    value: 0.6,
    get: null,
    set: (value: float): void => {
      if (_Checks.in_range('DentMaterial: crumple', value, 0.0, 1.0)) this.crumple = value;
    },
  });

  /**
   * How much a hard hit bends the whole object: about 1 for a post or a rail, and 0.1 for a chassis. Bending is not
   * limited by [member MeshDenter.max_depth].
   */
  // @gd.eval: @export_range(0.0, 1.0, 0.01, "or_greater")
  bend: float = gd.getset({
    value: 0.0,
    get: null,
    set: (value: float): void => {
      if (_Checks.in_range('DentMaterial: bend', value, 0.0, 1000000.0)) this.bend = value;
    },
  });

  /** The share of a dent that comes back out by itself. */
  // @gd.eval: @export_group("Spring", "spring_")
  // @gd.eval: @export_range(0.0, 1.0, 0.01)
  spring_back: float = gd.getset({
    value: 0.0,
    get: null,
    set: (value: float): void => {
      if (_Checks.in_range('DentMaterial: spring_back', value, 0.0, 1.0)) this.spring_back = value;
    },
  });
  /** How long springing back takes. */
  // @gd.eval: @export_range(0.0, 5.0, 0.01, "or_greater", "suffix:s")
  spring_time: float = gd.getset({
    value: 0.3,
    get: null,
    set: (value: float): void => {
      if (_Checks.in_range('DentMaterial: spring_time', value, 0.0)) this.spring_time = value;
    },
  });

  /** The share of a hit that sets the whole body swinging, as jelly does. The rest dents. Only the picture swings. */
  // @gd.eval: @export_group("Wobble")
  // @gd.eval: @export_range(0.0, 1.0, 0.01)
  wobble: float = gd.getset({
    value: 0.0,
    get: null,
    set: (value: float): void => {
      if (_Checks.in_range('DentMaterial: wobble', value, 0.0, 1.0)) this.wobble = value;
    },
  });
  /** How many times a second the body squashes. It sways more slowly. */
  // @gd.eval: @export_range(0.1, 60.0, 0.1, "exp", "suffix:Hz")
  wobble_frequency: float = gd.getset({
    value: 4.0,
    get: null,
    set: (value: float): void => {
      if (_Checks.in_range('DentMaterial: wobble_frequency', value, 0.1, 60.0)) this.wobble_frequency = value;
    },
  });
  /** How long a swing takes to all but stop. */
  // @gd.eval: @export_range(0.01, 60.0, 0.01, "exp", "suffix:s")
  wobble_time: float = gd.getset({
    value: 1.5,
    get: null,
    set: (value: float): void => {
      if (_Checks.in_range('DentMaterial: wobble_time', value, 0.01, 60.0)) this.wobble_time = value;
    },
  });

  // The surface is a spring that takes up the energy above the threshold: k d² / 2 = m (v² - t²) / 2.
  _depth_of(speed: float, reduced_mass: float): float {
    return sqrt((reduced_mass * maxf(speed * speed - this.threshold * this.threshold, 0.0)) / this.stiffness);
  }

  // It yields a little above the force that a hit at the threshold peaks at, so that what is heavy also bears more.
  _depth_under(force: float, own_mass: float): float {
    return maxf(force - this.threshold * sqrt(1.5 * this.stiffness * own_mass), 0.0) / this.stiffness;
  }

  // A twentieth of the work of rubbing goes into the spring.
  _depth_of_rubbing(work: float): float {
    return sqrt((0.1 * work) / this.stiffness);
  }

  _radius_of(depth: float): float {
    return minf(this.min_radius + this.spread * depth, _Checks.MAX_LENGTH);
  }
}
