# Generated from scripts/water_world/nodes/world/builder.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Makes a world's state from its settings, carrying over the liquid of the state before.

const _ChunkStore = preload("res://addons/water_world/save/chunk_store.gd")
const _Patch = preload("res://addons/water_world/save/patch.gd")
const _Snapshot = preload("res://addons/water_world/save/snapshot.gd")
const _Layers = preload("res://addons/water_world/terrain/layers.gd")
const _Checks = preload("res://addons/water_world/nodes/world/checks.gd")
const _Extent = preload("res://addons/water_world/nodes/world/extent.gd")
const _Mixture = preload("res://addons/water_world/nodes/world/mixture.gd")
const _State = preload("res://addons/water_world/nodes/world/state.gd")
const _Builder = preload("res://addons/water_world/nodes/world/builder.gd")

## Liquid 0 of a world that lists none.
var plain_water: WaterLiquid = WaterLiquid.new()
var barriers: Dictionary = Dictionary()
## Automatic bounds only grow: digging away the edge of a level must not cut off its water.
var grown_bounds: Rect2i = Rect2i()
var _world: WaterWorld

static func create(world: WaterWorld) -> _Builder:
	var builder: _Builder = _Builder.new()
	builder._world = world
	return builder

func mixture() -> _Mixture:
	return _Mixture.of(_world, plain_water)

## A state with nothing loaded.
func empty_state(liquids: _Mixture, layers: _Layers, bounds: Rect2i) -> _State:
	var state: _State = _State.create(_world, liquids, layers, bounds)
	state.terrain.barriers = barriers
	return state

func build(before: _State) -> _State:
	var world: WaterWorld = _world
	var liquids: _Mixture = self.mixture()
	if not Engine.is_editor_hint() and (before == null or before.mixture.problems != liquids.problems):
		for problem in liquids.problems:
			_Checks.fail(problem)
	var snapshot: _Snapshot = _Snapshot.new() if before == null else before.capture(false)
	if before != null:
		before.close()
	var layers: _Layers = self.link_layers()
	var state: _State = self.empty_state(liquids, layers, self._bounds(layers, before))
	var numbers: PackedInt32Array = PackedInt32Array() if before == null else liquids.numbers_after(before.mixture)
	var amount: float = snapshot.store.total()
	var keys: PackedInt64Array = self.convert(snapshot, snapshot.loaded, snapshot.store.size, world.chunk_size, numbers)
	var dropped: float = amount - snapshot.store.total()
	if dropped > 0.0:
		push_warning("WaterWorld: " + str(dropped) + " of a liquid that is no longer in Liquids was removed.")
	if before != null:
		state.carried = before.accounts()
	state.carry("removed", dropped)
	state.carry("drained", self.clip(snapshot.store, state.terrain.area))
	state.restore(snapshot, keys)
	return state

## Brings a snapshot to a chunk size and a list of liquids. Returns the new keys of the chunks that `keys` name.
static func convert(snapshot: _Snapshot, keys: PackedInt64Array, key_size: int, size: int, numbers: PackedInt32Array) -> PackedInt64Array:
	if not _ChunkStore.keeps_numbers(numbers):
		snapshot.solver = PackedByteArray()
	snapshot.store = snapshot.store.converted(size, numbers)
	var converted: PackedInt64Array = PackedInt64Array()
	for key in keys:
		converted.append_array(snapshot.store.keys_under(key, key_size))
	return converted

static func clip(store: _ChunkStore, area: Rect2i) -> float:
	return store.clip(area.position.x, area.position.y, area.end.x, area.end.y)

func link_layers() -> _Layers:
	var world: WaterWorld = _world
	var list: Array[TileMapLayer] = []
	var placement: int = -1
	for index in range(mini(world.terrain_layers.size(), _Patch.MAX_LAYERS - 1)):
		var present: bool = is_instance_valid(world.terrain_layers[index]) and not list.has(world.terrain_layers[index])
		list.resize(index + 1)
		if present:
			list[index] = world.terrain_layers[index]
		if present and placement < 0:
			placement = index
	if world.terrain_layers.size() >= _Patch.MAX_LAYERS:
		_Checks.fail("Only the first " + str(list.size()) + " terrain layers are used.")
	if is_instance_valid(world.placement_layer):
		if not list.has(world.placement_layer):
			list.append(world.placement_layer)
		placement = list.find(world.placement_layer)
	var layers: _Layers = _Layers.new()
	layers.fallback = world
	layers.tile_size = world.cell_size
	layers.collision_mask = world.collision_mask
	layers.blocking_data = world.blocking_data
	layers.indestructible_data = world.indestructible_data
	layers.placement = -1 if Engine.is_editor_hint() else placement
	layers.link(list)
	return layers

## The automatic bounds that the tiles and the painted water now call for.
func bounds_around(layers: _Layers) -> Rect2i:
	var used: Rect2i = layers.used_area()
	if is_instance_valid(_world.paint_layer):
		used = _Extent.joined(used, _world.paint_layer.get_used_rect())
	if not used.has_area() or (grown_bounds.has_area() and grown_bounds.encloses(used)):
		return grown_bounds
	var around: Rect2i = used.grow(layers.reach).grow_individual(0, _Extent.HEADROOM, 0, 0)
	return _Extent.within(_Extent.joined(grown_bounds, around), _Extent.everywhere())

func _bounds(layers: _Layers, before: _State) -> Rect2i:
	var chosen: Rect2i = _world.bounds
	if _State.is_streamed(_world):
		return chosen if chosen.has_area() else Rect2i()
	var bounds: Rect2i = chosen if chosen.has_area() else self.bounds_around(layers)
	if not chosen.has_area():
		grown_bounds = bounds
	if not _Extent.is_too_large(bounds):
		return bounds
	if not Engine.is_editor_hint():
		_Checks.fail(_Checks.too_large(bounds))
	return Rect2i() if before == null or _Extent.is_too_large(before.bounds) else before.bounds
