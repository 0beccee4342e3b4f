import { _Amount } from '../../amount';
import { _Grid } from '../../grid';
import { _Liquids } from '../../liquids';
import { _Activity } from './activity';
import { _Pipes } from './pipes';
import { _Runs } from './runs';
import { _Slots } from './slots';

/**
 * The room that bodies take up. A run under a body has a lift: its surface is that much above its level, for the flow
 * and for the eye. Levels stay true amounts, so the liquid that a body displaces really is in the runs around it. The
 * bodies are an input, like a setting, and are not saved.
 *
 * A moving body's bow wave and wake are shorter than the lake is deep, and the flow has no such waves. They are a swell,
 * which is added to the surface that is drawn and sensed, and moves no liquid.
 */
export class _Hulls extends RefCounted {
  runs: _Runs = null!;
  pipes: _Pipes = null!;
  activity: _Activity = null!;

  /** Whether any run has a lift or a swell. If none has, the arrays may be shorter than the runs. */
  any: boolean = false;
  readonly lift: PackedFloat64Array = PackedFloat64Array();
  /** The lift and the swell together. */
  readonly raised: PackedFloat64Array = PackedFloat64Array();
  /** As `_Simulation.set_hulls` takes them. */
  bodies: PackedFloat64Array = PackedFloat64Array();

  // The runs that bodies reach; and by run, 1 for those, and the lift and the swell that an update is adding up.
  private _reached: PackedInt32Array = PackedInt32Array();
  private readonly _listed: PackedByteArray = PackedByteArray();
  private readonly _lifts: PackedFloat64Array = PackedFloat64Array();
  private readonly _swells: PackedFloat64Array = PackedFloat64Array();

  /** Shares the bodies out among the runs, which must be joined, and wakes those whose lift changes. */
  update(): void {
    if (this.bodies.is_empty() && !this.any) return;
    if (this.lift.size() < this.runs.slots)
      _Slots.fit([this.lift, this.raised, this._listed, this._lifts, this._swells], this.runs.x.size());
    for (const at of range(0, this.bodies.size(), _Hulls.FIELDS)) {
      const under: PackedInt32Array = this._runs_under(at);
      this._share_out(at, under);
      if (this.bodies[at + 5] !== 0.0) this._make_wake(at, under);
    }
    const lifts: PackedFloat64Array = this._lifts;
    const swells: PackedFloat64Array = this._swells;
    const kept: PackedInt32Array = PackedInt32Array();
    const moved: PackedInt32Array = PackedInt32Array();
    for (const run of this._reached) {
      const now: float = lifts[run];
      const shown: float = now + clampf(swells[run], -_Hulls.TALLEST_WAVE, _Hulls.TALLEST_WAVE);
      const exists: boolean = this.runs.ceiling[run] > this.runs.base[run];
      if (now !== this.lift[run] && exists) this.activity.keep_stirred(run);
      if (shown !== this.raised[run] && exists) moved.append(run);
      this.lift[run] = now;
      this.raised[run] = shown;
      lifts[run] = 0.0;
      swells[run] = 0.0;
      if (now !== 0.0 || shown !== 0.0) kept.append(run);
      else this._listed[run] = 0;
    }
    this._reached = kept;
    this.any = !kept.is_empty();
    this._report(moved, false);
  }

  /** Adds the lifts to the heads for 1, and takes them off again for -1. */
  shift_heads(way: float): void {
    const head: PackedFloat64Array = this.runs.head;
    const lifts: PackedFloat64Array = this.lift;
    for (const run of this._reached) head[run] += lifts[run] * way;
  }

  /** Marks the chunks in which the moving surfaces are seen, which may not be those of their levels. */
  report_tops(): void {
    this._report(this._reached, true);
  }

  /** The height of a run's surface. A film has none to raise, and a trough is never deeper than half the liquid. */
  top(run: int): float {
    const level: float = this.runs.level[run];
    const rise: float = this.any ? this.raised[run] : 0.0;
    if (rise === 0.0) return level;
    const depth: float = level - this.runs.base[run];
    const ceiling: float = this.runs.ceiling[run];
    if (depth <= _Liquids.FILM || level === ceiling) return level;
    return minf(level + clampf(rise, -depth * 0.5, this.lift[run] + depth), ceiling);
  }

  private _report(changed: PackedInt32Array, only_awake: boolean): void {
    const level: PackedFloat64Array = this.runs.level;
    const columns: PackedInt32Array = this.runs.x;
    const run_state: PackedByteArray = this.activity.run_state;
    const shift: int = this.activity.grid.shift;
    let last: int = _Grid.KEY_STRIDE >> 1;
    for (const run of changed) {
      if (only_awake && run_state[run] === _Activity.ASLEEP) continue;
      const key: int = (columns[run] >> shift) * _Grid.KEY_STRIDE + (floori(-level[run] - this.raised[run]) >> shift);
      if (key !== last) this.activity.grid.changed.set(key, true);
      last = key;
    }
  }

  // The runs along a body's row, from its middle to the first rock or to the end of its reach on each side.
  private _runs_under(at: int): PackedInt32Array {
    const row: int = -1 - floori(this.bodies[at + 2]);
    const middle: int = floori((this.bodies[at] + this.bodies[at + 1]) * 0.5);
    const start: int = this.runs.at(middle, row);
    if (start < 0) return PackedInt32Array();
    const wave: float = this.bodies[at + 5];
    const quarter: float = wave === 0.0 ? _Hulls.MARGIN : _Hulls._quarter_of(wave);
    const leftward: int = middle - floori(this.bodies[at] - quarter * (wave > 0.0 ? _Hulls.QUARTERS : 1.0));
    const rightward: int = floori(this.bodies[at + 1] + quarter * (wave < 0.0 ? _Hulls.QUARTERS : 1.0)) - middle;
    const first_end: PackedInt32Array = this.pipes.first_end;
    const next_end: PackedInt32Array = this.pipes.next_end;
    const sills: PackedFloat64Array = this.pipes.sill;
    const heights: PackedFloat32Array = this.pipes.height;
    const found: PackedInt32Array = PackedInt32Array([start]);
    for (const side of range(2)) {
      const far_runs: PackedInt32Array = side === 0 ? this.pipes.right : this.pipes.left;
      let run: int = start;
      for (const _column of range(side === 0 ? rightward : leftward)) {
        let end: int = first_end[run];
        while (end >= 0 && ((end & 1) !== side || row < sills[end >> 1] || row >= sills[end >> 1] + heights[end >> 1]))
          end = next_end[end];
        if (end < 0) break;
        run = far_runs[end >> 1];
        found.append(run);
      }
    }
    const listed: PackedByteArray = this._listed;
    for (const run of found) {
      if (listed[run] === 0) this._reached.append(run);
      listed[run] = 1;
    }
    return found;
  }

  // A body lies on the columns to a little beyond its sides, and less on those that are shallow.
  private _share_out(at: int, under: PackedInt32Array): void {
    const left: float = this.bodies[at] - _Hulls.MARGIN;
    const right: float = this.bodies[at + 1] + _Hulls.MARGIN;
    const waterline: float = -this.bodies[at + 3];
    const volume: float = this.bodies[at + 4];
    const draught: float = volume / (right - left - _Hulls.MARGIN);
    const base: PackedFloat64Array = this.runs.base;
    const columns: PackedInt32Array = this.runs.x;
    const lifts: PackedFloat64Array = this._lifts;
    const laden: PackedInt32Array = PackedInt32Array();
    const weights: PackedFloat64Array = PackedFloat64Array();
    let total: float = 0.0;
    for (const run of under) {
      const x: float = columns[run];
      if (x >= right || x + 1.0 <= left || waterline <= base[run]) continue;
      const weight: float = (minf(right, x + 1.0) - maxf(left, x)) * minf(waterline - base[run], draught);
      laden.append(run);
      weights.append(weight);
      total += weight;
    }
    for (const index of range(total > 0.0 ? laden.size() : 0)) {
      const run: int = laden[index];
      const most: float = (waterline - base[run]) * _Hulls.DEEPEST - 2.0 * _Liquids.FILM;
      const amount: float = minf(lifts[run] + (volume * weights[index]) / total, most);
      if (amount > lifts[run]) lifts[run] = amount + _Amount.ROUNDER - _Amount.ROUNDER;
    }
  }

  // A crest at the bow, a trough at the stern, and waves behind that fade. Each is a parabola.
  private _make_wake(at: int, under: PackedInt32Array): void {
    const wave: float = this.bodies[at + 5];
    const height: float = minf(absf(wave), _Hulls.TALLEST_WAVE);
    const backward: float = -signf(wave) / _Hulls._quarter_of(wave);
    const bow: float = this.bodies[wave > 0.0 ? at + 1 : at] - 0.5;
    const stern: float = this.bodies[wave > 0.0 ? at : at + 1] - 0.5;
    const columns: PackedInt32Array = this.runs.x;
    const swells: PackedFloat64Array = this._swells;
    for (const run of under) {
      const from_bow: float = (columns[run] - bow) * backward;
      if (from_bow > -1.0 && from_bow < 1.0) swells[run] += height * (1.0 - from_bow * from_bow);
      const behind: float = (columns[run] - stern) * backward + 1.0;
      if (behind <= 0.0 || behind >= _Hulls.QUARTERS + 1.0) continue;
      const half: int = int(behind) >> 1;
      const from_peak: float = behind - 1.0 - half * 2.0;
      swells[run] += height * (1.0 - from_peak * from_peak) * ((half & 1) * 2 - 1) * (1.0 - behind * _Hulls.FADING);
    }
  }

  // A quarter of the length of the waves that keep up with a body in deep water.
  private static _quarter_of(wave: float): float {
    return clampf(absf(wave) * 3.14, _Hulls.SHORTEST_WAVE * 0.25, _Hulls.TALLEST_WAVE * 3.14);
  }
}

export namespace _Hulls {
  export const FIELDS: int = 6;
  /** In cells. A hull that is spread a little makes waves longer than a cell. */
  export const MARGIN: float = 1.0;
  /** The share of a run's depth that bodies may take, so that liquid is left to be seen and to pass. */
  export const DEEPEST: float = 0.9;
  /** In cells. A taller swell would show over banks that the liquid does not cross. */
  export const TALLEST_WAVE: float = 1.0;
  /** In cells. Columns cannot draw a shorter one. */
  export const SHORTEST_WAVE: float = 6.0;
  /** A wake's length in quarters of a wave, which is two troughs and two crests; and what it loses in each. */
  export const QUARTERS: float = 7.0;
  export const FADING: float = 0.1;
}
