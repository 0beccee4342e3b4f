# Generated from scripts/mesh_dent/physics/slots.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Puts other shapes in the place of one that the user made. They join its owner, so a ray's shape index still leads to
## its node, and they move and are disabled with that. No node's properties change.
##
## Godot signals that a body has left an area or a floor as soon as none of the same shapes touch it. So new shapes come
## a physics step before the old ones go, and a slot is never removed until the user's shape is back.

const _Slots = preload("res://addons/mesh_dent/physics/slots.gd")

const STAND_IN: String = "_mesh_dent_stand_in"

var body: PhysicsBody3D = null
var owner: int = 0
var authored: Shape3D = null
# For each slot: the shape that the body's node knows it by, the one that the server has, and whether that is on.
var names: Array[Shape3D] = []
var held: Array[Shape3D] = []
var in_use: PackedByteArray = PackedByteArray([1])
var wanted: Array[Shape3D] = []
var changed_at: int = -1

static func create(on: PhysicsBody3D, shape_owner: int, shape: Shape3D) -> _Slots:
	var slots: _Slots = _Slots.new()
	slots.body = on
	slots.owner = shape_owner
	slots.authored = shape
	slots.names = [shape]
	slots.held = [shape]
	return slots

## False once the node is gone or has been given another shape, which clears its owner.
func is_intact() -> bool:
	return (body.get_shape_owners().has(owner) and self.position_of(0) >= 0 and self.position_of(names.size() - 1) >= 0)

func is_replaced() -> bool:
	return names.size() > 1

## Whether old shapes are still waiting to go.
func is_changing() -> bool:
	return changed_at >= 0

func add(shape: Shape3D) -> void:
	var spare: int = in_use.find(0, 1)
	if spare >= 0:
		self.put(spare, shape, true)
		return
	shape.set_meta(STAND_IN, true)
	body.shape_owner_add_shape(owner, shape)
	names.append(shape)
	held.append(shape)
	in_use.append(1)

## After the next physics step, only these will be on. With none, the user's shape will be.
func keep_only(shapes: Array[Shape3D]) -> void:
	if not self.is_replaced():
		return
	if shapes.is_empty():
		self.put(0, authored, true)
	wanted = shapes
	changed_at = self.steps_taken()

func finish_change() -> void:
	if not self.is_changing() or self.steps_taken() == changed_at:
		return
	changed_at = -1
	if wanted.is_empty():
		self.restore()
		return
	# A spare slot holds a shape that is on anyway, since enabling the node turns on all of its slots.
	for slot in range(held.size()):
		if in_use[slot] == 0 or not wanted.has(held[slot]):
			self.put(slot, wanted[0], false)

func restore() -> void:
	if not self.is_replaced() or not body.get_shape_owners().has(owner):
		return
	if self.position_of(0) >= 0 and held[0] != authored:
		self.put(0, authored, true)
	for slot in range(names.size() - 1, 0, -1):
		if self.position_of(slot) >= 0:
			body.shape_owner_remove_shape(owner, self.position_of(slot))
	names.resize(1)
	held.resize(1)
	in_use.resize(1)
	changed_at = -1

static func steps_taken() -> int:
	return Engine.get_physics_frames() - int(Engine.is_in_physics_frame())

# Among the owner's shapes, or -1.
func position_of(slot: int) -> int:
	var count: int = body.shape_owner_get_shape_count(owner)
	for step in range(count):
		var position: int = (slot + step) % count
		if body.shape_owner_get_shape(owner, position) == names[slot]:
			return position
	return -1

func put(slot: int, shape: Shape3D, is_on: bool) -> void:
	var rid: RID = body.get_rid()
	var index: int = body.shape_owner_get_shape_index(owner, self.position_of(slot))
	PhysicsServer3D.body_set_shape(rid, index, shape.get_rid())
	# Jolt has just forgotten both of these.
	PhysicsServer3D.body_set_shape_transform(rid, index, body.shape_owner_get_transform(owner))
	PhysicsServer3D.body_set_shape_disabled(rid, index, not is_on or body.is_shape_owner_disabled(owner))
	held[slot] = shape
	in_use[slot] = int(is_on)
