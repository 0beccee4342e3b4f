# Generated from scripts/mesh_dent/geometry/piece.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A patch of neighbouring triangles that becomes one collision shape.

const _Topology = preload("res://addons/mesh_dent/geometry/topology.gd")

const HULL_POINTS: int = 47

## The points that the shape is made from: three to a triangle, or those of a hull.
var points: PackedInt32Array = PackedInt32Array()

## Keeps a bounded number of the points: the outermost, then an even spread of the rest.
func reduce_to_hull(topology: _Topology) -> void:
	var all: PackedInt32Array = PackedInt32Array()
	points.sort()
	for point in points:
		if all.is_empty() or all[all.size() - 1] != point:
			all.append(point)
	points = all
	if all.size() <= HULL_POINTS:
		return
	points = PackedInt32Array()
	# Half of the 26 directions to a cube's faces, edges and corners; each gives two points.
	for code in range(13):
		var direction: Vector3 = Vector3((code % 3) - 1, (floori(code / 3.0) % 3) - 1, floori(code / 9.0) - 1)
		self.keep_extremes(all, topology.points, direction)
	var spare: int = HULL_POINTS - points.size()
	for index in range(spare):
		self.keep(all[floori(((index + 0.5) * all.size()) / spare)])

func places(topology: _Topology, offsets: PackedVector3Array) -> PackedVector3Array:
	var rest: PackedVector3Array = topology.points
	var result: PackedVector3Array = PackedVector3Array()
	for point in points:
		result.append((rest[point] + offsets[point]))
	return result

func keep_extremes(all: PackedInt32Array, rest: PackedVector3Array, direction: Vector3) -> void:
	var lowest: int = 0
	var highest: int = 0
	var low: float = INF
	var high: float = -INF
	for point in all:
		var along: float = rest[point].dot(direction)
		if along < low:
			low = along
			lowest = point
		if along > high:
			high = along
			highest = point
	self.keep(lowest)
	self.keep(highest)

func keep(point: int) -> void:
	if not points.has(point):
		points.append(point)
