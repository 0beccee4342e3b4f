import { _Cells } from '../../sim/cells';
import { _CellSource } from '../../generation/cell_source';
import { _Grid } from '../../sim/grid';
import { _ChunkStore } from '../../save/chunk_store';
import { _Patch } from '../../save/patch';
import { _ChunkMap } from '../chunk_map';
import { _Arrival } from './arrival';
import { _Records } from './records';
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
  private _arrival: _Arrival | null = null;
  // For each loaded chunk that was generated dry, and so can be made again, a hash of its terrain then.
  private _as_generated: Dictionary<int, int> = Dictionary<int, int>();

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
    return this.prepare_ahead(this._key);
  }

  prepare_ahead(key: int): boolean {
    const side: int = _ChunkMaker.tiles_a_side(this._terrain);
    return this.source!.prepare(_Grid.key_x(key) * side, _Grid.key_y(key) * side);
  }

  /** Does one stage of the move under way. */
  advance(): void {
    const current: int = this.stage;
    this.stage = current === _ChunkLoader.ACTIVATE || current === _ChunkLoader.ERASE ? _ChunkLoader.IDLE : current + 1;
    if (current === _ChunkLoader.PREPARE) {
      this._arrival = this._prepare(this._coords);
      if (this._arrival === null) this.stage = _ChunkLoader.IDLE;
    } else if (current === _ChunkLoader.PLACE) this._place(this._arrival!);
    else if (current === _ChunkLoader.ACTIVATE) this._activate([this._arrival!]);
    else if (current === _ChunkLoader.STORE) this._put_away();
    else _ChunkTiles.take_back(this._terrain, this._key);
  }

  finish(): void {
    while (this.stage !== _ChunkLoader.IDLE) this.advance();
  }

  load_now(coords: Vector2i): void {
    this.load_all(PackedInt64Array([_Grid.key(coords.x, coords.y)]));
  }

  /** All the tiles are placed before any are read, since a large one may block cells of another chunk. */
  load_all(keys: PackedInt64Array): void {
    this.finish();
    const terrain: _Terrain = this._terrain;
    const order: PackedInt64Array = keys.duplicate();
    order.sort();
    const limits: Rect2i = terrain.chunk_limits();
    if (!terrain.streamed && order.size() > maxi(_Records.FEW, terrain.chunks.size()))
      terrain.layers.hold(terrain.chunks_area());
    const arrivals: _Arrival[] = [];
    for (const at of range(order.size())) {
      const key: int = order[at];
      const coords: Vector2i = _ChunkMap.coords_of(key);
      if (
        (at > 0 && key === order[at - 1]) ||
        terrain.chunks.has(key) ||
        this.refused.has(key) ||
        !limits.has_point(coords)
      )
        continue;
      const arrival: _Arrival | null = this._prepare(coords);
      if (arrival === null) continue;
      this._place(arrival);
      arrivals.append(arrival);
    }
    if (!arrivals.is_empty()) this._activate(arrivals);
    terrain.layers.hold(Rect2i());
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

  // Null for a chunk that is refused.
  private _prepare(coords: Vector2i): _Arrival | null {
    const arrival: _Arrival = new _Arrival();
    arrival.key = coords.x * _Grid.KEY_STRIDE + coords.y;
    if (this._terrain.streamed && !this.store.records.has(arrival.key) && this.find_chunk.is_valid()) {
      this.asking = true;
      const result: Error = this.find_chunk.call(coords) as Error;
      this.asking = false;
      if (result !== Error.OK) {
        this.refused.set(arrival.key, result);
        this._announce(coords, _ChunkLoader.REFUSED);
        return null;
      }
    }
    arrival.stored = this.store.peek(arrival.key);
    arrival.patch = this.complete(coords, arrival.stored);
    return arrival;
  }

  private _place(arrival: _Arrival): void {
    const patch: _Patch = arrival.patch;
    if (arrival.stored === null && this.source === null && !this._terrain.streamed) return;
    _ChunkTiles.put(this._terrain, arrival.key, patch, arrival.stored === null);
    if (arrival.stored === null) arrival.terrain_hash = this._patch_hash(patch);
    // A whole world's tiles would otherwise be in memory at once.
    patch.tiles = [];
  }

  private _activate(arrivals: _Arrival[]): void {
    const terrain: _Terrain = this._terrain;
    const had_chunks: boolean = !terrain.chunks.is_empty();
    const solids: PackedByteArray[] = [];
    const liquids: _Cells[] = [];
    const buried: Vector2i[] = [];
    for (const arrival of arrivals) {
      const solid: PackedByteArray = terrain.add_chunk(arrival.key);
      const cells: _Cells = arrival.patch.cells;
      if (!cells.amounts.is_empty() && solid.has(1)) this._clear_for_liquid(arrival, solid, buried);
      if (arrival.stored !== arrival.patch && !cells.amounts.is_empty())
        this.generated += cells.total() - (arrival.stored === null ? 0.0 : arrival.stored.cells.total());
      if (arrival.stored !== null) this.store.drop(arrival.stored);
      else if (terrain.streamed && cells.total() === 0.0) this._as_generated.set(arrival.key, arrival.terrain_hash);
      solids.append(solid);
      liquids.append(cells);
      this._announce(Vector2i(arrival.patch.cx, arrival.patch.cy), _ChunkLoader.LOADED);
    }
    terrain.sim.load_chunks(solids, liquids);
    if (had_chunks && terrain.layers.overhang > 0) {
      for (const arrival of arrivals) terrain.read_tiles(terrain.area_of(arrival.key).grow(terrain.layers.overhang));
    }
    for (const cell of buried) terrain.apply(cell);
    terrain.commit();
  }

  // New liquid is not made inside a painted tile. Stored liquid is loaded, and then pushed aside.
  private _clear_for_liquid(arrival: _Arrival, solid: PackedByteArray, buried: Vector2i[]): void {
    for (const liquid of arrival.patch.cells.present()) {
      const amounts: PackedFloat64Array = arrival.patch.cells.amounts[liquid];
      for (const at of range(amounts.size())) {
        if (solid[at] === 0 || amounts[at] === 0.0) continue;
        if (arrival.stored === null) {
          amounts[at] = 0.0;
        } else {
          solid[at] = 0;
          buried.append(this._terrain.cell_at(arrival.key, at));
        }
      }
    }
  }

  private _put_away(): void {
    const patch: _Patch = _Patch.create(this._coords.x, this._coords.y, this._terrain.size);
    _ChunkTiles.record(this._terrain, this._key, patch, false);
    patch.cells = this._terrain.sim.unload_chunk(this._coords.x, this._coords.y);
    this._terrain.remove_chunk(this._key);
    if (this._as_generated.get(this._key, -1) !== this._patch_hash(patch) || patch.cells.total() > 0.0)
      this.store.put(patch);
    this._as_generated.erase(this._key);
    this._announce(this._coords, _ChunkLoader.UNLOADED);
  }

  private _patch_hash(patch: _Patch): int {
    return hash([patch.overrides, patch.tiles]);
  }

  private _announce(coords: Vector2i, event: int): void {
    this.events.append_array(PackedInt32Array([coords.x, coords.y, event]));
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
