# Generated from scripts/mesh_dent/geometry/save_reader.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Checks a whole save against the meshes that it is for. It changes none of them, and trusts no number that it reads.

const _DentField = preload("res://addons/mesh_dent/geometry/dent_field.gd")
const _SaveFormat = preload("res://addons/mesh_dent/geometry/save_format.gd")
const _SavedDents = preload("res://addons/mesh_dent/geometry/saved_dents.gd")
const _Topology = preload("res://addons/mesh_dent/geometry/topology.gd")

const TOO_LARGE: String = "it is larger than the limit of 64 MiB"

## One for each mesh, once `read` has returned OK.
var meshes: Array[_SavedDents] = []
## The numbers of the bend, or none.
var bend: PackedFloat32Array = PackedFloat32Array()
## Why `read` refused.
var problem: String = ""
var bytes: PackedByteArray = PackedByteArray()
var at: int = 0
var end: int = 0

func read(save: PackedByteArray, fields: Array[_DentField]) -> Error:
	bytes = save
	at = _SaveFormat.HEADER_SIZE
	end = save.size() - _SaveFormat.CHECKSUM_SIZE
	var error: Error = self.check_frame()
	if error != Error.OK:
		return error
	if save.decode_u32(12) != fields.size():
		return self.refuse(Error.ERR_INVALID_DATA, "it is for " + str(save.decode_u32(12)) + " meshes, and there are " + str(fields.size()))
	for field in fields:
		error = self.read_mesh(field.topology)
		if error != Error.OK:
			return error
	if save.decode_u32(4) > 1:
		error = self.read_bend()
	if error != Error.OK:
		return error
	return Error.OK if at == end else self.refuse(Error.ERR_FILE_CORRUPT, "it has bytes after the last mesh")

func check_frame() -> Error:
	var size: int = bytes.size()
	if size > _SaveFormat.MAX_SIZE:
		return self.refuse(Error.ERR_OUT_OF_MEMORY, TOO_LARGE)
	if size < 4 or bytes.decode_u32(0) != _SaveFormat.MAGIC:
		return self.refuse(Error.ERR_FILE_UNRECOGNIZED, "it is not a dent save")
	if end < at:
		return self.refuse(Error.ERR_FILE_CORRUPT, "it is truncated")
	var version: int = bytes.decode_u32(4)
	if version > _SaveFormat.VERSION:
		return self.refuse(Error.ERR_FILE_UNRECOGNIZED, "its format version, " + str(version) + ", is newer than this addon reads")
	if version == 0:
		return self.refuse(Error.ERR_FILE_CORRUPT, "its format version is 0")
	if size < bytes.decode_u32(8):
		return self.refuse(Error.ERR_FILE_CORRUPT, "it is truncated")
	if size > bytes.decode_u32(8):
		return self.refuse(Error.ERR_FILE_CORRUPT, "it is longer than its header says")
	var checksum: PackedByteArray = _SaveFormat.checksum(bytes.slice(0, end))
	for index in range(_SaveFormat.CHECKSUM_SIZE):
		if checksum[index] != bytes[end + index]:
			return self.refuse(Error.ERR_FILE_CORRUPT, "its checksum is wrong")
	return Error.OK

func read_mesh(topology: _Topology) -> Error:
	var mesh: String = "mesh " + str(meshes.size())
	if at + _SaveFormat.MESH_HEADER_SIZE > end:
		return self.refuse(Error.ERR_FILE_CORRUPT, "" + str(mesh) + " is missing")
	var triangles: int = bytes.decode_u32(at)
	var count: int = bytes.decode_u32(at + 4)
	var start: int = at + _SaveFormat.MESH_HEADER_SIZE
	at = start + count * _SaveFormat.ENTRY_SIZE
	if at > end:
		return self.refuse(Error.ERR_FILE_CORRUPT, "the dents of " + str(mesh) + " run past the end")
	if triangles != topology.triangle_count:
		return self.refuse(Error.ERR_INVALID_DATA, "" + str(mesh) + " had " + str(triangles) + " triangles, and has " + str(topology.triangle_count))
	if count > topology.triangle_count * 3 + topology.points.size():
		return self.refuse(Error.ERR_INVALID_DATA, "" + str(mesh) + " has more dents than vertices")
	var dents: _SavedDents = _SavedDents.new()
	for entry in range(start, at, _SaveFormat.ENTRY_SIZE):
		var place: Vector3 = self.read_vector(entry + 4)
		var offset: Vector3 = self.read_vector(entry + 16)
		# Written so that NaN fails too.
		if not (place.length() <= _SaveFormat.MAX_LENGTH and offset.length() <= _SaveFormat.MAX_LENGTH):
			return self.refuse(Error.ERR_FILE_CORRUPT, "" + str(mesh) + " has a number out of range")
		var point: int = topology.find_point(place, bytes.decode_u32(entry))
		if point < 0:
			return self.refuse(Error.ERR_INVALID_DATA, "" + str(mesh) + " has another shape than when it was saved")
		dents.points.append(point)
		dents.offsets.append(offset)
	meshes.append(dents)
	return Error.OK

func read_bend() -> Error:
	at += _SaveFormat.BEND_SIZE
	if at > end:
		return self.refuse(Error.ERR_FILE_CORRUPT, "the bend runs past the end")
	bend = bytes.slice(at - _SaveFormat.BEND_SIZE, at).to_float32_array()
	for value in bend:
		if not (absf(value) <= _SaveFormat.MAX_LENGTH):
			return self.refuse(Error.ERR_FILE_CORRUPT, "the bend has a number out of range")
	return Error.OK

func read_vector(from: int) -> Vector3:
	return Vector3(bytes.decode_float(from), bytes.decode_float(from + 4), bytes.decode_float(from + 8))

func refuse(error: Error, cause: String) -> Error:
	problem = cause
	return error
