# Generated from scripts/water_world/sim/reaction.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## One reaction, as the simulation knows it. Amounts are in cells.

const _Reaction = preload("res://addons/water_world/sim/reaction.gd")

const NOTHING: int = -1
const SOLID: int = -2
const TILES: int = -3

## A liquid, or TILES.
var first: int = 0
var second: int = 0
## A liquid, NOTHING or SOLID.
var product: int = NOTHING
## The liquid that `second` turns into; with NOTHING it shares the fate of `first`.
var second_product: int = NOTHING
## A second, at each place; 0 is at once.
var rate: float = 0.0
var min_amount: float = 0.0
## For TILES, the bit of `_Tiles.marks` that they have.
var mark: int = 0
## The tile of a SOLID.
var tile: int = 0
## The number of the next reaction of the same pair, which gets its turn where there is too little for this one; or -1.
var next: int = -1

static func create(one: int, other: int, made: int) -> _Reaction:
	var reaction: _Reaction = _Reaction.new()
	reaction.first = one
	reaction.second = other
	reaction.product = made
	return reaction

## What `second` turns into: a liquid, NOTHING or SOLID. Beside tiles it has no part in the product.
func second_becomes() -> int:
	return second_product if second_product >= 0 or first == TILES else product
