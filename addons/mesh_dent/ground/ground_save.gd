# Generated from scripts/mesh_dent/ground/ground_save.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Writes and reads the save of a ground's tracks. Every later release must read what this writes.

const _SaveFormat = preload("res://addons/mesh_dent/geometry/save_format.gd")
const _GroundChunk = preload("res://addons/mesh_dent/ground/chunk.gd")
const _Grid = preload("res://addons/mesh_dent/ground/grid.gd")
const _Tracks = preload("res://addons/mesh_dent/ground/tracks.gd")

## "MDGR"
const MAGIC: int = 0x5247444d
const VERSION: int = 1
const HEADER_SIZE: int = 32
const RECORD_HEADER_SIZE: int = 12
const CHECKSUM_SIZE: int = 32

## What `read` found.
var chunks: Dictionary = Dictionary()
## Why `read` failed.
var problem: String = ""

static func write(tracks: _Tracks) -> PackedByteArray:
	# In order, so that equal tracks give equal bytes.
	var keys: Array[Vector2i] = []
	keys.assign(tracks.chunks.keys())
	keys.sort()
	var bytes: PackedByteArray = PackedByteArray()
	bytes.resize(HEADER_SIZE)
	var count: int = 0
	for key in keys:
		var chunk: _GroundChunk = _GroundChunk.create(tracks.chunks.get(key).filled)
		chunk.offsets = tracks.chunks.get(key).offsets.duplicate()
		if chunk.filled != tracks.filled:
			chunk.fill_to(tracks.filled)
		if chunk.is_smooth():
			continue
		var packed: PackedByteArray = chunk.offsets.to_byte_array().compress(FileAccess.COMPRESSION_DEFLATE)
		bytes.append_array(PackedInt32Array([key.x, key.y, packed.size()]).to_byte_array())
		bytes.append_array(packed)
		count += 1
	bytes.encode_u32(0, MAGIC)
	bytes.encode_u32(4, VERSION)
	bytes.encode_u32(8, bytes.size() + CHECKSUM_SIZE)
	bytes.encode_u32(12, count)
	bytes.encode_float(16, tracks.grid.size.x)
	bytes.encode_float(20, tracks.grid.size.y)
	bytes.encode_u32(24, tracks.grid.chunks.x)
	bytes.encode_u32(28, tracks.grid.chunks.y)
	bytes.append_array(_SaveFormat.checksum(bytes))
	return bytes

func read(bytes: PackedByteArray, grid: _Grid) -> Error:
	var end: int = bytes.size() - CHECKSUM_SIZE
	if bytes.size() > _SaveFormat.MAX_SIZE:
		return self.fail(Error.ERR_OUT_OF_MEMORY, "it is over 64 MiB")
	if bytes.size() < 8 or bytes.decode_u32(0) != MAGIC:
		return self.fail(Error.ERR_FILE_UNRECOGNIZED, "it is not a save of a DentGround's tracks")
	if bytes.decode_u32(4) > VERSION:
		return self.fail(Error.ERR_FILE_UNRECOGNIZED, "its version, " + str(bytes.decode_u32(4)) + ", is newer than this addon")
	if end < HEADER_SIZE or bytes.decode_u32(4) == 0 or bytes.decode_u32(8) != bytes.size():
		return self.damaged("its size or version is wrong")
	if _SaveFormat.checksum(bytes.slice(0, end)) != bytes.slice(end):
		return self.damaged("its checksum is wrong")
	var size: Vector2 = Vector2(bytes.decode_float(16), bytes.decode_float(20))
	if not size.is_equal_approx(grid.size) or Vector2i(bytes.decode_u32(24), bytes.decode_u32(28)) != grid.chunks:
		return self.fail(Error.ERR_INVALID_DATA, "it is for a ground of another size or cell_size (its size is " + str(size) + ")")
	if bytes.decode_u32(12) > _Tracks.MAX_CHUNKS:
		return self.damaged("it has too many chunks")
	var at: int = HEADER_SIZE
	for _index in range(bytes.decode_u32(12)):
		var start: int = at + RECORD_HEADER_SIZE
		if start >= end or start + bytes.decode_u32(at + 8) > end:
			return self.damaged("a chunk runs past its end")
		var key: Vector2i = Vector2i(bytes.decode_s32(at), bytes.decode_s32(at + 4))
		at = start + bytes.decode_u32(at + 8)
		if not Rect2i(Vector2i.ZERO, grid.chunks).has_point(key) or chunks.has(key):
			return self.damaged("a chunk is outside the ground, or is there twice")
		if at == start or not self.read_chunk(key, bytes.slice(start, at)):
			return self.damaged("a chunk has wrong heights")
	return Error.OK if at == end else self.damaged("bytes follow its last chunk")

func read_chunk(key: Vector2i, packed: PackedByteArray) -> bool:
	var size: int = _Grid.ROW * _Grid.ROW * 4
	var plain: PackedByteArray = packed.decompress(size, FileAccess.COMPRESSION_DEFLATE)
	if plain.size() != size:
		return false
	var chunk: _GroundChunk = _GroundChunk.new()
	chunk.offsets = plain.to_float32_array()
	for offset in chunk.offsets:
		if not is_finite(offset):
			return false
	chunks.set(key, chunk)
	return true

func damaged(how: String) -> Error:
	return self.fail(Error.ERR_FILE_CORRUPT, "it is damaged: " + str(how))

func fail(error: Error, why: String) -> Error:
	problem = why
	return error
