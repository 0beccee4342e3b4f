import { _Grid } from '../grid';
import { _CellStore } from './cell_store';

/**
 * The step of the simple rules. It visits whole rows of the world from the bottom up, each from right to left, so chunk
 * borders make no difference. Only liquid that went left can be met again, and `_arrived` holds it still.
 */
export class _CellRule extends _CellStore {
  /** What `distribute` decided for the current cell. */
  down: float = 0.0;
  rightward: float = 0.0;
  leftward: float = 0.0;
  deleted: float = 0.0;

  private _arrived: float = 0.0;
  private _arrived_key: int = 0;
  // The chunks of this step, as keys of (-cy, -cx), which sort into the order of the visit.
  private _queue: PackedInt64Array = PackedInt64Array();

  /** Decides where the `movable` part of `here` goes. A solid neighbour is given as full. */
  distribute(_here: float, _movable: float, _below: float, _right: float, _left: float): void {}

  step(_number: int, _budget: int, _viewers: PackedInt32Array): void {
    this._queue.clear();
    for (const key of this.awake.keys()) this._queue.append(_Grid.key(-_Grid.key_y(key), -_Grid.key_x(key)));
    this._queue.sort();
    this.awake.clear();
    this._arrived = 0.0;
    let first: int = 0;
    while (first < this._queue.size()) {
      let end: int = first;
      for (const row of range(this.grid.mask, -1, -1)) end = this._step_world_row(first, row);
      first = end;
    }
  }

  // Steps one row of the queued chunks that are level with the one at `first`. Returns the place after them.
  private _step_world_row(first: int, row: int): int {
    const cy: int = -_Grid.key_x(this._queue[first]);
    let place: int = first;
    while (place < this._queue.size() && -_Grid.key_x(this._queue[place]) === cy) {
      const entry: int = this._queue[place];
      this._step_row(-_Grid.key_y(entry), cy, row);
      place = this._queue.bsearch(entry) + 1;
    }
    return place;
  }

  private _step_row(cx: int, cy: int, row: int): void {
    const key: int = cx * _Grid.KEY_STRIDE + cy;
    if (!this.grid.amounts.has(key)) return;
    const size: int = this.grid.chunk_size;
    const amounts: PackedFloat64Array = this.grid.amounts.get(key);
    const solid: PackedByteArray = this.grid.chunks.get(key);
    const y: int = cy * size + row;
    const x0: int = cx * size;
    let moved: boolean = false;
    for (const column of range(size - 1, -1, -1)) {
      const at: int = row * size + column;
      const here: float = amounts[at];
      if (here === 0.0) continue;
      const x: int = x0 + column;
      const inner: boolean = column > 0 && column < size - 1 && row < size - 1;
      const below: float = inner ? amounts[at + size] + solid[at + size] : this._fullness(x, y + 1);
      const right: float = inner ? amounts[at + 1] + solid[at + 1] : this._fullness(x + 1, y);
      const left: float = inner ? amounts[at - 1] + solid[at - 1] : this._fullness(x - 1, y);
      if (here + below + right + left === 4.0) continue;

      const movable: float = this._arrived_key === x * _Grid.KEY_STRIDE + y ? here - this._arrived : here;
      if (movable === 0.0) continue;
      this.distribute(here, movable, below, right, left);
      const gone: float = this.down + this.rightward + this.leftward + this.deleted;
      if (gone === 0.0) continue;
      amounts[at] = here - gone;
      moved = true;
      if (column < 2 || column > size - 3 || row === 0 || row > size - 3) this._reach_neighbours(x, y);
      if (this.deleted > 0.0) this.ledger.evaporated[0] += this.deleted;
      if (this.down > 0.0) this._give(x, y + 1, this.down);
      if (this.rightward > 0.0) this._give(x + 1, y, this.rightward);
      if (this.leftward > 0.0) this._give(x - 1, y, this.leftward);
      this._arrived = this.leftward;
      this._arrived_key = (x - 1) * _Grid.KEY_STRIDE + y;
    }
    if (!moved) return;
    this.awake.set(key, true);
    this.grid.changed.set(key, true);
  }

  // A move near a border can free liquid in a sleeping chunk, later in this very step.
  private _reach_neighbours(x: int, y: int): void {
    const shift: int = this.grid.shift;
    for (const cx of range((x - 2) >> shift, ((x + 2) >> shift) + 1)) {
      for (const cy of range((y - 1) >> shift, ((y + 2) >> shift) + 1)) {
        this.awake.set(_Grid.key(cx, cy), true);
        const entry: int = _Grid.key(-cy, -cx);
        if (cy <= y >> shift && !this._queue.has(entry)) this._queue.insert(this._queue.bsearch(entry), entry);
      }
    }
  }

  private _fullness(x: int, y: int): float {
    return this.grid.is_solid(x, y) ? 1.0 : this.amount_at(x, y);
  }

  private _give(x: int, y: int, amount: float): void {
    if (this.grid.contains(x, y)) this.change(x, y, amount);
    else this.ledger.drained[0] += amount;
  }
}
