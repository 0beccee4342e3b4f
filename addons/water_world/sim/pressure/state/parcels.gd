# Generated from scripts/water_world/sim/pressure/state/parcels.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The liquid in flight. A parcel is an upright bar of one liquid on a ballistic arc, and an index into these arrays. It
## is always inside one run, whose brim keeps room for it. Places and speeds are whole quanta, so arcs are exact, and
## nothing depends on the order of parcels.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Slots = preload("res://addons/water_world/sim/pressure/state/slots.gd")

## No place has this key.
const NOWHERE: int = 4503600701112320
## A longer stretch of stream would show as a straight piece of its arc.
const MOST_TRAIL: int = 4
## With more than this many moving, neighbours merge. A screen of collapsing caves has under half as many.
const MOST: int = 4096
## With no more air than this, a run's chunks are taken all at once instead of parcel by parcel.
const SHORT_RUN: float = 24.0
## Enough for a few streams, so that they do not resize the arrays each time they start.
const KEPT_SLOTS: int = 256

var runs: _Runs = null:
	set(value):
		runs = value
		runs__base = value.base
		runs__brim = value.brim
		runs__ceiling = value.ceiling
		runs__level = value.level
		runs__x = value.x
var runs__base: PackedFloat64Array
var runs__brim: PackedFloat64Array
var runs__ceiling: PackedFloat64Array
var runs__level: PackedFloat64Array
var runs__x: PackedInt32Array
## How many entries of the arrays are in use or free.
var slots: int = 0
var count: int = 0
## -1 in a free slot.
var run: PackedInt32Array = PackedInt32Array()
## From the middle of the run's column, so that a mirrored scene has the same numbers.
var offset: PackedFloat64Array = PackedFloat64Array()
var bottom: PackedFloat64Array = PackedFloat64Array()
var span: PackedFloat64Array = PackedFloat64Array()
var speed_x: PackedFloat64Array = PackedFloat64Array()
## Up is positive.
var speed_y: PackedFloat64Array = PackedFloat64Array()
var volume: PackedFloat64Array = PackedFloat64Array()
var liquid: PackedByteArray = PackedByteArray()
## How many steps of a stream it stands for: its liquid trails back along its arc for so long. 0 for a drop or a block.
var trail: PackedByteArray = PackedByteArray()
## The clock when it was made.
var born: PackedInt64Array = PackedInt64Array()
## Names the place that its stream comes from, or is NOWHERE.
var source: PackedInt64Array = PackedInt64Array()
## The region in which it waits for the work budget, or NOWHERE.
var waits_in: PackedInt64Array = PackedInt64Array()
## Those that do not wait.
var moving: PackedInt32Array = PackedInt32Array()
## Counts the steps in which anything moved.
var clock: int = 0
# By liquid, then by source, the last parcel that it made.
var _latest: Array[Dictionary] = []
var _free: PackedInt32Array = PackedInt32Array()
# By run, the last look for chunks that took in all its air.
var _seen: PackedInt64Array = PackedInt64Array()
var _looks: int = 0

## Makes a parcel at rest in a run that has room for it. The bar is moved and shortened to fit the run.
func create(into: int, of_liquid: int, amount: float, from_height: float, height: float) -> int:
	var last: int = _free.size() - 1
	var parcel: int = self._grow() if last < 0 else _free[last]
	if last >= 0:
		_free.remove_at(last)
	var ceiling: float = runs__ceiling[into]
	var base: float = runs__base[into]
	var length: float = clampf(height + _Amount.ROUNDER - _Amount.ROUNDER, _Amount.QUANTUM, ceiling - base)
	run[parcel] = into
	offset[parcel] = 0.0
	bottom[parcel] = clampf(from_height, base, ceiling - length)
	span[parcel] = length
	speed_x[parcel] = 0.0
	speed_y[parcel] = 0.0
	volume[parcel] = amount
	liquid[parcel] = of_liquid
	trail[parcel] = 0
	born[parcel] = clock
	source[parcel] = NOWHERE
	waits_in[parcel] = NOWHERE
	moving.append(parcel)
	count += 1
	runs__brim[into] -= amount
	return parcel

func aim(parcel: int, from_middle: float, rightward: float, upward: float) -> void:
	var top: float = _Tuning.TOP_AIR_SPEED
	offset[parcel] = from_middle + _Amount.ROUNDER - _Amount.ROUNDER
	speed_x[parcel] = clampf(rightward, -top, top) + _Amount.ROUNDER - _Amount.ROUNDER
	speed_y[parcel] = clampf(upward, -top, top) + _Amount.ROUNDER - _Amount.ROUNDER

## Frees a parcel, and gives its run the room back.
func destroy(parcel: int) -> void:
	if waits_in[parcel] == NOWHERE:
		moving.erase(parcel)
	runs__brim[run[parcel]] += volume[parcel]
	self.forget(parcel)

## `destroy`, for a caller that sees to `moving` and the room itself.
func forget(parcel: int) -> void:
	if source[parcel] != NOWHERE and self.is_fed(parcel):
		_latest[liquid[parcel]].erase(source[parcel])
	run[parcel] = -1
	waits_in[parcel] = NOWHERE
	_free.append(parcel)
	count -= 1
	if count == 0:
		self._shrink()

## Makes a parcel the head of the stream from a source.
func start_stream(parcel: int, from_source: int) -> void:
	while _latest.size() <= liquid[parcel]:
		_latest.append(Dictionary())
	_latest[liquid[parcel]].set(from_source, parcel)
	source[parcel] = from_source
	trail[parcel] = 1

## Adds a step of flow to a source's last parcel, if that has not gone far. Returns the parcel, or -1.
## A slow frame makes several steps' calls before any of its steps, and they too become one stretch.
func feed(from_source: int, into: int, of_liquid: int, amount: float) -> int:
	if of_liquid >= _latest.size():
		return -1
	var parcel: int = _latest[of_liquid].get(from_source, -1)
	if parcel < 0 or run[parcel] != into:
		return -1
	var steps: int = trail[parcel]
	if steps >= MOST_TRAIL or born[parcel] + steps < clock:
		return -1
	trail[parcel] = steps + 1
	volume[parcel] += amount
	runs__brim[into] -= amount
	return parcel

## The last parcel that a source made, or -1.
func latest_from(from_source: int, of_liquid: int) -> int:
	return int(_latest[of_liquid].get(from_source, -1)) if of_liquid < _latest.size() else -1

## Whether it is the one that its source would feed.
func is_fed(parcel: int) -> bool:
	var from_source: int = source[parcel]
	return from_source != NOWHERE and _latest[liquid[parcel]].get(from_source, -1) == parcel

## Makes `moving` anew.
func list_moving() -> void:
	moving = PackedInt32Array()
	for parcel in range(slots):
		if run[parcel] >= 0 and waits_in[parcel] == NOWHERE:
			moving.append(parcel)

## Those that wait too.
func all() -> PackedInt32Array:
	if moving.size() == count:
		return moving
	var found: PackedInt32Array = PackedInt32Array()
	for parcel in range(slots):
		if run[parcel] >= 0:
			found.append(parcel)
	return found

func in_run(of_run: int) -> PackedInt32Array:
	var found: PackedInt32Array = PackedInt32Array()
	var left: float = runs__ceiling[of_run] - runs__brim[of_run]
	var parcel: int = -1
	# The engine searches an array about as fast as a script could keep an index of it.
	while left > 0.0:
		parcel = run.find(of_run, parcel + 1)
		if parcel < 0:
			break
		found.append(parcel)
		left -= volume[parcel]
	return found

## Ends the wait of a region's parcels.
func resume(region: int) -> void:
	var parcel: int = waits_in.find(region) if moving.size() < count else -1
	while parcel >= 0 and parcel < slots:
		waits_in[parcel] = NOWHERE
		moving.append(parcel)
		parcel = waits_in.find(region, parcel + 1)

## Adds to `keys` the chunks in which some parcels may be read. A crowded cell passes liquid on, so there is a margin.
func collect_chunks(parcels: PackedInt32Array, grid: _Grid, keys: Dictionary) -> void:
	var columns: PackedInt32Array = runs__x
	var level: PackedFloat64Array = runs__level
	var brim: PackedFloat64Array = runs__brim
	var ceiling: PackedFloat64Array = runs__ceiling
	var shift: int = grid.shift
	var run_of: PackedInt32Array = run
	var seen: PackedInt64Array = _seen
	seen.resize(columns.size())
	_looks += 1
	for parcel in parcels:
		var at: int = run_of[parcel]
		if seen[at] == _looks:
			continue
		var low: float = level[at]
		var high: float = ceiling[at]
		if high - low <= SHORT_RUN:
			seen[at] = _looks
		else:
			var margin: float = high - brim[at] + absf(speed_y[parcel]) * trail[parcel]
			var height: float = maxf(bottom[parcel], low)
			high = minf(height + span[parcel] + margin, high)
			low = maxf(height - margin, low)
		var column: int = (columns[at] >> shift) * _Grid.KEY_STRIDE
		for cy in range(floori(-high) >> shift, ((ceili(-low) - 1) >> shift) + 1):
			keys.set(column + cy, true)

func _grow() -> int:
	if slots == run.size():
		self._resize(_Slots.ample(slots))
	slots += 1
	return slots - 1

# A collapse may have needed many times what play does.
func _shrink() -> void:
	slots = 0
	_free.clear()
	if run.size() > KEPT_SLOTS:
		self._resize(KEPT_SLOTS)

func _resize(size: int) -> void:
	_Slots.fit([run, offset, bottom, span, speed_x, speed_y, volume], size)
	_Slots.fit([liquid, trail, born, source, waits_in], size)
