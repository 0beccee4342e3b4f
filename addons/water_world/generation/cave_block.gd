# Generated from scripts/water_world/generation/cave_block.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A square of cave, and the lakes whose deepest cell is in it. They may reach HALF cells past its sides and its top;
## liquid that would run farther is left out. So each lake is decided once, by one block, and is at rest.
## A block is surveyed in slices of rows, from the bottom up.

const _Basin = preload("res://addons/water_world/generation/basin.gd")
const _Basins = preload("res://addons/water_world/generation/basins.gd")
const _Lake = preload("res://addons/water_world/generation/lake.gd")
const _CaveBlock = preload("res://addons/water_world/generation/cave_block.gd")

## Large enough to hold most basins whole. It is part of what a seed gives, so it cannot change.
const SIZE: int = 64
const HALF: int = 32
## The rows that one call of `advance` surveys.
const SLICE: int = 4
const SOLID: int = 0
const AIR: int = 1
const FIRST_LIQUID: int = 2

var x: int = 0
var y: int = 0
## Row by row: SOLID, AIR, or FIRST_LIQUID plus a liquid once the lakes have been painted in.
var cells: PackedByteArray = PackedByteArray()
var lakes: Array[_Lake] = []
var surveyed: bool = false
## A bit for each quarter whose lakes have been painted in.
var painted: int = 0
var _next_row: int = 0
var _basins: _Basins = _Basins.new()

static func create(left: int, top: int) -> _CaveBlock:
	var block: _CaveBlock = _CaveBlock.new()
	block.x = left
	block.y = top
	block.cells.resize(SIZE * SIZE)
	block._next_row = top + SIZE
	return block

func advance(shape: Noise, solid_above: float, liquid_below: float) -> void:
	var last_row: int = y - HALF
	if _next_row < last_row:
		self._collect_lakes()
		return
	var left: int = x - HALF
	var right: int = x + SIZE + HALF
	for row in range(_next_row, maxi(_next_row - SLICE, last_row - 1), -1):
		var stretches: PackedInt32Array = self._scan(shape, row, left, right, solid_above, liquid_below)
		# What reaches the row under the block is a lower block's business.
		if row == y + SIZE:
			_basins.add_row(row, stretches, right, left)
		else:
			_basins.add_row(row, stretches, left, right)
		if row < y or row >= y + SIZE:
			continue
		for at in range(0, stretches.size(), 3):
			self.paint(row, maxi(stretches[at], x), mini(stretches[at + 1], x + SIZE), AIR)
	_next_row -= SLICE

func paint(row: int, left: int, right: int, value: int) -> void:
	var target: PackedByteArray = cells
	var offset: int = (row - y) * SIZE - x
	for at in range(offset + left, offset + right):
		target[at] = value

static func _scan(shape: Noise, row: int, left: int, right: int, solid_above: float, liquid_below: float) -> PackedInt32Array:
	var stretches: PackedInt32Array = PackedInt32Array()
	var start: int = left
	var wet: int = 0
	for column in range(left, right):
		var sample: float = shape.get_noise_2d(column, row)
		if sample > solid_above:
			if column > start:
				stretches.append_array(PackedInt32Array([start, column, wet]))
			start = column + 1
			wet = 0
		elif sample < liquid_below:
			wet += 1
	if right > start:
		stretches.append_array(PackedInt32Array([start, right, wet]))
	return stretches

# From the top down, so that a lake's lower rows join it. Its top row is filled whole, or not at all.
func _collect_lakes() -> void:
	var all: Array[_Basin] = _basins.all
	var lake_of: PackedInt32Array = PackedInt32Array()
	lake_of.resize(all.size())
	lake_of.fill(-1)
	for index in range(all.size() - 1, -1, -1):
		var basin: _Basin = all[index]
		if basin.drains or 2 * basin.room > basin.cells or basin.spans.is_empty():
			continue
		if basin.above >= 0:
			lake_of[index] = lake_of[basin.above]
		if lake_of[index] < 0:
			lake_of[index] = self._start_lake(basin)
		if lake_of[index] < 0:
			continue
		var rows: PackedInt32Array = lakes[lake_of[index]].rows
		for at in range(0, basin.spans.size(), 2):
			rows.append_array(PackedInt32Array([basin.y, basin.spans[at], basin.spans[at + 1]]))
	_basins = _Basins.new()
	surveyed = true

# Returns its number, or -1 when it is another block's.
func _start_lake(basin: _Basin) -> int:
	if basin.deepest_x < x or basin.deepest_x >= x + SIZE or basin.deepest_y < y:
		return -1
	var lake: _Lake = _Lake.new()
	lake.top = basin.y
	lake.deepest_x = basin.deepest_x
	lake.deepest_y = basin.deepest_y
	lakes.append(lake)
	return lakes.size() - 1
