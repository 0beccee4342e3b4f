# Generated from scripts/water_world/save/fingerprint.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A number for the solid cells and the settings that a solver's state is for: water that slept behind a door must not
## sleep on in a world where the door is open. It is a sum of digests, so a save need renew only the changed chunks'.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _Envelope = preload("res://addons/water_world/save/envelope.gd")

static func of(sim: _Simulation, rule: int) -> int:
	var digests: PackedInt64Array = PackedInt64Array()
	for key: int in sim.grid.chunks.keys():
		digests.append(of_chunk(sim.grid, key))
	return from_digests(sim, rule, digests)

static func from_digests(sim: _Simulation, rule: int, digests: PackedInt64Array) -> int:
	var grid: _Grid = sim.grid
	var settings: PackedFloat64Array = PackedFloat64Array([rule, grid.left, grid.top, grid.right, grid.bottom, int(grid.drains)])
	settings.append_array(sim.liquids.as_numbers())
	var sum: int = _Envelope.checksum(settings.to_byte_array()).decode_u32(0)
	for digest in digests:
		sum += digest
	return sum

static func of_chunk(grid: _Grid, key: int) -> int:
	var bytes: PackedByteArray = PackedFloat64Array([key]).to_byte_array()
	bytes.append_array(grid.chunks.get(key))
	return _Envelope.checksum(bytes).decode_u32(0)
