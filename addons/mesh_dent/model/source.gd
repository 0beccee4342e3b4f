# Generated from scripts/mesh_dent/model/source.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## All that is prepared from a mesh and never changes. A hundred barrels share one.

const _Topology = preload("res://addons/mesh_dent/geometry/topology.gd")
const _Preparation = preload("res://addons/mesh_dent/model/preparation.gd")
const _Surface = preload("res://addons/mesh_dent/model/surface.gd")
const _Source = preload("res://addons/mesh_dent/model/source.gd")

const MAX_VERTICES: int = 1000000
## With up to this many vertices and triangles, a mesh is ready for a hit in the frame in which it appears.
const MOST_AT_ONCE: int = 16000

static var in_use: Dictionary = Dictionary()
var mesh: Mesh = null
var surfaces: Array[_Surface] = []
## Null while it is being prepared, and when the mesh cannot be dented.
var topology: _Topology = null
## Those of the surfaces that dent, numbered through.
var positions: PackedVector3Array = PackedVector3Array()
## What does not work on this mesh, as sentences that follow its name.
var warnings: PackedStringArray = PackedStringArray()
## The mesh has been edited since.
var stale: bool = false
var key: String = ""
var preparation: _Preparation = _Preparation.new()
var task: int = -1

static func of(original: Mesh, scale: Vector3, max_edge: float, with_damage: bool) -> _Source:
	# Turning a node changes the last digits of its scale.
	var rounded: Vector3 = scale.abs().snappedf(0.0001) if max_edge > 0.0 else Vector3.ONE
	var name: String = "" + str(original.get_instance_id()) + " " + str(rounded) + " " + str(max_edge) + " " + str(with_damage)
	var source: _Source = (in_use.get(name).get_ref()) if in_use.has(name) else null
	if source != null and not source.stale:
		return source
	source = _Source.new()
	source.mesh = original
	source.key = name
	source.prepare(rounded, max_edge, with_damage)
	original.changed.connect(source.mark_stale)
	in_use.set(name, weakref(source))
	return source

func _notification(what: int) -> void:
	if what != NOTIFICATION_PREDELETE:
		return
	if not stale:
		in_use.erase(key)
	if task >= 0:
		WorkerThreadPool.wait_for_task_completion(task)

## Whether the preparation is over. A large mesh's runs on another thread, for which `wait` waits.
func is_ready(wait: bool) -> bool:
	if task < 0:
		return true
	if not wait and not WorkerThreadPool.is_task_completed(task):
		return false
	WorkerThreadPool.wait_for_task_completion(task)
	task = -1
	self.take_results()
	return true

func shape_positions(shape: int) -> PackedVector3Array:
	var all: PackedVector3Array = PackedVector3Array()
	for surface in preparation.surfaces:
		all.append_array(surface.blend_shapes[shape][Mesh.ARRAY_VERTEX])
	return all

func mark_stale() -> void:
	if not stale:
		in_use.erase(key)
	stale = true

func prepare(scale: Vector3, max_edge: float, with_damage: bool) -> void:
	if mesh is PlaceholderMesh:
		warnings.append("will not dent: the export stripped its mesh. Set the mesh to Keep in the export preset.")
		return
	var work: _Preparation = preparation
	var vertices: int = 0
	for index in range(mesh.get_surface_count()):
		var surface: _Surface = _Surface.read(mesh, index)
		surfaces.append(surface)
		if surface.triangles.is_empty():
			warnings.append("will not dent on surface " + str(index) + ", which is not made of 3D triangles.")
			continue
		if with_damage and not surface.make_room_for_damage():
			warnings.append("gives shaders no damage on surface " + str(index) + ", which has a CUSTOM3 of its own.")
		work.surfaces.append(surface)
		vertices += surface.positions().size()
	if surfaces.is_empty():
		warnings.append("will not dent: its mesh has no surfaces.")
	if vertices > MAX_VERTICES:
		warnings.append("will not dent: it has " + str(vertices) + " vertices, and the limit is " + str(MAX_VERTICES) + ".")
		return
	work.scale = scale
	work.max_edge = max_edge
	if vertices > MOST_AT_ONCE:
		task = WorkerThreadPool.add_task(work.examine_and_build, true)
	elif work.examine() > MOST_AT_ONCE:
		self.take_results()
		task = WorkerThreadPool.add_task(work.build, true)
	else:
		work.build()
		self.take_results()

func take_results() -> void:
	topology = preparation.topology
	positions = preparation.positions
	warnings.append_array(preparation.warnings)
	preparation.warnings.clear()
