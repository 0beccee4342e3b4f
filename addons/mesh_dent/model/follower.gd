# Generated from scripts/mesh_dent/model/follower.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A node that rides along with the nearest place of the model, and turns as the model bends there.

const _Anchor = preload("res://addons/mesh_dent/model/anchor.gd")
const _Model = preload("res://addons/mesh_dent/model/model.gd")
const _Follower = preload("res://addons/mesh_dent/model/follower.gd")

## In metres. A wheel is mounted again only when it has this far to go.
const WHEEL_STEP: float = 0.004

var node: Node3D = null
# Its transform without the ride, and the ride, both in its parent's space.
var home: Transform3D = Transform3D.IDENTITY
var ride: Transform3D = Transform3D.IDENTITY
var anchor: _Anchor = null

static func create(of: Node3D) -> _Follower:
	var follower: _Follower = _Follower.new()
	follower.node = of
	follower.home = mount_of(of) if of is VehicleWheel3D else of.transform
	return follower

## The model's parts have changed.
func forget_anchor() -> void:
	anchor = null

func follow(model: _Model) -> void:
	if not is_instance_valid(node) or not node.is_inside_tree() or node.get_parent_node_3d() == null:
		return
	if not model.is_dented():
		self.go_home()
		return
	self.notice_moves()
	var to_model: Transform3D = (model.space.affine_inverse() * node.get_parent_node_3d().global_transform)
	var place: Vector3 = (to_model * self.rest_center())
	if anchor == null:
		anchor = _Anchor.nearest(place, model.soft_parts, INF)
	var dent: Vector3 = anchor.offset()
	var motion: Transform3D = model.lattice.motion_at((place + dent)).translated_local(dent)
	self.move(((to_model.affine_inverse() * motion) * to_model))

func go_home() -> void:
	if not is_instance_valid(node) or ride == Transform3D.IDENTITY:
		return
	self.notice_moves()
	self.move(Transform3D.IDENTITY)

# The parts of an imported model often all have their origin at the model's.
func rest_center() -> Vector3:
	var instance: MeshInstance3D = node as MeshInstance3D
	return home.origin if instance == null else (home * instance.get_aabb().get_center())

# The game may have moved the node itself. A wheel's transform is the vehicle's to set.
func notice_moves() -> void:
	if node is VehicleWheel3D or node.transform.is_equal_approx((ride * home)):
		return
	home = (ride.affine_inverse() * node.transform)
	anchor = null

func move(to: Transform3D) -> void:
	var wanted: Transform3D = (to * home)
	if not (node is VehicleWheel3D):
		node.transform = wanted
	elif to == Transform3D.IDENTITY or wanted.origin.distance_to((ride * home.origin)) > WHEEL_STEP:
		self.remount(node, wanted)
	else:
		return
	ride = to

# A vehicle reads where a wheel is mounted only as the wheel enters the tree.
func remount(wheel: VehicleWheel3D, at: Transform3D) -> void:
	var vehicle: Node = wheel.get_parent()
	var index: int = wheel.get_index()
	var scene: Node = wheel.owner
	var shown: Transform3D = wheel.transform
	if vehicle == null or not wheel.is_inside_tree():
		wheel.transform = at
		return
	var owned: Array[Node] = []
	for below in wheel.find_children("*"):
		if below.owner == scene:
			owned.append(below)
	vehicle.remove_child(wheel)
	wheel.transform = at
	vehicle.add_child(wheel)
	vehicle.move_child(wheel, index)
	wheel.transform = shown
	wheel.owner = scene
	for below in owned:
		below.owner = scene

# From its first tick on, a wheel's transform is where it hangs, and the mount can only be estimated.
static func mount_of(wheel: VehicleWheel3D) -> Transform3D:
	if wheel.basis.determinant() > 0.0:
		return wheel.transform
	# Each of four springs bears a quarter of gravity.
	var sag: float = 2.45 / maxf(wheel.suspension_stiffness, 1.0) if wheel.is_in_contact() else 0.0
	var length: float = wheel.wheel_rest_length - minf(sag, wheel.suspension_travel)
	return Transform3D(Basis.IDENTITY, (wheel.position + Vector3(0.0, length, 0.0)))
