# Generated from scripts/water_world/sim/gas/gas_cells.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The cells that hold gas and those beside them, each in a slot that knows its neighbours. A cell holds up to 1 of gas,
## whatever liquid it holds too. Which empty cells have a slot never changes a result.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Ledger = preload("res://addons/water_world/sim/ledger.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")

## Opposite ways differ in their lowest bit.
const UP: int = 0
const DOWN: int = 1
const LEFT: int = 2
const RIGHT: int = 3
## More than full, so that nothing fits. Gas waits under a chunk that is not loaded, instead of spreading.
const WALL: float = 2.0
const UNLOADED: float = 3.0
const FREE: float = 4.0
## A tick looks over a 128th of the slots.
const TIDY_SHIFT: int = 7

var grid: _Grid = null:
	set(value):
		grid = value
		grid__changed = value.changed
var grid__changed: Dictionary
var liquids: _Liquids = null:
	set(value):
		liquids = value
		liquids__gases = value.gases
var liquids__gases: PackedInt32Array
var ledger: _Ledger = null
## How many gases there are.
var count: int = 0
## By place, which is `_Grid.key(y, x)`: places sort in rows from the top.
var slots: Dictionary = Dictionary()
var xs: PackedInt32Array = PackedInt32Array()
var ys: PackedInt32Array = PackedInt32Array()
## All its gas; or WALL, UNLOADED or FREE.
var totals: PackedFloat64Array = PackedFloat64Array()
## From slot times `count` on, each gas.
var parts: PackedFloat64Array = PackedFloat64Array()
## From slot times 4 on, the slots UP, DOWN, LEFT and RIGHT of it; -1 where that cell has none.
var links: PackedInt32Array = PackedInt32Array()
## The places that the next tick visits; and by slot, whether it is one of them.
var awake: PackedInt64Array = PackedInt64Array()
var listed: PackedByteArray = PackedByteArray()
## The slots outside the bounds that have been given gas in this tick.
var escaped: PackedInt32Array = PackedInt32Array()
## Rises whenever any gas changes.
var edition: int = 0
var _outside: PackedByteArray = PackedByteArray()
var _free: Array[int] = []
var _next_to_tidy: int = 0

## The slot of a cell, or -1.
func find(x: int, y: int) -> int:
	return slots.get(y * _Grid.KEY_STRIDE + x, -1)

## The slot of a cell, which is made if need be.
func slot_at(x: int, y: int) -> int:
	var place: int = y * _Grid.KEY_STRIDE + x
	if slots.has(place):
		return slots.get(place)
	var slot: int = self._grow() if _free.is_empty() else _free.pop_back()
	slots.set(place, slot)
	xs[slot] = x
	ys[slot] = y
	self.take_up_terrain(slot)
	self._link(slot, UP, place - _Grid.KEY_STRIDE)
	self._link(slot, DOWN, place + _Grid.KEY_STRIDE)
	self._link(slot, LEFT, place - 1)
	self._link(slot, RIGHT, place + 1)
	return slot

func beside(slot: int, way: int) -> int:
	if links[slot * 4 + way] >= 0:
		return links[slot * 4 + way]
	var along: int = (way & 1) * 2 - 1
	if way >= LEFT:
		return self.slot_at(xs[slot] + along, ys[slot])
	return self.slot_at(xs[slot], ys[slot] + along)

## For a slot with no gas. The sky over the bounds is open, and so are sides that drain.
func take_up_terrain(slot: int) -> void:
	var x: int = xs[slot]
	var y: int = ys[slot]
	var outside: bool = not grid.contains(x, y)
	_outside[slot] = int(outside)
	if outside:
		totals[slot] = 0.0 if y < grid.top or grid.drains else WALL
	elif not grid.is_solid(x, y):
		totals[slot] = 0.0
	else:
		totals[slot] = WALL if grid.is_loaded(x, y) else UNLOADED

func has_gas(slot: int) -> bool:
	return slot >= 0 and totals[slot] > 0.0 and totals[slot] <= 1.0

func is_open(slot: int) -> bool:
	return totals[slot] <= 1.0 and _outside[slot] == 0

## For a slot that is not listed.
func wake(slot: int) -> void:
	var x: int = xs[slot]
	var y: int = ys[slot]
	var shift: int = grid.shift
	listed[slot] = 1
	awake.append(y * _Grid.KEY_STRIDE + x)
	grid__changed.set((x >> shift) * _Grid.KEY_STRIDE + (y >> shift), true)
	if _outside[slot] != 0:
		escaped.append(slot)

## Wakes a slot, and the gas that may now move into it.
func stir(slot: int) -> void:
	if listed[slot] == 0:
		self.wake(slot)
	for at in range(slot * 4 + DOWN, slot * 4 + 4):
		var next: int = links[at]
		if next >= 0 and listed[next] == 0 and totals[next] > 0.0 and totals[next] <= 1.0:
			self.wake(next)

## Adds to one gas of a slot, or takes from it, outside a tick.
func change(slot: int, gas: int, amount: float) -> void:
	if amount == 0.0:
		return
	parts[slot * count + gas] += amount
	totals[slot] += amount
	grid__changed.set(grid.key_at(xs[slot], ys[slot]), true)
	edition += 1
	self.stir(slot)

## The slots of a rectangle, in no order.
func slots_in(x: int, y: int, width: int, height: int) -> PackedInt32Array:
	var found: PackedInt32Array = PackedInt32Array()
	if width * height < slots.size():
		for row in range(y, y + height):
			for place in range(row * _Grid.KEY_STRIDE + x, row * _Grid.KEY_STRIDE + x + width):
				if slots.has(place):
					found.append(slots.get(place))
		return found
	var columns: PackedInt32Array = xs
	var rows: PackedInt32Array = ys
	for slot in range(columns.size()):
		if columns[slot] < x or columns[slot] >= x + width or rows[slot] < y or rows[slot] >= y + height:
			continue
		if totals[slot] != FREE:
			found.append(slot)
	return found

## Frees a few of the slots that gas has left, and all of them when there is no gas.
func tidy() -> void:
	if awake.is_empty() and self.total() == 0.0:
		slots.clear()
		_free.clear()
		self._resize(0)
		return
	for _turn in range(1 + (xs.size() >> TIDY_SHIFT)):
		_next_to_tidy = (_next_to_tidy + 1) % xs.size()
		if self._is_needless(_next_to_tidy):
			self._release(_next_to_tidy)

## All the gas, by the ledger.
func total() -> float:
	var sum: float = 0.0
	for liquid in liquids__gases:
		sum += ledger.balance(liquid)
	return sum

## The invariants that do not hold.
func validate() -> PackedStringArray:
	var found: PackedStringArray = PackedStringArray()
	var sums: PackedFloat64Array = _Amount.zeros(count)
	for slot: int in slots.values():
		var held: float = _Ledger.record(sums, parts.slice(slot * count, (slot + 1) * count))
		var open: bool = grid.is_open(xs[slot], ys[slot])
		if open != self.is_open(slot) or held != (totals[slot] if open else 0.0):
			found.append("the gas at " + str(xs[slot]) + ", " + str(ys[slot]) + " does not fit its cell")
	for gas in range(count):
		var balance: float = ledger.balance(liquids__gases[gas])
		if sums[gas] != balance:
			found.append("there is " + str(sums[gas]) + " of gas " + str(gas) + ", and the ledger says " + str(balance))
	return found

func _is_needless(slot: int) -> bool:
	if listed[slot] != 0 or totals[slot] == FREE or self.has_gas(slot):
		return false
	for at in range(slot * 4, slot * 4 + 4):
		if self.has_gas(links[at]):
			return false
	return true

func _release(slot: int) -> void:
	for way in range(4):
		if links[slot * 4 + way] >= 0:
			links[links[slot * 4 + way] * 4 + (way ^ 1)] = -1
	slots.erase(ys[slot] * _Grid.KEY_STRIDE + xs[slot])
	totals[slot] = FREE
	_free.append(slot)

func _link(slot: int, way: int, place: int) -> void:
	var next: int = slots.get(place, -1)
	links[slot * 4 + way] = next
	if next >= 0:
		links[next * 4 + (way ^ 1)] = slot

func _grow() -> int:
	self._resize(xs.size() + 1)
	return xs.size() - 1

func _resize(size: int) -> void:
	xs.resize(size)
	ys.resize(size)
	totals.resize(size)
	listed.resize(size)
	_outside.resize(size)
	parts.resize(size * count)
	links.resize(size * 4)
