# Generated from scripts/mesh_dent/ground/feet.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Finds the feet of a body: one for each of its shapes and wheels.

const _Foot = preload("res://addons/mesh_dent/ground/foot.gd")
const _Solid = preload("res://addons/mesh_dent/ground/solid.gd")

## In cells. A ray, or a body that the game moves, needs no room to lie in its track.
const CLOSE_PADDING: float = 0.3
## Of a tyre, as a share of its radius.
const USUAL_WIDTH: float = 0.6
## Turns a cylinder's axis onto a wheel's axle, which is its x.
const WHEEL_AXLE: Transform3D = Transform3D(Vector3.FORWARD, Vector3.RIGHT, Vector3.DOWN, Vector3.ZERO)

var all: Array[_Foot] = []
var wheels: int = 0
## No foot is further from the body's origin.
var reach: float = 0.0
# What they were made from.
var sources: Array = []

## Makes them anew if the body's shapes or wheels have changed.
func update(body: PhysicsBody3D) -> void:
	var scale: Vector3 = body.global_basis.get_scale().abs()
	var found: Array = [scale.snappedf(0.01)]
	var owners: PackedInt32Array = PackedInt32Array()
	var shapes: Array[Shape3D] = []
	var tyres: Array[VehicleWheel3D] = []
	for owner_id in body.get_shape_owners():
		for index in range(0 if body.is_shape_owner_disabled(owner_id) else body.shape_owner_get_shape_count(owner_id)):
			owners.append(owner_id)
			shapes.append(body.shape_owner_get_shape(owner_id, index))
	for child in body.get_children():
		if not (child is VehicleWheel3D):
			continue
		tyres.append(child)
		found.append_array([child.get_instance_id(), child.wheel_radius])
	found.append_array([owners, shapes])
	if found != sources:
		sources = found
		all.clear()
		wheels = tyres.size()
		for index in range(shapes.size()):
			self.add_shape(body, owners[index], shapes[index], scale)
		for tyre in tyres:
			self.add_wheel(tyre)
	reach = 0.0
	for foot in all:
		reach = maxf(reach, (self.pose_in(body, foot).origin * scale).length() + foot.solid.reach)

## Whether every foot's shape or wheel is still there.
func are_current(body: PhysicsBody3D) -> bool:
	var owners: PackedInt32Array = body.get_shape_owners()
	for foot in all:
		if not is_instance_valid(foot.wheel) if foot.owner_id < 0 else not owners.has(foot.owner_id):
			return false
	return true

static func pose_in(body: PhysicsBody3D, foot: _Foot) -> Transform3D:
	if foot.wheel == null:
		return body.shape_owner_get_transform(foot.owner_id)
	return (foot.wheel.transform * WHEEL_AXLE)

func add_shape(body: PhysicsBody3D, owner_id: int, shape: Shape3D, scale: Vector3) -> void:
	if not shape.changed.is_connected(forget):
		shape.changed.connect(forget)
	var own: Vector3 = body.shape_owner_get_transform(owner_id).basis.get_scale().abs()
	var solid: _Solid = _Solid.of(shape, (own * scale))
	if solid == null:
		return
	if body is AnimatableBody3D:
		solid.padding = CLOSE_PADDING
	var foot: _Foot = _Foot.new()
	foot.solid = solid
	foot.owner_id = owner_id
	all.append(foot)

# A VehicleWheel3D is only a ray, so its width is taken from the meshes below it.
func add_wheel(wheel: VehicleWheel3D) -> void:
	var width: float = 0.0
	for child in wheel.find_children("*", "MeshInstance3D", true, false):
		var mesh: MeshInstance3D = child
		var own: Transform3D = (wheel.global_transform.affine_inverse() * mesh.global_transform)
		width = maxf(width, (own * mesh.get_aabb()).size.x)
	var foot: _Foot = _Foot.new()
	foot.solid = _Solid.cylinder(wheel.wheel_radius, width if width > 0.0 else wheel.wheel_radius * USUAL_WIDTH)
	foot.solid.padding = CLOSE_PADDING
	foot.wheel = wheel
	all.append(foot)

func forget() -> void:
	sources = []
