import { _Amount } from '../../amount';
import { _FloodedGroups } from '../state/flooded_groups';
import { _Network } from '../state/network';
import { _Pipes } from '../state/pipes';
import { _Runs } from '../state/runs';
import { _Tuning } from '../tuning';

/**
 * Pulls the liquid in a rectangle towards a speed. It eases off in a stretch of liquid that it has heaped up, so a closed
 * pool only tilts a little. A layer thinner than that heap may climb. The pipes must be joined.
 */
export class _Driving extends RefCounted {
  private _net: _Network = null!;
  private _low: float = 0.0;
  private _high: float = 0.0;
  private _speed: float = 0.0;
  // By run, the run at which its stretch begins; and by that, the most that the stretch is heaped.
  private readonly _origins: Dictionary<int, int> = Dictionary<int, int>();
  private readonly _heaps: Dictionary<int, float> = Dictionary<int, float>();
  // The open pipes that are driven, with the share of each one's depth that is between the two heights.
  private readonly _pipes: PackedInt32Array = PackedInt32Array();
  private readonly _shares: PackedFloat64Array = PackedFloat64Array();
  // By flooded group, its lowest passage in the rectangle.
  private readonly _tunnels: Dictionary<int, int> = Dictionary<int, int>();

  static drive(net: _Network, first_x: int, end_x: int, low: float, high: float, speed: float): void {
    const driving: _Driving = new _Driving();
    driving._net = net;
    driving._low = low;
    driving._high = high;
    driving._speed = clampf(speed, -_Tuning.TOP_SPEED, _Tuning.TOP_SPEED);
    for (const along of range(end_x - first_x)) {
      for (const run of net.runs.between(speed > 0.0 ? first_x + along : end_x - 1 - along, low, high)) {
        if (net.runs.level[run] > low) driving._survey(run);
      }
    }
    driving._pull();
  }

  // Runs come in the order of the flow, and each drives the pipes on its downstream side.
  private _survey(run: int): void {
    const runs: _Runs = this._net.runs;
    const pipes: _Pipes = this._net.pipes;
    const level: float = runs.level[run];
    let origin: int = this._origins.get(run, run);
    if (this._net.groups.flooded[run] !== 0) {
      this._note_tunnel(run);
    } else {
      if (this._net.groups.flooded[origin] !== 0) origin = run;
      const heap: float = minf(level - runs.level[origin], level - runs.base[run]);
      this._heaps.set(origin, maxf(heap, this._heaps.get(origin, 0.0)));
    }
    this._origins.set(run, origin);
    let end: int = pipes.first_end[run];
    while (end >= 0) {
      const pipe: int = end >> 1;
      const downstream: boolean = (end & 1) === int(this._speed < 0.0);
      const sill: float = pipes.sill[pipe];
      end = pipes.next_end[end];
      if (!downstream || level <= sill + _Tuning.SHEET) continue;
      this._origins.set(pipes.left[pipe] + pipes.right[pipe] - run, origin);
      const top: float = minf(level, sill + pipes.height[pipe]);
      const share: float = (minf(top, this._high) - maxf(sill, this._low)) / (top - sill);
      if (share <= 0.0 || pipes.wet_above[pipe] === INF) continue;
      this._pipes.append(pipe);
      this._shares.append(share);
    }
  }

  private _note_tunnel(run: int): void {
    const groups: _FloodedGroups = this._net.groups;
    if (groups.group_of[run] < 0) {
      groups.dissolve(run);
      groups.update();
    }
    const group: int = groups.group_of[run];
    if (this._height_of(run) <= this._height_of(this._tunnels.get(group, run))) this._tunnels.set(group, run);
  }

  private _height_of(run: int): float {
    return minf(this._high, this._net.runs.ceiling[run]) - maxf(this._low, this._net.runs.base[run]);
  }

  private _target_at(run: int): float {
    const most: float = minf(absf(this._speed) * _Driving.HEAP_PER_SPEED, _Driving.MOST_HEAP);
    return this._speed * clampf(2.0 - (2.0 * float(this._heaps.get(this._origins.get(run), 0.0))) / most, 0.0, 1.0);
  }

  private _pull(): void {
    const pipes: _Pipes = this._net.pipes;
    for (const index of range(this._pipes.size())) {
      const pipe: int = this._pipes[index];
      const target: float = this._target_at(this._speed > 0.0 ? pipes.left[pipe] : pipes.right[pipe]);
      pipes.speed[pipe] += (target - pipes.speed[pipe]) * _Driving.GRIP * this._shares[index];
      if (this._net.activity.pipe_listed[pipe] === 0) this._net.activity.list_pipe(pipe);
    }
    for (const group of this._tunnels.keys()) {
      const passage: int = this._tunnels.get(group);
      this._pull_gates(group, this._target_at(passage) * this._height_of(passage));
    }
  }

  // Nothing inside a flooded group has momentum, so the flow is given to its gates, if it has a way in and a way out.
  private _pull_gates(group: int, flow: float): void {
    const groups: _FloodedGroups = this._net.groups;
    const flows: PackedFloat64Array = this._net.pipes.flow;
    let on_left: int = 0;
    for (const gate of groups.gates[group]) on_left += int(groups.inward(gate) > 0.0);
    const on_right: int = groups.gates[group].size() - on_left;
    if (on_left === 0 || on_right === 0) return;
    for (const gate of groups.gates[group]) {
      const own: float = flow / (groups.inward(gate) > 0.0 ? on_left : on_right);
      flows[gate] = _Amount.snap(flows[gate] + (own - flows[gate]) * _Driving.GATE_GRIP);
      this._net.activity.list_pipe(gate);
    }
  }
}

export namespace _Driving {
  /** The share of the missing speed that is made up in a step. It outweighs friction, and lets waves pass. */
  export const GRIP: float = 0.2;
  /** A gate has far more friction. */
  export const GATE_GRIP: float = 0.75;
  /** How high it heaps liquid, in cells: for each cell a step of speed, and at most. It eases off from half of that. */
  export const HEAP_PER_SPEED: float = 12.0;
  export const MOST_HEAP: float = 2.0;
}
