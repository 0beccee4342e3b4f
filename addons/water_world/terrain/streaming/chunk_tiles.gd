# Generated from scripts/water_world/terrain/streaming/chunk_tiles.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Moves a chunk's tiles and overrides between a patch and the layers.

const _TileNumber = preload("res://addons/water_world/generation/tile_number.gd")
const _ChunkStore = preload("res://addons/water_world/save/chunk_store.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Layers = preload("res://addons/water_world/terrain/tiles/layers.gd")
const _Patch = preload("res://addons/water_world/save/patch.gd")
const _LayerLink = preload("res://addons/water_world/terrain/tiles/layer_link.gd")
const _Terrain = preload("res://addons/water_world/terrain/terrain.gd")

## `fresh` says that the patch was just generated, so that tiles already painted there win over it.
static func put(terrain: _Terrain, key: int, patch: _Patch, fresh: bool) -> void:
	for at in range(patch.overrides.size()):
		if patch.overrides[at] == _Patch.SOLID or patch.overrides[at] == _Patch.OPEN:
			terrain.edits.set_override(key, at, patch.overrides[at])
	var bare: bool = terrain.layers.usable().is_empty()
	for layer in range(patch.tiles.size()):
		if bare:
			_put_as_overrides(terrain, key, patch, layer)
		elif layer < terrain.layers.links.size():
			_put_layer(terrain, key, layer, patch.tiles[layer], fresh)

## Records the overrides, and every tile when `whole`; otherwise only the tiles that leave with the chunk.
static func record(terrain: _Terrain, key: int, patch: _Patch, whole: bool) -> void:
	var forced: PackedByteArray = terrain.edits.overrides(key)
	if forced.count(_Patch.NO_OVERRIDE) < forced.size():
		var overrides: PackedInt64Array = patch.override_plane()
		for at in range(overrides.size()):
			overrides[at] = forced[at]
	var placed: int = 0
	for layer in range(terrain.layers.links.size()):
		var link: _LayerLink = terrain.layers.links[layer]
		var all: bool = whole or layer == terrain.generated_layer
		var originals: PackedInt64Array = terrain.edits.originals(key, layer)
		if not link.is_usable() or (not all and originals.is_empty()):
			continue
		var tiles: PackedInt64Array = link.read(terrain.area_of(key))
		if not all:
			for at in range(tiles.size()):
				if originals[at] == _TileNumber.KEEP:
					tiles[at] = _TileNumber.KEEP
		while patch.tiles.size() < layer:
			patch.tiles.append(PackedInt64Array())
		patch.tiles.append(tiles)
		if all:
			placed += tiles.size() - tiles.count(_TileNumber.EMPTY)
	# Usually each tile blocks its cell, which goes without saying.
	var blocked: PackedByteArray = terrain.chunks.get(key)
	var plain: bool = terrain.layers.links.size() == 1 and terrain.layers.overhang == 0
	if not patch.tiles.is_empty() and not (plain and placed == blocked.count(1)):
		patch.blocked = blocked.duplicate()

## Leaves the layers as they were before the chunk was loaded.
static func take_back(terrain: _Terrain, key: int) -> void:
	for layer in range(terrain.layers.links.size()):
		var link: _LayerLink = terrain.layers.links[layer]
		var originals: PackedInt64Array = terrain.edits.originals(key, layer)
		terrain.edits.forget_originals(key, layer)
		if layer == terrain.generated_layer and originals.is_empty():
			link.erase(terrain.area_of(key))
		for at in range(originals.size()):
			if originals[at] != _TileNumber.KEEP:
				link.write(terrain.cell_at(key, at), originals[at])

## Erases the tiles of `area` in the chunks that a store lacks.
static func erase_outside(layers: _Layers, store: _ChunkStore, area: Rect2i) -> void:
	var size: int = store.size
	for x in range(floori(float(area.position.x) / size), ceili(float(area.end.x) / size)):
		for y in range(floori(float(area.position.y) / size), ceili(float(area.end.y) / size)):
			if store.records.has(_Grid.key(x, y)):
				continue
			for link in layers.links:
				link.erase(Rect2i(x * size, y * size, size, size))

static func _put_layer(terrain: _Terrain, key: int, layer: int, tiles: PackedInt64Array, fresh: bool) -> void:
	var link: _LayerLink = terrain.layers.links[layer]
	if tiles.is_empty() or not link.is_usable():
		return
	var area: Rect2i = terrain.area_of(key)
	var present: PackedInt64Array = link.read(area)
	if not terrain.streamed and tiles == present:
		return
	var generated: bool = layer == terrain.generated_layer
	if generated:
		link.prepare_for(area)
	if generated and present.count(_TileNumber.EMPTY) < present.size():
		terrain.edits.set_originals(key, layer, present)
	var known: int = _TileNumber.EMPTY
	# A tile is known by its top left cell.
	for y in range(area.position.y, area.end.y, terrain.layers.per_tile):
		for x in range(area.position.x, area.end.x, terrain.layers.per_tile):
			var at: int = (y - area.position.y) * area.size.x + x - area.position.x
			var tile: int = tiles[at]
			if tile == _TileNumber.KEEP:
				continue
			if terrain.streamed and not generated:
				terrain.edits.original_plane(key, layer)[at] = present[at]
			if tile == present[at] or (fresh and present[at] != _TileNumber.EMPTY):
				continue
			if fresh or tile == known or tile == _TileNumber.EMPTY or link.rules.shape_of(tile).exists:
				known = tile
				link.write(Vector2i(x, y), tile)
			else:
				# The TileSet has lost the tile since the save. A wall that is not drawn is better than a lake let out.
				for row in range(at, at + terrain.layers.per_tile * area.size.x, area.size.x):
					for each in range(row, row + terrain.layers.per_tile):
						_make_solid(terrain, key, each)
				terrain.layers.report_lacking(link, tile)

static func _put_as_overrides(terrain: _Terrain, key: int, patch: _Patch, layer: int) -> void:
	for at in range(patch.tiles[layer].size()):
		if patch.is_blocked(at):
			_make_solid(terrain, key, at)

static func _make_solid(terrain: _Terrain, key: int, at: int) -> void:
	if terrain.edits.override_at(key, at) == _Patch.NO_OVERRIDE:
		terrain.edits.set_override(key, at, _Patch.SOLID)
