import { _Anchor } from '../model/anchor';
import { _Budget } from '../model/budget';
import { _Hit } from '../model/hit';
import { _Lattice } from '../model/lattice';
import { _Model } from '../model/model';
import { _Pose } from '../model/pose';
import { _Mould } from '../physics/mould';
import { _Neighbours } from '../physics/neighbours';
import { _Touch } from '../physics/touch';
import { DentMaterial } from './dent_material';

/** Works out the hit that a touch or a blast makes on a model of some material. */
export class _Impact extends RefCounted {
  model: _Model = new _Model();
  material: DentMaterial | null = null;
  body: PhysicsBody3D | null = null;
  static_mass: float = 0.0;
  character_mass: float = 0.0;

  /** How deep a touch dents now. `other_stiffness` is INF unless the other body dents too. */
  depth_of(touch: _Touch, other: Node3D | null, other_stiffness: float): float {
    if (touch.speed > 0.0) {
      // Two springs in a row bear one force, so each takes up a share of the energy, and the softer one more.
      const share: float = 1.0 / (1.0 + this.material!.stiffness / other_stiffness);
      return this.material!._depth_of(touch.speed, this.reduced_mass(other) * share);
    }
    if (touch.advance >= _Impact.LEAST_STEP) {
      const advance: float = touch.advance;
      touch.advance = 0.0;
      return advance;
    }
    // Force and rubbing each have a depth that they reach and do not pass, however long they go on.
    const wanted: float = minf(
      maxf(this.depth_under_load(touch, other), this.depth_of_scrape(touch, other)),
      this.model.max_depth,
    );
    if (touch.slide > this.material!.min_radius * 0.5) touch.pressed = 0.0;
    if (wanted - touch.pressed < _Impact.LEAST_STEP || this.material!.spring_back === 1.0) return 0.0;
    const step: float = wanted - maxf(touch.pressed, this.depth_at(touch));
    touch.pressed = wanted;
    return step < _Impact.LEAST_STEP ? 0.0 : step;
  }

  /** The hit of a touch, in the shape of the other body, which is at `pose`. It must be called in a physics tick. */
  of_touch(touch: _Touch, pose: Transform3D, depth: float, budget: _Budget): _Hit {
    const hit: _Hit = this.begin(_Hit.Kind.IMPACT, touch.point, touch.direction, pose.basis, depth);
    hit.other_id = touch.other_id;
    hit.is_strike = touch.speed > 0.0;
    // A press comes in small steps, which must crush and fold the same metal as one large step would.
    if (!hit.is_strike) hit.zone = _Hit.ZONE * minf(this.model.max_depth, this.depth_at(touch) + depth * 2.0);
    hit.zone = maxf(hit.zone, hit.push.length() * _Hit.ZONE);
    if (!hit.is_strike) hit.folds_seed = 0;
    // What is held from behind cannot give way.
    if (touch.is_squeezed) hit.bend = 0.0;
    const to_map: Transform3D = gd.ops.mul(gd.ops.mul(this.model.space, hit.pose), hit.frame()).affine_inverse();
    _Mould.take(hit, touch, gd.ops.mul(to_map, pose), to_map, this.outline(hit), this.body!.get_world_3d()!, budget);
    return hit;
  }

  /** The hit of a blast, or null if it is out of reach. */
  of_blast(center: Vector3, depth: float, radius: float): _Hit | null {
    const place: Vector3 = gd.ops.mul(this.model.space.affine_inverse(), center);
    const at_rest: Vector3 = gd.ops.mul(this.model.lattice.motion_to(place).affine_inverse(), place);
    const anchor: _Anchor = _Anchor.nearest(at_rest, this.model.soft_parts, radius);
    if (anchor.part === null) return null;
    const point: Vector3 = gd.ops.mul(this.model.space, this.model.moved(anchor.place(), anchor));
    const middle: Vector3 = gd.ops.mul(this.model.space, this.model.bounds(Transform3D.IDENTITY).get_center());
    const direction: Vector3 = center.direction_to(center.distance_to(point) > 0.01 ? point : middle);
    const distance: float = anchor.distance;
    const deepest: float = depth * _Impact.blast_share(distance, radius);
    if (minf(deepest, this.model.max_depth) < _Hit.SHORTEST || direction === Vector3.ZERO) return null;
    const hit: _Hit = this.begin(_Hit.Kind.BLAST, point, direction, this.model.space.basis, deepest);
    const reach: float = maxf(sqrt(radius * radius - distance * distance), _Hit.SHORTEST);
    const whole: AABB = this.model.bounds(hit.frame().affine_inverse());
    hit.area = this.outline(hit)
      .expand(Vector2.ZERO)
      .grow(_Hit.SHORTEST)
      .intersection(Rect2(-reach, -reach, 2.0 * reach, 2.0 * reach));
    hit.radius = minf(reach, hit.area.size.length() * 0.25);
    // Deep enough for the flanks of a round body, and never so deep that the far side moves.
    hit.zone = maxf(hit.zone, minf(whole.size.z * 0.45, reach));
    for (const cell of range(_Impact.BLAST_SIDE * _Impact.BLAST_SIDE)) {
      const at: Vector2 = gd.ops.div(
        Vector2(cell % _Impact.BLAST_SIDE, floori(float(cell) / _Impact.BLAST_SIDE)),
        _Impact.BLAST_SIDE - 1.0,
      );
      const aside: float = gd.ops.add(hit.area.position, gd.ops.mul(at, hit.area.size)).length();
      const share: float = (depth * _Impact.blast_share(Vector2(distance, aside).length(), radius)) / deepest;
      hit.heights.append(share > 0.0 ? roundi((1.0 - minf(share, 1.0)) * 0.5 * _Hit.MISS) : _Hit.MISS);
    }
    return hit;
  }

  /** The wobble's share of a hit that is `depth` deep, or null if it has none. `point` and `direction` are in the world. */
  of_swing(point: Vector3, direction: Vector3, depth: float): _Hit | null {
    const swing: float = minf(depth, this.model.max_depth) * this.material!.wobble;
    if (!(swing >= _Hit.SHORTEST)) return null;
    const hit: _Hit = new _Hit();
    const inverse: Transform3D = this.model.space.affine_inverse();
    hit.kind = _Hit.Kind.SWING;
    hit.point = gd.ops.mul(inverse, point);
    hit.push = gd.ops.mul(gd.ops.mul(inverse.basis, direction), swing);
    hit.radius = this.material!._radius_of(swing);
    return hit;
  }

  private static blast_share(distance: float, radius: float): float {
    const left: float = maxf(1.0 - distance / radius, 0.0);
    return left * left;
  }

  // All of a hit but its map. `point` and `direction` are in the world, and the map is squared up with `axes`.
  private begin(kind: int, point: Vector3, direction: Vector3, axes: Basis, depth: float): _Hit {
    const hit: _Hit = new _Hit();
    const inverse: Transform3D = this.model.space.affine_inverse();
    const posing: Transform3D = _Pose.at(point, this.model.soft_parts).to_bind_pose.affine_inverse();
    const bending: Transform3D = this.model.lattice.motion_to(gd.ops.mul(inverse, point));
    hit.pose = gd.ops.mul(gd.ops.mul(gd.ops.mul(inverse, posing), this.model.space), bending);
    const to_rest: Transform3D = gd.ops.mul(hit.pose.affine_inverse(), inverse);
    const along: Vector3 = gd.ops.mul(to_rest.basis, direction).normalized();
    const side: Vector3 = absf(axes.x.normalized().dot(direction)) < 0.7 ? axes.x : axes.y;
    const other_side: Vector3 = absf(side.normalized().dot(direction)) < 0.8 ? side : axes.z;
    hit.kind = kind;
    hit.point = gd.ops.mul(to_rest, point);
    hit.across = gd.ops.mul(to_rest.basis, other_side).slide(along).normalized();
    const dent: float = maxf(this.share_with_bend(hit, along, depth), _Hit.SHORTEST);
    hit.push = gd.ops.mul(along, dent);
    hit.zone = dent * _Hit.ZONE;
    hit.radius = this.material!._radius_of(dent);
    hit.falloff = this.material!.falloff;
    hit.crumple = this.material!.crumple;
    hit.spring_back = this.material!.spring_back;
    hit.spring_time = this.material!.spring_time;
    hit.folds_seed = hash(hit.point) & 0xffff;
    return hit;
  }

  // Sets how far the hit bends, and returns the depth that is left for its dent.
  private share_with_bend(hit: _Hit, along: Vector3, depth: float): float {
    const dent: float = minf(depth, this.model.max_depth);
    const bend: float = this.material!.bend;
    if (bend === 0.0) return dent;
    const up: Vector3 = gd.ops.mul(this.model.space.basis.transposed(), Vector3.UP);
    const is_fixed: boolean = !_Neighbours.is_dynamic(this.body) && !(this.body instanceof CharacterBody3D);
    this.model.lay_out(_Lattice.layout_for(this.model.bounds(Transform3D.IDENTITY).size, up, is_fixed));
    hit.layout = this.model.lattice.layout;
    hit.bend = bend * maxf(depth - _Impact.ELASTIC_BEND, 0.0) * (1.0 - this.material!.spring_back);
    // What is slender gives way as a whole before it is crushed.
    const thickness: float = this.model.lattice.thickness(hit.point, along);
    return lerpf(dent, minf(dent, thickness * _Impact.SLENDER_DENT), minf(bend * 4.0, 1.0));
  }

  // What the model covers of the hit's map.
  private outline(hit: _Hit): Rect2 {
    let box: AABB = this.model.bounds(hit.frame().affine_inverse());
    box = box.grow(box.get_longest_axis_size() * 0.01 + this.model.deepest() * 0.25);
    return Rect2(box.position.x, box.position.y, box.size.x, box.size.y);
  }

  private mass_of(of: Node | null): float {
    if (of instanceof RigidBody3D && !of.freeze) return of.mass;
    if (of instanceof PhysicalBone3D) return of.mass;
    return of instanceof CharacterBody3D ? this.character_mass : this.static_mass;
  }

  // The mass that one body would need to hit an immovable one just as hard.
  private reduced_mass(other: Node | null): float {
    const own: float = this.mass_of(this.body);
    return (own * this.mass_of(other)) / maxf(own + this.mass_of(other), 0.000001);
  }

  // The part along `direction` of a body's weight.
  private weight_of(of: Node | null, direction: Vector3): float {
    if (!(of instanceof RigidBody3D) || of.freeze) return 0.0;
    return of.get_gravity().dot(direction) * of.mass;
  }

  private static drive_of(of: Node | null, direction: Vector3): float {
    return of instanceof RigidBody3D && !of.freeze ? of.constant_force.dot(direction) : 0.0;
  }

  private depth_under_load(touch: _Touch, other: Node3D | null): float {
    if (touch.least_gain < 0.0 || touch.is_squeezed) return 0.0;
    const direction: Vector3 = touch.direction;
    // Gravity pulls two bodies alike, so a load's weight does not show as a gain. A body bears its own.
    const borne: float = this.weight_of(other, direction) + _Impact.drive_of(other, direction);
    const measured: float =
      touch.least_gain * this.reduced_mass(other) + minf(this.weight_of(this.body, direction), 0.0);
    const force: float = maxf(maxf(borne, measured), -_Impact.drive_of(this.body, direction));
    return this.material!._depth_under(force, this.mass_of(this.body));
  }

  // A body that slides on its own weight is not scraped: only the force beyond that counts.
  private depth_of_scrape(touch: _Touch, other: Node3D | null): float {
    if (touch.slide <= this.material!.threshold * touch.spell || touch.is_squeezed) return 0.0;
    const weight: float = maxf(
      maxf(this.weight_of(other, touch.direction), -this.weight_of(this.body, touch.direction)),
      0.0,
    );
    if (absf(touch.direction.y) > 0.7 && weight > 0.0) return 0.0;
    const force: float = touch.mean_gain * this.reduced_mass(other);
    return this.material!._depth_of_rubbing(maxf(force - 2.0 * weight, 0.0) * touch.slide);
  }

  // How deep the model is already pushed in where it is touched.
  private depth_at(touch: _Touch): float {
    if (!this.model.is_dented()) return 0.0;
    const inverse: Transform3D = this.model.space.affine_inverse();
    const direction: Vector3 = gd.ops.mul(inverse.basis, touch.direction);
    const point: Vector3 = gd.ops.mul(inverse, touch.point);
    let anchor: _Anchor = _Anchor.along(
      gd.ops.sub(point, gd.ops.mul(direction, 0.25)),
      direction,
      this.model.soft_parts,
    );
    if (anchor.distance > 0.75) anchor = _Anchor.nearest(point, this.model.soft_parts, INF);
    if (anchor.part === null) return 0.0;
    const move: Vector3 = gd.ops.sub(this.model.moved(anchor.place(), anchor), anchor.place());
    return move.normalized().dot(direction) > 0.5 ? move.length() : 0.0;
  }
}

export namespace _Impact {
  /** In metres: the least that steady force presses in at a time, and the depth that a hit needs before it bends. */
  export const LEAST_STEP: float = 0.005;
  export const ELASTIC_BEND: float = 0.02;
  /** The deepest dent in something that bends, as a share of its thickness. */
  export const SLENDER_DENT: float = 0.15;
  /** A blast is smooth, so a map this coarse shows no facets. */
  export const BLAST_SIDE: int = 21;
}
