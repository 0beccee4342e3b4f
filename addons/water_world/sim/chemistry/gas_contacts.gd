# Generated from scripts/water_world/sim/chemistry/gas_contacts.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Finds where gases touch each other, liquids and marked tiles. Methods return a verdict of `_Reactions`.

const _GasCells = preload("res://addons/water_world/sim/gas/gas_cells.gd")
const _Grid = preload("res://addons/water_world/sim/grid.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _Parcels = preload("res://addons/water_world/sim/pressure/state/parcels.gd")
const _Runs = preload("res://addons/water_world/sim/pressure/state/runs.gd")
const _Reaction = preload("res://addons/water_world/sim/reaction.gd")
const _Tiles = preload("res://addons/water_world/sim/tiles.gd")
const _Matter = preload("res://addons/water_world/sim/chemistry/matter.gd")
const _Reactions = preload("res://addons/water_world/sim/chemistry/reactions.gd")

var matter: _Matter = null
var reactions: _Reactions = null
var tiles: _Tiles = null
var cells: _GasCells = null
## The reactions that involve a gas.
var numbers: PackedInt32Array = PackedInt32Array()

## Whether both sides of any of them are in the world.
func any_possible() -> bool:
	for number in numbers:
		if self._is_possible(matter.liquids.reactions[number]):
			return true
	return false

## A tick looks at all the gas. Other steps look only where liquid flies, which could pass through between two ticks.
func react() -> int:
	var verdict: int = _Reactions.IMPOSSIBLE
	for number in numbers:
		var reaction: _Reaction = matter.liquids.reactions[number]
		if not self._is_possible(reaction):
			continue
		var gas: int = reaction.first if matter.liquids.is_gas(reaction.first) else reaction.second
		var other: int = reaction.first + reaction.second - gas
		var is_liquid: bool = other >= 0 and not matter.liquids.is_gas(other)
		if is_liquid and (reactions.tick >= 0 or reaction.rate == 0.0):
			self._meet_parcels(number, gas, other)
		if reactions.tick < 0:
			continue
		if is_liquid:
			verdict = maxi(verdict, self._meet_standing(number, gas, other))
		elif other >= 0:
			verdict = maxi(verdict, self._meet_gas(number))
		else:
			verdict = maxi(verdict, self._meet_tiles(number))
	return verdict

func _is_possible(reaction: _Reaction) -> bool:
	if matter.ledger.balance(reaction.second) == 0.0:
		return false
	if reaction.first == _Reaction.TILES:
		return not tiles.marks.is_empty()
	return matter.ledger.balance(reaction.first) > 0.0

# The slots that have any of a gas, and `least` of it, in the order of their places.
func _holding(liquid: int, least: float) -> PackedInt32Array:
	var parts: PackedFloat64Array = cells.parts
	var xs: PackedInt32Array = cells.xs
	var ys: PackedInt32Array = cells.ys
	var places: PackedInt64Array = PackedInt64Array()
	var slot: int = 0
	for at in range(matter.liquids.gas_of[liquid], parts.size(), cells.count):
		if parts[at] > 0.0 and parts[at] >= least:
			places.append(ys[slot] * _Grid.KEY_STRIDE + xs[slot])
		slot += 1
	return self._slots_at(places)

func _slots_at(places: PackedInt64Array) -> PackedInt32Array:
	var slots: Dictionary = cells.slots
	var found: PackedInt32Array = PackedInt32Array()
	places.sort()
	for place in places:
		found.append(slots.get(place))
	return found

func _amount(slot: int, liquid: int) -> float:
	return cells.parts[slot * cells.count + matter.liquids.gas_of[liquid]]

# Gas touches the layers in its cell; and from the two cells at the surface, the top layer and whatever a film covers.
func _meet_standing(number: int, gas: int, liquid: int) -> int:
	var runs: _Runs = matter.net.runs
	var reaction: _Reaction = matter.liquids.reactions[number]
	var xs: PackedInt32Array = cells.xs
	var ys: PackedInt32Array = cells.ys
	# By column, the run last met there; and the runs whose surface has had its share of a slow reaction.
	var known: Dictionary = Dictionary()
	var served: Dictionary = Dictionary()
	var verdict: int = _Reactions.IMPOSSIBLE
	for slot in self._holding(gas, reaction.min_amount):
		var row: int = -1 - ys[slot]
		var run: int = known.get(xs[slot], -1)
		if run < 0 or row < runs.base[run]:
			run = runs.at(xs[slot], row)
			known.set(xs[slot], run)
		var level: float = runs.level[run]
		if row > level + 1.0 or served.has(run):
			continue
		var depth: float = matter.layer(run, liquid)
		if depth == 0.0:
			continue
		var low: float = level - _Liquids.FILM if row + 1.0 >= level else float(row)
		if runs.kind[run] < 0 and matter.net.layers.parts_between(run, low, row + 1.0)[liquid] == 0.0:
			continue
		# A solid forms in the liquid, not in the air over it.
		if reaction.product == _Reaction.SOLID and row >= level:
			continue
		verdict = maxi(verdict, self._react(number, slot, gas, depth, false))
		if reaction.rate > 0.0:
			served.set(run, true)
	return verdict

func _meet_parcels(number: int, gas: int, liquid: int) -> void:
	if matter.liquids.reactions[number].product == _Reaction.SOLID:
		return
	var parcels: _Parcels = matter.net.parcels
	var places: Dictionary = Dictionary()
	for parcel in parcels.moving:
		if parcels.liquid[parcel] != liquid:
			continue
		var x: int = parcels.runs.x[parcels.run[parcel]]
		for row in range(floori(parcels.bottom[parcel]), ceili(parcels.bottom[parcel] + parcels.span[parcel])):
			var slot: int = cells.find(x, -1 - row)
			if slot >= 0 and self._amount(slot, gas) > 0.0:
				places.set(_Grid.key(-1 - row, x), true)
	for slot in self._slots_at(PackedInt64Array(places.keys())):
		var row: int = -1 - cells.ys[slot]
		var flying: float = matter.net.air_in(parcels.runs.at(cells.xs[slot], row)).parts_at(row)[liquid]
		self._react(number, slot, gas, flying, true)

func _meet_gas(number: int) -> int:
	var reaction: _Reaction = matter.liquids.reactions[number]
	var verdict: int = _Reactions.IMPOSSIBLE
	for slot in self._holding(reaction.first, reaction.min_amount):
		verdict = maxi(verdict, self._react(number, slot, reaction.first, self._amount(slot, reaction.second), false))
	return verdict

func _meet_tiles(number: int) -> int:
	var reaction: _Reaction = matter.liquids.reactions[number]
	var verdict: int = _Reactions.IMPOSSIBLE
	for slot in self._holding(reaction.second, 0.0):
		for way in range(4):
			var wall: int = cells.links[slot * 4 + way] if cells.links[slot * 4 + way] >= 0 else cells.beside(slot, way)
			if cells.totals[wall] != _GasCells.WALL:
				continue
			if (tiles.marks_at(cells.xs[wall], cells.ys[wall]) & reaction.mark) == 0:
				continue
			var amount: float = self._amount(slot, reaction.second)
			verdict = maxi(verdict, reactions.erode(number, cells.xs[wall], cells.ys[wall], cells.xs[slot], cells.ys[slot], amount))
	return verdict

func _react(number: int, slot: int, gas: int, of_other: float, flies: bool) -> int:
	var liquids: _Liquids = matter.liquids
	var reaction: _Reaction = liquids.reactions[number]
	var of_gas: float = self._amount(slot, gas)
	var scarcer: float = minf(of_gas, of_other)
	if scarcer == 0.0 or liquids.reaction_between(reaction.first, reaction.second, scarcer) != number:
		return _Reactions.IMPOSSIBLE
	var of_first: float = of_gas if reaction.first == gas else of_other
	var of_second: float = of_other if reaction.first == gas else of_gas
	var x: int = cells.xs[slot]
	var y: int = cells.ys[slot]
	if reaction.product == _Reaction.SOLID:
		return reactions.solidify(number, x, y, of_first, of_second)
	return reactions.mix(number, x, y, of_first, of_second, flies)
