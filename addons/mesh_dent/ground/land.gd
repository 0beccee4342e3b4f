# Generated from scripts/mesh_dent/ground/land.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## One ground as numbers, in its own space: what bodies press into, and what the tiles show.

const _Grid = preload("res://addons/mesh_dent/ground/grid.gd")
const _Hills = preload("res://addons/mesh_dent/ground/hills.gd")
const _Imprint = preload("res://addons/mesh_dent/ground/imprint.gd")
const _Tracks = preload("res://addons/mesh_dent/ground/tracks.gd")
const _Land = preload("res://addons/mesh_dent/ground/land.gd")

## 512 by 512, which takes about a fifth of a second.
const MAX_BOWL_POINTS: int = 262144

var grid: _Grid = _Grid.new()
var hills: _Hills = _Hills.new()
var tracks: _Tracks = _Tracks.new()
## Used again by every press.
var imprint: _Imprint = _Imprint.new()
var max_depth: float = 0.0
## In pascals for a square metre of depth.
var resistance: float = 1.0
## A rim's height for each metre of its track's depth.
var rim: float = 0.0

static func create(layout: _Grid) -> _Land:
	var land: _Land = _Land.new()
	land.grid = layout
	land.tracks.grid = layout
	land.imprint = _Imprint.create(layout)
	return land

## Presses the imprint in, to `depth`.
func press(depth: float) -> void:
	imprint.depth = depth
	imprint.rim_height = maxf(depth, 0.0) * rim
	tracks.press(imprint)

## Returns false, and does nothing, if the bowl covers too much of the ground.
func press_bowl(center: Vector3, radius: float, depth: float) -> bool:
	var reach: Vector3 = (Vector3.ONE * (maxf(radius, grid.grain * 1.5) + imprint.rim_width))
	var area: Rect2i = grid.points_between((center - reach), (center + reach))
	if area.get_area() > MAX_BOWL_POINTS:
		return false
	imprint.depth = minf(depth, max_depth)
	if not area.has_area() or imprint.depth < _Tracks.LEAST_CHANGE:
		return true
	imprint.cover(area)
	imprint.sample_bowl(grid, center, radius)
	self.press(imprint.depth)
	return true
