# Generated from scripts/mesh_dent/nodes/live_surface.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The buffers of one surface of a dented mesh: its own, then its blend shapes'. None if it does not dent.

const _VertexBuffer = preload("res://addons/mesh_dent/geometry/vertex_buffer.gd")

var buffers: Array[_VertexBuffer] = []
var layout: Dictionary = Dictionary()

func send_changes(mesh: RID, index: int) -> void:
	if buffers.is_empty():
		return
	var buffer: _VertexBuffer = buffers[0]
	var ranges: PackedInt32Array = buffer.take_changes()
	for pair in range(0, ranges.size(), 2):
		RenderingServer.mesh_surface_update_vertex_region(mesh, index, ranges[pair], buffer.bytes.slice(ranges[pair], ranges[pair + 1]))

func send_whole(mesh: RID, material: Material) -> void:
	var surface: Dictionary = layout.duplicate()
	surface.set("material", RID() if material == null else material.get_rid())
	if not buffers.is_empty():
		surface.set("vertex_data", buffers[0].bytes)
	if buffers.size() > 1:
		var shapes: PackedByteArray = PackedByteArray()
		for index in range(1, buffers.size()):
			shapes.append_array(buffers[index].bytes)
		surface.set("blend_shape_data", shapes)
	RenderingServer.mesh_add_surface(mesh, surface)
