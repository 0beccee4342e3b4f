# Generated from scripts/mesh_dent/geometry/topology.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## How the vertices of all of a mesh's surfaces hang together. It never changes, so instances share it.
##
## Vertices at one place form a point, which moves as one, so nothing tears. Those of a point that also share a normal
## form a group, which is shaded as one: a UV seam stays smooth and a hard edge stays hard. A group is named by its
## first vertex. Lists are linked through the `next_` arrays and end in -1.

const _PointGrid = preload("res://addons/mesh_dent/geometry/point_grid.gd")
const _Topology = preload("res://addons/mesh_dent/geometry/topology.gd")

const WELD_CELLS: int = 32768
## About two degrees.
const SAME_NORMAL: float = 0.03

var low: Vector3 = Vector3.ZERO
var high: Vector3 = Vector3.ZERO
## Vertices this close are one point. It is two steps of a compressed mesh's positions.
var tolerance: float = 0.0
var points: PackedVector3Array = PackedVector3Array()
var grid: _PointGrid = _PointGrid.new()
## The share of the surface that each point stands for.
var areas: PackedFloat32Array = PackedFloat32Array()
var total_area: float = 0.0
var vertex_counts: PackedInt32Array = PackedInt32Array()
var point_of_vertex: PackedInt32Array = PackedInt32Array()
## The point at each corner, three to a triangle.
var corners: PackedInt32Array = PackedInt32Array()
## Each triangle's normal at rest, as long as twice its area.
var faces: PackedVector3Array = PackedVector3Array()
var first_group: PackedInt32Array = PackedInt32Array()
var next_group: PackedInt32Array = PackedInt32Array()
var next_vertex: PackedInt32Array = PackedInt32Array()
var first_corner: PackedInt32Array = PackedInt32Array()
var next_corner: PackedInt32Array = PackedInt32Array()
var face_of_corner: PackedInt32Array = PackedInt32Array()

## `normals` has one for each vertex, zero where a surface has none. There must be at least one vertex.
static func create(positions: PackedVector3Array, normals: PackedVector3Array, indices: PackedInt32Array, surfaces: int) -> _Topology:
	var topology: _Topology = _Topology.new()
	topology.measure(positions)
	# Each surface is compressed on a lattice of its own, so copies of a vertex differ more between surfaces.
	topology.weld(positions, 0.5 if surfaces > 1 else 0.02)
	topology.link_triangles(indices, topology.link_groups(normals))
	topology.grid = _PointGrid.create(topology.points, topology.low, topology.high)
	return topology

## The point that rests at `place`, or -1. It tries the point of `likely_vertex` first.
func find_point(place: Vector3, likely_vertex: int) -> int:
	if likely_vertex < point_of_vertex.size():
		var likely: int = point_of_vertex[likely_vertex]
		if points[likely].distance_to(place) == 0.0:
			return likely
	var nearest: int = -1
	var distance: float = tolerance * 2.0
	for point in grid.gather(place, Vector3(distance, distance, distance)):
		if points[point].distance_to(place) > distance:
			continue
		distance = points[point].distance_to(place)
		nearest = point
	return nearest

func measure(positions: PackedVector3Array) -> void:
	low = positions[0]
	high = positions[0]
	for position in positions:
		low = low.min(position)
		high = high.max(position)
	var size: Vector3 = (high - low)
	tolerance = maxf(maxf(maxf(size.x, size.y), size.z) / WELD_CELLS, 0.000000001)

# Looks each vertex up on a fine lattice, and in the next cells too when it is within `margin` cells of them.
func weld(positions: PackedVector3Array, margin: float) -> void:
	var point_in_cell: Dictionary = Dictionary()
	var row: int = WELD_CELLS + 4
	var start: Vector3 = Vector3(1.5, 1.5, 1.5)
	point_of_vertex.resize(positions.size())
	for vertex in range(positions.size()):
		var at: Vector3 = (((positions[vertex] - low) / tolerance) + start)
		var point: int = -1
		for z in range(int(at.z - margin), int(at.z + margin) + 1):
			for y in range(int(at.y - margin), int(at.y + margin) + 1):
				for x in range(int(at.x - margin), int(at.x + margin) + 1):
					if point < 0:
						point = point_in_cell.get((z * row + y) * row + x, -1)
		if point < 0:
			point = points.size()
			point_in_cell.set((int(at.z) * row + int(at.y)) * row + int(at.x), point)
			points.append(positions[vertex])
		point_of_vertex[vertex] = point

# Returns each vertex's group. A point's first group is that of its first vertex.
func link_groups(normals: PackedVector3Array) -> PackedInt32Array:
	var group_of_vertex: PackedInt32Array = self.empty_lists(normals.size())
	first_group = self.empty_lists(points.size())
	next_group = self.empty_lists(normals.size())
	next_vertex = self.empty_lists(normals.size())
	vertex_counts.resize(points.size())
	for vertex in range(normals.size()):
		var point: int = point_of_vertex[vertex]
		vertex_counts[point] += 1
		var last: int = -1
		var group: int = first_group[point]
		while group >= 0 and normals[group].distance_to(normals[vertex]) > SAME_NORMAL:
			last = group
			group = next_group[group]
		if group >= 0:
			next_vertex[vertex] = next_vertex[group]
			next_vertex[group] = vertex
		else:
			group = vertex
			if last >= 0:
				next_group[last] = group
			else:
				first_group[point] = group
		group_of_vertex[vertex] = group
	return group_of_vertex

func link_triangles(indices: PackedInt32Array, group_of_vertex: PackedInt32Array) -> void:
	first_corner = self.empty_lists(group_of_vertex.size())
	next_corner.resize(indices.size())
	face_of_corner.resize(indices.size())
	corners.resize(indices.size())
	areas.resize(points.size())
	for first in range(0, indices.size(), 3):
		var a: Vector3 = points[point_of_vertex[indices[first]]]
		var b: Vector3 = points[point_of_vertex[indices[first + 1]]]
		var c: Vector3 = points[point_of_vertex[indices[first + 2]]]
		var face: Vector3 = (c - a).cross((b - a))
		var third: float = face.length() / 6.0
		for corner in range(first, first + 3):
			var point: int = point_of_vertex[indices[corner]]
			var group: int = group_of_vertex[indices[corner]]
			corners[corner] = point
			areas[point] += third
			face_of_corner[corner] = faces.size()
			next_corner[corner] = first_corner[group]
			first_corner[group] = corner
		faces.append(face)
		total_area += third * 3.0

static func empty_lists(count: int) -> PackedInt32Array:
	var lists: PackedInt32Array = PackedInt32Array()
	lists.resize(count)
	lists.fill(-1)
	return lists
