import { _Activity } from './activity';
import { _GroupTrees } from './group_trees';
import { _Pipes } from './pipes';
import { _Pockets } from './pockets';
import { _Runs } from './runs';
import { _Tuning } from '../tuning';

/**
 * Which runs are flooded, and the groups that they form: touching runs that are full to their ceilings, share one head,
 * and pass on as much as they take in. Only the flags last. A group is an index into the arrays here, dissolved when it
 * changes or sleeps, and found again when it is needed.
 */
export class _FloodedGroups extends RefCounted {
  runs: _Runs = null!;
  pipes: _Pipes = null!;
  activity: _Activity = null!;
  pockets: _Pockets = null!;

  readonly flooded: PackedByteArray = PackedByteArray();
  /** By run: its group while it is flooded and awake, otherwise -1. */
  readonly group_of: PackedInt32Array = PackedInt32Array();
  awake: PackedInt32Array = PackedInt32Array();

  /** In the order of their places, as are the gates. A dissolved group has none. */
  readonly members: PackedInt32Array[] = [];
  /** The pipes to runs outside the group. */
  readonly gates: PackedInt32Array[] = [];
  /** The members that were flooded a little short of full, and are topped up from what comes in. */
  readonly hungry: PackedInt32Array[] = [];
  /** The highest ceiling. */
  readonly top: PackedFloat64Array = PackedFloat64Array();
  readonly trees: _GroupTrees = new _GroupTrees();

  private readonly _free: int[] = [];
  private _any_dissolved: boolean = false;
  private readonly _ungrouped: PackedInt32Array = PackedInt32Array();
  // The runs that a higher head pressed on in this step, with the highest such head.
  private readonly _pressed: Dictionary<int, float> = Dictionary<int, float>();

  /** The run at a gate that is not in the group. */
  outer(gate: int): int {
    return this.flooded[this.pipes.left[gate]] === 0 ? this.pipes.left[gate] : this.pipes.right[gate];
  }

  /** 1 when a flow to the right comes in at a gate, otherwise -1. */
  inward(gate: int): float {
    return this.flooded[this.pipes.left[gate]] === 0 ? 1.0 : -1.0;
  }

  /** Notes that a pipe would overfill a run. */
  press(run: int, head: float): void {
    if (head > this.runs.ceiling[run] + _Tuning.SEAL) this._pressed.set(run, maxf(head, this._pressed.get(run, -INF)));
  }

  /** Floods the pressed runs, and the full ones beyond them that are under the same head. Returns whether any were. */
  flood_pressed(): boolean {
    if (this._pressed.is_empty()) return false;
    let any: boolean = false;
    for (const run of this.pipes.sorted_runs(PackedInt32Array(this._pressed.keys()))) {
      if (!this.can_flood(run)) continue;
      any = true;
      this._flood_from(run, this._pressed.get(run));
    }
    this._pressed.clear();
    return any;
  }

  can_flood(run: int): boolean {
    return this.flooded[run] === 0 && this.runs.brim[run] === this.runs.ceiling[run];
  }

  flood(run: int): void {
    this.flooded[run] = 1;
    if (this.pockets.on) this.pockets.note_flooded(run);
    this._ungrouped.append(run);
    for (const pipe of this.pipes.pipes_of(run)) {
      this.claim(pipe);
      this.dissolve(this.pipes.other_end(pipe, run));
    }
  }

  /** Lets air into a run. */
  release(run: int): void {
    if (this.flooded[run] === 0) return;
    this.flooded[run] = 0;
    if (this.pockets.on) this.pockets.note_released(run);
    this._forget_group_of(run);
    for (const pipe of this.pipes.pipes_of(run)) {
      this.claim(pipe);
      this.dissolve(this.pipes.other_end(pipe, run));
    }
    this.activity.stir(run);
  }

  /** Takes a pipe from the open flow while either of its ends is flooded, and gives it back otherwise. */
  claim(pipe: int): void {
    const taken: boolean = this.flooded[this.pipes.left[pipe]] !== 0 || this.flooded[this.pipes.right[pipe]] !== 0;
    this.pipes.wet_above[pipe] = taken ? INF : this.pipes.sill[pipe] + _Tuning.SHEET;
  }

  /** Call when a run's pipes change. */
  dissolve(run: int): void {
    if (this.flooded[run] === 0) return;
    this._forget_group_of(run);
    this._ungrouped.append(run);
  }

  /** Finds the groups of the runs that have changed, and of the gates that have woken. */
  update(): void {
    if (this._ungrouped.is_empty() && this.activity.woken_gates.is_empty()) return;
    for (const pipe of this.activity.woken_gates) {
      if (this.activity.pipe_listed[pipe] === 0) continue;
      this._ungrouped.append(this.pipes.left[pipe]);
      this._ungrouped.append(this.pipes.right[pipe]);
    }
    for (const run of this._ungrouped) {
      if (this.flooded[run] !== 0 && this.group_of[run] < 0) this._form_group(run);
    }
    this._ungrouped.clear();
    this.activity.woken_gates.clear();
  }

  /** Drops the dissolved groups from `awake`. */
  tidy(): void {
    if (!this._any_dissolved) return;
    this._any_dissolved = false;
    const before: PackedInt32Array = this.awake;
    this.awake = PackedInt32Array();
    for (const group of before) {
      if (this.members[group].is_empty()) this._free.append(group);
      else this.awake.append(group);
    }
  }

  /** Call after the activity's lists have shrunk: a group stays awake while one of its gates is listed. */
  sweep(): void {
    for (const group of this.awake) {
      if (this.members[group].is_empty()) continue;
      let listed: boolean = false;
      for (const gate of this.gates[group]) listed = listed || this.activity.pipe_listed[gate] !== 0;
      if (listed) this._list_gates(group);
      else this._forget_group_of(this.members[group][0]);
    }
    this.tidy();
  }

  private _forget_group_of(run: int): void {
    const group: int = this.group_of[run];
    if (group < 0) return;
    this._any_dissolved = true;
    for (const member of this.members[group]) this.group_of[member] = -1;
    this.members[group] = PackedInt32Array();
    this.trees.forget(group);
  }

  private _flood_from(start: int, head: float): void {
    const waiting: int[] = [start];
    this.flood(start);
    while (!waiting.is_empty()) {
      const run: int = waiting.pop_back()!;
      for (const pipe of this.pipes.pipes_of(run)) {
        const next: int = this.pipes.other_end(pipe, run);
        const ceiling: float = this.runs.ceiling[next];
        if (this.flooded[next] !== 0 || this.runs.level[next] < ceiling || head <= ceiling + _Tuning.SEAL) continue;
        this.flood(next);
        waiting.append(next);
      }
    }
  }

  private _form_group(start: int): void {
    const group: int = this._free.is_empty() ? this._grow() : this._free.pop_back()!;
    const found: PackedInt32Array = PackedInt32Array([start]);
    const exits: PackedInt32Array = PackedInt32Array();
    this.group_of[start] = group;
    let index: int = 0;
    while (index < found.size()) {
      const run: int = found[index];
      index += 1;
      for (const pipe of this.pipes.pipes_of(run)) {
        const next: int = this.pipes.left[pipe] + this.pipes.right[pipe] - run;
        if (this.flooded[next] === 0) {
          exits.append(pipe);
          continue;
        }
        this.pipes.speed[pipe] = 0.0;
        this.pipes.flow[pipe] = 0.0;
        if (this.group_of[next] >= 0) continue;
        this.group_of[next] = group;
        found.append(next);
      }
    }
    this.members[group] = this.pipes.sorted_runs(found);
    this.gates[group] = this.pipes.sorted(exits);
    this.hungry[group] = PackedInt32Array();
    this.top[group] = -INF;
    for (const run of this.members[group]) {
      this.top[group] = maxf(this.top[group], this.runs.ceiling[run]);
      if (this.runs.level[run] < this.runs.ceiling[run]) this.hungry[group].append(run);
    }
    this.awake.append(group);
    this._list_gates(group);
  }

  private _list_gates(group: int): void {
    for (const gate of this.gates[group]) this.activity.list_pipe(gate);
  }

  private _grow(): int {
    this.members.append(PackedInt32Array());
    this.gates.append(PackedInt32Array());
    this.hungry.append(PackedInt32Array());
    this.top.append(0.0);
    return this.top.size() - 1;
  }
}
