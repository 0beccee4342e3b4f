# Generated from scripts/water_world/net/server/guest.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What the server knows of one client.

const _ByteWriter = preload("res://addons/water_world/save/byte_writer.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Wire = preload("res://addons/water_world/net/wire.gd")
const _Lookout = preload("res://addons/water_world/net/server/lookout.gd")

## The largest blast has fewer.
const MOST_WAITING: int = 131072

var peer: int = 0
## The chunks that it asked for, those of them that exist, and their keys from the middle outwards.
var asked: Rect2i = Rect2i()
var window: Rect2i = Rect2i()
var wanted: PackedInt64Array = PackedInt64Array()
var lookout: _Lookout = null
## Of its next packet.
var serial: int = 0
## The bytes sent that it has not reported.
var under_way: int = 0
## By key, the tick at which it was last told of each chunk that it holds. Those told longest ago come first.
var held: Dictionary = Dictionary()
## The rest of what it was last told.
var parcels_at: int = -1
var rubble: PackedByteArray = PackedByteArray()
var missing: int = -1
## Whether it has had its whole window once.
var joined: bool = false
var _events: PackedInt64Array = PackedInt64Array()

## For a stream that starts again.
func forget() -> void:
	serial = 0
	held.clear()
	lookout = null
	window = Rect2i()
	wanted.clear()
	rubble = PackedByteArray()
	missing = -1
	joined = false

func look_at(chunks: Rect2i) -> void:
	window = chunks
	var order: Array[Vector3i] = []
	for x in range(chunks.position.x, chunks.end.x):
		for y in range(chunks.position.y, chunks.end.y):
			order.append(Vector3i(Vector2i(x, y).distance_squared_to(chunks.get_center()), x, y))
	order.sort()
	wanted.clear()
	for each in order:
		wanted.append(_Grid.key(each.y, each.z))

## A client that takes nothing for a long time misses events, but no liquid.
func add_event(fields: PackedInt64Array) -> void:
	if _events.size() < MOST_WAITING * _Wire.EVENT_FIELDS:
		_events.append_array(fields)

func has_events() -> bool:
	return not _events.is_empty()

func write_events(writer: _ByteWriter) -> void:
	var fields: PackedInt64Array = _events.slice(0, _Wire.MOST_EVENTS * _Wire.EVENT_FIELDS)
	_events = _events.slice(fields.size())
	writer.number(_Wire.EVENTS)
	writer.number(fields.size())
	for value in fields:
		writer.signed(value)
