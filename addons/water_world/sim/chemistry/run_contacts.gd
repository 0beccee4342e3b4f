# Generated from scripts/water_world/sim/chemistry/run_contacts.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Finds what changes in a run: layers that lie on each other, layers against marked tiles, and layers that decay. Liquids
## that meet side by side are layers a step later. Methods return a verdict of `_Reactions`.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Reaction = preload("res://addons/water_world/sim/reaction.gd")
const _Tiles = preload("res://addons/water_world/sim/tiles.gd")
const _Matter = preload("res://addons/water_world/sim/chemistry/matter.gd")
const _Reactions = preload("res://addons/water_world/sim/chemistry/reactions.gd")

var matter: _Matter = null
var reactions: _Reactions = null
var tiles: _Tiles = null
# What `reaction_in` found: the two liquids, and the height at which they meet.
var _lower: int = 0
var _upper: int = 0
var _boundary: float = 0.0

## The lowest reaction between two layers thicker than a film, or -1.
func reaction_in(run: int) -> int:
	var liquids: _Liquids = matter.liquids
	var volumes: PackedFloat64Array = matter.net.layers.volumes
	var first: int = -1 - matter.net.runs.kind[run]
	if first < 0:
		return -1
	var height: float = matter.net.runs.base[run]
	var lower: int = -1
	for liquid in liquids.order:
		var volume: float = volumes[first + liquid]
		height += volume
		if volume <= _Liquids.FILM:
			continue
		if lower >= 0 and liquids.pairs[lower * liquids.count + liquid] >= 0:
			var number: int = liquids.reaction_between(lower, liquid, minf(volume, volumes[first + lower]))
			_lower = lower
			_upper = liquid
			if number >= 0:
				return number
		lower = liquid
		_boundary = height
	return -1

func react_layers(run: int) -> int:
	var number: int = self.reaction_in(run)
	if number < 0:
		return _Reactions.IMPOSSIBLE
	var reaction: _Reaction = matter.liquids.reactions[number]
	var x: int = matter.net.runs.x[run]
	var y: int = -ceili(_boundary)
	var of_first: float = matter.layer(run, reaction.first)
	var of_second: float = matter.layer(run, reaction.second)
	if reaction.product != _Reaction.SOLID:
		return reactions.mix(number, x, y, of_first, of_second, false)
	if reaction.second_product >= 0:
		return reactions.solidify(number, x, y, of_first, of_second)
	return reactions.crust(number, run, _lower, _upper, _boundary)

## At most one tile reacts with a run in a tick.
func react_tiles(run: int) -> int:
	var liquids: _Liquids = matter.liquids
	var verdict: int = _Reactions.IMPOSSIBLE
	for number in range(0 if tiles.marks.is_empty() else liquids.reactions.size()):
		var reaction: _Reaction = liquids.reactions[number]
		if reaction.first != _Reaction.TILES or matter.layer(run, reaction.second) <= _Liquids.FILM:
			continue
		verdict = maxi(verdict, self._erode_around(run, number))
		if verdict == _Reactions.DONE:
			break
	return verdict

func decay(run: int) -> int:
	var x: int = matter.net.runs.x[run]
	var verdict: int = _Reactions.IMPOSSIBLE
	for liquid in matter.liquids.order:
		var lifetime: float = matter.liquids.lifetimes[liquid]
		var held: float = matter.layer(run, liquid) if lifetime > 0.0 else 0.0
		if held == 0.0:
			continue
		var remains: int = matter.liquids.remains[liquid]
		var y: int = matter.surface_y(run)
		var due: float = (held + _Liquids.DECAY_FLOOR) * minf(1.0, reactions.seconds / lifetime)
		var gone: float = minf(held, _Amount.snap(due + _Amount.QUANTUM))
		if matter.liquids.is_gas(remains):
			gone = matter.room_for_gas(x, y, gone)
		verdict = _Reactions.WAITING
		if gone == 0.0:
			continue
		matter.net.layers.change(run, liquid, -gone)
		matter.net.touch(run)
		if remains < 0:
			matter.ledger.evaporated[liquid] += gone
		else:
			matter.ledger.reacted[liquid] += matter.make(x, y, remains, gone, true)
	return verdict

# The floor, the walls from the bottom up, and the ceiling, as far as the reaction's layer touches them.
func _erode_around(run: int, number: int) -> int:
	var runs: _Runs = matter.net.runs
	var reaction: _Reaction = matter.liquids.reactions[number]
	var x: int = runs.x[run]
	var depth: float = matter.layer(run, reaction.second)
	var low: float = runs.base[run]
	for liquid in matter.liquids.order:
		if liquid == reaction.second:
			break
		low += matter.layer(run, liquid)
	var lowest: int = -1 - floori(low + _Liquids.FILM * 0.5)
	var highest: int = -ceili(low + depth - _Liquids.FILM * 0.5)
	var touched: PackedInt32Array = PackedInt32Array()
	if low - runs.base[run] <= _Liquids.FILM:
		touched.append_array(PackedInt32Array([x, lowest + 1]))
	# Where the next column is open there is no wall to look at.
	for side in range(x - 1, x + 2, 2):
		var next: int = runs.at(side, -1 - lowest)
		var open_to: int = lowest if next < 0 else -1 - int(runs.ceiling[next])
		for y in range(open_to, highest - 1, -1):
			touched.append_array(PackedInt32Array([side, y]))
	if runs.ceiling[run] - low - depth <= _Liquids.FILM:
		touched.append_array(PackedInt32Array([x, highest - 1]))
	var verdict: int = _Reactions.IMPOSSIBLE
	for at in range(0, touched.size(), 2):
		if (tiles.marks_at(touched[at], touched[at + 1]) & reaction.mark) == 0:
			continue
		var y: int = clampi(touched[at + 1], highest, lowest)
		verdict = reactions.erode(number, touched[at], touched[at + 1], x, y, depth)
		if verdict != _Reactions.WAITING:
			break
	return verdict
