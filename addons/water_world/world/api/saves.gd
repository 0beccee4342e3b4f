# Generated from scripts/water_world/world/api/saves.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/world/api/calls.gd"
## Saves and loads a whole world. Every reason to refuse a save is found before anything is changed.

const _TileNumber = preload("res://addons/water_world/generation/tile_number.gd")
const _ChunkStore = preload("res://addons/water_world/save/chunk_store.gd")
const _Envelope = preload("res://addons/water_world/save/envelope.gd")
const _Patch = preload("res://addons/water_world/save/patch.gd")
const _SaveCodec = preload("res://addons/water_world/save/save_codec.gd")
const _Snapshot = preload("res://addons/water_world/save/snapshot.gd")
const _Extent = preload("res://addons/water_world/terrain/extent.gd")
const _ChunkTiles = preload("res://addons/water_world/terrain/streaming/chunk_tiles.gd")
const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Cells = preload("res://addons/water_world/sim/cells.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _Checks = preload("res://addons/water_world/world/checks.gd")
const _State = preload("res://addons/water_world/world/state.gd")
const _Calls = preload("res://addons/water_world/world/api/calls.gd")

## Why the last `read` gave null.
var error: Error = Error.OK
## From the last `read`: by saved liquid, its index in this world.
var numbers: PackedInt32Array = PackedInt32Array()

func save() -> PackedByteArray:
	var state: _State = self.open_for_saving(true)
	return PackedByteArray() if state == null else self.encode(state.capture_records())

## The state, with automatic bounds that take in every tile, and with every change noted in `terrain.unsaved`. Tiles
## that a layer has not reported are noticed only if `thorough`.
func open_for_saving(thorough: bool) -> _State:
	if not world.is_own():
		return null
	var reported: bool = world.flush_layers()
	var state: _State = world.open_fully()
	if state == null:
		return null
	var rereads: bool = thorough and not reported
	if state.terrain.outgrown or rereads:
		state = world.grow_bounds()
	# The save holds the tiles as they are, so the water must know of them all to go on as the saved one will.
	if rereads:
		state.terrain.read_all_tiles()
	state.loader.finish()
	state.terrain.commit()
	world.take_changes()
	world.touched = true
	return state

## Any thread may do this. Empty, after an error, when it is too large.
static func encode(snapshot: _Snapshot) -> PackedByteArray:
	for at in range(snapshot.live_keys.size()):
		snapshot.store.records.set(snapshot.live_keys[at], snapshot.live_records[at])
	var bytes: PackedByteArray = _SaveCodec.encode(_Envelope.WORLD, snapshot)
	if bytes.size() <= _Envelope.MAX_BYTES:
		return bytes
	var sizes: String = "" + str(bytes.size()) + " bytes, and the limit is " + str(_Envelope.MAX_BYTES)
	_Checks.fail("The save is too large: " + str(sizes) + ". Keep chunks in a chunk_folder.")
	return PackedByteArray()

func load_world(bytes: PackedByteArray) -> Error:
	var snapshot: _Snapshot = self.read(world.open_fully(), _Envelope.WORLD, bytes)
	if snapshot == null:
		return error
	var before: _State = world.state
	before.loader.finish()
	var saved_bounds: Rect2i = self._saved_bounds(snapshot)
	snapshot.convert(before.terrain.size, numbers)
	# A game that loads chunks itself keeps the ones it has.
	if world.settings.manual_loading:
		snapshot.loaded = before.loaded_keys()
	var area: Rect2i = saved_bounds if saved_bounds.has_area() else before.terrain.area
	var kept: Rect2i = _Extent.with_gutter(area, world.settings.drains())
	if snapshot.store.clip(kept.position.x, kept.position.y, kept.end.x, kept.end.y) > 0.0:
		return _Checks.refuse_save(Error.ERR_PARAMETER_RANGE_ERROR, "it has liquid outside this world's bounds, " + str(area))
	# Automatic bounds held every tile when the save was made, so those outside them have been built since.
	if saved_bounds.has_area():
		_ChunkTiles.erase_outside(before.layers, snapshot.store, self._reach_of_tiles())
	var restored: float = snapshot.store.total()
	world.replace_state(snapshot, before.liquid_set, saved_bounds)
	world.state.carry("restored", restored)
	return Error.OK

## Checks and decodes a save, all of which this world can hold. Returns null after reporting why it cannot.
func read(state: _State, kind: int, bytes: PackedByteArray) -> _Snapshot:
	error = Error.ERR_BUSY
	if state == null:
		return null
	error = Error.ERR_UNAUTHORIZED
	if not world.is_own():
		return null
	var envelope: _Envelope = _Envelope.open(kind, bytes)
	var snapshot: _Snapshot = _SaveCodec.decode(kind, envelope)
	if snapshot == null:
		error = _Checks.refuse_save(self._error_for(envelope.fault), envelope.message)
		return null
	numbers = state.liquid_set.numbers_for(snapshot.names)
	error = self._check_liquids(snapshot)
	if error == Error.OK:
		error = self._check_chunks(state, snapshot)
	return snapshot if error == Error.OK else null

# Tiles too far out for the bounds to take in were never part of the world.
func _reach_of_tiles() -> Rect2i:
	return world.maker.bounds_around(world.state.layers, world.settings.paint())

func _check_liquids(snapshot: _Snapshot) -> Error:
	for liquid in range(numbers.size()):
		if numbers[liquid] >= 0 or snapshot.store.total(liquid) == 0.0:
			continue
		var liquid_name: String = snapshot.names[liquid].slice(0, 80).get_string_from_utf8()
		var cause: String = "it has the liquid \"" + str(liquid_name) + "\", which this world does not hold"
		return _Checks.refuse_save(Error.ERR_DOES_NOT_EXIST, cause)
	return Error.OK

func _check_chunks(state: _State, snapshot: _Snapshot) -> Error:
	if snapshot.cells_per_tile != state.layers.per_tile:
		var counts: String = "" + str(snapshot.cells_per_tile) + ", and this world has " + str(state.layers.per_tile)
		return _Checks.refuse_save(Error.ERR_UNAVAILABLE, "it was made with a cells_per_tile of " + str(counts))
	# A world with no layer at all, such as a server's, keeps the tiles as solid cells.
	var lacking: PackedInt32Array = PackedInt32Array()
	for layer in range(0 if state.layers.usable().is_empty() else snapshot.layer_count):
		if layer >= state.layers.links.size() or not state.layers.links[layer].is_usable():
			lacking.append(layer)
	var unit: float = 0.0 if world.settings.flow_rule == _Simulation.SOURCE_BLOCKS else world.settings.unit()
	var mixed: bool = snapshot.store.totals.count(0.0) < snapshot.store.totals.size() - 1
	if lacking.is_empty() and unit == 0.0 and not mixed:
		return Error.OK
	var store: _ChunkStore = snapshot.store
	for key: int in store.records.keys():
		var patch: _Patch = store.decoded.get(key) if store.decoded.has(key) else store.peek(key)
		if self._is_overfull(patch.cells, state.liquid_set.table):
			var full: String = "it has more in a cell than fits. Was one of its liquids a gas when it was saved, or the reverse?"
			return _Checks.refuse_save(Error.ERR_FILE_CORRUPT, full)
		for layer in lacking:
			if not self._has_tiles(patch, layer):
				continue
			var cause: String = "it has tiles on entry " + str(layer) + " of Terrain Layers, and this world has no layer there"
			return _Checks.refuse_save(Error.ERR_DOES_NOT_EXIST, cause)
		if unit == 0.0 or self._is_in_units(patch, unit):
			continue
		var rounding: String = "this flow rule holds liquid only in steps of " + str(unit) + ", and would round some away"
		return _Checks.refuse_save(Error.ERR_UNAVAILABLE, "" + str(rounding) + ". Set flow_rule to the one it was saved with")
	return Error.OK

# A cell has room for one of liquid and one of gas, and only the world knows which is which.
func _is_overfull(cells: _Cells, table: _Liquids) -> bool:
	var present: PackedInt32Array = cells.present()
	if present.size() < 2:
		return false
	var count: int = cells.width * cells.height
	var sums: PackedFloat64Array = _Amount.zeros(2 * count)
	for liquid in present:
		var first: int = count if numbers[liquid] >= 0 and table.is_gas(numbers[liquid]) else 0
		var amounts: PackedFloat64Array = cells.amounts[liquid]
		for at in range(count):
			sums[first + at] += amounts[at]
	sums.sort()
	return sums[sums.size() - 1] > 1.0

# Automatic bounds follow the save, provided that it holds the cells it claims.
func _saved_bounds(snapshot: _Snapshot) -> Rect2i:
	var saved: Rect2i = Rect2i(snapshot.x, snapshot.y, snapshot.width, snapshot.height)
	var store: _ChunkStore = snapshot.store
	if not world.settings.has_automatic_bounds() or _Extent.is_too_large(saved):
		return Rect2i()
	return saved if saved.has_area() and saved.get_area() <= store.records.size() * store.size * store.size else Rect2i()

static func _has_tiles(patch: _Patch, layer: int) -> bool:
	var tiles: PackedInt64Array = patch.tiles[layer] if layer < patch.tiles.size() else PackedInt64Array()
	return tiles.count(_TileNumber.KEEP) + tiles.count(_TileNumber.EMPTY) < tiles.size()

static func _is_in_units(patch: _Patch, unit: float) -> bool:
	for amount in patch.cells.summed(-1):
		if fmod(amount, unit) != 0.0:
			return false
	return true

static func _error_for(fault: int) -> Error:
	if fault == _Envelope.FOREIGN:
		return Error.ERR_FILE_UNRECOGNIZED
	return Error.ERR_OUT_OF_MEMORY if fault == _Envelope.TOO_LARGE else Error.ERR_FILE_CORRUPT
