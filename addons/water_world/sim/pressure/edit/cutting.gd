# Generated from scripts/water_world/sim/pressure/edit/cutting.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Turns cells into runs and back. Every change of terrain or chunks, and every bulk write, is the same act: lift the
## liquid out of the runs that a stretch of a column touches, cut them anew, and put the liquid back at its heights.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Cells = preload("res://addons/water_world/sim/cells.gd")
const _AirColumn = preload("res://addons/water_world/sim/pressure/state/air_column.gd")
const _Parcels = preload("res://addons/water_world/sim/pressure/state/parcels.gd")
const _AirCells = preload("res://addons/water_world/sim/pressure/edit/air_cells.gd")
const _Joining = preload("res://addons/water_world/sim/pressure/edit/joining.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _LiquidLayers = preload("res://addons/water_world/sim/pressure/state/liquid_layers.gd")

var net: _Network = null:
	set(value):
		net = value
		net__activity = value.activity
		net__layers = value.layers
		net__parcels = value.parcels
		net__parcels__bottom = value.parcels.bottom
		net__parcels__run = value.parcels.run
		net__parcels__span = value.parcels.span
		net__parcels__volume = value.parcels.volume
		net__runs = value.runs
		net__runs__arrived = value.runs.arrived
		net__runs__arrived_momentum = value.runs.arrived_momentum
		net__runs__base = value.runs.base
		net__runs__brim = value.runs.brim
		net__runs__ceiling = value.runs.ceiling
		net__runs__footing = value.runs.footing
		net__runs__level = value.runs.level
		net__runs__x = value.runs.x
var net__activity: _Activity
var net__layers: _LiquidLayers
var net__parcels: _Parcels
var net__parcels__bottom: PackedFloat64Array
var net__parcels__run: PackedInt32Array
var net__parcels__span: PackedFloat64Array
var net__parcels__volume: PackedFloat64Array
var net__runs: _Runs
var net__runs__arrived: PackedFloat64Array
var net__runs__arrived_momentum: PackedFloat64Array
var net__runs__base: PackedFloat64Array
var net__runs__brim: PackedFloat64Array
var net__runs__ceiling: PackedFloat64Array
var net__runs__footing: PackedByteArray
var net__runs__level: PackedFloat64Array
var net__runs__x: PackedInt32Array
var joining: _Joining = null
# The lifted liquid from the bottom up, as a bottom, a top and a liquid for each piece.
var _pieces: PackedFloat64Array = PackedFloat64Array()
# The lifted parcels, each followed by a row that it is in.
var _flying: PackedInt32Array = PackedInt32Array()
# By x, the least and the greatest y of the cells that are open but in no run yet.
var first_opened: Dictionary = Dictionary()
var _last_opened: Dictionary = Dictionary()

## Notes an opened cell. A blast opens several in each column, and they are taken up together.
func open(x: int, y: int) -> void:
	first_opened.set(x, mini(y, first_opened.get(x, y)))
	_last_opened.set(x, maxi(y, _last_opened.get(x, y)))

func cut_opened() -> void:
	if first_opened.is_empty():
		return
	for x: int in first_opened.keys():
		for run in self._recut(x, -1 - int(_last_opened.get(x)), -int(first_opened.get(x)), false):
			self._put_back(run, net__runs__base[run], net__runs__ceiling[run])
			self._touch_if_wet(run)
	first_opened.clear()
	_last_opened.clear()

func read(cells: _Cells) -> void:
	var low: int = -cells.y - cells.height
	var high: int = -cells.y
	var runs: _Runs = net__runs
	var levels: PackedFloat64Array = net__runs__level
	var bases: PackedFloat64Array = net__runs__base
	var brims: PackedFloat64Array = net__runs__brim
	var ceilings: PackedFloat64Array = net__runs__ceiling
	for x in range(cells.x, cells.x + cells.width):
		_pieces.clear()
		for run in runs.between(x, low, high):
			if levels[run] > bases[run]:
				self._lift(run)
			if brims[run] < ceilings[run]:
				self._read_air(net.air_in(run), x, cells)
		for at in range(0, _pieces.size(), 3):
			var bottom: float = maxf(_pieces[at], low)
			var top: float = minf(_pieces[at + 1], high)
			if top <= bottom:
				continue
			var plane: PackedFloat64Array = cells.plane(int(_pieces[at + 2]))
			var first: int = cells.index(x, -1)
			var lowest: int = floori(bottom)
			var highest: int = ceili(top) - 1
			var width: int = cells.width
			plane[first - lowest * width] += minf(top, lowest + 1.0) - bottom
			if highest > lowest:
				plane[first - highest * width] += top - highest
			for full in range(first - (highest - 1) * width, first - lowest * width, width):
				plane[full] += 1.0

## Returns, by liquid, how much of `cells` went into open cells.
func replace(cells: _Cells) -> PackedFloat64Array:
	self.cut_opened()
	var placed: PackedFloat64Array = _Amount.zeros(net.liquids.count)
	var present: PackedInt32Array = self._heaviest_first(cells)
	for x in range(cells.x, cells.x + cells.width):
		self._replace_column(x, cells, present, placed)
	return placed

## Like `replace`, where the terrain has not changed: a column that is dry there need not be cut again.
func write(cells: _Cells) -> PackedFloat64Array:
	var runs: _Runs = net__runs
	var placed: PackedFloat64Array = _Amount.zeros(net.liquids.count)
	var present: PackedInt32Array = self._heaviest_first(cells)
	var low: float = -cells.y - cells.height
	var high: float = -cells.y
	# A sea need not be looked at cell by cell.
	var full: bool = present.size() == 1 and cells.amounts[present[0]].count(1.0) == cells.width * cells.height
	for x in range(cells.x, cells.x + cells.width):
		var found: PackedInt32Array = runs.between(x, low, high)
		var dry: bool = true
		for run in found:
			dry = dry and not runs.is_wet(run)
		if not dry:
			self._replace_column(x, cells, present, placed)
		if not dry or present.is_empty():
			continue
		for run in found:
			if full:
				placed[present[0]] += minf(net__runs__ceiling[run], high) - maxf(net__runs__base[run], low)
				self._put(run, maxf(net__runs__base[run], low), minf(net__runs__ceiling[run], high), present[0])
			else:
				self._put_cells(run, cells, present, placed)
			self._touch_if_wet(run)
	return placed

func _heaviest_first(cells: _Cells) -> PackedInt32Array:
	var present: PackedInt32Array = PackedInt32Array()
	for liquid in net.liquids.order:
		if liquid < cells.amounts.size() and not cells.amounts[liquid].is_empty():
			present.append(liquid)
	return present

func _read_air(air: _AirColumn, x: int, cells: _Cells) -> void:
	var count: int = net.liquids.count
	for row in range(maxi(air.first, -cells.y - cells.height), mini(air.first + air.held.size(), -cells.y)):
		if air.held[row - air.first] == 0.0:
			continue
		for liquid in range(count):
			var amount: float = air.parts[(row - air.first) * count + liquid]
			if amount > 0.0:
				cells.plane(liquid)[cells.index(x, -1 - row)] += amount

func _replace_column(x: int, cells: _Cells, present: PackedInt32Array, placed: PackedFloat64Array) -> void:
	var low: int = -cells.y - cells.height
	var high: int = -cells.y
	for run in self._recut(x, low, high, true):
		if net__runs__base[run] < low:
			self._put_back(run, net__runs__base[run], low)
		if not present.is_empty():
			self._put_cells(run, cells, present, placed)
		if net__runs__ceiling[run] > high:
			self._put_back(run, high, net__runs__ceiling[run])
		self._touch_if_wet(run)

# Replaces the runs that touch the rows from `low` to `high` with new ones, and returns those. Parcels fly on in them.
func _recut(x: int, low: int, high: int, empties: bool) -> PackedInt32Array:
	var runs: _Runs = net__runs
	var open_from: int = low
	var open_to: int = high
	var holding: bool = false
	# What had just arrived in each run, after the row of its floor.
	var arrivals: PackedFloat64Array = PackedFloat64Array()
	_pieces.clear()
	for run in runs.between(x, low - 1, high + 1):
		open_from = mini(open_from, int(net__runs__base[run]))
		open_to = maxi(open_to, int(net__runs__ceiling[run]))
		holding = holding or (net__runs__footing[run] == _Runs.HOLDING and net__runs__base[run] <= low)
		if runs.is_wet(run):
			self._lift(run)
			# One cell more each way, because what rests on a new floor is drawn differently.
			net__activity.report_span(x, low - 1, high + 1)
		if net__runs__arrived[run] > 0.0:
			arrivals.append_array(PackedFloat64Array([net__runs__base[run], net__runs__arrived[run], net__runs__arrived_momentum[run]]))
		if net__runs__brim[run] < net__runs__ceiling[run]:
			self._lift_parcels(run, low, high, empties)
		joining.destroy_run(run)
	var made: PackedInt32Array = self._cut_runs(x, low, high, open_from, open_to)
	if holding and not made.is_empty() and net__runs__footing[made[0]] == _Runs.UNLOADED:
		net__runs__footing[made[0]] = _Runs.HOLDING
	if not _flying.is_empty():
		self._put_parcels_back(x)
	for at in range(0, arrivals.size(), 3):
		var run: int = runs.at(x, int(arrivals[at]))
		if run < 0 or net__runs__base[run] != arrivals[at]:
			continue
		net__runs__arrived[run] = arrivals[at + 1]
		net__runs__arrived_momentum[run] = arrivals[at + 2]
		net__activity.list_run(run)
	return made

func _lift_parcels(run: int, low: int, high: int, empties: bool) -> void:
	net__activity.report_span(net__runs__x[run], net__runs__level[run], net__runs__ceiling[run])
	if empties:
		_AirCells.clear(net, run, low, high)
	# What the surface holds up must go on being read there if the surface goes.
	if empties and low < net__runs__level[run]:
		_AirCells.pin(net, run, floori(net.air_floor(run)))
	var flying: PackedInt32Array = net__parcels.in_run(run)
	var extents: PackedFloat64Array = _AirColumn.extents_of(net__parcels, flying, net.air_floor(run))
	for index in range(flying.size()):
		_flying.append_array(PackedInt32Array([flying[index], floori(extents[index * 2])]))

func _put_parcels_back(x: int) -> void:
	var runs: _Runs = net__runs
	for at in range(0, _flying.size(), 2):
		var parcel: int = _flying[at]
		var run: int = runs.at(x, _flying[at + 1])
		net__parcels__run[parcel] = run
		net__parcels__span[parcel] = minf(net__parcels__span[parcel], net__runs__ceiling[run] - net__runs__base[run])
		net__parcels__bottom[parcel] = clampf(net__parcels__bottom[parcel], net__runs__base[run], net__runs__ceiling[run] - net__parcels__span[parcel])
		net__runs__brim[run] -= net__parcels__volume[parcel]
	_flying.clear()

func _touch_if_wet(run: int) -> void:
	if net__runs.is_wet(run):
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
	var parts: PackedFloat64Array = net__layers.parts_between(run, -INF, INF)
	var bottom: float = net__runs__base[run]
	for liquid in net.liquids.order:
		if parts[liquid] == 0.0:
			continue
		_pieces.append_array(PackedFloat64Array([bottom, bottom + parts[liquid], liquid]))
		bottom += parts[liquid]

func _put_back(run: int, low: float, high: float) -> void:
	for at in range(0, _pieces.size(), 3):
		self._put(run, maxf(_pieces[at], low), minf(_pieces[at + 1], high), int(_pieces[at + 2]))

# What is in or under the cell of the surface stands, unless it would sink. The rest starts to fall from where it is.
func _put(run: int, from_height: float, top: float, liquid: int) -> void:
	var level: float = net__runs__level[run]
	var bottom: float = from_height
	if top > bottom and floorf(bottom) <= level and net__layers.floats_on_top(run, liquid):
		var standing: float = top if bottom <= level else minf(top, floorf(bottom) + 1.0)
		net__layers.change(run, liquid, standing - bottom)
		bottom = standing
	if top <= bottom:
		return
	_AirCells.place(net, run, liquid, top - bottom, bottom)
	net__activity.report_span(net__runs__x[run], bottom, top)

func _put_cells(run: int, cells: _Cells, present: PackedInt32Array, placed: PackedFloat64Array) -> void:
	var x: int = net__runs__x[run]
	var low: int = maxi(int(net__runs__base[run]), -cells.y - cells.height)
	var high: int = mini(int(net__runs__ceiling[run]), -cells.y)
	if present.size() == 1:
		placed[present[0]] += self._put_one_liquid(run, cells, present[0], low, high)
		return
	var first: int = cells.index(x, -1)
	# The stretch of one liquid that is being gathered.
	var kind: int = 0
	var bottom: float = low
	var top: float = low
	for row in range(low, high):
		var height: float = row
		for liquid in present:
			var offered: float = cells.amounts[liquid][first - row * cells.width]
			if not (offered > 0.0):
				continue
			var amount: float = minf(offered, row + 1.0 - height) + _Amount.ROUNDER - _Amount.ROUNDER
			placed[liquid] += amount
			if liquid != kind or height != top:
				self._put(run, bottom, top, kind)
				kind = liquid
				bottom = height
			height += amount
			top = height
	self._put(run, bottom, top, kind)

# The same for one liquid. It passes quickly over full and empty cells, which are nearly all of a large world's.
func _put_one_liquid(run: int, cells: _Cells, liquid: int, low: int, high: int) -> float:
	var plane: PackedFloat64Array = cells.amounts[liquid]
	var width: int = cells.width
	var first: int = cells.index(net__runs__x[run], -1)
	var placed: float = 0.0
	var bottom: float = low
	var top: float = low
	# What each cell has held since the last that differed: 1 or 0.
	var usual: float = 0.0
	for at in range(first - low * width, first - high * width, -width):
		if plane[at] == usual:
			continue
		var row: float = float(first - at) / width
		var amount: float = _Amount.snap(minf(plane[at], 1.0)) if plane[at] > 0.0 else 0.0
		if usual == 1.0:
			top = row
		usual = floorf(amount)
		if amount == 0.0:
			continue
		if top != row:
			if top > bottom:
				self._put(run, bottom, top, liquid)
			placed += top - bottom
			bottom = row
		top = row + amount
	if usual == 1.0:
		top = high
	self._put(run, bottom, top, liquid)
	return placed + top - bottom
