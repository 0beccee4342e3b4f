import { _Falls } from '../sim/pressure/state/falls';
import { _Network } from '../sim/pressure/state/network';
import { _ChunkMesh } from './chunk_mesh';
import { _LayerReader } from './layer_reader';
import { _LipReader } from './lip_reader';
import { _Quads } from './quads';
import { _SlabReader } from './slab_reader';

/** Draws the liquid in mid-air under PRESSURE. A quad holds four cells' amounts, which the shader turns into a stream. */
export class _FallReader extends RefCounted {
  private _net: _Network = null!;
  private _falls: _Falls = null!;
  private _quads: _Quads = null!;
  private _lips: _LipReader = null!;
  private _slabs: _SlabReader = null!;
  // The network's arrays, as in `_LipReader`.
  private _base: PackedFloat64Array = PackedFloat64Array();
  private _xs: PackedInt32Array = PackedInt32Array();
  private _amounts: PackedFloat64Array = PackedFloat64Array();
  private _start: PackedInt32Array = PackedInt32Array();
  private _high: PackedInt32Array = PackedInt32Array();

  // Of the fall being read: its run, its column, and the y of its floor.
  private _run: int = 0;
  private _column: int = 0;
  private _floor_y: float = 0.0;

  static create(network: _Network, into: _Quads, layers: _LayerReader): _FallReader {
    const reader: _FallReader = new _FallReader();
    reader._net = network;
    reader._falls = network.falls;
    reader._quads = into;
    reader._lips = _LipReader.create(network, into, layers);
    reader._slabs = _SlabReader.create(network, into, reader._lips);
    reader._base = network.runs.base;
    reader._xs = network.runs.x;
    reader._amounts = network.falls.cells.amounts;
    reader._start = network.falls.cells.start;
    reader._high = network.falls.high;
    return reader;
  }

  read(chunk: _ChunkMesh): void {
    const base: PackedFloat64Array = this._base;
    const level: PackedFloat64Array = this._net.runs.level;
    const lows: PackedInt32Array = this._falls.low;
    const highs: PackedInt32Array = this._high;
    const slots: PackedInt32Array = chunk.slots;
    const lips: _LipReader = this._lips;
    const top: float = -chunk.corner.y;
    const bottom: float = top - this._quads.chunk_size;
    let index: int = -1;
    for (const run of chunk.runs) {
      index += 1;
      const low: int = lows[run];
      if (highs[run] < low || base[run] + low - _FallReader.LONGEST_GAP > top) continue;
      this._run = run;
      this._column = slots[index] & 31;
      this._floor_y = top - base[run];
      lips.survey(run, low, highs[run]);
      const end: int = lips.first_covered;
      if (base[run] + end > bottom && end > low) this._add_stream(low, end, top - level[run]);
      if (!lips.sources.is_empty()) lips.add_lips(run, this._column, top);
    }
  }

  // Draws the cells from `low` to below `end`.
  private _add_stream(low: int, end: int, pool_y: float): void {
    const quads: _Quads = this._quads;
    const size: int = quads.chunk_size;
    const floor_y: float = this._floor_y;
    const start: int = this._start[this._run];
    const last: int = mini(end, this._high[this._run]);
    const amounts: PackedFloat64Array = this._amounts.slice(start, start + last + 1);
    amounts.resize(end + 5);
    let has_slabs: boolean = false;
    for (const cell of range(low, end)) {
      if (amounts[cell] <= _SlabReader.FULL) continue;
      has_slabs = this._slabs.take(this._run, amounts, cell, end);
      break;
    }

    // A stream's front is faint, so a thick end has only just been left behind by a pool that sank.
    const gap: float = pool_y - floor_y + low;
    const speed: float = this._falls.cells.speeds[start + low];
    const lands: boolean =
      gap <= 1.0 ||
      (gap < _FallReader.LONGEST_GAP && amounts[low] > 0.15 && speed > this._net.tuning.first_fall_speed * 2.0);
    const first: int = maxi(low - 1, 0) & -4;
    let bottom: float = floor_y - low;
    if (lands) {
      for (const cell of range(first, low)) amounts[cell] = amounts[low];
      bottom = minf(pool_y + 1.0, floor_y);
      quads.note_surface(floor_y - low - 1.0);
    }

    const anchor: int = this._lips.anchor;
    const top_y: int = clampi(int(floor_y) - end, -1, size + 1);
    const place: int = this._column | (anchor << 5) | ((top_y + 1) << 15) | (int(this._lips.curves) << 21);
    const alone: boolean = this._lips.beside.is_empty();
    const kind: int = this._falls.kind[this._run];
    let liquid: int = kind;
    for (const cell of range(first, end, 4)) {
      const y: int = int(floor_y) - cell;
      if (cell > first) bottom = y - 0.5;
      if (bottom < 0.0) break;
      if (y - 4.5 > size) continue;
      const middle: int = clampi(cell + 2, low, end - 1);
      if (kind === _Falls.MIXED) liquid = this._lips.liquid_in(this._run, middle);
      const joins: int = alone ? 0 : this._joins(middle);
      quads.add(
        Vector4(place | (joins << 7) | ((y + 16) << 9), _Quads.FALL + _Quads.STILL + liquid, bottom, amounts[cell + 4]),
        Vector4(amounts[cell], amounts[cell + 1], amounts[cell + 2], amounts[cell + 3]),
      );
    }
    if (has_slabs) this._slabs.add_taken(this._run, this._column, floor_y, pool_y);
    if (lands && pool_y > 0.0 && pool_y <= size && amounts[low] > _FallReader.LEAST_SPRAY) {
      const width: float = _Quads.stream_width(amounts[low]);
      const foot: Vector2 = Vector2(this._column + 0.5 + (anchor - 1) * 0.5 * (1.0 - width), pool_y);
      if (kind === _Falls.MIXED) liquid = this._lips.liquid_in(this._run, low);
      quads.add_spray(foot, anchor * 0.5, liquid, width * 1.5 * speed + 0.1);
    }
  }

  // Streams side by side would look like a comb, so they join into a ragged sheet: 1 is to the left, and 2 to the right.
  private _joins(cell: int): int {
    const row: float = this._base[this._run] + cell;
    const least: float = this._amounts[this._start[this._run] + cell] * 0.25;
    let joins: int = 0;
    for (const other of this._lips.beside) {
      const theirs: int = int(row - this._base[other]);
      if (theirs < 0 || theirs > this._high[other] || this._amounts[this._start[other] + theirs] <= least) continue;
      joins = joins | (this._xs[other] < this._xs[this._run] ? 1 : 2);
    }
    return joins;
  }
}

export namespace _FallReader {
  export const LEAST_SPRAY: float = 0.002;
  /** The most cells that a stream is stretched to reach its pool. */
  export const LONGEST_GAP: float = 4.0;
}
