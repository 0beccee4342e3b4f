import { _Fingerprint } from '../../save/fingerprint';
import { _Patch } from '../../save/patch';
import { _PatchCodec } from '../../save/patch_codec';
import { _Cells } from '../../sim/cells';
import { _Grid } from '../../sim/grid';
import { _Terrain } from '../terrain';
import { _ChunkTiles } from './chunk_tiles';

/** Keeps each loaded chunk's saved bytes until it changes, so that a save costs what has happened since the last. */
export class _Records extends RefCounted {
  /** The keys of the chunks that need a new record, by column and then by row. */
  static due(terrain: _Terrain): PackedInt64Array {
    const keys: PackedInt64Array = PackedInt64Array(terrain.unsaved.keys());
    keys.sort();
    return keys;
  }

  /** `keys` are in order, and loaded. */
  static renew(terrain: _Terrain, keys: PackedInt64Array): void {
    const most: boolean = !terrain.streamed && keys.size() > maxi(_Records.FEW, terrain.chunks.size() >> 2);
    if (most) terrain.layers.hold(terrain.chunks_area());
    let first: int = 0;
    for (const at of range(1, keys.size() + 1)) {
      if (at < keys.size() && keys[at] === keys[at - 1] + 1) continue;
      _Records._renew_column(terrain, keys[first], at - first);
      first = at;
    }
    if (most) terrain.layers.hold(Rect2i());
  }

  // The simulation holds liquid by columns, so one tall read costs little more than one chunk's.
  private static _renew_column(terrain: _Terrain, top: int, count: int): void {
    const corner: Vector2i = terrain.area_of(top).position;
    const column: _Cells = terrain.sim.read(corner.x, corner.y, terrain.size, count * terrain.size);
    for (const key of range(top, top + count)) {
      const patch: _Patch = _Patch.create(_Grid.key_x(key), _Grid.key_y(key), terrain.size);
      _ChunkTiles.record(terrain, key, patch, !terrain.streamed);
      patch.cells = column.band(patch.cells.y, terrain.size);
      terrain.records.set(key, _PatchCodec.encode(patch));
      terrain.digests.set(key, _Fingerprint.of_chunk(terrain.sim.grid, key));
      terrain.unsaved.erase(key);
    }
  }
}

export namespace _Records {
  /** Up to this many chunks are always read tile by tile. */
  export const FEW: int = 16;
}
