# Generated from scripts/water_world/sim/rules/cell_rule.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/sim/rules/cell_store.gd"
## The step of the simple rules. It visits whole rows of the world from the bottom up, each from right to left, so chunk
## borders make no difference. Only liquid that went left can be met again, and `_arrived` holds it still.

const _CellStore = preload("res://addons/water_world/sim/rules/cell_store.gd")

## What `distribute` decided for the current cell.
var down: float = 0.0
var rightward: float = 0.0
var leftward: float = 0.0
var deleted: float = 0.0
var _arrived: float = 0.0
var _arrived_key: int = 0
# The chunks of this step, as keys of (-cy, -cx), which sort into the order of the visit.
var _queue: PackedInt64Array = PackedInt64Array()

## Decides where the `movable` part of `here` goes. A solid neighbour is given as full.
func distribute(_here: float, _movable: float, _below: float, _right: float, _left: float) -> void:
	pass

func step(_number: int, _budget: int, _viewers: PackedInt32Array) -> void:
	_queue.clear()
	for key: int in awake.keys():
		_queue.append(_Grid.key(-_Grid.key_y(key), -_Grid.key_x(key)))
	_queue.sort()
	awake.clear()
	_arrived = 0.0
	var first: int = 0
	while first < _queue.size():
		var end: int = first
		for row in range(grid.mask, -1, -1):
			end = self._step_world_row(first, row)
		first = end

# Steps one row of the queued chunks that are level with the one at `first`. Returns the place after them.
func _step_world_row(first: int, row: int) -> int:
	var cy: int = -_Grid.key_x(_queue[first])
	var place: int = first
	while place < _queue.size() and -_Grid.key_x(_queue[place]) == cy:
		var entry: int = _queue[place]
		self._step_row(-_Grid.key_y(entry), cy, row)
		place = _queue.bsearch(entry) + 1
	return place

func _step_row(cx: int, cy: int, row: int) -> void:
	var key: int = cx * _Grid.KEY_STRIDE + cy
	if not grid.amounts.has(key):
		return
	var size: int = grid.chunk_size
	var amounts: PackedFloat64Array = grid.amounts.get(key)
	var solid: PackedByteArray = grid.chunks.get(key)
	var y: int = cy * size + row
	var x0: int = cx * size
	var moved: bool = false
	for column in range(size - 1, -1, -1):
		var at: int = row * size + column
		var here: float = amounts[at]
		if here == 0.0:
			continue
		var x: int = x0 + column
		var inner: bool = column > 0 and column < size - 1 and row < size - 1
		var below: float = amounts[at + size] + solid[at + size] if inner else self._fullness(x, y + 1)
		var right: float = amounts[at + 1] + solid[at + 1] if inner else self._fullness(x + 1, y)
		var left: float = amounts[at - 1] + solid[at - 1] if inner else self._fullness(x - 1, y)
		if here + below + right + left == 4.0:
			continue
		var movable: float = here - _arrived if _arrived_key == x * _Grid.KEY_STRIDE + y else here
		if movable == 0.0:
			continue
		self.distribute(here, movable, below, right, left)
		var gone: float = down + rightward + leftward + deleted
		if gone == 0.0:
			continue
		amounts[at] = here - gone
		moved = true
		if column < 2 or column > size - 3 or row == 0 or row > size - 3:
			self._reach_neighbours(x, y)
		if deleted > 0.0:
			ledger.evaporated[0] += deleted
		if down > 0.0:
			self._give(x, y + 1, down)
		if rightward > 0.0:
			self._give(x + 1, y, rightward)
		if leftward > 0.0:
			self._give(x - 1, y, leftward)
		_arrived = leftward
		_arrived_key = (x - 1) * _Grid.KEY_STRIDE + y
	if not moved:
		return
	awake.set(key, true)
	grid.changed.set(key, true)

# A move near a border can free liquid in a sleeping chunk, later in this very step.
func _reach_neighbours(x: int, y: int) -> void:
	var shift: int = grid.shift
	for cx in range((x - 2) >> shift, ((x + 2) >> shift) + 1):
		for cy in range((y - 1) >> shift, ((y + 2) >> shift) + 1):
			awake.set(_Grid.key(cx, cy), true)
			var entry: int = _Grid.key(-cy, -cx)
			if cy <= y >> shift and not _queue.has(entry):
				_queue.insert(_queue.bsearch(entry), entry)

func _fullness(x: int, y: int) -> float:
	return 1.0 if grid.is_solid(x, y) else self.amount_at(x, y)

func _give(x: int, y: int, amount: float) -> void:
	if grid.contains(x, y):
		self.change(x, y, amount)
	else:
		ledger.drained[0] += amount
