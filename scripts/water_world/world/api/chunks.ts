import { _Grid } from '../../sim/grid';
import { _ChunkStore } from '../../save/chunk_store';
import { _Envelope } from '../../save/envelope';
import { _Patch } from '../../save/patch';
import { _SaveCodec } from '../../save/save_codec';
import { _Snapshot } from '../../save/snapshot';
import { _ChunkMap } from '../../terrain/chunk_map';
import { _Extent } from '../../terrain/extent';
import { _AreaChecks } from '../area_checks';
import { _Checks } from '../checks';
import { _Files } from './files';
import { _Saves } from './saves';
import { _State } from '../state';
import { _Calls } from './calls';

/** The calls that load, unload and save single chunks, with their checks. */
export class _Chunks extends _Calls {
  private _saves: _Saves = null!;

  use(saves: _Saves): void {
    this._saves = saves;
    this.world.find_chunk = this._find;
    this.world.chunk_left.connect(this._on_chunk_unloaded);
  }

  load_chunk(coords: Vector2i): Error {
    const state: _State | null = this._open_at(coords);
    if (state === null) return Error.ERR_PARAMETER_RANGE_ERROR;
    const size: int = state.terrain.size;
    if (!state.loader.is_loaded(coords) && state.terrain.chunks.size() * size * size >= _Snapshot.MAX_LOADED_CELLS) {
      _Checks.fail(`The chunk ${coords} was not loaded: the limit is ${_Snapshot.MAX_LOADED_CELLS} loaded cells.`);
      return Error.ERR_OUT_OF_MEMORY;
    }
    const key: int = _Grid.key(coords.x, coords.y);
    state.loader.refused.erase(key);
    if (state.streamer !== null) state.streamer.demand(state.terrain.chunk_area(coords));
    else state.loader.load_now(coords);
    const result: Error = state.loader.refused.get(key, Error.OK);
    this._announce();
    return result;
  }

  unload_chunk(coords: Vector2i): Error {
    const state: _State | null = this._open_at(coords);
    if (state === null) return Error.ERR_PARAMETER_RANGE_ERROR;
    if (!state.terrain.streamed) {
      _Checks.fail('Chunks unload only in a world with a generator or manual_loading.');
      return Error.ERR_UNAVAILABLE;
    }
    state.loader.unload_now(coords);
    if (state.streamer !== null) state.streamer.replan_soon();
    this._announce();
    return Error.OK;
  }

  load_around_viewers(): void {
    const state: _State | null = this.world.open_fully();
    if (state === null) return;
    this.world.load_views(true);
    this._announce();
  }

  save(coords: Vector2i): PackedByteArray {
    const state: _State | null = this._open_at(coords);
    if (state === null) return PackedByteArray();
    const key: int = _Grid.key(coords.x, coords.y);
    const patch: _Patch | null = state.terrain.chunks.has(key)
      ? state.loader.capture(key, !state.terrain.streamed)
      : state.loader.store.peek(key);
    if (patch === null) return PackedByteArray();
    const snapshot: _Snapshot = new _Snapshot();
    snapshot.store = _ChunkStore.create(patch.size);
    snapshot.store.put(patch);
    snapshot.cells_per_tile = state.layers.per_tile;
    snapshot.names = state.liquid_set.names();
    return _SaveCodec.encode(_Envelope.CHUNK, snapshot);
  }

  restore(bytes: PackedByteArray): Error {
    const state: _State | null = this.world.open_fully();
    const patch: _Patch | null = this._read(state, bytes);
    if (state === null || patch === null) return this._saves.error;
    state.loader.finish();
    const loaded: PackedInt64Array = PackedInt64Array();
    for (const key of state.loader.store.keys_under(_Grid.key(patch.cx, patch.cy), patch.size)) {
      if (state.terrain.chunks.has(key)) loaded.append(key);
      state.loader.refused.erase(key);
    }
    for (const coords of _ChunkMap.coords_of_all(loaded)) state.loader.unload_now(coords);
    _Chunks._merge(state, patch);
    state.loader.load_all(loaded);
    if (state.streamer !== null) state.streamer.replan_soon();
    this._announce();
    return Error.OK;
  }

  forget(coords: Vector2i): Error {
    const state: _State | null = this._open_at(coords);
    if (state === null) return Error.ERR_PARAMETER_RANGE_ERROR;
    if (state.loader.area_in_hand() === state.terrain.chunk_area(coords)) state.loader.finish();
    if (state.loader.is_loaded(coords)) return Error.ERR_BUSY;
    const patch: _Patch | null = state.loader.store.take(_Grid.key(coords.x, coords.y));
    if (patch !== null) state.carry('restored', -patch.cells.total());
    return Error.OK;
  }

  /** Writes the chunk to `chunk_folder`, and forgets it if it is not loaded. */
  store(coords: Vector2i): Error {
    if (this.world.settings.chunk_folder === '') {
      _Checks.fail('Set chunk_folder before storing chunks.');
      return Error.ERR_UNCONFIGURED;
    }
    const bytes: PackedByteArray = this.save(coords);
    if (bytes.is_empty()) return this._open_at(coords) === null ? Error.ERR_PARAMETER_RANGE_ERROR : Error.OK;
    DirAccess.make_dir_recursive_absolute(this.world.settings.chunk_folder);
    const result: Error = _Files.write(this._path_of(coords), bytes);
    if (result === Error.OK) this.forget(coords);
    return result;
  }

  /** Every chunk in memory, loaded or not. Returns the first error. */
  store_all(): Error {
    if (!this.world.is_own()) return Error.ERR_UNAUTHORIZED;
    const state: _State | null = this.world.open_fully();
    if (state === null) return Error.ERR_BUSY;
    state.loader.finish();
    const keys: PackedInt64Array = PackedInt64Array(state.loader.store.records.keys());
    keys.append_array(state.loaded_keys());
    for (const coords of _ChunkMap.coords_of_all(keys)) {
      const result: Error = this.store(coords);
      if (result !== Error.OK) return result;
    }
    return Error.OK;
  }

  /** For a `chunk_folder` that is set late. Its files win, or what was generated meanwhile would be written over them. */
  take_up_folder(): void {
    const state: _State | null = this.world.state === null ? null : this.world.open_fully();
    if (state === null || !state.terrain.streamed || this.world.settings.chunk_folder === '') return;
    state.loader.finish();
    state.loader.refused.clear();
    const loaded: PackedInt64Array = state.loaded_keys();
    for (const coords of _ChunkMap.coords_of_all(
      gd.ops.add(loaded, PackedInt64Array(state.loader.store.records.keys())),
    )) {
      if (!FileAccess.file_exists(_Files.place_of(this._path_of(coords)))) continue;
      state.loader.unload_now(coords);
      this.forget(coords);
    }
    state.loader.load_all(loaded);
    if (state.streamer !== null) state.streamer.replan_soon();
  }

  private _on_chunk_unloaded(coords: Vector2i): void {
    const state: _State = this.world.state!;
    if (this.world.settings.chunk_folder !== '' && state.loader.store.records.has(_Grid.key(coords.x, coords.y)))
      this.store(coords);
  }

  private _path_of(coords: Vector2i): string {
    return this.world.settings.chunk_folder.path_join(`${coords.x}_${coords.y}.water`);
  }

  private _open_at(coords: Vector2i): _State | null {
    const state: _State | null = this.world.is_own() ? this.world.open_fully() : null;
    if (state === null || state.terrain.chunk_limits().has_point(coords)) return state;
    _AreaChecks.outside(`The chunk ${coords}`, state.bounds, state.terrain.streamed);
    return null;
  }

  private _announce(): void {
    this.world.take_chunk_events();
    this.world.events.deliver(false);
  }

  private _read(state: _State | null, bytes: PackedByteArray): _Patch | null {
    const snapshot: _Snapshot | null = this._saves.read(state, _Envelope.CHUNK, bytes);
    if (state === null || snapshot === null) return null;
    const patch: _Patch = snapshot.store.peek(snapshot.store.records.keys()[0])!;
    patch.renumber(this._saves.numbers);
    const area: Rect2i = state.terrain.area;
    const cells: Rect2i = Rect2i(patch.cells.x, patch.cells.y, patch.size, patch.size);
    const near: boolean = state.terrain.chunk_limits().intersects(state.terrain.chunks_under(cells));
    const kept: Rect2i = _Extent.with_gutter(area, this.world.settings.drains());
    if (near && patch.clip(kept.position.x, kept.position.y, kept.end.x, kept.end.y) === 0.0) return patch;
    const cause: string = `it reaches outside this world's bounds, ${area}`;
    this._saves.error = _Checks.refuse_save(Error.ERR_PARAMETER_RANGE_ERROR, cause);
    return null;
  }

  // Puts a chunk that is about to be generated in the store, if the game or the folder has it.
  private _find(coords: Vector2i): Error {
    const provider: Callable = this.world.settings.chunk_provider;
    const answers: unknown[] = [provider.is_valid() ? provider.call(coords) : null];
    const type: int = gd.typeof(answers[0]!);
    if (type !== Variant.Type.TYPE_NIL && type !== Variant.Type.TYPE_PACKED_BYTE_ARRAY)
      return _Checks.refuse_save(Error.ERR_INVALID_DATA, `chunk_provider gave no PackedByteArray for ${coords}`);
    const bytes: PackedByteArray = answers[0] === null ? PackedByteArray() : (answers[0] as PackedByteArray);
    if (!bytes.is_empty()) return this._take_in(coords, bytes);
    const path: string = this._path_of(coords);
    if (this.world.settings.chunk_folder === '' || !FileAccess.file_exists(_Files.place_of(path))) return Error.OK;
    const stored: PackedByteArray = PackedByteArray();
    const result: Error = _Files.read(path, stored);
    return result === Error.OK ? this._take_in(coords, stored) : result;
  }

  private _take_in(coords: Vector2i, bytes: PackedByteArray): Error {
    const state: _State = this.world.state!;
    const patch: _Patch | null = this._read(state, bytes);
    if (patch === null) return this._saves.error;
    if (patch.size !== state.terrain.size || Vector2i(patch.cx, patch.cy) !== coords) {
      const saved: string = `the chunk ${Vector2i(patch.cx, patch.cy)} at a chunk_size of ${patch.size}`;
      return _Checks.refuse_save(
        Error.ERR_INVALID_DATA,
        `it was to be the chunk ${coords}, and is another chunk: ${saved}`,
      );
    }
    _Chunks._merge(state, patch);
    return Error.OK;
  }

  private static _merge(state: _State, patch: _Patch): void {
    const before: float = state.loader.store.total();
    state.loader.store.merge(patch);
    state.carry('restored', state.loader.store.total() - before);
  }
}
