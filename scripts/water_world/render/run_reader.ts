import { _Liquids } from '../sim/liquids';
import { _Network } from '../sim/pressure/state/network';
import { _PressureRule } from '../sim/pressure/pressure_rule';
import { _ChunkMesh } from './chunk_mesh';
import { _FallReader } from './fall_reader';
import { _LayerReader } from './layer_reader';
import { _Quads } from './quads';
import { _Reader } from './reader';

/** Reads the PRESSURE rule: one quad for each run, whose top leans towards the surfaces that it is joined to. */
export class _RunReader extends _Reader {
  private _rule: _PressureRule = null!;
  private _falls: _FallReader = null!;
  private _layers: _LayerReader = null!;
  // The levels before and after the latest steps, and the count of run edits that they are good for.
  private _before: PackedFloat64Array = PackedFloat64Array();
  private _after: PackedFloat64Array = PackedFloat64Array();
  private _run_edits: int = -1;
  private _step_share: float = 1.0;

  static create(rule: _PressureRule): _RunReader {
    const reader: _RunReader = new _RunReader();
    reader._rule = rule;
    reader._layers = _LayerReader.create(rule.committed(), reader.quads);
    reader._falls = _FallReader.create(rule.committed(), reader.quads, reader._layers);
    return reader;
  }

  advance(steps: int, any_changed: boolean): void {
    if (any_changed) this.stamp_in_use = true;
    if (steps === 0 || !this.stamp_in_use) return;
    this._before = this._after;
    this._after = this._rule.committed().runs.level.duplicate();
    this._step_share = 1.0 / steps;
    this.stamp_in_use = any_changed;
    this.stamp = (this.stamp % (_Quads.STAMPS - 1)) + 1;
  }

  /**
   * This loop is most of the cost of drawing moving water, so the common case, one liquid with a free surface, makes
   * no call. The simulation's heights point up; `top` turns them into the chunk's ys.
   */
  read(chunk: _ChunkMesh): void {
    const net: _Network = this._rule.committed();
    if (chunk.run_edits !== net.runs.edits || this._run_edits !== net.runs.edits) this._list_runs(chunk);
    const base: PackedFloat64Array = net.runs.base;
    const ceiling: PackedFloat64Array = net.runs.ceiling;
    const level: PackedFloat64Array = net.runs.level;
    const kind: PackedInt32Array = net.runs.kind;
    const first_end: PackedInt32Array = net.pipes.first_end;
    const next_end: PackedInt32Array = net.pipes.next_end;
    const lefts: PackedInt32Array = net.pipes.left;
    const rights: PackedInt32Array = net.pipes.right;
    const sills: PackedFloat64Array = net.pipes.sill;
    const heights: PackedFloat32Array = net.pipes.height;
    const flows: PackedFloat64Array = net.pipes.flow;
    const before: PackedFloat64Array = this._before;
    const share: float = this._step_share;
    const runs: PackedInt32Array = chunk.runs;
    const slots: PackedInt32Array = chunk.slots;
    const top: float = -chunk.corner.y;
    const out_of_reach: float = top - this.quads.chunk_size - _Quads.MAX_TILT - 0.5;
    const sunken_above: float = top + _Quads.SURFACE_REACH;
    const moving_code: float = _Quads.SURFACE + _Quads.STILL + this.stamp * _Quads.STAMP;

    // Falls come first, so that the pools they enter are drawn over their ends.
    if (net.falls.count > 0) this._falls.read(chunk);
    this.quads.reserve(runs.size());
    const data: PackedVector4Array = this.quads.data;
    let at: int = this.quads.used;
    let highest: float = INF;
    let lowest: float = -INF;
    const layered: PackedVector3Array = PackedVector3Array();
    for (const index of range(runs.size())) {
      const run: int = runs[index];
      const own: float = level[run];
      if (own < out_of_reach || own - base[run] <= _Liquids.FILM) continue;
      let liquid: int = kind[run];
      if (liquid < 0) {
        liquid = this._layers.top_liquid(run);
        layered.append(Vector3(index, liquid, (own - before[run]) * share));
      }
      const first: Vector4 = Vector4(slots[index], _Quads.SURFACE + _Quads.STILL + liquid, 0.0, 0.0);
      let second: Vector4 = _Quads.SUNKEN_TOPS;
      const y: float = top - own;
      if (y >= 0.0) {
        if (y < highest) highest = y;
        if (y > lowest) lowest = y;
      }
      if (own < sunken_above && own < ceiling[run] - _Liquids.FILM) {
        // Find the surface on each side. Both columns choose the same pair of heights, so their tops meet.
        const rise: float = own - before[run];
        second = Vector4(y, y, y, rise * share);
        first.z = second.w;
        first.w = second.w;
        let speed: float = 0.0;
        let pipe_end: int = first_end[run];
        while (pipe_end >= 0) {
          const pipe: int = pipe_end >> 1;
          pipe_end = next_end[pipe_end];
          const sill: float = sills[pipe];
          const lintel: float = sill + heights[pipe];
          if (own > lintel) continue;
          const on_right: boolean = lefts[pipe] === run;
          const other: int = on_right ? rights[pipe] : lefts[pipe];
          const flow: float = flows[pipe];
          let theirs: float = level[other];
          let their_rise: float = theirs - before[other];
          if (own <= sill) {
            // Below a step: rise to meet a sheet that is running down it.
            if (flow === 0.0 || theirs <= sill + _Liquids.FILM || own < sill - _RunReader.STEP_HEIGHT) continue;
            theirs = minf(theirs, lintel) + sill - own;
            their_rise -= rise;
          } else if (theirs <= sill + _Liquids.FILM) {
            // At a brink, or at the front of a flood.
            if (flow === 0.0) continue;
            theirs = theirs < sill - _RunReader.STEP_HEIGHT ? maxf(sill, own - _Quads.BRINK_DROP) : sill;
            their_rise = 0.0;
            speed += flow / (own - sill + _RunReader.SHALLOWS);
          } else {
            if (theirs > lintel) theirs = lintel;
            speed += flow / (own - sill + _RunReader.SHALLOWS);
          }
          if (on_right) {
            second.z = top - theirs;
            first.w = their_rise * share;
          } else {
            second.x = top - theirs;
            first.z = their_rise * share;
          }
        }
        if (speed !== 0.0 || rise !== 0.0) {
          first.y = moving_code + liquid + clampf(speed * _RunReader.FLOW_SCALE, -_Quads.FULL_FLOW, _Quads.FULL_FLOW);
        }
      }
      data[at] = first;
      data[at + 1] = second;
      data[at + 2] = first;
      data[at + 3] = second;
      data[at + 4] = first;
      data[at + 5] = second;
      data[at + 6] = first;
      data[at + 7] = second;
      at += _Quads.STRIDE;
    }
    this.quads.used = at;
    this.quads.highest = minf(this.quads.highest, highest);
    this.quads.lowest = maxf(this.quads.lowest, lowest);
    if (!layered.is_empty()) this._layers.add_lower_layers(chunk, layered, this.stamp);
  }

  private _list_runs(chunk: _ChunkMesh): void {
    const net: _Network = this._rule.committed();
    if (this._run_edits !== net.runs.edits) {
      this._rule.commit_edits();
      // Runs have been renumbered, so where they were a step ago is not known.
      this._run_edits = net.runs.edits;
      this._after = net.runs.level.duplicate();
      this._before = this._after;
    }
    const size: int = this.quads.chunk_size;
    const top: float = -chunk.corner.y;
    const edited: boolean = net.runs.edited_since(chunk.run_edits, chunk.corner.x, chunk.corner.x + size);
    chunk.run_edits = net.runs.edits;
    if (!edited) return;
    chunk.runs.clear();
    chunk.slots.clear();
    for (const column of range(size)) {
      for (const run of net.runs.between(chunk.corner.x + column, top - size, top)) {
        chunk.runs.append(run);
        chunk.slots.append(this.quads.slot(column, top - net.runs.ceiling[run], top - net.runs.base[run]));
      }
    }
  }
}

export namespace _RunReader {
  /** A sheet that runs down a step no higher than this joins the surface below without a fall. */
  export const STEP_HEIGHT: float = 0.75;
  /** Added to a depth when flow is turned into speed, so that a thin sheet does not count as a torrent. */
  export const SHALLOWS: float = 0.3;
  export const FLOW_SCALE: float = 0.6;
}
