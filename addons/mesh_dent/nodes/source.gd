# Generated from scripts/mesh_dent/nodes/source.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## All that is prepared from a mesh and never changes. A hundred barrels share one.

const _Partition = preload("res://addons/mesh_dent/geometry/partition.gd")
const _Subdivision = preload("res://addons/mesh_dent/geometry/subdivision.gd")
const _Topology = preload("res://addons/mesh_dent/geometry/topology.gd")
const _Surface = preload("res://addons/mesh_dent/nodes/surface.gd")
const _Source = preload("res://addons/mesh_dent/nodes/source.gd")

const MAX_VERTICES: int = 1000000
const MAX_ADDED_TRIANGLES: int = 200000

static var in_use: Dictionary = Dictionary()
var mesh: Mesh = null
var surfaces: Array[_Surface] = []
## Null when the mesh cannot be dented.
var topology: _Topology = null
## What does not work on this mesh, as sentences that follow its name.
var warnings: PackedStringArray = PackedStringArray()
## The mesh has been edited since.
var stale: bool = false
var key: String = ""
var partitions: Dictionary = Dictionary()

static func of(original: Mesh, scale: Vector3, max_edge: float) -> _Source:
	# Turning a node changes the last digits of its scale.
	var rounded: Vector3 = scale.abs().snappedf(0.0001) if max_edge > 0.0 else Vector3.ONE
	var name: String = "" + str(original.get_instance_id()) + " " + str(rounded) + " " + str(max_edge)
	var source: _Source = (in_use.get(name).get_ref()) if in_use.has(name) else null
	if source != null and not source.stale:
		return source
	source = _Source.new()
	source.mesh = original
	source.key = name
	source.prepare(rounded, max_edge)
	original.changed.connect(source.mark_stale)
	in_use.set(name, weakref(source))
	return source

func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and not stale:
		in_use.erase(key)

## The mesh in hulls on a grid of `cells`, or in patches of triangles if that is zero.
func partition(cells: Vector3) -> _Partition:
	if not partitions.has(cells):
		partitions.set(cells, _Partition.for_triangles(topology) if cells.is_zero_approx() else _Partition.for_hulls(topology, cells))
	return partitions.get(cells)

func mark_stale() -> void:
	if not stale:
		in_use.erase(key)
	stale = true

func prepare(scale: Vector3, max_edge: float) -> void:
	var dentable: Array[_Surface] = []
	var vertices: int = 0
	for index in range(mesh.get_surface_count()):
		var surface: _Surface = _Surface.read(mesh, index)
		surfaces.append(surface)
		if surface.triangles.is_empty():
			warnings.append("will not dent on surface " + str(index) + ", which is not made of 3D triangles.")
			continue
		dentable.append(surface)
		vertices += surface.positions().size()
	if surfaces.is_empty():
		warnings.append("will not dent: its mesh has no surfaces.")
	if dentable.is_empty():
		return
	if vertices > MAX_VERTICES:
		warnings.append("will not dent: it has " + str(vertices) + " vertices, and the limit is " + str(MAX_VERTICES) + ".")
		return
	var positions: PackedVector3Array = PackedVector3Array()
	var indices: PackedInt32Array = PackedInt32Array()
	self.join(dentable, positions, indices)
	for position in positions:
		if position.is_finite():
			continue
		warnings.append("will not dent: one of its vertices is NaN or infinite.")
		return
	if max_edge > 0.0:
		var edge: float = _Subdivision.affordable_edge(positions, indices, scale, max_edge, MAX_ADDED_TRIANGLES)
		while not self.subdivide(dentable, scale, edge):
			edge *= 1.5
		if edge > max_edge:
			warnings.append("is too large for this max_edge_length, and is subdivided to " + str(snappedf(edge, 0.001)) + " m instead.")
		self.join(dentable, positions, indices)
	var normals: PackedVector3Array = PackedVector3Array()
	for surface in dentable:
		normals.append_array(_Surface.normals_in(surface.arrays))
		normals.resize(surface.first_vertex + surface.positions().size())
	topology = _Topology.create(positions, normals, indices, dentable.size())

# Changes nothing and returns false if it would add too many triangles.
static func subdivide(parts: Array[_Surface], scale: Vector3, edge: float) -> bool:
	var results: Array[_Subdivision] = []
	var budget: int = MAX_ADDED_TRIANGLES
	for surface in parts:
		var result: _Subdivision = _Subdivision.create(surface.positions(), surface.triangles, scale, edge, budget)
		if result == null:
			return false
		budget = result.cuts_left
		results.append(result)
	for index in range(parts.size()):
		parts[index].subdivide(results[index])
	return true

# Numbers the vertices of all surfaces through.
static func join(parts: Array[_Surface], positions: PackedVector3Array, indices: PackedInt32Array) -> void:
	positions.clear()
	indices.clear()
	for surface in parts:
		var first: int = positions.size()
		surface.first_vertex = first
		positions.append_array(surface.positions())
		if first == 0:
			indices.append_array(surface.triangles)
		else:
			for index in surface.triangles:
				indices.append(first + index)
