/** A layer with a script of its own, as a game's would have, so that a WaterWorld has to poll it. */
export class _PlainLayer extends TileMapLayer {
  /** One tile, at (0, 0) of source 0. With no physics layer, it blocks water. */
  static make_tile_set(size: int): TileSet {
    const source: TileSetAtlasSource = new TileSetAtlasSource();
    source.texture = ImageTexture.create_from_image(Image.create_empty(size, size, false, Image.FORMAT_L8));
    source.texture_region_size = Vector2i(size, size);
    source.create_tile(Vector2i(0, 0));
    const tiles: TileSet = new TileSet();
    tiles.tile_size = Vector2i(size, size);
    tiles.add_source(source, 0);
    return tiles;
  }
}
