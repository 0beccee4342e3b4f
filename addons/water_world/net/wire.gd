# Generated from scripts/water_world/net/wire.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What the two ends must agree on. Numbers and blocks are written as in saves.
##
## A client sends JOIN, REPORT or LEAVE, the bytes that it has taken since it last said, its window of chunks, and with
## JOIN its terms. The server sends a serial number, the number of the step that the packet leads up to, how many steps
## that takes, how many of the window's chunks are yet to come, and then items, each starting with its tag. Serial 0
## starts a stream with START, and every later packet builds on all those before it.

const _ByteReader = preload("res://addons/water_world/save/byte_reader.gd")
const _ByteWriter = preload("res://addons/water_world/save/byte_writer.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")

## A client's messages.
const JOIN: int = 0
const REPORT: int = 1
const LEAVE: int = 2
## The server's tags. This one has the terms, the bounds, and whether the rule tilts and glides.
const START: int = 0
## A chunk's coordinates.
const DROP: int = 1
## A chunk's coordinates, a sum of the parts below, and those parts.
const CHUNK: int = 2
## Gravity, whether to forget all parcels, a byte for each that says whether it has gone, and the new ones.
const PARCELS: int = 3
## A count, and numbers as in `_Rubble.pieces`.
const RUBBLE: int = 4
## A count, and EVENT_FIELDS numbers for each.
const EVENTS: int = 5
## The parts of a chunk. This one is a record of its tiles and overrides, and a byte a cell for what is solid.
const TERRAIN: int = 1
## A count of planes, and the differences of each: from the last sent, or from zero if the part is WHOLE.
const PLANES: int = 2
const WHOLE: int = 4
## A record of the exact liquid in a chunk that has come to rest. An empty one says that it moves again.
const CELLS: int = 8
## As `_Gases.picture`, with the low bits of each byte left out: gas is drawn soft, and they would not deflate.
const GASES: int = 16
const GAS_BITS: int = 248
## A plane has a number for each run. The first has speeds, and each other the depths of a liquid, in these parts of a cell.
const DEPTH_UNITS: float = 64.0
const SPEED_UNITS: float = 64.0
## 16 cells a step: far past what the solver allows.
const MOST_SPEED: int = 1024
## A parcel is sent once, as the launch that would have brought it where it is: its x and y, its speed along each, the
## root of its volume, its height, its liquid, its trail, and its age.
const PARCEL_FIELDS: int = 9
## Parts of a cell, of a cell a step, and of a root. They keep a second of flight within a quarter of a cell.
const PLACE_UNITS: float = 16.0
const FLIGHT_UNITS: float = 128.0
const ROOT_UNITS: float = 64.0
## In place of a height: that of a round drop, and of a block that is a cell wide.
const ROUND: int = -1
const BLOCK: int = -2
## Twice the count at which the solver merges them.
const MOST_PARCELS: int = 8192
## An event is its kind, a cell, and three numbers.
const EVENT_FIELDS: int = 6
## The reaction.
const REACTED: int = 0
const LANDED: int = 1
## The layer and the tile.
const TILE_DESTROYED: int = 2
## The number of the blast, which is the same for all its cells.
const OPENED: int = 3
## The radius in PLACE_UNITS, the strength in hundredths, and the liquid.
const SPLASHED: int = 4
## The amount of air, in PLACE_UNITS.
const BUBBLED: int = 5
## In a packet. The rest wait, so that a huge blast does not overfill one.
const MOST_EVENTS: int = 2048
## Packets a second, while anything changes. A wave looks the same when it is blended over five steps.
const RATE: float = 12.0
## In a packet: enough for the highest rate of steps.
const MOST_STEPS: int = 256
## The longest side of a window, in cells. It bounds what one client can make a server load.
const MOST_WINDOW: int = 576
## A client reports after taking this many bytes, and the server waits when this many are under way.
const REPORT_BYTES: int = 4096
const MOST_UNDER_WAY: int = 36864

## Small differences take a byte each, and runs of zeros deflate to almost nothing. Empty when there is none.
static func differences(values: PackedInt32Array, base: PackedInt32Array) -> PackedByteArray:
	var bytes: PackedByteArray = PackedByteArray()
	if values == base:
		return bytes
	for at in range(values.size()):
		var change: int = values[at] - base[at]
		var rest: int = -2 * change - 1 if change < 0 else 2 * change
		while rest >= 128:
			bytes.append(128 + (rest & 127))
			rest = rest >> 7
		bytes.append(rest)
	return bytes

## Reads a block of `differences`, and fails the reader unless every sum is from `least` to `most`.
static func add_differences(reader: _ByteReader, base: PackedInt32Array, least: int, most: int) -> PackedInt32Array:
	var bytes: PackedByteArray = reader.block()
	if bytes.is_empty():
		return base
	var values: PackedInt32Array = base.duplicate()
	var count: int = values.size()
	var at: int = 0
	var folded: int = 0
	var shift: int = 0
	for part in bytes:
		folded += (part & 127) << shift
		shift += 7
		if part >= 128 and shift < 35:
			continue
		var value: int = values[at] + ((folded >> 1) ^ -(folded & 1)) if at < count and part < 128 else most + 1
		if value < least or value > most:
			break
		values[at] = value
		at += 1
		folded = 0
		shift = 0
	if at != count or shift != 0:
		reader.failed = true
	return values

static func zeros(count: int) -> PackedInt32Array:
	var values: PackedInt32Array = PackedInt32Array()
	values.resize(count)
	return values

static func write_rectangle(writer: _ByteWriter, area: Rect2i) -> void:
	writer.signed(area.position.x)
	writer.signed(area.position.y)
	writer.number(area.size.x)
	writer.number(area.size.y)

## Its corners lie within `farthest` of the origin.
static func read_rectangle(reader: _ByteReader, farthest: int) -> Rect2i:
	var x: int = reader.signed(farthest)
	var y: int = reader.signed(farthest)
	var width: int = reader.number(farthest + 1 - x)
	return Rect2i(x, y, width, reader.number(farthest + 1 - y))

static func write_key(writer: _ByteWriter, key: int) -> void:
	writer.signed(_Grid.key_x(key))
	writer.signed(_Grid.key_y(key))

## The greatest coordinate of a chunk.
static func farthest_chunk(size: int) -> int:
	return floori(float(_Grid.MAX_COORDINATE) / size) + 1

static func write_terms(writer: _ByteWriter, terms: Dictionary) -> void:
	writer.block(PackedInt64Array(terms.values()).to_byte_array())

## Reads the other end's terms, which are hashes of settings, and names those that differ. Empty if none does.
static func disagreement(reader: _ByteReader, terms: Dictionary) -> String:
	var bytes: PackedByteArray = reader.block()
	if bytes.size() != terms.size() * 8:
		reader.failed = true
	if reader.failed:
		return ""
	var differing: PackedStringArray = PackedStringArray()
	var names: PackedStringArray = PackedStringArray(terms.keys())
	for index in range(names.size()):
		if bytes.decode_s64(index * 8) != terms.get(names[index]):
			differing.append(names[index])
	if differing.is_empty():
		return ""
	return "it is for a WaterWorld with other settings. Make these the same on both: " + str(", ".join(differing))
