import { _Liquids } from '../sim/liquids';
import { _Fall } from '../sim/pressure/fall';
import { _Network } from '../sim/pressure/network';
import { _Pipes } from '../sim/pressure/pipes';
import { _LayerReader } from './layer_reader';
import { _Quads } from './quads';

/** Finds what is beside a fall, and draws the lips that join it to the pools that feed it. Call `survey` first. */
export class _LipReader extends RefCounted {
  net: _Network = new _Network();
  quads: _Quads = new _Quads();
  layers: _LayerReader = new _LayerReader();

  /** Where the stream runs: 0 down the left wall, 1 down the middle, 2 down the right wall. */
  anchor: int = 1;
  /** A lip stands in for this cell of the fall and those above it. */
  first_covered: int = 0;
  /** Whether that lip is a thin sheet, below which the stream curves away from the wall. */
  curves: boolean = false;
  /** The falls in the next columns. */
  beside: _Fall[] = [];
  // For each pipe that spills into the fall's run: its sill above the floor, how deep it runs, how high it is drawn at
  // the brink, and 0 for one on the left or 1 on the right.
  private _feeds: PackedVector4Array = PackedVector4Array();
  private _sources: PackedInt32Array = PackedInt32Array();

  survey(fall: _Fall): void {
    const pipes: _Pipes = this.net.pipes;
    const level: PackedFloat64Array = this.net.runs.level;
    const falls: Dictionary<int, _Fall> = this.net.falls.by_run;
    const run: int = fall.run;
    const base: float = this.net.runs.base[run];
    const lowest: float = maxf(level[run], base + fall.low - 1.5);
    let highest: float = -INF;
    this.anchor = 1;
    this.curves = false;
    this.first_covered = fall.high + 1;
    this.beside.clear();
    this._feeds.clear();
    this._sources.clear();
    for (const pipe of pipes.pipes_of(run)) {
      const on_right: boolean = pipes.left[pipe] === run;
      const source: int = on_right ? pipes.right[pipe] : pipes.left[pipe];
      if (falls.has(source)) this.beside.append(falls.get(source));
      const sill: float = pipes.sill[pipe];
      if (sill <= lowest || level[source] <= sill) continue;
      const depth: float = minf(level[source] - sill, pipes.height[pipe]);
      const flows: boolean = pipes.flow[pipe] !== 0.0;
      if (flows || depth >= 1.0) {
        const leans: boolean = flows && depth < pipes.height[pipe] - _Liquids.FILM;
        const brink: float = leans ? depth - minf(depth, _Quads.BRINK_DROP) * 0.5 : depth;
        this._feeds.append(Vector4(sill - base, depth, sill - base + brink, on_right ? 1.0 : 0.0));
        this._sources.append(source);
      }
      // A spill backs up a little above its source; what is higher comes from elsewhere. A ledge that has run dry is
      // still damp, so the stream's tail stays on its wall.
      if (sill < highest || base + fall.high > sill + depth + (depth < 0.5 ? 1.0 : _LipReader.BACKLOG)) continue;
      this.anchor = sill === highest ? 1 : int(on_right) * 2;
      if (sill > highest) this.first_covered = fall.high + 1;
      if (flows || depth >= 1.0) this.first_covered = mini(fall.high + 1, int(sill - base));
      this.curves = flows && depth < 1.0 && this.anchor !== 1;
      highest = sill;
    }
  }

  /** `top` is the height of the chunk's top. */
  add_lips(fall: _Fall, column: int, top: float): void {
    for (const index of range(this._sources.size())) {
      const feed: Vector4 = this._feeds[index];
      const floor_y: float = top - this.net.runs.base[fall.run];
      if (floor_y - feed.x < -2.0 || floor_y - feed.z > this.quads.chunk_size + _Quads.MAX_TILT) continue;
      if (feed.y >= 1.0) this._add_deep_lip(fall, index, column, top);
      else this._add_thin_lip(fall, index, column, floor_y);
    }
  }

  /** The liquid that there is most of in a cell of a fall. */
  static liquid_in(fall: _Fall, cell: int): int {
    if (fall.kind !== _Fall.MIXED) return fall.kind;
    let wet: int = cell;
    while (wet < fall.high && fall.amounts[wet] === 0.0) wet += 1;
    const parts: PackedFloat64Array = fall.parts_at(wet);
    let most: int = 0;
    for (const liquid of range(1, parts.size())) {
      if (parts[liquid] > parts[most]) most = liquid;
    }
    return most;
  }

  private _add_thin_lip(fall: _Fall, index: int, column: int, floor_y: float): void {
    const feed: Vector4 = this._feeds[index];
    const cell: int = int(feed.x);
    const below: float = fall.amount_at(cell - 1);
    const width: float = _Quads.stream_width((fall.amount_at(cell) + below) * 0.5);
    const liquid: int = _LipReader.liquid_in(fall, clampi(cell, fall.low, fall.high));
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
  private _add_deep_lip(fall: _Fall, index: int, column: int, top: float): void {
    const feed: Vector4 = this._feeds[index];
    const floor_y: float = top - this.net.runs.base[fall.run];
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
    const slot: int = this.quads.slot(column, top - this.net.runs.ceiling[fall.run], floor_y - feed.x);
    this.quads.add_standing(slot, _Quads.SURFACE + this.layers.top_liquid(this._sources[index]), tops);
    this.layers.add_layers_beside(this._sources[index], slot, top, tops);
  }
}

export namespace _LipReader {
  /** The share of its width that a stream has where it starts to curve. */
  export const CURVE_START: float = 0.56;
  /** In cells. */
  export const BACKLOG: float = 4.0;
}
