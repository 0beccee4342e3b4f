# Generated from scripts/mesh_dent/nodes/mesh_denter.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/mesh_dent/icons/mesh_denter.svg")
class_name MeshDenter
extends Node3D
## Dents meshes in the shape of what hits them, with shading and collision that follow.
##
## Add it under a [RigidBody3D], [StaticBody3D], [AnimatableBody3D] or [CharacterBody3D]. It dents the
## [MeshInstance3D]s under its parent, and leaves other users of the same meshes alone. A dent can only move vertices
## that exist, so set [member max_edge_length] for a coarse mesh such as a plain box.
##
## All points and lengths are in world space. Removing the node from its parent undoes its dents.

const _Press = preload("res://addons/mesh_dent/geometry/press.gd")
const _SaveFormat = preload("res://addons/mesh_dent/geometry/save_format.gd")
const _SaveReader = preload("res://addons/mesh_dent/geometry/save_reader.gd")
const _Anchor = preload("res://addons/mesh_dent/model/anchor.gd")
const _Budget = preload("res://addons/mesh_dent/model/budget.gd")
const _Hit = preload("res://addons/mesh_dent/model/hit.gd")
const _MeshSearch = preload("res://addons/mesh_dent/model/mesh_search.gd")
const _Model = preload("res://addons/mesh_dent/model/model.gd")
const _Pose = preload("res://addons/mesh_dent/model/pose.gd")
const _Wobble = preload("res://addons/mesh_dent/wobble/wobble.gd")
const _BodyLink = preload("res://addons/mesh_dent/physics/body_link.gd")
const _Touch = preload("res://addons/mesh_dent/physics/touch.gd")
const _Checks = preload("res://addons/mesh_dent/nodes/checks.gd")
const _Impact = preload("res://addons/mesh_dent/nodes/impact.gd")
const _SaveFile = preload("res://addons/mesh_dent/nodes/save_file.gd")
const _SetupCheck = preload("res://addons/mesh_dent/nodes/setup_check.gd")
const _Upkeep = preload("res://addons/mesh_dent/nodes/upkeep.gd")
const _Workflow = preload("res://addons/mesh_dent/nodes/workflow.gd")

## Emitted after a dent has moved vertices, or a hit that leaves none has started a wobble.
## [param push] is the move at its centre. [param hit_by] is the other
## body, or [code]null[/code] after a call such as [method dent]. A handler may call anything, and may
## [method Node.queue_free] either body.
signal dented(point: Vector3, push: Vector3, radius: float, hit_by: Node3D)
## Emitted just before [signal dented], with at most 1,000 bytes for [method replay_hit]. A replay does not emit it.
signal hit_taken(hit: PackedByteArray)
## How hits turn into dents. Without one, the meshes behave as sheet metal.
@export
var material: DentMaterial = null

## No dent takes a vertex further than this from where it began. Lowering it pulls deeper dents back.
@export_range(0.0, 2.0, 0.01, "or_greater", "suffix:m")
var max_depth: float = 0.25:
	set(value):
		if not self._accepts("max_depth", value):
			return
		max_depth = value
		_model.max_depth = value
		if not _model.is_dented() or not self._begin_call():
			return
		_model.limit()
		_upkeep.shapes_are_urgent = true
		self._end_call(true)

## The meshes to dent. When empty, those under the parent, except under another body, denter, wheel or follower.
@export
var meshes: Array[MeshInstance3D] = []:
	set(value):
		if not self._on_main_thread():
			return
		meshes = value
		_upkeep.meshes = value
		_upkeep.search_again()

## Nodes that ride along with the nearest place on the meshes, such as lamps, mirrors and [VehicleWheel3D]s. Their
## own meshes stay rigid.
@export
var followers: Array[Node3D] = []:
	set(value):
		if not self._on_main_thread():
			return
		followers = value
		_upkeep.followers = value
		_upkeep.search_again()

## Subdivides the meshes until no edge is longer than this; 0 leaves them as they are. Changing it removes all dents.
@export_range(0.0, 1.0, 0.005, "or_greater", "suffix:m")
var max_edge_length: float = 0.0:
	set(value):
		if value == max_edge_length or not self._accepts("max_edge_length", value):
			return
		max_edge_length = value
		_upkeep.roster.max_edge = value
		_upkeep.release()
		_upkeep.search_again()

## Gives shaders each vertex's depth, as a share of [member max_depth], in [code]CUSTOM3.r[/code]. Changing it removes
## all dents.
@export
var damage_in_shaders: bool = false:
	set(value):
		if value == damage_in_shaders or not self._on_main_thread():
			return
		damage_in_shaders = value
		_upkeep.roster.with_damage = value
		_upkeep.release()
		_upkeep.search_again()

## The body's collision shapes move where, and as far as, its meshes do: a static body's as triangles, a moving
## one's as a few hulls. They follow a call after the next physics step, and a crash within a few more frames.
@export
var update_collision: bool = true:
	set(value):
		if not self._on_main_thread():
			return
		update_collision = value
		_upkeep.update_collision = value
		_upkeep.search_again()

@export_group("Impacts")
## Whether other bodies make dents. When off, only calls do, and the node costs nothing between calls.
@export
var dent_on_impact: bool = true:
	set(value):
		if not self._on_main_thread():
			return
		dent_on_impact = value
		_upkeep.dent_on_impact = value
		_upkeep.search_again()

## The mass of a static, animatable or frozen body, whether it hits or is hit.
@export_range(0.1, 100000.0, 0.1, "exp", "or_greater", "suffix:kg")
var static_mass: float = 10000.0:
	set(value):
		if self._accepts("static_mass", value):
			static_mass = value

## The mass of a [CharacterBody3D], whether it hits or is hit.
@export_range(0.1, 100000.0, 0.1, "exp", "or_greater", "suffix:kg")
var character_mass: float = 80.0:
	set(value):
		if self._accepts("character_mass", value):
			character_mass = value

## If set, it is called with each body that is about to make a dent, and returns whether it may.
var hit_filter: Callable = Callable()
var _upkeep: _Upkeep = _Upkeep.create(self, _announce)
var _flow: _Workflow = _upkeep.flow
var _model: _Model = _upkeep.model
var _link: _BodyLink = _upkeep.link
var _default_material: DentMaterial = DentMaterial.new()
# Made by the first hit that swings.
var _wobble: _Wobble = null

## Moves the surface at [param point] by [param push], fading to nothing at [param radius], with no crumple or
## spring-back. It needs no body. Returns the number of vertices moved. NaN, infinity or a negative radius is an
## error, and changes nothing.
func dent(point: Vector3, push: Vector3, radius: float) -> int:
	if not _Checks.is_vector("MeshDenter: the point", point) or not _Checks.is_vector("MeshDenter: the push", push):
		return 0
	if not self._accepts("the radius", radius) or not self._begin_call():
		return 0
	_upkeep.shapes_are_urgent = true
	return self._dent_round(point, push, radius, self._material().falloff, false)

## Makes a dent as [method dent] does, where a ray first meets the meshes themselves, which may be some way from
## their collision shape. Returns whether it met them.
func shoot(from: Vector3, direction: Vector3, depth: float, radius: float) -> bool:
	if not _Checks.is_vector("MeshDenter: from", from) or not _Checks.is_vector("MeshDenter: the direction", direction):
		return false
	if not self._accepts_length("the depth", depth) or not self._accepts("the radius", radius):
		return false
	if not self._begin_call() or direction == Vector3.ZERO:
		return false
	_model.place_vertices(_Budget.of(INF))
	var way: Vector3 = direction.normalized()
	var passing: Vector3 = (from + (global_position - from).project(way))
	var unpose: Transform3D = _Pose.at(passing, _model.soft_parts).to_bind_pose
	var start: Vector3 = (unpose * from)
	var along: Vector3 = (unpose.basis * way).normalized()
	var inverse: Transform3D = _model.space.affine_inverse()
	var met: _Anchor = _Anchor.along((inverse * start), (inverse.basis * along), _model.soft_parts)
	if met.part == null:
		return false
	var point: Vector3 = (start + (along * met.distance))
	self._add_swing((unpose.affine_inverse() * point), way, depth, 0)
	var dent_depth: float = depth * (1.0 - self._material().wobble)
	if dent_depth > 0.0:
		self._dent_round(point, (along * dent_depth), radius, self._material().falloff, false)
	else:
		self._announce()
	return true

## Dents the side that faces [param center]. The dent is [param depth] deep at no distance, and fades with the
## square of the way that is left to [param radius].
func blast(center: Vector3, depth: float, radius: float) -> void:
	if not _Checks.is_vector("MeshDenter: the center", center) or not self._accepts_length("the depth", depth):
		return
	if not self._accepts_length("the radius", radius) or not self._begin_call():
		return
	var wobble: float = self._material().wobble
	var whole: _Hit = self._impact().of_blast(center, depth, radius) if wobble > 0.0 else null
	if whole != null:
		var where: Array = whole.described_in(_model.space)
		self._add_swing(where[0], (where[1]).normalized(), whole.push.length(), 0)
	var hit: _Hit = self._impact().of_blast(center, depth * (1.0 - wobble), radius)
	if hit != null:
		self._stamp_now(hit)
	else:
		self._announce()

## Repeats a hit from [signal hit_taken] on a copy of the same model, wherever that stands. Replay them in their
## order. Bytes that are damaged or newer are refused, and nothing changes.
func replay_hit(hit: PackedByteArray) -> Error:
	if not self._begin_call():
		return Error.ERR_UNCONFIGURED
	var replay: _Hit = _Hit.new()
	var problem: String = replay.read(hit)
	if problem != "":
		push_error("MeshDenter: cannot replay the hit: " + str(problem) + ".")
		return Error.ERR_INVALID_DATA
	var space: Transform3D = _model.space
	replay.pose = _model.lattice.motion_at(replay.point)
	if replay.kind == _Hit.Kind.SWING:
		_model.finished.append(replay)
		self._announce()
	elif replay.kind != _Hit.Kind.ROUND:
		self._stamp_now(replay)
	else:
		self._dent_round((space * replay.point), (space.basis * replay.push), replay.radius, replay.falloff, true)
	return Error.OK

## Takes [param fraction] out of every dent and of the bend. At 1 or more, the original meshes and shapes are back.
func repair(fraction: float = 1.0) -> void:
	if not self._accepts("the fraction", fraction) or fraction == 0.0 or not self._is_damaged() or not self._begin_call():
		return
	_model.repair(minf(fraction, 1.0))
	# A large step is shown at once, unless it is the end of a gradual repair.
	var is_single: bool = fraction >= 0.1 and not _flow.is_repairing()
	_upkeep.shapes_are_urgent = _upkeep.shapes_are_urgent or is_single or fraction >= 1.0
	if is_single and _model.is_dented():
		_flow.show_now(true)
	else:
		_flow.show_gradually()
	self._announce()

## Works on the dents within [param radius] of [param point] as a hammer would: creases go first, and then the
## depth. [param fraction] is the strength of the blow, up to 1. It leaves a bend alone.
func repair_at(point: Vector3, radius: float, fraction: float) -> void:
	if not _Checks.is_vector("MeshDenter: the point", point) or not self._accepts_length("the radius", radius):
		return
	if not self._accepts("the fraction", fraction) or not self._is_damaged() or not self._begin_call():
		return
	var area: _Press = _Press.new()
	area.radius = radius
	_model.hammer(area, point, minf(fraction, 1.0))
	_flow.show_gradually()
	self._announce()

## The mean depth over the whole surface as a share of [member max_depth]: 0 when whole, about 0.01 after one dent,
## 1 when crushed everywhere. A bend does not count.
func get_damage() -> float:
	if not self._on_main_thread() or not self._can_measure():
		return 0.0
	return minf(_model.mean_depth(Vector3.ZERO, INF) / max_depth, 1.0) if max_depth > 0.0 else 0.0

## As [method get_damage], for the surface that began within [param radius] of [param point].
func get_damage_at(point: Vector3, radius: float) -> float:
	if not _Checks.is_vector("MeshDenter: the point", point) or not self._accepts_length("the radius", radius):
		return 0.0
	if not self._can_measure() or max_depth == 0.0:
		return 0.0
	return minf(_model.mean_depth((_model.space.affine_inverse() * point), radius) / max_depth, 1.0)

## How far lasting dents, the bend and a wobble have moved the place that began at [param point], or the nearest on the meshes.
func get_displacement(point: Vector3) -> Vector3:
	if not self._on_main_thread() or not _Checks.is_vector("MeshDenter: the point", point):
		return Vector3.ZERO
	var swing: Vector3 = Vector3.ZERO if _wobble == null else _wobble.displacement_at(point)
	if not self._can_measure():
		return swing
	var place: Vector3 = (_model.space.affine_inverse() * point)
	var now: Vector3 = _model.moved(place, _Anchor.nearest(place, _model.soft_parts, INF))
	return ((_model.space.basis * (now - place)) + swing)

## Looks for meshes and shapes again, and keeps the dents of those it knows. Call it after adding or removing a mesh
## deeper than a child of the parent, or after changing [member meshes] in place.
func refresh() -> void:
	if not self._on_main_thread():
		return
	_upkeep.search_again()
	_link.outdated = true
	_upkeep.shapes_are_urgent = true
	self._begin_call()

## The lasting dents and the bend, for [method load_state]. Empty, with an error, if they would take over 64 MiB.
func save_state() -> PackedByteArray:
	# Reading does no harm to the denter, so another thread gets its warning and its save.
	if self._on_main_thread() and not self._begin_call():
		return PackedByteArray()
	var bytes: PackedByteArray = _model.save()
	if bytes.size() <= _SaveFormat.MAX_SIZE:
		return bytes
	push_error("MeshDenter: cannot save: " + str(_SaveReader.TOO_LARGE) + ".")
	return PackedByteArray()

## Replaces the dents with saved ones. A save that is damaged, newer or for other meshes is refused, and nothing changes.
func load_state(bytes: PackedByteArray) -> Error:
	if not self._begin_call():
		return Error.ERR_UNCONFIGURED
	var reader: _SaveReader = _SaveReader.new()
	var error: Error = reader.read(bytes, _model.fields())
	if error != Error.OK:
		push_error("MeshDenter: cannot load the save: " + str(reader.problem) + ".")
		return error
	_model.replace(reader)
	_upkeep.shapes_are_urgent = true
	self._end_call(true)
	return Error.OK

## Writes [method save_state] to a file. Whatever fails, [method load_from_file] still finds one whole save.
func save_to_file(path: String) -> Error:
	var file: _SaveFile = _SaveFile.new()
	file.bytes = self.save_state()
	if file.bytes.is_empty():
		return Error.FAILED
	var error: Error = file.write(path)
	if error != Error.OK:
		push_error("MeshDenter: cannot write " + str(path) + ": " + str(file.problem) + ".")
	return error

## Loads a file as [method load_state] does.
func load_from_file(path: String) -> Error:
	if not self._on_main_thread():
		return Error.ERR_UNCONFIGURED
	var file: _SaveFile = _SaveFile.new()
	var error: Error = file.read(path)
	if error == Error.OK:
		return self.load_state(file.bytes)
	push_error("MeshDenter: cannot read " + str(path) + ": " + str(file.problem) + ".")
	return error

# Notifications, not _ready() and its kin, so that a script which extends this one can have those for itself.
func _notification(what: int) -> void:
	if what == Node.NOTIFICATION_INTERNAL_PHYSICS_PROCESS:
		self._sense_hits()
	elif what == Node.NOTIFICATION_INTERNAL_PROCESS:
		_upkeep.spring_back()
	elif what == Node.NOTIFICATION_ENTER_TREE:
		# Also the lists that were never set, which a script may fill in place.
		_upkeep.meshes = meshes
		_upkeep.followers = followers
		self.get_parent().child_order_changed.connect(_upkeep.search_again)
		_upkeep.search_again()
	elif what == Node.NOTIFICATION_EXIT_TREE:
		self.get_parent().child_order_changed.disconnect(_upkeep.search_again)
		_upkeep.stop_working()
	elif what == Node.NOTIFICATION_READY and not Engine.is_editor_hint():
		_upkeep.settle()
	elif what == Node.NOTIFICATION_UNPARENTED:
		_upkeep.release()

func _get_configuration_warnings() -> PackedStringArray:
	return _SetupCheck.warnings(self, _upkeep.instances(), _upkeep.valid_followers(), dent_on_impact, max_edge_length > 0.0 or self._material().wobble == 1.0, self._material().min_radius)

# For the denter of a body that this one's has hit.
func _stiffness() -> float:
	return self._material().stiffness if max_depth > 0.0 and not _model.soft_parts.is_empty() else INF

# How the search for meshes knows another denter.
func _is_mesh_denter() -> void:
	pass

func _accepts(what: String, value: float) -> bool:
	return self._on_main_thread() and _Checks.in_range("MeshDenter: " + str(what), value, 0.0)

func _accepts_length(what: String, value: float) -> bool:
	return self._on_main_thread() and _Checks.in_range("MeshDenter: " + str(what), value, 0.0, _Checks.MAX_LENGTH)

func _on_main_thread() -> bool:
	return _Checks.on_main_thread("MeshDenter", self)

func _material() -> DentMaterial:
	return _default_material if material == null else material

# A mesh that is still being prepared has no dents, so there is no need to wait for it.
func _is_damaged() -> bool:
	return _model.is_dented() or _model.has_hits()

func _can_measure() -> bool:
	if _model.is_dented():
		_upkeep.find_parts(false)
	return _model.is_dented() and _model.is_current()

# Readies the model for a call, and sees to it that all else follows whatever the call then changes.
func _begin_call() -> bool:
	if not self._on_main_thread():
		return false
	if Engine.is_editor_hint():
		push_error("MeshDenter: dents are made at run time, not in the editor.")
		return false
	if not self.is_inside_tree() and not _model.is_current():
		push_error("MeshDenter: add the node to the scene tree first.")
		return false
	_upkeep.find_parts(true)
	_flow.catch_up()
	_upkeep.queue_settle()
	if _model.finished.is_empty():
		return true
	# Those hits came first, so a copy must hear of them before it gets a save or a repair. A handler may do anything.
	self._end_call(false)
	return self._begin_call()

func _end_call(shades_all: bool) -> void:
	_flow.show_now(shades_all)
	# Last, since a handler may do anything.
	self._announce()

func _dent_round(point: Vector3, push: Vector3, radius: float, falloff: float, is_replay: bool) -> int:
	var press: _Press = _Press.new()
	press.radius = minf(radius, _Checks.MAX_LENGTH)
	press.falloff = falloff
	var hit: _Hit = _Hit.new()
	var inverse: Transform3D = _model.space.affine_inverse()
	hit.point = (inverse * point)
	hit.push = (inverse.basis * push)
	hit.radius = press.radius
	hit.falloff = falloff
	hit.is_replay = is_replay
	hit.as_called = [point, push, radius]
	var was_shown: bool = _model.is_shown()
	hit.moved = _model.press(press, point, push)
	_model.finished.append(hit)
	self._end_call(was_shown or not _model.lattice.is_bent)
	return hit.moved

func _stamp_now(hit: _Hit) -> void:
	_model.add_hit(hit)
	_flow.catch_up()
	self._end_call(false)

func _impact() -> _Impact:
	var impact: _Impact = _Impact.new()
	impact.model = _model
	impact.material = self._material()
	impact.body = _MeshSearch.body_of(self)
	impact.static_mass = static_mass
	impact.character_mass = character_mass
	return impact

# Every hit ends here, once it is in the model.
func _announce() -> void:
	if _model.is_springing():
		self.set_process_internal(true)
	while not _model.finished.is_empty():
		var hit: _Hit = _model.finished.pop_front()
		var is_swing: bool = hit.kind == _Hit.Kind.SWING
		if hit.moved == 0 and not is_swing:
			if hit.is_strike and not _upkeep.has_warned and _model.is_current():
				_upkeep.warn(_SetupCheck.too_coarse(_model, hit))
			continue
		var where: Array = hit.described_in(_model.space)
		if is_swing:
			self._swing(where[0], where[1])
		if not hit.is_replay and self.has_connections("hit_taken"):
			hit_taken.emit(hit.to_bytes())
		# Once for a hit that both swings and dents.
		if is_swing and self._material().wobble < 1.0:
			continue
		var other: Node3D = instance_from_id(hit.other_id) as Node3D
		dented.emit(where[0], where[1], where[2], null if other == null else other)

func _add_swing(point: Vector3, direction: Vector3, depth: float, other_id: int) -> void:
	var hit: _Hit = self._impact().of_swing(point, direction, depth)
	if hit == null:
		return
	hit.other_id = other_id
	_model.finished.append(hit)

func _swing(point: Vector3, push: Vector3) -> void:
	if not self.is_inside_tree():
		return
	if _wobble == null:
		_wobble = _Wobble.new()
		self.add_child(_wobble, false, Node.INTERNAL_MODE_BACK)
	_wobble.frequency = self._material().wobble_frequency
	_wobble.seconds = self._material().wobble_time
	_wobble.strike(_upkeep.instances(), _MeshSearch.body_of(self), point, push)

func _sense_hits() -> void:
	if not is_instance_valid(_link.body):
		return
	if _link.collision != null and _link.collision.watch():
		_upkeep.schedule()
	if _link.sensor == null:
		return
	for touch in _link.sensor.poll(self.get_physics_process_delta_time(), self._material().threshold):
		self._take_touch(touch)

func _take_touch(touch: _Touch) -> void:
	var other: Node3D = instance_from_id(touch.other_id) as Node3D
	# A body that only the server knows has no id, and one that has just been freed has no shapes.
	if not self.is_inside_tree() or (other == null and touch.other_id != 0):
		return
	# Steady force waits until its last step has reached the shapes, and then takes a larger one.
	if touch.is_idle(other) or (touch.speed == 0.0 and _flow.is_deforming()):
		return
	_upkeep.find_parts(touch.speed > 0.0)
	var denter: Node = _BodyLink.denter_of(other)
	var impact: _Impact = self._impact()
	var depth: float = impact.depth_of(touch, other, INF if denter == null else (denter.call("_stiffness")))
	if not (minf(depth, max_depth) >= _Hit.SHORTEST) or _model.soft_parts.is_empty():
		return
	if hit_filter.is_valid() and not hit_filter.call(other):
		return
	if touch.is_pressing():
		_flow.is_hurried = true
	if touch.speed > 0.0:
		self._add_swing(touch.point, touch.direction, depth, touch.other_id)
	var dent_depth: float = depth * (1.0 - self._material().wobble)
	if dent_depth >= _Hit.SHORTEST:
		_model.add_hit(impact.of_touch(touch, _link.sensor.pose_of(touch), dent_depth, _flow.frame_budget(true)))
	_upkeep.schedule()
