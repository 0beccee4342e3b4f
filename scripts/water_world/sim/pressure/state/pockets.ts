import { _Pipes } from './pipes';
import { _Pocket } from './pocket';
import { _Runs } from './runs';

/**
 * Which runs hold trapped air. Edits and flooding only leave notes here, and the next step finds the pockets around
 * them anew. Callers look at `on` first, so a world without trapped air pays nothing.
 */
export class _Pockets extends RefCounted {
  runs: _Runs = null!;
  pipes: _Pipes = null!;

  on: boolean = false;
  /** By run. The air of any other is at the open air's pressure. */
  readonly of: Dictionary<int, _Pocket> = Dictionary<int, _Pocket>();
  /** By run, why it must be looked at: BESIDE, EDITED, UNSEALED or DUG. */
  readonly notes: Dictionary<int, int> = Dictionary<int, int>();
  /** Where air has escaped, as an x, a y and an amount each. */
  bubbles: PackedFloat64Array = PackedFloat64Array();

  // By x, for what has been destroyed since the last join: a base, a ceiling, and a place in `_left_pockets` or minus a reason.
  private readonly _left: Dictionary<int, PackedFloat64Array> = Dictionary<int, PackedFloat64Array>();
  private readonly _left_pockets: _Pocket[] = [];

  /** The stronger of two reasons stays. */
  note(run: int, reason: int): void {
    this.notes.set(run, maxi(reason, this.notes.get(run, 0)));
  }

  note_flooded(run: int): void {
    this.leave(run);
    this.notes.erase(run);
    this._note_neighbours(run);
  }

  note_released(run: int): void {
    this.note(run, _Pockets.UNSEALED);
    this._note_neighbours(run);
  }

  /** Call while it still has its pipes. */
  note_destroyed(run: int): void {
    const reason: int = this.notes.get(run, 0);
    if (this.of.has(run)) {
      this._note_left(this.runs.x[run], this.runs.base[run], this.runs.ceiling[run], this._left_pockets.size());
      this._left_pockets.append(this.of.get(run));
    } else if (reason >= _Pockets.UNSEALED) {
      this._note_left(this.runs.x[run], this.runs.base[run], this.runs.ceiling[run], -reason);
    }
    this.note_flooded(run);
  }

  note_dug(x: int, row: int): void {
    this._note_left(x, row, row + 1.0, -_Pockets.DUG);
  }

  /** A run that takes the place of others is heir to their pocket, so moving a wall keeps the air behind it. */
  note_created(run: int): void {
    this.note(run, _Pockets.EDITED);
    if (!this._left.has(this.runs.x[run])) return;
    const left: PackedFloat64Array = this._left.get(this.runs.x[run]);
    for (const at of range(0, left.size(), 3)) {
      if (left[at] >= this.runs.ceiling[run] || left[at + 1] <= this.runs.base[run]) continue;
      if (left[at + 2] >= 0.0) this.enter(run, this._left_pockets[int(left[at + 2])]);
      else this.note(run, -int(left[at + 2]));
    }
  }

  note_pipe(pipe: int): void {
    this.note(this.pipes.left[pipe], _Pockets.BESIDE);
    this.note(this.pipes.right[pipe], _Pockets.BESIDE);
  }

  note_joined(): void {
    this._left.clear();
    this._left_pockets.clear();
  }

  enter(run: int, pocket: _Pocket): void {
    this.leave(run);
    pocket.members.set(run, true);
    this.of.set(run, pocket);
  }

  leave(run: int): void {
    if (!this.of.has(run)) return;
    this.of.get(run).members.erase(run);
    this.of.erase(run);
  }

  /** Liquid in flight takes room too, so liquid that moves inside a pocket changes nothing. */
  room_in(run: int): float {
    return this.runs.brim[run] - this.runs.level[run];
  }

  add_bubbles(x: float, height: float, amount: float): void {
    if (this.bubbles.size() < _Pockets.MOST_BUBBLES * 3)
      this.bubbles.append_array(PackedFloat64Array([x, -height, amount]));
  }

  private _note_left(x: int, low: float, high: float, what: int): void {
    if (!this._left.has(x)) this._left.set(x, PackedFloat64Array());
    this._left.get(x).append_array(PackedFloat64Array([low, high, what]));
  }

  private _note_neighbours(run: int): void {
    for (const pipe of this.pipes.pipes_of(run)) this.note(this.pipes.other_end(pipe, run), _Pockets.BESIDE);
  }
}

export namespace _Pockets {
  /** Its neighbours have changed. */
  export const BESIDE: int = 1;
  /** It is new, or was filled from outside the step. */
  export const EDITED: int = 2;
  /** It was flooded until an edit, so the room in it has no air. */
  export const UNSEALED: int = 3;
  /** It has cells that were rock, which have no air either: opening a valve must not break a siphon. */
  export const DUG: int = 4;
  /** The column of liquid that the open air holds up, in cells. */
  export const ATMOSPHERE: float = 32.0;
  /** More air than this, in cells or in runs, counts as open. It bounds the search that an edit starts. */
  export const LARGEST: float = 4096.0;
  /** Nobody may be taking them. */
  export const MOST_BUBBLES: int = 64;
}
