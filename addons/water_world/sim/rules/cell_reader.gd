# Generated from scripts/water_world/sim/rules/cell_reader.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/sim/frame/frame_reader.gd"
## Tells the simple rules' cells as a frame. A stack of nearly full cells is a pool, or a block if it is in the air, and
## every other wet cell is a parcel that falls a cell a step.

const _FrameReader = preload("res://addons/water_world/sim/frame/frame_reader.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")

## Bounds the table of edits in an endless world. Sharing an entry only costs a needless listing.
const COLUMN_MASK: int = 255
## A cell with this much bears the one above it.
const FULL: float = 0.6
## Liquid that comes nearer to its ceiling has no surface.
const AIR_GAP: float = 0.1

var grid: _Grid = null:
	set(value):
		grid = value
		grid__amounts = value.amounts
var grid__amounts: Dictionary
var _edits: int = 0
# By column of chunks, `_edits` as of the last edit there. Columns far apart share an entry.
var _edited_at: Dictionary = Dictionary()

func note_edit(x: int, width: int) -> void:
	_edits += 1
	for column in range(x >> grid.shift, ((x + width - 1) >> grid.shift) + 1):
		_edited_at.set(column & COLUMN_MASK, _edits)

func edits() -> int:
	return _edits

func is_edited(strip: _Strip) -> bool:
	return _edited_at.get((strip.x >> grid.shift) & COLUMN_MASK, 0) > strip.listed_at

func list_runs(strip: _Strip) -> void:
	self.cut_runs(strip)

## Lists the runs that a strip's solid cells make.
static func cut_runs(strip: _Strip) -> void:
	var solid: PackedByteArray = strip.solid
	var width: int = strip.width
	strip.first_runs = PackedInt32Array([0])
	strip.floors = PackedFloat32Array()
	strip.ceilings = PackedFloat32Array()
	for column in range(width):
		var open: bool = false
		for row in range(strip.height - 1, -1, -1):
			if (solid[row * width + column] == 0) == open:
				continue
			open = not open
			if open:
				strip.floors.append(row + 1)
			else:
				strip.ceilings.append(row + 1)
		if open:
			strip.ceilings.append(0.0)
		strip.first_runs.append(strip.floors.size())

func read_liquid(strip: _Strip) -> void:
	var amounts: PackedFloat64Array = PackedFloat64Array()
	var any: bool = false
	for top in range(0, strip.height, strip.width):
		var key: int = grid.key_at(strip.x, strip.y + top)
		if grid__amounts.has(key):
			amounts.append_array(grid__amounts.get(key))
		else:
			amounts.resize((top + strip.width) * strip.width)
		any = any or grid__amounts.has(key)
	strip.parcels.clear()
	if not any:
		return
	for column in range(strip.width):
		for run in range(strip.first_runs[column], strip.first_runs[column + 1]):
			self._read_run(strip, amounts, column, run)

func read_parcels(strips: Array[_Strip]) -> PackedFloat32Array:
	var all: PackedFloat32Array = PackedFloat32Array()
	for strip in strips:
		var first: int = all.size()
		all.append_array(strip.parcels)
		for at in range(first, all.size(), _FrameReader.PARCEL_FIELDS):
			all[at] += strip.x - strips[0].x
	return all

# From the floor up, a stretch of wet cells at a time.
func _read_run(strip: _Strip, amounts: PackedFloat64Array, column: int, run: int) -> void:
	var width: int = strip.width
	var floor_row: int = int(strip.floors[run])
	var top_row: int = int(strip.ceilings[run])
	var next: int = floor_row - 1
	for lowest in range(floor_row - 1, top_row - 1, -1):
		if lowest > next or amounts[lowest * width + column] == 0.0:
			continue
		var row: int = lowest
		if lowest == floor_row - 1 or amounts[lowest * width + column] >= FULL:
			while row > top_row and amounts[row * width + column] >= FULL:
				if amounts[(row - 1) * width + column] <= _Liquids.FILM:
					break
				row -= 1
			var top: float = row + 1.0 - amounts[row * width + column]
			var depth: float = lowest + 1.0 - top
			if lowest < floor_row - 1:
				strip.parcels.append_array(PackedFloat32Array([column + 0.5, top + depth * 0.5, 0.0, 0.0, depth, depth, 0.0, 0.0, 0.0]))
			elif depth > _Liquids.FILM:
				strip.wet = true
				strip.tops[run] = float(top_row) if top - top_row < AIR_GAP else top
		else:
			while row > top_row:
				var above: float = amounts[(row - 1) * width + column]
				if above == 0.0 or above >= FULL:
					break
				row -= 1
			self._add_fall(strip, amounts, column, row, lowest)
		next = row - 1

func _add_fall(strip: _Strip, amounts: PackedFloat64Array, column: int, first_row: int, last_row: int) -> void:
	var x: int = strip.x + column
	var y: int = strip.y + first_row + 1
	# -1 or 1 for a fall off a ledge on one side, which it clings to.
	var ledge: int = int(grid.is_solid(x + 1, y)) - int(grid.is_solid(x - 1, y))
	# A heap keeps shedding traces just above its surface. Drawn as streams, they would look like spikes.
	if ledge == 0 and last_row - first_row < 2 and amounts[(last_row + 1) * strip.width + column] > 0.0:
		return
	for row in range(first_row, last_row + 1):
		var amount: float = amounts[row * strip.width + column]
		var across: float = column + 0.5 + ledge * 0.5 * clampf(1.2 - sqrt(amount) * 1.2, 0.0, 0.9)
		var age: float = row - first_row
		strip.parcels.append_array(PackedFloat32Array([across, row + 0.99, 0.0, 1.0, amount, 0.0, 0.0, age, 1.0]))
