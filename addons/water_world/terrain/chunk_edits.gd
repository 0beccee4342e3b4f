# Generated from scripts/water_world/terrain/chunk_edits.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What has been done to the terrain of the loaded chunks, by chunk key. Planes go row by row, and are made on first use.

const _Patch = preload("res://addons/water_world/save/patch.gd")

## In a chunk.
var cell_count: int = 0
var _overrides: Dictionary = Dictionary()
var _originals: Dictionary = Dictionary()

func is_empty() -> bool:
	return _overrides.is_empty() and _originals.is_empty()

## By cell, one of `_Patch`'s overrides; empty while there is none.
func overrides(key: int) -> PackedByteArray:
	return _overrides.get(key, PackedByteArray())

func override_at(key: int, at: int) -> int:
	if not _overrides.has(key):
		return _Patch.NO_OVERRIDE
	var plane: PackedByteArray = _overrides.get(key)
	return plane[at]

## Returns whether that is a change.
func set_override(key: int, at: int, value: int) -> bool:
	if value == self.override_at(key, at):
		return false
	var plane: PackedByteArray = _overrides.get_or_add(key, PackedByteArray())
	plane.resize(cell_count)
	plane[at] = value
	return true

func forget_overrides(key: int) -> void:
	_overrides.erase(key)

## In a streamed world, the tile that each cell of a layer held before we changed it, or KEEP; empty while we have
## changed none. Unloading puts these back, so a layer holds nothing of ours outside the loaded chunks, and loading a
## save needs no other undo.
func originals(key: int, layer: int) -> PackedInt64Array:
	return _originals.get(self._place(key, layer), PackedInt64Array())

## Like `originals`, for writing to.
func original_plane(key: int, layer: int) -> PackedInt64Array:
	var plane: PackedInt64Array = _originals.get_or_add(self._place(key, layer), PackedInt64Array())
	plane.resize(cell_count)
	return plane

func set_originals(key: int, layer: int, tiles: PackedInt64Array) -> void:
	_originals.set(self._place(key, layer), tiles)

func forget_originals(key: int, layer: int) -> void:
	_originals.erase(self._place(key, layer))

static func _place(key: int, layer: int) -> int:
	return key * _Patch.MAX_LAYERS + layer
