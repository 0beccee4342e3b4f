# Generated from scripts/water_world/sim/amount.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Amounts and heights are multiples of QUANTUM, so that sums are exact in any order, in Node and in Godot.

const PER_CELL: float = 16777216.0
const QUANTUM: float = 1.0 / 16777216.0
## Adding and subtracting 1.5 x 2^28 rounds to a QUANTUM with no call, which matters in the hot loops.
const ROUNDER: float = 402653184.0
## The most that one call moves: well inside the range in which ROUNDER works.
const MAX: float = 16777216.0

static func snap(value: float) -> float:
	return value + ROUNDER - ROUNDER

## Takes `amount` out of `parts` in proportion, and returns what was taken of each.
## Rounding the running total makes the shares add up exactly.
static func share_out(parts: PackedFloat64Array, amount: float) -> PackedFloat64Array:
	var whole: float = sum(parts)
	if amount >= whole:
		return parts.duplicate()
	var shares: PackedFloat64Array = zeros(parts.size())
	var running: float = 0.0
	var given: float = 0.0
	for index in range(parts.size()):
		running += parts[index]
		shares[index] = snap((running / whole) * amount) - given
		given += shares[index]
	return shares

static func sum(parts: PackedFloat64Array) -> float:
	var whole: float = 0.0
	for part in parts:
		whole += part
	return whole

static func zeros(count: int) -> PackedFloat64Array:
	var values: PackedFloat64Array = PackedFloat64Array()
	values.resize(count)
	return values
