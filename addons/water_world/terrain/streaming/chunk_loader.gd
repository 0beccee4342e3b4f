# Generated from scripts/water_world/terrain/streaming/chunk_loader.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Moves chunks between the store or the generator and the live world. A move has stages, which streaming spreads over
## frames. One move is under way at a time, and a chunk's liquid is always in exactly one of the store and the simulation.

const _Cells = preload("res://addons/water_world/sim/cells.gd")
const _CellSource = preload("res://addons/water_world/generation/cell_source.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _ChunkStore = preload("res://addons/water_world/save/chunk_store.gd")
const _Patch = preload("res://addons/water_world/save/patch.gd")
const _ChunkMaker = preload("res://addons/water_world/terrain/streaming/chunk_maker.gd")
const _ChunkTiles = preload("res://addons/water_world/terrain/streaming/chunk_tiles.gd")
const _Terrain = preload("res://addons/water_world/terrain/terrain.gd")
const _ChunkLoader = preload("res://addons/water_world/terrain/streaming/chunk_loader.gd")

const IDLE: int = 0
## Loading: generate or decode, place the tiles, hand it to the simulation.
const PREPARE: int = 1
const PLACE: int = 2
const ACTIVATE: int = 3
## Unloading: take it from the simulation, erase the tiles.
const STORE: int = 4
const ERASE: int = 5
const UNLOADED: int = 0
const LOADED: int = 1
const REFUSED: int = 2

var store: _ChunkStore = _ChunkStore.new()
var source: _CellSource = null
var liquid_count: int = 1
## The liquid that generation has brought into the world.
var generated: float = 0.0
## Triples of chunk x, y, and LOADED, UNLOADED or REFUSED, in order. Whoever signals takes them.
var events: PackedInt32Array = PackedInt32Array()
## Called with a chunk's coordinates before it is generated. It may put the chunk in the store, and returns an Error.
var find_chunk: Callable = Callable()
## By key, why a chunk's save was refused. It stays unloaded, or a new one would be saved over what the player built.
var refused: Dictionary = Dictionary()
## True while the game's own code is being asked for a chunk.
var asking: bool = false
var stage: int = IDLE
var _terrain: _Terrain
# Of the chunk that is being moved.
var _key: int = 0
var _coords: Vector2i = Vector2i()
var _patch: _Patch = _Patch.new()
var _stored: _Patch = null
var _buried: Array[Vector2i] = []
# For each loaded chunk that was generated dry, and so can be made again, a hash of its terrain then.
var _as_generated: Dictionary = Dictionary()
var _defers_burying: bool = false

static func create(terrain: _Terrain) -> _ChunkLoader:
	var loader: _ChunkLoader = _ChunkLoader.new()
	loader._terrain = terrain
	return loader

func is_loaded(coords: Vector2i) -> bool:
	return _terrain.chunks.has(_Grid.key(coords.x, coords.y))

## The cells of the chunk that is being moved.
func area_in_hand() -> Rect2i:
	return _terrain.chunk_area(_coords)

func begin_load(coords: Vector2i) -> void:
	_key = _Grid.key(coords.x, coords.y)
	_coords = coords
	stage = IDLE if refused.has(_key) else PREPARE

func begin_unload(coords: Vector2i) -> void:
	_key = _Grid.key(coords.x, coords.y)
	_coords = coords
	stage = STORE

## Does a slice of what the generator needs for the chunk in hand. Returns false when there was none left.
func warm_up() -> bool:
	if stage != PREPARE or source == null or store.records.has(_key):
		return false
	return source.prepare(_coords.x * _terrain.size, _coords.y * _terrain.size)

## Does one stage of the move under way.
func advance() -> void:
	var current: int = stage
	stage = IDLE if current == ACTIVATE or current == ERASE else current + 1
	if current == PREPARE:
		self._prepare()
	elif current == PLACE:
		_ChunkTiles.put(_terrain, _key, _patch, _stored == null)
	elif current == ACTIVATE:
		self._activate()
	elif current == STORE:
		self._put_away()
	else:
		_ChunkTiles.take_back(_terrain, _key)

func finish() -> void:
	while stage != IDLE:
		self.advance()

func load_now(coords: Vector2i) -> void:
	self.finish()
	if self.is_loaded(coords) or not _terrain.chunk_limits().has_point(coords):
		return
	self.begin_load(coords)
	self.finish()

## From the bottom up, so that liquid in mid-air does not land on chunks that are yet to come.
func load_all(keys: PackedInt64Array) -> void:
	var order: PackedInt64Array = PackedInt64Array()
	for key in keys:
		order.append(_Grid.key(-_Grid.key_y(key), _Grid.key_x(key)))
	order.sort()
	_defers_burying = true
	for turn in order:
		self.load_now(Vector2i(_Grid.key_y(turn), -_Grid.key_x(turn)))
	_defers_burying = false
	# A large tile may block cells of a chunk that was read before its own was placed.
	if _terrain.layers.reach > 0 and order.size() > 1:
		_terrain.reread(_terrain.area)
	self._bury()

## The keys of a rectangle of chunks that are not loaded.
func missing_in(span: Rect2i) -> PackedInt64Array:
	var keys: PackedInt64Array = PackedInt64Array()
	var within: Rect2i = span.intersection(_terrain.chunk_limits())
	for x in range(within.position.x, within.end.x):
		for y in range(within.position.y, within.end.y):
			if not _terrain.chunks.has(x * _Grid.KEY_STRIDE + y):
				keys.append(x * _Grid.KEY_STRIDE + y)
	return keys

func unload_now(coords: Vector2i) -> void:
	self.finish()
	if not self.is_loaded(coords):
		return
	self.begin_unload(coords)
	self.finish()

## A loaded chunk as a patch; see `_ChunkTiles.record` for `whole`.
func capture(key: int, whole: bool) -> _Patch:
	var patch: _Patch = _Patch.create(_Grid.key_x(key), _Grid.key_y(key), _terrain.size)
	_ChunkTiles.record(_terrain, key, patch, whole)
	patch.cells = _terrain.sim.read(patch.cells.x, patch.cells.y, patch.size, patch.size)
	return patch

## What a chunk that is not loaded would hold, given what is stored of it.
func complete(coords: Vector2i, stored: _Patch) -> _Patch:
	if stored != null and (source == null or not stored.overrides.has(_Patch.UNKNOWN)):
		return stored
	if source == null:
		return _Patch.create(coords.x, coords.y, _terrain.size)
	asking = true
	var patch: _Patch = _ChunkMaker.make(_terrain, source, coords, liquid_count)
	asking = false
	if stored != null:
		patch.overlay(stored)
	return patch

func _prepare() -> void:
	if not store.records.has(_key) and find_chunk.is_valid() and _terrain.streamed:
		asking = true
		var result: Error = find_chunk.call(_coords)
		asking = false
		if result != Error.OK:
			refused.set(_key, result)
			stage = IDLE
			self._announce(REFUSED)
			return
	_stored = store.peek(_key)
	_patch = self.complete(_coords, _stored)

func _activate() -> void:
	var terrain: _Terrain = _terrain
	var cells: _Cells = _patch.cells
	var solid: PackedByteArray = terrain.add_chunk(_key)
	for liquid in cells.present():
		var amounts: PackedFloat64Array = cells.amounts[liquid]
		for at in range(amounts.size()):
			if solid[at] == 0 or amounts[at] == 0.0:
				continue
			# New liquid is not made inside a painted tile. Stored liquid is loaded, then pushed aside.
			if _stored == null:
				amounts[at] = 0.0
			else:
				solid[at] = 0
				_buried.append(terrain.cell_at(_key, at))
	var amount: float = cells.total()
	if _stored == null and amount == 0.0 and terrain.streamed:
		_as_generated.set(_key, self._patch_hash(_patch))
	if _stored != _patch:
		generated += amount - (0.0 if _stored == null else _stored.cells.total())
	if _stored != null:
		store.drop(_stored)
	terrain.sim.load_chunk(_coords.x, _coords.y, solid, cells if amount > 0.0 else null)
	if not _defers_burying:
		if terrain.layers.reach > 0:
			terrain.reread(self.area_in_hand().grow(terrain.layers.reach))
		self._bury()
	self._announce(LOADED)

func _bury() -> void:
	for cell in _buried:
		_terrain.apply(cell)
	_terrain.commit()
	_buried.clear()

func _put_away() -> void:
	var patch: _Patch = _Patch.create(_coords.x, _coords.y, _terrain.size)
	_ChunkTiles.record(_terrain, _key, patch, false)
	patch.cells = _terrain.sim.unload_chunk(_coords.x, _coords.y)
	_terrain.remove_chunk(_key)
	if _as_generated.get(_key, -1) != self._patch_hash(patch) or patch.cells.total() > 0.0:
		store.put(patch)
	_as_generated.erase(_key)
	self._announce(UNLOADED)

func _patch_hash(patch: _Patch) -> int:
	return hash([patch.overrides, patch.tiles])

func _announce(event: int) -> void:
	events.append_array(PackedInt32Array([_coords.x, _coords.y, event]))
