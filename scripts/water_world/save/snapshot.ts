import { _ChunkStore } from './chunk_store';

/** Everything that a save holds. */
export class _Snapshot extends RefCounted {
  /** Every chunk, loaded or not. */
  store: _ChunkStore = new _ChunkStore();
  /** The keys of the chunks that were loaded. */
  loaded: PackedInt64Array = PackedInt64Array();
  /** Records that have yet to join the store. Listing them takes a tenth of the time, and a worker thread can do the rest. */
  live_keys: PackedInt64Array = PackedInt64Array();
  live_records: PackedByteArray[] = [];
  /** By liquid, its name in UTF-8. */
  names: PackedByteArray[] = [];
  cells_per_tile: int = 1;
  /** The bounds in cells; a width of 0 means endless. */
  x: int = 0;
  y: int = 0;
  width: int = 0;
  height: int = 0;
  steps: int = 0;
  /** The falling blocks, RUBBLE_FIELDS numbers each: column, row, 256ths below the row, speed, tile. */
  rubble: PackedInt64Array = PackedInt64Array();
  /** Of the solid cells and the settings that the solver's state is for. */
  fingerprint: int = 0;
  /** Has its own version, and may be empty. */
  solver: PackedByteArray = PackedByteArray();
  /** In one that was decoded, the most terrain layers that a chunk has. */
  layer_count: int = 0;

  /** Brings it to a chunk size, with the liquids renumbered as `_Patch.renumber` does. */
  convert(chunk_size: int, numbers: PackedInt32Array): void {
    const old_size: int = this.store.size;
    const old_keys: PackedInt64Array = this.loaded;
    if (!_ChunkStore.keeps_numbers(numbers)) this.solver = PackedByteArray();
    this.store = this.store.converted(chunk_size, numbers);
    if (chunk_size === old_size) return;
    this.loaded = PackedInt64Array();
    for (const key of old_keys) this.loaded.append_array(this.store.keys_under(key, old_size));
  }
}

export namespace _Snapshot {
  export const RUBBLE_FIELDS: int = 5;
  /** Each piece costs a few microseconds in every step. */
  export const MAX_RUBBLE: int = 4096;
  /** Room for Terraria's 4,200 x 1,200, and a few seconds to set up. */
  export const MAX_LOADED_CELLS: int = 8388608;
}
