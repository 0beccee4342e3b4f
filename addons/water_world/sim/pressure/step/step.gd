# Generated from scripts/water_world/sim/pressure/step/step.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The phases of a step, in their order.

const _Ledger = preload("res://addons/water_world/sim/ledger.gd")
const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _WorkBudget = preload("res://addons/water_world/sim/pressure/step/work_budget.gd")
const _FallFlow = preload("res://addons/water_world/sim/pressure/step/fall_flow.gd")
const _Falls = preload("res://addons/water_world/sim/pressure/state/falls.gd")
const _FloodedFlow = preload("res://addons/water_world/sim/pressure/step/flooded_flow.gd")
const _LayerFlow = preload("res://addons/water_world/sim/pressure/step/layer_flow.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _OpenFlow = preload("res://addons/water_world/sim/pressure/step/open_flow.gd")
const _Reactions = preload("res://addons/water_world/sim/pressure/step/reactions.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Transfers = preload("res://addons/water_world/sim/pressure/step/transfers.gd")

## Steps between two looks for what can sleep.
const SWEEP_PERIOD: int = 16
## The smallest share of the budget is a region, so a tiny budget is always exceeded by about this much.
const SLACK: int = 256

var net: _Network = null
var ledger: _Ledger = null
var fall_flow: _FallFlow = _FallFlow.new()
var _budget: _WorkBudget = _WorkBudget.new()
var _transfers: _Transfers = _Transfers.new()
var _open_flow: _OpenFlow = _OpenFlow.new()
var _flooded_flow: _FloodedFlow = _FloodedFlow.new()
var _layer_flow: _LayerFlow = _LayerFlow.new()
var _reactions: _Reactions = _Reactions.new()

func attach(to_net: _Network, to_ledger: _Ledger) -> void:
	net = to_net
	ledger = to_ledger
	fall_flow.net = to_net
	_budget.net = to_net
	_transfers.net = to_net
	_transfers.jets.net = to_net
	_layer_flow.net = to_net
	_reactions.net = to_net
	_reactions.pouring.net = to_net
	_reactions.ledger = to_ledger
	_open_flow.net = to_net
	_open_flow.transfers = _transfers
	_flooded_flow.net = to_net
	_flooded_flow.transport.net = to_net
	_flooded_flow.transport.transfers = _transfers

func step(number: int, work_budget: int, viewers: PackedInt32Array) -> PackedInt32Array:
	var activity: _Activity = net.activity
	var sweeps: bool = number % SWEEP_PERIOD == 0
	net.groups.update()
	self._keep_to_budget(work_budget, viewers, sweeps)
	var moved: bool = not net.falls.moving.is_empty()
	if moved:
		fall_flow.advance()
	net.layers.close()
	if _flooded_flow.step():
		moved = true
	net.layers.close()
	if _open_flow.step():
		moved = true
	_transfers.apply()
	if net.falls.count > 0:
		fall_flow.absorb()
	net.layers.close()
	if net.layers.has_held_others and _layer_flow.step():
		moved = true
	if net.grid.drains:
		self._empty_gutter()
	net.layers.close()
	if activity.commit_levels():
		moved = true
	if net.groups.flood_pressed():
		moved = true
	var events: PackedInt32Array = _reactions.react()
	if not events.is_empty():
		moved = true
	# A step that moved nothing would be followed by the same again.
	if not moved:
		net.sleep()
	elif sweeps:
		activity.sweep()
		net.groups.sweep()
	return events

func _keep_to_budget(work_budget: int, viewers: PackedInt32Array, due: bool) -> void:
	if work_budget <= 0:
		if not net.waiting.regions.is_empty():
			_budget.resume_all()
		return
	var work: int = _budget.work()
	var behind: bool = work > work_budget or not net.waiting.regions.is_empty()
	if (behind and (due or work == 0)) or work > work_budget * 2 + SLACK:
		_budget.share_out(work_budget, viewers)

func _empty_gutter() -> void:
	var runs: _Runs = net.runs
	var falls: _Falls = net.falls
	for run in net.activity.awake_runs:
		# Every run in the gutter stands on its floor.
		if runs.base[run] >= -net.grid.bottom:
			continue
		if runs.level[run] > runs.base[run]:
			var standing: PackedFloat64Array = net.layers.parts_between(run, -INF, INF)
			net.layers.change_all(run, standing, -1.0)
			_Ledger.record(ledger.drained, standing)
		if falls.state[run] == _Falls.NONE or net.grid.contains(runs.x[run], net.grid.top):
			continue
		while falls.low[run] <= falls.high[run]:
			var falling: PackedFloat64Array = falls.parts_at(run, falls.low[run])
			falls.remove(run, falls.low[run], falling)
			_Ledger.record(ledger.drained, falling)
		falls.forget(run)
