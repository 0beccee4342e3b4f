# Generated from scripts/mesh_dent/nodes/upkeep.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Keeps a denter's model in step with the scene around it, and runs its workflow in the frames that have work.

const _MeshSearch = preload("res://addons/mesh_dent/model/mesh_search.gd")
const _Model = preload("res://addons/mesh_dent/model/model.gd")
const _Roster = preload("res://addons/mesh_dent/model/roster.gd")
const _BodyLink = preload("res://addons/mesh_dent/physics/body_link.gd")
const _SetupCheck = preload("res://addons/mesh_dent/nodes/setup_check.gd")
const _Workflow = preload("res://addons/mesh_dent/nodes/workflow.gd")
const _Upkeep = preload("res://addons/mesh_dent/nodes/upkeep.gd")

## A frame's work is over, and what it has finished can be seen.
signal worked
var denter: Node3D = null
## These four are the denter's properties.
var meshes: Array[MeshInstance3D] = []
var followers: Array[Node3D] = []
var update_collision: bool = true
var dent_on_impact: bool = true
var flow: _Workflow = _Workflow.new()
var model: _Model = flow.model
var link: _BodyLink = flow.link
var roster: _Roster = _Roster.new()
## A call has changed the model, and the shapes are to follow at the end of the frame.
var shapes_are_urgent: bool = false
var has_warned: bool = false
var must_search: bool = true
var known_followers: Array[Node3D] = []
var settle_queued: bool = false

static func create(of: Node3D, on_worked: Callable) -> _Upkeep:
	var upkeep: _Upkeep = _Upkeep.new()
	upkeep.denter = of
	upkeep.worked.connect(on_worked)
	return upkeep

func instances() -> Array[MeshInstance3D]:
	if meshes.is_empty():
		return _MeshSearch.under_parent(denter)
	var listed: Array[MeshInstance3D] = []
	for index in range(meshes.size()):
		if is_instance_valid(meshes[index]) and not listed.has(meshes[index]):
			listed.append(meshes[index])
	return listed

## One that is below another rides with that.
func valid_followers() -> Array[Node3D]:
	var valid: Array[Node3D] = []
	for index in range(followers.size()):
		if not is_instance_valid(followers[index]) or valid.has(followers[index]):
			continue
		var node: Node3D = followers[index]
		var above: Node3D = node.get_parent_node_3d()
		while above != null and not followers.has(above):
			above = above.get_parent_node_3d()
		if above == null and node != denter and not node.is_ancestor_of(denter):
			valid.append(node)
	return valid

func search_again() -> void:
	must_search = true
	if Engine.is_editor_hint():
		denter.update_configuration_warnings()
	else:
		self.queue_settle()

## Brings the parts up to date, and notes where they are. `wait` waits for meshes that are being prepared.
func find_parts(wait: bool) -> void:
	if not denter.is_inside_tree():
		return
	var is_known: bool = model.is_current() and model.awaited.is_empty()
	if is_known and not must_search and followers == known_followers:
		model.locate(denter.global_transform)
		return
	must_search = false
	known_followers = followers.duplicate()
	var riders: Array[Node3D] = self.valid_followers()
	var has_changed: bool = roster.update(model, self.instances(), wait)
	var has_softened: bool = _Roster.find_rigid(model, riders, not meshes.is_empty())
	model.locate(denter.global_transform)
	if flow.set_followers(riders, has_changed or has_softened):
		link.outdated = true
	if link.outdated:
		self.queue_settle()

func release() -> void:
	link.remove_collision()
	flow.set_followers([], true)
	_Roster.release(model)

func warn(problem: String) -> void:
	if problem == "":
		return
	has_warned = true
	push_warning("MeshDenter: " + str(problem))

func queue_settle() -> void:
	if settle_queued:
		return
	settle_queued = true
	self.call_deferred("settle")

func settle() -> void:
	if denter.is_inside_tree():
		self.find_parts(false)
	settle_queued = false
	if not denter.is_inside_tree():
		return
	if model.parts.is_empty() and not has_warned and self.instances().is_empty():
		self.warn(_SetupCheck.undentable(denter))
	link.update(denter, model, self.valid_followers(), update_collision, dent_on_impact)
	flow.settle(shapes_are_urgent)
	shapes_are_urgent = shapes_are_urgent and link.collision != null and link.collision.awaits_tick()
	self.schedule()

## By the tree's signals, so that a repair also shows while the game is paused.
func schedule() -> void:
	var tree: SceneTree = denter.get_tree()
	var needs_ticks: bool = link.collision != null and link.collision.needs_ticks()
	denter.set_physics_process_internal(link.sensor != null or needs_ticks)
	var is_busy: bool = flow.is_busy() or not model.awaited.is_empty()
	if is_busy == tree.process_frame.is_connected(work):
		return
	if is_busy:
		tree.process_frame.connect(work)
		tree.physics_frame.connect(work_in_tick)
	else:
		self.stop_working()

func stop_working() -> void:
	if not denter.get_tree().process_frame.is_connected(work):
		return
	denter.get_tree().process_frame.disconnect(work)
	denter.get_tree().physics_frame.disconnect(work_in_tick)

func work() -> void:
	# An earlier handler of the signal may have taken this node out.
	if not denter.is_inside_tree():
		return
	self.find_parts(false)
	if link.outdated:
		return
	flow.advance()
	self.schedule()
	if not model.is_torn():
		worked.emit()

func work_in_tick() -> void:
	if not denter.is_inside_tree() or link.collision == null or not is_instance_valid(link.body):
		return
	self.find_parts(false)
	link.collision.tick()
	if shapes_are_urgent:
		self.queue_settle()

func spring_back() -> void:
	self.find_parts(false)
	if model.is_springing():
		model.relax(denter.get_process_delta_time())
	flow.show_gradually()
	denter.set_process_internal(model.is_springing())
	self.schedule()
