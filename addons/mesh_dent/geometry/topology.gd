# Generated from scripts/mesh_dent/geometry/topology.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## How the vertices of all of a mesh's surfaces hang together. It never changes, so instances share it.
##
## Vertices at one place form a point, which moves as one, so nothing tears. Those of a point that also share a normal
## form a group, which is shaded as one: a UV seam stays smooth and a hard edge stays hard. A group is named by its
## first vertex. Lists are linked through the `next_` arrays and end in -1.

const _PointTree = preload("res://addons/mesh_dent/geometry/point_tree.gd")
const _Topology = preload("res://addons/mesh_dent/geometry/topology.gd")

const WELD_CELLS: int = 32768
## About two degrees.
const SAME_NORMAL: float = 0.03

var low: Vector3 = Vector3.ZERO
var high: Vector3 = Vector3.ZERO
## Vertices this close are one point. It is two steps of a compressed mesh's positions.
var tolerance: float = 0.0
var points: PackedVector3Array = PackedVector3Array()
var tree: _PointTree = _PointTree.new()
## The share of the surface that each point stands for.
var areas: PackedFloat32Array = PackedFloat32Array()
var total_area: float = 0.0
var vertex_counts: PackedInt32Array = PackedInt32Array()
var point_of_vertex: PackedInt32Array = PackedInt32Array()
var triangle_count: int = 0
## The longest edge of a typical triangle.
var typical_edge: float = 0.0
## Whether the triangles are much of a size, and no slivers.
var is_even: bool = true
## This also heads the list of all of a point's vertices, which `next_copy` links.
var first_group: PackedInt32Array = PackedInt32Array()
var next_copy: PackedInt32Array = PackedInt32Array()
var next_group: PackedInt32Array = PackedInt32Array()
var next_vertex: PackedInt32Array = PackedInt32Array()
## For each triangle at a group, its other two points. A group's stretch ends where the next vertex's starts.
var fans: PackedInt32Array = PackedInt32Array()
var fan_starts: PackedInt32Array = PackedInt32Array()
## The normal that each group's triangles have at rest; zero where they have no area.
var group_normals: PackedVector3Array = PackedVector3Array()

## `normals` has one for each vertex, zero where a surface has none. There must be at least one vertex.
static func create(positions: PackedVector3Array, normals: PackedVector3Array, indices: PackedInt32Array, surfaces: int) -> _Topology:
	var topology: _Topology = _Topology.new()
	topology.measure(positions)
	# Each surface is compressed on a lattice of its own, so copies of a vertex differ more between surfaces.
	topology.weld(positions, 0.5 if surfaces > 1 else 0.02)
	topology.link_fans(indices, topology.link_groups(normals))
	topology.tree = _PointTree.create(topology.points, topology.measure_triangles(indices))
	return topology

## The point that rests at `place`, or -1. It tries the point of `likely_vertex` first.
func find_point(place: Vector3, likely_vertex: int) -> int:
	if likely_vertex < point_of_vertex.size():
		var likely: int = point_of_vertex[likely_vertex]
		if points[likely].distance_to(place) == 0.0:
			return likely
	return tree.nearest(place, tolerance * 2.0)

## For each triangle at a point, its other two points.
func fan_of(point: int) -> PackedInt32Array:
	var fan: PackedInt32Array = PackedInt32Array()
	var group: int = first_group[point]
	while group >= 0:
		fan.append_array(fans.slice(fan_starts[group], fan_starts[group + 1]))
		group = next_group[group]
	return fan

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
	next_copy = self.empty_lists(normals.size())
	vertex_counts.resize(points.size())
	for vertex in range(normals.size()):
		var point: int = point_of_vertex[vertex]
		vertex_counts[point] += 1
		var last: int = -1
		var group: int = first_group[point]
		if group >= 0:
			next_copy[vertex] = next_copy[group]
			next_copy[group] = vertex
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

func link_fans(indices: PackedInt32Array, group_of_vertex: PackedInt32Array) -> void:
	var starts: PackedInt32Array = fan_starts
	var point_of: PackedInt32Array = point_of_vertex
	var rest: PackedVector3Array = points
	var normals: PackedVector3Array = group_normals
	starts.resize(group_of_vertex.size() + 1)
	normals.resize(group_of_vertex.size())
	normals.fill(Vector3.ZERO)
	fans.resize(indices.size() * 2)
	# Each start first marks the end of its stretch, which is then filled backwards.
	for vertex in indices:
		starts[group_of_vertex[vertex]] += 2
	for group in range(1, starts.size()):
		starts[group] += starts[group - 1]
	for corner in range(indices.size()):
		var first: int = corner - (corner % 3)
		var group: int = group_of_vertex[indices[corner]]
		var next: int = point_of[indices[first + ((corner + 1) % 3)]]
		var last: int = point_of[indices[first + ((corner + 2) % 3)]]
		var here: Vector3 = rest[point_of[group]]
		starts[group] -= 2
		fans[starts[group]] = next
		fans[starts[group] + 1] = last
		normals[group] = (normals[group] + (rest[last] - here).cross((rest[next] - here)))
	for group in range(normals.size()):
		normals[group] = normals[group].normalized()

# Returns the longest edge at each point.
func measure_triangles(indices: PackedInt32Array) -> PackedFloat32Array:
	var point_of: PackedInt32Array = point_of_vertex
	var edges: PackedFloat32Array = PackedFloat32Array()
	edges.resize(points.size())
	areas.resize(points.size())
	for first in range(0, indices.size(), 3):
		var a: Vector3 = points[point_of[indices[first]]]
		var b: Vector3 = points[point_of[indices[first + 1]]]
		var c: Vector3 = points[point_of[indices[first + 2]]]
		var area: float = (c - a).cross((b - a)).length() * 0.5
		var longest: float = maxf(maxf(a.distance_to(b), b.distance_to(c)), c.distance_to(a))
		for corner in range(first, first + 3):
			var point: int = point_of[indices[corner]]
			areas[point] += area / 3.0
			if longest > edges[point]:
				edges[point] = longest
		triangle_count += 1
		total_area += area
		typical_edge += longest * area
	if total_area > 0.0:
		typical_edge /= total_area
	is_even = typical_edge * typical_edge * triangle_count < total_area * 10.0
	return edges

static func empty_lists(count: int) -> PackedInt32Array:
	var lists: PackedInt32Array = PackedInt32Array()
	lists.resize(count)
	lists.fill(-1)
	return lists
