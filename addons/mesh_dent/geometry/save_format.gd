# Generated from scripts/mesh_dent/geometry/save_format.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The layout of a save, and its writer. Every later release must read what this writes.

const _DentField = preload("res://addons/mesh_dent/geometry/dent_field.gd")

## "MDNT"
const MAGIC: int = 0x544e444d
const VERSION: int = 2
const HEADER_SIZE: int = 16
const MESH_HEADER_SIZE: int = 8
const ENTRY_SIZE: int = 28
const BEND_SIZE: int = 152
const CHECKSUM_SIZE: int = 32
const MAX_SIZE: int = 67108864
const MAX_LENGTH: float = 1000000000.0

## `bend` is empty for a straight model, whose save is then of version 1.
static func write(fields: Array[_DentField], bend: PackedFloat32Array) -> PackedByteArray:
	var bytes: PackedByteArray = PackedByteArray()
	bytes.resize(HEADER_SIZE)
	for field in fields:
		bytes.append_array(write_mesh(field))
	bytes.append_array(bend.to_byte_array())
	bytes.encode_u32(0, MAGIC)
	bytes.encode_u32(4, 1 if bend.is_empty() else VERSION)
	bytes.encode_u32(8, bytes.size() + CHECKSUM_SIZE)
	bytes.encode_u32(12, fields.size())
	bytes.append_array(checksum(bytes))
	return bytes

static func checksum(bytes: PackedByteArray) -> PackedByteArray:
	var context: HashingContext = HashingContext.new()
	context.start(HashingContext.HASH_SHA256)
	context.update(bytes)
	return context.finish()

static func write_mesh(field: _DentField) -> PackedByteArray:
	# In order, so that equal dents give equal bytes.
	var points: PackedInt32Array = PackedInt32Array()
	for point in field.dented:
		if field.kept[point].length() > 0.0:
			points.append(point)
	points.sort()
	var bytes: PackedByteArray = PackedByteArray()
	bytes.resize(MESH_HEADER_SIZE + points.size() * ENTRY_SIZE)
	bytes.encode_u32(0, field.topology.triangle_count)
	bytes.encode_u32(4, points.size())
	var at: int = MESH_HEADER_SIZE
	for point in points:
		bytes.encode_u32(at, field.topology.first_group[point])
		write_vector(bytes, at + 4, field.topology.points[point])
		write_vector(bytes, at + 16, field.kept[point])
		at += ENTRY_SIZE
	return bytes

static func write_vector(bytes: PackedByteArray, at: int, vector: Vector3) -> void:
	bytes.encode_float(at, vector.x)
	bytes.encode_float(at + 4, vector.y)
	bytes.encode_float(at + 8, vector.z)
