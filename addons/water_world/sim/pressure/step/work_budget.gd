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

## A region is 32 cells square.
const SHIFT: int = 5
## What layers add to the cost of a run.
const LAYER_WORK: int = 5
## Liquid that hangs in view is worse than a slow frame, so what is on a screen may take this many budgets. At the
## default that is more than a 1080p screen of 8-pixel caves needs, and it still bounds a camera zoomed far out.
const ON_SCREEN: int = 16
## A parcel costs about half as much as a run.
const PARCEL_SHIFT: int = 1

var net: _Network = null
## The work that the last share gave to what is on a screen.
var seen_work: int = 0

## In runs of one liquid.
func work() -> int:
	var layered: int = net.pipes.counterflows.pipes.size() * LAYER_WORK
	return net.activity.awake_runs.size() + layered + (net.parcels.moving.size() >> PARCEL_SHIFT)

func resume_all() -> void:
	for region: Variant in net.waiting.regions.keys():
		self._resume(region)

## Chooses the regions that move until the next call.
func share_out(budget: int, viewers: PackedInt32Array) -> void:
	var active: Dictionary = Dictionary()
	var waiting: _WaitingRuns = net.waiting
	var work_in: Dictionary = waiting.work.duplicate()
	for run in net.activity.awake_runs:
		var region: int = _Grid.key(net.runs.x[run] >> SHIFT, floori(-net.runs.level[run]) >> SHIFT)
		if not active.has(region):
			active.set(region, PackedInt32Array())
		active.get(region).append(run)
		if not waiting.region_of.has(run):
			work_in.set(region, int(work_in.get(region, 0)) + self._work_in_run(run))
	var flying: Dictionary = self._parcels_by_region()
	for region: Variant in flying.keys():
		work_in.set(region, int(work_in.get(region, 0)) + self._work_of(flying.get(region)))
	var chosen: Dictionary = Dictionary()
	var by_distance: PackedInt64Array = self._nearest_first(PackedInt64Array(work_in.keys()), viewers)
	var near_share: int = budget - (budget >> 2)
	seen_work = self._choose(self._on_screen(by_distance), work_in, chosen, budget * ON_SCREEN)
	var spent: int = seen_work
	if spent < near_share:
		spent += self._choose(by_distance, work_in, chosen, near_share - spent)
	spent += self._choose(PackedInt64Array(waiting.regions.keys()), work_in, chosen, budget - spent)
	if spent < budget:
		self._choose(by_distance, work_in, chosen, budget - spent)
	var suspended: PackedInt32Array = PackedInt32Array()
	net.parcels.moving = PackedInt32Array()
	for region in by_distance:
		if flying.has(region):
			self._fly_or_hold(region, flying.get(region), chosen.has(region))
		if chosen.has(region) or not active.has(region):
			continue
		var held: PackedInt32Array = active.get(region)
		for run in held:
			waiting.hold(region, run, self._work_in_run(run))
		suspended.append_array(held)
	net.activity.suspend(suspended)
	net.groups.sweep()
	for region: Variant in chosen.keys():
		if waiting.regions.has(region):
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
	return 1 + LAYER_WORK if net.runs.kind[run] < 0 else 1

func _parcels_by_region() -> Dictionary:
	var parcels: _Parcels = net.parcels
	var found: Dictionary = Dictionary()
	for parcel in parcels.moving:
		var region: int = _Grid.key(net.runs.x[parcels.run[parcel]] >> SHIFT, floori(-parcels.bottom[parcel]) >> SHIFT)
		if not found.has(region):
			found.set(region, PackedInt32Array())
		found.get(region).append(parcel)
	return found

func _fly_or_hold(region: int, held: PackedInt32Array, flies: bool) -> void:
	var parcels: _Parcels = net.parcels
	if flies:
		parcels.moving.append_array(held)
		return
	for parcel in held:
		parcels.waits_in[parcel] = region
	parcels.collect_chunks(held, net.grid, net.grid.changed)
	net.waiting.add_work(region, self._work_of(held))

func _resume(region: int) -> void:
	for run in net.waiting.release(region):
		net.activity.stir(run)
	var before: int = net.parcels.moving.size()
	net.parcels.resume(region)
	net.parcels.collect_chunks(net.parcels.moving.slice(before), net.grid, net.grid.changed)
