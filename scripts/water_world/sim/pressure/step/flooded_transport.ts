import { _Amount } from '../../amount';
import { _FloodedGroups } from '../state/flooded_groups';
import { _Network } from '../state/network';
import { _Pipes } from '../state/pipes';
import { _Runs } from '../state/runs';
import { _Spills } from './spills';
import { _Tuning } from '../tuning';

/** Carries a step's volumes through a flooded group. */
export class _FloodedTransport extends RefCounted {
  net: _Network = null!;
  spills: _Spills = null!;

  /** `inflows` is by gate, and adds up to `top_up`, which goes to the members that are not yet full. */
  carry(group: int, inflows: PackedFloat64Array, top_up: float): void {
    const liquid: int = this.net.layers.has_held_others ? this._only_liquid(group, inflows) : 0;
    if (liquid >= 0) this._pass_through(group, inflows, liquid);
    if (liquid >= 0 && top_up === 0.0) return;
    const hungry: PackedInt32Array = this.net.groups.hungry[group];
    const fed: Dictionary<int, float> = Dictionary<int, float>();
    let left: float = top_up;
    while (left > 0.0) {
      const run: int = hungry[0];
      const room: float = this.net.runs.ceiling[run] - this.net.runs.level[run];
      const amount: float = minf(left, room);
      left -= amount;
      if (amount === room) hungry.remove_at(0);
      if (liquid >= 0) this.net.runs.level[run] += amount;
      else fed.set(run, -amount);
      this.net.activity.stir(run);
    }
    if (liquid < 0) this._carry_mixture(group, inflows, fed);
  }

  // The liquid that fills the group and all that enters it, or a negative number.
  private _only_liquid(group: int, inflows: PackedFloat64Array): int {
    const groups: _FloodedGroups = this.net.groups;
    const kind: PackedInt32Array = this.net.runs.kind;
    const first: int = kind[groups.members[group][0]];
    for (const run of groups.members[group]) {
      if (kind[run] !== first) return -1;
    }
    for (const index of range(inflows.size())) {
      if (inflows[index] > 0.0 && kind[groups.outer(groups.gates[group][index])] !== first) return -1;
    }
    return first;
  }

  // With one liquid, nothing inside the group needs to move.
  private _pass_through(group: int, inflows: PackedFloat64Array, liquid: int): void {
    const groups: _FloodedGroups = this.net.groups;
    const runs: _Runs = this.net.runs;
    const gates: PackedInt32Array = groups.gates[group];
    for (const index of range(gates.size())) {
      const inflow: float = inflows[index];
      const gate: int = gates[index];
      const outer: int = groups.outer(gate);
      if (inflow < 0.0 && runs.head[outer] < this.net.pipes.sill[gate] - _Tuning.SPILL_HEIGHT) {
        const parts: PackedFloat64Array = _Amount.zeros(this.net.liquids.count);
        parts[liquid] = -inflow;
        this.spills.queue_jet(gate, parts);
      } else {
        this.net.layers.change(outer, liquid, -inflow);
      }
    }
  }

  // Every member receives before it gives, so none runs short: in at the gates, up the tree, down it, and out.
  private _carry_mixture(group: int, inflows: PackedFloat64Array, surplus: Dictionary<int, float>): void {
    const pipes: _Pipes = this.net.pipes;
    const groups: _FloodedGroups = this.net.groups;
    const gates: PackedInt32Array = groups.gates[group];
    for (const index of range(gates.size())) {
      const outer: int = groups.outer(gates[index]);
      const inner: int = pipes.other_end(gates[index], outer);
      surplus.set(inner, float(surplus.get(inner, 0.0)) + inflows[index]);
      if (inflows[index] > 0.0) this._move(gates[index], outer, inflows[index]);
    }
    const tree: PackedInt32Array = groups.trees.route(group, groups.members[group], surplus);
    for (const index of range(tree.size() - 1, -1, -1)) {
      const child: int = pipes.run_at(tree[index]);
      const upward: float = surplus.get(child, 0.0);
      if (upward > 0.0) this._move(tree[index] >> 1, child, upward);
    }
    for (const end of tree) {
      const upward: float = surplus.get(pipes.run_at(end), 0.0);
      if (upward < 0.0) this._move(end >> 1, pipes.run_at(end ^ 1), -upward);
    }
    for (const index of range(gates.size())) {
      if (inflows[index] >= 0.0) continue;
      const gate: int = gates[index];
      const inner: int = pipes.other_end(gate, groups.outer(gate));
      const parts: PackedFloat64Array = _Amount.zeros(this.net.liquids.count);
      this.net.layers.withdraw(inner, pipes.sill[gate], this._top_of_draw(gate, inner), -inflows[index], parts, 0);
      const outer: int = groups.outer(gate);
      if (this.net.runs.head[outer] < pipes.sill[gate] - _Tuning.SPILL_HEIGHT) this.spills.queue_jet(gate, parts);
      else this.net.layers.change_all(outer, parts, 1.0);
    }
    for (const run of groups.members[group]) this.net.activity.keep_stirred(run);
  }

  private _move(pipe: int, giver: int, amount: float): void {
    const taker: int = this.net.pipes.left[pipe] + this.net.pipes.right[pipe] - giver;
    this.net.layers.move(giver, taker, this.net.pipes.sill[pipe], this._top_of_draw(pipe, giver), amount);
  }

  // A member overfills while liquid passes through it, and its lightest layer must be able to leave too.
  private _top_of_draw(pipe: int, giver: int): float {
    const lintel: float = this.net.pipes.sill[pipe] + this.net.pipes.height[pipe];
    return lintel === this.net.runs.ceiling[giver] ? INF : lintel;
  }
}
