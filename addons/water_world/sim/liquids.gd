# Generated from scripts/water_world/sim/liquids.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What the simulation knows of the liquids: how they stack, drag, rise, decay and react.

const _Reaction = preload("res://addons/water_world/sim/reaction.gd")
const _Liquids = preload("res://addons/water_world/sim/liquids.gd")

## A liquid's number must fit in four bits of the texture that it is drawn into.
const MAX_COUNT: int = 16
## As in `_Reaction`.
const NOTHING: int = -1
const SOLID: int = -2
## Standing liquid no deeper than this counts in the amounts, but is not drawn or sensed.
const FILM: float = 1.0 / 32.0
## Thinner gas is not sensed. In thicker than STIFLING, one cannot breathe.
const WISP: float = 1.0 / 256.0
const STIFLING: float = 1.0 / 8.0
## Small enough for a dam break to match the laboratory's.
const WATER_DRAG: float = 0.004
## The thickest liquid runs at about two cells a second.
const MAX_DRAG: float = 24.0
## Gases move, and slow changes advance, in every so many steps: a tick.
const TICK: int = 4
## A place decays as if it held this much more, so that the last of it goes too.
const DECAY_FLOOR: float = 1.0 / 32.0

var count: int = 0
## Those that are not gases, from the heaviest to the lightest; of two that weigh the same, the earlier lies lower.
var order: PackedInt32Array = PackedInt32Array()
var density: PackedFloat64Array = PackedFloat64Array()
var viscosity: PackedFloat64Array = PackedFloat64Array()
## By liquid, the loss of speed that grows with speed. Unlike friction, it does not slow the last of the levelling.
var drag: PackedFloat64Array = PackedFloat64Array()
## The liquids that are gases; and by liquid, its place among them or -1.
var gases: PackedInt32Array = PackedInt32Array()
var gas_of: PackedInt32Array = PackedInt32Array()
## By liquid, its seconds, or 0 for ever; and the liquid or NOTHING that it then turns into.
var lifetimes: PackedFloat64Array = PackedFloat64Array()
var remains: PackedInt32Array = PackedInt32Array()
var reactions: Array[_Reaction] = []
## At one liquid times `count` plus another, the number of their first reaction, or -1.
var pairs: PackedInt32Array = PackedInt32Array()

## Viscosities run from 0 for water to 1 for a liquid that barely moves.
static func create(densities: PackedFloat64Array, viscosities: PackedFloat64Array) -> _Liquids:
	var liquids: _Liquids = _Liquids.new()
	liquids.count = densities.size()
	liquids.density.append_array(densities)
	for liquid in range(liquids.count):
		var rank: int = 0
		while rank < liquid and densities[liquids.order[rank]] >= densities[liquid]:
			rank += 1
		liquids.order.insert(rank, liquid)
		var thickness: float = clampf(viscosities[liquid], 0.0, 1.0)
		liquids.viscosity.append(thickness)
		liquids.drag.append(WATER_DRAG + MAX_DRAG * thickness * thickness * thickness)
		liquids.gas_of.append(-1)
		liquids.lifetimes.append(0.0)
		liquids.remains.append(NOTHING)
	liquids.pairs.resize(liquids.count * liquids.count)
	liquids.pairs.fill(-1)
	return liquids

static func water() -> _Liquids:
	return create(PackedFloat64Array([1.0]), PackedFloat64Array([0.0]))

## The table must be complete before a simulation gets it.
func set_gas(liquid: int) -> void:
	order.erase(liquid)
	gas_of[liquid] = gases.size()
	gases.append(liquid)

func set_decay(liquid: int, seconds: float, into: int) -> void:
	lifetimes[liquid] = seconds
	remains[liquid] = into

## Reactions are numbered in the order they are added. Returns the new one, for its other fields to be set.
func add_reaction(first: int, second: int, product: int) -> _Reaction:
	var reaction: _Reaction = _Reaction.create(first, second, product)
	if first != _Reaction.TILES:
		var last: int = pairs[first * count + second]
		while last >= 0 and reactions[last].next >= 0:
			last = reactions[last].next
		if last >= 0:
			reactions[last].next = reactions.size()
		else:
			pairs[first * count + second] = reactions.size()
			pairs[second * count + first] = reactions.size()
	reactions.append(reaction)
	return reaction

## The number of the first reaction of two liquids for which `amount`, the scarcer one's, is enough; or -1.
func reaction_between(one: int, other: int, amount: float) -> int:
	var number: int = pairs[one * count + other]
	while number >= 0 and amount < reactions[number].min_amount:
		number = reactions[number].next
	return number

## Equal for two tables that flow and react alike.
func as_numbers() -> PackedFloat64Array:
	var numbers: PackedFloat64Array = drag.duplicate()
	for liquid in order:
		numbers.append(liquid)
	numbers.append_array(lifetimes)
	for liquid in remains:
		numbers.append(liquid)
	for each in reactions:
		numbers.append_array(PackedFloat64Array([each.first, each.second, each.product, each.second_product]))
		numbers.append_array(PackedFloat64Array([each.rate, each.min_amount, each.mark]))
	return numbers

func is_gas(liquid: int) -> bool:
	return liquid >= 0 and gas_of[liquid] >= 0

## Whether they do nothing but flow.
func are_plain() -> bool:
	return reactions.is_empty() and gases.is_empty() and lifetimes.count(0.0) == count
