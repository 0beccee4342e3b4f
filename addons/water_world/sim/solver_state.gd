# Generated from scripts/water_world/sim/solver_state.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A rule's motion as bytes: a 32-bit version, then 64-bit floats. Another version is ignored, never migrated.

const _FlowRule = preload("res://addons/water_world/sim/flow_rule.gd")

const VERSION: int = 3
const HEADER: int = 4

static func encode(rule: _FlowRule) -> PackedByteArray:
	var bytes: PackedByteArray = PackedByteArray()
	bytes.resize(HEADER)
	bytes.encode_u32(0, VERSION)
	bytes.append_array(rule.save_motion().to_byte_array())
	return bytes

static func restore(rule: _FlowRule, bytes: PackedByteArray) -> bool:
	if bytes.size() % 8 != HEADER or bytes.decode_u32(0) != VERSION:
		return false
	return rule.restore_motion(bytes.slice(HEADER).to_float64_array())
