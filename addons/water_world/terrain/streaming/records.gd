# Generated from scripts/water_world/terrain/streaming/records.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Keeps each loaded chunk's saved bytes until it changes, so that a save costs what has happened since the last.

const _Fingerprint = preload("res://addons/water_world/save/fingerprint.gd")
const _Patch = preload("res://addons/water_world/save/patch.gd")
const _PatchCodec = preload("res://addons/water_world/save/patch_codec.gd")
const _Cells = preload("res://addons/water_world/sim/cells.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Terrain = preload("res://addons/water_world/terrain/terrain.gd")
const _ChunkTiles = preload("res://addons/water_world/terrain/streaming/chunk_tiles.gd")

## Up to this many chunks are always read tile by tile.
const FEW: int = 16

## The keys of the chunks that need a new record, by column and then by row.
static func due(terrain: _Terrain) -> PackedInt64Array:
	var keys: PackedInt64Array = PackedInt64Array(terrain.unsaved.keys())
	keys.sort()
	return keys

## `keys` are in order, and loaded.
static func renew(terrain: _Terrain, keys: PackedInt64Array) -> void:
	var most: bool = not terrain.streamed and keys.size() > maxi(FEW, terrain.chunks.size() >> 2)
	if most:
		terrain.layers.hold(terrain.chunks_area())
	var first: int = 0
	for at in range(1, keys.size() + 1):
		if at < keys.size() and keys[at] == keys[at - 1] + 1:
			continue
		_renew_column(terrain, keys[first], at - first)
		first = at
	if most:
		terrain.layers.hold(Rect2i())

# The simulation holds liquid by columns, so one tall read costs little more than one chunk's.
static func _renew_column(terrain: _Terrain, top: int, count: int) -> void:
	var corner: Vector2i = terrain.area_of(top).position
	var column: _Cells = terrain.sim.read(corner.x, corner.y, terrain.size, count * terrain.size)
	for key in range(top, top + count):
		var patch: _Patch = _Patch.create(_Grid.key_x(key), _Grid.key_y(key), terrain.size)
		_ChunkTiles.record(terrain, key, patch, not terrain.streamed)
		patch.cells = column.band(patch.cells.y, terrain.size)
		terrain.records.set(key, _PatchCodec.encode(patch))
		terrain.digests.set(key, _Fingerprint.of_chunk(terrain.sim.grid, key))
		terrain.unsaved.erase(key)
