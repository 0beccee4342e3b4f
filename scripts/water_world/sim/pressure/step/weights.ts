import { _Liquids } from '../../liquids';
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
  liquids: _Liquids = null!;

  /** By member, what the layers add to the head at its ceiling. Empty for a group of one liquid. */
  readonly lifts: Dictionary<int, float> = Dictionary<int, float>();

  /** The head that a cell of air pressure makes in the group. Air's is counted in cells of the first liquid. */
  air_scale: float = 1.0;
  private _unit: float = 1.0;

  /** Call before each group. */
  forget(): void {
    this.lifts.clear();
    this.air_scale = 1.0;
  }

  /** What the layers add to the head in a member of the group just weighed, at a height. */
  lift_at(member: int, height: float): float {
    return this.lifts.is_empty() ? 0.0 : float(this.lifts.get(member)) + this._excess(member, height, this._unit);
  }

  /** For each gate, what the layers add to the head outside it. Empty for a group of one liquid. `air_heads` are by gate. */
  weigh(group: int, air_heads: PackedFloat64Array): PackedFloat64Array {
    const groups: _FloodedGroups = this.net.groups;
    const pipes: _Pipes = this.net.pipes;
    const added: PackedFloat64Array = PackedFloat64Array();
    const unit: float = this._heaviest(group);
    const own: float = unit === 0.0 ? this.liquids.density[this.net.runs.kind[groups.members[group][0]]] : unit;
    this.air_scale = this.liquids.density[0] / own;
    if (unit === 0.0) return added;
    this._unit = unit;
    // The pressure is the same on both sides of each pipe of the group's tree.
    this.lifts.set(groups.members[group][0], 0.0);
    for (const end of groups.trees.of(group, groups.members[group])) {
      const pipe: int = end >> 1;
      const child: int = (end & 1) === 0 ? pipes.left[pipe] : pipes.right[pipe];
      const parent: int = pipes.left[pipe] + pipes.right[pipe] - child;
      const lintel: float = pipes.sill[pipe] + pipes.height[pipe];
      const step: float = this._excess(parent, lintel, unit) - this._excess(child, lintel, unit);
      this.lifts.set(child, float(this.lifts.get(parent)) + step);
    }
    const heads: PackedFloat64Array = PackedFloat64Array();
    let lowest: float = INF;
    let highest: float = -INF;
    for (const gate of groups.gates[group]) {
      const outer: int = groups.flooded[pipes.left[gate]] === 0 ? pipes.left[gate] : pipes.right[gate];
      const inner: int = pipes.left[gate] + pipes.right[gate] - outer;
      // The two sides are compared at the top of the liquid that passes.
      const surface: float = maxf(this.net.runs.head[outer], pipes.sill[gate] + pipes.height[gate] * 0.5);
      const wetted: float = minf(surface, pipes.sill[gate] + pipes.height[gate]);
      const step: float = this._excess(outer, wetted, unit) - this._excess(inner, wetted, unit);
      added.append(step - float(this.lifts.get(inner)));
      let head: float = surface - groups.top[group] + added[added.size() - 1];
      if (this.net.pockets.on) head += air_heads[heads.size()] * this.air_scale;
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
    const pipes: _Pipes = this.net.pipes;
    const kind: PackedInt32Array = this.net.runs.kind;
    const runs: PackedInt32Array = groups.members[group].duplicate();
    for (const gate of groups.gates[group]) {
      const outer: int = groups.flooded[pipes.left[gate]] === 0 ? pipes.left[gate] : pipes.right[gate];
      if (this.net.runs.head[outer] > pipes.sill[gate] + pipes.height[gate]) runs.append(outer);
    }
    let mixed: boolean = false;
    for (const run of runs) {
      mixed = kind[run] !== kind[runs[0]] || kind[run] < 0;
      if (mixed) break;
    }
    if (!mixed) return 0.0;
    for (const liquid of this.liquids.order) {
      for (const run of runs) {
        if (kind[run] === liquid || (kind[run] < 0 && this.net.layers.volumes[liquid - 1 - kind[run]] > 0.0))
          return this.liquids.density[liquid];
      }
    }
    return 0.0;
  }

  // The weight of what stands above a height, less its depth.
  private _excess(run: int, height: float, unit: float): float {
    const runs: _Runs = this.net.runs;
    const above: float = runs.level[run] - height;
    if (above <= 0.0) return 0.0;
    const density: PackedFloat64Array = this.liquids.density;
    const kind: int = runs.kind[run];
    if (kind >= 0) return above * (density[kind] / unit - 1.0);
    let weight: float = 0.0;
    const volumes: PackedFloat64Array = this.net.layers.volumes;
    let top: float = runs.base[run] - height;
    for (const liquid of this.liquids.order) {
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
  /**
   * The head that a gate loses for each cell that it passes in a step. Layers are weighed after they have slid, when the
   * run that a gate feeds is short of a step's heavy liquid, and that alone would keep a current going round an island.
   */
  export const DAMPING: float = 1.0;
}
