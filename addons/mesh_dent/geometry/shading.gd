# Generated from scripts/mesh_dent/geometry/shading.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Works out how the surface has turned around the points that moved. Authored normals are turned with it, not
## replaced, so weighted and hand-edited normals survive and a dent has no visible border.

const _Topology = preload("res://addons/mesh_dent/geometry/topology.gd")
const _Shading = preload("res://addons/mesh_dent/geometry/shading.gd")

## Where each point is drawn.
var places: PackedVector3Array = PackedVector3Array()
## The vertices of the triangles that the last update changed.
var vertices: PackedInt32Array = PackedInt32Array()
## For each of `vertices`, the rotation from its normal at rest.
var turns: Array[Quaternion] = []
var topology: _Topology = _Topology.new()
# What equals `visit` has been seen in this update, so nothing needs clearing.
var visits: PackedInt32Array = PackedInt32Array()
var visit: int = 0

static func create(of: _Topology) -> _Shading:
	var shading: _Shading = _Shading.new()
	shading.topology = of
	shading.places = of.points.slice(0)
	shading.visits.resize(of.points.size())
	return shading

func move(points: PackedInt32Array, offsets: PackedVector3Array) -> void:
	var rest: PackedVector3Array = topology.points
	var now: PackedVector3Array = places
	for point in points:
		now[point] = (rest[point] + offsets[point])

func update(moved: PackedInt32Array) -> void:
	var now: PackedVector3Array = places
	var first_group: PackedInt32Array = topology.first_group
	var next_group: PackedInt32Array = topology.next_group
	var next_vertex: PackedInt32Array = topology.next_vertex
	var fans: PackedInt32Array = topology.fans
	var fan_starts: PackedInt32Array = topology.fan_starts
	var normals: PackedVector3Array = topology.group_normals
	var turned: PackedInt32Array = PackedInt32Array()
	var rotations: Array[Quaternion] = []
	for point in self.with_neighbours(moved):
		var here: Vector3 = now[point]
		var group: int = first_group[point]
		while group >= 0:
			var after: Vector3 = Vector3.ZERO
			for at in range(fan_starts[group], fan_starts[group + 1], 2):
				after = (after + (now[fans[at + 1]] - here).cross((now[fans[at]] - here)))
			after = after.normalized()
			# Either is zero where the triangles have no area.
			var has_area: bool = normals[group].length_squared() + after.length_squared() > 1.5
			var turn: Quaternion = Quaternion(normals[group], after) if has_area else Quaternion.IDENTITY
			var vertex: int = group
			while vertex >= 0:
				turned.append(vertex)
				rotations.append(turn)
				vertex = next_vertex[vertex]
			group = next_group[group]
	vertices = turned
	turns = rotations

func with_neighbours(moved: PackedInt32Array) -> PackedInt32Array:
	visit += 1
	var mark: int = visit
	var seen: PackedInt32Array = visits
	var first_group: PackedInt32Array = topology.first_group
	var next_group: PackedInt32Array = topology.next_group
	var fans: PackedInt32Array = topology.fans
	var fan_starts: PackedInt32Array = topology.fan_starts
	var around: PackedInt32Array = moved.slice(0)
	for point in moved:
		var group: int = first_group[point]
		while group >= 0:
			around.append_array(fans.slice(fan_starts[group], fan_starts[group + 1]))
			group = next_group[group]
	var found: PackedInt32Array = PackedInt32Array()
	for point in around:
		if seen[point] == mark:
			continue
		seen[point] = mark
		found.append(point)
	return found
