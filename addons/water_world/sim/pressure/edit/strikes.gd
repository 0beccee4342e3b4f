# Generated from scripts/water_world/sim/pressure/edit/strikes.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Finds the parcels that may be hitting a body.

const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Parcels = preload("res://addons/water_world/sim/pressure/state/parcels.gd")

## In cells. A splash's drops are about half of this.
const LARGEST_DROP: float = 0.5
## Looking at this many parcels costs as much as looking into a column.
const PARCELS_PER_COLUMN: int = 16

## As `_Simulation.flying_in`, between two heights. Spray is left out: a body's own splash would push it about.
static func find(net: _Network, first_x: int, end_x: int, low: float, high: float) -> PackedFloat64Array:
	var found: PackedFloat64Array = PackedFloat64Array()
	var parcels: _Parcels = net.parcels
	var columns: PackedInt32Array = net.runs.x
	var run_of: PackedInt32Array = parcels.run
	var few: bool = parcels.moving.size() < (end_x - first_x) * PARCELS_PER_COLUMN
	for parcel in parcels.moving if few else _in_columns(net, first_x, end_x, low, high):
		var x: int = columns[run_of[parcel]]
		if x < first_x or x >= end_x or parcels.waits_in[parcel] != _Parcels.NOWHERE:
			continue
		var steps: int = parcels.trail[parcel]
		var bottom: float = parcels.bottom[parcel]
		var span: float = parcels.span[parcel]
		var swept: float = absf(parcels.speed_y[parcel]) * steps
		if bottom - swept > high or bottom + span + swept < low:
			continue
		if steps == 0 and parcels.volume[parcel] < LARGEST_DROP:
			continue
		found.append_array(PackedFloat64Array([x + 0.5 + parcels.offset[parcel], -bottom, span, steps]))
		found.append_array(PackedFloat64Array([parcels.speed_x[parcel], -parcels.speed_y[parcel]]))
		found.append(parcels.volume[parcel] * net.liquids.density[parcels.liquid[parcel]])
	return found

static func _in_columns(net: _Network, first_x: int, end_x: int, low: float, high: float) -> PackedInt32Array:
	var found: PackedInt32Array = PackedInt32Array()
	for x in range(first_x, end_x):
		for run in net.runs.between(x, low, high):
			if net.runs.brim[run] < net.runs.ceiling[run]:
				found.append_array(net.parcels.in_run(run))
	return found
