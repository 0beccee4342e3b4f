# Generated from scripts/water_world/generation/basins.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Finds where liquid comes to rest in a piece of cave, without simulating it. Rows are added from the bottom up; their
## liquid runs to the lowest basin under it, and what that cannot hold spills to its neighbours and then rises.

const _Basin = preload("res://addons/water_world/generation/basin.gd")

var all: Array[_Basin] = []
# Of the row before, by stretch: first x, end x, basin, and the bottom basin that it drains to.
var _last: PackedInt32Array = PackedInt32Array()

## `stretches` holds triples of first x, end x and the count of wet cells, from left to right. One that reaches
## `left` or `right` drains.
func add_row(y: int, stretches: PackedInt32Array, left: int, right: int) -> void:
	var row: PackedInt32Array = PackedInt32Array()
	var first_new: int = all.size()
	for at in range(0, stretches.size(), 3):
		self._add_stretch(row, y, stretches[at], stretches[at + 1], stretches[at] <= left or stretches[at + 1] >= right)
	for at in range(0, row.size(), 4):
		while all[row[at + 2]].above >= 0:
			row[at + 2] = all[row[at + 2]].above
	for index in range(first_new, all.size()):
		var basin: _Basin = all[index]
		basin.spare = self._fill(index, basin.spare)
	for stretch in range(row.size() >> 2):
		self._pour(row[4 * stretch + 3], stretches[3 * stretch + 2])
	_last = row

func _add_stretch(row: PackedInt32Array, y: int, left: int, right: int, drains: bool) -> void:
	var index: int = all.size()
	var basin: _Basin = _Basin.new()
	basin.y = y
	basin.drains = drains
	basin.spans = PackedInt32Array([left, right])
	basin.cells = right - left
	basin.room = basin.cells
	basin.deepest_x = left
	basin.deepest_y = y
	all.append(basin)
	var last: PackedInt32Array = _last
	var drain: int = index
	var widest: int = 0
	for at in range(0, last.size(), 4):
		var overlap: int = mini(right, last[at + 1]) - maxi(left, last[at])
		if overlap <= 0:
			continue
		if overlap > widest:
			drain = last[at + 3]
		widest = maxi(widest, overlap)
		var joined: int = last[at + 2]
		while all[joined].above >= 0:
			joined = all[joined].above
		if joined != index:
			self._join(index, joined)
	row.append_array(PackedInt32Array([left, right, index, drain]))

func _join(index: int, joined: int) -> void:
	var basin: _Basin = all[index]
	var other: _Basin = all[joined]
	other.above = index
	basin.drains = basin.drains or other.drains
	basin.spare += other.spare
	other.spare = 0
	if other.deepest_y > basin.deepest_y:
		basin.deepest_x = other.deepest_x
		basin.deepest_y = other.deepest_y
	if other.y != basin.y:
		basin.below.append(joined)
		return
	# A neighbour in the same row hands over all it has, and stays as a pointer.
	for lower in other.below:
		all[lower].above = index
	basin.below.append_array(other.below)
	basin.spans.append_array(other.spans)
	basin.cells += other.cells
	basin.room += other.room
	other.spans.clear()
	other.room = 0

func _pour(bottom: int, amount: int) -> void:
	var index: int = bottom
	var left: int = amount
	while left > 0:
		var basin: _Basin = all[index]
		if basin.room > 0:
			left = self._fill(index, left)
		if basin.above < 0:
			basin.spare += left
			return
		index = basin.above

# Returns what did not fit.
func _fill(index: int, amount: int) -> int:
	var basin: _Basin = all[index]
	if basin.drains:
		return 0
	if amount == 0 or basin.room == 0:
		return amount
	var left: int = amount
	for lower in basin.below:
		left = self._fill(lower, left)
	var used: int = mini(left, basin.room)
	basin.room -= used
	return left - used
