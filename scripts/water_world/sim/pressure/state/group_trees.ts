import { _Pipes } from './pipes';

/**
 * The flows inside flooded groups, along a tree of their pipes. A group needs none to move, so they are only worked out
 * for mixtures and for queries.
 */
export class _GroupTrees extends RefCounted {
  pipes: _Pipes = null!;
  /** By group, then by pipe, the flow to the right, once a query has asked. A step clears it. */
  readonly flows: Dictionary<int, Dictionary<int, float>> = Dictionary<int, Dictionary<int, float>>();
  private readonly _trees: Dictionary<int, PackedInt32Array> = Dictionary<int, PackedInt32Array>();

  /** A group's tree: for each member but the first, after its parent, its own end of the pipe that leads there. */
  of(group: int, members: PackedInt32Array): PackedInt32Array {
    if (!this._trees.has(group)) this._trees.set(group, this._grow(members));
    return this._trees.get(group);
  }

  /** Turns what each member must get rid of, by run, into its flow towards the root. Returns the tree. */
  route(group: int, members: PackedInt32Array, surplus: Dictionary<int, float>): PackedInt32Array {
    const tree: PackedInt32Array = this.of(group, members);
    for (const index of range(tree.size() - 1, -1, -1)) {
      const parent: int = this.pipes.run_at(tree[index] ^ 1);
      surplus.set(parent, float(surplus.get(parent, 0.0)) + float(surplus.get(this.pipes.run_at(tree[index]), 0.0)));
    }
    return tree;
  }

  forget(group: int): void {
    this._trees.erase(group);
    this.flows.erase(group);
  }

  private _grow(members: PackedInt32Array): PackedInt32Array {
    const tree: PackedInt32Array = PackedInt32Array();
    const waiting: Dictionary<int, boolean> = Dictionary<int, boolean>();
    for (const run of members) waiting.set(run, true);
    waiting.erase(members[0]);
    for (const index of range(-1, members.size() - 1)) {
      let end: int = this.pipes.first_end[index < 0 ? members[0] : this.pipes.run_at(tree[index])];
      while (end >= 0) {
        if (waiting.erase(this.pipes.run_at(end ^ 1))) tree.append(end ^ 1);
        end = this.pipes.next_end[end];
      }
    }
    return tree;
  }
}
