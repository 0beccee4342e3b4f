# Generated from scripts/water_world/net/server/lookout.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A frame over the windows of some clients that are near one another, and what flies through it.

const _ByteWriter = preload("res://addons/water_world/save/byte_writer.gd")
const _Snapshot = preload("res://addons/water_world/save/snapshot.gd")
const _Frame = preload("res://addons/water_world/sim/frame/frame.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _Wire = preload("res://addons/water_world/net/wire.gd")
const _ParcelFeed = preload("res://addons/water_world/net/server/parcel_feed.gd")
const _Lookout = preload("res://addons/water_world/net/server/lookout.gd")

## A power of two. A current that is a third of a second old still carries a swimmer the right way.
const SWEEP_TICKS: int = 4

var frame: _Frame
## In chunks. Set it before `read`.
var window: Rect2i = Rect2i()
var parcels: _ParcelFeed = _ParcelFeed.new()
## The RUBBLE item.
var rubble: PackedByteArray = PackedByteArray()

static func create(sim: _Simulation) -> _Lookout:
	var lookout: _Lookout = _Lookout.new()
	lookout.frame = _Frame.create(sim)
	return lookout

## Currents change where no level does, so the columns of chunks take turns at being read anyway.
static func is_swept(chunk_x: int, tick: int) -> bool:
	return ((chunk_x + tick) & (SWEEP_TICKS - 1)) == 0

## `cells` are those of the window.
func read(cells: Rect2i, changed: PackedInt64Array, pieces: PackedInt64Array, tick: int, steps: int) -> void:
	if cells != Rect2i(frame.x, frame.y, frame.width, frame.height):
		frame.cover(cells.position.x, cells.position.y, cells.size.x, cells.size.y)
	var keys: PackedInt64Array = changed.duplicate()
	for x in range(window.position.x, window.end.x):
		if self.is_swept(x, tick):
			keys.append(_Grid.key(x, window.position.y))
	frame.update(keys, steps)
	parcels.read(frame, tick, steps)
	self._read_rubble(pieces, cells)

func _read_rubble(pieces: PackedInt64Array, cells: Rect2i) -> void:
	var side: int = frame.sim.tiles.side
	var near: PackedInt64Array = PackedInt64Array()
	for at in range(0, pieces.size(), _Snapshot.RUBBLE_FIELDS):
		if cells.has_point(Vector2i(pieces[at] * side, pieces[at + 1] * side)):
			near.append_array(pieces.slice(at, at + _Snapshot.RUBBLE_FIELDS))
	var writer: _ByteWriter = _ByteWriter.new()
	writer.number(_Wire.RUBBLE)
	writer.number(near.size())
	for value in near:
		writer.signed(value)
	rubble = writer.bytes
