/** Finds the terrain layers that water cannot use, for configuration warnings and for errors in play. */
export class _LayerChecks extends RefCounted {
  /** Why `layer` is unusable, or an empty string. `first` is the layer that sets the grid, when there is one yet. */
  static problem(layer: TileMapLayer, first: TileMapLayer | null): string {
    const tile_set: TileSet = layer.tile_set!;
    if (tile_set.tile_shape !== TileSet.TILE_SHAPE_SQUARE) {
      const shapes: PackedStringArray = PackedStringArray(['square', 'isometric', 'half-offset', 'hexagonal']);
      const cause: string = `has ${shapes[tile_set.tile_shape]} tiles, and water needs a square grid`;
      return `The layer "${layer.name}" ${cause}. Set its TileSet's Tile Shape to Square, or take it out of Terrain Layers.`;
    }
    if (first === null) return '';
    const size: Vector2i = first.tile_set!.tile_size;
    if (tile_set.tile_size !== size) {
      const sizes: string = `a tile size of ${tile_set.tile_size}, and "${first.name}" of ${size}`;
      return `The layer "${layer.name}" has ${sizes}. Give all Terrain Layers one tile size.`;
    }
    const own: Transform2D = layer.global_transform;
    if (!own.x.is_equal_approx(first.global_transform.x) || !own.y.is_equal_approx(first.global_transform.y)) {
      const cause: string = `is scaled or rotated unlike "${first.name}", so they differ in tile size`;
      return `The layer "${layer.name}" ${cause}. Give all Terrain Layers one scale and rotation.`;
    }
    return '';
  }

  /** The problems of a list in which layers may be null, freed or without a TileSet. */
  static problems(layers: TileMapLayer[]): PackedStringArray {
    const found: PackedStringArray = PackedStringArray();
    let first: TileMapLayer | null = null;
    for (const index of range(layers.size())) {
      if (!is_instance_valid(layers[index]) || layers[index].tile_set === null) continue;
      const text: string = _LayerChecks.problem(layers[index], first);
      if (text !== '') found.append(text);
      else if (first === null) first = layers[index];
    }
    return found;
  }
}
