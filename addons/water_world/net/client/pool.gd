# Generated from scripts/water_world/net/client/pool.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The standing liquid of one chunk on a client, on its way from the depths of one packet to those of the next.

const _Cells = preload("res://addons/water_world/sim/cells.gd")
const _ChunkRuns = preload("res://addons/water_world/net/chunk_runs.gd")
const _Wire = preload("res://addons/water_world/net/wire.gd")
const _ChunkNews = preload("res://addons/water_world/net/client/chunk_news.gd")
const _Pool = preload("res://addons/water_world/net/client/pool.gd")

var runs: _ChunkRuns
## Planes as in `_ChunkNews`. There are as many of each.
var earlier: Array[PackedInt32Array] = []
var planes: Array[PackedInt32Array] = []
## The liquids that either has, from the heaviest to the lightest.
var liquids: PackedInt32Array = PackedInt32Array()
## Exactly what it holds; null while it moves.
var cells: _Cells = null
## Whether it is left from a stream before this one.
var stale: bool = false

## Starts from where `before` was going, if there is one. `order` is that of `_Liquids`.
static func create(news: _ChunkNews, before: _Pool, order: PackedInt32Array) -> _Pool:
	var pool: _Pool = _Pool.new()
	pool.runs = news.runs
	pool.cells = news.cells
	pool.planes = news.planes
	pool.earlier = news.planes.duplicate()
	for liquid in order:
		if liquid + 1 >= news.planes.size():
			continue
		if before != null:
			pool.earlier[liquid + 1] = pool._carried(before, liquid + 1)
		var dry: int = pool.earlier[liquid + 1].count(0) + pool.planes[liquid + 1].count(0)
		if dry < 2 * pool.runs.count:
			pool.liquids.append(liquid)
	return pool

## `weight` goes from 0 at the earlier depths to 1.
func depth(run: int, liquid: int, weight: float) -> float:
	return lerpf(earlier[liquid + 1][run], planes[liquid + 1][run], weight) / _Wire.DEPTH_UNITS

## The y of a run's surface, down from the chunk's top.
func top(run: int, weight: float) -> float:
	var y: float = runs.floors[run]
	for liquid in liquids:
		y -= self.depth(run, liquid, weight)
	return y

# After a dig the runs are others. Those that have kept their floors and ceilings glide on.
func _carried(before: _Pool, plane: int) -> PackedInt32Array:
	var depths: PackedInt32Array = before.planes[plane] if plane < before.planes.size() else _Wire.zeros(before.runs.count)
	if before.runs == runs:
		return depths
	var carried: PackedInt32Array = planes[plane].duplicate()
	var size: int = runs.firsts.size() - 1
	for column in range(size):
		for run in range(runs.firsts[column], runs.firsts[column + 1]):
			var old: int = before.runs.run_at[runs.ceilings[run] * size + column]
			if old >= 0 and before.runs.floors[old] == runs.floors[run] and before.runs.ceilings[old] == runs.ceilings[run]:
				carried[run] = depths[old]
	return carried
