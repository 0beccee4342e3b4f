import { _Grid } from '../../sim/grid';
import { _ChunkStore } from '../../save/chunk_store';
import { _Envelope } from '../../save/envelope';
import { _Patch } from '../../save/patch';
import { _SaveCodec } from '../../save/save_codec';
import { _Snapshot } from '../../save/snapshot';
import { _Checks } from './checks';
import { _Host } from './host';
import { _Saves } from './saves';
import { _State } from './state';

/** The calls that load, unload and save single chunks, with their checks. */
export class _ChunkCalls extends RefCounted {
  private _host!: _Host;
  private _saves!: _Saves;

  static create(host: _Host, saves: _Saves): _ChunkCalls {
    const calls: _ChunkCalls = new _ChunkCalls();
    calls._host = host;
    calls._saves = saves;
    host.chunk_finder = calls._find;
    return calls;
  }

  load_chunk(coords: Vector2i): Error {
    const state: _State | null = this._open_at(coords);
    if (state === null) return Error.ERR_PARAMETER_RANGE_ERROR;
    const size: int = state.terrain.size;
    if (!state.loader.is_loaded(coords) && state.terrain.chunks.size() * size * size >= _Snapshot.MAX_LOADED_CELLS) {
      _Checks.fail(`The chunk ${coords} was not loaded: the limit is ${_Snapshot.MAX_LOADED_CELLS} loaded cells.`);
      return Error.ERR_OUT_OF_MEMORY;
    }
    if (state.streamer !== null) state.streamer.demand(state.terrain.chunk_area(coords));
    else state.loader.load_now(coords);
    this._announce(state);
    return Error.OK;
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
    this._announce(state);
    return Error.OK;
  }

  load_around_viewers(): void {
    const state: _State | null = this._host.open_fully();
    if (state === null) return;
    this._host.load_views(state, true);
    this._announce(state);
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
    snapshot.names = state.mixture.names();
    return _SaveCodec.encode(_Envelope.CHUNK, snapshot);
  }

  restore(bytes: PackedByteArray): Error {
    const state: _State | null = this._host.open_fully();
    const patch: _Patch | null = this._read(state, bytes);
    if (state === null || patch === null) return this._saves.error;
    state.loader.finish();
    const loaded: PackedInt64Array = PackedInt64Array();
    for (const key of state.loader.store.keys_under(_Grid.key(patch.cx, patch.cy), patch.size)) {
      if (state.terrain.chunks.has(key)) loaded.append(key);
    }
    for (const coords of _State.coords_of(loaded)) state.loader.unload_now(coords);
    _ChunkCalls._merge(state, patch);
    state.loader.load_all(loaded);
    this._announce(state);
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

  private _open_at(coords: Vector2i): _State | null {
    const state: _State | null = this._host.open_fully();
    if (state === null || state.terrain.chunk_limits().has_point(coords)) return state;
    _Checks.outside(`The chunk ${coords}`, state.bounds, state.terrain.streamed);
    return null;
  }

  private _announce(state: _State): void {
    this._host.take_chunk_events(state);
    this._host.outbox.deliver_news(this._host.world);
  }

  private _read(state: _State | null, bytes: PackedByteArray): _Patch | null {
    const snapshot: _Snapshot | null = this._saves.read(state, _Envelope.CHUNK, bytes);
    if (state === null || snapshot === null) return null;
    const patch: _Patch = snapshot.store.peek(snapshot.store.records.keys()[0])!;
    patch.renumber(this._saves.numbers);
    const area: Rect2i = state.terrain.area;
    const cells: Rect2i = Rect2i(patch.cells.x, patch.cells.y, patch.size, patch.size);
    const near: boolean = state.terrain.chunk_limits().intersects(state.terrain.chunks_under(cells));
    if (near && patch.clip(area.position.x, area.position.y, area.end.x, area.end.y) === 0.0) return patch;
    this._saves.refuse(Error.ERR_PARAMETER_RANGE_ERROR, `it reaches outside this world's bounds, ${area}`);
    return null;
  }

  // Called by the loader, which is about to generate the chunk.
  private _find(coords: Vector2i): void {
    if (!this._host.world.chunk_provider.is_valid()) return;
    const state: _State = this._host.state!;
    const answers: unknown[] = [this._host.world.chunk_provider.call(coords)];
    if (gd.typeof(answers[0]) !== Variant.Type.TYPE_PACKED_BYTE_ARRAY) return;
    const answer: PackedByteArray = answers[0] as PackedByteArray;
    if (answer.is_empty()) return;
    const patch: _Patch | null = this._read(state, answer);
    if (patch === null) return;
    if (patch.size === state.terrain.size && Vector2i(patch.cx, patch.cy) === coords) _ChunkCalls._merge(state, patch);
    else this._saves.refuse(Error.ERR_INVALID_DATA, `chunk_provider was asked for ${coords} and gave another chunk`);
  }

  private static _merge(state: _State, patch: _Patch): void {
    const before: float = state.loader.store.total();
    state.loader.store.merge(patch);
    state.carry('restored', state.loader.store.total() - before);
  }
}
