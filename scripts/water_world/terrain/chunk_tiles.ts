import { _TileNumber } from '../sim/generation/tile_number';
import { _Patch } from '../sim/save/patch';
import { _LayerLink } from './layer_link';
import { _Terrain } from './terrain';
import { _TerrainChunk } from './terrain_chunk';

/** Moves a chunk's tiles and overrides between a patch and the layers. */
export class _ChunkTiles extends RefCounted {
  /** `fresh` says that the patch was just generated, so that tiles already painted there win over it. */
  static put(terrain: _Terrain, chunk: _TerrainChunk, patch: _Patch, fresh: boolean): void {
    for (const at of range(patch.overrides.size())) {
      if (patch.overrides[at] === _Patch.SOLID || patch.overrides[at] === _Patch.OPEN) {
        chunk.set_override(at, patch.overrides[at]);
      }
    }
    const bare: boolean = terrain.layers.usable().is_empty();
    for (const layer of range(patch.tiles.size())) {
      if (bare) _ChunkTiles._put_as_overrides(chunk, patch.tiles[layer]);
      else if (layer < terrain.layers.links.size())
        _ChunkTiles._put_layer(terrain, chunk, layer, patch.tiles[layer], fresh);
    }
  }

  /** Records the overrides, and every tile when `whole`; otherwise only the tiles that leave with the chunk. */
  static record(terrain: _Terrain, chunk: _TerrainChunk, patch: _Patch, whole: boolean): void {
    if (chunk.overrides.count(_Patch.NO_OVERRIDE) < chunk.overrides.size()) {
      const overrides: PackedInt64Array = patch.override_plane();
      for (const at of range(overrides.size())) overrides[at] = chunk.overrides[at];
    }
    for (const layer of range(terrain.layers.links.size())) {
      const link: _LayerLink = terrain.layers.links[layer];
      const all: boolean = whole || layer === terrain.generated_layer;
      const edited: boolean = layer < chunk.originals.size() && !chunk.originals[layer].is_empty();
      if (!link.is_usable() || (!all && !edited)) continue;
      const tiles: PackedInt64Array = link.read(chunk.area);
      if (!all) {
        const originals: PackedInt64Array = chunk.originals[layer];
        for (const at of range(tiles.size())) {
          if (originals[at] === _TileNumber.KEEP) tiles[at] = _TileNumber.KEEP;
        }
      }
      patch.tile_plane(layer);
      patch.tiles[layer] = tiles;
    }
  }

  /** Leaves the layers as they were before the chunk was loaded. */
  static take_back(terrain: _Terrain, chunk: _TerrainChunk): void {
    for (const layer of range(terrain.layers.links.size())) {
      const link: _LayerLink = terrain.layers.links[layer];
      const originals: PackedInt64Array = layer < chunk.originals.size() ? chunk.originals[layer] : PackedInt64Array();
      if (layer === terrain.generated_layer && originals.is_empty()) link.erase(chunk.area);
      for (const at of range(originals.size())) {
        if (originals[at] !== _TileNumber.KEEP) link.write(chunk.cell_at(at), originals[at]);
      }
    }
  }

  private static _put_layer(
    terrain: _Terrain,
    chunk: _TerrainChunk,
    layer: int,
    tiles: PackedInt64Array,
    fresh: boolean,
  ): void {
    const link: _LayerLink = terrain.layers.links[layer];
    if (tiles.is_empty() || !link.is_usable()) return;
    const present: PackedInt64Array = link.read(chunk.area);
    const generated: boolean = layer === terrain.generated_layer;
    if (generated) link.prepare_for(chunk.area);
    if (generated && present.count(_TileNumber.EMPTY) < present.size()) {
      chunk.original_plane(layer);
      chunk.originals[layer] = present;
    }
    let known: int = _TileNumber.EMPTY;
    let at: int = -1;
    for (const y of range(chunk.area.position.y, chunk.area.end.y)) {
      for (const x of range(chunk.area.position.x, chunk.area.end.x)) {
        at += 1;
        const tile: int = tiles[at];
        if (tile === _TileNumber.KEEP) continue;
        if (terrain.streamed && !generated) chunk.original_plane(layer)[at] = present[at];
        if (tile === present[at] || (fresh && present[at] !== _TileNumber.EMPTY)) continue;
        if (fresh || tile === known || tile === _TileNumber.EMPTY || link.rules!.shape_of(tile).exists) {
          known = tile;
          link.write(Vector2i(x, y), tile);
        } else if (chunk.override_at(at) === _Patch.NO_OVERRIDE) {
          // The TileSet has lost the tile since the save. A wall that is not drawn is better than a lake let out.
          chunk.set_override(at, _Patch.SOLID);
        }
      }
    }
  }

  private static _put_as_overrides(chunk: _TerrainChunk, tiles: PackedInt64Array): void {
    for (const at of range(tiles.size())) {
      if (tiles[at] >= _TileNumber.FIRST && chunk.override_at(at) === _Patch.NO_OVERRIDE)
        chunk.set_override(at, _Patch.SOLID);
    }
  }
}
