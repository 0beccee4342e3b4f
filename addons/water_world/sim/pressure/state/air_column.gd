# Generated from scripts/water_world/sim/pressure/state/air_column.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A run's parcels, seen as cells. Each parcel is spread over the rows that it and its trail cover. What a cell has no
## room for goes to the cells below, and then above, so no cell reads above 1 and the cells add up to the parcels.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Parcels = preload("res://addons/water_world/sim/pressure/state/parcels.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _AirColumn = preload("res://addons/water_world/sim/pressure/state/air_column.gd")

## The row of the first cell. All the liquid is in these cells.
var first: int = 0
var held: PackedFloat64Array = PackedFloat64Array()
## Cell by cell, the amount of each liquid.
var parts: PackedFloat64Array = PackedFloat64Array()
var speed_x: PackedFloat64Array = PackedFloat64Array()
var speed_y: PackedFloat64Array = PackedFloat64Array()
## Whether any cell had to pass liquid on.
var crowded: bool = false
var _liquids: int = 1

## The parcels are of one run, and are read above `floor_height`.
static func create(parcels: _Parcels, chosen: PackedInt32Array, liquid_count: int, floor_height: float) -> _AirColumn:
	var column: _AirColumn = _AirColumn.new()
	column._liquids = liquid_count
	if chosen.is_empty():
		return column
	var runs: _Runs = parcels.runs
	var run: int = parcels.run[chosen[0]]
	var extents: PackedFloat64Array = extents_of(parcels, chosen, floor_height)
	var low: float = INF
	var high: float = -INF
	for at in range(0, extents.size(), 2):
		low = minf(low, extents[at])
		high = maxf(high, extents[at + 1])
	var air: float = runs.ceiling[run] - runs.brim[run]
	column.first = floori(maxf(floor_height, low - air - 1.0))
	var rows: int = ceili(minf(runs.ceiling[run], high + air + 1.0)) - column.first
	column.held.resize(rows)
	column.speed_x.resize(rows)
	column.speed_y.resize(rows)
	column.parts.resize(rows * liquid_count)
	column._spread(parcels, chosen, extents)
	column._make_room(minf(1.0, column.first + 1.0 - floor_height))
	return column

## For each parcel, the two heights between which it is read.
static func extents_of(parcels: _Parcels, chosen: PackedInt32Array, floor_height: float) -> PackedFloat64Array:
	var found: PackedFloat64Array = PackedFloat64Array()
	for parcel in chosen:
		var ceiling: float = parcels.runs.ceiling[parcels.run[parcel]]
		var swept: float = parcels.speed_y[parcel] * parcels.trail[parcel]
		var length: float = minf(parcels.span[parcel] + absf(swept), ceiling - floor_height)
		var low: float = clampf(parcels.bottom[parcel] - maxf(swept, 0.0), floor_height, ceiling - length)
		found.append(low)
		found.append(low + length)
	return found

func has_row(row: int) -> bool:
	return row >= first and row < first + held.size()

func parts_at(row: int) -> PackedFloat64Array:
	if not self.has_row(row):
		return _Amount.zeros(_liquids)
	return parts.slice((row - first) * _liquids, (row - first + 1) * _liquids)

## Adds `amounts`, by liquid, times `factor` to one of its rows.
func change(row: int, amounts: PackedFloat64Array, factor: float) -> void:
	for liquid in range(_liquids):
		parts[(row - first) * _liquids + liquid] += amounts[liquid] * factor
		held[row - first] += amounts[liquid] * factor

# Rounding the running total makes a parcel's pieces add up exactly.
func _spread(parcels: _Parcels, chosen: PackedInt32Array, extents: PackedFloat64Array) -> void:
	for index in range(chosen.size()):
		var parcel: int = chosen[index]
		var low: float = extents[index * 2] - first
		var high: float = extents[index * 2 + 1] - first
		var volume: float = parcels.volume[parcel]
		var liquid: int = parcels.liquid[parcel]
		var rightward: float = parcels.speed_x[parcel]
		var upward: float = parcels.speed_y[parcel]
		var given: float = 0.0
		for cell in range(floori(low), ceili(high)):
			var reached: float = (minf(cell + 1.0, high) - low) / (high - low)
			var piece: float = volume * reached + _Amount.ROUNDER - _Amount.ROUNDER - given
			given += piece
			held[cell] += piece
			parts[cell * _liquids + liquid] += piece
			speed_x[cell] += piece * rightward + _Amount.ROUNDER - _Amount.ROUNDER
			speed_y[cell] += piece * upward + _Amount.ROUNDER - _Amount.ROUNDER

# Also turns the cells' momentum into speeds.
func _make_room(first_room: float) -> void:
	for cell in range(held.size()):
		if held[cell] == 0.0:
			continue
		speed_x[cell] /= held[cell]
		speed_y[cell] /= held[cell]
		if held[cell] > (first_room if cell == 0 else 1.0):
			crowded = true
	if not crowded:
		return
	for cell in range(held.size() - 1, 0, -1):
		self._pass_on(cell, cell - 1, 1.0)
	for cell in range(held.size() - 1):
		self._pass_on(cell, cell + 1, first_room if cell == 0 else 1.0)

func _pass_on(cell: int, next: int, room: float) -> void:
	if held[cell] <= room:
		return
	if held[next] == 0.0:
		speed_x[next] = speed_x[cell]
		speed_y[next] = speed_y[cell]
	var excess: PackedFloat64Array = _Amount.share_out(self.parts_at(first + cell), held[cell] - room)
	self.change(first + cell, excess, -1.0)
	self.change(first + next, excess, 1.0)
