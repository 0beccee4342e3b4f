# Generated from scripts/water_world/sim/gas/gases.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The edits and queries of gas. Gases are named by their liquid's number, and the caller keeps the ledger.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Cells = preload("res://addons/water_world/sim/cells.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Ledger = preload("res://addons/water_world/sim/ledger.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _GasCells = preload("res://addons/water_world/sim/gas/gas_cells.gd")
const _Gases = preload("res://addons/water_world/sim/gas/gases.gd")

const ANY_DISTANCE: int = 1073741824

var cells: _GasCells = _GasCells.new()

static func create(grid: _Grid, liquids: _Liquids, ledger: _Ledger) -> _Gases:
	var gases: _Gases = _Gases.new()
	gases.cells.grid = grid
	gases.cells.liquids = liquids
	gases.cells.ledger = ledger
	gases.cells.count = liquids.gases.size()
	return gases

## Of one gas, or of all for -1.
func amount_at(x: int, y: int, liquid: int = -1) -> float:
	var slot: int = cells.find(x, y)
	if not cells.has_gas(slot):
		return 0.0
	if liquid < 0:
		return cells.totals[slot]
	return cells.parts[slot * cells.count + cells.liquids.gas_of[liquid]]

## The gas there is most of in the cell, or -1.
func gas_at(x: int, y: int) -> int:
	var most: int = -1
	for liquid in cells.liquids.gases:
		if self.amount_at(x, y, liquid) > (0.0 if most < 0 else self.amount_at(x, y, most)):
			most = liquid
	return most

## How much of column x between two ys a gas fills, wisps apart.
func between(x: int, top: float, bottom: float, liquid: int) -> float:
	var filled: float = 0.0
	for y in range(floori(top), ceili(bottom)):
		var amount: float = self.amount_at(x, y, liquid)
		if amount > _Liquids.WISP:
			filled += amount * (minf(bottom, y + 1.0) - maxf(top, y))
	return filled

func read(into: _Cells) -> void:
	for slot in cells.slots_in(into.x, into.y, into.width, into.height):
		for gas in range(cells.count if cells.has_gas(slot) else 0):
			var amount: float = cells.parts[slot * cells.count + gas]
			if amount > 0.0:
				into.plane(cells.liquids.gases[gas])[into.index(cells.xs[slot], cells.ys[slot])] = amount

## Takes up the terrain of the rectangle and replaces its gas. Adds what is now there to `placed`.
func replace(given: _Cells, placed: PackedFloat64Array) -> void:
	for slot in cells.slots_in(given.x, given.y, given.width, given.height):
		self._empty(slot)
		cells.take_up_terrain(slot)
	for slot in cells.slots_in(given.x - 1, given.y, given.width + 2, given.height + 1):
		if cells.has_gas(slot) and cells.listed[slot] == 0:
			cells.wake(slot)
	for liquid in given.present():
		var plane: PackedFloat64Array = given.amounts[liquid]
		for at in range(plane.size() if cells.liquids.is_gas(liquid) else 0):
			if not (plane[at] > 0.0):
				continue
			var y: int = given.y + floori(float(at) / given.width)
			placed[liquid] += self.add(given.x + (at % given.width), y, _Amount.snap(minf(plane[at], 1.0)), liquid)

## The same rectangle with no gas. It shares the other planes.
func without_gas(given: _Cells) -> _Cells:
	var rest: _Cells = _Cells.create(given.x, given.y, given.width, given.height)
	for liquid in range(given.amounts.size()):
		rest.amounts.append(PackedFloat64Array() if cells.liquids.is_gas(liquid) else given.amounts[liquid])
	return rest

## Takes up cells, given as x, y, solid triples, that have been opened or closed. Gas in the way is pushed aside.
func follow_solids(triples: PackedInt32Array) -> void:
	var pushed: Dictionary = Dictionary()
	for at in range(0, 0 if cells.slots.is_empty() else triples.size(), 3):
		var x: int = triples[at]
		var y: int = triples[at + 1]
		var near: bool = cells.find(x, y + 1) >= 0 or cells.find(x - 1, y) >= 0 or cells.find(x + 1, y) >= 0
		if not near and cells.find(x, y) < 0:
			continue
		var slot: int = cells.slot_at(x, y)
		if cells.has_gas(slot) and cells.grid.is_open(x, y):
			continue
		if cells.has_gas(slot):
			pushed.set(_Grid.key(y, x), self._empty(slot))
		cells.take_up_terrain(slot)
		for way in range(_GasCells.DOWN, 4):
			var next: int = cells.links[slot * 4 + way]
			if cells.has_gas(next) and cells.listed[next] == 0:
				cells.wake(next)
	var places: PackedInt64Array = PackedInt64Array(pushed.keys())
	places.sort()
	for place in places:
		var held: PackedFloat64Array = pushed.get(place)
		for gas in range(cells.count):
			var liquid: int = cells.liquids.gases[gas]
			var moved: float = self._spread(cells.slots.get(place), held[gas], gas, ANY_DISTANCE, pushed)
			cells.ledger.crushed[liquid] += held[gas] - moved

## Adds what fits in the one cell.
func add(x: int, y: int, amount: float, liquid: int) -> float:
	return self.pour(x, y, amount, liquid, 1) if cells.grid.is_open(x, y) else 0.0

## Fills the nearest room among so many cells, and returns what found any. With a `liquid` of -1 it only measures.
func pour(x: int, y: int, amount: float, liquid: int, most_cells: int = 1073741824) -> float:
	var slot: int = cells.slot_at(x, y)
	var gas: int = -1 if liquid < 0 else cells.liquids.gas_of[liquid]
	if cells.totals[slot] + amount > 1.0:
		return self._spread(slot, amount, gas, most_cells, Dictionary())
	if gas >= 0:
		cells.change(slot, gas, amount)
	return amount

## Takes one gas, or for -1 all in proportion, from so many cells of the cloud that a cell is in.
func take(x: int, y: int, amount: float, liquid: int, most_cells: int = 1073741824) -> PackedFloat64Array:
	var taken: PackedFloat64Array = _Amount.zeros(cells.liquids.count)
	var left: float = amount
	for slot in self._cloud(x, y, amount, liquid, most_cells):
		var shares: PackedFloat64Array = _Amount.share_out(self._held(slot, liquid), left)
		for gas in range(cells.count):
			cells.change(slot, gas, -shares[gas])
			taken[cells.liquids.gases[gas]] += shares[gas]
			left -= shares[gas]
	return taken

## What `take` would find, if that is less than `amount`; otherwise at least `amount`.
func within_reach(x: int, y: int, amount: float, liquid: int, most_cells: int) -> float:
	var found: float = 0.0
	for slot in self._cloud(x, y, amount, liquid, most_cells):
		found += _Amount.sum(self._held(slot, liquid))
	return found

## What can be seen of a rectangle: for each gas, row by row, 255 times the root of its amount. Empty if there is none.
func picture(x: int, y: int, width: int, height: int) -> PackedByteArray:
	var bytes: PackedByteArray = PackedByteArray()
	var totals: PackedFloat64Array = cells.totals
	var parts: PackedFloat64Array = cells.parts
	var xs: PackedInt32Array = cells.xs
	var ys: PackedInt32Array = cells.ys
	var count: int = cells.count
	var area: int = width * height
	for slot in cells.slots_in(x, y, width, height):
		if totals[slot] == 0.0 or totals[slot] > 1.0:
			continue
		if bytes.is_empty():
			bytes.resize(area * count)
		var at: int = (ys[slot] - y) * width + xs[slot] - x
		for part in range(slot * count, slot * count + count):
			if parts[part] > 0.0:
				bytes[at] = int(sqrt(parts[part]) * 255.0)
			at += area
	return bytes

## Makes a rectangle look like a picture, in a simulation that is only shown.
func show(x: int, y: int, width: int, height: int, bytes: PackedByteArray) -> void:
	var before: _Cells = _Cells.create(x, y, width, height)
	var after: _Cells = _Cells.create(x, y, width, height)
	self.read(before)
	for liquid in before.present():
		cells.ledger.removed[liquid] += before.total(liquid)
	for at in range(mini(bytes.size(), width * height * cells.count)):
		if bytes[at] == 0:
			continue
		var root: float = minf(1.0, (bytes[at] + 0.25) / 255.0)
		after.plane(cells.liquids.gases[floori(float(at) / (width * height))])[at % (width * height)] = root * root
	self.replace(after, cells.ledger.added)
	cells.edition += 1
	# No tick comes to put it to sleep and tidy it.
	cells.awake.clear()
	cells.listed.fill(0)
	cells.tidy()

func _empty(slot: int) -> PackedFloat64Array:
	var held: PackedFloat64Array = self._held(slot, -1)
	for gas in range(held.size()):
		cells.change(slot, gas, -held[gas])
	return held

# By gas, what a slot holds of one, or of all for -1.
func _held(slot: int, liquid: int) -> PackedFloat64Array:
	var held: PackedFloat64Array = cells.parts.slice(slot * cells.count, (slot + 1) * cells.count)
	for gas in range(0 if liquid < 0 else held.size()):
		if cells.liquids.gases[gas] != liquid:
			held[gas] = 0.0
	return held

# The nearest slots with gas, until they hold `amount`.
func _cloud(x: int, y: int, amount: float, liquid: int, most_cells: int) -> PackedInt32Array:
	var start: int = cells.find(x, y)
	if not cells.has_gas(start):
		return PackedInt32Array()
	var queue: PackedInt32Array = PackedInt32Array([start])
	var seen: Dictionary = Dictionary()
	seen.set(start, true)
	var left: float = amount
	var index: int = 0
	while index < mini(queue.size(), most_cells) and left > 0.0:
		var slot: int = queue[index]
		index += 1
		left -= _Amount.sum(self._held(slot, liquid))
		for at in range(slot * 4, slot * 4 + 4 if left > 0.0 else 0):
			if not cells.has_gas(cells.links[at]) or seen.has(cells.links[at]):
				continue
			seen.set(cells.links[at], true)
			queue.append(cells.links[at])
	return queue.slice(0, index)

# It passes through open cells, and through the places in `closed`.
func _spread(start: int, amount: float, gas: int, most_cells: int, closed: Dictionary) -> float:
	var queue: PackedInt32Array = PackedInt32Array([start])
	var seen: Dictionary = Dictionary()
	seen.set(start, true)
	var left: float = amount
	var index: int = 0
	while index < mini(queue.size(), most_cells) and left > 0.0:
		var slot: int = queue[index]
		index += 1
		var fits: float = clampf(1.0 - cells.totals[slot], 0.0, left)
		if gas >= 0:
			cells.change(slot, gas, fits)
		left -= fits
		for way in range(4 if left > 0.0 else 0):
			var next: int = cells.beside(slot, way)
			if seen.has(next) or not (cells.is_open(next) or closed.has(_Grid.key(cells.ys[next], cells.xs[next]))):
				continue
			seen.set(next, true)
			queue.append(next)
	return amount - left
