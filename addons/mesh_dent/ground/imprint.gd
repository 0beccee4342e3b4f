# Generated from scripts/mesh_dent/ground/imprint.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The shape of something that is pressed into the ground, sampled on a rectangle of the grid's points.

const _Grid = preload("res://addons/mesh_dent/ground/grid.gd")
const _Imprint = preload("res://addons/mesh_dent/ground/imprint.gd")

## A narrower rim would fall between the grid's points.
const RIM_CELLS: float = 2.25
const ROUNDS: int = 6

var area: Rect2i = Rect2i()
## How far the underside is above its lowest point. It goes on outwards as the track's wall. INF where that is far.
var rises: PackedFloat32Array = PackedFloat32Array()
## The metres along the ground for each metre of rise. With it, a rise tells the distance from the track's edge.
var runs: PackedFloat32Array = PackedFloat32Array()
## The rises of the points that bear the weight.
var bearing: PackedFloat32Array = PackedFloat32Array()
## How far the lowest point is pressed below the untouched surface. When negative, it only flattens rims.
var depth: float = 0.0
var rim_height: float = 0.0
var rim_width: float = 1.0

static func create(grid: _Grid) -> _Imprint:
	var imprint: _Imprint = _Imprint.new()
	imprint.rim_width = grid.grain * RIM_CELLS
	return imprint

func cover(points: Rect2i) -> void:
	area = points
	rises.resize(points.get_area())
	rises.fill(INF)
	runs.resize(points.get_area())
	bearing.clear()

## Samples a bowl with a flat floor, which is `depth` deep and meets the surface at `radius`.
func sample_bowl(grid: _Grid, center: Vector3, radius: float) -> void:
	var flat: float = maxf(radius * 0.4, grid.grain)
	var wall: float = maxf(radius - flat, grid.grain * 0.5)
	var first: Vector3 = (grid.place_of(Vector2(area.position)) - center)
	runs.fill(wall / (2.0 * depth))
	for z in range(area.size.y):
		for x in range(area.size.x):
			var distance: float = Vector2(first.x + x * grid.cell.x, first.z + z * grid.cell.y).length()
			var share: float = maxf(distance - flat, 0.0) / wall
			rises[z * area.size.x + x] = depth * (share * share if share < 1.0 else 2.0 * share - 1.0)

## The depth, up to `most`, at which the squares of the bearing points' depths add up to `sum`. That is Bekker's law
## of sinkage with an exponent of 2: soft ground pushes back harder as it is packed.
func depth_for(sum: float, most: float) -> float:
	var points: PackedFloat32Array = bearing
	# One point alone would sink this far. From above, Newton's method on the root of the sum never overshoots.
	var guess: float = minf(most, sqrt(sum))
	for _round in range(ROUNDS):
		var squares: float = 0.0
		var depths: float = 0.0
		for rise in points:
			if rise >= guess:
				continue
			depths += guess - rise
			squares += (guess - rise) * (guess - rise)
		if squares <= sum * 1.02:
			break
		guess -= (squares - sqrt(squares * sum)) / depths
	return guess
