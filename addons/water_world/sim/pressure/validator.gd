# Generated from scripts/water_world/sim/pressure/validator.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What must be true of the state between steps. Each check's message says what it has found instead.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Ledger = preload("res://addons/water_world/sim/ledger.gd")
const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Parcels = preload("res://addons/water_world/sim/pressure/state/parcels.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")

static func problems(net: _Network, ledger: _Ledger) -> PackedStringArray:
	var found: PackedStringArray = PackedStringArray()
	var totals: PackedFloat64Array = _Amount.zeros(net.liquids.count)
	for run in range(net.runs.slots):
		if net.runs.ceiling[run] == net.runs.base[run]:
			continue
		var problem: String = _of_shape(net, run)
		if problem == "":
			problem = _of_liquid(net, run, totals)
		if problem == "":
			problem = _of_pipes(net, run)
		if problem != "":
			found.append("the run at " + str(net.runs.x[run]) + ", " + str(-1 - int(net.runs.base[run])) + " " + str(problem))
	var waiting: int = 0
	for region: int in net.waiting.regions.keys():
		waiting += net.parcels.waits_in.slice(0, net.parcels.slots).count(region)
	if net.parcels.moving.size() + waiting != net.parcels.count:
		found.append("a parcel neither moves nor waits its turn")
	for liquid in net.liquids.order:
		if totals[liquid] != ledger.balance(liquid):
			found.append("there is " + str(totals[liquid]) + " of liquid " + str(liquid) + ", and the ledger says " + str(ledger.balance(liquid)))
	return found

static func _of_shape(net: _Network, run: int) -> String:
	var x: int = net.runs.x[run]
	var base: int = int(net.runs.base[run])
	var ceiling: int = int(net.runs.ceiling[run])
	if net.runs.at(x, base) != run:
		return "is missing from its column"
	if not net.grid.is_solid(x, -base) or not net.grid.is_solid(x, -1 - ceiling):
		return "does not end at solid cells"
	for row in range(base, ceiling):
		if net.grid.is_solid(x, -1 - row):
			return "has a solid cell in it"
	return ""

static func _of_liquid(net: _Network, run: int, totals: PackedFloat64Array) -> String:
	var runs: _Runs = net.runs
	var depth: float = runs.level[run] - runs.base[run]
	var standing: float = _Ledger.record(totals, net.layers.parts_between(run, -INF, INF))
	var flying: float = 0.0
	var parcels: _Parcels = net.parcels
	for parcel in parcels.in_run(run):
		flying += parcels.volume[parcel]
		totals[parcels.liquid[parcel]] += parcels.volume[parcel]
		if parcels.volume[parcel] <= 0.0 or parcels.span[parcel] <= 0.0:
			return "has an empty parcel"
		if parcels.bottom[parcel] < runs.base[run] or parcels.bottom[parcel] + parcels.span[parcel] > runs.ceiling[run]:
			return "has a parcel in the rock"
	if depth < 0.0 or runs.level[run] > runs.brim[run]:
		return "holds less than nothing or more than fits"
	if depth != _Amount.snap(depth):
		return "holds a part of a quantum"
	if standing != depth:
		return "has layers that do not add up to its level"
	if runs.kind[run] < 0 and net.layers.parts_between(run, -INF, INF).has(depth):
		return "has layers of one liquid"
	if runs.head[run] != runs.level[run]:
		return "has a level that was changed without waking it"
	if runs.ceiling[run] - runs.brim[run] != flying:
		return "keeps the wrong room for the liquid in its air"
	if net.groups.flooded[run] != 0 and flying > 0.0:
		return "is flooded, with liquid in its air"
	if net.pockets.of.has(run) and (net.groups.flooded[run] != 0 or not (net.pockets.of.get(run).air >= 0.0)):
		return "is in a pocket, and is flooded or has less than no air"
	return ""

static func _of_pipes(net: _Network, run: int) -> String:
	var runs: _Runs = net.runs
	var pipes: _Pipes = net.pipes
	var left: PackedInt32Array = runs.between(runs.x[run] - 1, runs.base[run], runs.ceiling[run])
	var right: PackedInt32Array = runs.between(runs.x[run] + 1, runs.base[run], runs.ceiling[run])
	if pipes.count[run] != left.size() + right.size():
		return "has not one pipe for each neighbour"
	var asleep: bool = net.activity.run_state[run] == _Activity.ASLEEP
	for pipe in pipes.pipes_of(run):
		var other: int = pipes.other_end(pipe, run)
		if not left.has(other) and not right.has(other):
			return "has a pipe to a run that it does not touch"
		if asleep and net.activity.pipe_listed[pipe] != 0:
			return "sleeps beside a pipe that is awake"
		var flooded: bool = net.groups.flooded[run] != 0 or net.groups.flooded[other] != 0
		var noted: bool = net.pockets.notes.has(run) or net.pockets.notes.has(other)
		if not flooded and not noted and net.pockets.of.get(run, null) != net.pockets.of.get(other, null):
			return "has other air than a run that it is open to"
		if flooded != (pipes.wet_above[pipe] == INF):
			return "has a pipe that the wrong phase drives"
	return ""
