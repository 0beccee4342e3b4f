# Generated from scripts/testing/plain_layer.ts by `npm run build`. Do not edit.
extends TileMapLayer
## A layer with a script of its own, as a game's would have, so that a WaterWorld has to poll it.

## One tile, at (0, 0) of source 0. With no physics layer, it blocks water.
static func make_tile_set(size: int) -> TileSet:
	var source: TileSetAtlasSource = TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(Image.create_empty(size, size, false, Image.FORMAT_L8))
	source.texture_region_size = Vector2i(size, size)
	source.create_tile(Vector2i(0, 0))
	var tiles: TileSet = TileSet.new()
	tiles.tile_size = Vector2i(size, size)
	tiles.add_source(source, 0)
	return tiles
