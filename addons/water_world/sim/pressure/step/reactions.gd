# Generated from scripts/water_world/sim/pressure/step/reactions.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Reactions between layers that lie on each other. Liquids that meet side by side are layers a step later.

const _Ledger = preload("res://addons/water_world/sim/ledger.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Pouring = preload("res://addons/water_world/sim/pressure/edit/pouring.gd")
const _AirColumn = preload("res://addons/water_world/sim/pressure/state/air_column.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")

## Its own run and two on each side: liquid further off would be seen to vanish.
const GATHERED_RUNS: int = 5

var net: _Network = null
var ledger: _Ledger = null
var pouring: _Pouring = _Pouring.new()
# What `_reaction_in` found: the two liquids, and the height at which they meet.
var _lower: int = 0
var _upper: int = 0
var _boundary: float = 0.0

## Returns an x, y, reaction triple for each cell that reacted: at most one a run.
func react() -> PackedInt32Array:
	var events: PackedInt32Array = PackedInt32Array()
	if not net.layers.has_held_others or net.liquids.products.is_empty():
		return events
	var layered: PackedInt32Array = PackedInt32Array()
	var kind: PackedInt32Array = net.runs.kind
	for run in net.activity.awake_runs:
		if kind[run] < 0 and self._reaction_in(run) >= 0:
			layered.append(run)
	for run in net.pipes.sorted_runs(layered):
		self._react_in(run, events)
	return events

# The lowest reaction between two layers thicker than a film, or -1.
func _reaction_in(run: int) -> int:
	var volumes: PackedFloat64Array = net.layers.volumes
	var first: int = -1 - net.runs.kind[run]
	var height: float = net.runs.base[run]
	_lower = -1
	for liquid in net.liquids.order:
		height += volumes[first + liquid]
		if volumes[first + liquid] <= _Liquids.FILM:
			continue
		_upper = liquid
		var reaction: int = -1 if _lower < 0 else net.liquids.reaction_between(_lower, liquid)
		if reaction >= 0:
			return reaction
		_lower = liquid
		_boundary = height
	return -1

func _react_in(run: int, events: PackedInt32Array) -> void:
	# An earlier reaction of this step may have drawn on this run.
	var reaction: int = self._reaction_in(run) if net.runs.kind[run] < 0 else -1
	if reaction < 0:
		return
	var volumes: PackedFloat64Array = net.layers.parts_between(run, -INF, INF)
	var product: int = net.liquids.products[reaction]
	var row: int = ceili(_boundary) - 1
	# Equal volumes react, except that a solid uses up what is in its cell.
	var lower: float = minf(minf(volumes[_lower], volumes[_upper]), 1.0)
	var upper: float = lower
	if product == _Liquids.SOLID:
		lower = minf(volumes[_lower], _boundary - row)
		upper = minf(volumes[_upper], maxf(lower, row + 1.0 - _boundary))
	var lower_is_scarce: bool = volumes[_lower] < volumes[_upper]
	self._use(run, _lower, lower, product)
	self._use(run, _upper, upper, product)
	net.touch(run)
	if product == _Liquids.SOLID:
		self._gather(run, _lower if lower_is_scarce else _upper, 1.0 - (lower if lower_is_scarce else upper))
	events.append_array(PackedInt32Array([net.runs.x[run], -1 - row, reaction]))

# A solid takes a whole cell of the scarcer liquid if that much is near. Otherwise a trickle would fill a lake with stone.
func _gather(run: int, liquid: int, amount: float) -> void:
	var gathered: float = pouring.draw(run, amount, liquid, GATHERED_RUNS)[liquid]
	var air: _AirColumn = net.air_in(run)
	for row in range(air.first, air.first + air.held.size()):
		if gathered < amount:
			gathered += pouring.catch_flying(run, row, amount - gathered, liquid)[liquid]
	ledger.reacted[liquid] += gathered

func _use(run: int, liquid: int, amount: float, product: int) -> void:
	net.layers.change(run, liquid, -amount)
	ledger.reacted[liquid] += amount
	if product < 0:
		return
	net.layers.change(run, product, amount)
	ledger.produced[product] += amount
