# Generated from scripts/water_world/save/envelope.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The header and checksum around the body of a save. It finds damage before a byte of the body is believed.

const _Envelope = preload("res://addons/water_world/save/envelope.gd")

## "WWLD".
const MAGIC: int = 0x444c5757
const VERSION: int = 2
const HEADER: int = 12
const CHECKSUM: int = 32
## Far more than the largest bounded world needs, and little enough to refuse a wrong file before reading it.
const MAX_BYTES: int = 67108864
const WORLD: int = 0
const CHUNK: int = 1
const SOUND: int = 0
const FOREIGN: int = 1
const DAMAGED: int = 2
const TOO_LARGE: int = 3

## One of the faults below, or SOUND.
var fault: int = 0
## Names the cause of the fault.
var message: String = ""
var version: int = 0
var body: PackedByteArray = PackedByteArray()

static func seal(kind: int, contents: PackedByteArray) -> PackedByteArray:
	var bytes: PackedByteArray = PackedByteArray()
	bytes.resize(HEADER)
	bytes.encode_u32(0, MAGIC)
	bytes.encode_u16(4, VERSION)
	bytes.encode_u16(6, kind)
	bytes.encode_u32(8, HEADER + contents.size() + CHECKSUM)
	bytes.append_array(contents)
	bytes.append_array(checksum(bytes))
	return bytes

static func open(kind: int, bytes: PackedByteArray) -> _Envelope:
	var envelope: _Envelope = _Envelope.new()
	var size: int = bytes.size()
	if size > MAX_BYTES:
		envelope.refuse(TOO_LARGE, too_large(size))
	elif size >= 4 and bytes.decode_u32(0) != MAGIC:
		envelope.refuse(FOREIGN, "it is not a WaterWorld save")
	elif size < HEADER:
		envelope.refuse(DAMAGED, "it is truncated to " + str(size) + " bytes")
	elif bytes.decode_u16(4) > VERSION:
		var versions: String = "format version " + str(bytes.decode_u16(4)) + ", and this addon reads up to " + str(VERSION)
		envelope.refuse(FOREIGN, "it is from a newer release: it has " + str(versions))
	elif size < maxi(bytes.decode_u32(8), HEADER + CHECKSUM):
		envelope.refuse(DAMAGED, "it is truncated: " + str(size) + " of " + str(bytes.decode_u32(8)) + " bytes")
	elif size > bytes.decode_u32(8):
		envelope.refuse(DAMAGED, "it has " + str(size - bytes.decode_u32(8)) + " bytes after its end")
	elif not _sums_up(bytes) or bytes.decode_u16(4) == 0:
		envelope.refuse(DAMAGED, "it has been altered: the checksum does not match")
	elif bytes.decode_u16(6) != kind:
		envelope.refuse(FOREIGN, "it is not a save of " + str("a world" if kind == WORLD else "one chunk"))
	else:
		envelope.version = bytes.decode_u16(4)
		envelope.body = bytes.slice(HEADER, size - CHECKSUM)
	return envelope

## The size that a save's first bytes give it, or -1.
static func stated_size(header: PackedByteArray) -> int:
	return -1 if header.size() < HEADER else header.decode_u32(8)

static func too_large(size: int) -> String:
	return "it is too large: " + str(size) + " bytes, and the limit is " + str(MAX_BYTES)

static func checksum(bytes: PackedByteArray) -> PackedByteArray:
	var context: HashingContext = HashingContext.new()
	context.start(HashingContext.HASH_SHA256)
	context.update(bytes)
	return context.finish()

func refuse(new_fault: int, cause: String) -> void:
	fault = new_fault
	message = cause

static func _sums_up(bytes: PackedByteArray) -> bool:
	var end: int = bytes.size() - CHECKSUM
	var expected: PackedByteArray = checksum(bytes.slice(0, end))
	for at in range(CHECKSUM):
		if bytes[end + at] != expected[at]:
			return false
	return true
