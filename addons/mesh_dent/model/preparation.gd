# Generated from scripts/mesh_dent/model/preparation.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The slow part of preparing a mesh: checking, subdividing and linking it. It uses no server, so any thread may run it.

const _Subdivision = preload("res://addons/mesh_dent/geometry/subdivision.gd")
const _Topology = preload("res://addons/mesh_dent/geometry/topology.gd")
const _Surface = preload("res://addons/mesh_dent/model/surface.gd")

const MAX_ADDED_TRIANGLES: int = 200000

## The surfaces that dent.
var surfaces: Array[_Surface] = []
var scale: Vector3 = Vector3.ONE
var max_edge: float = 0.0
## Those of all surfaces, numbered through.
var positions: PackedVector3Array = PackedVector3Array()
## Stays null when the mesh cannot be dented.
var topology: _Topology = null
var warnings: PackedStringArray = PackedStringArray()
var indices: PackedInt32Array = PackedInt32Array()
var edge: float = 0.0

## Returns about how many triangles the mesh will have.
func examine() -> float:
	self.join()
	for position in positions:
		if position.is_finite():
			continue
		warnings.append("will not dent: one of its vertices is NaN or infinite.")
		surfaces = []
		return 0.0
	if max_edge == 0.0:
		return indices.size() / 3.0
	var size: Vector2 = _Subdivision.measure(positions, indices, scale, max_edge)
	edge = maxf(max_edge, 0.000001)
	while _Subdivision.most_added(size, edge) > MAX_ADDED_TRIANGLES:
		edge *= 1.1
	if edge > max_edge:
		self.warn_of_edge()
	return indices.size() / 3.0 + _Subdivision.most_added(size, edge) * 0.75

func build() -> void:
	if surfaces.is_empty():
		return
	if max_edge > 0.0:
		var planned: float = edge
		while not self.subdivide():
			edge *= 1.5
		if edge > planned:
			self.warn_of_edge()
		self.join()
	var normals: PackedVector3Array = PackedVector3Array()
	for surface in surfaces:
		normals.append_array(_Surface.normals_in(surface.arrays))
		normals.resize(surface.first_vertex + surface.positions().size())
	topology = _Topology.create(positions, normals, indices, surfaces.size())

func examine_and_build() -> void:
	self.examine()
	self.build()

func warn_of_edge() -> void:
	warnings.append("is too large for this max_edge_length, and is subdivided to " + str(snappedf(edge, 0.001)) + " m instead.")

# Changes nothing and returns false if it would add too many triangles.
func subdivide() -> bool:
	var results: Array[_Subdivision] = []
	var budget: int = MAX_ADDED_TRIANGLES
	for surface in surfaces:
		var result: _Subdivision = _Subdivision.create(surface.positions(), surface.triangles, scale, edge, budget)
		if result == null:
			return false
		budget = result.cuts_left
		results.append(result)
	for index in range(results.size()):
		surfaces[index].subdivide(results[index])
	return true

func join() -> void:
	positions.clear()
	indices.clear()
	for surface in surfaces:
		var first: int = positions.size()
		surface.first_vertex = first
		positions.append_array(surface.positions())
		if first == 0:
			indices.append_array(surface.triangles)
		else:
			for index in surface.triangles:
				indices.append(first + index)
