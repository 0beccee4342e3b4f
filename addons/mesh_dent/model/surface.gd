# Generated from scripts/mesh_dent/model/surface.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## One surface of a source mesh, as uncompressed arrays.

const _NormalBuffer = preload("res://addons/mesh_dent/geometry/normal_buffer.gd")
const _Subdivision = preload("res://addons/mesh_dent/geometry/subdivision.gd")
const _Midpoints = preload("res://addons/mesh_dent/model/midpoints.gd")
const _Surface = preload("res://addons/mesh_dent/model/surface.gd")

var arrays: Array = []
var blend_shapes: Array[Array] = []
var primitive: int = Mesh.PRIMITIVE_TRIANGLES
## Empty when the surface is of lines or points.
var triangles: PackedInt32Array = PackedInt32Array()
## The number of the first vertex among those of the mesh's surfaces that dent.
var first_vertex: int = 0
## The surface as the rendering server holds it, once a copy has been built.
var layout: Dictionary = Dictionary()
## Whether the last custom channel holds each vertex's damage.
var holds_damage: bool = false
var format: int = 0
var authored_bytes: PackedByteArray = PackedByteArray()

static func read(mesh: Mesh, index: int) -> _Surface:
	var surface: _Surface = _Surface.new()
	var stored: Dictionary = RenderingServer.mesh_get_surface(mesh.get_rid(), index)
	surface.format = stored.get("format")
	surface.primitive = stored.get("primitive")
	surface.arrays = mesh.surface_get_arrays(index)
	if stored.has("blend_shape_data"):
		surface.blend_shapes.assign(mesh.surface_get_blend_shape_arrays(index))
	if (surface.format & Mesh.ARRAY_FLAG_COMPRESS_ATTRIBUTES) == 0:
		surface.authored_bytes = stored.get("vertex_data")
	if surface.arrays[Mesh.ARRAY_VERTEX] is PackedVector3Array:
		surface.list_triangles()
	return surface

func positions() -> PackedVector3Array:
	return arrays[Mesh.ARRAY_VERTEX]

static func normals_in(from: Array) -> PackedVector3Array:
	return PackedVector3Array() if from[Mesh.ARRAY_NORMAL] == null else (from[Mesh.ARRAY_NORMAL])

func subdivide(result: _Subdivision) -> void:
	if result.parents.is_empty():
		return
	_Midpoints.add(arrays, result.parents)
	for shape in blend_shapes:
		_Midpoints.add(shape, result.parents)
	triangles = result.indices
	arrays[Mesh.ARRAY_INDEX] = result.indices
	primitive = Mesh.PRIMITIVE_TRIANGLES

## Returns false if the mesh uses that channel itself.
func make_room_for_damage() -> bool:
	holds_damage = arrays[Mesh.ARRAY_CUSTOM3] == null
	return holds_damage

## Leaves out the LODs, which would hide dents.
func add_to(mesh: ArrayMesh) -> void:
	var custom_formats: int = 0xfff << Mesh.ARRAY_FORMAT_CUSTOM_BASE
	var flags: int = (format & (custom_formats | Mesh.ARRAY_FLAG_USE_8_BONE_WEIGHTS)) | Mesh.ARRAY_FLAG_USE_DYNAMIC_UPDATE
	if holds_damage and layout.is_empty():
		# As bytes, since the arrays can then make a mesh again without flags.
		var depths: PackedByteArray = PackedByteArray()
		depths.resize(self.positions().size() * 4)
		arrays[Mesh.ARRAY_CUSTOM3] = depths
	mesh.add_surface_from_arrays(primitive, arrays, blend_shapes, {}, flags)
	if not layout.is_empty():
		return
	layout = RenderingServer.mesh_get_surface(mesh.get_rid(), mesh.get_surface_count() - 1)
	# Decoding and encoding can change a normal's last bit, so the authored bytes are used where they fit.
	if authored_bytes.size() == (layout.get("vertex_data")).size():
		layout.set("vertex_data", authored_bytes)

## A buffer for the surface itself, then one for each blend shape if `with_shapes`.
func create_buffers(with_shapes: bool) -> Array[_NormalBuffer]:
	var buffers: Array[_NormalBuffer] = []
	if triangles.is_empty():
		return buffers
	var bytes: PackedByteArray = layout.get("vertex_data")
	buffers.append(self.create_buffer(arrays, bytes))
	for shape in range(blend_shapes.size() if with_shapes else 0):
		var all: PackedByteArray = layout.get("blend_shape_data")
		buffers.append(self.create_buffer(blend_shapes[shape], all.slice(shape * bytes.size(), (shape + 1) * bytes.size())))
	return buffers

func create_buffer(from: Array, bytes: PackedByteArray) -> _NormalBuffer:
	var tangents: PackedFloat32Array = PackedFloat32Array() if from[Mesh.ARRAY_TANGENT] == null else (from[Mesh.ARRAY_TANGENT])
	var words: PackedInt32Array = bytes.slice(self.positions().size() * 12).to_int32_array()
	return _NormalBuffer.create(words, first_vertex, self.normals_in(from), tangents)

func list_triangles() -> void:
	var indexed: bool = arrays[Mesh.ARRAY_INDEX] != null
	var indices: PackedInt32Array = (arrays[Mesh.ARRAY_INDEX]) if indexed else PackedInt32Array(range(self.positions().size()))
	if primitive == Mesh.PRIMITIVE_TRIANGLES:
		triangles = indices.slice(0, indices.size() - (indices.size() % 3))
	if primitive != Mesh.PRIMITIVE_TRIANGLE_STRIP:
		return
	for first in range(indices.size() - 2):
		# Every second triangle of a strip is wound the other way.
		triangles.append(indices[first + (first % 2)])
		triangles.append(indices[first + 1 - (first % 2)])
		triangles.append(indices[first + 2])
