# Generated from scripts/water_world/sim/rules/cell_store.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/sim/flow_rule.gd"
## The edits and queries of the simple rules, which keep one amount of liquid 0 in each cell of `grid.amounts`.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _FlowRule = preload("res://addons/water_world/sim/flow_rule.gd")
const _CellReader = preload("res://addons/water_world/sim/rules/cell_reader.gd")

## The keys of the chunks that the next step visits.
var awake: Dictionary = Dictionary()
var _reader: _CellReader = null

func frame_reader() -> _FrameReader:
	if _reader == null:
		_reader = _CellReader.new()
	_reader.grid = grid
	# A rule of whole units looks blocky.
	_reader.tilts = self.unit() == _Amount.QUANTUM
	return _reader

## The smallest amount that a cell can hold.
func unit() -> float:
	return _Amount.QUANTUM

func is_settled() -> bool:
	return awake.is_empty()

func amount_at(x: int, y: int) -> float:
	var key: int = grid.key_at(x, y)
	if not grid.amounts.has(key):
		return 0.0
	var amounts: PackedFloat64Array = grid.amounts.get(key)
	return amounts[grid.index(x, y)]

## Changes a loaded cell without waking anything.
func change(x: int, y: int, by: float) -> void:
	var key: int = grid.key_at(x, y)
	if not grid.amounts.has(key):
		grid.amounts.set(key, _Amount.zeros(grid.chunk_size * grid.chunk_size))
	var amounts: PackedFloat64Array = grid.amounts.get(key)
	amounts[grid.index(x, y)] += by
	grid.changed.set(key, true)

## Wakes the wet chunks within one cell of a rectangle.
func wake(x: int, y: int, width: int, height: int) -> void:
	var shift: int = grid.shift
	for cx in range((x - 1) >> shift, ((x + width) >> shift) + 1):
		for cy in range((y - 1) >> shift, ((y + height) >> shift) + 1):
			if grid.amounts.has(_Grid.key(cx, cy)):
				awake.set(_Grid.key(cx, cy), true)

func read(cells: _Cells) -> void:
	for y in range(cells.y, cells.y + cells.height):
		for x in range(cells.x, cells.x + cells.width):
			var amount: float = self.amount_at(x, y)
			if amount > 0.0:
				cells.plane(0)[cells.index(x, y)] = amount

func replace(cells: _Cells) -> PackedFloat64Array:
	if _reader != null:
		_reader.note_edit(cells.x, cells.width)
	var present: PackedInt32Array = cells.present()
	var offered: float = 0.0
	for y in range(cells.y, cells.y + cells.height):
		for x in range(cells.x, cells.x + cells.width):
			var amount: float = 0.0
			for liquid in present:
				amount += cells.amounts[liquid][cells.index(x, y)]
			amount = _Amount.snap(minf(amount, 1.0)) if amount > 0.0 and grid.is_open(x, y) else 0.0
			var kept: float = self._whole_units(amount)
			if kept != self.amount_at(x, y):
				self.change(x, y, kept - self.amount_at(x, y))
			offered += amount
			ledger.evaporated[0] += amount - kept
	self.wake(cells.x, cells.y, cells.width, cells.height)
	return self._as_parts(offered)

func parts_at(x: int, y: int) -> PackedFloat64Array:
	return self._as_parts(self.amount_at(x, y))

func add(x: int, y: int, amount: float, liquid: int) -> float:
	return self._edit(x, y, self._whole_units(minf(amount, 1.0 - self.amount_at(x, y)))) if liquid == 0 else 0.0

func remove(x: int, y: int, amount: float) -> PackedFloat64Array:
	return self._as_parts(self._edit(x, y, -self._whole_units(minf(amount, self.amount_at(x, y)))))

## These rules have no bodies of liquid, so a bucket works on one column.
func pour(x: int, y: int, amount: float, liquid: int) -> float:
	var poured: float = 0.0
	var row: int = y
	while liquid == 0 and amount - poured >= self.unit() and grid.is_open(x, row):
		poured += self.add(x, row, amount - poured, 0)
		row -= 1
	return poured

func take(x: int, y: int, amount: float, liquid: int) -> PackedFloat64Array:
	var taken: float = 0.0
	var row: int = self._top_of_liquid(x, y)
	while liquid <= 0 and amount - taken >= self.unit() and self.amount_at(x, row) > 0.0:
		taken += self.remove(x, row, amount - taken)[0]
		row += 1
	return self._as_parts(taken)

func surface_at(x: int, y: int) -> float:
	var row: int = y
	while grid.is_open(x, row) and self.amount_at(x, row) <= _Liquids.FILM:
		row += 1
	if self.amount_at(x, row) == 0.0:
		return INF
	while self.amount_at(x, row - 1) > _Liquids.FILM:
		row -= 1
	return row + 1.0 - self.amount_at(x, row)

func standing_between(x: int, top: float, bottom: float, liquid: int) -> float:
	var wet: float = 0.0
	if liquid > 0:
		return wet
	for y in range(floori(top), ceili(bottom)):
		var amount: float = self.amount_at(x, y)
		if amount > _Liquids.FILM:
			wet += maxf(0.0, minf(bottom, y + 1.0) - maxf(top, y + 1.0 - amount))
	return wet

func wet_stretches(x: int, first: int, last: int) -> PackedInt32Array:
	var found: PackedInt32Array = PackedInt32Array()
	var y: int = first
	while y <= last:
		if self.amount_at(x, y) > _Liquids.FILM:
			var top: int = y
			while self.amount_at(x, top - 1) > _Liquids.FILM:
				top -= 1
			while self.amount_at(x, y + 1) > _Liquids.FILM:
				y += 1
			found.append_array(PackedInt32Array([x, top, y]))
		y += 1
	return found

func collect_awake(keys: Dictionary) -> void:
	for key: int in awake.keys():
		keys.set(key, true)

func _top_of_liquid(x: int, y: int) -> int:
	var row: int = y
	while self.amount_at(x, row) > 0.0 and self.amount_at(x, row - 1) > 0.0:
		row -= 1
	return row

func _edit(x: int, y: int, by: float) -> float:
	if by == 0.0:
		return 0.0
	self.change(x, y, by)
	self.wake(x, y, 1, 1)
	return absf(by)

func _whole_units(amount: float) -> float:
	return floorf(amount / self.unit()) * self.unit()

func _as_parts(amount: float) -> PackedFloat64Array:
	var parts: PackedFloat64Array = _Amount.zeros(liquids.count)
	parts[0] = amount
	return parts
