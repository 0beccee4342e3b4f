# Generated from scripts/mesh_dent/physics/collision.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Makes a body's shapes follow its dented meshes.

const _Budget = preload("res://addons/mesh_dent/model/budget.gd")
const _Model = preload("res://addons/mesh_dent/model/model.gd")
const _Balance = preload("res://addons/mesh_dent/physics/balance.gd")
const _Collider = preload("res://addons/mesh_dent/physics/collider.gd")
const _HullCollider = preload("res://addons/mesh_dent/physics/hull_collider.gd")
const _Movers = preload("res://addons/mesh_dent/physics/movers.gd")
const _Neighbours = preload("res://addons/mesh_dent/physics/neighbours.gd")
const _ShapeSearch = preload("res://addons/mesh_dent/physics/shape_search.gd")
const _Stir = preload("res://addons/mesh_dent/physics/stir.gd")
const _TriangleCollider = preload("res://addons/mesh_dent/physics/triangle_collider.gd")
const _Collision = preload("res://addons/mesh_dent/physics/collision.gd")

var body: PhysicsBody3D = null
var model: _Model = _Model.new()
var followers: Array[Node3D] = []
var colliders: Array[_Collider] = []
# The body's shape owners when the colliders were found. None are looked for until there is a dent.
var owners: PackedInt32Array = PackedInt32Array()
var has_searched: bool = false
var changes: Array[AABB] = []
var movers: _Movers = null
var stirs: Array[_Stir] = []
var balance: _Balance = _Balance.new()

static func create(on: PhysicsBody3D, of: _Model, riders: Array[Node3D]) -> _Collision:
	var collision: _Collision = _Collision.new()
	collision.body = on
	collision.model = of
	collision.movers = _Movers.of(on.get_tree())
	collision.followers = riders
	if of.is_dented():
		of.note_change_everywhere()
	return collision

func mark(boxes: Array[AABB]) -> void:
	changes.append_array(boxes)

func is_busy() -> bool:
	for collider in colliders:
		if collider.is_busy():
			return true
	return not changes.is_empty() or not stirs.is_empty()

## Whether `watch` must be called in every physics tick.
func needs_ticks() -> bool:
	return self.is_replaced()

## Follows what the game does to the body's mass and shapes, which has no signal. Returns whether there is new work.
func watch() -> bool:
	if not self.is_replaced():
		return false
	self.keep_balance()
	if self.is_current(false):
		return false
	self.start_again()
	return true

## Whether it can do nothing until `tick` has measured the body.
func awaits_tick() -> bool:
	return body is RigidBody3D and not balance.is_known and not changes.is_empty()

func advance(budget: _Budget) -> void:
	if not self.is_current(not changes.is_empty()):
		self.start_again()
	if self.awaits_tick():
		return
	if not has_searched and not changes.is_empty():
		self.search()
	for collider in colliders:
		for box in changes:
			collider.mark(box)
		collider.slots.finish_change()
		var was_changing: bool = collider.slots.is_changing()
		collider.advance(model, budget)
		if not was_changing and collider.slots.is_changing():
			self.announce_new_shapes()
		stirs.append_array(collider.stirs)
		collider.stirs.clear()
	changes = []
	self.keep_balance()
	if Engine.is_in_physics_frame():
		self.tick()

## What can be done only in a physics tick, when physics runs on its own thread.
func tick() -> void:
	if body is RigidBody3D and self.awaits_tick():
		balance.measure(body, self.box_in_body())
	for stir in stirs:
		stir.rouse_bodies(body)
	stirs = []

func keep_balance() -> void:
	if not (body is RigidBody3D):
		return
	if self.is_replaced():
		balance.hold(body)
	else:
		balance.release(body)

func remove() -> void:
	if not is_instance_valid(body):
		return
	colliders.reverse()
	for collider in colliders:
		collider.slots.restore()
	colliders = []
	self.keep_balance()

# All that touches the body must meet the new shapes while the old ones are still there.
func announce_new_shapes() -> void:
	var stir: _Stir = _Stir.new()
	stir.box = self.box_in_body().grow(model.lattice.reach)
	stirs.append(stir)
	if not _Neighbours.is_dynamic(body):
		movers.nudge_areas(body)

func box_in_body() -> AABB:
	return model.bounds((body.global_transform.affine_inverse() * model.space))

func is_replaced() -> bool:
	for collider in colliders:
		if collider.slots.is_replaced():
			return true
	return false

func is_current(in_place: bool) -> bool:
	for collider in colliders:
		if not collider.is_current() or (in_place and not collider.is_in_place()):
			return false
	return not has_searched or body.get_shape_owners() == owners

func start_again() -> void:
	self.remove()
	has_searched = false
	changes = [_Model.EVERYWHERE]

func search() -> void:
	has_searched = true
	owners = body.get_shape_owners()
	for slots in _ShapeSearch.matching(body, model, followers):
		var is_concave: bool = slots.authored is ConcavePolygonShape3D or slots.authored is HeightMapShape3D
		var collider: _Collider = _HullCollider.new()
		if is_concave or body is StaticBody3D:
			collider = _TriangleCollider.new()
		collider.attach(slots, model)
		colliders.append(collider)
