# Generated from scripts/water_world/sim/generation/caves.ts by `npm run build`. Do not edit.
@tool
extends "res://addons/water_world/sim/generation/cell_source.gd"
## Caves from noise: solid above one threshold and liquid below a lower one, so liquid starts in open space.

const _CaveRule = preload("res://addons/water_world/sim/generation/cave_rule.gd")
const _TileNumber = preload("res://addons/water_world/sim/generation/tile_number.gd")

## How many cells a border between depths wanders.
const ROUGHNESS: float = 5.0
## Each rule reads the detail noise this far from the last, so that their blobs do not coincide.
const APART: float = 101.37
## About how many cells wide the region of one kind of lake is.
const LAKE_REGION: float = 110.0
const DRY_ROWS: float = 12.0
const DRY_MARGIN: float = 0.08

## In [-1, 1].
var shape: Noise = null
## One octave with a frequency of 1. It places veins and kinds of lake, and roughens the borders between depths.
var detail: Noise = null
var solid_above: float = 0.0
var liquid_below: float = -0.4
## In both lists, the first rule that applies decides.
var tile_rules: Array[_CaveRule] = []
var lake_rules: Array[_CaveRule] = []

func cell_at(x: int, y: int) -> int:
	var sample: float = shape.get_noise_2d(x, y)
	if sample > solid_above:
		return _TileNumber.ANY_SOLID if tile_rules.is_empty() else self._tile_at(x, y)
	return self._liquid_at(x, y) if sample < liquid_below else _CellSource.AIR

func _tile_at(x: int, y: int) -> int:
	var noise: Noise = detail
	var depth: float = y + ROUGHNESS * noise.get_noise_2d(x * 0.08, y * 0.08)
	var plane: float = 0.0
	for rule in tile_rules:
		plane += APART
		if depth < rule.from_depth or depth >= rule.to_depth:
			continue
		if rule.threshold > -INF and noise.get_noise_2d(x * rule.zoom + plane, y * rule.zoom) <= rule.threshold:
			continue
		return rule.value + (self.scatter(x, y) % rule.variants)
	return _TileNumber.ANY_SOLID

# Cells near the edge of a rule's region stay dry, so that no two liquids start out touching.
func _liquid_at(x: int, y: int) -> int:
	var plane: float = 0.0
	for rule in lake_rules:
		plane -= APART
		var inside: float = minf(y - rule.from_depth, rule.to_depth - y)
		if inside < -DRY_ROWS:
			continue
		var margin: float = detail.get_noise_2d(x * rule.zoom + plane, y * rule.zoom) - rule.threshold
		if margin < -DRY_MARGIN:
			continue
		return _CellSource.AIR if inside < 0.0 or margin < DRY_MARGIN else -1 - rule.value
	return -1

## A number from 0 to 65520 that looks random from cell to cell.
static func scatter(x: int, y: int) -> int:
	var mixed: int = posmod(x * 7919 + y * 104729, 1000003)
	return ((mixed * (mixed + 12347)) % 1000003) % 65521
