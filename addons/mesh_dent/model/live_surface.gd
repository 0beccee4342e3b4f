# Generated from scripts/mesh_dent/model/live_surface.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## One surface of a dented mesh, and its uploads. Godot keeps all its positions first, then all its normals.

const _DentField = preload("res://addons/mesh_dent/geometry/dent_field.gd")
const _NormalBuffer = preload("res://addons/mesh_dent/geometry/normal_buffer.gd")
const _PositionBuffer = preload("res://addons/mesh_dent/geometry/position_buffer.gd")
const _Shading = preload("res://addons/mesh_dent/geometry/shading.gd")
const _Surface = preload("res://addons/mesh_dent/model/surface.gd")
const _LiveSurface = preload("res://addons/mesh_dent/model/live_surface.gd")

# Its own, then its blend shapes'. None if it does not dent.
var buffers: Array[_NormalBuffer] = []
var layout: Dictionary = Dictionary()
var first: int = 0
var count: int = 0
# Each vertex's colour, UVs and custom channels, of which the last is its damage. Empty if shaders get none.
var attributes: PackedByteArray = PackedByteArray()
var attribute_stride: int = 0
# For a server that takes only whole surfaces, these stand in for its two buffers. They can be written to in part.
var vertex_copy: StreamPeerBuffer = null
var attribute_copy: StreamPeerBuffer = null

static func create(of: _Surface, with_shapes: bool, sends_whole: bool) -> _LiveSurface:
	var surface: _LiveSurface = _LiveSurface.new()
	surface.layout = of.layout
	surface.buffers = of.create_buffers(with_shapes)
	surface.first = of.first_vertex
	surface.count = of.layout.get("vertex_count")
	if of.holds_damage:
		surface.attributes = (of.layout.get("attribute_data")).slice(0)
	surface.attribute_stride = roundi(float(surface.attributes.size()) / surface.count)
	if not sends_whole:
		return surface
	surface.attribute_copy = StreamPeerBuffer.new()
	surface.attribute_copy.data_array = surface.attributes.slice(0)
	surface.vertex_copy = StreamPeerBuffer.new()
	surface.vertex_copy.data_array = (of.layout.get("vertex_data")).slice(0)
	return surface

func write(shading: _Shading, field: _DentField, scale: Basis) -> void:
	for buffer in buffers:
		buffer.write(shading)
	if attributes.is_empty():
		return
	var bytes: PackedByteArray = attributes
	var point_of: PackedInt32Array = field.topology.point_of_vertex
	var offsets: PackedVector3Array = field.kept
	for vertex in shading.vertices:
		var own: int = vertex - first
		if own < 0 or own >= count:
			continue
		# Rounded up, so that the faintest scratch counts.
		var damage: float = minf((scale * offsets[point_of[vertex]]).length(), 1.0)
		bytes[(own + 1) * attribute_stride - 4] = int(damage * 255.0 + 0.9)

## `moved` has ranges of the whole mesh's `positions`.
func send_changes(mesh: RID, index: int, positions: PackedVector3Array, moved: PackedInt32Array) -> void:
	if buffers.is_empty():
		return
	for pair in range(0, moved.size(), 2):
		var start: int = maxi(moved[pair], first)
		var end: int = mini(moved[pair + 1], first + count)
		if start >= end:
			continue
		var bytes: PackedByteArray = positions.slice(start, end).to_byte_array()
		self.send_region(mesh, index, (start - first) * 12, bytes)
	var normals: _NormalBuffer = buffers[0]
	var shaded: PackedInt32Array = normals.changed.take() if normals.stride > 0 else PackedInt32Array([0, count])
	for pair in range(0, shaded.size(), 2):
		var words: PackedInt32Array = normals.words.slice(shaded[pair] * normals.stride, shaded[pair + 1] * normals.stride)
		var at: int = count * 12 + shaded[pair] * normals.stride * 4
		if not words.is_empty():
			self.send_region(mesh, index, at, words.to_byte_array())
		if attributes.is_empty():
			continue
		var from: int = shaded[pair] * attribute_stride
		var bytes: PackedByteArray = attributes.slice(from, shaded[pair + 1] * attribute_stride)
		if attribute_copy == null:
			RenderingServer.mesh_surface_update_attribute_region(mesh, index, from, bytes)
		else:
			self.patch(attribute_copy, from, bytes)

func send_whole(mesh: RID, material: Material, positions: Array[_PositionBuffer]) -> void:
	var surface: Dictionary = layout.duplicate()
	surface.set("material", RID() if material == null else material.get_rid())
	if attribute_copy != null and not attributes.is_empty():
		surface.set("attribute_data", attribute_copy.data_array)
	if vertex_copy != null:
		surface.set("vertex_data", vertex_copy.data_array)
	if buffers.size() > 1:
		var shapes: PackedByteArray = PackedByteArray()
		for index in range(1, buffers.size()):
			shapes.append_array(positions[index].positions.slice(first, first + count).to_byte_array())
			shapes.append_array(buffers[index].words.to_byte_array())
		surface.set("blend_shape_data", shapes)
	RenderingServer.mesh_add_surface(mesh, surface)

func send_region(mesh: RID, index: int, at: int, bytes: PackedByteArray) -> void:
	if vertex_copy == null:
		RenderingServer.mesh_surface_update_vertex_region(mesh, index, at, bytes)
	else:
		self.patch(vertex_copy, at, bytes)

static func patch(copy: StreamPeerBuffer, at: int, bytes: PackedByteArray) -> void:
	copy.seek(at)
	copy.put_data(bytes)
