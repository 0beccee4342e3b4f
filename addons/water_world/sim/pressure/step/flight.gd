# Generated from scripts/water_world/sim/pressure/step/flight.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Moves the parcels: sideways through pipes, and then up or down inside a run, so none can pass through rock. A cave may
## have thousands, so the common case in each loop makes no call.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Parcels = preload("res://addons/water_world/sim/pressure/state/parcels.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")
const _Splashes = preload("res://addons/water_world/sim/pressure/step/splashes.gd")

## The share of its sideways speed that a drop keeps off a wall.
const BOUNCE: float = 0.2
## How far from the middle of its column a parcel is left by a wall: near enough to cling to it.
const AT_WALL: float = 0.375
## Beyond this many, erasing each would cost more than one pass.
const FEW: int = 128
## A sheet with more than this left above the surface lands only its lower part.
const THICK: float = 0.75

var net: _Network = null
var splashes: _Splashes = null
# Those that have left their columns in this step, the runs that they were in, and those that have met a surface.
var _crossing: PackedInt32Array = PackedInt32Array()
var _origins: PackedInt32Array = PackedInt32Array()
var _touching: PackedInt32Array = PackedInt32Array()

func step() -> void:
	net.flown = true
	self._move_sideways()
	if not _crossing.is_empty():
		self._cross()
	self._move_vertically()
	if not _touching.is_empty():
		self._land()

func _move_sideways() -> void:
	var offset: PackedFloat64Array = net.parcels.offset
	var speed_x: PackedFloat64Array = net.parcels.speed_x
	var crossing: PackedInt32Array = _crossing
	crossing.clear()
	for parcel in net.parcels.moving:
		var across: float = offset[parcel] + speed_x[parcel]
		offset[parcel] = across
		if absf(across) > 0.5:
			crossing.append(parcel)

# A parcel passes where its middle meets a pipe.
func _cross() -> void:
	var parcels: _Parcels = net.parcels
	var pipes: _Pipes = net.pipes
	var run_of: PackedInt32Array = parcels.run
	var offset: PackedFloat64Array = parcels.offset
	var bottom: PackedFloat64Array = parcels.bottom
	var span: PackedFloat64Array = parcels.span
	var volume: PackedFloat64Array = parcels.volume
	var first_end: PackedInt32Array = pipes.first_end
	var next_end: PackedInt32Array = pipes.next_end
	var sills: PackedFloat64Array = pipes.sill
	var heights: PackedFloat32Array = pipes.height
	var lefts: PackedInt32Array = pipes.left
	var rights: PackedInt32Array = pipes.right
	var brim: PackedFloat64Array = net.runs.brim
	var level: PackedFloat64Array = net.runs.level
	var flooded: PackedByteArray = net.groups.flooded
	var origins: PackedInt32Array = _origins
	var ceiling: PackedFloat64Array = net.runs.ceiling
	var cramped: PackedInt32Array = PackedInt32Array()
	var overfull: bool = false
	origins.clear()
	for parcel in _crossing:
		var origin: int = run_of[parcel]
		var middle: float = bottom[parcel] + span[parcel] * 0.5
		var across: float = offset[parcel]
		var run: int = origin
		var side: int = 0 if across > 0.0 else 1
		origins.append(origin)
		while absf(across) > 0.5:
			var end: int = first_end[run]
			while end >= 0:
				if (end & 1) == side and middle >= sills[end >> 1] and middle < sills[end >> 1] + heights[end >> 1]:
					break
				end = next_end[end]
			var next: int = run if end < 0 else lefts[end >> 1] + rights[end >> 1] - run
			if next == run or flooded[next] != 0:
				self._hit_wall(parcel, across)
				across = offset[parcel]
			else:
				run = next
				across += -1.0 if side == 0 else 1.0
		offset[parcel] = across
		run_of[parcel] = run
		brim[origin] += volume[parcel]
		brim[run] -= volume[parcel]
		if brim[run] < level[run]:
			overfull = true
		if bottom[parcel] + span[parcel] > ceiling[run]:
			cramped.append(parcel)
	if overfull:
		self._turn_back()
	for parcel in cramped:
		self._duck(parcel)

# A run without room for all that came takes none of it. That may overfill where they came from, and so on.
func _turn_back() -> void:
	var parcels: _Parcels = net.parcels
	var brim: PackedFloat64Array = net.runs.brim
	var level: PackedFloat64Array = net.runs.level
	var refused: PackedInt32Array = PackedInt32Array([0])
	while not refused.is_empty():
		refused.clear()
		for index in range(_crossing.size()):
			var run: int = parcels.run[_crossing[index]]
			if brim[run] < level[run] and run != _origins[index]:
				refused.append(index)
		for index in refused:
			var parcel: int = _crossing[index]
			var origin: int = _origins[index]
			brim[parcels.run[parcel]] += parcels.volume[parcel]
			brim[origin] -= parcels.volume[parcel]
			self._hit_wall(parcel, net.runs.x[parcels.run[parcel]] - net.runs.x[origin])
			parcels.run[parcel] = origin

# A stream runs down the wall, and a drop glances off it.
func _hit_wall(parcel: int, way: float) -> void:
	var parcels: _Parcels = net.parcels
	var back: float = -parcels.speed_x[parcel] * BOUNCE if parcels.trail[parcel] == 0 else 0.0
	parcels.aim(parcel, signf(way) * AT_WALL, back, parcels.speed_y[parcel])

func _duck(parcel: int) -> void:
	var parcels: _Parcels = net.parcels
	var ceiling: float = net.runs.ceiling[parcels.run[parcel]]
	parcels.span[parcel] = minf(parcels.span[parcel], ceiling - net.runs.base[parcels.run[parcel]])
	parcels.bottom[parcel] = minf(parcels.bottom[parcel], ceiling - parcels.span[parcel])

func _move_vertically() -> void:
	var run_of: PackedInt32Array = net.parcels.run
	var bottom: PackedFloat64Array = net.parcels.bottom
	var span: PackedFloat64Array = net.parcels.span
	var speed_y: PackedFloat64Array = net.parcels.speed_y
	var level: PackedFloat64Array = net.runs.level
	var base: PackedFloat64Array = net.runs.base
	var ceiling: PackedFloat64Array = net.runs.ceiling
	var gravity: float = net.tuning.gravity
	var fastest: float = -_Amount.snap(_Tuning.TOP_AIR_SPEED * minf(1.0, net.tuning.pace))
	var touching: PackedInt32Array = _touching
	touching.clear()
	for parcel in net.parcels.moving:
		var speed: float = speed_y[parcel] - gravity
		if speed < fastest:
			speed = fastest
		var height: float = bottom[parcel] + speed
		if speed > 0.0:
			var run: int = run_of[parcel]
			if height < base[run]:
				height = base[run]
			if height + span[parcel] > ceiling[run]:
				span[parcel] = minf(span[parcel], ceiling[run] - base[run])
				height = ceiling[run] - span[parcel]
				speed = 0.0
		elif height <= level[run_of[parcel]]:
			touching.append(parcel)
		speed_y[parcel] = speed
		bottom[parcel] = height

# What lands gives its sideways speed to the run. Heads are read and levels written, so the order does not matter.
func _land() -> void:
	var parcels: _Parcels = net.parcels
	var runs: _Runs = net.runs
	var run_of: PackedInt32Array = parcels.run
	var volume: PackedFloat64Array = parcels.volume
	var head: PackedFloat64Array = runs.head
	var level: PackedFloat64Array = runs.level
	var brim: PackedFloat64Array = runs.brim
	var arrived: PackedFloat64Array = runs.arrived
	var momentum: PackedFloat64Array = runs.arrived_momentum
	var base: PackedFloat64Array = runs.base
	var kind: PackedInt32Array = runs.kind
	var liquids: PackedByteArray = parcels.liquid
	var trail: PackedByteArray = parcels.trail
	var speed_x: PackedFloat64Array = parcels.speed_x
	var speed_y: PackedFloat64Array = parcels.speed_y
	var gutter: float = -net.grid.bottom
	var hard: float = -_Splashes.LEAST_SPEED * net.tuning.pace
	var thinnest: float = _Splashes.LEAST_STREAM if parcels.clock % _Splashes.PERIOD == 0 else INF
	var wetted: PackedInt32Array = PackedInt32Array()
	var landed: PackedInt32Array = PackedInt32Array()
	for parcel in _touching:
		var run: int = run_of[parcel]
		if base[run] < gutter:
			continue
		var speed: float = speed_y[parcel]
		var lone: bool = trail[parcel] == 0
		var amount: float = volume[parcel]
		if not lone:
			amount = self._shorten(parcel, head[run])
		if amount == 0.0:
			continue
		if level[run] == head[run]:
			wetted.append(run)
		if kind[run] == liquids[parcel]:
			level[run] += amount
		else:
			net.layers.change(run, liquids[parcel], amount)
		brim[run] += amount
		arrived[run] += amount
		momentum[run] += amount * speed_x[parcel] + _Amount.ROUNDER - _Amount.ROUNDER
		if speed < hard and amount > (_Splashes.LEAST_BLOCK if lone else thinnest):
			splashes.hit(run, amount, -speed, lone)
		volume[parcel] -= amount
		if volume[parcel] == 0.0:
			landed.append(parcel)
	if not landed.is_empty():
		self._drop(landed)
	net.layers.close()
	var footing: PackedByteArray = runs.footing
	for run in wetted:
		if footing[run] == _Runs.UNLOADED and head[run] - base[run] <= _Tuning.SHEET:
			footing[run] = _Runs.HOLDING
	splashes.throw_crowns()
	var run_state: PackedByteArray = net.activity.run_state
	for run in wetted:
		head[run] = level[run]
		if run_state[run] < _Activity.OPEN:
			net.activity.stir(run)
		else:
			run_state[run] = _Activity.STIRRED

# How much of a stretch of stream lands in this step. The rest comes later, so a stream lands evenly and over its width.
func _shorten(parcel: int, surface: float) -> float:
	var parcels: _Parcels = net.parcels
	var under: float = surface - parcels.bottom[parcel]
	var span: float = parcels.span[parcel]
	var steps: int = parcels.trail[parcel]
	if span - under > THICK:
		parcels.bottom[parcel] = surface
		parcels.span[parcel] = span - under
		return (parcels.volume[parcel] * under) / span + _Amount.ROUNDER - _Amount.ROUNDER
	if steps == 1:
		return parcels.volume[parcel]
	# The liquid one step behind is now where this was a step ago.
	var run: int = parcels.run[parcel]
	var height: float = parcels.bottom[parcel] - parcels.speed_y[parcel]
	parcels.bottom[parcel] = maxf(height, net.runs.base[run])
	if parcels.bottom[parcel] + span > net.runs.ceiling[run]:
		self._duck(parcel)
	parcels.offset[parcel] = clampf(parcels.offset[parcel] - parcels.speed_x[parcel], -0.5, 0.5)
	parcels.speed_y[parcel] += net.tuning.gravity
	parcels.trail[parcel] = steps - 1
	return parcels.volume[parcel] / steps + _Amount.ROUNDER - _Amount.ROUNDER

func _drop(landed: PackedInt32Array) -> void:
	var parcels: _Parcels = net.parcels
	for parcel in landed:
		parcels.forget(parcel)
	# The engine erases a few faster than a script can list the rest.
	if landed.size() > FEW:
		var kept: PackedInt32Array = PackedInt32Array()
		for parcel in parcels.moving:
			if parcels.count > 0 and parcels.run[parcel] >= 0:
				kept.append(parcel)
		parcels.moving = kept
		return
	for parcel in landed:
		parcels.moving.erase(parcel)
