import { _ChunkStore } from '../../save/chunk_store';
import { _Envelope } from '../../save/envelope';
import { _SaveCodec } from '../../save/save_codec';
import { _Snapshot } from '../../save/snapshot';
import { WaterWorld } from '../water_world';
import { _Builder } from './builder';
import { _Checks } from './checks';
import { _Extent } from './extent';
import { _Host } from './host';
import { _State } from './state';

/** Saves and loads a whole world. Every reason to refuse a save is found before anything is changed. */
export class _Saves extends RefCounted {
  /** Why the last `read` gave null. */
  error: Error = Error.OK;
  /** From the last `read`: by saved liquid, its index in this world. */
  numbers: PackedInt32Array = PackedInt32Array();
  private _host!: _Host;

  static create(host: _Host): _Saves {
    const saves: _Saves = new _Saves();
    saves._host = host;
    return saves;
  }

  save(): PackedByteArray {
    const state: _State | null = this._host.open_fully();
    if (state === null) return PackedByteArray();
    // The save holds the tiles as they are, so the water must know of them all to go on as the saved one will.
    state.terrain.reread(state.terrain.area);
    const bytes: PackedByteArray = _SaveCodec.encode(_Envelope.WORLD, state.capture(true));
    if (bytes.size() <= _Envelope.MAX_BYTES) return bytes;
    _Checks.fail(
      `The save is too large: ${bytes.size()} bytes, and the limit is ${_Envelope.MAX_BYTES}. Save chunks one by one.`,
    );
    return PackedByteArray();
  }

  load_world(bytes: PackedByteArray): Error {
    const snapshot: _Snapshot | null = this.read(this._host.open_fully(), _Envelope.WORLD, bytes);
    if (snapshot === null) return this.error;
    const host: _Host = this._host;
    const world: WaterWorld = host.world;
    const before: _State = host.state!;
    before.loader.finish();
    const bounds: Rect2i = this._bounds_for(snapshot, before);
    const area: Rect2i = before.terrain.streamed ? before.terrain.area : bounds;
    // A game that loads chunks itself keeps the ones it has.
    const keys: PackedInt64Array = world.manual_loading
      ? _Builder.convert(snapshot, before.loaded_keys(), world.chunk_size, world.chunk_size, this.numbers)
      : _Builder.convert(snapshot, snapshot.loaded, snapshot.store.size, world.chunk_size, this.numbers);
    if (_Builder.clip(snapshot.store, area) > 0.0) {
      return this.refuse(Error.ERR_PARAMETER_RANGE_ERROR, `it has liquid outside this world's bounds, ${area}`);
    }
    before.close();
    if (!before.terrain.streamed && !world.bounds.has_area()) host.builder.grown_bounds = bounds;
    const state: _State = host.builder.empty_state(host.builder.mixture(), host.builder.link_layers(), bounds);
    state.carry('restored', snapshot.store.total());
    host.adopt(state);
    state.restore(snapshot, keys);
    host.outbox.steps = 0;
    host.resumed = true;
    return Error.OK;
  }

  /** Checks and decodes a save whose liquids this world has. Returns null after reporting why it cannot. */
  read(state: _State | null, kind: int, bytes: PackedByteArray): _Snapshot | null {
    this.error = Error.ERR_BUSY;
    if (state === null) return null;
    const envelope: _Envelope = _Envelope.open(kind, bytes);
    const snapshot: _Snapshot | null = _SaveCodec.decode(kind, envelope);
    if (snapshot === null) {
      this.refuse(_Saves._error_for(envelope.fault), envelope.message);
      return null;
    }
    this.numbers = state.mixture.numbers_for(snapshot.names);
    for (const liquid of range(this.numbers.size())) {
      if (this.numbers[liquid] >= 0 || snapshot.store.total(liquid) === 0.0) continue;
      const liquid_name: string = snapshot.names[liquid].slice(0, 80).get_string_from_utf8();
      this.refuse(Error.ERR_DOES_NOT_EXIST, `it has the liquid "${liquid_name}", which this world does not hold`);
      return null;
    }
    return snapshot;
  }

  refuse(code: Error, cause: string): Error {
    _Checks.fail(`The save was not loaded because ${cause}.`);
    this.error = code;
    return code;
  }

  // Automatic bounds follow the save, provided that it holds the cells it claims.
  private _bounds_for(snapshot: _Snapshot, before: _State): Rect2i {
    if (before.terrain.streamed || this._host.world.bounds.has_area()) return before.bounds;
    const saved: Rect2i = Rect2i(snapshot.x, snapshot.y, snapshot.width, snapshot.height);
    const store: _ChunkStore = snapshot.store;
    const held: int = store.records.size() * store.size * store.size;
    return saved.has_area() && !_Extent.is_too_large(saved) && saved.get_area() <= held ? saved : before.bounds;
  }

  private static _error_for(fault: int): Error {
    if (fault === _Envelope.FOREIGN) return Error.ERR_FILE_UNRECOGNIZED;
    return fault === _Envelope.TOO_LARGE ? Error.ERR_OUT_OF_MEMORY : Error.ERR_FILE_CORRUPT;
  }
}
