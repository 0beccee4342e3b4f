# Generated from scripts/water_world/sim/rules/stepped_rule.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/sim/rules/cell_rule.gd"
## Eight levels a cell. Two levels are too few to share, so it leaves terraces.

const _CellRule = preload("res://addons/water_world/sim/rules/cell_rule.gd")

const LEVELS: float = 8.0

func unit() -> float:
	return 1.0 / LEVELS

func distribute(_here: float, movable: float, below: float, right: float, left: float) -> void:
	down = minf(movable, 1.0 - below)
	rightward = minf(self._whole_share(movable - down, 4.0), 1.0 - right)
	leftward = minf(self._whole_share(movable - down - rightward, 3.0), 1.0 - left)

static func _whole_share(amount: float, ways: float) -> float:
	return floorf((amount * LEVELS) / ways) / LEVELS
