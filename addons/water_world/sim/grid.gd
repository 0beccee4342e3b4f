# Generated from scripts/water_world/sim/grid.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The loaded chunks and the bounds. A cell that is not loaded is a wall. A chunk is a key and some planes that go row by
## row: an object for each would take more than its planes do.

const _Grid = preload("res://addons/water_world/sim/grid.gd")

## With 24 bits of fraction, heights this large still fit a float's 53 bits.
const MAX_COORDINATE: int = 16777216
## Four times the coordinate limit, so that a y of either sign never reaches the next x.
const KEY_STRIDE: int = 67108864

var chunk_size: int = 16
var shift: int = 4
var mask: int = 15
## For each loaded chunk, 1 where liquid cannot be, which includes the cells outside the bounds.
var chunks: Dictionary = Dictionary()
## Under the simple rules, the liquid in the chunks that have had any.
var amounts: Dictionary = Dictionary()
## The keys of the chunks whose liquid has changed.
var changed: Dictionary = Dictionary()
## The bounds; `right` and `bottom` are just outside them.
var left: int = -MAX_COORDINATE
var top: int = -MAX_COORDINATE
var right: int = MAX_COORDINATE + 1
var bottom: int = MAX_COORDINATE + 1
## Whether the cells just outside the sides and the bottom are an open gutter, emptied every step.
var drains: bool = false
## The left, top, right and bottom of the cells on each viewer's screen.
var screens: PackedInt32Array = PackedInt32Array()
var _wall: PackedByteArray = PackedByteArray()

static func create(size: int) -> _Grid:
	var grid: _Grid = _Grid.new()
	grid.chunk_size = size
	grid.mask = size - 1
	grid.shift = 0
	while 1 << grid.shift < size:
		grid.shift += 1
	grid._wall.resize(size * size)
	grid._wall.fill(1)
	return grid

## One number for a pair of chunk or cell coordinates. Keys sort by x, then by y.
static func key(x: int, y: int) -> int:
	return x * KEY_STRIDE + y

static func key_x(packed: int) -> int:
	return roundi(float(packed) / KEY_STRIDE)

static func key_y(packed: int) -> int:
	return packed - key_x(packed) * KEY_STRIDE

## The key of the chunk that holds a cell.
func key_at(x: int, y: int) -> int:
	return (x >> shift) * KEY_STRIDE + (y >> shift)

func is_loaded(x: int, y: int) -> bool:
	return chunks.has(self.key_at(x, y))

## The solid cells of the chunk that holds a cell. Write to them only if it is loaded.
func solid_plane_at(x: int, y: int) -> PackedByteArray:
	return chunks.get((x >> shift) * KEY_STRIDE + (y >> shift), _wall)

## Where a cell is in its chunk's arrays.
func index(x: int, y: int) -> int:
	return ((y & mask) << shift) + (x & mask)

func contains(x: int, y: int) -> bool:
	return x >= left and x < right and y >= top and y < bottom

func is_solid(x: int, y: int) -> bool:
	return self.solid_plane_at(x, y)[self.index(x, y)] != 0

func is_open(x: int, y: int) -> bool:
	return self.contains(x, y) and not self.is_solid(x, y)

func add_chunk(cx: int, cy: int, solid: PackedByteArray) -> void:
	var plane: PackedByteArray = solid.duplicate()
	self._apply_bounds(plane, cx * chunk_size, cy * chunk_size)
	chunks.set(self.key(cx, cy), plane)

## Returns whether it was loaded.
func remove_chunk(cx: int, cy: int) -> bool:
	amounts.erase(self.key(cx, cy))
	return chunks.erase(self.key(cx, cy))

## Adds to `keys` the chunks that hold column x from `first_y` down to `last_y`.
func collect_column(keys: Dictionary, x: int, first_y: int, last_y: int) -> void:
	var column: int = (x >> shift) * KEY_STRIDE
	for cy in range(first_y >> shift, (last_y >> shift) + 1):
		keys.set(column + cy, true)

func _apply_bounds(solid: PackedByteArray, x0: int, y0: int) -> void:
	if self.contains(x0, y0) and self.contains(x0 + mask, y0 + mask):
		return
	var size: int = chunk_size
	var gutter: int = int(drains)
	for y in range(y0, y0 + size):
		var row: int = (y - y0) * size - x0
		var inside: bool = y >= top and y < bottom
		var first: int = clampi(left, x0, x0 + size) if inside else x0
		var end: int = clampi(right, x0, x0 + size) if inside else x0
		for at in range(row + x0, row + first):
			solid[at] = 1
		for at in range(row + end, row + x0 + size):
			solid[at] = 1
		if y < top or y >= bottom + gutter or gutter == 0:
			continue
		for x in range(maxi(x0, left - 1), mini(x0 + size, right + 1)):
			if x < first or x >= end:
				solid[row + x] = 0
