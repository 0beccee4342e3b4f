# Generated from scripts/water_world/sim/liquids.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What the simulation knows of the liquids: how they stack, how they drag and how they react.

const _Liquids = preload("res://addons/water_world/sim/liquids.gd")

const MAX_COUNT: int = 16
const NOTHING: int = -1
const SOLID: int = -2
## Standing liquid no deeper than this counts in the amounts, but is not drawn or sensed.
const FILM: float = 1.0 / 32.0
## Small enough for a dam break to match the laboratory's.
const WATER_DRAG: float = 0.004
## The thickest liquid runs at about two cells a second.
const MAX_DRAG: float = 24.0

var count: int = 0
## The liquids from the heaviest to the lightest; of two that weigh the same, the earlier lies lower.
var order: PackedInt32Array = PackedInt32Array()
var density: PackedFloat64Array = PackedFloat64Array()
## By liquid, the loss of speed that grows with speed. Unlike friction, it does not slow the last of the levelling.
var drag: PackedFloat64Array = PackedFloat64Array()
## By reaction: a liquid, NOTHING or SOLID.
var products: PackedInt32Array = PackedInt32Array()
var _reactions: Dictionary = Dictionary()

## Viscosities run from 0 for water to 1 for a liquid that barely moves.
static func create(densities: PackedFloat64Array, viscosities: PackedFloat64Array) -> _Liquids:
	var liquids: _Liquids = _Liquids.new()
	liquids.count = densities.size()
	liquids.density = densities.duplicate()
	for liquid in range(liquids.count):
		var rank: int = 0
		while rank < liquid and densities[liquids.order[rank]] >= densities[liquid]:
			rank += 1
		liquids.order.insert(rank, liquid)
		var viscosity: float = clampf(viscosities[liquid], 0.0, 1.0)
		liquids.drag.append(WATER_DRAG + MAX_DRAG * viscosity * viscosity * viscosity)
	return liquids

static func water() -> _Liquids:
	return create(PackedFloat64Array([1.0]), PackedFloat64Array([0.0]))

## Reactions are numbered in the order they are added. The first one given for a pair is the one that happens.
func add_reaction(first: int, second: int, product: int) -> void:
	if self.reaction_between(first, second) < 0:
		_reactions.set(first * MAX_COUNT + second, products.size())
		_reactions.set(second * MAX_COUNT + first, products.size())
	products.append(product)

## Equal for two tables that flow and react alike.
func as_numbers() -> PackedFloat64Array:
	var numbers: PackedFloat64Array = drag.duplicate()
	for liquid in order:
		numbers.append(liquid)
	for pair: Variant in _reactions.keys():
		numbers.append(pair)
		numbers.append(products[_reactions.get(pair)])
	return numbers

## The number of the reaction, or -1.
func reaction_between(first: int, second: int) -> int:
	return _reactions.get(first * MAX_COUNT + second, -1)
