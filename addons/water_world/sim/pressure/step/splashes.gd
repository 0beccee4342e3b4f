# Generated from scripts/water_world/sim/pressure/step/splashes.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What a hard landing does. The blow is a pulse of pressure in its run: where the next run got less of one, liquid is
## driven that way and a share of it flies. So a wide block throws a crown from its sides, and nothing from its middle.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Parcels = preload("res://addons/water_world/sim/pressure/state/parcels.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _LiquidLayers = preload("res://addons/water_world/sim/pressure/state/liquid_layers.gd")
const _Tuning = preload("res://addons/water_world/sim/pressure/tuning.gd")

## Liquid that has fallen less than about three cells lands without a splash.
const LEAST_SPEED: float = 0.42
## Smaller drops, and thinner streams, land without one too. So a splash makes no more splashes.
const LEAST_BLOCK: float = 0.75
const LEAST_STREAM: float = 1.0 / 16.0
## A stream's splash is worked out once in this many steps, for all of them. It must divide _Spills.TURNS, which a save keeps.
const PERIOD: int = 3
## How much of a blow drives the liquid aside. At 1, a sheet would leave a floor as fast as its stream came down.
const KICK: float = 0.6
## The share of a block, and of a stream, that flies again on each side.
const CROWN_SHARE: float = 0.25
const SPRAY_SHARE: float = 0.12
## A stream's spray stays near its foot.
const SPRAY_SPEED: float = 0.65
## A splash is no faster than a fall of this many cells, and as many again for each cell that hit: a drip stays in its basin.
const RISE: float = 3.0
## In columns.
const BLOCK_REACH: int = 3
## The fastest drop's speeds, as shares of the landing's. Their squares add up to under 1, so a splash gains no energy.
const OUTWARD: float = 0.5
const UPWARD: float = 0.8
## How much a liquid's drag holds a splash back: oil throws a quarter of what water does, and lava a fiftieth.
const STICKINESS: float = 4.0
## A smaller drop would not be seen.
const LEAST_DROP: float = 1.0 / 8.0
## The size of a crown's drops, until there would be too many.
const DROP: float = 1.0 / 2.0
const MOST_DROPS: int = 6

var net: _Network = null:
	set(value):
		net = value
		net__layers = value.layers
		net__layers__volumes = value.layers.volumes
		net__parcels = value.parcels
		net__pipes__first_end = value.pipes.first_end
		net__pipes__height = value.pipes.height
		net__pipes__left = value.pipes.left
		net__pipes__next_end = value.pipes.next_end
		net__pipes__right = value.pipes.right
		net__pipes__sill = value.pipes.sill
		net__pipes__speed = value.pipes.speed
		net__pipes__wet_above = value.pipes.wet_above
		net__runs = value.runs
		net__runs__arrived = value.runs.arrived
		net__runs__base = value.runs.base
		net__runs__drag = value.runs.drag
		net__runs__footing = value.runs.footing
		net__runs__head = value.runs.head
		net__runs__kind = value.runs.kind
		net__runs__level = value.runs.level
		net__runs__x = value.runs.x
		net__tuning = value.tuning
var net__layers: _LiquidLayers
var net__layers__volumes: PackedFloat64Array
var net__parcels: _Parcels
var net__pipes__first_end: PackedInt32Array
var net__pipes__height: PackedFloat32Array
var net__pipes__left: PackedInt32Array
var net__pipes__next_end: PackedInt32Array
var net__pipes__right: PackedInt32Array
var net__pipes__sill: PackedFloat64Array
var net__pipes__speed: PackedFloat64Array
var net__pipes__wet_above: PackedFloat64Array
var net__runs: _Runs
var net__runs__arrived: PackedFloat64Array
var net__runs__base: PackedFloat64Array
var net__runs__drag: PackedFloat32Array
var net__runs__footing: PackedByteArray
var net__runs__head: PackedFloat64Array
var net__runs__kind: PackedInt32Array
var net__runs__level: PackedFloat64Array
var net__runs__x: PackedInt32Array
var net__tuning: _Tuning
# By run, what has hit it in this step: the volume, and the volume times its downward speed.
var _volumes: Dictionary = Dictionary()
var _blows: Dictionary = Dictionary()
# By pipe. Both its ends may kick it, and a sum of two is the same in either order.
var _kicks: Dictionary = Dictionary()
var _slammed: Dictionary = Dictionary()

## A block slams. A stream slips in, and throws much less.
func hit(run: int, volume: float, speed: float, slams: bool) -> void:
	if slams:
		_slammed.set(run, true)
	_volumes.set(run, float(_volumes.get(run, 0.0)) + volume)
	_blows.set(run, float(_blows.get(run, 0.0)) + (volume * speed + _Amount.ROUNDER - _Amount.ROUNDER))

## Answers the hits. The caller makes the levels of their runs the heads.
func throw_crowns() -> void:
	if _blows.is_empty():
		return
	for run: int in _blows.keys():
		if net__runs__footing[run] != _Runs.HOLDING:
			self._answer(run, _volumes.get(run), _blows.get(run))
	for pipe: int in _kicks.keys():
		net__pipes__speed[pipe] += float(_kicks.get(pipe))
	_kicks.clear()
	net__layers.close()
	_volumes.clear()
	_blows.clear()
	_slammed.clear()

## Throws liquid from the top of a run, as drops on a fan of arcs that are at most this fast. Less than a drop is thrown
## only now and then. A mirrored or moved scene gets the same drops, since `chance` must come from what is the same there.
func spray(run: int, height: float, amount: float, rightward: float, upward: float, chance: float) -> void:
	var parcels: _Parcels = net__parcels
	var scale: float = net__tuning.throw_scale
	var wanted: float = (amount * minf(scale, 1.0)) / (1.0 + STICKINESS * net__runs__drag[run])
	if wanted < LEAST_DROP * chance or wanted == 0.0:
		return
	var drops: int = mini(ceili(wanted / DROP), MOST_DROPS)
	var volume: float = _Amount.snap(maxf(wanted, LEAST_DROP) / drops)
	if volume * drops > net__runs__level[run] - net__runs__base[run] or volume * 2.0 > height - net__runs__base[run]:
		return
	var luck: float = chance
	for drop in range(drops):
		luck = self.scatter(luck)
		var rank: float = (drop + luck) / drops
		var stray: float = luck * 16.0 - floorf(luck * 16.0)
		var out: float = rightward * (0.3 + 0.3 * rank + 0.4 * stray) * scale
		var parcel: int = self.lift_drop(run, volume, height)
		parcels.aim(parcel, signf(rightward) * 0.5 * stray, out, upward * (0.4 + 0.6 * rank) * scale)

## Makes a drop of a run's top layer: this much, or all that the layer has. The run must not be dry.
func lift_drop(run: int, most: float, height: float) -> int:
	var kind: int = net__runs__kind[run]
	var liquid: int = kind if kind >= 0 else net__layers.top_of(run)
	var volume: float = most if kind >= 0 else minf(most, net__layers__volumes[liquid - 1 - kind])
	net__layers.change(run, liquid, -volume)
	return net__parcels.create(run, liquid, volume, height, sqrt(volume))

## A number from 0 to 1 that looks unrelated to the one given, which must not be negative.
static func scatter(value: float) -> float:
	var whole: int = int(value * 1048576.0) % 1048573
	return ((((whole * whole) % 1048573) * 7919 + whole * 104729 + 12345) % 1048573) / 1048573.0

func _answer(run: int, volume: float, blow: float) -> void:
	var surface: float = net__runs__level[run]
	var speed: float = blow / volume
	var slams: bool = _slammed.has(run)
	var steps: float = 1.0 if slams else float(PERIOD)
	var sticky: float = 1.0 + STICKINESS * net__runs__drag[run]
	# On each side, the share of the blow that nothing balances. A wall sends it all up.
	var leftward: float = -1.0
	var rightward: float = -1.0
	var end: int = net__pipes__first_end[run]
	while end >= 0:
		var pipe: int = end >> 1
		var to_right: bool = (end & 1) == 0
		end = net__pipes__next_end[end]
		if net__pipes__wet_above[pipe] >= surface or net__pipes__sill[pipe] + net__pipes__height[pipe] < net__runs__head[run]:
			continue
		var other: int = net__pipes__right[pipe] if to_right else net__pipes__left[pipe]
		var excess: float = maxf(0.0, self._excess_in_block(run, 1 if to_right else -1) if slams else blow - float(_blows.get(other, 0.0)))
		if to_right:
			rightward = maxf(rightward, excess / blow)
		else:
			leftward = maxf(leftward, excess / blow)
		if excess == 0.0:
			continue
		var depth: float = surface - net__runs__base[run] + maxf(0.0, net__runs__head[other] - net__pipes__sill[pipe])
		var kick: float = minf(speed, (KICK * excess * steps) / depth) / sticky
		_kicks.set(pipe, float(_kicks.get(pipe, 0.0)) + (kick if to_right else -kick))
	var chance: float = self.scatter(blow + volume * 7.0 + net__runs__arrived[run] * 3.0 + (surface - net__runs__base[run]))
	# A crown rises out of a pool. On bare ground the liquid only spreads.
	var pool: float = minf(1.0, net__runs__head[run] - net__runs__base[run])
	var crown: float = pool * volume * steps * (CROWN_SHARE if slams else SPRAY_SHARE)
	var fastest: float = minf(speed if slams else speed * SPRAY_SPEED, net__tuning.speed_from(RISE + volume * RISE))
	var out: float = fastest * OUTWARD
	var up: float = fastest * UPWARD
	# Most streams throw nothing in most steps.
	if crown < LEAST_DROP * chance:
		return
	var height: float = net__runs__head[run] + minf(surface - net__runs__head[run], 1.0)
	var most: float = minf(volume, (surface - net__runs__base[run]) * 0.5)
	self.spray(run, height, minf(most, crown * absf(leftward)), out * 0.2 if leftward < 0.0 else -out, up, chance)
	self.spray(run, height, minf(most, crown * absf(rightward)), -out * 0.2 if rightward < 0.0 else out, up, chance)

# A block's pulse spreads, so a side is weighed over several columns: its whole half moves outwards, not just its edge.
func _excess_in_block(run: int, way: int) -> float:
	var runs: _Runs = net__runs
	var row: int = floori(net__runs__head[run])
	var excess: float = 0.0
	for away in range(BLOCK_REACH):
		var behind: float = _blows.get(runs.at(net__runs__x[run] - way * away, row), 0.0)
		var ahead: float = _blows.get(runs.at(net__runs__x[run] + way * (away + 1), row), 0.0)
		excess += (behind - ahead) * (1.0 - float(away) / BLOCK_REACH)
	return excess
