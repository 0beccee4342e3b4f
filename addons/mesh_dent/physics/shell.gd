# Generated from scripts/mesh_dent/physics/shell.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The surface of a collision shape, or a patch of it, cut finely and tied to the meshes. Each of its vertices moves as
## the nearest place on them does, so the collider changes only where, and as far as, they have.

const _Subdivision = preload("res://addons/mesh_dent/geometry/subdivision.gd")
const _Anchor = preload("res://addons/mesh_dent/model/anchor.gd")
const _Budget = preload("res://addons/mesh_dent/model/budget.gd")
const _Model = preload("res://addons/mesh_dent/model/model.gd")
const _Shell = preload("res://addons/mesh_dent/physics/shell.gd")

## A shape of slivers would otherwise be cut without end.
const MOST_ADDED: int = 2000
## In metres. A shape that has moved no further stays as it was made.
const UNMOVED: float = 0.003
## For each triangle that it ends with.
const CUT_COST: float = 3.0

## In the shape's space. These two are whole once `follow` has been.
var rest: PackedVector3Array = PackedVector3Array()
var indices: PackedInt32Array = PackedInt32Array()
## The first this many vertices are the shape's own.
var own_vertices: int = 0
var cutter: _Subdivision = _Subdivision.new()
var uncut: PackedInt32Array = PackedInt32Array()
var to_model: Transform3D = Transform3D.IDENTITY
# For each vertex: where it is in the model's space, and its anchor once a dent has come near.
var places: PackedVector3Array = PackedVector3Array()
var anchors: Array[_Anchor] = []
var cursor: int = 0

static func create(faces: PackedVector3Array, edge: float, placement: Transform3D) -> _Shell:
	var shell: _Shell = _Shell.new()
	var vertex_at: Dictionary = Dictionary()
	for place in faces:
		shell.uncut.append(vertex_at.get_or_add(place, vertex_at.size()))
	var corners: PackedVector3Array = PackedVector3Array(vertex_at.keys())
	var size: Vector2 = _Subdivision.measure(corners, shell.uncut, Vector3.ONE, edge)
	var longest: float = edge
	while _Subdivision.most_added(size, longest) > MOST_ADDED:
		longest *= 1.1
	shell.cutter = _Subdivision.create(corners, PackedInt32Array(), Vector3.ONE, longest, 1000000)
	shell.rest = shell.cutter.places
	shell.indices = shell.cutter.indices
	shell.own_vertices = corners.size()
	shell.to_model = placement
	return shell

## How far from the meshes a shape still follows them.
static func reach_in(model: _Model) -> float:
	return model.bounds(Transform3D.IDENTITY).get_longest_axis_size() * 0.5

## Moves more of the vertices within `change` to where the model is, and returns whether all have been. No vertex is
## further than `gap` from its place on the meshes. Both are in the model's space.
func follow(change: AABB, gap: float, model: _Model, budget: _Budget) -> bool:
	if not self.cut_some(budget):
		return false
	var reach: float = self.reach_in(model)
	var near_dents: AABB = model.dented_box.grow(gap)
	while cursor < rest.size() and budget.has_room():
		var end: int = mini(cursor + 4, rest.size())
		for vertex in range(cursor, end):
			var home: Vector3 = (to_model * rest[vertex])
			if not change.has_point(home):
				continue
			if anchors[vertex] == null and near_dents.has_point(home):
				anchors[vertex] = _Anchor.nearest(home, model.soft_parts, reach)
				budget.spend(anchors[vertex].cost + model.soft_parts.size() * _Anchor.READ_COST)
			places[vertex] = model.lattice.moved(home) if anchors[vertex] == null else model.moved(home, anchors[vertex])
		budget.spend((end - cursor) * _Anchor.READ_COST)
		cursor = end
	if cursor < rest.size():
		return false
	cursor = 0
	return true

## Where its vertices are now, in the shape's space.
func dented() -> PackedVector3Array:
	return (to_model.affine_inverse() * places)

func cut_some(budget: _Budget) -> bool:
	if uncut.is_empty():
		return true
	while not uncut.is_empty() and budget.has_room():
		var last: int = uncut.size() - 3
		var before: int = indices.size()
		cutter.cut(uncut[last], uncut[last + 1], uncut[last + 2])
		uncut.resize(last)
		budget.spend(((indices.size() - before) / 3.0) * CUT_COST)
	places = (to_model * rest)
	anchors.resize(rest.size())
	return uncut.is_empty()
