# Generated from scripts/water_world/sim/pressure/saved_air.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The pockets and their notes, as records among `_SavedMotion`'s. A world without trapped air has none.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Pocket = preload("res://addons/water_world/sim/pressure/state/pocket.gd")
const _Pockets = preload("res://addons/water_world/sim/pressure/state/pockets.gd")
const _Sealing = preload("res://addons/water_world/sim/pressure/step/sealing.gd")

## Comes before the others.
const ON: int = 32
## The number of its pocket, and that pocket's air and head.
const MEMBER: int = 33
## The reason.
const NOTE: int = 34

static func save(net: _Network) -> PackedFloat64Array:
	var pockets: _Pockets = net.pockets
	if not pockets.on:
		return PackedFloat64Array()
	var values: PackedFloat64Array = PackedFloat64Array([ON, 0, 0, 0, 0, 0])
	var numbers: Dictionary = Dictionary()
	for run in net.pipes.sorted_runs(PackedInt32Array(pockets.of.keys())):
		var pocket: _Pocket = pockets.of.get(run)
		var number: int = numbers.get(pocket, numbers.size())
		numbers.set(pocket, number)
		values.append_array(PackedFloat64Array([MEMBER, net.runs.x[run], net.runs.base[run]]))
		values.append_array(PackedFloat64Array([number, pocket.air, pocket.head]))
	for run in net.pipes.sorted_runs(PackedInt32Array(pockets.notes.keys())):
		var reason: int = pockets.notes.get(run)
		values.append_array(PackedFloat64Array([NOTE, net.runs.x[run], net.runs.base[run], reason, 0, 0]))
	return values

## Call once the runs are flooded as they were. Without records, the air starts at the open air's pressure.
static func restore(net: _Network, values: PackedFloat64Array, record: int) -> void:
	var pockets: _Pockets = net.pockets
	if not pockets.on:
		return
	var found: Dictionary = Dictionary()
	for at in range(0, values.size(), record):
		if values[at] == ON:
			pockets.notes.clear()
			pockets.of.clear()
		if values[at] != MEMBER and values[at] != NOTE:
			continue
		var run: int = net.runs.at(int(values[at + 1]), int(values[at + 2]))
		var number: int = int(values[at + 3])
		if run < 0:
			continue
		if values[at] == NOTE:
			pockets.note(run, clampi(number, _Pockets.BESIDE, _Pockets.DUG))
		elif net.groups.flooded[run] == 0:
			if not found.has(number):
				found.set(number, _Pocket.new())
			found.get(number).air = _Amount.snap(clampf(values[at + 4], 0.0, _Amount.MAX))
			found.get(number).head = values[at + 5]
			pockets.enter(run, found.get(number))
	var sealing: _Sealing = _Sealing.new()
	sealing.net = net
	for pocket: _Pocket in found.values():
		sealing.outline(pocket)
