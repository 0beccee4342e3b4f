import { _Liquids } from '../sim/liquids';
import { _Fall } from '../sim/pressure/fall';
import { _Network } from '../sim/pressure/network';
import { _ChunkMesh } from './chunk_mesh';
import { _LayerReader } from './layer_reader';
import { _Quads } from './quads';

/** Draws the liquid in mid-air under PRESSURE: a lip where it leaves a pool, a stream, and spray where it lands. */
export class _FallReader extends RefCounted {
  net: _Network = new _Network();
  quads: _Quads = new _Quads();
  layers: _LayerReader = new _LayerReader();

  // Of the fall being read: its column, the height of the chunk's top, and where across the column its stream runs.
  private _column: int = 0;
  private _top: float = 0.0;
  private _anchor: float = 0.5;

  read(memory: _ChunkMesh): void {
    const falls: Dictionary<int, _Fall> = this.net.falls.by_run;
    this._top = -memory.corner.y;
    for (const run of memory.runs) {
      if (!falls.has(run)) continue;
      this._column = this.net.runs.x[run] - memory.corner.x;
      this._read_fall(falls.get(run));
    }
  }

  private _read_fall(fall: _Fall): void {
    const base: float = this.net.runs.base[fall.run];
    const feeds: PackedInt32Array = this._feeds(fall);
    let end: int = fall.high + 1;
    this._anchor = 0.5;
    if (!feeds.is_empty()) {
      // The highest feed decides which wall the stream runs down, and its lip stands in for the cells above its sill.
      const pipe: int = feeds[feeds.size() - 1];
      const both_sides: boolean =
        feeds.size() > 1 && this.net.pipes.sill[feeds[feeds.size() - 2]] === this.net.pipes.sill[pipe];
      if (base + fall.high <= this._sheet_top(pipe, fall.run)) {
        if (!both_sides) this._anchor = this.net.pipes.left[pipe] === fall.run ? 1.0 : 0.0;
        if (this.net.pipes.flow[pipe] !== 0.0) end = mini(end, int(this.net.pipes.sill[pipe] - base));
      }
    }
    this._add_cells(fall, end);
    for (const pipe of feeds) this._add_lip(fall, pipe, feeds);
  }

  // The pipes through which liquid spills, or lately spilled, into a fall's run, from the lowest up.
  private _feeds(fall: _Fall): PackedInt32Array {
    const feeds: PackedInt32Array = PackedInt32Array();
    const sills: PackedFloat64Array = this.net.pipes.sill;
    const level: PackedFloat64Array = this.net.runs.level;
    for (const pipe of this.net.pipes.of_run[fall.run]) {
      if (sills[pipe] <= level[fall.run] || level[this.net.pipes.other_end(pipe, fall.run)] <= sills[pipe]) continue;
      if (sills[pipe] < this.net.runs.base[fall.run] + fall.low - 1.0) continue;
      let place: int = feeds.size();
      while (place > 0 && sills[feeds[place - 1]] > sills[pipe]) place -= 1;
      feeds.insert(place, pipe);
    }
    return feeds;
  }

  private _sheet_top(pipe: int, run: int): float {
    return minf(this.net.runs.level[this.net.pipes.other_end(pipe, run)], this.net.pipes.lintel(pipe));
  }

  // Draws the cells below `end`.
  private _add_cells(fall: _Fall, end: int): void {
    const floor_y: float = this._top - this.net.runs.base[fall.run];
    const pool_y: float = this._top - this.net.runs.level[fall.run];
    const first: int = maxi(fall.low, int(floor_y) - this.quads.chunk_size - 1);
    for (const cell of range(first, mini(end, int(floor_y) + 2))) {
      const amount: float = fall.amounts[cell];
      if (amount < _FallReader.FAINTEST) continue;
      const y: float = floor_y - cell - 1.0;
      const liquid: int = _FallReader._liquid_in(fall, cell);
      const lands: boolean = y + 2.0 >= pool_y;
      const bottom: float = lands ? minf(pool_y + 1.0, floor_y) : y + 1.0;
      if (amount > _FallReader.SOLID_MASS) {
        this._add_mass(fall, cell, liquid, Vector2(y, bottom));
        continue;
      }
      const width: float = _Quads.stream_width(amount);
      const upper: float = (width + _Quads.stream_width(fall.amount_at(cell + 1))) * 0.5;
      const lower: float = lands ? width : (width + _Quads.stream_width(fall.amount_at(cell - 1))) * 0.5;
      this.quads.add_stream(this._column, this._anchor, liquid, Vector2(y, bottom), Vector2(upper, lower));
      if (lands && pool_y > 0.0 && pool_y <= this.quads.chunk_size) {
        const middle: float = this._column + 0.5 + (this._anchor - 0.5) * (1.0 - width);
        this.quads.add_spray(middle, pool_y, liquid, width * 1.5 * fall.speeds[cell] + 0.1);
      }
    }
  }

  // A full cell falls as part of a body of liquid, and looks like one.
  private _add_mass(fall: _Fall, cell: int, liquid: int, rows: Vector2): void {
    let surface: float = rows.x;
    while (rows.x - surface < 3.0 && fall.amount_at(cell + 1 + int(rows.x - surface)) > _FallReader.SOLID_MASS)
      surface -= 1.0;
    const above: int = cell + 1 + int(rows.x - surface);
    const covered: boolean = this.net.runs.base[fall.run] + above >= this.net.runs.ceiling[fall.run];
    if (covered || rows.x - surface >= 3.0) surface = _Quads.SUNKEN;
    const slot: int = this.quads.slot(this._column, rows.x, ceilf(rows.y));
    this.quads.add_standing(slot, _Quads.SURFACE + liquid, Vector3(surface, surface, surface));
  }

  private _add_lip(fall: _Fall, pipe: int, feeds: PackedInt32Array): void {
    const source: int = this.net.pipes.other_end(pipe, fall.run);
    const sill: float = this.net.pipes.sill[pipe];
    const depth: float = this._sheet_top(pipe, fall.run) - sill;
    const sill_y: float = this._top - sill;
    if (this.net.pipes.flow[pipe] === 0.0 || sill_y < 0.0 || sill_y - depth > this.quads.chunk_size + 1.0) return;
    const from_left: boolean = this.net.pipes.right[pipe] === fall.run;
    const cell: int = int(sill - this.net.runs.base[fall.run]);
    const liquid: int =
      fall.amount_at(cell) > 0.0 ? _FallReader._liquid_in(fall, cell) : this.layers.top_liquid(source);
    const side: float = this._side_height(pipe, source);
    if (depth < 1.0) {
      const width: float = _Quads.stream_width(maxf(fall.amount_at(cell), fall.amount_at(cell - 1)));
      const rows: Vector2 = Vector2(sill_y - maxf(side - sill, 0.1), sill_y);
      this.quads.add_stream(this._column, from_left ? 0.0 : 1.0, liquid, rows, Vector2(width * 0.4, width));
      // The first cell may land at once, which would leave the lip hanging.
      if (cell - 1 < fall.low) {
        const drop: Vector2 = Vector2(sill_y, minf(sill_y + 1.5, this._top - this.net.runs.base[fall.run]));
        this.quads.add_stream(this._column, from_left ? 0.0 : 1.0, liquid, drop, Vector2(width, width));
      }
      return;
    }
    // A deep spill is part of its lake: the surface carries on, down to the sill or across to the lake opposite.
    let far_side: float = sill;
    for (const opposite of feeds) {
      const faces: boolean = (this.net.pipes.right[opposite] === fall.run) !== from_left;
      if (faces && this.net.pipes.sill[opposite] < side && this.net.pipes.lintel(opposite) > sill) {
        far_side = maxf(far_side, this._side_height(opposite, this.net.pipes.other_end(opposite, fall.run)));
      }
    }
    const middle: float = maxf(side - _Quads.MAX_TILT, (side + far_side) * 0.5 + (side - far_side) * 0.15);
    const near_y: float = this._top - (side * 2.0 - middle);
    const far_y: float = this._top - (far_side * 2.0 - middle);
    const tops: Vector3 = Vector3(from_left ? near_y : far_y, this._top - middle, from_left ? far_y : near_y);
    const slot: int = this.quads.slot(this._column, this._top - this.net.runs.ceiling[fall.run], sill_y);
    this.quads.add_standing(slot, _Quads.SURFACE + this.layers.top_liquid(source), tops);
    this.layers.add_lower_layers(source, slot, this._top, 0.0, 0);
  }

  // How high a pool is drawn where it spills through a pipe.
  private _side_height(pipe: int, source: int): float {
    const level: float = this.net.runs.level[source];
    if (level >= this.net.pipes.lintel(pipe) - _Liquids.FILM) return this.net.pipes.lintel(pipe);
    return maxf((level + this.net.pipes.sill[pipe]) * 0.5, level - _Quads.MAX_TILT);
  }

  private static _liquid_in(fall: _Fall, cell: int): int {
    if (fall.kind !== _Fall.MIXED) return fall.kind;
    const parts: PackedFloat64Array = fall.parts_at(cell);
    let most: int = 0;
    for (const liquid of range(parts.size())) {
      if (parts[liquid] > parts[most]) most = liquid;
    }
    return most;
  }
}

export namespace _FallReader {
  /** Less than this, falling through a cell, is not drawn. */
  export const FAINTEST: float = 0.0005;
  export const SOLID_MASS: float = 0.9;
}
