/**
 * The quads of one chunk, as the attributes that shaders/internal/chunk.gdshader reads. Coordinates are in cells from
 * the chunk's top left corner. Each of a quad's four vertices has the same two vectors:
 *
 *   SURFACE, LAYER   (slot, code, rise left, rise right)   (top left, top, top right, rise)
 *   STREAM           (top, code, bottom, 0)                (left and right at the top, then at the bottom)
 *   SPRAY            (top, code, bottom, 0)                (left, right, and the x of its foot twice)
 *   FALL             (place, code, bottom, fifth amount)   (the amounts in four cells, from the lowest up)
 *
 * "Left" and "right" tops are those of the neighbouring columns, and a rise is the way gone in the last step.
 * A place packs, from its lowest bits: the column (5), where the stream runs in it (2), the sides on which it joins
 * another (2), the y of the lowest cell's floor plus 16 (6), the y of the stream's top plus 1 (6), and whether it
 * curves over a ledge there.
 * A code is a liquid plus a shape plus a stamp times STAMP, with the flow, or a strength, as its fraction.
 */
export class _Quads extends RefCounted {
  data: PackedVector4Array = PackedVector4Array();
  used: int = 0;
  chunk_size: int = 16;
  /** The highest and the lowest surface, which tell whether the chunks above and below show part of it. */
  highest: float = INF;
  lowest: float = -INF;

  clear(): void {
    this.used = 0;
    this.highest = INF;
    this.lowest = -INF;
  }

  /** Makes room for some more quads. */
  reserve(count: int): void {
    const needed: int = this.used + count * _Quads.STRIDE;
    if (needed > this.data.size()) this.data.resize(needed * 2);
  }

  /** Packs a column with the rows of its ceiling and its floor. */
  slot(column: int, ceiling_y: float, floor_y: float): int {
    const last: float = this.chunk_size + 1.0;
    return column + (int(clampf(ceiling_y, -1.0, last)) + 1) * 32 + (int(clampf(floor_y, -1.0, last)) + 1) * 2048;
  }

  /** Standing liquid that is not moving between steps. `tops` holds those to the left, here and to the right. */
  add_standing(packed_slot: int, shape_and_liquid: int, tops: Vector3): void {
    this.note_surface(tops.y);
    this.add(Vector4(packed_slot, shape_and_liquid + _Quads.STILL, 0.0, 0.0), Vector4(tops.x, tops.y, tops.z, 0.0));
  }

  /** Falling liquid. `anchor` is from 0, which hugs the column's left side, to 1. */
  add_stream(column: int, anchor: float, liquid: int, rows: Vector2, widths: Vector2): void {
    const upper: float = column + (1.0 - widths.x) * anchor;
    const lower: float = column + (1.0 - widths.y) * anchor;
    this.add(
      Vector4(rows.x, _Quads.STREAM + liquid + _Quads.STILL, rows.y, 0.0),
      Vector4(upper, upper + widths.x, lower, lower + widths.y),
    );
  }

  /** The drops that leap from the foot of a stream, but not into a wall that it runs down. `strength` is from 0 to 1. */
  add_spray(foot: Vector2, anchor: float, liquid: int, strength: float): void {
    const code: float = _Quads.SPRAY + liquid + _Quads.STILL + minf(strength, 1.0) * _Quads.FULL_FLOW;
    const left: float = anchor === 0.0 ? floorf(foot.x) : foot.x - 1.5;
    const right: float = anchor === 1.0 ? ceilf(foot.x) : foot.x + 1.5;
    this.add(Vector4(foot.y - 1.5, code, foot.y, 0.0), Vector4(left, right, foot.x, foot.x));
  }

  note_surface(y: float): void {
    if (y < 0.0 || y > this.chunk_size) return;
    this.highest = minf(this.highest, y);
    this.lowest = maxf(this.lowest, y);
  }

  add(first: Vector4, second: Vector4): void {
    const at: int = this.used;
    if (at + _Quads.STRIDE > this.data.size()) this.reserve(1);
    // Written out, as a loop would take twice as long.
    this.data[at] = first;
    this.data[at + 1] = second;
    this.data[at + 2] = first;
    this.data[at + 3] = second;
    this.data[at + 4] = first;
    this.data[at + 5] = second;
    this.data[at + 6] = first;
    this.data[at + 7] = second;
    this.used += _Quads.STRIDE;
  }

  /** How wide a falling amount is drawn: wider than it is, or a trickle could not be seen. */
  static stream_width(amount: float): float {
    return minf(sqrt(amount) * 1.2, 1.0);
  }
}

export namespace _Quads {
  /** Vectors in a quad. */
  export const STRIDE: int = 8;
  export const SURFACE: int = 16;
  export const LAYER: int = 32;
  export const STREAM: int = 48;
  export const SPRAY: int = 64;
  export const FALL: int = 80;
  export const STAMP: int = 128;
  export const STAMPS: int = 1024;
  /** A code's fraction for no flow, and what the fastest flow adds or takes. */
  export const STILL: float = 0.5;
  export const FULL_FLOW: float = 0.45;
  /** A column's side is at most this far above or below its middle. */
  export const MAX_TILT: float = 2.0;
  /** A pool leans over a brink as if the next column were at most this much lower. */
  export const BRINK_DROP: float = 1.2;
  /** A surface this far above a chunk no longer shows in it. */
  export const SURFACE_REACH: float = 4.5;
  /** The top of liquid whose surface does not show. Being constant, it keeps a deep chunk's mesh unchanged. */
  export const SUNKEN: float = -8.0;
  export const SUNKEN_TOPS: Vector4 = Vector4(SUNKEN, SUNKEN, SUNKEN, 0.0);
}
