# Generated from scripts/mesh_dent/model/live_mesh.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## One instance's own copy of its mesh: uncompressed, and without the LODs and shadow mesh, which would go stale.

const _DentField = preload("res://addons/mesh_dent/geometry/dent_field.gd")
const _PositionBuffer = preload("res://addons/mesh_dent/geometry/position_buffer.gd")
const _Shading = preload("res://addons/mesh_dent/geometry/shading.gd")
const _LiveSurface = preload("res://addons/mesh_dent/model/live_surface.gd")
const _Source = preload("res://addons/mesh_dent/model/source.gd")
const _LiveMesh = preload("res://addons/mesh_dent/model/live_mesh.gd")

const ORIGINAL: String = "_mesh_dent_original"

var mesh: ArrayMesh = ArrayMesh.new()
var shading: _Shading = _Shading.new()
var surfaces: Array[_LiveSurface] = []
# The mesh's own, then those of the blend shapes that dent.
var buffers: Array[_PositionBuffer] = []
# A blend shape cannot be updated in part, and the headless server ignores partial updates.
var sends_whole: bool = false

static func create(source: _Source) -> _LiveMesh:
	var live: _LiveMesh = _LiveMesh.new()
	var original: Mesh = source.mesh
	live.shading = _Shading.create(source.topology)
	live.mesh.set_meta(ORIGINAL, original)
	live.mesh.resource_name = original.resource_name
	live.mesh.lightmap_size_hint = original.lightmap_size_hint
	if original is ArrayMesh:
		live.mesh.blend_shape_mode = original.blend_shape_mode
		for shape in range(original.get_blend_shape_count()):
			live.mesh.add_blend_shape(original.get_blend_shape_name(shape))
	# A normalized blend shape replaces the base as its weight rises, so it needs the dent too.
	var dents_shapes: bool = live.mesh.get_blend_shape_count() > 0 and live.mesh.blend_shape_mode == Mesh.BLEND_SHAPE_MODE_NORMALIZED
	live.sends_whole = dents_shapes or DisplayServer.get_name() == "headless"
	for index in range(source.surfaces.size()):
		source.surfaces[index].add_to(live.mesh)
		live.mesh.surface_set_material(index, original.surface_get_material(index))
		if original is ArrayMesh:
			live.mesh.surface_set_name(index, original.surface_get_name(index))
		live.surfaces.append(_LiveSurface.create(source.surfaces[index], dents_shapes, live.sends_whole))
	live.buffers.append(_PositionBuffer.create(source.positions))
	for shape in range(live.mesh.get_blend_shape_count() if dents_shapes else 0):
		live.buffers.append(_PositionBuffer.create(source.shape_positions(shape)))
	# Again, now with the authored bytes.
	RenderingServer.mesh_clear(live.mesh.get_rid())
	live.send_whole()
	return live

## The mesh that a dented one was made from, as on a duplicate of a dented node; any other mesh itself.
static func original_of(any_mesh: Mesh) -> Mesh:
	return any_mesh.get_meta(ORIGINAL, any_mesh)

func move(points: PackedInt32Array, offsets: PackedVector3Array, field: _DentField) -> void:
	shading.move(points, offsets)
	for buffer in buffers:
		buffer.write(points, offsets, field.topology)

## Renews the normals and the damage at and around points that have moved. `scale` makes an offset a damage.
func shade(points: PackedInt32Array, field: _DentField, scale: Basis) -> void:
	shading.update(points)
	for surface in surfaces:
		surface.write(shading, field, scale)

func upload() -> void:
	# Before the writing, which would otherwise copy the buffers that the server shares.
	if sends_whole:
		RenderingServer.mesh_clear(mesh.get_rid())
	var moved: PackedInt32Array = buffers[0].changed.take()
	for index in range(surfaces.size()):
		surfaces[index].send_changes(mesh.get_rid(), index, buffers[0].positions, moved)
	if sends_whole:
		self.send_whole()

func send_whole() -> void:
	for index in range(surfaces.size()):
		surfaces[index].send_whole(mesh.get_rid(), mesh.surface_get_material(index), buffers)
