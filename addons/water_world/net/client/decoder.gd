# Generated from scripts/water_world/net/client/decoder.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Turns the server's packets, which may be anything, into news. It believes nothing until a whole packet is sound.

const _ByteReader = preload("res://addons/water_world/save/byte_reader.gd")
const _Patch = preload("res://addons/water_world/save/patch.gd")
const _PatchCodec = preload("res://addons/water_world/save/patch_codec.gd")
const _Snapshot = preload("res://addons/water_world/save/snapshot.gd")
const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _ChunkRuns = preload("res://addons/water_world/net/chunk_runs.gd")
const _Packet = preload("res://addons/water_world/net/packet.gd")
const _Wire = preload("res://addons/water_world/net/wire.gd")
const _ChunkNews = preload("res://addons/water_world/net/client/chunk_news.gd")
const _News = preload("res://addons/water_world/net/client/news.gd")

var terms: Dictionary = Dictionary()
var chunk_size: int = 16
var liquid_count: int = 1
var gas_count: int = 0
## Why the last packet gave no news. Empty if it only belongs to a stream that is no longer followed.
var problem: String = ""
## Of the next packet. At 0 it waits for a stream to start.
var serial: int = 0
# What the stream has built up.
var _chunks: Dictionary = Dictionary()
var _parcel_count: int = 0

## After a packet that is dropped, those that build on it are of no use.
func decode(bytes: PackedByteArray) -> _News:
	var packet: _Packet = _Packet.open(bytes, _Packet.MOST_FROM_SERVER)
	var reader: _ByteReader = _ByteReader.create(packet.body)
	var given: int = reader.number(_ByteReader.MOST)
	problem = packet.problem
	if given != 0 and serial == 0:
		return null
	if given != 0 and given != serial:
		problem = "it is out of order: number " + str(given) + " came for " + str(serial)
	var news: _News = self._read(reader, given == 0)
	if reader.failed and problem == "":
		problem = "it is damaged: it makes no sense"
	serial = given + 1 if problem == "" else 0
	if problem != "":
		return null
	if news.starts:
		_chunks.clear()
	if news.starts or news.has_parcels:
		_parcel_count = news.gone.count(0) + floori(float(news.launches.size()) / _Wire.PARCEL_FIELDS)
	for key in news.dropped:
		_chunks.erase(key)
	for chunk in news.chunks:
		_chunks.set(chunk.key, chunk)
	return news

func _read(reader: _ByteReader, starts: bool) -> _News:
	var news: _News = _News.new()
	news.step = reader.number(_ByteReader.MOST)
	news.steps = reader.number(_Wire.MOST_STEPS)
	news.missing = reader.number(_Wire.MOST_WINDOW * _Wire.MOST_WINDOW)
	news.starts = starts
	if starts:
		self._read_start(reader, news)
	var seen: Dictionary = Dictionary()
	while reader.remaining() > 0 and not reader.failed and problem == "":
		var tag: int = reader.number(_Wire.EVENTS)
		# A chunk's key, or for the other items a number that is no key. Each comes once.
		var key: int = self._read_key(reader) if tag == _Wire.DROP or tag == _Wire.CHUNK else _ByteReader.MOST - tag
		if seen.has(key) or tag == _Wire.START or _chunks.size() + news.chunks.size() > self._most_chunks():
			reader.failed = true
		elif tag == _Wire.DROP:
			news.dropped.append(key)
		elif tag == _Wire.CHUNK:
			news.chunks.append(self._read_chunk(reader, key, null if starts else _chunks.get(key)))
		elif tag == _Wire.PARCELS:
			self._read_parcels(reader, news)
		elif tag == _Wire.RUBBLE:
			self._read_rubble(reader, news)
		else:
			news.events = self._read_records(reader, _Wire.EVENT_FIELDS, _Wire.MOST_EVENTS, 1)
		seen.set(key, true)
	return news

# A window that has jumped is dropped as the next comes.
func _most_chunks() -> int:
	return ceili((3.0 * _Wire.MOST_WINDOW * _Wire.MOST_WINDOW) / (chunk_size * chunk_size))

func _read_start(reader: _ByteReader, news: _News) -> void:
	if reader.number(_Wire.EVENTS) != _Wire.START:
		reader.failed = true
	if reader.failed:
		return
	problem = _Wire.disagreement(reader, terms)
	news.bounds = _Wire.read_rectangle(reader, _Grid.MAX_COORDINATE)
	news.tilts = reader.number(1) == 1
	news.glides = reader.number(1) == 1

func _read_key(reader: _ByteReader) -> int:
	var x: int = reader.signed(_Wire.farthest_chunk(chunk_size))
	return _Grid.key(x, reader.signed(_Wire.farthest_chunk(chunk_size)))

func _read_chunk(reader: _ByteReader, key: int, before: _ChunkNews) -> _ChunkNews:
	var every_part: int = _Wire.TERRAIN + _Wire.PLANES + _Wire.WHOLE + _Wire.CELLS + _Wire.GASES
	var parts: int = reader.number(every_part)
	var chunk: _ChunkNews = _ChunkNews.new()
	chunk.key = key
	if parts == every_part:
		chunk.patch = self._read_patch(reader, reader.block(), key)
		var solid: PackedByteArray = reader.block()
		if solid.size() != chunk_size * chunk_size:
			reader.failed = true
		else:
			chunk.runs = _ChunkRuns.create(solid, chunk_size)
	elif before == null or (parts & _Wire.TERRAIN) != 0:
		reader.failed = true
	else:
		chunk.runs = before.runs
		chunk.planes = before.planes
		chunk.cells = before.cells
	if reader.failed:
		return chunk
	if (parts & _Wire.PLANES) != 0:
		self._read_planes(reader, chunk, (parts & _Wire.WHOLE) != 0)
	if (parts & _Wire.CELLS) != 0:
		var record: PackedByteArray = reader.block()
		var exact: _Patch = null if record.is_empty() else self._read_patch(reader, record, key)
		chunk.cells = null if exact == null else exact.cells
		chunk.has_gases = exact != null
	if (parts & _Wire.GASES) == 0:
		return chunk
	chunk.has_gases = true
	chunk.gases = reader.block()
	if not chunk.gases.is_empty() and chunk.gases.size() != chunk.runs.solid.size() * gas_count:
		reader.failed = true
	return chunk

func _read_patch(reader: _ByteReader, record: PackedByteArray, key: int) -> _Patch:
	var patch: _Patch = _PatchCodec.decode(record, chunk_size, liquid_count)
	if patch == null or _Grid.key(patch.cx, patch.cy) != key:
		reader.failed = true
	return patch

func _read_planes(reader: _ByteReader, chunk: _ChunkNews, whole: bool) -> void:
	var before: Array[PackedInt32Array] = chunk.planes
	chunk.planes = []
	for plane in range(reader.number(1 + liquid_count)):
		var base: PackedInt32Array = _Wire.zeros(chunk.runs.count) if whole or plane >= before.size() else before[plane]
		var most: int = _Wire.MOST_SPEED if plane == 0 else chunk_size * int(_Wire.DEPTH_UNITS)
		chunk.planes.append(_Wire.add_differences(reader, base, -most if plane == 0 else 0, most))

func _read_parcels(reader: _ByteReader, news: _News) -> void:
	var held: int = 0 if news.starts else _parcel_count
	news.has_parcels = true
	news.gravity = reader.number(int(_Amount.PER_CELL)) * _Amount.QUANTUM
	var forgets: bool = reader.number(1) == 1
	news.gone = reader.block()
	if news.gone.size() != (0 if forgets else held):
		reader.failed = true
	news.gone.resize(held)
	if forgets:
		news.gone.fill(1)
	var count: int = reader.number(_Wire.MOST_PARCELS - news.gone.count(0))
	var fields: PackedInt32Array = _Wire.add_differences(reader, _Wire.zeros(count * _Wire.PARCEL_FIELDS), -0x7fffffff, 0x7fffffff)
	for at in range(1, 2 * count):
		fields[at] += fields[at - 1]
	news.launches = fields
	if count == 0:
		return
	var farthest: int = 2 * _Grid.MAX_COORDINATE * int(_Wire.PLACE_UNITS)
	var least: PackedInt32Array = PackedInt32Array([-farthest, -farthest, -1024, -32768, 1, _Wire.BLOCK, 0, 0, 0])
	var most: PackedInt32Array = PackedInt32Array([farthest, farthest, 1024, 1024, 1 << 18, 1 << 24, liquid_count - 1, 255, 1 << 20])
	for field in range(_Wire.PARCEL_FIELDS):
		var values: PackedInt32Array = fields.slice(field * count, (field + 1) * count)
		values.sort()
		if values[0] < least[field] or values[count - 1] > most[field]:
			reader.failed = true

static func _read_rubble(reader: _ByteReader, news: _News) -> void:
	news.has_rubble = true
	news.rubble = _read_records(reader, _Snapshot.RUBBLE_FIELDS, _Snapshot.MAX_RUBBLE, 0)

# In each record the two numbers from `cell` on are a cell, and no other is negative.
static func _read_records(reader: _ByteReader, fields: int, most: int, cell: int) -> PackedInt64Array:
	var values: PackedInt64Array = PackedInt64Array()
	var count: int = reader.number(most * fields)
	if count % fields != 0:
		reader.failed = true
	while values.size() < count and not reader.failed:
		var placed: bool = values.size() % fields == cell or values.size() % fields == cell + 1
		var value: int = reader.signed(_Grid.MAX_COORDINATE + 1 if placed else _ByteReader.MOST)
		if value < 0 and not placed:
			reader.failed = true
		values.append(value)
	return values
