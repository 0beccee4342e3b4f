# Generated from scripts/water_world/sim/gas/gas_flow.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## A tick of the gases. Row by row from the top, each awake cell decays and rises, and what cannot rise levels.

const _Amount = preload("res://addons/water_world/sim/amount.gd")
const _Chance = preload("res://addons/water_world/sim/chance.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")
const _GasCells = preload("res://addons/water_world/sim/gas/gas_cells.gd")
const _GasLevelling = preload("res://addons/water_world/sim/gas/gas_levelling.gd")
const _GasFlow = preload("res://addons/water_world/sim/gas/gas_flow.gd")

## The share of a cell's gas that rises in a tick, at the least and the most viscosity: 9 cells a second, and 1.
const FASTEST: float = 0.6
const SLOWEST: float = 0.07
## The share of that which goes to each side.
const SPREAD: float = 0.17
const LEAST_ASIDE: float = 1.0 / 1024.0
const TRACE: float = 1.0 / 256.0
const DROP: float = 1.0 / 8.0
## As `_Liquids.gas_of` has it for a liquid.
const CONDENSES: int = -1
const VANISHES: int = -2

## The slot, the gas and the amount of each drop that is ready to condense. The caller takes them.
var drops: PackedFloat64Array = PackedFloat64Array()
var _cells: _GasCells = null
var _levelling: _GasLevelling = _GasLevelling.new()

static func create(cells: _GasCells) -> _GasFlow:
	var flow: _GasFlow = _GasFlow.new()
	flow._cells = cells
	flow._levelling.cells = cells
	return flow

## `seconds` is the tick's length.
func tick(number: int, seconds: float) -> void:
	var cells: _GasCells = _cells
	var places: PackedInt64Array = cells.awake
	places.sort()
	cells.awake = PackedInt64Array()
	cells.listed.fill(0)
	cells.edition += 1
	var liquids: _Liquids = cells.liquids
	var decayed: PackedFloat64Array = self._visit(places, number, seconds)
	for gas in range(cells.count):
		var liquid: int = liquids.gases[gas]
		if liquids.remains[liquid] < 0:
			cells.ledger.evaporated[liquid] += decayed[gas]
		else:
			cells.ledger.reacted[liquid] += decayed[gas]
			cells.ledger.produced[liquids.remains[liquid]] += decayed[gas]
		for slot in cells.escaped:
			cells.ledger.drained[liquid] += cells.parts[slot * cells.count + gas]
			cells.parts[slot * cells.count + gas] = 0.0
			cells.totals[slot] = 0.0
	cells.escaped.clear()

# Returns, by gas, what has turned into another gas or nothing. A cell in mid-air makes one call, to stay awake.
func _visit(places: PackedInt64Array, number: int, seconds: float) -> PackedFloat64Array:
	var cells: _GasCells = _cells
	var slots: Dictionary = cells.slots
	var totals: PackedFloat64Array = cells.totals
	var parts: PackedFloat64Array = cells.parts
	var links: PackedInt32Array = cells.links
	var listed: PackedByteArray = cells.listed
	var ys: PackedInt32Array = cells.ys
	var count: int = cells.count
	var decayed: PackedFloat64Array = _Amount.zeros(count)
	# By gas: the shares that rise and decay in a tick, and the gas that it turns into, or VANISHES or CONDENSES.
	var rising: PackedFloat64Array = PackedFloat64Array()
	var decaying: PackedFloat64Array = PackedFloat64Array()
	var fates: PackedInt32Array = PackedInt32Array()
	for liquid in cells.liquids.gases:
		var lifetime: float = cells.liquids.lifetimes[liquid]
		var remains: int = cells.liquids.remains[liquid]
		rising.append(lerpf(FASTEST, SLOWEST, cells.liquids.viscosity[liquid]))
		decaying.append(minf(1.0, seconds / lifetime) if lifetime > 0.0 else 0.0)
		fates.append(VANISHES if remains < 0 else cells.liquids.gas_of[remains])
	var resting: PackedInt32Array = PackedInt32Array()
	var row: int = 0
	for place in places:
		var slot: int = slots.get(place)
		if ys[slot] != row:
			if not resting.is_empty():
				_levelling.level_row(resting)
			row = ys[slot]
		var before: float = totals[slot]
		if before == 0.0 or before > 1.0:
			continue
		var up: int = links[slot * 4] if links[slot * 4] >= 0 else cells.beside(slot, _GasCells.UP)
		var total: float = before
		var room: float = 1.0 - totals[up]
		var lively: bool = false
		for gas in range(count):
			var at: int = slot * count + gas
			var amount: float = parts[at]
			if amount == 0.0:
				continue
			if decaying[gas] > 0.0:
				lively = true
				var due: float = (amount + _Liquids.DECAY_FLOOR) * decaying[gas]
				var fate: int = fates[gas]
				if fate == CONDENSES:
					# Whole drops now and then, instead of a mist of tiny parcels.
					# A wisp on its way up is not hurried, so most of it reaches the roof.
					var owed: float = amount * decaying[gas] if room > 0.0 else due
					var drop: float = minf(amount, maxf(DROP, owed))
					if _Chance.at(cells.xs[slot], row, number) * drop < owed:
						drops.append_array(PackedFloat64Array([slot, gas, drop]))
				else:
					var gone: float = minf(amount, due + _Amount.QUANTUM + _Amount.ROUNDER - _Amount.ROUNDER)
					amount -= gone
					decayed[gas] += gone
					if fate >= 0:
						parts[at - gas + fate] += gone
					else:
						total -= gone
			if room > 0.0 and amount > 0.0:
				# A trace moves whole, so that a cloud has an end.
				var share: float = amount * rising[gas] + _Amount.ROUNDER - _Amount.ROUNDER
				var lifted: float = minf(room, amount if amount < TRACE else share)
				amount -= lifted
				total -= lifted
				var aside: float = lifted * SPREAD + _Amount.ROUNDER - _Amount.ROUNDER
				for way in range(_GasCells.LEFT, 4 if aside >= LEAST_ASIDE else 0):
					var next: int = links[up * 4 + way] if links[up * 4 + way] >= 0 else cells.beside(up, way)
					if totals[next] + aside > 1.0:
						continue
					lifted -= aside
					totals[next] += aside
					parts[next * count + gas] += aside
					if listed[next] == 0:
						cells.wake(next)
				room -= lifted
				totals[up] += lifted
				parts[up * count + gas] += lifted
				if listed[up] == 0:
					cells.wake(up)
			parts[at] = amount
		totals[slot] = total
		if total != before:
			cells.stir(slot)
		elif lively and listed[slot] == 0:
			cells.wake(slot)
		if room <= 0.0 and total > 0.0:
			resting.append(slot)
	if not resting.is_empty():
		_levelling.level_row(resting)
	return decayed
