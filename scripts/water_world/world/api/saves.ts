import { _TileNumber } from '../../generation/tile_number';
import { _ChunkStore } from '../../save/chunk_store';
import { _Envelope } from '../../save/envelope';
import { _Patch } from '../../save/patch';
import { _SaveCodec } from '../../save/save_codec';
import { _Snapshot } from '../../save/snapshot';
import { _Extent } from '../../terrain/extent';
import { _ChunkTiles } from '../../terrain/streaming/chunk_tiles';
import { _Amount } from '../../sim/amount';
import { _Cells } from '../../sim/cells';
import { _Liquids } from '../../sim/liquids';
import { _Simulation } from '../../sim/simulation';
import { _Checks } from '../checks';
import { _State } from '../state';
import { _Calls } from './calls';

/** Saves and loads a whole world. Every reason to refuse a save is found before anything is changed. */
export class _Saves extends _Calls {
  /** Why the last `read` gave null. */
  error: Error = Error.OK;
  /** From the last `read`: by saved liquid, its index in this world. */
  numbers: PackedInt32Array = PackedInt32Array();

  save(): PackedByteArray {
    const state: _State | null = this.open_for_saving(true);
    return state === null ? PackedByteArray() : _Saves.encode(state.capture_records());
  }

  /**
   * The state, with automatic bounds that take in every tile, and with every change noted in `terrain.unsaved`. Tiles
   * that a layer has not reported are noticed only if `thorough`.
   */
  open_for_saving(thorough: boolean): _State | null {
    if (!this.world.is_own()) return null;
    const reported: boolean = this.world.flush_layers();
    let state: _State | null = this.world.open_fully();
    if (state === null) return null;
    const rereads: boolean = thorough && !reported;
    if (state.terrain.outgrown || rereads) state = this.world.grow_bounds();
    // The save holds the tiles as they are, so the water must know of them all to go on as the saved one will.
    if (rereads) state.terrain.read_all_tiles();
    state.loader.finish();
    state.terrain.commit();
    this.world.take_changes();
    this.world.touched = true;
    return state;
  }

  /** Any thread may do this. Empty, after an error, when it is too large. */
  static encode(snapshot: _Snapshot): PackedByteArray {
    for (const at of range(snapshot.live_keys.size()))
      snapshot.store.records.set(snapshot.live_keys[at], snapshot.live_records[at]);
    const bytes: PackedByteArray = _SaveCodec.encode(_Envelope.WORLD, snapshot);
    if (bytes.size() <= _Envelope.MAX_BYTES) return bytes;
    const sizes: string = `${bytes.size()} bytes, and the limit is ${_Envelope.MAX_BYTES}`;
    _Checks.fail(`The save is too large: ${sizes}. Keep chunks in a chunk_folder.`);
    return PackedByteArray();
  }

  load_world(bytes: PackedByteArray): Error {
    const snapshot: _Snapshot | null = this.read(this.world.open_fully(), _Envelope.WORLD, bytes);
    if (snapshot === null) return this.error;
    const before: _State = this.world.state!;
    before.loader.finish();
    const saved_bounds: Rect2i = this._saved_bounds(snapshot);
    snapshot.convert(before.terrain.size, this.numbers);
    // A game that loads chunks itself keeps the ones it has.
    if (this.world.settings.manual_loading) snapshot.loaded = before.loaded_keys();
    const area: Rect2i = saved_bounds.has_area() ? saved_bounds : before.terrain.area;
    const kept: Rect2i = _Extent.with_gutter(area, this.world.settings.drains());
    if (snapshot.store.clip(kept.position.x, kept.position.y, kept.end.x, kept.end.y) > 0.0)
      return _Checks.refuse_save(Error.ERR_PARAMETER_RANGE_ERROR, `it has liquid outside this world's bounds, ${area}`);
    // Automatic bounds held every tile when the save was made, so those outside them have been built since.
    if (saved_bounds.has_area()) _ChunkTiles.erase_outside(before.layers, snapshot.store, this._reach_of_tiles());
    const restored: float = snapshot.store.total();
    this.world.replace_state(snapshot, before.liquid_set, saved_bounds);
    this.world.state!.carry('restored', restored);
    return Error.OK;
  }

  /** Checks and decodes a save, all of which this world can hold. Returns null after reporting why it cannot. */
  read(state: _State | null, kind: int, bytes: PackedByteArray): _Snapshot | null {
    this.error = Error.ERR_BUSY;
    if (state === null) return null;
    this.error = Error.ERR_UNAUTHORIZED;
    if (!this.world.is_own()) return null;
    const envelope: _Envelope = _Envelope.open(kind, bytes);
    const snapshot: _Snapshot | null = _SaveCodec.decode(kind, envelope);
    if (snapshot === null) {
      this.error = _Checks.refuse_save(_Saves._error_for(envelope.fault), envelope.message);
      return null;
    }
    this.numbers = state.liquid_set.numbers_for(snapshot.names);
    this.error = this._check_liquids(snapshot);
    if (this.error === Error.OK) this.error = this._check_chunks(state, snapshot);
    return this.error === Error.OK ? snapshot : null;
  }

  // Tiles too far out for the bounds to take in were never part of the world.
  private _reach_of_tiles(): Rect2i {
    return this.world.maker.bounds_around(this.world.state!.layers, this.world.settings.paint());
  }

  private _check_liquids(snapshot: _Snapshot): Error {
    for (const liquid of range(this.numbers.size())) {
      if (this.numbers[liquid] >= 0 || snapshot.store.total(liquid) === 0.0) continue;
      const liquid_name: string = snapshot.names[liquid].slice(0, 80).get_string_from_utf8();
      const cause: string = `it has the liquid "${liquid_name}", which this world does not hold`;
      return _Checks.refuse_save(Error.ERR_DOES_NOT_EXIST, cause);
    }
    return Error.OK;
  }

  private _check_chunks(state: _State, snapshot: _Snapshot): Error {
    if (snapshot.cells_per_tile !== state.layers.per_tile) {
      const counts: string = `${snapshot.cells_per_tile}, and this world has ${state.layers.per_tile}`;
      return _Checks.refuse_save(Error.ERR_UNAVAILABLE, `it was made with a cells_per_tile of ${counts}`);
    }
    // A world with no layer at all, such as a server's, keeps the tiles as solid cells.
    const lacking: PackedInt32Array = PackedInt32Array();
    for (const layer of range(state.layers.usable().is_empty() ? 0 : snapshot.layer_count)) {
      if (layer >= state.layers.links.size() || !state.layers.links[layer].is_usable()) lacking.append(layer);
    }
    const unit: float = this.world.settings.flow_rule === _Simulation.SOURCE_BLOCKS ? 0.0 : this.world.settings.unit();
    const mixed: boolean = snapshot.store.totals.count(0.0) < snapshot.store.totals.size() - 1;
    if (lacking.is_empty() && unit === 0.0 && !mixed) return Error.OK;
    const store: _ChunkStore = snapshot.store;
    for (const key of store.records.keys()) {
      const patch: _Patch = store.decoded.has(key) ? store.decoded.get(key) : store.peek(key)!;
      if (this._is_overfull(patch.cells, state.liquid_set.table)) {
        const full: string =
          'it has more in a cell than fits. Was one of its liquids a gas when it was saved, or the reverse?';
        return _Checks.refuse_save(Error.ERR_FILE_CORRUPT, full);
      }
      for (const layer of lacking) {
        if (!_Saves._has_tiles(patch, layer)) continue;
        const cause: string = `it has tiles on entry ${layer} of Terrain Layers, and this world has no layer there`;
        return _Checks.refuse_save(Error.ERR_DOES_NOT_EXIST, cause);
      }
      if (unit === 0.0 || _Saves._is_in_units(patch, unit)) continue;
      const rounding: string = `this flow rule holds liquid only in steps of ${unit}, and would round some away`;
      return _Checks.refuse_save(Error.ERR_UNAVAILABLE, `${rounding}. Set flow_rule to the one it was saved with`);
    }
    return Error.OK;
  }

  // A cell has room for one of liquid and one of gas, and only the world knows which is which.
  private _is_overfull(cells: _Cells, table: _Liquids): boolean {
    const present: PackedInt32Array = cells.present();
    if (present.size() < 2) return false;
    const count: int = cells.width * cells.height;
    const sums: PackedFloat64Array = _Amount.zeros(2 * count);
    for (const liquid of present) {
      const first: int = this.numbers[liquid] >= 0 && table.is_gas(this.numbers[liquid]) ? count : 0;
      const amounts: PackedFloat64Array = cells.amounts[liquid];
      for (const at of range(count)) sums[first + at] += amounts[at];
    }
    sums.sort();
    return sums[sums.size() - 1] > 1.0;
  }

  // Automatic bounds follow the save, provided that it holds the cells it claims.
  private _saved_bounds(snapshot: _Snapshot): Rect2i {
    const saved: Rect2i = Rect2i(snapshot.x, snapshot.y, snapshot.width, snapshot.height);
    const store: _ChunkStore = snapshot.store;
    if (!this.world.settings.has_automatic_bounds() || _Extent.is_too_large(saved)) return Rect2i();
    return saved.has_area() && saved.get_area() <= store.records.size() * store.size * store.size ? saved : Rect2i();
  }

  private static _has_tiles(patch: _Patch, layer: int): boolean {
    const tiles: PackedInt64Array = layer < patch.tiles.size() ? patch.tiles[layer] : PackedInt64Array();
    return tiles.count(_TileNumber.KEEP) + tiles.count(_TileNumber.EMPTY) < tiles.size();
  }

  private static _is_in_units(patch: _Patch, unit: float): boolean {
    for (const amount of patch.cells.summed(-1)) {
      if (fmod(amount, unit) !== 0.0) return false;
    }
    return true;
  }

  private static _error_for(fault: int): Error {
    if (fault === _Envelope.FOREIGN) return Error.ERR_FILE_UNRECOGNIZED;
    return fault === _Envelope.TOO_LARGE ? Error.ERR_OUT_OF_MEMORY : Error.ERR_FILE_CORRUPT;
  }
}
