# Generated from scripts/water_world/sim/pressure/step/step.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## The phases of a step, in their order.

const _Ledger = preload("res://addons/water_world/sim/ledger.gd")
const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _WorkBudget = preload("res://addons/water_world/sim/pressure/step/work_budget.gd")
const _Flight = preload("res://addons/water_world/sim/pressure/step/flight.gd")
const _Gutter = preload("res://addons/water_world/sim/pressure/step/gutter.gd")
const _Merging = preload("res://addons/water_world/sim/pressure/step/merging.gd")
const _Parcels = preload("res://addons/water_world/sim/pressure/state/parcels.gd")
const _Splashes = preload("res://addons/water_world/sim/pressure/step/splashes.gd")
const _FloodedFlow = preload("res://addons/water_world/sim/pressure/step/flooded_flow.gd")
const _LayerFlow = preload("res://addons/water_world/sim/pressure/step/layer_flow.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _OpenFlow = preload("res://addons/water_world/sim/pressure/step/open_flow.gd")
const _Transfers = preload("res://addons/water_world/sim/pressure/step/transfers.gd")

## Steps between two looks for what can sleep.
const SWEEP_PERIOD: int = 16
## The smallest share of the budget is a region, so a tiny budget is always exceeded by about this much.
const SLACK: int = 256

var net: _Network = null
var ledger: _Ledger = null
var splashes: _Splashes = _Splashes.new()
var _flight: _Flight = _Flight.new()
var _budget: _WorkBudget = _WorkBudget.new()
var _transfers: _Transfers = _Transfers.new()
var _open_flow: _OpenFlow = _OpenFlow.new()
var _flooded_flow: _FloodedFlow = _FloodedFlow.new()
var _layer_flow: _LayerFlow = _LayerFlow.new()

func attach(to_net: _Network, to_ledger: _Ledger) -> void:
	net = to_net
	ledger = to_ledger
	splashes.net = to_net
	_flight.net = to_net
	_flight.splashes = splashes
	_budget.net = to_net
	_transfers.net = to_net
	_transfers.spills.net = to_net
	_transfers.splashes = splashes
	_layer_flow.net = to_net
	_layer_flow.ledger = to_ledger
	_open_flow.net = to_net
	_open_flow.transfers = _transfers
	_flooded_flow.net = to_net
	_flooded_flow.air.net = to_net
	_flooded_flow.air.sealing.net = to_net
	_flooded_flow.transport.net = to_net
	_flooded_flow.transport.spills = _transfers.spills
	_flooded_flow.weights.net = to_net

func step(number: int, work_budget: int, viewers: PackedInt32Array) -> void:
	var activity: _Activity = net.activity
	var sweeps: bool = number % SWEEP_PERIOD == 0
	net.groups.update()
	self._keep_to_budget(work_budget, viewers, sweeps)
	net.known_air.clear()
	net.throats.forget_edited()
	net.parcels.clock += 1
	if (number & 3) == 0 and net.parcels.moving.size() > _Parcels.MOST:
		_Merging.merge(net)
	var moved: bool = not net.parcels.moving.is_empty()
	if moved:
		_flight.step()
	if net.pockets.on and _flooded_flow.air.prepare():
		moved = true
	if _flooded_flow.step():
		moved = true
	net.layers.close()
	if net.hulls.any:
		net.hulls.shift_heads(1.0)
	if _open_flow.step():
		moved = true
	if net.hulls.any:
		net.hulls.shift_heads(-1.0)
	if _transfers.apply():
		moved = true
	_transfers.spills.launch_jets()
	if not net.parcels.moving.is_empty():
		net.flown = true
	net.layers.close()
	if net.layers.has_held_others and _layer_flow.step():
		moved = true
	if net.grid.drains:
		_Gutter.empty(net, ledger)
	net.layers.close()
	if activity.commit_levels():
		moved = true
	if net.groups.flood_pressed():
		moved = true
	# A step that moved nothing would be followed by the same again.
	if not moved:
		net.sleep()
	elif sweeps:
		activity.sweep()
		net.groups.sweep()

func _keep_to_budget(work_budget: int, viewers: PackedInt32Array, due: bool) -> void:
	if work_budget <= 0:
		if not net.waiting.regions.is_empty():
			_budget.resume_all()
		return
	var work: int = _budget.work()
	var behind: bool = work > work_budget or not net.waiting.regions.is_empty()
	if (behind and (due or work == 0)) or work > maxi(work_budget, _budget.seen_work) * 2 + SLACK:
		_budget.share_out(work_budget, viewers)
