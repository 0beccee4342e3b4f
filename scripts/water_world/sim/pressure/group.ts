import { _Pipes } from './pipes';

/** Touching runs that are full to their ceilings. They share one head, and pass on as much as they take in. */
export class _Group extends RefCounted {
  /** In the order of their places, as are the gates. */
  members: PackedInt32Array = PackedInt32Array();
  /** The pipes to runs outside the group. */
  gates: PackedInt32Array = PackedInt32Array();
  /** By gate: the run outside, and 1 when it is on the left, so that a flow to the right comes in; otherwise -1. */
  outer: PackedInt32Array = PackedInt32Array();
  inward: PackedFloat64Array = PackedFloat64Array();
  /** By gate, in this step: the inflow at a head level with the top, and how much each cell more of head takes off. */
  inflow: PackedFloat64Array = PackedFloat64Array();
  gain: PackedFloat64Array = PackedFloat64Array();
  total_gain: float = 0.0;
  /** Above the top, so that rounding is the same anywhere in the world. */
  head: float = 0.0;
  /** The highest ceiling. */
  top: float = -INF;
  /** The members that were flooded a little short of full, and are topped up from what comes in. */
  hungry: PackedInt32Array = PackedInt32Array();
  dissolved: boolean = false;

  /** A tree over the members: each one after its parent, with the pipe that leads to that parent. */
  tree_runs: PackedInt32Array = PackedInt32Array();
  tree_pipes: PackedInt32Array = PackedInt32Array();
  /** The flow to the right in each pipe of the tree, once a query has asked; emptied by the next step. */
  tree_flows: PackedFloat64Array = PackedFloat64Array();

  /**
   * The flow towards the tree's root out of each member, by run, given what each must get rid of.
   * A group needs no flows inside it to move, so these are only worked out for mixtures and for queries.
   */
  route(pipes: _Pipes, surplus: Dictionary<int, float>): void {
    if (this.tree_runs.is_empty()) this._grow_tree(pipes);
    for (const index of range(this.tree_runs.size() - 1, 0, -1)) {
      const run: int = this.tree_runs[index];
      const parent: int = pipes.other_end(this.tree_pipes[index], run);
      surplus.set(parent, float(surplus.get(parent, 0.0)) + float(surplus.get(run, 0.0)));
    }
  }

  private _grow_tree(pipes: _Pipes): void {
    const waiting: Dictionary<int, boolean> = Dictionary<int, boolean>();
    for (const run of this.members) waiting.set(run, true);
    waiting.erase(this.members[0]);
    this.tree_runs.append(this.members[0]);
    this.tree_pipes.append(-1);
    for (const index of range(this.members.size())) {
      const run: int = this.tree_runs[index];
      for (const pipe of pipes.pipes_of(run)) {
        if (!waiting.erase(pipes.other_end(pipe, run))) continue;
        this.tree_runs.append(pipes.other_end(pipe, run));
        this.tree_pipes.append(pipe);
      }
    }
  }
}
