# Generated from scripts/water_world/sim/pressure/edit/air_cells.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Puts liquid into the cells of a run's air and takes it out, so that every other cell goes on reading the same.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _AirColumn = preload("res://addons/water_world/sim/pressure/state/air_column.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Parcels = preload("res://addons/water_world/sim/pressure/state/parcels.gd")

## Adds a block at rest, or lengthens those that it touches: a body of liquid falls as one, however it was put there.
static func place(net: _Network, run: int, liquid: int, amount: float, height: float) -> int:
	var parcels: _Parcels = net.parcels
	var bottom: float = height
	var volume: float = amount
	var steps: int = 1
	var touched: int = _block_touching(parcels, run, liquid, bottom, volume)
	while touched >= 0:
		bottom = minf(bottom, parcels.bottom[touched])
		volume += parcels.volume[touched]
		steps += parcels.trail[touched]
		parcels.destroy(touched)
		touched = _block_touching(parcels, run, liquid, bottom, volume)
	var parcel: int = parcels.create(run, liquid, volume, bottom, volume)
	# Less than a cell is most likely a tap, with one step's flow in each call.
	if volume < 1.0:
		parcels.trail[parcel] = mini(steps, _Parcels.MOST_TRAIL)
	return parcel

## Adds to a cell that has room.
static func add(net: _Network, run: int, row: int, liquid: int, amount: float) -> void:
	var column: _AirColumn = net.air_in(run)
	var held: float = _Amount.sum(column.parts_at(row))
	var was_empty: bool = held == 0.0
	place(net, run, liquid, amount, row)
	net.activity.report_span(net.runs.x[run], row, row + 1.0)
	net.touch(run)
	# A block is often filled cell by cell, and need not be read anew for each.
	if not column.has_row(row) or column.crowded or not was_empty:
		return
	var parts: PackedFloat64Array = _Amount.zeros(net.liquids.count)
	parts[liquid] = amount
	column.change(row, parts, 1.0)
	net.known_air.set(run, column)

## Makes what flies in the cell of the surface stand.
static func land(net: _Network, run: int, row: int) -> void:
	var parts: PackedFloat64Array = net.air_in(run).parts_at(row)
	if _Amount.sum(parts) == 0.0:
		return
	clear(net, run, row, row + 1)
	net.layers.change_all(run, parts, 1.0)

## Takes parts that the cell holds.
static func take(net: _Network, run: int, row: int, parts: PackedFloat64Array) -> void:
	if _Amount.sum(parts) == 0.0:
		return
	var column: _AirColumn = _lift(net, run, row, row + 1)
	column.change(row, parts, -1.0)
	_put_back(net, run, column, row, row)

## Empties the rows from `low` to before `high`. Afterwards no parcel reaches into them, and no cell is crowded.
static func clear(net: _Network, run: int, low: int, high: int) -> void:
	_put_back(net, run, _lift(net, run, low, high), low, high)

## Turns the parcels that reach into a row into blocks, which are read where they are.
static func pin(net: _Network, run: int, row: int) -> void:
	_put_back(net, run, _lift(net, run, row, row + 1), row, row)

## Makes the blocks that rest on the surface stand: a pool may be filled from the top down.
static func join_surface(net: _Network, run: int) -> void:
	var parcels: _Parcels = net.parcels
	var joined: bool = net.runs.brim[run] < net.runs.ceiling[run]
	while joined:
		var level: float = net.runs.level[run]
		for parcel in parcels.in_run(run):
			if not _rests(parcels, parcel) or parcels.bottom[parcel] > level:
				continue
			net.layers.change(run, parcels.liquid[parcel], parcels.volume[parcel])
			parcels.destroy(parcel)
			net.air_changed(run)
		joined = net.runs.level[run] > level

static func _rests(parcels: _Parcels, parcel: int) -> bool:
	if parcels.span[parcel] != parcels.volume[parcel]:
		return false
	return parcels.speed_y[parcel] == 0.0 and parcels.speed_x[parcel] == 0.0 and parcels.offset[parcel] == 0.0

static func _block_touching(parcels: _Parcels, run: int, liquid: int, bottom: float, volume: float) -> int:
	for parcel in parcels.in_run(run):
		if parcels.liquid[parcel] != liquid or not _rests(parcels, parcel):
			continue
		if parcels.bottom[parcel] <= bottom + volume and bottom <= parcels.bottom[parcel] + parcels.span[parcel]:
			return parcel
	return -1

# Turns the parcels that reach into some rows into cells. In a crowded run any parcel may, so all are.
static func _lift(net: _Network, run: int, low: int, high: int) -> _AirColumn:
	var chosen: PackedInt32Array = net.parcels.in_run(run)
	var column: _AirColumn = net.air_in(run)
	if not column.crowded:
		var all: PackedInt32Array = chosen
		var extents: PackedFloat64Array = _AirColumn.extents_of(net.parcels, all, net.air_floor(run))
		chosen = PackedInt32Array()
		for index in range(all.size()):
			if extents[index * 2] < high and extents[index * 2 + 1] > low:
				chosen.append(all[index])
		column = _AirColumn.create(net.parcels, chosen, net.liquids.count, net.air_floor(run))
	for parcel in chosen:
		net.parcels.destroy(parcel)
	net.air_changed(run)
	return column

# Makes parcels of the cells, but for those from `low` to before `high`.
static func _put_back(net: _Network, run: int, column: _AirColumn, low: int, high: int) -> void:
	var parcels: _Parcels = net.parcels
	var last: int = -1
	for cell in range(column.held.size()):
		var row: int = column.first + cell
		if column.held[cell] == 0.0 or (row >= low and row < high):
			continue
		var height: float = maxf(row, net.runs.level[run])
		for liquid in net.liquids.order:
			var amount: float = column.parts[cell * net.liquids.count + liquid]
			if amount == 0.0:
				continue
			if last >= 0 and parcels.liquid[last] == liquid and parcels.bottom[last] + parcels.span[last] == height:
				parcels.span[last] += amount
				parcels.volume[last] += amount
				net.runs.brim[run] -= amount
			else:
				last = parcels.create(run, liquid, amount, height, amount)
				parcels.aim(last, 0.0, column.speed_x[cell], column.speed_y[cell])
			height += amount
