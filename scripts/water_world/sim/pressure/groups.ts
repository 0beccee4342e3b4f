import { _Activity } from './activity';
import { _Group } from './group';
import { _Pipes } from './pipes';
import { _Runs } from './runs';
import { _Tuning } from './tuning';

/** Which runs are flooded, and the groups that they form. A group that changes is dissolved and found again. */
export class _Groups extends RefCounted {
  runs: _Runs = new _Runs();
  pipes: _Pipes = new _Pipes();
  activity: _Activity = new _Activity();

  flooded: PackedByteArray = PackedByteArray();
  by_run: Dictionary<int, _Group> = Dictionary<int, _Group>();
  awake: _Group[] = [];
  private _ungrouped: PackedInt32Array = PackedInt32Array();
  // The runs that a higher head pressed on in this step, with the highest such head.
  private _pressed: Dictionary<int, float> = Dictionary<int, float>();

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
    this._ungrouped.append(run);
    for (const pipe of this.pipes.of_run[run]) this.dissolve(this.pipes.other_end(pipe, run));
  }

  /** Lets air into a run. */
  release(run: int): void {
    if (this.flooded[run] === 0) return;
    this.dissolve(run);
    this.flooded[run] = 0;
    this.activity.stir(run);
  }

  /** Call before a run's pipes change. */
  dissolve(run: int): void {
    if (this.flooded[run] === 0 || !this.by_run.has(run)) return;
    const group: _Group = this.by_run.get(run);
    group.dissolved = true;
    for (const member of group.members) {
      this.by_run.erase(member);
      this._ungrouped.append(member);
      for (const pipe of this.pipes.of_run[member]) this.pipes.wet_above[pipe] = this.pipes.sill[pipe] + _Tuning.SHEET;
    }
  }

  /** Groups the flooded runs that have no group, and wakes the groups whose pipes have woken. */
  update(): void {
    if (!this._ungrouped.is_empty()) {
      const seeds: PackedInt32Array = this._ungrouped;
      this._ungrouped = PackedInt32Array();
      for (const run of seeds) {
        if (this.flooded[run] !== 0 && !this.by_run.has(run)) this._form_group(run);
      }
    }
    for (const pipe of this.activity.woken_gates.duplicate()) {
      const left: int = this.pipes.left[pipe];
      const group: _Group | null = this.by_run.get(this.flooded[left] !== 0 ? left : this.pipes.right[pipe]);
      if (group !== null && !group.awake && this.activity.pipe_listed[pipe] !== 0) this._wake(group);
    }
    this.activity.woken_gates.clear();
  }

  /** Call after the activity's lists have shrunk: a group stays awake while one of its gates is listed. */
  sweep(): void {
    const before: _Group[] = this.awake;
    this.awake = [];
    for (const group of before) {
      group.awake = false;
      if (group.dissolved) continue;
      for (const gate of group.gates) {
        if (!group.awake && this.activity.pipe_listed[gate] !== 0) this._wake(group);
      }
    }
  }

  private _flood_from(start: int, head: float): void {
    const waiting: int[] = [start];
    this.flood(start);
    while (!waiting.is_empty()) {
      const run: int = waiting.pop_back()!;
      for (const pipe of this.pipes.of_run[run]) {
        const next: int = this.pipes.other_end(pipe, run);
        const ceiling: float = this.runs.ceiling[next];
        if (this.flooded[next] !== 0 || this.runs.level[next] < ceiling || head <= ceiling + _Tuning.SEAL) continue;
        this.flood(next);
        waiting.append(next);
      }
    }
  }

  private _form_group(start: int): void {
    const group: _Group = new _Group();
    const found: PackedInt32Array = PackedInt32Array([start]);
    const gates: PackedInt32Array = PackedInt32Array();
    this.by_run.set(start, group);
    let index: int = 0;
    while (index < found.size()) {
      const run: int = found[index];
      index += 1;
      for (const pipe of this.pipes.of_run[run]) {
        const next: int = this.pipes.left[pipe] + this.pipes.right[pipe] - run;
        this.pipes.wet_above[pipe] = INF;
        if (this.flooded[next] === 0) {
          gates.append(pipe);
          continue;
        }
        this.pipes.flow[pipe] = 0.0;
        if (this.by_run.has(next)) continue;
        this.by_run.set(next, group);
        found.append(next);
      }
    }
    group.members = this.pipes.sorted_runs(found);
    group.gates = this.pipes.sorted(gates);
    group.inflow.resize(gates.size());
    group.gain.resize(gates.size());
    for (const run of group.members) {
      group.top = maxf(group.top, this.runs.ceiling[run]);
      if (this.runs.level[run] < this.runs.ceiling[run]) group.hungry.append(run);
    }
    for (const gate of group.gates) {
      const outside_left: boolean = this.flooded[this.pipes.left[gate]] === 0;
      group.outer.append(outside_left ? this.pipes.left[gate] : this.pipes.right[gate]);
      group.inward.append(outside_left ? 1.0 : -1.0);
    }
    this._wake(group);
  }

  private _wake(group: _Group): void {
    group.awake = true;
    this.awake.append(group);
    for (const gate of group.gates) this.activity.list_pipe(gate);
  }
}
