# Generated from scripts/water_world/sim/pressure/edit/throwing.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Sends liquid flying at a game's word: new liquid from a hose, and standing liquid from a blast or a falling block.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Parcels = preload("res://addons/water_world/sim/pressure/state/parcels.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Spills = preload("res://addons/water_world/sim/pressure/step/spills.gd")
const _Splashes = preload("res://addons/water_world/sim/pressure/step/splashes.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")

## Rising through liquid costs twice the speed squared that rising through air does.
const WATER_BRAKE: float = 4.0
## More than this in one throw leaves in several pieces: one bar of it would look like a plank.
const PIECE: float = 1.5
## Bounds the parcels that one call makes.
const MOST_PIECES: int = 32
## About 20 degrees, as water leaves a bucket.
const FAN: float = 0.35
## Throws of one frame whose velocities differ by less are one hose, which a slow frame must not break into beads.
const SAME_WAY: float = 0.125
## Small enough to look like spray, and large enough that a pond's worth is a few hundred.
const BLAST_DROP: float = 1.0 / 3.0
## A blast makes about twice this many drops at most.
const BLAST_DROPS: float = 400.0
## A blast more than this many radii under the surface only makes waves.
const DEEPEST: float = 2.0
## Liquid cannot go down, so it leaves as if the blast were this many radii deeper.
const BLAST_LIFT: float = 0.6
## In cells: hides the columns that the drops come from.
const BLAST_SCATTER: float = 2.0
## Lava flies half as fast as water.
const STICKINESS: float = 0.25
## A solid block splashes as this much liquid would, since none of it gives way.
const PLUNGED: float = 2.5

var net: _Network = null:
	set(value):
		net = value
		net__groups__flooded = value.groups.flooded
		net__parcels = value.parcels
		net__parcels__born = value.parcels.born
		net__parcels__speed_x = value.parcels.speed_x
		net__parcels__speed_y = value.parcels.speed_y
		net__runs = value.runs
		net__runs__base = value.runs.base
		net__runs__brim = value.runs.brim
		net__runs__drag = value.runs.drag
		net__runs__level = value.runs.level
		net__tuning = value.tuning
var net__groups__flooded: PackedByteArray
var net__parcels: _Parcels
var net__parcels__born: PackedInt64Array
var net__parcels__speed_x: PackedFloat64Array
var net__parcels__speed_y: PackedFloat64Array
var net__runs: _Runs
var net__runs__base: PackedFloat64Array
var net__runs__brim: PackedFloat64Array
var net__runs__drag: PackedFloat32Array
var net__runs__level: PackedFloat64Array
var net__tuning: _Tuning
var splashes: _Splashes = null

## Returns how much the run at the point had room for.
func launch(x: float, height: float, rightward: float, upward: float, amount: float, liquid: int) -> float:
	var runs: _Runs = net__runs
	var parcels: _Parcels = net__parcels
	var run: int = runs.at(floori(x), ceili(height) - 1)
	var thrown: float = minf(amount, net__runs__brim[run] - net__runs__level[run])
	if thrown <= 0.0:
		return 0.0
	var scale: float = net__tuning.throw_scale
	var across: float = rightward * scale
	var up: float = upward * scale if upward > 0.0 else upward
	var start: float = net__runs__base[run] + _Amount.snap(height - net__runs__base[run])
	# A fountain whose basin has covered it breaks the surface with the speed that it has left.
	if up > 0.0 and start < net__runs__level[run]:
		up = sqrt(maxf(0.0, up * up - WATER_BRAKE * net__tuning.gravity * (net__runs__level[run] - start)))
		start = net__runs__level[run]
	var source: int = _Grid.key(floori(x), floori(height)) * _Spills.SOURCES + 3
	var last: int = parcels.latest_from(source, liquid)
	if last >= 0 and net__parcels__born[last] == parcels.clock and thrown <= PIECE:
		var same_way: bool = absf(net__parcels__speed_x[last] - across) + absf(net__parcels__speed_y[last] - up) < SAME_WAY
		if same_way and parcels.feed(source, run, liquid, thrown) >= 0:
			self._finish(run, PackedInt32Array([last]))
			return thrown
	# A bucketful leaves as a fan, so that it does not fly as one tall bar.
	var pieces: int = mini(ceili(thrown / PIECE), MOST_PIECES)
	var made: PackedInt32Array = PackedInt32Array()
	var given: float = 0.0
	for piece in range(pieces):
		var volume: float = _Amount.snap((thrown * (piece + 1)) / pieces) - given
		given += volume
		var turn: float = ((piece + 0.5) / pieces - 0.5) * FAN
		var span: float = _Amount.snap(volume / maxf(absf(across), sqrt(volume)))
		var parcel: int = parcels.create(run, liquid, volume, start - _Amount.snap(span * 0.5), span)
		parcels.aim(parcel, x - floorf(x) - 0.5, across - up * turn, up + across * turn)
		parcels.start_stream(parcel, source)
		made.append(parcel)
	self._finish(run, made)
	return thrown

## Throws the liquid within a circle out of it, and whatever stands on that, unless the circle is far under the surface.
func blast(x: float, height: float, radius: float, strength: float) -> void:
	var runs: _Runs = net__runs
	var speed: float = net__tuning.speed_from(radius * strength) * net__tuning.throw_scale
	if speed == 0.0:
		return
	# Larger drops keep the number of a large blast's within bounds.
	var drop: float = maxf(BLAST_DROP, (radius * radius) / BLAST_DROPS)
	for column in range(floori(x - radius), ceili(x + radius)):
		var across: float = column + 0.5 - x
		var half: float = sqrt(maxf(0.0, radius * radius - across * across))
		for run in runs.between(column, height - radius, height + radius):
			var cover: float = net__runs__level[run] - height
			if net__groups__flooded[run] != 0 or cover > radius * DEEPEST:
				continue
			var reached: float = minf(cover + half, net__runs__level[run] - net__runs__base[run])
			var muffled: float = minf(1.0, DEEPEST - cover / radius) * minf(1.0, strength)
			if net__runs__base[run] - height < half:
				self._blow_out(run, reached * muffled, drop, across, radius, speed)

## A cell-sized block enters the liquid of a run.
func plunge(run: int, speed: float) -> void:
	if net__runs__level[run] == net__runs__base[run] or net__groups__flooded[run] != 0:
		return
	splashes.hit(run, PLUNGED, speed, true)
	splashes.throw_crowns()
	self._finish(run, net__parcels.in_run(run))

func _blow_out(run: int, amount: float, drop: float, across: float, radius: float, speed: float) -> void:
	# They come in pairs that scatter opposite ways, so that neither side is favoured.
	var drops: int = floori((amount * 0.5) / drop) * 2
	if drops <= 0:
		return
	var made: PackedInt32Array = PackedInt32Array()
	var start: float = 0.0
	var luck: float = _Splashes.scatter(absf(across) + amount)
	for index in range(drops):
		var volume: float = minf(_Amount.snap(drop), net__runs__level[run] - net__runs__base[run])
		if (index & 1) == 0:
			start = net__runs__level[run] - volume
		var runny: float = 1.0 / sqrt(1.0 + net__runs__drag[run] * STICKINESS)
		if volume == 0.0:
			break
		if (index & 1) == 0:
			luck = _Splashes.scatter(luck)
		var out: float = across + _Splashes.scatter(luck + 1.0) * ((index & 1) - 0.5) * BLAST_SCATTER
		var up: float = radius * BLAST_LIFT + ((drops - 1 - index) >> 1) * drop
		var fast: float = (speed * runny * (1.0 + luck)) / sqrt(out * out + up * up)
		made.append(splashes.lift_drop(run, volume, start))
		net__parcels.aim(made[index], 0.0, out * fast, up * fast)
	self._finish(run, made)

func _finish(run: int, made: PackedInt32Array) -> void:
	net.touch(run)
	net__parcels.collect_chunks(made, net.grid, net.grid.changed)
