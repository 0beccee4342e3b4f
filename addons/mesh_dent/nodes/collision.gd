# Generated from scripts/mesh_dent/nodes/collision.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Makes a body collide as its dented meshes look. Its own shapes serve for as long as the meshes are whole.

const _AuthoredShapes = preload("res://addons/mesh_dent/nodes/authored_shapes.gd")
const _MeshSearch = preload("res://addons/mesh_dent/nodes/mesh_search.gd")
const _Part = preload("res://addons/mesh_dent/nodes/part.gd")
const _PartShapes = preload("res://addons/mesh_dent/nodes/part_shapes.gd")
const _Collision = preload("res://addons/mesh_dent/nodes/collision.gd")

## How many hulls a moving body has along its longest side.
const HULLS_ALONG: float = 4.0

var body: PhysicsBody3D = null
var parts: Array[_PartShapes] = []
var authored: _AuthoredShapes = _AuthoredShapes.new()
var active: bool = false

static func create(on: PhysicsBody3D, owner: Node, all_parts: Array[_Part]) -> _Collision:
	var collision: _Collision = _Collision.new()
	collision.body = on
	var solid: Array[_Part] = []
	var whole: AABB = AABB()
	for part in all_parts:
		# Shapes cannot follow a skeleton, so a character keeps its capsule.
		if part.is_skinned():
			return collision
		if not is_solid(part.instance, on):
			continue
		var box: AABB = (_PartShapes.placement(part, on) * part.bounds())
		whole = box if solid.is_empty() else whole.merge(box)
		solid.append(part)
	var hull_size: float = 0.0 if on is StaticBody3D else maxf(whole.get_longest_axis_size() / HULLS_ALONG, 0.001)
	for part in solid:
		collision.parts.append(_PartShapes.create(part, on, owner, hull_size))
	return collision

func mark(part: _Part, moved: PackedInt32Array) -> void:
	for shapes in parts:
		if shapes.part == part:
			shapes.mark(moved)

func update() -> void:
	var dented: bool = false
	for shapes in parts:
		shapes.update()
		dented = dented or shapes.part.field.has_lasting_dents()
	if dented == active:
		return
	active = dented
	if dented:
		self.disable_authored()
	else:
		authored.restore(body)
	for shapes in parts:
		shapes.set_enabled(dented)

func remove() -> void:
	if not is_instance_valid(body):
		return
	parts.reverse()
	for shapes in parts:
		shapes.remove()
	authored.restore(body)

# A hidden mesh is a spare, and a vehicle's wheel must not drag on the ground.
static func is_solid(instance: MeshInstance3D, on: PhysicsBody3D) -> bool:
	if not instance.is_inside_tree() or _MeshSearch.body_of(instance) != on:
		return false
	if not (absf(instance.global_basis.determinant()) > _Part.FLAT):
		return false
	var node: Node = instance
	while node != on:
		if node is VehicleWheel3D or (node is Node3D and not node.visible):
			return false
		node = node.get_parent()
	return true

func disable_authored() -> void:
	var own: Array[MeshInstance3D] = []
	for shapes in parts:
		own.append(shapes.part.instance)
	var dented: Array[AABB] = []
	var others: Array[AABB] = []
	for node in body.find_children("*", "MeshInstance3D", true, false):
		var instance: MeshInstance3D = node
		if instance.mesh == null or not self.is_solid(instance, body):
			continue
		var box: AABB = ((body.global_transform.affine_inverse() * instance.global_transform) * instance.get_aabb())
		if own.has(instance):
			dented.append(box)
		else:
			others.append(box)
	authored.disable(body, dented, others)
