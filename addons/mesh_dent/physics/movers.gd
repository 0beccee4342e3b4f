# Generated from scripts/mesh_dent/physics/movers.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Knows the scene tree's areas, and the bodies that an area would miss or that need watching. All denters share one,
## and a rigid body needs nothing else: an area around each would cost more than simulating them.

const _Movers = preload("res://addons/mesh_dent/physics/movers.gd")

## A change of layer is noticed within about a tenth of a second.
const TICKS_FOR_ALL: float = 8.0

static var in_use: WeakRef = null
## Characters, whose hits are no contacts; bodies with continuous collision; and those on no layer.
var elusive: PackedInt64Array = PackedInt64Array()
var areas: PackedInt64Array = PackedInt64Array()
var all: PackedInt64Array = PackedInt64Array()
var fresh: PackedInt64Array = PackedInt64Array()
var areas_to_tidy: int = 0
var cursor: int = 0
var updated_at: int = -1

static func of(tree: SceneTree) -> _Movers:
	var movers: _Movers = null if in_use == null else (in_use.get_ref())
	if movers != null:
		return movers
	movers = _Movers.new()
	for node in tree.root.find_children("*", "CollisionObject3D", true, false):
		movers.notice(node)
	tree.node_added.connect(movers.notice)
	in_use = weakref(movers)
	return movers

static func can_move(node: Node) -> bool:
	return node is PhysicsBody3D and (not (node is StaticBody3D) or node is AnimatableBody3D)

## Sorts the new bodies and a share of the others, once a tick: a body's settings can change without a signal.
func update() -> void:
	if updated_at == Engine.get_physics_frames():
		return
	updated_at = Engine.get_physics_frames()
	for id in fresh:
		if self.classify(id) and not all.has(id):
			all.append(id)
	fresh.clear()
	for _turn in range(ceili(all.size() / TICKS_FOR_ALL)):
		cursor = (cursor + 1) % all.size()
		if not self.classify(all[cursor]):
			all.remove_at(cursor)

## Godot Physics looks whether a static body's new shapes are in an area only when the area has moved.
func nudge_areas(around: PhysicsBody3D) -> void:
	for id in areas:
		var area: Area3D = instance_from_id(id)
		if area != null and area.is_inside_tree() and area.monitoring and (area.collision_mask & around.collision_layer) != 0:
			PhysicsServer3D.area_set_transform(area.get_rid(), area.global_transform)

func add_area(id: int) -> void:
	# Those that have been freed go each time the list has doubled.
	if areas.size() >= areas_to_tidy:
		var alive: PackedInt64Array = PackedInt64Array()
		for known in areas:
			if is_instance_id_valid(known):
				alive.append(known)
		areas = alive
		areas_to_tidy = alive.size() * 2 + 16
	if not areas.has(id):
		areas.append(id)

func notice(node: Node) -> void:
	if node is Area3D and node.monitorable:
		self.add_area(node.get_instance_id())
	if node is PhysicsBody3D and self.can_move(node):
		fresh.append(node.get_instance_id())
		# With no denter that senses hits, nothing else would empty the list.
		if fresh.size() > 1000:
			self.update()

# Returns whether the body is still there.
func classify(id: int) -> bool:
	var body: PhysicsBody3D = instance_from_id(id)
	var is_there: bool = body != null and body.is_inside_tree()
	var is_elusive: bool = is_there and (body is CharacterBody3D or body.collision_layer == 0 or (body is RigidBody3D and body.continuous_cd))
	var index: int = elusive.find(id)
	if is_elusive and index < 0:
		elusive.append(id)
	if not is_elusive and index >= 0:
		elusive.remove_at(index)
	return is_there
