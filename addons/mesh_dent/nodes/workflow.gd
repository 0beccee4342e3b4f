# Generated from scripts/mesh_dent/nodes/workflow.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Carries a denter's changes through, a frame's worth at a time: hits, then the picture, then followers and shapes.

const _Budget = preload("res://addons/mesh_dent/model/budget.gd")
const _Follower = preload("res://addons/mesh_dent/model/follower.gd")
const _Model = preload("res://addons/mesh_dent/model/model.gd")
const _BodyLink = preload("res://addons/mesh_dent/physics/body_link.gd")

## For each dented point, and what a small repair may place even in a frame that has no budget left.
const REPAIR_COST: float = 0.15
const LEAST: float = 300.0
## For the shapes after a call: enough for all but very large changes.
const CALL_BUDGET: float = 100000.0
## How many frames' work a press gets in one. So does a hit on a model with few vertices, which is then over at once.
const HURRY: float = 3.0
const SMALL_MODEL: int = 4000

var model: _Model = _Model.new()
var link: _BodyLink = _BodyLink.new()
var followers: Array[_Follower] = []
var budget: _Budget = _Budget.new()
var budget_frame: int = -1
var repaired_at: int = -2
## A press does not wait, so its steps get more of each frame until they have reached the shapes.
var is_hurried: bool = false

## What is left of this frame's.
func frame_budget(is_hit: bool = false) -> _Budget:
	if budget_frame == Engine.get_process_frames():
		return budget
	# A gradual repair has work of its own in every frame.
	var share: float = 0.7 if self.is_repairing() else 1.0
	var is_brief: bool = (is_hit or model.has_hits()) and model.count_vertices() <= SMALL_MODEL
	budget = _Budget.of(_Budget.FRAME * (HURRY if is_hurried or is_brief else share))
	budget_frame = Engine.get_process_frames()
	return budget

func is_busy() -> bool:
	return self.is_deforming() or not model.is_shown() or not model.finished.is_empty()

## Whether a change has yet to reach the vertices or the shapes.
func is_deforming() -> bool:
	if model.has_hits() or not model.is_placed() or not model.changes.is_empty():
		return true
	return link.collision != null and link.collision.is_busy()

## One frame's work.
func advance() -> void:
	var left: _Budget = self.frame_budget()
	model.press_hits(left)
	# The shapes, the shading and further rounds of placing take turns to go first, so that none starves.
	var turn: int = Engine.get_process_frames() % 3
	if turn == 0 or (model.is_torn() and not self.is_repairing()):
		model.place_vertices(left)
	if not model.is_torn() or self.is_repairing():
		self.pass_on_changes()
	if turn == 1 and not is_hurried:
		model.shade(left)
	if turn == 2:
		self.update_shapes(left)
	model.show()
	model.place_vertices(left)
	if turn != 2:
		self.update_shapes(left)
	model.shade(left)
	model.show()
	is_hurried = is_hurried and self.is_deforming()

## Presses in the hits that are waiting, so that a call acts on what they leave.
func catch_up() -> void:
	model.press_hits(_Budget.of(INF))

## Shows a call's change at once. Only the shading of a large one may be left for later frames.
func show_now(shades_all: bool) -> void:
	model.place_vertices(_Budget.of(INF))
	model.shade(_Budget.of(INF) if shades_all else self.frame_budget())
	model.show()
	self.move_followers(false)

## The same for a change that may come in every frame. A large one is placed over several.
func show_gradually() -> void:
	repaired_at = Engine.get_process_frames()
	var left: _Budget = self.frame_budget()
	left.spend(model.count_dented() * REPAIR_COST)
	model.place_vertices(left if left.has_room() else _Budget.of(LEAST))
	if model.is_placed():
		model.shade(left)
	model.show()
	self.move_followers(false)

## Whether there has been such a change in this frame or the last.
func is_repairing() -> bool:
	return repaired_at >= Engine.get_process_frames() - 1

## At the end of a frame with calls: never inside a physics callback, and once for any number of them.
func settle(is_urgent: bool) -> void:
	self.pass_on_changes()
	if is_urgent:
		self.update_shapes(_Budget.of(CALL_BUDGET))

## Returns whether they, or the parts that they ride on, are other ones than before.
func set_followers(nodes: Array[Node3D], parts_changed: bool) -> bool:
	var kept: Array[_Follower] = []
	var known: Array[Node3D] = []
	for follower in followers:
		if not is_instance_valid(follower.node):
			continue
		if parts_changed:
			follower.forget_anchor()
		if nodes.has(follower.node):
			kept.append(follower)
		else:
			follower.go_home()
		known.append(follower.node)
	for node in nodes:
		if not known.has(node):
			kept.append(_Follower.create(node))
	var has_changed: bool = parts_changed or kept != followers
	followers = kept
	if has_changed and model.is_dented():
		model.note_change_everywhere()
	return has_changed

func pass_on_changes() -> void:
	if model.changes.is_empty():
		return
	self.move_followers(true)
	if link.collision != null:
		link.collision.mark(model.changes)
	model.changes = []

# Mounting a wheel again changes the tree, which a caller may be in the middle of.
func move_followers(remounts: bool) -> void:
	for follower in followers:
		if is_instance_valid(follower.node) and (remounts or not (follower.node is VehicleWheel3D)):
			follower.follow(model)

func update_shapes(allowance: _Budget) -> void:
	if link.collision != null and is_instance_valid(link.body):
		link.collision.advance(allowance)
