# Generated from scripts/water_world/sim/pressure/run_reader.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/sim/frame/frame_reader.gd"
## Tells PRESSURE's state as a frame. Its heights point up, and a strip's ys down from its top.

const _FrameReader = preload("res://addons/water_world/sim/frame/frame_reader.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Parcels = preload("res://addons/water_world/sim/pressure/state/parcels.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")
const _RunReader = preload("res://addons/water_world/sim/pressure/run_reader.gd")

var _net: _Network = null:
	set(value):
		_net = value
		_net__parcels = value.parcels
		_net__parcels__born = value.parcels.born
		_net__parcels__bottom = value.parcels.bottom
		_net__parcels__liquid = value.parcels.liquid
		_net__parcels__offset = value.parcels.offset
		_net__parcels__run = value.parcels.run
		_net__parcels__span = value.parcels.span
		_net__parcels__speed_x = value.parcels.speed_x
		_net__parcels__speed_y = value.parcels.speed_y
		_net__parcels__trail = value.parcels.trail
		_net__parcels__volume = value.parcels.volume
		_net__runs = value.runs
		_net__runs__x = value.runs.x
		_net__tuning = value.tuning
var _net__parcels: _Parcels
var _net__parcels__born: PackedInt64Array
var _net__parcels__bottom: PackedFloat64Array
var _net__parcels__liquid: PackedByteArray
var _net__parcels__offset: PackedFloat64Array
var _net__parcels__run: PackedInt32Array
var _net__parcels__span: PackedFloat64Array
var _net__parcels__speed_x: PackedFloat64Array
var _net__parcels__speed_y: PackedFloat64Array
var _net__parcels__trail: PackedByteArray
var _net__parcels__volume: PackedFloat64Array
var _net__runs: _Runs
var _net__runs__x: PackedInt32Array
var _net__tuning: _Tuning

static func create(net: _Network) -> _RunReader:
	var reader: _RunReader = _RunReader.new()
	reader._net = net
	reader.tilts = true
	reader.glides = true
	return reader

func edits() -> int:
	return _net__runs.edits

func gravity() -> float:
	return _net__tuning.gravity

func is_edited(strip: _Strip) -> bool:
	return _net__runs.edited_since(strip.listed_at, strip.x, strip.x + strip.width)

func list_runs(strip: _Strip) -> void:
	var net: _Network = _net
	var top: float = -strip.y
	var ids: PackedInt32Array = PackedInt32Array()
	strip.first_runs = PackedInt32Array([0])
	for x in range(strip.x, strip.x + strip.width):
		ids.append_array(net.runs.between(x, top - strip.height, top))
		strip.first_runs.append(ids.size())
	var base: PackedFloat64Array = net.runs.base
	var ceiling: PackedFloat64Array = net.runs.ceiling
	var floors: PackedFloat32Array = PackedFloat32Array()
	var ceilings: PackedFloat32Array = PackedFloat32Array()
	for run in ids:
		floors.append(minf(top - base[run], strip.height + 1.0))
		ceilings.append(maxf(top - ceiling[run], -1.0))
	strip.run_ids = ids
	strip.floors = floors
	strip.ceilings = ceilings

## This loop is most of the cost of drawing, so a run of one liquid makes no call.
func read_liquid(strip: _Strip) -> void:
	var net: _Network = _net
	var base: PackedFloat64Array = net.runs.base
	var ceiling: PackedFloat64Array = net.runs.ceiling
	var level: PackedFloat64Array = net.runs.level
	var kind: PackedInt32Array = net.runs.kind
	var first_end: PackedInt32Array = net.pipes.first_end
	var next_end: PackedInt32Array = net.pipes.next_end
	var pipe_speeds: PackedFloat64Array = net.pipes.speed
	var tops: PackedFloat32Array = strip.tops
	var liquids: PackedInt32Array = strip.liquids
	var speeds: PackedFloat32Array = strip.speeds
	var top: float = -strip.y
	var bottom: float = top - strip.height - 1.0
	var index: int = -1
	var lifted: bool = net.hulls.any
	var raised: PackedFloat64Array = net.hulls.raised
	var wet: bool = false
	for run in strip.run_ids:
		index += 1
		var own: float = net.hulls.top(run) if lifted and raised[run] != 0.0 else level[run]
		if own - base[run] <= _Liquids.FILM:
			continue
		if own <= bottom:
			continue
		wet = true
		tops[index] = top - own
		var liquid: int = kind[run]
		liquids[index] = liquid if liquid >= 0 else self._read_layers(strip, run)
		if own >= ceiling[run]:
			continue
		var speed: float = 0.0
		var end: int = first_end[run]
		while end >= 0:
			speed += pipe_speeds[end >> 1]
			end = next_end[end]
		speeds[index] = speed * 0.5
	strip.wet = wet

func read_parcels(strips: Array[_Strip]) -> PackedFloat32Array:
	var parcels: _Parcels = _net__parcels
	var found: PackedFloat32Array = PackedFloat32Array()
	if parcels.count == 0:
		return found
	var columns: PackedInt32Array = _net__runs__x
	var runs: PackedInt32Array = _net__parcels__run
	var offset: PackedFloat64Array = _net__parcels__offset
	var bottom: PackedFloat64Array = _net__parcels__bottom
	var span: PackedFloat64Array = _net__parcels__span
	var speed_x: PackedFloat64Array = _net__parcels__speed_x
	var speed_y: PackedFloat64Array = _net__parcels__speed_y
	var volume: PackedFloat64Array = _net__parcels__volume
	var liquid: PackedByteArray = _net__parcels__liquid
	var born: PackedInt64Array = _net__parcels__born
	var trail: PackedByteArray = _net__parcels__trail
	var clock: int = parcels.clock
	var left: float = strips[0].x - 0.5
	var width: float = strips[0].width * strips.size()
	var top: float = -strips[0].y
	var height: float = strips[0].height
	for parcel in parcels.all():
		var x: float = columns[runs[parcel]] - left
		if x != clampf(x, 0.0, width):
			continue
		var foot: float = top - bottom[parcel]
		var tall: float = span[parcel]
		if foot != clampf(foot, 0.0, height + tall):
			continue
		found.append(x + offset[parcel])
		found.append(foot - tall * 0.5)
		found.append(speed_x[parcel])
		found.append(-speed_y[parcel])
		found.append(volume[parcel])
		found.append(tall)
		found.append(float(liquid[parcel]))
		found.append(float(clock - born[parcel]))
		found.append(float(trail[parcel]))
	return found

# Returns the run's entry in `strip.liquids`. A film is left out, and the layer that shows takes its room.
func _read_layers(strip: _Strip, run: int) -> int:
	var net: _Network = _net
	var volumes: PackedFloat64Array = net.layers.volumes
	var order: PackedInt32Array = net.liquids.order
	var layers: PackedFloat32Array = strip.layers
	var first: int = -1 - net.runs.kind[run]
	var start: int = layers.size()
	var y: float = -strip.y - net.runs.level[run]
	var films: float = 0.0
	var heaviest: int = 0
	for rank in range(order.size() - 1, -1, -1):
		var volume: float = volumes[first + order[rank]]
		if volume > 0.0:
			heaviest = order[rank]
		films += volume
		if volume <= _Liquids.FILM:
			continue
		layers.append(order[rank])
		layers.append(-strip.y - net.hulls.top(run) if layers.size() == start + 1 else y)
		y += films
		films = 0.0
	if layers.size() == start:
		return heaviest
	layers.append(-1.0)
	return -1 - start
