# Generated from scripts/water_world/save/patch_codec.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A patch as a chunk record: the form it has in a save, and in memory while it is not loaded.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _ByteReader = preload("res://addons/water_world/save/byte_reader.gd")
const _ByteWriter = preload("res://addons/water_world/save/byte_writer.gd")
const _Patch = preload("res://addons/water_world/save/patch.gd")

static func encode(patch: _Patch) -> PackedByteArray:
	var writer: _ByteWriter = _ByteWriter.new()
	writer.signed(patch.cx)
	writer.signed(patch.cy)
	writer.plane(patch.overrides)
	writer.number(patch.tiles.size())
	for tiles in patch.tiles:
		writer.plane(tiles)
	writer.number(patch.cells.amounts.size())
	for amounts in patch.cells.amounts:
		var units: PackedInt64Array = PackedInt64Array()
		units.resize(amounts.size())
		# Most of a lake's chunks are full.
		if not amounts.is_empty() and amounts.count(amounts[0]) == amounts.size():
			units.fill(int(amounts[0] * _Amount.PER_CELL))
		else:
			for at in range(amounts.size()):
				units[at] = int(amounts[at] * _Amount.PER_CELL)
		writer.plane(units)
	if not patch.blocked.is_empty():
		writer.flags(patch.blocked)
	return writer.bytes

## Returns null unless `record` is exactly one chunk of this size, with no cell above full of both liquid and gas.
static func decode(record: PackedByteArray, size: int, liquid_count: int) -> _Patch:
	var reader: _ByteReader = _ByteReader.create(record)
	var farthest: int = floori(float(_Grid.MAX_COORDINATE) / size) + 1
	var cx: int = reader.signed(farthest)
	var cy: int = reader.signed(farthest)
	var patch: _Patch = _Patch.create(cx, cy, size)
	var count: int = size * size
	patch.overrides = reader.plane(count, _Patch.UNKNOWN)
	var layers: int = reader.number(_Patch.MAX_LAYERS)
	while patch.tiles.size() < layers:
		patch.tiles.append(reader.plane(count, _ByteReader.MOST))
	for liquid in range(reader.number(liquid_count)):
		var units: PackedInt64Array = reader.plane(count, int(_Amount.PER_CELL))
		if units.is_empty():
			continue
		var amounts: PackedFloat64Array = patch.cells.plane(liquid)
		if units.count(units[0]) == count:
			amounts.fill(units[0] * _Amount.QUANTUM)
		else:
			for at in range(count):
				amounts[at] = units[at] * _Amount.QUANTUM
	if patch.cells.amounts.size() > 1:
		for together in patch.cells.summed(-1):
			if together > 2.0:
				return null
	if reader.remaining() > 0:
		patch.blocked = reader.flags(count)
	return null if reader.failed or reader.remaining() > 0 else patch
