# Generated from scripts/water_world/sim/pressure/edit/cutting.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Turns cells into runs and back. Every change of terrain or chunks, and every bulk write, is the same act: lift the
## liquid out of the runs that a stretch of a column touches, cut them anew, and put the liquid back at its heights.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Cells = preload("res://addons/water_world/sim/cells.gd")
const _Falls = preload("res://addons/water_world/sim/pressure/state/falls.gd")
const _Joining = preload("res://addons/water_world/sim/pressure/edit/joining.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")

var net: _Network = null
var joining: _Joining = null
# The lifted liquid from the bottom up, as a bottom, a top, a liquid and a speed for each piece.
var _pieces: PackedFloat64Array = PackedFloat64Array()
# By x, the least and the greatest y of the cells that are open but in no run yet.
var _first_opened: Dictionary = Dictionary()
var _last_opened: Dictionary = Dictionary()

## Notes an opened cell. A blast opens several in each column, and they are taken up together.
func open(x: int, y: int) -> void:
	_first_opened.set(x, mini(y, _first_opened.get(x, y)))
	_last_opened.set(x, maxi(y, _last_opened.get(x, y)))

func cut_opened() -> void:
	if _first_opened.is_empty():
		return
	for x: Variant in _first_opened.keys():
		for run in self._recut(x, -1 - int(_last_opened.get(x)), -int(_first_opened.get(x))):
			self._put_back(run, net.runs.base[run], net.runs.ceiling[run])
			self._touch_if_wet(run)
	_first_opened.clear()
	_last_opened.clear()

func read(cells: _Cells) -> void:
	var low: int = -cells.y - cells.height
	var high: int = -cells.y
	for x in range(cells.x, cells.x + cells.width):
		_pieces.clear()
		for run in net.runs.between(x, low, high):
			self._lift(run)
		for at in range(0, _pieces.size(), 4):
			var bottom: float = maxf(_pieces[at], low)
			var top: float = minf(_pieces[at + 1], high)
			if top <= bottom:
				continue
			var plane: PackedFloat64Array = cells.plane(int(_pieces[at + 2]))
			var first: int = cells.index(x, -1)
			for row in range(floori(bottom), ceili(top)):
				plane[first - row * cells.width] += minf(top, row + 1.0) - maxf(bottom, row)

## Returns, by liquid, how much of `cells` went into open cells.
func replace(cells: _Cells) -> PackedFloat64Array:
	self.cut_opened()
	var placed: PackedFloat64Array = _Amount.zeros(net.liquids.count)
	for x in range(cells.x, cells.x + cells.width):
		self._replace_column(x, cells, placed)
	return placed

func _replace_column(x: int, cells: _Cells, placed: PackedFloat64Array) -> void:
	var runs: _Runs = net.runs
	var low: int = -cells.y - cells.height
	var high: int = -cells.y
	for run in self._recut(x, low, high):
		if runs.base[run] < low:
			self._put_back(run, runs.base[run], low)
		if not cells.amounts.is_empty():
			self._put_cells(run, cells, placed)
		if runs.ceiling[run] > high:
			self._put_back(run, high, runs.ceiling[run])
		self._touch_if_wet(run)

# Replaces the runs that touch the rows from `low` to `high` with empty ones, and returns those.
func _recut(x: int, low: int, high: int) -> PackedInt32Array:
	var runs: _Runs = net.runs
	var open_from: int = low
	var open_to: int = high
	_pieces.clear()
	for run in runs.between(x, low - 1, high + 1):
		open_from = mini(open_from, int(runs.base[run]))
		open_to = maxi(open_to, int(runs.ceiling[run]))
		if runs.is_wet(run):
			self._lift(run)
			# One cell more each way, because what rests on a new floor is drawn differently.
			net.activity.report_span(x, low - 1, high + 1)
		joining.destroy_run(run)
	return self._cut_runs(x, low, high, open_from, open_to)

func _touch_if_wet(run: int) -> void:
	if net.runs.is_wet(run):
		net.touch(run)

# Makes the runs from `open_from` to `open_to`. Only the rows from `low` to `high` need looking at: the rest is open.
func _cut_runs(x: int, low: int, high: int, open_from: int, open_to: int) -> PackedInt32Array:
	var made: PackedInt32Array = PackedInt32Array()
	var size: int = net.grid.chunk_size
	var base: int = open_from
	var row: int = low
	while row < high:
		var end: int = mini(high, (row | (size - 1)) + 1)
		var solid: PackedByteArray = net.grid.solid_plane_at(x, -1 - row)
		var index: int = net.grid.index(x, -1 - row)
		for each in range(row, end):
			if solid[index] != 0:
				if each > base:
					made.append(joining.create_run(x, base, each))
				base = each + 1
			index -= size
		row = end
	if open_to > base:
		made.append(joining.create_run(x, base, open_to))
	return made

func _lift(run: int) -> void:
	var base: float = net.runs.base[run]
	self._stack(base, net.layers.parts_between(run, -INF, INF), net.tuning.first_fall_speed)
	var falls: _Falls = net.falls
	for cell in range(falls.low[run], falls.high[run] + 1):
		if falls.amount_at(run, cell) > 0.0:
			self._stack(base + cell, falls.parts_at(run, cell), falls.speed_at(run, cell))

func _stack(from_height: float, parts: PackedFloat64Array, speed: float) -> void:
	var bottom: float = from_height
	for liquid in net.liquids.order:
		if parts[liquid] == 0.0:
			continue
		_pieces.append_array(PackedFloat64Array([bottom, bottom + parts[liquid], liquid, speed]))
		bottom += parts[liquid]

func _put_back(run: int, low: float, high: float) -> void:
	for at in range(0, _pieces.size(), 4):
		var bottom: float = maxf(_pieces[at], low)
		var top: float = minf(_pieces[at + 1], high)
		if top <= bottom:
			continue
		var liquid: int = int(_pieces[at + 2])
		if floorf(bottom) <= net.runs.level[run]:
			net.layers.change(run, liquid, top - bottom)
			continue
		var base: float = net.runs.base[run]
		net.falls.add_span(run, bottom - base, top - base, liquid, _pieces[at + 3])

func _put_cells(run: int, cells: _Cells, placed: PackedFloat64Array) -> void:
	var runs: _Runs = net.runs
	var x: int = runs.x[run]
	var low: int = maxi(int(runs.base[run]), -cells.y - cells.height)
	var high: int = mini(int(runs.ceiling[run]), -cells.y)
	var present: PackedInt32Array = cells.present()
	var first: int = cells.index(x, -1)
	var level: PackedFloat64Array = runs.level
	for row in range(low, high):
		var room: float = 1.0
		for liquid in present:
			var offered: float = cells.amounts[liquid][first - row * cells.width]
			if not (offered > 0.0) or (net.grid.drains and not net.grid.contains(x, -1 - row)):
				continue
			var amount: float = minf(offered, room) + _Amount.ROUNDER - _Amount.ROUNDER
			room -= amount
			placed[liquid] += amount
			if row <= level[run] and runs.kind[run] == liquid:
				level[run] += amount
			else:
				net.deposit(run, row, liquid, amount)
