# Generated from scripts/water_world/sim/pressure/run_reader.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/sim/frame/frame_reader.gd"
## Tells PRESSURE's state as a frame. Its heights point up, and a strip's ys down from its top.

const _FrameReader = preload("res://addons/water_world/sim/frame/frame_reader.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Parcels = preload("res://addons/water_world/sim/pressure/state/parcels.gd")
const _RunReader = preload("res://addons/water_world/sim/pressure/run_reader.gd")

var _net: _Network = null

static func create(net: _Network) -> _RunReader:
	var reader: _RunReader = _RunReader.new()
	reader._net = net
	reader.tilts = true
	reader.glides = true
	return reader

func edits() -> int:
	return _net.runs.edits

func gravity() -> float:
	return _net.tuning.gravity

func is_edited(strip: _Strip) -> bool:
	return _net.runs.edited_since(strip.listed_at, strip.x, strip.x + strip.width)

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
	var wet: bool = false
	for run in strip.run_ids:
		index += 1
		var own: float = net.hulls.top(run) if lifted else level[run]
		if own - base[run] <= _Liquids.FILM or own <= bottom:
			continue
		wet = true
		tops[index] = top - own
		liquids[index] = kind[run]
		if kind[run] < 0:
			liquids[index] = self._read_layers(strip, run)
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
	var parcels: _Parcels = _net.parcels
	var found: PackedFloat32Array = PackedFloat32Array()
	if parcels.count == 0:
		return found
	var columns: PackedInt32Array = _net.runs.x
	var runs: PackedInt32Array = parcels.run
	var offset: PackedFloat64Array = parcels.offset
	var bottom: PackedFloat64Array = parcels.bottom
	var span: PackedFloat64Array = parcels.span
	var speed_x: PackedFloat64Array = parcels.speed_x
	var speed_y: PackedFloat64Array = parcels.speed_y
	var volume: PackedFloat64Array = parcels.volume
	var liquid: PackedByteArray = parcels.liquid
	var born: PackedInt64Array = parcels.born
	var trail: PackedByteArray = parcels.trail
	var clock: int = parcels.clock
	var left: int = strips[0].x
	var width: int = strips[0].width * strips.size()
	var top: float = -strips[0].y
	var height: float = strips[0].height
	found.resize(parcels.count * _FrameReader.PARCEL_FIELDS)
	var at: int = 0
	for parcel in range(parcels.slots):
		var run: int = runs[parcel]
		if run < 0:
			continue
		var column: int = columns[run] - left
		if column < 0 or column >= width:
			continue
		var foot: float = top - bottom[parcel]
		var tall: float = span[parcel]
		if foot < 0.0 or foot - tall > height:
			continue
		found[at] = column + 0.5 + offset[parcel]
		found[at + 1] = foot - tall * 0.5
		found[at + 2] = speed_x[parcel]
		found[at + 3] = -speed_y[parcel]
		found[at + 4] = volume[parcel]
		found[at + 5] = tall
		found[at + 6] = liquid[parcel]
		found[at + 7] = clock - born[parcel]
		found[at + 8] = trail[parcel]
		at += _FrameReader.PARCEL_FIELDS
	found.resize(at)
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
