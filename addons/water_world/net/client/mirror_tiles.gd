# Generated from scripts/water_world/net/client/mirror_tiles.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Puts the server's tiles and overrides on a client's layers.

const _TileNumber = preload("res://addons/water_world/generation/tile_number.gd")
const _Patch = preload("res://addons/water_world/save/patch.gd")
const _ChunkTiles = preload("res://addons/water_world/terrain/streaming/chunk_tiles.gd")
const _Terrain = preload("res://addons/water_world/terrain/terrain.gd")
const _LayerLink = preload("res://addons/water_world/terrain/tiles/layer_link.gd")

static func load_chunk(terrain: _Terrain, key: int, patch: _Patch) -> void:
	_ChunkTiles.put(terrain, key, patch, false)
	terrain.add_chunk(key)
	var link: _LayerLink = terrain.layers.placement_link()
	if link == null or not terrain.streamed:
		return
	# As in streaming, the layer's report of a whole chunk of our own tiles is not read back.
	link.flush()
	link.forget_reports_in(terrain.area_of(key))

static func change_chunk(terrain: _Terrain, key: int, patch: _Patch) -> void:
	terrain.edits.forget_overrides(key)
	for at in range(patch.overrides.size()):
		if patch.overrides[at] == _Patch.SOLID or patch.overrides[at] == _Patch.OPEN:
			terrain.edits.set_override(key, at, patch.overrides[at])
	for layer in range(mini(patch.tiles.size(), terrain.layers.links.size())):
		var tiles: PackedInt64Array = patch.tiles[layer]
		var link: _LayerLink = terrain.layers.links[layer]
		var present: PackedInt64Array = link.read(terrain.area_of(key))
		if tiles == present or not link.is_usable():
			continue
		for at in range(tiles.size()):
			if tiles[at] == present[at] or tiles[at] == _TileNumber.KEEP:
				continue
			var known: bool = tiles[at] == _TileNumber.EMPTY or link.rules.shape_of(tiles[at]).exists
			if known:
				terrain.edit_tile(layer, terrain.cell_at(key, at), tiles[at])
			else:
				terrain.layers.report_lacking(link, tiles[at])
	# A layer with a script of its own does not report them.
	if terrain.layers.polled:
		terrain.read_tiles(terrain.area_of(key))

## A level that is not streamed keeps its tiles, as they were last seen.
static func unload_chunk(terrain: _Terrain, key: int) -> void:
	if terrain.streamed:
		_ChunkTiles.take_back(terrain, key)
	terrain.remove_chunk(key)
