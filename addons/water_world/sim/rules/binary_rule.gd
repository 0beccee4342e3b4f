# Generated from scripts/water_world/sim/rules/binary_rule.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/sim/rules/cell_rule.gd"
## A cell is full or empty, and moves down, else right, else left. It rocks to and fro on a floor.

const _CellRule = preload("res://addons/water_world/sim/rules/cell_rule.gd")

func unit() -> float:
	return 1.0

func distribute(_here: float, _movable: float, below: float, right: float, left: float) -> void:
	down = 1.0 - below
	rightward = below * (1.0 - right)
	leftward = below * right * (1.0 - left)
