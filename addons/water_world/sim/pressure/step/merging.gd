# Generated from scripts/water_world/sim/pressure/step/merging.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Bounds the number of parcels: those of one liquid in the same stretch of a run become one, with their momentum.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Parcels = preload("res://addons/water_world/sim/pressure/state/parcels.gd")

## A stretch is 8 cells tall: short enough that no liquid is seen to jump.
const SHIFT: int = 3

static func merge(net: _Network) -> void:
	var parcels: _Parcels = net.parcels
	var members: Dictionary = Dictionary()
	for parcel in parcels.moving:
		var run: int = parcels.run[parcel]
		var stretch: int = int(parcels.bottom[parcel] - net.runs.base[run]) >> SHIFT
		var key: int = (stretch * net.runs.slots + run) * net.liquids.count + parcels.liquid[parcel]
		if not members.has(key):
			members.set(key, PackedInt32Array())
		members.get(key).append(parcel)
	parcels.moving = PackedInt32Array()
	for group: PackedInt32Array in members.values():
		if group.size() == 1:
			parcels.moving.append(group[0])
		else:
			_unite(net, group)

static func _unite(net: _Network, group: PackedInt32Array) -> void:
	var parcels: _Parcels = net.parcels
	var run: int = parcels.run[group[0]]
	var low: float = INF
	for parcel in group:
		low = minf(low, parcels.bottom[parcel])
	var high: float = low
	var volume: float = 0.0
	var rightward: float = 0.0
	var upward: float = 0.0
	for parcel in group:
		high = maxf(high, parcels.bottom[parcel] + parcels.span[parcel])
		volume += parcels.volume[parcel]
		rightward += _Amount.snap(parcels.volume[parcel] * parcels.speed_x[parcel])
		upward += _Amount.snap(parcels.volume[parcel] * parcels.speed_y[parcel])
	var whole: int = parcels.create(run, parcels.liquid[group[0]], volume, low, high - low)
	parcels.aim(whole, 0.0, rightward / volume, upward / volume)
	parcels.trail[whole] = 1
	net.runs.brim[run] += volume
	for parcel in group:
		parcels.forget(parcel)
