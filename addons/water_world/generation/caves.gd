# Generated from scripts/water_world/generation/caves.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/generation/cell_source.gd"
## Caves from noise: solid above one threshold and liquid below a lower one, which then runs to its level.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _CaveBlock = preload("res://addons/water_world/generation/cave_block.gd")
const _CaveRule = preload("res://addons/water_world/generation/cave_rule.gd")
const _Lake = preload("res://addons/water_world/generation/lake.gd")
const _TileNumber = preload("res://addons/water_world/generation/tile_number.gd")

## How many cells a border between depths wanders.
const ROUGHNESS: float = 5.0
## Each rule reads the detail noise this far from the last, so that their blobs do not coincide.
const APART: float = 101.37
## About how many cells wide the region of one kind of lake is.
const LAKE_REGION: float = 110.0
## Those around a few viewers, at 4 KiB each. One that is dropped is only worked out again.
const KEPT_BLOCKS: int = 96

## In [-1, 1].
var shape: Noise = null
## One octave with a frequency of 1. It places veins and kinds of lake, and roughens the borders between depths.
var detail: Noise = null
var solid_above: float = 0.0
var liquid_below: float = -0.4
## In both lists, the first rule that applies decides.
var tile_rules: Array[_CaveRule] = []
var lake_rules: Array[_CaveRule] = []
var _blocks: Dictionary = Dictionary()
# The quarter of a block that the last cell asked for was in.
var _current: _CaveBlock = null
var _quarter_x: int = 0
var _quarter_y: int = 0

func cell_at(x: int, y: int) -> int:
	var moved: bool = (x & -_CaveBlock.HALF) != _quarter_x or (y & -_CaveBlock.HALF) != _quarter_y
	if moved or _current == null:
		self._enter(x & -_CaveBlock.HALF, y & -_CaveBlock.HALF)
	var block: _CaveBlock = _current
	var kind: int = block.cells[(y - block.y) * _CaveBlock.SIZE + x - block.x]
	if kind == _CaveBlock.SOLID:
		return _TileNumber.ANY_SOLID if tile_rules.is_empty() else self._tile_at(x, y)
	return _CellSource.AIR if kind == _CaveBlock.AIR else -1 - (kind - _CaveBlock.FIRST_LIQUID)

# Until a cell has been asked for, the generator may be one that has no use for caves.
func prepare(x: int, y: int) -> bool:
	return _current != null and self._survey(self._blocks_near(x, y))

func _survey(blocks: Array[_CaveBlock]) -> bool:
	for block in blocks:
		if block.surveyed:
			continue
		block.advance(shape, solid_above, liquid_below)
		return true
	return false

func _enter(left: int, top: int) -> void:
	var block: _CaveBlock = self._block_at(left, top)
	_current = block
	_quarter_x = left
	_quarter_y = top
	var bit: int = (1 if left == block.x else 2) * (1 if top == block.y else 4)
	if (block.painted & bit) != 0:
		return
	block.painted += bit
	var near: Array[_CaveBlock] = self._blocks_near(left, top)
	var working: bool = true
	while working:
		working = self._survey(near)
	# One block's lake may lie wholly within another's, so the higher is painted last.
	var lakes: Array[_Lake] = []
	var order: PackedInt64Array = PackedInt64Array()
	for neighbour in near:
		for lake in neighbour.lakes:
			order.append(_Grid.key(top - lake.top, lakes.size()))
			lakes.append(lake)
	order.sort()
	for turn in order:
		self._paint_lake(block, lakes[_Grid.key_y(turn)], left, top)

func _paint_lake(block: _CaveBlock, lake: _Lake, left: int, top: int) -> void:
	if lake.deepest_y < top or lake.top >= top + _CaveBlock.HALF:
		return
	var value: int = _CaveBlock.FIRST_LIQUID + mini(self._liquid_at(lake.deepest_x, lake.deepest_y), _Liquids.MAX_COUNT)
	var rows: PackedInt32Array = lake.rows
	for at in range(0, rows.size(), 3):
		if rows[at] < top or rows[at] >= top + _CaveBlock.HALF:
			continue
		block.paint(rows[at], maxi(rows[at + 1], left), mini(rows[at + 2], left + _CaveBlock.HALF), value)

# The blocks whose lakes can reach a cell: its own, the nearer one beside it and, from its lower half, those below.
func _blocks_near(x: int, y: int) -> Array[_CaveBlock]:
	var beside: int = x + (-_CaveBlock.HALF if (x & _CaveBlock.HALF) == 0 else _CaveBlock.HALF)
	var blocks: Array[_CaveBlock] = [self._block_at(x, y), self._block_at(beside, y)]
	if (y & _CaveBlock.HALF) == 0:
		return blocks
	blocks.append(self._block_at(x, y + _CaveBlock.HALF))
	blocks.append(self._block_at(beside, y + _CaveBlock.HALF))
	return blocks

# The least recently used block is forgotten first.
func _block_at(x: int, y: int) -> _CaveBlock:
	var key: int = _Grid.key(x & -_CaveBlock.SIZE, y & -_CaveBlock.SIZE)
	var block: _CaveBlock = _blocks.get(key)
	if block == null:
		block = _CaveBlock.create(x & -_CaveBlock.SIZE, y & -_CaveBlock.SIZE)
	_blocks.erase(key)
	if _blocks.size() >= KEPT_BLOCKS:
		_blocks.erase(_blocks.keys()[0])
	_blocks.set(key, block)
	return block

func _tile_at(x: int, y: int) -> int:
	var noise: Noise = detail
	var depth: float = y + ROUGHNESS * noise.get_noise_2d(x * 0.08, y * 0.08)
	var plane: float = 0.0
	for rule in tile_rules:
		plane += APART
		if depth < rule.from_depth or depth >= rule.to_depth:
			continue
		if rule.threshold > -INF and noise.get_noise_2d(x * rule.zoom + plane, y * rule.zoom) <= rule.threshold:
			continue
		return rule.value + (self.scatter(x, y) % rule.variants)
	return _TileNumber.ANY_SOLID

func _liquid_at(x: int, y: int) -> int:
	var plane: float = 0.0
	for rule in lake_rules:
		plane -= APART
		if y < rule.from_depth or y >= rule.to_depth:
			continue
		if detail.get_noise_2d(x * rule.zoom + plane, y * rule.zoom) > rule.threshold:
			return rule.value
	return 0

## A number from 0 to 65520 that looks random from cell to cell.
static func scatter(x: int, y: int) -> int:
	var mixed: int = posmod(x * 7919 + y * 104729, 1000003)
	return ((mixed * (mixed + 12347)) % 1000003) % 65521
