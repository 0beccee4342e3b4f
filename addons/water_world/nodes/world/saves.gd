# Generated from scripts/water_world/nodes/world/saves.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Saves and loads a whole world. Every reason to refuse a save is found before anything is changed.

const _ChunkStore = preload("res://addons/water_world/save/chunk_store.gd")
const _Envelope = preload("res://addons/water_world/save/envelope.gd")
const _SaveCodec = preload("res://addons/water_world/save/save_codec.gd")
const _Snapshot = preload("res://addons/water_world/save/snapshot.gd")
const _Builder = preload("res://addons/water_world/nodes/world/builder.gd")
const _Checks = preload("res://addons/water_world/nodes/world/checks.gd")
const _Extent = preload("res://addons/water_world/nodes/world/extent.gd")
const _Host = preload("res://addons/water_world/nodes/world/host.gd")
const _State = preload("res://addons/water_world/nodes/world/state.gd")
const _Saves = preload("res://addons/water_world/nodes/world/saves.gd")

## Why the last `read` gave null.
var error: Error = Error.OK
## From the last `read`: by saved liquid, its index in this world.
var numbers: PackedInt32Array = PackedInt32Array()
var _host: _Host

static func create(host: _Host) -> _Saves:
	var saves: _Saves = _Saves.new()
	saves._host = host
	return saves

func save() -> PackedByteArray:
	var state: _State = _host.open_fully()
	if state == null:
		return PackedByteArray()
	# The save holds the tiles as they are, so the water must know of them all to go on as the saved one will.
	state.terrain.reread(state.terrain.area)
	var bytes: PackedByteArray = _SaveCodec.encode(_Envelope.WORLD, state.capture(true))
	if bytes.size() <= _Envelope.MAX_BYTES:
		return bytes
	_Checks.fail("The save is too large: " + str(bytes.size()) + " bytes, and the limit is " + str(_Envelope.MAX_BYTES) + ". Save chunks one by one.")
	return PackedByteArray()

func load_world(bytes: PackedByteArray) -> Error:
	var snapshot: _Snapshot = self.read(_host.open_fully(), _Envelope.WORLD, bytes)
	if snapshot == null:
		return error
	var host: _Host = _host
	var world: WaterWorld = host.world
	var before: _State = host.state
	before.loader.finish()
	var bounds: Rect2i = self._bounds_for(snapshot, before)
	var area: Rect2i = before.terrain.area if before.terrain.streamed else bounds
	# A game that loads chunks itself keeps the ones it has.
	var keys: PackedInt64Array = _Builder.convert(snapshot, before.loaded_keys(), world.chunk_size, world.chunk_size, numbers) if world.manual_loading else _Builder.convert(snapshot, snapshot.loaded, snapshot.store.size, world.chunk_size, numbers)
	if _Builder.clip(snapshot.store, area) > 0.0:
		return self.refuse(Error.ERR_PARAMETER_RANGE_ERROR, "it has liquid outside this world's bounds, " + str(area))
	before.close()
	if not before.terrain.streamed and not world.bounds.has_area():
		host.builder.grown_bounds = bounds
	var state: _State = host.builder.empty_state(host.builder.mixture(), host.builder.link_layers(), bounds)
	state.carry("restored", snapshot.store.total())
	host.adopt(state)
	state.restore(snapshot, keys)
	host.outbox.steps = 0
	host.resumed = true
	return Error.OK

## Checks and decodes a save whose liquids this world has. Returns null after reporting why it cannot.
func read(state: _State, kind: int, bytes: PackedByteArray) -> _Snapshot:
	error = Error.ERR_BUSY
	if state == null:
		return null
	var envelope: _Envelope = _Envelope.open(kind, bytes)
	var snapshot: _Snapshot = _SaveCodec.decode(kind, envelope)
	if snapshot == null:
		self.refuse(self._error_for(envelope.fault), envelope.message)
		return null
	numbers = state.mixture.numbers_for(snapshot.names)
	for liquid in range(numbers.size()):
		if numbers[liquid] >= 0 or snapshot.store.total(liquid) == 0.0:
			continue
		var liquid_name: String = snapshot.names[liquid].slice(0, 80).get_string_from_utf8()
		self.refuse(Error.ERR_DOES_NOT_EXIST, "it has the liquid \"" + str(liquid_name) + "\", which this world does not hold")
		return null
	return snapshot

func refuse(code: Error, cause: String) -> Error:
	_Checks.fail("The save was not loaded because " + str(cause) + ".")
	error = code
	return code

# Automatic bounds follow the save, provided that it holds the cells it claims.
func _bounds_for(snapshot: _Snapshot, before: _State) -> Rect2i:
	if before.terrain.streamed or _host.world.bounds.has_area():
		return before.bounds
	var saved: Rect2i = Rect2i(snapshot.x, snapshot.y, snapshot.width, snapshot.height)
	var store: _ChunkStore = snapshot.store
	var held: int = store.records.size() * store.size * store.size
	return saved if saved.has_area() and not _Extent.is_too_large(saved) and saved.get_area() <= held else before.bounds

static func _error_for(fault: int) -> Error:
	if fault == _Envelope.FOREIGN:
		return Error.ERR_FILE_UNRECOGNIZED
	return Error.ERR_OUT_OF_MEMORY if fault == _Envelope.TOO_LARGE else Error.ERR_FILE_CORRUPT
