import { _Amount } from '../../amount';
import { _Spot } from '../../spot';
import { _AirColumn } from '../state/air_column';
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
    if (run < 0) return 0.0;
    if (this.net.hulls.top(run) <= row) {
      const air: _AirColumn = this.net.air_in(run);
      return air.has_row(row) ? air.speed_x[row - air.first] : 0.0;
    }
    return (this._speed_in(this.net.pipes.at(x - 1, row)) + this._speed_in(this.net.pipes.at(x, row))) * 0.5;
  }

  /** For a cell under the surface of one liquid, with nothing flying over it. Returns false for any other. */
  read_plain_spot(x: int, row: int, spot: _Spot): boolean {
    const runs: _Runs = this.net.runs;
    const run: int = runs.at(x, row);
    if (run < 0 || runs.kind[run] < 0 || this.net.groups.flooded[run] !== 0) return false;
    const level: float = runs.level[run];
    if (level < row + 1.0 && (runs.brim[run] < runs.ceiling[run] || this.net.hulls.top(run) <= row)) return false;
    const pipes: _Pipes = this.net.pipes;
    let speed: float = 0.0;
    let end: int = pipes.first_end[run];
    while (end >= 0) {
      const sill: float = pipes.sill[end >> 1];
      if (row >= sill && row < sill + pipes.height[end >> 1]) speed += pipes.speed[end >> 1];
      end = pipes.next_end[end];
    }
    spot.liquid = runs.kind[run];
    spot.flow_x = speed * 0.5;
    spot.flow_y = 0.0;
    return true;
  }

  downward(x: int, row: int): float {
    const run: int = this.net.runs.at(x, row);
    if (run < 0 || this.net.hulls.top(run) > row) return 0.0;
    const air: _AirColumn = this.net.air_in(run);
    return air.has_row(row) ? 0.0 - air.speed_y[row - air.first] : 0.0;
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
          const flow: float =
            signf(across) * strength * nearness * minf(depth, _Currents.PUSHED_DEPTH) * _Currents.PUSHED_SPEED;
          pipes.speed[pipe] = clampf(pipes.speed[pipe] + flow / depth, -_Tuning.TOP_SPEED, _Tuning.TOP_SPEED);
          if (pipes.wet_above[pipe] === INF) pipes.flow[pipe] += _Amount.snap(flow);
          this.net.activity.list_pipe(pipe);
        }
      }
    }
  }

  private _speed_in(pipe: int): float {
    if (pipe < 0) return 0.0;
    const pipes: _Pipes = this.net.pipes;
    this.net.groups.update();
    const group: int = this.net.groups.group_of[pipes.left[pipe]];
    if (group < 0 || this.net.groups.group_of[pipes.right[pipe]] < 0) return pipes.speed[pipe];
    const known: Dictionary<int, Dictionary<int, float>> = this.net.groups.trees.flows;
    if (!known.has(group)) known.set(group, this._flows_inside(group));
    return float(known.get(group).get(pipe, 0.0)) / pipes.height[pipe];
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
  /** A push moves only this much of a deep lake. */
  export const PUSHED_DEPTH: float = 4.0;
  /** At a strength of 1, about what a two-cell wall of water would gain. */
  export const PUSHED_SPEED: float = 0.5;
}
