# Generated from scripts/water_world/sim/solid_changes.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Opens and closes a batch of cells. All the terrain changes first, and only then is the liquid in the way moved.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Cells = preload("res://addons/water_world/sim/cells.gd")
const _FlowRule = preload("res://addons/water_world/sim/flow_rule.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Ledger = preload("res://addons/water_world/sim/ledger.gd")

static func apply(rule: _FlowRule, triples: PackedInt32Array) -> void:
	var grid: _Grid = rule.grid
	var wanted: Dictionary = Dictionary()
	for at in range(0, triples.size(), 3):
		if grid.contains(triples[at], triples[at + 1]) and grid.is_loaded(triples[at], triples[at + 1]):
			wanted.set(_Grid.key(triples[at], triples[at + 1]), triples[at + 2] != 0)
	var keys: PackedInt64Array = PackedInt64Array(wanted.keys())
	keys.sort()
	var opened: PackedInt64Array = PackedInt64Array()
	# By cell, in the order of place, what the closing cells hold.
	var closed: Dictionary = Dictionary()
	for key in keys:
		if wanted.get(key) == grid.is_solid(_Grid.key_x(key), _Grid.key_y(key)):
			continue
		if wanted.get(key):
			closed.set(key, rule.parts_at(_Grid.key_x(key), _Grid.key_y(key)))
		else:
			opened.append(key)
	for key in opened:
		_change(rule, _Grid.key_x(key), _Grid.key_y(key), false)
	for key: int in closed.keys():
		_change(rule, _Grid.key_x(key), _Grid.key_y(key), true)
	for key: int in closed.keys():
		if closed.has(key) and _Amount.sum(closed.get(key)) > 0.0:
			_empty_block(rule, closed, key)

static func _change(rule: _FlowRule, x: int, y: int, solid: bool) -> void:
	var plane: PackedByteArray = rule.grid.solid_plane_at(x, y)
	plane[rule.grid.index(x, y)] = int(solid)
	if solid:
		rule.replace(_Cells.create(x, y, 1, 1))
	else:
		rule.open(x, y)

# Takes a block of touching cells out of `closed`. Each one's liquid goes beside it, or else anywhere round the block.
static func _empty_block(rule: _FlowRule, closed: Dictionary, first: int) -> void:
	var block: PackedInt64Array = PackedInt64Array([first])
	var held: Array[PackedFloat64Array] = [closed.get(first)]
	var rim: PackedInt32Array = PackedInt32Array()
	var left: PackedFloat64Array = _Amount.zeros(rule.liquids.count)
	closed.erase(first)
	var index: int = 0
	while index < block.size():
		var beside: PackedInt32Array = PackedInt32Array()
		for offset in PackedInt64Array([-1, -_Grid.KEY_STRIDE, _Grid.KEY_STRIDE, 1]):
			var next: int = block[index] + offset
			if closed.has(next):
				block.append(next)
				held.append(closed.get(next))
				closed.erase(next)
			elif not rule.grid.is_solid(_Grid.key_x(next), _Grid.key_y(next)):
				beside.append_array(PackedInt32Array([_Grid.key_x(next), _Grid.key_y(next)]))
		if not beside.is_empty():
			rule.displace(beside, held[index])
		_Ledger.record(left, held[index])
		rim.append_array(beside)
		index += 1
	if block.size() > 1:
		rule.displace(rim, left)
	_Ledger.record(rule.ledger.crushed, left)
