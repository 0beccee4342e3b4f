# Generated from scripts/water_world/sim/rules/classic_rule.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/sim/rules/cell_rule.gd"
## The plain float automaton: smooth, but with no pressure, and it loses liquid.

const _CellRule = preload("res://addons/water_world/sim/rules/cell_rule.gd")

## Less than this is deleted, or halving would spread it for ever and nothing would sleep.
const TRACE: float = 0.01
## What stays behind keeps a fall unbroken.
const FALLING_SHARE: float = 0.99

func distribute(here: float, movable: float, below: float, right: float, left: float) -> void:
	deleted = here if here < TRACE else 0.0
	var free: float = maxf(0.0, movable - deleted)
	down = _Amount.snap(minf(free, 1.0 - below) * FALLING_SHARE)
	rightward = self._half_of(here - down - right, free - down)
	var gone: float = down + rightward
	leftward = self._half_of(here - gone - left, free - gone)

static func _half_of(difference: float, most: float) -> float:
	return clampf(_Amount.snap(difference * 0.5), 0.0, most)
