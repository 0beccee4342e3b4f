import { _Amount } from '../sim/amount';
import { _Grid } from '../sim/grid';
import { _Liquids } from '../sim/liquids';
import { _Patch } from './patch';
import { _PatchCodec } from './patch_codec';

/** Chunks kept as records, with the exact total of the liquid in them. */
export class _ChunkStore extends RefCounted {
  size: int = 16;
  /** By chunk key. */
  records: Dictionary<int, PackedByteArray> = Dictionary<int, PackedByteArray>();
  /** By liquid. */
  totals: PackedFloat64Array = _Amount.zeros(_Liquids.MAX_COUNT);
  /** The size of the records together. */
  bytes: int = 0;
  /** Chunks that were decoded to check a save and are about to be needed again. `peek` hands each out once. */
  decoded: Dictionary<int, _Patch> = Dictionary<int, _Patch>();

  static create(chunk_size: int): _ChunkStore {
    const store: _ChunkStore = new _ChunkStore();
    store.size = chunk_size;
    return store;
  }

  copy(): _ChunkStore {
    const store: _ChunkStore = _ChunkStore.create(this.size);
    store.records.merge(this.records);
    store.totals = this.totals.duplicate();
    store.bytes = this.bytes;
    return store;
  }

  total(liquid: int = -1): float {
    return liquid < 0 ? _Amount.sum(this.totals) : this.totals[liquid];
  }

  /** A copy of a chunk, or null. */
  peek(key: int): _Patch | null {
    if (this.decoded.has(key)) {
      const patch: _Patch = this.decoded.get(key);
      this.decoded.erase(key);
      return patch;
    }
    return this.records.has(key) ? _PatchCodec.decode(this.records.get(key), this.size, _Liquids.MAX_COUNT) : null;
  }

  /** Adds a chunk that the store does not hold. */
  put(patch: _Patch): void {
    this.put_record(patch, _PatchCodec.encode(patch));
  }

  put_record(patch: _Patch, record: PackedByteArray): void {
    this.records.set(_Grid.key(patch.cx, patch.cy), record);
    this.bytes += record.size();
    this._count(patch, 1.0);
  }

  /** Removes the chunk that `patch` is an unchanged copy of. */
  drop(patch: _Patch): void {
    const key: int = _Grid.key(patch.cx, patch.cy);
    this.bytes -= this.records.get(key).size();
    this.records.erase(key);
    this._count(patch, -1.0);
  }

  take(key: int): _Patch | null {
    const patch: _Patch | null = this.peek(key);
    if (patch !== null) this.drop(patch);
    return patch;
  }

  /** The keys of this store's chunks that overlap a chunk of another size. */
  keys_under(key: int, other_size: int): PackedInt64Array {
    const ratio: float = float(other_size) / this.size;
    const cx: int = _Grid.key_x(key);
    const cy: int = _Grid.key_y(key);
    const keys: PackedInt64Array = PackedInt64Array();
    for (const x of range(floori(cx * ratio), ceili((cx + 1) * ratio))) {
      for (const y of range(floori(cy * ratio), ceili((cy + 1) * ratio))) keys.append(_Grid.key(x, y));
    }
    return keys;
  }

  /** Writes a patch of any size over what the store holds there. */
  merge(patch: _Patch): void {
    for (const key of this.keys_under(_Grid.key(patch.cx, patch.cy), patch.size)) {
      let target: _Patch | null = this.take(key);
      if (target === null) {
        target = _Patch.create(_Grid.key_x(key), _Grid.key_y(key), this.size);
        target.override_plane().fill(_Patch.UNKNOWN);
      }
      target.overlay(patch);
      this.put(target);
    }
  }

  /** The same cells in chunks of another size, with the liquids renumbered as `_Patch.renumber` does. */
  converted(chunk_size: int, numbers: PackedInt32Array): _ChunkStore {
    if (chunk_size === this.size && _ChunkStore.keeps_numbers(numbers)) return this;
    const store: _ChunkStore = _ChunkStore.create(chunk_size);
    for (const key of this.records.keys()) {
      const patch: _Patch = this.peek(key)!;
      patch.renumber(numbers);
      store.merge(patch);
    }
    return store;
  }

  /** Removes the liquid outside a rectangle of cells, and returns the amount. */
  clip(left: int, top: int, right: int, bottom: int): float {
    let lost: float = 0.0;
    for (const key of this.records.keys()) {
      const x: int = _Grid.key_x(key) * this.size;
      const y: int = _Grid.key_y(key) * this.size;
      if (x >= left && y >= top && x + this.size <= right && y + this.size <= bottom) continue;
      if (this.decoded.has(key) && this.decoded.get(key).cells.amounts.is_empty()) continue;
      const patch: _Patch = this.take(key)!;
      lost += patch.clip(left, top, right, bottom);
      this.put(patch);
    }
    return lost;
  }

  static keeps_numbers(numbers: PackedInt32Array): boolean {
    for (const liquid of range(numbers.size())) {
      if (numbers[liquid] !== liquid) return false;
    }
    return true;
  }

  private _count(patch: _Patch, direction: float): void {
    for (const liquid of patch.cells.present()) this.totals[liquid] += direction * patch.cells.total(liquid);
  }
}
