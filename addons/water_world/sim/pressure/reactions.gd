# Generated from scripts/water_world/sim/pressure/reactions.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Reactions between layers that lie on each other. Liquids that meet side by side are layers a step later.

const _Ledger = preload("res://addons/water_world/sim/ledger.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Network = preload("res://addons/water_world/sim/pressure/network.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/runs.gd")

var net: _Network = _Network.new()
var ledger: _Ledger = _Ledger.new()

## Returns an x, y, reaction triple for each cell that reacted: at most one a run.
func react() -> PackedInt32Array:
	var events: PackedInt32Array = PackedInt32Array()
	if net.runs.layers.is_empty() or net.liquids.products.is_empty():
		return events
	var layered: PackedInt32Array = PackedInt32Array()
	var kind: PackedInt32Array = net.runs.kind
	for run in net.activity.awake_runs:
		if kind[run] < 0:
			layered.append(run)
	for run in net.pipes.sorted_runs(layered):
		self._react_in(run, events)
	return events

func _react_in(run: int, events: PackedInt32Array) -> void:
	var runs: _Runs = net.runs
	var volumes: PackedFloat64Array = runs.layers.get(run)
	var below: int = -1
	var boundary: float = 0.0
	var height: float = runs.base[run]
	for liquid in net.liquids.order:
		height += volumes[liquid]
		if volumes[liquid] <= _Liquids.FILM:
			continue
		var reaction: int = -1 if below < 0 else net.liquids.reaction_between(below, liquid)
		if reaction >= 0:
			var row: int = ceili(boundary) - 1
			var product: int = net.liquids.products[reaction]
			var lower: float = minf(volumes[below], boundary - row if product == _Liquids.SOLID else minf(volumes[liquid], 1.0))
			# A solid uses up what is in its cell; otherwise equal volumes react.
			var upper: float = minf(volumes[liquid], maxf(lower, row + 1.0 - boundary) if product == _Liquids.SOLID else lower)
			self._use(run, below, lower, product)
			self._use(run, liquid, upper, product)
			net.touch(run)
			events.append_array(PackedInt32Array([runs.x[run], -1 - row, reaction]))
			return
		below = liquid
		boundary = height

func _use(run: int, liquid: int, amount: float, product: int) -> void:
	net.runs.change(run, liquid, -amount)
	ledger.reacted[liquid] += amount
	if product < 0:
		return
	net.runs.change(run, product, amount)
	ledger.produced[product] += amount
