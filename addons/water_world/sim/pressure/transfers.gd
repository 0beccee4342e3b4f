# Generated from scripts/water_world/sim/pressure/transfers.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The moves of a step that are more than a change of two levels: spills into mid-air, and moves between liquids.

const _Network = preload("res://addons/water_world/sim/pressure/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/pipes.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")

var net: _Network = _Network.new()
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
	for pipe in pipes.sorted(PackedInt32Array(_volumes.keys())):
		var rightward: float = _volumes.get(pipe)
		var giver: int = pipes.left[pipe] if rightward > 0.0 else pipes.right[pipe]
		var taker: int = pipes.right[pipe] if rightward > 0.0 else pipes.left[pipe]
		var kind: int = net.runs.kind[giver]
		if _parts.has(pipe):
			self._deliver_parts(pipe, taker, _parts.get(pipe))
		elif kind < 0:
			self._deliver_parts(pipe, taker, net.runs.withdraw(giver, pipes.sill[pipe], pipes.lintel(pipe), absf(rightward)))
		else:
			net.runs.level[giver] -= absf(rightward)
			self._deliver(pipe, taker, kind, absf(rightward))
	_volumes.clear()
	_parts.clear()

func _deliver_parts(pipe: int, taker: int, parts: PackedFloat64Array) -> void:
	for liquid in net.liquids.order:
		if parts[liquid] > 0.0:
			self._deliver(pipe, taker, liquid, parts[liquid])

func _deliver(pipe: int, taker: int, liquid: int, amount: float) -> void:
	var sill: float = net.pipes.sill[pipe]
	if net.runs.head[taker] < sill - _Tuning.SPILL_HEIGHT:
		net.deposit(taker, int(sill), liquid, amount)
	else:
		net.runs.change(taker, liquid, amount)
