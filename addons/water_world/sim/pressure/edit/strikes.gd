# Generated from scripts/water_world/sim/pressure/edit/strikes.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Finds the parcels that may be hitting a body.

const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Parcels = preload("res://addons/water_world/sim/pressure/state/parcels.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")

const LARGEST_DROP: float = 0.5

## As `_Simulation.flying_in`, between two heights. Spray is left out: a body's own splash would push it about.
static func find(net: _Network, first_x: int, end_x: int, low: float, high: float) -> PackedFloat64Array:
	var found: PackedFloat64Array = PackedFloat64Array()
	var runs: _Runs = net.runs
	var parcels: _Parcels = net.parcels
	if parcels.moving.is_empty():
		return found
	for x in range(first_x, end_x):
		for run in runs.between(x, low, high):
			if runs.brim[run] == runs.ceiling[run]:
				continue
			for parcel in parcels.in_run(run):
				var steps: int = parcels.trail[parcel]
				var bottom: float = parcels.bottom[parcel]
				var span: float = parcels.span[parcel]
				var swept: float = absf(parcels.speed_y[parcel]) * steps
				if bottom - swept > high or bottom + span + swept < low:
					continue
				if steps == 0 and parcels.volume[parcel] < LARGEST_DROP:
					continue
				if parcels.waits_in[parcel] != _Parcels.NOWHERE:
					continue
				found.append_array(PackedFloat64Array([x + 0.5 + parcels.offset[parcel], -bottom, span, steps]))
				found.append_array(PackedFloat64Array([parcels.speed_x[parcel], -parcels.speed_y[parcel]]))
				found.append(parcels.volume[parcel] * net.liquids.density[parcels.liquid[parcel]])
	return found
