# Generated from scripts/water_world/nodes/world/chunk_calls.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The calls that load, unload and save single chunks, with their checks.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _ChunkStore = preload("res://addons/water_world/save/chunk_store.gd")
const _Envelope = preload("res://addons/water_world/save/envelope.gd")
const _Patch = preload("res://addons/water_world/save/patch.gd")
const _SaveCodec = preload("res://addons/water_world/save/save_codec.gd")
const _Snapshot = preload("res://addons/water_world/save/snapshot.gd")
const _Checks = preload("res://addons/water_world/nodes/world/checks.gd")
const _Host = preload("res://addons/water_world/nodes/world/host.gd")
const _Saves = preload("res://addons/water_world/nodes/world/saves.gd")
const _State = preload("res://addons/water_world/nodes/world/state.gd")
const _ChunkCalls = preload("res://addons/water_world/nodes/world/chunk_calls.gd")

var _host: _Host
var _saves: _Saves

static func create(host: _Host, saves: _Saves) -> _ChunkCalls:
	var calls: _ChunkCalls = _ChunkCalls.new()
	calls._host = host
	calls._saves = saves
	host.chunk_finder = calls._find
	return calls

func load_chunk(coords: Vector2i) -> Error:
	var state: _State = self._open_at(coords)
	if state == null:
		return Error.ERR_PARAMETER_RANGE_ERROR
	var size: int = state.terrain.size
	if not state.loader.is_loaded(coords) and state.terrain.chunks.size() * size * size >= _Snapshot.MAX_LOADED_CELLS:
		_Checks.fail("The chunk " + str(coords) + " was not loaded: the limit is " + str(_Snapshot.MAX_LOADED_CELLS) + " loaded cells.")
		return Error.ERR_OUT_OF_MEMORY
	if state.streamer != null:
		state.streamer.demand(state.terrain.chunk_area(coords))
	else:
		state.loader.load_now(coords)
	self._announce(state)
	return Error.OK

func unload_chunk(coords: Vector2i) -> Error:
	var state: _State = self._open_at(coords)
	if state == null:
		return Error.ERR_PARAMETER_RANGE_ERROR
	if not state.terrain.streamed:
		_Checks.fail("Chunks unload only in a world with a generator or manual_loading.")
		return Error.ERR_UNAVAILABLE
	state.loader.unload_now(coords)
	if state.streamer != null:
		state.streamer.replan_soon()
	self._announce(state)
	return Error.OK

func load_around_viewers() -> void:
	var state: _State = _host.open_fully()
	if state == null:
		return
	_host.load_views(state, true)
	self._announce(state)

func save(coords: Vector2i) -> PackedByteArray:
	var state: _State = self._open_at(coords)
	if state == null:
		return PackedByteArray()
	var key: int = _Grid.key(coords.x, coords.y)
	var patch: _Patch = state.loader.capture(key, not state.terrain.streamed) if state.terrain.chunks.has(key) else state.loader.store.peek(key)
	if patch == null:
		return PackedByteArray()
	var snapshot: _Snapshot = _Snapshot.new()
	snapshot.store = _ChunkStore.create(patch.size)
	snapshot.store.put(patch)
	snapshot.names = state.mixture.names()
	return _SaveCodec.encode(_Envelope.CHUNK, snapshot)

func restore(bytes: PackedByteArray) -> Error:
	var state: _State = _host.open_fully()
	var patch: _Patch = self._read(state, bytes)
	if state == null or patch == null:
		return _saves.error
	state.loader.finish()
	var loaded: PackedInt64Array = PackedInt64Array()
	for key in state.loader.store.keys_under(_Grid.key(patch.cx, patch.cy), patch.size):
		if state.terrain.chunks.has(key):
			loaded.append(key)
	for coords in _State.coords_of(loaded):
		state.loader.unload_now(coords)
	self._merge(state, patch)
	state.loader.load_all(loaded)
	self._announce(state)
	return Error.OK

func forget(coords: Vector2i) -> Error:
	var state: _State = self._open_at(coords)
	if state == null:
		return Error.ERR_PARAMETER_RANGE_ERROR
	if state.loader.area_in_hand() == state.terrain.chunk_area(coords):
		state.loader.finish()
	if state.loader.is_loaded(coords):
		return Error.ERR_BUSY
	var patch: _Patch = state.loader.store.take(_Grid.key(coords.x, coords.y))
	if patch != null:
		state.carry("restored", -patch.cells.total())
	return Error.OK

func _open_at(coords: Vector2i) -> _State:
	var state: _State = _host.open_fully()
	if state == null or state.terrain.chunk_limits().has_point(coords):
		return state
	_Checks.outside("The chunk " + str(coords), state.bounds, state.terrain.streamed)
	return null

func _announce(state: _State) -> void:
	_host.take_chunk_events(state)
	_host.outbox.deliver_news(_host.world)

func _read(state: _State, bytes: PackedByteArray) -> _Patch:
	var snapshot: _Snapshot = _saves.read(state, _Envelope.CHUNK, bytes)
	if state == null or snapshot == null:
		return null
	var patch: _Patch = snapshot.store.peek(snapshot.store.records.keys()[0])
	patch.renumber(_saves.numbers)
	var area: Rect2i = state.terrain.area
	var cells: Rect2i = Rect2i(patch.cells.x, patch.cells.y, patch.size, patch.size)
	var near: bool = state.terrain.chunk_limits().intersects(state.terrain.chunks_under(cells))
	if near and patch.clip(area.position.x, area.position.y, area.end.x, area.end.y) == 0.0:
		return patch
	_saves.refuse(Error.ERR_PARAMETER_RANGE_ERROR, "it reaches outside this world's bounds, " + str(area))
	return null

# Called by the loader, which is about to generate the chunk.
func _find(coords: Vector2i) -> void:
	if not _host.world.chunk_provider.is_valid():
		return
	var state: _State = _host.state
	var answers: Array = [_host.world.chunk_provider.call(coords)]
	if typeof(answers[0]) != Variant.Type.TYPE_PACKED_BYTE_ARRAY:
		return
	var answer: PackedByteArray = answers[0]
	if answer.is_empty():
		return
	var patch: _Patch = self._read(state, answer)
	if patch == null:
		return
	if patch.size == state.terrain.size and Vector2i(patch.cx, patch.cy) == coords:
		self._merge(state, patch)
	else:
		_saves.refuse(Error.ERR_INVALID_DATA, "chunk_provider was asked for " + str(coords) + " and gave another chunk")

static func _merge(state: _State, patch: _Patch) -> void:
	var before: float = state.loader.store.total()
	state.loader.store.merge(patch)
	state.carry("restored", state.loader.store.total() - before)
