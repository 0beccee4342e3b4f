/**
 * One way of swinging: a strain that goes back and forth like a damped spring. A step turns and shrinks the strain and
 * its speed exactly, so it is stable however long it is.
 */
export class _Mode extends RefCounted {
  /** The columns of the matrix that takes a point to its displacement. */
  strain: PackedVector3Array = PackedVector3Array([Vector3.ZERO, Vector3.ZERO, Vector3.ZERO]);
  // The strain that it would have a quarter of a swing later.
  private speed: PackedVector3Array = PackedVector3Array([Vector3.ZERO, Vector3.ZERO, Vector3.ZERO]);

  /** Sets points moving along `way`, the faster the further they lie along `across`. */
  kick(way: Vector3, across: Vector3): void {
    this.speed[0] = gd.ops.add(this.speed[0], gd.ops.mul(way, across.x));
    this.speed[1] = gd.ops.add(this.speed[1], gd.ops.mul(way, across.y));
    this.speed[2] = gd.ops.add(this.speed[2], gd.ops.mul(way, across.z));
  }

  /** Starts to flatten the body by a `share` along `axis`, and to widen it across that. */
  squeeze(axis: Vector3, share: float): void {
    this.kick(axis, gd.ops.mul(axis, -1.5 * share));
    for (const other of PackedVector3Array([Vector3.RIGHT, Vector3.UP, Vector3.BACK]))
      this.kick(other, gd.ops.mul(other, 0.5 * share));
  }

  advance(angle: float, decay: float): void {
    const keep: float = cos(angle) * decay;
    const trade: float = sin(angle) * decay;
    for (const column of range(3)) {
      const before: Vector3 = this.strain[column];
      this.strain[column] = gd.ops.add(gd.ops.mul(before, keep), gd.ops.mul(this.speed[column], trade));
      this.speed[column] = gd.ops.sub(gd.ops.mul(this.speed[column], keep), gd.ops.mul(before, trade));
    }
  }

  /** No length will change by a larger share than this. */
  amplitude(): float {
    return sqrt(_Mode.squared(this.strain) + _Mode.squared(this.speed));
  }

  /** Slows it, so that it swings no further than `most`. The shape does not jump. */
  limit(most: float): void {
    if (this.amplitude() <= most || _Mode.squared(this.speed) === 0.0) return;
    const factor: float = sqrt(maxf(most * most - _Mode.squared(this.strain), 0.0) / _Mode.squared(this.speed));
    for (const column of range(3)) this.speed[column] = gd.ops.mul(this.speed[column], factor);
  }

  private static squared(columns: PackedVector3Array): float {
    return columns[0].length_squared() + columns[1].length_squared() + columns[2].length_squared();
  }
}
