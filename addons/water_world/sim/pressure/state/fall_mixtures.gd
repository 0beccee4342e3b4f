# Generated from scripts/water_world/sim/pressure/state/fall_mixtures.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## What the cells hold of each liquid, in the falls that have more than one.

const _Amount = preload("res://addons/water_world/sim/amount.gd")

var liquid_count: int = 1
# By run, then cell by cell from the floor up, the amount of each liquid.
var _parts: Dictionary = Dictionary()

## The cell must hold liquid.
func parts_at(run: int, cell: int) -> PackedFloat64Array:
	var parts: PackedFloat64Array = _parts.get(run)
	return parts.slice(cell * liquid_count, (cell + 1) * liquid_count)

## Cell `n` starts at `n * liquid_count`.
func of_run(run: int) -> PackedFloat64Array:
	return _parts.get(run)

func change(run: int, cell: int, liquid: int, amount: float) -> void:
	if not _parts.has(run):
		_parts.set(run, PackedFloat64Array())
	var parts: PackedFloat64Array = _parts.get(run)
	if parts.size() <= cell * liquid_count:
		parts.resize((cell + 1) * liquid_count)
	parts[cell * liquid_count + liquid] += amount

## Moves `amount` of the `whole` in a cell to `into`, from `offset` on, each liquid in proportion.
func pass_on(run: int, cell: int, amount: float, whole: float, into: PackedFloat64Array, offset: int) -> void:
	var parts: PackedFloat64Array = _parts.get(run)
	var first: int = cell * liquid_count
	var running: float = 0.0
	var given: float = 0.0
	for liquid in range(liquid_count):
		running += parts[first + liquid]
		var owed: float = (running / whole) * amount + _Amount.ROUNDER - _Amount.ROUNDER
		parts[first + liquid] -= owed - given
		into[offset + liquid] += owed - given
		given = owed

func forget(run: int) -> void:
	_parts.erase(run)
