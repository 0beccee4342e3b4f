# Generated from scripts/water_world/sim/pressure/step/sealing.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Finds the pockets around the runs that have notes. An old pocket that a search meets shares its air among its runs by
## their room, and each new one adds up what its runs bring. So splitting and joining neither make air nor lose it.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Network = preload("res://addons/water_world/sim/pressure/state/network.gd")
const _Parcels = preload("res://addons/water_world/sim/pressure/state/parcels.gd")
const _Pipes = preload("res://addons/water_world/sim/pressure/state/pipes.gd")
const _Pocket = preload("res://addons/water_world/sim/pressure/state/pocket.gd")
const _Pockets = preload("res://addons/water_world/sim/pressure/state/pockets.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Activity = preload("res://addons/water_world/sim/pressure/state/activity.gd")
const _FloodedGroups = preload("res://addons/water_world/sim/pressure/state/flooded_groups.gd")
const _LiquidLayers = preload("res://addons/water_world/sim/pressure/state/liquid_layers.gd")

## The room that an edit may leave in a flooded run, which then fills again: a dug cell, or a wall's move.
const LARGEST_VOID: float = 1.0
## Air under less liquid than this escapes unseen.
const BUBBLING_HEAD: float = 0.5

var net: _Network = null:
	set(value):
		net = value
		net__activity = value.activity
		net__groups = value.groups
		net__groups__flooded = value.groups.flooded
		net__layers = value.layers
		net__parcels = value.parcels
		net__parcels__liquid = value.parcels.liquid
		net__parcels__volume = value.parcels.volume
		net__pipes = value.pipes
		net__pipes__first_end = value.pipes.first_end
		net__pipes__next_end = value.pipes.next_end
		net__pipes__wet_above = value.pipes.wet_above
		net__pockets = value.pockets
		net__pockets__notes = value.pockets.notes
		net__pockets__of = value.pockets.of
		net__runs = value.runs
		net__runs__base = value.runs.base
		net__runs__ceiling = value.runs.ceiling
		net__runs__footing = value.runs.footing
		net__runs__level = value.runs.level
		net__runs__x = value.runs.x
var net__activity: _Activity
var net__groups: _FloodedGroups
var net__groups__flooded: PackedByteArray
var net__layers: _LiquidLayers
var net__parcels: _Parcels
var net__parcels__liquid: PackedByteArray
var net__parcels__volume: PackedFloat64Array
var net__pipes: _Pipes
var net__pipes__first_end: PackedInt32Array
var net__pipes__next_end: PackedInt32Array
var net__pipes__wet_above: PackedFloat64Array
var net__pockets: _Pockets
var net__pockets__notes: Dictionary
var net__pockets__of: Dictionary
var net__runs: _Runs
var net__runs__base: PackedFloat64Array
var net__runs__ceiling: PackedFloat64Array
var net__runs__footing: PackedByteArray
var net__runs__level: PackedFloat64Array
var net__runs__x: PackedInt32Array
# In one update: the runs to search from, the search that has reached each run, and whether each search found the open.
var _starts: PackedInt32Array = PackedInt32Array()
var _search_of: Dictionary = Dictionary()
var _opened: PackedByteArray = PackedByteArray()
# By run, its share of an old pocket's air, and that pocket.
var _shares: Dictionary = Dictionary()
var _former: Dictionary = Dictionary()

## Whether the cell over a run is the top of the bounds, or is not loaded.
func is_roofless(run: int) -> bool:
	var grid: _Grid = net.grid
	var y: int = -1 - int(net__runs__ceiling[run])
	return y < grid.top or ((y & grid.mask) == grid.mask and not grid.is_loaded(net__runs__x[run], y))

func update() -> void:
	self._flood_full_runs()
	_starts = PackedInt32Array(net__pockets__notes.keys())
	var index: int = 0
	while index < _starts.size():
		var run: int = _starts[index]
		index += 1
		if net__groups__flooded[run] == 0 and not _search_of.has(run):
			self._search(run)
	self._wake_and_bubble()
	net__pockets__notes.clear()
	_search_of.clear()
	_opened.clear()
	_shares.clear()
	_former.clear()

## Lists a pocket's gates, and finds its top.
func outline(pocket: _Pocket) -> void:
	var pipes: _Pipes = net__pipes
	for run: int in pocket.members.keys():
		pocket.top = maxf(pocket.top, net__runs__ceiling[run])
		for pipe in pipes.pipes_of(run):
			if net__pipes__wet_above[pipe] == INF:
				pocket.gates.append(pipe)

# With trapped air, only air lets a full run go. That is what holds the liquid in a siphon.
func _flood_full_runs() -> void:
	var pockets: _Pockets = net__pockets
	var full: PackedInt32Array = PackedInt32Array()
	for run: int in net__pockets__notes.keys():
		var reason: int = net__pockets__notes.get(run)
		if reason == _Pockets.BESIDE or net__groups__flooded[run] != 0:
			continue
		var airless: bool = reason >= _Pockets.UNSEALED and not net__pockets__of.has(run) and net__runs.is_wet(run)
		if pockets.room_in(run) <= (LARGEST_VOID if airless else 0.0):
			full.append(run)
	for run in full:
		if not net__groups.can_flood(run):
			self._land_parcels(run)
		net__groups.flood(run)

# The liquid over a dug cell has no air to fall through.
func _land_parcels(run: int) -> void:
	var parcels: _Parcels = net__parcels
	for parcel in parcels.in_run(run):
		net__layers.change(run, net__parcels__liquid[parcel], net__parcels__volume[parcel])
		parcels.destroy(parcel)
	net__activity.report_span(net__runs__x[run], net__runs__base[run], net__runs__ceiling[run])
	net.air_changed(run)
	net.touch(run)

func _search(start: int) -> void:
	var pipes: _Pipes = net__pipes
	var pockets: _Pockets = net__pockets
	var flooded: PackedByteArray = net__groups__flooded
	var search: int = _opened.size()
	var found: PackedInt32Array = PackedInt32Array([start])
	var room: float = 0.0
	var is_open: bool = false
	var index: int = 0
	_search_of.set(start, search)
	# The latest first, which crosses a wide cave sooner than a front that spreads.
	var waiting: Array[int] = [start]
	while not waiting.is_empty() and not is_open:
		var run: int = waiting.pop_back()
		index += 1
		room += pockets.room_in(run)
		is_open = room > _Pockets.LARGEST or index > _Pockets.LARGEST or self._reaches_open(run)
		var end: int = net__pipes__first_end[run]
		while end >= 0:
			var next: int = pipes.run_at(end ^ 1)
			end = net__pipes__next_end[end]
			if flooded[next] != 0:
				continue
			var reached_by: int = _search_of.get(next, -1)
			# Only a search that found the open leaves neighbours behind.
			if reached_by >= 0 and reached_by != search:
				is_open = true
			if reached_by >= 0:
				continue
			_search_of.set(next, search)
			found.append(next)
			waiting.append(next)
	_opened.append(int(is_open))
	for run in found:
		if net__pockets__of.has(run):
			self._share_out(net__pockets__of.get(run))
	if not is_open:
		self._seal(found, room)

func _reaches_open(run: int) -> bool:
	var grid: _Grid = net.grid
	var x: int = net__runs__x[run]
	if net__runs__base[run] < -grid.bottom or self.is_roofless(run):
		return true
	if net__runs__footing[run] != _Runs.FIRM and net__runs__level[run] - net__runs__base[run] <= _Liquids.FILM:
		return true
	var within: int = x & grid.mask
	var beside: int = x - 1 if within == 0 else x + 1
	if (within != 0 and within != grid.mask) or not grid.contains(beside, grid.top):
		return false
	for row in range(-int(net__runs__ceiling[run]) >> grid.shift, ((ceili(-net__runs__level[run]) - 1) >> grid.shift) + 1):
		if not grid.is_loaded(beside, row << grid.shift):
			return true
	return false

func _share_out(pocket: _Pocket) -> void:
	var pockets: _Pockets = net__pockets
	var room: float = 0.0
	for run: int in pocket.members.keys():
		room += pockets.room_in(run)
	for run: int in pocket.members.keys():
		_shares.set(run, _Amount.snap((pocket.air * pockets.room_in(run)) / room) if room > 0.0 else 0.0)
		_former.set(run, pocket)
		_starts.append(run)
		net__pockets__of.erase(run)

func _seal(members: PackedInt32Array, room: float) -> void:
	var pockets: _Pockets = net__pockets
	var pocket: _Pocket = _Pocket.new()
	var inherits: bool = false
	var emptied: bool = false
	for run in members:
		var reason: int = net__pockets__notes.get(run, 0)
		emptied = emptied or reason == _Pockets.UNSEALED
		pocket.members.set(run, true)
		inherits = inherits or _shares.has(run)
		if _shares.has(run):
			pocket.air += _shares.get(run)
		elif reason < _Pockets.UNSEALED:
			pocket.air += pockets.room_in(run)
	# Whoever empties part of a flooded cave means it to hold air.
	if emptied and not inherits and pocket.air == 0.0:
		pocket.air = room
	self.outline(pocket)
	# A dry cave needs no record until liquid can press on it.
	if not inherits and pocket.gates.is_empty():
		return
	for run in members:
		net__pockets__of.set(run, pocket)
	for gate in pocket.gates:
		net__activity.list_pipe(gate)

# For the runs whose pocket has opened. Its bubbles rise from the tallest of them that had a note.
func _wake_and_bubble() -> void:
	var pockets: _Pockets = net__pockets
	var breaches: Dictionary = Dictionary()
	for run in net__pipes.sorted_runs(PackedInt32Array(_former.keys())):
		if _opened[_search_of.get(run)] == 0:
			continue
		for pipe in net__pipes.pipes_of(run):
			if net__pipes__wet_above[pipe] == INF:
				net__activity.list_pipe(pipe)
		var pocket: _Pocket = _former.get(run)
		if pocket.head < BUBBLING_HEAD or not net__pockets__notes.has(run):
			continue
		if not breaches.has(pocket) or net__runs__ceiling[run] > net__runs__ceiling[breaches.get(pocket)]:
			breaches.set(pocket, run)
	for burst: _Pocket in breaches.keys():
		var run: int = breaches.get(burst)
		pockets.add_bubbles(net__runs__x[run] + 0.5, minf(burst.top, net__runs__ceiling[run]), burst.air)
