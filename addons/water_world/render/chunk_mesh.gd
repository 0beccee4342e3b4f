# Generated from scripts/water_world/render/chunk_mesh.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## One chunk's ArrayMesh, made when the chunk is first wet. Its quads are rewritten in place.

const _Quads = preload("res://addons/water_world/render/quads.gd")
const _ChunkMesh = preload("res://addons/water_world/render/chunk_mesh.gd")

const VECTOR_BYTES: int = 16

var key: int = 0
## Where it is in chunks, and in cells.
var place: Vector2i = Vector2i()
var corner: Vector2i = Vector2i()
var instance: MeshInstance2D = null
## As of the last upload.
var wet: bool = false
var stale: bool = true
var queued: bool = false
## The pass in which it was last read.
var visit: int = -1
## The first and the last row of chunks, from -1 to 1, that show its surface or did before the last read.
var reach: Vector2i = Vector2i()
## The runs that cross the chunk, their slots, and the count of run edits that they are good for.
var runs: PackedInt32Array = PackedInt32Array()
var slots: PackedInt32Array = PackedInt32Array()
var run_edits: int = -1
var _last_reach: Vector2i = Vector2i()
var _quads: PackedVector4Array = PackedVector4Array()
# How many vectors the mesh holds, and has room for.
var _uploaded: int = 0
var _capacity: int = 0
var _mesh: RID = RID()

static func create(chunk_key: int, coords: Vector2i, chunk_size: int) -> _ChunkMesh:
	var mesh: _ChunkMesh = _ChunkMesh.new()
	mesh.key = chunk_key
	mesh.place = coords
	mesh.corner = Vector2i(coords.x * chunk_size, coords.y * chunk_size)
	return mesh

## Keeps the quads for `upload`, and returns whether they differ from the last. Any thread may call it.
func take_quads(quads: _Quads) -> bool:
	var up: bool = quads.highest < _Quads.MAX_TILT + 0.5
	var down: bool = quads.lowest > quads.chunk_size - _Quads.SURFACE_REACH
	reach = Vector2i(-1 if up else _last_reach.x, 1 if down else _last_reach.y)
	_last_reach = Vector2i(-int(up), int(down))
	var wanted: PackedVector4Array = quads.data.slice(0, quads.used)
	if wanted == _quads:
		return false
	_quads = wanted
	return true

func upload(parent: Node2D, chunk_size: int) -> void:
	var used: int = _quads.size()
	if used > _capacity:
		self._grow(parent, chunk_size)
	var bytes: PackedByteArray = _quads.to_byte_array()
	# Quads that are all zero have no area.
	if used < _uploaded:
		bytes.resize(_uploaded * VECTOR_BYTES)
	if not bytes.is_empty():
		RenderingServer.mesh_surface_update_attribute_region(_mesh, 0, 0, bytes)
	_uploaded = used
	wet = used > 0

## A builder may still list it, and must find nothing to show.
func release() -> void:
	if instance != null:
		instance.free()
	instance = null
	place = Vector2i.MAX

func _grow(parent: Node2D, chunk_size: int) -> void:
	if instance == null:
		instance = MeshInstance2D.new()
		instance.position = Vector2(corner)
		instance.use_parent_material = true
		instance.draw.connect(_draw_once)
		parent.add_child(instance)
	_capacity = nearest_po2(_quads.size() + (_quads.size() >> 2))
	var mesh: ArrayMesh = self._blank_mesh(_capacity >> 3)
	# The shader places the vertices, and spray leaps a little out of the chunk.
	mesh.custom_aabb = AABB(Vector3(-2.0, -2.0, 0.0), Vector3(chunk_size + 4.0, chunk_size + 4.0, 1.0))
	_mesh = mesh.get_rid()
	instance.mesh = mesh
	self._draw_once()

# The node may not redraw until the next frame, and when it does, it adds to what was drawn here.
func _draw_once() -> void:
	RenderingServer.canvas_item_clear(instance.get_canvas_item())
	RenderingServer.canvas_item_add_mesh(instance.get_canvas_item(), _mesh)

# `count` is a power of two.
static func _blank_mesh(count: int) -> ArrayMesh:
	var corners: PackedVector2Array = PackedVector2Array([Vector2.ZERO, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN])
	while corners.size() < count * 4:
		corners.append_array(corners.duplicate())
	var indices: PackedInt32Array = PackedInt32Array()
	for at in range(0, count * 4, 4):
		indices.append_array(PackedInt32Array([at, at + 1, at + 2, at, at + 2, at + 3]))
	var zeros: PackedFloat32Array = PackedFloat32Array()
	zeros.resize(count * 16)
	var arrays: Array = []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = corners
	arrays[Mesh.ARRAY_CUSTOM0] = zeros
	arrays[Mesh.ARRAY_CUSTOM1] = zeros
	arrays[Mesh.ARRAY_INDEX] = indices
	var format: int = (Mesh.ARRAY_CUSTOM_RGBA_FLOAT << Mesh.ARRAY_FORMAT_CUSTOM0_SHIFT) | (Mesh.ARRAY_CUSTOM_RGBA_FLOAT << Mesh.ARRAY_FORMAT_CUSTOM1_SHIFT) | Mesh.ARRAY_FLAG_USE_DYNAMIC_UPDATE
	var mesh: ArrayMesh = ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [], Dictionary(), format)
	return mesh
