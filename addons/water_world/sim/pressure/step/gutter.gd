# Generated from scripts/water_world/sim/pressure/step/gutter.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Drains what has gone over the edge of the bounds, into the open cells just outside them.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Ledger = preload("res://addons/water_world/sim/ledger.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Parcels = preload("res://addons/water_world/sim/pressure/state/parcels.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")

static func empty(net: _Network, ledger: _Ledger) -> void:
	var runs: _Runs = net.runs
	var parcels: _Parcels = net.parcels
	var edge: float = -net.grid.bottom
	for run in net.activity.awake_runs:
		# Every run in the gutter stands on its floor.
		if runs.base[run] >= edge or runs.level[run] == runs.base[run]:
			continue
		var standing: PackedFloat64Array = net.layers.parts_between(run, -INF, INF)
		net.layers.change_all(run, standing, -1.0)
		_Ledger.record(ledger.drained, standing)
	for parcel in parcels.moving.duplicate():
		var run: int = parcels.run[parcel]
		if runs.base[run] >= edge:
			continue
		var span: float = parcels.span[parcel]
		var beside: bool = not net.grid.contains(runs.x[run], net.grid.top)
		var under: float = span if beside else clampf(edge - parcels.bottom[parcel], 0.0, span)
		var amount: float = _Amount.snap((parcels.volume[parcel] * under) / span)
		ledger.drained[parcels.liquid[parcel]] += amount
		runs.brim[run] += amount
		parcels.volume[parcel] -= amount
		parcels.bottom[parcel] += under
		parcels.span[parcel] -= under
		if parcels.volume[parcel] == 0.0:
			parcels.destroy(parcel)
