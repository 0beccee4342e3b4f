import { _Grid } from '../../sim/grid';
import { _ChunkLoader } from './chunk_loader';
import { _ChunkMap } from '../chunk_map';
import { _LayerLink } from '../tiles/layer_link';
import { _Terrain } from '../terrain';

/**
 * Keeps a window of chunks loaded around each viewer. A window has a fixed size and follows its viewer with some slack,
 * so the number of live chunks is constant and pacing over a border loads nothing.
 */
export class _Streamer extends RefCounted {
  /** Cells loaded beyond what the viewers see, in which new lakes level out unseen. */
  margin: int = 32;
  /** The most cells loaded or unloaded in a frame. */
  budget: int = 512;

  private _terrain!: _Terrain;
  private _loader!: _ChunkLoader;
  private _frame: int = 0;
  private _windows: Rect2i[] = [];
  // Both are worked from the end.
  private _missing: Vector2i[] = [];
  private _surplus: Vector2i[] = [];
  // By key, the frame until which a chunk that was demanded stays loaded.
  private _kept_until: Dictionary<int, int> = Dictionary<int, int>();
  // The keys of the chunks that will be next if the viewers keep their course.
  private _ahead: PackedInt64Array = PackedInt64Array();
  private _replan_at: int = 0;
  private _credit: float = 0.0;
  // The last frame that was left to other work.
  private _given_up: int = -_Streamer.GIVING_FRAMES;
  private _unloads_next: boolean = false;

  static create(terrain: _Terrain, loader: _ChunkLoader): _Streamer {
    const streamer: _Streamer = new _Streamer();
    streamer._terrain = terrain;
    streamer._loader = loader;
    return streamer;
  }

  /** Loads at once the chunks that a rectangle of cells touches, and keeps them a while even if no viewer is near. */
  demand(cells: Rect2i): void {
    const missing: PackedInt64Array = this._loader.missing_in(this._terrain.chunks_under(cells));
    if (!missing.is_empty()) this._loader.load_all(missing);
    for (const key of this._terrain.loaded_in(cells)) this._kept_until.set(key, this._frame + _Streamer.KEEP_FRAMES);
    if (!missing.is_empty()) this.replan_soon();
  }

  /** Loads at once what the viewers see and, when `all`, the margin. */
  fill(views: Rect2i[], all: boolean): void {
    this._move_windows(views);
    for (const index of range(views.size())) {
      this._loader.load_all(
        this._loader.missing_in(all ? this._windows[index] : this._terrain.chunks_under(views[index])),
      );
    }
    this.replan_soon();
  }

  replan_soon(): void {
    this._replan_at = 0;
  }

  /** Leaves this frame to other heavy work. A game that asks in every frame is mostly refused. */
  give_way(): void {
    if (this._frame >= this._given_up + _Streamer.GIVING_FRAMES) this._given_up = this._frame + 1;
  }

  /** The nearer a missing chunk is to being seen, the more of the budget is spent, so the pace follows the viewers'. */
  advance(views: Rect2i[]): void {
    this._frame += 1;
    if (this._frame === this._given_up) return;
    if (this._move_windows(views) || this._frame >= this._replan_at) this._plan(views);
    if (this._missing.is_empty() && this._surplus.is_empty() && this._loader.stage === _ChunkLoader.IDLE) {
      this._look_ahead();
      return;
    }
    let urgency: float = float(this._surplus.size()) / maxi(this._terrain.chunks.size(), 1);
    if (!this._missing.is_empty()) {
      urgency = maxf(urgency, 1.0 - float(this._distance(this._missing.back(), views)) / maxi(this.margin, 1));
    }
    const stage_cost: float = floorf((this._terrain.size * this._terrain.size) / 3.0);
    const allowance: float = this.budget * clampf(urgency * urgency, _Streamer.SLOWEST, 1.0);
    // Credit is saved up only to afford one stage: two in a frame that is allowed one would be felt.
    this._credit = minf(this._credit + allowance, maxf(allowance, stage_cost));
    while (this._credit >= stage_cost && (this._loader.stage !== _ChunkLoader.IDLE || this._begin_next())) {
      if (this._loader.warm_up()) {
        this._credit -= _Streamer.WARMING_COST;
        continue;
      }
      this._credit -= stage_cost;
      const stage: int = this._loader.stage;
      this._loader.advance();
      if (stage === _ChunkLoader.PLACE || stage === _ChunkLoader.ERASE) this._flush_tiles();
    }
  }

  // A frame with nothing to load does a slice of the generator's work, which would otherwise come all at once.
  private _look_ahead(): void {
    while (!this._ahead.is_empty()) {
      if (this._loader.prepare_ahead(this._ahead[0])) return;
      this._ahead.remove_at(0);
    }
  }

  private _note_course(before: Rect2i, now: Rect2i): void {
    const course: Vector2i = gd.ops.sub(now.position, before.position).sign();
    if (this._ahead.size() > _Streamer.MAX_AHEAD) this._ahead.clear();
    for (const key of this._loader.missing_in(Rect2i(gd.ops.add(now.position, gd.ops.add(course, course)), now.size))) {
      if (!now.has_point(_ChunkMap.coords_of(key))) this._ahead.append(key);
    }
  }

  // The layer's work is done here, where it is measured, and its report of our own tiles is not read back.
  private _flush_tiles(): void {
    const link: _LayerLink | null = this._terrain.layers.placement_link();
    if (link === null) return;
    link.flush();
    link.forget_reports_in(this._loader.area_in_hand());
  }

  // Loads and unloads take turns, so that fast travel does not leave a growing trail.
  private _begin_next(): boolean {
    while (!this._missing.is_empty() || !this._surplus.is_empty()) {
      this._unloads_next = !this._unloads_next;
      if (this._missing.is_empty() || (this._unloads_next && !this._surplus.is_empty())) {
        const spare: Vector2i = this._surplus.pop_back();
        if (!this._loader.is_loaded(spare) || this._is_kept(_Grid.key(spare.x, spare.y))) continue;
        this._loader.begin_unload(spare);
      } else {
        const coords: Vector2i = this._missing.pop_back();
        if (this._loader.is_loaded(coords) || this._loader.refused.has(_Grid.key(coords.x, coords.y))) continue;
        this._loader.begin_load(coords);
      }
      return true;
    }
    return false;
  }

  private _move_windows(views: Rect2i[]): boolean {
    let moved: boolean = this._windows.size() !== views.size();
    this._windows.resize(views.size());
    const size: float = this._terrain.size;
    for (const index of range(views.size())) {
      const seen: Rect2 = Rect2(views[index]);
      // The margin is met on average, and the view is covered wherever in its slack the viewer is.
      const spare: float = maxf(this.margin / size - 0.5, _Streamer.SLACK - 0.5);
      const half: Vector2i = Vector2i(gd.ops.add(gd.ops.div(seen.size, 2.0 * size), Vector2(spare, spare)).ceil());
      const center: Vector2 = gd.ops.div(seen.get_center(), size);
      const before: Rect2i = this._windows[index];
      const drift: Vector2 = gd.ops.sub(center, Rect2(before).get_center()).abs();
      let middle: Vector2i = Vector2i(center.floor());
      const held: Vector2i = Vector2i(Rect2(before).get_center().floor());
      if (before.has_area() && drift.x < _Streamer.SLACK) middle = Vector2i(held.x, middle.y);
      if (before.has_area() && drift.y < _Streamer.SLACK) middle = Vector2i(middle.x, held.y);
      this._windows[index] = Rect2i(middle, Vector2i.ONE).grow_individual(half.x, half.y, half.x, half.y);
      if (this._windows[index] === before) continue;
      moved = true;
      if (before.has_area()) this._note_course(before, this._windows[index]);
    }
    return moved;
  }

  private _plan(views: Rect2i[]): void {
    this._replan_at = _Streamer.NEVER;
    this._surplus.clear();
    for (const kept of this._kept_until.keys()) {
      if (int(this._kept_until.get(kept)) <= this._frame) this._kept_until.erase(kept);
    }
    for (const key of this._terrain.chunks.keys()) {
      const loaded: Vector2i = _ChunkMap.coords_of(key);
      if (!this._is_wanted(loaded) && !this._is_kept(key)) this._surplus.append(loaded);
    }
    // The chunk in hand is in neither list, and may have ceased to be wanted, or begun to be.
    if (this._loader.stage !== _ChunkLoader.IDLE)
      this._replan_at = mini(this._replan_at, this._frame + _Streamer.RECHECK);
    const keys: PackedInt64Array = PackedInt64Array();
    for (const window of this._windows) keys.append_array(this._loader.missing_in(window));
    const order: PackedInt64Array = PackedInt64Array();
    for (const index of range(keys.size())) {
      const coords: Vector2i = _ChunkMap.coords_of(keys[index]);
      order.append((this._distance(coords, views) << 24) + index);
    }
    order.sort();
    order.reverse();
    this._missing.clear();
    for (const entry of order) this._missing.append(_ChunkMap.coords_of(keys[entry & 0xffffff]));
  }

  // A chunk that is kept must be looked at again when its time is up.
  private _is_kept(key: int): boolean {
    const until: int = this._kept_until.get(key, 0);
    if (until > this._frame) this._replan_at = mini(this._replan_at, until);
    return until > this._frame;
  }

  private _is_wanted(coords: Vector2i): boolean {
    for (const window of this._windows) {
      if (window.has_point(coords)) return true;
    }
    return false;
  }

  // The cells between a chunk and the nearest view; inside one, minus the cells to its edge, so the middle loads first.
  private _distance(coords: Vector2i, views: Rect2i[]): int {
    const area: Rect2i = this._terrain.chunk_area(coords);
    let nearest: int = _Grid.KEY_STRIDE;
    for (const view of views) {
      const gap: Vector2i = gd.ops.sub(area.position, view.end).max(gd.ops.sub(view.position, area.end));
      nearest = mini(nearest, maxi(gap.x, gap.y));
    }
    return nearest;
  }
}

export namespace _Streamer {
  /** How far, in chunks, a viewer strays from the middle of its window before the window follows. */
  export const SLACK: float = 0.75;
  /** The share of the budget spent when nothing is pressing. */
  export const SLOWEST: float = 0.17;
  /** A slice of a generator's preparation takes about as long as loading this many cells. */
  export const WARMING_COST: float = 48.0;
  /** A viewer that zigzags would otherwise pile up chunks that it is no longer heading for. */
  export const MAX_AHEAD: int = 64;
  /** Two seconds: time for what an edit set moving to come to rest before its chunk unloads. */
  export const KEEP_FRAMES: int = 120;
  /** The frames of streaming between two that it gives up. */
  export const GIVING_FRAMES: int = 10;
  /** Frames: longer than one chunk takes to move at the slowest pace. */
  export const RECHECK: int = 30;
  export const NEVER: int = 1 << 60;
}
