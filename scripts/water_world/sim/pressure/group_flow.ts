import { _Amount } from '../amount';
import { _Group } from './group';
import { _GroupTransport } from './group_transport';
import { _Network } from './network';
import { _Pipes } from './pipes';
import { _Runs } from './runs';
import { _Tuning } from './tuning';

/** The flow through the gates of flooded groups: pressure without compression. */
export class _GroupFlow extends RefCounted {
  net: _Network = null!;
  transport: _GroupTransport = new _GroupTransport();

  private _still: boolean = false;

  /** Returns whether anything changed. */
  step(): boolean {
    this.net.groups.update();
    if (this.net.groups.awake.is_empty()) return false;
    let changed: boolean = false;
    const sealed: _Group[] = [];
    // Letting air in splits a group, and the pieces join the end of the list.
    let index: int = 0;
    while (index < this.net.groups.awake.size()) {
      const group: _Group = this.net.groups.awake[index];
      index += 1;
      if (group.dissolved) continue;
      if (this._let_air_in(group)) changed = true;
      else if (!this._still) sealed.append(group);
    }
    this.net.groups.tidy();
    for (const group of this._in_order(sealed)) {
      if (this._flow(group)) changed = true;
    }
    return changed;
  }

  // Groups that share a neighbour take its layers in turn, so the order must not depend on history.
  private _in_order(groups: _Group[]): _Group[] {
    if (!this.net.runs.has_held_others || groups.size() < 2) return groups;
    const firsts: PackedInt32Array = PackedInt32Array();
    for (const group of groups) firsts.append(group.members[0]);
    const ordered: _Group[] = [];
    for (const run of this.net.pipes.sorted_runs(firsts)) ordered.append(this.net.groups.by_run.get(run));
    return ordered;
  }

  // Finds the head at which as much flows out as in, and frees the members whose ceilings are above it.
  private _let_air_in(group: _Group): boolean {
    const head: float = this._weigh_gates(group);
    group.head = head;
    if (head >= -_Tuning.SEAL) return false;
    for (const run of group.members) {
      if (this.net.runs.ceiling[run] - group.top > head + _Tuning.SEAL) this.net.groups.release(run);
    }
    this.net.groups.update();
    return true;
  }

  private _weigh_gates(group: _Group): float {
    const pipes: _Pipes = this.net.pipes;
    const runs: _Runs = this.net.runs;
    const count: int = group.gates.size();
    group.tree_flows.clear();
    this._still = group.hungry.is_empty();
    if (count === 0) return this._still ? 0.0 : -INF;
    const inflows: PackedFloat64Array = group.inflow;
    const gains: PackedFloat64Array = group.gain;
    const gravity: float = this.net.tuning.gravity;
    const friction: float = this.net.tuning.friction;
    let total_inflow: float = 0.0;
    let total_gain: float = 0.0;
    let lowest: float = INF;
    let highest: float = -INF;
    let fastest: float = 0.0;
    for (const index of range(count)) {
      const gate: int = group.gates[index];
      const outer: int = group.outer[index];
      const flow: float = pipes.flow[gate] * group.inward[index];
      const drag: float = runs.drag[pipes.left[gate] + pipes.right[gate] - outer] + _Tuning.ORIFICE_DRAG;
      const loss: float = friction + (drag * absf(flow)) / pipes.height[gate];
      const outside: float = maxf(runs.head[outer], pipes.sill[gate]) - group.top;
      const gain: float = (gravity * pipes.reach[gate]) / loss;
      const inflow: float = flow / loss + gain * outside;
      gains[index] = gain;
      inflows[index] = inflow;
      total_gain += gain;
      total_inflow += inflow;
      lowest = minf(lowest, outside);
      highest = maxf(highest, outside);
      fastest = maxf(fastest, absf(flow));
    }
    group.total_gain = total_gain;
    this._still = this._still && highest - lowest < _Tuning.STICK && fastest < _Tuning.STALL;
    if (this._still && fastest > 0.0) {
      for (const gate of group.gates) pipes.flow[gate] = 0.0;
    }
    return total_inflow / total_gain;
  }

  private _flow(group: _Group): boolean {
    let room: float = 0.0;
    for (const run of group.hungry) room += this.net.runs.ceiling[run] - this.net.runs.level[run];
    let head: float = group.head;
    // Asking for a little more than the room fills it exactly.
    if (room > 0.0) head -= (room + _Tuning.STALL) / group.total_gain;

    const volumes: PackedFloat64Array = group.inflow;
    let coming: float = 0.0;
    let going: float = 0.0;
    for (const index of range(volumes.size())) {
      const volume: float = this._limit(group, index, volumes[index] - group.gain[index] * head, head);
      volumes[index] = volume;
      if (volume > 0.0) coming += volume;
      else going -= volume;
    }
    if (coming > going + room) _GroupFlow._scale_down(volumes, 1.0, coming, going + room);
    else if (going > coming) _GroupFlow._scale_down(volumes, -1.0, going, coming);

    for (const index of range(volumes.size()))
      this.net.pipes.flow[group.gates[index]] = volumes[index] * group.inward[index];
    if (coming === 0.0 || going + room === 0.0) return false;
    this.transport.carry(group, volumes, clampf(coming - going, 0.0, room));
    return true;
  }

  // Holds a gate's inflow to the liquid outside it, and its outflow to the room there.
  private _limit(group: _Group, index: int, inflow: float, head: float): float {
    const pipes: _Pipes = this.net.pipes;
    const gate: int = group.gates[index];
    const outer: int = group.outer[index];
    const outside: float = this.net.runs.head[outer];
    const sill: float = pipes.sill[gate];
    let limit: float = (outside - sill - _Tuning.CLING) * pipes.share[gate];
    if (inflow < 0.0) {
      const room: float = this.net.runs.brim[outer] - outside;
      if (-inflow >= room) this.net.groups.press(outer, group.top + _Amount.snap(head));
      limit = room * pipes.share[gate];
      if (outside < sill - _Tuning.SPILL_HEIGHT)
        limit = minf(limit, this.net.falls.spill_room(outer, sill, pipes.lintel(gate)));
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
