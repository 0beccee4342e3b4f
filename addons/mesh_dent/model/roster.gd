# Generated from scripts/mesh_dent/model/roster.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Keeps a model's parts in step with the instances that its denter finds.

const _LiveMesh = preload("res://addons/mesh_dent/model/live_mesh.gd")
const _MeshSearch = preload("res://addons/mesh_dent/model/mesh_search.gd")
const _Model = preload("res://addons/mesh_dent/model/model.gd")
const _Part = preload("res://addons/mesh_dent/model/part.gd")
const _Source = preload("res://addons/mesh_dent/model/source.gd")

var max_edge: float = 0.0
var with_damage: bool = false
# The sources in use, also those that were refused, each with how many of its warnings have been given.
var warned: Dictionary = Dictionary()

## Keeps the parts that are still right, with their dents, and prepares the others. Returns whether any changed.
func update(model: _Model, instances: Array[MeshInstance3D], wait: bool) -> bool:
	var known: Dictionary = Dictionary()
	for part in model.parts:
		if part.is_current() and instances.has(part.instance):
			known.set(part.instance, part)
		else:
			part.restore()
	var before: Dictionary = warned
	warned = Dictionary()
	model.awaited = []
	var wanted: Array[_Part] = []
	for instance in instances:
		var source: _Source = known.get(instance).source if known.has(instance) else self.source_of(instance)
		if source == null:
			continue
		if not source.is_ready(wait):
			model.awaited.append(instance)
		for warning in source.warnings.slice(warned.get(source, before.get(source, 0))):
			push_warning("MeshDenter: " + str(instance.get_path()) + " " + str(warning))
		warned.set(source, source.warnings.size())
		if known.has(instance):
			wanted.append(known.get(instance))
		elif source.topology != null:
			wanted.append(self.make_part(instance, source, model))
	if wanted == model.parts:
		return false
	model.set_parts(wanted)
	return true

## Returns whether any part has become rigid or soft.
static func find_rigid(model: _Model, followers: Array[Node3D], are_listed: bool) -> bool:
	var changed: bool = false
	for part in model.parts:
		var is_rigid: bool = not are_listed and _MeshSearch.rides_along(part.instance, followers)
		if is_rigid == part.is_rigid:
			continue
		part.is_rigid = is_rigid
		changed = true
		if model.lattice.is_bent:
			part.mark(part.field.topology.tree.order)
	return changed

## Gives every instance its original mesh back.
static func release(model: _Model) -> void:
	var parts: Array[_Part] = model.parts
	model.set_parts([])
	model.soft_parts = []
	for part in parts:
		part.restore()

static func make_part(instance: MeshInstance3D, source: _Source, model: _Model) -> _Part:
	var part: _Part = _Part.create(instance, source, model.lattice)
	part.mark_all()
	return part

func source_of(instance: MeshInstance3D) -> _Source:
	if instance.mesh == null or not instance.is_inside_tree() or instance is SoftBody3D:
		return null
	var original: Mesh = _LiveMesh.original_of(instance.mesh)
	if instance.mesh != original:
		instance.mesh = original
	return _Source.of(original, instance.global_basis.get_scale(), max_edge, with_damage)
