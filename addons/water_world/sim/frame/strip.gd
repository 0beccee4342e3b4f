# Generated from scripts/water_world/sim/frame/strip.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## One column of chunks in a frame: its terrain, and the liquid that stands in it. Every flow rule is told in runs,
## which are vertical stretches of open cells. A y is in cells down from the strip's top.

const _Strip = preload("res://addons/water_world/sim/frame/strip.gd")

## In cells. The width is a chunk's.
var x: int = 0
var y: int = 0
var width: int = 0
var height: int = 0
## Row by row, 1 where liquid cannot be.
var solid: PackedByteArray = PackedByteArray()
## The runs go column by column, each from the bottom up. This has each column's first, and then their count.
var first_runs: PackedInt32Array = PackedInt32Array()
## By run. They may lie a little outside the strip.
var floors: PackedFloat32Array = PackedFloat32Array()
var ceilings: PackedFloat32Array = PackedFloat32Array()
## By run, the top of its liquid; or its floor, if it holds no more than a film.
var tops: PackedFloat32Array = PackedFloat32Array()
## By run, its one liquid; or -1 less the place in `layers` where its several begin.
var liquids: PackedInt32Array = PackedInt32Array()
## By run, how fast its surface goes to the right, in cells a step.
var speeds: PackedFloat32Array = PackedFloat32Array()
## Pairs of a liquid and its top, from the lightest down. A liquid of -1 ends a run's list.
var layers: PackedFloat32Array = PackedFloat32Array()
## Whether any run has a top above its floor.
var wet: bool = false
## What `tops` was `steps_apart` steps ago. That is 0 if the last step moved nothing here.
var earlier_tops: PackedFloat32Array = PackedFloat32Array()
var steps_apart: int = 0
## Whether the frame's last update changed its runs, and its liquid.
var recut: bool = false
var changed: bool = false
## Whether its liquid is still to be read.
var stale: bool = false
## For the reader alone: the count of edits that the runs are good for, its names for them, and what falls here.
var listed_at: int = -1
var run_ids: PackedInt32Array = PackedInt32Array()
var parcels: PackedFloat32Array = PackedFloat32Array()

static func create(left: int, top: int, columns: int, rows: int) -> _Strip:
	var strip: _Strip = _Strip.new()
	strip.x = left
	strip.y = top
	strip.width = columns
	strip.height = rows
	return strip
