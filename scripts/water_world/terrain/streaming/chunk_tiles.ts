import { _TileNumber } from '../../generation/tile_number';
import { _ChunkStore } from '../../save/chunk_store';
import { _Grid } from '../../sim/grid';
import { _Layers } from '../tiles/layers';
import { _Patch } from '../../save/patch';
import { _LayerLink } from '../tiles/layer_link';
import { _Terrain } from '../terrain';

/** Moves a chunk's tiles and overrides between a patch and the layers. */
export class _ChunkTiles extends RefCounted {
  /** `fresh` says that the patch was just generated, so that tiles already painted there win over it. */
  static put(terrain: _Terrain, key: int, patch: _Patch, fresh: boolean): void {
    for (const at of range(patch.overrides.size())) {
      if (patch.overrides[at] === _Patch.SOLID || patch.overrides[at] === _Patch.OPEN) {
        terrain.edits.set_override(key, at, patch.overrides[at]);
      }
    }
    const bare: boolean = terrain.layers.usable().is_empty();
    for (const layer of range(patch.tiles.size())) {
      if (bare) _ChunkTiles._put_as_overrides(terrain, key, patch, layer);
      else if (layer < terrain.layers.links.size())
        _ChunkTiles._put_layer(terrain, key, layer, patch.tiles[layer], fresh);
    }
  }

  /** Records the overrides, and every tile when `whole`; otherwise only the tiles that leave with the chunk. */
  static record(terrain: _Terrain, key: int, patch: _Patch, whole: boolean): void {
    const forced: PackedByteArray = terrain.edits.overrides(key);
    if (forced.count(_Patch.NO_OVERRIDE) < forced.size()) {
      const overrides: PackedInt64Array = patch.override_plane();
      for (const at of range(overrides.size())) overrides[at] = forced[at];
    }
    let placed: int = 0;
    for (const layer of range(terrain.layers.links.size())) {
      const link: _LayerLink = terrain.layers.links[layer];
      const all: boolean = whole || layer === terrain.generated_layer;
      const originals: PackedInt64Array = terrain.edits.originals(key, layer);
      if (!link.is_usable() || (!all && originals.is_empty())) continue;
      const tiles: PackedInt64Array = link.read(terrain.area_of(key));
      if (!all) {
        for (const at of range(tiles.size())) {
          if (originals[at] === _TileNumber.KEEP) tiles[at] = _TileNumber.KEEP;
        }
      }
      while (patch.tiles.size() < layer) patch.tiles.append(PackedInt64Array());
      patch.tiles.append(tiles);
      if (all) placed += tiles.size() - tiles.count(_TileNumber.EMPTY);
    }
    // Usually each tile blocks its cell, which goes without saying.
    const blocked: PackedByteArray = terrain.chunks.get(key);
    const plain: boolean = terrain.layers.links.size() === 1 && terrain.layers.overhang === 0;
    if (!patch.tiles.is_empty() && !(plain && placed === blocked.count(1))) patch.blocked = blocked.duplicate();
  }

  /** Leaves the layers as they were before the chunk was loaded. */
  static take_back(terrain: _Terrain, key: int): void {
    for (const layer of range(terrain.layers.links.size())) {
      const link: _LayerLink = terrain.layers.links[layer];
      const originals: PackedInt64Array = terrain.edits.originals(key, layer);
      terrain.edits.forget_originals(key, layer);
      if (layer === terrain.generated_layer && originals.is_empty()) link.erase(terrain.area_of(key));
      for (const at of range(originals.size())) {
        if (originals[at] !== _TileNumber.KEEP) link.write(terrain.cell_at(key, at), originals[at]);
      }
    }
  }

  /** Erases the tiles of `area` in the chunks that a store lacks. */
  static erase_outside(layers: _Layers, store: _ChunkStore, area: Rect2i): void {
    const size: int = store.size;
    for (const x of range(floori(float(area.position.x) / size), ceili(float(area.end.x) / size))) {
      for (const y of range(floori(float(area.position.y) / size), ceili(float(area.end.y) / size))) {
        if (store.records.has(_Grid.key(x, y))) continue;
        for (const link of layers.links) link.erase(Rect2i(x * size, y * size, size, size));
      }
    }
  }

  private static _put_layer(terrain: _Terrain, key: int, layer: int, tiles: PackedInt64Array, fresh: boolean): void {
    const link: _LayerLink = terrain.layers.links[layer];
    if (tiles.is_empty() || !link.is_usable()) return;
    const area: Rect2i = terrain.area_of(key);
    const present: PackedInt64Array = link.read(area);
    if (!terrain.streamed && tiles === present) return;
    const generated: boolean = layer === terrain.generated_layer;
    if (generated) link.prepare_for(area);
    if (generated && present.count(_TileNumber.EMPTY) < present.size())
      terrain.edits.set_originals(key, layer, present);
    let known: int = _TileNumber.EMPTY;
    // A tile is known by its top left cell.
    for (const y of range(area.position.y, area.end.y, terrain.layers.per_tile)) {
      for (const x of range(area.position.x, area.end.x, terrain.layers.per_tile)) {
        const at: int = (y - area.position.y) * area.size.x + x - area.position.x;
        const tile: int = tiles[at];
        if (tile === _TileNumber.KEEP) continue;
        if (terrain.streamed && !generated) terrain.edits.original_plane(key, layer)[at] = present[at];
        if (tile === present[at] || (fresh && present[at] !== _TileNumber.EMPTY)) continue;
        if (fresh || tile === known || tile === _TileNumber.EMPTY || link.rules!.shape_of(tile).exists) {
          known = tile;
          link.write(Vector2i(x, y), tile);
        } else {
          // The TileSet has lost the tile since the save. A wall that is not drawn is better than a lake let out.
          for (const row of range(at, at + terrain.layers.per_tile * area.size.x, area.size.x)) {
            for (const each of range(row, row + terrain.layers.per_tile)) _ChunkTiles._make_solid(terrain, key, each);
          }
          terrain.layers.report_lacking(link, tile);
        }
      }
    }
  }

  private static _put_as_overrides(terrain: _Terrain, key: int, patch: _Patch, layer: int): void {
    for (const at of range(patch.tiles[layer].size())) {
      if (patch.is_blocked(at)) _ChunkTiles._make_solid(terrain, key, at);
    }
  }

  private static _make_solid(terrain: _Terrain, key: int, at: int): void {
    if (terrain.edits.override_at(key, at) === _Patch.NO_OVERRIDE) terrain.edits.set_override(key, at, _Patch.SOLID);
  }
}
