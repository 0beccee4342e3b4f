# Generated from scripts/mesh_dent/model/budget.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## How much work a frame may still do. It counts work and not time, so a run repeats. Every `_COST` is in its units,
## which are about a microsecond each on a slow processor.

const _Budget = preload("res://addons/mesh_dent/model/budget.gd")

## For one denter. With the physics and the last step over, a frame stays well under 5 ms.
const FRAME: float = 2200.0

var left: float = 0.0
var is_untouched: bool = true

static func of(amount: float) -> _Budget:
	var budget: _Budget = _Budget.new()
	budget.left = amount
	return budget

func is_limited() -> bool:
	return left < INF

func has_room() -> bool:
	return left > 0.0

## Whether a step that cannot be split should be taken now, or wait for a frame that has done nothing else.
func fits(cost: float) -> bool:
	return is_untouched or left >= cost

## How many things of one cost fit, and always some.
func allows(cost: float) -> int:
	return int(clampf(left / cost, 16.0, 100000000.0))

func spend(amount: float) -> void:
	left -= amount
	is_untouched = false
