# Generated from scripts/water_world/net/server/parcel_feed.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What there is to tell of a frame's parcels. One in free flight always traces back to the same launch, so it is known
## by that, and sent once. One that was turned aside has another launch: it goes, and a new one comes.

const _ByteWriter = preload("res://addons/water_world/save/byte_writer.gd")
const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Frame = preload("res://addons/water_world/sim/frame/frame.gd")
const _FrameReader = preload("res://addons/water_world/sim/frame/frame_reader.gd")
const _Wire = preload("res://addons/water_world/net/wire.gd")

## Nearly a half. Many places are round numbers, and noise in their last bit must not tip them into another key.
const ROUNDING: float = 0.5137
## In steps. Rounding would show in an arc traced back further, so an older parcel is sent anew each time.
const OLDEST: float = 120.0
## How many new parcels are sent: this bounds the traffic of any flood. A lull saves some up.
const NEW_IN_A_TICK: int = 280
const MOST_SAVED: int = 1000
## A gap in a stream shows more than a missing drop.
const STREAM_WEIGHT: float = 16.0
## The numbers that `_trace` gives for an unknown parcel.
const TRACED: int = 8
## A height this near to a drop's or a block's is sent as that.
const NEARLY: float = 1.0 / 256.0
## The longest trail that the solver makes. A wrong guess costs only a second sending.
const FULL_TRAIL: int = 4
## A taller bar is a sheet, which lands bit by bit.
const THIN: float = 1.5

var changed_at: int = -1
var _changed_before: int = -1
var _step: PackedByteArray = PackedByteArray()
var _gravity: float = 0.0
var _allowance: int = MOST_SAVED
# What the clients hold, in their order: the keys, and for each its fields, with the step of its launch for its age.
var _keys: PackedInt64Array = PackedInt64Array()
var _launches: Dictionary = Dictionary()
# The step that the frame shows; 0 under a rule whose parcels do not glide, and so never age.
var _now: int = 0

func is_empty() -> bool:
	return _keys.is_empty()

## The frame has been updated after `steps` steps.
func read(frame: _Frame, tick: int, steps: int) -> void:
	_allowance = mini(_allowance + NEW_IN_A_TICK, MOST_SAVED)
	if frame.parcels.is_empty() and _keys.is_empty():
		return
	_gravity = frame.reader.gravity()
	_now = frame.step if frame.reader.glides else 0
	var before: PackedInt64Array = _keys
	var unknown: PackedInt64Array = PackedInt64Array()
	_launches = self._trace(frame, unknown)
	var added: PackedInt64Array = self._admit(frame, unknown, steps)
	var gone: PackedByteArray = PackedByteArray()
	_keys = PackedInt64Array()
	for key in before:
		var stays: bool = _launches.has(key)
		gone.append(int(not stays))
		if stays:
			_keys.append(key)
	if added.is_empty() and _keys.size() == before.size():
		return
	_keys.append_array(added)
	_step = self._encode(false, gone, added)
	_changed_before = changed_at
	changed_at = tick

## Writes what a client lacks that was last told at the tick `since`, or at -1 never.
func write(writer: _ByteWriter, since: int, tick: int) -> void:
	var in_step: bool = since >= 0 and since >= _changed_before and changed_at == tick
	writer.bytes.append_array(_step if in_step else self._encode(true, PackedByteArray(), _keys))

# Returns the launches that are known, by key. Each other parcel adds its key, its place in the frame and its launch
# to `unknown`. It runs for every parcel, so it makes no call.
func _trace(frame: _Frame, unknown: PackedInt64Array) -> Dictionary:
	var parcels: PackedFloat32Array = frame.parcels
	var known: Dictionary = _launches
	var found: Dictionary = Dictionary()
	var glides: bool = frame.reader.glides
	var gravity: float = _gravity
	for at in range(0, parcels.size(), _FrameReader.PARCEL_FIELDS):
		var flown: float = minf(parcels[at + 7], OLDEST) if glides else 0.0
		var fall: float = parcels[at + 3] - gravity * flown
		var from_x: float = parcels[at] - parcels[at + 2] * flown + frame.x
		var from_y: float = parcels[at + 1] - (fall + gravity * (flown + 1.0) * 0.5) * flown + frame.y
		var x: int = floori(from_x * _Wire.PLACE_UNITS + ROUNDING)
		var y: int = floori(from_y * _Wire.PLACE_UNITS + ROUNDING)
		var across: int = floori(parcels[at + 2] * _Wire.FLIGHT_UNITS + ROUNDING)
		var down: int = floori(fall * _Wire.FLIGHT_UNITS + ROUNDING)
		var born: int = _now - int(flown if glides else parcels[at + 7])
		# A stream's newest parcel grows until it leaves its column, and is known by the trail that it will then have.
		# One of a single step may be a lone drop.
		var trail: int = int(parcels[at + 8])
		if glides and trail > 1 and parcels[at + 7] <= trail:
			trail = maxi(trail, int(minf(1.0 / absf(parcels[at + 2]) + 1.0, FULL_TRAIL)))
		var shape: int = -trail if glides and trail > 1 else int(parcels[at + 4] * 256.0)
		var key: int = hash(PackedInt64Array([x, y, across, down, born, shape, int(parcels[at + 6])]))
		if known.has(key):
			found.set(key, known.get(key))
		else:
			unknown.append_array(PackedInt64Array([key, at, x, y, across, down, born, trail]))
	return found

# Takes as many of the unknown parcels as may be sent, spray and trickles last. Returns their keys, in bands
# from left to right.
func _admit(frame: _Frame, unknown: PackedInt64Array, steps: int) -> PackedInt64Array:
	var parcels: PackedFloat32Array = frame.parcels
	var order: PackedInt64Array = PackedInt64Array()
	for entry in range(0, unknown.size(), TRACED):
		var trail: float = parcels[unknown[entry + 1] + 8]
		var weight: float = parcels[unknown[entry + 1] + 4] * (STREAM_WEIGHT / trail if trail > 0.0 else 1.0)
		order.append(entry - int(weight * 65536.0) * 0x1000000)
	order.sort()
	var places: PackedInt64Array = PackedInt64Array()
	var most: int = mini(_allowance, _Wire.MOST_PARCELS - _launches.size())
	for ranked in order:
		var entry: int = ranked & 0xffffff
		var at: int = unknown[entry + 1]
		if places.size() == most:
			break
		if _launches.has(unknown[entry]):
			continue
		if frame.reader.glides and parcels[at + 7] > steps and self._is_landing(frame, at):
			continue
		_launches.set(unknown[entry], self._launch_of(frame, unknown.slice(entry, entry + TRACED)))
		var row: int = maxi(int(parcels[at + 1]), 0) >> 3
		places.append((((row << 16) + int(parcels[at] * _Wire.PLACE_UNITS)) << 24) + entry)
	_allowance -= places.size()
	places.sort()
	for index in range(places.size()):
		places[index] = unknown[places[index] & 0xffffff]
	return places

static func _launch_of(frame: _Frame, traced: PackedInt64Array) -> PackedInt64Array:
	var parcels: PackedFloat32Array = frame.parcels
	var at: int = traced[1]
	var trail: int = int(parcels[at + 8])
	var root: float = sqrt(parcels[at + 4] * (float(traced[7]) / trail if trail > 1 else 1.0))
	var height: int = maxi(roundi(parcels[at + 5] * _Wire.PLACE_UNITS), int(trail == 0))
	if trail == 0 and absf(parcels[at + 5] - root) < NEARLY:
		height = _Wire.ROUND
	if trail == 0 and absf(parcels[at + 5] - parcels[at + 4]) < NEARLY:
		height = _Wire.BLOCK
	var size: int = maxi(roundi(root * _Wire.ROOT_UNITS), 1)
	return PackedInt64Array([traced[2], traced[3], traced[4], traced[5], size, height, int(parcels[at + 6]), traced[7], traced[6]])

# A stretch of stream is held back while it lands, which a client does by itself.
static func _is_landing(frame: _Frame, at: int) -> bool:
	var parcels: PackedFloat32Array = frame.parcels
	if parcels[at + 8] == 0.0 or parcels[at + 5] > THIN or parcels[at + 3] <= 0.0:
		return false
	var x: int = frame.x + floori(parcels[at])
	var foot: float = frame.y + parcels[at + 1] + parcels[at + 5] * 0.5 + parcels[at + 3]
	return frame.sim.grid.is_solid(x, floori(foot)) or frame.sim.surface_at(x, floori(foot)) <= foot

# Field by field. A place is given from the one before it.
func _encode(forgets: bool, gone: PackedByteArray, added: PackedInt64Array) -> PackedByteArray:
	var count: int = added.size()
	var fields: PackedInt32Array = _Wire.zeros(count * _Wire.PARCEL_FIELDS)
	for index in range(count):
		var launch: PackedInt64Array = _launches.get(added[index])
		for field in range(_Wire.PARCEL_FIELDS - 1):
			fields[field * count + index] = launch[field]
		fields[(_Wire.PARCEL_FIELDS - 1) * count + index] = _now - launch[_Wire.PARCEL_FIELDS - 1]
	var earlier: PackedInt32Array = _Wire.zeros(mini(count, 1))
	earlier.append_array(fields.slice(0, maxi(2 * count - 1, 0)))
	earlier.resize(fields.size())
	var writer: _ByteWriter = _ByteWriter.new()
	writer.number(_Wire.PARCELS)
	writer.number(roundi(_gravity * _Amount.PER_CELL))
	writer.number(int(forgets))
	writer.block(gone)
	writer.number(count)
	writer.block(_Wire.differences(fields, earlier))
	return writer.bytes
