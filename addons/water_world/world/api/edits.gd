# Generated from scripts/water_world/world/api/edits.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/world/api/calls.gd"
## The calls that change cells, with their checks.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Cells = preload("res://addons/water_world/sim/cells.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Patch = preload("res://addons/water_world/save/patch.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _AreaChecks = preload("res://addons/water_world/world/area_checks.gd")
const _Checks = preload("res://addons/water_world/world/checks.gd")
const _Barrier = preload("res://addons/water_world/terrain/barrier.gd")
const _Extent = preload("res://addons/water_world/terrain/extent.gd")
const _State = preload("res://addons/water_world/world/state.gd")
const _Calls = preload("res://addons/water_world/world/api/calls.gd")

## A bucket loads this many cells around it, so that a chunk's border is not in its way.
const SPILL_REACH: int = 8
## For more cells than this, having the layers report their edits early is cheaper than reading the tiles.
const MANY_CELLS: int = 4096

func set_override(cell: Vector2i, value: int) -> void:
	var state: _State = self._reach(Rect2i(cell, Vector2i.ONE), 0, true)
	if state == null:
		return
	if value == _Patch.NO_OVERRIDE:
		state.terrain.read_tiles(Rect2i(cell, Vector2i.ONE))
	state.terrain.set_override(cell, value)

## `spills` lets what does not fit in the cell go to the nearest room.
func add(cell: Vector2i, amount: float, liquid: int, spills: bool) -> float:
	if not _Checks.amount(amount) or not self._holds(liquid):
		return 0.0
	var state: _State = self._reach(Rect2i(cell, Vector2i.ONE), SPILL_REACH if spills else 1)
	if state == null:
		return 0.0
	self._reread(state, Rect2i(cell, Vector2i.ONE))
	return state.sim.pour(cell.x, cell.y, amount, liquid) if spills else state.sim.add(cell.x, cell.y, amount, liquid)

## The point is in cells, and the velocity in cells a step.
func launch(at: Vector2, velocity: Vector2, amount: float, liquid: int) -> float:
	if not _Checks.amount(amount) or not self._holds(liquid):
		return 0.0
	var cell: Rect2i = Rect2i(_Extent.coordinate(at.x), _Extent.coordinate(at.y), 1, 1)
	var state: _State = self._reach(cell, SPILL_REACH)
	if state == null:
		return 0.0
	self._reread(state, cell)
	return state.sim.throw_liquid(at.x, at.y, velocity.x, velocity.y, amount, liquid)

func remove(cell: Vector2i, amount: float) -> float:
	var state: _State = self._reach(Rect2i(cell, Vector2i.ONE), 0) if _Checks.amount(amount) else null
	return 0.0 if state == null else state.sim.remove(cell.x, cell.y, amount)

func take(cell: Vector2i, amount: float, liquid: int) -> float:
	if not _Checks.amount(amount) or (liquid != -1 and not self._holds(liquid)):
		return 0.0
	var state: _State = self._reach(Rect2i(cell, Vector2i.ONE), SPILL_REACH)
	return 0.0 if state == null else state.sim.take(cell.x, cell.y, amount, liquid)

func set_amounts(area: Rect2i, amounts: PackedFloat32Array, liquid: int) -> Error:
	if not _AreaChecks.area(area) or not self._holds(liquid) or not self._are_amounts(amounts, area):
		return Error.ERR_INVALID_PARAMETER
	var needed: Rect2i = self._needed_part(area, amounts)
	if not needed.has_area():
		return Error.OK
	var state: _State = self._reach(needed, 1)
	if state == null:
		return Error.ERR_PARAMETER_RANGE_ERROR
	self._reread(state, needed)
	var several: bool = state.total(-1) > state.total(liquid)
	var cells: _Cells = _Cells.create(area.position.x, area.position.y, area.size.x, area.size.y)
	if several:
		cells = state.sim.read(cells.x, cells.y, cells.width, cells.height)
	while cells.amounts.size() <= liquid:
		cells.amounts.append(PackedFloat64Array())
	cells.amounts[liquid] = PackedFloat64Array(Array(amounts))
	if several:
		self._make_room(cells, liquid, state.sim.liquids)
	state.sim.write(cells)
	return Error.OK

func refresh_tiles(cells: Rect2i) -> void:
	var state: _State = world.open_fully()
	if state == null:
		return
	if not cells.has_area() or not state.terrain.area.encloses(_Extent.within(cells, _Extent.everywhere())):
		state = world.grow_bounds()
	var area: Rect2i = _Extent.within(cells, _Extent.everywhere()) if cells.has_area() else state.terrain.area
	state.layers.forget_runtime_tiles()
	if not cells.has_area():
		state.terrain.read_all_tiles()
	for key in state.terrain.loaded_in(area.grow(state.layers.reach)) if cells.has_area() else PackedInt64Array():
		state.terrain.read_tiles(state.terrain.area_of(key))
	state.terrain.commit()

## Works before the state is built, so that a barrier is in place when the water first settles.
func set_barrier(id: int, cells: Rect2i, mask: PackedByteArray) -> void:
	var area: Rect2i = _Extent.within(cells, _Extent.everywhere())
	var barrier: _Barrier = _Barrier.create(area if mask.is_empty() or not area.has_area() else cells, mask)
	var state: _State = null if world.state == null else world.open()
	if state != null:
		state.terrain.set_barrier(id, barrier)
	elif area.has_area():
		world.maker.barriers.set(id, barrier)
	else:
		world.maker.barriers.erase(id)

func allows_rule(rule: int) -> bool:
	if not _Checks.whole("flow_rule", rule, 0, _Simulation.SOURCE_BLOCKS):
		return false
	var state: _State = null if world.state == null or Engine.is_editor_hint() else world.open()
	if state == null or rule == _Simulation.PRESSURE or state.total(-1) == state.total(0):
		return true
	return _Checks.fail("flow_rule stays PRESSURE: the others hold only liquid 0, and this world has more.")

func allows_cells_per_tile(count: int, present: int) -> bool:
	if count != 1 and count != 2 and count != 4 and count != 8:
		return _Checks.fail("cells_per_tile must be 1, 2, 4 or 8, but is " + str(count) + ".")
	var state: _State = null if world.state == null or Engine.is_editor_hint() else world.open()
	if state == null or count == present:
		return true
	var empty: bool = state.total(-1) == 0.0 and state.loader.store.records.is_empty() and state.terrain.edits.is_empty()
	return (empty or _Checks.fail("cells_per_tile stays " + str(present) + ": set it before the world has liquid or has been edited."))

# A chunk at the edge reaches past the bounds, and may be written whole as long as it is dry there.
func _needed_part(area: Rect2i, amounts: PackedFloat32Array) -> Rect2i:
	var within: Rect2i = area.intersection(world.state.terrain.area)
	if within == area:
		return area
	for at in range(amounts.size()):
		var cell: Vector2i = Vector2i(at % area.size.x, floori(float(at) / area.size.x))
		if amounts[at] > 0.0 and not within.has_point((area.position + cell)):
			return area
	return within

func _holds(liquid: int) -> bool:
	var state: _State = world.open()
	if state != null and liquid >= state.liquid_set.held:
		state = world.open_fully()
	if state == null or not _Checks.liquid(liquid, state.liquid_set.liquids.size(), 0):
		return false
	return liquid < state.liquid_set.held or _Checks.fail("Only the PRESSURE flow rule holds liquid " + str(liquid) + ".")

# The state, with the cells and `margin` around them loaded; null, after an error, when they cannot be.
func _reach(cells: Rect2i, margin: int, adds_solids: bool = false) -> _State:
	var state: _State = world.open(adds_solids) if world.is_own() else null
	if state == null:
		return null
	if not state.terrain.area.has_point(cells.position) or not state.terrain.area.encloses(cells):
		world.open_fully()
		state = world.grow_bounds()
		if not state.terrain.area.has_point(cells.position) or not state.terrain.area.encloses(cells):
			_AreaChecks.outside(self._describe(cells), state.bounds, state.terrain.streamed)
			return null
	if not state.terrain.streamed:
		return state
	if state.streamer != null:
		state.streamer.demand(cells.grow(margin))
	if state.loader.missing_in(state.terrain.chunks_under(cells)).is_empty():
		return state
	var remedy: String = "Call load_chunk() first" if state.streamer == null else "Its saved chunk was refused"
	_Checks.fail("" + str(self._describe(cells)) + " is not loaded. " + str(remedy) + ".")
	return null

# Liquid must not be added to, or start to flow through, tiles that were placed a moment ago.
func _reread(state: _State, cells: Rect2i) -> void:
	if state.layers.links.is_empty():
		return
	var reported: bool = cells.get_area() > MANY_CELLS and world.flush_layers()
	state.terrain.catch_up()
	if cells.size == Vector2i.ONE:
		state.terrain.reread_cell(cells.position)
	elif not reported:
		state.terrain.reread(cells)
	if state.layers.polled and world.settings.poll_budget > 0:
		state.poller.read_around(state.terrain.key_at(cells.position))

# The other liquids keep what room is left.
static func _make_room(cells: _Cells, liquid: int, table: _Liquids) -> void:
	var room: PackedFloat64Array = cells.amounts[liquid].duplicate()
	for at in range(room.size()):
		room[at] = 1.0 - _Amount.snap(room[at])
	for other in cells.present():
		var kept: PackedFloat64Array = cells.amounts[other]
		for at in range(0 if other == liquid or table.is_gas(other) != table.is_gas(liquid) else kept.size()):
			kept[at] = minf(kept[at], room[at])
			room[at] -= kept[at]

static func _describe(cells: Rect2i) -> String:
	return "The cell " + str(cells.position) if cells.size == Vector2i.ONE else "The rectangle " + str(cells)

static func _are_amounts(amounts: PackedFloat32Array, area: Rect2i) -> bool:
	if amounts.size() != area.get_area():
		return _Checks.fail("The rectangle has " + str(area.get_area()) + " cells, but there are " + str(amounts.size()) + " amounts.")
	if amounts.count(1.0) + amounts.count(0.0) == amounts.size():
		return true
	for amount in amounts:
		if not (amount >= 0.0 and amount <= 1.0):
			return _Checks.fail("A cell's amount must be from 0 to 1, but is " + str(amount) + ".")
	return true
