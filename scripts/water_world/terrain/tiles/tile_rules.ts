import { _TileNumber } from '../../generation/tile_number';
import { _CustomData } from './custom_data';
import { _TileShape } from './tile_shape';

/** Decides which cells each tile of a TileSet blocks. Make a new one when the TileSet changes. */
export class _TileRules extends RefCounted {
  /** How many tiles beyond its own the largest tile reaches. */
  reach: int = 0;
  /** The first tile that blocks just its own place, all of it if that is cut into cells, or ANY_SOLID when there is none. */
  first_solid: int = _TileNumber.ANY_SOLID;
  blocks_any: boolean = false;
  /** Whether some tile leaves part of its cell open, as a slope does. */
  has_gaps: boolean = false;
  /** Every tile, with no flips. */
  tiles: PackedInt64Array = PackedInt64Array();
  private _tile_set: TileSet | null = null;
  private _per_tile: int = 1;
  private _tile_size: Vector2 = Vector2.ONE;
  private _physics_layers: PackedInt32Array = PackedInt32Array();
  private _blocking_data: int = -1;
  private _indestructible_data: int = -1;
  private _shapes: Dictionary<int, _TileShape> = Dictionary<int, _TileShape>();

  static create(
    tile_set: TileSet,
    mask: int,
    blocking_data: string,
    indestructible_data: string,
    per_tile: int = 1,
  ): _TileRules {
    const rules: _TileRules = new _TileRules();
    rules._per_tile = per_tile;
    rules._tile_set = tile_set;
    rules._tile_size = Vector2(tile_set.tile_size);
    rules._blocking_data = _CustomData.find(tile_set, blocking_data);
    rules._indestructible_data = _CustomData.find(tile_set, indestructible_data);
    for (const layer of range(tile_set.get_physics_layers_count())) {
      const selected: boolean = (tile_set.get_physics_layer_collision_layer(layer) & mask) !== 0;
      if (selected || mask === _TileRules.EVERY_LAYER) rules._physics_layers.append(layer);
    }
    rules._survey();
    return rules;
  }

  shape_of(tile: int): _TileShape {
    let shape: _TileShape | null = this._shapes.get(tile);
    if (shape === null) {
      shape = this.measure(tile, null);
      this._shapes.set(tile, shape);
    }
    return shape;
  }

  private _survey(): void {
    const tile_set: TileSet = this._tile_set!;
    for (const order of range(tile_set.get_source_count())) {
      const source_id: int = tile_set.get_source_id(order);
      const source: TileSetSource = tile_set.get_source(source_id)!;
      for (const index of range(source.get_tiles_count())) {
        const coords: Vector2i = source.get_tile_id(index);
        for (const variant of range(source.get_alternative_tiles_count(coords))) {
          const tile: int = _TileNumber.of(
            source_id,
            coords.x,
            coords.y,
            source.get_alternative_tile_id(coords, variant),
          );
          const blocked: Vector2i[] = this.shape_of(tile).blocked;
          for (const cell of blocked) {
            const place: Vector2i = Vector2i(gd.ops.div(Vector2(cell), this._per_tile).floor()).abs();
            this.reach = maxi(this.reach, maxi(place.x, place.y));
          }
          this.tiles.append(tile);
          this.has_gaps = this.has_gaps || this.shape_of(tile).has_gap();
          this.blocks_any = this.blocks_any || !blocked.is_empty();
          if (blocked.size() === this._per_tile * this._per_tile && this.first_solid === _TileNumber.ANY_SOLID)
            this.first_solid = tile;
        }
      }
    }
  }

  /** `changed` stands in for the tile's own data, if it is not null. */
  measure(tile: int, changed: TileData | null): _TileShape {
    const shape: _TileShape = new _TileShape();
    const source_id: int = _TileNumber.source_id(tile);
    if (!this._tile_set!.has_source(source_id)) return shape;
    const source: TileSetSource = this._tile_set!.get_source(source_id)!;
    const coords: Vector2i = Vector2i(_TileNumber.atlas_x(tile), _TileNumber.atlas_y(tile));
    const flips: int = _TileNumber.alternative_id(tile) & _TileRules.FLIPS;
    const alternative: int = _TileNumber.alternative_id(tile) - flips;
    shape.exists = source.has_tile(coords) && source.has_alternative_tile(coords, alternative);
    if (!shape.exists) return shape;
    const atlas: TileSetAtlasSource | null = gd.as(source, TileSetAtlasSource);
    if (atlas === null) {
      if (this._tile_set!.get_physics_layers_count() === 0)
        shape.cover([_TileShape.corners(Rect2(0, 0, 1, 1))], this._per_tile);
      return shape;
    }
    shape.data = atlas.get_tile_data(coords, alternative);
    const data: TileData = changed === null ? shape.data! : changed;
    shape.indestructible = _TileRules._flag(data, this._indestructible_data);
    const outlines: PackedVector2Array[] = this._collision_outlines(data);
    let blocks: boolean = !outlines.is_empty() || this._tile_set!.get_physics_layers_count() === 0;
    if (this._blocking_data >= 0) blocks = _TileRules._flag(data, this._blocking_data);
    if (!blocks) return shape;
    if (outlines.is_empty()) outlines.append(this._art_outline(atlas, coords, data));
    const flipping: Transform2D = _TileRules._flipping(flips);
    const to_tiles: Transform2D = Transform2D(0.0, gd.ops.div(Vector2.ONE, this._tile_size), 0.0, Vector2(0.5, 0.5));
    const in_tiles: PackedVector2Array[] = [];
    for (const outline of outlines) in_tiles.append(gd.ops.mul(gd.ops.mul(to_tiles, flipping), outline));
    shape.cover(in_tiles, this._per_tile);
    return shape;
  }

  /** Equal for two states of a tile's data that the water cannot tell apart. */
  signature(data: TileData): int {
    const flags: boolean[] = [
      _TileRules._flag(data, this._blocking_data),
      _TileRules._flag(data, this._indestructible_data),
    ];
    return hash([this._collision_outlines(data), flags]);
  }

  private _collision_outlines(data: TileData): PackedVector2Array[] {
    const outlines: PackedVector2Array[] = [];
    for (const layer of this._physics_layers) {
      for (const polygon of range(data.get_collision_polygons_count(layer))) {
        const points: PackedVector2Array = data.get_collision_polygon_points(layer, polygon);
        if (points.size() >= 3 && !data.is_collision_polygon_one_way(layer, polygon)) outlines.append(points);
      }
    }
    return outlines;
  }

  // Art that merely overhangs its cell, as grass does, blocks nothing more: only a tile of several atlas cells does.
  private _art_outline(atlas: TileSetAtlasSource, coords: Vector2i, data: TileData): PackedVector2Array {
    const cells: Vector2i = atlas.get_tile_size_in_atlas(coords);
    let extent: Vector2 = gd.ops.mul(Vector2(cells), this._tile_size);
    if (data.transpose && cells !== Vector2i.ONE) extent = Vector2(extent.y, extent.x);
    const center: Vector2 = cells === Vector2i.ONE ? Vector2.ZERO : gd.ops.minus(Vector2(data.texture_origin));
    return _TileShape.corners(Rect2(gd.ops.sub(center, gd.ops.mul(extent, 0.5)), extent));
  }

  private static _flipping(flips: int): Transform2D {
    const mirror: Vector2 = Vector2(
      (flips & TileSetAtlasSource.TRANSFORM_FLIP_H) !== 0 ? -1.0 : 1.0,
      (flips & TileSetAtlasSource.TRANSFORM_FLIP_V) !== 0 ? -1.0 : 1.0,
    );
    const transposed: boolean = (flips & TileSetAtlasSource.TRANSFORM_TRANSPOSE) !== 0;
    return (transposed ? Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO) : Transform2D.IDENTITY).scaled(mirror);
  }

  private static _flag(data: TileData, layer: int): boolean {
    return layer >= 0 && type_convert(data.get_custom_data_by_layer_id(layer), Variant.Type.TYPE_BOOL) === true;
  }
}

export namespace _TileRules {
  export const EVERY_LAYER: int = 0xffffffff;
  /** The bits of an alternative ID that flip and transpose. */
  export const FLIPS: int = 0x7000;
}
