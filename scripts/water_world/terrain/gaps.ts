import { _Simulation } from '../sim/simulation';
import { _Terrain } from './terrain';
import { _TileShape } from './tiles/tile_shape';

/**
 * The liquid in the open part of a slab or a slope. Its cell is solid to the simulation, but it is drawn filled from the
 * cells around it, and must be sensed by the same rule: from the side, else from above, else from below if it is a
 * notch in a flooded ceiling. Points are in cells, and a cell is looked at as a grid of bits.
 */
export class _Gaps extends RefCounted {
  private _terrain!: _Terrain;
  private _sim!: _Simulation;
  // By cell, as `_TileShape.open_rows`, for the terrain's `edition`.
  private _rows: Dictionary<Vector2i, PackedByteArray> = Dictionary<Vector2i, PackedByteArray>();
  private _edition: int = -1;

  static create(terrain: _Terrain): _Gaps {
    const gaps: _Gaps = new _Gaps();
    gaps._terrain = terrain;
    gaps._sim = terrain.sim;
    return gaps;
  }

  /** Whether a point is in neither an open cell nor a gap. */
  is_in_rock(at: Vector2): boolean {
    return this._kind(_Gaps._bit_at(at)) === _Gaps.ROCK;
  }

  /** The open cell whose liquid a point is in, or would be in if it rose: its own, or the one that fills its gap. */
  cell_for(at: Vector2): Vector2i {
    const bit: Vector2i = _Gaps._bit_at(at);
    if (this._kind(bit) !== _Gaps.GAP) return _Gaps._cell_of(bit);
    const source: Vector2i = this._source_of(bit);
    return source === Vector2i.MAX ? _Gaps._cell_of(bit) : source;
  }

  /** The y of the surface above or below a point, with no rock between; INF for none. */
  surface_at(at: Vector2): float {
    let bit: Vector2i = _Gaps._bit_at(at);
    if (!this._terrain.layers.has_gaps) return this._sim.surface_at(bit.x >> _Gaps.SHIFT, bit.y >> _Gaps.SHIFT);
    // A bit counts as rock when a slope only crosses it.
    if (this._kind(bit) === _Gaps.ROCK && this._is_open_exactly(at)) bit = this._open_neighbour(bit);
    const last: int = bit.y + _Gaps.DOWNWARD * _TileShape.BITS;
    let top: float = INF;
    while (top === INF && bit.y < last && this._kind(bit) !== _Gaps.ROCK) {
      top = this._top_in(bit);
      if (top === INF) bit = Vector2i(bit.x, this._kind(bit) === _Gaps.GAP ? bit.y + 1 : (bit.y | _Gaps.LAST) + 1);
    }
    // It may go on upwards, through gaps and the open cells above them.
    while (top !== INF && top * _TileShape.BITS === floorf(top * _TileShape.BITS)) {
      const above: Vector2i = Vector2i(bit.x, floori(top * _TileShape.BITS) - 1);
      const higher: float = this._kind(above) === _Gaps.ROCK ? INF : this._top_in(above);
      if (higher >= top) break;
      top = higher;
    }
    return top;
  }

  /** The area of a rectangle that is in gaps filled with a liquid, or with any for -1. */
  wet_area(box: Rect2, liquid: int): float {
    if (!this._terrain.layers.has_gaps || box.get_area() > _Gaps.MAX_AREA) return 0.0;
    let area: float = 0.0;
    for (const y of range(floori(box.position.y), ceili(box.end.y))) {
      for (const x of range(floori(box.position.x), ceili(box.end.x))) {
        if (this._sim.grid.is_solid(x, y)) area += this._wet_area_in(Vector2i(x, y), box, liquid);
      }
    }
    return area;
  }

  // One look for each row of bits.
  private _wet_area_in(cell: Vector2i, box: Rect2, liquid: int): float {
    const rows: PackedByteArray = this._open_rows(cell);
    const side: float = 1.0 / _TileShape.BITS;
    let area: float = 0.0;
    for (const row of range(rows.size())) {
      const top: float = cell.y + row * side;
      if (rows[row] === 0 || top >= box.end.y || top + side <= box.position.y) continue;
      let width: float = 0.0;
      let bit: Vector2i = Vector2i.ZERO;
      for (const column of range(_TileShape.BITS)) {
        const left: float = cell.x + column * side;
        const shared: float = minf(left + side, box.end.x) - maxf(left, box.position.x);
        if (shared <= 0.0 || (rows[row] & (1 << column)) === 0) continue;
        width += shared;
        bit = Vector2i(cell.x * _TileShape.BITS + column, cell.y * _TileShape.BITS + row);
      }
      const wet_from: float = width > 0.0 ? this._top_in(bit) : INF;
      if (wet_from === INF) continue;
      const source: Vector2i = this._source_of(bit);
      if (liquid >= 0 && liquid !== this._sim.liquid_at(source.x, source.y)) continue;
      area += width * maxf(0.0, minf(top + side, box.end.y) - maxf(wet_from, box.position.y));
    }
    return area;
  }

  // In an open cell, the surface of its column. In a gap, where the liquid in that bit begins.
  private _top_in(bit: Vector2i): float {
    const own: Vector2i = _Gaps._cell_of(bit);
    if (this._kind(bit) === _Gaps.OPEN) return this._sim.surface_at(own.x, own.y);
    const source: Vector2i = this._source_of(bit);
    if (source === Vector2i.MAX) return INF;
    const top: float = float(bit.y) / _TileShape.BITS;
    return source.y === own.y ? maxf(top, this._sim.surface_at(source.x, source.y)) : top;
  }

  // The open cell that fills a bit of a gap; Vector2i.MAX when it is dry.
  private _source_of(bit: Vector2i): Vector2i {
    let meets_air: boolean = false;
    const sides: Vector2i[] = [Vector2i.LEFT, Vector2i.RIGHT];
    for (const side of sides) {
      const beside: Vector2i = this._beyond(bit, side, _Gaps.SIDEWAYS);
      if (this._is_wet(beside)) return _Gaps._cell_of(beside);
      meets_air = meets_air || this._kind(beside) === _Gaps.OPEN;
    }
    const above: Vector2i = this._beyond(bit, Vector2i.UP, _Gaps.UPWARD);
    if (this._is_wet(above)) return _Gaps._cell_of(above);
    const below: Vector2i = this._beyond(bit, Vector2i.DOWN, 1);
    const cell: Vector2i = _Gaps._cell_of(below);
    const flooded: boolean = this._kind(below) === _Gaps.OPEN && this._sim.surface_at(cell.x, cell.y) <= cell.y;
    return flooded && !meets_air ? cell : Vector2i.MAX;
  }

  private _is_wet(bit: Vector2i): boolean {
    const cell: Vector2i = _Gaps._cell_of(bit);
    return this._kind(bit) === _Gaps.OPEN && this._sim.surface_at(cell.x, cell.y) * _TileShape.BITS < bit.y + 1;
  }

  // The first bit that is no gap in a direction, within so many cells.
  private _beyond(start: Vector2i, way: Vector2i, cells: int): Vector2i {
    let bit: Vector2i = start;
    for (const _step of range(cells * _TileShape.BITS)) {
      bit = gd.ops.add(bit, way);
      if (this._kind(bit) !== _Gaps.GAP) break;
    }
    return bit;
  }

  private _kind(bit: Vector2i): int {
    const cell: Vector2i = Vector2i(bit.x >> _Gaps.SHIFT, bit.y >> _Gaps.SHIFT);
    if (!this._sim.grid.is_solid(cell.x, cell.y)) return _Gaps.OPEN;
    const rows: PackedByteArray = this._open_rows(cell);
    return rows.is_empty() || (rows[bit.y & _Gaps.LAST] & (1 << (bit.x & _Gaps.LAST))) === 0 ? _Gaps.ROCK : _Gaps.GAP;
  }

  private _open_neighbour(bit: Vector2i): Vector2i {
    const ways: Vector2i[] = [Vector2i.UP, Vector2i.DOWN, Vector2i.LEFT, Vector2i.RIGHT];
    for (const way of ways) {
      if (this._kind(gd.ops.add(bit, way)) === _Gaps.GAP) return gd.ops.add(bit, way);
    }
    return bit;
  }

  private _is_open_exactly(at: Vector2): boolean {
    const cell: Vector2i = Vector2i(at.floor());
    if (this._open_rows(cell).is_empty()) return false;
    for (const outline of this._terrain.layers.outlines_in(cell)) {
      if (Geometry2D.is_point_in_polygon(gd.ops.sub(at, Vector2(cell)), outline)) return false;
    }
    return true;
  }

  // Empty for a cell that is solid all through.
  private _open_rows(cell: Vector2i): PackedByteArray {
    if (!this._terrain.layers.has_gaps || !this._terrain.is_solid_by_tiles(cell)) return PackedByteArray();
    if (this._edition !== this._terrain.edition || this._rows.size() > 4 * _Gaps.MAX_AREA) this._rows.clear();
    this._edition = this._terrain.edition;
    if (!this._rows.has(cell)) this._rows.set(cell, this._terrain.layers.open_rows(cell));
    return this._rows.get(cell);
  }

  private static _bit_at(at: Vector2): Vector2i {
    return Vector2i(gd.ops.mul(at, float(_TileShape.BITS)).floor());
  }

  private static _cell_of(bit: Vector2i): Vector2i {
    return Vector2i(bit.x >> _Gaps.SHIFT, bit.y >> _Gaps.SHIFT);
  }
}

export namespace _Gaps {
  export const OPEN: int = 0;
  export const GAP: int = 1;
  export const ROCK: int = 2;
  /** From bits to cells, and the last bit of a cell. */
  export const SHIFT: int = 3;
  export const LAST: int = 7;
  /** How many cells a gap is followed, as when it is drawn. */
  export const SIDEWAYS: int = 4;
  export const UPWARD: int = 2;
  /** How far under a dry point a gap's surface is looked for: more than any character is tall. */
  export const DOWNWARD: int = 16;
  /** Gaps are a small share of a rectangle of more cells than this, and are not worth a look at each. */
  export const MAX_AREA: int = 1024;
}
