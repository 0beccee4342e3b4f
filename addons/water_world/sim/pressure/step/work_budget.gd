# Generated from scripts/water_world/sim/pressure/step/work_budget.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Holds the work of a step to a budget by letting whole regions wait. A waiting run is off every list, so it costs
## nothing, and keeps its liquid and its momentum. What is on a screen comes first. Most of the budget then goes to the
## regions nearest a viewer and the rest to those that have waited longest, so far water slows but never stops.

const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Parcels = preload("res://addons/water_world/sim/pressure/state/parcels.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _WaitingRuns = preload("res://addons/water_world/sim/pressure/state/waiting_runs.gd")
const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _FloodedGroups = preload("res://addons/water_world/sim/pressure/state/flooded_groups.gd")
const _Counterflows = preload("res://addons/water_world/sim/pressure/state/counterflows.gd")

## A region is 32 cells square.
const SHIFT: int = 5
## What layers add to the cost of a run.
const LAYER_WORK: int = 5
## Liquid that hangs in view is worse than a slow frame, so what is on a screen may take this many budgets. At the
## default that is more than a 1080p screen of 8-pixel caves needs, and it still bounds a camera zoomed far out.
const ON_SCREEN: int = 16
## A parcel costs about half as much as a run.
const PARCEL_SHIFT: int = 1

var net: _Network = null:
	set(value):
		net = value
		net__activity = value.activity
		net__groups = value.groups
		net__parcels = value.parcels
		net__parcels__bottom = value.parcels.bottom
		net__parcels__run = value.parcels.run
		net__parcels__waits_in = value.parcels.waits_in
		net__pipes__counterflows = value.pipes.counterflows
		net__runs__kind = value.runs.kind
		net__runs__level = value.runs.level
		net__runs__x = value.runs.x
		net__waiting = value.waiting
		net__waiting__region_of = value.waiting.region_of
		net__waiting__regions = value.waiting.regions
		net__waiting__work = value.waiting.work
var net__activity: _Activity
var net__groups: _FloodedGroups
var net__parcels: _Parcels
var net__parcels__bottom: PackedFloat64Array
var net__parcels__run: PackedInt32Array
var net__parcels__waits_in: PackedInt64Array
var net__pipes__counterflows: _Counterflows
var net__runs__kind: PackedInt32Array
var net__runs__level: PackedFloat64Array
var net__runs__x: PackedInt32Array
var net__waiting: _WaitingRuns
var net__waiting__region_of: Dictionary
var net__waiting__regions: Dictionary
var net__waiting__work: Dictionary
## The work that the last share gave to what is on a screen.
var seen_work: int = 0

## In runs of one liquid.
func work() -> int:
	var layered: int = net__pipes__counterflows.pipes.size() * LAYER_WORK
	return net__activity.awake_runs.size() + layered + (net__parcels.moving.size() >> PARCEL_SHIFT)

func resume_all() -> void:
	for region: int in net__waiting__regions.keys():
		self._resume(region)

## Chooses the regions that move until the next call.
func share_out(budget: int, viewers: PackedInt32Array) -> void:
	var active: Dictionary = Dictionary()
	var waiting: _WaitingRuns = net__waiting
	var work_in: Dictionary = net__waiting__work.duplicate()
	for run in net__activity.awake_runs:
		var region: int = _Grid.key(net__runs__x[run] >> SHIFT, floori(-net__runs__level[run]) >> SHIFT)
		if not active.has(region):
			active.set(region, PackedInt32Array())
		active.get(region).append(run)
		if not net__waiting__region_of.has(run):
			work_in.set(region, int(work_in.get(region, 0)) + self._work_in_run(run))
	var flying: Dictionary = self._parcels_by_region()
	for region: int in flying.keys():
		work_in.set(region, int(work_in.get(region, 0)) + self._work_of(flying.get(region)))
	var chosen: Dictionary = Dictionary()
	var by_distance: PackedInt64Array = self._nearest_first(PackedInt64Array(work_in.keys()), viewers)
	var near_share: int = budget - (budget >> 2)
	seen_work = self._choose(self._on_screen(by_distance), work_in, chosen, budget * ON_SCREEN)
	var spent: int = seen_work
	if spent < near_share:
		spent += self._choose(by_distance, work_in, chosen, near_share - spent)
	spent += self._choose(PackedInt64Array(net__waiting__regions.keys()), work_in, chosen, budget - spent)
	if spent < budget:
		self._choose(by_distance, work_in, chosen, budget - spent)
	var suspended: PackedInt32Array = PackedInt32Array()
	net__parcels.moving = PackedInt32Array()
	for region in by_distance:
		if flying.has(region):
			self._fly_or_hold(region, flying.get(region), chosen.has(region))
		if chosen.has(region) or not active.has(region):
			continue
		var held: PackedInt32Array = active.get(region)
		for run in held:
			waiting.hold(region, run, self._work_in_run(run))
		suspended.append_array(held)
	net__activity.suspend(suspended)
	net__groups.sweep()
	for region: int in chosen.keys():
		if net__waiting__regions.has(region):
			self._resume(region)

# Takes regions in order until the allowance is used, and always at least one. Returns their work.
static func _choose(regions: PackedInt64Array, work_in: Dictionary, chosen: Dictionary, allowance: int) -> int:
	var spent: int = 0
	for region in regions:
		if chosen.has(region):
			continue
		chosen.set(region, true)
		spent += int(work_in.get(region))
		if spent >= allowance:
			break
	return spent

func _on_screen(regions: PackedInt64Array) -> PackedInt64Array:
	var screens: PackedInt32Array = net.grid.screens
	var seen: PackedInt64Array = PackedInt64Array()
	for region in regions:
		var x: int = _Grid.key_x(region)
		var y: int = _Grid.key_y(region)
		for at in range(0, screens.size(), 4):
			var across: bool = x >= screens[at] >> SHIFT and x <= screens[at + 2] >> SHIFT
			if across and y >= screens[at + 1] >> SHIFT and y <= screens[at + 3] >> SHIFT:
				seen.append(region)
	return seen

static func _nearest_first(regions: PackedInt64Array, viewers: PackedInt32Array) -> PackedInt64Array:
	regions.sort()
	var places: PackedInt32Array = PackedInt32Array()
	var keys: PackedInt64Array = PackedInt64Array()
	for place in range(regions.size()):
		var distance: int = _Grid.MAX_COORDINATE
		for at in range(0, viewers.size(), 2):
			var across: int = absi(_Grid.key_x(regions[place]) - (viewers[at] >> SHIFT))
			distance = mini(distance, across + absi(_Grid.key_y(regions[place]) - (viewers[at + 1] >> SHIFT)))
		places.append(place)
		keys.append(_Grid.key(distance, place))
	var ordered: PackedInt64Array = PackedInt64Array()
	for place in _Pipes.by_keys(places, keys):
		ordered.append(regions[place])
	return ordered

static func _work_of(parcels: PackedInt32Array) -> int:
	return 1 + (parcels.size() >> PARCEL_SHIFT)

func _work_in_run(run: int) -> int:
	return 1 + LAYER_WORK if net__runs__kind[run] < 0 else 1

func _parcels_by_region() -> Dictionary:
	var parcels: _Parcels = net__parcels
	var found: Dictionary = Dictionary()
	for parcel in parcels.moving:
		var region: int = _Grid.key(net__runs__x[net__parcels__run[parcel]] >> SHIFT, floori(-net__parcels__bottom[parcel]) >> SHIFT)
		if not found.has(region):
			found.set(region, PackedInt32Array())
		found.get(region).append(parcel)
	return found

func _fly_or_hold(region: int, held: PackedInt32Array, flies: bool) -> void:
	var parcels: _Parcels = net__parcels
	if flies:
		parcels.moving.append_array(held)
		return
	for parcel in held:
		net__parcels__waits_in[parcel] = region
	parcels.collect_chunks(held, net.grid, net.grid.changed)
	net__waiting.add_work(region, self._work_of(held))

func _resume(region: int) -> void:
	for run in net__waiting.release(region):
		net__activity.stir(run)
	var before: int = net__parcels.moving.size()
	net__parcels.resume(region)
	net__parcels.collect_chunks(net__parcels.moving.slice(before), net.grid, net.grid.changed)
