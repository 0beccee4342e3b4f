import { _Liquids } from '../sim/liquids';
import { _Falls } from '../sim/pressure/state/falls';
import { _Network } from '../sim/pressure/state/network';
import { _LayerReader } from './layer_reader';
import { _Quads } from './quads';

/** Finds what is beside a fall, and draws the lips that join it to the pools that feed it. Call `survey` first. */
export class _LipReader extends RefCounted {
  net: _Network = null!;
  quads: _Quads = null!;
  layers: _LayerReader = null!;

  /** Where the stream runs: 0 down the left wall, 1 down the middle, 2 down the right wall. */
  anchor: int = 1;
  /** A lip stands in for this cell of the fall and those above it. */
  first_covered: int = 0;
  /** Whether that lip is a thin sheet, below which the stream curves away from the wall. */
  curves: boolean = false;
  /** The runs in the next columns that have falls. */
  beside: PackedInt32Array = PackedInt32Array();
  /** The runs that spill into the fall. */
  sources: PackedInt32Array = PackedInt32Array();
  // For each of those: its pipe's sill above the floor, how deep it runs, how high it is drawn at the brink, and 0 for
  // one on the left or 1 on the right.
  private _feeds: PackedVector4Array = PackedVector4Array();

  // The network's arrays, which live as long as it does. Fetching them for each fall would double a survey's cost.
  private _base: PackedFloat64Array = PackedFloat64Array();
  private _level: PackedFloat64Array = PackedFloat64Array();
  private _fall_state: PackedByteArray = PackedByteArray();
  private _first_end: PackedInt32Array = PackedInt32Array();
  private _next_end: PackedInt32Array = PackedInt32Array();
  private _left: PackedInt32Array = PackedInt32Array();
  private _right: PackedInt32Array = PackedInt32Array();
  private _sill: PackedFloat64Array = PackedFloat64Array();

  static create(network: _Network, into: _Quads, layer_reader: _LayerReader): _LipReader {
    const reader: _LipReader = new _LipReader();
    reader.net = network;
    reader.quads = into;
    reader.layers = layer_reader;
    reader._base = network.runs.base;
    reader._level = network.runs.level;
    reader._fall_state = network.falls.state;
    reader._first_end = network.pipes.first_end;
    reader._next_end = network.pipes.next_end;
    reader._left = network.pipes.left;
    reader._right = network.pipes.right;
    reader._sill = network.pipes.sill;
    return reader;
  }

  /** `low` and `high` are the ends of the run's fall. */
  survey(run: int, low: int, high: int): void {
    const base: float = this._base[run];
    const lowest: float = maxf(this._level[run], base + low - 1.5);
    let highest: float = -INF;
    this.anchor = 1;
    this.curves = false;
    this.first_covered = high + 1;
    this.beside.clear();
    this._feeds.clear();
    this.sources.clear();
    let pipe_end: int = this._first_end[run];
    while (pipe_end >= 0) {
      const pipe: int = pipe_end >> 1;
      const on_right: boolean = (pipe_end & 1) === 0;
      pipe_end = this._next_end[pipe_end];
      const source: int = on_right ? this._right[pipe] : this._left[pipe];
      if (this._fall_state[source] !== _Falls.NONE) this.beside.append(source);
      const sill: float = this._sill[pipe];
      if (sill <= lowest || this._level[source] <= sill) continue;
      const height: float = this.net.pipes.height[pipe];
      const depth: float = minf(this._level[source] - sill, height);
      const flows: boolean = this.net.pipes.flow[pipe] !== 0.0;
      if (flows || depth >= 1.0) {
        const leans: boolean = flows && depth < height - _Liquids.FILM;
        const brink: float = leans ? depth - minf(depth, _Quads.BRINK_DROP) * 0.5 : depth;
        this._feeds.append(Vector4(sill - base, depth, sill - base + brink, on_right ? 1.0 : 0.0));
        this.sources.append(source);
      }
      // A spill backs up a little above its source; what is higher comes from elsewhere. A ledge that has run dry is
      // still damp, so the stream's tail stays on its wall.
      if (sill < highest || base + high > sill + depth + (depth < 0.5 ? 1.0 : _LipReader.BACKLOG)) continue;
      this.anchor = sill === highest ? 1 : int(on_right) * 2;
      if (sill > highest) this.first_covered = high + 1;
      if (flows || depth >= 1.0) this.first_covered = mini(high + 1, int(sill - base));
      this.curves = flows && depth < 1.0 && this.anchor !== 1;
      highest = sill;
    }
  }

  /** `top` is the height of the chunk's top. */
  add_lips(run: int, column: int, top: float): void {
    const floor_y: float = top - this._base[run];
    for (const index of range(this.sources.size())) {
      const feed: Vector4 = this._feeds[index];
      if (floor_y - feed.x < -2.0 || floor_y - feed.z > this.quads.chunk_size + _Quads.MAX_TILT) continue;
      if (feed.y >= 1.0) this._add_deep_lip(run, index, column, top);
      else this._add_thin_lip(run, index, column, floor_y);
    }
  }

  /** The liquid that there is most of in the fall's cell that is nearest to `cell`. */
  liquid_in(run: int, cell: int): int {
    const falls: _Falls = this.net.falls;
    if (falls.kind[run] !== _Falls.MIXED) return falls.kind[run];
    let wet: int = clampi(cell, falls.low[run], falls.high[run]);
    while (wet < falls.high[run] && falls.amount_at(run, wet) === 0.0) wet += 1;
    const parts: PackedFloat64Array = falls.parts_at(run, wet);
    let most: int = 0;
    for (const liquid of range(1, parts.size())) {
      if (parts[liquid] > parts[most]) most = liquid;
    }
    return most;
  }

  private _add_thin_lip(run: int, index: int, column: int, floor_y: float): void {
    const feed: Vector4 = this._feeds[index];
    const cell: int = int(feed.x);
    const below: float = this.net.falls.amount_at(run, cell - 1);
    const width: float = _Quads.stream_width((this.net.falls.amount_at(run, cell) + below) * 0.5);
    const liquid: int = this.liquid_in(run, cell);
    const rows: Vector2 = Vector2(floor_y - maxf(feed.z, feed.x + 0.1), floor_y - feed.x);
    this.quads.add_stream(
      column,
      feed.w,
      liquid,
      rows,
      Vector2(width * 0.15, this.curves && below > 0.0 ? width * _LipReader.CURVE_START : width),
    );
    if (below > 0.0) return;
    // Off a low ledge the first cell lands at once, which would leave the lip hanging.
    this.quads.add_stream(column, feed.w, liquid, Vector2(rows.y, minf(rows.y + 1.5, floor_y)), Vector2(width, width));
  }

  // A deep spill is part of its lake: the surface carries on, down to the sill or across to the lake opposite.
  private _add_deep_lip(run: int, index: int, column: int, top: float): void {
    const feed: Vector4 = this._feeds[index];
    const floor_y: float = top - this._base[run];
    let far: float = feed.x;
    for (const opposite of this._feeds) {
      if (opposite.w !== feed.w && opposite.x < feed.z) far = maxf(far, opposite.z);
    }
    const middle: float = maxf(feed.z - _Quads.MAX_TILT * 0.6, lerpf(feed.z, far, 0.35) - 0.2);
    // A quad is given its neighbours' tops, and meets them halfway.
    const near_y: float = floor_y - (feed.z * 2.0 - middle);
    const far_y: float = floor_y - (far * 2.0 - middle);
    const tops: Vector3 =
      feed.w === 0.0 ? Vector3(near_y, floor_y - middle, far_y) : Vector3(far_y, floor_y - middle, near_y);
    const slot: int = this.quads.slot(column, top - this.net.runs.ceiling[run], floor_y - feed.x);
    this.quads.add_standing(slot, _Quads.SURFACE + this.layers.top_liquid(this.sources[index]), tops);
    this.layers.add_layers_beside(this.sources[index], slot, top, tops);
  }
}

export namespace _LipReader {
  /** The share of its width that a stream has where it starts to curve. */
  export const CURVE_START: float = 0.56;
  /** In cells. */
  export const BACKLOG: float = 4.0;
}
