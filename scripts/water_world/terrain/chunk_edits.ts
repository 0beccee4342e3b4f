import { _Patch } from '../save/patch';

/** What has been done to the terrain of the loaded chunks, by chunk key. Planes go row by row, and are made on first use. */
export class _ChunkEdits extends RefCounted {
  /** In a chunk. */
  cell_count: int = 0;
  private _overrides: Dictionary<int, PackedByteArray> = Dictionary<int, PackedByteArray>();
  private _originals: Dictionary<int, PackedInt64Array> = Dictionary<int, PackedInt64Array>();

  is_empty(): boolean {
    return this._overrides.is_empty() && this._originals.is_empty();
  }

  /** By cell, one of `_Patch`'s overrides; empty while there is none. */
  overrides(key: int): PackedByteArray {
    return this._overrides.get(key, PackedByteArray());
  }

  override_at(key: int, at: int): int {
    if (!this._overrides.has(key)) return _Patch.NO_OVERRIDE;
    const plane: PackedByteArray = this._overrides.get(key);
    return plane[at];
  }

  /** Returns whether that is a change. */
  set_override(key: int, at: int, value: int): boolean {
    if (value === this.override_at(key, at)) return false;
    const plane: PackedByteArray = this._overrides.get_or_add(key, PackedByteArray());
    plane.resize(this.cell_count);
    plane[at] = value;
    return true;
  }

  forget_overrides(key: int): void {
    this._overrides.erase(key);
  }

  /**
   * In a streamed world, the tile that each cell of a layer held before we changed it, or KEEP; empty while we have
   * changed none. Unloading puts these back, so a layer holds nothing of ours outside the loaded chunks, and loading a
   * save needs no other undo.
   */
  originals(key: int, layer: int): PackedInt64Array {
    return this._originals.get(_ChunkEdits._place(key, layer), PackedInt64Array());
  }

  /** Like `originals`, for writing to. */
  original_plane(key: int, layer: int): PackedInt64Array {
    const plane: PackedInt64Array = this._originals.get_or_add(_ChunkEdits._place(key, layer), PackedInt64Array());
    plane.resize(this.cell_count);
    return plane;
  }

  set_originals(key: int, layer: int, tiles: PackedInt64Array): void {
    this._originals.set(_ChunkEdits._place(key, layer), tiles);
  }

  forget_originals(key: int, layer: int): void {
    this._originals.erase(_ChunkEdits._place(key, layer));
  }

  private static _place(key: int, layer: int): int {
    return key * _Patch.MAX_LAYERS + layer;
  }
}
