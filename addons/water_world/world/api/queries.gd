# Generated from scripts/water_world/world/api/queries.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/world/api/calls.gd"
## The questions asked about cells. They load nothing: a chunk that is not loaded is looked up where it is stored.

const _Cells = preload("res://addons/water_world/sim/cells.gd")
const _Conduction = preload("res://addons/water_world/sim/conduction.gd")
const _TileNumber = preload("res://addons/water_world/generation/tile_number.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Patch = preload("res://addons/water_world/save/patch.gd")
const _ChunkMap = preload("res://addons/water_world/terrain/chunk_map.gd")
const _LayerLink = preload("res://addons/water_world/terrain/tiles/layer_link.gd")
const _AreaChecks = preload("res://addons/water_world/world/area_checks.gd")
const _Checks = preload("res://addons/water_world/world/checks.gd")
const _Extent = preload("res://addons/water_world/terrain/extent.gd")
const _State = preload("res://addons/water_world/world/state.gd")
const _Calls = preload("res://addons/water_world/world/api/calls.gd")

# The last chunk looked up, and what it was made from, for callers that go cell by cell.
var _patch: _Patch = null
var _record: PackedByteArray = PackedByteArray()
var _patch_state: int = 0

func is_solid(cell: Vector2i) -> bool:
	var state: _State = world.open()
	if state == null:
		return false
	var one: Rect2i = Rect2i(cell, Vector2i.ONE)
	if not state.layers.links.is_empty():
		state.terrain.catch_up()
	if not state.terrain.area.has_point(cell):
		return _Extent.is_valid(one) and state.layers.blocked(one)[0] != 0
	if not state.terrain.has_cell(cell):
		return state.terrain.is_barred(cell) or self._would_be_solid(state, cell)
	if not state.layers.links.is_empty():
		state.terrain.reread_cell(cell)
	return state.sim.grid.is_solid(cell.x, cell.y)

func amount(cell: Vector2i) -> float:
	var state: _State = world.open()
	if state == null or not state.terrain.area.has_point(cell):
		return 0.0
	if state.terrain.streamed and not state.terrain.has_cell(cell):
		return minf(1.0, self._read(state, Rect2i(cell, Vector2i.ONE)).total())
	var held: float = state.sim.amount_at(cell.x, cell.y)
	return held if state.sim.gases == null else minf(1.0, held + state.sim.gases.amount_at(cell.x, cell.y))

func liquid(cell: Vector2i) -> int:
	var state: _State = world.open()
	if state == null or not state.terrain.area.has_point(cell):
		return -1
	var loaded: bool = not state.terrain.streamed or state.terrain.has_cell(cell)
	if loaded and state.sim.gases == null:
		return state.sim.liquid_at(cell.x, cell.y)
	var cells: _Cells = self._read(state, Rect2i(cell, Vector2i.ONE))
	var most: int = -1
	for each in cells.present():
		if cells.total(each) > (0.0 if most < 0 else cells.total(most)):
			most = each
	return most

func are_connected(one: Vector2i, other: Vector2i) -> bool:
	var state: _State = world.open_fully()
	if state == null or not state.terrain.area.has_point(one) or not state.terrain.area.has_point(other):
		return false
	return _Conduction.are_connected(state.sim.rule, one.x, one.y, other.x, other.y)

func connected(cell: Vector2i) -> Array[Rect2i]:
	var columns: Array[Rect2i] = []
	var state: _State = world.open_fully()
	if state == null or not state.terrain.area.has_point(cell):
		return columns
	var body: PackedInt32Array = _Conduction.body_at(state.sim.rule, cell.x, cell.y)
	for at in range(0, body.size(), 3):
		columns.append(Rect2i(body[at], body[at + 1], 1, body[at + 2] - body[at + 1] + 1))
	return columns

func total(which: int) -> float:
	var state: _State = self.open_for(which)
	return 0.0 if state == null else state.total(which)

func amount_in(area: Rect2i, which: int) -> float:
	var state: _State = self.open_for(which)
	if state == null:
		return 0.0
	var part: Rect2i = _Extent.within(area, state.terrain.area)
	return self._read(state, part).total(which) if part.has_area() and _AreaChecks.area(part) else 0.0

func amounts_in(area: Rect2i, which: int) -> PackedFloat32Array:
	var amounts: PackedFloat32Array = PackedFloat32Array()
	var state: _State = self.open_for(which)
	if state == null or not _AreaChecks.area(area) or not area.has_area():
		return amounts
	amounts.resize(area.get_area())
	var plane: PackedFloat64Array = self._read(state, area).summed(which)
	for at in range(plane.size()):
		amounts[at] = plane[at]
	return amounts

## The state, or null after an error when `which` is neither -1 nor a liquid.
func open_for(which: int) -> _State:
	var state: _State = world.open()
	if state != null and which >= state.liquid_set.liquids.size():
		state = world.open_fully()
	return state if state != null and _Checks.liquid(which, state.liquid_set.liquids.size(), -1) else null

func statistics(frame_usec: int) -> Dictionary:
	var stats: Dictionary = Dictionary()
	var state: _State = world.open()
	if state == null:
		return stats
	stats.set("steps", state.sim.steps)
	stats.set("step_usec", world.worker.step_usec)
	stats.set("frame_usec", frame_usec)
	stats.set("loaded_chunks", state.terrain.chunks.size())
	stats.set("awake_chunks", state.sim.awake_chunks().size())
	stats.set("stored_chunks", state.loader.store.records.size())
	stats.set("stored_bytes", state.loader.store.bytes)
	stats.set("polled_cells", state.poller.cells_polled)
	stats.set("meshes_rebuilt", 0 if world.presenter == null else world.presenter.canvas.meshes_rebuilt())
	stats.merge(state.accounts())
	return stats

func _read(state: _State, area: Rect2i) -> _Cells:
	var cells: _Cells = state.sim.read(area.position.x, area.position.y, area.size.x, area.size.y)
	if state.loader.store.records.is_empty():
		return cells
	for key in state.loader.missing_in(state.terrain.chunks_under(area)):
		if not state.loader.store.records.has(key):
			continue
		var stored: _Cells = self._look_up(state, key, false).cells
		var part: Rect2i = area.intersection(Rect2i(stored.x, stored.y, stored.width, stored.height))
		for each in stored.present():
			var plane: PackedFloat64Array = cells.plane(each)
			var held: PackedFloat64Array = stored.amounts[each]
			for y in range(part.position.y, part.end.y):
				for x in range(part.position.x, part.end.x):
					plane[cells.index(x, y)] = held[stored.index(x, y)]
	return cells

func _would_be_solid(state: _State, cell: Vector2i) -> bool:
	var patch: _Patch = self._look_up(state, state.terrain.key_at(cell), true)
	var at: int = patch.cells.index(cell.x, cell.y)
	var forced: int = _Patch.NO_OVERRIDE if patch.overrides.is_empty() else patch.overrides[at]
	if forced == _Patch.SOLID or forced == _Patch.OPEN:
		return forced == _Patch.SOLID
	var fresh: bool = _record.is_empty()
	for layer in range(state.layers.links.size()):
		var link: _LayerLink = state.layers.links[layer]
		if not link.is_usable():
			continue
		var corner: Vector2i = link.corner_of(link.own(cell))
		var recorded: bool = layer < patch.tiles.size() and not patch.tiles[layer].is_empty()
		var kept: int = patch.tiles[layer][patch.cells.index(corner.x, corner.y)] if recorded else _TileNumber.KEEP
		var present: int = link.tile_at(cell)
		var tile: int = present if kept == _TileNumber.KEEP or (fresh and present != _TileNumber.EMPTY) else kept
		if tile != _TileNumber.EMPTY and link.rules.shape_of(tile).blocked.has((cell - corner)):
			return true
	return false

# `completed` asks the generator for the cells that are not stored.
func _look_up(state: _State, key: int, completed: bool) -> _Patch:
	var record: PackedByteArray = state.loader.store.records.get(key, PackedByteArray())
	var made_from: int = hash([state.get_instance_id(), completed, Engine.get_process_frames()])
	var last: _Patch = _patch
	if last != null and _Grid.key(last.cx, last.cy) == key and record == _record and made_from == _patch_state:
		return last
	var stored: _Patch = state.loader.store.peek(key)
	var patch: _Patch = state.loader.complete(_ChunkMap.coords_of(key), stored) if completed else stored
	_patch = patch
	_record = record
	_patch_state = made_from
	return patch
