import { _CellSource } from '../../generation/cell_source';
import { _TileNumber } from '../../generation/tile_number';
import { _Patch } from '../../save/patch';
import { _Terrain } from '../terrain';
import { _Autotiles } from '../tiles/autotiles';
import { _LayerLink } from '../tiles/layer_link';

/** Turns what a generator says of a chunk into a patch that suits this world's layers, liquids and bounds. */
export class _ChunkMaker extends RefCounted {
  /** A liquid that the world lacks becomes liquid 0, and a tile that the layer lacks becomes an override. */
  static make(terrain: _Terrain, source: _CellSource, coords: Vector2i, liquid_count: int): _Patch {
    const patch: _Patch = _Patch.create(coords.x, coords.y, terrain.size);
    const maker: _CellSource = source.for_next_chunk();
    const values: PackedInt64Array = maker.chunk(coords.x, coords.y, terrain.size);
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
    const link: _LayerLink | null = terrain.layers.placement_link();
    if (link !== null && link.autotiles !== null) _ChunkMaker._fit(terrain, maker, coords, tiles);
    return patch;
  }

  // The neighbours come from the generator too, so a chunk's tiles do not depend on which chunks are loaded.
  private static _fit(terrain: _Terrain, source: _CellSource, coords: Vector2i, tiles: PackedInt64Array): void {
    const area: Rect2i = terrain.chunk_area(coords);
    const around: Rect2i = area.grow(1);
    const ringed: PackedInt64Array = PackedInt64Array();
    for (const y of range(around.position.y, around.end.y)) {
      for (const x of range(around.position.x, around.end.x)) {
        if (area.has_point(Vector2i(x, y))) {
          ringed.append(tiles[(y - area.position.y) * terrain.size + x - area.position.x]);
          continue;
        }
        const value: int = terrain.area.has_point(Vector2i(x, y)) ? source.cell_at(x, y) : _CellSource.AIR;
        ringed.append(value > _CellSource.AIR ? terrain.layers.placeable(value) : _TileNumber.EMPTY);
      }
    }
    const autotiles: _Autotiles = terrain.layers.placement_link()!.autotiles!;
    for (const y of range(terrain.size)) {
      for (const x of range(terrain.size)) {
        if (tiles[y * terrain.size + x] === _TileNumber.EMPTY) continue;
        const cell: Vector2i = Vector2i(area.position.x + x, area.position.y + y);
        tiles[y * terrain.size + x] = autotiles.fit(ringed, around.size.x, (y + 1) * around.size.x + x + 1, cell);
      }
    }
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
