# Generated from scripts/water_world/net/chunk_runs.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The runs of one chunk: its vertical stretches of open cells, column by column and each from the bottom up. Both ends
## work them out from the solid cells, so a plane of liquid needs no addresses. A y is down from the chunk's top.

const _ChunkRuns = preload("res://addons/water_world/net/chunk_runs.gd")

var solid: PackedByteArray = PackedByteArray()
var count: int = 0
## Each column's first run, and then their count.
var firsts: PackedInt32Array = PackedInt32Array([0])
var floors: PackedByteArray = PackedByteArray()
var ceilings: PackedByteArray = PackedByteArray()
## By cell, its run or -1.
var run_at: PackedInt32Array = PackedInt32Array()

static func create(cells: PackedByteArray, size: int) -> _ChunkRuns:
	var runs: _ChunkRuns = _ChunkRuns.new()
	var holders: PackedInt32Array = runs.run_at
	runs.solid = cells
	holders.resize(cells.size())
	holders.fill(-1)
	var run: int = -1
	for column in range(size):
		var open: bool = false
		for row in range(size - 1, -1, -1):
			if (cells[row * size + column] == 0) != open:
				open = not open
				run += int(open)
				if open:
					runs.floors.append(row + 1)
				else:
					runs.ceilings.append(row + 1)
			if open:
				holders[row * size + column] = run
		if open:
			runs.ceilings.append(0)
		runs.firsts.append(run + 1)
	runs.count = run + 1
	return runs

## For each run, the one of a frame's strip that it is part of, or -1. The chunk lies `top` cells down the strip.
func places_in(first_runs: PackedInt32Array, strip_ceilings: PackedFloat32Array, top: int) -> PackedInt32Array:
	var places: PackedInt32Array = PackedInt32Array()
	for column in range(firsts.size() - 1):
		var place: int = first_runs[column]
		var end: int = first_runs[column + 1]
		for run in range(firsts[column], firsts[column + 1]):
			while place < end and strip_ceilings[place] >= top + floors[run]:
				place += 1
			places.append(place if place < end else -1)
	return places
