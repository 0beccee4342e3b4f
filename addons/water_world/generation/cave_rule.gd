# Generated from scripts/water_world/generation/cave_rule.ts by `npm run build`. Do not edit.
@tool
extends RefCounted
## Where one kind of tile or liquid is found.

const _CaveRule = preload("res://addons/water_world/generation/cave_rule.gd")

## One octave of OpenSimplex is spread nearly evenly over this much either side of 0.
const SPREAD: float = 0.88
## How wide a blob of that noise is at a frequency of 1.
const BLOB: float = 0.45

## The first tile number, or the liquid.
var value: int = 0
var variants: int = 1
var from_depth: float = 0.0
var to_depth: float = 0.0
## The rule applies where the detail noise is above this; -INF for everywhere.
var threshold: float = 0.0
## Cells to the detail noise's coordinates.
var zoom: float = 1.0

## `share` of the cells between two depths, in blobs about `blob_size` cells across.
static func create(rule_value: int, top: int, bottom: int, share: float, blob_size: float) -> _CaveRule:
	var rule: _CaveRule = _CaveRule.new()
	rule.value = rule_value
	rule.from_depth = top
	rule.to_depth = bottom
	rule.zoom = BLOB / maxf(blob_size, 1.0)
	rule.threshold = SPREAD * (1.0 - 2.0 * share)
	if share >= 1.0:
		rule.threshold = -INF
	if share <= 0.0:
		rule.threshold = INF
	return rule
