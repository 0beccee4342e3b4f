# Generated from scripts/mesh_dent/nodes/part.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## One MeshInstance3D that dents. While it is whole it shows its original mesh, and so keeps its LODs and its batching;
## the copy that it shows while dented is made beforehand.

const _DentField = preload("res://addons/mesh_dent/geometry/dent_field.gd")
const _Press = preload("res://addons/mesh_dent/geometry/press.gd")
const _LiveMesh = preload("res://addons/mesh_dent/nodes/live_mesh.gd")
const _Source = preload("res://addons/mesh_dent/nodes/source.gd")
const _Part = preload("res://addons/mesh_dent/nodes/part.gd")

## A transform with a smaller determinant cannot be inverted.
const FLAT: float = 1e-20

var instance: MeshInstance3D = null
var source: _Source = _Source.new()
var field: _DentField = _DentField.new()
var live: _LiveMesh = _LiveMesh.new()
var added_margin: float = 0.0

static func create(node: MeshInstance3D, prepared: _Source) -> _Part:
	var part: _Part = _Part.new()
	part.instance = node
	part.source = prepared
	part.field = _DentField.create(prepared.topology)
	part.live = _LiveMesh.create(prepared)
	return part

## False once the node is gone or has been given another mesh, or its mesh was edited while it had no dents.
func is_current() -> bool:
	if not is_instance_valid(instance):
		return false
	return instance.mesh == live.mesh or (instance.mesh == source.mesh and not source.stale)

func is_dented() -> bool:
	return not field.dented.is_empty()

## Also outside the tree, where only the scale matters.
func world_transform() -> Transform3D:
	return instance.global_transform if instance.is_inside_tree() else instance.transform

func bounds() -> AABB:
	return AABB(field.topology.low, (field.topology.high - field.topology.low))

func is_skinned() -> bool:
	return (instance.get_skin_reference() != null and (live.mesh.surface_get_format(0) & Mesh.ARRAY_FORMAT_BONES) != 0)

## Moves a dent into this mesh's space. False if it cannot come within `distance` of the mesh.
func aim(dent: _Press, point: Vector3, push: Vector3, distance: float) -> bool:
	var world: Transform3D = self.world_transform()
	if not instance.is_inside_tree() or not (absf(world.basis.determinant()) > FLAT):
		return false
	var inverse: Basis = world.basis.inverse()
	dent.basis = world.basis
	dent.center = (inverse * (point - world.origin))
	dent.push = (inverse * push)
	var outside: Vector3 = (dent.center - dent.center.clamp(field.low, field.high)).abs()
	var reach: Vector3 = dent.reach(distance)
	return outside.x <= reach.x and outside.y <= reach.y and outside.z <= reach.z

## Shows a change of the field.
func show(moved: PackedInt32Array) -> void:
	live.update(field, moved)
	if not self.is_dented():
		self.restore()
		return
	if instance.mesh != live.mesh:
		instance.mesh = live.mesh
	self.cover_bulges(moved)
	# A posed mesh is drawn from a buffer that the server fills again only when the pose changes.
	for shape in range(live.mesh.get_blend_shape_count()):
		instance.set_blend_shape_value(shape, instance.get_blend_shape_value(shape))
	if self.is_skinned():
		RenderingServer.instance_attach_skeleton(instance.get_instance(), RID())
		RenderingServer.instance_attach_skeleton(instance.get_instance(), instance.get_skin_reference().get_skeleton())

func restore() -> void:
	if not is_instance_valid(instance):
		return
	if instance.mesh == live.mesh:
		instance.mesh = source.mesh
	self.set_margin(0.0)

# Setting the mesh's box also makes lamps redraw the shadows that they have cached.
func cover_bulges(moved: PackedInt32Array) -> void:
	var box: AABB = AABB(field.low, (field.high - field.low))
	var authored: AABB = (source.mesh.get("custom_aabb")) if source.mesh.get("custom_aabb") is AABB else AABB()
	if not self.is_skinned() and not instance.custom_aabb.has_surface():
		var covered: AABB = box.merge(live.mesh.get_aabb())
		live.mesh.custom_aabb = covered.merge(authored) if authored.has_surface() else covered
		return
	# Bones, or the instance's own box, decide the bounds here, so those are widened instead.
	live.mesh.custom_aabb = authored
	var margin: float = added_margin
	for point in moved:
		margin = maxf(margin, field.shown[point].length())
	self.set_margin(margin)

func set_margin(margin: float) -> void:
	if margin == added_margin:
		return
	instance.extra_cull_margin = maxf(instance.extra_cull_margin - added_margin + margin, 0.0)
	added_margin = margin
