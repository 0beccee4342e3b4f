import { _Amount } from '../../amount';
import { _AirPressure } from './air_pressure';
import { _Downpipes } from './downpipes';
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
  readonly transport: _FloodedTransport = new _FloodedTransport();
  readonly weights: _Weights = new _Weights();
  readonly air: _AirPressure = new _AirPressure();

  // By group, in this step. A head is counted from the group's top, so that rounding is the same anywhere in the world.
  private readonly _heads: PackedFloat64Array = PackedFloat64Array();
  private readonly _total_gains: PackedFloat64Array = PackedFloat64Array();
  private readonly _air_scales: PackedFloat64Array = PackedFloat64Array();
  private readonly _first_gates: PackedInt32Array = PackedInt32Array();
  // For each gate weighed in this step: the inflow at a head of 0, and how much each cell more of head takes off.
  private readonly _inflows: PackedFloat64Array = PackedFloat64Array();
  private readonly _gains: PackedFloat64Array = PackedFloat64Array();
  // And what the weight of layers adds to the head outside it.
  private readonly _weighed: PackedFloat64Array = PackedFloat64Array();
  // Whether there is only one liquid, with no trapped air and no body in it.
  private _plain: boolean = true;

  /** Returns whether anything changed. */
  step(): boolean {
    const pipes: _Pipes = this.net.pipes;
    const groups: _FloodedGroups = this.net.groups;
    groups.update();
    if (groups.awake.is_empty()) return false;
    const bare: boolean = !this.net.pockets.on && !this.net.hulls.any;
    this._plain = bare && !this.net.layers.has_held_others;
    this.weights.forget();
    groups.trees.flows.clear();
    this._inflows.clear();
    this._gains.clear();
    this._weighed.clear();
    let changed: boolean = false;
    const sealed: PackedInt32Array = PackedInt32Array();
    // Letting air in splits a group, and the pieces join the end of the list.
    const awake: PackedInt32Array = groups.awake;
    const members: PackedInt32Array[] = groups.members;
    const gates: PackedInt32Array[] = groups.gates;
    const hungry: PackedInt32Array[] = groups.hungry;
    const tops: PackedFloat64Array = groups.top;
    let index: int = 0;
    while (index < awake.size()) {
      const group: int = awake[index];
      index += 1;
      if (members[group].is_empty()) continue;
      // Half of a cave's groups are dead ends, in which nothing happens while the liquid outside covers them.
      if (bare && gates[group].size() === 1 && hungry[group].is_empty()) {
        const gate: int = gates[group][0];
        const outer: int = groups.flooded[pipes.left[gate]] === 0 ? pipes.left[gate] : pipes.right[gate];
        if (pipes.flow[gate] === 0.0 && this.net.runs.head[outer] >= tops[group]) continue;
      }
      const still: boolean = this._weigh_gates(group);
      if ((!this._plain || this._heads[group] < -_Tuning.SEAL) && this._let_air_in(group)) changed = true;
      if (!still && !members[group].is_empty()) sealed.append(members[group][0]);
    }
    groups.tidy();
    // Groups that share a neighbour take its layers in turn, so the order must not depend on history.
    for (const run of this.net.layers.has_held_others ? pipes.sorted_runs(sealed) : sealed) {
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
    if (trapped) return this.air.let_in(group, head, this.weights);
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
    const pipes: _Pipes = this.net.pipes;
    const groups: _FloodedGroups = this.net.groups;
    if (group >= this._heads.size()) {
      this._heads.resize(groups.top.size());
      this._total_gains.resize(groups.top.size());
      this._air_scales.resize(groups.top.size());
      this._first_gates.resize(groups.top.size());
    }
    const gates: PackedInt32Array = groups.gates[group];
    const full: boolean = groups.hungry[group].is_empty();
    if (!this._plain) this.weights.forget();
    if (gates.is_empty()) {
      this._heads[group] = full ? 0.0 : -INF;
      return full;
    }
    const drags: PackedFloat32Array = this.net.runs.drag;
    const gravity: float = this.net.tuning.gravity;
    const top: float = groups.top[group];
    let total_inflow: float = 0.0;
    let total_gain: float = 0.0;
    let lowest: float = INF;
    let highest: float = -INF;
    let fastest: float = 0.0;
    this._first_gates[group] = this._gains.size();
    const friction: float = 1.0 + _FloodedFlow.FRICTION * this.net.tuning.pace;
    const first: int = this._gains.size();
    if (this.net.layers.has_held_others)
      this._weighed.append_array(this.weights.weigh(group, this.air.heads_at(gates)));
    const layered: float = this._weighed.size() > first ? gravity * _Weights.DAMPING : 0.0;
    this._weighed.resize(first + gates.size());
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
      const depth: float = this.net.runs.head[outer] - pipes.sill[gate];
      let throat: float = INF;
      if (depth > height) throat = this.net.throats.area_above(gate);
      else if (depth < -_Tuning.SPILL_HEIGHT) throat = this._hole_below(gate);
      const area: float = minf(height, throat * _FloodedFlow.HALF_ROOT);
      const reach: float = minf(area + _Tuning.SHALLOW_BOOST, _FloodedFlow.MAX_REACH * 2.0 * pipes.share[gate]);
      const drag: float = drags[inner] + (_FloodedFlow.HALF_LOSS * reach) / area;
      let loss: float = friction + (drag * absf(flow)) / area + layered * reach;
      const lift: float = !this._plain && this.net.hulls.any ? this.net.hulls.lift[outer] : 0.0;
      // A jet in the air is at no pressure, so it is driven by the head above its middle.
      let outside: float = pipes.sill[gate] - top + maxf(depth + lift, height * 0.5) + this._weighed[first + index];
      fastest = maxf(fastest, absf(flow));
      if (!this._plain && this.net.pockets.on) {
        // Air is a stiff spring, so it is taken at the pressure that this step's flows will give it.
        const pocket: _Pocket = this.air.over(outer);
        const spring: float = gravity * reach * pocket.stiffness * this.weights.air_scale;
        outside += pocket.coming_head * this.weights.air_scale - _Downpipes.drop_at(this.net, gate, outer);
        loss += spring;
        flow *= 1.0 + spring;
      }
      const gain: float = (gravity * reach) / loss;
      const inflow: float = flow / loss + gain * outside;
      this._gains.append(gain);
      this._inflows.append(inflow);
      total_gain += gain;
      total_inflow += inflow;
      lowest = minf(lowest, outside);
      highest = maxf(highest, outside);
    }
    this._total_gains[group] = total_gain;
    this._air_scales[group] = this.weights.air_scale;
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

  // A gate's share of the hole in a floor that it spills into, or INF.
  private _hole_below(gate: int): float {
    const width: int = this.net.throats.find_below(gate);
    if (width === _Throats.OPEN || this.net.throats.far_run < 0) return INF;
    return this.net.groups.flooded[this.net.throats.far_run] === 0 ? INF : width * 0.5;
  }

  private _flow(group: int): boolean {
    const pipes: _Pipes = this.net.pipes;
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
    const brim: PackedFloat64Array = this.net.runs.brim;
    // An inflow is held to the liquid outside its gate, and an outflow to the room there.
    for (const index of range(gates.size())) {
      const gate: int = gates[index];
      const outer: int = groups.flooded[pipes.left[gate]] === 0 ? pipes.left[gate] : pipes.right[gate];
      const inflow: float = volumes[index] - this._gains[first + index] * head;
      let limit: float = this.net.runs.head[outer] - pipes.sill[gate] - _Tuning.CLING;
      if (inflow < 0.0) {
        limit = brim[outer] - this.net.runs.head[outer];
        if (-inflow >= limit) this._press(group, outer, head - this._weighed[first + index]);
      }
      let volume: float = minf(absf(inflow), limit * pipes.share[gate]);
      volume = volume < _Tuning.LEAST_MOVE ? 0.0 : volume + _Amount.ROUNDER - _Amount.ROUNDER;
      volumes[index] = inflow < 0.0 ? 0.0 - volume : volume;
      if (inflow < 0.0) going += volume;
      else coming += volume;
    }
    if (coming > going + room) _FloodedFlow._scale_down(volumes, 1.0, coming, going + room);
    else if (going > coming) _FloodedFlow._scale_down(volumes, -1.0, going, coming);

    const moves: boolean = coming !== 0.0 && going + room !== 0.0;
    if (!this._set_flows(gates, volumes, room === 0.0) && moves)
      this.transport.carry(group, volumes, clampf(coming - going, 0.0, room));
    return moves;
  }

  // What comes out of a gate brings the speed of its jet to the liquid outside. Returns whether it has also moved the
  // liquid, which it does in the common case: one liquid passes through a full group, and none leaves into the air.
  private _set_flows(gates: PackedInt32Array, inflows: PackedFloat64Array, full: boolean): boolean {
    const pipes: _Pipes = this.net.pipes;
    const runs: _Runs = this.net.runs;
    const flows: PackedFloat64Array = pipes.flow;
    const speeds: PackedFloat64Array = pipes.speed;
    let simple: boolean = this._plain && full;
    for (const index of range(gates.size())) {
      const gate: int = gates[index];
      const inflow: float = inflows[index];
      const from_left: boolean = this.net.groups.flooded[pipes.left[gate]] === 0;
      const flow: float = from_left ? inflow : -inflow;
      const speed: float = clampf(flow / pipes.height[gate], -_Tuning.TOP_SPEED, _Tuning.TOP_SPEED);
      flows[gate] = flow;
      speeds[gate] = speed;
      if (inflow >= 0.0) continue;
      const outer: int = from_left ? pipes.left[gate] : pipes.right[gate];
      if (this.net.runs.head[outer] < pipes.sill[gate] - _Tuning.SPILL_HEIGHT) {
        simple = false;
        continue;
      }
      runs.arriving[outer] -= inflow;
      runs.arriving_momentum[outer] -= (inflow * speed) / _Tuning.CONTRACTION + _Amount.ROUNDER - _Amount.ROUNDER;
    }
    if (!simple) return false;
    const level: PackedFloat64Array = runs.level;
    for (const index of range(gates.size())) {
      const left: int = pipes.left[gates[index]];
      level[this.net.groups.flooded[left] === 0 ? left : pipes.right[gates[index]]] -= inflows[index];
    }
    return true;
  }

  private _press(group: int, outer: int, head: float): void {
    const pressing: float = this.net.pockets.on ? head - this.air.over(outer).head * this._air_scales[group] : head;
    this.net.groups.press(outer, this.net.groups.top[group] + _Amount.snap(pressing));
    // Parcels may be what fills it, and they wake nothing when they fly on.
    if (this.net.runs.brim[outer] < this.net.runs.ceiling[outer]) this.net.activity.keep_stirred(outer);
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
