# Generated from scripts/water_world/sim/solver_state.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A rule's motion as bytes: a 32-bit version, then 64-bit floats. A world with chemistry has its values, after their
## count, before the rule's. Another version is ignored, never migrated.

const _Chemistry = preload("res://addons/water_world/sim/chemistry/chemistry.gd")
const _SavedChemistry = preload("res://addons/water_world/sim/chemistry/saved_chemistry.gd")
const _FlowRule = preload("res://addons/water_world/sim/flow_rule.gd")

const VERSION: int = 3
const HEADER: int = 4

static func encode(rule: _FlowRule, chemistry: _Chemistry) -> PackedByteArray:
	var bytes: PackedByteArray = PackedByteArray()
	bytes.resize(HEADER)
	bytes.encode_u32(0, VERSION)
	if chemistry != null:
		var values: PackedFloat64Array = _SavedChemistry.save(chemistry)
		values.insert(0, values.size())
		bytes.append_array(values.to_byte_array())
	bytes.append_array(rule.save_motion().to_byte_array())
	return bytes

static func restore(rule: _FlowRule, chemistry: _Chemistry, bytes: PackedByteArray) -> bool:
	if bytes.size() % 8 != HEADER or bytes.decode_u32(0) != VERSION:
		return false
	var values: PackedFloat64Array = bytes.slice(HEADER).to_float64_array()
	if chemistry == null:
		return rule.restore_motion(values)
	if values.is_empty() or not (values[0] >= 0.0 and values[0] < values.size()):
		return false
	var own: PackedFloat64Array = values.slice(1, 1 + int(values[0]))
	if not _SavedChemistry.is_sound(own) or not rule.restore_motion(values.slice(1 + own.size())):
		return false
	_SavedChemistry.restore(chemistry, own)
	return true
