# Generated from scripts/mesh_dent/ground/traffic.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The moving bodies of a scene tree, each of which may leave tracks. It follows the tree itself: an Area3D would report
## them too late for a fast fall, and would have to be tested against all of the ground's own shapes.

const _Foot = preload("res://addons/mesh_dent/ground/foot.gd")
const _Land = preload("res://addons/mesh_dent/ground/land.gd")
const _Soles = preload("res://addons/mesh_dent/ground/soles.gd")
const _Tiles = preload("res://addons/mesh_dent/ground/tiles.gd")
const _Walker = preload("res://addons/mesh_dent/ground/walker.gd")
const _Traffic = preload("res://addons/mesh_dent/ground/traffic.gd")

const TICKS_BETWEEN_WEIGHINGS: int = 60
## More boxes than this are merged, since each is tested against every body.
const MAX_DISTURBED: int = 8

## Where the game has changed the surface since the last tick, in the ground's space.
var disturbed: Array[AABB] = []
var filled: float = 0.0
var walkers: Dictionary = Dictionary()
var joints: Dictionary = Dictionary()
var soles: Dictionary = Dictionary()
var ticks_to_weigh: int = 0

static func create(tree: SceneTree) -> _Traffic:
	var traffic: _Traffic = _Traffic.new()
	tree.node_added.connect(traffic.add)
	tree.node_removed.connect(traffic.remove)
	for kind in PackedStringArray(["PhysicsBody3D", "Joint3D"]):
		for node in tree.root.find_children("*", kind, true, false):
			traffic.add(node)
	return traffic

## Wakes the bodies near `center` in the next tick, and has them press anew.
func disturb(center: Vector3, radius: float) -> void:
	var box: AABB = AABB(center, Vector3.ZERO).grow(radius)
	if disturbed.size() < MAX_DISTURBED:
		disturbed.append(box)
	else:
		disturbed[0] = disturbed[0].merge(box)

func tread(ground: StaticBody3D, land: _Land, ignored_layers: int, default_mass: float, delta: float) -> void:
	ticks_to_weigh -= 1
	if ticks_to_weigh <= 0:
		self.share_joined_masses(default_mass)
	var to_ground: Transform3D = ground.global_transform.orthonormalized().inverse()
	var world: World3D = ground.get_world_3d()
	var has_filled: bool = land.tracks.filled != filled
	filled = land.tracks.filled
	for walker: _Walker in walkers.values():
		var body: PhysicsBody3D = walker.body
		walker.age += 1
		var again: bool = not disturbed.is_empty() and self.is_disturbed(walker, to_ground)
		# A body that has just been given a velocity still says that it sleeps.
		var sleeps: bool = body is RigidBody3D and body.sleeping and body.linear_velocity.length() < _Foot.AT_REST
		if (sleeps or walker.age < walker.pace()) and not again and not has_filled:
			continue
		# A body that the game moves by itself needs no mask to stand on the ground.
		var collides: bool = body is StaticBody3D or (body.collision_mask & ground.collision_layer) != 0
		if again and collides:
			walker.wake()
		var is_ignored: bool = (body.collision_layer & ignored_layers) != 0
		if is_ignored or not collides or not body.can_process() or body.get_world_3d() != world:
			walker.lose_soles()
		else:
			walker.tread(land, to_ground, default_mass, delta * walker.pace(), again or has_filled)
		if walker.passes.has_area() and not soles.has(walker):
			soles.set(walker, _Soles.create(body.get_rid()))
	disturbed.clear()

## After `tread`, once the tiles show what it did.
func place_soles(land: _Land, tiles: _Tiles) -> void:
	for walker: _Walker in soles.keys():
		if walker.passes.has_area():
			if walker.age == 0:
				soles.get(walker).carry(walker.soled, walker.passes, land, tiles)
		else:
			soles.get(walker).remove()
			soles.erase(walker)

## Bodies get new ones in their next step.
func remove_soles() -> void:
	for walker: _Walker in soles.keys():
		soles.get(walker).remove()
		walker.lose_soles()
	soles.clear()

func is_disturbed(walker: _Walker, to_ground: Transform3D) -> bool:
	var place: Vector3 = (to_ground * walker.body.global_position)
	for box in disturbed:
		if box.grow(walker.feet.reach).has_point(Vector3(place.x, box.get_center().y, place.z)):
			return true
	return false

func add(node: Node) -> void:
	if node is Joint3D:
		joints.set(node, true)
	if not (node is PhysicsBody3D) or not node.is_inside_tree():
		return
	if node is StaticBody3D and not (node is AnimatableBody3D):
		return
	var walker: _Walker = _Walker.new()
	walker.body = node
	walkers.set(node, walker)
	ticks_to_weigh = 0

func remove(node: Node) -> void:
	if walkers.has(node):
		walkers.get(node).lose_soles()
	walkers.erase(node)
	joints.erase(node)

# Wheels that are bodies of their own each carry a share of the chassis to which they are joined.
func share_joined_masses(default_mass: float) -> void:
	ticks_to_weigh = TICKS_BETWEEN_WEIGHINGS
	var carriers: Dictionary = Dictionary()
	for walker: _Walker in walkers.values():
		walker.carried = 0.0
	for joint: Node in joints.keys():
		var a: Node = joint.get_node_or_null((joint).node_a)
		var b: Node = joint.get_node_or_null((joint).node_b)
		if not (a is RigidBody3D and b is RigidBody3D) or not walkers.has(a) or not walkers.has(b):
			continue
		if a.mass == b.mass:
			continue
		var heavier: Node = a if a.mass > b.mass else b
		if not carriers.has(heavier):
			carriers.set(heavier, [])
		carriers.get(heavier).append(walkers.get(b if heavier == a else a))
	for heavier: Node in carriers.keys():
		var count: int = carriers.get(heavier).size()
		for index in range(count):
			carriers.get(heavier)[index].carried += _Walker.mass_of(heavier, default_mass) / count
