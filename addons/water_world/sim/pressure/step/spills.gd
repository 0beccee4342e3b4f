# Generated from scripts/water_world/sim/pressure/step/spills.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Turns what a pipe carries into parcels: a sheet over a brink, a column down a hole in a floor, or a jet from a wall.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Parcels = preload("res://addons/water_world/sim/pressure/state/parcels.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Throats = preload("res://addons/water_world/sim/pressure/state/throats.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")
const _LiquidLayers = preload("res://addons/water_world/sim/pressure/state/liquid_layers.gd")

## A place may be the source of a sheet, of a column down a hole, of a pour and of a hose.
const SOURCES: int = 4
## The least speed over a brink, as a share of a wave's there, so that even a slow sheet clears its wall.
const LIP_SPEED: float = 0.8
## Where a fall with no sideways speed hangs, from the middle of its column.
const AT_WALL: float = -0.25
## A hole is drowned under liquid this many times as deep as its share is wide: there a weir would pass more than it.
const DROWNING: float = 1.6
## So no hole is drowned under less.
const CHOKING_DEPTH: float = 0.8
## A shallower pit is full before its width matters.
const PIT: float = 1.5
## With `throw_scale` at 0, a deep spill falls in at most this many columns.
const WIDEST_FALL: float = 4.0
## The steps in which the places across a hole all have their turn.
const TURNS: int = 6

var net: _Network = null:
	set(value):
		net = value
		net__layers = value.layers
		net__parcels = value.parcels
		net__pipes = value.pipes
		net__pipes__flow = value.pipes.flow
		net__pipes__height = value.pipes.height
		net__pipes__key = value.pipes.key
		net__pipes__left = value.pipes.left
		net__pipes__right = value.pipes.right
		net__pipes__sill = value.pipes.sill
		net__pipes__speed = value.pipes.speed
		net__runs__base = value.runs.base
		net__runs__drag = value.runs.drag
		net__runs__head = value.runs.head
		net__runs__kind = value.runs.kind
		net__runs__level = value.runs.level
		net__runs__x = value.runs.x
		net__throats = value.throats
		net__tuning = value.tuning
var net__layers: _LiquidLayers
var net__parcels: _Parcels
var net__pipes: _Pipes
var net__pipes__flow: PackedFloat64Array
var net__pipes__height: PackedFloat32Array
var net__pipes__key: PackedInt64Array
var net__pipes__left: PackedInt32Array
var net__pipes__right: PackedInt32Array
var net__pipes__sill: PackedFloat64Array
var net__pipes__speed: PackedFloat64Array
var net__runs__base: PackedFloat64Array
var net__runs__drag: PackedFloat32Array
var net__runs__head: PackedFloat64Array
var net__runs__kind: PackedInt32Array
var net__runs__level: PackedFloat64Array
var net__runs__x: PackedInt32Array
var net__throats: _Throats
var net__tuning: _Tuning
# The jets of this step, which wait until all flows have been fitted to the room: by gate, the parts that left by it.
var _jets: Dictionary = Dictionary()

## Takes a pipe's flow from its giver, or as much of it as a hole below can pass.
func over_brink(pipe: int, giver: int, taker: int) -> void:
	var sill: float = net__pipes__sill[pipe]
	var depth: float = net__runs__head[giver] - sill
	var volume: float = absf(net__pipes__flow[pipe])
	# What crosses a hole must clear its far lip.
	var raised: float = 0.0
	if depth > CHOKING_DEPTH and net__runs__head[taker] < sill - PIT:
		volume = self._sink(pipe, giver, taker, depth, volume)
		var far: int = net__throats.far_run
		if far >= 0 and net__runs__base[far] > sill:
			raised = net__runs__base[far] - sill
	if volume == 0.0:
		return
	var source: int = net__pipes__key[pipe] * SOURCES
	var liquid: int = net__runs__kind[giver]
	if liquid >= 0:
		net__runs__level[giver] -= volume
		if net__parcels.feed(source, taker, liquid, volume) >= 0:
			return
	var wetted: float = minf(depth, net__pipes__height[pipe])
	var least: float = (LIP_SPEED * sqrt(net__tuning.gravity * minf(wetted, 1.0))) / (1.0 + net__runs__drag[giver])
	var speed: float = maxf(absf(net__pipes__speed[pipe]), least) * net__tuning.throw_scale
	if raised >= wetted:
		raised = 0.0
	var bottom: float = sill + raised
	if liquid < 0:
		self._launch(pipe, source, self._draw(pipe, giver, volume), bottom, wetted - raised, speed, -1.0)
	else:
		self._start(net__parcels.create(taker, liquid, volume, bottom, wetted - raised), pipe, source, speed, -1.0)

## Notes what a flooded group has sent out of a gate into the air.
func queue_jet(gate: int, parts: PackedFloat64Array) -> void:
	_jets.set(gate, parts)

func launch_jets() -> void:
	if _jets.is_empty():
		return
	for gate: int in _jets.keys():
		var parts: PackedFloat64Array = _jets.get(gate)
		var thickness: float = net__pipes__height[gate] * _Tuning.CONTRACTION
		var bottom: float = net__pipes__sill[gate] + _Amount.snap((net__pipes__height[gate] - thickness) * 0.5)
		var speed: float = (_Amount.sum(parts) / thickness) * net__tuning.throw_scale
		self._launch(gate, net__pipes__key[gate] * SOURCES, parts, bottom, thickness, speed, -1.0)
	_jets.clear()

# Sends down a hole what Torricelli's law allows. Returns what is left to fly across it, to a lower far side.
func _sink(pipe: int, giver: int, taker: int, depth: float, wanted: float) -> float:
	var tuning: _Tuning = net__tuning
	var width: float = float(net__throats.find_below(pipe))
	var far_depth: float = depth
	if width < _Throats.OPEN and net__throats.far_run >= 0:
		far_depth = clampf(net__runs__head[net__throats.far_run] - net__pipes__sill[pipe], 0.0, depth)
		width *= 0.5
	if tuning.throw_scale == 0.0:
		width = minf(width, clampf(floorf((minf(depth, net__pipes__height[pipe]) + 1.0) * 0.5), 1.0, WIDEST_FALL))
		far_depth = depth
	elif width >= _Throats.OPEN or depth < width * DROWNING:
		return wanted
	var twice_gravity: float = 2.0 * tuning.gravity
	var passed: float = (_Tuning.CONTRACTION * width * sqrt(twice_gravity * depth) * far_depth) / depth
	var down: float = minf(wanted, passed) + _Amount.ROUNDER - _Amount.ROUNDER
	var across: float = minf(wanted - down, depth * sqrt(twice_gravity * (depth - far_depth))) + _Amount.ROUNDER - _Amount.ROUNDER
	if down > 0.0:
		# It takes the places across the hole in turn. Those in the first column make one stream, which is fewer parcels.
		var place: float = (((net__parcels.clock % TURNS) + 0.5) / TURNS) * width
		var reach: float = minf(width, 1.0) * 0.5 if place < 1.0 else place
		var wetted: float = minf(depth, net__pipes__height[pipe])
		var source: int = net__pipes__key[pipe] * SOURCES + 1
		var liquid: int = net__runs__kind[giver]
		if liquid < 0:
			self._launch(pipe, source, self._draw(pipe, giver, down), net__pipes__sill[pipe], wetted, 0.0, reach)
		else:
			net__runs__level[giver] -= down
			if reach >= 1.0 or net__parcels.feed(source, taker, liquid, down) < 0:
				self._start(net__parcels.create(taker, liquid, down, net__pipes__sill[pipe], wetted), pipe, source, 0.0, reach)
	var kept: float = (down + across) / wanted
	net__pipes__speed[pipe] *= kept
	net__pipes__flow[pipe] = (down + across) * signf(net__runs__x[taker] - net__runs__x[giver])
	return across

func _draw(pipe: int, giver: int, volume: float) -> PackedFloat64Array:
	var parts: PackedFloat64Array = _Amount.zeros(net.liquids.count)
	net__layers.withdraw(giver, net__pipes__sill[pipe], net__pipes.lintel(pipe), volume, parts, 0)
	return parts

# Stacks the parts in a sheet that leaves from the pipe, or for a `reach` from 0 up, from that far beyond it.
func _launch(pipe: int, source: int, parts: PackedFloat64Array, bottom: float, thickness: float, speed: float, reach: float) -> void:
	var parcels: _Parcels = net__parcels
	var taker: int = net__pipes__right[pipe] if net__pipes__flow[pipe] > 0.0 else net__pipes__left[pipe]
	var whole: float = _Amount.sum(parts)
	var height: float = bottom
	for liquid in net.liquids.order:
		if parts[liquid] == 0.0:
			continue
		var span: float = (thickness * parts[liquid]) / whole + _Amount.ROUNDER - _Amount.ROUNDER
		if reach >= 1.0 or parcels.feed(source, taker, liquid, parts[liquid]) < 0:
			self._start(parcels.create(taker, liquid, parts[liquid], height, span), pipe, source, speed, reach)
		height += span

func _start(parcel: int, pipe: int, source: int, speed: float, reach: float) -> void:
	var way: float = signf(net__pipes__flow[pipe])
	var edge: float = -0.5 if speed > 0.0 else AT_WALL
	net__parcels.aim(parcel, (edge if reach < 0.0 else reach - 0.5) * way, speed * way, 0.0)
	net__parcels.start_stream(parcel, source)
