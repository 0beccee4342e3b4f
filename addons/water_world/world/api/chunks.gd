# Generated from scripts/water_world/world/api/chunks.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/world/api/calls.gd"
## The calls that load, unload and save single chunks, with their checks.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _ChunkStore = preload("res://addons/water_world/save/chunk_store.gd")
const _Envelope = preload("res://addons/water_world/save/envelope.gd")
const _Patch = preload("res://addons/water_world/save/patch.gd")
const _SaveCodec = preload("res://addons/water_world/save/save_codec.gd")
const _Snapshot = preload("res://addons/water_world/save/snapshot.gd")
const _ChunkMap = preload("res://addons/water_world/terrain/chunk_map.gd")
const _Extent = preload("res://addons/water_world/terrain/extent.gd")
const _AreaChecks = preload("res://addons/water_world/world/area_checks.gd")
const _Checks = preload("res://addons/water_world/world/checks.gd")
const _Files = preload("res://addons/water_world/world/api/files.gd")
const _Saves = preload("res://addons/water_world/world/api/saves.gd")
const _State = preload("res://addons/water_world/world/state.gd")
const _Calls = preload("res://addons/water_world/world/api/calls.gd")

var _saves: _Saves = null

func use(saves: _Saves) -> void:
	_saves = saves
	world.find_chunk = _find
	world.chunk_left.connect(_on_chunk_unloaded)

func load_chunk(coords: Vector2i) -> Error:
	var state: _State = self._open_at(coords)
	if state == null:
		return Error.ERR_PARAMETER_RANGE_ERROR
	var size: int = state.terrain.size
	if not state.loader.is_loaded(coords) and state.terrain.chunks.size() * size * size >= _Snapshot.MAX_LOADED_CELLS:
		_Checks.fail("The chunk " + str(coords) + " was not loaded: the limit is " + str(_Snapshot.MAX_LOADED_CELLS) + " loaded cells.")
		return Error.ERR_OUT_OF_MEMORY
	var key: int = _Grid.key(coords.x, coords.y)
	state.loader.refused.erase(key)
	if state.streamer != null:
		state.streamer.demand(state.terrain.chunk_area(coords))
	else:
		state.loader.load_now(coords)
	var result: Error = state.loader.refused.get(key, Error.OK)
	self._announce()
	return result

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
	self._announce()
	return Error.OK

func load_around_viewers() -> void:
	var state: _State = world.open_fully()
	if state == null:
		return
	world.load_views(true)
	self._announce()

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
	snapshot.cells_per_tile = state.layers.per_tile
	snapshot.names = state.liquid_set.names()
	return _SaveCodec.encode(_Envelope.CHUNK, snapshot)

func restore(bytes: PackedByteArray) -> Error:
	var state: _State = world.open_fully()
	var patch: _Patch = self._read(state, bytes)
	if state == null or patch == null:
		return _saves.error
	state.loader.finish()
	var loaded: PackedInt64Array = PackedInt64Array()
	for key in state.loader.store.keys_under(_Grid.key(patch.cx, patch.cy), patch.size):
		if state.terrain.chunks.has(key):
			loaded.append(key)
		state.loader.refused.erase(key)
	for coords in _ChunkMap.coords_of_all(loaded):
		state.loader.unload_now(coords)
	self._merge(state, patch)
	state.loader.load_all(loaded)
	if state.streamer != null:
		state.streamer.replan_soon()
	self._announce()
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

## Writes the chunk to `chunk_folder`, and forgets it if it is not loaded.
func store(coords: Vector2i) -> Error:
	if world.settings.chunk_folder == "":
		_Checks.fail("Set chunk_folder before storing chunks.")
		return Error.ERR_UNCONFIGURED
	var bytes: PackedByteArray = self.save(coords)
	if bytes.is_empty():
		return Error.ERR_PARAMETER_RANGE_ERROR if self._open_at(coords) == null else Error.OK
	DirAccess.make_dir_recursive_absolute(world.settings.chunk_folder)
	var result: Error = _Files.write(self._path_of(coords), bytes)
	if result == Error.OK:
		self.forget(coords)
	return result

## Every chunk in memory, loaded or not. Returns the first error.
func store_all() -> Error:
	if not world.is_own():
		return Error.ERR_UNAUTHORIZED
	var state: _State = world.open_fully()
	if state == null:
		return Error.ERR_BUSY
	state.loader.finish()
	var keys: PackedInt64Array = PackedInt64Array(state.loader.store.records.keys())
	keys.append_array(state.loaded_keys())
	for coords in _ChunkMap.coords_of_all(keys):
		var result: Error = self.store(coords)
		if result != Error.OK:
			return result
	return Error.OK

## For a `chunk_folder` that is set late. Its files win, or what was generated meanwhile would be written over them.
func take_up_folder() -> void:
	var state: _State = null if world.state == null else world.open_fully()
	if state == null or not state.terrain.streamed or world.settings.chunk_folder == "":
		return
	state.loader.finish()
	state.loader.refused.clear()
	var loaded: PackedInt64Array = state.loaded_keys()
	for coords in _ChunkMap.coords_of_all((loaded + PackedInt64Array(state.loader.store.records.keys()))):
		if not FileAccess.file_exists(_Files.place_of(self._path_of(coords))):
			continue
		state.loader.unload_now(coords)
		self.forget(coords)
	state.loader.load_all(loaded)
	if state.streamer != null:
		state.streamer.replan_soon()

func _on_chunk_unloaded(coords: Vector2i) -> void:
	var state: _State = world.state
	if world.settings.chunk_folder != "" and state.loader.store.records.has(_Grid.key(coords.x, coords.y)):
		self.store(coords)

func _path_of(coords: Vector2i) -> String:
	return world.settings.chunk_folder.path_join("" + str(coords.x) + "_" + str(coords.y) + ".water")

func _open_at(coords: Vector2i) -> _State:
	var state: _State = world.open_fully() if world.is_own() else null
	if state == null or state.terrain.chunk_limits().has_point(coords):
		return state
	_AreaChecks.outside("The chunk " + str(coords), state.bounds, state.terrain.streamed)
	return null

func _announce() -> void:
	world.take_chunk_events()
	world.events.deliver(false)

func _read(state: _State, bytes: PackedByteArray) -> _Patch:
	var snapshot: _Snapshot = _saves.read(state, _Envelope.CHUNK, bytes)
	if state == null or snapshot == null:
		return null
	var patch: _Patch = snapshot.store.peek(snapshot.store.records.keys()[0])
	patch.renumber(_saves.numbers)
	var area: Rect2i = state.terrain.area
	var cells: Rect2i = Rect2i(patch.cells.x, patch.cells.y, patch.size, patch.size)
	var near: bool = state.terrain.chunk_limits().intersects(state.terrain.chunks_under(cells))
	var kept: Rect2i = _Extent.with_gutter(area, world.settings.drains())
	if near and patch.clip(kept.position.x, kept.position.y, kept.end.x, kept.end.y) == 0.0:
		return patch
	var cause: String = "it reaches outside this world's bounds, " + str(area)
	_saves.error = _Checks.refuse_save(Error.ERR_PARAMETER_RANGE_ERROR, cause)
	return null

# Puts a chunk that is about to be generated in the store, if the game or the folder has it.
func _find(coords: Vector2i) -> Error:
	var provider: Callable = world.settings.chunk_provider
	var answers: Array = [provider.call(coords) if provider.is_valid() else null]
	var type: int = typeof(answers[0])
	if type != Variant.Type.TYPE_NIL and type != Variant.Type.TYPE_PACKED_BYTE_ARRAY:
		return _Checks.refuse_save(Error.ERR_INVALID_DATA, "chunk_provider gave no PackedByteArray for " + str(coords))
	var bytes: PackedByteArray = PackedByteArray() if answers[0] == null else (answers.get(0))
	if not bytes.is_empty():
		return self._take_in(coords, bytes)
	var path: String = self._path_of(coords)
	if world.settings.chunk_folder == "" or not FileAccess.file_exists(_Files.place_of(path)):
		return Error.OK
	var stored: PackedByteArray = PackedByteArray()
	var result: Error = _Files.read(path, stored)
	return self._take_in(coords, stored) if result == Error.OK else result

func _take_in(coords: Vector2i, bytes: PackedByteArray) -> Error:
	var state: _State = world.state
	var patch: _Patch = self._read(state, bytes)
	if patch == null:
		return _saves.error
	if patch.size != state.terrain.size or Vector2i(patch.cx, patch.cy) != coords:
		var saved: String = "the chunk " + str(Vector2i(patch.cx, patch.cy)) + " at a chunk_size of " + str(patch.size)
		return _Checks.refuse_save(Error.ERR_INVALID_DATA, "it was to be the chunk " + str(coords) + ", and is another chunk: " + str(saved))
	self._merge(state, patch)
	return Error.OK

static func _merge(state: _State, patch: _Patch) -> void:
	var before: float = state.loader.store.total()
	state.loader.store.merge(patch)
	state.carry("restored", state.loader.store.total() - before)
