import { _TileNumber } from '../../generation/tile_number';
import { _Patch } from '../../save/patch';
import { _ChunkTiles } from '../../terrain/streaming/chunk_tiles';
import { _Terrain } from '../../terrain/terrain';
import { _LayerLink } from '../../terrain/tiles/layer_link';

/** Puts the server's tiles and overrides on a client's layers. */
export class _MirrorTiles extends RefCounted {
  static load_chunk(terrain: _Terrain, key: int, patch: _Patch): void {
    _ChunkTiles.put(terrain, key, patch, false);
    terrain.add_chunk(key);
    const link: _LayerLink | null = terrain.layers.placement_link();
    if (link === null || !terrain.streamed) return;
    // As in streaming, the layer's report of a whole chunk of our own tiles is not read back.
    link.flush();
    link.forget_reports_in(terrain.area_of(key));
  }

  static change_chunk(terrain: _Terrain, key: int, patch: _Patch): void {
    terrain.edits.forget_overrides(key);
    for (const at of range(patch.overrides.size())) {
      if (patch.overrides[at] === _Patch.SOLID || patch.overrides[at] === _Patch.OPEN)
        terrain.edits.set_override(key, at, patch.overrides[at]);
    }
    for (const layer of range(mini(patch.tiles.size(), terrain.layers.links.size()))) {
      const tiles: PackedInt64Array = patch.tiles[layer];
      const link: _LayerLink = terrain.layers.links[layer];
      const present: PackedInt64Array = link.read(terrain.area_of(key));
      if (tiles === present || !link.is_usable()) continue;
      for (const at of range(tiles.size())) {
        if (tiles[at] === present[at] || tiles[at] === _TileNumber.KEEP) continue;
        const known: boolean = tiles[at] === _TileNumber.EMPTY || link.rules!.shape_of(tiles[at]).exists;
        if (known) terrain.edit_tile(layer, terrain.cell_at(key, at), tiles[at]);
        else terrain.layers.report_lacking(link, tiles[at]);
      }
    }
    // A layer with a script of its own does not report them.
    if (terrain.layers.polled) terrain.read_tiles(terrain.area_of(key));
  }

  /** A level that is not streamed keeps its tiles, as they were last seen. */
  static unload_chunk(terrain: _Terrain, key: int): void {
    if (terrain.streamed) _ChunkTiles.take_back(terrain, key);
    terrain.remove_chunk(key);
  }
}
