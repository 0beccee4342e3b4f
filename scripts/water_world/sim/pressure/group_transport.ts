import { _Amount } from '../amount';
import { _Group } from './group';
import { _Network } from './network';
import { _Pipes } from './pipes';
import { _Runs } from './runs';
import { _Transfers } from './transfers';
import { _Tuning } from './tuning';

/** Carries a step's volumes through a flooded group. */
export class _GroupTransport extends RefCounted {
  net: _Network = null!;
  transfers: _Transfers = null!;

  /** `inflows` is by gate, and adds up to `top_up`, which goes to the members that are not yet full. */
  carry(group: _Group, inflows: PackedFloat64Array, top_up: float): void {
    const liquid: int = this._only_liquid(group, inflows);
    if (liquid >= 0) this._pass_through(group, inflows, liquid);
    const fed: Dictionary<int, float> = Dictionary<int, float>();
    let left: float = top_up;
    while (left > 0.0) {
      const run: int = group.hungry[0];
      const room: float = this.net.runs.ceiling[run] - this.net.runs.level[run];
      const amount: float = minf(left, room);
      left -= amount;
      if (amount === room) group.hungry.remove_at(0);
      if (liquid >= 0) this.net.runs.level[run] += amount;
      else fed.set(run, -amount);
      this.net.activity.stir(run);
    }
    if (liquid < 0) this._carry_mixture(group, inflows, fed);
  }

  // The liquid that fills the group and all that enters it, or -1.
  private _only_liquid(group: _Group, inflows: PackedFloat64Array): int {
    if (!this.net.runs.has_held_others) return 0;
    const kind: PackedInt32Array = this.net.runs.kind;
    const first: int = kind[group.members[0]];
    for (const run of group.members) {
      if (kind[run] !== first) return -1;
    }
    for (const index of range(inflows.size())) {
      if (inflows[index] > 0.0 && kind[group.outer[index]] !== first) return -1;
    }
    return first;
  }

  // With one liquid, nothing inside the group needs to move.
  private _pass_through(group: _Group, inflows: PackedFloat64Array, liquid: int): void {
    const runs: _Runs = this.net.runs;
    for (const index of range(inflows.size())) {
      const inflow: float = inflows[index];
      const outer: int = group.outer[index];
      const gate: int = group.gates[index];
      if (inflow < 0.0 && runs.head[outer] < this.net.pipes.sill[gate] - _Tuning.SPILL_HEIGHT) {
        const parts: PackedFloat64Array = _Amount.zeros(this.net.liquids.count);
        parts[liquid] = -inflow;
        this.transfers.queue_parts(gate, inflow * group.inward[index], parts);
      } else {
        runs.change(outer, liquid, -inflow);
      }
    }
  }

  // Every member receives before it gives, so none runs short: in at the gates, up the tree, down it, and out.
  private _carry_mixture(group: _Group, inflows: PackedFloat64Array, surplus: Dictionary<int, float>): void {
    const pipes: _Pipes = this.net.pipes;
    for (const index of range(inflows.size())) {
      const inner: int = pipes.other_end(group.gates[index], group.outer[index]);
      surplus.set(inner, float(surplus.get(inner, 0.0)) + inflows[index]);
      if (inflows[index] > 0.0) this._move(group.gates[index], group.outer[index], inflows[index]);
    }
    group.route(pipes, surplus);
    for (const index of range(group.tree_runs.size() - 1, 0, -1)) {
      const upward: float = surplus.get(group.tree_runs[index], 0.0);
      if (upward > 0.0) this._move(group.tree_pipes[index], group.tree_runs[index], upward);
    }
    for (const index of range(1, group.tree_runs.size())) {
      const upward: float = surplus.get(group.tree_runs[index], 0.0);
      const pipe: int = group.tree_pipes[index];
      if (upward < 0.0) this._move(pipe, pipes.other_end(pipe, group.tree_runs[index]), -upward);
    }
    for (const index of range(inflows.size())) {
      if (inflows[index] >= 0.0) continue;
      const gate: int = group.gates[index];
      const inner: int = pipes.other_end(gate, group.outer[index]);
      const parts: PackedFloat64Array = _Amount.zeros(this.net.liquids.count);
      this.net.runs.withdraw(inner, pipes.sill[gate], this._top_of_draw(gate, inner), -inflows[index], parts);
      this.transfers.queue_parts(gate, inflows[index] * group.inward[index], parts);
    }
    for (const run of group.members) this.net.activity.keep_stirred(run);
  }

  private _move(pipe: int, giver: int, amount: float): void {
    const taker: int = this.net.pipes.left[pipe] + this.net.pipes.right[pipe] - giver;
    this.net.runs.move(giver, taker, this.net.pipes.sill[pipe], this._top_of_draw(pipe, giver), amount);
  }

  // A member overfills while liquid passes through it, and its lightest layer must be able to leave too.
  private _top_of_draw(pipe: int, giver: int): float {
    const lintel: float = this.net.pipes.sill[pipe] + this.net.pipes.height[pipe];
    return lintel === this.net.runs.ceiling[giver] ? INF : lintel;
  }
}
