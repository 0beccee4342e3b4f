# Generated from scripts/water_world/net/packet.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What goes between two WaterSyncs: a version byte, four bytes of checksum, the body's size in four, and the body,
## deflated. A body holds only numbers and bytes, so reading one never makes an object.

const _Envelope = preload("res://addons/water_world/save/envelope.gd")
const _Packet = preload("res://addons/water_world/net/packet.gd")

## Raise it whenever the meaning of any byte changes. Nothing is stored in this format, so none is migrated.
const VERSION: int = 1
const HEADER: int = 9
## In bytes. A server's are under 32 kB, unless one chunk has thousands of different tiles.
const MOST_FROM_SERVER: int = 1048576
## The longest, a JOIN, is about 100.
const MOST_FROM_CLIENT: int = 256

## Why it cannot be read; empty if it can.
var problem: String = ""
var body: PackedByteArray = PackedByteArray()

static func seal(contents: PackedByteArray) -> PackedByteArray:
	var rest: PackedByteArray = PackedInt32Array([contents.size()]).to_byte_array()
	rest.append_array(contents.compress(FileAccess.COMPRESSION_DEFLATE))
	var bytes: PackedByteArray = PackedByteArray([VERSION])
	bytes.append_array(_checksum(rest))
	bytes.append_array(rest)
	return bytes

## `most` limits both the packet and its body.
static func open(bytes: PackedByteArray, most: int) -> _Packet:
	var packet: _Packet = _Packet.new()
	if bytes.size() > most:
		packet.problem = "it is too large: " + str(bytes.size()) + " bytes, and the limit is " + str(most)
	elif bytes.size() <= HEADER:
		packet.problem = "it is damaged: it has only " + str(bytes.size()) + " bytes"
	elif bytes[0] != VERSION:
		packet.problem = "it is from another version of the addon: its protocol is " + str(bytes[0]) + ", and this is " + str(VERSION)
	elif bytes.slice(1, 5) != _checksum(bytes.slice(5)):
		packet.problem = "it is damaged: the checksum does not match"
	elif bytes.decode_u32(5) > most:
		packet.problem = "it is too large: it unpacks to " + str(bytes.decode_u32(5)) + " bytes, and the limit is " + str(most)
	else:
		packet.body = bytes.slice(HEADER).decompress(maxi(bytes.decode_u32(5), 1), FileAccess.COMPRESSION_DEFLATE)
		if packet.body.size() != bytes.decode_u32(5):
			packet.problem = "it is damaged: it cannot be unpacked"
	return packet

static func _checksum(bytes: PackedByteArray) -> PackedByteArray:
	return _Envelope.checksum(bytes).slice(0, 4)
