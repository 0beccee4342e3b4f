# Generated from scripts/water_world/world/state.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A simulation and the terrain around it, for one choice of settings. Other settings, or a load, make a new one.

const _Mirror = preload("res://addons/water_world/net/client/mirror.gd")
const _ChunkStore = preload("res://addons/water_world/save/chunk_store.gd")
const _Fingerprint = preload("res://addons/water_world/save/fingerprint.gd")
const _Snapshot = preload("res://addons/water_world/save/snapshot.gd")
const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _Rubble = preload("res://addons/water_world/terrain/destruction/rubble.gd")
const _Extent = preload("res://addons/water_world/terrain/extent.gd")
const _Gaps = preload("res://addons/water_world/terrain/gaps.gd")
const _ChunkLoader = preload("res://addons/water_world/terrain/streaming/chunk_loader.gd")
const _ChunkTiles = preload("res://addons/water_world/terrain/streaming/chunk_tiles.gd")
const _Records = preload("res://addons/water_world/terrain/streaming/records.gd")
const _Streamer = preload("res://addons/water_world/terrain/streaming/streamer.gd")
const _Terrain = preload("res://addons/water_world/terrain/terrain.gd")
const _TileMarks = preload("res://addons/water_world/terrain/tile_marks.gd")
const _TilePoller = preload("res://addons/water_world/terrain/tile_poller.gd")
const _Layers = preload("res://addons/water_world/terrain/tiles/layers.gd")
const _LiquidSet = preload("res://addons/water_world/world/liquid_set.gd")
const _Settings = preload("res://addons/water_world/world/settings.gd")
const _State = preload("res://addons/water_world/world/state.gd")

const LEDGER: Array[String] = ["added", "produced", "removed", "drained", "crushed", "evaporated", "reacted"]

var liquid_set: _LiquidSet
var layers: _Layers
var sim: _Simulation
var terrain: _Terrain
var loader: _ChunkLoader
var poller: _TilePoller
var gaps: _Gaps
var marks: _TileMarks
## Null unless chunks follow the viewers.
var streamer: _Streamer = null
var rubble: _Rubble = _Rubble.new()
## Empty when the world is endless, or has no cells.
var bounds: Rect2i = Rect2i()
## The accounts of the states before this one.
var carried: Dictionary = Dictionary()
var _rule: int = 0

static func create(settings: _Settings, liquids: _LiquidSet, terrain_layers: _Layers, cells: Rect2i) -> _State:
	var state: _State = _State.new()
	state.liquid_set = liquids
	state.layers = terrain_layers
	state.bounds = cells
	state._rule = settings.flow_rule
	if settings.mirrored:
		state.sim = _Mirror.empty(settings.chunk_size, liquids.table)
	else:
		state.sim = _Simulation.create(settings.chunk_size, settings.flow_rule, liquids.table)
	state.sim.tiles.side = terrain_layers.per_tile
	state.terrain = _Terrain.create(state.sim, terrain_layers)
	state.terrain.streamed = settings.is_streamed()
	state.terrain.area = _Extent.everywhere() if state.terrain.streamed and not cells.has_area() else cells
	if cells.has_area():
		state.sim.set_bounds(cells.position.x, cells.position.y, cells.size.x, cells.size.y, settings.drains())
	state.loader = _ChunkLoader.create(state.terrain)
	state.loader.store = _ChunkStore.create(settings.chunk_size)
	state.loader.liquid_count = liquids.held
	state.gaps = _Gaps.create(state.terrain)
	state.marks = _TileMarks.create(state.terrain, PackedStringArray() if settings.mirrored else liquids.marks)
	state.poller = _TilePoller.create(state.terrain)
	if state.terrain.streamed and settings.cell_source != null:
		state.loader.source = settings.cell_source
		state.terrain.generated_layer = terrain_layers.placement
		if not settings.manual_loading and not settings.mirrored:
			state.streamer = _Streamer.create(state.terrain, state.loader)
	state.tune(settings)
	return state

## Takes up the settings that need no new state.
func tune(settings: _Settings) -> void:
	sim.set_flow_speed(settings.flow_speed)
	liquid_set.give_tiles(sim.liquids)
	sim.step_seconds = 1.0 / settings.steps_per_second
	sim.set_throw_scale(settings.throw_scale)
	sim.set_trapped_air(settings.trapped_air)
	if streamer == null:
		return
	streamer.margin = settings.load_margin
	streamer.budget = settings.load_budget

## Fills a new state. The snapshot is already in this state's chunk size and liquids.
func restore(snapshot: _Snapshot) -> void:
	var streamed: bool = terrain.streamed
	loader.store = snapshot.store
	loader.load_all(snapshot.loaded if streamed else loader.missing_in(terrain.chunk_limits()))
	loader.store.decoded.clear()
	if not streamed:
		loader.store = _ChunkStore.create(terrain.size)
	sim.steps = snapshot.steps
	marks.refresh()
	if not snapshot.solver.is_empty() and snapshot.fingerprint == _Fingerprint.of(sim, _rule):
		sim.restore_solver_state(snapshot.solver)
	rubble.pieces = snapshot.rubble
	rubble.wake()

## For the next state of this world, whose layers keep their tiles.
func capture() -> _Snapshot:
	loader.finish()
	var taken: _Snapshot = self._snapshot(_Fingerprint.of(sim, _rule))
	for key: int in terrain.chunks.keys():
		taken.store.put(loader.capture(key, false))
	return taken

## For a save. The store's totals are not kept, and nothing in it is shared with the world.
func capture_records() -> _Snapshot:
	loader.finish()
	_Records.renew(terrain, _Records.due(terrain))
	var digests: PackedInt64Array = PackedInt64Array(terrain.digests.values())
	var taken: _Snapshot = self._snapshot(_Fingerprint.from_digests(sim, _rule, digests))
	taken.live_keys = PackedInt64Array(terrain.records.keys())
	taken.live_records.assign(terrain.records.values())
	return taken

## Makes a bounded world larger, and leaves what it has as it is.
func grow(larger: Rect2i) -> void:
	var strips: Array[Rect2i] = _Extent.between(larger.grow(1), bounds.grow(1))
	bounds = larger
	sim.set_bounds(larger.position.x, larger.position.y, larger.size.x, larger.size.y, sim.grid.drains)
	terrain.grow(larger)
	var keys: PackedInt64Array = PackedInt64Array()
	for strip in strips:
		keys.append_array(loader.missing_in(terrain.chunks_under(strip)))
	loader.load_all(keys)

## Leaves the layers as the user made them, ready for the next state.
func close() -> void:
	loader.finish()
	for key: int in terrain.chunks.keys():
		if terrain.streamed:
			_ChunkTiles.take_back(terrain, key)
		loader.events.append_array(PackedInt32Array([_Grid.key_x(key), _Grid.key_y(key), _ChunkLoader.UNLOADED]))
	layers.release()

func loaded_keys() -> PackedInt64Array:
	var keys: PackedInt64Array = PackedInt64Array(terrain.chunks.keys())
	keys.sort()
	return keys

func is_settled() -> bool:
	marks.refresh()
	return not rubble.has_work(sim) and sim.is_settled()

func total(liquid: int) -> float:
	return sim.total(liquid) + loader.store.total(liquid) if liquid < liquid_set.held else 0.0

## Everything that has entered or left the world, all liquids together.
func accounts() -> Dictionary:
	var sums: Dictionary = Dictionary()
	sums.set("generated", loader.generated)
	sums.set("restored", 0.0)
	for account in LEDGER:
		sums.set(account, _Amount.sum(sim.ledger.get(account)))
	for earlier: String in carried.keys():
		sums.set(earlier, sums.get(earlier) + carried.get(earlier))
	return sums

func carry(account: String, amount: float) -> void:
	carried.set(account, carried.get(account, 0.0) + amount)

func _snapshot(fingerprint: int) -> _Snapshot:
	marks.refresh()
	var taken: _Snapshot = _Snapshot.new()
	taken.store = loader.store.copy()
	taken.cells_per_tile = layers.per_tile
	taken.loaded = self.loaded_keys()
	taken.names = liquid_set.names()
	taken.x = bounds.position.x
	taken.y = bounds.position.y
	taken.width = bounds.size.x
	taken.height = bounds.size.y
	taken.steps = sim.steps
	taken.rubble = rubble.pieces.duplicate()
	taken.fingerprint = fingerprint
	taken.solver = sim.solver_state()
	return taken
