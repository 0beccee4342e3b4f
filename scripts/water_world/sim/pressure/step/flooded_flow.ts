import { _Amount } from '../../amount';
import { _AirPressure } from './air_pressure';
import { _FloodedTransport } from './flooded_transport';
import { _FloodedGroups } from '../state/flooded_groups';
import { _Network } from '../state/network';
import { _Pipes } from '../state/pipes';
import { _Pocket } from '../state/pocket';
import { _Runs } from '../state/runs';
import { _Throats } from '../state/throats';
import { _Tuning } from '../tuning';
import { _Weights } from './weights';

/** The flow through the gates of flooded groups: pressure without compression. */
export class _FloodedFlow extends RefCounted {
  net: _Network = null!;
  transport: _FloodedTransport = new _FloodedTransport();
  weights: _Weights = new _Weights();
  air: _AirPressure = new _AirPressure();

  // By group, in this step. A head is counted from the group's top, so that rounding is the same anywhere in the world.
  private _heads: PackedFloat64Array = PackedFloat64Array();
  private _total_gains: PackedFloat64Array = PackedFloat64Array();
  private _first_gates: PackedInt32Array = PackedInt32Array();
  // For each gate weighed in this step: the inflow at a head of 0, and how much each cell more of head takes off.
  private _inflows: PackedFloat64Array = PackedFloat64Array();
  private _gains: PackedFloat64Array = PackedFloat64Array();
  // And what the weight of layers adds to the head outside it.
  private _weighed: PackedFloat64Array = PackedFloat64Array();

  /** Returns whether anything changed. */
  step(): boolean {
    const groups: _FloodedGroups = this.net.groups;
    groups.update();
    if (groups.awake.is_empty()) return false;
    groups.trees.flows.clear();
    this._inflows.clear();
    this._gains.clear();
    this._weighed.clear();
    let changed: boolean = false;
    const sealed: PackedInt32Array = PackedInt32Array();
    // Letting air in splits a group, and the pieces join the end of the list.
    let index: int = 0;
    while (index < groups.awake.size()) {
      const group: int = groups.awake[index];
      index += 1;
      if (groups.members[group].is_empty()) continue;
      const still: boolean = this._weigh_gates(group);
      if (this._let_air_in(group)) changed = true;
      if (!still && !groups.members[group].is_empty()) sealed.append(groups.members[group][0]);
    }
    groups.tidy();
    // Groups that share a neighbour take its layers in turn, so the order must not depend on history.
    for (const run of this.net.layers.has_held_others ? this.net.pipes.sorted_runs(sealed) : sealed) {
      if (this._flow(groups.group_of[run])) changed = true;
    }
    return changed;
  }

  // Frees the members whose ceilings are above the head. Returns whether any air moved.
  private _let_air_in(group: int): boolean {
    const groups: _FloodedGroups = this.net.groups;
    const lifts: Dictionary<int, float> = this.weights.lifts;
    const trapped: boolean = this.net.pockets.on;
    if (!trapped && lifts.is_empty() && this._heads[group] >= -_Tuning.SEAL) return false;
    const head: float = this._heads[group] + _Tuning.SEAL + (lifts.is_empty() ? 0.0 : _Weights.SLACK * 2.0);
    if (trapped) return this.air.let_in(group, head, lifts);
    const top: float = groups.top[group];
    const members: PackedInt32Array = groups.members[group];
    for (const run of members) {
      if (this.net.runs.ceiling[run] - top > head + float(lifts.get(run, 0.0))) groups.release(run);
    }
    const released: boolean = groups.members[group].is_empty();
    groups.update();
    return released;
  }

  // Finds the head at which as much flows out as in. Returns whether nothing would flow.
  private _weigh_gates(group: int): boolean {
    const groups: _FloodedGroups = this.net.groups;
    if (group >= this._heads.size()) {
      this._heads.resize(groups.top.size());
      this._total_gains.resize(groups.top.size());
      this._first_gates.resize(groups.top.size());
    }
    const gates: PackedInt32Array = groups.gates[group];
    const full: boolean = groups.hungry[group].is_empty();
    this.weights.lifts.clear();
    if (gates.is_empty()) {
      this._heads[group] = full ? 0.0 : -INF;
      return full;
    }
    const pipes: _Pipes = this.net.pipes;
    const runs: _Runs = this.net.runs;
    const tuning: _Tuning = this.net.tuning;
    const top: float = groups.top[group];
    let total_inflow: float = 0.0;
    let total_gain: float = 0.0;
    let lowest: float = INF;
    let highest: float = -INF;
    let fastest: float = 0.0;
    this._first_gates[group] = this._gains.size();
    const friction: float = 1.0 + _FloodedFlow.FRICTION * tuning.pace;
    const weighed: PackedFloat64Array = this.net.layers.has_held_others
      ? this.weights.weigh(group)
      : PackedFloat64Array();
    weighed.resize(gates.size());
    this._weighed.append_array(weighed);
    for (const index of range(gates.size())) {
      const gate: int = gates[index];
      let outer: int = pipes.left[gate];
      let inner: int = pipes.right[gate];
      let flow: float = pipes.flow[gate];
      if (groups.flooded[inner] === 0) {
        inner = outer;
        outer = pipes.right[gate];
        flow = -flow;
      }
      // Each of a hole's two gates loses half of the head that Torricelli's law says the hole does.
      const height: float = pipes.height[gate];
      const depth: float = runs.head[outer] - pipes.sill[gate];
      const area: float = minf(height, this._throat(gate, depth) * _FloodedFlow.HALF_ROOT);
      const reach: float = minf(area + _Tuning.SHALLOW_BOOST, _FloodedFlow.MAX_REACH * 2.0 * pipes.share[gate]);
      const drag: float = runs.drag[inner] + (_FloodedFlow.HALF_LOSS * reach) / area;
      let loss: float = friction + (drag * absf(flow)) / area;
      const lift: float = this.net.hulls.any ? this.net.hulls.lift[outer] : 0.0;
      // A jet in the air is at no pressure, so it is driven by the head above its middle.
      let outside: float = pipes.sill[gate] - top + maxf(depth + lift, height * 0.5) + weighed[index];
      fastest = maxf(fastest, absf(flow));
      if (this.net.pockets.on) {
        // Air is a stiff spring, so it is taken at the pressure that this step's flows will give it.
        const pocket: _Pocket = this.air.over(outer);
        const spring: float = tuning.gravity * reach * pocket.stiffness;
        outside += pocket.coming_head;
        loss += spring;
        flow *= 1.0 + spring;
      }
      const gain: float = (tuning.gravity * reach) / loss;
      const inflow: float = flow / loss + gain * outside;
      this._gains.append(gain);
      this._inflows.append(inflow);
      total_gain += gain;
      total_inflow += inflow;
      lowest = minf(lowest, outside);
      highest = maxf(highest, outside);
    }
    this._total_gains[group] = total_gain;
    this._heads[group] = total_inflow / total_gain;
    const still: boolean = full && highest - lowest < _Tuning.STICK && fastest < _Tuning.STALL;
    if (still && fastest > 0.0) {
      for (const stalled of gates) {
        pipes.speed[stalled] = 0.0;
        pipes.flow[stalled] = 0.0;
      }
    }
    return still;
  }

  // The width of the hole in a floor that a gate's flow must also pass, or INF.
  private _throat(gate: int, depth: float): float {
    if (depth > this.net.pipes.height[gate]) return this.net.throats.area_above(gate);
    if (depth > -_Tuning.SPILL_HEIGHT) return INF;
    const width: int = this.net.throats.find_below(gate);
    if (width === _Throats.OPEN || this.net.throats.far_run < 0) return INF;
    return this.net.groups.flooded[this.net.throats.far_run] === 0 ? INF : width * 0.5;
  }

  private _flow(group: int): boolean {
    const groups: _FloodedGroups = this.net.groups;
    const gates: PackedInt32Array = groups.gates[group];
    let room: float = 0.0;
    for (const run of groups.hungry[group]) room += this.net.runs.ceiling[run] - this.net.runs.level[run];
    let head: float = this._heads[group];
    // Asking for a little more than the room fills it exactly.
    if (room > 0.0) head -= (room + _Tuning.STALL) / this._total_gains[group];

    const first: int = this._first_gates[group];
    const volumes: PackedFloat64Array = this._inflows.slice(first, first + gates.size());
    let coming: float = 0.0;
    let going: float = 0.0;
    for (const index of range(gates.size())) {
      const volume: float = this._limit(
        group,
        gates[index],
        volumes[index] - this._gains[first + index] * head,
        head - this._weighed[first + index],
      );
      volumes[index] = volume;
      if (volume > 0.0) coming += volume;
      else going -= volume;
    }
    if (coming > going + room) _FloodedFlow._scale_down(volumes, 1.0, coming, going + room);
    else if (going > coming) _FloodedFlow._scale_down(volumes, -1.0, going, coming);

    for (const index of range(gates.size())) this._set_flow(gates[index], volumes[index]);
    if (coming === 0.0 || going + room === 0.0) return false;
    this.transport.carry(group, volumes, clampf(coming - going, 0.0, room));
    return true;
  }

  // What comes out of a gate brings the speed of its jet to the liquid outside.
  private _set_flow(gate: int, inflow: float): void {
    const pipes: _Pipes = this.net.pipes;
    const runs: _Runs = this.net.runs;
    const from_left: boolean = this.net.groups.flooded[pipes.left[gate]] === 0;
    const outer: int = from_left ? pipes.left[gate] : pipes.right[gate];
    const flow: float = from_left ? inflow : -inflow;
    const speed: float = clampf(flow / pipes.height[gate], -_Tuning.TOP_SPEED, _Tuning.TOP_SPEED);
    pipes.flow[gate] = flow;
    pipes.speed[gate] = speed;
    if (inflow >= 0.0 || runs.head[outer] < pipes.sill[gate] - _Tuning.SPILL_HEIGHT) return;
    runs.arriving[outer] -= inflow;
    runs.arriving_momentum[outer] -= (inflow * speed) / _Tuning.CONTRACTION + _Amount.ROUNDER - _Amount.ROUNDER;
  }

  // Holds a gate's inflow to the liquid outside it, and its outflow to the room there.
  private _limit(group: int, gate: int, inflow: float, head: float): float {
    const pipes: _Pipes = this.net.pipes;
    let outer: int = pipes.left[gate];
    if (this.net.groups.flooded[outer] !== 0) outer = pipes.right[gate];
    const outside: float = this.net.runs.head[outer];
    const sill: float = pipes.sill[gate];
    let limit: float = (outside - sill - _Tuning.CLING) * pipes.share[gate];
    if (inflow < 0.0) {
      const room: float = this.net.runs.brim[outer] - outside;
      const pressing: float = this.net.pockets.on && -inflow >= room ? head - this.air.over(outer).head : head;
      if (-inflow >= room) this.net.groups.press(outer, this.net.groups.top[group] + _Amount.snap(pressing));
      limit = room * pipes.share[gate];
      if (-inflow >= room && this.net.runs.brim[outer] < this.net.runs.ceiling[outer])
        this.net.activity.keep_stirred(outer);
    }
    const volume: float = minf(absf(inflow), limit);
    return volume < _Tuning.LEAST_MOVE ? 0.0 : (volume + _Amount.ROUNDER - _Amount.ROUNDER) * signf(inflow);
  }

  // Scales the volumes that go one way from their sum `whole` to exactly `target`.
  private static _scale_down(volumes: PackedFloat64Array, direction: float, whole: float, target: float): void {
    let running: float = 0.0;
    let given: float = 0.0;
    for (const index of range(volumes.size())) {
      if (volumes[index] * direction <= 0.0) continue;
      running += volumes[index] * direction;
      const reached: float = (running / whole) * target + _Amount.ROUNDER - _Amount.ROUNDER;
      volumes[index] = (reached - given) * direction;
      given = reached;
    }
  }
}

export namespace _FloodedFlow {
  /** The share of its flow that a gate loses in a step, which ends the swing of a U-tube. */
  export const FRICTION: float = 0.04;
  /** A larger gate is driven no harder, which keeps the step stable. */
  export const MAX_REACH: float = 9.0;
  /** One over four times the contraction squared. */
  export const HALF_LOSS: float = 0.65;
  /** A hole in a floor has only one gate, which must lose the whole head: so it counts as smaller by the root of a half. */
  export const HALF_ROOT: float = 0.7071;
}
