# Generated from scripts/water_world/terrain/tiles/layer_checks.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Finds the terrain layers that water cannot use, for configuration warnings and for errors in play.

## Why `layer` is unusable, or an empty string. `first` is the layer that sets the grid, when there is one yet.
static func problem(layer: TileMapLayer, first: TileMapLayer) -> String:
	var tile_set: TileSet = layer.tile_set
	if tile_set.tile_shape != TileSet.TILE_SHAPE_SQUARE:
		var shapes: PackedStringArray = PackedStringArray(["square", "isometric", "half-offset", "hexagonal"])
		var cause: String = "has " + str(shapes[tile_set.tile_shape]) + " tiles, and water needs a square grid"
		return "The layer \"" + str(layer.name) + "\" " + str(cause) + ". Set its TileSet's Tile Shape to Square, or take it out of Terrain Layers."
	if first == null:
		return ""
	var size: Vector2i = first.tile_set.tile_size
	if tile_set.tile_size != size:
		var sizes: String = "a tile size of " + str(tile_set.tile_size) + ", and \"" + str(first.name) + "\" of " + str(size)
		return "The layer \"" + str(layer.name) + "\" has " + str(sizes) + ". Give all Terrain Layers one tile size."
	var own: Transform2D = layer.global_transform
	if not own.x.is_equal_approx(first.global_transform.x) or not own.y.is_equal_approx(first.global_transform.y):
		var cause: String = "is scaled or rotated unlike \"" + str(first.name) + "\", so they differ in tile size"
		return "The layer \"" + str(layer.name) + "\" " + str(cause) + ". Give all Terrain Layers one scale and rotation."
	return ""

## The problems of a list in which layers may be null, freed or without a TileSet.
static func problems(layers: Array[TileMapLayer]) -> PackedStringArray:
	var found: PackedStringArray = PackedStringArray()
	var first: TileMapLayer = null
	for index in range(layers.size()):
		if not is_instance_valid(layers[index]) or layers[index].tile_set == null:
			continue
		var text: String = problem(layers[index], first)
		if text != "":
			found.append(text)
		elif first == null:
			first = layers[index]
	return found
