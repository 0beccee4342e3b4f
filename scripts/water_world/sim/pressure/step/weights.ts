import { _FloodedGroups } from '../state/flooded_groups';
import { _Network } from '../state/network';
import { _Pipes } from '../state/pipes';
import { _Runs } from '../state/runs';

/**
 * How density changes the heads in a flooded group of several liquids. Under a free surface the layers level themselves,
 * so it is only here that a light liquid can stand higher than a heavy one.
 */
export class _Weights extends RefCounted {
  net: _Network = null!;

  /** By member, what the layers add to the head at its ceiling. Empty for a group of one liquid. */
  lifts: Dictionary<int, float> = Dictionary<int, float>();

  /** For each gate, what the layers add to the head outside it. Empty for a group of one liquid. */
  weigh(group: int): PackedFloat64Array {
    const groups: _FloodedGroups = this.net.groups;
    const pipes: _Pipes = this.net.pipes;
    const added: PackedFloat64Array = PackedFloat64Array();
    this.lifts.clear();
    const unit: float = this._heaviest(group);
    if (unit === 0.0) return added;
    // The pressure is the same on both sides of each pipe of the group's tree.
    this.lifts.set(groups.members[group][0], 0.0);
    for (const end of groups.trees.of(group, groups.members[group])) {
      const child: int = pipes.run_at(end);
      const parent: int = pipes.run_at(end ^ 1);
      const lintel: float = pipes.lintel(end >> 1);
      const step: float = this._excess(parent, lintel, unit) - this._excess(child, lintel, unit);
      this.lifts.set(child, float(this.lifts.get(parent)) + step);
    }
    const heads: PackedFloat64Array = PackedFloat64Array();
    let lowest: float = INF;
    let highest: float = -INF;
    for (const gate of groups.gates[group]) {
      const outer: int = groups.outer(gate);
      const inner: int = pipes.other_end(gate, outer);
      const lintel: float = pipes.lintel(gate);
      const step: float = this._excess(outer, lintel, unit) - this._excess(inner, lintel, unit);
      added.append(step - float(this.lifts.get(inner)));
      const plain: float = maxf(this.net.runs.head[outer], lintel - pipes.height[gate] * 0.5) - groups.top[group];
      const head: float = plain + added[added.size() - 1];
      heads.append(head);
      lowest = minf(lowest, head);
      highest = maxf(highest, head);
    }
    for (const index of range(added.size()))
      added[index] -= clampf(heads[index] - (lowest + highest) * 0.5, -_Weights.SLACK, _Weights.SLACK);
    return added;
  }

  // The density in which heads are counted, so that no gate is driven harder than in one liquid. 0 if there is only one.
  private _heaviest(group: int): float {
    const groups: _FloodedGroups = this.net.groups;
    const kind: PackedInt32Array = this.net.runs.kind;
    const runs: PackedInt32Array = groups.members[group].duplicate();
    for (const gate of groups.gates[group]) {
      const outer: int = groups.outer(gate);
      if (this.net.runs.head[outer] > this.net.pipes.lintel(gate)) runs.append(outer);
    }
    let mixed: boolean = false;
    for (const run of runs) {
      mixed = kind[run] !== kind[runs[0]] || kind[run] < 0;
      if (mixed) break;
    }
    if (!mixed) return 0.0;
    for (const liquid of this.net.liquids.order) {
      for (const run of runs) {
        if (kind[run] === liquid || (kind[run] < 0 && this.net.layers.volumes[liquid - 1 - kind[run]] > 0.0))
          return this.net.liquids.density[liquid];
      }
    }
    return 0.0;
  }

  // The weight of what stands above a height, less its depth.
  private _excess(run: int, height: float, unit: float): float {
    const runs: _Runs = this.net.runs;
    const above: float = runs.level[run] - height;
    if (above <= 0.0) return 0.0;
    const density: PackedFloat64Array = this.net.liquids.density;
    const kind: int = runs.kind[run];
    if (kind >= 0) return above * (density[kind] / unit - 1.0);
    let weight: float = 0.0;
    const volumes: PackedFloat64Array = this.net.layers.volumes;
    let top: float = runs.base[run] - height;
    for (const liquid of this.net.liquids.order) {
      const volume: float = volumes[liquid - 1 - kind];
      top += volume;
      if (top > 0.0) weight += minf(top, volume) * density[liquid];
    }
    return weight / unit - above;
  }
}

export namespace _Weights {
  /** This much of each head's difference from the others drives nothing. Layers rest a little out of level, which would drive a current round an island for ever. */
  export const SLACK: float = 1.0 / 128.0;
}
