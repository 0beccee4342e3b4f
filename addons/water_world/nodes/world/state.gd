# Generated from scripts/water_world/nodes/world/state.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A simulation and the terrain around it, for one choice of settings. Other settings, or a load, make a new one.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _TileNumber = preload("res://addons/water_world/generation/tile_number.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Ledger = preload("res://addons/water_world/sim/ledger.gd")
const _ChunkStore = preload("res://addons/water_world/save/chunk_store.gd")
const _Snapshot = preload("res://addons/water_world/save/snapshot.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _ChunkLoader = preload("res://addons/water_world/terrain/chunk_loader.gd")
const _ChunkMap = preload("res://addons/water_world/terrain/chunk_map.gd")
const _ChunkTiles = preload("res://addons/water_world/terrain/chunk_tiles.gd")
const _Layers = preload("res://addons/water_world/terrain/layers.gd")
const _Rubble = preload("res://addons/water_world/terrain/rubble.gd")
const _Streamer = preload("res://addons/water_world/terrain/streamer.gd")
const _Terrain = preload("res://addons/water_world/terrain/terrain.gd")
const _TilePoller = preload("res://addons/water_world/terrain/tile_poller.gd")
const _Extent = preload("res://addons/water_world/nodes/world/extent.gd")
const _GeneratorSource = preload("res://addons/water_world/nodes/world/generator_source.gd")
const _Mixture = preload("res://addons/water_world/nodes/world/mixture.gd")
const _State = preload("res://addons/water_world/nodes/world/state.gd")

const LEDGER: Array[String] = ["added", "produced", "removed", "drained", "crushed", "evaporated", "reacted"]

var mixture: _Mixture
var layers: _Layers
var sim: _Simulation
var terrain: _Terrain
var loader: _ChunkLoader
var poller: _TilePoller
## Null unless chunks follow the viewers.
var streamer: _Streamer = null
var rubble: _Rubble = _Rubble.new()
## Empty when the world is endless, or has no cells.
var bounds: Rect2i = Rect2i()
## The accounts of the states before this one.
var carried: Dictionary = Dictionary()
var _rule: int = 0

static func create(world: WaterWorld, liquids: _Mixture, terrain_layers: _Layers, cells: Rect2i) -> _State:
	var state: _State = _State.new()
	state.mixture = liquids
	state.layers = terrain_layers
	state.bounds = cells
	state._rule = world.flow_rule
	state.sim = _Simulation.create(world.chunk_size, world.flow_rule, liquids.table)
	state.sim.set_flow_speed(world.flow_speed)
	state.terrain = _Terrain.create(state.sim, terrain_layers)
	state.terrain.streamed = is_streamed(world)
	state.terrain.area = _Extent.everywhere() if state.terrain.streamed and not cells.has_area() else cells
	if cells.has_area():
		state.sim.set_bounds(cells.position.x, cells.position.y, cells.size.x, cells.size.y, world.edges == WaterWorld.Edges.DRAIN)
	state.loader = _ChunkLoader.create(state.terrain)
	state.loader.store = _ChunkStore.create(world.chunk_size)
	state.loader.liquid_count = liquids.held
	state.poller = _TilePoller.create(state.terrain)
	if not state.terrain.streamed or world.generator == null:
		return state
	var source: _GeneratorSource = _GeneratorSource.new()
	source.generator = world.generator
	state.loader.source = source
	state.terrain.generated_layer = terrain_layers.placement
	if not world.manual_loading:
		state.streamer = _Streamer.create(state.terrain, state.loader)
	return state

## The editor previews only what is painted.
static func is_streamed(world: WaterWorld) -> bool:
	return (world.generator != null or world.manual_loading) and not Engine.is_editor_hint()

## Fills a new state. The snapshot's store is already in this state's chunk size and liquids; `keys` are to be loaded.
func restore(snapshot: _Snapshot, keys: PackedInt64Array) -> void:
	loader.store = snapshot.store
	loader.load_all(keys if terrain.streamed else loader.missing_in(terrain.chunk_limits()))
	if not terrain.streamed:
		loader.store = _ChunkStore.create(terrain.size)
	sim.steps = snapshot.steps
	if not snapshot.solver.is_empty() and snapshot.fingerprint == self._fingerprint():
		sim.restore_solver_state(snapshot.solver)
	rubble.pieces = snapshot.rubble
	rubble.wake()

## `all_tiles` also records the tiles that stay on their layers, as a save of a painted world needs.
func capture(all_tiles: bool) -> _Snapshot:
	loader.finish()
	var taken: _Snapshot = _Snapshot.new()
	taken.store = loader.store.copy()
	for key: Variant in terrain.chunks.keys():
		taken.store.put(loader.capture(key, all_tiles and not terrain.streamed))
	taken.loaded = self.loaded_keys()
	taken.names = mixture.names()
	taken.x = bounds.position.x
	taken.y = bounds.position.y
	taken.width = bounds.size.x
	taken.height = bounds.size.y
	taken.steps = sim.steps
	taken.rubble = rubble.pieces.duplicate()
	taken.fingerprint = self._fingerprint()
	taken.solver = sim.solver_state()
	return taken

## Leaves the layers as the user made them, ready for the next state.
func close() -> void:
	loader.finish()
	for key: Variant in terrain.chunks.keys():
		if terrain.streamed:
			_ChunkTiles.take_back(terrain, key)
		loader.events.append_array(PackedInt32Array([_Grid.key_x(key), _Grid.key_y(key), 0]))
	layers.release()

func loaded_keys() -> PackedInt64Array:
	var keys: PackedInt64Array = PackedInt64Array(terrain.chunks.keys())
	keys.sort()
	return keys

func is_settled() -> bool:
	return not rubble.moving and sim.is_settled()

func total(liquid: int) -> float:
	return sim.total(liquid) + loader.store.total(liquid) if liquid < mixture.held else 0.0

## Everything that has entered or left the world, all liquids together.
func accounts() -> Dictionary:
	var ledger: _Ledger = sim.ledger
	var sums: Dictionary = Dictionary()
	sums.set("generated", loader.generated)
	sums.set("restored", 0.0)
	for account in LEDGER:
		sums.set(account, _Amount.sum(ledger.get(account)))
	for earlier: String in carried.keys():
		sums.set(earlier, sums.get(earlier) + carried.get(earlier))
	return sums

func carry(account: String, amount: float) -> void:
	carried.set(account, carried.get(account, 0.0) + amount)

## The simulation has already made the cell solid.
func place_stone(cell: Vector2i, reaction: WaterReaction) -> void:
	var coords: Vector2i = reaction.tile_atlas_coords
	terrain.place(cell, _TileNumber.of(reaction.tile_source, coords.x, coords.y, reaction.tile_alternative & 0x7fff))

# Water that slept behind a door must not sleep on in a world where the door is open.
func _fingerprint() -> int:
	var sum: int = hash([_rule, mixture.physics, bounds, sim.grid.drains])
	for key in self.loaded_keys():
		sum = hash([sum, key, sim.grid.chunks.get(key)])
	return sum

static func coords_of(keys: PackedInt64Array) -> Array[Vector2i]:
	var coords: Array[Vector2i] = []
	for key in keys:
		coords.append(_ChunkMap.coords_of(key))
	return coords
