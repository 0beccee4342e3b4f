# Generated from scripts/mesh_dent/geometry/position_buffer.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The positions of all the vertices of a mesh or one of its blend shapes, numbered through its surfaces.

const _ChangedBlocks = preload("res://addons/mesh_dent/geometry/changed_blocks.gd")
const _Topology = preload("res://addons/mesh_dent/geometry/topology.gd")
const _PositionBuffer = preload("res://addons/mesh_dent/geometry/position_buffer.gd")

var positions: PackedVector3Array = PackedVector3Array()
var changed: _ChangedBlocks = _ChangedBlocks.new()
var rest: PackedVector3Array = PackedVector3Array()

static func create(at_rest: PackedVector3Array) -> _PositionBuffer:
	var buffer: _PositionBuffer = _PositionBuffer.new()
	buffer.rest = at_rest
	buffer.positions = at_rest.slice(0)
	buffer.changed = _ChangedBlocks.create(at_rest.size())
	return buffer

func write(points: PackedInt32Array, offsets: PackedVector3Array, topology: _Topology) -> void:
	var first_vertex: PackedInt32Array = topology.first_group
	var next_copy: PackedInt32Array = topology.next_copy
	var before: PackedVector3Array = rest
	var now: PackedVector3Array = positions
	var marks: PackedByteArray = changed.marks
	var shift: int = changed.shift
	for point in points:
		var vertex: int = first_vertex[point]
		while vertex >= 0:
			now[vertex] = (before[vertex] + offsets[point])
			marks[vertex >> shift] = 1
			vertex = next_copy[vertex]
