# Generated from scripts/water_world/net/client/arcs.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The liquid in the air on a client. A parcel's place follows from its launch and the clock, so nothing is stepped.

const _FrameReader = preload("res://addons/water_world/sim/frame/frame_reader.gd")
const _Wire = preload("res://addons/water_world/net/wire.gd")
const _News = preload("res://addons/water_world/net/client/news.gd")
const _Pools = preload("res://addons/water_world/net/client/pools.gd")

## A parcel's fields are a frame's as they were at its launch, with that step for its age. Three steps follow: the
## first in which it is shown, the last in which it moves, and the first in which it is gone.
const FIELDS: int = 12
const FROM: int = 9
const LANDS: int = 10
const UNTIL: int = 11
## A taller bar is a sheet, whose landing the server tells.
const THIN: float = 1.5
## In cells: the least height over which a parcel's amount is spread.
const THINNEST: float = 1.0 / 16.0
## As in the solver, spray pushes no body.
const LARGEST_DROP: float = 0.5
## From any cell that a client holds, this takes in all of its parcels.
const REACH: int = 16384

var pools: _Pools
## The server's step that is being shown.
var clock: int = 0
var gravity: float = 0.0
## If not, a parcel stays as it was sent.
var glides: bool = false
# FIELDS numbers each: those that the server still has, in its order, and those that are shown to their end.
var _flying: PackedFloat64Array = PackedFloat64Array()
var _ending: PackedFloat64Array = PackedFloat64Array()
# For questions: by column, the parcels that are in it, as a frame has them but placed from (x, `_columns_y`).
var _columns: Dictionary = Dictionary()
var _columns_y: int = 0
var _columns_at: int = -1

func is_empty() -> bool:
	return _flying.is_empty() and _ending.is_empty()

## Call with the clock at the first step of the news, after the pools have taken it.
func take(news: _News) -> void:
	_columns_at = -1
	if news.starts:
		_flying = PackedFloat64Array()
	var ending: PackedFloat64Array = _ending
	_ending = PackedFloat64Array()
	for at in range(0, 0 if news.starts else ending.size(), FIELDS):
		if ending[at + UNTIL] > clock:
			_ending.append_array(ending.slice(at, at + FIELDS))
	if not news.has_parcels:
		return
	gravity = news.gravity
	# When in these steps a parcel was turned aside is not known.
	var turn: float = float(news.step - (news.steps >> 1)) if glides else -INF
	var before: PackedFloat64Array = _flying
	_flying = PackedFloat64Array()
	for index in range(news.gone.size()):
		var parcel: PackedFloat64Array = before.slice(index * FIELDS, (index + 1) * FIELDS)
		if news.gone[index] == 0:
			_flying.append_array(parcel)
		elif glides and news.steps > 0:
			self._end(parcel, news.step, turn)
	self._launch(news, turn)

## Once no more news is on its way, nothing is left hanging.
func drop_ending() -> void:
	_ending.clear()
	_columns_at = -1

## As `_FrameReader.read_parcels`, for a rectangle of cells.
func read(area: Rect2i) -> PackedFloat32Array:
	var found: PackedFloat32Array = PackedFloat32Array()
	self._read_list(_flying, area, found)
	self._read_list(_ending, area, found)
	return found

## Adds to `parts`, by liquid, what flies through a cell, and returns how fast that falls.
func add_at(x: int, y: int, parts: PackedFloat64Array) -> float:
	if self.is_empty():
		return 0.0
	var near: PackedFloat32Array = self._in_column(x, y)
	var speed: float = 0.0
	for at in range(0, near.size(), _FrameReader.PARCEL_FIELDS):
		var swept: float = near[at + 3] * near[at + 8]
		var top: float = near[at + 1] - near[at + 5] * 0.5 - maxf(swept, 0.0) + (_columns_y - y)
		var height: float = maxf(near[at + 5] + absf(swept), THINNEST)
		var share: float = (minf(top + height, 1.0) - maxf(top, 0.0)) / height
		if share <= 0.0:
			continue
		parts[int(near[at + 6])] += near[at + 4] * share
		speed = near[at + 3]
	return speed

## As `_Simulation.flying_in`. `densities` are by liquid.
func flying_in(first_x: int, end_x: int, top: float, bottom: float, densities: PackedFloat64Array) -> PackedFloat64Array:
	var found: PackedFloat64Array = PackedFloat64Array()
	for x in range(first_x, first_x if self.is_empty() or not glides else end_x):
		var near: PackedFloat32Array = self._in_column(x, floori(top))
		for at in range(0, near.size(), _FrameReader.PARCEL_FIELDS):
			var foot: float = _columns_y + near[at + 1] + near[at + 5] * 0.5
			var swept: float = absf(near[at + 3]) * near[at + 8]
			if foot + swept < top or foot - near[at + 5] - swept > bottom:
				continue
			if near[at + 8] == 0.0 and near[at + 4] < LARGEST_DROP:
				continue
			found.append_array(PackedFloat64Array([x + fmod(near[at], 1.0), foot, near[at + 5], near[at + 8]]))
			found.append_array(PackedFloat64Array([near[at + 2], near[at + 3], near[at + 4] * densities[int(near[at + 6])]]))
	return found

## Of one liquid, or of all for -1.
func total(liquid: int) -> float:
	var sum: float = 0.0
	for at in range(0, _flying.size(), FIELDS):
		if liquid < 0 or _flying[at + 6] == liquid:
			sum += _flying[at + 4]
	return sum

func _launch(news: _News, turn: float) -> void:
	var fields: PackedInt32Array = news.launches
	var count: int = floori(float(fields.size()) / _Wire.PARCEL_FIELDS)
	var now: int = news.step if glides else 0
	for at in range(count):
		var root: float = fields[at + 4 * count] / _Wire.ROOT_UNITS
		var height: float = fields[at + 5 * count] / _Wire.PLACE_UNITS
		if height < 0.0:
			height = root if fields[at + 5 * count] == _Wire.ROUND else root * root
		var born: int = now - fields[at + 8 * count]
		_flying.append_array(PackedFloat64Array([fields[at] / _Wire.PLACE_UNITS, fields[at + count] / _Wire.PLACE_UNITS, fields[at + 2 * count] / _Wire.FLIGHT_UNITS, fields[at + 3 * count] / _Wire.FLIGHT_UNITS, root * root, height, fields[at + 6 * count], born, fields[at + 7 * count], turn if born < clock or not glides else float(born), INF, INF]))

# One that meets rock or a surface by `last` stays there while its trail comes in.
func _end(parcel: PackedFloat64Array, last: int, turn: float) -> void:
	parcel[UNTIL] = turn
	for step in range(clock + 1, last + 1):
		var age: float = step - parcel[7]
		var y: float = parcel[1] + (parcel[3] + gravity * (age + 1.0) * 0.5) * age
		if not pools.stops(parcel[0] + parcel[2] * age, y + minf(parcel[5] * 0.5, 0.5)):
			continue
		if parcel[5] > THIN:
			break
		parcel[LANDS] = step - 1
		parcel[UNTIL] = step + maxf(parcel[8] - 1.0, 0.0)
		break
	_ending.append_array(parcel)

# It runs in every step that is drawn, so it makes no call.
func _read_list(list: PackedFloat64Array, area: Rect2i, found: PackedFloat32Array) -> void:
	var now: float = clock if glides else 0
	var pull: float = gravity
	var left: float = area.position.x
	var top: float = area.position.y
	var width: float = area.size.x
	var height: float = area.size.y
	var to: int = found.size()
	found.resize(to + ceili(float(list.size()) / FIELDS) * _FrameReader.PARCEL_FIELDS)
	for at in range(0, list.size(), FIELDS):
		if now < list[at + FROM] or now >= list[at + UNTIL]:
			continue
		var age: float = now - list[at + 7]
		var landed: float = maxf(now - list[at + LANDS], 0.0)
		var flown: float = age - landed if glides else 0.0
		var x: float = list[at] + list[at + 2] * flown - left
		var y: float = list[at + 1] + (list[at + 3] + pull * (flown + 1.0) * 0.5) * flown - top
		if x < 0.0 or x >= width or y + list[at + 5] < 0.0 or y - list[at + 5] > height:
			continue
		var whole: float = list[at + 8]
		var trail: float = minf(whole - landed, age + 1.0) if whole > 1.0 else whole
		found[to] = x
		found[to + 1] = y
		found[to + 2] = list[at + 2]
		found[to + 3] = list[at + 3] + pull * flown
		found[to + 4] = (list[at + 4] * trail) / whole if whole > 1.0 else list[at + 4]
		found[to + 5] = list[at + 5]
		found[to + 6] = list[at + 6]
		found[to + 7] = age
		found[to + 8] = trail
		to += _FrameReader.PARCEL_FIELDS
	found.resize(to)

func _in_column(x: int, near_y: int) -> PackedFloat32Array:
	if _columns_at != clock:
		self._sort_by_column(x, near_y)
	return _columns.get(x, PackedFloat32Array())

func _sort_by_column(near_x: int, near_y: int) -> void:
	var around: Rect2i = Rect2i(near_x, near_y, 0, 0).grow(REACH)
	var all: PackedFloat32Array = self.read(around)
	_columns_at = clock
	_columns_y = around.position.y
	_columns.clear()
	for at in range(0, all.size(), _FrameReader.PARCEL_FIELDS):
		var column: PackedFloat32Array = _columns.get_or_add(around.position.x + int(all[at]), PackedFloat32Array())
		column.append_array(all.slice(at, at + _FrameReader.PARCEL_FIELDS))
