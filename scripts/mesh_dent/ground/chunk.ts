import { _Grid } from './grid';

/** The tracks in one chunk. A point near its edge is also in a neighbour, where it has the same value. */
export class _GroundChunk extends RefCounted {
  /** How far each point is above the untouched surface, in metres. */
  offsets: PackedFloat32Array = PackedFloat32Array();
  /** The ground's total of filling that the offsets include. */
  filled: float = 0.0;

  static create(level: float): _GroundChunk {
    const chunk: _GroundChunk = new _GroundChunk();
    chunk.offsets.resize(_Grid.ROW * _Grid.ROW);
    chunk.filled = level;
    return chunk;
  }

  is_smooth(): boolean {
    return this.offsets.count(0.0) === this.offsets.size();
  }

  /** Brings every point nearer to the untouched surface, by all the filling that it has missed. */
  fill_to(level: float): void {
    const amount: float = level - this.filled;
    const values: PackedFloat32Array = this.offsets;
    for (const index of range(values.size())) {
      if (values[index] !== 0.0) values[index] = move_toward(values[index], 0.0, amount);
    }
    this.filled = level;
  }

  /** Returns the highest offset that is left. */
  shrink(factor: float, limit: float): float {
    const values: PackedFloat32Array = this.offsets;
    let top: float = 0.0;
    for (const index of range(values.size())) {
      if (values[index] === 0.0) continue;
      values[index] = clampf(values[index] * factor, -limit, limit);
      top = maxf(top, values[index]);
    }
    return top;
  }
}
