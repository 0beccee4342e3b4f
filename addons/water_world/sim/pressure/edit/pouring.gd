# Generated from scripts/water_world/sim/pressure/edit/pouring.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Puts liquid into a body and takes it out, nearest runs first. The pipes must be joined.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Spills = preload("res://addons/water_world/sim/pressure/step/spills.gd")
const _AirCells = preload("res://addons/water_world/sim/pressure/edit/air_cells.gd")
const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _LiquidLayers = preload("res://addons/water_world/sim/pressure/state/liquid_layers.gd")
const _Parcels = preload("res://addons/water_world/sim/pressure/state/parcels.gd")

var net: _Network = null:
	set(value):
		net = value
		net__activity = value.activity
		net__layers = value.layers
		net__parcels = value.parcels
		net__parcels__trail = value.parcels.trail
		net__parcels__volume = value.parcels.volume
		net__pipes = value.pipes
		net__pipes__sill = value.pipes.sill
		net__runs = value.runs
		net__runs__brim = value.runs.brim
		net__runs__level = value.runs.level
		net__runs__x = value.runs.x
var net__activity: _Activity
var net__layers: _LiquidLayers
var net__parcels: _Parcels
var net__parcels__trail: PackedByteArray
var net__parcels__volume: PackedFloat64Array
var net__pipes: _Pipes
var net__pipes__sill: PackedFloat64Array
var net__runs: _Runs
var net__runs__brim: PackedFloat64Array
var net__runs__level: PackedFloat64Array
var net__runs__x: PackedInt32Array

## Finds room for `parts`, starting at the cells given as x, row pairs and going on through the runs that it fills.
## What finds none stays in `parts`.
func spread(starts: PackedInt32Array, parts: PackedFloat64Array) -> void:
	var runs: _Runs = net__runs
	var pipes: _Pipes = net__pipes
	# By run, the row at which the liquid enters it.
	var entries: Dictionary = Dictionary()
	var queue: PackedInt32Array = PackedInt32Array()
	for at in range(0, starts.size(), 2):
		var run: int = runs.at(starts[at], starts[at + 1])
		if run < 0 or entries.has(run):
			continue
		entries.set(run, starts[at + 1])
		queue.append(run)
	var index: int = 0
	while index < queue.size() and _Amount.sum(parts) > 0.0:
		var run: int = queue[index]
		index += 1
		self._fill(run, entries.get(run), parts)
		for pipe in pipes.pipes_of(run):
			var next: int = pipes.other_end(pipe, run)
			if entries.has(next):
				continue
			entries.set(next, int(net__pipes__sill[pipe]))
			queue.append(next)

## Takes from the body of standing liquid that a run is part of: one liquid, or for -1 whatever is on top.
func draw(start: int, amount: float, liquid: int, most_runs: int = 1073741824) -> PackedFloat64Array:
	var pipes: _Pipes = net__pipes
	var taken: PackedFloat64Array = _Amount.zeros(net.liquids.count)
	var queue: PackedInt32Array = PackedInt32Array([start])
	var seen: Dictionary = Dictionary()
	seen.set(start, true)
	var left: float = amount
	var index: int = 0
	while index < mini(queue.size(), most_runs) and left > 0.0:
		var run: int = queue[index]
		index += 1
		for pipe in pipes.pipes_of(run):
			var next: int = pipes.other_end(pipe, run)
			if seen.has(next) or minf(net__runs__level[run], net__runs__level[next]) <= net__pipes__sill[pipe]:
				continue
			seen.set(next, true)
			queue.append(next)
		var parts: PackedFloat64Array = net__layers.parts_between(run, net__runs__level[run] - left if liquid < 0 else -INF, INF)
		for each in range(parts.size()):
			var part: float = minf(parts[each], left) if liquid < 0 or each == liquid else 0.0
			if part == 0.0:
				continue
			net__layers.change(run, each, -part)
			net.touch(run)
			taken[each] += part
			left -= part
	return taken

## The nearest runs of the body that a run is part of, in the order in which `draw` comes to them.
func body_of(start: int, most_runs: int) -> PackedInt32Array:
	var level: PackedFloat64Array = net__runs__level
	var pipes: _Pipes = net__pipes
	var queue: PackedInt32Array = PackedInt32Array([start])
	var index: int = 0
	while index < queue.size() and queue.size() < most_runs:
		var run: int = queue[index]
		index += 1
		for pipe in pipes.pipes_of(run):
			var next: int = pipes.other_end(pipe, run)
			if not queue.has(next) and minf(level[run], level[next]) > net__pipes__sill[pipe]:
				queue.append(next)
	return queue.slice(0, most_runs)

## Takes from what flies in one cell: one liquid, or for -1 all in proportion.
func catch_flying(run: int, row: int, amount: float, liquid: int) -> PackedFloat64Array:
	var held: PackedFloat64Array = net.air_in(run).parts_at(row)
	for each in range(held.size()):
		if liquid >= 0 and each != liquid:
			held[each] = 0.0
	var parts: PackedFloat64Array = _Amount.share_out(held, amount)
	if _Amount.sum(parts) == 0.0:
		return parts
	_AirCells.take(net, run, row, parts)
	net__activity.report_span(net__runs__x[run], row, row + 1.0)
	net.touch(run)
	return parts

func _fill(run: int, row: int, parts: PackedFloat64Array) -> void:
	for liquid in net.liquids.order:
		var amount: float = minf(parts[liquid], net__runs__brim[run] - net__runs__level[run])
		if amount <= 0.0:
			continue
		if row > net__runs__level[run]:
			self._release(run, row, liquid, amount)
		else:
			net__layers.change(run, liquid, amount)
		_AirCells.join_surface(net, run)
		net.touch(run)
		parts[liquid] -= amount

# Lets liquid go in mid-air. A little in each step is a stream.
func _release(run: int, row: int, liquid: int, amount: float) -> void:
	var source: int = _Grid.key(net__runs__x[run], row) * _Spills.SOURCES + 2
	var last: int = net__parcels.latest_from(source, liquid)
	var fits: bool = last >= 0 and amount + net__parcels__volume[last] <= 1.0
	var parcel: int = net__parcels.feed(source, run, liquid, amount) if fits else -1
	if parcel < 0:
		parcel = _AirCells.place(net, run, liquid, amount, row)
		if net__parcels__trail[parcel] > 0:
			net__parcels.start_stream(parcel, source)
	net__parcels.collect_chunks(PackedInt32Array([parcel]), net.grid, net.grid.changed)
