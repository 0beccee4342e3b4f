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
const _LiquidLayers = preload("res://addons/water_world/sim/pressure/state/liquid_layers.gd")

## The share of its sideways speed that a drop keeps off a wall.
const BOUNCE: float = 0.2
## How far from the middle of its column a parcel is left by a wall: near enough to cling to it.
const AT_WALL: float = 0.375
## Beyond this many, erasing each would cost more than one pass.
const FEW: int = 128
## A sheet with more than this left above the surface lands only its lower part.
const THICK: float = 0.75

var net: _Network = null:
	set(value):
		net = value
		net__activity = value.activity
		net__activity__run_state = value.activity.run_state
		net__groups__flooded = value.groups.flooded
		net__layers = value.layers
		net__parcels = value.parcels
		net__parcels__bottom = value.parcels.bottom
		net__parcels__liquid = value.parcels.liquid
		net__parcels__offset = value.parcels.offset
		net__parcels__run = value.parcels.run
		net__parcels__span = value.parcels.span
		net__parcels__speed_x = value.parcels.speed_x
		net__parcels__speed_y = value.parcels.speed_y
		net__parcels__trail = value.parcels.trail
		net__parcels__volume = value.parcels.volume
		net__pipes__first_end = value.pipes.first_end
		net__pipes__height = value.pipes.height
		net__pipes__left = value.pipes.left
		net__pipes__next_end = value.pipes.next_end
		net__pipes__right = value.pipes.right
		net__pipes__sill = value.pipes.sill
		net__runs__arrived = value.runs.arrived
		net__runs__arrived_momentum = value.runs.arrived_momentum
		net__runs__base = value.runs.base
		net__runs__brim = value.runs.brim
		net__runs__ceiling = value.runs.ceiling
		net__runs__footing = value.runs.footing
		net__runs__head = value.runs.head
		net__runs__kind = value.runs.kind
		net__runs__level = value.runs.level
		net__runs__x = value.runs.x
		net__tuning = value.tuning
var net__activity: _Activity
var net__activity__run_state: PackedByteArray
var net__groups__flooded: PackedByteArray
var net__layers: _LiquidLayers
var net__parcels: _Parcels
var net__parcels__bottom: PackedFloat64Array
var net__parcels__liquid: PackedByteArray
var net__parcels__offset: PackedFloat64Array
var net__parcels__run: PackedInt32Array
var net__parcels__span: PackedFloat64Array
var net__parcels__speed_x: PackedFloat64Array
var net__parcels__speed_y: PackedFloat64Array
var net__parcels__trail: PackedByteArray
var net__parcels__volume: PackedFloat64Array
var net__pipes__first_end: PackedInt32Array
var net__pipes__height: PackedFloat32Array
var net__pipes__left: PackedInt32Array
var net__pipes__next_end: PackedInt32Array
var net__pipes__right: PackedInt32Array
var net__pipes__sill: PackedFloat64Array
var net__runs__arrived: PackedFloat64Array
var net__runs__arrived_momentum: PackedFloat64Array
var net__runs__base: PackedFloat64Array
var net__runs__brim: PackedFloat64Array
var net__runs__ceiling: PackedFloat64Array
var net__runs__footing: PackedByteArray
var net__runs__head: PackedFloat64Array
var net__runs__kind: PackedInt32Array
var net__runs__level: PackedFloat64Array
var net__runs__x: PackedInt32Array
var net__tuning: _Tuning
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
	var offset: PackedFloat64Array = net__parcels__offset
	var speed_x: PackedFloat64Array = net__parcels__speed_x
	var crossing: PackedInt32Array = _crossing
	crossing.clear()
	for parcel in net__parcels.moving:
		var across: float = offset[parcel] + speed_x[parcel]
		offset[parcel] = across
		if absf(across) > 0.5:
			crossing.append(parcel)

# A parcel passes where its middle meets a pipe.
func _cross() -> void:
	var run_of: PackedInt32Array = net__parcels__run
	var offset: PackedFloat64Array = net__parcels__offset
	var bottom: PackedFloat64Array = net__parcels__bottom
	var span: PackedFloat64Array = net__parcels__span
	var volume: PackedFloat64Array = net__parcels__volume
	var first_end: PackedInt32Array = net__pipes__first_end
	var next_end: PackedInt32Array = net__pipes__next_end
	var sills: PackedFloat64Array = net__pipes__sill
	var heights: PackedFloat32Array = net__pipes__height
	var lefts: PackedInt32Array = net__pipes__left
	var rights: PackedInt32Array = net__pipes__right
	var brim: PackedFloat64Array = net__runs__brim
	var level: PackedFloat64Array = net__runs__level
	var flooded: PackedByteArray = net__groups__flooded
	var origins: PackedInt32Array = _origins
	var ceiling: PackedFloat64Array = net__runs__ceiling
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
				if (end & 1) == side:
					var over_sill: float = middle - sills[end >> 1]
					if over_sill >= 0.0 and over_sill < heights[end >> 1]:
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
	var brim: PackedFloat64Array = net__runs__brim
	var level: PackedFloat64Array = net__runs__level
	var refused: PackedInt32Array = PackedInt32Array([0])
	while not refused.is_empty():
		refused.clear()
		for index in range(_crossing.size()):
			var run: int = net__parcels__run[_crossing[index]]
			if brim[run] < level[run] and run != _origins[index]:
				refused.append(index)
		for index in refused:
			var parcel: int = _crossing[index]
			var origin: int = _origins[index]
			brim[net__parcels__run[parcel]] += net__parcels__volume[parcel]
			brim[origin] -= net__parcels__volume[parcel]
			self._hit_wall(parcel, net__runs__x[net__parcels__run[parcel]] - net__runs__x[origin])
			net__parcels__run[parcel] = origin

# A stream runs down the wall, and a drop glances off it.
func _hit_wall(parcel: int, way: float) -> void:
	var parcels: _Parcels = net__parcels
	var back: float = -net__parcels__speed_x[parcel] * BOUNCE if net__parcels__trail[parcel] == 0 else 0.0
	parcels.aim(parcel, signf(way) * AT_WALL, back, net__parcels__speed_y[parcel])

func _duck(parcel: int) -> void:
	var ceiling: float = net__runs__ceiling[net__parcels__run[parcel]]
	net__parcels__span[parcel] = minf(net__parcels__span[parcel], ceiling - net__runs__base[net__parcels__run[parcel]])
	net__parcels__bottom[parcel] = minf(net__parcels__bottom[parcel], ceiling - net__parcels__span[parcel])

func _move_vertically() -> void:
	var run_of: PackedInt32Array = net__parcels__run
	var bottom: PackedFloat64Array = net__parcels__bottom
	var span: PackedFloat64Array = net__parcels__span
	var speed_y: PackedFloat64Array = net__parcels__speed_y
	var level: PackedFloat64Array = net__runs__level
	var base: PackedFloat64Array = net__runs__base
	var ceiling: PackedFloat64Array = net__runs__ceiling
	var gravity: float = net__tuning.gravity
	var fastest: float = -_Amount.snap(_Tuning.TOP_AIR_SPEED * minf(1.0, net__tuning.pace))
	var touching: PackedInt32Array = _touching
	touching.clear()
	for parcel in net__parcels.moving:
		var speed: float = maxf(speed_y[parcel] - gravity, fastest)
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
	var parcels: _Parcels = net__parcels
	var run_of: PackedInt32Array = net__parcels__run
	var volume: PackedFloat64Array = net__parcels__volume
	var head: PackedFloat64Array = net__runs__head
	var level: PackedFloat64Array = net__runs__level
	var brim: PackedFloat64Array = net__runs__brim
	var arrived: PackedFloat64Array = net__runs__arrived
	var momentum: PackedFloat64Array = net__runs__arrived_momentum
	var base: PackedFloat64Array = net__runs__base
	var kind: PackedInt32Array = net__runs__kind
	var liquids: PackedByteArray = net__parcels__liquid
	var trail: PackedByteArray = net__parcels__trail
	var speed_x: PackedFloat64Array = net__parcels__speed_x
	var speed_y: PackedFloat64Array = net__parcels__speed_y
	var gutter: float = -net.grid.bottom
	var hard: float = -_Splashes.LEAST_SPEED * net__tuning.pace
	var thinnest: float = _Splashes.LEAST_STREAM if parcels.clock % _Splashes.PERIOD == 0 else INF
	var wetted: PackedInt32Array = PackedInt32Array()
	var landed: PackedInt32Array = PackedInt32Array()
	for parcel in _touching:
		var run: int = run_of[parcel]
		if base[run] < gutter:
			continue
		var speed: float = speed_y[parcel]
		var lone: bool = trail[parcel] == 0
		var amount: float = volume[parcel] if lone else self._shorten(parcel, head[run])
		if amount == 0.0:
			continue
		if level[run] == head[run]:
			wetted.append(run)
		if kind[run] == liquids[parcel]:
			level[run] += amount
		else:
			net__layers.change(run, liquids[parcel], amount)
		brim[run] += amount
		arrived[run] += amount
		momentum[run] += amount * speed_x[parcel] + _Amount.ROUNDER - _Amount.ROUNDER
		if speed < hard and amount > (_Splashes.LEAST_BLOCK if lone else thinnest):
			splashes.hit(run, amount, -speed, lone)
		if amount == volume[parcel]:
			landed.append(parcel)
		volume[parcel] -= amount
	if not landed.is_empty():
		self._drop(landed)
	net__layers.close()
	var footing: PackedByteArray = net__runs__footing
	for run in wetted:
		if footing[run] == _Runs.UNLOADED and head[run] - base[run] <= _Tuning.SHEET:
			footing[run] = _Runs.HOLDING
	splashes.throw_crowns()
	var run_state: PackedByteArray = net__activity__run_state
	for run in wetted:
		head[run] = level[run]
		if run_state[run] < _Activity.OPEN:
			net__activity.stir(run)
		else:
			run_state[run] = _Activity.STIRRED

# How much of a stretch of stream lands in this step. The rest comes later, so a stream lands evenly and over its width.
func _shorten(parcel: int, surface: float) -> float:
	var under: float = surface - net__parcels__bottom[parcel]
	var span: float = net__parcels__span[parcel]
	var steps: int = net__parcels__trail[parcel]
	if span - under > THICK:
		net__parcels__bottom[parcel] = surface
		net__parcels__span[parcel] = span - under
		return (net__parcels__volume[parcel] * under) / span + _Amount.ROUNDER - _Amount.ROUNDER
	if steps == 1:
		return net__parcels__volume[parcel]
	# The liquid one step behind is now where this was a step ago.
	var run: int = net__parcels__run[parcel]
	var height: float = net__parcels__bottom[parcel] - net__parcels__speed_y[parcel]
	net__parcels__bottom[parcel] = maxf(height, net__runs__base[run])
	if net__parcels__bottom[parcel] + span > net__runs__ceiling[run]:
		self._duck(parcel)
	net__parcels__offset[parcel] = clampf(net__parcels__offset[parcel] - net__parcels__speed_x[parcel], -0.5, 0.5)
	net__parcels__speed_y[parcel] += net__tuning.gravity
	net__parcels__trail[parcel] = steps - 1
	return net__parcels__volume[parcel] / steps + _Amount.ROUNDER - _Amount.ROUNDER

func _drop(landed: PackedInt32Array) -> void:
	var parcels: _Parcels = net__parcels
	for parcel in landed:
		parcels.forget(parcel)
	# The engine erases a few faster than a script can list the rest.
	if landed.size() > FEW:
		var kept: PackedInt32Array = PackedInt32Array()
		for parcel in parcels.moving:
			if parcels.count > 0 and net__parcels__run[parcel] >= 0:
				kept.append(parcel)
		parcels.moving = kept
		return
	for parcel in landed:
		parcels.moving.erase(parcel)
