# Generated from scripts/water_world/nodes/water_lake_rule.ts by `npm run build`. Do not edit.
@icon("res://addons/water_world/icons/water_generator.svg")
class_name WaterLakeRule
extends Resource
## Says where a [WaterGenerator] fills lakes with another liquid: pockets of oil, say, or lava at depth.
##
## List rules in [member WaterGenerator.lake_rules].

const _Checks = preload("res://addons/water_world/world/checks.gd")

## The liquid's index in [member WaterWorld.liquids].
@export_range(0, 15)
var liquid: int = 0:
	set(value):
		if _Checks.whole("liquid", value, 0, 15):
			liquid = value

## The highest row of cells in which such a lake has its deepest point.
@export
var from_depth: int = -16777216
## The row of cells at which it ends.
@export
var to_depth: int = 16777216

## Roughly what part of the lakes between those depths it fills.
@export_range(0, 1, 0.01)
var share: float = 1.0:
	set(value):
		if _Checks.within("share", value, 0.0, _Checks.LARGE):
			share = value
