import { _TileNumber } from '../../generation/tile_number';
import { _TileRules } from './tile_rules';
import { _TileShape } from './tile_shape';

/**
 * Picks the tiles that suit their neighbours, by a TileSet's terrains. Godot's own set_cells_terrain_connect() costs
 * too much for a frame of play, and picks at random, so a world would not repeat.
 *
 * A tile is swapped only for one of its terrain that has the same custom data and also blocks, or also does not: an
 * edge of ore stays ore.
 */
export class _Autotiles extends RefCounted {
  private _rules!: _TileRules;
  // By tile: its terrain as one number, or -1; its family of tiles that may stand in for it; and by neighbour, the
  // terrain of the bit that faces it, -1 for none, or UNUSED.
  private _terrains: Dictionary<int, int> = Dictionary<int, int>();
  private _family_of: Dictionary<int, int> = Dictionary<int, int>();
  private _bits: Dictionary<int, PackedInt32Array> = Dictionary<int, PackedInt32Array>();
  private _families: Dictionary<int, PackedInt64Array> = Dictionary<int, PackedInt64Array>();
  // By tile and surroundings, the tiles that suit best.
  private _best: Dictionary<Vector3i, PackedInt64Array> = Dictionary<Vector3i, PackedInt64Array>();
  private _numbers: Dictionary<int, int> = Dictionary<int, int>();

  /** Null for a TileSet with no terrain tile. */
  static create(tile_set: TileSet, rules: _TileRules): _Autotiles | null {
    if (tile_set.get_terrain_sets_count() === 0) return null;
    const made: _Autotiles = new _Autotiles();
    made._rules = rules;
    for (const tile of rules.tiles) made._add(tile, tile_set.get_custom_data_layers_count());
    return made._terrains.is_empty() ? null : made;
  }

  /**
   * The tile for place `at` of rows of `width` tiles, in which it has all its neighbours. `cell` decides between tiles
   * that suit as well. A neighbour that is KEEP, or has another terrain or none, leaves that side as it is.
   */
  fit(tiles: PackedInt64Array, width: int, at: int, cell: Vector2i): int {
    const tile: int = tiles[at];
    const terrain: int = this._terrains.get(tile, -1);
    if (terrain < 0) return tile;
    let same: int = 0;
    let empty: int = 0;
    for (const way of range(8)) {
      const neighbour: int = tiles[at + _Autotiles.WAYS[way].y * width + _Autotiles.WAYS[way].x];
      if (neighbour === _TileNumber.EMPTY) empty += 1 << way;
      else if (neighbour === tile || this._terrains.get(neighbour, -1) === terrain) same += 1 << way;
    }
    const question: Vector3i = Vector3i(this._numbers.get(tile), same, empty);
    if (!this._best.has(question)) this._best.set(question, this._search(tile, same, empty));
    const best: PackedInt64Array = this._best.get(question);
    return best.has(tile) ? tile : this._choose(best, cell);
  }

  private _add(tile: int, custom_layers: int): void {
    const shape: _TileShape = this._rules.shape_of(tile);
    const data: TileData | null = shape.data;
    if (data === null || data.terrain_set < 0 || data.terrain < 0) return;
    const bits: PackedInt32Array = PackedInt32Array();
    for (const side of _Autotiles.SIDES)
      bits.append(data.is_valid_terrain_peering_bit(side) ? data.get_terrain_peering_bit(side) : _Autotiles.UNUSED);
    const traits: unknown[] = [data.terrain_set, data.terrain, shape.blocked.is_empty()];
    for (const layer of range(custom_layers)) traits.append(data.get_custom_data_by_layer_id(layer));
    const family: PackedInt64Array = this._families.get_or_add(hash(traits), PackedInt64Array());
    // A probability of 0 is how a TileSet keeps a tile out of painting.
    if (data.probability > 0.0) family.append(tile);
    this._family_of.set(tile, hash(traits));
    this._terrains.set(tile, data.terrain_set * 65536 + data.terrain);
    this._bits.set(tile, bits);
    this._numbers.set(tile, this._numbers.size());
  }

  // The tile itself if none suits better.
  private _search(tile: int, same: int, empty: int): PackedInt64Array {
    const wanted: PackedInt32Array = this._bits.get(tile).duplicate();
    for (const way of range(8)) {
      // A corner is shared with the two neighbours beside it as well.
      const sharing: int = way % 2 === 0 ? 1 << way : (1 << way) + (1 << (way - 1)) + (1 << ((way + 1) % 8));
      if (wanted[way] === _Autotiles.UNUSED) continue;
      if ((empty & sharing) !== 0) wanted[way] = -1;
      else if ((same & sharing) === sharing) wanted[way] = this._terrains.get(tile) % 65536;
    }
    let best: PackedInt64Array = PackedInt64Array([tile]);
    let least: int = this._mismatch(tile, wanted);
    const family: PackedInt64Array = this._families.get(this._family_of.get(tile));
    for (const other of family) {
      const mismatch: int = this._mismatch(other, wanted);
      if (mismatch < least) best = PackedInt64Array();
      least = mini(least, mismatch);
      if (mismatch === least) best.append(other);
    }
    return best;
  }

  // A wrong side shows more than a wrong corner.
  private _mismatch(tile: int, wanted: PackedInt32Array): int {
    const bits: PackedInt32Array = this._bits.get(tile);
    let sum: int = 0;
    for (const way of range(8)) {
      if (bits[way] !== wanted[way]) sum += way % 2 === 0 ? 4 : 1;
    }
    return sum;
  }

  private _choose(best: PackedInt64Array, cell: Vector2i): int {
    let weight: float = 0.0;
    for (const tile of best) weight += this._rules.shape_of(tile).data!.probability;
    weight *= (hash(cell) % 1024) / 1024.0;
    for (const tile of best) {
      weight -= this._rules.shape_of(tile).data!.probability;
      if (weight < 0.0) return tile;
    }
    return best[0];
  }
}

export namespace _Autotiles {
  /** A bit that the terrain set's mode does not have. */
  export const UNUSED: int = -2;
  /** The neighbours clockwise from the right, sides and corners in turn, and the bits that face them. */
  export const WAYS: Vector2i[] = [
    Vector2i(1, 0),
    Vector2i(1, 1),
    Vector2i(0, 1),
    Vector2i(-1, 1),
    Vector2i(-1, 0),
    Vector2i(-1, -1),
    Vector2i(0, -1),
    Vector2i(1, -1),
  ];
  export const SIDES: int[] = [
    TileSet.CELL_NEIGHBOR_RIGHT_SIDE,
    TileSet.CELL_NEIGHBOR_BOTTOM_RIGHT_CORNER,
    TileSet.CELL_NEIGHBOR_BOTTOM_SIDE,
    TileSet.CELL_NEIGHBOR_BOTTOM_LEFT_CORNER,
    TileSet.CELL_NEIGHBOR_LEFT_SIDE,
    TileSet.CELL_NEIGHBOR_TOP_LEFT_CORNER,
    TileSet.CELL_NEIGHBOR_TOP_SIDE,
    TileSet.CELL_NEIGHBOR_TOP_RIGHT_CORNER,
  ];
}
