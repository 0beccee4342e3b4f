# Generated from scripts/water_world/sim/simulation.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The liquid of one world: a grid of chunks, a flow rule, and the ledger that accounts for every drop.
## Cells have y down. A liquid of -1 means gases too where amounts are moved or summed, but not where a cell is sensed.
## It trusts its caller to pass finite amounts and known liquids.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Cells = preload("res://addons/water_world/sim/cells.gd")
const _Chemistry = preload("res://addons/water_world/sim/chemistry/chemistry.gd")
const _FlowRule = preload("res://addons/water_world/sim/flow_rule.gd")
const _Gases = preload("res://addons/water_world/sim/gas/gases.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Ledger = preload("res://addons/water_world/sim/ledger.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _PressureRule = preload("res://addons/water_world/sim/pressure/pressure_rule.gd")
const _BinaryRule = preload("res://addons/water_world/sim/rules/binary_rule.gd")
const _ClassicRule = preload("res://addons/water_world/sim/rules/classic_rule.gd")
const _SourceRule = preload("res://addons/water_world/sim/rules/source_rule.gd")
const _SteppedRule = preload("res://addons/water_world/sim/rules/stepped_rule.gd")
const _SolverState = preload("res://addons/water_world/sim/solver_state.gd")
const _Tiles = preload("res://addons/water_world/sim/tiles.gd")
const _Spot = preload("res://addons/water_world/sim/spot.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")

const PRESSURE: int = 0
const CLASSIC: int = 1
const STEPPED: int = 2
const BINARY: int = 3
const SOURCE_BLOCKS: int = 4
## A push visits every column in reach; this is twice what the largest blast asks for.
const MAX_PUSH_RADIUS: float = 512.0
## Beyond this, all the liquid in reach is already at its top speed.
const MAX_PUSH: float = 8.0
const FLYING_FIELDS: int = 7

var grid: _Grid = null:
	set(value):
		grid = value
		grid__changed = value.changed
		grid__chunks = value.chunks
var grid__changed: Dictionary
var grid__chunks: Dictionary
var liquids: _Liquids = null
var ledger: _Ledger = null
var rule: _FlowRule = null
var tiles: _Tiles = null
## Null unless some liquid is a gas; and unless some liquid does more than flow. Both need PRESSURE.
var gases: _Gases = null
var chemistry: _Chemistry = null
var steps: int = 0
## Lifetimes and rates go by it.
var step_seconds: float = 1.0 / 60.0
## About one unit for each moving column in a step; 0 for no limit.
var work_budget: int = 0
## The cells, as x, y pairs, near which the budget is spent first.
var viewers: PackedInt32Array = PackedInt32Array()

static func create(chunk_size: int, rule_number: int, known_liquids: _Liquids) -> _Simulation:
	var simulation: _Simulation = _Simulation.new()
	simulation.grid = _Grid.create(chunk_size)
	simulation.liquids = known_liquids
	simulation.ledger = _Ledger.create(known_liquids.count)
	if rule_number == CLASSIC:
		simulation.rule = _ClassicRule.new()
	elif rule_number == STEPPED:
		simulation.rule = _SteppedRule.new()
	elif rule_number == BINARY:
		simulation.rule = _BinaryRule.new()
	elif rule_number == SOURCE_BLOCKS:
		simulation.rule = _SourceRule.new()
	else:
		simulation.rule = _PressureRule.new()
	simulation.rule.attach(simulation.grid, known_liquids, simulation.ledger)
	var reacts: bool = simulation.rule is _PressureRule and not known_liquids.are_plain()
	if reacts and not known_liquids.gases.is_empty():
		simulation.gases = _Gases.create(simulation.grid, known_liquids, simulation.ledger)
	simulation.tiles = _Tiles.create(simulation.rule, simulation.gases)
	if reacts:
		simulation.chemistry = _Chemistry.create(simulation.rule, simulation.gases, simulation.tiles)
	return simulation

## Then load every chunk within one cell of the bounds. They may grow later; the new cells start solid.
func set_bounds(x: int, y: int, width: int, height: int, drains: bool) -> void:
	grid.left = x
	grid.top = y
	grid.right = x + width
	grid.bottom = y + height
	grid.drains = drains
	if not drains or grid__chunks.size() == 0:
		return
	for row in range(y, y + height + 1):
		self._open_gutter(x - 1, row)
		self._open_gutter(x + width, row)
	for column in range(x, x + width):
		self._open_gutter(column, y + height)

func set_flow_speed(speed: float) -> void:
	rule.set_flow_speed(speed)

## How far liquid is thrown sideways and up. At 0 it only falls straight.
func set_throw_scale(scale: float) -> void:
	rule.set_throw_scale(scale)

## Load a column of chunks from the bottom up, so that liquid in mid-air does not land on the missing ones.
func load_chunk(cx: int, cy: int, solid: PackedByteArray, cells: _Cells) -> void:
	if grid__chunks.has(_Grid.key(cx, cy)):
		return
	grid.add_chunk(cx, cy, solid)
	_Ledger.record(ledger.loaded, self._replace(self._dry_chunk(cx, cy) if cells == null else cells))

## Loads many chunks, cutting each column once. They are not loaded yet, and come in the order of their keys.
func load_chunks(solids: Array[PackedByteArray], liquids_held: Array[_Cells]) -> void:
	var shift: int = grid.shift
	for at in range(solids.size()):
		grid.add_chunk(liquids_held[at].x >> shift, liquids_held[at].y >> shift, solids[at])
	var first: _Cells = liquids_held[0]
	var last: _Cells = liquids_held[solids.size() - 1]
	var width: int = last.x + last.width - first.x
	var height: int = last.y + last.height - first.y
	var whole: bool = width * height == grid__chunks.size() * first.width * first.height
	for each in liquids_held:
		whole = whole and each.y >= first.y and each.y <= last.y
	var cut: bool = whole and grid__chunks.size() == solids.size() and rule.start_with(first.x, first.y, width, height)
	var column: Array[_Cells] = []
	for at in range(solids.size()):
		var cells: _Cells = liquids_held[at]
		# Where the terrain has been taken up, only the chunks from the first wet one to the last are of interest.
		if not cut or not column.is_empty() or not cells.amounts.is_empty():
			column.append(cells)
		var next: _Cells = liquids_held[mini(at + 1, solids.size() - 1)]
		if next.x == cells.x and next.y == cells.y + cells.height:
			continue
		while cut and not column.is_empty() and column[column.size() - 1].amounts.is_empty():
			column.pop_back()
		if column.is_empty():
			continue
		var stack: _Cells = _Cells.stacked(column)
		_Ledger.record(ledger.loaded, self._replace(stack, not cut))
		column = []

func unload_chunk(cx: int, cy: int) -> _Cells:
	var size: int = grid.chunk_size
	var cells: _Cells = self.read(cx * size, cy * size, size, size)
	tiles.forget_chunk(_Grid.key(cx, cy))
	for liquid in cells.present():
		ledger.unloaded[liquid] += cells.total(liquid)
	if grid.remove_chunk(cx, cy):
		self._replace(self._dry_chunk(cx, cy))
	return cells

func read(x: int, y: int, width: int, height: int) -> _Cells:
	var cells: _Cells = _Cells.create(x, y, width, height)
	rule.read(cells)
	if gases != null:
		gases.read(cells)
	return cells

## Replaces the liquid in the rectangle's open cells.
func write(cells: _Cells) -> void:
	# A level's first lake has nothing to replace.
	if self.total() > 0.0:
		var before: _Cells = self.read(cells.x, cells.y, cells.width, cells.height)
		for liquid in before.present():
			ledger.removed[liquid] += before.total(liquid)
	_Ledger.record(ledger.added, self._replace(cells, false))

func step() -> void:
	steps += 1
	if self.is_settled():
		return
	var were_awake: PackedInt32Array = PackedInt32Array() if chemistry == null else chemistry.awake_runs()
	if not rule.is_settled():
		rule.step(steps, work_budget, viewers)
	if chemistry != null:
		chemistry.step(steps, step_seconds, were_awake)

func is_settled() -> bool:
	return rule.is_settled() and (chemistry == null or chemistry.is_settled())

## Where a burst of edits ends can change the flow. Ending it here leaves nothing to a reader, which may come or not.
func commit_edits() -> void:
	rule.commit_edits()

func set_solid(x: int, y: int, solid: bool) -> void:
	self.set_solids(PackedInt32Array([x, y, int(solid)]))

## Changes many cells at once, given as x, y, solid triples. Of two for one cell the later counts; otherwise order is nothing.
func set_solids(triples: PackedInt32Array) -> void:
	tiles.set_solids(triples)

## See `_Tiles.marks`.
func set_marks(key: int, marks: PackedInt32Array, loose: PackedInt64Array) -> void:
	var size: int = grid.chunk_size
	if tiles.set_marks(key, marks, loose) and chemistry != null:
		chemistry.note_marks(_Grid.key_x(key) * size, _Grid.key_y(key) * size, size)

## Forbids new solids in rectangles of cells, given as x, y, width and height, and nowhere else.
func keep_open(rectangles: PackedInt32Array) -> void:
	tiles.kept_open = rectangles
	if chemistry != null:
		chemistry.retry()

## The solver's invariants that do not hold: none, unless it has a fault. It visits everything, so it is for tests.
func validate() -> PackedStringArray:
	var found: PackedStringArray = rule.validate()
	if gases != null:
		found.append_array(gases.cells.validate())
	return found

## Adds what fits in the one cell, and returns that.
func add(x: int, y: int, amount: float, liquid: int) -> float:
	var wanted: float = self._movable(x, y, amount)
	if wanted == 0.0:
		return 0.0
	var added: float = gases.add(x, y, wanted, liquid) if self._is_gas(liquid) else rule.add(x, y, wanted, liquid)
	ledger.added[liquid] += added
	return added

func remove(x: int, y: int, amount: float) -> float:
	var wanted: float = self._movable(x, y, amount)
	if wanted == 0.0:
		return 0.0
	var removed: float = _Ledger.record(ledger.removed, rule.remove(x, y, wanted))
	if gases == null:
		return removed
	return removed + _Ledger.record(ledger.removed, gases.take(x, y, wanted - removed, -1, 1))

## Like `add`, but what does not fit in the cell goes to the nearest room.
func pour(x: int, y: int, amount: float, liquid: int) -> float:
	var wanted: float = self._movable(x, y, amount)
	if wanted == 0.0:
		return 0.0
	var poured: float = gases.pour(x, y, wanted, liquid) if self._is_gas(liquid) else rule.pour(x, y, wanted, liquid)
	ledger.added[liquid] += poured
	return poured

## Like `remove`, but draws on the body of liquid that the cell is in; or else on its cloud of gas.
func take(x: int, y: int, amount: float, liquid: int = -1) -> float:
	var wanted: float = self._movable(x, y, amount)
	if wanted == 0.0:
		return 0.0
	var taken: float = 0.0 if self._is_gas(liquid) else _Ledger.record(ledger.removed, rule.take(x, y, wanted, liquid))
	if taken > 0.0 or gases == null or (liquid >= 0 and not self._is_gas(liquid)):
		return taken
	return _Ledger.record(ledger.removed, gases.take(x, y, wanted, liquid))

func amount_at(x: int, y: int, liquid: int = -1) -> float:
	if self._is_gas(liquid):
		return gases.amount_at(x, y, liquid)
	var parts: PackedFloat64Array = rule.parts_at(x, y)
	return _Amount.sum(parts) if liquid < 0 else parts[liquid]

## The liquid there is most of in the cell, or -1.
func liquid_at(x: int, y: int) -> int:
	var parts: PackedFloat64Array = rule.parts_at(x, y)
	var most: int = 0
	for liquid in range(parts.size()):
		if parts[liquid] > parts[most]:
			most = liquid
	return most if parts[most] > 0.0 else rule.lifted_liquid_at(x, y)

## The amount in the loaded chunks.
func total(liquid: int = -1) -> float:
	if liquid >= 0:
		return ledger.balance(liquid)
	var sum: float = 0.0
	for each in range(liquids.count):
		sum += ledger.balance(each)
	return sum

## The y of the top of the standing liquid in the open column through a cell; INF for none, or a film.
func surface_at(x: int, y: int) -> float:
	return rule.surface_at(x, y)

## How much of column x between two ys is in standing liquid, films apart.
func standing_between(x: int, top: float, bottom: float, liquid: int = -1) -> float:
	if self._is_gas(liquid):
		return gases.between(x, top, bottom, liquid)
	return rule.standing_between(x, top, bottom, liquid)

## In cells a step.
func flow_x(x: int, y: int) -> float:
	return rule.flow_x(x, y)

func flow_y(x: int, y: int) -> float:
	return rule.flow_y(x, y)

## Shoves the liquid away from a point. A strength of 1 is a blast.
func push(x: float, y: float, radius: float, strength: float) -> void:
	rule.push(x, y, minf(radius, MAX_PUSH_RADIUS), clampf(strength, 0.0, MAX_PUSH))

## Adds liquid in flight at a point, with a velocity in cells a step. Returns how much there was room for.
func throw_liquid(x: float, y: float, speed_x: float, speed_y: float, amount: float, liquid: int) -> float:
	if self._is_gas(liquid):
		return self.pour(floori(x), floori(y), amount, liquid)
	var wanted: float = self._movable(floori(x), floori(y), amount)
	var thrown: float = rule.throw_liquid(x, y, speed_x, speed_y, wanted, liquid) if wanted > 0.0 else 0.0
	ledger.added[liquid] += thrown
	return thrown

## Throws the liquid within a circle into the air.
func blast(x: float, y: float, radius: float, strength: float) -> void:
	rule.blast(x, y, minf(radius, MAX_PUSH_RADIUS), clampf(strength, 0.0, MAX_PUSH))

## Splashes as a block does that falls into the liquid at a cell, at so many cells a step.
func plunge(x: int, y: int, speed: float) -> void:
	if speed > 0.0 and grid.is_open(x, y):
		rule.plunge(x, y, speed)

## `liquid_at`, `flow_x` and `flow_y` in one call.
func read_spot(x: int, y: int, spot: _Spot) -> void:
	if rule.read_plain_spot(x, y, spot):
		return
	spot.liquid = self.liquid_at(x, y)
	spot.flow_x = self.flow_x(x, y)
	spot.flow_y = self.flow_y(x, y)

## Pulls the liquid in a rectangle towards a speed to the right, in cells a step. Call it before each step.
func drive(x: int, y: int, width: int, height: int, speed: float) -> void:
	if speed != 0.0:
		rule.drive(x, y, width, height, speed)

## The streams and blocks in flight in some columns that may reach in between two ys. Each is an upright bar: the x and
## y of its foot, its height, the steps for which it trails back, its speed along x and y, and its mass.
func flying_in(first_x: int, end_x: int, top: float, bottom: float) -> PackedFloat64Array:
	return rule.flying_in(first_x, end_x, top, bottom)

## The bodies that take up room, from now on. Each is its left and right x, a y in its wet part, its waterline's y, its
## wet area, and the height of its bow wave, which is negative when it goes left.
func set_hulls(bodies: PackedFloat64Array) -> void:
	rule.set_hulls(bodies)

func set_trapped_air(on: bool) -> void:
	rule.set_trapped_air(on)

## Where trapped air has escaped since the last call, as an x, a y and an amount each.
func take_bubbles() -> PackedFloat64Array:
	return rule.take_bubbles()

## The keys of the loaded chunks whose liquid has changed since the last call. Flight may be left for a later one.
func take_changed(with_flight: bool = true) -> PackedInt64Array:
	rule.report_changes()
	if with_flight:
		rule.report_flight()
	if grid__changed.is_empty():
		return PackedInt64Array()
	var keys: PackedInt64Array = self._loaded_keys(grid__changed)
	grid__changed.clear()
	return keys

func awake_chunks() -> PackedInt64Array:
	var keys: Dictionary = Dictionary()
	rule.collect_awake(keys)
	for place in PackedInt64Array() if gases == null else gases.cells.awake:
		keys.set(grid.key_at(_Grid.key_y(place), _Grid.key_x(place)), true)
	return self._loaded_keys(keys)

## The reactions since the last call, as x, y, reaction triples.
func take_reactions() -> PackedInt32Array:
	if chemistry == null:
		return PackedInt32Array()
	var events: PackedInt32Array = chemistry.reactions.events
	chemistry.reactions.events = PackedInt32Array()
	return events

func solver_state() -> PackedByteArray:
	return _SolverState.encode(rule, chemistry)

## Call once every chunk is loaded. On false nothing has changed, and the liquid starts from rest.
func restore_solver_state(bytes: PackedByteArray) -> bool:
	return _SolverState.restore(rule, chemistry, bytes)

func _is_gas(liquid: int) -> bool:
	return gases != null and liquids.is_gas(liquid)

# `recuts` says that the terrain there has changed too.
func _replace(cells: _Cells, recuts: bool = true) -> PackedFloat64Array:
	var side: int = tiles.side
	if recuts and not tiles.marks.is_empty():
		tiles.shake(cells.x - side, cells.y - side, cells.width + 2 * side, cells.height + 2 * side)
	var rest: _Cells = cells if gases == null else gases.without_gas(cells)
	var placed: PackedFloat64Array = rule.replace(rest) if recuts else rule.write(rest)
	if gases != null:
		gases.replace(cells, placed)
	return placed

func _movable(x: int, y: int, amount: float) -> float:
	return _Amount.snap(minf(amount, _Amount.MAX)) if grid.is_open(x, y) else 0.0

func _open_gutter(x: int, y: int) -> void:
	if not grid.is_loaded(x, y) or not grid.is_solid(x, y):
		return
	var plane: PackedByteArray = grid.solid_plane_at(x, y)
	plane[grid.index(x, y)] = 0
	rule.open(x, y)

func _dry_chunk(cx: int, cy: int) -> _Cells:
	var size: int = grid.chunk_size
	return _Cells.create(cx * size, cy * size, size, size)

func _loaded_keys(keys: Dictionary) -> PackedInt64Array:
	var loaded: PackedInt64Array = PackedInt64Array()
	for key: int in keys.keys():
		if grid__chunks.has(key):
			loaded.append(key)
	loaded.sort()
	return loaded
