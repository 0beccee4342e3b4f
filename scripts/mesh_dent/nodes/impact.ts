import { _Press } from '../geometry/press';
import { _Checks } from './checks';
import { DentMaterial } from './dent_material';

/** What a hit does to a material. */
export class _Impact extends RefCounted {
  /** The mass that one body would need to hit an immovable one just as hard. */
  static reduced_mass(own: float, other: float): float {
    return (own * other) / (own + other);
  }

  static mass_of(body: Node | null, static_mass: float, character_mass: float): float {
    if (body instanceof RigidBody3D && !body.freeze) return body.mass;
    if (body instanceof PhysicalBone3D) return body.mass;
    return body instanceof CharacterBody3D ? character_mass : static_mass;
  }

  /** A smooth dent that stays. */
  static plain(material: DentMaterial, radius: float, max_depth: float): _Press {
    const dent: _Press = new _Press();
    dent.radius = minf(radius, _Checks.MAX_LENGTH);
    dent.max_depth = max_depth;
    dent.falloff = material.falloff;
    return dent;
  }

  /** The dent of a hit at `point`, which seeds its crumple, so that a replay dents the same. */
  static crumpled(material: DentMaterial, depth: float, max_depth: float, point: Vector3): _Press {
    const dent: _Press = _Impact.plain(material, material._radius_of(depth), max_depth);
    dent.spring_back = material.spring_back;
    dent.crumple = material.crumple;
    if (dent.crumple === 0.0) return dent;
    const noise: FastNoiseLite = new FastNoiseLite();
    noise.fractal_octaves = 1;
    noise.frequency = _Impact.FOLDS_PER_RADIUS;
    noise.seed = hash(point) & 0xffff;
    dent.noise = noise;
    return dent;
  }
}

export namespace _Impact {
  export const FOLDS_PER_RADIUS: float = 1.05;
}
