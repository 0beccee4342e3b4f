import { _Liquids } from '../sim/liquids';
import { _Fall } from '../sim/pressure/fall';
import { _Network } from '../sim/pressure/network';
import { _LayerReader } from './layer_reader';
import { _Quads } from './quads';

/** Draws the lips that join a fall to the pools that feed it. Call `survey` first, for each fall. */
export class _LipReader extends RefCounted {
  net: _Network = new _Network();
  quads: _Quads = new _Quads();
  layers: _LayerReader = new _LayerReader();

  /** Where across its column the stream runs: 0 down the left wall, 1 down the right. */
  anchor: float = 0.5;
  /** A lip stands in for this cell of the fall and those above it. */
  first_covered: int = 0;
  // The pipes through which liquid spills, or lately spilled, into the fall's run, from the lowest up.
  private _feeds: PackedInt32Array = PackedInt32Array();

  survey(fall: _Fall): void {
    const sills: PackedFloat64Array = this.net.pipes.sill;
    const base: float = this.net.runs.base[fall.run];
    this._list_feeds(fall);
    this.anchor = 0.5;
    this.first_covered = fall.high + 1;
    if (this._feeds.is_empty()) return;
    const last: int = this._feeds.size() - 1;
    const pipe: int = this._feeds[last];
    // A spill backs up a little above its source. What is higher still comes from elsewhere.
    const depth: float = this._depth(pipe, fall.run);
    if (base + fall.high > sills[pipe] + depth + (depth < 0.5 ? 1.0 : _LipReader.BACKLOG)) return;
    if (last === 0 || sills[this._feeds[last - 1]] !== sills[pipe]) {
      this.anchor = this.net.pipes.left[pipe] === fall.run ? 1.0 : 0.0;
    }
    if (this.net.pipes.flow[pipe] !== 0.0 || depth >= 1.0) {
      this.first_covered = mini(this.first_covered, int(sills[pipe] - base));
    }
  }

  /** `top` is the height of the chunk's top. */
  add_lips(fall: _Fall, column: int, top: float): void {
    for (const pipe of this._feeds) {
      const depth: float = this._depth(pipe, fall.run);
      if (depth >= 1.0) this._add_deep_lip(fall, pipe, column, top);
      else if (this.net.pipes.flow[pipe] !== 0.0) this._add_thin_lip(fall, pipe, column, top);
    }
  }

  /** The liquid that there is most of in a cell of a fall. */
  static liquid_in(fall: _Fall, cell: int): int {
    if (fall.kind !== _Fall.MIXED) return fall.kind;
    const parts: PackedFloat64Array = fall.parts_at(cell);
    let most: int = 0;
    for (const liquid of range(parts.size())) {
      if (parts[liquid] > parts[most]) most = liquid;
    }
    return most;
  }

  private _list_feeds(fall: _Fall): void {
    const sills: PackedFloat64Array = this.net.pipes.sill;
    const level: PackedFloat64Array = this.net.runs.level;
    const lowest: float = maxf(level[fall.run], this.net.runs.base[fall.run] + fall.low - 1.5);
    this._feeds.clear();
    for (const pipe of this.net.pipes.of_run[fall.run]) {
      if (sills[pipe] <= lowest || this._depth(pipe, fall.run) <= 0.0) continue;
      let place: int = this._feeds.size();
      while (place > 0 && sills[this._feeds[place - 1]] > sills[pipe]) place -= 1;
      this._feeds.insert(place, pipe);
    }
  }

  // How deep the liquid is that a pipe brings to a run.
  private _depth(pipe: int, run: int): float {
    const level: float = this.net.runs.level[this.net.pipes.other_end(pipe, run)];
    return minf(level - this.net.pipes.sill[pipe], this.net.pipes.height[pipe]);
  }

  // How high a pool is drawn where it spills through a pipe.
  private _brink(pipe: int, run: int): float {
    const depth: float = this._depth(pipe, run);
    const flat: boolean = this.net.pipes.flow[pipe] === 0.0 || depth >= this.net.pipes.height[pipe] - _Liquids.FILM;
    return this.net.pipes.sill[pipe] + depth - (flat ? 0.0 : minf(depth, _Quads.BRINK_DROP) * 0.5);
  }

  private _add_thin_lip(fall: _Fall, pipe: int, column: int, top: float): void {
    const sill: float = this.net.pipes.sill[pipe];
    const cell: int = int(sill - this.net.runs.base[fall.run]);
    const side: float = this.net.pipes.right[pipe] === fall.run ? 0.0 : 1.0;
    const source: int = this.net.pipes.other_end(pipe, fall.run);
    const liquid: int = fall.amount_at(cell) > 0.0 ? _LipReader.liquid_in(fall, cell) : this.layers.top_liquid(source);
    const width: float =
      (_Quads.stream_width(fall.amount_at(cell)) + _Quads.stream_width(fall.amount_at(cell - 1))) * 0.5;
    const rows: Vector2 = Vector2(top - maxf(this._brink(pipe, fall.run), sill + 0.1), top - sill);
    if (rows.y < -2.0 || rows.x > this.quads.chunk_size) return;
    this.quads.add_stream(column, side, liquid, rows, Vector2(width * 0.4, width));
    if (fall.amount_at(cell - 1) > 0.0) return;
    // Off a low ledge the first cell lands at once, which would leave the lip hanging.
    const drop: Vector2 = Vector2(rows.y, minf(rows.y + 1.5, top - this.net.runs.base[fall.run]));
    this.quads.add_stream(column, side, liquid, drop, Vector2(width, width));
  }

  // A deep spill is part of its lake: the surface carries on, down to the sill or across to the lake opposite.
  private _add_deep_lip(fall: _Fall, pipe: int, column: int, top: float): void {
    const sill: float = this.net.pipes.sill[pipe];
    const near: float = this._brink(pipe, fall.run);
    if (top - sill <= 0.0 || top - near > this.quads.chunk_size + _Quads.MAX_TILT) return;
    const from_left: boolean = this.net.pipes.right[pipe] === fall.run;
    let far: float = sill;
    for (const opposite of this._feeds) {
      if ((this.net.pipes.right[opposite] === fall.run) === from_left) continue;
      if (this.net.pipes.sill[opposite] < near && this.net.pipes.lintel(opposite) > sill) {
        far = maxf(far, this._brink(opposite, fall.run));
      }
    }
    const middle: float = maxf(near - _Quads.MAX_TILT * 0.6, lerpf(near, far, 0.35) - 0.2);
    // A quad is given its neighbours' tops, and meets them halfway.
    const near_y: float = top - (near * 2.0 - middle);
    const far_y: float = top - (far * 2.0 - middle);
    const tops: Vector3 = Vector3(from_left ? near_y : far_y, top - middle, from_left ? far_y : near_y);
    const slot: int = this.quads.slot(column, top - this.net.runs.ceiling[fall.run], top - sill);
    const source: int = this.net.pipes.other_end(pipe, fall.run);
    this.quads.add_standing(slot, _Quads.SURFACE + this.layers.top_liquid(source), tops);
    this.layers.add_layers_beside(source, slot, top, tops);
  }
}

export namespace _LipReader {
  /** In cells. */
  export const BACKLOG: float = 4.0;
}
