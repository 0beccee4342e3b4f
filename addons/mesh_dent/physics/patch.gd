# Generated from scripts/mesh_dent/physics/patch.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Neighbouring triangles of a shape that become one shape of their own. They are cut finely once a dent is near.

const _Budget = preload("res://addons/mesh_dent/model/budget.gd")
const _ShapeFaces = preload("res://addons/mesh_dent/physics/shape_faces.gd")
const _Shell = preload("res://addons/mesh_dent/physics/shell.gd")
const _Stir = preload("res://addons/mesh_dent/physics/stir.gd")
const _Patch = preload("res://addons/mesh_dent/physics/patch.gd")

const CORNER_COST: float = 0.7
const SHAPE_COST: float = 60.0

var faces: PackedVector3Array = PackedVector3Array()
var box: AABB = AABB()
var shell: _Shell = null
## Where the model has changed since it last followed, in the model's space.
var change: AABB = AABB()
var is_outdated: bool = false
var has_moved: bool = false
var shape: ConcavePolygonShape3D = null
var places: PackedVector3Array = PackedVector3Array()

static func create(triangles: PackedVector3Array) -> _Patch:
	var patch: _Patch = _Patch.new()
	patch.faces = triangles
	patch.box = _ShapeFaces.box_of(triangles)
	return patch

## Takes on the form of its shell. Returns what has changed, in the shape's space, or null.
func take_over(budget: _Budget) -> _Stir:
	var rest: PackedVector3Array = shell.rest
	var before: PackedVector3Array = rest if places.is_empty() else places
	var now: PackedVector3Array = shell.dented()
	var stir: _Stir = _Stir.new()
	var greatest: float = 0.0
	has_moved = false
	for vertex in range(now.size()):
		if now[vertex].distance_to(rest[vertex]) > _Shell.UNMOVED:
			has_moved = true
		var move: float = now[vertex].distance_to(before[vertex])
		if move <= _Shell.UNMOVED * 0.1:
			continue
		stir.box = (AABB(now[vertex], Vector3.ZERO) if greatest == 0.0 else stir.box.expand(now[vertex])).expand(before[vertex])
		if move <= greatest:
			continue
		greatest = move
		stir.from = before[vertex]
		stir.rise = (now[vertex] - before[vertex])
	if greatest == 0.0:
		return null
	places = now
	if shape != null:
		self.fill_shape(budget)
	return stir

func make_shape(is_two_sided: bool, budget: _Budget) -> void:
	shape = ConcavePolygonShape3D.new()
	shape.backface_collision = is_two_sided
	self.fill_shape(budget)

func fill_shape(budget: _Budget) -> void:
	var triangles: PackedVector3Array = faces
	if has_moved:
		triangles = PackedVector3Array()
		for vertex in shell.indices:
			triangles.append(places[vertex])
	shape.set_faces(triangles)
	budget.spend(triangles.size() * CORNER_COST + SHAPE_COST)
