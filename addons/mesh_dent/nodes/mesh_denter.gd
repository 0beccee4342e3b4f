# Generated from scripts/mesh_dent/nodes/mesh_denter.ts by `npm run build`. Do not edit.
@tool
@icon("res://addons/mesh_dent/icons/mesh_denter.svg")
class_name MeshDenter
extends Node3D
## Dents meshes where they are hit, with shading and collision that follow.
##
## Add it under a [RigidBody3D], [StaticBody3D], [AnimatableBody3D] or [CharacterBody3D]. It dents the
## [MeshInstance3D]s under its parent, and leaves other users of the same meshes alone. A dent can only move vertices
## that exist, so set [member max_edge_length] for a coarse mesh such as a plain box.
##
## All points and lengths are in world space. Removing the node from its parent undoes its dents.

const _Press = preload("res://addons/mesh_dent/geometry/press.gd")
const _SaveFormat = preload("res://addons/mesh_dent/geometry/save_format.gd")
const _SaveReader = preload("res://addons/mesh_dent/geometry/save_reader.gd")
const _BodyLink = preload("res://addons/mesh_dent/nodes/body_link.gd")
const _Checks = preload("res://addons/mesh_dent/nodes/checks.gd")
const _Impact = preload("res://addons/mesh_dent/nodes/impact.gd")
const _MeshSearch = preload("res://addons/mesh_dent/nodes/mesh_search.gd")
const _Model = preload("res://addons/mesh_dent/nodes/model.gd")
const _SaveFile = preload("res://addons/mesh_dent/nodes/save_file.gd")
const _SetupCheck = preload("res://addons/mesh_dent/nodes/setup_check.gd")
const _Touch = preload("res://addons/mesh_dent/nodes/touch.gd")

## Emitted after a dent has moved vertices. [param push] is the move at its centre. [param hit_by] is the other
## body, or [code]null[/code] after [method dent]. A handler may call anything, and may
## [method Node.queue_free] either body.
signal dented(point: Vector3, push: Vector3, radius: float, hit_by: Node3D)
## How hits turn into dents. Without one, the meshes behave as sheet metal.
@export
var material: DentMaterial = null

## No vertex ends further than this from where it began. Lowering it pulls deeper dents back.
@export_range(0.0, 2.0, 0.01, "or_greater", "suffix:m")
var max_depth: float = 0.25:
	set(value):
		if not self._accepts("max_depth", value):
			return
		max_depth = value
		if not _model.parts.is_empty() and self._prepare():
			_model.limit(value)

## The meshes to dent. When empty, those under the parent, except under another body or denter.
@export
var meshes: Array[MeshInstance3D] = []:
	set(value):
		if not self._on_main_thread():
			return
		meshes = value
		self._search_again()

## Subdivides the meshes until no edge is longer than this; 0 leaves them as they are. Changing it removes all dents.
@export_range(0.0, 1.0, 0.005, "or_greater", "suffix:m")
var max_edge_length: float = 0.0:
	set(value):
		if value == max_edge_length or not self._accepts("max_edge_length", value):
			return
		max_edge_length = value
		_model.release()
		self._search_again()

## While the meshes are dented, the body collides as they look: a static body by triangles, a moving one by small
## hulls. Its own shapes come back after a full repair. Shapes change at the end of the frame.
@export
var update_collision: bool = true:
	set(value):
		if not self._on_main_thread():
			return
		update_collision = value
		self._search_again()

@export_group("Impacts")
## Whether hits make dents. When off, only [method dent] does, and the node costs nothing between calls.
@export
var dent_on_impact: bool = true:
	set(value):
		if not self._on_main_thread():
			return
		dent_on_impact = value
		self._search_again()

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

var _model: _Model = _Model.new()
var _default_material: DentMaterial = DentMaterial.new()
var _link: _BodyLink = _BodyLink.new()
var _must_search: bool = true
var _settle_queued: bool = false
var _warned_of_miss: bool = false

## Moves the surface at [param point] by [param push], fading to nothing at [param radius], with no crumple or
## spring-back. It needs no body. Returns the number of vertices moved. NaN, infinity or a negative radius is an
## error, and changes nothing.
func dent(point: Vector3, push: Vector3, radius: float) -> int:
	if not _Checks.is_vector("MeshDenter: the point", point) or not _Checks.is_vector("MeshDenter: the push", push):
		return 0
	if not self._accepts("the radius", radius) or not self._prepare():
		return 0
	var moved: int = _model.press(_Impact.plain(self._material(), radius, max_depth), point, push)
	# Last, since a handler may free this node.
	if moved > 0:
		dented.emit(point, push, radius, null)
	return moved

## Takes [param fraction] of the depth out of every dent. At 1 or more, the original meshes and shapes are back.
func repair(fraction: float = 1.0) -> void:
	if self._accepts("the fraction", fraction) and fraction > 0.0 and self._prepare():
		_model.repair(minf(fraction, 1.0))

## The mean depth over the whole surface as a share of [member max_depth]: 0 when whole, about 0.01 after one dent,
## 1 when crushed everywhere.
func get_damage() -> float:
	if self._on_main_thread() and not _model.is_current() and self.is_inside_tree():
		self._prepare()
	return minf(_model.mean_depth() / max_depth, 1.0) if max_depth > 0.0 and _model.is_current() else 0.0

## Looks for meshes again, and keeps the dents of those it knows. Call it after adding or removing one deeper than a
## child of the parent, or after changing [member meshes] in place.
func refresh() -> void:
	if not self._on_main_thread():
		return
	self._search_again()
	_link.outdated = true
	self._prepare()

## The lasting dents, for [method load_state]. Empty, with an error, if they would take over 64 MiB.
func save_state() -> PackedByteArray:
	# Reading does no harm to the denter, so another thread gets its warning and its save.
	if self._on_main_thread() and not self._prepare():
		return PackedByteArray()
	var bytes: PackedByteArray = _SaveFormat.write(_model.fields())
	if bytes.size() <= _SaveFormat.MAX_SIZE:
		return bytes
	push_error("MeshDenter: cannot save: " + str(_SaveReader.TOO_LARGE) + ".")
	return PackedByteArray()

## Replaces the dents with saved ones. A save that is damaged, newer or for other meshes is refused, and nothing changes.
func load_state(bytes: PackedByteArray) -> Error:
	if not self._prepare():
		return Error.ERR_UNCONFIGURED
	var reader: _SaveReader = _SaveReader.new()
	var error: Error = reader.read(bytes, _model.fields())
	if error == Error.OK:
		_model.replace(reader.meshes, max_depth)
	else:
		push_error("MeshDenter: cannot load the save: " + str(reader.problem) + ".")
	return error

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
		self.set_process_internal(_model.relax(self.get_process_delta_time()))
	elif what == Node.NOTIFICATION_ENTER_TREE:
		self.get_parent().child_order_changed.connect(_search_again)
		self._search_again()
	elif what == Node.NOTIFICATION_EXIT_TREE:
		self.get_parent().child_order_changed.disconnect(_search_again)
	elif what == Node.NOTIFICATION_READY and not Engine.is_editor_hint():
		self._settle()
	elif what == Node.NOTIFICATION_UNPARENTED:
		_model.release()

func _get_configuration_warnings() -> PackedStringArray:
	return _SetupCheck.warnings(self, self._instances(), dent_on_impact, max_edge_length > 0.0, self._material().min_radius)

# How the search for meshes knows another denter.
func _is_mesh_denter() -> void:
	pass

func _accepts(what: String, value: float) -> bool:
	return self._on_main_thread() and _Checks.in_range("MeshDenter: " + str(what), value, 0.0)

func _on_main_thread() -> bool:
	return _Checks.on_main_thread("MeshDenter", self)

func _material() -> DentMaterial:
	return _default_material if material == null else material

func _instances() -> Array[MeshInstance3D]:
	if meshes.is_empty():
		return _MeshSearch.under_parent(self)
	var listed: Array[MeshInstance3D] = []
	for index in range(meshes.size()):
		if is_instance_valid(meshes[index]) and not listed.has(meshes[index]):
			listed.append(meshes[index])
	return listed

func _search_again() -> void:
	_must_search = true
	if Engine.is_editor_hint():
		self.update_configuration_warnings()
	else:
		self._queue_settle()

# Brings the list of parts up to date, and sees to it that collision follows whatever the caller then changes.
func _prepare() -> bool:
	if not self._on_main_thread():
		return false
	if Engine.is_editor_hint():
		push_error("MeshDenter: dents are made at run time, not in the editor.")
		return false
	if not self.is_inside_tree() and not _model.is_current():
		push_error("MeshDenter: add the node to the scene tree first.")
		return false
	self._find_parts()
	self._queue_settle()
	return true

func _find_parts() -> void:
	if not self.is_inside_tree() or (not _must_search and _model.is_current()):
		return
	_must_search = false
	if _model.set_instances(self._instances(), max_edge_length):
		_link.outdated = true

func _queue_settle() -> void:
	if _settle_queued:
		return
	_settle_queued = true
	self.call_deferred("_settle")

# All changes to physics happen here: once for any number of dents, and never inside a physics callback.
func _settle() -> void:
	_settle_queued = false
	if not self.is_inside_tree():
		return
	self._find_parts()
	_link.update(self, _model, update_collision, dent_on_impact)
	self.set_physics_process_internal(_link.sensor != null)

func _sense_hits() -> void:
	if not is_instance_valid(_link.body):
		return
	# Each on its own, so that a handler of `dented` may free anything.
	for hit in _link.sensor.poll(self.get_physics_process_delta_time(), self._material().threshold):
		self.call_deferred("_take_hit", hit)

func _take_hit(hit: _Touch) -> void:
	if not self.is_inside_tree() or not is_instance_valid(_link.body):
		return
	var other: Node3D = instance_from_id(hit.other_id) as Node3D
	var own_mass: float = _Impact.mass_of(_link.body, static_mass, character_mass)
	var mass: float = _Impact.reduced_mass(own_mass, _Impact.mass_of(other, static_mass, character_mass))
	var depth: float = minf(self._material()._depth_of(hit.speed, mass), max_depth)
	if not (mass > 0.0 and depth > 0.0) or not self._prepare():
		return
	var press: _Press = _Impact.crumpled(self._material(), depth, max_depth, hit.point)
	var moved: int = _model.take_hit(press, hit, depth, self._material().spring_time)
	self.set_process_internal(true)
	if _model.missed and not _warned_of_miss:
		_warned_of_miss = true
		push_warning("MeshDenter: a hit on " + str(_link.body.get_path()) + " found no vertex to move. If the mesh is coarse, set max_edge_length.")
	if moved > 0:
		dented.emit(hit.point, (hit.direction * depth), press.radius, other)
