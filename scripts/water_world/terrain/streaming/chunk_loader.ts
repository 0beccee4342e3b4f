import { _Cells } from '../../sim/cells';
import { _CellSource } from '../../generation/cell_source';
import { _Grid } from '../../sim/grid';
import { _ChunkStore } from '../../save/chunk_store';
import { _Patch } from '../../save/patch';
import { _ChunkMaker } from './chunk_maker';
import { _ChunkTiles } from './chunk_tiles';
import { _Terrain } from '../terrain';

/**
 * Moves chunks between the store or the generator and the live world. A move has stages, which streaming spreads over
 * frames. One move is under way at a time, and a chunk's liquid is always in exactly one of the store and the simulation.
 */
export class _ChunkLoader extends RefCounted {
  store: _ChunkStore = new _ChunkStore();
  source: _CellSource | null = null;
  liquid_count: int = 1;
  /** The liquid that generation has brought into the world. */
  generated: float = 0.0;
  /** Triples of chunk x, y, and LOADED, UNLOADED or REFUSED, in order. Whoever signals takes them. */
  events: PackedInt32Array = PackedInt32Array();
  /** Called with a chunk's coordinates before it is generated. It may put the chunk in the store, and returns an Error. */
  find_chunk: Callable = Callable();
  /** By key, why a chunk's save was refused. It stays unloaded, or a new one would be saved over what the player built. */
  refused: Dictionary<int, Error> = Dictionary<int, Error>();
  /** True while the game's own code is being asked for a chunk. */
  asking: boolean = false;
  stage: int = _ChunkLoader.IDLE;

  private _terrain!: _Terrain;
  // Of the chunk that is being moved.
  private _key: int = 0;
  private _coords: Vector2i = Vector2i();
  private _patch: _Patch = new _Patch();
  private _stored: _Patch | null = null;
  private _buried: Vector2i[] = [];
  // For each loaded chunk that was generated dry, and so can be made again, a hash of its terrain then.
  private _as_generated: Dictionary<int, int> = Dictionary<int, int>();
  private _defers_burying: boolean = false;

  static create(terrain: _Terrain): _ChunkLoader {
    const loader: _ChunkLoader = new _ChunkLoader();
    loader._terrain = terrain;
    return loader;
  }

  is_loaded(coords: Vector2i): boolean {
    return this._terrain.chunks.has(_Grid.key(coords.x, coords.y));
  }

  /** The cells of the chunk that is being moved. */
  area_in_hand(): Rect2i {
    return this._terrain.chunk_area(this._coords);
  }

  begin_load(coords: Vector2i): void {
    this._key = _Grid.key(coords.x, coords.y);
    this._coords = coords;
    this.stage = this.refused.has(this._key) ? _ChunkLoader.IDLE : _ChunkLoader.PREPARE;
  }

  begin_unload(coords: Vector2i): void {
    this._key = _Grid.key(coords.x, coords.y);
    this._coords = coords;
    this.stage = _ChunkLoader.STORE;
  }

  /** Does a slice of what the generator needs for the chunk in hand. Returns false when there was none left. */
  warm_up(): boolean {
    if (this.stage !== _ChunkLoader.PREPARE || this.source === null || this.store.records.has(this._key)) return false;
    return this.source.prepare(this._coords.x * this._terrain.size, this._coords.y * this._terrain.size);
  }

  /** Does one stage of the move under way. */
  advance(): void {
    const current: int = this.stage;
    this.stage = current === _ChunkLoader.ACTIVATE || current === _ChunkLoader.ERASE ? _ChunkLoader.IDLE : current + 1;
    if (current === _ChunkLoader.PREPARE) this._prepare();
    else if (current === _ChunkLoader.PLACE)
      _ChunkTiles.put(this._terrain, this._key, this._patch, this._stored === null);
    else if (current === _ChunkLoader.ACTIVATE) this._activate();
    else if (current === _ChunkLoader.STORE) this._put_away();
    else _ChunkTiles.take_back(this._terrain, this._key);
  }

  finish(): void {
    while (this.stage !== _ChunkLoader.IDLE) this.advance();
  }

  load_now(coords: Vector2i): void {
    this.finish();
    if (this.is_loaded(coords) || !this._terrain.chunk_limits().has_point(coords)) return;
    this.begin_load(coords);
    this.finish();
  }

  /** From the bottom up, so that liquid in mid-air does not land on chunks that are yet to come. */
  load_all(keys: PackedInt64Array): void {
    const order: PackedInt64Array = PackedInt64Array();
    for (const key of keys) order.append(_Grid.key(-_Grid.key_y(key), _Grid.key_x(key)));
    order.sort();
    this._defers_burying = true;
    for (const turn of order) this.load_now(Vector2i(_Grid.key_y(turn), -_Grid.key_x(turn)));
    this._defers_burying = false;
    // A large tile may block cells of a chunk that was read before its own was placed.
    if (this._terrain.layers.reach > 0 && order.size() > 1) this._terrain.reread(this._terrain.area);
    this._bury();
  }

  /** The keys of a rectangle of chunks that are not loaded. */
  missing_in(span: Rect2i): PackedInt64Array {
    const keys: PackedInt64Array = PackedInt64Array();
    const within: Rect2i = span.intersection(this._terrain.chunk_limits());
    for (const x of range(within.position.x, within.end.x)) {
      for (const y of range(within.position.y, within.end.y)) {
        if (!this._terrain.chunks.has(x * _Grid.KEY_STRIDE + y)) keys.append(x * _Grid.KEY_STRIDE + y);
      }
    }
    return keys;
  }

  unload_now(coords: Vector2i): void {
    this.finish();
    if (!this.is_loaded(coords)) return;
    this.begin_unload(coords);
    this.finish();
  }

  /** A loaded chunk as a patch; see `_ChunkTiles.record` for `whole`. */
  capture(key: int, whole: boolean): _Patch {
    const patch: _Patch = _Patch.create(_Grid.key_x(key), _Grid.key_y(key), this._terrain.size);
    _ChunkTiles.record(this._terrain, key, patch, whole);
    patch.cells = this._terrain.sim.read(patch.cells.x, patch.cells.y, patch.size, patch.size);
    return patch;
  }

  /** What a chunk that is not loaded would hold, given what is stored of it. */
  complete(coords: Vector2i, stored: _Patch | null): _Patch {
    if (stored !== null && (this.source === null || !stored.overrides.has(_Patch.UNKNOWN))) return stored;
    if (this.source === null) return _Patch.create(coords.x, coords.y, this._terrain.size);
    this.asking = true;
    const patch: _Patch = _ChunkMaker.make(this._terrain, this.source, coords, this.liquid_count);
    this.asking = false;
    if (stored !== null) patch.overlay(stored);
    return patch;
  }

  private _prepare(): void {
    if (!this.store.records.has(this._key) && this.find_chunk.is_valid() && this._terrain.streamed) {
      this.asking = true;
      const result: Error = this.find_chunk.call(this._coords) as Error;
      this.asking = false;
      if (result !== Error.OK) {
        this.refused.set(this._key, result);
        this.stage = _ChunkLoader.IDLE;
        this._announce(_ChunkLoader.REFUSED);
        return;
      }
    }
    this._stored = this.store.peek(this._key);
    this._patch = this.complete(this._coords, this._stored);
  }

  private _activate(): void {
    const terrain: _Terrain = this._terrain;
    const cells: _Cells = this._patch.cells;
    const solid: PackedByteArray = terrain.add_chunk(this._key);
    for (const liquid of cells.present()) {
      const amounts: PackedFloat64Array = cells.amounts[liquid];
      for (const at of range(amounts.size())) {
        if (solid[at] === 0 || amounts[at] === 0.0) continue;
        // New liquid is not made inside a painted tile. Stored liquid is loaded, then pushed aside.
        if (this._stored === null) {
          amounts[at] = 0.0;
        } else {
          solid[at] = 0;
          this._buried.append(terrain.cell_at(this._key, at));
        }
      }
    }
    const amount: float = cells.total();
    if (this._stored === null && amount === 0.0 && terrain.streamed)
      this._as_generated.set(this._key, this._patch_hash(this._patch));
    if (this._stored !== this._patch)
      this.generated += amount - (this._stored === null ? 0.0 : this._stored.cells.total());
    if (this._stored !== null) this.store.drop(this._stored);
    terrain.sim.load_chunk(this._coords.x, this._coords.y, solid, amount > 0.0 ? cells : null);
    if (!this._defers_burying) {
      if (terrain.layers.reach > 0) terrain.reread(this.area_in_hand().grow(terrain.layers.reach));
      this._bury();
    }
    this._announce(_ChunkLoader.LOADED);
  }

  private _bury(): void {
    for (const cell of this._buried) this._terrain.apply(cell);
    this._terrain.commit();
    this._buried.clear();
  }

  private _put_away(): void {
    const patch: _Patch = _Patch.create(this._coords.x, this._coords.y, this._terrain.size);
    _ChunkTiles.record(this._terrain, this._key, patch, false);
    patch.cells = this._terrain.sim.unload_chunk(this._coords.x, this._coords.y);
    this._terrain.remove_chunk(this._key);
    if (this._as_generated.get(this._key, -1) !== this._patch_hash(patch) || patch.cells.total() > 0.0)
      this.store.put(patch);
    this._as_generated.erase(this._key);
    this._announce(_ChunkLoader.UNLOADED);
  }

  private _patch_hash(patch: _Patch): int {
    return hash([patch.overrides, patch.tiles]);
  }

  private _announce(event: int): void {
    this.events.append_array(PackedInt32Array([this._coords.x, this._coords.y, event]));
  }
}

export namespace _ChunkLoader {
  export const IDLE: int = 0;
  /** Loading: generate or decode, place the tiles, hand it to the simulation. */
  export const PREPARE: int = 1;
  export const PLACE: int = 2;
  export const ACTIVATE: int = 3;
  /** Unloading: take it from the simulation, erase the tiles. */
  export const STORE: int = 4;
  export const ERASE: int = 5;

  export const UNLOADED: int = 0;
  export const LOADED: int = 1;
  export const REFUSED: int = 2;
}
