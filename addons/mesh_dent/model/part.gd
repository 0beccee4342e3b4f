# Generated from scripts/mesh_dent/model/part.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## One MeshInstance3D that dents. While it is whole it shows its original mesh, and so keeps its LODs and its batching;
## the copy that it shows while dented is made beforehand.
##
## A change of the field reaches the picture in two steps, each of which may take several frames: the vertices are
## placed, and then shaded.

const _Backlog = preload("res://addons/mesh_dent/geometry/backlog.gd")
const _DentField = preload("res://addons/mesh_dent/geometry/dent_field.gd")
const _Press = preload("res://addons/mesh_dent/geometry/press.gd")
const _Budget = preload("res://addons/mesh_dent/model/budget.gd")
const _Lattice = preload("res://addons/mesh_dent/model/lattice.gd")
const _LiveMesh = preload("res://addons/mesh_dent/model/live_mesh.gd")
const _Source = preload("res://addons/mesh_dent/model/source.gd")
const _Part = preload("res://addons/mesh_dent/model/part.gd")

## A transform with a smaller determinant cannot be inverted.
const FLAT: float = 1e-20
## For each point.
const PLACE_COST: float = 0.5
const BEND_COST: float = 1.2
const SHADE_COST: float = 4.0

var instance: MeshInstance3D = null
var source: _Source = _Source.new()
var field: _DentField = _DentField.new()
## It takes no new dents and does not bend. It is still a part, so that saves do not depend on what is rigid.
var is_rigid: bool = false
## From the mesh's space to the denter's, as last seen in the tree.
var to_model: Transform3D = Transform3D.IDENTITY
var lattice: _Lattice = _Lattice.new()
var live: _LiveMesh = _LiveMesh.new()
var bent_offsets: PackedVector3Array = PackedVector3Array()
var unplaced: _Backlog = _Backlog.new()
var unshaded: _Backlog = _Backlog.new()
var has_round: bool = false
var must_upload: bool = false
var added_margin: float = 0.0

static func create(node: MeshInstance3D, prepared: _Source, bend: _Lattice) -> _Part:
	var part: _Part = _Part.new()
	part.instance = node
	part.source = prepared
	part.lattice = bend
	part.field = _DentField.create(prepared.topology)
	part.live = _LiveMesh.create(prepared)
	return part

## False once the node is gone or has been given another mesh, or its mesh was edited while it had no dents.
func is_current() -> bool:
	if not is_instance_valid(instance):
		return false
	return instance.mesh == live.mesh or (instance.mesh == source.mesh and not source.stale)

func is_bent() -> bool:
	return lattice.is_bent and not is_rigid

func is_dented() -> bool:
	return not field.dented.is_empty() or self.is_bent()

func takes_dents() -> bool:
	return not is_rigid and instance.is_inside_tree() and absf(to_model.basis.determinant()) > FLAT

## Where each point is drawn, in the mesh's space.
func places() -> PackedVector3Array:
	return live.shading.places

## How far bending may have moved a point, in the mesh's space.
func bend_reach() -> float:
	var scale: Vector3 = to_model.basis.get_scale().abs()
	return lattice.reach / maxf(minf(minf(scale.x, scale.y), scale.z), 0.000001) if self.is_bent() else 0.0

## Also outside the tree, where only the scale matters.
func world_transform() -> Transform3D:
	return instance.global_transform if instance.is_inside_tree() else instance.transform

func bounds() -> AABB:
	return AABB(field.topology.low, (field.topology.high - field.topology.low))

func is_skinned() -> bool:
	return (instance.get_skin_reference() != null and (live.mesh.surface_get_format(0) & Mesh.ARRAY_FORMAT_BONES) != 0)

## Moves a round dent from the world into this mesh's space.
func aim(dent: _Press, point: Vector3, push: Vector3) -> void:
	var world: Transform3D = self.world_transform()
	var inverse: Basis = world.basis.inverse()
	dent.basis = world.basis
	dent.center = (inverse * (point - world.origin))
	dent.push = (inverse * push)

## Notes points that the field has moved.
func mark(moved: PackedInt32Array) -> void:
	unplaced.add(moved)
	unshaded.add(moved)
	if moved.is_empty() or self.is_dented():
		return
	# Its copy is put right in later frames, unseen.
	self.restore()

## Notes that all that is out of place has moved, as it may again in the next frame.
func mark_all() -> void:
	if not self.is_dented():
		return
	unplaced.add_round(self.out_of_place())
	has_round = true

func needs_placing() -> bool:
	return unplaced.size() > 0

## Whether only some of a change is in place.
func is_torn() -> bool:
	return unplaced.is_under_way()

func needs_shading() -> bool:
	return unshaded.size() > 0

func place(budget: _Budget) -> void:
	while self.needs_placing() and budget.has_room():
		var cost: float = BEND_COST if self.is_bent() else PLACE_COST
		var points: PackedInt32Array = unplaced.take(budget.allows(cost))
		budget.spend(points.size() * cost)
		live.move(points, self.bend_points(points) if self.is_bent() else field.shown, field)
		must_upload = true
		if unplaced.is_under_way():
			continue
		if has_round:
			unshaded.add_round(self.out_of_place())
		has_round = has_round and self.needs_placing()
		# What is in place is shown before the next round begins.
		if budget.is_limited():
			return

func shade(budget: _Budget, max_depth: float) -> void:
	while self.needs_shading() and budget.has_room():
		var points: PackedInt32Array = unshaded.take(budget.allows(SHADE_COST * 1.5))
		live.shade(points, field, (to_model.basis * (1.0 / maxf(max_depth, 0.000001))))
		budget.spend(live.shading.vertices.size() * SHADE_COST)
		must_upload = true

## Shows what has been placed and shaded, unless only some of a change is in place, which would look torn.
func show() -> void:
	if not must_upload or not self.is_dented() or unplaced.is_under_way():
		return
	must_upload = false
	live.upload()
	if instance.mesh != live.mesh:
		instance.mesh = live.mesh
	self.cover_bulges()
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

func out_of_place() -> PackedInt32Array:
	return field.topology.tree.order if self.is_bent() else field.dented

func bend_points(points: PackedInt32Array) -> PackedVector3Array:
	bent_offsets.resize(field.shown.size())
	lattice.bend_points(points, field, to_model, bent_offsets)
	return bent_offsets

# Setting the mesh's box also makes lamps redraw the shadows that they have cached.
func cover_bulges() -> void:
	var reach: float = field.deepest + self.bend_reach()
	var authored: AABB = (source.mesh.get("custom_aabb")) if source.mesh.get("custom_aabb") is AABB else AABB()
	if not self.is_skinned() and not instance.custom_aabb.has_surface():
		var covered: AABB = live.mesh.get_aabb().grow(reach)
		live.mesh.custom_aabb = covered.merge(authored) if authored.has_surface() else covered
		return
	# Bones, or the instance's own box, decide the bounds here, so those are widened instead.
	live.mesh.custom_aabb = authored
	self.set_margin(reach)

func set_margin(margin: float) -> void:
	if margin == added_margin:
		return
	instance.extra_cull_margin = maxf(instance.extra_cull_margin - added_margin + margin, 0.0)
	added_margin = margin
