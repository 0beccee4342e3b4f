import { _Grid } from '../sim/grid';
import { _Terrain } from './terrain';

/** Finds the edits on layers that have the game's own script, and so cannot report them. */
export class _TilePoller extends RefCounted {
  /** Counts the cells read within the budget. */
  cells_polled: int = 0;
  private _terrain!: _Terrain;
  // Frames, and the steps that the game asks for between frames.
  private _clock: int = 0;
  private _near: PackedInt64Array = PackedInt64Array();
  private _near_done: int = 0;
  private _near_due: float = 0.0;
  private _all: PackedInt64Array = PackedInt64Array();
  private _all_done: int = 0;
  private _changed: PackedInt64Array = PackedInt64Array();
  private _credit: int = 0;
  // By chunk key: when it was last read, when its neighbours are next due, and, where that is known, whether liquid is
  // in it or beside it.
  private _read_at: Dictionary<int, int> = Dictionary<int, int>();
  private _neighbours_due: Dictionary<int, int> = Dictionary<int, int>();
  private _damp: Dictionary<int, boolean> = Dictionary<int, boolean>();

  static create(terrain: _Terrain): _TilePoller {
    const poller: _TilePoller = new _TilePoller();
    poller._terrain = terrain;
    return poller;
  }

  /** Sweeps the damp chunks near the viewers every SWEEP seconds, and all the others slowly with what is left. */
  poll(budget: int, delta: float, views: Rect2i[]): void {
    const cost: int = this._terrain.size * this._terrain.size * maxi(1, this._terrain.layers.links.size());
    this._credit = mini(this._credit + budget, maxi(budget, cost));
    if (this._near_done >= this._near.size()) this._start_near_sweep(views);
    this._near_due += (this._near.size() * delta) / _TilePoller.SWEEP;
    while (this._near_done < mini(ceili(this._near_due), this._near.size()) && this._credit >= cost) {
      const key: int = this._near[this._near_done];
      this._near_done += 1;
      if (this._terrain.chunks.has(key) && this._is_damp(key)) this._read_paid(key, cost);
    }
    if (this._all_done >= this._all.size()) {
      this._all = PackedInt64Array(this._terrain.chunks.keys());
      this._all_done = 0;
    }
    if (this._credit < cost || this._all.is_empty()) return;
    const next: int = this._all[this._all_done];
    this._all_done += 1;
    if (this._terrain.chunks.has(next)) this._read_paid(next, cost);
  }

  note_changed(keys: PackedInt64Array): void {
    this._changed.append_array(keys);
  }

  /** Reads ahead of moving liquid: the chunks around those that have changed, unless they were read a moment ago. */
  follow(): void {
    const changed: PackedInt64Array = this._changed;
    this._changed = PackedInt64Array();
    this._clock += 1;
    for (const key of changed) {
      if (this._terrain.chunks.has(key)) this.read_around(key);
    }
  }

  read_around(key: int): void {
    this._damp.set(key, true);
    if (this._clock < this._neighbours_due.get(key, 0)) return;
    // Staggered, so that a flood's chunks do not all fall due in one frame.
    this._neighbours_due.set(key, this._clock + 8 + ((_Grid.key_x(key) * 3 + key) & 7));
    for (const x of range(-1, 2)) {
      for (const y of range(-1, 2)) {
        const near: int = key + x * _Grid.KEY_STRIDE + y;
        if (!this._terrain.chunks.has(near)) continue;
        this._damp.erase(near);
        if (!this._read_at.has(near) || this._clock - this._read_at.get(near) > _TilePoller.FRESH) this._read(near);
      }
    }
  }

  /** For a chunk that has been unloaded. */
  forget(key: int): void {
    this._read_at.erase(key);
    this._neighbours_due.erase(key);
    this._damp.erase(key);
  }

  private _start_near_sweep(views: Rect2i[]): void {
    this._near.clear();
    for (const view of views) this._near.append_array(this._terrain.loaded_in(view.intersection(this._terrain.area)));
    this._near_done = 0;
    this._near_due = 0.0;
  }

  private _is_damp(key: int): boolean {
    if (!this._damp.has(key)) {
      const around: Rect2i = this._terrain.area_of(key).grow(1);
      const amount: float = this._terrain.sim
        .read(around.position.x, around.position.y, around.size.x, around.size.y)
        .total();
      this._damp.set(key, amount > 0.0);
      this._credit -= this._terrain.edits.cell_count >> 2;
    }
    return this._damp.get(key);
  }

  private _read_paid(key: int, cost: int): void {
    this._credit -= cost;
    this.cells_polled += cost;
    this._read(key);
  }

  private _read(key: int): void {
    this._read_at.set(key, maxi(this._clock, 1));
    this._terrain.reread(this._terrain.area_of(key));
  }
}

export namespace _TilePoller {
  /** Leaves room, within a quarter of a second, for a sweep that the budget holds back. */
  export const SWEEP: float = 0.17;
  /** Frames for which a chunk that was read is trusted: about the time liquid takes to cross one. */
  export const FRESH: int = 15;
}
