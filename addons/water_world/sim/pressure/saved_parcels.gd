# Generated from scripts/water_world/sim/pressure/saved_parcels.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Saves parcels, and puts them back. A save's cells already hold their liquid, so a run gets its parcels only if it then
## reads as it did: a damaged or stale record can lose an arc, but no liquid.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _AirColumn = preload("res://addons/water_world/sim/pressure/state/air_column.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Parcels = preload("res://addons/water_world/sim/pressure/state/parcels.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Spills = preload("res://addons/water_world/sim/pressure/step/spills.gd")

## Its column, bottom and span; liquid, volume and offset; two speeds, trail and age; the kind of its source or -1, and
## that place; whether it waits, and the region.
const RECORD: int = 16
## A prime, large enough that two parcels are seldom tied.
const ORDERS: int = 1000000007
## Age matters only to the youngest.
const OLDEST: int = 1024
## No parcel starts further from its column.
const FURTHEST: float = 16.0

static func save(net: _Network) -> PackedFloat64Array:
	var parcels: _Parcels = net.parcels
	var values: PackedFloat64Array = PackedFloat64Array()
	for parcel in _in_order(parcels):
		var run: int = parcels.run[parcel]
		var age: int = mini(parcels.clock - parcels.born[parcel], OLDEST)
		values.append_array(PackedFloat64Array([net.runs.x[run], parcels.bottom[parcel], parcels.span[parcel]]))
		values.append_array(PackedFloat64Array([parcels.liquid[parcel], parcels.volume[parcel], parcels.offset[parcel]]))
		values.append_array(PackedFloat64Array([parcels.speed_x[parcel], parcels.speed_y[parcel], parcels.trail[parcel], age]))
		var kind: int = posmod(parcels.source[parcel], _Spills.SOURCES) if parcels.is_fed(parcel) else -1
		var place: int = 0 if kind < 0 else roundi(float(parcels.source[parcel] - kind) / _Spills.SOURCES)
		values.append_array(PackedFloat64Array([kind, _Grid.key_x(place), _Grid.key_y(place)]))
		var waits: bool = parcels.waits_in[parcel] != _Parcels.NOWHERE
		var region: int = parcels.waits_in[parcel] if waits else 0
		values.append_array(PackedFloat64Array([int(waits), _Grid.key_x(region), _Grid.key_y(region)]))
	return values

static func restore(net: _Network, values: PackedFloat64Array) -> void:
	var by_run: Dictionary = Dictionary()
	for at in range(0, values.size(), RECORD):
		var run: int = net.runs.at(int(values[at]), floori(values[at + 1]))
		if run < 0 or values[at + 3] < 0.0 or values[at + 3] >= net.liquids.count or values[at + 4] < _Amount.QUANTUM:
			continue
		if not by_run.has(run):
			by_run.set(run, PackedFloat64Array())
		by_run.get(run).append_array(values.slice(at, at + RECORD))
	var replaced: PackedInt32Array = PackedInt32Array()
	for run: int in by_run.keys():
		replaced.append_array(_restore_run(net, run, by_run.get(run)))
	for parcel in replaced:
		net.parcels.forget(parcel)
	net.parcels.list_moving()

## Call once the waiting regions are known: a parcel that waits in any other would wait for ever.
static func resume_strays(net: _Network) -> void:
	var parcels: _Parcels = net.parcels
	for parcel in range(parcels.slots):
		if int(net.waiting.work.get(parcels.waits_in[parcel], 0)) == 0:
			parcels.waits_in[parcel] = _Parcels.NOWHERE
	parcels.list_moving()

# The order of slots comes from history. One that comes from the parcels themselves makes equal worlds save equal bytes.
static func _in_order(parcels: _Parcels) -> PackedInt32Array:
	var live: PackedInt32Array = PackedInt32Array()
	var keys: PackedInt64Array = PackedInt64Array()
	for parcel in range(parcels.slots):
		if parcels.run[parcel] < 0:
			continue
		var place: float = parcels.runs.x[parcels.run[parcel]] * 1.37 + parcels.offset[parcel] * 3.0 + parcels.bottom[parcel] * 5.0
		var size: float = parcels.volume[parcel] * 7.0 + parcels.span[parcel] * 11.0 + parcels.liquid[parcel] * 0.13
		var motion: float = parcels.speed_x[parcel] * 17.0 + parcels.speed_y[parcel] * 19.0 + parcels.trail[parcel] * 0.23
		var mixed: int = posmod(int((place + size + motion) * _Amount.PER_CELL), ORDERS)
		keys.append(mixed * parcels.slots + parcel)
		live.append(parcel)
	return _Pipes.by_keys(live, keys)

# Returns the parcels that are now in no run: the old ones, or the new if they did not fit.
static func _restore_run(net: _Network, run: int, records: PackedFloat64Array) -> PackedInt32Array:
	var parcels: _Parcels = net.parcels
	var before: PackedFloat64Array = _cells_of(net, run)
	var old: PackedInt32Array = parcels.in_run(run)
	var left: PackedFloat64Array = net.layers.parts_between(run, -INF, INF)
	for parcel in old:
		left[parcels.liquid[parcel]] += parcels.volume[parcel]
	for at in range(0, records.size(), RECORD):
		left[int(records[at + 3])] -= _Amount.snap(records[at + 4])
	for amount in left:
		if amount < 0.0:
			return PackedInt32Array()
	_set_flying(net, run, old, false)
	var made: PackedInt32Array = PackedInt32Array()
	for at in range(0, records.size(), RECORD):
		made.append(_create(net, run, records.slice(at, at + RECORD)))
	net.touch(run)
	if _are_same(before, _cells_of(net, run)):
		return old
	_set_flying(net, run, made, false)
	_set_flying(net, run, old, true)
	net.touch(run)
	return made

static func _create(net: _Network, run: int, record: PackedFloat64Array) -> int:
	var parcels: _Parcels = net.parcels
	var base: float = net.runs.base[run]
	var volume: float = _Amount.snap(record[4])
	var parcel: int = parcels.create(run, int(record[3]), volume, base + _Amount.snap(record[1] - base), record[2])
	net.layers.change(run, int(record[3]), -volume)
	parcels.aim(parcel, clampf(record[5], -FURTHEST, FURTHEST), record[6], record[7])
	if record[10] >= 0.0:
		parcels.start_stream(parcel, _Grid.key(int(record[11]), int(record[12])) * _Spills.SOURCES + int(record[10]))
	parcels.trail[parcel] = clampi(int(record[8]), 0, _Parcels.MOST_TRAIL)
	parcels.born[parcel] = parcels.clock - int(record[9])
	if record[13] != 0.0:
		parcels.waits_in[parcel] = _Grid.key(int(record[14]), int(record[15]))
	return parcel

# Moves the liquid of some parcels between them and what stands in their run.
static func _set_flying(net: _Network, run: int, chosen: PackedInt32Array, flying: bool) -> void:
	for parcel in chosen:
		var landed: float = -net.parcels.volume[parcel] if flying else net.parcels.volume[parcel]
		net.parcels.run[parcel] = run if flying else -1
		net.layers.change(run, net.parcels.liquid[parcel], landed)
		net.runs.brim[run] += landed
	net.air_changed(run)

# From the floor up, what the cells hold of all liquids: a load has already sorted the layers.
static func _cells_of(net: _Network, run: int) -> PackedFloat64Array:
	var air: _AirColumn = net.air_in(run)
	var cells: PackedFloat64Array = PackedFloat64Array()
	for row in range(int(net.runs.base[run]), int(net.runs.ceiling[run])):
		cells.append(clampf(net.runs.level[run] - row, 0.0, 1.0) + (air.held[row - air.first] if air.has_row(row) else 0.0))
	return cells

static func _are_same(first: PackedFloat64Array, second: PackedFloat64Array) -> bool:
	for at in range(first.size()):
		if first[at] != second[at]:
			return false
	return true
