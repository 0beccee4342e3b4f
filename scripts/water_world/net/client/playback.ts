import { _Snapshot } from '../../save/snapshot';
import { _Grid } from '../../sim/grid';
import { _Rubble } from '../../terrain/destruction/rubble';
import { _Terrain } from '../../terrain/terrain';
import { _ChunkNews } from './chunk_news';
import { _Mirror } from './mirror';
import { _MirrorRule } from './mirror_rule';
import { _MirrorTiles } from './mirror_tiles';
import { _News } from './news';
import { _Pool } from './pool';

/** Plays the server's news into a mirror, in order and step by step. */
export class _Playback extends RefCounted {
  /** Before a stream's first news is shown, and after any is. */
  starting = gd.signal<[news: _News]>();
  played = gd.signal<[news: _News]>();
  chunk_moved = gd.signal<[key: int, loaded: boolean]>();

  /** The steps that have come and not been played. */
  steps_in_hand: int = 0;
  queue: _News[] = [];

  private _terrain!: _Terrain;
  private _rubble!: _Rubble;
  private _mirror!: _Mirror;
  private _shown!: _MirrorRule;
  private _current: _News = new _News();
  // The steps of it that are yet to be played, and those to wait before the next.
  private _left: int = 0;
  private _pause: int = 0;
  private _pieces: PackedInt64Array = PackedInt64Array();
  private _has_stale: boolean = false;
  private _complete: boolean = false;

  static create(terrain: _Terrain, rubble: _Rubble): _Playback {
    const playback: _Playback = new _Playback();
    playback._terrain = terrain;
    playback._rubble = rubble;
    playback._mirror = terrain.sim as _Mirror;
    playback._shown = playback._mirror.shown;
    return playback;
  }

  /** After running dry it waits for `cushion` steps, so that the next news is there in time. */
  add(news: _News, cushion: int): void {
    if (this.steps_in_hand === 0 && news.steps > 0) this._pause = cushion;
    this.steps_in_hand += news.steps;
    this.queue.append(news);
    this._shown.behind = true;
  }

  is_busy(): boolean {
    return this._left > 0 || !this.queue.is_empty();
  }

  /** Plays a frame's steps. News that takes no step brings a new chunk, so only one is taken before it is due. */
  advance(count: int): void {
    const waited: int = mini(this._pause, count);
    let steps: int = count - waited;
    let early: int = 1 + (this.queue.size() >> 3);
    this._pause -= waited;
    while (steps > 0 && this.steps_in_hand > 0) {
      while (this._left === 0) this._take(this.queue.pop_front()!);
      const run: int = mini(steps, this._left);
      steps -= run;
      this._left -= run;
      this.steps_in_hand -= run;
      this._show();
    }
    while (
      early > 0 &&
      !this.queue.is_empty() &&
      this.queue[0].steps === 0 &&
      (this._left === 0 || _Playback._only_adds(this.queue[0]))
    ) {
      this._take(this.queue.pop_front()!);
      early -= 1;
    }
    if (!this.is_busy() && this._shown.awake.is_empty()) this._shown.arcs.drop_ending();
    this._shown.behind = this.is_busy() || !this._complete;
  }

  private static _only_adds(news: _News): boolean {
    return (
      !news.starts && !news.has_parcels && !news.has_rubble && news.chunks.size() === 1 && news.chunks[0].patch !== null
    );
  }

  private _take(news: _News): void {
    if (news.starts) this._start(news);
    // One that comes in the middle of the steps of another leaves them alone.
    const cuts_in: boolean = this._left > 0;
    if (!cuts_in) {
      for (const done of this._current.chunks) this._finish(done.key);
      this._current = news;
      this._left = news.steps;
    }
    for (const key of news.dropped) this._drop(key);
    for (const chunk of news.chunks) this._put(chunk, news.steps > 0);
    if (news.has_rubble) this._pieces = news.rubble;
    if (!cuts_in) {
      this._shown.arcs.clock = news.step - news.steps;
      this._shown.pools.weight = 1.0;
      this._shown.arcs.take(news);
      this._show();
    }
    this._complete = this._complete || news.missing === 0;
    if (this._complete && this._has_stale) this._drop_stale();
    this.played.emit(news);
  }

  // What the last stream left stays until it is replaced, so that nobody falls through the floor meanwhile.
  private _start(news: _News): void {
    for (const pool of this._shown.pools.chunks.values()) pool.stale = true;
    this._has_stale = true;
    this._complete = false;
    this._shown.reader.tilts = news.tilts;
    this._shown.reader.glides = news.glides;
    this._shown.arcs.glides = news.glides;
    this.starting.emit(news);
  }

  private _drop_stale(): void {
    this._has_stale = false;
    for (const key of this._shown.pools.chunks.keys()) {
      if (this._shown.pools.chunks.get(key).stale) this._drop(key);
    }
  }

  private _put(chunk: _ChunkNews, glides: boolean): void {
    const shown: _MirrorRule = this._shown;
    const before: _Pool | null = shown.pools.chunks.get(chunk.key);
    const earlier: _Pool | null = glides && shown.reader.glides ? before : null;
    const pool: _Pool = _Pool.create(chunk, earlier, shown.liquids.order);
    if (pool.cells !== null && this._mirror.gases !== null) pool.cells = this._mirror.gases.without_gas(pool.cells);
    shown.pools.chunks.set(chunk.key, pool);
    shown.grid.changed.set(chunk.key, true);
    if (chunk.cells === null) shown.awake.set(chunk.key, true);
    else shown.awake.erase(chunk.key);
    shown.grid.chunks.set(chunk.key, chunk.runs!.solid);
    if (chunk.has_gases) this._mirror.show_gases(this._terrain.area_of(chunk.key), chunk.gases, chunk.cells);
    if (chunk.patch === null) return;
    shown.reader.note_edit(_Grid.key_x(chunk.key) * this._terrain.size, 1);
    if (before !== null) {
      _MirrorTiles.change_chunk(this._terrain, chunk.key, chunk.patch);
      return;
    }
    _MirrorTiles.load_chunk(this._terrain, chunk.key, chunk.patch);
    this.chunk_moved.emit(chunk.key, true);
  }

  private _drop(key: int): void {
    if (!this._shown.pools.chunks.erase(key)) return;
    this._shown.awake.erase(key);
    this._mirror.show_gases(this._terrain.area_of(key), PackedByteArray(), null);
    this._shown.grid.chunks.erase(key);
    this._shown.reader.note_edit(_Grid.key_x(key) * this._terrain.size, 1);
    _MirrorTiles.unload_chunk(this._terrain, key);
    this.chunk_moved.emit(key, false);
  }

  private _finish(key: int): void {
    const pool: _Pool | null = this._shown.pools.chunks.get(key);
    if (pool !== null) pool.earlier = pool.planes;
  }

  private _show(): void {
    const news: _News = this._current;
    this._shown.pools.weight = news.steps === 0 ? 1.0 : 1.0 - float(this._left) / news.steps;
    this._shown.arcs.clock = news.step - this._left;
    for (const chunk of news.chunks) this._shown.grid.changed.set(chunk.key, true);
    // Rubble is told where it is at the end, and shown on its way there.
    const pieces: PackedInt64Array = this._pieces.duplicate();
    for (const at of range(0, pieces.size(), _Snapshot.RUBBLE_FIELDS)) {
      const fallen: int = mini(pieces[at + 2], 255) - mini(pieces[at + 3], 255) * this._left;
      pieces[at + 1] += fallen >> 8;
      pieces[at + 2] = fallen & 255;
    }
    this._rubble.pieces = pieces;
  }
}
