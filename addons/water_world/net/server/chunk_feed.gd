# Generated from scripts/water_world/net/server/chunk_feed.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What there is to tell of one chunk, encoded once for all the clients that see it. Moving liquid is told roughly, as
## the frame has it. Once it rests its cells are told exactly, which covers all that a frame leaves out.

const _ByteWriter = preload("res://addons/water_world/save/byte_writer.gd")
const _Patch = preload("res://addons/water_world/save/patch.gd")
const _PatchCodec = preload("res://addons/water_world/save/patch_codec.gd")
const _Strip = preload("res://addons/water_world/sim/frame/strip.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Simulation = preload("res://addons/water_world/sim/simulation.gd")
const _ChunkTiles = preload("res://addons/water_world/terrain/streaming/chunk_tiles.gd")
const _Terrain = preload("res://addons/water_world/terrain/terrain.gd")
const _ChunkRuns = preload("res://addons/water_world/net/chunk_runs.gd")
const _Wire = preload("res://addons/water_world/net/wire.gd")
const _ChunkFeed = preload("res://addons/water_world/net/server/chunk_feed.gd")

## A chunk that has not changed for this many ticks is at rest. With fewer, a drip would resend it all the time.
const QUIET_TICKS: int = 4
## One flooded run in this many is tried.
const TRIED: int = 4

## The ticks at which it was last read, and at which anything last changed.
var read_at: int = -1
var changed_at: int = -1
## Whether its liquid has changed, and its tiles may have, since it was last read.
var stirred: bool = false
var retiled: bool = true
var _terrain: _Terrain
var _key: int = 0
var _area: Rect2i = Rect2i()
var _runs: _ChunkRuns = _ChunkRuns.new()
var _strip: _Strip = null
var _places: PackedInt32Array = PackedInt32Array()
var _planes: Array[PackedInt32Array] = []
var _stirred_at: int = -QUIET_TICKS
var _sweeps: int = 0
# The parts as they are sent, and the ticks at which each last changed. `_step` leads from `_planes_before`.
var _ground: PackedByteArray = PackedByteArray()
var _step: PackedByteArray = PackedByteArray()
var _whole: PackedByteArray = PackedByteArray()
var _cells: PackedByteArray = PackedByteArray()
var _gases: PackedByteArray = PackedByteArray()
var _gases_at: int = -1
var _ground_at: int = -1
var _planes_at: int = -1
var _planes_before: int = -1
var _cells_at: int = -1

static func create(terrain: _Terrain, key: int) -> _ChunkFeed:
	var feed: _ChunkFeed = _ChunkFeed.new()
	feed._terrain = terrain
	feed._key = key
	feed._area = terrain.area_of(key)
	return feed

## `strip` holds the chunk. `sweeps` also asks for the currents in flooded passages, which a frame does not show.
func read(strip: _Strip, tick: int, sweeps: bool) -> void:
	var moved: bool = strip != _strip or strip.recut or read_at != tick - 1
	read_at = tick
	if moved or retiled:
		self._read_terrain(strip)
	if moved or strip.changed:
		self._read_planes(strip, sweeps)
	if _terrain.sim.gases != null and (moved or stirred):
		self._read_gases()
	if not stirred:
		return
	stirred = false
	_stirred_at = tick
	if not _cells.is_empty():
		self._set_cells(PackedByteArray())

func is_exact() -> bool:
	return not _cells.is_empty()

func is_quiet() -> bool:
	return read_at - _stirred_at >= QUIET_TICKS

func read_cells() -> void:
	var patch: _Patch = self._empty_patch()
	patch.cells = _terrain.sim.read(_area.position.x, _area.position.y, patch.size, patch.size)
	self._set_cells(_PatchCodec.encode(patch))

## Writes what a client lacks that was last told at the tick `since`, or at -1 never.
func write(writer: _ByteWriter, since: int) -> void:
	var ground: bool = _ground_at > since
	var whole: bool = ground or _planes_before > since
	var planes: bool = ground or _planes_at > since
	var cells: bool = ground or _cells_at > since
	var gases: bool = ground or _gases_at > since
	writer.number(_Wire.CHUNK)
	_Wire.write_key(writer, _key)
	var liquid: int = int(planes) * _Wire.PLANES + int(whole) * _Wire.WHOLE + int(cells) * _Wire.CELLS
	writer.number(int(ground) * _Wire.TERRAIN + liquid + int(gases) * _Wire.GASES)
	if ground:
		writer.bytes.append_array(_ground)
	if whole and _whole.is_empty():
		_whole = self._encode([])
	if planes:
		writer.bytes.append_array(_whole if whole else _step)
	if cells:
		writer.block(_cells)
	if gases:
		writer.block(_gases)

func _read_terrain(strip: _Strip) -> void:
	var solid: PackedByteArray = _terrain.sim.grid.chunks.get(_key)
	var recut: bool = solid != _runs.solid
	if recut:
		_runs = _ChunkRuns.create(solid.duplicate(), _terrain.size)
		_planes = []
		_whole = PackedByteArray()
	_strip = strip
	_places = _runs.places_in(strip.first_runs, strip.ceilings, _area.position.y - strip.y)
	if not recut and not retiled:
		return
	retiled = false
	var patch: _Patch = self._empty_patch()
	_ChunkTiles.record(_terrain, _key, patch, true)
	var writer: _ByteWriter = _ByteWriter.new()
	writer.block(_PatchCodec.encode(patch))
	writer.block(solid)
	if writer.bytes == _ground:
		return
	_ground = writer.bytes
	_ground_at = read_at
	changed_at = read_at

func _read_planes(strip: _Strip, sweeps: bool) -> void:
	var before: Array[PackedInt32Array] = _planes
	if not strip.wet and before.is_empty():
		return
	_planes = []
	while _planes.size() < maxi(before.size(), 2):
		_planes.append(_Wire.zeros(_runs.count))
	var flooded: PackedInt32Array = self._read_runs(strip)
	if sweeps or before.is_empty():
		self._read_currents(flooded, before.is_empty() or before[0].count(0) < before[0].size())
	else:
		for run in flooded:
			_planes[0][run] = before[0][run]
	if _planes == before:
		return
	_step = self._encode(before)
	_whole = PackedByteArray()
	_planes_before = _planes_at
	_planes_at = read_at
	changed_at = read_at

func _read_gases() -> void:
	var corner: Vector2i = _area.position
	var picture: PackedByteArray = _terrain.sim.gases.picture(corner.x, corner.y, _terrain.size, _terrain.size)
	for at in range(picture.size()):
		if picture[at] != 0:
			picture[at] = (picture[at] & _Wire.GAS_BITS) + ((255 - _Wire.GAS_BITS) >> 1)
	if picture == _gases:
		return
	_gases = picture
	_gases_at = read_at
	changed_at = read_at

# Returns the runs that have no surface. Most of a server's time goes here, so a run of one liquid makes no call.
func _read_runs(strip: _Strip) -> PackedInt32Array:
	var flooded: PackedInt32Array = PackedInt32Array()
	var offset: int = _area.position.y - strip.y
	var floors: PackedByteArray = _runs.floors
	var ceilings: PackedByteArray = _runs.ceilings
	var tops: PackedFloat32Array = strip.tops
	var liquids: PackedInt32Array = strip.liquids
	var speeds: PackedInt32Array = _planes[0]
	var plain: PackedInt32Array = _planes[1]
	var run: int = -1
	for place in _places:
		run += 1
		if place < 0 or tops[place] >= offset + floors[run] or tops[place] == strip.floors[place]:
			continue
		if tops[place] <= strip.ceilings[place]:
			flooded.append(run)
		else:
			speeds[run] = clampi(roundi(strip.speeds[place] * _Wire.SPEED_UNITS), -_Wire.MOST_SPEED, _Wire.MOST_SPEED)
		var top: float = maxf(tops[place] - offset, ceilings[run])
		if liquids[place] == 0:
			plain[run] = roundi((floors[run] - top) * _Wire.DEPTH_UNITS)
		elif liquids[place] > 0:
			self._add_layer(run, liquids[place], top, floors[run])
		else:
			self._add_layers(run, strip.layers, -1 - liquids[place], offset)
	return flooded

func _add_layers(run: int, layers: PackedFloat32Array, first: int, offset: int) -> void:
	var at: int = first
	while layers[at] >= 0.0:
		self._add_layer(run, int(layers[at]), layers[at + 1] - offset, INF if layers[at + 2] < 0.0 else layers[at + 3] - offset)
		at += 2

# Rounding the ends rather than the depth keeps a full run full.
func _add_layer(run: int, liquid: int, top: float, bottom: float) -> void:
	var low: int = roundi(minf(bottom, _runs.floors[run]) * _Wire.DEPTH_UNITS)
	var high: int = roundi(maxf(top, _runs.ceilings[run]) * _Wire.DEPTH_UNITS)
	if low <= high:
		return
	while _planes.size() <= liquid + 1:
		_planes.append(_Wire.zeros(_runs.count))
	_planes[liquid + 1][run] = low - high

# Asking is slow and most flooded runs are still, so unless some were `flowing` a few are tried first.
func _read_currents(flooded: PackedInt32Array, flowing: bool) -> void:
	_sweeps += 1
	var found: bool = flowing
	for index in range(_sweeps % TRIED, flooded.size(), TRIED):
		found = found or self._current_in(flooded[index]) != 0
	if not found:
		return
	for run in flooded:
		_planes[0][run] = self._current_in(run)

func _current_in(run: int) -> int:
	var sim: _Simulation = _terrain.sim
	var x: int = _area.position.x + _runs.firsts.bsearch(run, false) - 1
	var y: int = _area.position.y + ((_runs.floors[run] + _runs.ceilings[run]) >> 1)
	return clampi(roundi(sim.flow_x(x, y) * _Wire.SPEED_UNITS), -_Wire.MOST_SPEED, _Wire.MOST_SPEED)

func _encode(base: Array[PackedInt32Array]) -> PackedByteArray:
	var writer: _ByteWriter = _ByteWriter.new()
	writer.number(_planes.size())
	for plane in range(_planes.size()):
		writer.block(_Wire.differences(_planes[plane], base[plane] if plane < base.size() else _Wire.zeros(_runs.count)))
	return writer.bytes

func _set_cells(record: PackedByteArray) -> void:
	_cells = record
	_cells_at = read_at
	changed_at = read_at

func _empty_patch() -> _Patch:
	return _Patch.create(_Grid.key_x(_key), _Grid.key_y(_key), _terrain.size)
