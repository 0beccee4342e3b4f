# Generated from scripts/mesh_dent/geometry/normal_buffer.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What follows the positions in the uncompressed vertex buffer of one surface or blend shape: for each vertex an
## octahedral normal and tangent of one 32-bit word each, where the surface has them.

const _ChangedBlocks = preload("res://addons/mesh_dent/geometry/changed_blocks.gd")
const _Shading = preload("res://addons/mesh_dent/geometry/shading.gd")
const _NormalBuffer = preload("res://addons/mesh_dent/geometry/normal_buffer.gd")

var words: PackedInt32Array = PackedInt32Array()
## Words for each vertex.
var stride: int = 0
var changed: _ChangedBlocks = _ChangedBlocks.new()
var rest_words: PackedInt32Array = PackedInt32Array()
var normals: PackedVector3Array = PackedVector3Array()
var tangents: PackedFloat32Array = PackedFloat32Array()
# The number of this surface's first vertex in the whole mesh.
var first_vertex: int = 0

static func create(at_rest: PackedInt32Array, first: int, rest_normals: PackedVector3Array, rest_tangents: PackedFloat32Array) -> _NormalBuffer:
	var buffer: _NormalBuffer = _NormalBuffer.new()
	buffer.rest_words = at_rest
	buffer.words = at_rest.slice(0)
	buffer.first_vertex = first
	buffer.normals = rest_normals
	buffer.tangents = rest_tangents
	buffer.stride = roundi(float(at_rest.size()) / maxi(rest_normals.size(), 1))
	buffer.changed = _ChangedBlocks.create(rest_normals.size())
	return buffer

## Writes those of the vertices last shaded that belong to this surface.
func write(shading: _Shading) -> void:
	var vertices: PackedInt32Array = shading.vertices
	var turns: Array[Quaternion] = shading.turns
	var now: PackedInt32Array = words
	var ups: PackedVector3Array = normals
	var alongs: PackedFloat32Array = tangents
	var marks: PackedByteArray = changed.marks
	var shift: int = changed.shift
	var count: int = ups.size()
	var has_tangents: bool = not alongs.is_empty()
	for index in range(vertices.size()):
		var vertex: int = vertices[index] - first_vertex
		if vertex < 0 or vertex >= count:
			continue
		marks[vertex >> shift] = 1
		var at: int = vertex * stride
		var turn: Quaternion = turns[index]
		if turn.w >= 1.0:
			# Encoding again could change the last bit.
			now[at] = rest_words[at]
			if has_tangents:
				now[at + 1] = rest_words[at + 1]
			continue
		var normal: Vector2 = (turn * ups[vertex]).octahedron_encode()
		now[at] = int(normal.x * 65535.0) + int(normal.y * 65535.0) * 65536
		if not has_tangents:
			continue
		var first: int = vertex * 4
		var along: Vector3 = Vector3(alongs[first], alongs[first + 1], alongs[first + 2])
		var tangent: Vector2 = (turn * along).octahedron_encode()
		# The half of its range that y lies in holds the handedness. (0, 65535) would mark the surface as compressed.
		var y: int = 32768 + clampi(int(tangent.y * 32767.0), 1, 32766)
		now[at + 1] = int(tangent.x * 65535.0) + (65535 - y if alongs[first + 3] < 0.0 else y) * 65536
