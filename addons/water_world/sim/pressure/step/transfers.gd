# Generated from scripts/water_world/sim/pressure/step/transfers.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The moves of a step that are more than a change of two levels: spills into mid-air, and moves between liquids.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Jets = preload("res://addons/water_world/sim/pressure/step/jets.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")

var net: _Network = null
var jets: _Jets = _Jets.new()
# By pipe: the volume moved to the right, and its parts where the giver has already handed them over.
var _volumes: Dictionary = Dictionary()
var _parts: Dictionary = Dictionary()

func queue(pipe: int, rightward: float) -> void:
	_volumes.set(pipe, rightward)

func queue_parts(pipe: int, rightward: float, parts: PackedFloat64Array) -> void:
	_volumes.set(pipe, rightward)
	_parts.set(pipe, parts)

## The volumes are already fixed; the order only decides which layer each pipe gets.
func apply() -> void:
	if _volumes.is_empty():
		return
	var pipes: _Pipes = net.pipes
	var runs: _Runs = net.runs
	var deep_spills: PackedInt32Array = PackedInt32Array()
	for pipe in pipes.sorted(PackedInt32Array(_volumes.keys())):
		var rightward: float = _volumes.get(pipe)
		var volume: float = absf(rightward)
		var giver: int = pipes.left[pipe] if rightward > 0.0 else pipes.right[pipe]
		var taker: int = pipes.right[pipe] if rightward > 0.0 else pipes.left[pipe]
		var sill: float = pipes.sill[pipe]
		var spills: bool = runs.head[taker] < sill - _Tuning.SPILL_HEIGHT
		if spills and runs.head[giver] - sill > _Jets.ROWS_A_COLUMN + 1:
			deep_spills.append(pipe)
		# Whatever goes in at the floor joins the standing liquid.
		var row: int = int(sill if spills else runs.base[taker])
		if _parts.has(pipe):
			self._deliver(taker, row, _parts.get(pipe))
		elif not spills:
			net.layers.move(giver, taker, sill, sill + pipes.height[pipe], volume)
		elif runs.kind[giver] >= 0:
			runs.level[giver] -= volume
			net.deposit(taker, row, runs.kind[giver], volume)
		else:
			var parts: PackedFloat64Array = _Amount.zeros(net.liquids.count)
			net.layers.withdraw(giver, sill, sill + pipes.height[pipe], volume, parts, 0)
			self._deliver(taker, row, parts)
	for pipe in deep_spills:
		self._plan_jet(pipe)
	if not deep_spills.is_empty():
		jets.apply()
	_volumes.clear()
	_parts.clear()

func _plan_jet(pipe: int) -> void:
	var pipes: _Pipes = net.pipes
	var rightward: bool = _volumes.get(pipe) > 0.0
	var taker: int = pipes.right[pipe] if rightward else pipes.left[pipe]
	var depth: float = minf(net.runs.head[pipes.other_end(pipe, taker)] - pipes.sill[pipe], pipes.height[pipe])
	jets.plan(taker, 1 if rightward else -1, pipes.sill[pipe], depth)

func _deliver(taker: int, row: int, parts: PackedFloat64Array) -> void:
	for liquid in net.liquids.order:
		if parts[liquid] > 0.0:
			net.deposit(taker, row, liquid, parts[liquid])
