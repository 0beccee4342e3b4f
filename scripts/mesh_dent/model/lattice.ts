import { _DentField } from '../geometry/dent_field';

/**
 * Bends a whole model. The model is embedded in a row of cells along its longest side. The walls between cells are
 * rigid, so it keeps its thickness, and each cell is a hinged spring that yields where a load's moment is greatest.
 * A place moves as the two walls beside it do, so panels that lie close move alike. All is in the denter's space.
 */
export class _Lattice extends RefCounted {
  is_bent: boolean = false;
  /** No place of the model has moved further than this. */
  reach: float = 0.0;
  /** The axis, from 0 to 2, plus 3 times the Support. It is -1 until the lattice is laid out. */
  layout: int = -1;
  private bounds: AABB = AABB();
  private axis: Vector3 = Vector3.UP;
  private start: float = 0.0;
  private cell_length: float = 1.0;
  // What each cell holds of the model, at rest. Its hinge is in the middle of that.
  private sections: AABB[] = [];
  // Each hinge's axis, as long as its angle.
  private turns: PackedVector3Array = PackedVector3Array();
  private walls: Transform3D[] = [];

  /** The layout for a model of some size. One that is fixed and upright stands on its foot; a level one, on its ends. */
  static layout_for(size: Vector3, up: Vector3, is_fixed: boolean): int {
    const longest: int = size.max_axis_index();
    const rise: float = _Lattice.unit(longest).dot(up);
    let held: int = is_fixed ? _Lattice.Support.ENDS : _Lattice.Support.NONE;
    if (is_fixed && absf(rise) > 0.7) held = rise > 0.0 ? _Lattice.Support.LOW_FOOT : _Lattice.Support.HIGH_FOOT;
    return longest + 3 * held;
  }

  /** Makes a straight lattice around a sample of the model's points. */
  lay_out(code: int, whole: AABB, sample: PackedVector3Array): void {
    this.layout = code;
    this.bounds = whole;
    this.axis = _Lattice.unit(code % 3);
    if (this.support() === _Lattice.Support.HIGH_FOOT) this.axis = gd.ops.minus(this.axis);
    this.start = minf(whole.position.dot(this.axis), whole.end.dot(this.axis));
    this.cell_length = maxf(absf(whole.size.dot(this.axis)) / _Lattice.CELLS, 0.000001);
    this.sections.resize(_Lattice.CELLS);
    this.sections.fill(whole);
    const filled: PackedByteArray = PackedByteArray();
    filled.resize(_Lattice.CELLS);
    for (const place of sample) {
      const cell: int = int(this.along(place));
      this.sections[cell] = filled[cell] === 1 ? this.sections[cell].expand(place) : AABB(place, Vector3.ZERO);
      filled[cell] = 1;
    }
    this.turns.resize(_Lattice.CELLS);
    this.repair(1.0);
  }

  /** How thick the model is along `direction` at a place. */
  thickness(place: Vector3, direction: Vector3): float {
    const across: float = this.sections[int(this.along(place))].size.dot(direction.slide(this.axis).abs());
    return across + absf(direction.dot(this.axis)) * this.cell_length * _Lattice.CELLS;
  }

  /** Yields to a load at `place`, which it would move by `push` if it had the leverage. Returns whether it did. */
  yield_to(place: Vector3, push: Vector3): boolean {
    const moments: PackedVector3Array = this.moments_of(place, push.normalized());
    let greatest: float = 0.0;
    for (const moment of moments) greatest = maxf(greatest, moment.length());
    if (greatest < 0.000001) return false;
    let total: float = 0.0;
    for (const moment of moments) total += maxf(moment.length() / greatest - _Lattice.ELASTIC, 0.0);
    // A load with little leverage, such as one from straight ahead, crushes the model and hardly bends it.
    const least_lever: float = this.cell_length * _Lattice.CELLS * 0.06;
    const angle: float = minf(
      (push.length() * greatest) / (greatest * greatest + least_lever * least_lever),
      _Lattice.MOST_PER_HIT,
    );
    if (angle < _Lattice.LEAST_PER_HIT) return false;
    for (const cell of range(_Lattice.CELLS)) {
      const turn: float = (angle * maxf(moments[cell].length() / greatest - _Lattice.ELASTIC, 0.0)) / total;
      this.turns[cell] = gd.ops.add(this.turns[cell], gd.ops.mul(moments[cell].normalized(), turn));
    }
    this.place_walls();
    return this.is_bent;
  }

  repair(share: float): void {
    for (const cell of range(this.turns.size())) this.turns[cell] = this.turns[cell].lerp(Vector3.ZERO, share);
    if (this.layout >= 0) this.place_walls();
  }

  /** The layout and the turns, or nothing when straight. */
  save(): PackedFloat32Array {
    if (!this.is_bent) return PackedFloat32Array();
    const numbers: PackedFloat32Array = PackedFloat32Array([this.layout % 3, this.support()]);
    numbers.append_array(this.turns.to_byte_array().to_float32_array());
    return numbers;
  }

  static saved_layout(numbers: PackedFloat32Array): int {
    return clampi(int(numbers[0]), 0, 2) + 3 * clampi(int(numbers[1]), 0, 3);
  }

  load_turns(numbers: PackedFloat32Array): void {
    this.turns = numbers.slice(2).to_byte_array().to_vector3_array();
    this.place_walls();
  }

  /** What carries the surroundings of a place at rest to where they are now. */
  motion_at(place: Vector3): Transform3D {
    if (!this.is_bent) return Transform3D.IDENTITY;
    const at: float = this.along(place);
    const turned: Transform3D = this.walls[int(at)].interpolate_with(this.walls[int(at) + 1], at - int(at));
    return turned.translated(gd.ops.sub(this.moved(place), gd.ops.mul(turned, place)));
  }

  /** The same for a place as it is now. */
  motion_to(place: Vector3): Transform3D {
    let motion: Transform3D = Transform3D.IDENTITY;
    if (!this.is_bent) return motion;
    let least: float = INF;
    for (const cell of range(_Lattice.CELLS)) {
      const distance: float = gd.ops.mul(this.walls[cell], this.hinge(cell)).distance_to(place);
      if (distance < least) motion = this.walls[cell];
      least = minf(least, distance);
    }
    for (const _round of range(3)) motion = this.motion_at(gd.ops.mul(motion.affine_inverse(), place));
    return motion;
  }

  moved(place: Vector3): Vector3 {
    if (!this.is_bent) return place;
    const at: float = this.along(place);
    return gd.ops.mul(this.walls[int(at)], place).lerp(gd.ops.mul(this.walls[int(at) + 1], place), at - int(at));
  }

  /** Writes the whole `offsets`, dent and bend, of some of a mesh's points. It is `moved` for many, in the mesh's space. */
  bend_points(points: PackedInt32Array, field: _DentField, to_model: Transform3D, offsets: PackedVector3Array): void {
    const rest: PackedVector3Array = field.topology.points;
    const dents: PackedVector3Array = field.shown;
    const own_walls: Transform3D[] = [];
    for (const wall of this.walls) own_walls.append(gd.ops.mul(gd.ops.mul(to_model.affine_inverse(), wall), to_model));
    const gradient: Vector3 = gd.ops.div(gd.ops.mul(to_model.basis.transposed(), this.axis), this.cell_length);
    const base: float = (to_model.origin.dot(this.axis) - this.start) / this.cell_length;
    for (const point of points) {
      const place: Vector3 = gd.ops.add(rest[point], dents[point]);
      const at: float = clampf(base + gradient.dot(place), 0.0, _Lattice.END);
      const cell: int = int(at);
      const now: Vector3 = gd.ops.mul(own_walls[cell], place).lerp(gd.ops.mul(own_walls[cell + 1], place), at - cell);
      offsets[point] = gd.ops.sub(now, rest[point]);
    }
  }

  private static unit(index: int): Vector3 {
    return Vector3(float(index === 0), float(index === 1), float(index === 2));
  }

  private support(): int {
    return floori(this.layout / 3.0);
  }

  // In cells from the first wall.
  private along(place: Vector3): float {
    return clampf((place.dot(this.axis) - this.start) / this.cell_length, 0.0, _Lattice.END);
  }

  private hinge(cell: int): Vector3 {
    const height: float = this.start + (cell + 0.5) * this.cell_length;
    return gd.ops.add(this.sections[cell].get_center().slide(this.axis), gd.ops.mul(this.axis, height));
  }

  // For each hinge, the moment of all that acts beyond it: the load, and the far support or the model's own inertia.
  private moments_of(place: Vector3, force: Vector3): PackedVector3Array {
    const loaded: float = maxf(this.along(place), 1.0);
    const reactions: PackedVector3Array = this.reactions_to(place, force);
    const moments: PackedVector3Array = PackedVector3Array();
    for (const cell of range(_Lattice.CELLS)) {
      let moment: Vector3 = loaded > cell + 0.5 ? gd.ops.sub(place, this.hinge(cell)).cross(force) : Vector3.ZERO;
      for (const beyond of range(cell + 1, _Lattice.CELLS))
        moment = gd.ops.add(moment, gd.ops.sub(this.hinge(beyond), this.hinge(cell)).cross(reactions[beyond]));
      // It bends, and does not twist.
      moments.append(moment.slide(this.axis));
    }
    return moments;
  }

  private reactions_to(place: Vector3, force: Vector3): PackedVector3Array {
    const reactions: PackedVector3Array = PackedVector3Array();
    reactions.resize(_Lattice.CELLS);
    const last: int = _Lattice.CELLS - 1;
    if (this.support() === _Lattice.Support.ENDS) {
      const share: float = clampf((this.along(place) - 0.5) / last, 0.0, 1.0);
      reactions[last] = gd.ops.mul(force.slide(this.axis), -share);
    }
    if (this.support() !== _Lattice.Support.NONE) return reactions;
    const middle: Vector3 = this.hinge(0).lerp(this.hinge(last), 0.5);
    let inertia: float = 0.0;
    for (const cell of range(_Lattice.CELLS)) inertia += this.hinge(cell).distance_squared_to(middle);
    const spin: Vector3 = gd.ops.div(gd.ops.sub(place, middle).cross(force).slide(this.axis), inertia);
    for (const cell of range(_Lattice.CELLS)) {
      const turning: Vector3 = spin.cross(gd.ops.sub(this.hinge(cell), middle));
      reactions[cell] = gd.ops.minus(gd.ops.add(gd.ops.div(force, _Lattice.CELLS), turning));
    }
    return reactions;
  }

  private place_walls(): void {
    this.walls = [Transform3D.IDENTITY];
    let total: float = 0.0;
    for (const cell of range(_Lattice.CELLS)) {
      // Any further, and the cell's walls would meet on the inside of the bend.
      const width: float = this.sections[cell].size.dot(this.turns[cell].normalized().cross(this.axis).abs());
      const most: float = minf(_Lattice.MOST_PER_HINGE, this.cell_length / maxf(width, 0.000001));
      if (this.turns[cell].length() > most * 1.0001) this.turns[cell] = this.turns[cell].limit_length(most);
      const angle: float = this.turns[cell].length();
      const turn: Basis = angle > 0.0000001 ? Basis(this.turns[cell].normalized(), angle) : Basis.IDENTITY;
      this.walls.append(gd.ops.mul(this.walls[cell], _Lattice.about(this.hinge(cell), turn)));
      total += angle;
    }
    this.is_bent = total > _Lattice.STRAIGHT;
    if (this.support() <= _Lattice.Support.ENDS) this.keep_in_line();
    this.reach = 0.0;
    for (const wall of range(_Lattice.CELLS + 1)) {
      const height: Vector3 = gd.ops.mul(this.axis, this.start + wall * this.cell_length);
      for (const corner of range(8)) {
        const place: Vector3 = gd.ops.add(this.bounds.get_endpoint(corner).slide(this.axis), height);
        this.reach = maxf(this.reach, gd.ops.mul(this.walls[wall], place).distance_to(place));
      }
    }
  }

  // Turns the whole row back, so that its ends stay on their supports, or so that a free body stays where it was.
  private keep_in_line(): void {
    const first: Vector3 = this.hinge(0);
    const last: Vector3 = this.hinge(_Lattice.CELLS - 1);
    const now: Vector3 = gd.ops.mul(this.walls[_Lattice.CELLS], last);
    const turn: Vector3 = first.direction_to(now).cross(first.direction_to(last));
    const angle: float = first.direction_to(now).angle_to(first.direction_to(last));
    const back: Transform3D = _Lattice.about(
      first,
      turn.length() > 0.0000001 ? Basis(turn.normalized(), angle) : Basis.IDENTITY,
    );
    const shortfall: Vector3 = gd.ops.sub(last, gd.ops.mul(back, now));
    let drift: Vector3 = Vector3.ZERO;
    for (const wall of range(_Lattice.CELLS + 1)) {
      this.walls[wall] = gd.ops.mul(back, this.walls[wall]);
      const place: Vector3 = first.lerp(last, float(wall) / _Lattice.CELLS);
      drift = gd.ops.add(drift, gd.ops.div(gd.ops.sub(place, gd.ops.mul(this.walls[wall], place)), _Lattice.CELLS + 1));
    }
    for (const wall of range(_Lattice.CELLS + 1)) {
      const stretch: Vector3 = Vector3.ZERO.lerp(shortfall, float(wall) / _Lattice.CELLS);
      this.walls[wall] = this.walls[wall].translated(this.support() === _Lattice.Support.ENDS ? stretch : drift);
    }
  }

  private static about(center: Vector3, turn: Basis): Transform3D {
    return Transform3D(turn, gd.ops.sub(center, gd.ops.mul(turn, center)));
  }
}

export namespace _Lattice {
  export enum Support {
    NONE,
    ENDS,
    LOW_FOOT,
    HIGH_FOOT,
  }
  export const LAYOUTS: int = 12;
  /** Enough for a smooth curve. Saves hold this many turns. END is just inside the last cell. */
  export const CELLS: int = 12;
  export const END: float = 11.99999;
  /** A hinge with less than this share of the greatest moment springs back whole. */
  export const ELASTIC: float = 0.4;
  /** These are in radians. A slighter bend would move every vertex, and not be seen. */
  export const LEAST_PER_HIT: float = 0.005;
  export const MOST_PER_HIT: float = 0.7;
  export const MOST_PER_HINGE: float = 0.55;
  export const STRAIGHT: float = 0.00001;
}
