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
const _ChunkMap = preload("res://addons/water_world/terrain/chunk_map.gd")
const _Arrival = preload("res://addons/water_world/terrain/streaming/arrival.gd")
const _Records = preload("res://addons/water_world/terrain/streaming/records.gd")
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
var _arrival: _Arrival = null
# For each loaded chunk that was generated dry, and so can be made again, a hash of its terrain then.
var _as_generated: Dictionary = Dictionary()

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
	return self.prepare_ahead(_key)

func prepare_ahead(key: int) -> bool:
	var side: int = _ChunkMaker.tiles_a_side(_terrain)
	return source.prepare(_Grid.key_x(key) * side, _Grid.key_y(key) * side)

## Does one stage of the move under way.
func advance() -> void:
	var current: int = stage
	stage = IDLE if current == ACTIVATE or current == ERASE else current + 1
	if current == PREPARE:
		_arrival = self._prepare(_coords)
		if _arrival == null:
			stage = IDLE
	elif current == PLACE:
		self._place(_arrival)
	elif current == ACTIVATE:
		self._activate([_arrival])
	elif current == STORE:
		self._put_away()
	else:
		_ChunkTiles.take_back(_terrain, _key)

func finish() -> void:
	while stage != IDLE:
		self.advance()

func load_now(coords: Vector2i) -> void:
	self.load_all(PackedInt64Array([_Grid.key(coords.x, coords.y)]))

## All the tiles are placed before any are read, since a large one may block cells of another chunk.
func load_all(keys: PackedInt64Array) -> void:
	self.finish()
	var terrain: _Terrain = _terrain
	var order: PackedInt64Array = keys.duplicate()
	order.sort()
	var limits: Rect2i = terrain.chunk_limits()
	if not terrain.streamed and order.size() > maxi(_Records.FEW, terrain.chunks.size()):
		terrain.layers.hold(terrain.chunks_area())
	var arrivals: Array[_Arrival] = []
	for at in range(order.size()):
		var key: int = order[at]
		var coords: Vector2i = _ChunkMap.coords_of(key)
		if (at > 0 and key == order[at - 1]) or terrain.chunks.has(key) or refused.has(key) or not limits.has_point(coords):
			continue
		var arrival: _Arrival = self._prepare(coords)
		if arrival == null:
			continue
		self._place(arrival)
		arrivals.append(arrival)
	if not arrivals.is_empty():
		self._activate(arrivals)
	terrain.layers.hold(Rect2i())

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

# Null for a chunk that is refused.
func _prepare(coords: Vector2i) -> _Arrival:
	var arrival: _Arrival = _Arrival.new()
	arrival.key = coords.x * _Grid.KEY_STRIDE + coords.y
	if _terrain.streamed and not store.records.has(arrival.key) and find_chunk.is_valid():
		asking = true
		var result: Error = find_chunk.call(coords)
		asking = false
		if result != Error.OK:
			refused.set(arrival.key, result)
			self._announce(coords, REFUSED)
			return null
	arrival.stored = store.peek(arrival.key)
	arrival.patch = self.complete(coords, arrival.stored)
	return arrival

func _place(arrival: _Arrival) -> void:
	var patch: _Patch = arrival.patch
	if arrival.stored == null and source == null and not _terrain.streamed:
		return
	_ChunkTiles.put(_terrain, arrival.key, patch, arrival.stored == null)
	if arrival.stored == null:
		arrival.terrain_hash = self._patch_hash(patch)
	# A whole world's tiles would otherwise be in memory at once.
	patch.tiles = []

func _activate(arrivals: Array[_Arrival]) -> void:
	var terrain: _Terrain = _terrain
	var had_chunks: bool = not terrain.chunks.is_empty()
	var solids: Array[PackedByteArray] = []
	var liquids: Array[_Cells] = []
	var buried: Array[Vector2i] = []
	for arrival in arrivals:
		var solid: PackedByteArray = terrain.add_chunk(arrival.key)
		var cells: _Cells = arrival.patch.cells
		if not cells.amounts.is_empty() and solid.has(1):
			self._clear_for_liquid(arrival, solid, buried)
		if arrival.stored != arrival.patch and not cells.amounts.is_empty():
			generated += cells.total() - (0.0 if arrival.stored == null else arrival.stored.cells.total())
		if arrival.stored != null:
			store.drop(arrival.stored)
		elif terrain.streamed and cells.total() == 0.0:
			_as_generated.set(arrival.key, arrival.terrain_hash)
		solids.append(solid)
		liquids.append(cells)
		self._announce(Vector2i(arrival.patch.cx, arrival.patch.cy), LOADED)
	terrain.sim.load_chunks(solids, liquids)
	if had_chunks and terrain.layers.overhang > 0:
		for arrival in arrivals:
			terrain.read_tiles(terrain.area_of(arrival.key).grow(terrain.layers.overhang))
	for cell in buried:
		terrain.apply(cell)
	terrain.commit()

# New liquid is not made inside a painted tile. Stored liquid is loaded, and then pushed aside.
func _clear_for_liquid(arrival: _Arrival, solid: PackedByteArray, buried: Array[Vector2i]) -> void:
	for liquid in arrival.patch.cells.present():
		var amounts: PackedFloat64Array = arrival.patch.cells.amounts[liquid]
		for at in range(amounts.size()):
			if solid[at] == 0 or amounts[at] == 0.0:
				continue
			if arrival.stored == null:
				amounts[at] = 0.0
			else:
				solid[at] = 0
				buried.append(_terrain.cell_at(arrival.key, at))

func _put_away() -> void:
	var patch: _Patch = _Patch.create(_coords.x, _coords.y, _terrain.size)
	_ChunkTiles.record(_terrain, _key, patch, false)
	patch.cells = _terrain.sim.unload_chunk(_coords.x, _coords.y)
	_terrain.remove_chunk(_key)
	if _as_generated.get(_key, -1) != self._patch_hash(patch) or patch.cells.total() > 0.0:
		store.put(patch)
	_as_generated.erase(_key)
	self._announce(_coords, UNLOADED)

func _patch_hash(patch: _Patch) -> int:
	return hash([patch.overrides, patch.tiles])

func _announce(coords: Vector2i, event: int) -> void:
	events.append_array(PackedInt32Array([coords.x, coords.y, event]))
