# Generated from scripts/water_world/sim/chemistry/saved_chemistry.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Saves which gas is awake and which runs are watched, as records of a kind and two coordinates.

const _GasCells = preload("res://addons/water_world/sim/gas/gas_cells.gd")
const _Gases = preload("res://addons/water_world/sim/gas/gases.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Chemistry = preload("res://addons/water_world/sim/chemistry/chemistry.gd")

const WATCHED: int = 1
const HELD_BACK: int = 2
const AWAKE_GAS: int = 3
const GAS_DISTURBED: int = 4

static func save(chemistry: _Chemistry) -> PackedFloat64Array:
	var gases: _Gases = chemistry.reactions.matter.gases
	var values: PackedFloat64Array = PackedFloat64Array()
	_add(values, WATCHED, PackedInt64Array(chemistry.watched.keys()))
	_add(values, HELD_BACK, PackedInt64Array(chemistry.held_back.keys()))
	if gases != null:
		_add(values, AWAKE_GAS, gases.cells.awake.duplicate())
	if chemistry.gas_disturbed:
		_add(values, GAS_DISTURBED, PackedInt64Array([0]))
	return values

static func is_sound(values: PackedFloat64Array) -> bool:
	for value in values:
		if not (absf(value) <= _Grid.MAX_COORDINATE * 2.0):
			return false
	return values.size() % 3 == 0

static func restore(chemistry: _Chemistry, values: PackedFloat64Array) -> void:
	var gases: _Gases = chemistry.reactions.matter.gases
	chemistry.watched.clear()
	chemistry.held_back.clear()
	chemistry.gas_disturbed = false
	if gases != null:
		gases.cells.awake.clear()
		gases.cells.listed.fill(0)
	for at in range(0, values.size(), 3):
		var key: int = _Grid.key(int(values[at + 1]), int(values[at + 2]))
		if values[at] == WATCHED:
			chemistry.watched.set(key, true)
		if values[at] == HELD_BACK:
			chemistry.held_back.set(key, true)
		if gases == null:
			continue
		if values[at] == GAS_DISTURBED:
			chemistry.gas_disturbed = gases.cells.total() > 0.0
		if values[at] != AWAKE_GAS:
			continue
		var cells: _GasCells = gases.cells
		var slot: int = cells.slot_at(int(values[at + 2]), int(values[at + 1]))
		if cells.listed[slot] == 0:
			cells.wake(slot)

static func _add(values: PackedFloat64Array, kind: int, keys: PackedInt64Array) -> void:
	keys.sort()
	for key in keys:
		values.append_array(PackedFloat64Array([kind, _Grid.key_x(key), _Grid.key_y(key)]))
