# Generated from scripts/water_world/save/patch.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What lasts of one chunk: its liquid, its tiles and its overrides. Planes go row by row; an empty one is all zeros.

const _TileNumber = preload("res://addons/water_world/generation/tile_number.gd")
const _Cells = preload("res://addons/water_world/sim/cells.gd")
const _Patch = preload("res://addons/water_world/save/patch.gd")

const NO_OVERRIDE: int = 0
const SOLID: int = 1
const OPEN: int = 2
## A cell that was never saved, in a chunk put together from smaller ones.
const UNKNOWN: int = 3
## More than a game has, and a bound on what a damaged record can make the reader allocate.
const MAX_LAYERS: int = 32

var cx: int = 0
var cy: int = 0
var size: int = 0
## By cell: NO_OVERRIDE, SOLID, OPEN or UNKNOWN.
var overrides: PackedInt64Array = PackedInt64Array()
## By terrain layer, a plane of tile numbers. 0 leaves the layer's tile as it is.
var tiles: Array[PackedInt64Array] = []
## By cell, 1 where a tile blocks it, for a world that lacks the TileSet. Empty means wherever there is a tile.
var blocked: PackedByteArray = PackedByteArray()
var cells: _Cells = null

static func create(chunk_x: int, chunk_y: int, chunk_size: int) -> _Patch:
	var patch: _Patch = _Patch.new()
	patch.cx = chunk_x
	patch.cy = chunk_y
	patch.size = chunk_size
	patch.cells = _Cells.create(chunk_x * chunk_size, chunk_y * chunk_size, chunk_size, chunk_size)
	return patch

## The overrides, made on first use.
func override_plane() -> PackedInt64Array:
	overrides.resize(size * size)
	return overrides

## One layer's tiles, made on first use.
func tile_plane(layer: int) -> PackedInt64Array:
	while tiles.size() <= layer:
		tiles.append(PackedInt64Array())
	var plane: PackedInt64Array = tiles[layer]
	plane.resize(size * size)
	return plane

func is_blocked(at: int) -> bool:
	if not blocked.is_empty():
		return blocked[at] != 0
	for plane in tiles:
		if not plane.is_empty() and plane[at] >= _TileNumber.FIRST:
			return true
	return false

## Copies the cells that `source`, which may be of another size, knows and shares with this patch.
func overlay(source: _Patch) -> void:
	var own: _Cells = cells
	var other: _Cells = source.cells
	var to: PackedInt32Array = PackedInt32Array()
	var origin: PackedInt32Array = PackedInt32Array()
	for y in range(maxi(own.y, other.y), mini(own.y + size, other.y + source.size)):
		for x in range(maxi(own.x, other.x), mini(own.x + size, other.x + source.size)):
			if not source.overrides.is_empty() and source.overrides[other.index(x, y)] == UNKNOWN:
				continue
			to.append(own.index(x, y))
			origin.append(other.index(x, y))
	if not blocked.is_empty() or not source.blocked.is_empty():
		var joined: PackedByteArray = PackedByteArray()
		for at in range(size * size):
			joined.append(int(self.is_blocked(at)))
		for each in range(to.size()):
			joined[to[each]] = int(source.is_blocked(origin[each]))
		blocked = joined
	self._copy(source.overrides, origin, self.override_plane(), to)
	for layer in range(maxi(tiles.size(), source.tiles.size())):
		var tiles_there: PackedInt64Array = source.tiles[layer] if layer < source.tiles.size() else PackedInt64Array()
		self._copy(tiles_there, origin, self.tile_plane(layer), to)
	for liquid in own.present():
		var emptied: PackedFloat64Array = own.amounts[liquid]
		for at in to:
			emptied[at] = 0.0
	for liquid in other.present():
		var filled: PackedFloat64Array = own.plane(liquid)
		var amounts: PackedFloat64Array = other.amounts[liquid]
		for each in range(to.size()):
			filled[to[each]] = amounts[origin[each]]

## Empties the cells outside a rectangle, and returns the amount they held.
func clip(left: int, top: int, right: int, bottom: int) -> float:
	var own: _Cells = cells
	if own.x >= left and own.y >= top and own.x + size <= right and own.y + size <= bottom:
		return 0.0
	var lost: float = 0.0
	for liquid in own.present():
		var amounts: PackedFloat64Array = own.amounts[liquid]
		for y in range(own.y, own.y + size):
			for x in range(own.x, own.x + size):
				if x >= left and x < right and y >= top and y < bottom:
					continue
				lost += amounts[own.index(x, y)]
				amounts[own.index(x, y)] = 0.0
	return lost

## Gives each liquid the number that `numbers` has for it. One whose number is -1 is left out.
func renumber(numbers: PackedInt32Array) -> void:
	var before: _Cells = cells
	cells = _Cells.create(before.x, before.y, size, size)
	for liquid in before.present():
		if numbers[liquid] < 0:
			continue
		var amounts: PackedFloat64Array = before.amounts[liquid]
		var joined: PackedFloat64Array = cells.plane(numbers[liquid])
		for at in range(amounts.size()):
			joined[at] += amounts[at]

static func _copy(source: PackedInt64Array, origin: PackedInt32Array, target: PackedInt64Array, to: PackedInt32Array) -> void:
	for each in range(to.size()):
		target[to[each]] = 0 if source.is_empty() else source[origin[each]]
