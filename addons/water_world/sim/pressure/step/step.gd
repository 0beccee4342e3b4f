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
const _AirPressure = preload("res://addons/water_world/sim/pressure/step/air_pressure.gd")
const _Sealing = preload("res://addons/water_world/sim/pressure/step/sealing.gd")
const _FloodedTransport = preload("res://addons/water_world/sim/pressure/step/flooded_transport.gd")
const _Weights = preload("res://addons/water_world/sim/pressure/step/weights.gd")
const _Spills = preload("res://addons/water_world/sim/pressure/step/spills.gd")
const _FloodedGroups = preload("res://addons/water_world/sim/pressure/state/flooded_groups.gd")
const _Hulls = preload("res://addons/water_world/sim/pressure/state/hulls.gd")
const _LiquidLayers = preload("res://addons/water_world/sim/pressure/state/liquid_layers.gd")
const _Pockets = preload("res://addons/water_world/sim/pressure/state/pockets.gd")
const _Throats = preload("res://addons/water_world/sim/pressure/state/throats.gd")

## Steps between two looks for what can sleep.
const SWEEP_PERIOD: int = 16
## The smallest share of the budget is a region, so a tiny budget is always exceeded by about this much.
const SLACK: int = 256

var net: _Network = null:
	set(value):
		net = value
		net__activity = value.activity
		net__activity__run_state = value.activity.run_state
		net__groups = value.groups
		net__hulls = value.hulls
		net__known_air = value.known_air
		net__layers = value.layers
		net__parcels = value.parcels
		net__pockets = value.pockets
		net__throats = value.throats
		net__waiting__regions = value.waiting.regions
var net__activity: _Activity
var net__activity__run_state: PackedByteArray
var net__groups: _FloodedGroups
var net__hulls: _Hulls
var net__known_air: Dictionary
var net__layers: _LiquidLayers
var net__parcels: _Parcels
var net__pockets: _Pockets
var net__throats: _Throats
var net__waiting__regions: Dictionary
var ledger: _Ledger = null
var splashes: _Splashes = _Splashes.new()
var _flight: _Flight = _Flight.new()
var _budget: _WorkBudget = _WorkBudget.new()
var _transfers: _Transfers = _Transfers.new()
var _transfers__spills: _Spills = _transfers.spills
var _open_flow: _OpenFlow = _OpenFlow.new()
var _flooded_flow: _FloodedFlow = _FloodedFlow.new()
var _flooded_flow__air: _AirPressure = _flooded_flow.air
var _flooded_flow__air__sealing: _Sealing = _flooded_flow.air.sealing
var _flooded_flow__transport: _FloodedTransport = _flooded_flow.transport
var _flooded_flow__weights: _Weights = _flooded_flow.weights
var _layer_flow: _LayerFlow = _LayerFlow.new()

func attach(to_net: _Network, to_ledger: _Ledger) -> void:
	net = to_net
	ledger = to_ledger
	splashes.net = to_net
	_flight.net = to_net
	_flight.splashes = splashes
	_budget.net = to_net
	_transfers.net = to_net
	_transfers__spills.net = to_net
	_transfers.splashes = splashes
	_layer_flow.net = to_net
	_layer_flow.ledger = to_ledger
	_open_flow.net = to_net
	_open_flow.transfers = _transfers
	_flooded_flow.net = to_net
	_flooded_flow__air.net = to_net
	_flooded_flow__air__sealing.net = to_net
	_flooded_flow__transport.net = to_net
	_flooded_flow__transport.spills = _transfers__spills
	_flooded_flow__weights.net = to_net
	_flooded_flow__weights.liquids = to_net.liquids

func step(number: int, work_budget: int, viewers: PackedInt32Array) -> void:
	var activity: _Activity = net__activity
	var sweeps: bool = number % SWEEP_PERIOD == 0
	net__groups.update()
	self._keep_to_budget(work_budget, viewers, sweeps)
	net__known_air.clear()
	net__throats.forget_stale(activity.awake_pipes.size())
	net__parcels.clock += 1
	if (number & 3) == 0 and net__parcels.moving.size() > _Parcels.MOST:
		_Merging.merge(net)
	var moved: bool = not net__parcels.moving.is_empty()
	if moved:
		_flight.step()
	if net__pockets.on and _flooded_flow__air.prepare():
		moved = true
	if _flooded_flow.step():
		moved = true
	net__layers.close()
	if net__hulls.any:
		net__hulls.shift_heads(1.0)
	_open_flow.step()
	if net__hulls.any:
		net__hulls.shift_heads(-1.0)
	if _transfers.apply():
		moved = true
	_transfers__spills.launch_jets()
	if not net__parcels.moving.is_empty():
		net.flown = true
	if net__layers.has_held_others and _layer_flow.step():
		moved = true
	if net.grid.drains:
		_Gutter.empty(net, ledger)
	if activity.commit_levels():
		moved = true
	if net__layers.has_held_others:
		net__layers.close_step(activity.awake_runs, net__activity__run_state)
	if net__groups.flood_pressed():
		moved = true
	# A step that moved nothing would be followed by the same again.
	if not moved:
		net.sleep()
	elif sweeps:
		activity.sweep()
		net__groups.sweep()

func _keep_to_budget(work_budget: int, viewers: PackedInt32Array, due: bool) -> void:
	if work_budget <= 0:
		if not net__waiting__regions.is_empty():
			_budget.resume_all()
		return
	var work: int = _budget.work()
	var behind: bool = work > work_budget or not net__waiting__regions.is_empty()
	if (behind and (due or work == 0)) or work > maxi(work_budget, _budget.seen_work) * 2 + SLACK:
		_budget.share_out(work_budget, viewers)
