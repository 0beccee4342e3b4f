# Generated from scripts/water_world/sim/rules/source_rule.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/sim/rules/cell_store.gd"
## A full cell is a source, and stays. Every other cell is worked out anew from its neighbours, so flow spreads from a
## source and dries without one. Flow is made and lost, and the ledger counts both.

const _CellStore = preload("res://addons/water_world/sim/rules/cell_store.gd")

const LEVELS: float = 8.0
## As high as a source, but told from one by its amount alone, which is all that a save holds.
const FALLING: float = 1.0 - 1.0 / 16777216.0

# The keys of the cells that the next step works out.
var _doubtful: Dictionary = Dictionary()

func step(_number: int, _budget: int, _viewers: PackedInt32Array) -> void:
	var changes: PackedFloat64Array = PackedFloat64Array()
	for key: int in _doubtful.keys():
		var x: int = _Grid.key_x(key)
		var y: int = _Grid.key_y(key)
		var by: float = self._next_amount(x, y) - self.amount_at(x, y) if grid.is_open(x, y) else 0.0
		if by != 0.0:
			changes.append_array(PackedFloat64Array([x, y, by]))
	_doubtful.clear()
	awake.clear()
	for at in range(0, changes.size(), 3):
		self.change(int(changes[at]), int(changes[at + 1]), changes[at + 2])
		self.wake(int(changes[at]), int(changes[at + 1]), 1, 1)
		ledger.produced[0] += maxf(changes[at + 2], 0.0)
		ledger.evaporated[0] -= minf(changes[at + 2], 0.0)

## Only a wet cell, and the cells under and beside one, can change.
func wake(x: int, y: int, width: int, height: int) -> void:
	for row in range(y - 1, y + height + 1):
		for column in range(x - 1, x + width + 1):
			if self.amount_at(column, row) == 0.0:
				continue
			awake.set(grid.key_at(column, row), true)
			for offset in PackedInt64Array([0, 1, -_Grid.KEY_STRIDE, _Grid.KEY_STRIDE]):
				_doubtful.set(_Grid.key(column, row) + offset, true)

## A source counts as a whole cell, also where it replaces flow.
func add(x: int, y: int, amount: float, liquid: int) -> float:
	var held: float = self.amount_at(x, y)
	if liquid != 0 or amount < 1.0 or held == 1.0:
		return 0.0
	ledger.evaporated[0] += held
	self.change(x, y, 1.0 - held)
	self.wake(x, y, 1, 1)
	return 1.0

func remove(x: int, y: int, amount: float) -> PackedFloat64Array:
	var parts: PackedFloat64Array = _Amount.zeros(liquids.count)
	if amount < 1.0 or self.amount_at(x, y) < 1.0:
		return parts
	self.change(x, y, -1.0)
	self.wake(x, y, 1, 1)
	parts[0] = 1.0
	return parts

func _next_amount(x: int, y: int) -> float:
	var left: float = self.amount_at(x - 1, y)
	var right: float = self.amount_at(x + 1, y)
	if self.amount_at(x, y) == 1.0 or left + right == 2.0:
		return 1.0
	if self.amount_at(x, y - 1) > 0.0:
		return FALLING
	var highest: float = maxf(left if self._is_floor(x - 1, y + 1) else 0.0, right if self._is_floor(x + 1, y + 1) else 0.0)
	return maxf(0.0, ceilf(highest * LEVELS) - 1.0) / LEVELS

func _is_floor(x: int, y: int) -> bool:
	return grid.is_solid(x, y) or self.amount_at(x, y) == 1.0
