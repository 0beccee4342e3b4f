import { _CellSource } from '../../generation/cell_source';
import { _TileNumber } from '../../generation/tile_number';
import { _Patch } from '../../save/patch';
import { _Terrain } from '../terrain';

/** Turns what a generator says of a chunk into a patch that suits this world's layers, liquids and bounds. */
export class _ChunkMaker extends RefCounted {
  /** A liquid that the world lacks becomes liquid 0, and a tile that the layer lacks becomes an override. */
  static make(terrain: _Terrain, source: _CellSource, coords: Vector2i, liquid_count: int): _Patch {
    const patch: _Patch = _Patch.create(coords.x, coords.y, terrain.size);
    const values: PackedInt64Array = source.for_next_chunk().chunk(coords.x, coords.y, terrain.size);
    if (!terrain.area.encloses(terrain.chunk_area(coords))) _ChunkMaker._clip(terrain, coords, values);
    // With no layer to go on, the plane is not kept.
    const holder: _Patch = terrain.layers.placement_link() === null ? _Patch.create(0, 0, terrain.size) : patch;
    const tiles: PackedInt64Array = holder.tile_plane(maxi(terrain.generated_layer, 0));
    tiles.fill(_TileNumber.EMPTY);
    const placeable: Dictionary<int, int> = Dictionary<int, int>();
    for (const at of range(values.size())) {
      const value: int = values[at];
      if (value < _CellSource.AIR) {
        patch.cells.plane(-1 - value < liquid_count ? -1 - value : 0)[at] = 1.0;
      } else if (value > _CellSource.AIR) {
        if (!placeable.has(value)) placeable.set(value, terrain.layers.placeable(value));
        tiles[at] = placeable.get(value);
        if (tiles[at] === _TileNumber.EMPTY) patch.override_plane()[at] = _Patch.SOLID;
      }
    }
    return patch;
  }

  private static _clip(terrain: _Terrain, coords: Vector2i, values: PackedInt64Array): void {
    const corner: Vector2i = terrain.chunk_area(coords).position;
    for (const y of range(terrain.size)) {
      for (const x of range(terrain.size)) {
        if (!terrain.area.has_point(Vector2i(corner.x + x, corner.y + y)))
          values[y * terrain.size + x] = _CellSource.AIR;
      }
    }
  }
}
