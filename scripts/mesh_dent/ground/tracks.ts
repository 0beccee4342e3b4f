import { _GroundChunk } from './chunk';
import { _Grid } from './grid';
import { _Imprint } from './imprint';

/** All the tracks of a ground, in chunks that exist only where it was touched. */
export class _Tracks extends RefCounted {
  grid: _Grid = new _Grid();
  chunks: Dictionary<Vector2i, _GroundChunk> = Dictionary<Vector2i, _GroundChunk>();
  /** The chunks that were made, changed or removed since the tiles last showed them, and which of their points. */
  changed: Dictionary<Vector2i, Rect2i> = Dictionary<Vector2i, Rect2i>();
  /** All the filling so far, in metres. A chunk catches up with it in its turn, or when it is next used. */
  filled: float = 0.0;
  /** No rim is higher. */
  highest: float = 0.0;
  private unfilled: float = 0.0;
  private turns: Vector2i[] = [];
  private turns_began_at: float = 0.0;
  private warned: boolean = false;

  /** How far the surface is above the untouched one, at a point of the grid. */
  offset_at(point: Vector2): float {
    const x: int = clampi(floori(point.x), 0, this.grid.cells.x - 1);
    const z: int = clampi(floori(point.y), 0, this.grid.cells.y - 1);
    const key: Vector2i = Vector2i(x >> _Grid.SIDE_BITS, z >> _Grid.SIDE_BITS);
    if (!this.chunks.has(key)) return 0.0;
    this.catch_up(key);
    const index: int = ((z % _Grid.SIDE) + 1) * _Grid.ROW + (x % _Grid.SIDE) + 1;
    const within: Vector2 = Vector2(point.x - x, point.y - z).clampf(0.0, 1.0);
    return _Grid.on_triangle(this.chunks.get(key).offsets, index, _Grid.ROW, within);
  }

  /** Lowers the surface to the imprint, and raises its rim. It does all of that or, at the limit of chunks, nothing. */
  press(imprint: _Imprint): void {
    const keys: Vector2i[] = [];
    let missing: int = 0;
    for (const key of this.grid.chunks_with(imprint.area)) {
      if (!this.chunks.has(key) && imprint.depth <= 0.0) continue;
      keys.append(key);
      if (!this.chunks.has(key)) missing += 1;
    }
    if (this.chunks.size() + missing > _Tracks.MAX_CHUNKS) {
      if (!this.warned)
        push_warning(
          `DentGround: tracks cover ${_Tracks.MAX_CHUNKS} chunks, which is the limit, so untouched ground stays smooth. Set fill_speed, raise cell_size or call repair().`,
        );
      this.warned = true;
      return;
    }
    for (const key of keys) {
      if (!this.chunks.has(key)) {
        this.chunks.set(key, _GroundChunk.create(this.filled));
        this.mark(key);
      }
      this.press_chunk(key, imprint);
    }
    this.highest = maxf(this.highest, imprint.rim_height);
  }

  /** Adds to the filling. It goes in steps, so that the chunks are not rebuilt for what nobody can see. */
  add_filling(metres: float): void {
    this.unfilled += metres;
    if (this.unfilled < _Tracks.FILL_STEP) return;
    this.filled += this.unfilled;
    this.unfilled = 0.0;
  }

  /** Lets a few chunks catch up with the filling, and frees those that it has made smooth. */
  fill_some(): void {
    if (this.turns.is_empty() && this.turns_began_at < this.filled) {
      this.turns.assign(this.chunks.keys());
      this.turns_began_at = this.filled;
    }
    for (const _turn of range(mini(this.turns.size(), _Tracks.FILLS_PER_TICK))) {
      const key: Vector2i = this.turns.pop_back()!;
      if (!this.chunks.has(key)) continue;
      this.catch_up(key);
      if (!this.chunks.get(key).is_smooth()) continue;
      this.chunks.erase(key);
      this.mark(key);
    }
  }

  /** Multiplies every offset by `factor`, and holds it within `limit`. */
  shrink(factor: float, limit: float): void {
    this.highest = 0.0;
    for (const key of this.chunks.keys()) {
      const chunk: _GroundChunk = this.chunks.get(key);
      this.mark(key);
      if (factor > 0.0) {
        this.catch_up(key);
        this.highest = maxf(this.highest, chunk.shrink(factor, limit));
      }
      if (factor === 0.0 || chunk.is_smooth()) this.chunks.erase(key);
    }
    this.warned = false;
  }

  replace(saved: Dictionary<Vector2i, _GroundChunk>, limit: float): void {
    this.shrink(0.0, limit);
    for (const key of saved.keys()) saved.get(key).filled = this.filled;
    this.chunks = saved;
    this.shrink(1.0, limit);
  }

  /** Has all of a chunk shown anew. */
  mark(key: Vector2i): void {
    this.changed.set(key, Rect2i(0, 0, _Grid.ROW, _Grid.ROW));
  }

  private catch_up(key: Vector2i): void {
    if (this.chunks.get(key).filled === this.filled) return;
    this.chunks.get(key).fill_to(this.filled);
    this.mark(key);
  }

  // A point's new value depends on its old value alone, so the chunks that share it agree.
  private press_chunk(key: Vector2i, imprint: _Imprint): void {
    this.catch_up(key);
    const chunk: _GroundChunk = this.chunks.get(key);
    const corner: Vector2i = gd.ops.sub(gd.ops.mul(key, _Grid.SIDE), Vector2i.ONE);
    const area: Rect2i = imprint.area;
    const shared: Rect2i = area.intersection(Rect2i(corner, Vector2i(_Grid.ROW, _Grid.ROW)));
    const offsets: PackedFloat32Array = chunk.offsets;
    const before: PackedFloat32Array = offsets.duplicate();
    const rises: PackedFloat32Array = imprint.rises;
    const runs: PackedFloat32Array = imprint.runs;
    const depth: float = imprint.depth;
    const rim_height: float = imprint.rim_height;
    const rim_width: float = imprint.rim_width;
    for (const z of range(shared.position.y, shared.end.y)) {
      const start: int = (z - area.position.y) * area.size.x + shared.position.x - area.position.x;
      const shift: int = (z - corner.y) * _Grid.ROW + shared.position.x - corner.x - start;
      for (const index of range(start, start + shared.size.x)) {
        if (rises[index] === INF) continue;
        const underside: float = rises[index] - depth;
        const old: float = offsets[index + shift];
        if (old > underside) {
          // By a margin, so that a body which trembles at rest does not rebuild its chunk.
          if (old > underside + _Tracks.LEAST_CHANGE) offsets[index + shift] = underside;
        } else if (old >= 0.0) {
          // No rim grows in an older track.
          const outward: float = smoothstep(0.0, rim_width, underside * runs[index]);
          const rim: float = minf(rim_height * (1.0 - outward), underside);
          if (rim > old + _Tracks.LEAST_CHANGE) offsets[index + shift] = rim;
        }
      }
    }
    if (offsets === before) return;
    const touched: Rect2i = Rect2i(gd.ops.sub(shared.position, corner), shared.size);
    this.changed.set(key, this.changed.get(key, touched).merge(touched));
  }
}

export namespace _Tracks {
  /** A chunk takes up to 55 KB in all, and 5 KB of a save at most. */
  export const MAX_CHUNKS: int = 8192;
  export const LEAST_CHANGE: float = 0.0005;
  export const FILL_STEP: float = 0.002;
  export const FILLS_PER_TICK: int = 3;
}
