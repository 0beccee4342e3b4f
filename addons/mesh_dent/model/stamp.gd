# Generated from scripts/mesh_dent/model/stamp.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A hit's map of heights, unpacked. The metal around the hitter is pulled in with it, so it gets a skirt.

const _Hit = preload("res://addons/mesh_dent/model/hit.gd")
const _Stamp = preload("res://addons/mesh_dent/model/stamp.gd")

## For each cell of the map.
const CELL_COST: float = 3.5

var side: int = 0
## For each place, how deep a flat surface is pushed there, and the hitter's height.
var cells: PackedVector2Array = PackedVector2Array()
## The least of those depths.
var shallowest: float = INF
# The skirt falls off with the square of the distance, so its root falls evenly. Each cell keeps the place under the
# hitter that pulls it deepest, with that place's root as z.
var pulls: PackedVector3Array = PackedVector3Array()
var roots: PackedFloat32Array = PackedFloat32Array()

## How far beyond the hitter the skirt reaches.
static func skirt_of(hit: _Hit) -> float:
	return hit.radius * (0.3 + (0.25 * minf(hit.falloff, 2.0)) / 1.5) if hit.kind == _Hit.Kind.IMPACT else 0.0

static func create(hit: _Hit) -> _Stamp:
	var stamp: _Stamp = _Stamp.new()
	var depth: float = hit.push.length()
	var skirt: float = maxf(skirt_of(hit), _Hit.SHORTEST)
	stamp.side = hit.side()
	var step: Vector2 = (hit.area.size / ((stamp.side - 1) * skirt))
	for row in range(stamp.side):
		for column in range(stamp.side):
			var root: float = sqrt(maxf(1.0 - (2.0 * hit.heights[row * stamp.side + column]) / _Hit.MISS, 0.0))
			stamp.roots.append(root)
			stamp.pulls.append(Vector3(column * step.x, row * step.y, root))
	stamp.spread(step, 1)
	stamp.spread(step, -1)
	if stamp.side > 2:
		stamp.soften()
	for cell in range(hit.heights.size()):
		var pushed: float = depth * stamp.roots[cell] * stamp.roots[cell]
		stamp.cells.append(Vector2(pushed, (2.0 * depth * hit.heights[cell]) / _Hit.MISS))
		stamp.shallowest = minf(stamp.shallowest, pushed)
	return stamp

# Rounds off the steps that the grid leaves along a curved rim. It only ever deepens, so the hitter still fits.
func soften() -> void:
	var sharp: PackedFloat32Array = roots.duplicate()
	var row: int = side
	for y in range(1, row - 1):
		for cell in range(y * row + 1, y * row + row - 1):
			var around: float = (sharp[cell - 1] + sharp[cell + 1] + sharp[cell - row] + sharp[cell + row]) * 0.25
			roots[cell] = maxf(sharp[cell], around)

# One sweep of a distance transform: each cell tries the pulls of the neighbours that came before it.
func spread(step: Vector2, way: int) -> void:
	var from: PackedVector3Array = pulls
	var best: PackedFloat32Array = roots
	var count: int = from.size()
	var behind: PackedInt32Array = PackedInt32Array([way, (side - 1) * way, side * way, (side + 1) * way])
	for turn in range(count):
		var cell: int = turn if way > 0 else count - 1 - turn
		var here: Vector2 = (Vector2(cell % side, floori(float(cell) / side)) * step)
		for back in behind:
			var other: int = cell - back
			if other < 0 or other >= count or best[other] <= best[cell]:
				continue
			var pull: Vector3 = from[other]
			var root: float = pull.z - here.distance_to(Vector2(pull.x, pull.y))
			if root <= best[cell]:
				continue
			best[cell] = root
			from[cell] = pull
