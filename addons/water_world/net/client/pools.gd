# Generated from scripts/water_world/net/client/pools.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## All the standing liquid on a client, and the questions asked of it.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Wire = preload("res://addons/water_world/net/wire.gd")
const _Pool = preload("res://addons/water_world/net/client/pool.gd")

var grid: _Grid
## As in `_Liquids`.
var order: PackedInt32Array = PackedInt32Array()
var liquid_count: int = 1
## By chunk key.
var chunks: Dictionary = Dictionary()
## How far every pool is on its way, from 0 to 1.
var weight: float = 1.0
# Of the run that `_gather` last found.
var _floor: int = 0
var _ceiling: int = 0
var _depths: PackedFloat64Array = PackedFloat64Array()

## Adds to `parts`, by liquid, what stands in column x between two ys.
func add_between(x: int, top: float, bottom: float, parts: PackedFloat64Array) -> void:
	var row: int = ceili(bottom) - 1
	while row + 1 > top:
		if not self._gather(x, row):
			row = (row if grid.is_loaded(x, row) else row & ~grid.mask) - 1
			continue
		var y: float = _floor
		for liquid in order:
			parts[liquid] += maxf(0.0, minf(y, bottom) - maxf(y - _depths[liquid], top))
			y -= _depths[liquid]
		row = _ceiling - 1

## As `_Simulation.surface_at`.
func surface_at(x: int, y: int) -> float:
	var depth: float = _Amount.sum(_depths) if self._gather(x, y) else 0.0
	return _floor - depth if depth > 0.0 else INF

## As `_FlowRule.wet_stretches`.
func wet_stretches(x: int, first: int, last: int) -> PackedInt32Array:
	var found: PackedInt32Array = PackedInt32Array()
	var row: int = last
	while row >= first:
		var surface: float = self.surface_at(x, row)
		if surface + _Liquids.FILM < mini(_floor, last + 1):
			found.append_array(PackedInt32Array([x, floori(surface + _Liquids.FILM), _floor - 1]))
		row = (row if grid.is_solid(x, row) else _ceiling) - 1
	return found

## Whether a point is in rock or under a surface.
func stops(x: float, y: float) -> bool:
	var top: float = self._top_at(floori(x), floori(y))
	return top == INF or top <= y

func speed_at(x: int, y: int) -> float:
	if self._top_at(x, y) >= y + 1:
		return 0.0
	var pool: _Pool = chunks.get(grid.key_at(x, y))
	return 0.0 if pool.planes.is_empty() else pool.planes[0][pool.runs.run_at[grid.index(x, y)]] / _Wire.SPEED_UNITS

# The surface of the run that holds a cell, which is its floor when it is dry. INF where there is no run.
func _top_at(x: int, y: int) -> float:
	var pool: _Pool = chunks.get(grid.key_at(x, y))
	var run: int = -1 if pool == null else pool.runs.run_at[grid.index(x, y)]
	return INF if run < 0 else (y & ~grid.mask) + pool.top(run, weight)

# Finds the run that holds a cell, if any. It is cut at the borders of chunks, and as deep as its parts together.
func _gather(x: int, y: int) -> bool:
	if grid.is_solid(x, y):
		return false
	var mask: int = grid.mask
	var row: int = y
	while not grid.is_solid(x, row):
		var lower: _Pool = chunks.get(grid.key_at(x, row))
		row = (row & ~mask) + lower.runs.floors[lower.runs.run_at[grid.index(x, row)]]
	_floor = row
	_depths.resize(liquid_count)
	_depths.fill(0.0)
	while not grid.is_solid(x, row - 1):
		var pool: _Pool = chunks.get(grid.key_at(x, row - 1))
		var run: int = pool.runs.run_at[grid.index(x, row - 1)]
		for liquid in pool.liquids:
			_depths[liquid] += pool.depth(run, liquid, weight)
		row = ((row - 1) & ~mask) + pool.runs.ceilings[run]
	_ceiling = row
	return true
