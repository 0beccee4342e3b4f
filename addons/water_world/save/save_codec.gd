# Generated from scripts/water_world/save/save_codec.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A snapshot as the body of a save. docs/save-format.md gives the bytes.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _ByteReader = preload("res://addons/water_world/save/byte_reader.gd")
const _ByteWriter = preload("res://addons/water_world/save/byte_writer.gd")
const _ChunkStore = preload("res://addons/water_world/save/chunk_store.gd")
const _Envelope = preload("res://addons/water_world/save/envelope.gd")
const _Patch = preload("res://addons/water_world/save/patch.gd")
const _PatchCodec = preload("res://addons/water_world/save/patch_codec.gd")
const _Snapshot = preload("res://addons/water_world/save/snapshot.gd")

## 2^48: the count can go on rising for ever and stay exact in a float.
const MAX_STEPS: int = 281474976710656

## Chunks go in the order of their keys, so that equal worlds give equal bytes.
static func encode(kind: int, snapshot: _Snapshot) -> PackedByteArray:
	var writer: _ByteWriter = _ByteWriter.new()
	writer.number(snapshot.cells_per_tile)
	writer.number(snapshot.store.size)
	writer.number(snapshot.names.size())
	for liquid_name in snapshot.names:
		writer.block(liquid_name)
	var keys: PackedInt64Array = PackedInt64Array(snapshot.store.records.keys())
	keys.sort()
	writer.number(keys.size())
	for key in keys:
		writer.block(snapshot.store.records.get(key))
	if kind == _Envelope.WORLD:
		_write_world(writer, snapshot)
	return _Envelope.seal(kind, writer.bytes)

## Returns null when the envelope has a fault, or gets one because its body makes no sense.
static func decode(kind: int, envelope: _Envelope) -> _Snapshot:
	if envelope.fault != _Envelope.SOUND:
		return null
	var reader: _ByteReader = _ByteReader.create(envelope.body)
	var snapshot: _Snapshot = _Snapshot.new()
	var part: String = "chunks"
	if envelope.version > 1:
		snapshot.cells_per_tile = reader.number(8)
	_read_chunks(reader, snapshot)
	if kind == _Envelope.CHUNK and snapshot.store.records.size() != 1:
		reader.failed = true
	if kind == _Envelope.WORLD and not reader.failed:
		part = "world data"
		_read_world(reader, snapshot)
	if not reader.failed and reader.remaining() == 0:
		return snapshot
	envelope.refuse(_Envelope.DAMAGED, "it has malformed " + str(part))
	return null

static func _write_world(writer: _ByteWriter, snapshot: _Snapshot) -> void:
	writer.signed(snapshot.x)
	writer.signed(snapshot.y)
	writer.number(snapshot.width)
	writer.number(snapshot.height)
	writer.number(snapshot.steps)
	writer.number(snapshot.loaded.size())
	for key in snapshot.loaded:
		writer.signed(_Grid.key_x(key))
		writer.signed(_Grid.key_y(key))
	writer.number(floori(float(snapshot.rubble.size()) / _Snapshot.RUBBLE_FIELDS))
	for at in range(snapshot.rubble.size()):
		if at % _Snapshot.RUBBLE_FIELDS < 2:
			writer.signed(snapshot.rubble[at])
		else:
			writer.number(snapshot.rubble[at])
	writer.number(snapshot.fingerprint)
	writer.block(snapshot.solver)

static func _read_chunks(reader: _ByteReader, snapshot: _Snapshot) -> void:
	var size: int = reader.number(32)
	if size != 8 and size != 16 and size != 32:
		reader.failed = true
	snapshot.store = _ChunkStore.create(size)
	var liquid_count: int = reader.number(_Liquids.MAX_COUNT)
	while snapshot.names.size() < liquid_count:
		snapshot.names.append(reader.block())
	var count: int = reader.number(reader.remaining())
	while snapshot.store.records.size() < count and not reader.failed:
		var record: PackedByteArray = reader.block()
		var patch: _Patch = _PatchCodec.decode(record, size, liquid_count)
		if patch == null or snapshot.store.records.has(_Grid.key(patch.cx, patch.cy)):
			reader.failed = true
		else:
			snapshot.store.put_record(patch, record)
		if reader.failed:
			return
		snapshot.layer_count = maxi(snapshot.layer_count, patch.tiles.size())
		if count * size * size <= _Snapshot.MAX_LOADED_CELLS:
			snapshot.store.decoded.set(_Grid.key(patch.cx, patch.cy), patch)

static func _read_world(reader: _ByteReader, snapshot: _Snapshot) -> void:
	var farthest: int = _Grid.MAX_COORDINATE
	var size: int = snapshot.store.size
	snapshot.x = reader.signed(farthest)
	snapshot.y = reader.signed(farthest)
	snapshot.width = reader.number(farthest + 1 - snapshot.x)
	snapshot.height = reader.number(farthest + 1 - snapshot.y)
	snapshot.steps = reader.number(MAX_STEPS)
	# Twice the limit, because the chunks along the edge of the bounds reach past it.
	var loaded: int = reader.number(floori((2.0 * _Snapshot.MAX_LOADED_CELLS) / (size * size)))
	while snapshot.loaded.size() < loaded and not reader.failed:
		var cx: int = reader.signed(floori(float(farthest) / size) + 1)
		var cy: int = reader.signed(floori(float(farthest) / size) + 1)
		snapshot.loaded.append(_Grid.key(cx, cy))
		if not snapshot.store.records.has(_Grid.key(cx, cy)):
			reader.failed = true
	var pieces: int = reader.number(_Snapshot.MAX_RUBBLE)
	while snapshot.rubble.size() < pieces * _Snapshot.RUBBLE_FIELDS and not reader.failed:
		snapshot.rubble.append(reader.signed(farthest))
		snapshot.rubble.append(reader.signed(farthest))
		snapshot.rubble.append(reader.number(255))
		snapshot.rubble.append(reader.number(255))
		snapshot.rubble.append(reader.number(_ByteReader.MOST))
	snapshot.fingerprint = reader.number(_ByteReader.MOST)
	snapshot.solver = reader.block()
