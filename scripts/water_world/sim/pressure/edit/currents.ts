import { _FloodedGroups } from '../state/flooded_groups';
import { _Network } from '../state/network';
import { _Pipes } from '../state/pipes';
import { _Runs } from '../state/runs';
import { _Tuning } from '../tuning';

/** Reads the liquid's velocity, and shoves it. The pipes must be joined. */
export class _Currents extends RefCounted {
  net: _Network = null!;

  /** The mean of the speeds through the left and the right side of a cell. */
  sideways(x: int, row: int): float {
    const run: int = this.net.runs.at(x, row);
    if (run < 0 || this.net.runs.level[run] <= row) return 0.0;
    return (this._speed_in(this.net.pipes.at(x - 1, row)) + this._speed_in(this.net.pipes.at(x, row))) * 0.5;
  }

  downward(x: int, row: int): float {
    const run: int = this.net.runs.at(x, row);
    return run < 0 ? 0.0 : this.net.falls.speed_at(run, this.net.falls.cell_of(run, row));
  }

  /** Drives the liquid near a point away from it, which digs a trough there and raises a wave on each side. */
  push(x: float, height: float, radius: float, strength: float): void {
    const runs: _Runs = this.net.runs;
    const pipes: _Pipes = this.net.pipes;
    for (const column of range(floori(x - radius) - 1, ceili(x + radius))) {
      const across: float = column + 1.0 - x;
      for (const run of runs.between(column, height - radius, height + radius)) {
        for (const pipe of pipes.pipes_of(run)) {
          const top: float = minf(pipes.lintel(pipe), maxf(runs.level[run], runs.level[pipes.right[pipe]]));
          const depth: float = top - pipes.sill[pipe];
          if (pipes.left[pipe] !== run || depth <= _Tuning.SHEET) continue;
          const up: float = clampf(height, pipes.sill[pipe], top) - height;
          const nearness: float = 1.0 - sqrt(across * across + up * up) / (radius + 0.5);
          const inside_group: boolean =
            this.net.groups.flooded[run] !== 0 && this.net.groups.flooded[pipes.right[pipe]] !== 0;
          if (nearness <= 0.0 || inside_group) continue;
          pipes.flow[pipe] +=
            signf(across) * strength * nearness * minf(depth, _Currents.PUSHED_DEPTH) * _Currents.PUSHED_SPEED;
          this.net.activity.list_pipe(pipe);
        }
      }
    }
  }

  private _speed_in(pipe: int): float {
    if (pipe < 0) return 0.0;
    const pipes: _Pipes = this.net.pipes;
    const top: float = maxf(this.net.runs.level[pipes.left[pipe]], this.net.runs.level[pipes.right[pipe]]);
    const opening: float = clampf(top - pipes.sill[pipe], _Currents.LEAST_OPENING, pipes.height[pipe]);
    this.net.groups.update();
    const group: int = this.net.groups.group_of[pipes.left[pipe]];
    if (group < 0 || this.net.groups.group_of[pipes.right[pipe]] < 0) return pipes.flow[pipe] / opening;
    const known: Dictionary<int, Dictionary<int, float>> = this.net.groups.trees.flows;
    if (!known.has(group)) known.set(group, this._flows_inside(group));
    return float(known.get(group).get(pipe, 0.0)) / opening;
  }

  private _flows_inside(group: int): Dictionary<int, float> {
    const pipes: _Pipes = this.net.pipes;
    const groups: _FloodedGroups = this.net.groups;
    const surplus: Dictionary<int, float> = Dictionary<int, float>();
    for (const gate of groups.gates[group]) {
      const inner: int = pipes.other_end(gate, groups.outer(gate));
      surplus.set(inner, float(surplus.get(inner, 0.0)) + pipes.flow[gate] * groups.inward(gate));
    }
    const flows: Dictionary<int, float> = Dictionary<int, float>();
    for (const end of groups.trees.route(group, groups.members[group], surplus)) {
      const upward: float = surplus.get(pipes.run_at(end), 0.0);
      flows.set(end >> 1, (end & 1) === 0 ? upward : -upward);
    }
    return flows;
  }
}

export namespace _Currents {
  export const PUSHED_DEPTH: float = 4.0;
  export const PUSHED_SPEED: float = 0.5;
  /** Keeps the speed of a thin sheet finite. */
  export const LEAST_OPENING: float = 0.25;
}
