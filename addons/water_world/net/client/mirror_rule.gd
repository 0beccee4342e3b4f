# Generated from scripts/water_world/net/client/mirror_rule.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/sim/flow_rule.gd"
## A client's flow rule. It answers questions from what the server has sent, and every edit does nothing.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _FlowRule = preload("res://addons/water_world/sim/flow_rule.gd")
const _Arcs = preload("res://addons/water_world/net/client/arcs.gd")
const _MirrorReader = preload("res://addons/water_world/net/client/mirror_reader.gd")
const _Pool = preload("res://addons/water_world/net/client/pool.gd")
const _Pools = preload("res://addons/water_world/net/client/pools.gd")

var pools: _Pools = _Pools.new()
var arcs: _Arcs = _Arcs.new()
var reader: _MirrorReader = _MirrorReader.new()
## The keys of the chunks whose liquid is not exact, because it moves.
var awake: Dictionary = Dictionary()
## Whether any news is still to come or to be shown.
var behind: bool = true

## Call after `attach`.
func assemble() -> void:
	pools.grid = grid
	pools.order = liquids.order
	pools.liquid_count = liquids.count
	arcs.pools = pools
	reader.grid = grid
	reader.pools = pools
	reader.arcs = arcs

func frame_reader() -> _FrameReader:
	return reader

func is_settled() -> bool:
	return not behind and awake.is_empty()

func collect_awake(keys: Dictionary) -> void:
	keys.merge(awake)

func read(cells: _Cells) -> void:
	for y in range(cells.y, cells.y + cells.height):
		for x in range(cells.x, cells.x + cells.width):
			var parts: PackedFloat64Array = self.parts_at(x, y)
			for liquid in range(parts.size()):
				if parts[liquid] > 0.0:
					cells.plane(liquid)[cells.index(x, y)] = parts[liquid]

func parts_at(x: int, y: int) -> PackedFloat64Array:
	var parts: PackedFloat64Array = _Amount.zeros(liquids.count)
	var pool: _Pool = pools.chunks.get(grid.key_at(x, y))
	if pool == null or grid.is_solid(x, y):
		return parts
	if pool.cells != null:
		for liquid in pool.cells.present():
			parts[liquid] = pool.cells.amounts[liquid][grid.index(x, y)]
		return parts
	pools.add_between(x, y, y + 1, parts)
	arcs.add_at(x, y, parts)
	for liquid in range(parts.size()):
		parts[liquid] = _Amount.snap(parts[liquid])
	return _Amount.share_out(parts, 1.0)

## Of one liquid, or of all for -1.
func total(liquid: int) -> float:
	var sum: float = 0.0 if awake.is_empty() else arcs.total(liquid)
	for pool: _Pool in pools.chunks.values():
		if pool.cells != null:
			sum += pool.cells.total(liquid)
		for each in pool.liquids:
			if pool.cells != null or (liquid >= 0 and each != liquid):
				continue
			for run in range(pool.runs.count):
				sum += pool.depth(run, each, 1.0)
	return sum

func surface_at(x: int, y: int) -> float:
	return pools.surface_at(x, y)

func standing_between(x: int, top: float, bottom: float, liquid: int) -> float:
	var parts: PackedFloat64Array = _Amount.zeros(liquids.count)
	pools.add_between(x, top, bottom, parts)
	return _Amount.sum(parts) if liquid < 0 else parts[liquid]

func wet_stretches(x: int, first: int, last: int) -> PackedInt32Array:
	return pools.wet_stretches(x, first, last)

func flying_in(first_x: int, end_x: int, top: float, bottom: float) -> PackedFloat64Array:
	return arcs.flying_in(first_x, end_x, top, bottom, liquids.density)

func flow_x(x: int, y: int) -> float:
	return pools.speed_at(x, y)

func flow_y(x: int, y: int) -> float:
	return arcs.add_at(x, y, _Amount.zeros(liquids.count))
