# Generated from scripts/mesh_dent/wobble/wobble.ts by `npm run build`. Do not edit.
@tool
extends Node3D
## Swings the meshes of a body after a hit: they squash, sway and bulge, each at its own pace.
##
## The three strains add up to one transform that keeps the volume. It is handed to the renderer just before each frame,
## in place of the instances' own. So it needs no copy of a mesh and no shader, and the nodes themselves never move.

const _Mode = preload("res://addons/mesh_dent/wobble/mode.gd")

## Strains. Their sum is under 1, so no run of hits can flatten the body or turn it inside out.
const MAX_SQUASH: float = 0.4
const MAX_SWAY: float = 0.35
const MAX_BULGE: float = 0.15
## Times the squash's frequency. They are no simple fractions, so that the motion does not repeat.
const SWAY_PACE: float = 0.62
const BULGE_PACE: float = 1.37
const LEFT_AT_THE_END: float = 0.02
const AT_REST: float = 0.001
## The upward part of a push that comes from the floor.
const FROM_BELOW: float = 0.7
## In metres a second, and in metres.
const STILL: float = 1.0
const FLOOR_GAP: float = 0.05
## A flat mesh counts as this thick, as a share of its length.
const THINNEST: float = 0.01

## Of the squash.
var frequency: float = 1.0
## Until it has all but stopped.
var seconds: float = 1.0
var _instances: Array[MeshInstance3D] = []
# Of the meshes, in this node's space.
var _bounds: AABB = AABB()
var _squash: _Mode = _Mode.new()
var _sway: _Mode = _Mode.new()
var _bulge: _Mode = _Mode.new()
# At 1 the body's underside stays where it is, and at 0 its middle. It eases from one to the other.
var _footing: float = 0.0
var _stands: bool = false
var _body: RigidBody3D = null

## A hit at `point` that would push the surface in by `push`.
func strike(instances: Array[MeshInstance3D], body: PhysicsBody3D, point: Vector3, push: Vector3) -> void:
	var to_own: Transform3D = global_transform.orthonormalized().inverse()
	self._draw_through(Transform3D.IDENTITY)
	_instances = instances
	_bounds = self._bounds_of(instances, to_own)
	if not (_bounds.size.length() > 0.0) or not _bounds.is_finite():
		return
	# A guess until the next tick: with physics on its own thread, only then can a floor be looked for.
	_body = body as RigidBody3D
	var is_free: bool = _body != null and not _body.freeze and push.normalized().y <= FROM_BELOW
	_stands = not is_free or (_body.gravity_scale > 0.0 and absf(_body.linear_velocity.y) < STILL)
	self.set_physics_process_internal(is_free)
	if not self.is_processing_internal():
		_footing = 1.0 if _stands else 0.0
	# A body that stands is squashed straight down and sways over its base, which so stays flat on the floor.
	var own_push: Vector3 = (to_own.basis * push).limit_length(_bounds.size.length())
	var axis: Vector3 = (to_own.basis * Vector3.UP) if _stands else own_push.normalized()
	var sideways: Vector3 = own_push.slide(axis)
	var height: float = 2.0 * self._extent(axis)
	var off_center: Vector3 = ((to_own * point) - _bounds.get_center()).slide(axis)
	var lean: Vector3 = ((off_center / _bounds.get_longest_axis_size()).limit_length(0.5) * absf(own_push.dot(axis)))
	_squash.squeeze(axis, absf(own_push.dot(axis)) / height)
	_sway.kick((sideways + lean), (axis / height))
	_bulge.squeeze(sideways.normalized(), sideways.length() / (4.0 * self._extent(sideways.normalized())))
	_squash.limit(MAX_SQUASH)
	_sway.limit(MAX_SWAY)
	_bulge.limit(MAX_BULGE)
	self._set_swinging(true)

## How far the swing has moved the place that is at `point` when at rest.
func displacement_at(point: Vector3) -> Vector3:
	if not self.is_processing_internal():
		return Vector3.ZERO
	return ((self._deformation(global_transform) * point) - point)

func stop() -> void:
	_squash = _Mode.new()
	_sway = _Mode.new()
	_bulge = _Mode.new()
	self._draw_through(Transform3D.IDENTITY)
	_instances = []
	self._set_swinging(false)

func _notification(what: int) -> void:
	if what == Node.NOTIFICATION_INTERNAL_PROCESS:
		self._advance(self.get_process_delta_time())
	elif what == Node.NOTIFICATION_INTERNAL_PHYSICS_PROCESS:
		self._look_for_floor()
	elif what == Node.NOTIFICATION_EXIT_TREE:
		self.stop()

func _advance(delta: float) -> void:
	var angle: float = TAU * frequency * delta
	var decay: float = pow(LEFT_AT_THE_END, delta / seconds)
	_squash.advance(angle, decay)
	_sway.advance(angle * SWAY_PACE, decay)
	_bulge.advance(angle * BULGE_PACE, decay)
	_footing = move_toward(_footing, 1.0 if _stands else 0.0, angle)
	if not (_squash.amplitude() + _sway.amplitude() + _bulge.amplitude() > AT_REST):
		self.stop()

# Takes points of the world from where they rest to where they are shown, when this node is at `place`.
func _deformation(place: Transform3D) -> Transform3D:
	var columns: PackedVector3Array = PackedVector3Array([Vector3.RIGHT, Vector3.UP, Vector3.BACK])
	for column in range(3):
		var swings: Vector3 = (_squash.strain[column] + _sway.strain[column])
		columns[column] = (columns[column] + (swings + _bulge.strain[column]))
	var strained: Basis = Basis(columns[0], columns[1], columns[2])
	var own: Basis = strained.scaled((Vector3.ONE * pow(strained.determinant(), -1.0 / 3.0)))
	var frame: Transform3D = place.orthonormalized()
	var world: Basis = ((frame.basis * own) * frame.basis.inverse())
	var anchor: Vector3 = (frame * _bounds.get_center())
	anchor.y -= self._extent((Vector3.UP * frame.basis)) * _footing
	return Transform3D(world, (anchor - (world * anchor)))

func _before_frame() -> void:
	self._draw_through(self._deformation(self.get_global_transform_interpolated()))

func _draw_through(deformation: Transform3D) -> void:
	for index in range(_instances.size()):
		if not is_instance_valid(_instances[index]) or not _instances[index].is_inside_tree():
			continue
		var place: Transform3D = _instances[index].get_global_transform_interpolated()
		RenderingServer.instance_set_transform(_instances[index].get_instance(), (deformation * place))

func _set_swinging(swinging: bool) -> void:
	if swinging == self.is_processing_internal():
		return
	self.set_process_internal(swinging)
	if swinging:
		RenderingServer.frame_pre_draw.connect(_before_frame)
	else:
		RenderingServer.frame_pre_draw.disconnect(_before_frame)

# From the middle to the surface, of the ellipsoid within the bounds: right for a ball, and for a box on its face.
func _extent(direction: Vector3) -> float:
	var least: float = _bounds.get_longest_axis_size() * THINNEST
	return maxf((direction * _bounds.size).length(), least) * 0.5

func _look_for_floor() -> void:
	self.set_physics_process_internal(false)
	if not is_instance_valid(_body) or not _body.is_inside_tree():
		return
	_stands = _body.test_move(_body.global_transform, Vector3(0.0, -FLOOR_GAP, 0.0))

static func _bounds_of(instances: Array[MeshInstance3D], to_own: Transform3D) -> AABB:
	var whole: AABB = AABB()
	for instance in instances:
		if not instance.is_inside_tree() or instance.mesh == null:
			continue
		var box: AABB = ((to_own * instance.global_transform) * instance.get_aabb())
		whole = whole.merge(box) if whole.has_surface() else box
	return whole
