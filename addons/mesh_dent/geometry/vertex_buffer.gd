# Generated from scripts/mesh_dent/geometry/vertex_buffer.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A copy of the vertex buffer of one surface or blend shape, in Godot's uncompressed layout: all positions, 12 bytes
## each, then for each vertex an octahedral normal and tangent of 4 bytes each, where the surface has them.

const _DentField = preload("res://addons/mesh_dent/geometry/dent_field.gd")
const _Shading = preload("res://addons/mesh_dent/geometry/shading.gd")
const _VertexBuffer = preload("res://addons/mesh_dent/geometry/vertex_buffer.gd")

const MOST_BLOCKS: int = 256
const MERGED_GAP: int = 4

var bytes: PackedByteArray = PackedByteArray()
var rest_bytes: PackedByteArray = PackedByteArray()
var positions: PackedVector3Array = PackedVector3Array()
var normals: PackedVector3Array = PackedVector3Array()
var tangents: PackedFloat32Array = PackedFloat32Array()
# The number of this surface's first vertex in the whole mesh.
var first_vertex: int = 0
var stride: int = 0
var changed_blocks: PackedByteArray = PackedByteArray()
var block_shift: int = 6

static func create(at_rest: PackedByteArray, first: int, rest_positions: PackedVector3Array, rest_normals: PackedVector3Array, rest_tangents: PackedFloat32Array) -> _VertexBuffer:
	var buffer: _VertexBuffer = _VertexBuffer.new()
	buffer.rest_bytes = at_rest
	buffer.bytes = at_rest.slice(0)
	buffer.first_vertex = first
	buffer.positions = rest_positions
	buffer.normals = rest_normals
	buffer.tangents = rest_tangents
	buffer.stride = floori(float(at_rest.size()) / rest_positions.size()) - 12
	while rest_positions.size() >> buffer.block_shift >= MOST_BLOCKS:
		buffer.block_shift += 1
	buffer.changed_blocks.resize((rest_positions.size() >> buffer.block_shift) + 1)
	return buffer

## Writes those of the vertices last shaded that belong to this surface.
func write(field: _DentField, shading: _Shading) -> void:
	var point_of_vertex: PackedInt32Array = field.topology.point_of_vertex
	var offsets: PackedVector3Array = field.shown
	var vertices: PackedInt32Array = shading.vertices
	var turns: Array[Quaternion] = shading.turns
	var count: int = positions.size()
	var has_normals: bool = not normals.is_empty()
	var has_tangents: bool = not tangents.is_empty()
	for index in range(vertices.size()):
		var vertex: int = vertices[index] - first_vertex
		if vertex < 0 or vertex >= count:
			continue
		changed_blocks[vertex >> block_shift] = 1
		var place: Vector3 = (positions[vertex] + offsets[point_of_vertex[vertices[index]]])
		bytes.encode_float(vertex * 12, place.x)
		bytes.encode_float(vertex * 12 + 4, place.y)
		bytes.encode_float(vertex * 12 + 8, place.z)
		if not has_normals:
			continue
		var at: int = count * 12 + vertex * stride
		var turn: Quaternion = turns[index]
		if turn.w >= 1.0:
			# Encoding again could change the last bit.
			bytes.encode_u32(at, rest_bytes.decode_u32(at))
			if has_tangents:
				bytes.encode_u32(at + 4, rest_bytes.decode_u32(at + 4))
			continue
		var normal: Vector2 = (turn * normals[vertex]).octahedron_encode()
		bytes.encode_u16(at, int(normal.x * 65535.0))
		bytes.encode_u16(at + 2, int(normal.y * 65535.0))
		if not has_tangents:
			continue
		var along: Vector3 = Vector3(tangents[vertex * 4], tangents[vertex * 4 + 1], tangents[vertex * 4 + 2])
		var tangent: Vector2 = (turn * along).octahedron_encode()
		# The half of its range that y lies in holds the handedness. (0, 65535) would mark the surface as compressed.
		var y: int = 32768 + clampi(int(tangent.y * 32767.0), 1, 32766)
		bytes.encode_u16(at + 4, int(tangent.x * 65535.0))
		bytes.encode_u16(at + 6, 65535 - y if tangents[vertex * 4 + 3] < 0.0 else y)

## The byte ranges written since the last call, as pairs of start and end. Near ones merge: each upload has a fixed cost.
func take_changes() -> PackedInt32Array:
	var ranges: PackedInt32Array = PackedInt32Array()
	var count: int = positions.size()
	var block: int = changed_blocks.find(1)
	while block >= 0:
		var start: int = block << block_shift
		var last: int = block
		while block >= 0 and block - last <= MERGED_GAP:
			last = block
			block = changed_blocks.find(1, block + 1)
		var end: int = mini((last + 1) << block_shift, count)
		ranges.append(start * 12)
		ranges.append(end * 12)
		if stride == 0:
			continue
		ranges.append(count * 12 + start * stride)
		ranges.append(count * 12 + end * stride)
	changed_blocks.fill(0)
	return ranges
