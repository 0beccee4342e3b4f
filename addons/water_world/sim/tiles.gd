# Generated from scripts/water_world/sim/tiles.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What a step may know of the tiles, and what it has done to them: it may run on a thread, where the layers cannot be
## touched. A tile is `side` cells square, and is named here by any of its cells.

const _FlowRule = preload("res://addons/water_world/sim/flow_rule.gd")
const _Gases = preload("res://addons/water_world/sim/gas/gases.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _SolidChanges = preload("res://addons/water_world/sim/solid_changes.gd")
const _Tiles = preload("res://addons/water_world/sim/tiles.gd")

const LOOSE: int = 1
## Bits 1 to 30 are for reactions.
const MOST_MARKS: int = 30
const GONE: int = -1

var side: int = 1
## For each loaded chunk with a marked tile, by cell: LOOSE and the marks of reactions; and the tile, where it is loose.
var marks: Dictionary = Dictionary()
var numbers: Dictionary = Dictionary()
## The marks that a tile has when it is placed, if any.
var marks_of_tile: Dictionary = Dictionary()
## Where no solid may form, as x, y, width and height.
var kept_open: PackedInt32Array = PackedInt32Array()
## By the key of a tile's first cell, its last new tile or GONE. Whoever edits the layers takes them.
var changes: Dictionary = Dictionary()
## The keys of the first cells of loose tiles that may be free to move.
var unsteady: Dictionary = Dictionary()
var _grid: _Grid = null
var _rule: _FlowRule = null
var _gases: _Gases = null

static func create(rule: _FlowRule, gases: _Gases) -> _Tiles:
	var tiles: _Tiles = _Tiles.new()
	tiles._grid = rule.grid
	tiles._rule = rule
	tiles._gases = gases
	return tiles

## See `_Simulation.set_solids`.
func set_solids(triples: PackedInt32Array) -> void:
	_SolidChanges.apply(_rule, triples)
	if _gases != null:
		_gases.follow_solids(triples)
	for at in range(0, 0 if marks.is_empty() else triples.size(), 3):
		self.shake(triples[at] - side, triples[at + 1] - side, side * 3, side * 3)

## The key of the first cell of the tile that holds a cell.
func key_at(x: int, y: int) -> int:
	return (x & -side) * _Grid.KEY_STRIDE + (y & -side)

## None for a cell that is not solid.
func marks_at(x: int, y: int) -> int:
	var key: int = _grid.key_at(x, y)
	if not marks.has(key):
		return 0
	var plane: PackedInt32Array = marks.get(key)
	var found: int = plane[_grid.index(x, y)]
	return found if found != 0 and _grid.contains(x, y) and _grid.is_solid(x, y) else 0

## The tile in a cell that is LOOSE.
func number_at(x: int, y: int) -> int:
	var plane: PackedInt64Array = numbers.get(_grid.key_at(x, y))
	return plane[_grid.index(x, y)]

## Replaces a loaded chunk's planes, which may be empty. Returns whether any mark has changed.
func set_marks(key: int, bits: PackedInt32Array, loose: PackedInt64Array) -> bool:
	var before: PackedInt32Array = marks.get(key, PackedInt32Array())
	var size: int = _grid.chunk_size
	var changed: bool = before.size() != bits.size()
	self.forget_chunk(key)
	if bits.is_empty():
		return changed
	marks.set(key, bits)
	numbers.set(key, loose)
	for at in range(bits.size()):
		if bits[at] == (0 if before.is_empty() else before[at]):
			continue
		changed = true
		if (bits[at] & LOOSE) == 0:
			continue
		var y: int = _Grid.key_y(key) * size + (at >> _grid.shift)
		unsteady.set(self.key_at(_Grid.key_x(key) * size + (at & _grid.mask), y), true)
	return changed

func forget_chunk(key: int) -> void:
	marks.erase(key)
	numbers.erase(key)

## Has the loose tiles of a rectangle of cells looked at.
func shake(x: int, y: int, width: int, height: int) -> void:
	var shift: int = _grid.shift
	var any_loose: bool = false
	for cx in range(x >> shift, ((x + width - 1) >> shift) + 1):
		for cy in range(y >> shift, ((y + height - 1) >> shift) + 1):
			any_loose = any_loose or not numbers.get(cx * _Grid.KEY_STRIDE + cy, PackedInt64Array()).is_empty()
	# Most chunks have none, and each dug cell and loaded chunk comes this way.
	for row in range(y, y + height if any_loose else y, side):
		for column in range(x, x + width, side):
			if (self.marks_at(column, row) & LOOSE) != 0:
				unsteady.set(self.key_at(column, row), true)

func is_kept_open(x: int, y: int) -> bool:
	var kept: PackedInt32Array = kept_open
	var left: int = x & -side
	var top: int = y & -side
	for at in range(0, kept.size(), 4):
		var across: bool = left < kept[at] + kept[at + 2] and kept[at] < left + side
		if across and top < kept[at + 1] + kept[at + 3] and kept[at + 1] < top + side:
			return true
	return false

## Puts a tile there, or for GONE takes it away.
func put(x: int, y: int, tile: int) -> void:
	self.put_all(PackedInt64Array([self.key_at(x, y)]), tile)

func put_all(keys: PackedInt64Array, tile: int) -> void:
	var triples: PackedInt32Array = PackedInt32Array()
	for key in keys:
		for y in range(_Grid.key_y(key), _Grid.key_y(key) + side):
			for x in range(_Grid.key_x(key), _Grid.key_x(key) + side):
				triples.append_array(PackedInt32Array([x, y, int(tile != GONE)]))
				self._mark(x, y, tile)
		changes.set(key, tile)
	self.set_solids(triples)

func _mark(x: int, y: int, tile: int) -> void:
	var key: int = _grid.key_at(x, y)
	var bits: int = marks_of_tile.get(tile, 0)
	if not marks.has(key):
		if bits == 0:
			return
		marks.set(key, PackedInt32Array())
		numbers.set(key, PackedInt64Array())
	var plane: PackedInt32Array = marks.get(key)
	plane.resize(_grid.chunk_size * _grid.chunk_size)
	plane[_grid.index(x, y)] = bits
	if (bits & LOOSE) == 0:
		return
	var loose: PackedInt64Array = numbers.get(key)
	loose.resize(plane.size())
	loose[_grid.index(x, y)] = tile
