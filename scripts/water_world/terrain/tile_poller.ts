import { _Grid } from '../sim/grid';
import { _Terrain } from './terrain';
import { _TerrainChunk } from './terrain_chunk';

/** Finds the edits on layers that have the game's own script, and so cannot report them. */
export class _TilePoller extends RefCounted {
  /** Counts the cells read within the budget. */
  cells_polled: int = 0;
  private _terrain!: _Terrain;
  // Frames, and the steps that the game asks for between frames.
  private _clock: int = 0;
  private _near: _TerrainChunk[] = [];
  private _near_done: int = 0;
  private _near_due: float = 0.0;
  private _all: PackedInt64Array = PackedInt64Array();
  private _all_done: int = 0;
  private _changed: PackedInt64Array = PackedInt64Array();
  private _credit: int = 0;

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
      const chunk: _TerrainChunk = this._near[this._near_done];
      this._near_done += 1;
      if (this._terrain.chunks.get(chunk.key) === chunk && this._is_damp(chunk)) this._read_paid(chunk, cost);
    }
    if (this._all_done >= this._all.size()) {
      this._all = PackedInt64Array(this._terrain.chunks.keys());
      this._all_done = 0;
    }
    if (this._credit < cost || this._all.is_empty()) return;
    const next: _TerrainChunk | null = this._terrain.chunks.get(this._all[this._all_done]);
    this._all_done += 1;
    if (next !== null) this._read_paid(next, cost);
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
      const chunk: _TerrainChunk | null = this._terrain.chunks.get(key);
      if (chunk !== null) this.read_around(chunk);
    }
  }

  read_around(chunk: _TerrainChunk): void {
    chunk.damp = true;
    chunk.damp_known = true;
    if (this._clock < chunk.neighbours_due) return;
    // Staggered, so that a flood's chunks do not all fall due in one frame.
    chunk.neighbours_due = this._clock + 8 + ((chunk.coords.x * 3 + chunk.coords.y) & 7);
    for (const x of range(-1, 2)) {
      for (const y of range(-1, 2)) {
        const near: _TerrainChunk | null = this._terrain.chunks.get(chunk.key + x * _Grid.KEY_STRIDE + y);
        if (near === null) continue;
        near.damp_known = false;
        if (near.read_at === 0 || this._clock - near.read_at > _TilePoller.FRESH) this._read(near);
      }
    }
  }

  private _start_near_sweep(views: Rect2i[]): void {
    this._near.clear();
    for (const view of views) this._near.append_array(this._terrain.loaded_in(view));
    this._near_done = 0;
    this._near_due = 0.0;
  }

  private _is_damp(chunk: _TerrainChunk): boolean {
    if (!chunk.damp_known) {
      const around: Rect2i = chunk.area.grow(1);
      chunk.damp =
        this._terrain.sim.read(around.position.x, around.position.y, around.size.x, around.size.y).total() > 0.0;
      chunk.damp_known = true;
      this._credit -= chunk.area.get_area() >> 2;
    }
    return chunk.damp;
  }

  private _read_paid(chunk: _TerrainChunk, cost: int): void {
    this._credit -= cost;
    this.cells_polled += cost;
    this._read(chunk);
  }

  private _read(chunk: _TerrainChunk): void {
    chunk.read_at = maxi(this._clock, 1);
    this._terrain.reread_part(chunk, chunk.area);
  }
}

export namespace _TilePoller {
  /** Leaves room, within a quarter of a second, for a sweep that the budget holds back. */
  export const SWEEP: float = 0.17;
  export const FRESH: int = 15;
}
