# Generated from scripts/water_world/nodes/water_world.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/water_world/icons/water_world.svg")
class_name WaterWorld
extends Node2D
## Water for a side-view tile world: it falls, makes waves, finds its level and sleeps.
##
## Add your [TileMapLayer] to [member terrain_layers], then paint water on the [member paint_layer] or call
## [method add_liquid]. Amounts are in cells: 1.0 fills one. Cells are in tile coordinates; points and rectangles of
## floats are global. A liquid is its index in [member liquids]. Bad input changes nothing and prints an error.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Patch = preload("res://addons/water_world/save/patch.gd")
const _Blasts = preload("res://addons/water_world/nodes/world/blasts.gd")
const _Checks = preload("res://addons/water_world/nodes/world/checks.gd")
const _ChunkCalls = preload("res://addons/water_world/nodes/world/chunk_calls.gd")
const _Driver = preload("res://addons/water_world/nodes/world/driver.gd")
const _Edits = preload("res://addons/water_world/nodes/world/edits.gd")
const _Files = preload("res://addons/water_world/nodes/world/files.gd")
const _Host = preload("res://addons/water_world/nodes/world/host.gd")
const _Monitors = preload("res://addons/water_world/nodes/world/monitors.gd")
const _Preview = preload("res://addons/water_world/nodes/world/preview.gd")
const _Probes = preload("res://addons/water_world/nodes/world/probes.gd")
const _Queries = preload("res://addons/water_world/nodes/world/queries.gd")
const _Saves = preload("res://addons/water_world/nodes/world/saves.gd")
const _State = preload("res://addons/water_world/nodes/world/state.gd")
const _Warnings = preload("res://addons/water_world/nodes/world/warnings.gd")

## How liquid moves.
enum FlowRule {
	## Waves, pressure and several liquids, with not a drop lost.
	PRESSURE,
	## The classic float automaton: smooth, with no pressure. It loses traces of liquid.
	CLASSIC,
	## Eight levels a cell. It leaves terraces.
	STEPPED,
	## Cells are full or empty. It suits 10 steps a second.
	BINARY,
}
## What liquid meets at the edge of the bounds.
enum Edges {
	## A wall.
	WALL,
	## It drains away, and is counted.
	DRAIN,
}

# Its parts emit the signals, and the inspector reads the buttons.
@warning_ignore_start("unused_signal", "unused_private_class_variable")
## Steps have run. Edit the world from here to keep in time with it, as a spring would.
signal stepped(count: int)
## The liquid in these chunks has changed. Emitted at most once a frame or call of [method step]. See [method
## get_chunk_rect] and [method get_amounts].
signal chunks_changed(chunks: Array[Vector2i])
## [method destroy_terrain] or [method explode] has opened these cells.
signal terrain_destroyed(cells: Array[Vector2i])
## A tile has been erased, just before [signal terrain_destroyed]. Its custom data can say what it drops.
signal tile_destroyed(cell: Vector2i, tile: TileData)
## A block of rubble has landed and become solid.
signal rubble_landed(cell: Vector2i)
## Two liquids have reacted in a cell. Any tile that it makes is already placed.
signal reacted(cell: Vector2i, reaction: WaterReaction)
## A chunk has been loaded, and its tiles placed.
signal chunk_loaded(chunk: Vector2i)
## A chunk has been unloaded. If it has changed or holds liquid, it is kept in memory until it is needed again.
signal chunk_unloaded(chunk: Vector2i)
# First, because the setters below use it.
var _host: _Host = _Host.create(self)

## The layers whose tiles block water. The first gives the size and place of the cells. Saves know a layer by its
## place in this list, so add new ones at the end.
@export
var terrain_layers: Array[TileMapLayer] = []:
	set(value):
		terrain_layers = value
		self.notify_property_list_changed()
		_host.stale = true

## A layer on which the starting water is painted, cell for cell. Its tiles' custom data [code]liquid[/code] and
## [code]amount[/code] say what and how much. It is hidden in play.
@export
var paint_layer: TileMapLayer = null:
	set(value):
		if value != paint_layer:
			_host.stale = true
		paint_layer = value
		self.notify_property_list_changed()

@export_tool_button("Add Paint Layer", "TileMapLayer")
var _add_paint_layer_button: Callable:
	get:
		return _previewer.add_paint_layer

@export_tool_button("Preview Settled Water", "Play")
var _preview_button: Callable:
	get:
		return _preview.bind(true)

## Whether the water is run until it rests, for at most 4,000 steps, before the game starts.
@export
var start_settled: bool = false

## How the water is drawn. Empty gives the pixel-art look.
@export
var look: WaterLook = null:
	set(value):
		look = value
		_host.show_look()

@export_group("Liquids")
## Up to 16 liquids. Empty gives plain water as liquid 0.
@export
var liquids: Array[WaterLiquid] = []:
	set(value):
		liquids = value
		_host.mixture_stale = true

## What happens where liquids touch.
@export
var reactions: Array[WaterReaction] = []:
	set(value):
		reactions = value
		_host.mixture_stale = true

@export_group("Simulation")
## Whether it steps as time passes. When false, only [method step] advances it.
@export
var running: bool = true

## How liquid moves. A world that holds more than liquid 0 refuses to leave [constant PRESSURE].
@export
var flow_rule: FlowRule = WaterWorld.FlowRule.PRESSURE:
	set(value):
		if not _edits.allows_rule(value):
			return
		if value != flow_rule:
			_host.stale = true
		flow_rule = value

## How briskly liquid moves sideways under [constant PRESSURE].
@export_range(0.1, 1.25, 0.01)
var flow_speed: float = 1.0:
	set(value):
		if not _Checks.within("flow_speed", value, 0.1, 1.25):
			return
		flow_speed = value
		_edits.apply_flow_speed()

## Steps a second of game time, whatever the frame rate. Below 15 frames a second the water slows down.
@export_range(1, 240, 1, "or_greater")
var steps_per_second: float = 60.0:
	set(value):
		if not _Checks.within("steps_per_second", value, 0.1, 1000.0):
			return
		steps_per_second = value

## The cells simulated. Empty means around the layers' tiles, with 32 rows above them, growing as tiles are added; or
## endless, with a [member generator] or [member manual_loading].
@export
var bounds: Rect2i = Rect2i():
	set(value):
		if not _Checks.rectangle("bounds", value):
			return
		if value != bounds:
			_host.stale = true
		bounds = value

## What liquid meets at the sides and the bottom of the bounds.
@export
var edges: Edges = WaterWorld.Edges.WALL:
	set(value):
		if not _Checks.whole("edges", value, 0, 1):
			return
		if value != edges:
			_host.stale = true
		edges = value

@export_group("Tiles")
## The size of a cell when there is no terrain layer.
@export_custom(PROPERTY_HINT_NONE, "suffix:px")
var cell_size: Vector2i = Vector2i(16, 16):
	set(value):
		if not _Checks.whole("cell_size", mini(value.x, value.y), 1, 65536):
			return
		if value != cell_size:
			_host.stale = true
		cell_size = value

## A tile blocks water when it has a collision polygon that is not one-way on one of these physics layers. In a
## [TileSet] with no physics layer, every tile blocks.
@export_flags_2d_physics
var collision_mask: int = 0xffffffff:
	set(value):
		if value != collision_mask:
			_host.stale = true
		collision_mask = value

## If a [TileSet] has a custom data layer of this name, that decides which tiles block water, whatever their
## collision.
@export
var blocking_data: String = "blocks_water":
	set(value):
		if value != blocking_data:
			_host.stale = true
		blocking_data = value

## The custom data layer that marks the tiles which cannot be destroyed.
@export
var indestructible_data: String = "indestructible":
	set(value):
		if value != indestructible_data:
			_host.stale = true
		indestructible_data = value

## The layer that gets generated tiles, rubble and the solids that reactions make. Empty means the first terrain
## layer.
@export
var placement_layer: TileMapLayer = null:
	set(value):
		if value != placement_layer:
			_host.stale = true
		placement_layer = value

@export_group("Rubble", "rubble_")
## The share of the blocks destroyed by [method explode] that fall as rubble.
@export_range(0, 1, 0.01)
var rubble_share: float = 0.1:
	set(value):
		if not _Checks.within("rubble_share", value, 0.0, 1.0):
			return
		rubble_share = value

## The source ID of the tile that rubble lands as. -1 means the tile that was destroyed.
@export
var rubble_tile_source: int = -1
## The atlas coordinates of that tile.
@export
var rubble_tile_atlas_coords: Vector2i = Vector2i(0, 0)

@export_group("Endless World")
## Makes terrain and lakes around the [member viewers] as they move.
@export
var generator: WaterGenerator = null:
	set(value):
		if value != generator:
			_host.stale = true
		generator = value
		self.notify_property_list_changed()

## The nodes around which a screenful of chunks is kept loaded, and near which water is served first. Empty means the
## camera.
@export
var viewers: Array[Node2D] = []

## Whether chunks load and unload only by [method load_chunk] and [method unload_chunk], for a game that streams its
## own tiles.
@export
var manual_loading: bool = false:
	set(value):
		if value != manual_loading:
			_host.stale = true
		manual_loading = value

## How far beyond the screen chunks are loaded, so that tiles appear and new liquid settles unseen.
@export_range(0, 256, 1, "suffix:cells")
var load_margin: int = 32:
	set(value):
		if not _Checks.whole("load_margin", value, 0, 256):
			return
		load_margin = value

## The most cells loaded and unloaded in a frame. Less is used while the viewers move slowly.
@export_range(16, 8192, 1, "or_greater", "suffix:cells")
var load_budget: int = 512:
	set(value):
		if not _Checks.whole("load_budget", value, 1, _Grid.MAX_COORDINATE):
			return
		load_budget = value

@export_group("Performance")
## Whether steps run, and meshes are built, on a worker thread while the frame is drawn. The results are the same, and
## are drawn a frame later. Call the world only from the main thread.
@export
var threaded: bool = false

## About how many columns of liquid may move in a step; 0 for no limit. Past it, liquid far from the [member viewers]
## slows first, and none is lost.
@export_range(0, 20000, 1, "or_greater")
var work_budget: int = 500:
	set(value):
		if not _Checks.whole("work_budget", value, 0, 0x7fffffff):
			return
		work_budget = value

## The most cells read in a frame to notice edits on terrain layers that have a script of their own. 0 turns that off:
## call [method refresh_tiles] instead. Other layers report their edits and cost nothing.
@export_range(0, 16384, 1, "or_greater", "suffix:cells")
var poll_budget: int = 2048:
	set(value):
		if not _Checks.whole("poll_budget", value, 0, _Grid.MAX_COORDINATE):
			return
		poll_budget = value

## The side of a chunk, in cells: 8, 16 or 32. It does not change how liquid flows.
@export_enum("8:8", "16:16", "32:32")
var chunk_size: int = 16:
	set(value):
		if not _Checks.chunk_size(value):
			return
		if value != chunk_size:
			_host.stale = true
		chunk_size = value

## For a game that keeps chunks on disk. Called with a chunk's coordinates when it is about to load and is not in
## memory; returns what [method save_chunk] gave for it, or an empty array. It must not call the world.
var chunk_provider: Callable = Callable()
var _driver: _Driver = _Driver.create(_host)
var _edits: _Edits = _Edits.create(_host)
var _blasts: _Blasts = _Blasts.create(_host)
var _queries: _Queries = _Queries.create(_host)
var _probes: _Probes = _Probes.create(_host)
var _saves: _Saves = _Saves.create(_host)
var _chunks: _ChunkCalls = _ChunkCalls.create(_host, _saves)
var _monitors: _Monitors = _Monitors.create(self)
var _previewer: _Preview = _Preview.create(_host, _driver)

## Runs whole steps now, with no work budget. They are done on return.
func step(count: int = 1) -> void:
	_driver.step(count)

## Whether all loaded liquid is at rest, and no rubble is falling.
func is_settled() -> bool:
	var state: _State = _host.open()
	return state == null or state.is_settled()

## Makes a cell solid or open, whatever its tile, until [method reset_solid]. It places no tile. Liquid in the cell is
## pushed aside.
func set_solid(cell: Vector2i, solid: bool) -> void:
	_edits.set_override(cell, _Patch.SOLID if solid else _Patch.OPEN)

## Undoes [method set_solid], so that the cell's tile decides again.
func reset_solid(cell: Vector2i) -> void:
	_edits.set_override(cell, _Patch.NO_OVERRIDE)

## Whether a tile, [method set_solid] or a [WaterBarrier] blocks a cell. It also answers for chunks that are not
## loaded.
func is_solid(cell: Vector2i) -> bool:
	return _queries.is_solid(cell)

## Reads the tiles in a rectangle at once; all of them when it is empty. Edits are noticed without it, but a little
## later.
func refresh_tiles(cells: Rect2i = Rect2i()) -> void:
	_edits.refresh_tiles(cells)

## Adds what fits in one cell, and returns that.
func add_liquid(cell: Vector2i, amount: float, liquid: int = 0) -> float:
	return _edits.add(cell, amount, liquid, false)

## Removes up to [param amount] from one cell, and returns what was removed.
func remove_liquid(cell: Vector2i, amount: float) -> float:
	return _edits.remove(cell, amount)

## Empties a bucket: what does not fit in the cell goes to the nearest room. Returns what was poured.
func pour(cell: Vector2i, amount: float, liquid: int = 0) -> float:
	return _edits.add(cell, amount, liquid, true)

## Fills a bucket from the body of liquid that the cell is in; -1 takes any liquid. Returns what was taken.
func take(cell: Vector2i, amount: float, liquid: int = -1) -> float:
	return _edits.take(cell, amount, liquid)

## From 0 to 1: all the liquids in a cell together, films and falling liquid included.
func get_amount(cell: Vector2i) -> float:
	return _queries.amount(cell)

## The liquid that there is most of in a cell, or -1 when there is none.
func get_liquid(cell: Vector2i) -> int:
	return _queries.liquid(cell)

## The resource of a liquid, also for the plain water of a world that lists none. Null for -1.
func get_liquid_resource(liquid: int) -> WaterLiquid:
	var state: _State = _queries.open_for(liquid)
	return null if state == null or liquid < 0 else state.mixture.liquids[liquid]

## The exact amount of a liquid, or of all for -1, chunks that are not loaded included.
func get_total_amount(liquid: int = -1) -> float:
	return _queries.total(liquid)

## The amount of a liquid, or of all for -1, in a rectangle of cells.
func get_amount_in(cells: Rect2i, liquid: int = -1) -> float:
	return _queries.amount_in(cells, liquid)

## The amount of a liquid, or of all for -1, in each cell of a rectangle, row by row.
func get_amounts(cells: Rect2i, liquid: int = -1) -> PackedFloat32Array:
	return _queries.amounts_in(cells, liquid)

## Sets the amount of one liquid in each open cell of a rectangle, row by row. Other liquids keep what room is left.
## Cells outside the bounds must be 0.
func set_amounts(cells: Rect2i, amounts: PackedFloat32Array, liquid: int = 0) -> Error:
	return _edits.set_amounts(cells, amounts, liquid)

## The global y of the surface above or below a point, with no solid between. [constant @GDScript.INF] when there is
## none.
func get_surface_y(point: Vector2) -> float:
	return _probes.surface_y(point)

## From 0 to 1: how much of a rectangle is in a liquid, or in any for -1. Films and falling liquid do not count.
func get_submersion(rect: Rect2, liquid: int = -1) -> float:
	return _probes.submersion(_queries.open_for(liquid), rect, liquid)

## The velocity of the liquid at a point, in global pixels a second.
func get_flow(point: Vector2) -> Vector2:
	return _probes.flow(point)

## The cell that holds a point.
func point_to_cell(point: Vector2) -> Vector2i:
	return _probes.cell_at(point)

## The centre of a cell.
func cell_to_point(cell: Vector2i) -> Vector2:
	return (_probes.grid() * Vector2(cell.x + 0.5, cell.y + 0.5))

## The size of a cell in global pixels.
func get_cell_extent() -> Vector2:
	return _probes.grid().get_scale().abs()

## Opens the solid cells whose centres are within [param radius] pixels of a point, erasing their tiles, and returns
## how many. Indestructible tiles and barriers stay. The radius may be up to 128 cells.
func destroy_terrain(center: Vector2, radius: float) -> int:
	return _blasts.destroy(center, radius, false, 0.0)

## Like [method destroy_terrain], and also pushes the liquid away and leaves rubble.
func explode(center: Vector2, radius: float, strength: float = 1.0) -> int:
	return _blasts.destroy(center, radius, true, strength)

## Makes a wave and droplets. A [param strength] of 1 is that of a blast.
func splash(point: Vector2, radius: float, strength: float) -> void:
	_blasts.splash(point, radius, strength)

## The cells simulated: [member bounds], or what it stands for when it is empty. Empty for an endless world.
func get_active_bounds() -> Rect2i:
	var state: _State = _host.open()
	return Rect2i() if state == null else state.bounds

## The cells of a chunk.
func get_chunk_rect(chunk: Vector2i) -> Rect2i:
	return Rect2i(Vector2i(chunk.x * chunk_size, chunk.y * chunk_size), Vector2i(chunk_size, chunk_size))

## Whether a cell is being simulated. In an endless world there are tiles only where this is true.
func is_cell_loaded(cell: Vector2i) -> bool:
	var state: _State = _host.open()
	return state != null and state.terrain.area.has_point(cell) and state.terrain.has_cell(cell)

## The coordinates of the chunks that are loaded.
func get_loaded_chunks() -> Array[Vector2i]:
	var state: _State = _host.open()
	return _State.coords_of(PackedInt64Array() if state == null else state.loaded_keys())

## The coordinates of the chunks in which liquid is moving.
func get_awake_chunks() -> Array[Vector2i]:
	var state: _State = _host.open()
	return _State.coords_of(PackedInt64Array() if state == null else state.sim.awake_chunks())

## Loads everything around the [member viewers] now, with no budget. Call it after a teleport.
func load_around_viewers() -> void:
	_chunks.load_around_viewers()

## Loads a chunk now. With [member manual_loading], place its tiles first.
func load_chunk(chunk: Vector2i) -> Error:
	return _chunks.load_chunk(chunk)

## Unloads a chunk now, keeping its liquid and edits in memory. With [member manual_loading], erase its tiles after.
func unload_chunk(chunk: Vector2i) -> Error:
	return _chunks.unload_chunk(chunk)

## One chunk, loaded or not, as a save of its own. Empty when the world holds nothing of it.
func save_chunk(chunk: Vector2i) -> PackedByteArray:
	return _chunks.save(chunk)

## Replaces the cells that [method save_chunk] saved. It does not change which chunks are loaded.
func restore_chunk(bytes: PackedByteArray) -> Error:
	return _chunks.restore(bytes)

## Drops an unloaded chunk from memory, liquid and all. Returns [constant @GlobalScope.ERR_BUSY] if it is loaded.
func forget_chunk(chunk: Vector2i) -> Error:
	return _chunks.forget(chunk)

## The liquid, the terrain and the falling rubble of every chunk, loaded or not. Settings are not saved.
func save_state() -> PackedByteArray:
	return _saves.save()

## Puts the world, tiles included, back as [method save_state] found it. On an error it stays as it was.
func load_state(bytes: PackedByteArray) -> Error:
	return _driver.shown_if_ok(_saves.load_world(bytes))

## Writes [method save_state] to a file. If that fails, an older file there is left whole.
func save_to_file(path: String) -> Error:
	return _Files.write(path, _saves.save())

## Loads what [method save_to_file] wrote.
func load_from_file(path: String) -> Error:
	return _driver.shown_if_ok(_Files.load_world(path, _saves))

## Figures for a debug overlay: [code]steps[/code], [code]step_usec[/code], [code]frame_usec[/code] (all its time on
## the main thread), [code]loaded_chunks[/code], [code]awake_chunks[/code], [code]stored_chunks[/code],
## [code]stored_bytes[/code], [code]polled_cells[/code] and [code]meshes_rebuilt[/code]. It also accounts for every
## drop since the start or the last load: [code]generated[/code] + [code]restored[/code] + [code]added[/code] +
## [code]produced[/code] - [code]removed[/code] - [code]drained[/code] - [code]crushed[/code] -
## [code]evaporated[/code] - [code]reacted[/code] is [method get_total_amount].
func get_stats() -> Dictionary:
	return _queries.statistics(_driver.frame_usec)

# For WaterBarrier. An empty rectangle removes the barrier.
func _set_barrier(id: int, cells: Rect2i) -> void:
	_edits.set_barrier(id, cells)

# For the editor.
func _preview(settled: bool) -> void:
	if Engine.is_editor_hint():
		_previewer.show(settled)

# All in one place that a script which extends this one does not hide by having its own _ready or _process.
func _notification(what: int) -> void:
	if what == Node.NOTIFICATION_INTERNAL_PROCESS:
		if Engine.is_editor_hint():
			_previewer.frame(self.get_process_delta_time())
		else:
			_driver.frame(self.get_process_delta_time())
	elif what == Node.NOTIFICATION_ENTER_TREE:
		self.add_to_group("_water_worlds")
		self.set_process_internal(true)
		if DisplayServer.get_name() != "headless":
			_host.add_view()
		if Engine.is_editor_hint():
			return
		# After the game's own nodes, so that the worker thread has the time of drawing and the camera has moved.
		if process_priority == 0:
			process_priority = 1000
		_monitors.add()
	elif what == Node.NOTIFICATION_READY:
		# Regions that were there first would not find this world until the next physics tick.
		self.get_tree().call_group("_water_regions", "_refresh")
	elif what == Node.NOTIFICATION_EXIT_TREE:
		_host.stepper.wait()
		_monitors.remove()
	elif what == Node.NOTIFICATION_PREDELETE:
		_host.release()

func _get_configuration_warnings() -> PackedStringArray:
	return _Warnings.of(self, _host.builder.mixture())

func _validate_property(property: Dictionary) -> void:
	var key: String = str(property.get("name"))
	var unused_size: bool = key == "cell_size" and not terrain_layers.is_empty()
	var unused_loading: bool = (key == "load_margin" or key == "load_budget") and generator == null
	if unused_size or unused_loading:
		property.set("usage", PropertyUsageFlags.PROPERTY_USAGE_STORAGE)
	if key == "_add_paint_layer_button" and paint_layer != null:
		property.set("usage", PropertyUsageFlags.PROPERTY_USAGE_NONE)
