import { _Amount } from '../../amount';
import { _Activity } from '../state/activity';
import { _FloodedGroups } from '../state/flooded_groups';
import { _Network } from '../state/network';
import { _Pipes } from '../state/pipes';
import { _Pocket } from '../state/pocket';
import { _Pockets } from '../state/pockets';
import { _Runs } from '../state/runs';
import { _Tuning } from '../tuning';
import { _Downpipes } from './downpipes';
import { _Sealing } from './sealing';
import { _Weights } from './weights';

/**
 * Trapped air in the step. Air has one pressure throughout a pocket, so it acts only at the gates of flooded groups: it
 * adds to the head outside them, by Boyle's law, and it alone can enter them.
 */
export class _AirPressure extends RefCounted {
  net: _Network = null!;
  readonly sealing: _Sealing = new _Sealing();

  // Stands for the open air.
  private readonly _open: _Pocket = new _Pocket();
  private _step: int = 0;

  /** Comes before the flooded flow, so that all groups see the same pressures. Returns whether any pocket changed. */
  prepare(): boolean {
    const pockets: _Pockets = this.net.pockets;
    const groups: _FloodedGroups = this.net.groups;
    const noted: boolean = !pockets.notes.is_empty();
    if (noted) this.sealing.update();
    this._step += 1;
    if (pockets.of.is_empty()) return noted;
    this._wake_gates();
    groups.update();
    const spent: PackedInt32Array = PackedInt32Array();
    for (const group of groups.awake) {
      for (const gate of groups.members[group].is_empty() ? PackedInt32Array() : groups.gates[group]) {
        const pocket: _Pocket = this.over(groups.outer(gate));
        if (pocket.air > 0.0 && pocket.room < _AirPressure.LEAST_ROOM)
          spent.append_array(PackedInt32Array(pocket.members.keys()));
      }
    }
    // A last bubble would stiffen the pipe that it is in for ever.
    for (const run of spent) {
      if (groups.can_flood(run)) groups.flood(run);
    }
    return (!pockets.notes.is_empty() && this.prepare()) || noted;
  }

  /** The air over a run that is not flooded. */
  over(run: int): _Pocket {
    const pocket: _Pocket = this.net.pockets.of.get(run, this._open);
    if (pocket.measured_in !== this._step && pocket !== this._open) this._measure(pocket);
    return pocket;
  }

  /** For each gate, the pressure of the air outside it. Empty without trapped air. */
  heads_at(gates: PackedInt32Array): PackedFloat64Array {
    const heads: PackedFloat64Array = PackedFloat64Array();
    if (!this.net.pockets.on) return heads;
    for (const gate of gates) heads.append(this.over(this.net.groups.outer(gate)).head);
    return heads;
  }

  /**
   * Lets air into the members of a group that it touches and outweighs, and a vacuum into those that stand higher than
   * the open air could hold them. `head` is from the group's top, and `weights` has just weighed it. Returns whether
   * any air moved.
   */
  let_in(group: int, head: float, weights: _Weights): boolean {
    const groups: _FloodedGroups = this.net.groups;
    const pipes: _Pipes = this.net.pipes;
    const runs: _Runs = this.net.runs;
    const top: float = groups.top[group];
    const entered: Dictionary<int, _Pocket> = Dictionary<int, _Pocket>();
    let bubbled: boolean = false;
    for (const gate of groups.gates[group]) {
      const outer: int = groups.outer(gate);
      const lintel: float = pipes.sill[gate] + pipes.height[gate];
      if (runs.head[outer] >= lintel - _Tuning.SEAL) continue;
      const inner: int = pipes.other_end(gate, outer);
      const excess: float =
        lintel - top + this.over(outer).head * weights.air_scale - head - weights.lift_at(inner, lintel);
      if (excess <= 0.0 || entered.has(inner) || _Downpipes.drop_at(this.net, gate, outer) > 0.0) continue;
      if (this._bubble_through(inner, outer, excess)) bubbled = true;
      else entered.set(inner, this.over(outer));
    }
    for (const run of head < 0.0 || !weights.lifts.is_empty() ? groups.members[group] : PackedInt32Array()) {
      const suction: float = runs.ceiling[run] - top - head - float(weights.lifts.get(run, 0.0));
      if (suction <= 0.0 || entered.has(run)) continue;
      if (this.sealing.is_roofless(run)) entered.set(run, this._open);
      else if (suction > _Pockets.ATMOSPHERE * weights.air_scale) entered.set(run, new _Pocket());
    }
    for (const run of entered.keys()) {
      groups.release(run);
      this.net.pockets.notes.set(run, _Pockets.BESIDE);
      if (entered.get(run) !== this._open) this.net.pockets.enter(run, entered.get(run));
    }
    if (!entered.is_empty()) groups.update();
    return bubbled || !entered.is_empty();
  }

  // A pocket's pressure changes with any of its runs, however far that is from its gates.
  private _wake_gates(): void {
    const activity: _Activity = this.net.activity;
    const of: Dictionary<int, _Pocket> = this.net.pockets.of;
    const stirred: Dictionary<_Pocket, boolean> = Dictionary<_Pocket, boolean>();
    for (const run of activity.awake_runs) {
      if (activity.run_state[run] >= _Activity.OPEN && of.has(run)) stirred.set(of.get(run), true);
    }
    for (const pocket of stirred.keys()) {
      for (const gate of pocket.gates) activity.list_pipe(gate);
    }
  }

  private _measure(pocket: _Pocket): void {
    const brim: PackedFloat64Array = this.net.runs.brim;
    const level: PackedFloat64Array = this.net.runs.level;
    let room: float = 0.0;
    for (const run of pocket.members.keys()) room += brim[run] - level[run];
    let outflow: float = 0.0;
    for (const gate of pocket.gates) outflow += this.net.pipes.flow[gate] * this.net.groups.inward(gate);
    const squeezed: float = maxf(room, maxf(pocket.air / _AirPressure.MOST_SQUEEZE, _Amount.QUANTUM));
    const pressure: float = (_Pockets.ATMOSPHERE * pocket.air) / squeezed;
    pocket.measured_in = this._step;
    pocket.room = room;
    pocket.measured_air = pocket.air;
    pocket.head = pressure - _Pockets.ATMOSPHERE;
    pocket.coming_head = pocket.head - pressure * clampf(outflow / squeezed, -1.0, 1.0);
    pocket.stiffness = (pressure / squeezed) * pocket.gates.size();
  }

  // Air that has only a rim to get round passes it a little at a time. Opening the run would even the pressures at once.
  private _bubble_through(rim: int, giver: int, excess: float): boolean {
    const pipes: _Pipes = this.net.pipes;
    const runs: _Runs = this.net.runs;
    const from_air: _Pocket = this.over(giver);
    for (const pipe of pipes.pipes_of(rim)) {
      const taker: int = pipes.other_end(pipe, rim);
      const to_air: _Pocket = this.over(taker);
      if (this.net.groups.flooded[taker] !== 0 || to_air === from_air || runs.head[taker] <= pipes.lintel(pipe))
        continue;
      let amount: float = minf(_AirPressure.LEAST_BUBBLE + excess * _AirPressure.BUBBLING, _AirPressure.MOST_BUBBLE);
      if (from_air !== this._open) amount = minf(amount, from_air.measured_air / (2.0 * from_air.gates.size() + 2.0));
      amount = _Amount.snap(amount);
      if (amount < _Tuning.STALL) return false;
      if (from_air !== this._open) from_air.air -= amount;
      if (to_air !== this._open) to_air.air += amount;
      this.net.activity.keep_stirred(giver);
      this.net.activity.keep_stirred(taker);
      this.net.pockets.add_bubbles(runs.x[taker] + 0.5, pipes.lintel(pipe), amount);
      return true;
    }
    return false;
  }
}

export namespace _AirPressure {
  /** A pocket with less room than this, in cells, dissolves. */
  export const LEAST_ROOM: float = 0.125;
  /** Air is never at more than this many times the open air's pressure, so a pump cannot make it infinite. */
  export const MOST_SQUEEZE: float = 64.0;
  /** The air that passes a rim in a step: the least, the gain for each cell of head, and the most. */
  export const LEAST_BUBBLE: float = 0.02;
  export const BUBBLING: float = 0.5;
  export const MOST_BUBBLE: float = 1.0;
}
