import { _CellSource } from '../../generation/cell_source';
import { _TileNumber } from '../../generation/tile_number';
import { _Patch } from '../../save/patch';
import { _Terrain } from '../terrain';
import { _Autotiles } from '../tiles/autotiles';
import { _TileBlock } from '../tiles/tile_block';
import { _LayerLink } from '../tiles/layer_link';

/** Turns what a generator says of a chunk into a patch that suits this world's layers, liquids and bounds. */
export class _ChunkMaker extends RefCounted {
  /** A liquid that the world lacks becomes liquid 0, and a tile that the layer lacks becomes an override. */
  static make(terrain: _Terrain, source: _CellSource, coords: Vector2i, liquid_count: int): _Patch {
    const patch: _Patch = _Patch.create(coords.x, coords.y, terrain.size);
    const maker: _CellSource = source.for_next_chunk();
    const side: int = _ChunkMaker.tiles_a_side(terrain);
    const per_tile: int = terrain.layers.per_tile;
    const values: PackedInt64Array = _TileBlock.spread(maker.chunk(coords.x, coords.y, side), side, per_tile);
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
    if (link !== null && link.autotiles !== null)
      patch.tiles[terrain.generated_layer] = _TileBlock.spread(
        _ChunkMaker._fit(terrain, maker, coords, tiles),
        side,
        per_tile,
      );
    return patch;
  }

  /** A generator works in tiles, so that a seed gives the same caves however they are cut into cells. */
  static tiles_a_side(terrain: _Terrain): int {
    return floori(float(terrain.size) / terrain.layers.per_tile);
  }

  // The chunk's tiles, one each. The neighbours come from the generator too, so it does not matter which are loaded.
  private static _fit(
    terrain: _Terrain,
    source: _CellSource,
    coords: Vector2i,
    cells: PackedInt64Array,
  ): PackedInt64Array {
    const side: int = _ChunkMaker.tiles_a_side(terrain);
    const per_tile: int = terrain.layers.per_tile;
    const corner: Vector2i = Vector2i(coords.x * side, coords.y * side);
    const ringed: PackedInt64Array = PackedInt64Array();
    for (const y of range(-1, side + 1)) {
      for (const x of range(-1, side + 1)) {
        if (x >= 0 && x < side && y >= 0 && y < side) {
          ringed.append(cells[(y * terrain.size + x) * per_tile]);
          continue;
        }
        const place: Vector2i = Vector2i(corner.x + x, corner.y + y);
        const within: boolean = terrain.area.has_point(Vector2i(place.x * per_tile, place.y * per_tile));
        const value: int = within ? source.cell_at(place.x, place.y) : _CellSource.AIR;
        ringed.append(value > _CellSource.AIR ? terrain.layers.placeable(value) : _TileNumber.EMPTY);
      }
    }
    const autotiles: _Autotiles = terrain.layers.placement_link()!.autotiles!;
    const tiles: PackedInt64Array = PackedInt64Array();
    for (const y of range(side)) {
      for (const x of range(side))
        tiles.append(
          autotiles.fit(ringed, side + 2, (y + 1) * (side + 2) + x + 1, Vector2i(corner.x + x, corner.y + y)),
        );
    }
    return tiles;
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
