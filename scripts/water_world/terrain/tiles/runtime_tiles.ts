import { _TileRules } from './tile_rules';
import { _TileShape } from './tile_shape';

/**
 * What the tiles of a layer block once its `_tile_data_runtime_update` has changed them. Godot keeps the changed data to
 * itself, so the script is asked again, with a copy of the tile in a TileSet of our own.
 */
export class _RuntimeTiles extends RefCounted {
  private _layer!: TileMapLayer;
  private _rules!: _TileRules;
  /** Holds the copies. */
  tile_set: TileSet = new TileSet();
  private _atlas: TileSetAtlasSource = new TileSetAtlasSource();
  // By tile, a copy of its data that the script has left as it was, as far as the water can tell.
  private _copies: Dictionary<int, TileData> = Dictionary<int, TileData>();
  // By the layer's cell, the tile that was there and its shape.
  private _tiles: Dictionary<Vector2i, int> = Dictionary<Vector2i, int>();
  private _shapes: Dictionary<Vector2i, _TileShape> = Dictionary<Vector2i, _TileShape>();

  static create(layer: TileMapLayer, rules: _TileRules): _RuntimeTiles {
    const tiles: _RuntimeTiles = new _RuntimeTiles();
    tiles._layer = layer;
    tiles._rules = rules;
    _RuntimeTiles._copy(layer.tile_set!, tiles.tile_set);
    const texture: PlaceholderTexture2D = new PlaceholderTexture2D();
    texture.set('size', Vector2(tiles._atlas.texture_region_size));
    tiles._atlas.use_texture_padding = false;
    tiles._atlas.texture = texture;
    tiles._atlas.create_tile(Vector2i.ZERO);
    tiles.tile_set.add_source(tiles._atlas);
    // notify_runtime_tile_data_update() emits tiles.
    layer.changed.connect(tiles.forget);
    return tiles;
  }

  static is_needed(layer: TileMapLayer): boolean {
    return layer.has_method('_use_tile_data_runtime_update') && layer.has_method('_tile_data_runtime_update');
  }

  forget(): void {
    this._tiles.clear();
    this._shapes.clear();
  }

  /** `cell` is the layer's own. */
  shape_at(cell: Vector2i, tile: int): _TileShape {
    const plain: _TileShape = this._rules.shape_of(tile);
    if (plain.data === null || !_RuntimeTiles.is_needed(this._layer)) return plain;
    if (!(this._layer.call('_use_tile_data_runtime_update', cell) as boolean)) return plain;
    if (this._tiles.get(cell, 0) !== tile) {
      if (this._tiles.size() >= _RuntimeTiles.MAX_KEPT) this.forget();
      const shape: _TileShape = this._ask(cell, tile, plain);
      this._tiles.set(cell, tile);
      this._shapes.set(cell, shape);
    }
    return this._shapes.get(cell);
  }

  private _ask(cell: Vector2i, tile: int, plain: _TileShape): _TileShape {
    if (!this._copies.has(tile)) {
      const alternative: int = this._atlas.create_alternative_tile(Vector2i.ZERO);
      this._copies.set(tile, this._atlas.get_tile_data(Vector2i.ZERO, alternative)!);
      _RuntimeTiles._copy(plain.data!, this._copies.get(tile));
    }
    const copy: TileData = this._copies.get(tile);
    this._layer.call('_tile_data_runtime_update', cell, copy);
    if (this._rules.signature(copy) === this._rules.signature(plain.data!)) return plain;
    const shape: _TileShape = this._rules.measure(tile, copy);
    _RuntimeTiles._copy(plain.data!, copy);
    return shape;
  }

  // Properties at their default are not marked for storage, so all are copied. A source can be in one TileSet only.
  private static _copy(source: Variant, target: Variant): void {
    const properties: Dictionary[] = (source as GodotObject).get_property_list();
    for (const property of properties) {
      const key: string = str(property.get('name'));
      const shown: boolean = (int(property.get('usage') as number) & PropertyUsageFlags.PROPERTY_USAGE_DEFAULT) !== 0;
      if (shown && !key.begins_with('sources/') && !key.begins_with('pattern_') && !key.begins_with('resource_'))
        (target as GodotObject).set(key, (source as GodotObject).get(key));
    }
  }
}

export namespace _RuntimeTiles {
  /** The answers kept: several screens' worth, and a bound on an endless world's memory. */
  export const MAX_KEPT: int = 65536;
}
