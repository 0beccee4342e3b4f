# Generated from scripts/mesh_dent/physics/collider.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Makes one of a body's shapes follow the model. The user's shape serves for as long as it is right.

const _Budget = preload("res://addons/mesh_dent/model/budget.gd")
const _Model = preload("res://addons/mesh_dent/model/model.gd")
const _Shell = preload("res://addons/mesh_dent/physics/shell.gd")
const _Slots = preload("res://addons/mesh_dent/physics/slots.gd")
const _Stir = preload("res://addons/mesh_dent/physics/stir.gd")

var slots: _Slots = _Slots.new()
## From the shape's space to the model's, and to the body's.
var to_model: Transform3D = Transform3D.IDENTITY
var to_body: Transform3D = Transform3D.IDENTITY
## Where it has changed, for its owner to take.
var stirs: Array[_Stir] = []
var is_stale: bool = false

func attach(to: _Slots, model: _Model) -> void:
	slots = to
	to_body = to.body.shape_owner_get_transform(to.owner)
	to_model = ((model.space.affine_inverse() * to.body.global_transform) * to_body)
	to.authored.changed.connect(mark_stale)

## False once the user has edited, replaced or removed the shape.
func is_current() -> bool:
	return not is_stale and slots.is_intact()

## False once the shape has moved on its body. What stands in for it moves along, but is tied to other places.
func is_in_place() -> bool:
	return slots.body.shape_owner_get_transform(slots.owner).is_equal_approx(to_body)

## Notes that the model has changed within a box.
func mark(_box: AABB) -> void:
	pass

func is_busy() -> bool:
	return slots.is_changing()

func advance(_model: _Model, _budget: _Budget) -> void:
	pass

## How far from the meshes a shape with this box may be, as far as the boxes tell.
func gap_to(model: _Model, shape_box: AABB) -> float:
	var own: AABB = (to_model * shape_box)
	var meshes: AABB = model.bounds(Transform3D.IDENTITY)
	var beyond: Vector3 = (meshes.position - own.position).max((own.end - meshes.end)).maxf(0.0)
	var within: Vector3 = (own.position - meshes.position).max((meshes.end - own.end))
	var reach: float = _Shell.reach_in(model)
	return minf(reach, beyond.length() + maxf(minf(minf(within.x, within.y), within.z), 0.0) + reach * 0.1)

func mark_stale() -> void:
	is_stale = true
