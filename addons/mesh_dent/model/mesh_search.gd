# Generated from scripts/mesh_dent/model/mesh_search.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Finds the meshes that belong to a denter.

## The instances under the denter's parent, in the tree's order, without those of another body or denter.
static func under_parent(denter: Node) -> Array[MeshInstance3D]:
	var found: Array[MeshInstance3D] = []
	if denter.get_parent() != null:
		collect(denter.get_parent(), found)
	return found

## The nearest body above a node.
static func body_of(node: Node) -> PhysicsBody3D:
	var above: Node = node.get_parent()
	while above != null and not (above is PhysicsBody3D):
		above = above.get_parent()
	return above

## Whether a mesh rides on a wheel or one of the `followers`, and so stays rigid unless it is listed.
static func rides_along(instance: Node, followers: Array[Node3D]) -> bool:
	var node: Node = instance
	while node is Node3D and not (node is PhysicsBody3D):
		if node is VehicleWheel3D or followers.has(node):
			return true
		node = node.get_parent()
	return false

static func collect(node: Node, found: Array[MeshInstance3D]) -> void:
	if node is MeshInstance3D:
		found.append(node)
	for child in node.get_children():
		if child is PhysicsBody3D or child.is_queued_for_deletion() or has_denter(child):
			continue
		collect(child, found)

# By a method, since naming the class here would make a circle of imports.
static func has_denter(node: Node) -> bool:
	for child in node.get_children():
		if child.has_method("_is_mesh_denter"):
			return true
	return false
