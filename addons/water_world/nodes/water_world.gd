# Generated from scripts/water_world/nodes/water_world.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/water_world/icons/water_world.svg")
class_name WaterWorld
extends Node2D
## Water for a side-view tile world: it falls, makes waves, finds its level and sleeps.
##
## Add your [TileMapLayer] to [member terrain_layers], then paint water on the [member paint_layer] or call
## [method add_liquid]. Amounts are in cells: 1.0 fills one. Cells are in tile coordinates, times
## [member cells_per_tile]; points and rectangles of
## floats are global. A liquid is its index in [member liquids]. Bad input changes nothing and prints an error.

const _Patch = preload("res://addons/water_world/save/patch.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _ChunkMap = preload("res://addons/water_world/terrain/chunk_map.gd")
const _Extent = preload("res://addons/water_world/terrain/extent.gd")
const _Autosave = preload("res://addons/water_world/world/api/autosave.gd")
const _Blasts = preload("res://addons/water_world/world/api/blasts.gd")
const _Calls = preload("res://addons/water_world/world/api/calls.gd")
const _Chunks = preload("res://addons/water_world/world/api/chunks.gd")
const _Edits = preload("res://addons/water_world/world/api/edits.gd")
const _Files = preload("res://addons/water_world/world/api/files.gd")
const _Probes = preload("res://addons/water_world/world/api/probes.gd")
const _Queries = preload("res://addons/water_world/world/api/queries.gd")
const _Saves = preload("res://addons/water_world/world/api/saves.gd")
const _AreaChecks = preload("res://addons/water_world/world/area_checks.gd")
const _Checks = preload("res://addons/water_world/world/checks.gd")
const _Loop = preload("res://addons/water_world/world/loop.gd")
const _Settings = preload("res://addons/water_world/world/settings.gd")
const _State = preload("res://addons/water_world/world/state.gd")
const _World = preload("res://addons/water_world/world/world.gd")
const _Monitors = preload("res://addons/water_world/nodes/parts/monitors.gd")
const _Preview = preload("res://addons/water_world/nodes/parts/preview.gd")
const _Warnings = preload("res://addons/water_world/nodes/parts/warnings.gd")

## How liquid moves.
enum FlowRule {
	## Waves, pressure and several liquids, with exact totals.
	PRESSURE,
	## The classic float automaton: smooth, with no pressure. It loses traces of liquid.
	CLASSIC,
	## Eight levels a cell. It leaves terraces.
	STEPPED,
	## Cells are full or empty. It suits 10 steps a second.
	BINARY,
	## Full cells are sources, which stay. Their flow reaches seven cells along a floor, and dries without them.
	SOURCE_BLOCKS,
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
## A chunk's save, from [member chunk_folder] or [member chunk_provider], could not be used. The chunk stays unloaded
## until [method load_chunk] or [method restore_chunk] succeeds, so that nothing is written over its file.
signal chunk_refused(chunk: Vector2i, error: Error)
## How far [method save_in_background] has come, from 0 to 1.
signal save_progressed(fraction: float)
## [method save_in_background] has written its file, or has failed to.
signal save_finished(error: Error)

## The layers whose tiles block water. The first gives the size and place of the cells. Saves know a layer by its
## place in this list, so add new ones at the end.
@export
var terrain_layers: Array[TileMapLayer] = []:
	set(value):
		terrain_layers = value
		self._configure()
		self.notify_property_list_changed()

## A layer on which the starting water is painted, cell for cell. Its tiles' custom data [code]liquid[/code] and
## [code]amount[/code] say what and how much. It is hidden in play.
@export
var paint_layer: TileMapLayer = null:
	set(value):
		paint_layer = value
		self._configure()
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
var start_settled: bool = false:
	set(value):
		start_settled = value
		self._configure()

## How the water is drawn. Empty gives the pixel-art look.
@export
var look: WaterLook = null:
	set(value):
		look = value
		self._configure()

@export_group("Liquids")
## Up to 16 liquids. Empty gives plain water as liquid 0.
@export
var liquids: Array[WaterLiquid] = []:
	set(value):
		liquids = value
		self._configure()

## What happens where liquids touch.
@export
var reactions: Array[WaterReaction] = []:
	set(value):
		reactions = value
		self._configure()

@export_group("Simulation")
## Whether it steps as time passes. When false, only [method step] advances it.
@export
var running: bool = true:
	set(value):
		running = value
		self._configure()

## How liquid moves. A world that holds more than liquid 0 refuses to leave [constant PRESSURE].
@export
var flow_rule: FlowRule = WaterWorld.FlowRule.PRESSURE:
	set(value):
		if not _edits.allows_rule(value):
			return
		flow_rule = value
		self._configure()

## How briskly liquid moves sideways under [constant PRESSURE].
@export_range(0.1, 1.25, 0.01)
var flow_speed: float = 1.0:
	set(value):
		if not _Checks.within("flow_speed", value, 0.1, 1.25):
			return
		flow_speed = value
		self._configure()

## How far liquid is thrown sideways and up under [constant PRESSURE]: by brinks, holes, splashes, blasts and hoses. At 0
## it only falls straight.
@export_range(0, 2, 0.01)
var throw_scale: float = 1.0:
	set(value):
		if not _Checks.within("throw_scale", value, 0.0, 2.0):
			return
		throw_scale = value
		self._configure()

## Whether air that cannot reach the open holds liquid back, under [constant PRESSURE]. Diving bells then keep their
## air, and siphons run. The open air holds up 32 cells of the first liquid; air that reaches the top of the bounds
## or a chunk that is not loaded, or fills more than 4,096 cells, is open.
@export
var trapped_air: bool = false:
	set(value):
		trapped_air = value
		self._configure()

## Steps a second of game time, whatever the frame rate. Below 15 frames a second the water slows down.
@export_range(1, 240, 1, "or_greater")
var steps_per_second: float = 60.0:
	set(value):
		if not _Checks.within("steps_per_second", value, 0.1, 1000.0):
			return
		steps_per_second = value
		self._configure()

## The cells simulated. Empty means around the layers' tiles, with 32 rows above them, growing as tiles are added; or
## endless, with a [member generator] or [member manual_loading].
@export
var bounds: Rect2i = Rect2i():
	get:
		return (_sound_bounds if self._refuses(bounds) else bounds)
	set(value):
		if not _AreaChecks.rectangle("bounds", value):
			return
		bounds = value
		_asked_bounds = value
		if not _Extent.is_too_large(value):
			_sound_bounds = value
		self._configure()

## What liquid meets at the sides and the bottom of the bounds.
@export
var edges: Edges = WaterWorld.Edges.WALL:
	set(value):
		if not _Checks.whole("edges", value, 0, 1):
			return
		edges = value
		self._configure()

@export_group("Tiles")
## The size of a cell when there is no terrain layer.
@export_custom(PROPERTY_HINT_NONE, "suffix:px")
var cell_size: Vector2i = Vector2i(16, 16):
	set(value):
		if not _Checks.whole("cell_size", value.x, 1, 65536) or not _Checks.whole("cell_size", value.y, 1, 65536):
			return
		cell_size = value
		self._configure()

## Cuts each tile into this many cells a side, solid where its collision covers them, so that water runs down slopes
## and lies on slabs. Every cell coordinate and amount is then in these smaller cells. Set it before the world has
## liquid; a save opens only with the value that it was made with.
@export_enum("1:1", "2:2", "4:4", "8:8")
var cells_per_tile: int = 1:
	set(value):
		if not _edits.allows_cells_per_tile(value, cells_per_tile):
			return
		cells_per_tile = value
		self._configure()

## A tile blocks water when it has a collision polygon that is not one-way on one of these physics layers. In a
## [TileSet] with no physics layer, every tile blocks.
@export_flags_2d_physics
var collision_mask: int = 0xffffffff:
	set(value):
		collision_mask = value
		self._configure()

## If a [TileSet] has a custom data layer of this name, that decides which tiles block water, whatever their
## collision.
@export
var blocking_data: String = "blocks_water":
	set(value):
		blocking_data = value
		self._configure()

## The custom data layer that marks the tiles which cannot be destroyed.
@export
var indestructible_data: String = "indestructible":
	set(value):
		indestructible_data = value
		self._configure()

## The name of a bool custom data layer. Tiles for which it is true fall, slide into heaps and sink, as sand does. They
## land on [member placement_layer].
@export
var loose_data: String = "":
	set(value):
		loose_data = value
		self._configure()

## Rectangles of cells in which no reaction makes a solid and nothing lands. Swimmers and floaters keep their own open.
@export
var keep_open: Array[Rect2i] = []:
	set(value):
		keep_open = value
		self._configure()

## The layer that gets generated tiles, rubble and the solids that reactions make. Empty means the first terrain
## layer.
@export
var placement_layer: TileMapLayer = null:
	set(value):
		placement_layer = value
		self._configure()

@export_group("Rubble", "rubble_")
## The share of the blocks destroyed by [method explode] that fall as rubble.
@export_range(0, 1, 0.01)
var rubble_share: float = 0.1:
	set(value):
		if not _Checks.within("rubble_share", value, 0.0, 1.0):
			return
		rubble_share = value
		self._configure()

## The source ID of the tile that rubble lands as. -1 means the tile that was destroyed.
@export
var rubble_tile_source: int = -1:
	set(value):
		if not _Checks.whole("rubble_tile_source", value, -1, 65535):
			return
		rubble_tile_source = value
		self._configure()

## The atlas coordinates of that tile.
@export
var rubble_tile_atlas_coords: Vector2i = Vector2i(0, 0):
	set(value):
		if not _Checks.atlas_coords("rubble_tile_atlas_coords", value):
			return
		rubble_tile_atlas_coords = value
		self._configure()

@export_group("Endless World")
## Makes terrain and lakes around the [member viewers] as they move.
@export
var generator: WaterGenerator = null:
	set(value):
		generator = value
		self._configure()
		self.notify_property_list_changed()

## The nodes around which a screenful of chunks is kept loaded, and near which water is served first. Empty means the
## camera.
@export
var viewers: Array[Node2D] = []:
	set(value):
		viewers = value
		self._configure()

## Whether chunks load and unload only by [method load_chunk] and [method unload_chunk], for a game that streams its
## own tiles.
@export
var manual_loading: bool = false:
	set(value):
		manual_loading = value
		self._configure()

## A folder, such as [code]user://chunks[/code], that keeps the chunks of an endless world, one file each. A chunk that
## has changed is written there when it unloads, leaves memory, and is read when it is needed again. See [method
## store_chunks].
@export
var chunk_folder: String = "":
	set(value):
		if value == chunk_folder:
			return
		chunk_folder = value
		self._configure()
		_chunks.take_up_folder()

## How far beyond the screen chunks are loaded, so that tiles appear and new liquid settles unseen.
@export_range(0, 256, 1, "suffix:cells")
var load_margin: int = 32:
	set(value):
		if not _Checks.whole("load_margin", value, 0, 256):
			return
		load_margin = value
		self._configure()

## The most cells loaded and unloaded in a frame. Less is used while the viewers move slowly.
@export_range(16, 8192, 1, "or_greater", "suffix:cells")
var load_budget: int = 512:
	set(value):
		if not _Checks.whole("load_budget", value, 1, _Grid.MAX_COORDINATE):
			return
		load_budget = value
		self._configure()

@export_group("Performance")
## Whether steps run on a worker thread while the frame is drawn. The results are the same, and
## are drawn a frame later. Call the world only from the main thread.
@export
var threaded: bool = false:
	set(value):
		threaded = value
		self._configure()

## About how many columns of liquid may move in a step; 0 for no limit. Past it, liquid far from the [member viewers]
## slows first, and none is lost. What is on their screens may take 16 times as much, so that it does not hang there.
@export_range(0, 20000, 1, "or_greater")
var work_budget: int = 500:
	set(value):
		if not _Checks.whole("work_budget", value, 0, 0x7fffffff):
			return
		work_budget = value
		self._configure()

## The most cells read in a frame to notice edits on terrain layers that have a script of their own. 0 turns that off:
## call [method refresh_tiles] instead. Other layers report their edits and cost nothing.
@export_range(0, 16384, 1, "or_greater", "suffix:cells")
var poll_budget: int = 2048:
	set(value):
		if not _Checks.whole("poll_budget", value, 0, _Grid.MAX_COORDINATE):
			return
		poll_budget = value
		self._configure()

## The side of a chunk, in cells: 8, 16 or 32. It does not change how liquid flows.
@export_enum("8:8", "16:16", "32:32")
var chunk_size: int = 16:
	set(value):
		if not _Checks.chunk_size(value):
			return
		chunk_size = value
		self._configure()

## For a game that keeps chunks on disk. Called with a chunk's coordinates when it is about to load and is not in
## memory; returns what [method save_chunk] gave for it, or an empty array. It must not call the world.
var chunk_provider: Callable = Callable():
	set(value):
		chunk_provider = value
		self._configure()

# Bounds are too large only in a world that does not stream, which a setting made after them may yet change.
var _asked_bounds: Rect2i = Rect2i()
var _sound_bounds: Rect2i = Rect2i()
var _mirrored: bool = false
var _plain_water: WaterLiquid = WaterLiquid.new()
var _probes: _Probes = _Probes.new()
var _edits: _Edits = _Edits.new()
var _blasts: _Blasts = _Blasts.new()
var _queries: _Queries = _Queries.new()
var _saves: _Saves = _Saves.new()
var _autosave: _Autosave = _Autosave.new()
var _chunks: _Chunks = _Chunks.new()
var _monitors: _Monitors = _Monitors.new()
# After every setting, since it starts from them.
var _world: _World = self._make_world()
var _loop: _Loop = _Loop.create(_world)
var _previewer: _Preview = _Preview.create(_world, _loop)

## Runs whole steps now, with no work budget. They are done on return.
func step(count: int = 1) -> void:
	_loop.step(count)

## Whether all loaded liquid is at rest, and no rubble is falling.
func is_settled() -> bool:
	var state: _State = _world.open()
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

## Adds liquid in flight at a global point, with a velocity in pixels a second, and returns how much there was room for.
## A little in every physics tick is a hose. The simple flow rules only pour it there.
func throw_liquid(point: Vector2, velocity: Vector2, amount: float, liquid: int = 0) -> float:
	if not _Checks.point(point) or not _Checks.velocity(velocity):
		return 0.0
	return _edits.launch(_probes.to_cells(point), _probes.to_cell_speed(velocity), amount, liquid)

## Fills a bucket from the body of liquid that the cell is in; -1 takes any liquid. Returns what was taken.
func take(cell: Vector2i, amount: float, liquid: int = -1) -> float:
	return _edits.take(cell, amount, liquid)

## From 0 to 1: all the liquids in a cell together, films, falling liquid and gas included.
func get_amount(cell: Vector2i) -> float:
	return _queries.amount(cell)

## Whether standing liquid joins two cells, as it would for an electric current. Films, falls and gases join nothing.
func are_connected(a: Vector2i, b: Vector2i) -> bool:
	return _queries.are_connected(a, b)

## The cells that [method are_connected] joins to a cell, as upright rectangles one cell wide. None for a dry cell.
func get_connected(cell: Vector2i) -> Array[Rect2i]:
	return _queries.connected(cell)

## The liquid that there is most of in a cell, or -1 when there is none.
func get_liquid(cell: Vector2i) -> int:
	return _queries.liquid(cell)

## The resource of a liquid, also for the plain water of a world that lists none. Null for -1.
func get_liquid_resource(liquid: int) -> WaterLiquid:
	var state: _State = _queries.open_for(liquid)
	return null if state == null or liquid < 0 else (state.liquid_set.liquids[liquid])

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

## Like [method destroy_terrain], and also throws the liquid into the air and leaves rubble.
func explode(center: Vector2, radius: float, strength: float = 1.0) -> int:
	return _blasts.destroy(center, radius, true, strength)

## Makes a wave and droplets. A [param strength] of 1 is that of a blast.
func splash(point: Vector2, radius: float, strength: float) -> void:
	_blasts.splash(point, radius, strength)

## The cells simulated: [member bounds], or what it stands for when it is empty. Empty for an endless world.
func get_active_bounds() -> Rect2i:
	var state: _State = _world.open()
	return Rect2i() if state == null else state.bounds

## The cells of a chunk.
func get_chunk_rect(chunk: Vector2i) -> Rect2i:
	return Rect2i(Vector2i(chunk.x * chunk_size, chunk.y * chunk_size), Vector2i(chunk_size, chunk_size))

## Whether a cell is being simulated. In an endless world there are tiles only where this is true.
func is_cell_loaded(cell: Vector2i) -> bool:
	var state: _State = _world.open()
	return state != null and state.terrain.area.has_point(cell) and state.terrain.has_cell(cell)

## The coordinates of the chunks that are loaded.
func get_loaded_chunks() -> Array[Vector2i]:
	var state: _State = _world.open()
	return _ChunkMap.coords_of_all(PackedInt64Array() if state == null else state.loaded_keys())

## The coordinates of the chunks in which liquid is moving.
func get_awake_chunks() -> Array[Vector2i]:
	var state: _State = _world.open()
	return _ChunkMap.coords_of_all(PackedInt64Array() if state == null else state.sim.awake_chunks())

## Loads everything around the [member viewers] now, with no budget. Call it after a teleport.
func load_around_viewers() -> void:
	_chunks.load_around_viewers()

## Loads a chunk now, unless its save is refused. With [member manual_loading], place its tiles first.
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

## Writes every chunk that is in memory to [member chunk_folder]. Call it when the game saves or quits. It stops at
## the first error, and nothing that was not written is forgotten.
func store_chunks() -> Error:
	return _chunks.store_all()

## The liquid, the terrain and the falling rubble of every chunk, loaded or not. Settings are not saved.
func save_state() -> PackedByteArray:
	return _saves.save()

## Puts the world, tiles included, back as [method save_state] found it. On an error it stays as it was.
func load_state(bytes: PackedByteArray) -> Error:
	_autosave.finish()
	var result: Error = _saves.load_world(bytes)
	if result == Error.OK:
		_loop.note_load()
	return result

## Writes [method save_state] to a file. If that fails at any point, one whole save is left to load.
func save_to_file(path: String) -> Error:
	_autosave.finish()
	return _Files.write(path, _saves.save())

## Like [method save_to_file], but spread over frames and a worker thread while the game goes on. The file holds the
## world at one moment, shortly before [signal save_finished]. Returns [constant @GlobalScope.ERR_BUSY] while another
## is under way. Loading, saving to a file or leaving the tree finishes it first.
func save_in_background(path: String) -> Error:
	return _autosave.start(path)

## Whether [method load_from_file] will find a save. One that was cut short as it took the old one's place counts.
static func has_save(path: String) -> bool:
	return FileAccess.file_exists(_Files.place_of(path))

## Loads what [method save_to_file] wrote.
func load_from_file(path: String) -> Error:
	_autosave.finish()
	var bytes: PackedByteArray = PackedByteArray()
	var result: Error = _Files.read(path, bytes)
	return self.load_state(bytes) if result == Error.OK else result

## Figures for a debug overlay: [code]steps[/code], [code]step_usec[/code], [code]frame_usec[/code] (all its time on
## the main thread in the frame before, drawing and waits included), [code]loaded_chunks[/code], [code]awake_chunks[/code], [code]stored_chunks[/code],
## [code]stored_bytes[/code], [code]polled_cells[/code] and [code]meshes_rebuilt[/code]. It also accounts for every
## drop since the start or the last load: [code]generated[/code] + [code]restored[/code] + [code]added[/code] +
## [code]produced[/code] - [code]removed[/code] - [code]drained[/code] - [code]crushed[/code] -
## [code]evaporated[/code] - [code]reacted[/code] is [method get_total_amount].
func get_stats() -> Dictionary:
	return _queries.statistics(_loop.frame_usec)

# For WaterBarrier. An empty rectangle removes the barrier.
func _set_barrier(id: int, cells: Rect2i, mask: PackedByteArray = PackedByteArray()) -> void:
	_edits.set_barrier(id, cells, mask)

# For WaterSync.
func _set_mirrored(mirrored: bool) -> void:
	if mirrored == _mirrored:
		return
	_mirrored = mirrored
	self._configure()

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
			_loop.frame(self.get_process_delta_time())
	elif what == Node.NOTIFICATION_ENTER_TREE:
		self.add_to_group("_water_worlds")
		self.set_process_internal(true)
		self.get_tree().physics_frame.connect(_world.note_physics_frame)
		if DisplayServer.get_name() != "headless":
			_world.add_view()
		if Engine.is_editor_hint():
			return
		# After the game's own nodes, so that the worker thread has the time of drawing and the camera has moved.
		if process_priority == 0:
			process_priority = 1000
		_monitors.add(get_stats)
	elif what == Node.NOTIFICATION_READY:
		# Regions that were there first would not find this world until the next physics tick.
		self.get_tree().call_group("_water_regions", "_refresh")
	elif what == Node.NOTIFICATION_EXIT_TREE:
		_autosave.finish()
		self.get_tree().physics_frame.disconnect(_world.note_physics_frame)
		_world.worker.wait()
		_monitors.remove()
	elif what == Node.NOTIFICATION_PREDELETE:
		_autosave.finish()
		_world.release()

func _get_configuration_warnings() -> PackedStringArray:
	return (_Warnings.of(_world.settings, generator) + _Warnings.of_swimmers(self))

func _validate_property(property: Dictionary) -> void:
	var key: String = str(property.get("name"))
	var unused_size: bool = key == "cell_size" and not terrain_layers.is_empty()
	var unused_loading: bool = (key == "load_margin" or key == "load_budget") and generator == null
	if unused_size or unused_loading:
		property.set("usage", PropertyUsageFlags.PROPERTY_USAGE_STORAGE)
	if key == "_add_paint_layer_button" and paint_layer != null:
		property.set("usage", PropertyUsageFlags.PROPERTY_USAGE_NONE)

func _make_world() -> _World:
	var made: _World = _World.create(self, self._copy_settings())
	var groups: Array[_Calls] = [_probes, _edits, _blasts, _queries, _saves, _autosave, _chunks]
	for calls in groups:
		calls.world = made
	_chunks.use(_saves)
	_autosave.saves = _saves
	made.events.emit_through(self)
	made.bounds_refused.connect(_on_bounds_refused)
	return made

func _configure() -> void:
	_world.configure(self._copy_settings())

func _copy_settings() -> _Settings:
	var settings: _Settings = _Settings.new()
	for setting in _Settings.PROPERTIES:
		settings.set(setting, self.get(setting))
	# In the editor a generator is a placeholder, whose methods cannot be called.
	if generator != null and not Engine.is_editor_hint():
		settings.cell_source = generator._as_source()
	settings.plain_water = _plain_water
	if _mirrored:
		settings.mirror()
	if self._refuses(_asked_bounds):
		settings.refused_bounds = _asked_bounds
	return settings

func _refuses(cells: Rect2i) -> bool:
	return _Extent.is_too_large(cells) and generator == null and not manual_loading and not Engine.is_editor_hint()

func _on_bounds_refused() -> void:
	bounds = _sound_bounds
