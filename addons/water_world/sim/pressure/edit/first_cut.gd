# Generated from scripts/water_world/sim/pressure/edit/first_cut.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Makes the dry runs and the pipes of a rectangle of chunks, in a network that has none yet. The result is that of
## `_Cutting` and `_Joining`, which a test holds it to. They took most of the time of loading a large world, so this
## fills the arrays directly, with no call for each run.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Slots = preload("res://addons/water_world/sim/pressure/state/slots.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")

## The rectangle is in cells.
static func cut(net: _Network, left: int, top: int, width: int, height: int) -> void:
	# Where each column's runs start, and after the last, where they end.
	var starts: PackedInt32Array = PackedInt32Array([0])
	var heights: PackedInt32Array = PackedInt32Array()
	for x in range(left, left + width, net.grid.chunk_size):
		_scan(net.grid, x, top, height, starts, heights)
	_make_runs(net, left, -top - height, starts, heights)
	_make_pipes(net, _find_pairs(net.runs, starts))

# Appends the base and ceiling of each run in a column of chunks, column by column from the bottom up.
static func _scan(grid: _Grid, x: int, top: int, height: int, starts: PackedInt32Array, heights: PackedInt32Array) -> void:
	var size: int = grid.chunk_size
	# The rows from the top down, and their heights. In a chunk that is all rock or all open, the lowest stands for all.
	var solid: PackedByteArray = PackedByteArray()
	var rows: PackedInt32Array = PackedInt32Array()
	for y in range(top, top + height, size):
		var plane: PackedByteArray = grid.solid_plane_at(x, y)
		var skipped: int = 0 if plane.has(1 - plane[0]) else size - 1
		solid.append_array(plane.slice(skipped * size))
		rows.append_array(PackedInt32Array(range(-1 - y - skipped, -1 - y - size, -1)))
	var shift: int = grid.shift
	for column in range(size):
		var below: int = 1
		for at in range(solid.size() - size + column, -1, -size):
			if solid[at] == below:
				continue
			below = solid[at]
			heights.append(rows[at >> shift])
		if below == 0:
			heights.append(-top)
		starts.append(heights.size() >> 1)

static func _make_runs(net: _Network, left: int, lowest: int, starts: PackedInt32Array, heights: PackedInt32Array) -> void:
	var runs: _Runs = net.runs
	runs.create_columns(left, starts)
	net.fit()
	var bases: PackedFloat64Array = runs.base
	var ceilings: PackedFloat64Array = runs.ceiling
	for run in range(runs.slots):
		bases[run] = heights[run * 2]
		ceilings[run] = heights[run * 2 + 1]
		if bases[run] == lowest and net.grid.contains(runs.x[run], -lowest):
			runs.footing[run] = _Runs.UNLOADED
	_Slots.copy(bases, runs.level)
	_Slots.copy(bases, runs.head)
	_Slots.copy(ceilings, runs.brim)
	runs.drag.fill(net.liquids.drag[0])
	_Slots.copy(bases, net.activity.reported)
	net.pipes.first_end.fill(-1)
	net.groups.group_of.fill(-1)

# The left and right run of each pipe, in the order of their keys.
static func _find_pairs(runs: _Runs, starts: PackedInt32Array) -> PackedInt32Array:
	var bases: PackedFloat64Array = runs.base
	var ceilings: PackedFloat64Array = runs.ceiling
	var pairs: PackedInt32Array = PackedInt32Array()
	for column in range(starts.size() - 2):
		var a: int = starts[column]
		var b: int = starts[column + 1]
		while a < starts[column + 1] and b < starts[column + 2]:
			if bases[a] < ceilings[b] and bases[b] < ceilings[a]:
				pairs.append(a)
				pairs.append(b)
			if ceilings[a] < ceilings[b]:
				a += 1
			else:
				b += 1
	return pairs

static func _make_pipes(net: _Network, pairs: PackedInt32Array) -> void:
	var pipes: _Pipes = net.pipes
	pipes.reserve(pairs.size() >> 1)
	net.activity.fit()
	var bases: PackedFloat64Array = net.runs.base
	var ceilings: PackedFloat64Array = net.runs.ceiling
	var columns: PackedInt32Array = net.runs.x
	var first_end: PackedInt32Array = pipes.first_end
	var next_end: PackedInt32Array = pipes.next_end
	var counts: PackedInt32Array = pipes.count
	# An end's number is its place in `pairs`. Going backwards leaves each run's list in the order of the keys.
	for end in range(pairs.size() - 1, -1, -1):
		next_end[end] = first_end[pairs[end]]
		first_end[pairs[end]] = end
		counts[pairs[end]] += 1
	var lefts: PackedInt32Array = pipes.left
	var rights: PackedInt32Array = pipes.right
	var keys: PackedInt64Array = pipes.key
	var sills: PackedFloat64Array = pipes.sill
	var openings: PackedFloat32Array = pipes.height
	var wet_above: PackedFloat64Array = pipes.wet_above
	var shares: PackedFloat32Array = pipes.share
	for pipe in range(pipes.slots):
		var a: int = pairs[pipe * 2]
		var b: int = pairs[pipe * 2 + 1]
		var sill: float = maxf(bases[a], bases[b])
		lefts[pipe] = a
		rights[pipe] = b
		keys[pipe] = columns[a] * _Grid.KEY_STRIDE + int(sill)
		sills[pipe] = sill
		openings[pipe] = minf(ceilings[a], ceilings[b]) - sill
		wet_above[pipe] = sill + _Tuning.SHEET
		shares[pipe] = _Pipes.ALL_SHARES / maxi(2, maxi(counts[a], counts[b]))
